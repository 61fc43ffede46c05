"""What the headers describe, in terms that suit every language."""
import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
# Where a release has promised something other than the rules give.
PROMISES: dict[str, Any] = tomllib.loads((Path(__file__).parent / "promises.toml").read_text("utf-8"))
NOTICE = "Made by scripts/describe from the C++ headers. Do not edit."


@dataclass(frozen=True)
class Type:
    """The kinds are void, flag, int, long, hash, real, id (an int, or -1 for none), color, text, bytes, shorts, enum,
    record, object, settings and raw (C's own). optional, list, pairs, layer and table have an item."""
    kind: str
    name: str = ""  # Of an enum, a record or an object; for a number, its name in C++.
    inner: "Type | None" = None

    @property
    def item(self) -> "Type":
        assert self.inner, f"a {self.kind} has no item"
        return self.inner

    @property
    def bare(self) -> "Type":
        """Without its `optional`."""
        return self.item if self.kind == "optional" else self


@dataclass
class Field:
    """Or a parameter."""
    name: str
    type: Type
    default: str | None = None  # In C++. Empty for {}.
    doc: str = ""
    cpp: str = ""  # The type as it is written, or how an object's info gets the value.


@dataclass
class Record:
    name: str
    cpp: str
    doc: str
    fields: list[Field]

    @property
    def is_fixed(self) -> bool:
        """It never grows, so C can have it in arrays and inside other structs."""
        return self.name in words("c", "fixed")


@dataclass
class Enum:
    name: str
    cpp: str
    doc: str
    values: dict[str, str]  # Each word, with its comment.


@dataclass
class Object:
    """What lives behind a handle."""
    name: str
    cpp: str
    doc: str
    needs_io: bool = False
    info: Record | None = None


@dataclass
class Function:
    name: str  # In C, after realmgen_.
    doc: str
    parameters: list[Field]
    result: Type
    # How the result comes: a "value" or a new handle, "lent" by a handle, "given" to be freed, or a form "filled" in.
    manner: str
    call: str  # In C++, with {} for the arguments. Empty for a getter of an object's info or tables.
    may_fail: bool = False
    needs_io: bool = False
    prototype: str = ""  # Of one that is written in src/capi.


@dataclass
class Api:
    enums: dict[str, Enum] = field(default_factory=dict)
    records: dict[str, Record] = field(default_factory=dict)
    objects: dict[str, Object] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)

    def c_record(self, name: str) -> Record:
        """With the fields that C has, in its order."""
        record = self.records.get(name + "View", self.records[name])
        kept = [each for each in record.fields if not is_listed("c", "omitted", name, each.name)]
        layout = PROMISES["c"]["layouts"].get(name, "").split()
        if "reserved" in layout:
            kept.append(Field("reserved", Type("int"), "0", "0"))
        return Record(name, record.cpp, self.records[name].doc, in_layout(kept, layout))

    def reachable(self, types: list[Type], in_c: bool = True) -> list[Type]:
        """The enums and records that these use, each after those that it uses itself."""
        found: dict[Type, None] = {}

        def visit(each: Type) -> None:
            if each.inner and each.kind != "table" and (each.kind != "pairs" or not in_c):
                visit(each.inner)
            elif each.kind in ("enum", "record") and each not in found:
                if each.kind == "record":
                    for part in self.c_record(each.name).fields if in_c else self.stored_fields(each.name):
                        visit(part.type)
                found[each] = None

        for each in types:
            visit(each)
        return list(found)

    def stored_fields(self, name: str) -> list[Field]:
        """As saves and JSON have them."""
        kept = [each for each in self.records[name].fields if not is_listed("stored", "omitted", name, each.name)]
        return in_layout(kept, PROMISES["stored"]["layouts"].get(name, "").split())

    def inputs(self) -> list[Type]:
        return self.reachable([each.type for function in self.functions.values() for each in function.parameters])

    def outputs(self) -> list[Type]:
        return self.reachable([function.result for function in self.functions.values()])

    def is_form(self, name: str) -> bool:
        """C's caller makes it, so it starts with its size."""
        made_by_caller = Type("record", name) in self.inputs() or name in words("c", "filled")
        return made_by_caller and not self.records[name].is_fixed


def words(section: str, key: str) -> list[str]:
    return str(PROMISES[section][key]).split()


def made_with(record: str) -> str:
    """The field that a form cannot be made without, if it has one."""
    return str(PROMISES["c"]["made_with"].get(record, ""))


def map_name(kind: Type) -> str:
    """"properties" or "roster" for a list that C has as an array, and every other language as a map. Else empty."""
    return {"Property": "properties", "TroopCount": "roster"}.get(kind.item.name, "") if kind.kind == "list" else ""


def holds_numbers(kind: Type) -> bool:
    """Of such a map."""
    return map_name(kind) == "roster"


def is_listed(section: str, key: str, record: str, member: str) -> bool:
    return bool({f"{record}.{member}", f"{record}.*"} & set(words(section, key)))


def in_layout(fields: list[Field], layout: list[str]) -> list[Field]:
    """The fields that a release has placed, and then the rest."""
    by_name = {each.name: each for each in fields}
    return [by_name[name] for name in layout] + [each for each in fields if each.name not in layout]


def snake(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


def pascal(name: str) -> str:
    return "".join(part[:1].upper() + part[1:] for part in name.split("_"))


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def singular(name: str) -> str:
    return re.sub(r"(?<!s)s$", "", re.sub(r"ies$", "y", name))
