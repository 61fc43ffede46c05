"""realmgen edit, edits among orders, and recipes that carry edits."""
import base64
import json
import tomllib
import unicodedata
from pathlib import Path

import pytest
from test_schema import faults

NOTE = 'Two\nlines, "quoted" \\ <b> é'


def read(name):
    return json.loads(Path(name).read_text(encoding="utf-8"))


def write(*edits, name="edits.jsonl"):
    Path(name).write_text("".join(json.dumps(edit) + "\n" for edit in edits), encoding="utf-8")
    return name


@pytest.fixture
def land(realmgen):
    return realmgen.world("--seed", "Hiwa", "--size", "96")


def first(world, kind):
    return next(place for place in world["settlements"] if place["kind"] == kind)


def touch_ups(world):
    """Each kind of value that an edit can hold. Later lines use the names that earlier ones give."""
    castle, village = first(world, "castle"), first(world, "village")
    return [
        {"edit": "rename", "settlement": castle["name"].upper(), "name": unicodedata.normalize("NFD", " Höfn ")},
        {"edit": "set_properties", "settlement": "HÖFN",
         "properties": {"note": NOTE, "a.rank": 3.0, "boss": True, "old": 1}},
        {"edit": "set_properties", "settlement": "höfn", "properties": {"old": None}},
        {"edit": "recolor", "nation": world["nations"][1]["name"], "color": "#AA3322"},
        {"edit": "add_terrain_type", "name": "Blight", "base": "swamp", "cost": 40, "passable": True},
        {"edit": "paint", "terrain": "blight", "path": ["Höfn", [castle["x"] + 3, castle["y"]]], "radius": 3},
        {"edit": "road", "from": "Höfn", "to": {"x": village["x"], "y": village["y"]}, "kind": "Trail"},
        {"edit": "raze", "settlement": village["id"]},
    ]


@pytest.fixture
def edited(realmgen, land):
    report = realmgen.json("edit", "world.realm", "--edits", write(*touch_ups(land)), "-o", "edited.realm",
                           "edited.json", "edited.toml")
    return read("edited.json") | {"report": report}


def test_edits_by_name(realmgen, land, edited):
    report, castle = edited.pop("report"), edited["settlements"][first(land, "castle")["id"]]
    assert report["hash"] == edited["hash"] == edited["recipe"]["edited_hash"] != land["hash"]
    assert sorted({change["line"] for change in report["changes"]}) == list(range(1, 9))
    assert (castle["name"], castle["properties"]) == ("Höfn", {"a.rank": "3", "boss": "true", "note": NOTE})
    assert edited["nations"][1]["color"] == "#aa3322" and 10 in edited["layers"]["terrain"]
    assert edited["recipe"]["edit"][0] == {"edit": "rename", "settlement": castle["id"], "name": "Höfn"}
    assert edited["recipe"]["edit"][6]["from"] == [castle["x"], castle["y"]]
    assert faults("world", edited) == []
    realmgen.run("check", "edited.realm")
    realmgen.run("export", "edited.json", "-o", "again.realm")
    assert Path("again.realm").read_bytes() == Path("edited.realm").read_bytes()


def test_the_text_has_each_change_and_marks_repairs(realmgen, land):
    castle = first(land, "castle")
    edits = write({"edit": "raze", "settlement": castle["id"]})
    report, done = (run("edit", "world.realm", "--edits", edits) for run in (realmgen.json, realmgen.run))
    assert {change["repair"] for change in report["changes"]} == {False, True}
    lines = [f"line 1{', repair' * change['repair']}: {change['text']}" for change in report["changes"]]
    assert done.stdout.splitlines() == [*lines, f"hash {report['hash']}"]
    assert "no file written" in done.stderr


def test_a_file_from_windows_reads_the_same(realmgen, land, edited):
    text = "\r\n\r\n".join(json.dumps(edit, ensure_ascii=False) for edit in touch_ups(land))
    Path("windows.jsonl").write_bytes(text.encode("utf-16"))
    assert realmgen.json("edit", "world.realm", "--edits", "windows.jsonl")["hash"] == edited["hash"]


