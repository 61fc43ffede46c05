"""The folders of src import one way."""
import re
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

SRC = Path(__file__).resolve().parents[2] / "src"
# A battle ends a contract, which pays a lord, who marches to battle. So the rules of a campaign are one layer.
RULES = {f"campaign/{name}" for name in
         ["ai", "building", "edits", "orders", "outlaws", "party", "people", "phases", "trade"]}


def top_folder(path):
    return path.parts[0]


def subfolder(path):
    """What is generated belongs to the folder above it."""
    return "/".join(part for part in path.parent.parts[:2] if part != "generated")


def layer(path):
    return "campaign's rules" if subfolder(path) in RULES else subfolder(path)


def imports_between(unit_of, pattern):
    """For each unit, those that it imports, each with one line that does."""
    imports = defaultdict(dict)
    for file in sorted(SRC.rglob(pattern)):
        source = file.relative_to(SRC)
        for name in re.findall(r'^\s*#\s*include "(.+?)"', file.read_text(encoding="utf-8"), re.MULTILINE):
            if (SRC / name).is_file() and unit_of(Path(name)) != unit_of(source):
                imports[unit_of(source)].setdefault(unit_of(Path(name)), f"{source} includes {name}")
    return imports


@pytest.mark.parametrize("unit_of, pattern, known", [(top_folder, "*.[ch]pp", "render"),
                                                     (layer, "*.[ch]pp", "render/style"),
                                                     (subfolder, "*.hpp", "render/style")])
def test_no_folders_import_each_other_in_a_ring(unit_of, pattern, known):
    imports = imports_between(unit_of, pattern)
    assert "art" in imports[known]
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        ring = error.args[1]
        pytest.fail("\n".join(imports[upper][lower] for lower, upper in zip(ring, ring[1:])), pytrace=False)
