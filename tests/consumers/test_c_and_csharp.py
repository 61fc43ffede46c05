"""The C API, and the C# package over it, against the command line."""
import base64
import json
import re
import struct
from pathlib import Path

import pytest

HERE = Path(__file__).parent / "csharp"
BEHAVIOURS = re.findall(r"public static void (\w+)", (HERE / "Tests.cs").read_text("utf-8"))

# The recipe and the orders of Dump.cs.
STORY = """
seed = 'Þór "<&>" 世界 😀'
map = {width = 96, height = 80}
words = {names = ["Москва"]}
settlement = [{kind = "castle", name = "Last Watch", at = [50, 30], nation = 0}, {kind = "village", at = [2, 3]},
              {kind = "castle", at = [70, 60], nation = 0}]
site = [{kind = "tomb", name = "墓", at = [45, 45]},
        {kind = "lair", count = 3, spacing = 6, terrain = ["forest", "hills"]}]
[[nation]]
name = "Ærø"
capital = "Höfn"
at = [40, 40]
color = "#2f5fa8"
nomadic = false
culture = "fjord"
prefixes = ["Ash"]
suffixes = ["fell"]
[[nation]]
nomadic = true
"""
ORDERS = [
    {"day": 0, "order": "found_warband", "name": "Åsa", "at": [50, 30], "gold": 70,
     "troops": {"foot": 30, "archers": 20, "horse": 10}},
    {"day": 0, "order": "declare_war", "nation": 0, "target_nation": 1},
    {"day": 900, "order": "claim_battles"},
]


def write_orders(path, orders):
    path.write_text("".join(json.dumps(order) + "\n" for order in orders))
    return path


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("csharp")


@pytest.fixture(scope="module")
def dump(folder, mono, realmgen):
    """What the package gives. The command line's files for the same story are left in the folder."""
    hill = [60000 - 100 * ((x - 14) ** 2 + (y - 17) ** 2) for y in range(32) for x in range(32)]
    (folder / "land.r16").write_bytes(struct.pack("<1024H", *hill))
    (folder / "story.toml").write_text(STORY, "utf-8")
    realmgen("generate", "--config", "story.toml", "-o", "world.json", "-o", "world.realm", cwd=folder)
    lines = (line.split(" ", 1) for line in mono.run([HERE / "Dump.cs"], folder).splitlines())
    return {name: json.loads(text) for name, text in lines}


def in_command_line_words(record):
    record = {"default" if key == "default_value" else key: value for key, value in record.items()}
    if place := record.pop("at", None) or record.pop("corner", None):
        record["x"], record["y"] = place
    if record.get("color") is not None:
        record["color"] = f"#{record['color']:06x}"
    if isinstance(record.get("troops"), dict):
        del record["troops"]["total"]
    if "roster" in record:
        record["roster"] = {men["key"]: men["value"] for men in record["roster"]}
    return record


def assert_same_rows(ours, theirs, but=()):
    assert len(ours) == len(theirs) > 0
    for our, their in zip(map(in_command_line_words, ours), theirs):
        assert {key: our[key] for key in their if key not in but} == {k: v for k, v in their.items() if k not in but}


def cells(layer, name):
    data = base64.b64decode(layer)
    if name not in ("elevation", "region"):
        return list(data)
    return [value for value, in struct.iter_unpack("<h" if name == "region" else "<H", data)]


def test_examples_print_the_hashes_of_the_command_line(mono, root, build, tool, realmgen):
    seed = "Þórsmörk"
    world = json.loads(realmgen("generate", "--seed", seed, "--size", "128", "--json", "-o", "world.realm"))
    order = {"day": 0, "order": "found_warband", "name": "Ysolde", "settlement": 0, "troops": {"horse": 120}}
    orders = write_orders(Path("orders.jsonl"), [order])
    campaign = json.loads(realmgen("simulate", "world.realm", "--days", 3 * 365, "--orders", orders, "--json"))
    lines = tool(build / "capi_walk", seed).splitlines()
    assert (lines[0], lines[-1]) == (f"world {world['hash']}", f"campaign {campaign['hash']}")
    assert mono.run([root / "examples/Walk.cs"], seed).splitlines() == lines


def test_world(dump, folder):
    ours, theirs = dump["world"], json.loads((folder / "world.json").read_bytes())
    assert (dump["hash"], ours["width"], ours["height"]) == (theirs["hash"], 96, 80)
    assert {name: cells(ours[name], name) for name in theirs["layers"]} == theirs["layers"]
    for table in "terrain_types nations settlements sites regions routes rivers features concessions".split():
        assert_same_rows(ours[table], theirs[table], but=["id"])
    kinds = [kind["name"] for kind in theirs["terrain_types"]]
    assert [[*tile["at"], kinds.index(tile["former"])] for tile in ours["carved"]] == theirs["carved"]
    assert {kind: ours[f"{kind}_spacing"] for kind in theirs["spacing"]} == theirs["spacing"]
    assert {kind: ours[f"{kind}_cost"] for kind in theirs["extra_costs"]} == theirs["extra_costs"]


