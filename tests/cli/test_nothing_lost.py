"""Whatever stops a run, each file is whole: the old one or the new."""
import fcntl
import json
import os
import resource
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from conftest import PROGRAM, folder_contents
from PIL import Image

GENERATE = "generate --seed 1 --size 48"
RESAVE = "simulate game.realm --days 30 --json --events events.jsonl -o game.realm"
ENDINGS = ["realm", "json", "toml", "tmx", "tmj", "geojson", "r16", "height.png", "png", "gif"]
CALLS = [(f"{GENERATE} --scale 2 -o old.{ending}", f"old.{ending}") for ending in ENDINGS] + [
    ("export game.realm -o old.json", "old.json"),
    ("simulate game.realm --days 1 --json -o game.realm", "game.realm"),
    ("simulate game.realm --days 300 --json --events events.jsonl", "events.jsonl"),
    ("simulate game.realm --days 3 --json --scale 2 -o old.gif", "old.gif"),
    ("search --seeds 1..2 --size 48 --scale 1 -o old.png", "old.png"),
    ("battle game.realm --at 24,24 --size 32 -o old.json", "old.json"),
    ("battle game.realm --at 24,24 --size 32 -o old.tmx", "old.tmx"),
]
needs_linux = pytest.mark.skipif(not hasattr(fcntl, "F_NOTIFY"), reason="only Linux signals a change in a folder")


@pytest.fixture(scope="module")
def saves(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saves")
    for call in ["generate --seed 1 --size 64 --preset steppe -o world.realm -o world.json",
                 "simulate world.realm --days 10 -o game.realm"]:
        subprocess.run([PROGRAM, *call.split()], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture(autouse=True)
def old_files(realmgen, saves):
    shutil.copytree(saves, ".", dirs_exist_ok=True)
    for name in ["events.jsonl", "old.tmx.png", *(f"old.{ending}" for ending in ENDINGS)]:
        Path(name).write_text("precious")


def room_for(size):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


def signal_on(change, number, action=signal.SIG_DFL):
    """The kernel signals the program from within the very call that first makes this change to the folder."""
    def watch():
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if number != signal.SIGKILL:
            signal.signal(number, action)
        folder = os.open(".", os.O_RDONLY)
        os.set_inheritable(folder, True)
        fcntl.fcntl(folder, fcntl.F_SETSIG, number)
        fcntl.fcntl(folder, fcntl.F_NOTIFY, getattr(fcntl, change))
    return {"preexec_fn": watch, "close_fds": False}


def day_of_save(realmgen):
    return realmgen.json("info", "game.realm")["campaign"]["day"]


@pytest.mark.parametrize("call, name", CALLS)
def test_a_full_disk(realmgen, call, name):
    before = folder_contents()
    done = realmgen.run(*call.split(), status=1, **room_for(64))
    assert f"{name}: cannot be written: File too large" in done.stderr
    assert folder_contents() == before


def test_a_disk_that_fills_at_the_last_byte_of_the_last_file(realmgen):
    realmgen.run("simulate", "game.realm", "--days", "30", "-o", "world.json")
    call = [*RESAVE.split(), "-o", "old.toml", "-o", "old.json"]
    message = realmgen.refuse(*call, status=1, **room_for(Path("world.json").stat().st_size - 1))
    assert "old.json: cannot be written" in message
    realmgen.run(*call, **room_for(Path("world.json").stat().st_size))


def test_a_map_is_kept_if_its_tileset_does_not_fit(realmgen):
    realmgen.run("export", "world.realm", "-o", "new.tmx")
    size = Path("new.tmx").stat().st_size
    assert Path("new.tmx.png").stat().st_size > size
    assert "old.tmx.png: cannot be written" in realmgen.refuse("export", "world.realm", "-o", "old.tmx", status=1,
                                                               **room_for(size))


def test_a_later_output_that_cannot_be_made(realmgen):
    world = json.loads(Path("world.json").read_text(encoding="utf-8"))
    world["nations"][0]["name"] = "Edited"
    Path("world.json").write_text(json.dumps(world))
    done = realmgen.refuse("export", "world.json", "-o", "old.realm", "-o", "old.gif", status=1)
    assert done.startswith("realmgen: old.gif: ")


@needs_linux
@pytest.mark.parametrize("call, name", CALLS)
def test_ctrl_c_while_writing(realmgen, call, name):
    before = folder_contents()
    realmgen.run(*call.split(), status=-signal.SIGINT, **signal_on("DN_MODIFY", signal.SIGINT))
    assert folder_contents() == before


@needs_linux
@pytest.mark.parametrize("change", ["DN_CREATE", "DN_MODIFY"])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGABRT])
def test_a_signal_leaves_nothing_behind(realmgen, change, number):
    realmgen.refuse(*RESAVE.split(), status=-number, **signal_on(change, number))


