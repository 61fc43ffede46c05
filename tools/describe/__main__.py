"""usage: scripts/describe [--check]"""
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from . import c_glue, c_header, csharp, fields, python, schemas, typescript
from .model import ROOT
from .reading import read_api


def formatted(path: str, text: str) -> str:
    if path.endswith((".ts", ".json")):
        command = ["node_modules/.bin/prettier", "--stdin-filepath", path]
    elif path.endswith(".py"):
        command = ["black", "--quiet", "--line-length", "120", "-"]
    else:
        command = ["clang-format", "--assume-filename", path]
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True, cwd=ROOT).stdout


def main() -> None:
    api = read_api()
    files = {path: text for module in (fields, c_header, c_glue, csharp, typescript, python, schemas)
             for path, text in module.generate(api).items()}
    with ThreadPoolExecutor() as pool:
        files = dict(zip(files, pool.map(formatted, files, files.values())))
    stale = [path for path, text in files.items()
             if not (ROOT / path).exists() or (ROOT / path).read_text("utf-8") != text]
    if stale and "--check" in sys.argv:
        raise SystemExit("Out of date; run scripts/describe: " + " ".join(stale))
    for path in stale:
        (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
        (ROOT / path).write_text(files[path], "utf-8")
        print("wrote", path)


main()
