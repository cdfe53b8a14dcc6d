"""An op's signature: the shapes of its operands and of one result, in terms of named dimensions."""

import ast
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from conformance.model.layout import Shape
from conformance.spec.attribute import Attribute
from conformance.spec.expression import Apply, Expression, names_in, syntax_tree, translated
from conformance.spec.views import View
from conformance.yamlfile import PlacedError

BROADCAST = "..."
# The dimension of `reduce(x, ...)` where x names none. No name of a user's can be this.
REDUCED = "axis-length"
_DEFAULT_INDICES = ("i", "j")
_EXAMPLE = 'as in "[..., m, k]"'


@dataclass(frozen=True)
class Pattern:
    """A shape such as `[..., m?, k]`."""

    leading: Expression = BROADCAST  # any number of axes: broadcast, or named with a star; empty if there are none
    dimensions: tuple[Any, ...] = ()  # names; in a result, expressions too
    optional: frozenset[str] = frozenset()


def parse_pattern(text: str) -> Pattern:
    """Raises ValueError, with the cause."""
    optional = frozenset(re.findall(r"(\w+)\s*\?", text))
    tree = syntax_tree(text.replace("?", ""))
    if not isinstance(tree, ast.List):
        raise ValueError(f"expected a list of dimensions, {_EXAMPLE}")
    leading: Expression = ""
    match tree.elts:
        case [ast.Constant(value), *rest] if value is Ellipsis:
            leading = BROADCAST
        case [ast.Starred(inner), *rest]:
            leading = translated(inner)
        case rest:
            pass
    if any(isinstance(each, ast.Starred) or getattr(each, "value", None) is Ellipsis for each in rest):
        raise ValueError(f"`...` or a star stands first, and once, {_EXAMPLE}")
    return Pattern(leading, tuple(map(translated, rest)), optional)


@dataclass(frozen=True, eq=False)
class Signature:
    operands: tuple[Pattern, ...]
    result: Pattern
    indices: tuple[str, ...] = ()  # of the result's dimensions
    is_along_axis: bool = False  # a dimension after `...` lies where `axis` says, and not last
    axis: str = ""  # the attributes that say so
    keepdims: str = ""
    of_each_axis: tuple[str, ...] = ()  # the attributes that have an entry per axis
    leader: int = 0  # the operand that the others may be said to be larger than
    sizes: tuple[tuple[str, Expression], ...] = ()  # dimensions that are not free, each with what it must be
    views: tuple[tuple[str, View], ...] = ()  # the attribute, if there is one, through which the operand is seen
    either: tuple[tuple[str, str], ...] = ()  # pairs of attributes of which one is None
    # In place of `result`: its shape from the operands' shapes and the attributes, or None if there is no such call.
    shaper: Callable[[Sequence[Shape], Mapping[str, Any]], Shape | None] | None = None

    @cached_property
    def dimensions(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for each in self.operands for name in each.dimensions))

    @cached_property
    def with_entries(self) -> tuple[str, ...]:
        """The attributes that have a value for each axis of the result."""
        return (*self.of_each_axis, *(name for name, _ in self.views))

    @cached_property
    def free(self) -> tuple[str, ...]:
        """The dimensions that do not just follow from others."""
        derived = [name for name, size in self.sizes if name not in names_in(size)]
        return tuple(name for name in self.dimensions if name not in derived)

    @cached_property
    def per_axis(self) -> str:
        """The name in `[*n]`, which stands for each axis in turn, if that is the only shape."""
        starred = {each.leading for each in self.operands} - {BROADCAST, ""}
        return str(starred.pop()) if starred and not self.dimensions and not self.result.dimensions else ""

    @cached_property
    def is_elementwise(self) -> bool:
        """Each element of the result comes from the elements that broadcast to its place, and from no others."""
        return all(each == Pattern() for each in (*self.operands, self.result))

    @cached_property
    def takes_any_shape(self) -> bool:
        """Whether shapes need not be made to fit dimensions."""
        is_alone = len(self.operands) == 1 and (self.is_along_axis or bool(self.per_axis))
        return self.is_elementwise or (is_alone and self.operands[0].leading != "")

    @cached_property
    def merges_axes(self) -> bool:
        """Whether `axis` may be None, or several: their elements then make one dimension."""
        return self.is_along_axis and self.takes_any_shape and not self.result.dimensions

    @cached_property
    def result_axes(self) -> tuple[str, ...]:
        """Each goes by the name of the operands' dimension that it is, or else by that of its index."""
        sizes = self.result.dimensions
        return tuple(
            size if size in self.dimensions and size not in sizes[:at] else index
            for at, (size, index) in enumerate(zip(sizes, self.indices, strict=False))
        )


