"""The adapter for kernels that a manifest declares (docs/compiled-kernels.md). Runs on Python 3.7."""

from __future__ import annotations

import functools
import os
from typing import Any, Iterable, NamedTuple, Sequence

import numpy as np
from float_controls import Controls
from kernel_guards import open_library
from kernel_guards.buffer import Misbehaviour, results_differ
from kernel_guards.declaration import Kernel, Pointer, Record, Scalar  # noqa: F401  (the ops' expressions name them)
from kernel_guards.placing import CONTROLS, Ending, Guards, Placing


class Both(NamedTuple):
    """How a call ended: each time, its results or an exception. The second is None where it was like the first."""

    first: Any
    second: Any = None
    effects: Sequence[dict[str, Any]] = ()


class Guarded:
    """Each call is made twice, on either poison: with its buffers just after guard pages, then just before them.

    Only the engine can tell whether a second run that ended otherwise than the first is allowed too.
    """

    def __init__(
        self,
        kernels: Sequence[Kernel],
        forms: Any,
        library: str,
        emulator: Sequence[str] = (),
        declared_at: str = "",
        cpu_features: Sequence[str] = (),
        **guards: Any,
    ) -> None:
        self.kernels, self.guards, self.controls = kernels, Guards(**guards), Controls()
        self.opened = functools.partial(open_library, library, emulator)

    def __call__(self, *operands: Any, **attributes: Any) -> Any:
        """As a step of a graph."""
        ((_, (both,)),) = self.endings([operands], attributes, {}, [0], [0, 0], 0)
        for effect in (each for each in both.effects if "operand" in each):  # the worker watches the originals
            changed = operands[effect["operand"]]
            if isinstance(changed, np.ndarray):
                changed.view(f"u{changed.itemsize}")[...] ^= 1
        if isinstance(both.first, Exception):
            raise both.first
        return both.first[0].copy()

    def endings(
        self,
        calls: Iterable[Sequence[Any]],
        attributes: dict[str, Any],
        sizes: dict[str, Any] | None,
        members: Sequence[int],
        progress: Any,
        started: int,
    ) -> list[tuple[list[int], list[Both]]]:
        """The kernels of a family that gave the same bits in all of a case's calls, and how each call ended for them.

        `sizes` is empty for vectors of one length, and None if the shapes do not go together.
        """
        placings: list[Placing] = []
        made = []
        for number, operands in enumerate(calls, started + 1):
            progress[0], progress[1] = number, 0
            if not placings:
                kernel = self.kernel_for(operands, attributes)
                given = dict(zip(kernel.operands, operands))
                sizes = sizes or vector_sizes(kernel, given, sizes)
                placings = [Placing(kernel, self.opened, self.guards, given, sizes, end) for end in (False, True)]
            values = {**attributes, **dict(zip(kernel.operands, operands))}
            first = placings[0].run(values, members, self.controls, progress)
            has_strayed = all(each.has_strayed for each in first[0])
            made.append(
                (*first, *(first if has_strayed else placings[1].run(values, members, self.controls, progress)))
            )
        alike: dict[Any, list[int]] = {}
        for member, chosen in zip(members, zip(*[each for call in made for each in call[1::2]])):
            alike.setdefault(chosen, []).append(member)
        return [
            (same, [joined(kernel, call[0][one], call[2][other]) for call, one, other in zip(made, at[::2], at[1::2])])
            for at, same in alike.items()
        ]

    def kernel_for(self, operands: Sequence[Any], attributes: dict[str, Any]) -> Kernel:
        kernel = next((each for each in self.kernels if each.has_dtypes(operands)), None)
        if kernel is None:
            raise TypeError("no kernel is declared for these dtypes")
        kernel.check(operands, attributes)
        return kernel


def vector_sizes(kernel: Kernel, given: dict[str, Any], sizes: dict[str, Any] | None) -> dict[str, Any]:
    first = given[kernel.tensors[0]]
    if sizes is None:
        raise ValueError(f"{kernel.symbols[0]} cannot be told of these shapes or attributes")
    if any(given[name].shape != first.shape for name in kernel.tensors):
        raise ValueError(f"{kernel.symbols[0]} takes tensors of one shape")
    return {"numbers": {"n": first.size}, "shapes": [first.shape]}


def joined(kernel: Kernel, first: Ending, second: Ending) -> Both:
    outcomes = [first.outcome, second.outcome]
    for each in outcomes:
        if isinstance(each, Misbehaviour):
            return Both(each)
    refused = sum(isinstance(each, Exception) for each in outcomes)
    try:
        differ = refused == 1 or (not refused and any(list(map(results_differ, *outcomes))))
    except Misbehaviour as error:
        return Both(error)
    effects = [
        {"effect": "controls-changed"}
        if name == CONTROLS
        else {"effect": "input-changed", "operand": kernel.operands.index(name)}
        for name in sorted(first.changed | second.changed)
    ]
    return Both(widened(kernel, first.outcome), widened(kernel, second.outcome) if differ else None, effects)


def widened(kernel: Kernel, outcome: Any) -> Any:
    if isinstance(outcome, Exception):
        return outcome
    return [each.astype(dtype, copy=False) for each, dtype in zip(outcome, kernel.widened)]


def describe_backend(
    ops: dict[str, str], library: str, emulator: Sequence[str], declared_at: str, cpu_features: Sequence[str], **_: Any
) -> dict[str, Any]:
    if not os.path.isfile(library):
        return {"error": f"{declared_at}there is no file {library}. Build it first"}
    try:
        opened = open_library(library, emulator)
    except Exception as error:
        return {"error": f"{declared_at}cannot load it: {' '.join(str(error).split())}"}
    for kernel in [kernel for expression in ops.values() for kernel in eval(expression)]:
        for member, symbol in enumerate(kernel.symbols):
            if not opened.has(symbol):
                return {"error": f"{kernel.declared_at}{os.path.basename(library)} exports no function {symbol}"}
            try:
                kernel.function(opened, member)
            except TypeError as error:
                return {"error": f"{kernel.declared_at}{error}"}
    lacking = [name for name in cpu_features if name not in (opened.cpu_features or cpu_features)]
    return {
        "flags": opened.flags,
        "versions": opened.versions,
        "claims": {"max_length": min(1 << 22, opened.capacity // 8 - 1024)},
        "cpu_features": opened.cpu_features,
        "skip": f"the emulated CPU lacks {', '.join(lacking)}" if lacking else "",
    }
