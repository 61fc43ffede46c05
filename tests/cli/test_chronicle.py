"""A save tells its own history."""
import json
import re
from pathlib import Path

import pytest

RELEASE = Path(__file__).parents[1] / "releases/1.0.0"


def events_in(text):
    return [json.loads(line) for line in text.splitlines()]


@pytest.fixture
def game(realmgen):
    """The world, the closing state, and every event of a campaign that was run in two parts."""
    world = realmgen.world("--seed", "Hiwa", "--size", "128")
    events = []
    for save in ["world.realm", "game.realm"]:
        state = realmgen.json("simulate", save, "--days", "1500", "--events", "events.jsonl", "-o", "game.realm")
        events += events_in(Path("events.jsonl").read_text(encoding="utf-8"))
    return world, state, events


def test_it_has_the_notable_events_of_every_run_and_the_balance_of_power(realmgen, game):
    world, state, events = game
    notable = [event for event in events if event["notable"]]
    assert events_in(realmgen.run("chronicle", "game.realm", "--json").stdout) == notable
    told = realmgen.run("chronicle", "game.realm").stdout
    assert re.findall(r"^  day \d+ +(.*)", told, re.M) == [event["text"] for event in notable]
    for nation in state["nations"]:
        first = sum(place["nation"] == nation["id"] for place in world["settlements"])
        assert re.search(rf"^{nation['name']} +{first or '-'} .* {nation['settlements'] or '-'}$", told, re.M)


def test_it_can_be_read_for_one_place_nation_or_commander(realmgen, game):
    world, state, events = game
    capture = next(event for event in events if event["type"] == "settlement_captured")
    place, nation = world["settlements"][capture["settlement"]]["name"], state["nations"][capture["nations"][0]]["name"]
    everything = events_in(realmgen.run("chronicle", "game.realm", "--json").stdout)
    for name in [place, nation, capture["commander_name"]]:
        about = events_in(realmgen.run("chronicle", "game.realm", "--about", name.upper(), "--json").stdout)
        assert capture in about and len(about) < len(everything)
        assert [event for event in everything if re.search(rf"\b{name}\b", event["text"]) and event not in about] == []
    told = realmgen.run("chronicle", "game.realm", "--about", place).stdout
    assert re.search(rf"^ *{capture['day']}  {nation}$", told, re.M)
    assert f"did you mean '{place}'" in realmgen.refuse("chronicle", "game.realm", "--about", place + "x")


def test_a_world_has_none_and_a_save_of_1_0_begins_one(realmgen, world):
    assert "realmgen simulate" in realmgen.refuse("chronicle", "world.realm")
    day = realmgen.json("info", RELEASE / "siege.realm")["campaign"]["day"]
    done = realmgen.run("chronicle", RELEASE / "siege.realm")
    assert f"begins on day {day}," in done.stderr and "Nothing of note" in done.stdout
    Path("orders.jsonl").write_text('{"day": 0, "order": "resolve_battle"}\n' * 99)
    realmgen.run("simulate", RELEASE / "siege.realm", "--days", "400", "--orders", "orders.jsonl", "-o", "on.realm")
    assert min(event["day"] for event in events_in(realmgen.run("chronicle", "on.realm", "--json").stdout)) >= day
