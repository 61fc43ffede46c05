"""Every export of a campaign shows it as it stands."""
import json
from collections import Counter
from pathlib import Path

import pytest
from conftest import ROOT
from test_schema import assert_refused, faults
from test_simulate import orders, simulate

RESTLESS = [word for setting in ["war_threshold=10", "weariness=12", "truce_days=60", "overgrown=110",
                                 "overstretched=120", "unrest=8"] for word in ("--set", f"diplomacy.{setting}")]


def read(name):
    return json.loads(Path(name).read_text(encoding="utf-8"))


@pytest.fixture
def first(realmgen):
    return realmgen.world("--seed", "Hiwa", "--size", "96", "--set", "edition=1")


def seats_of(world, nation):
    return [place["id"] for place in world["settlements"] if place["nation"] == nation and place["kind"] != "village"]


@pytest.fixture
def state(realmgen, first):
    """Nation 0 has fallen to 2, and 1 has lost its capital to 3. Leaves game.realm, after.json and after.geojson."""
    gifts = [(seat, 2) for seat in seats_of(first, 0)] + [(first["nations"][1]["capital"], 3)]
    lines = [{"day": 5, "order": "hand_over", "settlement": seat, "nation": to} for seat, to in gifts]
    return simulate(realmgen, 5, *orders(*lines), "-o", "game.realm", "-o", "after.json", "-o", "after.geojson")


def assert_shows(world, state):
    assert world["day"] == state["day"]
    keys = ["id", "name", "alive", "capital", "nomadic", "color"]
    assert [[nation[key] for key in keys] for nation in world["nations"]] == [
        [nation[key] for key in keys] for nation in state["nations"]]
    assert all(nation["culture"] for nation in world["nations"])
    living = [nation for nation in state["nations"] if nation["alive"]]
    places = world["settlements"]
    standing = [place for place in places if place["kind"] != "ruin"]
    assert Counter(place["nation"] for place in standing) == {nation["id"]: nation["settlements"] for nation in living}
    assert {place["id"] for place in places if place["kind"] == "capital"} == {nation["capital"] for nation in living}
    assert all(places[place["liege"]]["nation"] == place["nation"] for place in standing if place["kind"] != "capital")


def test_the_json_has_the_present_nations_and_owners_on_the_same_land(first, state):
    after = read("after.json")
    assert_shows(after, state)
    assert (after["nations"][0]["alive"], after["nations"][0]["capital"]) == (False, None)
    assert {after["settlements"][seat]["nation"] for seat in seats_of(first, 0)} == {2}
    assert after["nations"][1]["capital"] not in (None, first["nations"][1]["capital"])
    assert {key for key in after if after[key] != first.get(key)} == {
        "hash", "day", "nations", "settlements", "concessions"}


def test_the_schema_takes_it(state):
    after = read("after.json")
    assert faults("world", after) == []
    assert_refused("world", after, {"day": -1, "nations/0/capital": 0, "nations/1/capital": None, "nations/2/alive": 1})


def tiles_within(geometry):
    rings = [ring for polygon in geometry["coordinates"] for ring in polygon] if geometry else []
    return round(sum(a[0] * b[1] - b[0] * a[1] for ring in rings for a, b in zip(ring, ring[1:])) / 2 * 1e6)


def test_the_geojson_agrees_with_it(state):
    after, collection = read("after.json"), read("after.geojson")
    assert collection["realmgen"] == {"seed": "Hiwa", "edition": 1, "hash": after["hash"], "width": 96, "height": 96,
                                      "day": 5}

    def layer(name):
        return [feature for feature in collection["features"] if feature["properties"]["layer"] == name]

    owners = [after["settlements"][region["seat"]]["nation"] for region in after["regions"]]
    land = Counter(owners[region] for region in after["layers"]["region"] if region >= 0)
    assert [tiles_within(nation["geometry"]) for nation in layer("nation")] == [land[id] for id in range(5)]
    assert [region["properties"]["nation"] for region in layer("region")] == owners
    for name, keys in [("nation", ["name", "alive", "capital", "culture"]),
                       ("settlement", ["kind", "nation", "liege"])]:
        assert [[feature["properties"][key] for key in keys] for feature in layer(name)] == [
            [record[key] for key in keys] for record in after[f"{name}s"]]


