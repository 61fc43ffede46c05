"""GDAL reads the GeoJSON and the heightmaps."""
import csv
import json
import random
from collections import Counter
from pathlib import Path

import pytest

AUDIT = """SELECT layer, "index", ST_IsValid(geometry) AS valid, ST_IsPolygonCCW(geometry) AS anticlockwise,
    ST_Area(geometry) * 1e6 AS tiles, ST_NumGeometries(geometry) AS parts, ST_NRings(geometry) AS rings FROM world"""


def query(tool, sql):
    table = tool("ogr2ogr", "-f", "CSV", "/vsistdout/", "world.geojson", "-dialect", "sqlite", "-sql", sql)
    return list(csv.DictReader(table.splitlines()))


def audit(tool, world):
    rows = query(tool, AUDIT)
    owners = {world["settlements"][region["seat"]]["nation"] for region in world["regions"]}
    rows = [row for row in rows if row["layer"] != "nation" or int(row["index"]) in owners]
    assert {row["valid"] for row in rows} == {"1"}
    assert {row["anticlockwise"] for row in rows if row["layer"] in ["nation", "region"]} == {"1"}
    regions = [row for row in rows if row["layer"] == "region"]
    assert {int(row["index"]): round(float(row["tiles"])) for row in regions} == Counter(
        region for region in world["layers"]["region"] if region >= 0)
    return regions


def generate(realmgen, *args):
    realmgen("generate", *args, "-o", "world.json", "-o", "world.geojson")
    return json.loads(Path("world.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("preset", ["continent", "archipelago", "highlands", "steppe", "classic"])
def test_every_geometry_is_valid(realmgen, tool, preset):
    audit(tool, generate(realmgen, "--preset", preset, "--seed", "Hiwa", "--size", "160x128"))


def test_the_games_properties_are_columns(realmgen, tool):
    world = generate(realmgen, "--seed", "1", "--size", "48")
    world["settlements"][1]["properties"] = dict.fromkeys(["quest", "id", "X"], "é, \"ß\"")
    Path("noted.json").write_text(json.dumps(world))
    realmgen("export", "noted.json", "-o", "world.geojson")
    assert query(tool, "SELECT x, quest, game_id, game_X FROM world WHERE quest IS NOT NULL") == [
        {"x": str(world["settlements"][1]["x"]), **dict.fromkeys(["quest", "game_id", "game_X"], "é, \"ß\"")}]


@pytest.mark.parametrize("share", [0.5, 0.62, 0.8])
def test_noise_is_valid_too(realmgen, tool, share):
    """It has every way in which rings can touch at a corner, and islands within holes."""
    world = generate(realmgen, "--seed", "1", "--size", "64")
    world["layers"]["region"] = random.Random(1).choices([0, 1, -1], [2 * share, 1 - share, 1 - share], k=64 * 64)
    world["regions"] = world["regions"][:2]
    Path("noise.json").write_text(json.dumps(world))
    realmgen("export", "noise.json", "-o", "world.geojson")
    widest = audit(tool, world)[0]
    assert 1 < int(widest["parts"]) < int(widest["rings"])


def test_a_ring_that_touches_itself_would_be_caught(tool):
    ring = [[0, 0], [1, 0], [1, 1], [2, 1], [2, 2], [1, 2], [1, 1], [0, 1], [0, 0]]
    Path("world.geojson").write_text(json.dumps({"type": "Polygon", "coordinates": [ring]}))
    assert query(tool, "SELECT ST_IsValid(geometry) AS valid, 0 FROM world")[0]["valid"] == "0"


def test_roads_end_on_settlements_and_seats_lie_in_their_regions(realmgen, tool, root):
    world = generate(realmgen, "--config", root / "examples/story.toml")
    assert query(tool, """
        WITH place AS MATERIALIZED (SELECT "index" AS id, geometry FROM world WHERE layer = 'settlement')
        SELECT (SELECT count(*) FROM world w, place a, place b WHERE a.id = w."from" AND b.id = w."to"
                AND ST_Equals(ST_StartPoint(w.geometry), a.geometry)
                AND ST_Equals(ST_EndPoint(w.geometry), b.geometry)) AS routes,
               (SELECT count(*) FROM world w, place a WHERE a.id = w.seat
                AND ST_Contains(w.geometry, a.geometry)) AS regions""") == [
        {table: str(len(world[table])) for table in ["routes", "regions"]}]


def test_a_campaign_has_its_present_borders(realmgen, tool):
    first = generate(realmgen, "--seed", "Hiwa", "--size", "128")
    seats = [place for place in first["settlements"] if place["nation"] == 0 and place["kind"] != "village"]
    Path("fall.jsonl").write_text("".join(
        json.dumps({"day": 0, "order": "hand_over", "settlement": seat["id"], "nation": 1}) + "\n" for seat in seats))
    realmgen("simulate", "world.json", "--days", "9", "--orders", "fall.jsonl", "-o", "game.realm")
    realmgen("export", "game.realm", "-o", "world.json", "-o", "world.geojson")
    world = json.loads(Path("world.json").read_text(encoding="utf-8"))
    audit(tool, world)
    assert query(tool, """SELECT "index", capital, geometry IS NULL AS landless FROM world
                          WHERE layer = 'nation' AND NOT alive""") == [{"index": "0", "capital": "", "landless": "1"}]
    inside = query(tool, """
        WITH realm AS MATERIALIZED (SELECT "index" AS id, geometry FROM world WHERE layer = 'nation' AND alive)
        SELECT w.name, realm.id FROM world w, realm WHERE w.layer = 'settlement' AND w.kind != 'village'
        AND ST_Contains(realm.geometry, w.geometry)""")
    owners = {row["name"]: int(row["id"]) for row in inside}
    assert owners == {place["name"]: place["nation"] for place in world["settlements"] if place["kind"] != "village"}
    assert {owners[seat["name"]] for seat in seats} == {1}


def test_a_heightmap_has_16_bits(realmgen, tool):
    heights = generate(realmgen, "--seed", "Hiwa", "--size", "129x65", "--height-size", "257x129", "-o",
                       "world.height.png")["layers"]["elevation"]
    info = json.loads(tool("gdalinfo", "-json", "-mm", "world.height.png"))
    [band] = info["bands"]
    assert (info["size"], band["type"], band["colorInterpretation"]) == ([257, 129], "UInt16", "Gray")
    assert (band["computedMin"], band["computedMax"]) == (min(heights), max(heights))
