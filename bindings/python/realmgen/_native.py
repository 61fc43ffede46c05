"""The way into the C API: the library, its handles, and one call's arguments and results."""
import ctypes
import operator
import re
import struct
import sys
import threading
import weakref
from collections.abc import Callable, Mapping, Sequence, Sized
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, ClassVar, Literal, NoReturn, TypeVar

import realmgen

T = TypeVar("T")
Held = TypeVar("Held", bound="Handle")
Settings = Mapping[str, int | str] | None

NONE = -1
NO_FILES: Mapping[str, bytes] = MappingProxyType({})
RESULT_BYTES, ERROR_BYTES = 512, 1024
# By the letters of the struct module.
C_TYPES: dict[str, Any] = {"B": ctypes.c_uint8, "i": ctypes.c_int32, "q": ctypes.c_int64, "d": ctypes.c_double,
                           "N": ctypes.c_size_t, "P": ctypes.c_size_t}
FILE_NAME = {"win32": "realmgen_c.dll", "darwin": "librealmgen_c.dylib"}.get(sys.platform, "librealmgen_c.so")
LIBRARY = ctypes.CDLL(str(Path(__file__).with_name(FILE_NAME)))


class RealmgenError(Exception):
    """The library has refused a call, which has changed nothing. The message names the cause and any mend."""

    def __init__(self, message: str, kind: Literal["bad_input", "impossible"] = "bad_input") -> None:
        super().__init__(message)
        self.kind = kind


def refuse(message: str) -> NoReturn:
    raise RealmgenError(message)


@cache
def function(name: str, signature: str) -> Any:
    found = LIBRARY["realmgen_" + name]
    found.argtypes = [C_TYPES[letter] for letter in signature]
    return found


class Handle:
    """Owns a handle of the C API, and frees it once nothing refers to it or to its layers."""
    _kind: ClassVar[str]
    _free: ClassVar[str]
    _changes: ClassVar[bool]

    def __init__(self) -> None:
        raise TypeError(f"a {self._kind} is made by the library, as by realmgen.generate()")

    def __reduce__(self) -> Any:
        raise TypeError(f"a {self._kind} cannot be pickled or copied that way")

    @classmethod
    def _adopt(cls: type[Held], pointer: int) -> Held:
        held = object.__new__(cls)
        held._hold(pointer)
        return held

    def _hold(self, pointer: int) -> None:
        self._pointer = pointer
        # Calls run outside the interpreter's lock.
        self._lock = threading.RLock()
        weakref.finalize(self, function(self._free, "P"), pointer).atexit = False

    def _view(self, info: Any, name: str, letters: dict[str, str]) -> memoryview:
        letter = letters.get(name) or refuse(f"there is no layer {name!r}; use {', '.join(letters)}")
        cells = (ctypes.c_char * (info.width * info.height * struct.calcsize(letter))).from_address(getattr(info, name))
        setattr(cells, "owner", self)
        return memoryview(cells).cast("B").cast(letter, (info.height, info.width)).toreadonly()