def test_the_json_is_read_as_a_world_of_the_living_nations(realmgen, state):
    after = read("after.json")
    realmgen.run("export", "after.json", "-o", "again.json", "-o", "again.realm", "-o", "again.png", "--scale", "2")
    again = read("again.json")
    assert again["hash"] == after["hash"] == realmgen.json("info", "again.realm")["hash"]
    assert [nation["name"] for nation in again["nations"]] == [nation["name"] for nation in after["nations"][1:]]
    assert [place["nation"] + 1 for place in again["settlements"]] == [
        place["nation"] for place in after["settlements"]]
    later = simulate(realmgen, 200, "-o", "later.json", save="after.json")
    assert_shows(read("later.json"), later)
    assert [concession["rule"] for concession in read("later.json")["concessions"]].count("campaign") == 1


def test_only_its_concession_and_only_the_rules_of_the_start_are_waived(realmgen, state):
    def check(world, status):
        Path("edited.json").write_text(json.dumps(world), encoding="utf-8")
        done = realmgen.run("check", "edited.json", status=status)
        return done.stdout + done.stderr

    after = read("after.json")
    check(after, 0)
    assert "counts: " in check(after | {"recipe": after["recipe"] | {"settings": {"settlements.capitals": 5}},
                                        "concessions": after["concessions"][:-1]}, 1)
    village = after["settlements"][-1]
    village["nation"] = 1 + village["nation"] % 4
    assert "lieges: " in check(after, 1)
    village["nation"] = 0
    assert f"settlements[{village['id']}] belongs to nations[0], which is not alive" in check(after, 2)
    after["nations"][1]["capital"] = -1
    assert "nations[1].capital is out of range" in check(after, 2)


@pytest.mark.parametrize("recipe", [
    ["--preset", "continent", "--size", "96"], ["--preset", "classic", "--size", "96"],
    ["--preset", "archipelago", "--size", "96", "--set", "roads.connect=castles"],
    ["--preset", "steppe", "--size", "96", "--set", "roads.connect=capitals"],
    ["--config", ROOT / "examples/story.toml"]], ids=range(5))
def test_the_json_of_a_long_war_passes_check(realmgen, recipe):
    start = realmgen.world(*recipe, "--set", "edition=1", *([] if "--config" in recipe else ["--seed", "7"]))
    ended = simulate(realmgen, 3000, *RESTLESS, "-o", "after.json")
    after = read("after.json")
    assert after["settlements"] != start["settlements"]
    assert_shows(after, ended)
    realmgen.run("check", "after.json")


def test_more_nations_than_a_recipe_can_ask_for(realmgen):
    start = realmgen.world("--preset", "classic", "--seed", "1", "--size", "128", "--set", "edition=1", "--set",
                           "settlements.capitals=64", "--set", "settlements.castles=40")
    castles = [place["id"] for place in start["settlements"] if place["kind"] == "castle"]
    lines = [{"day": 0, "order": "hand_over", "settlement": castle, "nation": 0} for castle in castles]
    ended = simulate(realmgen, 60, *RESTLESS, *orders(*lines), "-o", "after.json")
    assert sum(nation["alive"] for nation in ended["nations"]) > 64
    after = read("after.json")
    assert_shows(after, ended)
    assert faults("world", after | {"layers": {name: values[:256] for name, values in after["layers"].items()}}) == []
    realmgen.run("export", "after.json", "-o", "after.realm", "-o", "after.tmj", "-o", "after.png", "--scale", "2")
    realmgen.run("check", "after.realm")


ENDINGS = [".realm", ".json", ".toml", ".tmx", ".tmj", ".geojson", ".r16", ".height.png", ".png", ".gif"]


def export_all(realmgen, folder, *args):
    Path(folder).mkdir()
    notes = realmgen.run("export", *args, "--scale", "1", "-o", *(f"{folder}/x{ending}" for ending in ENDINGS)).stderr
    return ({ending: Path(f"{folder}/x{ending}").read_bytes() for ending in ENDINGS},
            [line.split()[0] for line in notes.splitlines() if not line.startswith("wrote")])


def test_every_ending_shows_the_campaign_or_says_that_it_cannot(realmgen, state):
    world, _ = export_all(realmgen, "world", "world.realm")
    now, noted = export_all(realmgen, "now", "game.realm")
    assert [ending for ending in ENDINGS if now[ending] == world[ending]] == [".r16", ".height.png", ".gif"]
    assert noted == ["now/x.toml", "now/x.gif"]
    assert now[".toml"] == world[".toml"] + b"\n# This makes the world as it was before the campaign.\n"
    assert export_all(realmgen, "before", "game.realm", "--before-campaign") == (world, [])
