"""Runs the built program, as a user would, in an empty folder."""
import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("REALMGEN", ROOT / "build/release/realmgen")).resolve()


class Realmgen:
    def run(self, *args, status=0, **options):
        # The timeout only keeps a hang from stalling the suite.
        done = subprocess.run([PROGRAM, *args], capture_output=True, encoding="utf-8", errors="replace", timeout=120,
                              **options)
        assert status in (None, done.returncode), done.stderr
        return done

    def json(self, *args):
        return json.loads(self.run(*args, "--json").stdout)

    def refuse(self, *args, status=2, **options):
        """Returns the message, once it is sure that no file was made or changed."""
        before = folder_contents()
        done = self.run(*args, status=status, **options)
        assert done.stdout == ""
        assert folder_contents() == before
        return done.stderr

    def world(self, *args):
        """Writes world.realm and world.json, and returns the latter's content."""
        self.run("generate", *args, "-o", "world.realm", "-o", "world.json")
        return json.loads(Path("world.json").read_text(encoding="utf-8"))


def folder_contents():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.fixture
def realmgen(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Realmgen()


@pytest.fixture
def world(realmgen):
    return realmgen.world("--preset", "classic", "--seed", "Hiwa", "--size", "120x90")
