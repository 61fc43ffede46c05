"""The declarations of the C API."""
import re

from .model import NOTICE, PROMISES, Api, Field, Function, Record, Type, made_with, singular, snake, words

NUMBERS = {"long": "int64_t", "hash": "uint64_t", "real": "double"}
Slots = list[tuple[str, str]]  # Each a type and a name.


def c_name(name: str) -> str:
    return "realmgen_" + snake(name)


def prefix_of(enum: str) -> str:
    return "REALMGEN_" + str(PROMISES["c"]["prefixes"].get(enum, snake(enum.removesuffix("Kind")).upper())) + "_"


def is_inline(kind: Type) -> bool:
    """Whether a struct holds this record itself, and not a pointer to it."""
    return kind.name in words("c", "fixed") or kind.kind == "optional" and kind.item.name == "Point"


def c_type(kind: Type) -> str:
    """Of what takes one slot."""
    core = kind.bare
    if core.kind == "record":
        return c_name(core.name) if is_inline(kind) else f"const {c_name(core.name)}*"
    if core.kind in ("flag", "int", "id", "color", "enum", "text", *NUMBERS):
        return {"text": "const char*", **NUMBERS}.get(core.kind, "int32_t")
    raise SystemExit(f"C has no form for {kind}")


def array_of(item: Type) -> str:
    held = "uint8_t" if item.kind == "enum" else c_type(item)
    return f"{held} const*" if held.endswith("*") else f"const {held}*"


def field_slots(name: str, kind: Type, in_form: bool = False) -> Slots:
    count = singular(name) + "_count"
    match kind.kind:
        case "bytes":
            return [("const uint8_t*", name), ("size_t", name + "_size")]
        case "shorts":
            return [("const uint16_t*", name), ("size_t", count)]
        case "list":
            return [(array_of(kind.item), name), ("size_t" if in_form else "int32_t", count)]
        case "pairs":
            one = singular(name)
            return [("const char* const*", one + "_names"), ("const int32_t*", one + "_scores"), ("int32_t", count)]
        case "layer":
            return [("const uint16_t*" if kind.item.name == "uint16_t" else "const uint8_t*", name)]
        case "table":
            return [("int32_t", snake(kind.item.name) + "_count")]
    return [(c_type(kind), name)]


def parameter_slots(each: Field) -> Slots:
    name, kind = each.name, each.type.bare
    if kind.kind == "object":
        is_changed = each.cpp.endswith("&") and not each.cpp.startswith("const")
        return [(f"{'' if is_changed else 'const '}{c_name(kind.name)}*", name)]
    if kind.name == "Point":
        return [("int32_t", axis if name in ("at", "tile") else f"{name}_{axis}") for axis in "xy"]
    match kind.kind:
        case "record":
            return [(f"const {c_name(kind.name)}*", name)]
        case "bytes":
            return [("const void*", name), ("size_t", name + "_size")]
        case "settings":
            return [("const char* const*", "keys"), ("const char* const*", "values"), ("int32_t", "count")]
        case "raw":
            return [(kind.name, name)]
    return field_slots(name, each.type, in_form=True)


def result_slots(function: Function) -> Slots:
    kind = function.result
    name = snake(kind.bare.name) if kind.bare.kind in ("object", "record") else "result"
    name = "result" if name in [each.name for each in function.parameters] else name
    if kind.kind == "void":
        return []
    if kind.kind == "object" or function.manner == "filled":
        return [(c_name(kind.name) + ("**" if kind.kind == "object" else "*"), name)]
    if kind.bare.kind == "record":
        return [(f"const {c_name(kind.bare.name)}**", name)]
    return [(held + "*", slot) for held, slot in field_slots(name, kind)]


def prototype(function: Function) -> str:
    slots = [slot for each in function.parameters for slot in parameter_slots(each)] + result_slots(function)
    listed = "".join(f"{held} {name}, " for held, name in slots)
    return f"realmgen_status realmgen_{function.name}({listed}realmgen_error* error)"


