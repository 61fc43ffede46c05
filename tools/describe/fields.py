"""The lists of fields and of enums' words that saving, hashing and JSON walk."""
from .model import NOTICE, PROMISES, Api, Field, Type, is_listed, snake

# Each file has the records that these use, and that no file above has.
FILES = {
    "world/generated/fields":
        ("WorldData Recipe Structure FieldTerrainType", ["realmgen/battlefield.hpp", "world/world_data.hpp"]),
    "campaign/generated/fields":
        ("State History Order Realm Army Relation Party GivenOrder PastMaps",
         ["campaign/given_order.hpp", "campaign/limits.hpp", "world/fields.hpp"]),
}

OFFSETS = """#include <cstddef>

// Every compiler gives the offset of a member in a record with a base, unless the base is virtual.
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Winvalid-offsetof"
#endif
"""


def json_name(record: str, field: Field) -> str:
    return str(PROMISES["stored"]["names"].get(f"{record}.{field.name}", field.name))


def is_added(record: str, field: Field) -> bool:
    return field.name not in PROMISES["stored"]["layouts"].get(record, "").split()


def is_spread(record: str, field: Field) -> bool:
    """A place is the members x and y, except in what people type."""
    is_point = field.type.bare.name == "Point"
    return is_point and field.name in ("at", "corner") and not record.endswith(("Rule", "Order", "Edit"))


def is_numbered(record: str, field: Field) -> bool:
    return (record == "WorldData" and field.type.kind == "list" and
            not is_listed("stored", "unnumbered", record, field.name))


def is_sparse(record: str, field: Field) -> bool:
    return is_listed("stored", "sparse", record, field.name) and not is_listed("stored", "required", record, field.name)


def describe_field(record: str, field: Field) -> str:
    alias = (field.type.inner or field.type).name
    traits = {"name": f'"{json_name(record, field)}"', "added": is_added(record, field),
              "id_of": alias.endswith("Id") and "IdOf::" + snake(alias[:-2]), "may_be_none": field.type.kind == "id",
              "spread": is_spread(record, field), "numbered": is_numbered(record, field),
              "sparse": is_sparse(record, field), "omissible": is_listed("stored", "omissible", record, field.name),
              "required": is_listed("stored", "required", record, field.name)}
    return ", ".join(f".{key} = {'true' if value is True else value}" for key, value in traits.items() if value)


def list_record(api: Api, name: str) -> str:
    """The constants stand apart, or else each walk of the record would compile them again."""
    cpp, fields = api.records[name].cpp, api.stored_fields(name)
    constants = "".join(f"static constexpr FieldInfo {each.name}{{{describe_field(name, each)}}};\n" for each in fields)
    visits = "".join(f"visit({name}Fields::{each.name}, &{cpp}::{each.name});\n" for each in fields)
    return (f"struct {name}Fields {{\n{constants}static const StoredType record;\n}};\n\n"
            f"constexpr const StoredType& stored_type(Of<{cpp}> /*record*/) {{ return {name}Fields::record; }}\n\n"
            f"void for_each_member(Of<{cpp}> /*record*/, auto&& visit) {{\n{visits}}}\n")


def define_type(api: Api, name: str) -> str:
    cpp, table = api.records[name].cpp, f"{snake(name)}_fields"
    rows = "".join(f"{{{name}Fields::{each.name}, offsetof({cpp}, {each.name}), "
                   f"&stored_type(Of<decltype({cpp}::{each.name})>{{}})}},\n" for each in api.stored_fields(name))
    return (f"constexpr StoredField {table}[] = {{\n{rows}}};\n"
            f"constinit const StoredType {name}Fields::record = describe_record<{cpp}>({table});\n")


def list_enum(api: Api, name: str) -> str:
    quoted = ", ".join(f'"{word}"' for word in api.enums[name].values)
    return (f"constexpr auto value_names({name} /*value*/) {{\n"
            f"return std::array<std::string_view, {len(api.enums[name].values)}>{{{quoted}}};\n}}\n")


def source(head: str, includes: list[str], parts: list[str]) -> str:
    return (f"// {NOTICE}\n{head}\n" + "".join(f'#include "{each}"\n' for each in includes) +
            "\nnamespace realmgen {\n\n" + "\n".join(parts) + "\n}  // namespace realmgen\n")


def generate(api: Api) -> dict[str, str]:
    files, done = {}, {Type("record", "Point")}
    for path, (roots, includes) in FILES.items():
        used = api.reachable([Type("record", name) for name in roots.split()], in_c=False)
        records = [each.name for each in used if each.kind == "record" and each not in done]
        parts = [list_record(api, name) for name in records]
        done |= set(used)
        scope = "war::" if "campaign" in path else ""
        enums = [name for name, each in api.enums.items() if each.cpp == scope + name]
        # An enum that is only declared is complete, so its header is not needed.
        words = "\n".join(f"enum class {name} : std::uint8_t;\n" * (not scope) + list_enum(api, name) for name in enums)
        parts.insert(0, f"namespace war {{\n\n{words}\n}}  // namespace war\n" if scope else words)
        headers = [*includes, "world/stored_type.hpp"]
        files[f"src/{path}.hpp"] = source("#pragma once\n\n#include <array>\n", headers, parts)
        files[f"src/{path}.cpp"] = source(OFFSETS, [f"{path}.hpp"], [define_type(api, name) for name in records])
    return files