def test_a_mistake_names_its_line_and_changes_nothing(realmgen, land):
    taken = land["settlements"][1]["name"]
    for line, words, status in [
        ('{"edit": "pain"}', "did you mean 'paint'", 2), ('{"name": "A"}', "edit is missing", 2),
        ('{"edit": "raze", "setlement": 9}', "did you mean 'settlement'", 2), ("[]", "one object on each line", 2),
        ('{"edit": "raze", "settlement": 9, "day": 3}', "leave out 'day'", 2), ('{"order": "march"}', "an order", 2),
        ('{"edit": "raze", "settlement": "Oakfort"}', "did you mean 'Oakford'", 2),
        ('{"edit": "raze", "settlement": "9"}', "an id takes no quotes", 2),
        ('{"edit": "cut_road", "at": "Oakfort"}', "no settlement or site called 'Oakfort'", 2),
        ('{"edit": "cut_road", "at": {"x": 1}}', "at.y is missing", 2),
        ('{"edit": "set_properties", "nation": 0, "properties": {"a": [1]}}', "has a list for \"a\"", 2),
        ('{"edit": "set_properties", "nation": 0, "properties": ["a"]}', "must be an object", 2),
        (json.dumps({"edit": "rename", "settlement": 0, "name": taken}), "is taken", 1),
    ]:
        Path("bad.jsonl").write_text('{"edit": "rename", "settlement": 0, "name": "Oakford"}\n\n' + line)
        message = realmgen.refuse("edit", "world.realm", "--edits", "bad.jsonl", "-o", "world.realm", status=status)
        assert "bad.jsonl, line 3" in message and words in message


def test_a_name_is_taken_in_the_cases_of_any_script(realmgen, land):
    names = [(0, "Անի"), (0, "ԱՆԻ"), (1, "անի")]
    renames = [{"edit": "rename", "nation": nation, "name": name} for nation, name in names]
    message = realmgen.refuse("edit", "world.realm", "--edits", write(*renames), status=1)
    assert "line 3" in message and "is taken" in message


def test_users_files_and_data_are_kept(realmgen, land):
    edits = write({"edit": "rename", "nation": 0, "name": "Mark"}, name="edits.json")
    assert "the file of edits" in realmgen.refuse("edit", "world.realm", "--edits", edits, "-o", edits)
    own = base64.b64encode(b"the game's own").decode()
    Path("own.json").write_text(json.dumps(land | {"host_data": own}))
    realmgen.run("edit", "own.json", "--edits", edits, "-o", "own.json")
    assert (read("own.json")["host_data"], read("own.json")["nations"][0]["name"]) == (own, "Mark")
    Path("own.json").write_text(json.dumps(land | {"quests": []}))
    assert "would be lost" in realmgen.refuse("edit", "own.json", "--edits", edits, "-o", "own.json")


def test_the_recipe_makes_the_edited_world(realmgen, edited):
    recipe = tomllib.loads(Path("edited.toml").read_text(encoding="utf-8"))
    assert (recipe["edit"], recipe["edited_hash"]) == (edited["recipe"]["edit"], edited["hash"])
    done = realmgen.run("generate", "--config", "edited.toml", "--seed", "Hiwa", "-o", "again.toml", "--json")
    assert json.loads(done.stdout)["hash"] == edited["hash"] and done.stderr == "wrote again.toml\n"
    assert Path("again.toml").read_bytes() == Path("edited.toml").read_bytes()


def test_a_recipe_whose_edits_now_give_another_world_warns_until_it_is_written_again(realmgen, edited):
    Path("old.toml").write_text(Path("edited.toml").read_text("utf-8").replace(edited["hash"], "0" * 16), "utf-8")
    assert "repairs differently" in realmgen.run("generate", "--config", "old.toml", "-o", "new.toml").stderr
    assert Path("new.toml").read_bytes() == Path("edited.toml").read_bytes()


def test_recorded_edits_are_never_made_on_another_world_unasked(realmgen, land, edited):
    recipe = ["--config", "edited.toml"]
    for call in (["generate", "--seed", "2"], ["generate", "--set", "terrain.forest_percent=3"],
                 ["search", "--seeds", "1"]):
        assert "--without-edits" in realmgen.refuse(*call, *recipe)
    assert realmgen.json("generate", *recipe, "--without-edits")["hash"] == land["hash"]
    assert "edits would be lost" in realmgen.refuse("generate", *recipe, "--without-edits", "-o", "edited.toml")


