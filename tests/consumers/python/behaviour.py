"""How the installed package behaves. test_python.py runs this in an environment that has it."""
import dataclasses
import gc
import io
import json
import os
import pickle
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy
import pytest
from PIL import Image, ImageFont

import realmgen

EXAMPLES = Path(__file__).parents[3] / "examples"
SMALL = {"map.width": 96, "map.height": 64}


def run(*arguments):
    return subprocess.run([os.environ["REALMGEN"], *map(str, arguments)], check=True, capture_output=True).stdout


def report(*arguments):
    return json.loads(run(*arguments, "--json"))


def as_json(value):
    """A record in the shape that the JSON has."""
    if isinstance(value, realmgen.Troops):
        return value._asdict()
    if isinstance(value, (list, tuple)):
        return [as_json(each) for each in value]
    if not dataclasses.is_dataclass(value):
        return value
    members = {field.name.rstrip("_"): as_json(getattr(value, field.name)) for field in dataclasses.fields(value)}
    return members | dict(zip("xy", members.pop("at", None) or ()))


def assert_within(records, documents):
    for record, document in zip(records, documents, strict=True):
        ours = as_json(record)
        ours.pop("sighting_count", None)
        # The JSON leaves these out while they are empty.
        document = {"properties": {}, "base": None, "color": None} | document
        assert ours == {key: document[key] for key in ours}


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def world():
    return realmgen.generate(seed="Hiwa", settings=SMALL)


def test_tables_and_layers_are_those_of_the_json(world):
    run("generate", "--seed", "Hiwa", "--size", "96x64", "-o", "w.json")
    document = json.loads(Path("w.json").read_bytes())
    assert (world.hash, world.width, world.height) == (document["hash"], 96, 64)
    for table in ["terrain_types", "nations", "settlements", "regions", "routes", "rivers", "features", "concessions"]:
        assert_within(getattr(world, table), document[table])
    for name, values in document["layers"].items():
        assert numpy.asarray(world.layer(name)).tolist() == numpy.reshape(numpy.mod(values, 65536), (64, 96)).tolist()
    home = world.settlements[0]
    assert world.tile(home.at).settlement == world.nearest_settlement(home.at) == 0 and world.check() == []


def test_a_layer_is_no_copy_and_keeps_its_world():
    world = realmgen.generate(seed=1, settings=SMALL)
    one, other = numpy.asarray(world.layer("elevation")), numpy.asarray(world.layer("elevation"))
    assert numpy.shares_memory(one, other) and not one.flags.writeable and one.dtype == numpy.uint16
    assert one[20, 70] == world.tile((70, 20)).elevation == world.layer("elevation")[20, 70]
    before = one.copy()
    del world, other
    gc.collect()
    for seed in range(5):
        realmgen.generate(seed=seed + 2, settings=SMALL)
    assert (one == before).all()


def test_a_campaign_has_the_state_of_the_command_line(world):
    Path("w.realm").write_bytes(world.save())
    state = report("simulate", "w.realm", "--days", 400, "--set", "battle.luck=5", "--events", "events.jsonl")
    campaign = world.start_campaign({"battle.luck": 5})
    events = campaign.step(24 * 400)
    lines = [json.loads(line) for line in Path("events.jsonl").read_bytes().splitlines()]
    assert [(each.text, each.terms) for each in events] == [(each["text"], each.get("terms", {})) for each in lines]
    assert (campaign.hash, campaign.day, campaign.season(400)) == (state["hash"], 400, "Spring, year 2")
    assert_within(campaign.armies(), state["armies"])
    assert_within(campaign.realms(), state["nations"])
    assert campaign.history().events == [each for each in events if each.notable]
    assert campaign.owners_on(400) == [each.nation for each in campaign.holdings()]
    assert pickle.loads(pickle.dumps(campaign)).hash == campaign.hash


def test_a_host_gives_orders_and_fights_a_battle(world):
    campaign = world.start_campaign()
    village = len(world.settlements) - 1
    band = campaign.order("found_warband", settlement=village, troops=realmgen.Troops(horse=200), name="Åsa")[0].army
    prey = campaign.order("spawn_bandits", at=world.settlements[village].at, troops=(20, 0, 0))[0].army
    assert campaign.commander(campaign.army(band).commander).name == "Åsa"
    campaign.order("claim_battles", army=band)
    campaign.order("attack", army=band, target_army=prey)
    campaign.step(24 * 30)
    battle = campaign.pending_battle
    assert campaign.pending_battlefield(32).tile == battle.at and battle.attackers.armies == [band]
    campaign.order("resolve_battle", attackers_won=True, defender_losses=battle.defenders.troops)
    assert campaign.pending_battle is None and campaign.army(prey) is None


