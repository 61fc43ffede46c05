"""Story rules in recipe files, and the example recipes."""
import itertools
import json
import math
import tomllib
from pathlib import Path

import pytest
from conftest import ROOT

EXAMPLES = ROOT / "examples"
AWKWARD = 'A "B" <c> & d, é'


def world_from(realmgen, text, *args):
    Path("story.toml").write_text(text, encoding="utf-8")
    return realmgen.world("--config", "story.toml", "--seed", "1", "--size", "96", *args)


def named(items, name):
    (item,) = (item for item in items if item["name"] == name)
    return item


@pytest.mark.parametrize("name", ["story", "islands", "own_land"])
def test_an_example_passes_check_and_its_saved_recipe_makes_it_again(realmgen, name):
    world = realmgen.world("--config", EXAMPLES / f"{name}.toml", "-o", "saved.toml")
    assert "ok" in realmgen.run("check", "world.realm").stdout
    assert realmgen.json("generate", "--config", "saved.toml", "-o", "again.toml")["hash"] == world["hash"]
    assert Path("again.toml").read_bytes() == Path("saved.toml").read_bytes()


@pytest.mark.parametrize("args", [[], ["--seed", "2"], ["--preset", "archipelago"], ["--preset", "classic"]])
def test_the_story_example_holds(realmgen, args):
    story = tomllib.loads((EXAMPLES / "story.toml").read_text(encoding="utf-8"))
    world = realmgen.world("--config", EXAMPLES / "story.toml", *args)
    assert [nation["nomadic"] for nation in world["nations"]] == [False, False, True, False]
    for rule, nation in zip(story["nation"], world["nations"]):
        assert (nation["name"], nation["color"]) == (rule["name"], rule["color"])
        if "at" in rule:
            capital = world["settlements"][nation["capital"]]
            assert [capital["name"], capital["x"], capital["y"]] == [rule["capital"], *rule["at"]]
    for rule in story["settlement"]:
        place = named(world["settlements"], rule["name"])
        assert [place["kind"], place["nation"], place["x"], place["y"]] == [rule["kind"], 0, *rule["at"]]
    tomb = named(world["sites"], "Tomb of the First King")
    assert (tomb["x"], tomb["y"]) == (140, 110)
    ruins = [(site["x"], site["y"]) for site in world["sites"] if site["kind"] == "ruin"]
    assert len(ruins) == 5
    assert min(math.dist(*pair) for pair in itertools.combinations(ruins, 2)) >= 20


def test_word_lists_name_settlements(realmgen):
    world = world_from(realmgen, '[words]\nnames = ["Ur"]\nprefixes = ["Ash", "Oak"]\nsuffixes = "ford"')
    assert {"Ur", "Ashford", "Oakford"} <= {place["name"] for place in world["settlements"]}


def test_a_reroll_keeps_the_rest_and_is_saved(realmgen):
    first = world_from(realmgen, "edition = 2")
    renamed = world_from(realmgen, '[seeds]\nnames = "again"')
    assert renamed["layers"] == first["layers"] and renamed["settlements"] != first["settlements"]
    resettled = world_from(realmgen, "seeds.nations = 2", "-o", "saved.toml")
    assert resettled["rivers"][0]["path"] == first["rivers"][0]["path"]
    assert resettled["layers"]["region"] != first["layers"]["region"]
    assert realmgen.json("generate", "--config", "saved.toml")["hash"] == resettled["hash"]


def test_the_manuals_recipes_are_accepted(realmgen):
    manual = (ROOT / "docs/story.md").read_text(encoding="utf-8")
    text = "".join(part.split("```")[0] for part in manual.split("```toml\n")[1:])
    Path("maps").mkdir()
    Path("maps/island.png").write_bytes((EXAMPLES / "own_land.png").read_bytes())
    world = world_from(realmgen, text, "--set", "map.width=160", "--set", "map.height=160")
    assert named(world["settlements"], "Last Watch")["x"] == 122


def test_more_nations_than_the_default(realmgen):
    assert len(world_from(realmgen, "[[nation]]\n" * 7, "-o", "saved.toml")["nations"]) == 7
    assert len(realmgen.world("--config", "saved.toml")["nations"]) == 7


