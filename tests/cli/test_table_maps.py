"""SVG, the book, and the players' copy of each."""
import base64
import io
import json
import re
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

SVG = "{http://www.w3.org/2000/svg}"
LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
ODD_NAME = '<b>&"Ж\'</svg>'
STORY = f"""seed = "2"
[map]
width = 128
height = 112
[[nation]]
capital = {json.dumps(ODD_NAME)}
[[site]]
kind = "dungeon"
count = 6
"""
PARTY = {"day": 0, "order": "found_warband", "name": "Petra", "settlement": 0, "troops": {"foot": 20}, "gold": 900}


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.tags, self.text, self.entries = [], [], set(), "", {}
        self.entry = None
        self.feed(Path(path).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, pairs):
        found = dict(pairs)
        self.tags.add(tag)
        self.ids += [found["id"]] if "id" in found else []
        self.links += [found[key] for key in ["href", "xlink:href", "src"] if key in found]
        self.entry = found["id"] if tag == "article" else None if tag == "section" else self.entry

    def handle_data(self, data):
        self.text += "" if self.lasttag == "style" else data
        self.entries[self.entry] = self.entries.get(self.entry, "") + data

    def check_links(self):
        assert len(self.ids) == len(set(self.ids))
        assert {link[1:] for link in self.links if not link.startswith("data:")} <= set(self.ids)


@pytest.fixture
def story(realmgen):
    Path("story.toml").write_text(STORY, encoding="utf-8")
    return realmgen.world("--config", "story.toml")


def texts_of(path):
    return [text.text for text in ElementTree.parse(path).iter(SVG + "text")]


def names_in(text, places):
    return [place for place in places if re.search(rf"(?<!\w){re.escape(place['name'])}(?!\w)", text)]


@pytest.mark.parametrize("look, layers", [
    ("atlas", "Relief Coast Nations Borders Rivers Roads Places Names Key"),
    ("ink", "Sea Waterlines Land Coast Rivers Landscape Nations Borders Roads Places Names Key Frame"),
    ("hexcrawl", "Terrain Symbols Coast Rivers Borders Roads Hexes Places Names Key"),
])
def test_the_default_svg_is_small_and_has_layers_of_paths_and_text(realmgen, look, layers):
    world = realmgen.world("--seed", "Hiwa")
    realmgen.run("export", "world.realm", "--look", look, "-o", "map.svg")
    assert Path("map.svg").stat().st_size < 5_000_000
    groups = {group.get(LABEL): group for group in ElementTree.parse("map.svg").getroot().findall(SVG + "g")}
    assert set(layers.split()) <= set(groups)
    assert all(list(groups[name].iter(SVG + "path")) for name in ["Coast", "Rivers", "Roads", "Borders"])
    assert len({place["name"] for place in world["settlements"]} - set(texts_of("map.svg"))) < 8


def test_names_stay_text(realmgen, story):
    Path("s.toml").write_text(f"title = {json.dumps(ODD_NAME)}")
    realmgen.run("export", "world.realm", "--style", "s.toml", "-o", "map.svg", "-o", "book.html")
    assert texts_of("map.svg").count(ODD_NAME) == 2
    book = Page("book.html")
    assert ODD_NAME in book.entries["place-0"] and not {"b", "script"} & book.tags


@pytest.mark.parametrize("preset", ["archipelago", "highlands", "steppe", "classic", "planet"])
def test_every_preset_has_a_book_with_each_place(realmgen, preset):
    world = realmgen.world("--preset", preset, "--seed", "1", "--size", "96x64")
    realmgen.run("export", "world.realm", "--look", "ink", "--scale", "6", "-o", "book.html")
    book = Page("book.html")
    book.check_links()
    for place in world["settlements"]:
        entry = book.entries[f"place-{place['id']}"]
        assert place["name"] in entry and world["nations"][place["nation"]]["name"] in entry and "People" in entry
        assert place["liege"] is None or "Liege" + world["settlements"][place["liege"]]["name"] in entry
    assert all("Ruler" in book.entries[f"nation-{nation['id']}"] for nation in world["nations"])


