"""A heightmap keeps its own coast."""
import math
import re
from pathlib import Path

import pytest
from PIL import Image, ImageOps

WIDTH, HEIGHT = 96, 80
TILES = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]


def rise(x, y):
    """Above 0 on a lobed island that lies off centre, so that a flip or a turn shows."""
    east, south = x - 42, y - 44
    return 1 - math.hypot(east, south) / (27 + 5 * math.sin(3 * math.atan2(south, east)))


ISLAND = {at for at in TILES if rise(*at) > 0}


def picture(pixel, mode="L"):
    image = Image.new(mode, (WIDTH, HEIGHT))
    image.putdata([pixel(rise(*at)) for at in TILES])
    return image


def on_black(height):
    return 30 + int(220 * height) if height > 0 else 0


def generate(realmgen, name, *args):
    """The world, and what was said of its sea."""
    note = realmgen.run("generate", "--seed", "1", "--heightmap", name, *args).stderr
    world = realmgen.world("--seed", "1", "--heightmap", name, *args)
    realmgen.run("check", "world.realm")
    return world, note


def land_of(world):
    terrain = list(world["layers"]["terrain"])
    for x, y, former in world["carved"]:
        terrain[y * world["width"] + x] = former
    dry = [kind["name"] not in ("sea", "lake") for kind in world["terrain_types"]]
    return {(tile % world["width"], tile // world["width"]) for tile, kind in enumerate(terrain) if dry[kind]}


@pytest.mark.parametrize("image, words", [
    (picture(on_black), "flat floor"),
    (picture(lambda height: on_black(height) or 17), "flat floor"),
    (picture(lambda height: 1 + int(max(height - 0.6, 0) * 600 + height * 9) if height > 0 else 0), "flat floor"),
    (picture(lambda height: (int(250 * height), 255) if height > 0 else (255, 0), "LA"), "clear pixels"),
    (picture(lambda height: (on_black(height),) * 3 + (255,) if height > 0 else (9, 99, 255, 0), "RGBA"),
     "clear pixels"),
], ids=["black", "grey", "lowland", "clear", "clear blue"])
@pytest.mark.parametrize("preset", ["continent", "classic"])
def test_the_sea_is_what_the_image_shows(realmgen, image, words, preset):
    image.save("land.png")
    world, note = generate(realmgen, "land.png", "--preset", preset)
    assert land_of(world) == ISLAND
    assert words in note and f"{100 - 100 * len(ISLAND) / len(TILES):.1f}% of the map is water" in note
    assert "terrain.sea_level=20%" in note


@pytest.mark.parametrize("image", [
    picture(lambda height: height > 0, "1"),
    picture(lambda height: (60, 200, 40) if height > 0 else (10, 20, 160), "RGB"),
    picture(lambda height: (0, 255 * (height > 0)), "LA"),
], ids=["black and white", "green on blue", "black on clear"])
def test_two_colours_are_an_outline_with_our_own_relief(realmgen, image):
    image.save("land.png")
    world, note = generate(realmgen, "land.png")
    assert land_of(world) == ISLAND and "outline" in note
    heights = [world["layers"]["elevation"][y * WIDTH + x] for x, y in ISLAND]
    assert len(set(heights)) > len(ISLAND) / 2 and max(heights) - min(heights) > 10000
    assert world["rivers"]


@pytest.mark.parametrize("quality", [40, 75, 95])
@pytest.mark.parametrize("pixel", [on_black, lambda height: 255 * (height > 0)], ids=["heights", "outline"])
def test_the_noise_of_a_jpeg_makes_no_islands(realmgen, quality, pixel):
    picture(pixel).convert("RGB").save("land.jpg", quality=quality, progressive=quality == 75)
    wrong = land_of(generate(realmgen, "land.jpg")[0]) ^ ISLAND
    assert [at for at in wrong if abs(rise(*at)) > 0.1] == []


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_jpeg_stands_as_a_photo_viewer_shows_it(realmgen, orientation):
    exif = Image.Exif()
    exif[0x112] = orientation
    picture(lambda height: 255 * (height > 0)).save("land.jpg", exif=exif, quality=95)
    shown = ImageOps.exif_transpose(Image.open("land.jpg"))
    assert land_of(generate(realmgen, "land.jpg")[0]) == {
        (x, y) for x in range(shown.width) for y in range(shown.height) if shown.getpixel((x, y)) > 127}


def test_a_jpeg_that_is_cut_short_is_refused(realmgen):
    picture(on_black).save("land.jpg")
    Path("land.jpg").write_bytes(Path("land.jpg").read_bytes()[:-200])
    assert "cut short" in realmgen.refuse("generate", "--heightmap", "land.jpg")


def test_a_jpeg_with_too_many_codes_is_refused(realmgen):
    picture(on_black).save("land.jpg")
    table = b"\xff\xc4" + (2 + 17 + 16 * 200).to_bytes(2, "big") + bytes([0] + [200] * 16) + bytes(16 * 200)
    Path("land.jpg").write_bytes(Path("land.jpg").read_bytes().replace(b"\xff\xc4", table + b"\xff\xc4", 1))
    assert "bad Huffman table" in realmgen.refuse("generate", "--heightmap", "land.jpg")


def test_no_sea_is_invented_until_a_level_or_a_share_is_set(realmgen):
    picture(lambda height: round(130 + 70 * height)).save("land.png")
    world, note = generate(realmgen, "land.png")
    assert len(land_of(world)) == len(TILES) and "shows no sea" in note
    worlds = [generate(realmgen, "land.png", "--set", f"terrain.sea_level={level}")[0]
              for level in ["33410", "130/255", "50.98%"]]
    assert len({world["hash"] for world in worlds}) == 1
    assert [at for at in land_of(worlds[0]) ^ ISLAND if abs(rise(*at)) > 0.02] == []
    world, note = generate(realmgen, "land.png", "--set", "terrain.water_percent=40")
    assert len(land_of(world)) / len(TILES) == pytest.approx(0.6, abs=0.02) and "water_percent = 40" in note


def test_edition_1_still_goes_by_the_presets_share(realmgen):
    picture(lambda height: round(130 + 70 * height)).save("land.png")
    world = generate(realmgen, "land.png", "--edition", "1")[0]
    assert len(land_of(world)) / len(TILES) == pytest.approx(0.44, abs=0.02)


@pytest.mark.parametrize("size", [[], ["--size", "48x40"], ["--size", "192x160"]])
def test_the_coast_stays_at_any_size(realmgen, size):
    picture(on_black).save("land.png")
    world = generate(realmgen, "land.png", *size)[0]
    share = len(land_of(world)) / (world["width"] * world["height"])
    assert share == pytest.approx(len(ISLAND) / len(TILES), abs=0.005)


def test_our_own_height_png_brings_its_sea_level_back(realmgen):
    def sea_of(world):
        sea = [kind["name"] for kind in world["terrain_types"]].index("sea")
        return {tile for tile, kind in enumerate(world["layers"]["terrain"]) if kind == sea}

    first = realmgen.world("--seed", "Hiwa", "--size", "128", "-o", "own.height.png")
    world, note = generate(realmgen, "own.height.png")
    recorded = Image.open("own.height.png").text["realmgen sea level"]
    assert re.search(r"sea level (\d+).*as the image records", note)[1] == recorded
    assert len(sea_of(world) ^ sea_of(first)) < 128 * 128 / 200


def test_a_damaged_record_of_the_sea_level_is_refused(realmgen):
    realmgen.world("--seed", "Hiwa", "--size", "64", "-o", "own.height.png")
    Path("own.height.png").write_bytes(Path("own.height.png").read_bytes().replace(b"sea level", b"sea bevel"))
    assert "checksum" in realmgen.refuse("generate", "--heightmap", "own.height.png")


@pytest.mark.parametrize("name", ["own.r16", "own.RAW"])
@pytest.mark.parametrize("size", ["512x128", "64x256"])
def test_a_raw_file_whose_rows_do_not_line_up_asks_for_its_size(realmgen, name, size):
    first = realmgen.world("--seed", "1", "--size", size, "-o", name)
    assert f"--size {size}" in realmgen.refuse("generate", "--seed", "1", "--heightmap", name)
    world = generate(realmgen, name, "--size", size)[0]
    same = sum(one == other for one, other in zip(world["layers"]["elevation"], first["layers"]["elevation"]))
    assert same > 0.9 * first["width"] * first["height"]


def test_a_raw_file_in_the_other_byte_order_is_refused(realmgen):
    realmgen.run("generate", "--seed", "1", "--size", "64", "-o", "own.raw")
    samples = Path("own.raw").read_bytes()
    Path("own.raw").write_bytes(b"".join(samples[at:at + 2][::-1] for at in range(0, len(samples), 2)))
    assert "big-endian" in realmgen.refuse("generate", "--heightmap", "own.raw")
