"""usage: game.py REALMGEN

A game's build script that uses what realmgen 2.0 added to the command line. Every later release must run it unedited.
It works in the current folder, and prints each call that it makes.
"""
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

WORLD = ["--seed", "Hiwa", "--size", "64", "--edition", "2"]
STARTS = {".realm": b"", ".tmx": b"<?xml", ".tmj": b"{", ".geojson": b"{", ".r16": b"", ".raw": b"",
          ".height.png": b"\x89PNG", ".png": b"\x89PNG", ".gif": b"GIF", ".svg": b"<", ".html": b"<"}
CAMPAIGN_SETTINGS = """
    dynasties.enabled=0 dynasties.succession_wars=54 dynasties.rebellions=101 trade.enabled=0 trade.toll=11
    trade.seats_per_caravan=7 trade.caravan_loads=301 trade.failed_harvests=17 building.enabled=0 building.rate=101
    building.max_growth=31 bandits.rate=101 nomads.horde_chance=16 party.base_men=21 party.volunteers=101
    party.recruit_cost=26 party.contract_pay=101 party.gangs=13 party.fief_standing=51
    party.castle_standing=91""".split()


def run(*args: str, status: int = 0) -> str:
    print(json.dumps(args))
    done = subprocess.run([sys.argv[1], *args], capture_output=True, encoding="utf-8")
    assert done.returncode == status, done.stderr
    return done.stdout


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


def made(name: str, *call: str) -> bytes:
    run(*call, "-o", name)
    contents = Path(name).read_bytes()
    Path(name).unlink()
    return contents


def draws(call: list[str], *options: str) -> None:
    """Each option makes another picture. There is no font to hand, so --font is shown one that it must refuse."""
    others = ["", "--style black-and-white", *options]
    assert len({made("map.png", *call, "--scale", "3", *other.split()) for other in others}) == len(others), call
    Path("torn.ttf").write_text("no font")
    run(*call, "--font", "torn.ttf", "-o", "map.png", status=2)


def writes(call: list[str], *endings: str) -> None:
    for ending in endings:
        contents = made("out" + ending, *call)
        assert contents and contents.startswith(STARTS[ending]), ending


def pictures() -> None:
    run("generate", *WORLD, "-o", "start.realm")
    Path("party.jsonl").write_text('{"day": 0, "order": "found_warband", "name": "Aldith", "settlement": 0}')
    Path("edits.jsonl").write_text('{"edit": "rename", "nation": 0, "name": "Mark"}')
    simulate = ["simulate", "start.realm", "--days", "1", "--orders", "party.jsonl"]
    run(*simulate, "-o", "game.realm")
    for call in [simulate, ["export", "game.realm"], ["edit", "game.realm", "--edits", "edits.jsonl"]]:
        draws(call, "--explored-by Aldith", "--hex 4", "--hex 4 --hex-top flat")
        writes(call, ".svg", ".html")
        assert made("map.png", *call, "--scale", "3", "--threads", "1") == made("map.png", *call, "--scale", "3")
    draws(["generate", *WORLD])
    writes(["generate", *WORLD], ".svg", ".html")
    draws(["search", "--seeds", "1..1", "--size", "32"])
    field = made("field.json", "battle", "start.realm", "--at", "32,32", "--hex", "2", "--hex-top", "flat")
    assert json.loads(field)["layout"] == "odd-q"
    Path("mine.toml").write_text(run("style", "ink"), "utf-8")
    export = ["export", "start.realm", "--scale", "3"]
    assert made("map.png", *export, "--style", "mine.toml") == made("map.png", *export, "--look", "ink")


def exports_of_an_edit() -> None:
    run("generate", *WORLD, "-o", "start.realm")
    Path("edits.jsonl").write_text('{"edit": "rename", "nation": 0, "name": "Mark"}')
    edit = ["edit", "start.realm", "--edits", "edits.jsonl"]
    writes(edit, *STARTS)
    draws(edit, "--look ink", "--crop 8,8,32x32", "--hide sites,roads", "--show grid", "--layer elevation")
    assert len(made("land.r16", *edit, "--height-size", "9x5")) == 9 * 5 * 2
    run(*edit, "--scale", "1", "--hide", "legend", "--output", "tiles.png", "-o", "edited.toml")
    Path("tiles.toml").write_text('image = "tiles.png"\ntile_size = 16\n[ground]\ndefault = 0\n')
    assert b"tiles.png" in made("own.tmj", *edit, "--tileset", "tiles.toml")
    found = json.loads(run("search", "--seeds", "1..2", "--config", "edited.toml", "--without-edits", "--json"))
    assert found["searched"] == 2 and found["refused"] == 0


def new_settings() -> None:
    def hash_of(*call: str) -> str:
        return str(json.loads(run(*call, "--json"))["hash"])

    planets = [[], ["--preset", "planet"], ["--set", "terrain.shape=planet"],
               ["--set", "climate.top_latitude=10", "--set", "climate.bottom_latitude=-10"]]
    assert len({hash_of("generate", *WORLD, *options) for options in planets}) == len(planets)
    for unit in ["miles", "kilometres"]:
        scaled = ["--set", "map.tile_length=3", "--set", f"map.length_unit={unit}"]
        assert json.loads(made("hexes.json", "generate", *WORLD, *scaled, "--hex", "2"))["length_unit"] == unit
    run("generate", *WORLD, "-o", "start.realm")
    start = ["simulate", "start.realm", "--days", "0"]
    usual = hash_of(*start)
    for setting in CAMPAIGN_SETTINGS:
        assert hash_of(*start, "--set", setting) != usual, setting


def manuals() -> None:
    assert ".TH" in run("man")
    for shell in ["bash", "zsh", "fish"]:
        assert "realmgen" in run("completions", shell)


campaign_exports()
hexes()
chronicle()
edits()
editions()
raw_heights()
pictures()
exports_of_an_edit()
new_settings()
manuals()
