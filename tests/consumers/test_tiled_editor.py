"""Tiled's own programs read our maps."""
import json
import os
from pathlib import Path

import pytest
from PIL import Image, ImageChops

FORMS = ["tmx", "tmj"]
WORLD = ["--seed", "Hiwa", "--size", "80x64", "--set", "settlements.capitals=3"]
# Qt keeps colours multiplied by their alpha, so each translucent layer may round the other way.
ROUNDING = 3


@pytest.fixture
def qt(tool, tmp_path):
    folders = {name: str(tmp_path) for name in ["XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME"]}
    return lambda *command: tool(*command, env={**os.environ, **folders, "QT_QPA_PLATFORM": "offscreen"})


@pytest.fixture
def difference(qt):
    def greatest(map_name, expected):
        qt("tmxrasterizer", "--no-smoothing", "--hide-layer", "settlements", map_name, "tiled.bmp")
        seen = Image.open("tiled.bmp").convert("RGB")
        assert seen.size == expected.size
        return max(high for _, high in ImageChops.difference(seen, expected.convert("RGB")).getextrema())
    return greatest


def outputs(stem):
    return [word for form in FORMS for word in ["-o", f"{stem}.{form}"]]


@pytest.mark.parametrize("hidden", ["labels,legend", "labels,legend,roads,rivers,borders"])
def test_a_world_looks_like_our_picture(realmgen, difference, hidden):
    stem = "Été: <a&b> #1"
    realmgen("generate", *WORLD, "--look", "tiles", "--scale", "16", "--hide", hidden, "-o", "w.png", *outputs(stem))
    for form in FORMS:
        assert difference(f"{stem}.{form}", Image.open("w.png")) <= ROUNDING


def test_own_terrain_types_look_like_our_picture(realmgen, difference, root):
    realmgen("generate", "--config", root / "examples/own_terrain.toml", "--size", "64", "--look", "tiles",
             "--scale", "16", "--hide", "labels,legend", "-o", "w.png", "-o", "w.tmx")
    assert difference("w.tmx", Image.open("w.png")) <= ROUNDING


def test_a_sheet_that_was_widened_for_unity_looks_like_our_picture(realmgen, difference):
    realmgen("generate", "--seed", "1", "--size", "96", "--set", "settlements.capitals=32", "--look", "tiles",
             "--scale", "16", "--hide", "labels,legend", "-o", "w.png", *outputs("w"))
    for form in FORMS:
        assert Image.open(f"w.{form}.png").width == 2048
        assert difference(f"w.{form}", Image.open("w.png")) <= ROUNDING


def test_a_battlefield_looks_like_our_picture(realmgen, difference):
    realmgen("generate", *WORLD, "-o", "w.realm", "-o", "w.json")
    capital = json.loads(Path("w.json").read_text(encoding="utf-8"))["settlements"][0]["name"]
    realmgen("battle", "w.realm", "--at", capital, "--size", "48", "-o", "f.png", *outputs("f"))
    for form in FORMS:
        assert difference(f"f.{form}", Image.open("f.png")) <= ROUNDING


