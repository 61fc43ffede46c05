"""The code behind the C API: records to and from C, the handles, and each function's checks."""
from .c_header import c_name, field_slots, is_inline, parameter_slots, prototype, result_slots
from .model import NOTICE, Api, Field, Function, Object, Record, Type, made_with, snake, words


def to_c(kind: Type, value: str) -> list[str]:
    """One expression for each of its slots."""
    match kind.kind:
        case "bytes" | "shorts":
            return [f"{value}.data()", f"{value}.size()"]
        case "list":
            is_flat = kind.item.kind != "record" or is_inline(kind.item)
            return [f"{'lend_array' if is_flat else 'lend_each'}({value}, loans)", f"count_of({value})"]
        case "pairs":
            return [f"lend_names({value}, loans)", f"lend_scores({value}, loans)", f"count_of({value})"]
        case "layer":
            return [f"lend_array({value}, loans)"]
        case "table":
            return [f"count_of({value})"]
    is_pointer = kind.bare.kind == "record" and not is_inline(kind)
    return [f"{'lend' if is_pointer else 'mirror'}({value}, loans)"]


def mirror_record(api: Api, record: Record) -> str:
    name = c_name(record.name)
    values = [f"sizeof({name})"] * api.is_form(record.name)
    values += [slot for each in record.fields for slot in to_c(each.type, "from." + each.name)]
    return (f"inline {name} mirror(const {record.cpp}& from, [[maybe_unused]] Loans& loans) {{\n"
            f"return {{{', '.join(values)}}};\n}}\n")


def take_record(api: Api, record: Record) -> str:
    name, is_form = c_name(record.name), api.is_form(record.name)
    steps = []
    for each in record.fields:
        slots = ", ".join("from." + slot for _, slot in field_slots(each.name, each.type, is_form))
        steps.append('call.between(from.reserved, 0, 0, "reserved")' if each.name == "reserved" else
                     f'take(call, {slots}, "{each.name}", to.{each.name})')
    if not is_form:
        return (f"inline bool take(Call& call, const {name}& from, std::string_view /*name*/, {record.cpp}& to) {{\n"
                f"return {' && '.join(steps)};\n}}\n")
    initial = f"{name.upper()}_INIT" + "(0)" * bool(made_with(record.name))
    return (f"inline bool take(Call& call, const {name}& given, std::string_view name, {record.cpp}& to) {{\n"
            f"{name} from = {initial};\nreturn call.copy_form(given, from, name) && {' && '.join(steps)};\n}}\n")


def define_handle(api: Api, each: Object) -> str:
    name = c_name(each.name)
    members = f"{each.cpp} value;\ncapi::Lender lent;\n"
    if each.info:
        fields = api.c_record(each.info.name).fields
        members += f"capi::Loans loans;\nconst capi::{each.info.name} more = capi::info_of(value);\n"
        members += f"{name}_info info{{{', '.join(slot for part in fields for slot in to_c(part.type, part.cpp))}}};\n"
        members += "".join(f"std::vector<{c_name(part.type.item.name)}> {snake(part.type.item.name)}_table = "
                           f"mirror_all({part.cpp}, loans);\n" for part in fields if part.type.kind == "table")
    return f"struct {name} {{\nexplicit {name}({each.cpp} given) : value(std::move(given)) {{}}\n\n{members}}};\n"


def take_argument(api: Api, each: Field) -> tuple[str, str, str]:
    """A declaration, a check, and what C++ is then given."""
    name, kind, slots = each.name, each.type, [slot for _, slot in parameter_slots(each)]
    if kind.kind == "object":
        return "", f'call.has({name}, "{name}")', f"*{name}" if "realmgen_" in each.cpp else f"{name}->value"
    if kind.kind == "raw" or kind.name == "Point":
        return "", "", name if kind.kind == "raw" else f"Point{{{', '.join(slots)}}}"
    held = api.c_record(kind.name).cpp if kind.kind == "record" else each.cpp.removeprefix("const ").rstrip("&")
    check = f'take(call, {", ".join(slots)}, "{name}", {name}_given)'
    if each.default is None and kind.kind in ("text", "record") and not kind.name.endswith("Options"):
        check = f'call.has({name}, "{name}") && {check}'
    return f"{held} {name}_given{{{each.default or ''}}};\n", check, f"{name}_given"


def deliver(function: Function, out: list[str]) -> str:
    """Hands `value` to the caller."""
    kind = function.result
    if kind.kind == "object":
        return f"if ({out[0]} != nullptr) *{out[0]} = new {c_name(kind.name)}(std::move(value));"
    if function.manner == "lent":
        parts = to_c(kind, "value") if out[1:] else ["value.value_or(nullptr)" if kind.kind == "optional" else "value"]
        return "".join(f"*{slot} = {part};" for slot, part in zip(out, parts))
    if function.manner == "given":
        lending = ["lend(kept, loans)"] if kind.kind in ("record", "optional") else to_c(kind, "kept")
        count = f"*{out[1]} = {lending[1]};\n" if out[1:] else ""
        length = f"*{out[1]}" if out[1:] else "kept.size() + 1" if kind.kind == "text" else "1"
        return (f"Loans loans;\nconst auto& kept = loans.keep(std::move(value));\n{count}"
                f"*{out[0]} = give({lending[0]}, {length}, loans);")
    if function.manner == "filled":
        return f"Loans loans;\nfill_form(mirror(value, loans), *{out[0]});"
    return f"Loans loans;\n*{out[0]} = mirror(value, loans);"


