"""Read a kernel's C declaration, whose parameter names say what each argument is. See docs/compiled-kernels.md."""

import ast
import re
from dataclasses import dataclass

from conformance.errors import suggestion
from conformance.names import USUAL

_TYPES = {
    **{spelling: name for name in USUAL for spelling in (name, f"{name}_t")},
    **dict.fromkeys(["_Float16", "__fp16", "half"], "float16"),
    "__bf16": "bfloat16",
    "float": "float32",
    "double": "float64",
    "_Bool": "bool",
    "signed char": "int8",
    "short": "int16",
    "int": "int32",
    "long long": "int64",
    "unsigned char": "uint8",
    "unsigned short": "uint16",
    "unsigned long long": "uint64",
    **dict.fromkeys(["unsigned", "unsigned int"], "uint32"),
}
_AS_WIDE_AS_A_POINTER = {
    **dict.fromkeys(["size_t", "uintptr_t", "unsigned long"], "uint"),
    **dict.fromkeys(["ssize_t", "ptrdiff_t", "intptr_t", "long"], "int"),
}
_NULLS = ("NULL", "nullptr")
_MOST_COPIES = 1024

_FUNCTION = re.compile(r"(?P<returns>[\w\s]+?)\s+(?P<symbol>[A-Za-z_*][\w*]*)\s*\((?P<parameters>.*)\)\s*;?")
_QUALIFIERS = re.compile(r"\b(?:const|volatile|extern|restrict|__restrict|__restrict__)\b")
_STRUCT = re.compile(r"(?:struct|union)\s*\w*\s*\{(?P<fields>[^{}]*)\}\s*\*\s*(?P<name>\w*)")
_VARIABLE = re.compile(
    r"(?:(?:alignas|_Alignas)\s*\(\s*(?P<alignment>\d+)\s*\))?\s*(?P<type>\w[\w ]*?)\s*(?P<pointer>\*)?\s*"
    r"\b(?P<name>[A-Za-z_]\w*)\s*(?:\[\s*(?P<copies>\d+)\s*\]|(?P<axes>(?:\[\s*\w*\s*\]\s*)+))?\s*"
    r"(?:=\s*(?P<constant>.+))?"
)
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
# C's arithmetic, which Python writes alike.
_ARITHMETIC = (ast.BinOp, ast.UnaryOp, ast.Compare, ast.Subscript, ast.Name, ast.Constant, ast.Load, ast.cmpop)
_OPERATORS = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.Mod, ast.USub)