def test_a_campaigns_book_tells_its_wars_rulers_and_notes(realmgen, story):
    Path("e.jsonl").write_text('{"edit": "set_properties", "settlement": 1, "properties": {"secret": "a vampire"}}')
    realmgen.run("edit", "world.realm", "--edits", "e.jsonl", "-o", "world.realm")
    state = realmgen.json("simulate", "world.realm", "--days", "9000", "--scale", "4",
                          "-o", "game.realm", "-o", "book.html")
    book = Page("book.html")
    book.check_links()
    events = [json.loads(line) for line in realmgen.run("chronicle", "game.realm", "--json").stdout.splitlines()]
    told = [event["text"] for event in events if event["type"] in ["war_declared", "ruler_died", "settlement_captured"]]
    assert len(told) > 20 and [text for text in told if text not in book.text] == []
    assert all(nation["ruler"]["name"] in book.text for nation in state["nations"] if nation.get("ruler"))
    assert "a vampire" in book.entries["place-1"]
    realmgen.run("export", "game.realm", "--hide", "sites", "--scale", "4", "-o", "players.html")
    assert "vampire" not in Page("players.html").text and not names_in(Page("players.html").text, story["sites"])


def test_a_hexcrawl_without_sites_has_no_trace_of_them(realmgen, story):
    for hidden, count in [("grid", 6), ("sites", 0)]:
        realmgen.run("export", "world.realm", "--look", "hexcrawl", "--hex", "2", "--hide", hidden, "-o", "a.svg")
        text = "\n".join(texts_of("a.svg"))
        assert len(names_in(text, story["sites"])) == count and ("dungeon" in text) == (count > 0)


@pytest.mark.parametrize("look", ["atlas", "ink", "tiles"])
def test_without_sites_a_picture_is_that_of_a_world_with_none(realmgen, story, look):
    Path("bare.toml").write_text(STORY.split("[[site]]")[0], encoding="utf-8")
    common = ["--look", look, "--scale", "6", "--hide", "legend"]
    realmgen.run("generate", "--config", "bare.toml", *common, "-o", "bare.png")
    realmgen.run("export", "world.realm", *common, "-o", "all.png")
    realmgen.run("export", "world.realm", *common, "--hide", "sites", "-o", "players.png")
    bare, whole, players = (Path(name).read_bytes() for name in ["bare.png", "all.png", "players.png"])
    assert players == bare != whole


@pytest.mark.parametrize("ending", ["png", "gif"])
def test_without_sites_no_bandits_banner_gives_one_away(realmgen, story, ending):
    def picture(site, *options):
        band = {"day": 0, "order": "spawn_bandits", "x": site["x"], "y": site["y"], "troops": {"foot": 30}}
        Path("o.jsonl").write_text(json.dumps(band))
        realmgen.run("simulate", "world.realm", "--days", "0", "--orders", "o.jsonl", "-o", "game.realm")
        realmgen.run("simulate", "game.realm", "--days", "0", "--scale", "4", *options, "-o", f"a.{ending}")
        return Path(f"a.{ending}").read_bytes()

    one, other = story["sites"][:2]
    assert picture(one) != picture(other)
    assert picture(one, "--hide", "sites") == picture(other, "--hide", "sites")


def test_a_name_moves_out_of_a_banners_way(realmgen, story):
    def place_of_name():
        realmgen.run("export", "game.realm", "--scale", "8", "--hide", "legend", "-o", "a.svg")
        return next((float(text.get("x")), float(text.get("y")))
                    for text in ElementTree.parse("a.svg").iter(SVG + "text") if text.text == name)

    name = story["settlements"][1]["name"]
    realmgen.run("simulate", "world.realm", "--days", "0", "-o", "game.realm")
    x, y = place_of_name()
    band = {"day": 0, "order": "spawn_bandits", "x": int(x / 8), "y": int(y / 8), "troops": {"foot": 900}}
    Path("o.jsonl").write_text(json.dumps(band))
    realmgen.run("simulate", "world.realm", "--days", "0", "--orders", "o.jsonl", "-o", "game.realm")
    assert place_of_name() != (x, y)


