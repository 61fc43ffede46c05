"""What the command line offers, by its own account, and which of it the given calls use."""
import json
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]


def list_commands(realmgen, calls):
    used = {}
    top = realmgen("--help")
    for flag in re.findall(r"(?:^  |,)(-[\w-]+)", top, re.M):
        used[f"flag {flag}"] = [flag] in calls
    for command in re.findall(r"^  (\w+)  +[A-Z]", top, re.M):
        usage = realmgen(command, "--help").split("Examples:")[0]
        words = {word for call in calls if call[0] == command for word in call}
        used[f"command {command}"] = bool(words)
        for flags in re.findall(r"^  (-(?!h,)[\w,-]+)", usage, re.M):
            used |= {f"flag {command} {flag}": flag in words for flag in flags.split(",")}
        for ending in re.findall(r"^ {20,}(\.[\w.]+) ", usage, re.M):
            used[f"format {command} {ending}"] = f"out{ending}" in words
    return used


def list_settings(realmgen, words):
    used = {}
    keys = {word.split("=")[0] for word in words}
    for table, flags in [("setting", ["--edition", "1"]), ("campaign_setting", ["--campaign"])]:
        for setting in json.loads(realmgen("settings", "--json", *flags))["settings"]:
            key = setting["key"]
            # A campaign's balance may change, and its defaults with it. A world's are promised by edition.
            default = "" if "--campaign" in flags else f", default {setting['default']}"
            used[f"{table} {key}: {setting['type']}{default}"] = key in keys
            used |= {f"choice {key}={choice}": f"{key}={choice}" in words for choice in setting.get("choices", [])}
            if "minimum" in setting:
                used[f"range {key} {setting['minimum']} {setting['maximum']}"] = key in keys
    return used


def list_events():
    """No short game meets every type, so here a type counts as used if the manual has it and the library tells it."""
    table = (ROOT / "docs/campaign.md").read_text("utf-8").split("## Events")[1].split("\n## ")[0]
    code = "".join(path.read_text("utf-8") for path in (ROOT / "src/campaign").rglob("*.cpp"))
    listed = {name for cell in re.findall(r"^\|([^|]+)", table, re.M) for name in re.findall(r"`(\w+)`", cell)}
    told = set(re.findall(r'\btell\(\s*"(\w+)"', code))
    return {f"event {name}": name in listed and f'"{name}"' in code for name in sorted(listed | told)}


def list_command_line(realmgen, calls):
    words = {word for call in calls for word in call}
    presets = re.findall(r"^ {20,}(\w+): ", realmgen("settings", "--help"), re.M)
    metrics = json.loads(realmgen("search", "--seeds", "1", "--size", "32", "--json"))["results"][0]["metrics"]
    return (list_commands(realmgen, calls) | list_settings(realmgen, words) | list_events() |
            {f"preset {name}": name in words for name in presets} |
            {f"metric {name}": f"{name}>=0" in words for name in metrics})
