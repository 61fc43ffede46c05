"""A file of orders: its fields, and that each line is given once however the run is split."""
import json
import random
import shutil
from pathlib import Path

import pytest
from test_simulate import PEACE, events, orders, simulate


@pytest.fixture(autouse=True)
def realm(realmgen):
    return realmgen.world("--seed", "Hiwa", "--size", "96", "--set", "edition=1")


def go_on(realmgen, days, *args):
    """Runs game.realm in place. Returns its state and the notes."""
    done = realmgen.run("simulate", "game.realm", "--days", str(days), "--json", "-o", "game.realm", *args)
    return json.loads(done.stdout), done.stderr


def test_fields_that_conflict_are_refused(realmgen):
    grant = orders({"day": 0, "order": "grant", "nation": 1, "army": 0, "gold": 100000})
    assert simulate(realmgen, 1, *grant, "--events", "events.jsonl") == simulate(realmgen, 1)
    assert events()[0]["reason"].startswith("'army' and 'nation' conflict")


def test_a_new_army_has_the_nation_and_the_name_that_were_asked_for(realmgen):
    state = simulate(realmgen, 0, *orders(
        {"day": 0, "order": "found_warband", "name": "Al", "settlement": 0, "troops": {"foot": 400}, "nation": 2},
        {"day": 0, "order": "raise_army", "name": "Bo", "troops": {"foot": 40}, "nation": 1}))
    assert [(army["commander_name"], army["nation"]) for army in state["armies"][-2:]] == [("Al", 2), ("Bo", 1)]


def test_each_field_that_is_not_used_gets_one_note(realmgen):
    used = [{"day": 0, "hour": 0, "order": "grant", "nation": 0, "gold": 1, "name": None}] * 3
    used.append({"day": 0, "order": "spawn_bandits", "x": 0, "y": 0, "troops": {"foot": 5}})
    plain = simulate(realmgen, 1, *orders(*used))
    slips = [{"target_nation": 1}, {"target_nation": 2, "at": [1, 1]}, {"target_nation": 1}, {"nation": 0}]
    done = realmgen.run("simulate", "world.realm", "--days", "1", "--json",
                        *orders(*(line | slip for line, slip in zip(used, slips))))
    assert json.loads(done.stdout) == plain
    assert [line for line in done.stderr.splitlines() if "does not use" in line] == [
        "orders.jsonl, line 1 and 2 more: grant does not use 'target_nation'",
        "orders.jsonl, line 2: grant does not use 'at'",
        "orders.jsonl, line 4: spawn_bandits does not use 'nation'"]


def test_an_order_on_the_last_day_of_a_run_is_given_once(realmgen):
    grant = {"day": 100, "order": "grant", "nation": 0, "gold": 100000}
    paid = simulate(realmgen, 100, *orders(grant), "-o", "game.realm")
    state, notes = go_on(realmgen, 0, *orders(grant))
    assert state == paid
    assert "1 order skipped as past or given already (the first on line 1): this run began on day 100" in notes
    go_on(realmgen, 0)
    realmgen.run("export", "game.realm", "-o", "game.realm")
    reworded = {"gold": 100000.0, "nation": 0, "army": None, "order": "GRANT", "day": 100}
    state, _ = go_on(realmgen, 0, *orders(grant | {"gold": 7}, reworded, grant))
    assert state["nations"][0]["treasury"] == paid["nations"][0]["treasury"] + 7 + 100000


def test_lines_of_past_days_are_skipped_with_one_note(realmgen):
    simulate(realmgen, 10, "-o", "game.realm")
    plain = simulate(realmgen, 5, save="game.realm")
    state, notes = go_on(realmgen, 5, *orders(*({"day": day, "order": "grant", "nation": 0, "gold": 9}
                                                for day in (99, 0, 9))))
    assert state == plain
    assert notes.count("skipped") == 1
    assert "2 orders skipped as past or given already (the first on line 2)" in notes


def test_saves_name_a_line_by_a_fingerprint_that_never_changes(realmgen):
    simulate(realmgen, 0, "-o", "game.realm", *orders(
        {"day": 0, "order": "grant", "nation": 1, "army": "Åsa", "settlement": 2, "target_nation": "B",
         "target_army": 3, "at": [4, 5], "troops": {"foot": 6, "archers": 7, "horse": 8}, "gold": -9, "name": "C",
         "result": {"attackers_won": True, "attacker_losses": {"foot": 10}, "defender_losses": {"horse": 11}}}))
    assert Path("game.realm").read_bytes().rpartition(b"GIVN")[2][8:-8].hex() == "01d38fd2dcd681abe8800100"