def test_a_recipe_by_hand(realmgen):
    Path("own.toml").write_text("""seed = 1
map = {width = 48, height = 48}
[[terrain_type]]
name = "lava"
base = "desert"
passable = false
[[edit]]
edit = "set_properties"
nation = 0
properties = {level = 3, rate = 0.5, boss = true}
""")
    done = realmgen.run("generate", "--config", "own.toml", "--seed", "2", "-o", "out.json", "-o", "out.toml")
    assert "the recipe has 1 edit" in done.stderr
    assert read("out.json")["nations"][0]["properties"] == {"boss": "true", "level": "3", "rate": "0.5"}
    written = tomllib.loads(Path("out.toml").read_text())
    assert written["terrain_type"] == [{"name": "lava", "base": "desert", "passable": False}]


@pytest.mark.parametrize("table, words", [
    ("[[edit]]\nsettlement = 9", "needs the key edit"), ("[[terrain_type]]\nname = 'lava'", "needs the key base"),
    ("[[edit]]\nedit = 'raze'\nsettlement = 'Oakford'", "To use names"), ("[[edit]]\nat = 'Oakford'", "To use names"),
    ("[[edit]]\nproperties = {a = [1]}", "the property a as text"), ("[[edit]]\nedited_hash = '0'", "above the first"),
    ("[[edit]]\nproprties = {a = 1}", "did you mean properties"), ("[[edits]]\nedit = 'raze'", "did you mean [[edit]]"),
])
def test_a_mistake_in_a_recipe(realmgen, table, words):
    Path("bad.toml").write_text(table)
    message = realmgen.refuse("generate", "--config", "bad.toml")
    assert "bad.toml:" in message and words in message


def test_edits_among_orders_are_made_once_however_the_run_is_split(realmgen, land):
    village = first(land, "village")["name"]
    orders = write({"day": 5, "edit": "raze", "settlement": village},
                   {"day": 5, "edit": "raise", "at": village, "radius": 3, "by": 500},
                   {"day": 7, "edit": "raze", "settlement": "Nowhere"})
    whole = realmgen.json("simulate", "world.realm", "--days", "20", "--orders", orders, "--events", "events.jsonl")
    told = [event for event in map(json.loads, Path("events.jsonl").read_bytes().splitlines()) if "line" in event]
    assert {(event["day"], event["line"], event["type"]) for event in told if event["type"] != "world_repaired"} == {
        (5, 1, "world_edited"), (5, 2, "world_edited"), (7, 3, "order_refused")}
    realmgen.run("simulate", "world.realm", "--days", "5", "--orders", orders, "-o", "game.realm")
    assert realmgen.json("simulate", "game.realm", "--days", "15", "--orders", orders) == whole


def test_a_saved_campaign_is_edited_as_its_orders_would(realmgen, land):
    edits = [{"edit": "found_nation", "settlement": first(land, "castle")["id"], "name": "Mark"},
             {"edit": "set_properties", "nation": "mark", "properties": {"motto": "Ever"}},
             {"edit": "found", "kind": "village", "at": free_tile(land)}]
    orders = write(*({"day": 30} | edit for edit in edits), name="orders.jsonl")
    whole = realmgen.json("simulate", "world.realm", "--days", "30", "--orders", orders, "--scale", "1", "-o", "w.gif")
    realmgen.run("simulate", "world.realm", "--days", "30", "-o", "game.realm")
    report = realmgen.json("edit", "game.realm", "--edits", write(*edits), "-o", "game.realm", "game.json")
    assert report["hash"] == whole["hash"] == realmgen.json("simulate", "game.realm", "--days", "0")["hash"]
    assert read("game.json")["nations"][-1]["properties"] == {"motto": "Ever"}


def free_tile(world):
    """Open grassland, three tiles or more from any settlement."""
    tiles = (divmod(index, world["width"])[::-1] for index, kind in enumerate(world["layers"]["terrain"])
             if kind == 0 and not world["layers"]["river"][index])
    return next(tile for tile in tiles
                if 3 <= min(abs(tile[0] - at["x"]) + abs(tile[1] - at["y"]) for at in world["settlements"]) <= 5)
