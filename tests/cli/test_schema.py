"""The JSON Schemas accept what the program writes, and refuse what it never would."""
import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

ROOT = Path(__file__).parents[2]
MISSING = object()


def faults(kind, document):
    """Where the document breaks its schema."""
    schema = json.loads((ROOT / f"schema/{kind}.schema.json").read_text(encoding="utf-8"))
    return ["/".join(map(str, error.absolute_path)) for error in Draft202012Validator(schema).iter_errors(document)]


def assert_refused(kind, document, edits):
    """All edits are made at once, since a validation is slow. Each must be blamed at its own place."""
    expected = set()
    for place, value in edits.items():
        *parents, last = (int(step) if step.isdigit() else step for step in place.split("/"))
        holder = document
        for step in parents:
            holder = holder[step]
        blames_holder = value is MISSING or (isinstance(holder, dict) and last not in holder)
        expected.add(place.rpartition("/")[0] if blames_holder else place)
        if value is MISSING:
            del holder[last]
        else:
            holder[last] = value
    assert set(faults(kind, document)) == expected


def battlefield(realmgen, world, place, *args):
    realmgen.run("battle", "world.realm", "--at", world["settlements"][place]["name"], "--size", "32", *args, "-o",
                 "field.json")
    return json.loads(Path("field.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("kind", ["world", "battlefield"])
def test_the_schema_is_a_schema(kind):
    Draft202012Validator.check_schema(json.loads((ROOT / f"schema/{kind}.schema.json").read_text(encoding="utf-8")))


@pytest.mark.parametrize("preset", ["continent", "archipelago", "highlands", "steppe", "classic", "planet"])
def test_every_preset(realmgen, preset):
    assert faults("world", realmgen.world("--preset", preset, "--seed", "Hiwa", "--size", "64x48")) == []


@pytest.mark.parametrize("example", ["story", "own_land", "own_terrain"])
def test_the_examples(realmgen, example):
    world = realmgen.world("--config", ROOT / f"examples/{example}.toml")
    # Each distinct value is checked once.
    world["layers"] = {name: values[:256] + sorted(set(values)) for name, values in world["layers"].items()}
    assert faults("world", world) == []


def test_an_impassable_type_may_cost_0(realmgen):
    Path("recipe.toml").write_text('[[terrain_type]]\nname = "lava"\nbase = "desert"\npassable = false\ncost = 0\n')
    assert faults("world", realmgen.world("--config", "recipe.toml", "--seed", "Hiwa", "--size", "64x48")) == []


def test_wrong_worlds(realmgen):
    assert_refused("world", realmgen.world("--seed", "Hiwa", "--size", "64x48"), {
        "format": "realmgen-battlefield", "version": 2, "hash": "12", "width": 15, "height": 64.5, "rivers": MISSING,
        "recipe/seed": 7, "spacing/castle": -1, "terrain_types/0/passable": 1, "nations/0/color": "red",
        "nations/1/colour": "#aa3322", "settlements/0/liege": 1, "settlements/1/x": 8192, "settlements/2/name": MISSING,
        "settlements/5/kind": "town", "settlements/6/liege": None, "regions/0/seat": "0", "routes/0/path/0": [1, 2, 3],
        "routes/1/path": [], "layers/elevation/5": 65536, "layers/terrain/0": 10, "layers/road/0": 16,
        "layers/region/9": -2, "layers/moisture": [0]})


def test_battlefields(realmgen, world):
    assert faults("battlefield", battlefield(realmgen, world, 0)) == []
    assert faults("battlefield", battlefield(realmgen, world, -1, "--ambush")) == []


def test_wrong_battlefields(realmgen, world):
    assert_refused("battlefield", battlefield(realmgen, world, 0), {
        "from": "up", "width": 31, "tile": [1], "structures/0/kind": "grass", "deployment/attacker": [],
        "layers/cover": MISSING, "layers/river/0": 2, "layers/terrain/0": 26})