def comment(*sentences: str) -> str:
    text = " ".join(each for each in sentences if each)
    return f"/* {text} */\n" if text else ""


def hint(kind: Type) -> str:
    core = kind.inner or kind
    constants = prefix_of(core.name) + "..." if core.kind == "enum" else ""
    return (constants + " May be none." * (kind.kind in ("id", "optional"))).strip()


def initial_value(api: Api, kind: Type, default: str | None) -> str:
    if kind.kind in ("list", "bytes", "shorts"):
        return "NULL, 0"
    if c_type(kind).endswith("*"):
        return "NULL"
    if kind.kind == "record":
        return "{" + ", ".join(initial_value(api, each.type, "") for each in api.records[kind.name].fields) + "}"
    if kind.kind == "optional":
        return "{-1, -1}" if kind.item.name == "Point" else "-1"
    if kind.kind == "enum" and default:
        return prefix_of(kind.name) + default.split("::")[1].upper()
    return {"no_id": "-1", "true": "1", "false": "0"}.get(default or "0", default or "0")


def declare_record(api: Api, record: Record) -> str:
    name, is_form = c_name(record.name), api.is_form(record.name)
    lines, last = "size_t struct_size;\n" * is_form, ""
    for each in record.fields:
        lines += comment(each.doc, hint(each.type))
        for held, last in field_slots(each.name, each.type, is_form):
            lines += f"{held} {last};\n"
    text = comment(record.doc, "It never grows." * record.is_fixed) + f"typedef struct {name} {{\n{lines}}} {name};\n"
    if not is_form:
        return text
    values = [initial_value(api, each.type, each.default) for each in record.fields]
    taken = f"({made_with(record.name)})" * bool(made_with(record.name))
    if taken:
        values[[each.name for each in record.fields].index(made_with(record.name))] = taken
    # The size stops short of any padding, where a later release may put a field.
    size = f"offsetof({name}, {last}) + sizeof((({name}*)0)->{last})"
    return text + f"#define {name.upper()}_INIT{taken} {{{size}, {', '.join(values)}}}\n"


def declare_function(function: Function) -> str:
    notes = ["Free the result with realmgen_free." * (function.manner == "given"),
             "Needs realmgen::io." * function.needs_io]
    return comment(re.sub(r"\bNothing\b", "None", function.doc), *notes) + prototype(function) + ";\n"


def owner_of(api: Api, function: Function) -> str:
    """The object whose name the function's begins with, or else nothing."""
    return max((name for name in api.objects if function.name.startswith(snake(name) + "_")), key=len, default="")


def generate(api: Api) -> dict[str, str]:
    used = list(dict.fromkeys(api.outputs() + api.inputs()))
    parts = [comment(each.doc) + f"typedef struct {c_name(name)} {c_name(name)};\n"
             for name, each in api.objects.items()]
    for enum in (api.enums[each.name] for each in used if each.kind == "enum"):
        values = ",\n".join(comment(doc) + prefix_of(enum.name) + word.upper() for word, doc in enum.values.items())
        parts.append(comment(enum.doc) + f"enum {{\n{values}\n}};\n")
    parts += [declare_record(api, api.c_record(each.name)) for each in used if each.kind == "record"]
    for owner in ["", *api.objects]:
        parts.append(f"/* ---- {owner or 'The library'} ---- */\n")
        parts += [declare_function(each) for each in api.functions.values() if owner_of(api, each) == owner]
        parts += [f"void {c_name(owner)}_free({c_name(owner)}* {snake(owner)});\n"] * bool(owner)
    head = f"/* The records and functions of realmgen.h, which is the header to include.\n * {NOTICE} */\n"
    parts = ["/* NOLINTBEGIN(readability-identifier-naming) */\n", *parts,
             "/* NOLINTEND(readability-identifier-naming) */\n"]
    return {"include/realmgen/generated/c_api.h": head + "\n".join(parts)}
