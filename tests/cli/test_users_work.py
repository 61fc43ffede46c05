"""What a user put into a file is kept, or the call that would drop it is refused."""
import base64
import json
from pathlib import Path

import pytest


def rewrite(name, change):
    world = json.loads(Path("world.json").read_text(encoding="utf-8"))
    change(world)
    Path(name).write_text(json.dumps(world), encoding="utf-8")


@pytest.mark.parametrize("comment", ["# Mine\n", "preset = 'classic' # mine\n"])
def test_a_recipe_with_comments_is_not_written_over(realmgen, comment):
    Path("story.toml").write_text(comment + 'seed = 1\n[[nation]]\ncolor = "#123456"\n')
    assert "comments would be lost" in realmgen.refuse("generate", "--config", "story.toml", "-o", "./story.toml")


def test_a_recipe_without_any_can_be_renewed_again_and_again(realmgen):
    Path("story.toml").write_text('seed = "#1"\n[[nation]]\ncolor = "#123456"\nname = \'"#\'\n')
    hashes = {realmgen.json("generate", "--config", "story.toml", "--size", "48", "-o", "story.toml")["hash"]
              for _ in range(3)}
    assert len(hashes) == 1


@pytest.mark.parametrize("change, member", [
    (lambda world: world.update(notes="mine"), '"notes"'),
    (lambda world: world.update(quests=[{"name": "mine"}]), '"quests"'),
    (lambda world: world["settlements"][2].update(mayor="mine"), 'settlements[2]."mayor"'),
    (lambda world: world["layers"].update(mana=[1, 2]), 'layers."mana"'),
    (lambda world: world["spacing"].update(mine=1), 'spacing."mine"'),
    (lambda world: world["recipe"].update(author="mine"), 'recipe."author"'),
], ids=range(6))
def test_a_users_own_members_are_not_written_over_or_dropped_in_silence(realmgen, world, change, member):
    rewrite("mine.json", change)
    for call in [["export", "mine.json"], ["simulate", "mine.json", "--days", "1"]]:
        assert f"such as {member}, would be lost" in realmgen.refuse(*call, "-o", "mine.json")
        assert member in realmgen.run(*call, "-o", "other.realm").stderr
    assert realmgen.run("export", "world.json", "-o", "world.json").stderr == "wrote world.json\n"


@pytest.mark.parametrize("size", [1, 2, 3, 100_000])
def test_host_data_goes_through_json_and_back(realmgen, world, size):
    own = base64.b64encode(bytes(at * 7 % 256 for at in range(size))).decode()
    rewrite("mine.json", lambda world: world.update(host_data=own))
    assert realmgen.run("export", "mine.json", "-o", "mine.realm").stderr == "wrote mine.realm\n"
    assert base64.b64decode(own) in Path("mine.realm").read_bytes()
    realmgen.run("simulate", "mine.realm", "--days", "1", "-o", "again.json")
    assert json.loads(Path("again.json").read_text(encoding="utf-8"))["host_data"] == own


@pytest.mark.parametrize("text", ["abc", "a*cd", 7])
def test_host_data_that_is_not_base64(realmgen, world, text):
    rewrite("mine.json", lambda world: world.update(host_data=text))
    assert "host_data must be text in base64" in realmgen.refuse("info", "mine.json")


def test_an_edited_world_has_no_recipe(realmgen, world):
    rewrite("edited.json", lambda world: world["settlements"][7].update(name="Mine"))
    realmgen.run("export", "edited.json", "-o", "edited.realm")
    for name in ["edited.json", "edited.realm"]:
        assert "would lose the change" in realmgen.refuse("export", name, "-o", "edited.toml", status=1)
    realmgen.run("export", "world.json", "-o", "world.toml")


def test_a_campaign_is_not_replaced_by_its_world(realmgen, world):
    realmgen.run("simulate", "world.realm", "--days", "1", "-o", "game.realm")
    assert "campaign would be lost" in realmgen.refuse("export", "game.realm", "--before-campaign", "-o", "game.realm")
