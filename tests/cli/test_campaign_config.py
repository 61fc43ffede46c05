"""simulate --config takes a campaign's settings, goods and troop types from a file."""
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
SPICE = '[[good]]\nname = "spice"\nprice = 900\nterrain = ["forest"]\n'


def hash_of(realmgen, *flags):
    return realmgen.json("simulate", "world.realm", "--days", "90", *flags)["hash"]


def with_file(text, encoding="utf-8"):
    Path("campaign.toml").write_bytes(text.encode(encoding))
    return ["--config", "campaign.toml"]


def test_it_is_the_same_as_set_which_overrides_it(realmgen, world):
    config = with_file("battle.luck = 0\n\n[trade]\nenabled = false\n")
    chosen = hash_of(realmgen, "--set", "battle.luck=0", "--set", "trade.enabled=0")
    assert hash_of(realmgen, *config) == chosen != hash_of(realmgen)
    assert hash_of(realmgen, "--set", "trade.enabled=on", *config) == hash_of(realmgen, "--set", "battle.luck=0")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_goods_are_the_same_as_their_settings_however_the_file_is_saved(realmgen, world, encoding):
    chosen = hash_of(realmgen, "--set", "good.spice.price=900", "--set", "good.spice.terrain=forest")
    assert hash_of(realmgen, *with_file(SPICE.replace("\n", "\r\n"), encoding)) == chosen != hash_of(realmgen)


def test_a_name_is_the_same_in_any_unicode_form(realmgen, world):
    composed = hash_of(realmgen, *with_file(SPICE.replace("spice", "\u00e9pice")))
    assert hash_of(realmgen, *with_file(SPICE.replace("spice", "e\u0301pice"))) == composed


@pytest.mark.parametrize("page", ["trade.md", "troops.md", "campaign.md"])
def test_the_manuals_files_are_read(realmgen, world, page):
    example = (DOCS / page).read_text(encoding="utf-8").split("```toml\n")[1].split("```")[0]
    assert hash_of(realmgen, *with_file(example)) != hash_of(realmgen)


@pytest.mark.parametrize("text, told", [
    ("\n[trade]\ntol = 5\n", ["campaign.toml:3", "trade.toll"]),
    ('[[troop]]\nname = "Ogres"\n', ["campaign.toml:1", "needs a base"]),
    ('[[troop]]\nname = "Ogres"\nbase = "giant"\n', ["campaign.toml:3", "foot, archers or horse"]),
    ("trade.toll = 51\n", ["campaign.toml:1", "50"]),
    (SPICE + "colour = 3\n", ["campaign.toml:5", "colour"]),
    (SPICE + SPICE, ["campaign.toml:5", "two goods called spice"]),
    (SPICE.replace("forest", "forrest"), ["did you mean forest"]),
    (SPICE.replace("price = 900\n", ""), ["spice needs a price"]),
    ("trade.enabled = false\n" + SPICE, ["trade.enabled is 0"]),
    ("".join(SPICE.replace("spice", f"spice {number}") for number in range(33)), ["at most 32 goods"]),
    ("", ["empty"]),
])
def test_a_mistake_is_refused_with_its_cause(realmgen, world, text, told):
    message = realmgen.refuse("simulate", "world.realm", "--days", "1", *with_file(text), "-o", "game.realm")
    assert [part for part in told if part not in message] == [], message


def test_a_campaign_that_has_begun_keeps_its_own_and_the_file_is_not_written_over(realmgen, world):
    config = with_file(SPICE)
    realmgen.run("simulate", "world.realm", "--days", "40", *config, "-o", "game.realm")
    assert realmgen.json("simulate", "game.realm", "--days", "50")["hash"] == hash_of(realmgen, *config)
    assert "drop --config" in realmgen.refuse("simulate", "game.realm", "--days", "1", *config)
    assert "campaign.toml" in realmgen.refuse("simulate", "world.realm", "--days", "1", *config, "-o", "campaign.toml")
