"""Times realmgen against its rivals and itself, and prints Markdown tables. Run it through scripts/bench.

Results are ratios between programs that take turns in one run, so that different machines can be compared. All use one
thread and the newest edition unless they say otherwise. To add a row, add a method to Parts.

- Whole process is the wall time from launch to exit. Peak bytes a tile is its peak resident memory over the tiles.
- In process is from Generator::start to finish. Small worlds are made repeatedly, so caches are warm for both rivals.
- Against 1.0, each version makes its own default world, and the large world is one file that 1.0 saved. The viewer is
  timed in a fresh headless Chromium, from the start of loading until its map is no longer busy.
- Paths join random settlements of a continent, and each side's preparation counts. libtcod's A* gets the same step
  costs, divided by the least of them so that its estimate is as good as it can be.
- A stroke is the mean of 100 for each brush, with its repairs and without drawing.
- A campaign's year is the mean of 20, its start included. A minute includes the party's sight of the whole map.
"""
import argparse
import array
import json
import random
import statistics
import sys
import tempfile
from pathlib import Path

from measure import Bench, Contender, Timing, fastest, stages_of
from tables import Tables

PRESETS = ["classic", "continent"]
# A short run is easily disturbed, so a process that makes a small world makes it this many times.
REPEATS = 10
# Where scripts/bench builds version 1.0, from the present build folder.
FIRST_RELEASE = "../1.0/build/release/realmgen"
WORST_CASES = {
    "64 capitals": "settlements.capitals=64",
    "roads to all": "roads.connect=all",
    "60% mountains": "terrain.mountain_percent=60 --set terrain.water_percent=10",
}


