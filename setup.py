"""Builds the C library with CMake, and puts it in the Python package. REALMGEN_LIBRARY names one that is built."""
# The build tools have types only where their stubs are installed.
# mypy: no-warn-unused-ignores
import os
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Distribution, setup  # type: ignore[import]
from setuptools.command.build_ext import build_ext  # type: ignore[import]
from wheel.bdist_wheel import bdist_wheel  # type: ignore[import]

FILE_NAME = {"win32": "realmgen_c.dll", "darwin": "librealmgen_c.dylib"}.get(sys.platform, "librealmgen_c.so")
OPTIONS = ["-DCMAKE_BUILD_TYPE=Release", "-DREALMGEN_BUILD_CLI=OFF", "-DREALMGEN_BUILD_IO=ON"]


class WithLibrary(Distribution):  # type: ignore[misc]
    def has_ext_modules(self) -> bool:
        return True


class BuildLibrary(build_ext):  # type: ignore[misc]
    def run(self) -> None:
        library = os.environ.get("REALMGEN_LIBRARY")
        if not library:
            jobs = str(os.cpu_count() or 1)
            subprocess.run(["cmake", "-S", ".", "-B", self.build_temp, *OPTIONS], check=True)
            subprocess.run(["cmake", "--build", self.build_temp, "--config", "Release", "--parallel", jobs], check=True)
            library = str(next(Path(self.build_temp).rglob(FILE_NAME)))
        package = Path("bindings/python" if getattr(self, "editable_mode", False) else self.build_lib, "realmgen")
        package.mkdir(parents=True, exist_ok=True)
        shutil.copy(library, package)
        # The libraries that it needs, if scripts/python has gathered them.
        if (bundled := Path(library).with_name("bundled")).is_dir():
            shutil.copytree(bundled, package / bundled.name, dirs_exist_ok=True)


class WheelForAnyPython(bdist_wheel):  # type: ignore[misc]
    """ctypes loads the library, so it is tied to the platform alone."""

    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


setup(distclass=WithLibrary, cmdclass={"build_ext": BuildLibrary, "bdist_wheel": WheelForAnyPython},
      options={"build": {"build_base": "build/python"}})
