"""The Python package as a user gets it: installed by pip outside the checkout, and held against the command line."""
import json
import os
import shutil
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent


def new_environment(tool, folder):
    # It sees the system's setuptools, numpy and pytest, so nothing is downloaded.
    tool(sys.executable, "-m", "venv", "--system-site-packages", folder)
    return folder / "bin/python"


@pytest.fixture(scope="module")
def python(tool, root, version, tmp_path_factory):
    python = new_environment(tool, tmp_path_factory.mktemp("venv"))
    [wheel] = root.glob(f"dist/realmgen-{version}-py3-none-linux_*.whl")
    tool(python, "-m", "pip", "install", "--no-index", wheel)
    return python


def assert_example_agrees(python, tool, root, realmgen):
    printed = tool(python, root / "examples/first_world.py")
    world = json.loads(realmgen("generate", "--seed", "Hiwa", "--size", 128, "-o", "w.realm", "--json"))
    year = json.loads(realmgen("simulate", "w.realm", "--days", 365, "--json", "-o", "year.png"))
    assert f"world {world['hash']}" in printed and f"campaign {year['hash']}" in printed
    assert Path("campaign.png").read_bytes() == Path("year.png").read_bytes()


def test_the_wheel_runs_the_example(python, tool, root, realmgen):
    assert_example_agrees(python, tool, root, realmgen)


def test_the_manuals_programs_run(python, tool, root, realmgen):
    def output_of(page):
        text = (root / "docs" / page).read_text("utf-8")
        return tool(python, "-c", text.split("```python\n")[1].split("```")[0])

    world = json.loads(realmgen("generate", "--seed", "Hiwa", "--size", 128, "-o", "world.json", "--json"))
    assert f"world {world['hash']}" in output_of("start-developer.md")
    assert output_of("python.md") and output_of("formats.md")


def test_the_package(python, tool, program):
    tool(python, "-m", "pytest", "-q", "-p", "no:cacheprovider", "--noconftest", HERE / "python/behaviour.py",
         env={**os.environ, "REALMGEN": str(program)})


def test_it_installs_from_a_git_url(tool, root, build, realmgen):
    for name in tool("git", "-C", root, "ls-files", "-co", "--exclude-standard", "-z").split("\0"):
        if (root / name).is_file():
            Path("repository", name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(root / name, Path("repository", name))
    for command in (["init"], ["add", "."], ["commit", "-m", "All"]):
        tool("git", "-C", "repository", "-c", "user.name=test", "-c", "user.email=test@invalid", *command)
    python = new_environment(tool, Path("venv").resolve())
    # Compiling takes minutes, so only a release's check does it.
    built = {} if "REALMGEN_RELEASING" in os.environ else {"REALMGEN_LIBRARY": str(build / "librealmgen_c.so")}
    tool(python, "-m", "pip", "install", "--no-index", "--no-build-isolation",
         f"git+{Path('repository').resolve().as_uri()}", env={**os.environ, **built})
    assert_example_agrees(python, tool, root, realmgen)


def test_its_types_accept_right_use_and_refuse_wrong_use(python, tool, root):
    Path("use.py").write_text("""import realmgen
world = realmgen.generate(seed="Hiwa")
liege: int | None = world.settlements[0].liege
world.start_campaign().order("march", army=0, at=(1, 2))
world.start_campaign().order("marsh")  # type: ignore[arg-type]
area: realmgen.Area = realmgen.Editor(world).apply("paint", terrain="lake", at=(3, 4), radius=5).area
realmgen.Editor(world).apply("pant")  # type: ignore[arg-type]
world.layer("height")  # type: ignore[arg-type]
world.export("a.png", scael=2)  # type: ignore[call-arg]
""")
    tool("mypy", "--strict", "--python-executable", python, "use.py", root / "examples/first_world.py")
