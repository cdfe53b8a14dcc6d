"""Compile the kernel library, for the host and for wasm32. Needs the `ziglang` package.

python backends/c/compile.py                                   both, the planted kernels, and what runs in qemu
python backends/c/compile.py --quick --source DIR OUTPUT...    minimum, maximum and clip_by_value alone
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BACKENDS = Path(__file__).resolve().parent.parent
SOURCE = BACKENDS / "c" / "src"
PLANTED = BACKENDS / "planted"
EMULATOR = BACKENDS / "emulator"
SOURCES = {
    BACKENDS / "c" / "build" / "kernels.so": SOURCE,
    BACKENDS / "wasm" / "build" / "kernels.wasm": SOURCE,
    PLANTED / "build" / "planted.so": PLANTED / "src",
    PLANTED / "build" / "planted.wasm": PLANTED / "src",
    EMULATOR / "build" / "caller-aarch64": EMULATOR,
    EMULATOR / "build" / "caller-riscv64": EMULATOR,
}

QUICK_FILES = ("run.c", "promote.c", "convert.c", "selection.c")
FLAGS = "-std=c11 -ffreestanding -nostdlib -fvisibility=hidden -g0 -s -fno-sanitize=all -fno-stack-protector"
ARITHMETIC = "-fwrapv -fno-strict-aliasing -fno-math-errno -ffp-contract=off"
# Without -mcpu=baseline, zig targets the CPU that it runs on.
HOST = "-mcpu=baseline -shared -fPIC"
WASM = "--target=wasm32-freestanding -msimd128 -mbulk-memory -mnontrapping-fptoint -Wl,--no-entry -rdynamic"


def compile_library(output: Path, source: Path = SOURCE, quick: bool = False, cpu: str = "") -> None:
    """An output that ends in .wasm is a module; any other is a shared library. Raises CalledProcessError.

    `quick` builds only the ops of selection.h, and does not vectorise them. `cpu` is another than the host's.
    """
    files = [source / name for name in QUICK_FILES] if quick else sorted(source.glob("*.c"))
    target = WASM if output.suffix == ".wasm" else f"{HOST} --target={cpu}-linux-gnu" if cpu else HOST
    effort = "-O0 -DNO_DISPATCH" if quick else "-O2"
    flags = " ".join([FLAGS, ARITHMETIC, target, effort]).split()
    if source == EMULATOR:  # a program, and no library
        flags = [f"--target={output.name.partition('-')[2]}-linux-gnu.2.27", "-O2", "-s", "-ldl"]
    output.parent.mkdir(parents=True, exist_ok=True)
    # Replaced in one step, since a running worker may have the old file mapped.
    with tempfile.TemporaryDirectory(dir=output.parent) as folder:
        built = Path(folder, output.name)
        subprocess.run([sys.executable, "-m", "ziglang", "cc", *flags, *files, "-o", built], check=True)
        os.replace(built, output)


def compile_libraries(
    outputs: Iterable[Path] = (), source: Path | None = None, quick: bool = False, cpu: str = ""
) -> None:
    def compile_one(output: Path) -> None:
        compile_library(output, source or SOURCES.get(output.resolve(), SOURCE), quick, cpu)

    with ThreadPoolExecutor() as pool:
        list(pool.map(compile_one, outputs or SOURCES))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("outputs", nargs="*", type=Path, metavar="OUTPUT")
    parser.add_argument("--source", type=Path, metavar="DIR")
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--cpu", choices=["aarch64", "riscv64"], default="")
    try:
        compile_libraries(**vars(parser.parse_args()))
    except subprocess.CalledProcessError:
        sys.exit("the kernel library did not compile")
