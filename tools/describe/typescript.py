"""The JavaScript package's types and methods. Its data has the shapes of the JSON."""
import re

from .binding import Binding, is_files
from .fields import is_numbered, is_sparse, is_spread, json_name
from .model import (NOTICE, PROMISES, Api, Field, Function, Record, Type, camel, is_listed, holds_numbers, map_name,
                    pascal, snake, words)

OWN = PROMISES["typescript"]
PLAIN = {"void": "void", "flag": "boolean", "int": "number", "long": "number", "real": "number", "hash": "string",
         "id": "number | null", "color": "string", "text": "string", "bytes": "Uint8Array<ArrayBuffer>",
         "shorts": "Uint16Array<ArrayBuffer>", "pairs": "Record<string, number>", "layer": "number", "table": "number",
         "settings": "Record<string, number | string>"}
EXTENDED = ["World", "Campaign", "Battlefield", "Editor"]


def jsdoc(doc: str, hidden: bool = False) -> str:
    return "/** @internal */\n" if hidden else f"/** {doc} */\n" if doc else ""


def union(quoted: list[str]) -> str:
    return " | ".join(f'"{word}"' for word in quoted)


class TypeScript(Binding):
    section = "typescript"

    def __init__(self, api: Api) -> None:
        super().__init__(api)
        tables = {each.type.item.name: is_numbered("WorldData", each)
                  for each in api.stored_fields("WorldData") if each.type.kind == "list"}
        self.numbered = [name for name, has_id in tables.items() if has_id]
        # A world's tables and a battlefield's come whole, as JSON.
        in_json = [*tables, "Structure"]
        self.functions = [each for each in self.functions if each.call or each.result.name not in in_json]
        self.outputs = api.reachable([self.result_of(each) for each in self.functions])

    def method(self, owner: str, name: str, *arguments: str) -> str:
        return f"{owner}.{camel(name)}({', '.join(arguments)})"

    def function_of(self, parameter: str, body: str) -> str:
        return f"({parameter}) => ({body})"

    def unless_null(self, value: str, then: str, otherwise: str) -> str:
        return f"isAbsent({value}) ? {otherwise} : {then}"

    def member(self, value: str, record: Record, field: Field) -> str:
        if is_spread(record.name, field):
            return value
        if field.type.kind in ("flag", "enum", "int") and (not record.is_fixed or record.name == "Troops"):
            return f"{value}.{camel(field.name)} ?? {self.literal(field)}"
        return f"{value}.{camel(field.name)}"

    def read_enum(self, name: str, number: str) -> str:
        return f"wordAt({camel(snake(name))}Words, {number})"

    def write_enum(self, name: str, value: str, label: str) -> str:
        return f"call.word({value}, {label}, {camel(snake(name))}Words)"

    def read_record(self, record: Record, read: str) -> str:
        return f"{read}.pair()" if record.name == "Point" else f"read{record.name}({read})"

    def write_form(self, record: Record, value: str) -> str:
        return f"write{record.name}(call, {value})"

    def read_object(self, name: str) -> str:
        made = f"this.engine.classes.{name}" if name in EXTENDED else self.type_of(Type("object", name))
        return f"new {made}(this.engine, read.pointer())"

    def read(self, kind: Type, read: str = "read") -> str:
        return f"{read}.files()" if is_files(kind) else super().read(kind, read)

    def literal(self, field: Field) -> str:
        default = field.default or ""
        return f'"{default.split("::")[1]}"' if field.type.kind == "enum" and default else default

    def type_of(self, kind: Type, is_input: bool = False) -> str:
        name = kind.name
        if kind.kind == "optional":
            return self.type_of(kind.item, is_input) + " | null" * (not is_input)
        if map_name(kind):
            return f"Record<string, {'number' if holds_numbers(kind) else 'string'}>"
        if kind.kind == "list":
            item = self.type_of(kind.item, is_input)
            return "Files" if is_files(kind) else f"({item})[]" if "|" in item and item[0] != "{" else item + "[]"
        if kind.kind == "object":
            return name + "Handle" * self.is_internal(name)
        if name == "Overlays":
            return f"Partial<Record<{union([each.name for each in self.api.records[name].fields])}, boolean>>"
        if name == "OrderKind":
            missions = self.api.enums["Mission"].values
            return "Mission | " + union([word for word in self.api.enums[name].values if word not in missions])
        if name in words("typescript", "inline"):
            return OWN["types"].get(name) or (union(list(self.api.enums[name].values)) if kind.kind == "enum" else
                                              f"{{ {self.members_of(name, brief=True)} }}")
        special = {"Point": "Pair", "Troops": "Partial<Troops>" if is_input else name}
        return PLAIN.get(kind.kind) or special.get(name) or self.renamed(name) or name

    def declare_member(self, record: str, field: Field) -> str:
        is_typed = record in words("typescript", "typed_as_json")
        is_option = not is_typed and Type("record", record) in self.inputs and not self.api.records[record].is_fixed
        is_sparse_here = is_sparse(record, field)
        # A rule is read from worlds too, where a field that is left to the generator is null.
        held = self.type_of(field.type, (is_typed or is_option or is_sparse_here) and not record.endswith("Rule"))
        if field.type.kind == "id" and is_sparse_here:
            held = "number"
        if is_typed and field.type.bare.name.endswith("Id") and not record.endswith("Rule"):
            held = "number | string"
        held = OWN["types"].get(f"{record}.{field.name}", held)
        may_lack = (is_typed or is_option or is_sparse_here) and not is_listed("stored", "required", record, field.name)
        return f"{camel(field.name) if is_option else json_name(record, field)}{'?' * may_lack}: {held};\n" * bool(held)

    def members_of(self, name: str, only: list[Field] | None = None, brief: bool = False) -> str:
        fields = only if only is not None else self.fields_of(name)
        text = "id: number;\n" * (name in self.numbered) + f"{OWN['members'].get(name, '')}\n".lstrip()
        for each in fields:
            if not is_spread(name, each) and (member := self.declare_member(name, each)):
                text += member if brief else jsdoc(each.doc) + member
        return text.replace("\n", " ") if brief else text

    def fields_of(self, name: str) -> list[Field]:
        return self.api.c_record(name).fields if name == "Progress" else self.api.stored_fields(name)

    def declare_type(self, kind: Type) -> str:
        name = kind.name
        if kind.kind == "enum":
            listed = [word for word in self.api.enums[name].values if (name, word) != ("Mission", "none")]
            # The game's own types have any name. A bare `string` would hide the words from an editor's completion.
            others = " | (string & {})" * (name == "Terrain")
            return f"{jsdoc(self.api.enums[name].doc)}export type {name} = {union(listed)}{others};\n"
        fields, base = self.fields_of(name), ""
        for each in (each for each in fields if is_spread(name, each)):
            base = " extends " + ("Point" if each.type.kind == "record" else "Partial<Point>")
        for shared in (shared for shared, heirs in OWN["shared"].items() if name in heirs):
            base, common = " extends " + shared, [each.name for each in self.shared_fields(shared)]
            fields = [each for each in fields if each.name not in common]
        return (f"{jsdoc(self.api.records[name].doc)}export interface {self.renamed(name) or name}{base} {{\n"
                f"{self.members_of(name, fields)}}}\n")

    def shared_fields(self, shared: str) -> list[Field]:
        one, other = (self.api.records[name].fields for name in OWN["shared"][shared])
        return [each for each in one if each.name in [part.name for part in other]]

    def declare_types(self) -> list[str]:
        roots = [Type("record", name) for name in ["WorldData", "Army", "Relation", "Recipe", "Order"]]
        used = dict.fromkeys(self.api.reachable(roots, in_c=False) + self.outputs + self.inputs)
        absent = words("typescript", "by_hand") + words("typescript", "inline") + ["Overlays", "NamedFile", "TileRun"]
        parts = [self.declare_type(each) for each in used if not (each.name in absent or self.is_internal(each.name))]
        parts += [f"export interface {shared} {{\n{self.members_of(heirs[0], self.shared_fields(shared))}}}\n"
                  for shared, heirs in OWN["shared"].items()]
        layers = "".join(f"{name}: {array}<ArrayBuffer>;\n" for name, array in self.layers().items())
        return parts + [jsdoc("Row by row: the tile (x, y) is at `y * width + x`.") +
                        f"export interface Layers {{\n{layers}}}\n"]

    def layers(self) -> dict[str, str]:
        return {each.name: "Uint16Array" if each.type.item.name == "uint16_t" else "Uint8Array"
                for each in self.api.c_record("WorldInfo").fields if each.type.kind == "layer"}

    def read_member(self, record: Record, field: Field) -> str:
        if is_spread(record.name, field):
            usual = "...read.point()" if field.type.kind == "record" else "...read.place()"
        elif is_sparse(record.name, field):
            usual = f'...present("{field.name}", {self.read(field.type)})'
        else:
            usual = f"{field.name}: {self.read(field.type)}"
        return str(OWN["reads"].get(f"{record.name}.{field.name}", usual))

    def define_record(self, kind: Type) -> str:
        record = self.api.c_record(kind.name)
        if kind in self.inputs and not record.is_fixed:
            keys = [camel(each.name) for each in record.fields if each.name != "reserved"]
            return (f"function write{record.name}(call: Call, form: {self.type_of(kind, True)}): number {{\n"
                    f"call.only(form, {keys});\nreturn {self.form_of(record, 'form')};\n}}\n")
        if kind not in self.outputs or kind.name in ("Point", "NamedFile", "TileRun", "Property", "TroopCount"):
            return ""
        members = ", ".join(filter(None, (self.read_member(record, each) for each in record.fields)))
        return (f"function read{record.name}(read: Reader) {{\n" + "read.pointer();\n" * self.api.is_form(record.name) +
                f"return {{ {members} }};\n}}\n")

    def owner_of(self, function: Function) -> str:
        first = function.parameters[0].type if function.parameters else Type("void")
        return first.name if first.kind == "object" else ""

    def parameter(self, field: Field, may_lack: bool) -> str:
        held = {"Point": "Point"}.get(field.type.name) or self.type_of(field.type, True).removesuffix("<ArrayBuffer>")
        name, default = camel(field.name), self.literal(field)
        return f"{name} = {default}" if default else f"{name}{'?' * may_lack}: {held}"

    def define_method(self, function: Function, owner: str) -> str:
        parameters, may_lack = function.parameters[bool(owner):], self.optional_tail(function.parameters)
        name, hidden = function.name.removeprefix(snake(owner) + "_").removesuffix("_new"), self.is_hidden(function)
        slots = self.arguments(function, ["this"] * bool(owner) + [camel(each.name) for each in parameters])
        body = f'call.invoke("{function.name}", {", ".join(slots)});\n'
        gives = function.result.kind != "void"
        if gives:
            body = f"const read = {body}" + "call.own();\n" * (function.manner == "given")
            body += f"return {self.read_result(function)};\n"
        name = "call" + pascal(name) if hidden else self.renamed(function.name) or camel(name)
        listed = ", ".join(self.parameter(each, each in may_lack) for each in parameters)
        returned = "" if hidden else ": " + self.type_of(self.result_of(function))
        if owner in words("typescript", "gives_points"):
            body, returned = body.replace(".pair()", ".point()"), returned.replace("Pair", "Point")
        return (f"{jsdoc(function.doc, hidden)}{name}({listed}){returned} {{\n"
                f"{'return ' * gives}this.engine.run((call) => {{\n{body}}});\n}}\n")

    def declare_class(self, owner: str) -> str:
        methods = "\n".join(self.define_method(each, owner) for each in self.functions if self.owner_of(each) == owner)
        if not owner:
            return (f"export abstract class LibraryCalls {{\n/** @internal */\nabstract readonly engine: Engine;\n\n"
                    f"{methods}}}\n")
        name = owner + "Calls" if owner in EXTENDED else self.type_of(Type("object", owner))
        doc = jsdoc(self.api.objects[owner].doc, self.is_internal(owner))
        return (f"{doc}export {'abstract ' * (owner in EXTENDED)}class {name} extends Resource {{\n"
                "/** @internal */\nconstructor(engine: Engine, pointer: number) {\n"
                f'super(engine, pointer, "{owner}", "{snake(owner)}_free");\n}}\n\n{methods}}}\n')

    def define_calls(self) -> str:
        arrays = ", ".join(map(": ".join, self.layers().items()))
        parts = [f"/** @internal */\nexport const layerArrays = {{{arrays}}};\n"]
        parts += [self.define_record(each) for each in self.used if each.kind == "record"]
        code = "\n".join(parts + [self.declare_class(owner) for owner in ["", *self.objects]])
        lists = {f"{camel(snake(name))}Words": list(enum.values) for name, enum in self.api.enums.items()}
        return "".join(f"const {name} = {listed} as const;\n\n" for name, listed in lists.items()
                       if re.search(rf"\b{name}\b", code)) + code


