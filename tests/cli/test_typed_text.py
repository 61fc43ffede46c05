"""Text means the same however it was typed, and does nothing to a terminal."""
import json
import re
import unicodedata
from pathlib import Path

import pytest

SMALL = ["--size", "64"]


def apart(text):
    return unicodedata.normalize("NFD", text)


def recipe(text):
    Path("recipe.toml").write_text(f"seed = 1\n{text}", encoding="utf-8")
    return ["--config", "recipe.toml", *SMALL]


def hash_of(realmgen, *args):
    return realmgen.json("generate", *SMALL, *args)["hash"]


@pytest.mark.parametrize("typed", [apart("Évreux"), "Évreux\u00a0", "\u3000\u200bÉvreux\ufeff"])
def test_a_seed_is_composed_and_trimmed_from_edition_2(realmgen, typed):
    assert hash_of(realmgen, "--seed", typed) == hash_of(realmgen, "--seed", "Évreux")
    assert hash_of(realmgen, "--seed", "1", "--set", f"seeds.names={typed}") == \
        hash_of(realmgen, "--seed", "1", "--set", "seeds.names=Évreux")
    first = hash_of(realmgen, "--edition", "1", "--seed", typed, "-o", "first.toml")
    assert first != hash_of(realmgen, "--edition", "1", "--seed", "Évreux")
    assert first == hash_of(realmgen, "--config", "first.toml")


@pytest.mark.parametrize("name, typed", [("Château", apart("château")), (apart("Château"), "CHÂTEAU"),
                                         ("Ὀδυσσεύς", "ὈΔΥΣΣΕΎΣ"), ("Straße", "STRASSE"), ("Қала", "қАЛА\u00a0"),
                                         ("Երևան", "ԵՐԵՒԱՆ")])
def test_a_name_is_found_and_is_one_name_in_any_case_and_form(realmgen, name, typed):
    world = realmgen.world(*recipe(f'[[nation]]\n[[nation]]\nname = "{name}"\n'
                                   f'[[settlement]]\nname = "{name} End"\nnation = "{typed}"'))
    composed = unicodedata.normalize("NFC", name)
    [place] = [place for place in world["settlements"] if place["name"] == f"{composed} End"]
    assert place["nation"] == 1
    assert f"{place['x']},{place['y']}," in realmgen.run("battle", "world.realm", "--at", f"{typed.strip()} end").stdout
    Path("orders.jsonl").write_text(json.dumps({"day": 0, "order": "grant", "nation": typed, "gold": 1}))
    assert realmgen.run("simulate", "world.realm", "--days", "1", "--orders", "orders.jsonl").stderr == ""
    twice = recipe(f'[[settlement]]\nname = "{name}"\n[[site]]\nkind = "ruin"\nname = "{typed}"')
    assert re.search(r"recipe.toml:4:.*repeats the name", realmgen.refuse("generate", *twice))


def test_a_new_name_in_an_order_is_composed(realmgen):
    realmgen.world("--seed", "1", *SMALL)
    order = {"day": 0, "order": "found_warband", "settlement": 0, "troops": {"foot": 9}, "name": apart("Åsa\u00a0")}
    Path("orders.jsonl").write_text(json.dumps(order))
    state = realmgen.json("simulate", "world.realm", "--days", "0", "--orders", "orders.jsonl")
    assert state["armies"][-1]["commander_name"] == "Åsa"


def test_no_control_character_reaches_the_terminal(realmgen):
    name = "A\\u001b[2J\\u009b31m\\u0007\\rB"
    story = recipe(f'[[nation]]\nname = "{name}"\ncapital = "C{name}"')
    runs = [realmgen.run("generate", *story, "--seed", "S\x1b[2J", "-o", "w.realm", "-o", "\x1b[2J.toml")]
    for flags in [[], ["--json"]]:
        runs += [realmgen.run("info", "w.realm", *flags), realmgen.run("simulate", "w.realm", "--days", "200", *flags)]
    runs += [realmgen.run("battle", "w.realm", "--at", "CA\x1b[2J\x9b31m\x07\rB"),
             realmgen.run("battle", "w.realm", "--at", "CA\x1b[2J", status=2)]
    for run in runs:
        assert re.findall("[\x00-\x09\x0b-\x1f\x7f-\x9f]", run.stdout + run.stderr) == []
    assert "A\\u001b[2J" in runs[1].stdout


def test_a_windows_path_in_double_quotes_gets_its_hint_on_one_line(realmgen):
    message = realmgen.refuse("generate", *recipe('heightmap = "maps\\new.png"'))
    assert "single quotes" in message and message.count("\n") == 1


def test_a_setting_with_no_effect_is_named(realmgen):
    def notes(*args):
        return re.findall(r"(\S+) has no effect", realmgen.run("generate", "--seed", "1", *SMALL, *args).stderr)

    changes = ["--set", "climate.rainfall=9", "--set", "terrain.forest_percent=9"]
    assert notes("--preset", "classic", *changes) == ["climate.rainfall"]
    assert notes(*changes) == notes("--preset", "classic") == []
    listed = {setting["key"]: setting for setting in realmgen.json("settings", "--preset", "classic")["settings"]}
    assert "biomes.method" in listed["climate.rainfall"]["unused"] and "unused" not in listed["map.width"]
