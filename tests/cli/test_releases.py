"""The files that released versions wrote must open whole, for ever. Nothing in tests/releases is ever remade."""
import json
from pathlib import Path

import pytest

RELEASES = Path(__file__).resolve().parents[1] / "releases"
FIRST = RELEASES / "1.0.0"
SECOND = RELEASES / "2.0.0"


def missing_from(found, stored, path="world"):
    """A later release may add keys, but must keep every value."""
    if isinstance(stored, dict) and isinstance(found, dict):
        return [gap for key in stored for gap in missing_from(found.get(key, ()), stored[key], f"{path}.{key}")]
    if isinstance(stored, list) and isinstance(found, list) and len(found) == len(stored) and found != stored:
        return [gap for at, item in enumerate(stored) for gap in missing_from(found[at], item, f"{path}[{at}]")]
    return [] if found == stored else [path]


def read_json(path):
    return json.loads(Path(path).read_text(encoding="utf-8"))


def read_events(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


def assert_is_the_stored_world(name, release=FIRST):
    stored = read_json(release / "world.json")
    del stored["version"]
    assert missing_from(read_json(name), stored) == []


def test_the_comparison_notices_a_loss():
    stored = {"kept": [{"a": 1}], "null": None, "changed": [1, 2], "short": [1, 2]}
    found = {"kept": [{"a": 1, "new": 2}], "changed": [1, 3], "short": [1]}
    assert missing_from(found, stored) == ["world.null", "world.changed[1]", "world.short"]


@pytest.mark.parametrize("name", ["1.0.0/world.realm", "1.0.0/world.json", "1.0.0/siege.realm",
                                  "2.0.0/world.realm", "2.0.0/world.json", "2.0.0/party.realm"])
def test_a_stored_world_opens_whole_and_survives_another_save(realmgen, name):
    path = RELEASES / name
    realmgen.run("check", path)
    realmgen.run("export", path, "-o", "again.realm")
    before = [] if path.stem == "world" else ["--before-campaign"]
    realmgen.run("export", path, *before, "-o", "first.json")
    realmgen.run("export", "again.realm", *before, "-o", "second.json")
    assert_is_the_stored_world("first.json", path.parent)
    assert_is_the_stored_world("second.json", path.parent)


def test_the_games_own_data_survives(realmgen):
    realmgen.run("export", FIRST / "world.realm", "-o", "world.realm")
    realmgen.run("simulate", FIRST / "siege.realm", "--days", "1", "-o", "siege.realm")
    for name in ["world.realm", "siege.realm"]:
        assert b"quest\0\xff\x07" in Path(name).read_bytes()


def test_a_stored_recipe_gives_the_same_world(realmgen):
    realmgen.run("generate", "--config", FIRST / "recipe.toml", "-o", "world.json")
    assert_is_the_stored_world("world.json")


def test_a_stored_recipe_with_a_heightmap_does_too(realmgen):
    assert realmgen.json("generate", "--config", FIRST / "own-land.toml")["hash"] == "0d7a24d09bf92ffe"


def test_the_stored_siege_goes_on_to_its_end(realmgen):
    report = realmgen.json("simulate", FIRST / "siege.realm", "--days", "365", "--orders", FIRST / "orders.jsonl",
                           "--events", "events.jsonl")
    assert report["day"] == 557 + 365
    events = read_events("events.jsonl")
    begun = set()
    inherited = []
    for event in events:
        if event["type"] == "siege_started":
            begun.add(event["settlement"])
        elif event["type"] == "siege_ended" and event["settlement"] not in begun:
            inherited.append(event["settlement"])
    assert inherited
    assert any("Brother Odo" in event["text"] for event in events)


def test_a_stored_recipe_and_file_of_edits_still_apply(realmgen):
    """Repairs may improve, so only the land before the edits must have the same hash."""
    recipe = ["generate", "--config", SECOND / "recipe.toml"]
    assert realmgen.json(*recipe, "--without-edits", "-o", "bare.realm")["hash"] == "dc7fad7fb364cd01"
    realmgen.run(*recipe, "-o", "replayed.json")
    realmgen.run("edit", "bare.realm", "--edits", SECOND / "edits.jsonl", "-o", "edited.json")
    stored = read_json(SECOND / "world.json")
    for name in ["replayed.json", "edited.json"]:
        found = read_json(name)
        assert missing_from(found["recipe"]["edit"], stored["recipe"]["edit"]) == []
        for table in ["nations", "settlements", "sites", "terrain_types"]:
            assert missing_from(found[table], stored[table], table) == []


def test_a_game_that_reads_the_stored_hexes_can_read_todays(realmgen):
    """Hexes may be derived otherwise, so the places may move and the layers change."""
    realmgen.run("export", SECOND / "world.realm", "--hex", "3", "-o", "hexes.json")
    found, stored = read_json("hexes.json"), read_json(SECOND / "hexes.json")
    for hexes in [found, stored]:
        hexes["hash"] = len(hexes["hash"])
        hexes["layers"] = {name: (len(cells), type(cells[0])) for name, cells in hexes["layers"].items()}
        for place in hexes["settlements"] + hexes["sites"]:
            place.update(x=type(place["x"]), y=type(place["y"]))
    assert missing_from(found, stored) == []


def test_the_stored_party_opens_whole_and_finishes_its_contracts(realmgen):
    stored = read_json(SECOND / "party-info.json")["campaign"]
    del stored["hash"]
    assert missing_from(realmgen.json("info", SECOND / "party.realm")["campaign"], stored) == []
    realmgen.run("simulate", SECOND / "party.realm", "--days", "60", "--orders", SECOND / "orders.jsonl",
                 "--events", "events.jsonl")
    done = [event["contract"] for event in read_events("events.jsonl") if event["type"] == "contract_completed"]
    assert done == [contract["id"] for contract in sorted(stored["parties"][0]["contracts"], key=lambda c: c["id"])]
    assert len(done) == 2


def test_a_stored_style_and_a_campaigns_settings_still_apply(realmgen):
    realmgen.run("export", SECOND / "world.realm", "--style", SECOND / "style.toml", "--scale", "4", "-o", "map.svg")
    assert "The Western Realms" in Path("map.svg").read_text(encoding="utf-8")
    report = realmgen.json("simulate", SECOND / "world.realm", "--config", SECOND / "campaign.toml", "--days", "400")
    assert any("Knights" in army["roster"] for army in report["armies"])
