"""Differential conformance testing for tensor ops. docs/python-api.md describes the names exported here."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from conformance.api.examples import Example
    from conformance.api.runs import CheckFailed, check, run
    from conformance.api.strategy import cases
    from conformance.errors import ConformanceError
    from conformance.result.model import Finding, Result

__version__ = "0.1.0"
__all__ = ["CheckFailed", "ConformanceError", "Example", "Finding", "Result", "cases", "check", "run"]

# Imported on first use: every pytest session and `--help` import this package.
_HOMES = {
    "CheckFailed": "api.runs",
    "ConformanceError": "errors",
    "Example": "api.examples",
    "Finding": "result.model",
    "Result": "result.model",
    "cases": "api.strategy",
    "check": "api.runs",
    "run": "api.runs",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'conformance' has no attribute '{name}'")
    return getattr(importlib.import_module(f"conformance.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