@pytest.mark.parametrize("far_margin", [0, 1])
def test_a_mapping_shows_the_users_tiles(realmgen, difference, far_margin):
    Path("art").mkdir()
    Path("maps").mkdir()
    colors = [(40 * tile, 250 - 30 * tile, 90) for tile in range(6)]
    sheet = Image.new("RGB", (1 + 3 * 6 + 2 * 2 + far_margin, 1 + 2 * 4 + 2 + far_margin), "magenta")
    for tile, color in enumerate(colors):
        sheet.paste(Image.new("RGB", (6, 4), color), (1 + tile % 3 * 8, 1 + tile // 3 * 6))
    sheet.save("art/mine.png")
    Path("art/mine.toml").write_text('image = "mine.png"\ntile_size = [6, 4]\nmargin = 1\nspacing = 2\n'
                                     "ground = {default = 0, sea = 1}\nfeatures.forest = 2\nrivers.river = 3\n"
                                     "roads.default = 4\ntowns.default = 5\n")
    realmgen("generate", *WORLD, "--tileset", "art/mine.toml", "-o", "w.json", *outputs("maps/w"))
    world = json.loads(Path("w.json").read_text(encoding="utf-8"))
    layers = world["layers"]
    tiles = [4 if road else 3 if river else {"sea": 1, "forest": 2}.get(world["terrain_types"][kind]["name"], 0)
             for kind, river, road in zip(layers["terrain"], layers["river"], layers["road"])]
    for place in world["settlements"]:
        tiles[place["y"] * 80 + place["x"]] = 5
    assert set(tiles) == set(range(6))
    expected = Image.new("RGB", (80, 64))
    expected.putdata([colors[tile] for tile in tiles])
    for form in FORMS:
        assert difference(f"maps/w.{form}", expected.resize((80 * 6, 64 * 4), Image.NEAREST)) == 0


def test_tiled_finds_the_same_in_both_forms(realmgen, qt):
    realmgen("generate", *WORLD, *outputs("w"))
    read = {}
    for form in FORMS:
        qt("tiled", "--export-map", "json", f"w.{form}", "again.json")
        read[form] = json.loads(Path("again.json").read_text(encoding="utf-8"))
    ours = json.loads(Path("w.tmj").read_text(encoding="utf-8"))
    for form, again in read.items():
        tileset = again["tilesets"][0]
        assert tileset.pop("image") == f"w.{form}.png"
        for wang_set, our_set in zip(tileset["wangsets"], ours["tilesets"][0]["wangsets"], strict=True):
            assert wang_set["wangtiles"] == sorted(our_set["wangtiles"], key=lambda tile: tile["tileid"])
        for tile in tileset["tiles"]:
            tile.get("objectgroup", {}).pop("id", None)
        # Tiled keeps each form's own encoding of the cells, which the pictures cover.
        for layer in again["layers"]:
            for key in ["data", "encoding", "compression"]:
                layer.pop(key, None)
    # What a TMX has for Unity: a copy of the regions, and facts that are transparent rather than hidden.
    tmx = read["tmx"]
    copy = tmx["layers"].pop()
    assert (copy["name"], copy["visible"], copy["opacity"]) == ("unity_regions", True, 0)
    tmx["nextlayerid"] -= 1
    tmx["nextobjectid"] -= len(copy["objects"])
    for layer in tmx["layers"][:3]:
        assert (layer["visible"], layer["opacity"]) == (True, 0)
        layer.update(visible=False, opacity=1)
    assert tmx == read["tmj"]


@pytest.mark.parametrize("top", ["pointy", "flat"])
def test_hexes_look_like_our_pictures(realmgen, qt, top):
    realmgen("generate", *WORLD, "-o", "w.realm", "-o", "w.json")
    capital = json.loads(Path("w.json").read_text(encoding="utf-8"))["settlements"][0]["name"]
    hexes = ["--hex", "2", "--hex-top", top, "--scale", "16"]
    realmgen("export", "w.realm", *hexes, "--look", "tiles", "--hide", "labels", "-o", "w.png", *outputs("w"))
    realmgen("battle", "w.realm", "--at", capital, *hexes, "-o", "f.png", *outputs("f"))
    for name in [f"{stem}.{form}" for stem in "wf" for form in FORMS]:
        qt("tmxrasterizer", "--no-smoothing", "--hide-layer", "settlements", "--hide-layer", "sites", name, "tiled.png")
        seen, ours = Image.open("tiled.png"), Image.open(name[0] + ".png").convert("RGBA")
        # Between the outer hexes Tiled leaves the picture clear.
        seen = Image.alpha_composite(Image.new("RGBA", ours.size, ours.getpixel((0, 0))), seen.convert("RGBA"))
        assert max(high for _, high in ImageChops.difference(seen, ours).getextrema()) <= ROUNDING
