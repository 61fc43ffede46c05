"""What Python adds to the generated classes."""
from __future__ import annotations

import json
import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from realmgen import _generated as calls
from realmgen._native import refuse

__all__ = ["LATEST_EDITION", "Battlefield", "Campaign", "Editor", "Generator", "Recipe", "World", "campaign_settings",
           "field_terrain_types", "generate", "presets", "settings"]

VERSION = calls._get_info().version
LATEST_EDITION = calls._get_info().latest_edition
NOTEBOOK_PIXELS = 1000


class Recipe(calls.RecipeCalls):
    """Names a world. Without an edition it is the newest, so store the edition with a seed."""

    def __new__(cls, *given: object, **named: object) -> Recipe:
        return cls._new()

    def __init__(self, seed: int | str | None = None, preset: str | None = None, *, edition: int | None = None,
                 settings: Mapping[str, int | str] | None = None) -> None:
        self._update(seed, preset, edition, settings)

    def _update(self, seed: int | str | None, preset: str | None, edition: int | None,
                settings: Mapping[str, int | str] | None) -> None:
        named = {"edition": edition, "preset": preset, "seed": seed}
        for key, value in [*named.items(), *(settings or {}).items()]:
            if value is not None:
                self[key] = value

    @staticmethod
    def open(path: str | os.PathLike[str]) -> Recipe:
        """From a TOML or JSON file, with the heightmap that it names."""
        path = Path(path)
        recipe = calls.read_recipe(path.read_bytes(), path.name)
        heightmap = recipe.heightmap_file()
        return recipe.complete((path.parent / heightmap).read_bytes() if heightmap else b"")

    def __getitem__(self, key: str) -> str:
        """The value in force for "seed", "preset", "edition" or a setting, such as "map.width"."""
        return self._get(key)

    def __setitem__(self, key: str, value: int | str) -> None:
        self._set(key, str(value))

    def __repr__(self) -> str:
        return f"<realmgen.Recipe {self.json().strip()}>"


class Generator(calls.GeneratorCalls):
    """Generation stage by stage."""

    def __new__(cls, recipe: Recipe) -> Generator:
        return cls._new(recipe)

    def __init__(self, recipe: Recipe) -> None:
        """To cancel, drop it."""

    def step(self) -> bool:
        """Runs the next stage, and tells whether any are left."""
        self._step()
        return not self.progress().done


class World(calls.WorldCalls):
    """A finished world. It never changes, and threads may share it. An id is the index in its list."""

    def start_campaign(self, settings: Mapping[str, int | str] | None = None) -> Campaign:
        """`settings` overrides campaign_settings(), by key."""
        return Campaign._start(self, settings)

    def tile(self, at: tuple[int, int]) -> calls.Tile:
        """All that it knows of one tile. The terrain may be one of the game's own."""
        tile = self._tile(at)
        return replace(tile, terrain=self.terrain_types[int(tile.terrain)].name)

    def __reduce__(self) -> tuple[object, tuple[bytes]]:
        return World.load, (self.save(),)

    def __repr__(self) -> str:
        return f"<realmgen.World {self.width}x{self.height}, {self.hash}>"

    def _repr_png_(self) -> bytes:
        return self.export("world.png", scale=notebook_scale(self.width, self.height))["world.png"]


class Editor(calls.EditorCalls):
    """A world, with the edits that can be undone."""

    def apply(self, edit: calls.EditAction | Mapping[str, object], /, **fields: object) -> calls.EditReport:
        """Does what is asked, and repairs what that breaks. The fields are those of a line of an edits file, with
        `from_` for "from". `edit` is the action, or that whole line as a dict."""
        return self._apply_json(edit_json(edit, fields))