@needs_linux
def test_a_kill_leaves_only_temporary_files(realmgen):
    Path("game.realm").chmod(0o600)
    before = folder_contents()
    call = ["simulate", "game.realm", "--days", "30", "--json", "-o", "game.realm"]
    realmgen.run(*call, status=-signal.SIGKILL, **signal_on("DN_MODIFY", signal.SIGKILL))
    [left] = Path().glob(".realmgen-*.tmp")
    assert folder_contents() == {**before, left: left.read_bytes()}
    assert left.stat().st_mode & 0o777 == 0o600
    realmgen.run(*call)
    assert day_of_save(realmgen) == 40


@needs_linux
def test_ctrl_c_between_two_renames_waits_for_the_rest(realmgen):
    names = set(folder_contents())
    realmgen.run(*RESAVE.split(), "-o", "old.toml", status=-signal.SIGINT, **signal_on("DN_RENAME", signal.SIGINT))
    assert day_of_save(realmgen) == 40
    assert "precious" not in (Path("events.jsonl").read_text(), Path("old.toml").read_text())
    assert set(folder_contents()) == names


@needs_linux
def test_a_run_under_nohup_goes_on(realmgen):
    realmgen.run(*RESAVE.split(), **signal_on("DN_MODIFY", signal.SIGHUP, signal.SIG_IGN))
    assert day_of_save(realmgen) == 40


@needs_linux
def test_a_rename_that_fails_says_what_was_written(realmgen):
    call = [PROGRAM, "simulate", "game.realm", "--days", "3000", "--all-events", "-o", "old.toml", "-o", "old.realm"]
    reader, writer = os.pipe()
    fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 4096)
    process = subprocess.Popen(call, stdout=writer, stderr=subprocess.PIPE, text=True)
    with process, open(reader, "rb", 0) as out:
        os.close(writer)
        out.read(1)  # It has begun, and cannot end until the pipe is emptied.
        Path("old.realm").unlink()
        Path("old.realm").mkdir()
        assert len(out.readall()) > 16384
        assert "old.realm: cannot be replaced: Is a directory; already written: old.toml" in process.stderr.read()
    assert process.returncode == 1 and not list(Path().glob(".realmgen-*"))


def break_stdout(how):
    if how == "closed":
        os.close(1)
    elif how == "full":
        os.dup2(os.open("/dev/full", os.O_WRONLY), 1)
    else:
        os.dup2(os.pipe()[1], 1)  # The other end closes as the program starts.


@pytest.mark.parametrize("how", ["closed", "full", "unread"])
def test_a_broken_stdout_neither_costs_nor_spoils_a_file(realmgen, how):
    call = ["simulate", "game.realm", "--days", "900", "--all-events", "--events"]
    realmgen.run(*call, "wanted.jsonl", "-o", "wanted.realm")
    done = realmgen.run(*call, "events.jsonl", "-o", "game.realm", status=1, preexec_fn=lambda: break_stdout(how))
    assert "standard output" in done.stderr
    assert Path("events.jsonl").read_bytes() == Path("wanted.jsonl").read_bytes()
    assert Path("game.realm").read_bytes() == Path("wanted.realm").read_bytes()
    realmgen.run(*"search --seeds 1..2 --size 48 -o old.png".split(), status=1, preexec_fn=lambda: break_stdout(how))
    Image.open("old.png").verify()