class Reader:
    """Walks a C struct field by field, and copies what it finds."""

    def __init__(self, address: int) -> None:
        self.address = address

    def take(self, letter: str) -> Any:
        held = C_TYPES[letter]
        start = self.address + -self.address % ctypes.alignment(held)
        self.address = start + ctypes.sizeof(held)
        return held.from_address(start).value

    def byte(self) -> int:
        return int(self.take("B"))

    def whole(self) -> int:
        return int(self.take("i"))

    def long(self) -> int:
        return int(self.take("q"))

    def real(self) -> float:
        return float(self.take("d"))

    def pointer(self) -> int:
        return int(self.take("P"))

    def hash(self) -> str:
        return f"{self.long() % 2**64:016x}"

    def flag(self) -> bool:
        return self.whole() != 0

    def color(self) -> str:
        return f"#{self.whole():06x}"

    def text(self) -> str:
        return ctypes.string_at(self.pointer()).decode()

    def octets(self) -> bytes:
        return bytes(self.buffer(1))

    def shorts(self) -> memoryview:
        return memoryview(bytes(self.buffer(2))).cast("H")

    def buffer(self, item_size: int) -> Any:
        first = self.pointer()
        return (ctypes.c_char * (self.pointer() * item_size)).from_address(first)

    def id(self) -> int | None:
        return self.maybe(Reader.whole)

    def maybe(self, read: Callable[["Reader"], T]) -> T | None:
        if self.whole() == NONE:
            return None
        self.address -= 4
        return read(self)

    def maybe_long(self) -> int | None:
        number = self.long()
        return None if number == NONE else number

    def maybe_point(self) -> "realmgen.Point | None":
        at = realmgen.Point(self.whole(), self.whole())
        return None if at.x == NONE else at

    def follow(self, read: Callable[["Reader"], T]) -> T:
        return read(Reader(self.pointer()))

    def follow_or_none(self, read: Callable[["Reader"], T]) -> T | None:
        address = self.pointer()
        return read(Reader(address)) if address else None

    def items(self, read: Callable[["Reader"], T]) -> list[T]:
        each = Reader(self.pointer())
        return [read(each) for _ in range(self.whole())]

    def pairs(self) -> dict[str, int]:
        names = Reader(self.pointer())
        return dict(self.items(lambda scores: (names.text(), scores.whole())))

    def properties(self) -> dict[str, str]:
        return dict(self.items(lambda item: (item.text(), item.text())))

    def roster(self) -> dict[str, int]:
        return dict(self.items(lambda item: (item.text(), item.whole())))


