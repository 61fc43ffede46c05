"""What Python adds to the generated classes."""
from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path

from realmgen import _generated as calls

__all__ = ["LATEST_EDITION", "Battlefield", "Campaign", "Generator", "Recipe", "World", "campaign_settings",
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

    def __reduce__(self) -> tuple[object, tuple[bytes]]:
        return World.load, (self.save(),)

    def __repr__(self) -> str:
        return f"<realmgen.World {self.width}x{self.height}, {self.hash}>"

    def _repr_png_(self) -> bytes:
        return self.export("world.png", scale=notebook_scale(self.width, self.height))["world.png"]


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
