"""usage: game.py REALMGEN

A game's build script that was written against realmgen 1.0, and uses every command, flag, format, setting and metric.
Every later release must run it unedited. It works in the current folder, and prints each call that it makes.
"""
import json
import struct
import subprocess
import sys
from pathlib import Path
from typing import Any

WORLD = ["--seed", "Hiwa", "--size", "64", "--set", "edition=1"]
# Each of these changes the world.
SETTINGS = """
    map.width=80 map.height=80 terrain.shape=islands terrain.shape=inland terrain.water_percent=40
    terrain.mountain_percent=12 terrain.forest_percent=20 terrain.hill_percent=10 terrain.lake_percent=0
    terrain.sea_level=9000 terrain.feature_size=9 climate.temperature=5 climate.rainfall=95 rivers.catchment=20
    settlements.capitals=2 settlements.castles=4 settlements.villages=9 settlements.capital_spacing=3
    settlements.castle_spacing=2 settlements.village_spacing=1 roads.connect=castles roads.connect=all
    regions.balance_percent=10000 terrain.method=noise water.method=noise rivers.method=none biomes.method=noise
    settlements.method=random roads.method=straight regions.method=rings names.nomad_capital=hiwa seeds.land=2
    seeds.climate=2 seeds.nations=2 seeds.villages=2 seeds.roads=2 seeds.sites=2 seeds.names=2""".split()
DEFAULTS = """
    edition=1 terrain.shape=continent roads.connect=capitals terrain.method=eroded water.method=basins
    rivers.method=drainage biomes.method=climate settlements.method=suited roads.method=terrain regions.method=travel
    names.nomad_capital=generated terrain.sea_level=auto""".split()
CAMPAIGN_SETTINGS = """
    economy.village_income=31 economy.castle_income=41 economy.capital_income=181 economy.village_recruits=8
    economy.seat_recruits=11 economy.recovery=8 economy.foot_upkeep=11 economy.archer_upkeep=15 economy.horse_upkeep=27
    economy.recruit_cost=6 economy.castle_garrison=381 economy.capital_garrison=999 economy.peace_spending=61
    economy.war_spending=91 economy.desertion=16 army.foot_pace=51 army.horse_pace=86 army.supply_days=46 army.forage=76
    army.starvation=2 army.winter_days=71 army.sight=13 army.seats_per_army=5 battle.luck=21 battle.skill_bonus=6
    battle.high_ground_bonus=26 battle.cover_bonus=31 battle.loser_losses=29 battle.winner_losses=17
    battle.capture_chance=19 battle.death_chance=9 battle.ransom=91 ambush.surprise=81 ambush.spot_chance=26
    ambush.days=36 raid.days=4 raid.loot=131 siege.wall_bonus=551 siege.store_days=71 siege.village_store_days=16
    siege.breach_days=151 siege.longest=301 ai.attack_odds=126 ai.assault_odds=171 diplomacy.war_threshold=61
    diplomacy.muster_days=46 diplomacy.weariness=4 diplomacy.truce_days=1096 diplomacy.tribute=13
    diplomacy.overgrown=146 diplomacy.overstretched=176 diplomacy.unrest=4 diplomacy.nomad_realm=5""".split()
METRICS = """
    balance nomad_percent neighbors coastal_capitals capital_spacing land_percent mainland_percent islands lakes
    mountain_percent forest_percent desert_percent swamp_percent snow_percent rivers river_length longest_river
    road_length ferries carved concessions""".split()
STARTS = {".realm": b"", ".json": b"{", ".toml": b"", ".tmx": b"<?xml", ".tmj": b"{", ".geojson": b"{", ".r16": b"",
          ".height.png": b"\x89PNG", ".png": b"\x89PNG", ".gif": b"GIF"}
RECIPE = """
edition = 1
preset = "continent"
seed = "Hiwa"
map = {width = 64, height = 64}
words = {names = ["Port Fortune"], prefixes = ["Gull"], suffixes = ["wick"]}
settlement = [{kind = "castle", name = "Last Watch", nation = "Aldermark", at = [36, 32]}]
site = [{kind = "tomb", name = "Barrow", at = [30, 30]}, {kind = "lair", count = 2, terrain = ["forest"], spacing = 3}]
[[nation]]
name = "Aldermark"
capital = "Highcrown"
color = "#2f5fa8"
at = [32, 32]
nomadic = false
culture = "fjord"
names = ["Elm"]
prefixes = ["Ash"]
suffixes = ["fell"]
[[nation]]
nomadic = true
"""
TILESET = 'image = "tiles.png"\ntile_size = 16\n[ground]\ndefault = 0\n'