def test_own_land(dump, folder, realmgen):
    made = realmgen("generate", "--seed", "7", "--size", "64", "--heightmap", folder / "land.r16", "--json")
    assert dump["own_land_hash"] == json.loads(made)["hash"]


def test_battlefield(dump, folder, realmgen):
    realmgen("battle", folder / "world.realm", "--at", "40,40", "--from", "west", "--size", "48", "-o", "field.json")
    ours, theirs = dump["field"], json.loads(Path("field.json").read_bytes())
    for key in "hash width height tile biome from engagement".split():
        assert ours[key] == theirs[key]
    for name in "elevation terrain road river".split():
        assert cells(ours[name], name) == theirs["layers"][name]
    assert {"attacker": ours["attackers"], "defender": ours["defenders"]} == theirs["deployment"]
    assert_same_rows(ours["structures"], theirs["structures"])
    assert_same_rows(dump["field_types"], theirs["terrain_types"])


def test_campaign(dump, folder, realmgen):
    theirs = json.loads(realmgen("simulate", folder / "world.realm", "--days", "1800", "--json", "--events", "e.jsonl",
                                 "--orders", write_orders(Path("orders.jsonl"), ORDERS),
                                 "--set", "economy.village_income=90"))
    assert (dump["campaign_hash"], dump["campaign"]["day"]) == (theirs["hash"], theirs["day"])
    assert json.loads(realmgen("simulate", folder / "game.realm", "--days", "0", "--json")) == theirs
    assert_same_rows(dump["realms"], theirs["nations"], but=["id", "at_war_with", "allied_with"])
    leaders = [dump["commanders"][army["commander"]] for army in dump["armies"]]
    assert_same_rows([{**leader, **army, "commander_name": leader["name"]}
                      for army, leader in zip(dump["armies"], leaders)], theirs["armies"])
    assert_same_rows([dump["relations"][max(pair["nations"])][min(pair["nations"])] for pair in theirs["relations"]],
                     theirs["relations"], but=["nations"])
    battle, sides = dump["campaign"]["pending_battle"], ["attackers", "defenders"]
    assert_same_rows([battle], [theirs["pending_battle"]], but=sides)
    assert_same_rows([battle[side] for side in sides], [theirs["pending_battle"][side] for side in sides])

    events = [json.loads(line) for line in Path("e.jsonl").read_bytes().splitlines()]
    assert any("terms" in event for event in events)
    assert_same_rows([{**event, "nations": [event["actor"], event["target"]],
                       "terms": {term["key"]: term["value"] for term in event["terms"]}} for event in dump["events"]],
                     events, but=["commander_name", "line"])


@pytest.mark.parametrize("name, flags", [("settings", []), ("campaign_settings", ["--campaign"])])
def test_settings(dump, realmgen, name, flags):
    theirs = json.loads(realmgen("settings", "--json", *flags))["settings"]
    assert_same_rows(dump[name], [{**setting, "default": str(setting["default"])} for setting in theirs],
                     but=["unused"])


@pytest.mark.parametrize("name", BEHAVIOURS)
def test_behaviour(mono, name):
    assert mono.run([HERE / "Tests.cs"], name) == f"{name} passed\n"


def test_package_keeps_to_net_standard_2(mono):
    # Mono has no reference assembly for it. Before adding to the list, build the csproj, which has.
    known = (HERE / "net_standard_members.txt").read_text().splitlines()
    called = mono.run([HERE.parent / "listers" / name for name in ["Members.cs", "References.cs"]])
    assert set(called.splitlines()) == set(known)


@pytest.mark.parametrize("symbols, name", [
    ("UNITY_IOS", "__Internal"), ("UNITY_TVOS", "__Internal"), ("UNITY_VISIONOS", "__Internal"),
    ("UNITY_WEBGL", "__Internal"), ("UNITY_WEBGL,UNITY_EDITOR", "realmgen_c"), ("UNITY_ANDROID", "realmgen_c"),
])
def test_each_unity_target_gets_its_name_for_the_library(root, tool, symbols, name):
    tool("mcs", "-warnaserror", "-langversion:7", "-target:library", f"-define:{symbols}", "-out:Realmgen.dll",
         *(root / "bindings/csharp/Realmgen").glob("*.cs"))
    assert re.findall(rb"(?<=\0)(?:__Internal|realmgen_c)(?=\0)", Path("Realmgen.dll").read_bytes()) == [name.encode()]


def test_package_tells_the_version(dump, version):
    assert dump["version"] == version
