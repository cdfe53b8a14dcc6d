"""Keep Hypothesis from mixing in constants of the modules that happen to be imported. It has no setting for that.

This rests on private names, so pyproject.toml bounds its version, and tests/test_private_interfaces.py checks them.
"""

from contextlib import AbstractContextManager, nullcontext
from typing import Any
from unittest import mock


def patched() -> AbstractContextManager[Any]:
    from hypothesis.internal.cache import LRUCache
    from hypothesis.internal.conjecture import providers

    module: Any = providers
    _ = module._get_local_constants, module.CONSTANTS_CACHE
    return mock.patch.multiple(module, _get_local_constants=module.Constants, CONSTANTS_CACHE=LRUCache(1024))


def without_local_constants() -> AbstractContextManager[Any]:
    """In a release that lacks those names, the drawn cases are as good, and a seed no longer fixes them."""
    try:
        return patched()
    except ImportError, AttributeError:
        return nullcontext()