def run(*args: str, status: int = 0) -> str:
    print(json.dumps(args))
    done = subprocess.run([sys.argv[1], *args], capture_output=True, encoding="utf-8")
    assert done.returncode == status, done.stderr
    return done.stdout


def report(*args: str) -> Any:
    return json.loads(run(*args, "--json"))


def each(flag: str, values: list[str]) -> list[str]:
    return [word for value in values for word in (flag, value)]


def has(record: Any, keys: str) -> None:
    assert set(keys.split()) <= record.keys(), record


def take(name: str) -> bytes:
    contents = Path(name).read_bytes()
    Path(name).unlink()
    return contents


def writes(call: list[str], endings: list[str]) -> None:
    run(*call, *each("-o", ["out" + ending for ending in endings[1:]]), "--output", "out" + endings[0])
    for ending in endings:
        contents = take("out" + ending)
        assert contents and contents.startswith(STARTS[ending]), ending


def draws(*call: str) -> None:
    """Each picture option makes another picture."""
    options = [[], ["--look", "tiles"], ["--crop", "8,8,32x32"], ["--hide", "borders,labels,roads,rivers,legend"],
               ["--show", "grid"], ["--layer", "elevation"]]
    pictures = set()
    for option in options:
        run(*call, "--scale", "4", *option, "-o", "map.png")
        pictures.add(take("map.png"))
    assert len(pictures) == len(options)


def serves_engines(*call: str) -> None:
    run(*call, "--height-size", "9x5", "--tileset", "tiles.toml", "-o", "land.r16", "-o", "own.tmj")
    assert len(take("land.r16")) == 9 * 5 * 2 and b"tiles.png" in take("own.tmj")


def generate() -> None:
    plain = report("generate", *WORLD, "--threads", "2")
    has(plain, "seed hash width height recipe stages")
    has(plain["stages"][0], "name ms")
    assert report("generate", *WORLD, *each("--set", DEFAULTS))["hash"] == plain["hash"]
    presets = ["continent", "archipelago", "highlands", "steppe", "classic"]
    assert len({report("generate", *WORLD, "--preset", name)["hash"] for name in presets}) == len(presets)
    classic = ["generate", *WORLD, "--preset", "classic"]
    assert report(*classic, "--set", "terrain.noise_shift=0")["hash"] != report(*classic)["hash"]
    told = ["--config", "story.toml", "--size", "96"]
    usual = report("generate", *told, "--set", "settlements.castles=9")["hash"]
    for setting in SETTINGS:
        assert report("generate", *told, "--set", "settlements.castles=9", "--set", setting)["hash"] != usual, setting
    assert report("generate", "--seed", "1", "--heightmap", "hill.r16")["width"] == 32
    writes(["generate", *WORLD, "--scale", "1"], list(STARTS))
    draws("generate", *WORLD)
    serves_engines("generate", *WORLD)
    run("generate", "--size", "0", status=2)
    run("generate", *WORLD, "--set", "settlements.capital_spacing=500", status=1)


def describe() -> None:
    made = report("generate", "--config", "story.toml", "--set", "battlefield.size=40", "-o", "world.realm")
    info = report("info", "world.realm")
    has(info, "seed width height recipe spacing counts terrain_tiles concessions")
    has(info["counts"], "settlements sites regions routes road_tiles rivers features carved")
    has(info["nations"][0], "id name capital nomadic culture color land castles villages neighbors")
    assert (info["hash"], info["nations"][0]["name"], info["counts"]["sites"]) == (made["hash"], "Aldermark", 3)
    run("check", "world.realm")
    listed = report("settings", "--preset", "classic")
    has(listed, "edition preset")
    has(listed["settings"][0], "key type default minimum maximum unit help advanced")
    assert any(setting.get("choices") and setting["default"] == "noise" for setting in listed["settings"])
    assert any(setting["key"] == "battle.luck" for setting in report("settings", "--campaign")["settings"])
    assert run("--version").startswith("realmgen ") and "generate" in run("--help") and "generate" in run("-h")


def export() -> None:
    writes(["export", "world.realm", "--scale", "1"], list(STARTS))
    draws("export", "world.realm")
    serves_engines("export", "world.realm")
    for layer in ["moisture", "regions", "carved"]:
        writes(["export", "world.realm", "--look", "atlas", "--scale", "1", "--layer", layer], [".png"])
    for engine, side in [("unity", 65), ("unreal", 127)]:
        run("export", "world.realm", "--height-size", engine, "-o", "land.r16")
        assert len(take("land.r16")) == side * side * 2, engine


