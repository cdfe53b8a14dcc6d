"""The engine's end of one worker: greet it, send it cases, and name the call that it died in."""

import json
import os
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from pydantic import BaseModel, ValidationError

from conformance import limits
from conformance.backend.backend import Backend
from conformance.backend.environment import Secrets
from conformance.backend.manifest import Claims, Cost
from conformance.errors import ConformanceError
from conformance.model.case import Case
from conformance.workers import protocol
from conformance.workers.outcome import Outcome, WorkerLost
from conformance.workers.process import Launcher, WorkerProcess, start_error


class Description(BaseModel):
    """A worker's answer to the greeting."""

    protocol: Literal[1, 2] = 1
    ops: list[str] = []
    versions: dict[str, str] = {}
    flags: dict[str, str] = {}  # settings that change results
    claims: Claims | None = None
    cost: Cost | None = None
    compiler: str = ""  # what compiles its graphs; without one, they are run step by step
    cpu_features: list[str] | None = None  # those of an emulator
    skip: str = ""  # why it cannot run on this machine
    error: str = ""


class Worker:
    """A fresh process with the backend loaded. It is of no more use once `run` has raised WorkerLost.

    All that a backend says comes through here, so this is where its manifest's secrets are taken out.
    """

    def __init__(self, launcher: Launcher, ops: Iterable[str], optimises: bool = True) -> None:
        self._launcher, self._optimises = launcher, optimises
        self._secrets = Secrets(self.backend.manifest.environment)
        try:
            self._start(launcher, ops)
        except ConformanceError as error:
            raise ConformanceError(self._secrets.hidden(str(error))) from None

    @property
    def backend(self) -> Backend:
        return self._launcher.backend

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive

    def run(
        self,
        cases: Sequence[Case],
        patience: float | None = None,
        copy: bool = True,
        meanwhile: Callable[[], None] | None = None,
        members: Sequence[int] = (),
    ) -> list[Outcome]:
        """Make every call, in order. A hang is `patience` seconds in one call: by default, the manifest's."""
        memory, patience = self._process.memory, patience or self.backend.manifest.hang_seconds
        self._progress[:] = 0
        declared = self.backend.kernels
        sizes = [declared[each.op][0].sizes_of(each) if each.op in declared else {} for each in cases if declared]
        try:
            line = protocol.encode_request(cases, memory, self.description.protocol, sizes, members)
            reply = self._process.exchange(line, patience, self._steps_made, meanwhile)
            outcomes = protocol.decode_reply(reply, cases, memory, copy)
        except protocol.ProtocolError as error:
            self.close()
            cause = self._secrets.hidden(str(error))
            raise ConformanceError(f"backend '{self.backend.label}' broke the worker protocol: {cause}") from None
        except WorkerLost as loss:
            loss.call = min(max(self._calls_started(), 1), sum(case.count for case in cases)) - 1
            loss.member = members[int(self._progress[1]) % len(members)] if members else 0
            while loss.call >= cases[loss.case].count:
                loss.call -= cases[loss.case].count
                loss.case += 1
            raise
        for outcome in outcomes if self._secrets else ():
            for run in (run for each in (outcome, *outcome.alike) for run in each.every_run):
                run.text = self._secrets.hidden(run.text)
        return outcomes

    def close(self) -> None:
        self._process.close()

    def _start(self, launcher: Launcher, ops: Iterable[str]) -> None:
        self._process = WorkerProcess(launcher)
        self._progress = self._process.memory[:16].view("<u8")
        try:
            self.description = self._greet(ops)
        except BaseException:
            self.close()
            raise

    def _calls_started(self) -> int:
        return int(self._progress[0])

    def _steps_made(self) -> int:
        """The kernels of a family take turns within a call."""
        return (self._calls_started() << 64) + (int(self._progress[1]) if self.backend.kernels else 0)

    def _greet(self, ops: Iterable[str]) -> Description:
        backend, manifest = self.backend, self.backend.manifest
        greeting = {
            "protocol": protocol.VERSIONS[0],
            "protocols": protocol.VERSIONS,
            "adapter": str(backend.adapter or ""),
            "wrap": manifest.wrap,
            "compile": manifest.compile,
            "optimise": self._optimises,
            "options": manifest.options,
            **({"tensors": [manifest.tensors, manifest.device]} if manifest.tensors else {}),
            "ops": {op: expression for op in ops if (expression := backend.expression(op))},
            "listed": bool(manifest.ops),
            "directory": os.getcwd(),
        }
        try:
            reply = self._process.exchange(json.dumps(greeting).encode() + b"\n", manifest.start_seconds, lambda: 0)
            if len(reply) > limits.GREETING_BYTES:
                raise WorkerLost("crash", f"answered the greeting with more than {limits.GREETING_BYTES:,} bytes")
            description = Description.model_validate_json(reply)
            cause = description.error
        except WorkerLost as loss:
            raise start_error(backend, "its worker", loss, self._process.last_words) from None
        except ValidationError as error:
            cause = f"its answer to the greeting is wrong: {protocol.problem_in(error)}"
        if cause:
            raise ConformanceError(f"backend '{backend.label}' cannot start: {cause}")
        hidden = self._secrets.hidden
        description.skip = hidden(description.skip)
        description.versions, description.flags = (
            {hidden(name): hidden(text) for name, text in each.items()}
            for each in (description.versions, description.flags)
        )
        return description


class RestartingWorker:
    """One worker at a time, which is started when it is needed and replaced when it is lost."""

    def __init__(self, launcher: Launcher, ops: Sequence[str], optimises: bool = True) -> None:
        self._launcher, self._optimises = launcher, optimises
        self._ops = ops
        self._worker: Worker | None = None

    @property
    def current(self) -> Worker:
        if self._worker is None or not self._worker.is_alive:
            self._worker = Worker(self._launcher, self._ops, self._optimises)
        return self._worker

    def stop(self) -> None:
        if self._worker is not None:
            self._worker.close()
            self._worker = None
