"""Each package of scripts/dist, unpacked outside the checkout and held against the build. scripts/test-dist runs it."""
import json
import os
import re
import shutil
import sys
import tarfile
import unicodedata
import zipfile
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

SYSTEM_LIBRARIES = re.compile(r"(linux-vdso|ld-linux.*|lib(c|m|dl|pthread|gcc_s|stdc\+\+))\.so")
WINDOWS_LIBRARIES = {"kernel32.dll", "msvcrt.dll", "normaliz.dll", "advapi32.dll"}
# As a Mac spells it. It gives the same world as the usual form.
SEED = unicodedata.normalize("NFD", "Ærø café")
RECIPE = ["--seed", SEED, "--size", "96"]
FILES = ["världen.png", "w.realm", "w.json", "w.tmx", "w.svg", "w.html", "w.gif", "w.toml"]


@pytest.fixture(scope="session")
def package(root, version):
    def find(ending):
        [path] = root.glob(f"dist/realmgen[-_]{version}{ending}")
        return path
    return find


@pytest.fixture(scope="session")
def wine(tool, tmp_path_factory):
    env = {**os.environ, "WINEPREFIX": str(tmp_path_factory.mktemp("wine")), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8",
           "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}
    return lambda *command, **options: tool("wine", *command, env=env, **options)


def unzip(path):
    with zipfile.ZipFile(path) as archive:
        archive.extractall()


def assert_needs_only_the_system(tool, file):
    for line in tool("ldd", file).splitlines():
        assert SYSTEM_LIBRARIES.search(line) or f"=> {Path.cwd()}" in line, line


def assert_needs_only_windows(tool, file):
    needed = re.findall(r"dll name: (\S+)", tool("x86_64-w64-mingw32-objdump", "-p", file).lower())
    assert needed and set(needed) <= WINDOWS_LIBRARIES


def main_job(run):
    """Makes, edits, simulates and fights on a world in the working folder, and gives the hashes."""
    outputs = [word for name in FILES for word in ("-o", name)]
    world = json.loads(run("generate", *RECIPE, "--json", *outputs))
    edits = [{"edit": "rename", "settlement": 0, "name": "Straße οδός"},
             {"edit": "rename", "settlement": "STRASSE ΟΔΌΣ", "name": "Ødegård"}]
    edited = run("edit", "w.realm", "--edits", "-", "--json", "-o", "w.realm",
                 input="".join(json.dumps(edit) + "\n" for edit in edits))
    campaign = run("simulate", "w.realm", "--days", 365, "--json", "-o", "game.realm")
    field = run("battle", "game.realm", "--at", "ødegård", "-o", "field.png")
    assert sorted(path.name for path in Path().glob(".*")) == []
    return [world["hash"], json.loads(edited)["hash"], json.loads(campaign)["hash"], field.split()[-1]]


def assert_does_the_main_job(run, realmgen, monkeypatch):
    hashes = []
    for folder, program in [(Path("ours").resolve(), realmgen), (Path("på disk").resolve(), run)]:
        folder.mkdir()
        with monkeypatch.context() as patch:
            patch.chdir(folder)
            hashes.append(main_job(program))
    assert hashes[0] == hashes[1]
    for name in ["w.realm", "game.realm", "w.json", "w.toml"]:
        assert Path("på disk", name).read_bytes() == Path("ours", name).read_bytes(), name
    # Without HarfBuzz, letters differ a little.
    ours, theirs = (Image.open(Path(folder, FILES[0])).convert("RGB") for folder in ("ours", "på disk"))
    assert ours.size == theirs.size and max(ImageStat.Stat(ImageChops.difference(ours, theirs)).mean) < 1


def test_the_command_line_for_linux(package, tool, realmgen, monkeypatch):
    with tarfile.open(package("-linux-x86_64.tar.gz")) as archive:
        archive.extractall()
    [program] = Path.cwd().glob("*/bin/realmgen")
    assert_needs_only_the_system(tool, program)
    assert (program.parents[1] / "share/man/man1/realmgen.1").read_text() == realmgen("man")
    assert_does_the_main_job(lambda *args, **options: tool(program, *args, **options), realmgen, monkeypatch)


def test_the_command_line_for_windows(package, tool, wine, realmgen, monkeypatch):
    unzip(package("-windows-x86_64.zip"))
    [program] = Path.cwd().glob("*/realmgen.exe")
    assert_needs_only_windows(tool, program)
    assert_does_the_main_job(lambda *args, **options: wine(program, *args, **options), realmgen, monkeypatch)


def test_the_deb(package, tool, realmgen, monkeypatch):
    tool("dpkg-deb", "--extract", package("_*.deb"), "root")
    program = Path("root/usr/bin/realmgen").resolve()
    assert Path("root/usr/share/bash-completion/completions/realmgen").read_text() == realmgen("completions", "bash")
    assert_does_the_main_job(lambda *args, **options: tool(program, *args, **options), realmgen, monkeypatch)


@pytest.fixture
def hiwa(realmgen):
    return json.loads(realmgen("generate", "--seed", "Hiwa", "--size", 128, "--json"))["hash"]


def test_the_wheel(package, tool, root, hiwa):
    tool(sys.executable, "-m", "venv", "venv")
    tool("venv/bin/pip", "install", "--no-index", package("-py3-none-linux_x86_64.whl"))
    assert_needs_only_the_system(tool, next(Path.cwd().glob("venv/lib/*/site-packages/realmgen/librealmgen_c.so")))
    assert f"world {hiwa}" in tool("venv/bin/python", shutil.copy(root / "examples/first_world.py", "."))
    Image.open("campaign.png").load()


def test_the_wheel_for_windows_holds_the_library_that_is_tested(package):
    with zipfile.ZipFile(package("-py3-none-win_amd64.whl")) as wheel, zipfile.ZipFile(package("-csharp.zip")) as other:
        assert wheel.read("realmgen/realmgen_c.dll") == other.read("Realmgen/Plugins/Windows/x86_64/realmgen_c.dll")


def test_the_npm_package(package, tool, hiwa):
    Path("package.json").write_text('{"type": "module"}')
    tool("npm", "install", "--offline", "--no-audit", package(".tgz"))
    script = """import { load } from "realmgen";
        const world = (await load()).generate({ seed: "Hiwa", settings: { "map.width": 128, "map.height": 128 } });
        console.log(world.data.hash, world.export("w.png")["w.png"].length > 0);"""
    assert tool("node", "--input-type=module", "-e", script).split() == [hiwa, "true"]


def test_the_viewer(root, tool):
    page = shutil.copy(root / "dist/realmgen.html", Path.cwd())
    assert json.loads(tool("node", root / "bench/open_viewer.mjs", page, "Hiwa"))["stages"][0]["name"] == "open"


def test_the_csharp_package_on_linux(package, tool, root, hiwa):
    unzip(package("-csharp.zip"))
    plugins = Path("Realmgen/Plugins/Linux/x86_64").resolve()
    assert_needs_only_the_system(tool, plugins / "librealmgen_c.so")
    Path("Draw.cs").write_text("""class Draw { static void Main() { System.IO.File.WriteAllBytes("w.png",
        Realmgen.World.Generate(new Realmgen.Recipe(seed: "1")).Export("w.png")[0].Bytes); } }""")
    for source in [root / "examples/Walk.cs", Path("Draw.cs")]:
        tool("mcs", source, "-recurse:Realmgen/*.cs", f"-out:{source.stem}.exe")
    env = {**os.environ, "LD_LIBRARY_PATH": str(plugins)}
    assert hiwa in tool("mono", "Walk.exe", "Hiwa", env=env)
    tool("mono", "Draw.exe", env=env)
    Image.open("w.png").load()


def test_the_csharp_packages_library_for_windows(package, tool, wine, root):
    """Wine has no .NET here, so the C games of tests/surface call it."""
    unzip(package("-csharp.zip"))
    library = Path(shutil.copy("Realmgen/Plugins/Windows/x86_64/realmgen_c.dll", "."))
    assert_needs_only_windows(tool, library)
    for game in root.glob("tests/surface/*/game.c"):
        tool("x86_64-w64-mingw32-gcc-posix", f"-I{root}/include", game, library, "-o", "game.exe")
        wine("game.exe")


@pytest.mark.parametrize("processor", ["arm64", "x86_64"])
def test_the_csharp_packages_library_for_macos_has_every_function(package, tool, root, processor):
    """It cannot be run here."""
    unzip(package("-csharp.zip"))
    library = "Realmgen/Plugins/macOS/librealmgen_c.dylib"
    exported = set(tool("llvm-nm", f"--arch={processor}", "--defined-only", "--extern-only", "-j", library).split())
    imported = re.findall(r"extern \w+ (\w+)", Path("Realmgen/Native.g.cs").read_text())
    assert len(imported) > 100 and {"_" + name for name in imported} <= exported
    used = tool("llvm-objdump", "--macho", f"--arch={processor}", "--dylibs-used", library)
    assert set(re.findall(r"^\s+(/\S+)", used, re.M)) == {"/usr/lib/libSystem.B.dylib"}
