"""The steps of docs/csharp.md for Godot, on .NET 8. scripts/test-dotnet runs this."""
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = Path(os.environ.get("REALMGEN_BUILD", ROOT / "build/release")).resolve()
LIBRARY = "librealmgen_c.so"
PROJECT = """<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net8.0</TargetFramework>
    <EnableDynamicLoading>true</EnableDynamicLoading>
  </PropertyGroup>
  {}
</Project>"""
# The SDK has a reference assembly of .NET Standard 2.0, so nothing need be downloaded.
SHARED_SETTINGS = """<Project>
  <PropertyGroup><TreatWarningsAsErrors>true</TreatWarningsAsErrors></PropertyGroup>
  <PropertyGroup Condition="$(MSBuildProjectName) == Realmgen">
    <DisableImplicitFrameworkReferences>true</DisableImplicitFrameworkReferences>
  </PropertyGroup>
  <ItemGroup Condition="$(MSBuildProjectName) == Realmgen">
    <Reference Include="$(MSBuildToolsPath)/ref/netstandard.dll" Private="false" />
  </ItemGroup>
</Project>"""


def run(*command, succeeds=True, **variables):
    # A search path would find the library for us.
    env = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"} | variables
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, timeout=600, env=env)
    assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
    return done.stdout if succeeds else done.stderr


def make_project(folder, name, additions=""):
    folder.mkdir()
    shutil.copy(HERE / f"{name}.cs", folder)
    (folder / f"{name}.csproj").write_text(PROJECT.format(additions))


def dotnet(verb, folder):
    """Builds or publishes the project, and returns where the result is."""
    output = folder.with_name(f"{folder.name} {verb} é")
    run("dotnet", verb, folder, "--output", output, "--disable-build-servers", "-maxCpuCount:1")
    return output


@pytest.fixture(scope="module")
def projects(tmp_path_factory):
    folder = tmp_path_factory.mktemp("projects")
    (folder / "Directory.Build.props").write_text(SHARED_SETTINGS)
    (folder / "nuget.config").write_text("<configuration><packageSources><clear /></packageSources></configuration>")
    shutil.copytree(ROOT / "bindings/csharp", folder / "package", ignore=shutil.ignore_patterns("bin", "obj"))
    return folder


@pytest.fixture(scope="module")
def engine():
    hostfxr = max(Path(shutil.which("dotnet")).resolve().parent.glob("host/fxr/*/libhostfxr.so"))
    return [sys.executable, HERE / "engine.py", hostfxr]


@pytest.fixture(scope="module")
def editor(projects, engine):
    make_project(projects / "editor", "Editor")
    return [*engine, dotnet("build", projects / "editor") / "Editor.dll"]


@pytest.fixture(scope="module", params=["packaged", "copied", "referenced"])
def game(projects, request):
    folder = projects / request.param
    page = (ROOT / "docs/csharp.md").read_text("utf-8")
    own_library = re.search("<None Include=.*?/>", page)[0]
    reference = '<ProjectReference Include="../package/Realmgen.csproj" />'
    make_project(folder, "Game", {"packaged": re.search("<Import Project=.*?/>", page)[0],
                                  "copied": f"<ItemGroup>{own_library}</ItemGroup>",
                                  "referenced": f"<ItemGroup>{own_library}{reference}</ItemGroup>"}[request.param])
    if request.param != "referenced":
        shutil.copytree(projects / "package/Realmgen", folder / "Realmgen")
    plugins = folder / "Realmgen/Plugins/Linux/x86_64" if request.param == "packaged" else folder
    plugins.mkdir(parents=True, exist_ok=True)
    shutil.copy(BUILD / LIBRARY, plugins)
    return folder


@pytest.fixture(scope="module")
def built(game):
    return dotnet("build", game)


@pytest.fixture(scope="module")
def world_hash(projects):
    report = run(BUILD / "realmgen", "generate", "--seed", "Hiwa", "--size", "64", "--json", "-o", projects / "w.realm")
    return json.loads(report)["hash"]


@pytest.mark.parametrize("own_resolver", ["never", "before", "after"])
def test_the_editor_plays_a_game_and_reloads_it(editor, built, world_hash, own_resolver):
    assert run(*editor, built / "Game.dll", OWN_RESOLVER=own_resolver).split() == [world_hash] * 2


def test_an_exported_game_runs(engine, game, world_hash):
    assert run(*engine, dotnet("publish", game) / "Game.dll").split() == [world_hash]


@pytest.mark.parametrize("content", [None, b"built for another platform"])
def test_a_missing_or_broken_library_is_named(editor, built, tmp_path, content):
    folder = shutil.copytree(built, tmp_path / "game", ignore=shutil.ignore_patterns(LIBRARY))
    if content:
        (folder / LIBRARY).write_bytes(content)
    assert re.search("DllNotFoundException.*realmgen_c", run(*editor, folder / "Game.dll", succeeds=False))
