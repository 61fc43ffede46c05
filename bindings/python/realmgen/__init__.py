"""Overworlds for strategy games and RPGs: one seed gives the same world on every platform."""
from realmgen._generated import *  # noqa: F401, F403
from realmgen._native import RealmgenError as RealmgenError  # noqa: F401
from realmgen._objects import *  # noqa: F401, F403
from realmgen._objects import VERSION as __version__  # noqa: F401
