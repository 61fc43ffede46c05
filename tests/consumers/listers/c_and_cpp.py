"""What the headers declare, as clang reads them, and which of it the given programs use."""
import json
import re
import subprocess
from pathlib import Path

INCLUDE = Path(__file__).resolve().parents[3] / "include"
RECORDS = {"CXXRecordDecl", "RecordDecl", "ClassTemplateSpecializationDecl"}
FUNCTIONS = {"FunctionDecl", "CXXMethodDecl", "CXXConversionDecl"}


def code_of(path):
    return re.sub(r'/\*.*?\*/|//[^\n]*|"(?:[^"\\\n]|\\.)*"', " ", path.read_text("utf-8"), flags=re.S)


def words_in(paths):
    return {word for path in paths for word in re.findall(r"\w+", code_of(path))}


def syntax_trees(source, *flags):
    text = subprocess.run(["clang", *flags, f"-I{INCLUDE}", "-w", "-fsyntax-only", "-Xclang", "-ast-dump=json", "-"],
                          input=source, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout.strip()
    return json.loads("[" + text.replace("\n}\n{", "\n},{") + "]")


def type_of(node):
    shape = re.sub(r"realmgen::|\bstd::", "", node.get("type", {}).get("qualType", ""))
    # clang works out whether a defaulted function throws only once something calls it.
    return shape.split(" noexcept")[0] if node.get("explicitlyDefaulted") else shape


def references_in(node):
    found = {node.get("referencedMemberDecl"), node.get("referencedDecl", {}).get("id")}
    return found.union(*map(references_in, node.get("inner", [])))


class Listing:
    """For each line, the declarations that a program must refer to one of, or else the word that it must hold."""

    def __init__(self):
        self.ids = {}
        self.words = {}

    def used(self, references, words):
        return ({line: bool(ids & references) for line, ids in self.ids.items()} |
                {line: word in words for line, word in self.words.items()})

    def add_macros(self, *headers):
        for header in headers:
            for name in re.findall(r"#define (REALMGEN_\w+)(?<!_H)\b", code_of(INCLUDE / "realmgen" / header)):
                self.words[f"macro {name}"] = name

    def add(self, node, scope=""):
        kind, name = node["kind"], node.get("name", "")
        shape = type_of(node)
        if node.get("isImplicit"):
            return
        if kind in ("NamespaceDecl", "FriendDecl"):
            for inner in node.get("inner", []):
                self.add(inner, scope)
        elif kind == "ClassTemplateDecl":
            self.add_template(node)
        elif kind in RECORDS and node.get("completeDefinition"):
            self.add_record(node, name + ("<void>" if "Specialization" in kind else ""))
        elif kind == "EnumDecl":
            self.add_enum(node, name)
        elif kind in ("TypedefDecl", "TypeAliasDecl"):
            self.words[f"type {name} = {shape}"] = name
        elif kind == "CXXConstructorDecl":
            self.words[f"{scope}{name}: {shape}"] = name.split("<")[0]
        elif kind in FUNCTIONS | {"VarDecl"} and name != "operator=":
            self.ids[f"{scope}{name}: {shape}"] = {node["id"]}

    def add_record(self, node, name):
        self.words[f"{node['tagUsed']} {name}"] = node["name"]
        public, place = node["tagUsed"] == "struct", 0
        for inner in node.get("inner", []):
            if inner["kind"] == "AccessSpecDecl":
                public = inner["access"] == "public"
            elif public and inner["kind"] == "FieldDecl":
                self.ids[f"{name}.{inner['name']}: {type_of(inner)}, field {place}"] = {inner["id"]}
                place += 1
            elif public:
                self.add(inner, name + ".")

    def add_template(self, node):
        """A member counts as used if one of its name is, in any instance."""
        before = set(self.ids)
        self.add_record(next(inner for inner in node["inner"] if inner["kind"] == "CXXRecordDecl"), node["name"])
        members = [member for inner in node["inner"] for member in inner.get("inner", [])]
        for line in self.ids.keys() - before:
            self.ids[line] |= {each["id"] for each in members if f".{each.get('name')}:" in line}

    def add_enum(self, node, name):
        if name:
            self.words[f"enum {name}: {node['fixedUnderlyingType']['qualType'].removeprefix('std::')}"] = name
        value = -1
        for constant in (inner for inner in node["inner"] if inner["kind"] == "EnumConstantDecl"):
            given = re.search(r'"value": "(-?\d+)"', json.dumps(constant))
            value = int(given[1]) if given else value + 1
            self.ids[f"{name}{'.' if name else ''}{constant['name']} = {value}"] = {constant["id"]}


def list_cpp(programs):
    # Only the namespaces with realmgen in their names are dumped, so each program is put in one.
    headers = [f"#include <realmgen/{path.name}>" for path in sorted(INCLUDE.glob("realmgen/*.hpp"))]
    headers += [line for path in programs for line in re.findall(r"#include <.*", path.read_text("utf-8"))]
    games = [f'namespace realmgen_game_{number} {{\n#include "{path}"\n}}' for number, path in enumerate(programs)]
    listing, references = Listing(), set()
    for tree in syntax_trees("\n".join(headers + games), "-xc++", "-std=c++20", "-Xclang", "-ast-dump-filter=realmgen"):
        if tree["name"] == "realmgen":
            listing.add(tree)
        else:
            references |= references_in(tree)
    listing.add_macros("version.h")
    return listing.used(references, words_in(programs))


def measure_c(lines):
    """Adds what only a compiler knows: each field's offset, and the size of what never grows."""
    fields = {line: re.match(r"(\w+)\.(\w+):", line) for line in lines}
    sums = {line: f"offsetof({found[1]}, {found[2]})" for line, found in fields.items() if found}
    sums |= {f"struct realmgen_{name}": f"sizeof(realmgen_{name})" for name in ["error", "point", "troops"]}
    sums |= {f"macro REALMGEN_{name}": f"REALMGEN_{name}" for name in ["NONE", "NO_REGION"]}
    prints = "".join(f'printf("%d\\n", (int){expression});' for expression in sums.values())
    subprocess.run(["cc", "-xc", f"-I{INCLUDE}", "-o", "measure", "-"], text=True, check=True,
                   input=f"#include <realmgen/realmgen.h>\n#include <stdio.h>\nint main(void) {{{prints}}}")
    notes = {"offsetof": ", at byte {}", "sizeof": ", of {} bytes"}
    return {line: notes.get(sums[line].split("(")[0], " = {}").format(number)
            for line, number in zip(sums, subprocess.check_output("./measure", text=True).split())}


def list_c(programs):
    used = {}
    for path in programs:
        [unit] = syntax_trees(f'#include "{path}"', "-xc", "-std=c99")
        listing = Listing()
        for node in unit["inner"]:
            if (node.get("name") or node.get("inner", [{}])[0].get("name", "")).lower().startswith("realmgen_"):
                listing.add(node)
        listing.add_macros("realmgen.h", "generated/c_api.h", "version.h")
        for line, is_used in listing.used(references_in(unit), words_in([path])).items():
            used[line] = used.get(line, False) or is_used
    measures = measure_c(used)
    return {line + measures.get(line, ""): is_used for line, is_used in used.items()}