def test_loose_spellings_mean_the_same(realmgen):
    clean = world_from(realmgen, """
        [[nation]]
        name = "Mark"
        color = "#aa3322"
        nomadic = false
        at = [40, 50]
        [[settlement]]
        kind = "castle"
        nation = 0
        [[site]]
        kind = "lair"
        count = 2
        terrain = ["forest"]""")
    loose = world_from(realmgen, """
        Nation = [{Name = "Mark", color = "A32", nomadic = "False", at = ["40", 50.0]}]
        [settlement]
        kind = "Castle"
        nation = "mark"
        [[site]]
        kind = "lair"
        count = "2"
        spacing = "auto"
        terrain = 'Forest'""")
    assert loose == clean


@pytest.mark.parametrize("table, items", [("nation", "nations"), ("settlement", "settlements"), ("site", "sites")])
def test_a_name_stays_its_text(realmgen, table, items):
    kind = 'kind = "ruin"' if table == "site" else ""
    world = world_from(realmgen, f"[[{table}]]\nname = '{AWKWARD}'\n{kind}", "-o", "world.png")
    realmgen.run("export", "world.realm", "-o", "saved.json", "-o", "saved.toml")
    assert named(world[items], AWKWARD)
    assert json.loads(Path("saved.json").read_text(encoding="utf-8")) == world
    assert named(tomllib.loads(Path("saved.toml").read_text(encoding="utf-8"))[table], AWKWARD)
    if table == "nation":
        assert AWKWARD in realmgen.run("info", "world.realm").stdout
        assert named(realmgen.json("info", "world.realm")["nations"], AWKWARD)
        assert named(realmgen.json("simulate", "world.realm", "--days", "1")["nations"], AWKWARD)


@pytest.mark.parametrize("text, line, words", [
    ('[[nation]]\n\ncolour = "#aa3322"', 3, "did you mean color"),
    ('[[nation]]\ncolor = "red"', 2, "#aa3322"),
    ("[[nation]]\nname = 7", 2, "quotes"),
    ('[[nation]]\nname = "A"\nName = "B"', 2, "twice"),
    ('[[nation]]\nnomadic = "perhaps"', 2, "true or false"),
    ("[[nation]]\nat = [1]", 2, "x and y"),
    ("[[nation]]\nat = [1.5, 2]", 2, "x and y"),
    ("[[nation]]\nat = [4294967297, 2]", 2, "x and y"),
    ("[[nation]]\nseed = 4", 2, "above the first table"),
    ('[map]\nheightmap = "land.png"', 2, "above the first table"),
    ('\n[[nations]]\nname = "A"', 2, "did you mean [[nation]]"),
    ('nation = "A"', 1, "[[nation]]"),
    ('[[settlement]]\nkind = "castel"', 2, 'did you mean "castle"'),
    ('[[nation]]\nname = "Mark"\n[[settlement]]\nnation = "Marc"', 4, 'did you mean "Mark"'),
    ('[[site]]\nkind = "lair"\nterrain = ["forest",\n"hils"]', 4, 'did you mean "hills"'),
    ('[[site]]\nkind = "lair"\ncount = "many"', 3, "whole number"),
    ('[words]\nprefix = ["A"]', 2, "did you mean prefixes"),
    ("[heightmap]\nwidth = 64", 1, "file = "),
    ('\nheightmap = "missing.png"', 2, "missing.png"),
    ('heightmap = "maps\\land.png"', 1, "single quotes"),
    ('[[nation]]\n[[settlement]]\nname = "Far"\nat = [999, 5]\n[[settlement]]', 2, "Far"),
    ('[[nation]]\nat = [9, 9]\n[[settlement]]\n[[settlement]]\nname = "Twin"\nat = [9, 9]', 4, "Twin"),
    ('[[nation]]\ncapital = "Ur"\n[[settlement]]\nname = "Ur"\n[[site]]\nkind = "ruin"', 3, "Ur"),
])
def test_a_mistake_is_told_with_its_line(realmgen, text, line, words):
    Path("story.toml").write_text(text, encoding="utf-8")
    message = realmgen.refuse("generate", "--config", "story.toml", "-o", "world.realm")
    assert f"story.toml:{line}: " in message
    assert words in message
