"""The C# package's records, enums and methods."""
from xml.sax.saxutils import escape

from .binding import Binding
from .model import (NOTICE, PROMISES, Api, Field, Function, Record, Type, camel, holds_numbers, map_name, made_with,
                    pascal, snake, words)

PLAIN = {"void": "void", "flag": "bool", "int": "int", "long": "long", "hash": "ulong", "real": "double", "id": "int?",
         "color": "int", "text": "string", "bytes": "byte[]", "shorts": "ushort[]", "layer": "IntPtr", "table": "int",
         "pairs": "IReadOnlyList<KeyValuePair<string, int>>", "settings": "IEnumerable<KeyValuePair<string, string>>"}
CELLS = {"uint8_t": "byte", "uint16_t": "ushort"}
NATIVE = {"i": "int", "q": "long", "d": "double", "P": "IntPtr", "N": "IntPtr"}
# A method whose name starts otherwise gets Get before it.
VERBS = """add apply check clear complete copy draw edit export film find finish get load make order read record redo
    resume save set start step undo use validate watch""".split()


def summary(doc: str) -> str:
    return f"/// <summary>{escape(doc)}</summary>\n" if doc else ""


class CSharp(Binding):
    section = "csharp"

    def method(self, owner: str, name: str, *arguments: str) -> str:
        return f"{owner}.{pascal(name)}({', '.join(arguments)})"

    def function_of(self, parameter: str, body: str) -> str:
        return f"{parameter} => {body}"

    def unless_null(self, value: str, then: str, otherwise: str) -> str:
        return f"{value} == null ? {otherwise} : {then}"

    def present(self, kind: Type, value: str) -> str:
        return value + ".Value" * self.type_of(kind).endswith("?")

    def sequence(self, slots: list[str]) -> str:
        return f"new object[] {{ {', '.join(slots)} }}"

    def member(self, value: str, record: Record, field: Field) -> str:
        return f"{value}.{pascal(field.name)}"

    def read_enum(self, name: str, number: str) -> str:
        return f"({self.name_of(name)}){number}"

    def write_enum(self, name: str, value: str, label: str) -> str:
        return f"(int){value}"

    def read_record(self, record: Record, read: str) -> str:
        parts = [self.read(each.type, read) for each in record.fields] if record.is_fixed else [read]
        return f"new {self.name_of(record.name)}({', '.join(parts)})"

    def write_form(self, record: Record, value: str) -> str:
        return f"{value}.Write(call)"

    def write_handle(self, name: str, value: str, label: str) -> str:
        return f"call.Hold({value}{'?' * (value != 'this')}.handle, {label})"

    def read_object(self, name: str) -> str:
        return f"new {self.name_of(name)}({self.adopt(name)})"

    def adopt(self, name: str) -> str:
        return f"call.Adopt(read.Pointer(), Native.realmgen_{snake(name)}_free)"

    def name_of(self, name: str) -> str:
        return self.renamed(name) or name

    def type_of(self, kind: Type) -> str:
        if kind.kind == "optional":
            is_class = kind.item.kind == "bytes" or kind.item.kind == "record" and \
                kind.item.name not in words("c", "fixed") + words("csharp", "structs")
            return self.type_of(kind.item) + "?" * (not is_class)
        if map_name(kind):
            return f"IReadOnlyDictionary<string, {'int' if holds_numbers(kind) else 'string'}>"
        if kind.kind == "list":
            return f"IReadOnlyList<{self.type_of(kind.item)}>"
        return PLAIN.get(kind.kind) or self.name_of(kind.name)

    def literal(self, field: Field) -> str:
        if field.type.kind == "enum" and field.default:
            return f"{self.name_of(field.type.name)}.{pascal(field.default.split('::')[1])}"
        return field.default if field.default and field.type.kind != "id" else "null"

    def declare_enum(self, name: str) -> str:
        enum = self.api.enums[name]
        values = "".join(f"{summary(doc)}{pascal(word)},\n" for word, doc in enum.values.items())
        base = " : byte" * (name in words("csharp", "byte_enums"))
        return f"{summary(enum.doc)}public enum {self.name_of(name)}{base}\n{{\n{values}}}\n"

    def access(self, is_public: bool) -> str:
        return "public" if is_public else "internal"

    def own_type(self, record: Record, field: Field) -> str:
        return str(PROMISES["csharp"]["types"].get(f"{record.name}.{field.name}", ""))

    def declare_property(self, record: Record, field: Field, is_settable: bool) -> str:
        held = self.own_type(record, field) * (field.type.kind != "layer") or self.type_of(field.type)
        is_form = field.type.kind == "record" and self.api.is_form(field.type.name)
        initial = f"new {held}()" if is_form else self.literal(field)
        rest = "}" if not is_settable else "set; }" + f" = {initial};" * (initial not in ("null", "0", "false"))
        return (f"{summary(field.doc)}{self.access(self.is_shown(record, field))} {held} {pascal(field.name)} "
                f"{{ get; {rest}\n")

    def define_constructor(self, name: str, fields: list[Field]) -> str:
        listed = ", ".join(f"{self.type_of(each.type)} {camel(each.name)}" for each in fields)
        body = "".join(f"{pascal(each.name)} = {camel(each.name)};\n" for each in fields)
        return f"\npublic {name}({listed})\n{{\n{body}}}\n" if fields else ""

    def define_reading(self, record: Record) -> str:
        body = "read.Pointer();\n" * self.api.is_form(record.name)
        for each in record.fields:
            own = self.own_type(record, each) * (each.type.kind != "layer")
            body += f"{pascal(each.name)} = {f'({own})' if own else ''}{self.read(each.type)};\n"
        return f"\ninternal {self.name_of(record.name)}(Reader read)\n{{\n{body}}}\n"

    def declare_record(self, record: Record) -> str:
        name, is_form = self.name_of(record.name), Type("record", record.name) in self.inputs and not record.is_fixed
        given = [each for each in record.fields if record.is_fixed or each.name == made_with(record.name)]
        members = "".join(self.declare_property(record, each, is_form and each not in given)
                          for each in record.fields if each.name != "reserved") + self.define_constructor(name, given)
        if is_form:
            members += f"\ninternal IntPtr Write(Call call) => {self.form_of(record, 'this')};\n"
        elif not record.is_fixed:
            members += self.define_reading(record)
        shape = "struct" if record.is_fixed or record.name in words("csharp", "structs") else "sealed class"
        access = self.access(not self.is_internal(record.name))
        return f"{summary(record.doc)}{access} {shape} {name}\n{{\n{members}}}\n"

    def method_name(self, function: Function, owner: str) -> str:
        name = function.name.removeprefix(snake(owner) + "_")
        if self.is_hidden(function):
            return "Call" + pascal(name)
        return self.renamed(function.name) or pascal(name if name.split("_")[0] in VERBS else "get_" + name)

    def define_method(self, function: Function, owner: str) -> str:
        is_method = self.is_method(function, owner)
        parameters, may_lack = function.parameters[is_method:], self.optional_tail(function.parameters)
        listed = ", ".join(f"{self.type_of(each.type)} {camel(each.name)}" +
                           f" = {self.literal(each)}" * (each in may_lack) for each in parameters)
        slots = self.arguments(function, ["this"] * is_method + [camel(each.name) for each in parameters])
        body = f"call.Finish(Native.realmgen_{function.name}({', '.join(slots + ['call.Error'])}));\n"
        is_constructor = function.name == snake(owner) + "_new" and not self.is_hidden(function)
        if function.result.kind != "void":
            body = "Reader read = " + body + "call.Own();\n" * (function.manner == "given")
            body += f"handle = {self.adopt(owner)};\n" if is_constructor else f"return {self.read_result(function)};\n"
        opening = f"{summary(function.doc)}{self.access(not self.is_hidden(function))} "
        block = f"{{\nusing (var call = new Call())\n{{\n{body}}}\n}}\n"
        if is_constructor:
            return f"{opening}{self.name_of(owner)}({listed})\n{block}"
        opening += f"{'static ' * (not is_method)}{self.type_of(self.result_of(function))} "
        if is_method and not parameters and function.result.kind == "int" and not self.is_hidden(function):
            return f"{opening}{pascal(function.name.removeprefix(snake(owner) + '_'))}\n{{\nget\n{block}}}\n"
        return f"{opening}{self.method_name(function, owner)}({listed})\n{block}"

    def open_info(self, owner: str) -> tuple[str, str]:
        """The properties of an object that never changes, and the statements that fill them in."""
        if not self.api.objects[owner].info:
            return "", ""
        info = self.api.c_record(owner + "Info")
        members, filling, layers = "", f"{info.name} info = CallGetInfo();\n", []
        for each in info.fields:
            name, held, value = pascal(each.name), self.type_of(each.type), f"info.{pascal(each.name)}"
            if each.type.kind == "layer":
                item = each.type.item
                cell = self.own_type(info, each) or CELLS.get(item.name) or self.type_of(item)
                held = f"Layer<{cell}>"
                value = (f"new {held}(handle, new Point(info.Width, info.Height), {value}, {1 + (cell == 'ushort')}, "
                         f"cell => {'cell != 0' if cell == 'bool' else f'({cell})cell'})")
                layers.append(f"(long){name}.SizeInBytes")
            elif each.type.kind == "table":
                held = f"IReadOnlyList<{self.type_of(each.type.item)}>"
                value = f"Call.Table({value}, CallGet{each.type.item.name})"
            members += f"{summary(each.doc)}{self.access(self.is_shown(info, each))} {held} {name} {{ get; }}\n"
            filling += f"{name} = {value};\n"
        return members, filling + f"handle.Weigh({' + '.join(layers)});\n"

    def declare_class(self, owner: str) -> str:
        methods = "\n".join(self.define_method(each, owner) for each in self.functions_of(owner))
        if not owner:
            return f"public static partial class Library\n{{\n{methods}}}\n"
        members, filling = self.open_info(owner)
        name = self.name_of(owner)
        return (f"{summary(self.api.objects[owner].doc)}public sealed partial class {name} : IDisposable\n{{\n"
                "internal readonly Handle handle;\n\n"
                f"internal {name}(Handle owned)\n{{\nhandle = owned;\n{filling}}}\n\n"
                f"{members}\n{methods}\npublic void Dispose() => handle.Dispose();\n}}\n")

    def declare_imports(self) -> str:
        imports = ["void realmgen_free(IntPtr result)"]
        imports += [f"void realmgen_{snake(name)}_free(IntPtr handle)" for name in self.api.objects]
        for each in self.api.functions.values():
            slots = "".join(f"{NATIVE[letter]} slot{at}, " for at, letter in enumerate(self.signature(each)))
            if all(part.type.kind != "raw" for part in each.parameters):
                imports.append(f"int realmgen_{each.name}({slots}IntPtr error)")
        attribute = "[DllImport(Name, CallingConvention = CallingConvention.Cdecl)]"
        members = "".join(f"{attribute}\npublic static extern {each};\n" for each in imports)
        return f"internal static partial class Native\n{{\n{members}}}\n"


def generate(api: Api) -> dict[str, str]:
    code = CSharp(api)
    used = [each for each in code.used if each.name not in words("csharp", "by_hand")]
    files = {"Enums": [code.declare_enum(each.name) for each in used if each.kind == "enum"],
             "Records": [code.declare_record(api.c_record(each.name)) for each in used if each.kind == "record"],
             "Classes": [code.declare_class(owner) for owner in ["", *code.objects]],
             "Native": [code.declare_imports()]}
    head = (f"// {NOTICE}\nusing System;\nusing System.Collections.Generic;\nusing System.Runtime.InteropServices;\n\n"
            "namespace Realmgen\n{\n")
    return {f"bindings/csharp/Realmgen/{name}.g.cs": head + "\n".join(parts) + "}\n" for name, parts in files.items()}
