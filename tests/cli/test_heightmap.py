"""Own land: every kind of PNG, raw files, sizes, and recipes that name an image."""
import json
import math
import struct
import tomllib
import zlib
from pathlib import Path

import pytest
from PIL import Image

GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]


def hill(width=61, height=45, depth=16):
    """Rows of samples. The top is off centre, so that a flip or a turn shows."""
    def sample(x, y):
        slope = math.hypot(x / width - 0.4, y / height - 0.55)
        return int(max(0, 0.9 - 1.3 * slope + 0.05 * math.sin(x / 3) * math.cos(y / 4)) * 2 ** depth)
    return [[sample(x, y) for x in range(width)] for y in range(height)]


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def png(rows, depth=16, colour=GREY, interlaced=False, claimed_size=None):
    """Pillow writes neither interlaced nor 16-bit colour images."""
    top = 2 ** depth - 1

    def scanline(values):
        channels = [channel for x, value in enumerate(values) for channel in {
            GREY: [value], RGB: [value] * 3, PALETTE: [top - value], GREY_ALPHA: [value, top - x % 2],
            RGBA: [value] * 3 + [top - x % 2]}[colour]]
        bits = "".join(f"{channel:0{depth}b}" for channel in channels)
        bits += "0" * (-len(bits) % 8)
        return b"\0" + int(bits, 2).to_bytes(len(bits) // 8, "big")

    passes = ADAM7 if interlaced else [(0, 0, 1, 1)]
    data = b"".join(scanline(row[x::dx]) for x, y, dx, dy in passes for row in rows[y::dy])
    header = struct.pack(">IIBBBBB", *(claimed_size or (len(rows[0]), len(rows))), depth, colour, 0, 0, interlaced)
    palette = b""
    if colour == PALETTE:
        palette = chunk(b"PLTE", bytes(255 - index * 255 // top for index in range(top + 1) for _ in "rgb"))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + palette + chunk(b"IDAT", zlib.compress(data)) + chunk(
        b"IEND", b"")


def r16(rows, scale=1):
    return b"".join(struct.pack("<H", value * scale) for row in rows for value in row)


def world_from(realmgen, name, content, *args):
    Path(name).write_bytes(content)
    return realmgen.world("--seed", "1", "--heightmap", name, *args)


@pytest.mark.parametrize("interlaced", [False, True])
@pytest.mark.parametrize("depth, colour", [(16, GREY), (16, RGB), (16, GREY_ALPHA), (16, RGBA), (8, GREY), (8, RGB),
                                           (8, PALETTE), (8, GREY_ALPHA), (8, RGBA), (4, GREY), (4, PALETTE),
                                           (2, GREY)])
def test_every_kind_of_png_gives_the_world_of_its_raw_samples(realmgen, depth, colour, interlaced):
    rows = hill(depth=depth)
    raw = world_from(realmgen, "land.R16", r16(rows, 65535 // (2 ** depth - 1)), "--size", "61x45")
    world = world_from(realmgen, "land.png", png(rows, depth, colour, interlaced))
    assert world["hash"] == raw["hash"]


def test_colour_counts_by_luminance(realmgen):
    rows = hill(depth=8)
    Image.frombytes("RGB", (61, 45), bytes(c for row in rows for v in row for c in (40, v, 255 - v))).save("land.png")
    layers = realmgen.world("--seed", "1", "--heightmap", "land.png")["layers"]
    expected = [257 * (0.2126 * 40 + 0.7152 * v + 0.0722 * (255 - v)) for row in rows for v in row]
    errors = sorted(abs(found - wanted) for found, wanted in zip(layers["elevation"], expected))
    assert errors[len(errors) // 2] < 1


def test_elevation_is_kept_away_from_lakes_and_rivers(realmgen):
    rows = hill(96, 80)
    world = world_from(realmgen, "land.png", png(rows))
    layers = world["layers"]
    lake = [kind["name"] for kind in world["terrain_types"]].index("lake")
    given = [value for row in rows for value in row]
    changed = [tile for tile, value in enumerate(given) if layers["elevation"][tile] != value]
    assert [tile for tile in changed if not layers["river"][tile] and layers["terrain"][tile] != lake] == []
    assert world["rivers"]
    Path("land.png").unlink()
    assert "ok" in realmgen.run("check", "world.realm").stdout


@pytest.mark.parametrize("name, content, args, size", [
    ("square.r16", r16(hill(40, 40)), [], (40, 40)),
    ("square.r16", r16(hill(40, 40)), ["--size", "64x48"], (64, 48)),
    ("land.png", png(hill()), ["--size", "32"], (32, 32)),
    ("land.png", png(hill()), ["--set", "map.width=80"], (80, 45)),
    ("tiny.png", png(hill(8, 8)), ["--size", "64"], (64, 64)),
], ids=range(5))
def test_the_map_has_the_size_of_the_image_unless_one_is_given(realmgen, name, content, args, size):
    world = world_from(realmgen, name, content, *args)
    assert (world["width"], world["height"]) == size


@pytest.mark.parametrize("recipe", ['heightmap = "cartes é/mon île.png"', "heightmap = 'cartes é\\mon île.png'",
                                    '[heightmap]\nfile = "cartes é/mon île.r16"\nwidth = 61\nheight = 45'])
def test_a_recipe_finds_its_image_from_its_own_folder(realmgen, recipe):
    Path("my game/cartes é").mkdir(parents=True)
    Path("my game/cartes é/mon île.r16").write_bytes(r16(hill()))
    Path("my game/recipe.toml").write_text("seed = 1\n" + recipe, encoding="utf-8")
    world = world_from(realmgen, "my game/cartes é/mon île.png", png(hill()))
    assert realmgen.json("generate", "--config", "my game/recipe.toml")["hash"] == world["hash"]


def test_a_saved_recipe_makes_the_same_world_until_its_image_changes(realmgen):
    Path("out").mkdir()
    rows = hill()
    world = world_from(realmgen, "land.png", png(rows), "--size", "70x50", "-o", "out/recipe.toml")
    saved = Path("out/recipe.toml").read_text(encoding="utf-8")
    assert tomllib.loads(saved)["heightmap"]["file"] == "../land.png"
    assert json.loads(realmgen.run("generate", "--config", "recipe.toml", "--json", cwd="out").stdout)["hash"] == \
        world["hash"]
    realmgen.run("export", "world.realm", "-o", "out/again.toml")
    assert Path("out/again.toml").read_text(encoding="utf-8") == saved

    rows[20][20] += 1
    Path("land.png").write_bytes(png(rows))
    message = realmgen.refuse("generate", "--config", "out/recipe.toml")
    assert "out/recipe.toml:" in message and "land.png" in message and "changed" in message
    realmgen.run("generate", "--config", "out/recipe.toml", "--heightmap", "land.png")


@pytest.mark.parametrize("name, content, words", [
    ("land.png", b"", "empty"),
    ("land.tif", b"II*\0" + bytes(99), "a PNG, a JPEG or a raw .r16"),
    ("land.png", png(hill())[:2000], "cut short"),
    ("land.png", png(hill(), claimed_size=(2 ** 31 - 1, 2 ** 31 - 1)), "damaged"),
    ("land.png", png(hill(), claimed_size=(20000, 16)), "at most 16385"),
    ("land.png", png([[500] * 32] * 32), "one height"),
    ("land.png", png(hill(8, 8)), "--size"),
    ("land.png", png(hill(8193, 2)), "--size"),
    ("land.r16", r16(hill()), "--size WxH"),
], ids=range(9))
def test_an_image_that_cannot_serve(realmgen, name, content, words):
    Path(name).write_bytes(content)
    message = realmgen.refuse("generate", "--seed", "1", "--heightmap", name, "-o", "world.realm")
    assert name in message and words in message


def test_the_picture_never_replaces_the_heightmap(realmgen):
    Path("land.png").write_bytes(png(hill()))
    assert "would be lost" in realmgen.refuse("generate", "--heightmap", "land.png", "-o", "./land.png")