def test_the_file_that_takes_stdout_is_not_replaced(realmgen):
    def append_to_log():
        os.dup2(os.open("old.json", os.O_WRONLY | os.O_APPEND), 1)

    Path("link").symlink_to("old.json")
    message = realmgen.refuse("simulate", "game.realm", "--days", "1", "--events", "link", preexec_fn=append_to_log)
    assert "what realmgen prints goes there" in message


@pytest.mark.parametrize("call, words", [
    (f"{GENERATE} -o new.png -o ./new.png", "the same file as -o new.png"),
    (f"{GENERATE} -o old.realm -o link.png", "the same file as -o old.realm"),
    (f"{GENERATE} -o new.json -o to_new.png", "the same file as -o new.json"),
    (f"{GENERATE} -o old.tmx.png -o old.tmx", "the same file as -o old.tmx.png"),
    (f"{GENERATE} -o pipe.json", "not an ordinary file"),
    (f"{GENERATE} -o loop.json", "cannot be written"),
    (f"{GENERATE} -o to_nowhere.json", "the folder nowhere does not exist"),
    (f"{GENERATE} --config recipe.gif -o recipe.gif", "this is the recipe"),
    (f"{GENERATE} --heightmap land.tmx.png -o land.tmx", "this is the heightmap"),
    ("search --seeds 1..2 --heightmap land.tmx.png -o land.tmx.png", "this is the heightmap"),
    ("battle world.json --at 24,24 -o world.json", "this is the input"),
    ("export game.realm -o to_game.png", "this is the input"),
    ("simulate game.realm --days 1 -o old.tmx --events old.tmx.png", "where the tileset of old.tmx goes"),
    ("simulate game.realm --days 1 --events pipe.json", "not an ordinary file"),
    ("simulate game.realm --days 1 --events to_game.png", "this is the input"),
])
def test_a_target_that_would_lose_something_is_refused(realmgen, call, words):
    for link, target in [("link.png", "old.realm"), ("to_new.png", "new.json"), ("to_game.png", "game.realm"),
                         ("loop.json", "loop.json"), ("to_nowhere.json", "nowhere/world.json")]:
        Path(link).symlink_to(target)
    os.mkfifo("pipe.json")
    Path("recipe.gif").write_text('seed = "1"')
    Image.radial_gradient("L").save("land.tmx.png")
    assert words in realmgen.refuse(*call.split())


def test_an_input_may_be_replaced_by_its_own_kind(realmgen):
    Path("recipe.toml").write_text('seed = "Hiwa"')
    realmgen.run("generate", "--size", "48", "--config", "recipe.toml", "-o", "recipe.toml")
    assert "width = 48" in Path("recipe.toml").read_text()
    before = folder_contents()
    for name in ["world.json", "game.realm"]:
        realmgen.run("export", name, "-o", name)
    assert folder_contents() == before


def test_links_and_permissions_are_kept(realmgen):
    Path("saves").mkdir()
    Path("saves/link.toml").symlink_to("../old.toml")
    Path("ahead.toml").symlink_to("saves/new.toml")
    Path("old.toml").chmod(0o640)
    if os.geteuid() == 0:
        os.chown("old.toml", 1234, 5678)
    old = Path("old.toml").stat()
    realmgen.run("export", "world.realm", "-o", "saves/link.toml", "-o", "ahead.toml", umask=0o002)
    assert Path("saves/link.toml").is_symlink() and Path("ahead.toml").is_symlink()
    assert "steppe" in Path("old.toml").read_text() and "steppe" in Path("saves/new.toml").read_text()
    new = Path("old.toml").stat()
    assert (new.st_mode, new.st_uid, new.st_gid) == (old.st_mode, old.st_uid, old.st_gid)
    assert Path("saves/new.toml").stat().st_mode & 0o777 == 0o664
