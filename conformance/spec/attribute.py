"""An op's keyword arguments: their types, their plainest values, and their values as people write them."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from conformance.errors import suggestion
from conformance.names import dtype_name
from conformance.spec.expression import names_in
from conformance.spec.fields import Size
from conformance.spec.sizes import size_of
from conformance.spec.views import VIEWS, View
from conformance.yamlfile import TRUTHS, AnyCase, DTypeNames, OneOrMore, PlacedError, Strict, Words

_LARGEST_INTEGER = 1 << 53
_KEYS_OF_TYPES = {
    **dict.fromkeys(("min", "max", "also", "length", "instead_of"), ("integer", "real")),
    "per_axis": ("integer",),
    "choices": ("choice",),
    "dtypes": ("dtype",),
    "default": ("integer", "real", "choice", "flag"),
}
_Type = Literal[
    "axis", "axes", "flag", "dtype", "integer", "real", "choice", "permutation", "reshaping", "broadcasting"
]


class Attribute(Strict):
    type: Annotated[_Type, AnyCase]
    min: Size = 0
    max: Size = 0
    """With `min`, the range of an integer or a real that is tested. Each is a number, or depends on dimensions."""
    also: Annotated[tuple[Size, ...], OneOrMore] = Field((), max_length=16)
    """Further values to test, which may lie far beyond that range."""
    instead_of: str = ""
    """Another attribute. A call gives one of the two, and None for the other."""
    dtypes: DTypeNames = ()
    """Those that a dtype may be. The default is the op's own."""
    choices: Annotated[tuple[Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")], ...], Words] = ()
    length: int = Field(0, ge=1, le=8)
    """It is a tuple of this many."""
    per_axis: bool = False
    """It is a tuple with an entry for each axis."""
    default: str = ""
    """The plainest value, which a call that names none has. The default is the first choice, or the nearest to 0."""

    @property
    def is_number(self) -> bool:
        return self.type in ("integer", "real")

    @property
    def view(self) -> View | None:
        return VIEWS.get(self.type)

    @cached_property
    def dimensions(self) -> set[str]:
        """Those that its tested values depend on."""
        return set().union(*map(names_in, (self.min, self.max, *self.also)))

    def tested(self, sizes: Mapping[str, int]) -> list[Any]:
        """The ends of its range, and then any further values. A dimension that is not given has one element."""
        low, high, *others = (size_of(each, defaultdict(lambda: 1, sizes)) for each in (self.min, self.max, *self.also))
        return [low, max(low, high), *others]

    @cached_property
    def plainest(self) -> Any:
        """Of one entry, if it is a tuple."""
        if self.default:
            return self._entry(self.default.lower())
        if self.is_number:
            nearest = sorted((0, *self.tested({})[:2]))[1]
            return int(nearest) if self.type == "integer" else float(nearest)
        return self.choices[0] if self.type == "choice" else False if self.type == "flag" else None

    def assembled(self, entries: list[Any]) -> Any:
        """A value from its entries, in row-major order."""
        if self.length:
            entries = [tuple(entries[at : at + self.length]) for at in range(0, len(entries), self.length)]
        return tuple(entries) if self.per_axis else entries[0]

    def entry_count(self, rank: int) -> int:
        return (self.length or 1) * (rank if self.per_axis else 1)

    def read(self, value: Any) -> Any:
        """Raises ValueError, with what was wanted. A dtype comes back as its name."""
        text = str(value).strip().lower()
        is_list = any(mark in text for mark in "[(,")
        if self.type == "dtype":
            return dtype_name(text)
        if self.length or self.per_axis or self.view or (self.type == "axes" and is_list):
            entries = [self._entry(word) for word in re.split(r"[][(),'\s]+", text) if word]
            if self.type == "axes" or self.view:
                return tuple(entries)
            if len(entries) % (self.length or 1) or not (self.per_axis or len(entries) == self.length):
                raise ValueError(f"must have {self.length} numbers{' per axis' * self.per_axis}, not {text[:40]}")
            return self.assembled(entries)
        return self._entry(text)

    def _entry(self, word: str) -> Any:
        if self.type == "choice" and word not in self.choices:
            raise ValueError(f"cannot be '{word[:40]}'. {suggestion(word, self.choices)}")
        try:
            if self.type in ("choice", "flag"):
                return word if self.type == "choice" else {**TRUTHS, "1": True, "0": False}[word]
            number = float(word) if self.type == "real" else int(word)
            if (self.is_number or self.view) and not abs(number) < (
                math.inf if self.type == "real" else _LARGEST_INTEGER
            ):
                raise ValueError
            return number
        except KeyError, ValueError:
            wanted = {"flag": "true or false", **dict.fromkeys(("axes", *VIEWS), "integers"), "real": "a finite number"}
            raise ValueError(f"must be {wanted.get(self.type, 'an integer')}, not {word[:40]}") from None

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, data: Any) -> Any:
        return {"type": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _check(self) -> Attribute:
        for key, types in _KEYS_OF_TYPES.items():
            if key in self.model_fields_set and self.type not in types:
                raise PlacedError(f"this key is for the type {' or '.join(types)}", key)
        low, high, *others = (size_of(each, defaultdict(lambda: 1)) for each in (self.min, self.max, *self.also))
        if self.is_number and not ({"min", "max"} <= self.model_fields_set and (low <= high or self.dimensions)):
            raise PlacedError("give the range to test, as in {type: integer, min: 0, max: 5}")
        if self.type == "integer" and not all(end == int(end) and abs(end) < 1 << 20 for end in (low, high)):
            raise PlacedError("an integer's `min` and `max` are whole numbers below 2^20")
        if self.type == "integer" and not all(each == int(each) and abs(each) < _LARGEST_INTEGER for each in others):
            raise PlacedError("these are whole numbers below 2^53", "also")
        if self.type == "choice" and not self.choices:
            raise PlacedError("list the words, as in {type: choice, choices: [left, right]}")
        try:
            _ = self.plainest
        except ValueError as error:
            raise PlacedError(f"it {error}", "default") from None
        return self


def entries_of(value: Any) -> list[Any]:
    """Of a value that may be a tuple, or a tuple of them."""
    return [entry for each in value for entry in entries_of(each)] if isinstance(value, tuple) else [value]
