"""The manual's table of settings is the program's own."""
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "settings.md"


def table_row(setting):
    if setting["type"] == "choice":
        values = ", ".join(setting["choices"])
    else:
        values = f"{setting['minimum']} to {setting['maximum']} {setting['unit']}".strip()
        values += ", or auto" if setting["type"] == "number_or_auto" else ""
    return f"| `{setting['key']}` | {setting['default']} | {values} | {setting['help']} |"


def test_the_manual_lists_every_setting_as_it_is(realmgen):
    rows = [table_row(setting) for setting in realmgen.json("settings")["settings"]]
    assert "\n".join(rows) in MANUAL.read_text(encoding="utf-8")
