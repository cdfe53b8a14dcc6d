"""How far an elementwise op's result may be from the true value, as a spec, a dialect or a manifest states it."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Annotated, Any

from pydantic import AfterValidator, Field, model_validator

from conformance import bundled
from conformance.errors import suggestion
from conformance.names import FLOATS
from conformance.spec.expression import CONSTANTS, FUNCTIONS, OF_REALS, OPERATORS, Apply, Expression, names_in
from conformance.spec.fields import Cited, Formula, op_names, per_dtype
from conformance.yamlfile import Place, PlacedError, Strict, YamlFile

RESULT = "result"  # in a limit's expressions, the true value
_BOUNDS = ("ulps", "relative", "absolute", "inherited")


class Limit(Strict):
    """`ulps`, `relative` and `absolute` add up. Each is a number, or an expression of the operands and `result`."""

    ulps: Formula = None
    """In units in the last place of the true value."""
    relative: Formula = None
    """As a share of the true value."""
    absolute: Formula = None
    input_ulps: dict[str, Annotated[float, Field(ge=0, allow_inf_nan=False)]] = {}
    """Per operand: the result may be that for a value which is so many ulps from the given one."""
    inherited: Formula = None
    """A formula that a kernel may follow, with each function in it as accurate as is stated for that function."""
    when: Formula = None
    """Nothing is promised of the elements that do not meet this condition."""

    @property
    def is_in_ulps(self) -> bool:
        return all(each is None for each in (self.relative, self.absolute, self.inherited, self.when))

    @property
    def names(self) -> set[str]:
        """Those that an op must give a meaning to."""
        return {name for _, formula in self.formulas() for name in names_in(formula)} - {RESULT, *CONSTANTS}

    def formulas(self) -> Iterator[tuple[Place, Expression]]:
        yield from (((key,), each) for key in (*_BOUNDS, "when") if (each := getattr(self, key)) is not None)

    def __str__(self) -> str:
        words = {
            "ulps": ("{:g} ulp", "a varying number of ulp"),
            "relative": ("a share of {:g}", "a varying share"),
            "absolute": ("{:g}", "an absolute amount that varies"),
        }
        parts = [
            fixed.format(given) if isinstance(given, int | float) else varying
            for key, (fixed, varying) in words.items()
            if (given := getattr(self, key)) is not None
        ]
        target = "the true value" if self.inherited is None else "what its formula gives"
        slack = (f"for {name} within {ulps:g} ulp" for name, ulps in self.input_ulps.items())
        first = f"within {parts[0]} of {target}" if parts else target
        return ", ".join([first, *slack, *(f"plus {each}" for each in parts[1:])])


class Accuracy(Limit, Cited):
    dtypes: Annotated[dict[str, Limit], AfterValidator(per_dtype)] = {}
    """For some dtypes, keys that replace those above."""
    published: str = ""
    """The name of a bundled table of limits, in place of all else. The name alone will do."""

    def for_op(self, op: str, dtype: str) -> Accuracy | None:
        """None if it states no limit there."""
        if self.published:
            table = published_limits(self.published)
            found = next((each for key, each in table.ops.items() if op in op_names(key)), None)
            return found and found.model_copy(update={"source": found.source or table.source}).for_op(op, dtype)
        own = self.dtypes.get(dtype, Limit())
        merged = self.model_copy(update={key: getattr(own, key) for key in own.model_fields_set})
        return merged if any(getattr(merged, key) is not None for key in _BOUNDS) else None

    def check_names(self, operands: Collection[str], others: Collection[str] = ()) -> None:
        """Raises PlacedError."""
        known = [*operands, *others, RESULT, *CONSTANTS]
        for within, limit in [((), self), *((("dtypes", name), each) for name, each in self.dtypes.items())]:
            for name in limit.input_ulps.keys() - set(operands):
                raise PlacedError(f"unknown operand '{name}'. {suggestion(name, operands)}", *within, "input_ulps")
            for place, formula in limit.formulas():
                for name in names_in(formula) - set(known):
                    raise PlacedError(f"unknown name '{name}'. {suggestion(name, known)}", *within, *place)
                if problem := _misused_function(formula):
                    raise PlacedError(problem, *within, *place)
                if isinstance(formula, Apply) and formula.function == "negative" and not names_in(formula):
                    raise PlacedError("a limit cannot be negative", *within, *place)

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, data: Any) -> Any:
        return {"published": data.lower()} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _check(self) -> Accuracy:
        names = sorted(path.stem for path in bundled.LIMITS.glob("*.yaml")) if self.published else []
        if self.published and self.published not in names:
            hint = suggestion(self.published, names)
            raise PlacedError(f"unknown limits '{self.published}'. {hint} Or state your own, as in {{ulps: 1}}")
        if self.published and self.model_fields_set != {"published"}:
            raise PlacedError("published limits go with no other key", "published")
        if not self.published and not any(self.for_op("", name) for name in FLOATS):
            raise PlacedError("give `ulps`, `relative`, `absolute` or `inherited`, for some float dtype")
        return self


class Table(Strict):
    source: str
    ops: dict[str, Accuracy]


@cache
def published_limits(name: str) -> Table:
    return YamlFile(bundled.LIMITS / f"{name}.yaml").load(Table)


def _misused_function(formula: Expression) -> str:
    if not isinstance(formula, Apply):
        return ""
    function, count = formula.function, len(formula.arguments)
    if function not in OF_REALS:
        return f"a limit cannot use '{function}'. {suggestion(function, sorted(OF_REALS - OPERATORS))}"
    if FUNCTIONS.get(function, count) != count:
        return f"{function}() takes {FUNCTIONS[function]} argument(s), not {count}"
    return next(filter(None, map(_misused_function, formula.arguments)), "")