def importing(names: list[str], source: str, code: str) -> str:
    """Those of the types that the code mentions."""
    used = set(re.findall(r"\w+", re.sub(r'/\*.*?\*/|"\w+"', "", code)))
    return f'import type {{ {", ".join(name for name in names if name in used)} }} from "{source}";\n'


def generate(api: Api) -> dict[str, str]:
    code = TypeScript(api)
    calls, types = code.define_calls(), "\n".join(code.declare_types())
    by_hand = ["Files", "Pair", "Point", "Recipe", "TileOrName"]
    classes = ", ".join(name for name in code.objects if name not in EXTENDED and not code.is_internal(name))
    imports = ['import { type Call, isAbsent } from "../call.js";\nimport type { Engine } from "../engine.js";\n',
               'import { present, type Reader, wordAt } from "../reader.js";\n',
               'import { Resource } from "../resource.js";\n', importing(by_hand, "../types.js", calls),
               importing(re.findall(r"(?m)^export \w+ (\w+)", types), "./types.js", calls),
               *(importing([name], f"../{name.lower()}.js", calls) for name in EXTENDED)]
    return {"bindings/js/src/generated/types.ts": f"// {NOTICE}\n{importing(by_hand, '../types.js', types)}\n"
                                                  f'export type {{ {classes} }} from "./calls.js";\n\n{types}',
            "bindings/js/src/generated/calls.ts": f"// {NOTICE}\n{''.join(imports)}\n{calls}"}
