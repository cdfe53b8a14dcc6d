"""Inductor's first compilation takes many times as long as a later one, so it is done before workers are forked."""

import os
import tempfile
from contextlib import suppress

import torch

# Inductor keeps its precompiled header among the temporary files, and a worker's go with it.
home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
tempfile.tempdir = os.path.join(home, "conformance", "inductor")
os.makedirs(tempfile.tempdir, exist_ok=True)
with suppress(ImportError):
    import tqdm

    tqdm.tqdm.monitor_interval = 0  # or else it starts a thread

torch.compile(lambda x: x + 1, dynamic=False, options={"compile_threads": 1})(torch.ones(17))
