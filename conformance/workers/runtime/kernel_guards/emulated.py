"""A shared library for another CPU, loaded into qemu-user."""

from __future__ import annotations

import ctypes
import os
import signal
import subprocess
from typing import Any, Callable, Sequence

from .buffer import Fault
from .emulator import FLOATS, INTEGERS, Emulator, end_with
from .library import ZONE_BYTES, ZONES, Library
from .native import c_type

# The bits of AT_HWCAP and AT_HWCAP2, from the lowest, as Linux's asm/hwcap.h has them.
ARM_FEATURES = {
    16: "fp asimd evtstrm aes pmull sha1 sha2 crc32 atomics fphp asimdhp cpuid asimdrdm jscvt fcma lrcpc dcpop sha3"
    " sm3 sm4 asimddp sha512 sve asimdfhm",
    26: "dcpodp sve2 sveaes svepmull svebitperm svesha3 svesm4 flagm2 frint svei8mm svef32mm svef64mm svebf16 i8mm bf16"
    " dgh rng bti mte ecv afp rpres mte3 sme smei16i64 smef64f64 smei8i32 smef16f32 smeb16f32 smef32f32 smefa64 wfxt"
    " ebf16 sveebf16 cssc rprfm sve2p1 sme2 sme2p1 smei16i32 smebi32i32 smeb16b16 smef16f16",
}
RISCV_FEATURES = ["v", "zfh"]  # those that its command turns on


class EmulatedLibrary(Library):
    shares_memory, pointer = False, "uint64"

    def __init__(self, path: str, command: Sequence[str]) -> None:
        self.emulator = emulator = Emulator(command, path, ZONES * ZONE_BYTES)
        host = ctypes.addressof(ctypes.c_char.from_buffer(emulator.memory))
        super().__init__(host, emulator.address, len(emulator.memory))
        name = os.path.basename(command[0])
        self.cpu_features = self.arm_features() if "aarch64" in name else RISCV_FEATURES
        self.flags["emulated CPU"] = command[command.index("-cpu") + 1]
        self.versions[name] = subprocess.check_output([command[0], "--version"]).decode().split()[2]

    def arm_features(self) -> list[str]:
        features = ["neon"]
        for key, names in ARM_FEATURES.items():
            bits = self.emulator.call(self.emulator.found("getauxval"), [key])[0]
            features += [name for at, name in enumerate(names.split()) if bits >> at & 1]
        return features

    def protect(self, offset: int, size: int, access: int) -> None:
        self.emulator.protect(self.address + offset, size, access)

    def has(self, symbol: str) -> bool:
        return bool(self.emulator.found(symbol, self.emulator.handle))

    def function(self, symbol: str, parameters: Sequence[str], returns: str | None) -> Callable[..., Any]:
        floats = sum("float" in name for name in parameters)
        if floats > FLOATS or len(parameters) - floats > INTEGERS:
            raise TypeError(f"an emulated kernel has at most {FLOATS} floats and {INTEGERS} other parameters")
        function, types = self.emulator[symbol], [c_type(name) for name in parameters]
        function.restype = returns and c_type(returns)
        ones = [0xFFFF0000 * name.endswith("float16") for name in parameters]

        def call(*given: int) -> Any:
            arguments = [
                kind.from_buffer_copy((bits | high).to_bytes(9, "little", signed=True))
                for kind, bits, high in zip(types, given, ones)
            ]
            try:
                return function(*arguments)
            except Fault as fault:
                if not self.is_fence(fault.args[0]):
                    end_with(-signal.SIGSEGV)
                raise

        return call
