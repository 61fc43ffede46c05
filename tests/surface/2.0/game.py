"""usage: game.py REALMGEN

A game's build script that uses what realmgen 2.0 added to the command line. Every later release must run it unedited.
It works in the current folder, and prints each call that it makes.
"""
import json
import subprocess
import sys
from pathlib import Path
from typing import Any


def run(*args: str) -> None:
    print(json.dumps(args))
    done = subprocess.run([sys.argv[1], *args], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr


def read(name: str) -> Any:
    return json.loads(Path(name).read_bytes())


def campaign_exports() -> None:
    run("generate", "--seed", "Hiwa", "--size", "64", "-o", "start.json")
    run("simulate", "start.json", "--days", "3", "-o", "war.realm", "-o", "out.json", "-o", "out.geojson")
    assert read("out.json")["day"] == read("out.geojson")["realmgen"]["day"] == 3
    assert read("out.json")["nations"][0]["alive"] and read("out.geojson")["features"][0]["properties"]["alive"]
    assert read("out.geojson")["realmgen"]["edition"] == read("start.json")["recipe"]["edition"]
    run("export", "war.realm", "--before-campaign", "-o", "out.json")
    assert read("out.json") == read("start.json")


def editions() -> None:
    run("generate", "--seed", "Hiwa", "--size", "64", "--edition", "1", "-o", "out.json")
    assert read("out.json")["recipe"]["edition"] == 1
    run("search", "--seeds", "1", "--size", "32", "--edition", "2")
    run("settings", "--edition", "2")


def raw_heights() -> None:
    run("generate", "--seed", "Hiwa", "--size", "64", "-o", "start.realm", "-o", "out.raw", "-o", "out.r16")
    assert Path("out.raw").read_bytes() == Path("out.r16").read_bytes()
    run("export", "start.realm", "-o", "out.raw")
    run("generate", "--seed", "1", "--heightmap", "out.raw", "--set", "terrain.sea_level=20%")


def chronicle() -> None:
    run("generate", "--seed", "Hiwa", "--size", "64", "-o", "start.json")
    run("simulate", "start.json", "--days", "900", "-o", "war.realm")
    run("chronicle", "war.realm", "--about", read("start.json")["nations"][0]["name"], "--json")
    run("chronicle", "war.realm", "--why")
    Path("campaign.toml").write_text('trade.toll = 5\n[[good]]\nname = "salt"\nprice = 90\nterrain = ["sea"]\n')
    run("simulate", "start.json", "--days", "1", "--config", "campaign.toml")


def edits() -> None:
    run("generate", "--seed", "Hiwa", "--size", "64", "-o", "start.json")
    Path("edits.jsonl").write_text('{"edit": "rename", "nation": 0, "name": "Mark"}')
    run("edit", "start.json", "--edits", "edits.jsonl", "--json", "-o", "out.json", "-o", "out.toml")
    assert read("out.json")["nations"][0]["name"] == "Mark"
    run("generate", "--config", "out.toml", "--without-edits", "-o", "out.json")
    assert read("out.json")["hash"] == read("start.json")["hash"]


def hexes() -> None:
    run("generate", "--seed", "Hiwa", "--size", "64", "--hex", "2", "--hex-top", "flat", "-o", "hexes.json")
    assert read("hexes.json")["layout"] == "odd-q"
    run("generate", "--seed", "Hiwa", "--size", "64", "--look", "hexcrawl", "--hex", "2", "-o", "sheet.png")


campaign_exports()
hexes()
chronicle()
edits()
editions()
raw_heights()
