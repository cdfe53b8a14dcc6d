"""Dtype names and their groups. Free of NumPy, so that reading a manifest stays quick."""

from collections.abc import Iterable

from conformance.errors import suggestion

GRAPH = "graph"  # in place of an op's name, for a case of several steps

SIGNED = ("int8", "int16", "int32", "int64")
UNSIGNED = ("uint8", "uint16", "uint32", "uint64")
FLOATS = ("float16", "bfloat16", "float32", "float64")
USUAL = ("bool", *SIGNED, *UNSIGNED, *FLOATS)
# These store values and do no arithmetic, so they are in no other group.
FLOAT8 = ("float8_e4m3fn", "float8_e5m2")
DTYPES = (*USUAL, *FLOAT8)

GROUPS = {
    "signed": SIGNED,
    "unsigned": UNSIGNED,
    "integer": SIGNED + UNSIGNED,
    "floating": FLOATS,
    "real": USUAL[1:],
    "all": USUAL,
    "float8": FLOAT8,
}

_SPELLINGS = {
    **{name: name for name in DTYPES},
    **{name[0] + name.lstrip("abcdefghijklmnopqrstuvwxyz"): name for name in (*SIGNED, *UNSIGNED)},
    **{f"{prefix}{bits}": f"float{bits}" for prefix in ("f", "fp") for bits in (16, 32, 64)},
    **{f"{name}_t": name for name in (*SIGNED, *UNSIGNED)},
    **{f"s{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    **{f"{prefix}{name.removeprefix('float8_')}": name for name in FLOAT8 for prefix in ("", "f8", "fp8_", "float8")},
    "half": "float16",
    "bf16": "bfloat16",
    "single": "float32",
    "double": "float64",
    "boolean": "bool",
}


def dtype_name(spelling: str, others: Iterable[str] = ()) -> str:
    """The dtype meant by a common spelling, such as `f32`, `half` or `Float32`. `others` may be suggested too."""
    word = spelling.strip().lower()
    if word in _SPELLINGS:
        return _SPELLINGS[word]
    # Libraries disagree on how wide `int` and `float` are, so no one width is suggested.
    widths = [name for name in DTYPES if name.rstrip("0123456789") == word.removesuffix("s")]
    hint = f"Say how wide: {', '.join(widths)}." if widths else suggestion(spelling, [*DTYPES, *others])
    raise ValueError(f"unknown dtype '{spelling}'. {hint}")


def dtype_names(spellings: Iterable[str]) -> tuple[str, ...]:
    """Dtypes and groups of dtypes, expanded and put in the fixed order."""
    chosen = {name for word in spellings for name in GROUPS.get(word.strip().lower()) or [dtype_name(word, GROUPS)]}
    return tuple(name for name in DTYPES if name in chosen)
