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
        state = realmgen.json("simulate", save, "--days", "2500", "--events", "events.jsonl", "-o", "game.realm")
        events += events_in(Path("events.jsonl").read_text(encoding="utf-8"))
    return world, state, events


def test_it_has_the_notable_events_of_every_run_and_the_balance_of_power(realmgen, game):
    world, state, events = game
    notable = [event for event in events if event["notable"]]
    assert events_in(realmgen.run("chronicle", "game.realm", "--json").stdout) == notable
    told = realmgen.run("chronicle", "game.realm").stdout
    assert re.findall(r"^  day \d+ +(.*)", told, re.M) == [event["text"] for event in notable]
    for nation in (one for one in state["nations"] if one["alive"] or one["id"] < len(world["nations"])):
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


def test_a_save_of_1_0_grows_rulers_and_caravans(realmgen):
    def society(state):
        return (all(nation["ruler"] for nation in state["nations"] if nation["alive"]),
                any(army["role"] == "caravan" for army in state["armies"]))

    assert society(realmgen.json("info", RELEASE / "siege.realm")["campaign"]) == (False, False)
    Path("orders.jsonl").write_text('{"day": 0, "order": "resolve_battle"}\n' * 99)
    later = realmgen.json("simulate", RELEASE / "siege.realm", "--days", "40", "--orders", "orders.jsonl")
    assert society(later) == (True, True)


def test_why_follows_each_event_back_to_its_causes(realmgen, game):
    events = {event["id"]: event for event in events_in(realmgen.run("chronicle", "game.realm", "--json").stdout)}
    capture = next(event for event in events.values() if event["type"] == "settlement_captured")
    causes = [events[capture["cause"]]]
    while "cause" in causes[-1]:
        causes.append(events[causes[-1]["cause"]])
    assert "war_declared" in [cause["type"] for cause in causes]
    lines = [line.strip() for line in realmgen.run("chronicle", "game.realm", "--why").stdout.splitlines()]
    at = next(at for at, line in enumerate(lines) if line.startswith("day") and line.endswith(capture["text"]))
    told = [f"because, on day {cause['day']}: {cause['text']}" for cause in causes[:5]]
    assert lines[at + 1:at + 1 + len(told)] == told
    assert "--why" in realmgen.refuse("chronicle", "game.realm", "--why", "--json")


def test_it_can_be_read_for_one_war_house_or_ruler(realmgen, game):
    _, state, events = game
    peace = next(event for event in events if event["type"] == "peace_made" and "Their part" not in event["text"])
    war = next(event for event in events if event["id"] == peace["cause"])
    name = re.search(r"(?:begins|called|opens) the (.*)\.$", war["text"])
    about = events_in(realmgen.run("chronicle", "game.realm", "--about", name[1], "--json").stdout)
    assert war in about and peace in about
    assert all(event["day"] >= war["day"] for event in about)

    def about_text(name):
        return realmgen.run("chronicle", "game.realm", "--about", name).stdout

    ruler = next(nation["ruler"] for nation in state["nations"] if nation["alive"])
    assert about_text(f"house {ruler['house']}").startswith(f"House {ruler['house']} bears: ")
    assert about_text(f"{ruler['title']} {ruler['name']}") == about_text(ruler["name"])
    assert about_text(f"the {name[1].lower()}") == about_text(name[1])
