"""A world's JSON reads back, as written or after an edit."""
import json
from pathlib import Path

import pytest

STORY = {
    "nation": [{"name": 'A "B" <c> & d, é', "capital": "", "nomadic": False, "color": "#aa3322", "at": [20, 30],
                "culture": "", "words": {"names": ["Ost"], "prefixes": [], "suffixes": []}}],
    "settlement": [{"kind": "castle", "name": "Keep", "nation": 0, "at": None}],
    "site": [{"kind": "lair", "count": 2, "terrain": ["forest"], "spacing": None, "name": "", "at": None}],
}


def save(world, name="edited.json"):
    Path(name).write_text(json.dumps(world), encoding="utf-8")
    return name


def with_floats(text):
    return json.dumps(json.loads(text, parse_int=float))


def with_strangers(text):
    world = json.loads(text)
    world["notes"] = {"layers": {"road": [1, 2]}}
    world["layers"]["danger"] = [0.5, "high", [1], {"road": 1}]
    world["settlements"][0]["mayor"] = None
    return json.dumps(world)


SAVINGS = {
    "as written": str.encode,
    "pretty": lambda text: json.dumps(json.loads(text), indent="\t").encode(),
    "compact": lambda text: json.dumps(json.loads(text), separators=(",", ":"), ensure_ascii=False).encode(),
    "sorted": lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "floats": lambda text: with_floats(text).encode(),
    "unknown members": lambda text: with_strangers(text).encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_every_way_of_saving_gives_the_same_world(realmgen, saving):
    realmgen.world("--seed", "Hïwa", "--size", "80x64", "--set", "settlements.capitals=3")
    Path("my wörld.JSON").write_bytes(SAVINGS[saving](Path("world.json").read_text(encoding="utf-8")))
    realmgen.run("export", "my wörld.JSON", "-o", "again.realm")
    assert Path("again.realm").read_bytes() == Path("world.realm").read_bytes()


def test_every_command_reads_json(realmgen, world):
    for command in [["info", "--json"], ["simulate", "--days", "20", "--json"], ["battle", "--at", "30,30"]]:
        assert realmgen.run(*command, "world.json").stdout == realmgen.run(*command, "world.realm").stdout
    realmgen.run("check", "world.json")


def test_the_story_passes_through_a_save(realmgen, world):
    world["recipe"].update(STORY)
    realmgen.run("export", save(world), "-o", "story.realm")
    realmgen.run("export", "story.realm", "-o", "story.json")
    assert json.loads(Path("story.json").read_text(encoding="utf-8")) == world


def test_a_valid_edit_is_a_new_world_with_no_film(realmgen, world):
    world["settlements"][0]["name"] = "Newtown"
    assert realmgen.json("info", save(world))["hash"] != world["hash"]
    realmgen.run("check", "edited.json")
    realmgen.run("export", "edited.json", "--scale", "2", "-o", "edited.png")
    assert realmgen.json("simulate", "edited.json", "--days", "30")["day"] == 30
    assert "edited" in realmgen.refuse("export", "edited.json", "-o", "film.gif", status=1)


def test_check_says_where_an_edit_broke_a_rule(realmgen, world):
    x, y = world["routes"][0]["path"][3]
    world["layers"]["road"][y * world["width"] + x] = 0
    assert f"({x}, {y})" in realmgen.run("check", save(world), status=1).stdout


@pytest.mark.parametrize("look", ["atlas", "tiles"])
def test_a_site_is_counted_drawn_and_named(realmgen, world, look):
    def picture(*options):
        realmgen.run("export", save(world), "--look", look, "--crop", "0,0,40x40", "--scale", "16", *options,
                     "-o", "site.png")
        return Path("site.png").read_bytes()

    places = [(place["x"], place["y"]) for place in world["settlements"]]
    x, y = max(((x, y) for x in range(10, 30) for y in range(10, 30)),
               key=lambda at: min(abs(at[0] - x) + abs(at[1] - y) for x, y in places))
    bare = picture("--hide", "labels,legend")
    world["sites"].append({"kind": "lair", "name": "Worm Hole", "x": x, "y": y})
    assert picture("--hide", "labels,legend") != bare
    named = picture("--hide", "legend")
    world["sites"][0]["name"] = "Bat Cave"
    assert picture("--hide", "legend") != named
    assert realmgen.json("info", "edited.json")["counts"]["sites"] == 1
    assert "1: 1 lair" in realmgen.run("info", "edited.json").stdout


@pytest.mark.parametrize("path, value, words", [
    (["format"], "realmgen-battlefield", "not a world"),
    (["version"], 2, "version is 2"),
    (["width"], 100000, "16 to 8192"),
    (["width"], 8192, "layers.elevation has 10800 values"),
    (["layers"], [], "layers.elevation is missing"),
    (["layers", "elevation", 125], 1.5, "layers.elevation[125], the tile at (5, 1)"),
    (["layers", "elevation", 125], -1, "(5, 1)"),
    (["layers", "road", 125], 256, "layers.road[125]"),
    (["layers", "road", 125], [0], "layers.road[125]"),
    (["layers", "terrain", 125], 10, "terrain layer holds 10 at (5, 1)"),
    (["settlements", 2, "x"], "7", "settlements[2].x must be a whole number"),
    (["settlements", 2, "x"], 2**32, "settlements[2].x is out of range"),
    (["settlements", 2, "nation"], 99, "settlements[2]"),
    (["settlements", 2, "kind"], "town", "capital, castle, village or ruin"),
    (["settlements", 2, "id"], 3, "settlements[2] has the id 3"),
    (["settlements", 2], {}, "settlements[2].kind is missing"),
    (["nations", 0, "color"], "red", "nations[0].color"),
    (["routes", 0, "path", 1], [1], "routes[0].path[1] must be [x, y]"),
    (["recipe", "preset"], "moon", "recipe: "),
])
def test_a_wrong_value_is_named(realmgen, world, path, value, words):
    parent = world
    for step in path[:-1]:
        parent = parent[step]
    parent[path[-1]] = value
    assert words in realmgen.refuse("info", save(world))


@pytest.mark.parametrize("text, words", [("", "line 1"), ('{\n"a": 1,\n}', "line 3, column 1"), ("[]", "not a world"),
                                         ('{"a": 1, "a": 2}', "twice"), ("[" * 1000, "nested")])
def test_bad_syntax_is_located(realmgen, text, words):
    Path("bad.json").write_text(text)
    assert words in realmgen.refuse("info", "bad.json")
