"""The folders of src import one way."""
import re
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

SRC = Path(__file__).resolve().parents[2] / "src"


def imports_between_folders(divided):
    """For each folder, those that it imports, each with one line that does. Those in `divided` count by subfolder."""
    def folder_of(path):
        return "/".join(path.parent.parts[:2 if path.parts[0] in divided else 1])

    imports = defaultdict(dict)
    for file in sorted(SRC.rglob("*.[ch]pp")):
        source = file.relative_to(SRC)
        for name in re.findall(r'^\s*#\s*include "(.+?)"', file.read_text(encoding="utf-8"), re.MULTILINE):
            if (SRC / name).is_file() and folder_of(Path(name)) != folder_of(source):
                imports[folder_of(source)].setdefault(folder_of(Path(name)), f"{source} includes {name}")
    return imports


@pytest.mark.parametrize("divided, known", [((), "render"), (("render", "formats"), "render/style")])
def test_no_folders_import_each_other_in_a_ring(divided, known):
    imports = imports_between_folders(divided)
    assert "art" in imports[known]
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        ring = error.args[1]
        pytest.fail("\n".join(imports[upper][lower] for lower, upper in zip(ring, ring[1:])), pytrace=False)
