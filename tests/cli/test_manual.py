"""The manual agrees with the program and with itself."""
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT

DOCS = ROOT / "docs"
MANUAL = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
# A block is a file if the paragraph before it ends with the file's name, as in: Save this as `world.toml`:
BLOCK = re.compile(r"(?:`(?P<name>[\w-]+\.\w+)`:\n\n)?^```(?P<language>\w*)\n(?P<text>.*?)^```$", re.M | re.S)
COMMAND = re.compile(r"^ *(?:realmgen|scripts/run) (.*)", re.M)


def text_of(page):
    return page.read_text(encoding="utf-8")


def follow(text):
    """Writes a page's files and runs its commands, in order. Gives each command's outcome."""
    outcomes = []
    for block in BLOCK.finditer(text):
        if block["name"]:
            Path(block["name"]).write_text(block["text"], encoding="utf-8")
        elif block["language"] == "sh":
            for arguments in COMMAND.findall(block["text"].replace("\\\n", "")):
                done = subprocess.run(["sh", "-c", f'"$REALMGEN" {arguments}'], stdin=subprocess.DEVNULL, timeout=120,
                                      capture_output=True, encoding="utf-8", env={**os.environ, "REALMGEN": PROGRAM})
                assert done.returncode == 0, f"realmgen {arguments}\n{done.stderr}"
                # Neither of these changes the exit status.
                assert not re.search("refused|no effect", done.stderr), f"realmgen {arguments}\n{done.stderr}"
                outcomes.append(done)
    return outcomes


@pytest.mark.parametrize("page", [page for page in MANUAL if "```sh" in text_of(page)], ids=lambda page: page.name)
def test_the_commands_of_each_page_work(realmgen, page):
    shutil.copytree(ROOT / "examples", "examples")
    follow(text_of(page))


@pytest.mark.parametrize("text", [
    "```sh\nrealmgen generate --size 32 --no-such-flag\n```",
    "```sh\nrealmgen generate --size 32\nscripts/run info never-written.realm\n```",
    "Save `a.toml`:\n\n```toml\nsead = 1\n```\n\n```sh\nrealmgen generate --size 32 --config a.toml\n```",
    'Save `a.jsonl`:\n\n```jsonl\n{"day": 0, "order": "halt", "army": "Nobody"}\n```\n\n'
    "```sh\nrealmgen generate --seed 1 --size 64 -o a.realm\nrealmgen simulate a.realm --days 1 --orders a.jsonl\n```",
], ids=["flag", "missing file", "shown file", "refused order"])
def test_a_page_with_a_mistake_fails(realmgen, text):
    with pytest.raises(AssertionError, match="no-such-flag|never-written|sead|refused"):
        follow(text)


def test_the_manuals_orders_are_obeyed(realmgen):
    _, played, _, _, _, resumed = follow(text_of(DOCS / "orders.md"))
    assert "Aldith" in played.stdout
    assert played.stderr == "wrote game.realm\n"
    assert re.search(r"The attackers lose.*^defenders ", resumed.stdout, re.S | re.M), "one battle ends, the next waits"


def test_the_manuals_edits_are_made(realmgen):
    _, edited = follow(text_of(DOCS / "editing.md"))
    assert "Oakford" in edited.stdout and "Westmark" in edited.stdout


def prose_of(page):
    return re.sub(r"```.*?```", "", text_of(page), flags=re.DOTALL)


def table_row(setting):
    if setting["type"] == "choice":
        values = ", ".join(setting["choices"])
    elif setting["type"] == "seed":
        values = "a seed, or auto"
    else:
        values = f"{setting['minimum']} to {setting['maximum']} {setting['unit']}".strip()
        values += ", or auto" if setting["type"] == "number_or_auto" else ""
    return f"| `{setting['key']}` | {setting['default']} | {values} | {setting['help']} |"


@pytest.mark.parametrize("flags", [[], ["--campaign"]])
def test_the_manual_lists_every_setting_as_it_is(realmgen, flags):
    rows = [table_row(setting) for setting in realmgen.json("settings", *flags)["settings"]]
    assert "\n".join(rows) in text_of(DOCS / "settings-reference.md")


def test_every_setting_that_the_manual_names_exists(realmgen):
    keys = {row["key"] for flags in ([], ["--campaign"]) for row in realmgen.json("settings", *flags)["settings"]}
    groups = "|".join({key.partition(".")[0] for key in keys})
    named = {name for page in [*MANUAL, ROOT / "CHANGELOG.md"]
             for name in re.findall(rf"[` ]((?:{groups})\.[a-z_]+)(?: ?=|`)", prose_of(page))}
    assert named and {name for name in named - keys if not name.endswith((".png", ".hpp", ".cpp", ".toml"))} == set()


def test_the_manual_names_every_command_and_preset(realmgen):
    commands = re.findall(r"^  ([a-z]+)  ", realmgen.run("--help").stdout, re.M)
    presets = re.findall(r"^ {20,}(\w+): ", realmgen.run("settings", "--help").stdout, re.M)
    assert commands and [name for name in commands if f"| `{name}` |" not in text_of(DOCS / "cli.md")] == []
    assert presets and [name for name in presets if f"- `{name}`" not in text_of(DOCS / "settings.md")] == []


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere_and_every_page_has_one():
    broken, reached = [], set()
    for page in {*MANUAL, *ROOT.glob("*.md")}:
        for link in re.findall(r'(?:\]\(|<img src=")(?!https?:)([^)"]+)', prose_of(page)):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            if not target.exists() or anchor and anchor not in anchors_of(target):
                broken.append(f"{page.name}: {link}")
            elif name:
                reached.add(target.resolve())
    assert broken == []
    assert set(DOCS.rglob("*.md")) - reached == set()


def test_the_manual_stays_under_30000_words():
    assert sum(len(text_of(page).split()) for page in MANUAL) < 30_000
