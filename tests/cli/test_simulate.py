"""realmgen simulate: saving and resuming, the chronicle, events, pictures, and the other commands on a campaign."""
import json
import re
import subprocess
from pathlib import Path

import pytest
from conftest import PROGRAM
from PIL import Image, ImageChops, ImageColor

PEACE = ("--set", "diplomacy.war_threshold=1000")


@pytest.fixture(autouse=True)
def realm(realmgen):
    return realmgen.world("--seed", "Hiwa", "--size", "128")


def orders(*lines):
    Path("orders.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
    return "--orders", "orders.jsonl"


def events(path="events.jsonl"):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


def simulate(realmgen, days, *args, save="world.realm"):
    return realmgen.json("simulate", save, "--days", str(days), *args)


def test_a_run_in_two_parts_is_the_same_as_one(realmgen):
    whole = simulate(realmgen, 1000, "--events", "whole.jsonl", "-o", "whole.realm")
    first = simulate(realmgen, 400, "--events", "first.jsonl", "-o", "game.realm")
    second = simulate(realmgen, 600, "--events", "second.jsonl", "-o", "game.realm", save="game.realm")
    assert (first["day"], second["day"]) == (400, 1000)
    assert first["hash"] != second["hash"]
    assert second == whole
    assert events("first.jsonl") + events("second.jsonl") == events("whole.jsonl")
    assert Path("game.realm").read_bytes() == Path("whole.realm").read_bytes()


def test_a_claimed_battle_stops_the_run_and_is_saved(realmgen):
    war = {"day": 0, "order": "declare_war", "nation": 0, "target_nation": 1}
    whole = simulate(realmgen, 1000, *orders(war))
    done = realmgen.run("simulate", "world.realm", "--days", "1000", "--json", "-o", "game.realm",
                        *orders(war, {"day": 0, "order": "claim_battles"}))
    stopped = json.loads(done.stdout)
    day = stopped["day"]
    assert f"stopped on day {day}, with {1000 - day} days to go" in done.stderr
    assert stopped["pending_battle"]["attackers"]["armies"]
    too_late = orders({"day": day + 1, "order": "resolve_battle"})
    assert simulate(realmgen, 50, *too_late, save="game.realm") == stopped
    go_on = [{"day": day, "order": "release_battles"}] + 5 * [{"day": day, "order": "resolve_battle"}]
    assert simulate(realmgen, 1000 - day, *orders(*go_on), save="game.realm") == whole


def test_an_earlier_resolve_order_waits_for_its_battle(realmgen):
    start = [{"day": 0, "order": "declare_war", "nation": 0, "target_nation": 1}, {"day": 0, "order": "claim_battles"}]
    stopped = simulate(realmgen, 2000, *orders(*start))
    impossible = {"attackers_won": True, "attacker_losses": {"foot": 999999}}
    verdicts = [{"day": 0, "order": "resolve_battle", "result": result}
                for result in (impossible, {"attackers_won": False})]
    assert simulate(realmgen, 2000, "--events", "events.jsonl", *orders(*start, *verdicts))["hash"] != stopped["hash"]
    assert [event["type"] for event in events() if event.get("line") == 3] == ["order_refused"]
    assert {event["day"] for event in events() if event.get("line") == 4} == {stopped["day"]}


def test_the_chronicle_tells_the_notable_events_under_their_seasons(realmgen):
    def told(*flags):
        text = realmgen.run("simulate", "world.realm", "--days", "1500", "--events", "events.jsonl", *flags).stdout
        heading = None
        for line in text[:text.index("The balance of power on day 1500")].splitlines():
            if entry := re.fullmatch(r"  day (\d+) +(.*)", line):
                year, day = divmod(int(entry[1]), 365)
                season = "Winter" if day >= 295 else ("Spring", "Summer", "Autumn")[day * 3 // 295]
                assert heading == f"{season}, year {year + 1}"
                yield entry[2]
            elif line:
                heading = line

    short, long = list(told()), list(told("--all-events"))
    assert short == [event["text"] for event in events() if event["notable"]]
    assert long == [event["text"] for event in events()]
    assert 0 < len(short) < len(long)


def test_wars_show_in_the_events_the_table_and_the_json(realmgen, realm):
    one, other = (nation["name"] for nation in realm["nations"][:2])
    war = orders({"day": 2, "order": "declare_war", "nation": one.upper(), "target_nation": other})
    state = simulate(realmgen, 2, *PEACE, *war, "--events", "events.jsonl")
    assert [nation["at_war_with"] for nation in state["nations"]] == [[1], [0], [], [], []]
    assert sum(nation["settlements"] for nation in state["nations"]) == len(realm["settlements"])
    declared, = (event for event in events() if event["type"] == "war_declared")
    assert (declared["day"], declared["nations"], declared["line"]) == (2, [0, 1], 1)
    assert declared["reason"]
    report = realmgen.run("simulate", "world.realm", "--days", "2", *war).stdout
    assert re.search(f"{one} .* at war with {other}\n", report)


def test_names_are_looked_up_when_the_order_falls_due(realmgen, realm):
    home = realm["settlements"][0]
    lines = [{"day": 5, "hour": 6, "order": "grant", "army": "éowyn", "troops": {"archers": 7}},
             {"day": 5.0, "order": "found_warband", "name": " Éowyn", "settlement": home["name"], "gold": 900,
              "troops": {"foot": 50}, "nation": None},
             {"day": 1, "order": "march", "army": "Éowyn", "at": [home["x"], home["y"]]},
             {"day": 5, "hour": 7, "order": "march", "army": "Eowyn", "x": home["x"], "y": home["y"]},
             {"day": 99, "order": "claim_battles"}]
    text = "\ufeff" + "\r\n\r\n".join(json.dumps(line, ensure_ascii=False) for line in lines)
    Path("orders.jsonl").write_bytes(text.encode())
    done = realmgen.run("simulate", "world.realm", "--days", "6", "--orders", "orders.jsonl", "--events",
                        "events.jsonl", "--json")
    band, = (army for army in json.loads(done.stdout)["armies"] if army["commander_name"] == "Éowyn")
    assert (band["nation"], band["troops"]) == (None, {"foot": 50, "archers": 7, "horse": 0})
    refused = [event for event in events() if event["type"] == "order_refused"]
    assert [(event["day"], event["line"]) for event in refused] == [(1, 5), (5, 7)]
    assert "did you mean 'Éowyn'" in refused[1]["reason"]
    assert "2 orders refused" in done.stderr
    assert "1 order not given (the first on line 9)" in done.stderr


def test_a_refused_order_changes_nothing(realmgen):
    refused = orders({"day": 3, "hour": 5, "order": "declare_war", "nation": 0, "target_nation": 77})
    assert simulate(realmgen, 50, *refused) == simulate(realmgen, 50)
    assert "line 1 (declare_war) is refused: there is no nation 77" in realmgen.run(
        "simulate", "world.realm", "--days", "50", *refused).stdout


@pytest.mark.parametrize("line, cause", [
    (b'{"day": 20, "order": "march"', "not JSON"),
    (b'{"day": 1e999, "order": "march"}', "not JSON"),
    (b'[20]', "cannot be a list"),
    (b'{"order": "march"}', "day is missing"),
    (b'{"day": 20}', "order is missing"),
    (b'{"day": 20, "day": 21, "order": "march"}', "twice"),
    (b'{"day": -1, "order": "march"}', "from 0 to 3650000"),
    (b'{"day": 9, "order": "march", "army": []}', "an id or a name"),
    (b'{"day": "20", "order": "march"}', "unquoted"),
    (b'{"day": 20.5, "order": "march"}', "whole number"),
    (b'{"day": 20, "hour": 24, "order": "march"}', "0 to 23"),
    (b'{"day": 20, "order": "beseige"}', "did you mean 'besiege'"),
    (b'{"day": 20, "order": "raid", "setlement": 1}', "did you mean 'settlement'"),
    (b'{"day": 20, "order": "grant", "troops": {"archer": 1}}', "did you mean 'troops.archers'"),
    (b'{"day": 20, "order": "grant", "troops": 100}', '{"foot"'),
    (b'{"day": 20, "order": "grant", "foot": 100}', '"troops": {"foot"'),
    (b'{"day": 20, "order": "grant", "gold": 4294967297}', "whole number"),
    (b'{"day": 20, "order": "grant", "gold": 2147483648}', "from -2147483647 to 2147483647"),
    (b'{"day": 20, "order": "march", "army": true}', "an id or a name"),
    (b'{"day": 20, "order": "march", "at": [1]}', "one tile"),
    (b'{"day": 20, "order": "march", "x": 1}', "y is missing"),
    (b'{"day": 20, "order": "found_warband", "name": "a\\nb"}', "one line"),
    (b'{"day": 20, "order": "resolve_battle", "result": {}}', "result.attackers_won is missing"),
])
def test_a_malformed_order_names_its_line_and_nothing_is_written(realmgen, line, cause):
    simulate(realmgen, 10, "-o", "game.realm")
    Path("bad.jsonl").write_bytes(b'{"day": 10, "order": "claim_battles"}\n\n' + line)
    message = realmgen.refuse("simulate", "game.realm", "--days", "30", "--orders", "bad.jsonl", "--events",
                              "events.jsonl", "-o", "game.realm")
    assert "bad.jsonl, line 3: " in message
    assert cause in message


@pytest.mark.parametrize("args, cause", [
    ("", "--days is required"),
    ("--days -1", "whole number"),
    ("--days 99999999999", "from 0 to 3650000"),
    ("--days 1 --set battle.lucky=3", "did you mean 'battle.luck'"),
    ("--days 1 --set battle.luck=99", "from 0 to 90"),
    ("--days 1 --orders none.jsonl", "cannot be read"),
    ("--days 1 --events world.realm", "this is the input"),
    ("--days 1 --events a.json -o ./a.json", "the same file as -o ./a.json"),
    ("--days 1 --orders world.json -o world.json", "the file of orders"),
    ("--days 1 --events nowhere/e.jsonl -o a.realm", "does not exist"),
    ("--days 1 --events e.jsonl -o a.gif --scale 128", "too large"),
])
def test_a_wrong_call_is_refused_before_any_work(realmgen, args, cause):
    assert cause in realmgen.refuse("simulate", "world.realm", *args.split())


def test_settings_stay_with_the_save(realmgen):
    whole = simulate(realmgen, 900, *PEACE)
    assert whole["nations"] != simulate(realmgen, 900)["nations"]
    simulate(realmgen, 0, *PEACE, "-o", "game.realm")
    assert simulate(realmgen, 900, save="game.realm") == whole
    assert "has begun" in realmgen.refuse("simulate", "game.realm", "--days", "1", *PEACE)


def test_a_reader_that_leaves_early_does_not_cost_the_save(realmgen):
    call = [PROGRAM, "simulate", "world.realm", "--days", "2000", "--all-events", "-o", "game.realm"]
    with subprocess.Popen(call, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        process.stdout.close()
    assert realmgen.json("info", "game.realm")["campaign"]["day"] == 2000


def test_export_and_info_show_the_campaign_as_it_stands(realmgen):
    state = simulate(realmgen, 900, "-o", "game.realm", "-o", "run.png", "-o", "run.json", "--scale", "4")
    done = realmgen.run("export", "game.realm", "--scale", "4", "-o", "copy.realm", "-o", "copy.png", "-o", "copy.json")
    assert Path("copy.realm").read_bytes() == Path("game.realm").read_bytes()
    assert Path("copy.png").read_bytes() == Path("run.png").read_bytes()
    assert Path("copy.json").read_bytes() == Path("run.json").read_bytes()
    assert "before the campaign" not in done.stderr
    assert realmgen.json("info", "game.realm")["campaign"] == state
    report = realmgen.run("info", "game.realm").stdout
    assert state["hash"] in report
    assert all(army["commander_name"] in report for army in state["armies"])


def pixels_of(path, color):
    picture = Image.open(path).convert("RGB")
    return {shade: count for count, shade in picture.getcolors(1 << 24)}.get(ImageColor.getrgb(color), 0)


@pytest.mark.parametrize("look", ["atlas", "tiles"])
def test_a_fallen_nation_leaves_the_map(realmgen, realm, look):
    seats = [place for place in realm["settlements"] if place["nation"] == 0 and place["kind"] != "village"]
    fall = orders(*({"day": 0, "order": "hand_over", "settlement": seat["id"], "nation": 1} for seat in seats))
    simulate(realmgen, 0, "--look", look, "--scale", "8", "-o", "before.png")
    assert not simulate(realmgen, 0, *fall, "--look", look, "--scale", "8", "-o", "after.png")["nations"][0]["alive"]
    color = realm["nations"][0]["color"]
    assert pixels_of("before.png", color) > 100
    assert pixels_of("after.png", color) == 0


def test_a_banner_stands_on_its_tile_and_grows_with_its_army(realmgen, realm):
    village = realm["settlements"][-1]
    flags = ("--scale", "8", "--hide", "legend", "-o", "map.png")
    simulate(realmgen, 0, *flags)
    bare = Image.open("map.png").convert("RGB")
    assert bare.size == (1024, 1024)
    heights = []
    for foot in (200, 4000):
        simulate(realmgen, 0, *flags,
                 *orders({"day": 0, "order": "spawn_bandits", "settlement": village["id"], "troops": {"foot": foot}}))
        left, top, _, bottom = ImageChops.difference(bare, Image.open("map.png").convert("RGB")).getbbox()
        assert abs(left - village["x"] * 8) <= 4 and abs(bottom - (village["y"] + 1) * 8) <= 4
        heights.append(bottom - top)
    assert heights[1] > 1.5 * heights[0]


@pytest.mark.parametrize("days, least, most", [(0, 1, 1), (10, 11, 11), (7300, 80, 161)])
def test_the_film_has_a_bounded_number_of_frames(realmgen, days, least, most):
    simulate(realmgen, days, "--scale", "1", "-o", "film.gif")
    assert least <= Image.open("film.gif").n_frames <= most
