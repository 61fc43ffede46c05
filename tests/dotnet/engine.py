"""usage: engine.py HOSTFXR ASSEMBLY [GAME]

Starts .NET from native code with the calls of Godot's gd_mono.cpp. With GAME, ASSEMBLY is the editor that is to load
it. Without, ASSEMBLY is an exported game.
"""
import ctypes
import sys
from pathlib import Path

LOAD_ASSEMBLY_AND_GET_FUNCTION_POINTER = 5


def check(status):
    if status != 0:
        sys.exit(f".NET gave the status {status & 0xFFFFFFFF:#x}")


def main(hostfxr, assembly, game=""):
    host, assembly = ctypes.CDLL(hostfxr), Path(assembly)
    context, load, start = ctypes.c_void_p(), ctypes.c_void_p(), ctypes.c_void_p()
    if game:
        config = assembly.with_suffix(".runtimeconfig.json")
        check(host.hostfxr_initialize_for_runtime_config(bytes(config), None, ctypes.byref(context)))
    else:
        words = (ctypes.c_char_p * 1)(bytes(assembly))
        check(host.hostfxr_initialize_for_dotnet_command_line(1, words, None, ctypes.byref(context)))
    check(host.hostfxr_get_runtime_delegate(context, LOAD_ASSEMBLY_AND_GET_FUNCTION_POINTER, ctypes.byref(load)))
    load_function = ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_void_p] * 6)(load.value)
    type_name = f"{assembly.stem}, {assembly.stem}".encode()
    check(load_function(bytes(assembly), type_name, b"Start", None, None, ctypes.byref(start)))
    text = game.encode()
    check(ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_char_p, ctypes.c_int)(start.value)(text, len(text)))


if __name__ == "__main__":
    main(*sys.argv[1:])
