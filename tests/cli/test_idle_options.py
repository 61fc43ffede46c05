"""No option is passed over in silence, and a mistake in one is heard of before the work."""
import os
import threading
from pathlib import Path

import pytest


@pytest.mark.parametrize("flag, value", [("--crop", "0,0,32x32"), ("--scale", "2"), ("--look", "ink"),
                                         ("--hide", "sites"), ("--show", "grid"), ("--layer", "moisture")])
def test_an_option_for_pictures_is_noted_if_there_is_none(realmgen, world, flag, value):
    assert f"{flag} has no effect" in realmgen.run("export", "world.realm", flag, value, "-o", "part.geojson").stderr
    assert "no effect" not in realmgen.run("export", "world.realm", flag, value, "-o", "a.json", "-o", "a.png").stderr


@pytest.mark.parametrize("call, flag", [
    ("search --seeds 1..2 --size 32 --look ink", "--look"),
    ("simulate world.realm --days 1 --json --all-events", "--all-events"),
    ("settings --campaign --preset classic", "--preset"),
    ("battle world.realm --at 5,5 --scale 8 -o field.json", "--scale")])
def test_other_idle_options_are_noted(realmgen, world, call, flag):
    notes = realmgen.run(*call.split()).stderr
    assert flag in notes and "no effect" in notes


def test_a_setting_of_worlds_in_a_campaigns_file_is_told_with_its_line(realmgen, world):
    Path("campaign.toml").write_text("map.width = 64\n")
    assert "campaign.toml:1: " in realmgen.refuse("simulate", "world.realm", "--days", "1", "--config",
                                                  "campaign.toml")


def test_a_style_is_read_once(realmgen, world):
    os.mkfifo("style.toml")
    writer = threading.Thread(target=Path("style.toml").write_text, args=['base = "ink"\n'], daemon=True)
    writer.start()
    realmgen.run("export", "world.realm", "--style", "style.toml", "--scale", "2", "-o", "piped.png")
    realmgen.run("export", "world.realm", "--style", "ink", "--scale", "2", "-o", "named.png")
    assert Path("piped.png").read_bytes() == Path("named.png").read_bytes()
