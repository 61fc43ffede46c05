"""The Python package's records, words and methods."""
import keyword
import textwrap

from .binding import Binding, is_files
from .model import NOTICE, Api, Field, Function, Record, Type, is_listed, holds_numbers, map_name, snake, words

PLAIN = {"void": "None", "flag": "bool", "int": "int", "long": "int", "hash": "str", "real": "float",
         "id": "int | None", "color": "str", "text": "str", "bytes": "bytes", "shorts": "memoryview", "layer": "int",
         "table": "int", "pairs": "dict[str, int]", "settings": "Mapping[str, int | str] | None"}


def identifier(name: str) -> str:
    return name + "_" * keyword.iskeyword(name)


def docstring(doc: str, indent: str) -> str:
    lines = textwrap.wrap(doc.replace('"', "'"), 100)
    return indent + '"""' + f"\n{indent}".join(lines) + '"""\n' if lines else ""


class Python(Binding):
    section = "python"

    def method(self, owner: str, name: str, *arguments: str) -> str:
        # These would hide the types of the same names inside the class.
        name = {"int": "whole", "bytes": "octets", "list": "items"}.get(name, name)
        return f"{owner}.{name}({', '.join(arguments)})"

    def function_of(self, parameter: str, body: str) -> str:
        return f"lambda {parameter}: {body}"

    def unless_null(self, value: str, then: str, otherwise: str) -> str:
        return f"{otherwise} if {value} is None else {then}"

    def member(self, value: str, record: Record, field: Field) -> str:
        return f"{value}[{record.fields.index(field)}]" if record.is_fixed else f"{value}.{identifier(field.name)}"

    def read_enum(self, name: str, number: str) -> str:
        return f"{snake(name).upper()}_WORDS[{number}]"

    def write_enum(self, name: str, value: str, label: str) -> str:
        return f"call.word({value}, {label}, {snake(name).upper()}_WORDS)"

    def read_record(self, record: Record, read: str) -> str:
        if record.is_fixed:
            return f"{record.name}({', '.join(self.read(each.type, read) for each in record.fields)})"
        return f"read_{snake(record.name)}({read})"

    def write_form(self, record: Record, value: str) -> str:
        return f"write_{snake(record.name)}(call, {value})"

    def read_object(self, name: str) -> str:
        return f"{self.type_of(Type('object', name))}._adopt(read.pointer())"

    def read(self, kind: Type, read: str = "read") -> str:
        return f"dict({super().read(kind, read)})" if is_files(kind) else super().read(kind, read)

    def type_of(self, kind: Type, is_input: bool = False) -> str:
        if kind.kind == "optional":
            return self.type_of(kind.item, is_input) + " | None"
        if is_files(kind):
            return f"{'Mapping' if is_input else 'dict'}[str, bytes]"
        if map_name(kind):
            return f"Mapping[str, {'int' if holds_numbers(kind) else 'str'}]" + " | None" * is_input
        if kind.kind == "list":
            return f"{'Sequence' if is_input else 'list'}[{self.type_of(kind.item, is_input)}]"
        if kind.name == "Point" and is_input:
            return "tuple[int, int]"
        if kind.kind == "shorts" and is_input:
            return "Sequence[int]"
        return PLAIN.get(kind.kind) or "realmgen." * (kind.name in words("python", "extended")) + kind.name

    def literal(self, field: Field) -> str:
        kind, default = field.type, field.default
        if kind.kind == "enum" and default:
            return f'"{default.split("::")[1]}"'
        if kind.kind == "record" or is_files(kind):
            return "NO_FILES" if is_files(kind) else kind.name + "()"
        if map_name(kind):
            return "None"
        usual = {"text": '""', "list": "()", "bytes": 'b""'}.get(kind.kind, "None")
        return {"true": "True", "false": "False", "no_id": "None"}.get(default or "", default or usual)

    def declare_enum(self, name: str) -> str:
        enum = self.api.enums[name]
        quoted = ", ".join(f'"{word}"' for word in enum.values)
        return (f"{name} = Literal[{quoted}]\n{docstring(enum.doc, '')}"
                f"{snake(name).upper()}_WORDS: tuple[{name}, ...] = get_args({name})\n")

    def declare_record(self, record: Record) -> str:
        is_input, is_form = Type("record", record.name) in self.inputs, self.api.is_form(record.name)
        shown = [each for each in record.fields if self.is_shown(record, each)]
        text = f"class {record.name}(NamedTuple):\n" if record.is_fixed else \
            f"@dataclass(frozen=True, slots=True)\nclass {record.name}:\n"
        text += docstring(record.doc, "    ")
        for each in shown:
            default = f" = {self.literal(each)}" * (is_input and is_form or record.name == "Troops")
            default = " = field(default_factory=dict)" if is_files(each.type) and default else default
            held = self.type_of(each.type, is_input) if not record.is_fixed or each.type.name != "Point" else "Point"
            held += " | str" * is_listed("python", "named_by_world", record.name, each.name)
            if map_name(each.type) and not is_input:
                default = " = field(hash=False)"  # Or else the record could not be a key or in a set.
            text += f"    {identifier(each.name)}: {held}{default}\n" + docstring(each.doc, "    ")
        name = snake(record.name)
        if is_input and is_form:
            text += (f"\ndef write_{name}(call: Call, form: {record.name}) -> int:\n"
                     f"    return {self.form_of(record, 'form')}\n")
        if Type("record", record.name) in self.outputs and not record.is_fixed:
            values = [f"{identifier(each.name)}={self.read_field(record, each)}" for each in record.fields]
            text += (f"\ndef read_{name}(read: Reader) -> {record.name}:\n" + "    read.pointer()\n" * is_form +
                     f"    return {record.name}({', '.join(values)})\n")
        return text

    def read_field(self, record: Record, field: Field) -> str:
        is_number = is_listed("python", "named_by_world", record.name, field.name)
        return "str(read.whole())" if is_number else self.read(field.type)

    def parameter(self, field: Field, has_default: bool) -> str:
        return f"{identifier(field.name)}: {self.type_of(field.type, True)}" + f" = {self.literal(field)}" * has_default

    def parameters_of(self, parameters: list[Field]) -> tuple[list[str], str]:
        """A form at the end is given as keywords. Then the second result puts it together."""
        last = parameters[-1] if parameters else None
        may_lack = self.optional_tail(parameters)
        if not last or last.type.kind != "record" or not self.api.is_form(last.type.name):
            return [self.parameter(each, each in may_lack) for each in parameters], ""
        record = self.api.c_record(last.type.name)
        shown = [each for each in record.fields if self.is_shown(record, each)]
        leading = [each for each in shown if is_listed("stored", "required", record.name, each.name)]
        leading = leading or [each for each in shown if each.name == "kind"]
        listed = [self.parameter(each, False) for each in parameters[:-1] + leading]
        listed += ["*"] + [self.parameter(each, True) for each in shown if each not in leading]
        values = ", ".join(f"{identifier(each.name)}={identifier(each.name)}" for each in shown)
        return listed, f"{last.name} = {record.name}({values})\n"

    def define_function(self, function: Function, owner: str) -> str:
        is_method = self.is_method(function, owner)
        parameters, hidden = function.parameters[is_method:], self.is_hidden(function)
        listed, body = self.parameters_of(parameters)
        slots = self.arguments(function, ["self"] * is_method + [identifier(each.name) for each in parameters])
        name = self.renamed(function.name) or function.name.removeprefix(snake(owner) + "_").removeprefix("get_")
        name = "_" + function.name.removeprefix(snake(owner) + "_") if hidden else name
        is_constructor = function.name == snake(owner) + "_new" and not hidden
        result = self.result_of(function)
        body += (f"with Call() as call:\n    {'read = ' * (result.kind != 'void')}"
                 f'call.invoke("{function.name}", "{self.signature(function)}", {", ".join(slots)})\n')
        body += "    call.own()\n" * (function.manner == "given")
        if is_constructor:
            name, result, body = "__init__", Type("void"), body + "    self._hold(read.pointer())\n"
        elif result.kind != "void":
            body += f"    return {self.read_result(function)}\n"
        is_property = is_method and not parameters and not hidden and result.kind in ("int", "hash")
        is_static = bool(owner) and not is_method and not is_constructor
        decorator = "@property\n" * is_property + "@staticmethod\n" * is_static
        listed = ["self"] * (is_method or is_constructor) + listed
        text = (f"{decorator}def {name}({', '.join(listed)}) -> {self.type_of(result)}:\n" +
                docstring(function.doc, "    ") + textwrap.indent(body, "    "))
        return textwrap.indent(text, "    " * bool(owner))

    def define_properties(self, owner: str) -> str:
        if not self.api.objects[owner].info:
            return ""
        fields = self.api.c_record(owner + "Info").fields
        text = f"@cached_property\ndef _info(self) -> {owner}Info:\n    return self._get_info()\n"
        for each in (each for each in fields if each.type.kind != "layer"):
            held, value = self.type_of(each.type), f"self._info.{identifier(each.name)}"
            if each.type.kind == "table":
                held = f"Sequence[{each.type.item.name}]"
                value = f"tuple(map(self._get_{snake(each.type.item.name)}, range({value})))"
            text += (f"\n@cached_property\ndef {identifier(each.name)}(self) -> {held}:\n" +
                     docstring(each.doc, "    ") + f"    return {value}\n")
        layers = {each.name: "H" if each.type.item.name == "uint16_t" else "B"
                  for each in fields if each.type.kind == "layer"}
        text += (f"\ndef layer(self, name: Literal[{str(list(layers))[1:-1]}]) -> memoryview:\n"
                 '    """Read-only, with two dimensions, [y, x]. numpy.asarray takes it without a copy."""\n'
                 f"    return self._view(self._info, name, {layers})\n")
        return textwrap.indent(text, "    ")

    def declare_class(self, owner: str) -> str:
        methods = "\n".join(self.define_function(each, owner) for each in self.functions_of(owner))
        if not owner:
            return methods
        changes = any(part.type.name == owner and part.cpp.endswith("&") and not part.cpp.startswith("const")
                      for each in self.functions for part in each.parameters)
        return (f"class {owner}{'Calls' * (owner in words('python', 'extended'))}(Handle):\n" +
                docstring(self.api.objects[owner].doc, "    ") + f'    _kind = "{owner}"\n'
                f'    _free = "{snake(owner)}_free"\n    _changes = {changes}\n\n'
                f"{self.define_properties(owner)}\n{methods}")


def generate(api: Api) -> dict[str, str]:
    code = Python(api)
    used = [each for each in code.used if each.name not in ("Property", "TroopCount")]
    public = [each.name for each in used if not code.is_internal(each.name) and
              (each.kind == "enum" or not each.name.endswith(("Options", "Rule", "Order", "Edit", "NamedFile")))]
    public += [name for name in code.objects if name not in words("python", "extended")]
    public += [each.name for each in code.functions_of("") if not code.is_hidden(each)]
    parts = [f'"""{NOTICE}"""\nfrom __future__ import annotations\n\nfrom collections.abc import Mapping, Sequence\n'
             "from dataclasses import dataclass, field\nfrom functools import cached_property\n"
             "from typing import Literal, NamedTuple, get_args\n\nimport realmgen\n"
             "from realmgen._native import NO_FILES, Call, Handle, Reader\n", f"__all__ = {sorted(public)}\n"]
    parts += [code.declare_enum(each.name) for each in used if each.kind == "enum"]
    parts += [code.declare_record(api.c_record(each.name)) for each in used if each.kind == "record"]
    parts += [code.declare_class(owner) for owner in ["", *code.objects]]
    return {"bindings/python/realmgen/_generated/__init__.py": "\n".join(parts)}
