"""The limits of docs/limits.md, under a cap on memory: a file that is over one is refused before it costs much."""
import io
import json
import os
import resource
import struct
import zlib
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT, folder_contents
from PIL import Image
from test_heightmap import chunk, hill, png

pytestmark = pytest.mark.skipif(b"__asan_init" in PROGRAM.read_bytes(), reason="AddressSanitizer cannot take a cap")

MIB = 1 << 20
WORD = (1 << 64) - 1
GAMMA = 0x9E3779B97F4A7C15
LAYERS = [b"ELEV", b"TERR", b"ROAD", b"RKND", b"RIVR", b"RWID", b"MOIS", b"REGN"]


def capped(mebibytes=200, stack=8):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (mebibytes * MIB, mebibytes * MIB))
        resource.setrlimit(resource.RLIMIT_STACK, (stack * MIB, resource.getrlimit(resource.RLIMIT_STACK)[1]))
    return {"preexec_fn": cap}


def checksum(data):
    """As docs/save-format.md gives it."""
    def combine(total, value):
        z = (total + GAMMA) & WORD ^ value
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & WORD
        z = (z ^ z >> 27) * 0x94D049BB133111EB & WORD
        return z ^ z >> 31

    words = [int.from_bytes(data[at:at + 8], "little") for at in range(0, len(data), 8)]
    striped = len(data) // 64 * 8
    lanes = list(range(1, 9)) if striped else []
    for index, word in enumerate(words[:striped]):
        product = (lanes[index % 8] ^ word) * GAMMA & WORD
        lanes[index % 8] = product ^ product >> 29
    total = len(data)
    for value in lanes + words[striped:]:
        total = combine(total, value)
    return total


def leb128(*numbers):
    out = bytearray()
    for number in numbers:
        while number >= 128:
            out.append(number & 127 | 128)
            number >>= 7
        out.append(number)
    return bytes(out)


def chunks_of(name):
    save, at, chunks = Path(name).read_bytes(), 12, {}
    while at < len(save) - 8:
        tag, length = struct.unpack_from("<4sQ", save, at)
        chunks[tag] = save[at + 12:at + 12 + length]
        at += 12 + length
    return chunks


def save_with(changes):
    """Writes world.realm again with other content in some chunks, and a right checksum."""
    new = Path("world.realm").read_bytes()[:12]
    for tag, content in (chunks_of("world.realm") | changes).items():
        new += tag + struct.pack("<Q", len(content)) + content
    Path("changed.realm").write_bytes(new + struct.pack("<Q", checksum(new)))
    return "changed.realm"


@pytest.fixture
def tiny(realmgen):
    return realmgen.world("--preset", "classic", "--seed", "1", "--size", "16")


def test_the_manual_is_enough_to_write_a_save(realmgen, tiny):
    assert realmgen.json("info", save_with({}))["hash"] == tiny["hash"]


HUGE = {b"SIZE": leb128(2 * 8192, 2 * 8192)}
BLANK_LAYERS = {tag: leb128(1, 8192 * 8192, 0) for tag in LAYERS}


@pytest.mark.parametrize("changes, words", [
    ({b"SIZE": leb128(2 * 8193, 32)}, "16 to 8192"),
    (HUGE, "ELEV chunk does not unpack to 8192x8192"),
    (HUGE | BLANK_LAYERS | {b"REGN": leb128(1, 8192 * 8192 + 1, 0)}, "REGN chunk does not unpack"),
    ({b"SETS": leb128(1 << 60)}, "the limit is 1065535"),
    ({b"RIVS": leb128(60_000_000)}, "RIVS chunk cannot be read"),
    ({b"REGS": leb128(1, 0, 1 << 40)}, "the limit is 4096"),
], ids=range(6))
def test_a_false_size_in_a_save_costs_nothing(realmgen, tiny, changes, words):
    assert words in realmgen.refuse("info", save_with(changes), **capped())


