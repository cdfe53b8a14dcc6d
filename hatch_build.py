"""The build hook: compile the kernel library, and put specs/ and backends/ in the wheel."""

import runpy
import sysconfig
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

DATA_FOLDERS = ("specs", "backends")
LEFT_OUT = {"node_modules", "__pycache__", "package-lock.json"}


class KernelsHook(BuildHookInterface):
    def initialize(self, version, build_data):
        root = Path(self.root)
        runpy.run_path(str(root / "backends" / "c" / "compile.py"))["compile_libraries"]()
        if version == "editable":
            return
        # The library is no Python extension: it suits every Python, on this platform.
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")
        for path in [path for folder in DATA_FOLDERS for path in (root / folder).rglob("*") if path.is_file()]:
            relative = path.relative_to(root)
            if not any(part in LEFT_OUT or part.startswith(".") for part in relative.parts):
                build_data["force_include"][str(path)] = f"conformance/data/{relative.as_posix()}"
