"""Tests against the outside tools that read realmgen's files and link its libraries."""
import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("REALMGEN_BUILD", ROOT / "build/release")).resolve()
PROGRAM = Path(os.environ.get("REALMGEN", BUILD / "realmgen")).resolve()
MCS = ["mcs", "-warn:4", "-warnaserror", "-langversion:7", "-codepage:utf8"]


def run_tool(*command, **options):
    """Returns what the command printed, once it is sure that it succeeded."""
    # The timeout only keeps a hang from stalling the suite.
    done = subprocess.run([str(word) for word in command], capture_output=True, encoding="utf-8", errors="replace",
                          timeout=900, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Mono:
    """Compiles programs against the C# package, once each, and runs them."""

    def __init__(self, folder):
        self.package = folder / "Realmgen.dll"
        run_tool(*MCS, "-noconfig", "-target:library", f"-out:{self.package}",
                 *(ROOT / "bindings/csharp/Realmgen").glob("*.cs"))

    def compile(self, sources):
        program = self.package.with_name(f"{sources[0].parent.name}-{sources[0].stem}.exe")
        if not program.exists():
            run_tool(*MCS, f"-reference:{self.package}", f"-out:{program}", *sources)
        return program

    def run(self, sources, *args):
        return run_tool("mono", self.compile(sources), *args,
                        env={**os.environ, "LD_LIBRARY_PATH": str(BUILD), "LC_ALL": "C.UTF-8"})


@pytest.fixture(scope="session")
def mono(tmp_path_factory):
    return Mono(tmp_path_factory.mktemp("mono"))


@pytest.fixture(scope="session")
def version():
    return re.search(r'REALMGEN_VERSION "(.*)"', (ROOT / "include/realmgen/version.h").read_text())[1]


@pytest.fixture(scope="session")
def program():
    return PROGRAM


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def build():
    return BUILD


@pytest.fixture(scope="session")
def tool():
    """tool("ogrinfo", ...) runs any program."""
    return run_tool


@pytest.fixture(scope="session")
def realmgen():
    """realmgen("generate", ...) runs the built one."""
    return lambda *args, **options: run_tool(PROGRAM, *args, **options)
