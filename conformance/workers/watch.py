"""Tell a stuck process from one that a busy machine keeps waiting, and cap its memory and its processes."""

import contextlib
import time
from collections.abc import Callable

import psutil

from conformance import limits
from conformance.workers.outcome import WorkerLost

POLL_SECONDS = 0.05
_MOST_PROCESSES = 512
# Waiting for a disk is load too, but it can last for ever.
_SHARE_OF_DISK_WAIT = 0.1


class Watch:
    """On a process and its descendants. Only Linux tells which threads wait for a CPU; elsewhere the clock counts."""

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
        family = self._family(with_descendants=not is_glance)
        if len(family) > _MOST_PROCESSES:
            raise WorkerLost("crash", f"stopped for having more than {_MOST_PROCESSES} processes", is_ended=True)
        if max(_measured(_private_megabytes, family), default=0) > self._memory_mb:
            raise WorkerLost("crash", f"stopped for using more than {self._memory_mb} MB of memory", is_ended=True)
        if self._is_moving:
            self._is_moving = False
            return
        earlier, self._cpu_seconds = self._cpu_seconds, sum(_measured(_cpu_seconds, family))
        states = set[str]().union(*_measured(_thread_states, family if psutil.LINUX else []))
        spent = 0 if earlier is None else min(waited, max(self._cpu_seconds - earlier, 0))
        # While a thread is ready to run, only the time that it gets on a CPU counts.
        share = (
            0 if psutil.STATUS_RUNNING in states else _SHARE_OF_DISK_WAIT if psutil.STATUS_DISK_SLEEP in states else 1
        )
        self._stalled += max(spent, waited * share)
        if self._stalled >= patience:
            raise WorkerLost("hang", f"no progress for {patience:g} s")

    def _family(self, with_descendants: bool) -> list[psutil.Process]:
        with contextlib.suppress(psutil.Error):
            process = psutil.Process(self._pid)
            return [process, *(process.children(recursive=True) if with_descendants else ())]
        return []


def _measured[Measure](measure: Callable[[psutil.Process], Measure], processes: list[psutil.Process]) -> list[Measure]:
    """Of those that have not ended meanwhile."""
    found = []
    for process in processes:
        with contextlib.suppress(psutil.Error):
            found.append(measure(process))
    return found


def _thread_states(process: psutil.Process) -> set[str]:
    """On Linux, a thread's id serves as a process's."""
    states = set[str]()
    for thread in process.threads():
        with contextlib.suppress(psutil.Error):
            states.add(psutil.Process(thread.id).status())
    return states


def _cpu_seconds(process: psutil.Process) -> float:
    """Its own and its ended children's."""
    return sum(process.cpu_times()[:4])


def _private_megabytes(process: psutil.Process) -> int:
    """Libraries and the protocol's shared memory are left out, where the system tells them apart."""
    memory = process.memory_info()
    return int(memory.rss - getattr(memory, "shared", 0)) // limits.MIB
