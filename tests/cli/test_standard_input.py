"""A dash stands for standard input, in --orders and --edits."""
import os
from pathlib import Path

import pytest

EDIT = '{"edit": "rename", "settlement": 0, "name": "Ødegård"}\n'
ORDER = '{"day": 1, "order": "declare_war", "nation": 0, "target_nation": 1}\n'
CALLS = [(["edit", "world.realm", "--edits"], EDIT), (["simulate", "world.realm", "--days", "3", "--orders"], ORDER)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("call, line", CALLS)
def test_a_pipe_gives_what_a_file_does(realmgen, world, call, line, encoding):
    Path("lines.jsonl").write_text(line, encoding="utf-8")
    reading, writing = os.pipe()
    os.write(writing, line.replace("\n", "\r\n").encode(encoding))
    os.close(writing)
    piped = realmgen.run(*call, "-", "--json", stdin=reading).stdout
    os.close(reading)
    assert piped == realmgen.run(*call, "lines.jsonl", "--json").stdout
    assert piped != realmgen.run(*call, "-", "--json", input="").stdout


@pytest.mark.parametrize("call, line", CALLS)
def test_a_mistake_is_told_with_its_line(realmgen, world, call, line):
    assert "standard input, line 2" in realmgen.refuse(*call, "-", "-o", "out.realm", input=line + "{oops\n")


@pytest.mark.parametrize("call, line", CALLS)
def test_an_endless_stream_is_refused(realmgen, world, call, line):
    with open("/dev/zero", "rb") as zeros:
        assert "standard input: " in realmgen.refuse(*call, "-", stdin=zeros)


def test_the_file_that_is_piped_in_is_not_replaced(realmgen, world):
    Path("orders.jsonl").write_text(ORDER)
    with open("orders.jsonl", "rb") as orders:
        assert "the file of orders" in realmgen.refuse(*CALLS[1][0], "-", "--events", "orders.jsonl", stdin=orders)
