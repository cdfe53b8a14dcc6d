"""The dimensions of a function's operands: what is written of each axis, as a signature says it."""

import ast
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from conformance.model.layout import Shape
from conformance.spec.expression import Apply, Expression, names_in, syntax_tree, translated, written_out
from conformance.spec.signature import Pattern, Signature
from conformance.spec.sizes import check_size_functions
from conformance.trace.operands import TensorOperand

LEADING = "batch"
_LETTERS = "nmkdhepqrstuvwabcfgl"


def signature_of(operands: Sequence[TensorOperand], leader: int) -> tuple[Signature, dict[str, Expression]]:
    """Also what each name is that no axis has by itself, such as h in 2 * h. Raises ValueError.

    An axis that is more than a name is a dimension by the name of its text, whose size follows from the others'.
    """
    sizes: dict[str, Expression] = {}
    written = [[_without_limits(text, sizes) for text in each.dimensions] or [] for each in operands]
    if not any(written):
        written = [["n"] * each.has_leading for each in operands]
    plain = {text for each in written for text in each if text.isidentifier()}
    solved: dict[str, Expression] = {}
    for text in dict.fromkeys(text for each in written for text in each if not text.isidentifier()):
        size = written_out(translated(syntax_tree(text)), solved)
        check_size_functions(size)
        if not (unknown := names_in(size) - plain - sizes.keys()):
            sizes[text] = size
            continue
        factors, name = _factors(size), min(unknown)
        step = _product([each for each in factors if each != name])
        if len(unknown) > 1 or factors.count(name) != 1 or name in names_in(step):
            raise ValueError(f"'{name}' in '{text}' must be an axis by itself somewhere, or a factor as in 2 * {name}")
        sizes[text] = Apply("+", (text, Apply("%", (Apply("negative", (text,)), step))))
        solved[name] = Apply("//", (text, step))
    patterns = []
    for each, texts in zip(operands, written, strict=True):
        names = [text + "'" * texts[:at].count(text) for at, text in enumerate(texts)]
        sizes |= {name: text for name, text in zip(names, texts, strict=True) if name != text}
        patterns.append(Pattern(LEADING * each.has_leading, tuple(names)))
    result = Pattern(LEADING * any(each.has_leading for each in operands))
    return Signature(tuple(patterns), result, leader=leader, sizes=tuple(sizes.items())), solved


def _without_limits(text: str, sizes: dict[str, Expression]) -> str:
    """The name in `n <= 64` or `2 <= n <= 64`."""
    if not isinstance(tree := syntax_tree(text), ast.Compare):
        return text
    parts = [tree.left, *tree.comparators]
    names = [at for at, each in enumerate(parts) if isinstance(each, ast.Name)]
    if not names or not all(isinstance(each, ast.LtE) for each in tree.ops):
        raise ValueError(f"expected limits as in 2 <= n <= 64, not '{text}'")
    name = ast.unparse(parts[own := names[0]])
    for at, limit in ((at, translated(each)) for at, each in enumerate(parts) if at != own):
        check_size_functions(limit)
        sizes[name] = Apply("max" if at < own else "min", (sizes.get(name, name), limit))
    return name


def _product(factors: list[Expression]) -> Expression:
    return Apply("*", (factors[0], _product(factors[1:]))) if factors else 1


def _factors(size: Expression) -> list[Expression]:
    is_product = isinstance(size, Apply) and size.function == "*"
    return [factor for each in size.arguments for factor in _factors(each)] if is_product else [size]  # type: ignore[union-attr]


def from_examples(operands: Sequence[TensorOperand], works: Callable[[Sequence[Shape]], bool]) -> list[TensorOperand]:
    """Equal lengths are one dimension. The function shows which may change, and in which steps."""
    shapes = [each.example or () for each in operands]
    lengths = sorted({size for shape in shapes for size in shape} - {0, 1})

    def works_with(changed: Mapping[int, int]) -> bool:
        return works([tuple(changed.get(size, size) for size in shape) for shape in shapes])

    texts: dict[int, str] = {}
    for size, letter in zip(lengths, _LETTERS, strict=False):
        multiples = [
            each for each in lengths if each > size and each % size == 0 and not works_with({each: each + size})
        ]
        steps = [] if size in texts else [each for each in range(1, min(size, 128) + 1) if size % each == 0]
        for step, tied in ((step, tied) for step in steps for tied in ([size], [size, *multiples])):
            if all(works_with({each: each // size * (size + n * step) for each in tied}) for n in (1, 2)):
                texts |= {e: f"{n} * {letter}" if (n := math.prod((e // size, step))) > 1 else letter for e in tied}
                break
    return [
        replace(each, dimensions=tuple(texts.get(size, str(size)) for size in shape))
        for each, shape in zip(operands, shapes, strict=True)
    ]
