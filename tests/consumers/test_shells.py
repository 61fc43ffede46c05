"""The completions in the shells that read them, and the man page in groff."""
import re
import subprocess
from pathlib import Path

import pytest

ASK_BASH = """source realmgen.bash
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
_realmgen realmgen "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
printf '%s\\n' "${COMPREPLY[@]}"
"""
# Zsh completes only on a terminal. This one prints each match in place of adding it.
ZSH_SETUP = """fpath=($PWD $fpath); autoload compinit; compinit -u -D
compadd() {
    if (( ${@[(I)-[ODA]]} )); then builtin compadd "$@"; return; fi
    local -a hits; builtin compadd -O hits "$@"; (( $#hits )) && print -l "" "hit="$^hits; builtin compadd "$@"
}
finish() { zle complete-word; print; print "fini""shed"; }; zle -N finish; bindkey '^I' finish
"""
ASK_ZSH = """zmodload zsh/zpty; zpty shell zsh -f -i
zpty -w shell 'source setup.zsh; print rea""dy'; zpty -r -m shell line '*ready*'
zpty -w -n shell "$1"$'\\t'; zpty -r -m shell line '*finished*'; print -r -- $line; zpty -d shell
"""


def complete(shell, line, tool, realmgen):
    script = realmgen("completions", shell)
    if shell == "bash":
        Path("realmgen.bash").write_text(script)
        return tool("bash", "-c", ASK_BASH, "bash", *line.split(" ")).split("\n")[:-1]
    if shell == "fish":
        Path("realmgen.fish").write_text(script)
        printed = tool("fish", "--no-config", "-c", "source realmgen.fish; function realmgen; end; complete -C $argv",
                       line)
        return [each.split("\t")[0] for each in printed.splitlines()]
    Path("_realmgen").write_text(script)
    Path("setup.zsh").write_text(ZSH_SETUP)
    return re.findall(r"hit=([^\r\n]+)", tool("zsh", "-f", "-c", ASK_ZSH, "zsh", line))


@pytest.mark.parametrize("line, expected", [
    ("realmgen sim", "simulate"),
    ("realmgen generate --heightm", "--heightmap"),
    ("realmgen generate --preset arch", "archipelago"),
    ("realmgen generate --set map.wi", "map.width="),
    ("realmgen simulate saved.realm --set army.sig", "army.sight="),
    ("realmgen export saved.realm --look hex", "hexcrawl"),
    ("realmgen export sav", "saved.realm"),
    ("realmgen generate -o sav", "saved.realm"),
    ("realmgen style bl", "black-and-white")])
@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_a_shell_completes(tool, realmgen, shell, line, expected):
    Path("saved.realm").touch()
    assert set(complete(shell, line, tool, realmgen)) == {expected}


def test_the_man_page_has_every_command_and_option(realmgen):
    shown = subprocess.run(["groff", "-man", "-ww", "-Tascii", "-P-cbou", "-rLL=200n"], input=realmgen("man"),
                           capture_output=True, text=True, check=True)
    assert shown.stderr == ""
    commands = re.findall(r"^  (\w+)  +[A-Z]", realmgen("--help"), re.M)
    assert "generate" in commands
    for command in commands:
        section = re.split(r"\n {0,3}\S", shown.stdout.split(f"\n   realmgen {command}\n")[1])[0]
        usage, examples = realmgen(command, "--help").split("Examples:")
        for flag in re.findall(r"^  (?:-[a-gi-z],)?(--[\w-]+)", usage, re.M):
            assert re.search(rf"^ +(-\w, )?{flag}\b", section, re.M), flag
        for example in examples.strip().splitlines():
            assert example.strip() in section