def test_a_true_size_that_does_not_fit_in_memory(realmgen, tiny):
    assert "out of memory" in realmgen.refuse("info", save_with(HUGE | BLANK_LAYERS), status=1, **capped())


SIMULATE = ["simulate", "world.realm", "--days", "1", "--orders"]
EDIT = ["edit", "world.realm", "--edits"]
RECIPE = ["generate", "--config"]
TILESET = ["export", "world.realm", "-o", "map.tmx", "--tileset"]
HEIGHTMAP = ["generate", "--heightmap"]
STYLE = ["export", "world.realm", "-o", "map.png", "--style"]
FONT = ["export", "world.realm", "-o", "map.png", "--font"]
CAMPAIGN = ["simulate", "world.realm", "--days", "1", "--config"]


@pytest.mark.parametrize("command, name, most", [
    (["info"], "large.realm", 2048 * MIB), (["info"], "large.json", 4096 * MIB), (RECIPE, "large.toml", MIB),
    (SIMULATE, "large.jsonl", 256 * MIB), (TILESET, "large.toml", MIB), (HEIGHTMAP, "large.r16", 1024 * MIB),
    (EDIT, "large.jsonl", 64 * MIB), (STYLE, "large.toml", MIB),
    (FONT, "large.ttf", 64 * MIB), (CAMPAIGN, "large.toml", MIB),
])
def test_a_file_that_is_too_large_is_not_read(realmgen, tiny, command, name, most):
    Path(name).touch()
    os.truncate(name, most + 1)
    try:
        assert f"limit is {most} bytes" in realmgen.run(*command, name, status=2, **capped()).stderr
    finally:
        Path(name).unlink()


@pytest.mark.parametrize("command, most", [(EDIT, 64), (SIMULATE, 256)])
def test_endless_standard_input_is_cut_off(realmgen, tiny, command, most):
    with open("/dev/zero", "rb") as endless:
        assert f"limit is {most * MIB} bytes" in realmgen.refuse(*command, "-", stdin=endless, **capped(4 * most))


def test_a_false_number_of_past_maps_costs_nothing(realmgen):
    Path("world.realm").write_bytes((ROOT / "tests/releases/2.0.0/party.realm").read_bytes())
    before, name, _ = chunks_of("world.realm")[b"CAMP"].partition(b"\x07changes")
    forged = save_with({b"CAMP": before + name + leb128(110_001) + bytes(110_002)})
    assert "the limit is 110000" in realmgen.refuse("info", forged, **capped(100))


@pytest.mark.parametrize("make, words", [
    (lambda: bytes(16 * MIB + 1), f"limit is {16 * MIB} bytes"),
    (lambda: png(hill(), claimed_size=(4097, 16)), "at most 4096 a side"),
    (lambda: with_text_bomb(png(hill())), "too much metadata"),
    (lambda: with_endless_pixels(png(hill())), "more data than its size holds"),
], ids=range(4))
def test_a_styles_symbol_that_is_built_to_cost_much(realmgen, tiny, make, words):
    Path("a.png").write_bytes(make())
    Path("a.toml").write_text('symbols.castle = "a.png"')
    assert words in realmgen.refuse(*STYLE, "a.toml", **capped())


def false_jpeg():
    file = io.BytesIO()
    Image.new("L", (16, 16)).save(file, "JPEG")
    return file.getvalue().replace(struct.pack(">BHH", 8, 16, 16), struct.pack(">BHH", 8, 16000, 16000))


def rows(table, count, fields):
    return "".join(f'[[{table}]]\nname = "n{number}"\n{fields}\n' for number in range(count))


def edit(**fields):
    return json.dumps(fields, separators=(",", ":"))


def with_text_bomb(image):
    packer = zlib.compressobj(1)
    bomb = b"".join(packer.compress(bytes(MIB)) for _ in range(80)) + packer.flush()
    return image[:33] + chunk(b"zTXt", b"note\0\0" + bomb) + image[33:]


