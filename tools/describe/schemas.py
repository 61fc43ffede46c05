"""The JSON Schemas. The records come from the headers. The rest, and tighter limits, are in the folder `frames`."""
import json
from pathlib import Path
from typing import Any

from .fields import is_added, is_numbered, is_sparse, is_spread, json_name
from .model import NOTICE, Api, Field, Type, map_name

Schema = dict[str, Any]
PLAIN = {"flag": "boolean", "int": "integer", "long": "integer", "text": "string"}


def defined(name: str) -> Schema:
    return {"$ref": "#/$defs/" + name}


def schema_of(api: Api, kind: Type, numbered: bool = False) -> Schema:
    if kind.kind in ("optional", "id"):
        return {"anyOf": [{"type": "null"}, schema_of(api, kind.inner or Type("int", kind.name))]}
    if map_name(kind):
        return defined(map_name(kind))
    if kind.kind == "list":
        return {"type": "array", "items": schema_of(api, kind.item, numbered)}
    if kind.kind == "enum":
        return {"enum": list(api.enums[kind.name].values)}
    if kind.name.endswith("Id") or kind.name in ("Point", "Color", "CarvedTile"):
        return defined("id" if kind.name.endswith("Id") else kind.name.lower())
    if kind.kind == "record":
        return object_of(api, kind.name, api.stored_fields(kind.name), numbered)
    return {"type": PLAIN[kind.kind]}


def object_of(api: Api, record: str, fields: list[Field], numbered: bool = False) -> Schema:
    members, required = {"id": defined("id")} if numbered else {}, ["id"] * numbered
    for each in fields:
        own = {"x": defined("coordinate"), "y": defined("coordinate")} if is_spread(record, each) else \
            {json_name(record, each): ({"description": each.doc} if each.doc else {}) |
             schema_of(api, each.type, is_numbered(record, each))}
        members |= own
        # An older release's file lacks what was added since.
        is_new = is_added(record, each) and any(not is_added(record, other) for other in fields)
        required += [] if is_new or is_sparse(record, each) else own
    return {"type": "object", "required": required, "additionalProperties": False, "properties": members}


def merged(frame: Any, made: Any) -> Any:
    """The frame has the last word, and a null in it removes. Both lists of required members count."""
    if not isinstance(frame, dict) or not isinstance(made, dict):
        return frame
    both = {key: merged(frame[key], made.get(key)) if key in frame else made[key] for key in {**frame, **made}}
    if "required" in frame and "required" in made:
        both["required"] = frame["required"] + made["required"]
    return {key: value for key, value in both.items() if value is not None}


def generate(api: Api) -> dict[str, str]:
    world = object_of(api, "WorldData", api.stored_fields("WorldData"))
    world["properties"]["recipe"] = schema_of(api, Type("record", "Recipe"))
    lists = {"terrain_types": "FieldTerrainType", "structures": "Structure"}
    field = object_of(api, "", [each for each in api.records["Battlefield"].fields
                                if each.name in ("biome", "from", "engagement")] +
                      [Field(name, Type("list", inner=Type("record", item))) for name, item in lists.items()])
    tables = ("terrain_types", "nations", "settlements", "sites", "regions")
    hexes = object_of(api, "WorldData", [each for each in api.stored_fields("WorldData") if each.name in tables])
    frames = Path(__file__).parent / "frames"
    return {f"schema/{name}.schema.json":
            json.dumps(merged(json.loads((frames / f"{name}.json").read_text("utf-8")), {"$comment": NOTICE} | made))
            for name, made in {"world": world, "battlefield": field, "hexes": hexes}.items()}
