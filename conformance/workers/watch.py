"""Tell a stuck process from one that a busy machine keeps waiting, and cap its memory and its processes."""

import mmap
import os
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from conformance import limits
from conformance.workers.outcome import WorkerLost

POLL_SECONDS = 0.05
_TICKS_PER_SECOND = os.sysconf("SC_CLK_TCK")
_MOST_PROCESSES = 512
# Waiting for a disk is load too, but it can last for ever.
_SHARE_OF_DISK_WAIT = 0.1


class Watch:
    """On a process and its descendants. Without /proc, it goes by the clock alone."""

    def __init__(self, pid: int, memory_mb: int) -> None:
        self._pid = pid
        self._memory_mb = memory_mb
        self._checked = time.monotonic()
        self._checks = 0
        self.restart()

    def restart(self) -> None:
        """The process has made progress."""
        self._stalled = 0.0
        self._is_moving = True
        self._cpu_seconds: float | None = None

    def check(self, patience: float) -> None:
        """Raises WorkerLost if it has had `patience` seconds of its own since the restart, or is past its cap."""
        now = time.monotonic()
        if now - self._checked < POLL_SECONDS:
            return
        # Time in which this process did not run either, on a loaded or suspended machine, does not count.
        waited, self._checked = min(now - self._checked, 2 * POLL_SECONDS), now
        self._checks += 1
        # A browser has a hundred threads: while calls keep coming, they are looked at only now and then.
        is_glance = self._is_moving and self._checks % 8
        family = [self._pid] if is_glance else list(islice(_family(self._pid), _MOST_PROCESSES + 1))
        if len(family) > _MOST_PROCESSES:
            raise WorkerLost("crash", f"stopped for having more than {_MOST_PROCESSES} processes")
        if max(map(_private_megabytes, family)) > self._memory_mb:
            raise WorkerLost("crash", f"stopped for using more than {self._memory_mb} MB of memory")
        if self._is_moving:
            self._is_moving = False
            return
        earlier, self._cpu_seconds = self._cpu_seconds, sum(map(_cpu_seconds, family))
        states = {state for pid in family for thread in _threads(pid) for state in _stat(thread)[:1]}
        spent = 0 if earlier is None else min(waited, max(self._cpu_seconds - earlier, 0))
        # While a thread is ready to run, only the time that it gets on a CPU counts.
        self._stalled += spent if "R" in states else max(spent, waited * (_SHARE_OF_DISK_WAIT if "D" in states else 1))
        if self._stalled >= patience:
            raise WorkerLost("hang", f"no progress for {patience:g} s")


def _family(pid: int) -> Iterator[int]:
    yield pid
    waiting = [pid]
    while waiting:
        member = waiting.pop()
        children = [int(child) for thread in _threads(member) for child in _read(f"{thread}/children").split()]
        yield from children
        waiting += children


def _threads(pid: int) -> list[str]:
    try:
        return [f"/proc/{pid}/task/{thread}" for thread in os.listdir(f"/proc/{pid}/task")]
    except OSError:
        return []


def _stat(folder: str) -> list[str]:
    """The fields after the name, which may itself hold spaces and brackets. The first is the state."""
    return _read(f"{folder}/stat").rpartition(")")[2].split()


def _cpu_seconds(pid: int) -> float:
    """Its own and its ended children's."""
    return sum(map(int, _stat(f"/proc/{pid}")[11:15])) / _TICKS_PER_SECOND


def _private_megabytes(pid: int) -> int:
    """Libraries and the protocol's shared memory are left out."""
    resident, shared = map(int, _read(f"/proc/{pid}/statm").split()[1:3] or ("0", "0"))
    return (resident - shared) * mmap.PAGESIZE // limits.MIB


def _read(path: str) -> str:
    try:
        return Path(path).read_bytes().decode("latin-1")
    except OSError:  # it has ended
        return ""