def brawl(realm, day, place):
    """Orders that bring about a battle soon after the start of that day."""
    band = {"day": day, "settlement": realm["settlements"][place]["id"], "troops": {"foot": 60}}
    return [band | {"order": "found_warband", "name": f"Hunter {place}", "gold": 900},
            band | {"order": "spawn_bandits", "name": f"Prey {place}"},
            {"day": day, "order": "attack", "army": f"Hunter {place}", "target_army": f"Prey {place}"}]


@pytest.fixture
def two_battles(realmgen, realm):
    """Leaves game.realm at the first of two claimed battles on one day. Returns the orders, and a verdict."""
    lines = [{"day": 0, "order": "claim_battles"}, *brawl(realm, 3, -1), *brawl(realm, 3, -2)]
    state = simulate(realmgen, 10, *PEACE, *orders(*lines), "-o", "game.realm")
    assert state["pending_battle"]
    return lines, {"day": state["day"], "order": "resolve_battle"}


def battles_in(realmgen, *lines):
    go_on(realmgen, 1, *orders(*lines), "--events", "events.jsonl")
    return sum(event["type"] == "battle" and "line" in event for event in events())


def test_a_verdict_that_is_added_to_the_file_settles_one_battle(realmgen, two_battles):
    lines, verdict = two_battles
    assert battles_in(realmgen, *lines, verdict) == 1
    assert realmgen.json("info", "game.realm")["campaign"]["day"] == verdict["day"]
    assert battles_in(realmgen, *lines, verdict) == 0
    assert battles_in(realmgen, *lines, verdict, verdict | {"day": 0}) == 1


def test_a_file_of_only_a_verdict_answers_each_stop(realmgen, two_battles):
    _, verdict = two_battles
    assert battles_in(realmgen, verdict) == 1
    assert realmgen.json("info", "game.realm")["campaign"]["day"] == verdict["day"]
    assert battles_in(realmgen, verdict) == 1


def random_orders(draw, realm, days):
    lines = [{"day": 0, "order": "claim_battles"}, {"day": 1, "order": "declare_war", "nation": 0, "target_nation": 1}]
    for place in range(1, 6):
        lines += brawl(realm, draw.randrange(days // 2), -place)
    for _ in range(12):
        line = {"day": draw.randrange(days + 1), "nation": draw.randrange(6)} | draw.choice([
            {"order": "grant", "gold": draw.choice([500, -500])}, {"order": "raise_army", "troops": {"foot": 30}}])
        lines += [line | draw.choice([{}, {"hour": 0}, {"hour": draw.randrange(24)}])] * draw.choice([1, 1, 2])
    # With few verdicts, the run ends at a pending battle.
    for _ in range(draw.choice([3, 60, 60])):
        result = draw.choice([None, {"attackers_won": True}, {"attackers_won": False}])
        lines.append({"day": draw.choice([0, 0, draw.randrange(days)]), "order": "resolve_battle", "result": result})
    return lines


@pytest.mark.parametrize("seed", range(8))
def test_one_file_gives_one_history_however_the_run_is_split(realmgen, realm, seed):
    draw, days = random.Random(seed), 120
    lines = random_orders(draw, realm, days)
    file = orders(*lines)
    whole = simulate(realmgen, days, *file, "--events", "whole.jsonl", "-o", "whole.realm")
    history = events("whole.jsonl")
    battle_days = sorted({event["day"] for event in history if event["type"] == "battle_pending"})
    assert battle_days
    order_days = [line["day"] for line in lines if line["order"] != "resolve_battle"]
    stops = [*draw.sample(order_days, 5), *battle_days[:3], battle_days[0] + 1, draw.randrange(days), 0, days]
    shutil.copy("world.realm", "game.realm")
    day, told = 0, []
    for stop in sorted(stops + draw.sample(stops, 4)):
        if draw.random() < 0.2:
            go_on(realmgen, 0)
        state, _ = go_on(realmgen, stop - day, *file, "--events", "events.jsonl")
        day = state["day"]
        told += events()
    assert told == history
    assert state == whole
    assert Path("game.realm").read_bytes() == Path("whole.realm").read_bytes()
