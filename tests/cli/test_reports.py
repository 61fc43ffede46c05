"""What the commands print."""
import re
import shlex
from collections import Counter

import pytest

COMMANDS = ["generate", "export", "info", "check", "settings"]


def test_generate_and_info_name_the_same_world(realmgen, world):
    made = realmgen.json("generate", "--preset", "classic", "--seed", "Hiwa", "--size", "120x90")
    for report in [made, realmgen.json("info", "world.realm")]:
        assert [report[key] for key in ["seed", "hash", "width", "height"]] == ["Hiwa", world["hash"], 120, 90]
    assert re.fullmatch("[0-9a-f]{16}", world["hash"])
    assert len(made["stages"]) > 3 and all(stage["name"] and stage["ms"] >= 0 for stage in made["stages"])


def test_info_counts_what_the_layers_hold(realmgen, world):
    layers, types = world["layers"], world["terrain_types"]
    owners = [world["settlements"][world["regions"][region]["seat"]]["nation"] for region in layers["region"]]
    land = Counter(owner for owner, kind, road in zip(owners, layers["terrain"], layers["road"])
                   if road or types[kind]["passable"])
    touching = set(zip(owners, owners[120:])) | {(owners[i - 1], owners[i]) for i in range(len(owners)) if i % 120}
    holdings = Counter((place["nation"], place["kind"]) for place in world["settlements"])

    info = realmgen.json("info", "world.realm")
    text = realmgen.run("info", "world.realm").stdout
    assert +Counter(info["terrain_tiles"]) == Counter(types[kind]["name"] for kind in layers["terrain"])
    assert world["hash"] in text and len(info["nations"]) == 5
    for me, nation in enumerate(info["nations"]):
        counts = [land[me], holdings[me, "castle"], holdings[me, "village"]]
        assert [nation["land"], nation["castles"], nation["villages"]] == counts
        assert nation["neighbors"] == [n for n in range(5) if n != me and {(me, n), (n, me)} & touching]
        assert re.search(re.escape(nation["name"]) + ".* " + " +".join(map(str, counts)), text)


def test_the_listed_defaults_are_the_real_ones(realmgen):
    listed = realmgen.json("settings")["settings"]
    text = realmgen.run("settings").stdout
    assert all(f"{row['key']} = {row['default']}" in text and row["help"] in text for row in listed)
    flags = [f"--set={row['key']}={row['default']}" for row in listed]
    spelled_out = realmgen.json("generate", "--seed", "1", *flags)
    assert spelled_out["hash"] == realmgen.json("generate", "--seed", "1")["hash"]


def test_no_progress_bar_off_a_terminal(realmgen):
    done = realmgen.run("generate", "--seed", "1", "--size", "2048", "-o", "world.png")
    assert done.stderr == "wrote world.png\n"


def test_version(realmgen):
    assert re.fullmatch(r"realmgen \d+\.\d+\.\d+\n", realmgen.run("--version").stdout)


@pytest.mark.parametrize("command", COMMANDS)
def test_the_examples_in_the_help_work(realmgen, world, command):
    assert command in realmgen.run("--help").stdout
    examples = re.findall(r"^  realmgen (.*)$", realmgen.run(command, "--help").stdout, re.MULTILINE)
    assert examples
    for example in examples:
        realmgen.run(*shlex.split(example))
