"""The command that runs a library of another CPU in qemu-user, and what must be installed for it."""

import os
import platform
from pathlib import Path

from conformance import bundled

# Debian's name for each CPU, and the loader of its C library.
_GUESTS = {"aarch64": ("arm64", "ld-linux-aarch64.so.1"), "riscv64": ("riscv64", "ld-linux-riscv64-lp64d.so.1")}
_RVV_BITS = (128, 256, 512, 1024)


def emulator_command(machine: str, vector_bits: int) -> list[str]:
    """Empty where this CPU runs the library itself. Raises ValueError for a length that its vectors cannot have."""
    if vector_bits and machine not in _GUESTS:
        raise ValueError("this is the length of SVE or RVV, and the library is for neither AArch64 nor RISC-V")
    if machine not in _GUESTS or (machine == platform.machine() and not vector_bits):
        return []
    bits = vector_bits or 128
    if machine == "riscv64" and bits not in _RVV_BITS:
        raise ValueError(f"RVV has one of the lengths {', '.join(map(str, _RVV_BITS))}")
    cpu = {
        "aarch64": f"max,pauth=off,sve-default-vector-length={bits // 8}",
        "riscv64": f"rv64,v=true,vlen={bits},vext_spec=v1.0,Zfh=true",
    }[machine]
    caller = bundled.BACKENDS / "emulator" / "build" / f"caller-{machine}"
    return [f"qemu-{machine}", "-cpu", cpu, "-L", str(_system_root(machine)), str(caller)]


def emulator_requirements(machine: str) -> tuple[tuple[str, ...], str]:
    """As a manifest's `requires` and `install`."""
    debian, loader = _GUESTS[machine]
    needed = f"program:qemu-{machine}", f"file:{_system_root(machine) / 'lib' / loader}"
    return needed, f"sudo apt-get install qemu-user libc6-{debian}-cross"


def _system_root(machine: str) -> Path:
    """Where the guest's C library is. The variable is qemu's own."""
    usual = "/" if machine == platform.machine() else f"/usr/{machine}-linux-gnu"
    return Path(os.environ.get("QEMU_LD_PREFIX") or usual)
