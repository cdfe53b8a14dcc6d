import subprocess
from functools import cache
from pathlib import Path

import pytest
from kernel_support import ZIG_CC


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The library of a file in kernels/. Each is built once."""

    @cache
    def build(name, *flags):
        library = tmp_path_factory.mktemp("built") / "kernels.so"
        source = Path(__file__).parent / "kernels" / name
        common = ["-O1", "-g0", "-w", "-ffp-contract=off", "-ffreestanding", "-nostdlib", "-shared", "-fPIC"]
        subprocess.run([*ZIG_CC, *common, *flags, source, "-o", library], check=True)
        return library

    return build