def search() -> None:
    tests = each("--where", [f"{metric}>=0" for metric in METRICS])
    found = report("search", "--seeds", "1..4", "--size", "32", "--preset", "steppe", "--set", "settlements.capitals=2",
                   *tests, "--best", "-road_length", "--top", "3", "--threads", "2")
    assert (found["searched"], found["matched"], found["refused"], len(found["results"])) == (4, 4, 0, 3)
    has(found["results"][0], "seed hash")
    lengths = [result["metrics"]["road_length"] for result in found["results"]]
    assert lengths == sorted(lengths)
    one = ["search", "--seeds", "1..1", "--config", "story.toml", "--heightmap", "hill.r16"]
    writes([*one, "--scale", "1"], [".png"])
    draws(*one)


def simulate() -> None:
    start = ["simulate", "world.realm", "--days", "0"]
    hashes = {report(*start, *each("--set", settings))["hash"] for settings in [[], CAMPAIGN_SETTINGS]}
    assert len(hashes) == 2
    orders = [{"day": 0, "order": "found_warband", "name": "Aldith", "at": [30, 30], "troops": {"foot": 900},
               "gold": 900},
              {"day": 0, "hour": 3, "order": "claim_battles", "army": "Aldith"},
              {"day": 1, "order": "declare_war", "nation": "Aldermark", "target_nation": 1},
              {"day": 1, "order": "spawn_bandits", "name": "Grim", "x": 30, "y": 30, "troops": {"foot": 9}},
              {"day": 1, "order": "attack", "army": "Aldith", "target_army": "Grim"},
              {"day": 2, "order": "besiege", "army": "Aldith", "settlement": "Highcrown"},
              {"day": 20, "order": "assault", "army": "Aldith"}]
    Path("orders.jsonl").write_text("".join(json.dumps(order) + "\n" for order in orders))
    state = report("simulate", "world.realm", "--days", "60", "--orders", "orders.jsonl", "--events", "events.jsonl",
                   "-o", "game.realm")
    has(state, "day hour hash")
    has(state["nations"][0], "id name alive settlements troops treasury seats capital nomadic controlled color")
    has(state["nations"][0], "at_war_with allied_with")
    has(state["armies"][0], "id commander commander_name nation x y troops mission target_settlement target_army next")
    has(state["armies"][0], "progress morale supplies purse hidden bandits controlled skill traits")
    has(state["relations"][0], "nations stance since truce_until reason")
    has(state["pending_battle"], "kind x y from settlement attackers defenders")
    has(state["pending_battle"]["attackers"], "nation armies garrison troops")
    events = {event["type"]: event for event in map(json.loads, take("events.jsonl").splitlines())}
    has(events["war_declared"], "day text notable nations reason terms line")
    has(events["warband_founded"], "commander commander_name army x y")
    assert report("info", "game.realm")["campaign"] == state
    year = ["simulate", "world.realm", "--days", "365"]
    assert len(run(*year, "--all-events")) > len(run(*year))
    writes(["simulate", "world.realm", "--days", "2", "--scale", "1"], list(STARTS))
    draws(*start)
    serves_engines(*start)


def battle() -> None:
    def field(*args: str) -> Any:
        run("battle", *args, "-o", "field.json")
        return json.loads(take("field.json"))

    at = ["world.realm", "--at", "Highcrown"]
    assert field(*at)["width"] == 40 and field("game.realm", "--size", "32")["width"] == 32
    for side in ["north", "east", "south", "west"]:
        assert field(*at, "--from", side)["from"] == side
    assert field("world.realm", "--at", "30,30", "--ambush")["engagement"] == "ambush"
    writes(["battle", *at, "--scale", "1"], [".json", ".png", ".tmx", ".tmj", ".r16", ".height.png"])
    run("battle", *at, "--scale", "2", "-o", "zones.png")
    run("battle", *at, "--scale", "2", "--hide", "deployment", "-o", "bare.png")
    assert take("zones.png") != take("bare.png")
    serves_engines("battle", *at)


Path("story.toml").write_text(RECIPE)
Path("tiles.toml").write_text(TILESET)
hill = [60000 - 100 * (x * x + y * y) for y in range(-16, 16) for x in range(-16, 16)]
Path("hill.r16").write_bytes(struct.pack("<1024H", *hill))
run("generate", *WORLD, "--scale", "1", "--hide", "labels,legend", "-o", "tiles.png")
for part in [generate, describe, export, search, simulate, battle]:
    part()