def check_results(function: Function) -> list[str]:
    """These come first, since they clear what the caller will be given."""
    if function.manner == "filled":
        return [f'call.form({slot}, "{slot}")' for _, slot in result_slots(function)]
    if function.result.name in words("c", "may_go_unheard"):
        return [f"Call::may_give({slot})" for _, slot in result_slots(function)]
    return [f"call.gives({slot})" for _, slot in result_slots(function)]


def define_function(api: Api, function: Function) -> str:
    taken = [take_argument(api, each) for each in function.parameters]
    checks = " && ".join(check_results(function) + [check for _, check, _ in taken if check])
    body = "".join(declared for declared, _, _ in taken)
    body += f"const bool sound = {checks};\nif (!sound) return call.status();\n"
    handle = function.parameters[0].name if function.parameters else ""
    is_method = "->value." in function.call
    call = function.call.format(", ".join(given for _, _, given in taken[is_method:]))
    may_fail, item = function.may_fail, snake(function.result.name)
    if not call:
        may_fail = len(taken) > 1
        call = f'row({handle}->{item}_table, id_given, "{item.replace("_", " ")}")' if may_fail else f"&{handle}->info"
    if may_fail:
        body += f"auto outcome = {call};\nif (!call.succeeded(outcome)) return call.status();\n"
    if function.result.kind != "void":
        body += "auto& value = *outcome;\n" if may_fail else f"auto value = {call};\n"
    elif not may_fail:
        body += f"{call};\n"
    if is_method and not function.parameters[0].cpp.startswith("const"):
        body += f"{handle}->lent.forget();\n"
    if function.result.kind != "void":
        body += deliver(function, [slot for _, slot in result_slots(function)]) + "\n"
    return f"{prototype(function)} {{\nCall call(error);\n{body}return REALMGEN_OK;\n}}\n"


def define_absent(function: Function) -> str:
    cleared = "".join(f"Call::may_give({slot});\n" for held, slot in result_slots(function) if held.count("*") > 1)
    unused = prototype(function).replace("(", "([[maybe_unused]] ").replace(", ", ", [[maybe_unused]] ")
    return f"{unused} {{\n{cleared}return Call(error).refuse_without_io();\n}}\n"


def source(parts: list[str], header: bool = False) -> str:
    """Its lines are as a program writes them, so clang-tidy's advice on style has nobody to take it."""
    head = '#pragma once\n\n#include "capi/views.hpp"' if header else '#include "capi/generated/mirrors.hpp"'
    return f"// {NOTICE}\n{head}\n\n// NOLINTBEGIN(performance-*,readability-*)\n" + "\n".join(parts) + \
        "// NOLINTEND(performance-*,readability-*)\n"


def define_library(api: Api, with_io: bool, absent: bool = False) -> str:
    functions = [each for each in api.functions.values() if each.needs_io == with_io]
    by_hand = "".join(each.prototype + ";\n" for each in functions if each.prototype and not absent)
    parts = [f"namespace realmgen::capi {{\n{by_hand}}}  // namespace realmgen::capi\n"]
    parts += [define_absent(each) if absent else define_function(api, each) for each in functions]
    for name in (name for name, each in api.objects.items() if each.needs_io == with_io):
        parts.append(f"void {c_name(name)}_free({c_name(name)}* /*{snake(name)}*/) {{}}\n" if absent else
                     f"void {c_name(name)}_free({c_name(name)}* {snake(name)}) {{ delete {snake(name)}; }}\n")
    return source(parts)


def generate(api: Api) -> dict[str, str]:
    infos = [each.info.name for each in api.objects.values() if each.info]
    parts = ["namespace realmgen::capi {\n"]
    parts += [mirror_record(api, api.c_record(each.name)) for each in api.outputs()
              if each.kind == "record" and each.name not in infos]
    parts += [take_record(api, api.c_record(each.name)) for each in api.inputs() if each.kind == "record"]
    parts += ["}  // namespace realmgen::capi\n", "using namespace realmgen;\nusing namespace realmgen::capi;\n"]
    parts += [define_handle(api, each) for each in api.objects.values()]
    return {"src/capi/generated/mirrors.hpp": source(parts, header=True),
            "src/capi/generated/core_calls.cpp": define_library(api, with_io=False),
            "src/capi/generated/io_calls.cpp": define_library(api, with_io=True),
            "src/capi/generated/absent_calls.cpp": define_library(api, with_io=True, absent=True)}
