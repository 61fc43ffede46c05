"""GeoJSON against the world's own JSON. tests/consumers has GDAL judge its validity."""
import json
from pathlib import Path

import pytest


def export(realmgen, source="world.realm"):
    realmgen.run("export", source, "-o", "world.geojson")
    return json.loads(Path("world.geojson").read_text(encoding="utf-8"))


def layer(collection, name):
    return [feature for feature in collection["features"] if feature["properties"]["layer"] == name]


def tile_of(position):
    return round(position[0] * 1000 - 0.5), round(-position[1] * 1000 - 0.5)


def tiles_along(line):
    bends = [tile_of(position) for position in line["geometry"]["coordinates"]]
    tiles = bends[:1]
    for to_x, to_y in bends[1:]:
        while tiles[-1] != (to_x, to_y):
            x, y = tiles[-1]
            tiles.append((x + (to_x > x) - (to_x < x), y + (to_y > y) - (to_y < y)))
    return tiles


def winding_numbers(area, width, height):
    """For each tile, how many times the rings go anticlockwise around it."""
    numbers = [0] * (width * height)
    for polygon in area["geometry"]["coordinates"]:
        for ring in polygon:
            assert ring[0] == ring[-1] and len(ring) >= 5
            corners = [(round(east * 1000), round(-north * 1000)) for east, north in ring]
            for (x, y), (_, next_y) in zip(corners, corners[1:]):
                for row in range(min(y, next_y), max(y, next_y)):
                    for tile in range(row * width + x, (row + 1) * width):
                        numbers[tile] += 1 if next_y > y else -1
    return numbers


@pytest.mark.parametrize("preset", ["archipelago", "classic"])
def test_it_is_the_same_world(realmgen, preset):
    world = realmgen.world("--preset", preset, "--seed", "Hiwa", "--size", "120x90", "--set", "roads.connect=all")
    collection = export(realmgen)
    assert collection["bbox"] == [0, -0.09, 0.12, 0]
    assert collection["realmgen"] == {"seed": "Hiwa", "edition": world["recipe"]["edition"], "hash": world["hash"],
                                      "width": 120, "height": 90}
    assert [feature["id"] for feature in collection["features"]] == list(range(len(collection["features"])))

    regions = world["layers"]["region"]
    owners = [world["settlements"][region["seat"]]["nation"] for region in world["regions"]] + [-1]
    for name, labels in [("region", regions), ("nation", [owners[region] for region in regions])]:
        for area, record in zip(layer(collection, name), world[name + "s"], strict=True):
            assert (area["properties"]["index"], area["properties"]["name"]) == (record["id"], record["name"])
            assert winding_numbers(area, 120, 90) == [int(label == record["id"]) for label in labels]

    places = layer(collection, "settlement")
    for place, record in zip(places, world["settlements"], strict=True):
        assert tile_of(place["geometry"]["coordinates"]) == (record["x"], record["y"])
        assert all(place["properties"][key] == record[key] for key in ["name", "kind", "nation", "liege", "x", "y"])

    for name, table in [("road", "routes"), ("river", "rivers")]:
        for line, record in zip(layer(collection, name), world[table], strict=True):
            assert tiles_along(line) == [tuple(tile) for tile in record["path"]]
    for road in layer(collection, "road"):
        line = road["geometry"]["coordinates"]
        ends = [places[road["properties"][end]]["geometry"]["coordinates"] for end in ["from", "to"]]
        assert [line[0], line[-1]] == ends
    assert {road["properties"]["kind"] for road in layer(collection, "road")} == {"highway", "trail"}


def test_the_ways_to_sites_are_spurs(realmgen):
    Path("lairs.toml").write_text('[[site]]\nkind = "lair"\ncount = 6\nterrain = ["mountain", "sea"]\n')
    world = realmgen.world("--config", "lairs.toml", "--seed", "1", "--size", "96")
    collection = export(realmgen)
    assert [tile_of(site["geometry"]["coordinates"]) for site in layer(collection, "site")] == [
        (site["x"], site["y"]) for site in world["sites"]]
    spurs = layer(collection, "spur")
    assert spurs
    drawn = {y * 96 + x for line in layer(collection, "road") + spurs for x, y in tiles_along(line)}
    assert drawn == {tile for tile, links in enumerate(world["layers"]["road"]) if links}


def test_an_edited_world_keeps_its_text_and_may_have_nothing_to_draw(realmgen, world):
    name = world["regions"][0]["name"] = 'Ünd "<&>\\\n\x01 東'
    world["layers"]["region"] = [-1 if region == 0 else region for region in world["layers"]["region"]]
    world["rivers"] = [{"name": "", "path": [[3, 3], [3, 3]]}]
    Path("edited.json").write_text(json.dumps(world))
    collection = export(realmgen, "edited.json")
    assert layer(collection, "region")[0]["properties"]["name"] == name
    assert [layer(collection, empty)[0]["geometry"] for empty in ["region", "river"]] == [None, None]