def test_a_party_hires_men_sees_and_reports_its_losses_by_type(world):
    campaign = world.start_campaign({"troop.ogres.base": "foot", "troop.ogres.strength": 900})
    me = campaign.order("found_warband", settlement=0, roster={"ogres": 2}, gold=99)[0].army
    assert "ogres" in [men.name for men in campaign.services(me, 0).volunteers]
    campaign.order("recruit", army=me, roster={"ogres": 1})
    assert campaign.army(me).roster == {"ogres": 3} and campaign.party(me).strength == 27
    prey = campaign.order("spawn_bandits", settlement=0, troops=(5, 0, 0))[0].army
    campaign.order("claim_battles", army=me)
    campaign.order("attack", army=me, target_army=prey)
    campaign.step_minutes(60)
    sight = campaign.party_sight(me)
    x, y = campaign.army(me).at
    assert numpy.frombuffer(sight.seen, numpy.uint8).reshape(sight.area.height, -1)[y, x] == 1
    campaign.order("resolve_battle", attackers_won=True, attacker_losses_by_type={"ogres": 1}, fates=[(prey, "killed")])
    assert campaign.army(me).roster == {"ogres": 2}


def test_every_format_is_the_file_of_the_command_line(world):
    Path("w.realm").write_bytes(world.save())
    for each in (each for each in realmgen.file_formats() if each.world_help):
        run("export", "w.realm", "-o", "x" + each.ending)
        files = world.export("x" + each.ending)
        assert files and files == {name: Path(name).read_bytes() for name in files}
    assert realmgen.read_world(Path("x.json").read_bytes(), "x.json").hash == world.hash


def test_a_tiled_map_in_the_games_own_art(world):
    inputs = {name: (EXAMPLES / name).read_bytes() for name in ["own_tiles.toml", "own_tiles.png"]}
    content = world.export("own.tmj", tileset="own_tiles.toml", inputs=inputs)["own.tmj"]
    assert json.loads(content)["tilesets"][0]["image"] == "own_tiles.png"


def test_a_style_with_its_font_reaches_the_drawing_and_the_book(world):
    font = Path(ImageFont.truetype("DejaVuSans.ttf").path).read_bytes()
    inputs = {"s.toml": b'base = "ink"\ntitle = "Ours"', "f.ttf": font}
    for name in ["a.svg", "a.html"]:
        content = world.export(name, style="s.toml", fonts=["f.ttf"], inputs=inputs, scale=6)[name]
        assert b"<title>Ours</title>" in content and b"DejaVu Sans" in content
    assert realmgen.draw_site_symbol("lair", 24) != realmgen.draw_site_symbol("mine", 24)


def test_the_tiles_of_each_cell_make_the_picture(world):
    art = world.tile_art()
    area = realmgen.Area(realmgen.Point(30, 20), 12, 9)
    tileset, grid, picture = art.tileset(), art.tiles(area), art.draw(area, 16)
    sheet = Image.frombytes("RGBA", (tileset.picture.width, tileset.picture.height), tileset.picture.pixels)
    composed = Image.new("RGBA", (picture.width, picture.height))
    for (_, y, x), tile in numpy.ndenumerate(numpy.reshape(grid.tiles, (len(grid.layers), 9, 12))):
        left, top = int(tile) % tileset.columns * 16, int(tile) // tileset.columns * 16
        composed.alpha_composite(sheet, (x * 16, y * 16), (left, top, left + 16, top + 16))
    drawn = numpy.frombuffer(picture.pixels, numpy.uint8).astype(int)
    assert abs(drawn - numpy.frombuffer(composed.tobytes(), numpy.uint8)).max() <= 2
    assert world.draw(look="tiles", crop=area, scale=16) == picture
    assert world.draw(look="tiles", crop=area, scale=16, show=realmgen.Overlays(borders=False, roads=False)) != picture
    assert (world.labels()[0].text, world.labels()[0].at) == (world.settlements[0].name, world.settlements[0].at)


def test_a_notebook_shows_each_map(world):
    for shown in (world, world.start_campaign(), world.battlefield(world.settlements[0].at, from_="west")):
        assert 900 < Image.open(io.BytesIO(shown._repr_png_())).width < 1100


@pytest.mark.parametrize("name", ["story.toml", "own_land.toml"])
def test_recipe_files(name):
    world = realmgen.generate(realmgen.Recipe.open(EXAMPLES / name), threads=2)
    assert world.hash == report("generate", "--config", EXAMPLES / name)["hash"]


def test_a_recipe_by_hand_and_its_recording():
    recipe = realmgen.Recipe("Hiwa", settings=SMALL)
    recipe.add_nation(name="Ælf", color="#AA3322")
    recipe.add_site("ruin", count=2, terrain=["forest"])
    world = realmgen.generate(recipe, record=True)
    assert (world.nations[0].name, world.nations[0].color, len(world.sites)) == ("Ælf", "#aa3322", 2)
    terrain = numpy.zeros((64, 96))
    for (x, y), length, value in (run for step in world.recording if step.kind != "growth" for run in step.runs):
        terrain[y, x:x + length] = value
    assert (terrain == world.layer("terrain")).all()
    assert realmgen.generate(recipe, seed=2).hash != world.hash and recipe["seed"] == "Hiwa"