@dataclass(frozen=True)
class Scalar:
    """A number: an operand, a length or a constant. In memory, it may fill an array."""

    dtype: str
    source: str | int | float  # an expression of names, or the constant
    copies: int = 1
    alignment: int = 1

    @property
    def names(self) -> set[str]:
        return set(compile(self.source, "", "eval").co_names) if isinstance(self.source, str) else set()

    @property
    def size(self) -> int:
        return self.copies * bits_of(self.dtype) // 8

    @property
    def boundary(self) -> int:
        """What its offset in a struct is a multiple of."""
        return max(self.alignment, bits_of(self.dtype) // 8)


@dataclass(frozen=True)
class Pointer:
    dtype: str
    name: str
    is_const: bool
    address: str  # its own dtype
    axes: tuple[str, ...] = ()  # in the order in which they are stored, where that is said
    initial: int | float | None = None  # of an output

    def as_null(self) -> Scalar:
        if self.initial:
            raise ValueError(f"the only constant for the pointer '{self.name}' is NULL")
        return Scalar(self.address, 0)


@dataclass(frozen=True)
class Record:
    """Scalars that are passed through a pointer: a struct, or an array."""

    name: str
    fields: tuple[Scalar, ...]

    @property
    def alignment(self) -> int:
        return max(field.boundary for field in self.fields)

    @property
    def offsets(self) -> list[int]:
        """Of each field, and last of the struct's end."""
        offsets, end = [], 0
        for field in self.fields:
            offsets.append(end + -end % field.boundary)
            end = offsets[-1] + field.size
        return [*offsets, end + -end % self.alignment]


@dataclass(frozen=True)
class Declaration:
    text: str
    symbol: str
    returns: str | None
    parameters: tuple[Scalar | Pointer | Record, ...]

    @property
    def pointers(self) -> list[Pointer]:
        return [each for each in self.parameters if isinstance(each, Pointer)]

    @property
    def scalars(self) -> list[Scalar]:
        nested = [each.fields if isinstance(each, Record) else [each] for each in self.parameters]
        return [each for group in nested for each in group if isinstance(each, Scalar)]


def bits_of(dtype: str) -> int:
    return int(re.sub(r"\D", "", dtype) or 8)


def integer_range(dtype: str) -> range:
    count = 2 if dtype == "bool" else 1 << bits_of(dtype)
    return range(-count // 2, count // 2) if dtype.startswith("int") else range(count)


def parse_declaration(text: str, pointer_bits: int) -> Declaration:
    """Raises ValueError, with the cause."""
    types = {**_TYPES, **{name: f"{kind}{pointer_bits}" for name, kind in _AS_WIDE_AS_A_POINTER.items()}}
    function = _FUNCTION.fullmatch(" ".join(_COMMENT.sub(" ", text).split()))
    if not function:
        raise ValueError("expected a C declaration, such as: void relu(const float *x, float *out, size_t n)")
    returned = _plain(function["returns"])
    returns = None if returned == "void" else _dtype(returned, types)
    if returns and returns.endswith("float16"):
        raise ValueError("a kernel cannot return a 16-bit float. Write a shim that stores it")
    # Commas inside a struct's braces do not part parameters.
    parameters = re.split(r",(?![^{]*\})", function["parameters"])
    return Declaration(function[0], function["symbol"], returns, tuple(_parameter(each, types) for each in parameters))


def _plain(text: str) -> str:
    return " ".join(_QUALIFIERS.sub(" ", text).split())


def _dtype(spelling: str, types: dict[str, str]) -> str:
    if spelling.startswith("enum "):
        return "int32"
    if spelling not in types:
        hint = "Write the type of its elements." if spelling == "void" else suggestion(spelling, types)
        raise ValueError(f"unknown type '{spelling}'. {hint}")
    return types[spelling]


def _variable(text: str) -> re.Match[str]:
    if not (variable := _VARIABLE.fullmatch(_plain(text))):
        raise ValueError(f"cannot read '{text.strip()}': expected a type and a name")
    return variable


def _parameter(text: str, types: dict[str, str]) -> Scalar | Pointer | Record:
    if struct := _STRUCT.fullmatch(_plain(text)):
        fields = [_variable(field) for field in struct["fields"].split(";") if field.strip()]
        if not fields or any(field["pointer"] or field["axes"] for field in fields):
            raise ValueError("a struct holds one or more numbers, and no pointer. For anything else, write a shim")
        return Record(struct["name"] or "the struct", tuple(_scalar(field, types) for field in fields))
    variable = _variable(text)
    if variable["pointer"] or variable["axes"]:
        constant, name = variable["constant"], variable["name"]
        if constant in _NULLS or (constant == "0" and variable["type"] not in types):
            return Scalar(types["uintptr_t"], 0)
        if variable["type"].startswith(("struct ", "union ")):
            raise ValueError(f"write out '{variable['type']}' as struct {{float min; float max;}}, or add `= NULL`")
        dtype, is_const = _dtype(variable["type"], types), bool(re.search(r"\bconst\b", text.partition("*")[0]))
        axes, initial = re.findall(r"\w+", variable["axes"] or ""), _constant(constant, dtype) if constant else None
        return Pointer(dtype, name, is_const, types["uintptr_t"], tuple(axes), initial)
    scalar = _scalar(variable, types)
    return Record(variable["name"], (scalar,)) if variable["copies"] else scalar


def _scalar(variable: re.Match[str], types: dict[str, str]) -> Scalar:
    dtype = _dtype(variable["type"], types)
    copies, alignment = int(variable["copies"] or 1), int(variable["alignment"] or 1)
    if not 1 <= copies <= _MOST_COPIES:
        raise ValueError(f"the array '{variable['name']}' must have 1 to {_MOST_COPIES} elements")
    if alignment.bit_count() != 1 or alignment > _MOST_COPIES:
        raise ValueError(f"the alignment of '{variable['name']}' must be a power of two, up to {_MOST_COPIES}")
    return Scalar(dtype, _source(variable["constant"] or variable["name"], dtype, types), copies, alignment)


def _source(text: str, dtype: str, types: dict[str, str]) -> str | int | float:
    if re.fullmatch(r"[-+]?(\.?\d[\w.]*([-+]\d+f?)?|inf|infinity|nan|true|false)", text, re.IGNORECASE):
        return _constant(text, dtype)
    sized = re.sub(r"sizeof\s*\(([\w ]+)\)", lambda each: str(bits_of(_dtype(each[1].strip(), types)) // 8), text)
    try:
        tree = ast.parse(re.sub(r"(\d\.\d*)[fF]\b", r"\1", sized), mode="eval").body
    except SyntaxError, RecursionError, MemoryError:
        raise ValueError(f"cannot read '{text}': expected a name, a number or arithmetic") from None
    if not all(isinstance(node, _ARITHMETIC + _OPERATORS) for node in ast.walk(tree)):
        raise ValueError(f"cannot read '{text}': a value may have + - * / %, comparisons, sizeof and [0]")
    source = ast.unparse(tree)
    if Scalar(dtype, source).names:
        return source
    try:
        return _constant(str(eval(source)).removesuffix(".0"), dtype)
    except ArithmeticError, TypeError, IndexError:
        raise ValueError(f"'{text}' is not a constant of type {dtype}") from None


def _constant(text: str, dtype: str) -> int | float:
    try:
        if "float" in dtype:
            return float(re.sub(r"(?<=[\d.])[fF]$", "", text))
        value = int({"true": "1", "false": "0"}.get(text.lower(), text), 0)
    except ValueError:
        raise ValueError(f"'{text}' is not a constant of type {dtype}") from None
    if value not in integer_range(dtype):
        raise ValueError(f"the constant {text} does not fit in {dtype}")
    return value
