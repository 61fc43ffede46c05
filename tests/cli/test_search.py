"""realmgen search."""
import operator
import re
from pathlib import Path

import pytest

RECIPE = ["--size", "64", "--set", "settlements.capitals=3"]
SEARCH = ["search", "--seeds", "1..10", *RECIPE]


def seeds_of(results):
    return [int(result["seed"]) for result in results]


def count_areas(tiles):
    count = 0
    while tiles:
        count += 1
        edge = [tiles.pop()]
        for x, y in edge:
            beside = tiles & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            tiles -= beside
            edge += beside
    return count


def test_the_metrics_describe_the_world_that_the_seed_gives(realmgen):
    for result in realmgen.json("search", "--seeds", "1..3", "--size", "100")["results"]:
        world = realmgen.world("--seed", result["seed"], "--size", "100")
        layers, metrics = world["layers"], result["metrics"]
        kinds = {(tile % 100, tile // 100): world["terrain_types"][kind]["name"]
                 for tile, kind in enumerate(layers["terrain"])}
        land = {at for at, kind in kinds.items() if kind not in ("lake", "sea")}
        settled = [nation["land"] for nation in realmgen.json("info", "world.realm")["nations"]
                   if not nation["nomadic"]]
        assert result["hash"] == world["hash"]
        assert metrics["land_percent"] == pytest.approx(len(land) / 100, abs=0.051)
        assert metrics["balance"] == pytest.approx(100 * min(settled) / max(settled), abs=0.051)
        assert metrics["islands"] == count_areas(land) - 1
        assert metrics["lakes"] == count_areas({at for at, kind in kinds.items() if kind == "lake"})
        assert metrics["road_length"] == sum(kind != 0 for kind in layers["road_kind"])
        assert metrics["longest_river"] == max((len(river["path"]) for river in world["rivers"]), default=0)


@pytest.mark.parametrize("sign, holds", [(">=", operator.ge), ("<=", operator.le), (">", operator.gt),
                                         ("<", operator.lt), ("=", operator.eq), ("==", operator.eq),
                                         ("!=", operator.ne)])
def test_filters_compare_the_printed_value(realmgen, sign, holds):
    results = realmgen.json(*SEARCH)["results"]
    limit = sorted(result["metrics"]["balance"] for result in results)[5]
    found = realmgen.json(*SEARCH, "--where", f"Balance {sign} {limit}%", "--where", "land_percent>0")
    assert found["results"] == [result for result in results if holds(result["metrics"]["balance"], limit)]
    assert found["matched"] == len(found["results"])


@pytest.mark.parametrize("best, sign", [("coastal_capitals", -1), ("-coastal_capitals", 1)])
def test_ties_go_to_the_lower_seed(realmgen, best, sign):
    results = realmgen.json(*SEARCH)["results"]
    assert seeds_of(results) == list(range(1, 11))
    results.sort(key=lambda result: sign * result["metrics"]["coastal_capitals"])
    assert realmgen.json(*SEARCH, "--best", best, "--top", "6")["results"] == results[:6]


def test_the_thread_count_changes_nothing(realmgen):
    def outcome(threads):
        done = realmgen.run(*SEARCH, "--best", "lakes", "--top", "3", "--threads", threads, "--scale", "2",
                            "-o", "sheet.png")
        return done.stdout, Path("sheet.png").read_bytes()

    table, sheet = outcome("1")
    assert table.split()[:2] == ["seed", "lakes"] and sheet.startswith(b"\x89PNG")
    assert outcome("5") == (table, sheet)


def test_refused_seeds_are_counted(realmgen):
    tight = ["--size", "48", "--set", "settlements.capitals=2", "--set", "settlements.capital_spacing=48"]
    found = realmgen.json("search", "--seeds", "1..30", "--top", "30", *tight)
    refused = sorted(set(range(1, 31)) - set(seeds_of(found["results"])))
    assert found["refused"] == len(refused) > 0
    realmgen.refuse("generate", "--seed", str(refused[0]), *tight, status=1)
    assert "no seed gave a world" in realmgen.refuse("search", "--seeds", str(refused[0]), *tight, status=1)


def test_no_match_tells_the_range_and_keeps_an_old_sheet(realmgen):
    assert "land_percent ran from" in realmgen.run(*SEARCH, "--where", "land_percent>100").stderr
    Path("sheet.png").write_text("old")
    realmgen.run(*SEARCH, "--where", "land_percent>100", "-o", "sheet.png", status=1)
    assert Path("sheet.png").read_text() == "old"


def test_the_last_seeds(realmgen):
    found = realmgen.json("search", "--seeds", f"{2**64 - 2}..{2**64 - 1}", *RECIPE)
    assert seeds_of(found["results"]) == [2**64 - 2, 2**64 - 1]


@pytest.mark.parametrize("seeds, args, words", [
    ("9..1", [], "lower seed first"), ("a..b", [], "A..B"), (f"0..{2**64 - 1}", [], "at most"),
    ("1..999999", ["--where", "lakes"], "quotes"), ("1..999999", ["--where", "lakes>=nan"], "a number"),
    ("1..999999", ["--where", "laks>1"], "nearest is lakes"), ("1..999999", ["--best", "size"], "not a metric"),
    ("1..999999", ["--best", "mountains"], "nearest is mountain_percent"),
    ("1..999999", ["--top", "0"], "--top 0"), ("1..999999", ["--threads", "many"], "--threads many"),
    ("1..999999", ["-o", "sheet.gif"], ".png"), ("1..999999", ["-o", "nowhere/sheet.png"], "does not exist"),
    ("1..999999", ["--top", "5000", "-o", "sheet.png"], "smaller --top"),
])
def test_mistakes_are_refused_before_the_search(realmgen, seeds, args, words):
    assert words in realmgen.refuse("search", "--seeds", seeds, *args)


def test_the_manual_lists_every_metric(realmgen):
    manual = (Path(__file__).parents[2] / "docs/search.md").read_text(encoding="utf-8")
    usage = realmgen.run("search", "--help").stdout
    for name in realmgen.json(*SEARCH)["results"][0]["metrics"]:
        meaning = re.search(rf"^ +{name} +([A-Z].*)", usage, re.MULTILINE)[1]
        assert f"| `{name}` | {meaning} |" in manual
