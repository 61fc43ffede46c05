"""Cuts C++ into its declarations, each with its comment. It knows only the plain style of our own headers."""
import re
from dataclasses import dataclass

TOKEN = re.compile(r'//[^\n]*|/\*.*?\*/|#[^\n]*|"(?:[^"\\]|\\.)*"|\b(?:public|private):|\w+|\S', re.S)


@dataclass
class Declaration:
    doc: str
    head: str  # Up to its body, if it has one.
    body: str = ""


def has_body(head: str) -> bool:
    """Whether a brace after this opens a body, and not an initial value."""
    bare = re.sub(r"\(.*\)", "()", re.sub(r"operator\W+\(", "operator(", head), flags=re.S)
    return bool(re.search(r"\b(namespace|struct|class|enum)\b", bare)) or ("()" in bare and "=" not in bare)


def declarations(text: str, separator: str = ";", public: bool = True) -> list[Declaration]:
    """Those of the outermost level that are public."""
    found: list[Declaration] = []
    doc: list[str] = []
    head, body_start, depth, previous_end = "", None, 0, 0

    def finish(body: str = "") -> None:
        nonlocal head
        if head.strip() and public:
            found.append(Declaration(" ".join(doc), " ".join(head.split()), body))
        doc.clear()
        head = ""

    for match in TOKEN.finditer(text):
        token = match[0]
        space, previous_end = text[previous_end:match.start()], match.end()
        if body_start is not None:
            depth += {"{": 1, "}": -1}.get(token, 0)
            if depth == 0:
                finish(text[body_start:match.start()])
                body_start = None
        elif token.startswith("///<") and public:
            found[-1].doc = f"{found[-1].doc} {token[4:].strip()}".strip()
        elif token.startswith("///") and "@" not in token:
            doc.append(token[3:].strip())
        elif token in ("public:", "private:"):
            public = token == "public:"
        elif token == "{" and depth == 0 and has_body(head):
            body_start, depth = match.end(), 1
        elif token == separator and depth == 0:
            finish()
        elif not token.startswith(("//", "/*", "#")):
            depth += {"(": 1, "{": 1, ")": -1, "}": -1}.get(token, 0)
            head += space + token
    finish()
    return found


def in_namespaces(text: str, scope: str = "") -> list[tuple[str, Declaration]]:
    """Each with its namespace below realmgen, such as "war::". What is in an unnamed one is private."""
    found = []
    for each in declarations(text):
        if each.head.startswith("namespace "):
            inner = each.head.split()[1].removeprefix("realmgen").removeprefix("::")
            found += in_namespaces(each.body, scope + inner + "::" if inner else scope)
        elif each.head != "namespace":
            found.append((scope, each))
    return found


def split_outside_brackets(text: str) -> list[str]:
    parts, depth = [""], 0
    for letter in text:
        depth += (letter in "<({") - (letter in ">)}")
        if letter == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip() for part in parts if part.strip()]