def with_endless_pixels(image):
    packer = zlib.compressobj(1)
    bomb = b"".join(packer.compress(bytes(MIB)) for _ in range(300)) + packer.flush()
    return image[:33] + chunk(b"IDAT", bomb) + chunk(b"IEND", b"")


ORDER = '{"day":0,"order":"grant"}\n'
HOSTILE = {
    "deep JSON": (["info"], "a.json", lambda: "[" * MIB, "more than 100 deep"),
    "long member": (["info"], "a.json", lambda: '{"%s": 1}' % ("a" * 4097), "longer than 4096"),
    "repeated member": (["info"], "a.json", lambda: '{"spacing": {"a": 1, "a": 2}}', '"a" is given twice'),
    "many lines": (["info"], "a.json", lambda: b"\n" * 20 * MIB + b"\xff", f"a.json:{20 * MIB + 1}:"),
    "many items": (["info"], "a.json", lambda: '{"routes": [%s{}]}' % ("{}," * 3_000_000), "not a world"),
    "deep key": (RECIPE, "a.toml", lambda: "a." * 400_000 + "a = 1", "more than 16 deep"),
    "deep table": (TILESET, "a.toml", lambda: "\n[" + "'a'." * 200_000 + "a]", "a.toml:2: keys"),
    "deep array": (RECIPE, "a.toml", lambda: "a = " + "[" * 17 + "]" * 17, "more than 16 deep"),
    "long table": (RECIPE, "a.toml", lambda: f"[{'a' * 500_000}]\n" + "".join(f"k{n}=1\n" for n in range(9999)), "200"),
    "bare letter": (RECIPE, "a.toml", lambda: "# é\nseed = 'é'\né = 1", "a.toml:3: not valid TOML (a character"),
    "many nations": (RECIPE, "a.toml", lambda: "[[nation]]\n" * 9999, "a.toml:65: there can be at most 64"),
    "huge float": (RECIPE, "a.toml", lambda: "[[site]]\ncount = 1e300", "a whole number"),
    "long order": (SIMULATE, "a.jsonl", lambda: ORDER + "[" * MIB, "line 2: the line is longer than 16384"),
    "deep order": (SIMULATE, "a.jsonl", lambda: "[" * 8192 + "]" * 8192, "cannot be a list"),
    "blank orders": (SIMULATE, "a.jsonl", lambda: "\n" * 20 * MIB + "1", f"line {20 * MIB + 1}:"),
    "long edit": (EDIT, "a.jsonl", lambda: "[" * (MIB + 1), "line 1: the line is longer than 1048576"),
    "deep edit": (EDIT, "a.jsonl", lambda: '{"edit":"road","via":%s}' % ("[" * 500_000 + "]" * 500_000), "via[0] must"),
    "many edits": (EDIT, "a.jsonl", lambda: "{}\n" * 100_001, "more than 100000 edits"),
    "wide brush": (EDIT, "a.jsonl", lambda: edit(edit="smooth", at=[1, 1], radius=2**31 - 1), "from 0 to 256"),
    "long stroke": (EDIT, "a.jsonl", lambda: edit(edit="smooth", path=[[0, 0], [15, 15]] * 60_000, radius=9),
                    "use at most 32768 in one edit"),
    "winding road": (EDIT, "a.jsonl", lambda: edit(edit="road", via=[[1, 1]] * 100_000, to=[2, 2], **{"from": [3, 3]}),
                     "via has 100000 tiles; use at most 256"),
    "many notes": (EDIT, "a.jsonl", lambda: edit(edit="set_properties", nation=0,
                                                 properties={f"k{n}": "v" for n in range(50_000)}),
                   "properties has more than 1000 members"),
    "many terrain types": (RECIPE, "a.toml", lambda: rows("terrain_type", 9999, 'base = "swamp"'), "at most 54"),
    "many goods": (CAMPAIGN, "a.toml", lambda: rows("good", 9999, 'price = 9\nterrain = ["forest"]'),
                   "at most 32 goods"),
    "many troop types": (CAMPAIGN, "a.toml", lambda: rows("troop", 9999, 'base = "foot"'), "at most 61 troop types"),
    "deep style": (STYLE, "a.toml", lambda: "a." * 400_000 + "a = 1", "more than 16 deep"),
    "many symbols": (STYLE, "a.toml", lambda: "".join(f'symbols.k{n} = "cave"\n' for n in range(9999)), "64 symbols"),
    "false JPEG": (HEIGHTMAP, "a.jpg", false_jpeg, "too little data"),
    "false PNG": (HEIGHTMAP, "a.png", lambda: png(hill(), claimed_size=(16385, 16385)), "too little data"),
    "PNG text": (HEIGHTMAP, "a.png", lambda: with_text_bomb(png(hill())), "too much metadata"),
    "PNG pixels": (HEIGHTMAP, "a.png", lambda: with_endless_pixels(png(hill())), "more data than its size holds"),
}


