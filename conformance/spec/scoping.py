"""Check what an expression names, and work out the axes along which its value varies.

Each of the result's dimensions, each of the operands', and each variable of a `for` is an axis. A sum takes some away.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from conformance.errors import suggestion
from conformance.spec.attribute import Attribute
from conformance.spec.expression import (
    CONSTANTS,
    ELEMENT,
    FOR,
    FUNCTIONS,
    KEEPING,
    KEYWORD,
    OPERATORS,
    REDUCTIONS,
    RESULT,
    Apply,
    Expression,
    Word,
)
from conformance.spec.signature import Signature
from conformance.spec.sizes import check_size_functions

if TYPE_CHECKING:
    from conformance.spec.op import Spec

Axes = tuple[str, ...]
Loops = dict[str, Expression]  # axes, each with its size
FindOp = Callable[[str], "Spec | None"]
_TAKE_ONE_AXIS = ("first", "last", "count", "how_many", "distinct", *KEEPING)


@dataclass(frozen=True)
class Reduction:
    loops: Loops
    body: Expression


@dataclass(frozen=True)
class OpCall:
    spec: Spec
    operands: tuple[Expression | None, ...]
    attributes: dict[str, Expression]
    axes: dict[str, str]  # for each dimension of the other op, the axis of this one that it is


class Scoping:
    """Raises ValueError for what makes no sense. What it finds out is kept, for evaluation to look up."""

    def __init__(
        self,
        signature: Signature,
        operands: Collection[str],
        attributes: Mapping[str, Attribute],
        ways: Mapping[str, tuple[str, ...]],
    ) -> None:
        self._signature, self._operands, self._attributes = signature, operands, attributes
        self._words = {**ways, **{name: each.choices for name, each in attributes.items()}}
        self.find_op: FindOp = lambda _: None
        result = dict(zip(signature.result_axes, signature.result.dimensions, strict=True))
        self._sizes: Loops = {**result, **{name: name for name in signature.dimensions}}
        self.axes = list(self._sizes)  # all of them, the result's first
        self.named: dict[str, Axes] = {
            **dict.fromkeys([*signature.dimensions, *attributes, *filter(None, [signature.per_axis])], ()),
            **{name: each.dimensions for name, each in zip(operands, signature.operands, strict=True)},
            **{name: signature.result_axes[at : at + 1] for at, name in enumerate(signature.indices)},
        }
        self.has_result = RESULT not in self.named and not signature.per_axis  # unless a spec takes the name
        self.named |= {RESULT: signature.result_axes} if self.has_result else {}
        self.reductions: dict[Apply, Reduction] = {}
        self.calls: dict[Apply, OpCall] = {}
        self.widest: list[list[Expression]] = [list(result.values())]  # the sizes of the axes of each large value
        self.terms = 0  # of its expressions, and of those of each op that they call
        self.functions: set[str] = set()
        self.used = {signature.axis, signature.keepdims}  # names

    def check_size(self, expression: Expression, takes_reals: bool = False) -> None:
        check_size_functions(expression)
        if isinstance(expression, Apply):
            for each in expression.arguments:
                self.check_size(each, takes_reals or expression.function == "whole")
        elif isinstance(expression, str):
            types = ("integer", "real") if takes_reals else ("integer",)
            numbers = [name for name, each in self._attributes.items() if each.type in types]
            known = [*self._signature.dimensions, *numbers, *filter(None, [self._signature.per_axis])]
            if expression not in known:
                hint = suggestion(expression, known) if known else "The operands name none."
                raise ValueError(f"'{expression}' is no dimension, and no integer attribute. {hint}")
        elif not isinstance(expression, int | float if takes_reals else int):
            raise ValueError("a size is a whole number")

    def axes_of(self, expression: Expression, bound: Loops | None = None) -> Axes:
        bound = bound or {}
        if isinstance(expression, Word):
            raise ValueError('a word in quotes is compared with an attribute that has choices, as in mode == "edge"')
        if isinstance(expression, str):
            return self._of_name(expression, bound)
        if not isinstance(expression, Apply):
            return ()
        function, arguments = expression.function, expression.arguments
        if function == ELEMENT:
            return self._of_element(arguments, bound)
        if function in (FOR, KEYWORD):
            raise ValueError("`for` stands in a sum or the like, and a keyword in a call of another op")
        if function in ("==", "!=") and any(isinstance(each, Word) for each in arguments):
            return self._of_choice(*sorted(arguments, key=lambda each: isinstance(each, Word)))
        self.functions.add(function)
        if function in REDUCTIONS and not (function in FUNCTIONS and len(arguments) == 2):
            return self._of_reduction(expression, bound)
        if function not in FUNCTIONS and function not in OPERATORS:
            return self._of_call(expression, bound)
        if FUNCTIONS.get(function, len(arguments)) != len(arguments):
            raise ValueError(f"{function}() takes {FUNCTIONS[function]} argument(s), not {len(arguments)}")
        if function in ("every_axis", "some_axis") and not self._signature.per_axis:
            raise ValueError(f'{function}() needs an operand of shape "[*n]"')
        if function == "omitted":
            if arguments[0] not in self._operands:
                raise ValueError("omitted() takes the name of an operand")
            return ()
        if function == "index":
            if arguments[0] not in self._signature.dimensions:
                raise ValueError("index() takes the name of a dimension")
            return (str(arguments[0]),)
        return _joined([self.axes_of(each, bound) for each in arguments])

    def _of_name(self, name: str, bound: Loops) -> Axes:
        if name in bound or name in CONSTANTS:
            return (name,) if name in bound else ()
        if name not in self.named and name in self._words:
            raise ValueError(f'{name} is compared with one of its ways, as in {name} == "{self._words[name][0]}"')
        if name not in self.named:
            raise ValueError(f"unknown name '{name}'. {suggestion(name, [*self.named, *bound, *CONSTANTS])}")
        attribute = self._attributes.get(name)
        if attribute and attribute.length:
            raise ValueError(f"{name} is a tuple. Write {name}[0]")
        if attribute and not (attribute.is_number or attribute.view or attribute.type == "flag"):
            raise ValueError(f"{name} is of the type {attribute.type}, and is no number")
        if self._is_starred(name):
            raise ValueError(f"{name} needs an index, as in {name}[{self._signature.indices[0]}]")
        return self.named[name]

    def _is_starred(self, name: str) -> bool:
        patterns = dict(zip(self._operands, self._signature.operands, strict=True))
        return bool(self._signature.per_axis and name in patterns and patterns[name].leading)

    def _of_element(self, arguments: tuple[Expression, ...], bound: Loops) -> Axes:
        name, *indices = arguments
        name = str(name)
        if attribute := self._attributes.get(name):
            if indices not in [[at] for at in range(attribute.length)] or not isinstance(indices[0], int):
                raise ValueError(f"{name} has {attribute.length or 'no'} entries, which are indexed by plain numbers")
            return ()
        wanted = 1 if self._is_starred(name) else len(self._of_name(name, {}))
        if len(indices) != wanted:
            raise ValueError(f"{name} has {wanted or 'no'} named dimension(s), and here {len(indices)} index(es)")
        return _joined([self.axes_of(each, bound) for each in indices], in_order=True)

    def _of_choice(self, name: Expression, word: Any) -> Axes:
        if not (words := self._words.get(str(name))):
            return self.axes_of(word)
        if word.text not in words:
            raise ValueError(f"{name} cannot be '{word.text}'. {suggestion(word.text, words)}")
        return ()

    def _of_reduction(self, expression: Apply, bound: Loops) -> Axes:
        function, loops = expression.function, Loops()
        if not expression.arguments:
            raise ValueError(f"{function}() takes 1 argument(s), not 0")
        body, *named = expression.arguments
        while isinstance(body, Apply) and body.function == FOR:
            variable, size, body = body.arguments
            if variable in self.named or variable in bound or variable in loops or variable in CONSTANTS:
                raise ValueError(f"the name '{variable}' is taken")
            self.check_size(size)
            self.axes_of(size)
            loops[str(variable)] = size
        if loops and self._signature.per_axis:
            raise ValueError('`for` cannot stand beside an operand of shape "[*n]"')
        if loops and function in KEEPING:
            raise ValueError(f"{function}() takes a dimension, and no `for`")
        self.axes += [each for each in loops if each not in self.axes]
        axes, dimensions = self.axes_of(body, bound | loops), self._signature.dimensions
        if not loops:
            if not dimensions:
                raise ValueError(f"{function}() needs an op whose shape is reduce(...), or has named dimensions")
            implied = dimensions if len(dimensions) == 1 else axes
            named = named or list(implied * (len(implied) == 1))
            if not named or any(each not in dimensions for each in named):
                raise ValueError(f"say along which dimension, as in {function}(..., {dimensions[-1]})")
            loops = {str(each): each for each in named}
        if len(loops) > 1 and function in _TAKE_ONE_AXIS:
            raise ValueError(f"{function}() takes one `for`, or one dimension")
        self.reductions[expression] = Reduction(loops, body)
        self._note_size([*axes, *loops], bound | loops)
        if function in KEEPING:
            return tuple(dict.fromkeys([*axes, *loops]))
        return tuple(each for each in axes if each not in loops)

    def _of_call(self, expression: Apply, bound: Loops) -> Axes:
        op = expression.function
        spec = self.find_op(op)
        if spec is None:
            raise ValueError(f"unknown function '{op}'. {suggestion(op, [*FUNCTIONS, *sorted(REDUCTIONS)])}")
        other = spec.signature
        if spec.results or other.per_axis or not set(other.result.dimensions) <= set(other.dimensions):
            raise ValueError(f"{op} cannot be called: it must have one result, of its operands' dimensions")
        keywords = [each for each in expression.arguments if isinstance(each, Apply) and each.function == KEYWORD]
        operands: list[Expression | None] = [each for each in expression.arguments if each not in keywords]
        left_out = list(spec.operands.values())[len(operands) :]
        if len(operands) > len(spec.names) or any("omitted" not in each.forms for each in left_out):
            raise ValueError(f"{op}() takes {len(spec.names)} operand(s), not {len(operands)}")
        mapping: dict[str, str] = {}
        outer = []
        for given, pattern in zip(operands, other.operands, strict=False):
            assert given is not None
            axes, count = self.axes_of(given, bound), len(pattern.dimensions)
            if len(axes) < count:
                raise ValueError(f"an operand of {op}() needs {count} dimension(s), and has {len(axes)}")
            for name, axis in zip(pattern.dimensions, axes[len(axes) - count :], strict=True):
                if mapping.setdefault(name, axis) != axis:
                    raise ValueError(f"{op}() needs one dimension in place of {mapping[name]} and {axis}")
            outer.append(axes[: len(axes) - count])
        if len(set(mapping.values())) < len(mapping) or set(mapping.values()) & set(_joined(outer)):
            raise ValueError(f"the operands of {op}() share a dimension that it keeps apart")
        attributes = dict(self._keyword(spec, *each.arguments) for each in keywords)
        if spec.target and spec.target not in attributes:
            raise ValueError(f'{op}() needs a dtype, as in {spec.target}="int8"')
        self.terms += spec.scoping.terms
        self.calls[expression] = OpCall(spec, (*operands, *[None] * len(left_out)), attributes, mapping)
        self._note_size([*_joined(outer), *mapping.values()], bound)
        return (*_joined(outer), *(mapping[name] for name in other.result.dimensions))

    def _keyword(self, spec: Spec, *pair: Any) -> tuple[str, Expression]:
        name, value = pair[0].text, pair[1]
        free = [each for each in spec.attributes if each not in (spec.signature.axis, spec.signature.keepdims)]
        if name not in free:
            hint = suggestion(name, free) if free else "It works along its operands' last dimension."
            raise ValueError(f"{spec.op}() takes no '{name}' here. {hint}")
        own = self._attributes.get(str(value))
        if own is None or (own.type, own.length) != (spec.attributes[name].type, spec.attributes[name].length):
            is_negative = isinstance(value, Apply) and value.function == "negative"
            text = value.text if isinstance(value, Word) else f"-{value.arguments[0]}" if is_negative else str(value)
            try:
                spec.attributes[name].read(text)
            except ValueError as error:
                raise ValueError(f"{name} {error}") from None
            return name, Word(text)
        return name, value

    def _note_size(self, axes: list[str], bound: Loops) -> None:
        self.widest.append([(self._sizes | bound)[each] for each in dict.fromkeys(axes)])


def _joined(lists: list[Axes], in_order: bool = False) -> Axes:
    """Unless they are to stay in order, the longest keeps its own, and comes last."""
    longest = () if in_order else max(lists, key=len, default=())
    return (*dict.fromkeys(axis for each in lists for axis in each if axis not in longest), *longest)