def test_without_sites_a_films_captions_name_none(realmgen, story):
    def film(name, *options):
        Path("e.jsonl").write_text(json.dumps({"edit": "rename", "site": site, "name": name}))
        realmgen.run("edit", "begun.realm", "--edits", "e.jsonl", "-o", "named.realm")
        realmgen.run("simulate", "named.realm", "--days", str(day), "--scale", "2", *options, "-o", "a.gif")
        return Path("a.gif").read_bytes()

    realmgen.run("simulate", "world.realm", "--days", "0", "-o", "begun.realm")
    realmgen.run("simulate", "begun.realm", "--days", "9000", "-o", "game.realm")
    events = [json.loads(line) for line in realmgen.run("chronicle", "game.realm", "--json").stdout.splitlines()]
    last_of_its_day = {event["day"]: event["text"] for event in events}
    day, site = next((day, site["id"]) for day, text in last_of_its_day.items()
                     for site in story["sites"] if site["name"] in text)
    assert film("Gloom", "--hide", "labels") != film("Dread", "--hide", "labels")
    assert film("Gloom", "--hide", "sites") == film("Dread", "--hide", "sites")


def test_a_film_keeps_captions_in_which_a_sites_name_is_only_part_of_a_word(realmgen, story):
    def film(name):
        Path("e.jsonl").write_text(json.dumps({"edit": "rename", "site": 0, "name": name}))
        realmgen.run("edit", "begun.realm", "--edits", "e.jsonl", "-o", "named.realm")
        realmgen.run("simulate", "named.realm", "--days", "700", "--scale", "2", "--hide", "sites", "-o", "a.gif")
        return Path("a.gif").read_bytes()

    realmgen.run("simulate", "world.realm", "--days", "0", "-o", "begun.realm")
    assert film("e") == film("Gloom")


@pytest.fixture
def explored(realmgen, story):
    """The settlements and sites that are far from all that the party has seen."""
    Path("o.jsonl").write_text(json.dumps(PARTY))
    realmgen.run("simulate", "world.realm", "--days", "2", "--orders", "o.jsonl", "-o", "game.realm")
    home = story["settlements"][0]
    return [place for place in story["settlements"] + story["sites"]
            if max(abs(place["x"] - home["x"]), abs(place["y"] - home["y"])) > 24]


@pytest.mark.parametrize("look", ["atlas", "ink", "tiles", "hexcrawl"])
def test_a_players_copy_names_nothing_that_is_unexplored(realmgen, explored, look):
    realmgen.run("export", "game.realm", "--look", look, "--scale", "8", "--explored-by", "petra",
                 "-o", "a.svg", "-o", "a.html")
    book = Page("a.html")
    book.check_links()
    for text in ["\n".join(texts_of("a.svg")), book.text]:
        assert ODD_NAME in text and len(explored) > 10 and names_in(text, explored) == []


@pytest.mark.parametrize("look", ["atlas", "ink", "tiles"])
def test_a_change_to_unexplored_land_does_not_show_even_under_the_fog(realmgen, explored, look):
    def export():
        realmgen.run("export", "game.realm", "--look", look, "--scale", "4", "--explored-by", "Petra",
                     "--hide", "labels,legend", "-o", "a.svg")
        svg = Path("a.svg").read_text(encoding="utf-8")
        images = re.findall(r"data:image/\w+;base64,([^\"]+)", svg)
        return re.sub(r"data:[^\"]+", "", svg), [Image.open(io.BytesIO(base64.b64decode(data))) for data in images]
    before = export()
    far = explored[-1]
    stroke = {"edit": "paint", "terrain": "swamp", "at": [far["x"], far["y"]], "radius": 4}
    Path("e.jsonl").write_text(json.dumps(stroke))
    realmgen.run("edit", "game.realm", "--edits", "e.jsonl", "-o", "game.realm")
    after = export()
    assert after[0] == before[0]
    # The whole map's heights set the shading, which may so move by a step.
    for one, other in zip(before[1], after[1]):
        assert max(abs(a - b) for a, b in zip(one.tobytes(), other.tobytes())) < 12


@pytest.mark.parametrize("args, words", [
    ("game.realm --explored-by Petra -o a.png -o a.json", "a .json would show what the party has not explored"),
    ("game.realm --explored-by Petra -o a.gif", "a .gif would show"),
    ("world.realm --explored-by 0 -o a.png", "this is a world"),
    ("game.realm --explored-by Pia -o a.png", "use Petra (army "),
])
def test_a_players_copy_that_cannot_be_had_is_refused(realmgen, explored, args, words):
    assert words in realmgen.refuse("export", *args.split())
