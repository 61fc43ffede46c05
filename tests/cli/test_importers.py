"""What the importers of Unity and Godot depend on. Neither engine runs here, so the rules are those of their source:
SuperTiled2Unity 2.4.0 and YATI 2.2.7."""
import base64
import json
import re
import struct
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

EXAMPLES = Path(__file__).parents[2] / "examples"
UNITY_TEXTURE_SIDE = 2048
OUTPUTS = ["-o", "m.tmx", "-o", "m.tmj", "-o", "m.json"]


def properties(element):
    return {entry.get("name"): entry.get("value") for entry in element.findall("properties/property")}


def layers(root, keep=lambda layer: True):
    return {layer.get("name"): layer for layer in root if layer.tag in ("layer", "objectgroup") and keep(layer)}


def unity_layers(root):
    return layers(root, lambda layer: layer.get("visible") != "0")


def godot_layers(root):
    return layers(root, lambda layer: properties(layer).get("no_import") != "true")


def tiles_of(root, layer):
    known = {int(tileset.get("firstgid")) + int(tile.get("id")): tile for tileset in root.iter("tileset")
             for tile in tileset.iter("tile") if int(tile.get("id")) < int(tileset.get("tilecount"))}
    return [known[gid] for gid, in struct.iter_unpack("<I", zlib.decompress(base64.b64decode(layer.findtext("data"))))]


def read_json(name):
    return json.loads(Path(name).read_text(encoding="utf-8"))


def assert_unity_has_the_facts():
    root, source = ElementTree.parse("m.tmx").getroot(), read_json("m.json")
    seen, cells = unity_layers(root), source["layers"]
    is_world = "regions" in source
    blocked = [not source["terrain_types"][kind]["passable"] and not (is_world and road)
               for kind, road in zip(cells["terrain"], cells["road"])]
    wall = {"id": "1", "x": "0", "y": "0", "width": root.get("tilewidth"), "height": root.get("tileheight")}
    assert any(blocked)
    assert [[shape.attrib for shape in tile.iter("object")] for tile in tiles_of(root, seen["terrain"])] == [
        [wall] * is_blocked for is_blocked in blocked]
    parts = [[int(properties(tile)["elevation"]) for tile in tiles_of(root, seen[name])]
             for name in ["elevation", "elevation_fine"]]
    assert [*map(sum, zip(*parts))] == cells["elevation"]


def assert_sheets_fit_unity():
    root = ElementTree.parse("m.tmx").getroot()
    size = Image.open("m.tmx.png").size
    assert max(size) <= UNITY_TEXTURE_SIDE
    own = [tileset for tileset in root.iter("tileset") if tileset.get("name") != "custom"]
    assert own[0].get("name") == "realmgen"
    for tileset in own:
        assert tileset.find("image").attrib == {"source": "m.tmx.png", "width": str(size[0]), "height": str(size[1])}
        assert [tileset.get(key) for key in ["tilewidth", "tileheight"]] == [
            root.get(key) for key in ["tilewidth", "tileheight"]]


@pytest.fixture(params=["world", "battlefield"])
def root(realmgen, request):
    if request.param == "world":
        realmgen.run("generate", "--config", EXAMPLES / "story.toml", *OUTPUTS)
    else:
        capital = realmgen.world("--seed", "1", "--size", "48")["settlements"][0]["name"]
        realmgen.run("battle", "world.realm", "--at", capital, "--size", "48", *OUTPUTS)
    return ElementTree.parse("m.tmx").getroot()


def test_unity_gets_walls_and_elevation(root):
    assert_unity_has_the_facts()


def test_unity_gets_each_object_once_and_no_shape_is_a_wall(root):
    def described(thing):
        facts = {name: value for name, value in properties(thing).items() if name != "unity:IsTrigger"}
        return {**thing.attrib, "id": None}, facts, [part.attrib for part in thing if part.tag != "properties"]

    def objects(chosen):
        return {name.removeprefix("unity_"): [described(thing) for thing in layer.iter("object")]
                for name, layer in chosen.items() if layer.tag == "objectgroup"}

    assert objects(unity_layers(root)) == objects(godot_layers(root))
    assert sum(layer.tag == "objectgroup" for layer in unity_layers(root).values()) == len(objects(godot_layers(root)))
    things = [thing for layer in unity_layers(root).values() for thing in layer.iter("object")]
    assert {properties(thing).get("unity:IsTrigger") for thing in things if thing.find("point") is None} == {"true"}
    assert "" not in [thing.get("name") for thing in things]
    ids = [int(thing.get("id")) for thing in root.findall("objectgroup/object")]
    assert ids == list(range(1, int(root.get("nextobjectid"))))


