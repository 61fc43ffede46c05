"""What the generators of C#, TypeScript and Python share.

Each language has two small classes by hand. A Reader walks a C struct field by field, and a Call makes arguments and
forms. Their methods have the same names in all three, so the code that uses them is made here. A call's results are
written side by side, and read as a struct is.
"""
from abc import ABC, abstractmethod

from .c_header import field_slots, is_inline, owner_of, parameter_slots, result_slots
from .model import PROMISES, Api, Field, Function, Record, Type, is_listed, map_name, words

# The handles that only hold a result. A binding copies that out.
BOXES = {"Events": Type("list", inner=Type("record", "Event")), "Faults": Type("list", inner=Type("record", "Fault")),
         "Bytes": Type("bytes")}


def is_files(kind: Type) -> bool:
    return kind.kind == "list" and kind.item.name == "NamedFile"


def letter_of(c_type: str) -> str:
    """As in Python's struct module."""
    return "P" if "*" in c_type else {"int32_t": "i", "size_t": "N", "double": "d"}.get(c_type, "q")


class Binding(ABC):
    section: str

    def __init__(self, api: Api) -> None:
        self.api = api
        self.functions = [each for each in api.functions.values() if each.name not in words(self.section, "unused")
                          and all(part.type.kind != "raw" and part.type.name not in BOXES for part in each.parameters)]
        self.objects = [name for name in api.objects if name not in BOXES]
        self.inputs = api.reachable([part.type for each in self.functions for part in each.parameters])
        self.outputs = api.reachable([self.result_of(each) for each in self.functions])

    @property
    def used(self) -> list[Type]:
        return list(dict.fromkeys(self.outputs + self.inputs))

    # How the language spells things.

    @abstractmethod
    def method(self, owner: str, name: str, *arguments: str) -> str: ...

    @abstractmethod
    def function_of(self, parameter: str, body: str) -> str: ...

    @abstractmethod
    def unless_null(self, value: str, then: str, otherwise: str) -> str: ...

    @abstractmethod
    def member(self, value: str, record: Record, field: Field) -> str: ...

    @abstractmethod
    def read_enum(self, name: str, number: str) -> str: ...

    @abstractmethod
    def write_enum(self, name: str, value: str, label: str) -> str: ...

    @abstractmethod
    def read_record(self, record: Record, read: str) -> str: ...

    @abstractmethod
    def write_form(self, record: Record, value: str) -> str: ...

    @abstractmethod
    def read_object(self, name: str) -> str: ...

    def write_handle(self, name: str, value: str, label: str) -> str:
        return self.method("call", "handle", value, f'"{name}"', label)

    def present(self, kind: Type, value: str) -> str:
        """A value of an optional type, once it is known not to be null."""
        return value

    def sequence(self, slots: list[str]) -> str:
        return f"[{', '.join(slots)}]"

    # What follows from that.

    def renamed(self, name: str) -> str | None:
        found: str | None = PROMISES[self.section].get("names", {}).get(name)
        return found

    def is_internal(self, name: str) -> bool:
        return name in words(self.section, "internal") + [each + "Info" for each in words("c", "described")]

    def is_shown(self, record: Record, field: Field) -> bool:
        return field.name != "reserved" and not is_listed(self.section, "internal", record.name, field.name)

    def is_hidden(self, function: Function) -> bool:
        """Only the binding's own code calls it."""
        used = [each.type.bare.name for each in function.parameters] + [function.result.bare.name]
        return function.name in words(self.section, "wrapped") or not function.call or any(map(self.is_internal, used))

    def is_method(self, function: Function, owner: str) -> bool:
        return bool(function.parameters) and function.parameters[0].type == Type("object", owner)

    def functions_of(self, owner: str) -> list[Function]:
        return [each for each in self.functions if owner_of(self.api, each) == owner]

    def result_of(self, function: Function) -> Type:
        return BOXES.get(function.result.name, function.result)

    def optional_tail(self, parameters: list[Field]) -> list[Field]:
        """Those at the end that a caller may leave out."""
        needed = [each.default is None and each.type.kind != "optional" and not each.type.name.endswith("Options")
                  for each in parameters]
        return [each for at, each in enumerate(parameters) if not any(needed[at:])]

    def layout(self, kind: Type) -> str:
        if kind.kind == "record" and is_inline(kind) or kind.bare.name == "Point":
            return self.layout_of(self.api.records[kind.bare.name])
        return "".join(letter_of(held) for held, _ in field_slots("", kind, in_form=True))

    def layout_of(self, record: Record) -> str:
        return "".join(self.layout(each.type) for each in record.fields)

    def read(self, kind: Type, read: str = "read") -> str:
        inner = "item" if read == "read" else read + "2"
        if map_name(kind):
            return self.method(read, map_name(kind))
        match kind.kind:
            case "enum":
                return self.read_enum(kind.name, self.method(read, "int"))
            case "record" | "optional" if kind.bare.kind == "record" and not is_inline(kind):
                whole = self.function_of(inner, self.read_record(self.api.c_record(kind.bare.name), inner))
                return self.method(read, "follow" if kind.kind == "record" else "follow_or_none", whole)
            case "record":
                return self.read_record(self.api.records[kind.name], read)
            case "optional":
                name = {"Point": "maybe_point", "int64_t": "maybe_long"}.get(kind.item.name)
                assert kind.item.kind not in ("real", "text", "list"), f"no binding can read {kind}"
                return self.method(read, name) if name else \
                    self.method(read, "maybe", self.function_of(inner, self.read(kind.item, inner)))
            case "list":
                item = self.read(kind.item, inner) if kind.item.kind != "enum" else \
                    self.read_enum(kind.item.name, self.method(inner, "byte"))
                return self.method(read, "list", self.function_of(inner, item))
        return self.method(read, {"layer": "pointer", "table": "int"}.get(kind.kind, kind.kind))

    def write(self, kind: Type, value: str, name: str) -> list[str]:
        """One expression for each slot."""
        label = f'"{name}"'
        if kind.kind == "enum":
            return [self.write_enum(kind.name, value, label)]
        if kind.kind == "record" and is_inline(kind):
            record = self.api.records[kind.name]
            return [slot for each in record.fields
                    for slot in self.write(each.type, self.member(value, record, each), each.name)]
        if kind.bare.kind == "record" and not is_inline(kind):
            return [self.unless_null(value, self.address_of(kind.bare, self.present(kind, value), name),
                                     self.method("call", "nothing"))]
        if kind.kind in ("optional", "id") and kind.bare.kind != "bytes":
            slots = self.write(kind.inner or Type("int"), self.present(kind, value), name)
            return [self.unless_null(value, self.method("call", "some", slot, label), "-1") for slot in slots]
        if map_name(kind):
            return [self.method("call", map_name(kind), value, label), self.method("call", "count_entries", value)]
        if kind.kind == "list":
            layout = "B" if kind.item.kind == "enum" else self.layout(kind.item)
            each = self.function_of("each", self.sequence(self.write(kind.item, "each", name)))
            items = self.method("call", "files", value, label) if is_files(kind) else value
            return [self.method("call", "array", f'"{layout}"', items, label, each),
                    self.method("call", "count", items)]
        if kind.bare.kind in ("bytes", "shorts"):
            return [self.method("call", kind.bare.kind, value, label), self.method("call", "count", value)]
        if kind.kind == "settings":
            return [self.method("call", part, value) for part in ("keys", "values", "count_settings")]
        return [self.method("call", kind.kind, value, label)]

    def address_of(self, kind: Type, value: str, name: str) -> str:
        record = self.api.c_record(kind.name)
        if not record.is_fixed:
            return self.write_form(record, value)
        return self.method("call", "pack", f'"{self.layout(kind)}"', self.sequence(self.write(kind, value, name)))

    def form_of(self, record: Record, value: str) -> str:
        slots = [slot for each in record.fields for slot in (
            ["0"] if each.name == "reserved" else self.write(each.type, self.member(value, record, each), each.name))]
        return self.method("call", "form", f'"{self.layout_of(record)}"', self.sequence(slots))

    def arguments(self, function: Function, names: list[str]) -> list[str]:
        """All of the C function's but the error."""
        slots, may_lack = [], self.optional_tail(function.parameters)
        for each, value in zip(function.parameters, names):
            kind = each.type
            if each not in may_lack and kind.kind in ("text", "record", "bytes", "shorts") and kind.name != "Point":
                value = self.method("call", "given", value, f'"{each.name}"')
            if kind.kind == "object":
                slots.append(self.write_handle(kind.name, value, f'"{each.name}"'))
            elif kind.kind == "record" and is_inline(kind) and kind.name != "Point":
                slots.append(self.address_of(kind, value, each.name))
            else:
                slots += self.write(kind, value, each.name)
        if function.manner == "filled":
            layout = self.layout_of(self.api.c_record(function.result.name))
            return slots + [self.method("call", "filling", f'"{layout}"')]
        return slots + [self.method("call", "out", str(at)) for at in range(len(result_slots(function)))]

    def signature(self, function: Function) -> str:
        slots = [slot for each in function.parameters for slot in parameter_slots(each)] + result_slots(function)
        return "".join(letter_of(held) for held, _ in slots)

    def read_result(self, function: Function) -> str:
        kind = function.result
        if kind.name in BOXES:
            item = BOXES[kind.name].inner
            whole = [self.function_of("item", self.read_record(self.api.c_record(item.name), "item"))] if item else []
            return self.method("call", "take_" + kind.name.lower(), self.method("read", "pointer"), *whole)
        if kind.kind == "object":
            return self.read_object(kind.name)
        if function.manner == "filled":
            return self.read_record(self.api.c_record(kind.name), "read")
        if kind.kind == "record" and is_inline(kind):
            # It lies within other records, but a function gives a pointer to it.
            return self.method("read", "follow", self.function_of("item", self.read(kind, "item")))
        return self.read(kind)