def make_signature(
    operands: Mapping[str, Pattern | None],
    attributes: Mapping[str, Attribute],
    shape: Expression | Pattern,
    indices: tuple[str, ...],
    leader: int,
) -> Signature:
    """Raises PlacedError. `broadcast(...)`, an operand's name and `reduce(...)` are short for patterns."""
    patterns = {name: pattern or Pattern() for name, pattern in operands.items()}
    axis = next((name for name, each in attributes.items() if each.type in ("axis", "axes")), "")
    keepdims, is_along_axis = "", bool(axis)
    if isinstance(shape, Apply) and shape.function == "reduce":
        first, *rest = shape.arguments or ("",)
        flags = [name for name in rest[-1:] if name in attributes and attributes[str(name)].type == "flag"]
        if first not in operands or rest != [*([axis] if axis else []), *flags]:
            raise PlacedError("expected reduce(OPERAND, AXIS, KEEPDIMS), with attributes of those types", "shape")
        patterns[str(first)] = operands[str(first)] or Pattern(BROADCAST, (REDUCED,))
        keepdims, is_along_axis, shape = "".join(map(str, flags)), True, Pattern(patterns[str(first)].leading)
    elif isinstance(shape, str) and operands.get(shape):
        shape = patterns[shape]
    elif not isinstance(shape, Pattern):
        named = shape.arguments if isinstance(shape, Apply) and shape.function == "broadcast" else [shape]
        if set(named) != set(operands):
            wanted = f"broadcast({', '.join(operands)}) or reduce(...), or a list of dimensions {_EXAMPLE}"
            raise PlacedError(f"expected {wanted}", "shape")
        shape = Pattern()
    of_each_axis = tuple(name for name, each in attributes.items() if each.per_axis)
    signature = Signature(tuple(patterns.values()), shape, (), is_along_axis, axis, keepdims, of_each_axis, leader)
    count = 1 if signature.per_axis else len(shape.dimensions)
    if len(indices or _DEFAULT_INDICES[:count]) != count:
        raise PlacedError(f"name an index for each of the result's {count} dimensions", "index")
    signature = replace(
        signature,
        indices=indices or _DEFAULT_INDICES[:count],
        views=tuple((name, each.view) for name, each in attributes.items() if each.view),
        either=tuple((each.instead_of, name) for name, each in attributes.items() if each.instead_of),
    )
    _check_patterns(signature, list(operands))
    _check_attributes(signature, attributes)
    return signature


def _check_patterns(signature: Signature, names: list[str]) -> None:
    for name, pattern in zip(names, signature.operands, strict=True):
        place = ("operands", name, "shape")
        if not all(isinstance(each, str) for each in (pattern.leading, *pattern.dimensions)):
            raise PlacedError(f"an operand's dimensions are plain names, {_EXAMPLE}", *place)
        if len(set(pattern.dimensions)) < len(pattern.dimensions):
            raise PlacedError("a dimension is repeated", *place)
        if signature.is_along_axis and pattern.leading and (len(pattern.dimensions) > 1 or pattern.optional):
            raise PlacedError('beside an axis attribute, `...` is followed by one dimension, as in "[..., n]"', *place)
    leading = [each.leading for each in signature.operands if each.leading]
    if signature.per_axis:
        if len(leading) > 1 or signature.result.leading in ("", BROADCAST):
            raise PlacedError('beside "[*n]", other operands are "[]", and the result is as in "[*(n + 1)]"', "shape")
    elif {*leading, signature.result.leading} != set(leading[:1] or [""]):
        raise PlacedError("the result and the operands that have leading axes must all write them alike", "shape")
    if signature.is_along_axis and signature.result.leading and len(signature.result.dimensions) > 1:
        raise PlacedError('beside an axis attribute, the result has one dimension at most, as in "[..., n]"', "shape")


def _check_attributes(signature: Signature, attributes: Mapping[str, Attribute]) -> None:
    has_place = any(each.leading and each.dimensions for each in signature.operands)
    for name, each in attributes.items():
        if each.type in ("axis", "axes") and (name != signature.axis or not has_place):
            raise PlacedError("neither `shape` nor `dtype` uses this attribute", "attributes", name)
        if each.type == "axes" and not signature.merges_axes:
            raise PlacedError("`axes` is for a reduction of one operand. Use `axis`", "attributes", name)
        if (each.per_axis or each.view) and not signature.per_axis:
            what = "`per_axis`" if each.per_axis else "this type"
            raise PlacedError(f'{what} needs an operand of shape "[*n]"', "attributes", name)
        if each.view and (signature.of_each_axis or len(signature.views) > 1 or len(signature.operands) > 1):
            raise PlacedError(
                "this type is for an op of one operand, with no other attribute per axis", "attributes", name
            )
        others = [key for key, other in attributes.items() if other.is_number and not other.instead_of]
        if each.instead_of and each.instead_of not in others:
            raise PlacedError("expected another attribute that is a number", "attributes", name, "instead_of")
        for dimension in sorted(each.dimensions - {*signature.dimensions}):
            raise PlacedError(f"its range names '{dimension}', which is no dimension", "attributes", name)
    if signature.is_along_axis and not (signature.axis or signature.merges_axes):
        raise PlacedError("a reduction of several operands needs an attribute of the type `axis`", "shape")
