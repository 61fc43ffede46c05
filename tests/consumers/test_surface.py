"""The public surface against what each release promised: see tests/surface and docs/compatibility.md.

A release's folder has a game for each language, and lists of every name, signature, field order, C offset, flag and
setting. The present surface is read from clang, Mono, TypeScript and --help, and must still hold each promised line.
"""
import json
import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from listers.c_and_cpp import INCLUDE, list_c, list_cpp, words_in
from listers.command_line import list_command_line

LISTERS = Path(__file__).parent / "listers"
RELEASES = sorted((Path(__file__).parents[1] / "surface").glob("[0-9]*"))
RELEASING = "REALMGEN_RELEASING" in os.environ
# Of X11, Qt, Unreal, Apple's AssertMacros.h and POSIX, and those of windows.h that MinGW leaves out.
FOREIGN_MACROS = set("""
    Status None Success Bool True False Always Above Below Complex Convex Expose Unsorted signals slots emit foreach
    forever check checkf checkSlow verify verifyf ensure PI TEXT INDEX_NONE require nil major minor linux unix stdin
    stdout errno min max small""".split())


def of_each_release(name):
    return [release / name for release in RELEASES if (release / name).exists()]


def marked(text):
    return {line[2:]: line[0] == "1" for line in text.splitlines()}


@pytest.fixture
def cpp():
    return list_cpp(of_each_release("game.cpp"))


@pytest.fixture
def c():
    return list_c(of_each_release("game.c"))


@pytest.fixture
def csharp(mono):
    games = of_each_release("Game.cs")
    for game in games:
        mono.run([game])
    pairs = [path for game in games for path in (mono.compile([game]), game)]
    return marked(mono.run([LISTERS / "Surface.cs", LISTERS / "References.cs"], *pairs))


@pytest.fixture
def javascript(tool, root, version):
    Path("package.json").write_text('{"type": "module"}')
    tool("npm", "install", "--offline", "--no-audit", root / f"dist/realmgen-{version}.tgz")
    games = [Path(shutil.copy(game, f"game-{game.parent.name}.ts")).resolve() for game in of_each_release("game.ts")]
    listing = tool("node", LISTERS / "javascript.mjs", *games)
    for game in games:
        tool("node", game.with_suffix(".js"))
    return marked(listing)


@pytest.fixture
def command_line(tool, realmgen, program):
    printed = "".join(tool(sys.executable, game, program) for game in of_each_release("game.py"))
    return list_command_line(realmgen, [json.loads(line) for line in printed.splitlines()])


def is_within_a_range_of(offered, line):
    word, key, *limits = line.split()
    wider = [other.split()[2:] for other in offered if other.startswith(f"range {key} ")] if word == "range" else []
    return any(int(least) <= int(limits[0]) and int(most) >= int(limits[1]) for least, most in wider)


@pytest.mark.parametrize("language", ["cpp", "c", "csharp", "javascript", "command_line"])
def test_all_that_was_promised_holds(language, request):
    """Between releases, what is new may still change. For a release, it must be listed and used too."""
    offered = request.getfixturevalue(language)
    promised = [line for path in of_each_release(f"{language}.txt") for line in path.read_text("utf-8").splitlines()]
    findings = {
        "Promised, but gone or changed": [line for line in promised
                                          if line not in offered and not is_within_a_range_of(offered, line)],
        "Public, but used by no release's game": [line for line, used in offered.items()
                                                  if not used and (RELEASING or line in promised)],
        f"Public, but in no release's {language}.txt": [line for line in offered if RELEASING and line not in promised]}
    if report := "".join(f"\n{title}:\n" + "\n".join(lines) for title, lines in findings.items() if lines):
        pytest.fail(report, pytrace=False)


def test_no_public_name_is_a_macro_of_another_library(tool):
    defined = tool("x86_64-w64-mingw32-g++-posix", "-xc++", "-E", "-dM", "-", input="#include <windows.h>")
    of_windows = set(re.findall(r"#define (\w+)", defined))
    assert {"near", "ERROR", "DrawText"} <= of_windows
    clashes = words_in(INCLUDE.glob("realmgen/**/*.h*")) & (of_windows | FOREIGN_MACROS)
    assert sorted(clashes - {"NULL", "offsetof", "__cplusplus"}) == []


def test_every_package_has_the_version_of_the_headers(version, root, realmgen):
    def read(name):
        return (root / name).read_text("utf-8")

    assert realmgen("--version") == f"realmgen {version}\n"
    assert json.loads(read("bindings/js/package.json"))["version"] == version
    assert json.loads(read("package-lock.json"))["packages"]["bindings/js"]["version"] == version
    assert json.loads(read("bindings/csharp/Realmgen/package.json"))["version"] == version
    assert f'version = "{version}"' in read("pyproject.toml")
    assert f"<Version>{version}</Version>" in read("bindings/csharp/Realmgen.csproj")
