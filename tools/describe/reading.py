"""From the headers and src/capi to the model.

Every public function reaches C, as realmgen_CLASS_NAME if it is a method or takes an object first. One that is written
in src/capi takes the place of any with its name.
"""
import re
from dataclasses import replace
from pathlib import Path

from .headers import Declaration, declarations, in_namespaces, split_outside_brackets
from .model import PROMISES, ROOT, Api, Enum, Field, Function, Object, Record, Type, is_listed, pascal, snake, words

SOURCES = ["include/realmgen/*.hpp", "src/world/world_data.hpp", "src/campaign/state.hpp",
           "src/campaign/given_order.hpp", "src/campaign/map_change.hpp",
           "src/capi/views.hpp", "src/capi/functions/*.cpp"]
IO_SOURCES = re.compile(r"formats\.hpp|pictures\.hpp|io_\w+\.cpp")
PLAIN = {"void": "void", "bool": "flag", "int": "int", "uint8_t": "int", "uint16_t": "int", "int64_t": "long",
         "uint64_t": "hash", "double": "real", "Color": "color", "string": "text", "string_view": "text",
         "char*": "text", "map<string, string>": "settings", "void*": "raw", "realmgen_parallel_for": "raw"}
FUNCTION = re.compile(r"((?:static |explicit |constexpr |inline )*)(.*?)\s*(\w+)\((.*)\)( const)?")