class Parts:
    """Each public method is one part of the benchmark."""

    def __init__(self, bench: Bench, tables: Tables, shrink: int) -> None:
        self._bench = bench
        self._shrink = shrink
        self._small_baseline = bench.in_process(f"baseline 256 SEED {REPEATS}")
        self._tables = tables

    def _side(self, side: int) -> int:
        return side // self._shrink

    def _command(self, preset: str, size: int | str, more: str = "") -> str:
        return f"realmgen generate --preset {preset} --size {size} --seed SEED --threads 1 --json {more}"

    def _fresh(self, preset: str, side: int, threads: int = 1) -> Contender:
        return self._bench.in_process(f"in_process {preset} {side} SEED 1 {threads}")

    def generation(self) -> None:
        bench, side = self._bench, self._side(2048)
        *ours, first_edition, baseline = bench.race(
            *[bench.whole_process(self._command(preset, side)) for preset in PRESETS],
            bench.whole_process(self._command("continent", side, "--edition 1")),
            bench.whole_process(f"baseline {side} SEED 1"))
        small, small_baseline = bench.race(bench.in_process(f"in_process classic 256 SEED {REPEATS} 1"),
                                           self._small_baseline)
        for work, our, rival, least, aim in [
            (f"`classic`, {side}x{side}, whole process", ours[0], baseline, 60, 150),
            ("`classic`, 256x256, in process", small, small_baseline, 15, 40),
            (f"`continent`, {side}x{side}, whole process", ours[1], baseline, 16, 40),
        ]:
            self._tables.speedup(f"{work}, against the baseline", our.ms, rival.ms, least, aim)
            self._tables.stages(work, our)
        self._tables.speedup("that `continent` of edition 1", first_edition.ms, baseline.ms, 16, 40)
        self._tables.stages(f"the baseline, {side}x{side}", baseline)

    def first_release(self) -> None:
        bench, side = self._bench, self._side(2048)
        # Both draw a world of edition 1 here, as 1.0 reads no other.
        bench.execute(f"{FIRST_RELEASE} generate --seed 1 --size {side} -o large.realm")
        for work, arguments, file in [
            ("`generate -o world.png`", "generate --seed SEED", "world.png"),
            (f"a {side}x{side} world as an atlas at scale 2", "export large.realm --scale 2", "large.png"),
            ("that world as TMX", "export large.realm", "large.tmx"),
            ("the default film", "generate --seed SEED", "world.gif"),
        ]:
            ours, first = bench.race(bench.timed(f"realmgen {arguments} -o {file}"),
                                     bench.timed(f"{FIRST_RELEASE} {arguments} -o old-{file}"))
            self._tables.speedup(f"{work}, all cores, against 1.0", ours.ms, first.ms, 2.5, 6)
            sizes = [(bench.scratch / name).stat().st_size for name in [file, f"old-{file}"]]
            self._tables.add(("file", "size over 1.0's"), work, f"{sizes[0] / sizes[1]:.2f}")
        small = self._command("continent", 256)
        ours, first = bench.race(*map(bench.whole_process, [small, small.replace("realmgen", FIRST_RELEASE)]))
        self._tables.speedup("`continent`, 256x256, its stages, against 1.0", sum(ours.stages.values()),
                             sum(first.stages.values()), 1.5, 3)

    def viewer(self) -> None:
        (self._bench.scratch / "open_viewer.mjs").symlink_to(Path(__file__).resolve().with_name("open_viewer.mjs"))
        builds = self._bench.build.parent
        ours, first = self._bench.race(*[self._bench.in_process(f"node open_viewer.mjs {tree}/dist/realmgen.html SEED")
                                         for tree in [builds.parent, builds / "1.0"]])
        self._tables.speedup("the viewer, from opening the file to a drawn map, against 1.0", ours.ms, first.ms, 1.5, 3)

    def planet(self) -> None:
        for height in [self._side(256), self._side(2048)]:
            size = f"{2 * height}x{height}"
            planet, continent = self._bench.race(*[self._bench.whole_process(self._command(preset, size))
                                                   for preset in ["planet", "continent"]])
            self._tables.cost(f"`planet` over `continent`, {size}, whole process", planet.ms / continent.ms,
                              f"{planet.ms:.1f} and {continent.ms:.1f}", 1.5)

    def noise(self) -> None:
        def measure(seed: int) -> Timing:
            stages = stages_of(self._bench.execute(f"against_libtcod noise {self._side(2048)} {seed}")[0])
            return Timing(stages["realmgen"], stages)
        [both] = self._bench.race(measure)
        self._tables.speedup("five octaves of noise, against libtcod's simplex", both.ms, both.stages["libtcod"],
                             100, 250)

    def paths(self) -> None:
        side, count = self._side(1024), 1000
        times, costs = self._bench.execute(f"against_libtcod paths {side} 1 {count} continent")[0].splitlines()
        excess = json.loads(costs)
        self._tables.speedup(f"{count:,} paths at {side}x{side}, against libtcod's A*",
                             stages_of(times)["realmgen"], stages_of(times)["libtcod"], 30, 300)
        self._tables.cost("the worst path's cost over libtcod's, in percent", excess["worst_percent"], "", 3)
        self._tables.cost("the mean of that", excess["mean_percent"], "", 3)

    def threads(self) -> None:
        side = self._side(4096)
        for preset in PRESETS:
            two, one = self._bench.race(self._fresh(preset, side, 2), self._fresh(preset, side))
            self._tables.speedup(f"two threads against one, `{preset}`, {side}x{side}", two.ms, one.ms, 1.6, 1.9)
            self._tables.stages(f"`{preset}`, {side}x{side}, one thread", one)
            self._tables.stages(f"`{preset}`, {side}x{side}, two threads", two)

    def scaling(self) -> None:
        large, small = self._side(8192), self._side(1024)
        for preset in PRESETS:
            huge, usual = self._bench.race(self._fresh(preset, large), self._fresh(preset, small))
            self._tables.cost(f"time a tile at {large}x{large} over that at {small}x{small}, `{preset}`",
                              huge.ms / large**2 / (usual.ms / small**2), f"{huge.ms:.0f} and {usual.ms:.1f}", 1.6, 1)

    def memory(self) -> None:
        side = self._side(4096)
        for preset, most, aim in [("classic", 10, 7), ("continent", 18, 10)]:
            measure = self._bench.whole_process(self._command(preset, side))
            peak = max(measure(seed).peak_bytes for seed in range(1, self._bench.seeds + 1))
            self._tables.cost(f"peak bytes a tile, `{preset}`, {side}x{side}", peak / side**2, "", most, aim)
        atlas = self._bench.execute(f"realmgen generate --seed 1 --size {side} --scale 2 -o out.png")[1]
        self._tables.cost(f"peak bytes a tile, `continent`, {side}x{side}, with its atlas at scale 2",
                          atlas.peak_bytes / side**2, "", 16, 13)

    def worst_cases(self) -> None:
        bench, side = self._bench, self._side(1024)
        # Without one sample above the flat and one below, it would be refused or taken for the sea.
        flat = array.array("H", [29999, 30001] + [30000] * (side * side - 2))
        (bench.scratch / "flat.r16").write_bytes(flat.tobytes())
        cases = {**{name: f"--set {setting}" for name, setting in WORST_CASES.items()},
                 "a flat heightmap": "--heightmap flat.r16"}
        for preset in PRESETS:
            usual, *others = bench.race(*[bench.whole_process(self._command(preset, side, more))
                                          for more in ["", *cases.values()]])
            self._tables.add((f"time over the usual, {side}x{side}", *cases), f"`{preset}`",
                             *[f"{other.ms / usual.ms:.1f}" for other in others])

    def files(self) -> None:
        side = self._side(4096)
        generate = self._command("continent", side).replace("SEED", "1")
        self._bench.execute(f"{generate} -o world.realm")
        _, making = self._bench.execute(generate)
        export = "realmgen export world.realm --threads 1"
        for work, command in {
            "generate": generate,
            "generate and save": f"{generate} -o world.realm",
            "load and describe": "realmgen info world.realm",
            "load and check": "realmgen check world.realm",
            "load and draw the atlas": f"{export} -o out.png",
            "load and draw the atlas at scale 2": f"{export} --scale 2 -o out.png",
            "load and draw the tiles": f"{export} --look tiles -o out.png",
            "load and write JSON": f"{export} -o out.json",
            "read and describe that JSON": "realmgen info out.json",
            "load and write TMX": f"{export} -o out.tmx",
            "load and write TMJ": f"{export} -o out.tmj",
        }.items():
            timing = making if command == generate else self._bench.execute(command)[1]
            header = (f"`continent`, {side}x{side}, whole process", "ms", "times generating", "peak bytes a tile")
            self._tables.add(header, work, f"{timing.ms:.0f}", f"{timing.ms / making.ms:.1f}",
                             f"{timing.peak_bytes / side**2:.1f}")

    def wasm(self) -> None:
        (self._bench.scratch / "in_wasm.mjs").symlink_to(Path(__file__).resolve().with_name("in_wasm.mjs"))
        for preset, side in [("continent", 256), ("continent", self._side(2048)), ("classic", self._side(2048))]:
            runs = REPEATS if side <= 256 else 3
            wasm, native = self._bench.race(self._in_wasm(f"{preset} {side} SEED {runs}"),
                                            self._bench.in_process(f"in_process {preset} {side} SEED {runs} 1"))
            header = ("WebAssembly under Node, in process", "ms", "times native", "with the handover to JavaScript")
            self._tables.add(header, f"`{preset}`, {side}x{side}", f"{wasm.ms:.1f}", f"{wasm.ms / native.ms:.1f}",
                             f"{(wasm.ms + wasm.stages['handover']) / native.ms:.1f}")

    def _in_wasm(self, arguments: str) -> Contender:
        def measure(seed: int) -> Timing:
            runs = self._bench.execute(f"node in_wasm.mjs {arguments}".replace("SEED", str(seed)))[0].splitlines()
            return fastest([Timing(sum(stages_of(run).values()), {"handover": json.loads(run)["handover_ms"]})
                            for run in runs])
        return measure

    def small_work(self) -> None:
        bench = self._bench
        baseline, field, picture, year, minute = bench.race(
            self._small_baseline, bench.in_process("battlefields SEED"),
            bench.whole_process(self._command("continent", 256, "-o world.png")), self._campaign_year(),
            bench.in_process("party_minutes SEED"))
        for work, our, most in [("one battlefield", field, 0.1), ("the default world as an atlas PNG", picture, 50),
                                ("a year of its campaign", year, 5),
                                ("a hundred minutes, each with a party's sight", Timing(100 * minute.ms, {}), 1)]:
            self._tables.cost(f"{work}, in baseline runs at 256x256", our.ms / baseline.ms,
                              f"{our.ms:.2f} and {baseline.ms:.1f}", most)
        ink, atlas = bench.race(*[bench.whole_process(self._command("continent", 256, f"--look {look} -o world.png"))
                                  for look in ["ink", "atlas"]])
        self._tables.cost("the default world in ink, over its atlas", ink.ms / atlas.ms,
                          f"{ink.ms:.0f} and {atlas.ms:.0f}", 2)
        for side in [256, self._side(2048)]:
            [run] = bench.race(bench.in_process(f"hexes SEED {side}"))
            dearest = max((name for name in run.stages if name != "generate"), key=lambda name: run.stages[name])
            self._tables.cost(f"hexes at the dearest of three sizes ({dearest}), over generating {side}x{side}",
                              run.stages[dearest] / run.stages["generate"],
                              f"{run.stages[dearest]:.1f} and {run.stages['generate']:.1f}", 1)

    def edits(self) -> None:
        for side, most in [(256, 10), (self._side(2048), 2)]:
            [run] = self._bench.race(self._strokes(side))
            strokes = {name: ms for name, ms in run.stages.items() if name != "generate"}
            dearest = max(strokes, key=lambda name: strokes[name])
            self._tables.cost(f"the dearest stroke of radius 5 ({dearest}), in percent of generating {side}x{side}",
                              100 * strokes[dearest] / run.stages["generate"],
                              f"{strokes[dearest]:.2f} and {run.stages['generate']:.1f}", most)
            self._tables.stages(f"strokes of radius 5, {side}x{side}", run)
        kept = json.loads(self._bench.execute(f"strokes {side} 1")[0].splitlines()[1])
        self._tables.cost(f"memory with {kept['steps']} steps of undo, over the layers' own, {side}x{side}",
                          1 + kept["undo"] / kept["world"], "", 3)

    def _strokes(self, side: int) -> Contender:
        def measure(seed: int) -> Timing:
            stages = stages_of(self._bench.execute(f"strokes {side} {seed}")[0].splitlines()[0])
            return Timing(sum(stages.values()), stages)
        return measure

    def large_campaigns(self) -> None:
        for name, case, most in [("settlements", "256 10 5", 20), ("settlements and area", "810 10 5", 20),
                                 ("armies", "810 10 50", 12)]:
            [run] = self._bench.race(self._campaign_year(case))
            larger, usual = run.stages["larger"], run.stages["default"]
            armies = f"{run.stages['larger armies']:.0f} armies and {run.stages['default armies']:.0f}"
            self._tables.cost(f"a year with ten times the {name}, in default years", larger / usual,
                              f"{larger:.1f} and {usual:.1f}, for {armies}", most)

    def growth(self) -> None:
        bench = self._bench
        for name, side, castles, villages in [("small", 256, 35, 100), ("large", 810, 395, 1000)]:
            bench.execute(f"realmgen generate --seed 1 --size {side} --set settlements.castles={castles} "
                          f"--set settlements.villages={villages} -o {name}.realm")
        (bench.scratch / "party.jsonl").write_text(json.dumps({"day": 0, "order": "found_warband", "settlement": 0}))
        for count in [100, 1000]:
            places = random.Random(count)
            strokes = [{"edit": "paint", "terrain": "forest", "at": places.choices(range(256), k=2), "radius": 5}
                       for _ in range(count)]
            (bench.scratch / f"{count}.jsonl").write_text("\n".join(map(json.dumps, strokes)))
        for name, command, sizes in [
            ("edits", "edit small.realm --edits {}.jsonl", "100 1000"),
            ("years", "simulate small.realm --days {}", "3650 36500"),
            ("caravans", "simulate large.realm --days 730 --set trade.seats_per_caravan={}", "30 3"),
            ("seats that post contracts", "simulate {}.realm --days 730 --orders party.jsonl", "small large"),
        ]:
            few, many = bench.race(*[bench.timed(f"realmgen {command.format(size)} -o out.realm")
                                     for size in sizes.split()])
            self._tables.add(("ten times the", "time", "peak memory"), name, f"{many.ms / few.ms:.1f}",
                             f"{many.peak_bytes / few.peak_bytes:.1f}")

    def _campaign_year(self, larger: str = "") -> Contender:
        """The mean year of the default campaign, its start included, and of any `larger` one beside it."""
        def measure(seed: int) -> Timing:
            report, armies = self._bench.execute(f"campaign_years {seed} {larger}")[0].splitlines()
            years = json.loads(report)["stages"]
            means = {name: statistics.mean(year["ms"] for year in years if year["name"] == name)
                     for name in {year["name"] for year in years}}
            return Timing(sum(means.values()), means | json.loads(armies))
        return measure


def main() -> None:
    names = [name.replace("_", "-") for name in vars(Parts) if not name.startswith("_")]
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--seeds", type=int, default=3, help="use seeds 1 to SEEDS (default 3)")
    parser.add_argument("--runs", type=int, default=3, help="keep the fastest of this many runs a seed (default 3)")
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="run only these parts")
    parser.add_argument("--shrink", type=int, default=1, choices=[1, 2, 4, 8],
                        help="divide the large maps' sides, to see quickly that it all runs")
    options = parser.parse_args()
    if min(options.seeds, options.runs) < 1:
        parser.error("--seeds and --runs must be at least 1")

    tables = Tables()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.build.resolve(), Path(scratch), options.seeds, options.runs)
        parts = Parts(bench, tables, options.shrink)
        for name in options.only:
            print(f"Timing {name}", file=sys.stderr)
            getattr(parts, name.replace("-", "_"))()
    tables.print()


if __name__ == "__main__":
    main()
