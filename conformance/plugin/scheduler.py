"""Under pytest-xdist, send a unit's test and those of its known findings to one worker, which runs it once.

xdist's schedulers have no public hook for grouping, so this overrides `_split_scope`. Without it a unit would run more
than once, with the same verdict. tests/test_private_interfaces.py checks it on the versions that pyproject.toml names.
"""

from typing import Any

import pytest
from xdist import scheduler

from conformance.plugin.nodes import ROOT

_GROUPING = {
    "loadfile": scheduler.LoadFileScheduling,
    "loadgroup": scheduler.LoadGroupScheduling,
    "loadscope": scheduler.LoadScopeScheduling,
}


def make_scheduler(config: pytest.Config, log: Any) -> Any:
    """The user's own tests stay grouped as --dist says."""
    mode = config.getoption("dist")
    if mode == "each":
        return None

    class ByUnit(_GROUPING.get(mode, scheduler.LoadScopeScheduling)):  # type: ignore[misc]
        def _split_scope(self, nodeid: str) -> str:
            if nodeid.startswith(f"{ROOT}::"):
                backend, _, name = nodeid.rpartition("::")
                return f"{backend}::{name.partition('[')[0]}"
            return super()._split_scope(nodeid) if mode in _GROUPING else nodeid

    return ByUnit(config, log)
