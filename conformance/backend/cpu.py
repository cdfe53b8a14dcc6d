"""This machine's processor, and the features that a manifest may ask of one, as Linux names them."""

import platform
from functools import cache
from pathlib import Path

_X86 = """
    abm adx aes amx_bf16 amx_fp16 amx_int8 amx_tile avx avx2 avx512_4fmaps avx512_4vnniw avx512_bf16 avx512_bitalg
    avx512_fp16 avx512_vbmi2 avx512_vnni avx512_vp2intersect avx512_vpopcntdq avx512bw avx512cd avx512dq avx512er
    avx512f avx512ifma avx512pf avx512vbmi avx512vl avx_vnni bmi1 bmi2 erms f16c fma fma4 fsrm gfni mmx movbe pclmulqdq
    pni popcnt sha_ni sse sse2 sse4_1 sse4_2 sse4a ssse3 tbm vaes vpclmulqdq xop
"""
_ARM = """
    asimd asimddp asimdfhm asimdhp asimdrdm atomics bf16 crc32 ebf16 f8cvt f8dp2 f8dp4 f8e4m3 f8e5m2 f8fma fcma fp fphp
    frint i8mm idiva jscvt neon pmull sha1 sha2 sha3 sha512 sm3 sm4 sme sme2 sme2p1 smeb16b16 smeb16f32 smebi32i32
    smef16f16 smef16f32 smef32f32 smef64f64 smefa64 smei16i32 smei16i64 smei8i32 sve sve2 sve2p1 sveaes sveb16b16
    svebf16 svebitperm sveebf16 svef32mm svef64mm svei8mm svepmull svesha3 svesm4 vfp vfpv3 vfpv4
"""
_OTHERS = "altivec vsx vx vxe vxe2 lsx lasx v zfh zvfh zvfhmin"
_ALSO_CALLED = {"sse3": "pni", "neon": "asimd"}
_VECTOR_UNITS = {"avx512f": "AVX-512", "avx2": "AVX2", "sve": "SVE", "asimd": "NEON"}


@cache
def cpu_description() -> dict[str, str]:
    """The first processor's entry in /proc/cpuinfo, where there is one."""
    path = Path("/proc/cpuinfo")
    lines = path.read_text().split("\n\n")[0].splitlines() if path.exists() else []
    return {key.strip().lower(): value.strip() for key, _, value in (line.partition(":") for line in lines)}


def cpu_features() -> set[str]:
    described = cpu_description()
    listed = set((described.get("flags") or described.get("features") or "").split())
    return listed | {name for name, usual in _ALSO_CALLED.items() if usual in listed}


def nameable_features() -> list[str]:
    """A name that is in no list would be lacking on every machine, and its backend skipped for ever."""
    return sorted({*f"{_X86} {_ARM} {_OTHERS}".split(), *_ALSO_CALLED, *cpu_features()})


def vector_unit() -> str:
    features = cpu_features()
    return next((name for feature, name in _VECTOR_UNITS.items() if feature in features), platform.machine())