class Call(ExitStack):
    """A caller need not be typed, so each argument is checked on its way in. Leaving frees all that it made."""

    def __init__(self) -> None:
        super().__init__()
        self.kept: list[Any] = []
        self.results = self.octets(bytes(RESULT_BYTES + ERROR_BYTES), "")

    def __exit__(self, *error: Any) -> None:  # type: ignore[override]
        super().__exit__(*error)

    def out(self, place: int) -> int:
        return self.results + place * struct.calcsize("P")

    def filling(self, layout: str) -> int:
        ctypes.c_size_t.from_address(self.results).value = struct.calcsize("N" + layout)
        return self.results

    def invoke(self, name: str, signature: str, *slots: float) -> Reader:
        error = self.results + RESULT_BYTES
        if status := function(name, signature + "P")(*slots, error):
            message = ctypes.string_at(error).decode(errors="replace")
            raise RealmgenError(message, "bad_input" if status == 1 else "impossible")
        return Reader(self.results)

    def own(self) -> None:
        """The result is ours to free."""
        self.callback(function("free", "P"), Reader(self.results).pointer())

    def take_all(self, kind: str, box: int, read: Callable[[Reader], T]) -> list[T]:
        self.callback(function(kind + "_free", "P"), box)
        count = self.invoke(kind + "_count", "PP", box, self.out(0)).whole()
        return [self.invoke(kind + "_get", "PiP", box, index, self.out(0)).follow(read) for index in range(count)]

    def take_events(self, events: int, read: Callable[[Reader], T]) -> list[T]:
        return self.take_all("events", events, read)

    def take_faults(self, faults: int, read: Callable[[Reader], T]) -> list[T]:
        return self.take_all("faults", faults, read)

    def take_bytes(self, box: int) -> bytes:
        self.callback(function("bytes_free", "P"), box)
        return self.invoke("bytes_get", "PPP", box, self.out(0), self.out(1)).octets()

    def handle(self, held: Handle, kind: str, name: str) -> int:
        if not isinstance(held, Handle) or held._kind != kind:
            raise TypeError(f"{name} must be a {kind}")
        if held._changes:
            self.enter_context(held._lock)
        return held._pointer

    def given(self, value: T, name: str) -> T:
        return refuse(f"{name} cannot be None") if value is None else value

    def some(self, number: T, name: str) -> T:
        """C would take -1 for no value at all, and so hide the mistake."""
        return refuse(f"{name} cannot be -1; use None for none") if number == NONE else number

    def nothing(self) -> int:
        return 0

    def whole(self, number: int, name: str, bits: int = 32) -> int:
        if not hasattr(number, "__index__") or not -2**(bits - 1) <= number < 2**(bits - 1):
            refuse(f"{name} must be a whole number of {bits} bits, and cannot be {number!r}")
        return operator.index(number)

    def long(self, number: int, name: str) -> int:
        return self.whole(number, name, 64)

    def real(self, number: float, name: str) -> float:
        return float(number) if hasattr(number, "__float__") else refuse(f"{name} must be a number")

    def flag(self, flag: bool, name: str) -> int:
        return int(flag) if flag in (True, False) else refuse(f"{name} must be True or False")

    def word(self, word: str, name: str, words: Sequence[str]) -> int:
        return words.index(word) if word in words else refuse(f"{name} cannot be {word!r}; use {', '.join(words)}")

    def color(self, color: str, name: str) -> int:
        is_sound = isinstance(color, str) and re.fullmatch("#[0-9a-fA-F]{6}", color)
        return int(color[1:], 16) if is_sound else refuse(f'{name} must be a colour such as "#aa3322"')

    def text(self, text: str, name: str) -> int:
        if not isinstance(text, str) or "\0" in text:
            refuse(f"{name} must be text, with no zero in it")
        return self.octets(text.encode(errors="surrogatepass"), name)

    def octets(self, data: bytes | None, name: str) -> int:
        if data is None:
            return 0
        if not isinstance(data, (bytes, bytearray)):
            refuse(f"{name} must be bytes")
        self.kept.append(ctypes.create_string_buffer(bytes(data)))
        return ctypes.addressof(self.kept[-1])

    def shorts(self, numbers: Sequence[int], name: str) -> int:
        try:
            return self.pack(f"{len(numbers)}H", numbers)
        except struct.error:
            refuse(f"{name} must be a flat sequence of numbers from 0 to 65535")

    def count(self, items: Sized | None) -> int:
        return 0 if items is None else len(items)

    def files(self, files: Mapping[str, bytes], name: str) -> list[tuple[str, bytes]]:
        return list(files.items())

    def keys(self, settings: Settings) -> int:
        return self.array("P", list(settings or {}), "settings", lambda key: [self.text(key, "a key")])

    def values(self, settings: Settings) -> int:
        return self.array("P", list((settings or {}).values()), "", lambda value: [self.text(str(value), "a value")])

    def count_settings(self, settings: Settings) -> int:
        return self.count(settings)

    def properties(self, properties: Mapping[str, str] | None, name: str) -> int:
        if not isinstance(properties, Mapping | None):
            refuse(f"{name} must be a dict")
        return self.array("PP", list((properties or {}).items()), name,
                          lambda each: [self.text(each[0], "a key"), self.text(each[1], f"the property {each[0]}")])

    def roster(self, roster: Mapping[str, int] | None, name: str) -> int:
        if not isinstance(roster, Mapping | None):
            refuse(f"{name} must be a dict")
        return self.array("Pi", list((roster or {}).items()), name,
                          lambda each: [self.text(each[0], "a troop type"), self.whole(each[1], each[0])])

    def count_entries(self, entries: Mapping[str, object] | None) -> int:
        return self.count(entries)

    def array(self, layout: str, items: Sequence[T], name: str, slots_of: Callable[[T], list[float]]) -> int:
        if isinstance(items, str):
            refuse(f"{name} must be a list")
        return self.pack(layout * len(items), [slot for item in items for slot in slots_of(item)])

    def form(self, layout: str, slots: list[float]) -> int:
        return self.pack("N" + layout, [struct.calcsize("N" + layout), *slots])

    def pack(self, layout: str, slots: Sequence[float]) -> int:
        return self.octets(struct.pack(layout, *slots), "")
