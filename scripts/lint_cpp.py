"""usage: lint_cpp.py tidy|alone BUILD_FOLDER FILE...

The C++ part of scripts/lint. Standard headers take longer than our own code, so each job reads them once for each unity
group: `tidy` runs clang-tidy, and `alone` shows that every file also compiles without the rest of its group.
"""
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

INCLUDE = re.compile(r'^#include ([<"])(.+?)[>"]', re.MULTILINE)
# A change of macros makes readability-duplicate-include forget what the file before has included.
FILE_BREAK = b"\n#undef REALMGEN_END_OF_FILE\n"


@dataclass
class Group:
    files: list[Path]
    # The compiler and its flags. Empty for a file that the build does not have, whose flags clang-tidy guesses.
    command: list[str]


def groups_of(build: Path, wanted: set[Path]) -> list[Group]:
    """Largest first, so that no core is left with a long job at the end."""
    groups, left = [], set(wanted)
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        source = Path(entry["file"])
        members = [source]
        if source.parent.name == "Unity":
            members = [Path(name) for _, name in INCLUDE.findall(source.read_text(encoding="utf-8"))]
        if files := [file.resolve() for file in members if file.resolve() in left]:
            words = shlex.split(entry["command"])
            groups.append(Group(files, words[:words.index("-o")]))
            left -= set(files)
    groups += [Group([file], []) for file in sorted(left)]
    return sorted(groups, key=lambda group: -sum(file.stat().st_size for file in group.files))


def complaints_of(*command: str | Path) -> str:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", errors="replace")
    return "" if done.returncode == 0 else done.stdout or f"{command[0]} ended with status {done.returncode}\n"


def windows_arguments() -> list[str]:
    """clang does not find the C++ headers of Debian's MinGW by itself."""
    target = "x86_64-w64-mingw32"
    headers = subprocess.check_output([f"{target}-g++-posix", "-print-file-name=include/c++"], text=True).strip()
    flags = [f"--target={target}", f"-isystem{headers}", f"-isystem{headers}/{target}"]
    return [f"--extra-arg={flag}" for flag in flags]


def tidy(group: Group, build: Path, scratch: Path) -> str:
    first, flags = group.files[0], group.command[1:]
    if len(group.files) == 1:
        target = windows_arguments() if first.stem.endswith("_windows") else []
        command = ["--", *flags] if flags else ["-p", str(build)]
        return complaints_of("clang-tidy", "--quiet", *target, first, *command)

    # Pasted rather than included, since some checks and warnings look only at the main file.
    texts = [file.read_bytes() + FILE_BREAK for file in group.files]
    joined = scratch / "joined.cpp"
    joined.write_bytes(b"".join(texts))
    config = next(path for folder in first.parents if (path := folder / ".clang-tidy").exists())
    found = complaints_of("clang-tidy", "--quiet", f"--config-file={config}", joined,
                          "--", *flags, "-iquote", first.parent)
    places = [f"{file}:{line + 1}" for file, text in zip(group.files, texts) for line in range(text.count(b"\n"))]
    return re.sub(re.escape(str(joined)) + r":(\d+)", lambda match: places[int(match[1]) - 1], found)


def headers_of(file: Path, folders: list[Path], found: set[str]) -> set[str]:
    """Adds what `file` includes, itself or through the project's headers, in the form that #include takes."""
    for mark, name in INCLUDE.findall(file.read_text(encoding="utf-8")):
        own = [path.resolve() for folder in (file.parent, *folders) if (path := folder / name).is_file()]
        if mark == "<":
            found.add(f"<{name}>")
        elif own and f'"{own[0]}"' not in found:
            found.add(f'"{own[0]}"')
            headers_of(own[0], folders, found)
    return found


def alone(group: Group, build: Path, scratch: Path) -> str:
    if len(group.files) == 1:
        return ""  # clang-tidy compiles it alone.

    # Only what every file includes anyway is precompiled, so a missing #include still shows. Our own headers are not,
    # since that would hide one that needs another before it.
    folders = [Path(flag[2:]) for flag in group.command if flag.startswith("-I")]
    shared = set.intersection(*(headers_of(file, folders, set()) for file in group.files))
    header, precompiled = scratch / "shared.hpp", scratch / "shared.pch"
    header.write_text("".join(f"#include {name}\n" for name in sorted(shared) if name[0] == "<"), encoding="utf-8")
    found = complaints_of(*group.command, "-fpch-instantiate-templates", header, "-o", precompiled)
    return found or "".join(complaints_of(*group.command, "-fsyntax-only", "-include-pch", precompiled, file)
                            for file in group.files)


def main(job: str, build: Path, files: set[Path]) -> int:
    def run(group: Group) -> bool:
        # Inside the project, so that a folder's .clang-tidy can inherit from the one at the top.
        with tempfile.TemporaryDirectory(dir=build) as scratch:
            found = {"tidy": tidy, "alone": alone}[job](group, build, Path(scratch))
        sys.stderr.write(found)
        return not found

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(run, groups_of(build, files)))) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]).resolve(), {Path(name).resolve() for name in sys.argv[3:]}))
