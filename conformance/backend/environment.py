"""What a report may say of environment variables. Any value but those named here may be a secret."""

import json
from collections.abc import Mapping

from conformance import limits

VARIABLES_THAT_CHANGE_RESULTS = (
    # Which instructions are used
    "ATEN_CPU_CAPABILITY",
    "DNNL_MAX_CPU_ISA",
    "MKL_CBWR",
    "MKL_ENABLE_INSTRUCTIONS",
    "NPY_DISABLE_CPU_FEATURES",
    "NPY_ENABLE_CPU_FEATURES",
    "ONEDNN_MAX_CPU_ISA",
    "OPENBLAS_CORETYPE",
    # How work is split between threads
    "MKL_NUM_THREADS",
    "OMP_DYNAMIC",
    "OMP_NUM_THREADS",
    "OMP_SCHEDULE",
    "OMP_THREAD_LIMIT",
    "OPENBLAS_NUM_THREADS",
    "TF_NUM_INTEROP_THREADS",
    "TF_NUM_INTRAOP_THREADS",
    # Which device runs it
    "CUDA_VISIBLE_DEVICES",
    "HIP_VISIBLE_DEVICES",
    "JAX_PLATFORMS",
    "ROCR_VISIBLE_DEVICES",
    # Which rules and kernels apply
    "JAX_DISABLE_JIT",
    "JAX_ENABLE_X64",
    "JAX_NUMPY_DTYPE_PROMOTION",
    "JAX_NUMPY_RANK_PROMOTION",
    "NPY_PROMOTION_STATE",
    "TF_DETERMINISTIC_OPS",
    "TF_ENABLE_ONEDNN_OPTS",
    "TF_XLA_FLAGS",
    "XLA_FLAGS",
)
# These only quieten a framework, or let it run at all. A reproducer sets them, so that nobody has to.
_HARMLESS_VARIABLES = ("OMP_WAIT_POLICY", "TF_CPP_MIN_LOG_LEVEL", "TRITON_INTERPRET")
# A shorter value, such as `1` or `cpu`, is in many a message by chance.
_SHORTEST_SECRET = 6


def is_public(name: str) -> bool:
    return name in VARIABLES_THAT_CHANGE_RESULTS or name in _HARMLESS_VARIABLES


class Secrets:
    """The values under a manifest's `environment` that a backend's own words must not carry into a report."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        names = {
            spelling: f"${name}"
            for name, value in environment.items()
            if not is_public(name)
            for spelling in (value, repr(value)[1:-1], json.dumps(value)[1:-1], *map(str.strip, value.splitlines()))
            if len(spelling) >= _SHORTEST_SECRET
        }
        self._names = sorted(names.items(), key=lambda pair: -len(pair[0]))  # one may hold another

    def __bool__(self) -> bool:
        return bool(self._names)

    def hidden(self, text: str) -> str:
        """With `$NAME` for each value."""
        may_be_cut = len(text) >= limits.MESSAGE_CHARACTERS
        for secret, name in self._names:
            text = text.replace(secret, name)
        for secret, name in self._names if may_be_cut else ():
            # A message loses its end, and what a worker printed loses its start.
            lines = [_without_cut(line[::-1], secret[::-1], name[::-1])[::-1] for line in text.split("\n")]
            text = _without_cut("\n".join(lines), secret, name)
        return text


def _without_cut(text: str, secret: str, name: str) -> str:
    """If the text ends partway through the secret, the name takes the place of that part."""
    at = text.find(secret[:_SHORTEST_SECRET])
    while at >= 0 and not secret.startswith(text[at:]):
        at = text.find(secret[:_SHORTEST_SECRET], at + 1)
    return text if at < 0 else text[:at] + name