def test_edits_give_the_command_lines_world(world):
    home, rival = world.settlements[:2]
    edits = [{"edit": "add_terrain_type", "name": "blight", "base": "swamp"},
             {"edit": "set_properties", "settlement": home.name, "properties": {"level": 3, "note": "é\n"}},
             {"edit": "paint", "terrain": "blight", "at": home.at, "radius": 4},
             {"edit": "road", "from": home.name, "to": rival.at}]
    Path("edits.jsonl").write_text("\n".join(map(json.dumps, edits)))
    Path("w.realm").write_bytes(world.save())
    theirs = report("edit", "w.realm", "--edits", "edits.jsonl", "-o", "e.json", "e.toml")
    editor = realmgen.Editor(world)
    reports = [editor.apply(edits[0]), editor.apply(edits[1]),
               editor.apply("paint", terrain="blight", at=numpy.array(home.at), radius=numpy.int64(4)),
               editor.apply("road", from_=home.name, to=rival.at)]
    assert [change.text for each in reports for change in each.changes] == [each["text"] for each in theirs["changes"]]
    edited = editor.world()
    assert edited.hash == theirs["hash"] == realmgen.generate(realmgen.Recipe.open("e.toml")).hash
    for table in ["terrain_types", "settlements"]:
        assert_within(getattr(edited, table), json.loads(Path("e.json").read_bytes())[table])
    assert edited.settlements[0].properties == {"level": "3", "note": "é\n"} and edited.settlements[0] not in {home}
    y, x = numpy.argwhere(numpy.asarray(edited.layer("terrain")) == 10)[0]
    assert edited.tile((x, y)).terrain == "blight" and world.tile((0, 0)).terrain == "sea"
    editor.undo()
    assert (editor.undo_steps, editor.redo_steps) == (3, 1)


def test_a_recipe_and_a_campaign_take_edits(world):
    recipe = world.recipe()
    recipe.add_terrain_type("lava", "desert", passable=False)
    recipe.add_edit("set_properties", nation=0, properties={"motto": "Ever"})
    made = realmgen.generate(recipe)
    assert made.nations[0].properties == {"motto": "Ever"} and not made.terrain_types[10].passable
    with pytest.raises(realmgen.RealmgenError, match="clear_edits"):
        realmgen.generate(made.recipe(), seed="another")
    campaign = made.start_campaign()
    campaign.edit("rename", nation=campaign.realm(0).name, name="Mark")
    assert campaign.realm(0).name == "Mark"


@pytest.mark.parametrize("mistake, cause", [
    (lambda world: realmgen.generate(settings={"map.widht": 64}), "map.width"),
    (lambda world: realmgen.generate(seed="a\0b"), "zero"),
    (lambda world: realmgen.generate(seed="\ud800"), "UTF-8"),
    (lambda world: realmgen.World.load(b"REALMGEN"), "cut short|damaged"),
    (lambda world: realmgen.World.load("world.realm"), "must be bytes"),
    (lambda world: world.tile((96, 0)), "off the map"),
    (lambda world: world.tile((0.5, 0)), "x must be a whole number"),
    (lambda world: world.tile((2**32, 0)), "32 bits"),
    (lambda world: world.layer("height"), "use elevation"),
    (lambda world: realmgen.Editor(world).apply("raze", setlement=9), "did you mean 'settlement'"),
    (lambda world: realmgen.Editor(world).apply("raze", settlement=world), "cannot hold a World"),
    (lambda world: world.export("a.bmp"), "ending"),
    (lambda world: world.export("a.png", look="oil"), "atlas"),
    (lambda world: world.draw(scale=-1), "scale"),
    (lambda world: world.start_campaign().order("march", army=-1), "None"),
])
def test_a_mistake_names_its_cause(world, mistake, cause):
    with pytest.raises(realmgen.RealmgenError, match=cause):
        mistake(world)


def test_threads_may_share_a_campaign(world):
    shared, alone = world.start_campaign(), world.start_campaign()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: (shared.step(24), shared.realms()), range(200)))
    alone.step(24 * 200)
    assert shared.hash == alone.hash


def test_threads_draw_the_same_picture(world):
    assert world.export("w.png", threads=3) == world.export("w.png")
    with pytest.raises(realmgen.RealmgenError, match="threads must be from 1 to 256"):
        world.export("w.png", threads=0)


def test_hexes_are_those_of_the_json(world):
    hexes = world.hexes(tiles=2, top="flat")
    document = json.loads(world.export("h.json", hex=2, hex_top="flat")["h.json"])
    assert hexes.hash == document["hash"]
    assert list(hexes.layers().road) == document["layers"]["road"]
    capital, other = hexes.settlement_hexes()[:2]
    assert capital == (document["settlements"][0]["x"], document["settlements"][0]["y"])
    assert hexes.hex_of_tile(hexes.hex(capital).tile) == capital
    assert hexes.find_path(capital, other).cost > 0
    assert {hexes.distance(capital, beside) for beside in hexes.neighbors(capital)} == {1}
