"""What a function takes: from text such as "float32[..., n]", from an annotation, or from an example."""

import ast
import re
from dataclasses import dataclass, replace
from typing import Annotated, Any, get_args, get_origin

import numpy as np

from conformance.model.layout import Shape
from conformance.names import DTYPES, FLOATS, GROUPS, dtype_names
from conformance.spec.attribute import Attribute
from conformance.spec.expression import Expression, syntax_tree, translated
from conformance.spec.sizes import check_size_functions

_EXAMPLE = 'as in "float32[..., n]", "int64[m] in [0, n - 1]" or "float in [0.5, 2]"'
_TEXT = re.compile(r"(?P<dtypes>\w[\w\s|,]*?)\s*(?:\[(?P<shape>[^][]*)\])?(?:\s*\bin\s*\[(?P<range>[^][]*)\])?")
_GROUP_NAMES = {"float": "floating", "int": "integer", "uint": "unsigned"}
_USUAL_REALS = (0.001, 2.0)


@dataclass(frozen=True)
class TensorOperand:
    dtypes: tuple[str, ...] = FLOATS
    has_leading: bool = True
    dimensions: tuple[str, ...] = ()  # as they are written
    range: tuple[Expression, ...] | None = None
    is_named: bool = False  # its dtypes are named one by one, so a backend need not claim them
    framework: str = ""
    example: Shape | None = None


@dataclass(frozen=True)
class Fixed:
    value: Any


Parameter = TensorOperand | Attribute | Fixed


def parameter_of(given: Any) -> Parameter:
    """Raises ValueError, with the cause."""
    if isinstance(given, str):
        return _of_text(given)
    if isinstance(given, np.generic):
        return Fixed(given.item())
    if given is None or isinstance(given, int | float | tuple):
        return Fixed(given)
    if get_origin(given) or isinstance(given, type):
        return of_annotation(given) or TensorOperand()
    if not hasattr(given, "shape"):
        raise ValueError(f"expected an example array, a number, or text {_EXAMPLE}, not a {type(given).__name__}")
    dtypes = dtype_names([str(given.dtype).removeprefix("torch.")])
    is_integer = dtypes[0] in GROUPS["integer"] and all(given.shape)
    ends = (int(given.min()), int(given.max())) if is_integer else None
    return TensorOperand(dtypes, False, (), ends, True, framework_of(type(given)), tuple(given.shape))


def of_annotation(annotation: Any) -> Parameter | None:
    """None if it says nothing of use."""
    if get_origin(annotation) is Annotated:
        kind, *notes = get_args(annotation)
        texts = [each for each in notes if isinstance(each, str)]
        if not texts:
            return of_annotation(kind)
        found = _of_text(f"{kind.__name__} {texts[0]}" if texts[0].startswith("in ") else texts[0])
        return replace(found, framework=framework_of(kind)) if isinstance(found, TensorOperand) else found
    if annotation in (float, int, bool):
        return _of_text(annotation.__name__)
    if hasattr(annotation, "dim_str"):
        return _of_jaxtyping(annotation)
    named = re.findall(rf"numpy\.({'|'.join(DTYPES)})\b", str(annotation))  # as in NDArray[np.float32]
    framework = framework_of(annotation)
    return TensorOperand(dtype_names(named) or FLOATS, is_named=bool(named), framework=framework) if framework else None


def framework_of(kind: Any) -> str:
    kind = get_args(kind)[0] if get_origin(kind) is Annotated else getattr(kind, "array_type", kind)
    package = str(getattr(kind, "__module__", "")).partition(".")[0].removesuffix("lib")
    return package if package in ("numpy", "torch", "jax") else ""


def is_operand_text(text: str) -> bool:
    match = _TEXT.fullmatch(text.strip())
    return bool(match and re.match(rf"({'|'.join((*DTYPES, *GROUPS, *_GROUP_NAMES))})\b", text.strip()))


def _of_text(text: str) -> Parameter:
    if not (match := _TEXT.fullmatch(text.strip())):
        raise ValueError(f"expected a dtype and a shape, {_EXAMPLE}, not {text[:60]!r}")
    words, ends = re.split(r"[\s|,]+", match["dtypes"].lower()), _ends(match["range"])
    if match["shape"] is None and words in (["float"], ["int"], ["bool"]):
        return _scalar(words[0], ends)
    words = [_GROUP_NAMES.get(each, each) for each in words]
    axes = [] if match["shape"] is None else list(map(ast.unparse, _listed(match["shape"])))
    has_leading = match["shape"] is None or any(each.startswith(("...", "*")) for each in axes[:1])
    dimensions = tuple(axes[has_leading:])
    if any(each.startswith(("...", "*")) for each in dimensions):
        raise ValueError(f"`...` stands first, and once, {_EXAMPLE}")
    return TensorOperand(dtype_names(words), has_leading, dimensions, ends, GROUPS.keys().isdisjoint(words))


def _listed(text: str) -> list[ast.expr]:
    tree = syntax_tree(f"[{text}]")
    if not isinstance(tree, ast.List):
        raise ValueError(f"expected a list, {_EXAMPLE}")
    return tree.elts


def _ends(text: str | None) -> tuple[Expression, ...] | None:
    if text is None:
        return None
    if len(ends := tuple(map(translated, _listed(text)))) != 2:
        raise ValueError(f"a range has its least and its greatest value, {_EXAMPLE}")
    for each in ends:
        check_size_functions(each)
    return ends


def _scalar(kind: str, ends: tuple[Expression, ...] | None) -> Attribute:
    if kind == "bool":
        return Attribute(type="flag")
    if kind == "int" and not ends:
        raise ValueError('say which integers to test, as in "int in [1, 4]", or give the parameter a default')
    low, high = ends or _USUAL_REALS
    return Attribute.model_construct(type="real" if kind == "float" else "integer", min=low, max=high)


def _of_jaxtyping(annotation: Any) -> TensorOperand:
    """An axis that may broadcast is tested at its full length."""
    words = [each.rpartition("=")[2].replace("#", "").lstrip("?") for each in annotation.dim_str.split()]
    axes = ["..." if each[0] in "*." else f"any_{at}" if each[0] == "_" else each for at, each in enumerate(words)]
    named = annotation.dtypes if isinstance(annotation.dtypes, tuple | list) else FLOATS
    dtypes = [name for name in GROUPS["all"] if name in named]
    if not dtypes:
        raise ValueError("none of its dtypes can be tested")
    found = _of_text(f"{'|'.join(dtypes)}[{', '.join(axes)}]")
    assert isinstance(found, TensorOperand)
    return replace(found, is_named=len(dtypes) == 1, framework=framework_of(annotation))
