"""What edits leave behind, in the reports and exports: ruins, removed things and the game's own properties."""
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

TEXT = "<a b=\"1\">&amp;\n'Été' ]]>"
NOTES = {"quest": TEXT, "kind": "secret", "game_kind": "mine", "height": "3", "npc:boss": "Ulf", "X": "ex"}
IN_TILED = {"quest": TEXT, "game_kind_2": "secret", "game_kind": "mine", "game_height": "3", "npc_x3Aboss": "Ulf",
            "game_X": "ex"}
IN_GEOJSON = {"quest": TEXT, "game_kind_2": "secret", "game_kind": "mine", "height": "3", "npc:boss": "Ulf",
              "game_X": "ex"}
TABLES = ["nations", "settlements", "regions", "rivers", "features", "sites"]


@pytest.fixture
def edited(realmgen):
    """The first of each table has notes, and the last village, river and feature are gone."""
    Path("r.toml").write_text('[[site]]\nkind = "lair"')
    world = realmgen.world("--config", "r.toml", "--seed", "Hiwa", "--size", "96")
    for table in TABLES:
        world[table][0]["properties"] = NOTES
    world["settlements"][-1] |= {"kind": "ruin", "liege": None}
    world["rivers"][-1]["path"] = []
    world["features"][-1]["area"] = 0
    world["concessions"].append({"rule": "edited", "reason": "By hand."})
    Path("edited.json").write_text(json.dumps(world))
    return world


def test_geojson(realmgen, edited):
    realmgen.run("export", "edited.json", "-o", "w.geojson")
    found = [feature["properties"] for feature in json.loads(Path("w.geojson").read_text("utf-8"))["features"]]
    by_table = {table: [each for each in found if each["layer"] + "s" == table] for table in TABLES}
    for table, rows in by_table.items():
        assert rows[0] == rows[0] | IN_GEOJSON and rows[0]["name"] == edited[table][0]["name"]
        assert len(rows) == len(edited[table]) - (table in ["rivers", "features"])
    assert [by_table["settlements"][at]["kind"] for at in [0, -1]] == ["capital", "ruin"]


def test_tiled(realmgen, edited):
    realmgen.run("export", "edited.json", "-o", "w.tmx")
    objects = {(thing.get("type"), thing.get("name")): {entry.get("name"): entry.get("value")
                                                        for entry in thing.iter("property")}
               for thing in ElementTree.parse("w.tmx").iter("object")}
    for table in TABLES:
        noted = edited[table][0]
        kind = noted.get("kind", table[:-1])
        assert objects[kind, noted["name"]] == objects[kind, noted["name"]] | IN_TILED | {"kind": kind}
    assert objects["ruin", edited["settlements"][-1]["name"]]["liege_id"] == "-1"


def test_info_counts_what_is_there(realmgen, edited):
    counts = realmgen.json("info", "edited.json")["counts"]
    assert [counts[table] for table in ["rivers", "features"]] == [
        len(edited[table]) - 1 for table in ["rivers", "features"]]
    assert ", 1 ruin\n" in realmgen.run("info", "edited.json").stdout
