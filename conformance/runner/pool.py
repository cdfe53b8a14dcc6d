"""Spread tasks over processes. Each is a fork, so that it starts with the plan already read."""

import contextlib
import gc
import multiprocessing
import os
import signal
import threading
import time
import traceback
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import Any

from conformance.errors import ConformanceError
from conformance.generate.budget import Budget
from conformance.runner.plan import Plan
from conformance.runner.running import BackendCache
from conformance.runner.unit_result import Progress, UnitResult

_SECONDS_BETWEEN_NEWS = 0.1
_INTERRUPTS = (signal.SIGINT, signal.SIGTERM)


@dataclass(frozen=True, eq=False)
class Task:
    """`work(plan, backends, argument, progress)` must be a module's own function."""

    backend: str
    work: Callable[[Plan, BackendCache, Any, Progress], Any]
    argument: Any


@dataclass
class _Helper:
    process: Any
    connection: Connection
    task: Task | None = None
    started: object = None  # the launch key of the slow backend that it holds
    is_lost: bool = False


class Pool:
    def __init__(self, plan: Plan, size: int) -> None:
        self._plan = plan
        self._backends = BackendCache(plan.catalog)
        self._helpers: list[_Helper] = []
        try:
            for _ in range(size if size > 1 else 0):
                self._add_helper()
        except BaseException:
            self.close()
            raise

    def run(self, tasks: list[Task], on_progress: Callable[..., None]) -> Iterator[tuple[Task, Any]]:
        """Each task with its result, or with the ConformanceError that it raised, as they finish.

        `on_progress` is told a task, and then what `Progress` is.
        """
        if not self._helpers:
            for task in tasks:
                yield (
                    task,
                    _attempt(self._plan, self._backends, task, partial(on_progress, task)),
                )
            return
        waiting = list(tasks)
        while True:
            for helper in self._helpers:
                if helper.task is None and waiting and not helper.is_lost:
                    helper.task = self._choose(helper, waiting)
                    with contextlib.suppress(ConnectionError):  # the wait below tells of its end
                        helper.connection.send(helper.task)
            busy = {helper.connection: helper for helper in self._helpers if helper.task}
            if not busy:
                yield from ((each, ConformanceError(f"no process was left to test {each.backend}")) for each in waiting)
                return
            for connection in wait(busy):
                helper = busy[connection]  # type: ignore[index]
                assert helper.task is not None
                try:
                    kind, content = helper.connection.recv()
                except EOFError, ConnectionError:
                    kind, content = (
                        "done",
                        ConformanceError(f"the process that tested {helper.task.backend} was killed"),
                    )
                    helper.is_lost = True
                if kind == "progress":
                    on_progress(helper.task, *content)
                    continue
                task, helper.task = helper.task, None
                yield task, content

    def close(self) -> None:
        self._backends.close()
        for helper in self._helpers:
            helper.process.kill()
        for helper in self._helpers:
            helper.process.join()
            helper.connection.close()

    def _choose(self, helper: _Helper, waiting: list[Task]) -> Task:
        """Stay with a backend that was slow to start, and leave those that others have started to them."""
        backends = self._plan.every_backend
        taken = {each.started for each in self._helpers if each.started}

        def preference(task: Task) -> tuple[bool, bool]:
            key = backends[task.backend].launch_key
            return key != helper.started, key in taken

        task = min(waiting, key=preference)
        waiting.remove(task)
        if Budget(backends[task.backend].cost).is_worth_keeping:
            helper.started = backends[task.backend].launch_key
        return task

    def _add_helper(self) -> None:
        context = multiprocessing.get_context("fork")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(self._plan, theirs), daemon=True)
        # Held back until the child ignores them, and `close` knows of it: it is the parent that ends a run.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, _INTERRUPTS)
        try:
            with theirs, warnings.catch_warnings():
                # The caller may have threads. The child uses nothing of theirs.
                warnings.simplefilter("ignore")
                process.start()
            self._helpers.append(_Helper(process, ours))
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _attempt(plan: Plan, backends: BackendCache, task: Task, progress: Progress) -> Any:
    try:
        return task.work(plan, backends, task.argument, progress)
    except ConformanceError as error:
        return error
    except Exception:
        said = f"an error in conformance itself ended some work on {task.backend}. Please report it"
        return ConformanceError(f"{said}\n{traceback.format_exc()}")


def _serve(plan: Plan, connection: Connection) -> None:
    for number in _INTERRUPTS:
        signal.signal(number, lambda *_: None)  # unlike SIG_IGN, this is not handed down to backends
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _INTERRUPTS)
    # A collection would copy every page that is shared with the parent, and cases hold no cycles.
    gc.freeze()
    gc.set_threshold(100_000)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    backends = BackendCache(plan.catalog)
    unreported, reported_at = 0, 0.0

    def progress(calls: int, done: float, draft: UnitResult | None = None) -> None:
        nonlocal unreported, reported_at
        unreported += calls
        if draft or time.monotonic() - reported_at > _SECONDS_BETWEEN_NEWS:
            connection.send(("progress", (unreported, done, draft)))
            unreported, reported_at = 0, time.monotonic()

    try:
        while True:
            connection.send(("done", _attempt(plan, backends, connection.recv(), progress)))
    except EOFError, ConnectionError:
        os._exit(0)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
