"""Every refusal names its cause, and leaves the folder as it was."""
import os
from pathlib import Path

import pytest

CROWDED = ["--size", "16", "--set", "settlements.capitals=50", "--set", "settlements.capital_spacing=10"]


def generate_over_old_file(realmgen, *args, **options):
    Path("old.png").write_text("precious")
    return realmgen.refuse("generate", "--seed", "1", "-o", "old.png", *args, **options)


@pytest.mark.parametrize("args, words", [
    (["--size", "0"], ["--size 0", "map.width", "16", "8192"]),
    (["--size", "-5"], ["--size -5", "map.width", "16", "8192"]),
    (["--size", "9000"], ["map.width", "8192"]),
    (["--size", "abc"], ["map.width", "abc"]),
    (["--size", "64x"], ["map.height"]),
    (["--size", "64x64x64"], ["map.height"]),
    (["--size", ""], ["map.width"]),
    (["--set", "terrain.water_percent=100"], ["terrain.water_percent"]),
    (["--set", "terrain.water_percent=50", "--set", "terrain.mountain_percent=40",
      "--set", "terrain.forest_percent=40"], ["water_percent", "mountain_percent", "forest_percent"]),
    (["--set", "settlements.capitols=3"], ["settlements.capitols", "settlements.capitals"]),
    (["--set", "map.width"], ["KEY=VALUE"]),
    (["--set", "edition=99"], ["edition"]),
    (["--preset", "clasic"], ["--preset", "classic"]),
    (["--config", "missing.toml"], ["missing.toml"]),
    (["--scale", "0"], ["--scale", "0.05 to 128"]),
    (["--scale", "big"], ["--scale", "0.05 to 128"]),
    (["--size", "8192", "--scale", "16"], ["old.png", "too large", "--scale 1 "]),
    (["--size", "16x900", "--scale", "64"], ["too large", "--scale 36 "]),
    (["-o", "nowhere/world.json"], ["nowhere", "does not exist"]),
    (["-o", "world.bmp"], ["world.bmp", ".realm", ".png"]),
    (["-o", "."], ["folder"]),
    (["-o", "x" * 300 + ".png"], ["too long"]),
    (["recipe.toml"], ["recipe.toml", "generate --help"]),
    (["--sise", "64"], ["no option --sise", "did you mean --size?"]),
    (["--seed", "2"], ["--seed may be given only once"]),
    (["--size"], ["--size needs a value"]),
    (["--set", "Battle.luck=0"], ["Battle.luck", "realmgen simulate"]),
    (["--colour"], ["--colour", "generate --help"]),
])
def test_wrong_call(realmgen, args, words):
    message = generate_over_old_file(realmgen, *args)
    for word in words:
        assert word in message


def test_counts_that_cannot_be_met(realmgen):
    message = generate_over_old_file(realmgen, *CROWDED, status=1)
    assert "of 50" in message and "placed" in message and "settlements.capital_spacing" in message


def test_outputs_are_judged_before_generation(realmgen):
    assert "does not exist" in generate_over_old_file(realmgen, *CROWDED, "-o", "nowhere/world.json")


def test_read_only_file(realmgen):
    Path("kept.json").touch(0o444)
    assert "read-only" in generate_over_old_file(realmgen, "-o", "kept.json")


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write in any folder")
def test_read_only_folder(realmgen):
    Path("locked").mkdir(0o555)
    assert "cannot be written" in generate_over_old_file(realmgen, "-o", "locked/world.json")


@pytest.mark.parametrize("command", [["info"], ["check"], ["export", "-o", "out.png", "--"]])
def test_wrong_input_file(realmgen, world, command):
    save = Path("world.realm").read_bytes()
    Path("empty.realm").touch()
    Path("short.realm").write_bytes(save[:len(save) // 2])
    Path("flipped.realm").write_bytes(save[:999] + bytes([save[999] ^ 1]) + save[1000:])
    for name in ["empty.realm", "short.realm", "flipped.realm", "missing.realm", "."]:
        assert realmgen.refuse(*command, name).startswith(f"realmgen: {name}: ")
    Path("world.txt").write_text("a world")
    assert "Only .realm and .json files" in realmgen.refuse(*command, "world.txt")


@pytest.mark.parametrize("args, words", [([], "no command"), (["genrate"], '"genrate"'), (["info"], "FILE"),
                                         (["export", "world.realm"], "--output")])
def test_incomplete_call(realmgen, args, words):
    assert words in realmgen.refuse(*args)