class Campaign(calls.CampaignCalls):
    """Nations at war on a world, hour by hour."""

    @property
    def elapsed_hours(self) -> int:
        return self._get_info().elapsed_hours

    @property
    def day(self) -> int:
        return self._get_info().day

    @property
    def pending_battle(self) -> calls.Battle | None:
        """The claimed battle that waits for the order "resolve_battle"."""
        return self._get_info().pending_battle

    def edit(self, edit: calls.EditAction | Mapping[str, object], /, **fields: object) -> calls.EditReport:
        """Changes the world, as Editor.apply does, and moves the armies that this concerns. To undo it, keep a copy."""
        return self._edit_json(edit_json(edit, fields))

    def realms(self) -> list[calls.Realm]:
        """By nation. Those born later follow the world's, and the fallen stay in the list."""
        return [self.realm(each) for each in range(self._get_info().realm_count)]

    def holdings(self) -> list[calls.Holding]:
        """By settlement."""
        return [self.holding(each) for each in range(self._get_info().holding_count)]

    def commanders(self) -> list[calls.Commander]:
        """By id. The dead stay in the list."""
        return [self.commander(each) for each in range(self._get_info().commander_count)]

    def armies(self) -> list[calls.Army]:
        """In order of id, which is not the index."""
        return [self._get_army(each) for each in range(self._get_info().army_count)]

    def sightings(self, nation: int) -> list[calls.Sighting]:
        """For fog of war: the armies that a nation has lately seen."""
        return [self._get_sighting(nation, each) for each in range(self.realm(nation).sighting_count)]

    def __reduce__(self) -> tuple[object, tuple[bytes]]:
        return Campaign.load, (self.save(),)

    def __repr__(self) -> str:
        return f"<realmgen.Campaign on day {self.day}, {self.hash}>"

    def _repr_png_(self) -> bytes:
        info = self._get_info()
        return self.export("campaign.png", scale=notebook_scale(info.width, info.height))["campaign.png"]


class Battlefield(calls.BattlefieldCalls):
    """The tactical map of one tile. It never changes."""

    def _repr_png_(self) -> bytes:
        return self.export("field.png", scale=16 if self.width <= 64 else 4)["field.png"]


def edit_json(edit: str | Mapping[str, object], fields: Mapping[str, object]) -> str:
    named = {"from" if key == "from_" else key: value for key, value in fields.items()}
    return json.dumps({**(edit if isinstance(edit, Mapping) else {"edit": edit}), **named}, default=plain_value)


def plain_value(value: object) -> object:
    """For the numbers and arrays of numpy, and for maps that are no dict."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return dict(value) if isinstance(value, Mapping) else refuse(f"an edit cannot hold a {type(value).__name__}")


def notebook_scale(width: int, height: int) -> float:
    return NOTEBOOK_PIXELS / max(width, height)


def generate(recipe: Recipe | None = None, *, seed: int | str | None = None, preset: str | None = None,
             edition: int | None = None, settings: Mapping[str, int | str] | None = None,
             heightmap: str | os.PathLike[str] | None = None, threads: int = 1, record: bool = False) -> World:
    """The keywords override the recipe. `heightmap` is a PNG, JPEG or raw file. With `record`, the world keeps what
    each stage did. More threads make a large world sooner, and never change it."""
    whole = Recipe() if recipe is None else recipe.copy()
    whole._update(seed, preset, edition, settings)
    if heightmap is not None:
        whole = whole.complete(Path(heightmap).read_bytes(), Path(heightmap).name)
    if recipe is not None and recipe.edited_hash() and whole.json() != recipe.json():
        refuse("the recipe's edits were made on its own world, which the keywords would change; call clear_edits() "
               "on it first")
    generator = Generator(whole)
    generator.use_threads(threads)
    if record:
        generator.record()
    return generator.finish()


def presets() -> list[calls.Preset]:
    return [calls._get_preset(each) for each in range(calls._get_info().preset_count)]


def settings() -> list[calls.Setting]:
    return [calls._get_setting(each) for each in range(calls._get_info().setting_count)]


def campaign_settings() -> list[calls.Setting]:
    return [calls._get_campaign_setting(each) for each in range(calls._get_info().campaign_setting_count)]


def field_terrain_types() -> list[calls.FieldTerrainType]:
    """By the numbers in a battlefield's terrain layer."""
    return [calls._get_field_terrain_type(each) for each in range(calls._get_info().field_terrain_type_count)]