@pytest.mark.parametrize("case", HOSTILE)
def test_a_file_that_is_built_to_cost_much(realmgen, tiny, case):
    command, name, make, words = HOSTILE[case]
    content = make()
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    assert words in realmgen.refuse(*command, name, **capped())


@pytest.mark.parametrize("member, change, words", [
    ("nations", lambda nations: [nations[0] | {"id": id} for id in range(201)], "nations has more than 200 items"),
    ("regions", lambda regions: [regions[0] | {"name": "a" * 4097}], "regions[0].name is longer than 4096"),
])
def test_json_has_the_limits_of_a_save(realmgen, tiny, member, change, words):
    Path("a.json").write_text(json.dumps(tiny | {member: change(tiny[member])}))
    assert words in realmgen.refuse("info", "a.json", **capped())


def test_what_only_looks_deep_in_a_recipe_is_read(realmgen):
    noise = ".[{" * 20 + "é"
    Path("a.toml").write_text(f'# {noise}\nseed = """\\"""{noise}\n""""\nmap.width = 16 # \'\nmap.height = 16\n'
                              f"[words]\nnames = ['{noise}\\', \"\\\"{noise}\", '''{noise}'''']", encoding="utf-8")
    recipe = realmgen.json("generate", "--config", "a.toml")["recipe"]
    assert recipe["seed"] == f'"""{noise}\n"'
    assert recipe["words"]["names"] == [f"{noise}\\", f'"{noise}', f"{noise}'"]


def test_a_recipe_that_could_not_be_read_is_not_written(realmgen, tiny):
    tiny["recipe"]["words"] = {"names": ["a" * 200] * 6000}
    Path("a.json").write_text(json.dumps(tiny))
    assert "1048576 bytes" in realmgen.refuse("export", "a.json", "-o", "a.toml", status=1)


def test_running_out_of_memory_at_any_point_is_told_and_leaves_no_file(realmgen):
    job = ["generate", "--seed", "1", "--size", "600", "--threads", "4", "--scale", "3", "-o", "a.realm", "-o", "a.png"]
    for mebibytes in range(30, 400, 4):
        done = realmgen.run(*job, status=None, **capped(mebibytes, stack=1))
        if done.returncode == 0:
            break
        assert (done.returncode, folder_contents()) == (1, {}), done.stderr
        assert "out of memory" in done.stderr
    assert done.returncode == 0 and mebibytes > 40


def test_threads_that_cannot_start_are_done_without(realmgen):
    job = ["generate", "--seed", "1", "--size", "512", "--threads", "8"]
    # Each thread asks for a stack of the main one's size.
    assert realmgen.run(*job, **capped(200, stack=256)).stdout == realmgen.run(*job).stdout


def test_too_many_orders_are_refused_before_any_is_kept(realmgen, tiny):
    Path("a.jsonl").write_text(ORDER * 1_000_001)
    assert "more than 1000000 orders" in realmgen.refuse(*SIMULATE, "a.jsonl", **capped(100))
    Path("a.jsonl").write_text("1\n\n" + ORDER * 999_999)
    assert "line 1: " in realmgen.refuse(*SIMULATE, "a.jsonl", **capped(100))