class Reader:
    def __init__(self) -> None:
        self.api = Api()
        self.aliases: dict[str, str] = {}
        self.found = [(path, scope, each) for pattern in SOURCES for path in sorted(ROOT.glob(pattern))
                      for scope, each in in_namespaces(path.read_text("utf-8"))]
        self.types = {match[2]: (match, path, scope, each) for path, scope, each in self.found
                      if (match := re.fullmatch(r"(struct|class|enum class) (\w+)(?: : (\S+))?", each.head))
                      and each.body}
        for _, _, each in self.found:
            if match := re.fullmatch(r"using (\w+) = (.*)", each.head):
                self.aliases[match[1]] = match[2]

    def read(self) -> Api:
        for name, (match, path, scope, each) in self.types.items():
            if match[1] == "enum class":
                values = {value.head: value.doc for value in declarations(each.body, ",")}
                self.api.enums[name] = Enum(name, scope + name, each.doc, values)
            elif self.is_object(name):
                held = PROMISES["c"]["held"].get(name, scope + name)
                self.api.objects[name] = Object(name, held, each.doc, bool(IO_SOURCES.match(path.name)))
            if match[1] == "struct":
                self.api.records[name] = Record(name, scope + name, each.doc, self.fields_of(name))
        for name in self.api.objects:
            self.add_methods(name)
        for path, scope, each in self.found:
            if path.parent.name in ("realmgen", "functions"):
                self.add_function(each, path, by_hand=scope == "capi::")
        return self.api

    def is_object(self, name: str) -> bool:
        return name in words("c", "objects") or self.types[name][0][1] == "class"

    def type_of(self, written: str) -> Type:
        name = re.sub(r"\bconst |std::|&", "", written).strip()
        if name in PLAIN:
            return Type(PLAIN[name], name)
        name = {held.split("::")[1]: key for key, held in PROMISES["c"]["held"].items()}.get(name, name)
        name = name.removesuffix("View")
        if name in self.aliases:
            meant = self.type_of(self.aliases[name])
            return replace(meant, name=name) if meant.kind == "int" else meant
        if name.startswith("realmgen_"):
            return self.type_of(pascal(name.removeprefix("realmgen_").rstrip("*")))
        if match := re.fullmatch(r"(optional|vector|span)<(.*)>", name):
            item = self.type_of(match[2])
            if match[1] == "optional":
                return Type("optional", inner=item)
            if item.name in ("uint8_t", "uint16_t"):
                return Type("bytes" if item.name == "uint8_t" else "shorts")
            return Type("pairs" if item.name in words("c", "pairs") else "list", inner=item)
        if name in self.types:
            is_enum = self.types[name][0][1] == "enum class"
            return Type("enum" if is_enum else "object" if self.is_object(name) else "record", name)
        return Type("unknown", written)

    def field_of(self, text: str, doc: str = "", owner: str = "") -> Field:
        match = re.fullmatch(r"(.*?[\s*&])(\w+)(?: = (.*)|(\{\}))?", text)
        assert match, f"cannot read `{text}`"
        default = "" if match[4] or match[3] == "{}" else match[3]
        kind = self.type_of(match[1])
        if default == "no_id" and not is_listed("c", "never_none", owner, match[2]):
            kind = replace(kind, kind="id")
        return Field(match[2], kind, default, doc, match[1].strip())

    def fields_of(self, name: str) -> list[Field]:
        match, _, _, whole = self.types[name]
        own = [self.field_of(each.head, each.doc, name) for each in declarations(whole.body)
               if "(" not in each.head.split(" = ")[0]]
        return (self.fields_of(match[3]) if match[3] else []) + own

    def add_methods(self, name: str) -> None:
        """Spans are no functions, but the layers and tables of the object's info."""
        match, path, _, whole = self.types[name]
        own = self.fields_of(name) if match[1] == "struct" else []
        parts = [replace(each, cpp="value." + each.name) for each in own]
        for each in declarations(whole.body, public=match[1] == "struct"):
            if view := re.fullmatch(r"(std::span<.*>) (\w+)\(\) const", each.head):
                parts.append(Field(view[2], self.type_of(view[1]), None, each.doc, f"value.{view[2]}()"))
            else:
                self.add_function(each, path, owner=name)
        if name + "Info" in self.api.records and name in words("c", "described"):
            self.add_info(name, parts)

    def add_info(self, name: str, parts: list[Field]) -> None:
        info = self.api.objects[name].info = self.api.records[name + "Info"]
        info.fields = [replace(each, cpp="more." + each.name) for each in info.fields]
        handle = Field(snake(name), Type("object", name), cpp=f"const {name}&")
        getters = [Function(f"{snake(name)}_get_info", "", [handle], Type("record", info.name), "lent", "")]
        for part in parts:
            if part.name.endswith("_layer") or is_listed("c", "layers", name, part.name):
                cell = part.type.inner or Type("int", "uint8_t" if part.type.kind == "bytes" else "uint16_t")
                part = replace(part, name=part.name.removesuffix("_layer"), type=Type("layer", inner=cell))
            elif part.type.kind == "list" and part.type.item.name not in words("c", "fixed"):
                part = replace(part, type=replace(part.type, kind="table"))
                getters.append(Function(f"{snake(name)}_get_{snake(part.type.item.name)}", part.doc,
                                        [handle, self.field_of("int id")], part.type.item, "lent", ""))
            info.fields.append(part)
        self.api.functions |= {each.name: each for each in getters}

    def add_function(self, whole: Declaration, path: Path, owner: str = "", by_hand: bool = False) -> None:
        match = FUNCTION.fullmatch(whole.head)
        if not match or re.search(rf"operator|template|friend|using|~|{owner}&(&| other)" if owner else
                                  "operator|template|using", whole.head) or "=" in match[2]:
            return
        prefixes, returned, name, listed, is_const = match.groups()
        parameters = [self.field_of(each) for each in split_outside_brackets(listed)]
        first = snake(parameters[0].type.name) if parameters and parameters[0].type.kind == "object" else ""
        call, c_name = name + "({})", name
        if name == owner:
            c_name, returned = snake(owner) + "_new", owner
        elif owner:
            is_overloaded = sum(f" {name}(" in each.head for each in declarations(self.types[owner][3].body)) > 1
            c_name = f"{snake(owner)}_{name}" + (f"_{first}" if is_overloaded else "")
            call = f"{owner}::{call}" if "static" in prefixes else f"{snake(owner)}->value.{call}"
            if "static" not in prefixes:
                parameters.insert(0, self.field_of(f"{'const ' if is_const else ''}{owner}& {snake(owner)}"))
        elif by_hand:
            call = "capi::" + call
        else:
            call, c_name = "realmgen::" + call, f"{first}_{name}" if first else name
        if not by_hand and c_name in words("c", "left_to_cpp"):
            return
        c_name = PROMISES["c"]["functions"].get(c_name, c_name)
        may_fail = returned.startswith("Result<")
        returned = returned[7:-1] if may_fail else returned
        result = self.type_of(returned)
        if "*" in returned or by_hand and "span" in returned:
            manner = "lent"
        elif result.name in words("c", "filled"):
            manner = "filled"
        else:
            manner = "given" if result.bare.kind in ("text", "record", "list", "bytes", "shorts") else "value"
        assert by_hand or c_name not in self.api.functions, f"two functions would be realmgen_{c_name}"
        prototype = re.sub(r" = \w+", "", whole.head) if by_hand else ""
        self.api.functions[c_name] = Function(c_name, whole.doc, parameters, result, manner, call, may_fail,
                                              bool(IO_SOURCES.match(path.name)), prototype)


def read_api() -> Api:
    return Reader().read()
