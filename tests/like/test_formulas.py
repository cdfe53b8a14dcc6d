"""Other sound formulas pass against a reference, and wrong ones do not."""

import re

import numpy as np
import pytest

import conformance
from conformance.backend.manifest import Claims, Cost
from conformance.generate.budget import Budget
from conformance.generate.domain import Domain
from conformance.generate.profiles import PROFILES
from conformance.generate.sources import all_cases
from conformance.reference.expectation import Reference
from conformance.spec.dialect import load_dialect
from conformance.trace.describe import spec_of

F = np.float32
ROWS, VECTOR = "float32[m, n]", "float32[n]"


def top(x):
    return x.max(-1, keepdims=True)


def total(x):
    return x.sum(-1, keepdims=True)


def naive_softmax(x):
    return np.exp(x) / total(np.exp(x))


def softmax(x):
    return naive_softmax(x - top(x))


def rms_norm(x, w):
    return x / np.sqrt(np.mean(x * x, axis=-1, keepdims=True) + 1e-6) * w


def variance(x):
    return ((x - x.mean(-1, keepdims=True)) ** 2).mean(-1)


def in_double(function):
    return lambda *operands: function(*(each.astype(np.float64) for each in operands)).astype(F)


def cut(x):
    """To the 11 bits of tf32."""
    return (x.copy().view(np.uint32) & 0xFFFFE000).view(F)


def with_last_lost(x, y):
    return (x * y)[..., : None if x.shape[-1] < 600 else -1].sum(-1)


# A reference and its operands, then sound kernels, and then wrong ones.
FORMULAS = {
    "rms norm": (
        (rms_norm, ROWS, VECTOR),
        [in_double(rms_norm), lambda x, w: x * w * (1 / np.sqrt(total(x * x) * F(1 / len(w)) + F(1e-6)))],
        [
            lambda x, w: x / (np.sqrt(total(x * x) / len(w)) + 1e-6) * w,
            lambda x, w: x / np.sqrt(total(x * x) / len(w) + 1e-5) * w,
        ],
    ),
    "naive softmax": ((naive_softmax, ROWS), [softmax, in_double(softmax)], [lambda x: softmax(np.clip(x, -30, 30))]),
    "softmax": (
        (softmax, ROWS),
        [lambda x: np.exp2((x - top(x)) * F(1.442695)) / total(np.exp(x - top(x)))],
        [naive_softmax],
    ),
    "naive softplus": (
        (lambda x: np.log(1 + np.exp(x)), "float32"),
        [lambda x: np.logaddexp(x, 0), lambda x: np.where(x > 20, x, np.log1p(np.exp(x)))],
        [lambda x: np.where(x > 8, x, np.log1p(np.exp(x)))],
    ),
    "silu": (
        (lambda x: x / (1 + np.exp(-x)), "float16|float32"),
        [lambda x: x * np.reciprocal(1 + np.exp(-x))],
        [np.zeros_like, lambda x: x * np.exp(x) / (1 + np.exp(x))],
    ),
    "four terms": (
        (lambda a, b, c, d: a + b - c + d, *["float32"] * 4),
        [lambda a, b, c, d: (d - c) + (b + a)],
        [lambda a, b, c, d: a + b - c + cut(d)],
    ),
    "variance": (
        (variance, ROWS),
        [lambda x: x.var(-1), in_double(variance)],
        [lambda x: (x * x).mean(-1) - x.mean(-1) ** 2],
    ),
    "dot": (
        (lambda x, y: (x * y).sum(-1), ROWS, ROWS),
        [np.vecdot, lambda x, y: np.cumsum((x * y)[..., ::-1], -1)[..., -1]],
        [with_last_lost, lambda x, y: np.vecdot(cut(x), y)],
    ),
    "scaled product": (
        (lambda x, y: x @ y * 0.3, ROWS, "float32[n, 3]"),
        [lambda x, y: (x * F(0.3)) @ y],
        [lambda x, y: cut(x) @ y * F(0.3)],
    ),
    "half-precision mean": (
        (lambda x: x.astype(F).mean(-1).astype(x.dtype), "float16[m, n]"),
        [lambda x: x.mean(-1)],
        [lambda x: np.cumsum(x, -1)[..., -1] / np.float16(x.shape[-1])],
    ),
    "quantiser": (
        (lambda x: np.rint(x / 0.1).astype(np.int8), "float32 in [-12, 12]"),
        [lambda x: np.rint(x * 10).astype(np.int8)],
        [lambda x: (x * 10 + 0.5).astype(np.int8)],
    ),
    "reversal": ((lambda x: x[:, ::-1], ROWS), [np.fliplr], [lambda x: x[:, ::-1] + 0]),
}


@pytest.mark.parametrize("name", FORMULAS)
def test_the_bounds_tell_sound_from_wrong(name):
    """In this process, on every third case of the quick profile, so that one reference serves several kernels."""
    (function, *operands), sound, wrong = FORMULAS[name]
    spec = spec_of(function, "reference", operands)
    assert not spec.program.function.stopped
    reference, kernels, failing = Reference(spec, load_dialect("array-api")), [function, *sound, *wrong], set()
    domain = Domain(reference, Claims(layouts=(), max_length=5000), Budget(Cost()), spec.dtypes)
    for _, case in list(all_cases(domain, [], PROFILES["quick"], 0))[:: 1 if spec.signature.is_elementwise else 3]:
        expectation, calls = reference.expect(case), list(zip(*(each.data for each in case.operands), strict=True))
        for kernel in (each for each in kernels if each not in failing):
            with np.errstate(all="ignore"):
                results = np.array([kernel(*call) for call in calls], expectation.dtype.numpy)
            failing |= set() if expectation.wrong(results) is None else {kernel}
    assert [each in failing for each in kernels] == [each in wrong for each in kernels]


@pytest.mark.slow
@pytest.mark.usefixtures("own_project")
def test_another_formula_is_one_finding_and_undecided_elements_are_counted():
    operands = {"x": "float32[..., n]", "w": "float32[n]"}
    with pytest.raises(conformance.CheckFailed) as failed:
        kernel = FORMULAS["rms norm"][2][0]
        conformance.check(kernel, like=rms_norm, operands=operands, profile="quick", claims={"max_length": 300})
    assert re.match(r"lambda does not conform to rms_norm: 1 new fail\n", str(failed.value))
    assert 0 < failed.value.result.totals.undecided < failed.value.result.totals.elements
