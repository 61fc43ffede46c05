"""Styles and recipes that are odd but lawful, in pictures and books."""
import html
import re
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

UNASSIGNED = "\U000ABCDE"


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")


@pytest.mark.parametrize("look, line", [("atlas", "trail"), ("ink", "trail"), ("ink", "highway")])
def test_a_line_too_thin_to_see_is_drawn_with_no_dashes(realmgen, world, look, line):
    write("thin.toml", f'base = "{look}"\n[widths]\n{line} = 0.000000001')
    realmgen.run("export", "world.realm", "--style", "thin.toml", "--scale", "6", "-o", "a.png", "-o", "a.svg")
    periods = [sum(map(float, re.split("[ ,]", dashes)))
               for dashes in re.findall('stroke-dasharray="(.+?)"', Path("a.svg").read_text(encoding="utf-8"))]
    assert periods and min(periods) > 1


def key_of(realmgen, *args):
    realmgen.run("export", "world.realm", "--look", "hexcrawl", "--hex", "1", "--scale", "12", *args, "-o", "a.svg")
    key = Path("a.svg").read_text(encoding="utf-8").split('<g id="key"')[1]
    return re.findall(r">(kind\d+)<", key)


def test_the_hexcrawl_key_has_the_commonest_kinds_of_site_on_its_sheet(realmgen):
    write("r.toml", "".join(f'[[site]]\nkind = "kind{number}"\ncount = {1 if number < 22 else 2}\n'
                            for number in range(10, 40)))
    sites = realmgen.world("--config", "r.toml", "--preset", "classic", "--seed", "1", "--size", "96")["sites"]
    assert key_of(realmgen) == [f"kind{number}" for number in range(22, 40)]

    def kinds_within(side):
        return {site["kind"] for site in sites if max(site["x"], site["y"]) < side}

    assert set() < kinds_within(32) <= set(key_of(realmgen, "--crop", "0,0,32x32")) <= kinds_within(36)


@pytest.mark.parametrize("head, flags", [("", []), ("edition = 2", []), ("edition = 1", ["--edition", "2"])])
def test_a_stages_seed_may_not_lose_its_spelling(realmgen, head, flags):
    write("r.toml", f"{head}\n[seeds]\nland = 1.10")
    message = realmgen.refuse("generate", "--config", "r.toml", *flags, "-o", "a.realm")
    assert "r.toml:3: give seeds.land as a whole number or as text in quotes" in message


@pytest.mark.parametrize("head, flags", [("edition = 1", []), ("", ["--edition", "1"])])
def test_edition_1_reads_a_stages_seed_as_release_1_did(realmgen, head, flags):
    write("r.toml", f"{head}\n[seeds]\nland = 1.10")
    call = ["generate", "--seed", "a", "--size", "48"]
    assert (realmgen.json(*call, "--config", "r.toml", *flags)["hash"] ==
            realmgen.json(*call, "--edition", "1", "--set", "seeds.land=1.1")["hash"])


def test_a_style_may_have_a_symbol_for_a_kind_called_heightmap(realmgen):
    write("r.toml", '[[site]]\nkind = "heightmap"\ncount = 3')
    realmgen.world("--config", "r.toml", "--seed", "1", "--size", "64")
    Image.new("RGB", (8, 8), (255, 0, 255)).save("sign.png")
    write("s.toml", '[symbols]\nheightmap = "sign.png"')
    realmgen.run("export", "world.realm", "--style", "s.toml", "--scale", "12", "-o", "a.png")
    assert (255, 0, 255) in set(Image.open("a.png").convert("RGB").getdata())


def test_the_making_film_keeps_the_nations_and_fonts_of_a_tiles_style(realmgen):
    realmgen.world("--seed", "1", "--size", "48")
    fonts = sorted(Path("/usr/share/fonts").rglob("EBGaramond12-Italic.otf"))
    own = 'nations = ["#ff00ff"]\n' + "".join(f'[fonts]\nregular = "{font}"' for font in fonts[:1])

    def last_frame(style):
        write("s.toml", style)
        realmgen.run("export", "world.realm", "--style", "s.toml", "--scale", "4", "-o", "a.gif")
        return [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(Image.open("a.gif"))][-1]

    assert last_frame(f'base = "tiles"\n{own}') == last_frame(f'base = "atlas"\n{own}') != last_frame('base = "tiles"')


def test_a_letter_that_no_font_has_is_reported_in_a_terrains_name(realmgen):
    write("r.toml", f'[[terrain_type]]\nname = "a{UNASSIGNED}"\nbase = "forest"')
    notes = realmgen.run("generate", "--config", "r.toml", "--seed", "1", "--size", "48", "--scale", "2", "-o", "a.png")
    assert f'names such as "a{UNASSIGNED}", so pictures show boxes' in notes.stderr


def test_a_book_gives_each_site_its_river_and_its_nearest_settlement(realmgen):
    write("r.toml", '[[site]]\nkind = "cairn"\ncount = 300')
    world = realmgen.world("--config", "r.toml", "--seed", "Hiwa", "--size", "128")
    realmgen.run("export", "world.realm", "--scale", "1", "-o", "a.html")
    chapter = Path("a.html").read_text(encoding="utf-8").split('<section id="sites">')[1].split("</section>")[0]
    entries = html.unescape(chapter).split("</article>")[:-1]
    assert len(entries) == len(world["sites"])
    on_rivers = 0
    for site, entry in zip(world["sites"], entries):
        away = {place["name"]: (place["x"] - site["x"]) ** 2 + (place["y"] - site["y"]) ** 2
                for place in world["settlements"]}
        assert away[re.search("Near</dt><dd><a .*?>(.*?)</a>", entry)[1]] == min(away.values())
        beside = [river["name"].removeprefix("The ") for river in world["rivers"] if river["name"] and
                  any(max(abs(x - site["x"]), abs(y - site["y"])) <= 1 for x, y in river["path"])]
        assert re.findall(", on the (?!coast|steppe)([^,<]*) <span", entry) == beside[:1]
        on_rivers += bool(beside)
    assert on_rivers > 0
