"""Commands that a report offers to copy."""

import shlex
from pathlib import Path

from conformance.baseline.model import DEFAULT_PATH as DEFAULT_BASELINE
from conformance.result.model import Result
from conformance.result.store import DEFAULT_FOLDER


def accept_command(result: Result, *ids: str, out_dir: Path | None = None) -> str:
    words = ["conformance", "accept", *ids]
    if out_dir not in (None, DEFAULT_FOLDER):
        words += ["--from", str(out_dir)]
    if result.run.baseline not in ("", str(DEFAULT_BASELINE)):
        words += ["--baseline", result.run.baseline]
    return shlex.join(words)


def repeat_command(result: Result) -> str:
    """With the backends and the baseline that the run took by default, since another folder has other defaults."""
    command, added = result.run.command, []
    if " --backend " not in command:
        added += [word for info in result.backends if not info.compared for word in ("--backend", info.selector)]
    if result.run.baseline and " --baseline " not in command:
        added += ["--baseline", result.run.baseline]
    return f"{command} {shlex.join(added)}".rstrip()