def test_only_the_tmx_changes_for_unity_and_nothing_more_is_drawn(root):
    shown = {layer["name"]: layer["visible"] for layer in read_json("m.tmj")["layers"]}
    hidden = {name for name in shown if not shown[name]}
    assert hidden - {"elevation", "elevation_fine", "terrain"} in [{"regions"}, {"structures", "deployment"}]
    assert list(godot_layers(root)) == list(shown)
    assert [name for name, layer in unity_layers(root).items() if layer.get("opacity") != "0"] == [
        name for name in shown if shown[name]]


def test_what_the_user_hides_stays_out_of_unity(realmgen):
    realmgen.run("generate", "--seed", "1", "--size", "48", "--hide", "rivers,borders", "-o", "m.tmx")
    root = ElementTree.parse("m.tmx").getroot()
    assert set(layers(root)) - set(unity_layers(root)) == {"rivers", "borders", "borders_2", "regions"}


def test_godot_can_store_every_property(root):
    parts = [root.find("properties"), *root.iter("tileset"), *godot_layers(root).values()]
    names = {entry.get("name") for part in parts for entry in part.iter("property")}
    assert {"hash", "cost", "kind"} < names
    assert [name for name in names if not re.fullmatch("[a-z_]+", name)] == []
    assert "unity:" not in Path("m.tmj").read_text(encoding="utf-8")


def test_godot_is_told_the_node_for_every_object(root):
    in_tmx = {(thing.find("point") is not None, properties(thing).get("godot_node_type"))
              for layer in godot_layers(root).values() for thing in layer.iter("object")}
    in_tmj = {("point" in thing,
               {entry["name"]: entry["value"] for entry in thing["properties"]}.get("godot_node_type"))
              for layer in read_json("m.tmj")["layers"] for thing in layer.get("objects", [])}
    assert in_tmx == in_tmj == {(True, ""), (False, "area")}


def test_no_tile_is_in_two_of_godots_terrain_sets(root):
    ids = [tile.get("tileid") for tile in root.iter("wangtile")]
    assert len(set(ids)) == len(ids) > 0


def test_the_sheet_of_64_nations_fits_unity(realmgen):
    realmgen.run("generate", "--seed", "1", "--size", "256", "--set", "settlements.capitals=64", *OUTPUTS)
    assert len(read_json("m.json")["nations"]) == 64
    assert_sheets_fit_unity()
    assert_unity_has_the_facts()


@pytest.mark.parametrize("size", ["64", "256"])
def test_the_sheet_of_a_rugged_battlefield_fits_unity(realmgen, size):
    realmgen.run("generate", "--seed", "Hiwa", "-o", "w.realm")
    realmgen.run("battle", "w.realm", "--at", "100,100", "--size", size, *OUTPUTS)
    assert_sheets_fit_unity()
    assert_unity_has_the_facts()


@pytest.mark.parametrize("tile, tilesets", [((1, 1), 1), ((56, 56), 1), ((81, 81), 1), ((82, 82), 2), ((256, 256), 10),
                                            ((1, 256), 1), ((256, 3), 1)])
def test_the_sheet_of_facts_fits_unity_with_tiles_of_any_size(realmgen, tile, tilesets):
    Image.new("RGB", tile).save("own.png")
    Path("own.toml").write_text(f'image = "own.png"\ntile_size = {list(tile)}\nground.default = 0\n')
    realmgen.run("generate", "--seed", "1", "--size", "48", "--tileset", "own.toml", *OUTPUTS)
    assert len({tileset.get("name") for tileset in ElementTree.parse("m.tmx").iter("tileset")}) == 1 + tilesets
    custom, own = read_json("m.tmj")["tilesets"]
    assert (custom["name"], own["name"]) == ("custom", "realmgen")
    assert len(own["tiles"]) <= own["tilecount"]
    assert Image.open("m.tmj.png").size == (own["imagewidth"], own["imageheight"])
    assert_sheets_fit_unity()
    assert_unity_has_the_facts()
