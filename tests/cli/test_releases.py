"""The files that released versions wrote must open whole, for ever. Nothing in tests/releases is ever remade."""
import json
from pathlib import Path

import pytest

RELEASES = Path(__file__).resolve().parents[1] / "releases"
FIRST = RELEASES / "1.0.0"


def missing_from(found, stored, path="world"):
    """A later release may add keys, but must keep every value."""
    if isinstance(stored, dict) and isinstance(found, dict):
        return [gap for key in stored for gap in missing_from(found.get(key, ()), stored[key], f"{path}.{key}")]
    if isinstance(stored, list) and isinstance(found, list) and len(found) == len(stored) and found != stored:
        return [gap for at, item in enumerate(stored) for gap in missing_from(found[at], item, f"{path}[{at}]")]
    return [] if found == stored else [path]


def assert_is_the_stored_world(name):
    stored = json.loads((FIRST / "world.json").read_text(encoding="utf-8"))
    del stored["version"]
    assert missing_from(json.loads(Path(name).read_text(encoding="utf-8")), stored) == []


def test_the_comparison_notices_a_loss():
    stored = {"kept": [{"a": 1}], "null": None, "changed": [1, 2], "short": [1, 2]}
    found = {"kept": [{"a": 1, "new": 2}], "changed": [1, 3], "short": [1]}
    assert missing_from(found, stored) == ["world.null", "world.changed[1]", "world.short"]


@pytest.mark.parametrize("name", ["world.realm", "world.json", "siege.realm"])
def test_a_stored_world_opens_whole_and_survives_another_save(realmgen, name):
    realmgen.run("check", FIRST / name)
    realmgen.run("export", FIRST / name, "-o", "again.realm")
    before = ["--before-campaign"] if name == "siege.realm" else []
    realmgen.run("export", FIRST / name, *before, "-o", "first.json")
    realmgen.run("export", "again.realm", *before, "-o", "second.json")
    assert_is_the_stored_world("first.json")
    assert_is_the_stored_world("second.json")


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
    events = [json.loads(line) for line in Path("events.jsonl").read_text(encoding="utf-8").splitlines()]
    begun = set()
    inherited = []
    for event in events:
        if event["type"] == "siege_started":
            begun.add(event["settlement"])
        elif event["type"] == "siege_ended" and event["settlement"] not in begun:
            inherited.append(event["settlement"])
    assert inherited
    assert any("Brother Odo" in event["text"] for event in events)
