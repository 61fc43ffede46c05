"""The manual's tables of settings are the program's own."""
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
