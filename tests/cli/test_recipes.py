"""Seeds, sizes and recipe files."""
import re
import tomllib
from pathlib import Path

import pytest

CLEAN = 'preset = "classic"\nseed = "42"\n[map]\nwidth = 64\nheight = 48\n[terrain]\nforest_percent = 30\n'
CLEAN_FLAGS = ["--preset", "classic", "--seed", "42", "--size", "64x48", "--set", "terrain.forest_percent=30"]


def hash_of(realmgen, *args):
    return realmgen.json("generate", *args)["hash"]


@pytest.mark.parametrize("seed", ['A "B" <c> & d, é', "back\\slash\ttab\nline\x7f", "18446744073709551615", "0", "-5",
                                  "[a,b]", "{}", "世界"])
def test_a_seed_stays_itself_and_its_recipe_makes_the_same_world(realmgen, seed):
    world = realmgen.world("--seed", seed, "--size", "51x49", "--set", "settlements.villages=7", "-o", "world.toml")
    recipe = tomllib.loads(Path("world.toml").read_text(encoding="utf-8"))
    assert world["recipe"]["seed"] == recipe["seed"] == realmgen.json("info", "world.realm")["seed"] == seed
    assert recipe["edition"] == 2 and recipe["map"] == {"width": 51, "height": 49}
    assert hash_of(realmgen, "--config", "world.toml") == world["hash"]


def test_seed_spellings(realmgen):
    hashes = [hash_of(realmgen, "--size", "32", "--seed", seed) for seed in ["7", "007", " 7 ", "Hiwa", "hiwa"]]
    assert hashes[0] == hashes[1] == hashes[2] and len(set(hashes)) == 3


def test_a_drawn_seed_is_printed_and_repeatable(realmgen):
    first, second = (realmgen.run("generate", "--size", "32") for _ in range(2))
    seed = re.search(r"--seed (\d+)", first.stderr)[1]
    assert first.stdout != second.stdout
    assert realmgen.run("generate", "--size", "32", "--seed", seed).stdout == first.stdout
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("size, expected", [("16", (16, 16)), ("16x900", (16, 900)), ("51X49", (51, 49)),
                                            ("40×30", (40, 30)), ("40 x 30", (40, 30))])
def test_sizes(realmgen, size, expected):
    report = realmgen.json("generate", "--seed", "1", "--size", size, "-o", "world.realm", "-o", "world.png")
    assert (report["width"], report["height"]) == expected
    assert "ok" in realmgen.run("check", "world.realm").stdout


@pytest.mark.parametrize("text", [
    CLEAN,
    "\ufeff" + CLEAN.replace("\n", "\r\n"),
    'seed = 42\nmap.width = "64"\n"map.height" = 48.0\nterrain = {forest_percent = "30%"}\npreset = "Classic"',
    'edition = "latest"  # a comment\n' + CLEAN.replace('"42"', "' 042 '"),
])
def test_recipe_spellings(realmgen, text):
    Path("mon récit.toml").write_bytes(text.encode())
    assert hash_of(realmgen, "--config", "mon récit.toml") == hash_of(realmgen, *CLEAN_FLAGS)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding, mark", [("utf-8", ""), ("utf-8", "\ufeff"), ("utf-16-le", "\ufeff"),
                                            ("utf-16-be", "\ufeff")])
def test_each_way_of_saving_a_recipe_and_orders(realmgen, encoding, mark, line_end):
    def save(path, text):
        Path(path).write_bytes((mark + text.replace("\n", line_end)).encode(encoding))

    name = "Zoë 世界 🐉"
    save("recipe.toml", CLEAN.replace("42", name))
    clean = hash_of(realmgen, *(flag.replace("42", name) for flag in CLEAN_FLAGS))
    assert realmgen.world("--config", "recipe.toml")["hash"] == clean

    save("orders.jsonl", '{"day": 0, "order": "claim_battles"}\n\n'
         f'{{"day": 1, "order": "found_warband", "name": "{name}", "settlement": 0, "troops": {{"foot": 9}}}}\n')
    done = realmgen.run("simulate", "world.realm", "--days", "2", "--orders", "orders.jsonl")
    assert name in done.stdout and done.stderr == ""


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_without_its_mark_is_not_guessed_at(realmgen, encoding):
    Path("recipe.toml").write_bytes(CLEAN.encode(encoding))
    assert "save it as UTF-8" in realmgen.refuse("generate", "--config", "recipe.toml")


def test_flags_override_the_recipe_file_wherever_they_stand(realmgen):
    Path("recipe.toml").write_text(CLEAN)
    recipe = realmgen.json("generate", "--seed", "9", "--set", "map.height=40", "--config", "recipe.toml")["recipe"]
    assert recipe["seed"] == "9"
    assert recipe["settings"] == {"map.width": 64, "map.height": 40, "terrain.forest_percent": 30}


@pytest.mark.parametrize("content, words", [
    (b"\nseed = Hiwa", ["recipe.toml:2", "quotes"]),
    (b"seed = 18446744073709551615", ["recipe.toml:1", "quotes"]),
    (b"seed = 1.10", ["recipe.toml:1", "quotes"]),
    (b"[map]\n\nwidht = 64", ["recipe.toml:3", "map.width"]),
    (b"[map]\r\nwidth = 64.5", ["recipe.toml:2", "map.width"]),
    (b"map.width = [64]", ["recipe.toml:1", "map.width"]),
    (b'"map.width" = 32\n[map]\nwidth = 64', ["recipe.toml:3", "line 1"]),
    (b"seed = 1\n[map", ["recipe.toml:2"]),
    (b"", ["recipe.toml", "empty"]),
    ('\n\nseed = "é"'.encode("cp1252"), ["recipe.toml:3", "UTF-8"]),
    ('\nseed = "\ud83d"'.encode("utf-16", "surrogatepass"), ["recipe.toml:2", "UTF-8"]),
    (CLEAN.encode("utf-16") + b"#", ["recipe.toml:8", "UTF-8"]),
    (CLEAN.encode("utf-32"), ["recipe.toml:1", "UTF-8"]),
])
def test_recipe_mistakes(realmgen, content, words):
    Path("recipe.toml").write_bytes(content)
    message = realmgen.refuse("generate", "--config", "recipe.toml")
    for word in words:
        assert word in message
