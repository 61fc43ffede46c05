"""The manual agrees with the program and with itself."""
import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


def table_row(setting):
    if setting["type"] == "choice":
        values = ", ".join(setting["choices"])
    elif setting["type"] == "seed":
        values = "a seed, or auto"
    else:
        values = f"{setting['minimum']} to {setting['maximum']} {setting['unit']}".strip()
        values += ", or auto" if setting["type"] == "number_or_auto" else ""
    return f"| `{setting['key']}` | {setting['default']} | {values} | {setting['help']} |"


@pytest.mark.parametrize("page, flags", [("settings.md", []), ("campaign-settings.md", ["--campaign"])])
def test_the_manual_lists_every_setting_as_it_is(realmgen, page, flags):
    rows = [table_row(setting) for setting in realmgen.json("settings", *flags)["settings"]]
    assert "\n".join(rows) in (DOCS / page).read_text(encoding="utf-8")


def test_the_manuals_orders_are_obeyed(realmgen):
    example = (DOCS / "orders.md").read_text(encoding="utf-8").split("```jsonl\n")[1].split("```")[0]
    Path("orders.jsonl").write_text(example, encoding="utf-8")
    realmgen.world("--seed", "Hiwa", "--size", "128")
    done = realmgen.run("simulate", "world.realm", "--days", "11", "--orders", "orders.jsonl")
    assert "Aldith" in done.stdout
    assert done.stderr == ""


def test_the_manuals_edits_are_made(realmgen):
    example = (DOCS / "formats.md").read_text(encoding="utf-8").split("```jsonl\n")[1].split("```")[0]
    Path("edits.jsonl").write_text(example, encoding="utf-8")
    realmgen.world("--seed", "Hiwa", "--size", "64")
    assert "Oakford" in realmgen.run("edit", "world.realm", "--edits", "edits.jsonl").stdout


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_in_the_manual_leads_somewhere():
    broken = []
    for page in [*DOCS.glob("*.md"), *DOCS.parent.glob("*.md")]:
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose_of(page)):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            if not target.exists() or anchor and anchor not in anchors_of(target):
                broken.append(f"{page.name}: {link}")
    assert broken == []
