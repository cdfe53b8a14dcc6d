"""Worker processes: starting them through the launcher, waiting on them, and noticing how they end."""

import contextlib
import json
import mmap
import os
import select
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from conformance import limits
from conformance.errors import ConformanceError
from conformance.execute.backend import Backend
from conformance.execute.outcome import WorkerLost
from conformance.execute.requirements import interpreter, npm_project

_LAUNCHER = Path(__file__).parent / "runtime" / "launcher.py"
_POLL_SECONDS = 0.05
_KEPT_OUTPUT_BYTES = 4000


class Launcher:
    """One per backend in use. Its workers die with it, and it dies with this process, however that ends."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.socket, theirs = socket.socketpair()
        environment = {
            **os.environ,
            "PYTHONHASHSEED": "0",
            "CONFORMANCE_NPM_PROJECT": str(npm_project(backend)),
            "CONFORMANCE_PRELOAD": " ".join(backend.manifest.preload),
            **backend.manifest.environment,
        }
        if backend.env is not None:
            environment.pop("PYTHONPATH", None)
        with theirs:
            self._process = subprocess.Popen(
                [interpreter(backend), _LAUNCHER, *backend.manifest.command],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                cwd=backend.folder,
                env=environment,
                start_new_session=True,
            )
        self._unread = b""
        self._started: list[int] = []
        self.exit_codes: dict[int, int] = {}

    def start(self, descriptors: list[int]) -> int:
        try:
            socket.send_fds(self.socket, [b"."], descriptors)
        except OSError:
            raise self._gone() from None
        while not self._started:
            self.listen()
        return self._started.pop()

    def listen(self) -> None:
        try:
            data = self.socket.recv(65536)
        except ConnectionError:
            data = b""
        if not data:
            raise self._gone()
        *lines, self._unread = (self._unread + data).split(b"\n")
        for message in map(json.loads, lines):
            if "started" in message:
                self.exit_codes.pop(message["started"], None)
                self._started.append(message["started"])
            else:
                self.exit_codes[message["ended"]] = message["code"]

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)
        self.socket.close()
        if self._process.stderr:
            self._process.stderr.close()
        self._process.wait()

    def _gone(self) -> ConformanceError:
        self._process.kill()
        said = self._process.stderr.read().decode(errors="replace").strip() if self._process.stderr else ""
        cause = said.splitlines()[-1] if said else "the process that starts its workers was killed"
        return ConformanceError(f"backend '{self.backend.label}' cannot start: {cause}")


class WorkerProcess:
    """A child of the launcher, with its pipes and its shared memory, which has no name and so is never left behind."""

    def __init__(self, launcher: Launcher) -> None:
        self._launcher = launcher
        their_requests, self._requests = os.pipe()
        self._replies, their_replies = os.pipe()
        self._output, their_output = os.pipe()
        memory = _nameless_file()
        try:
            os.ftruncate(memory, limits.SHARED_MEMORY_BYTES)
            self.memory = np.frombuffer(mmap.mmap(memory, 0), np.uint8)
            self.pid = launcher.start([their_requests, their_replies, memory, their_output])
        finally:
            for descriptor in (their_requests, their_replies, memory, their_output):
                os.close(descriptor)
        os.set_blocking(self._requests, False)
        self._printed = b""
        self._sources = [self._replies, self._output, launcher.socket.fileno()]
        self.is_alive = True

    def exchange(self, line: bytes, patience: float, progress: Callable[[], int]) -> bytes:
        """Send a line and wait for one. Raises WorkerLost if `progress` stands still for `patience` seconds."""
        unsent, received, size = memoryview(line), [], 0
        seen, idle, checked = progress(), 0.0, time.monotonic()
        while True:
            if unsent:
                with contextlib.suppress(BlockingIOError, BrokenPipeError):
                    unsent = unsent[os.write(self._requests, unsent) :]
            ready = self._wait(bool(unsent))
            if self._replies in ready:
                received.append(self._read(self._replies))
                size += len(received[-1])
                if received[-1].endswith(b"\n"):
                    return b"".join(received)
                if size > limits.REPLY_BYTES:
                    raise self._lose(WorkerLost("crash", "its reply is past the limit on a reply"))
            elif self.pid in self._launcher.exit_codes:
                raise self._lose(WorkerLost("crash", self._describe_exit()))
            if (waited := time.monotonic() - checked) >= _POLL_SECONDS:
                # Time in which this process did not run either, on a loaded or suspended machine, does not count.
                idle = idle + min(waited, 2 * _POLL_SECONDS) if progress() == seen else 0.0
                seen, checked = progress(), time.monotonic()
                if idle >= patience:
                    raise self._lose(WorkerLost("hang", f"no progress for {patience:g} s"))
                if self._megabytes() > (most := self._launcher.backend.manifest.memory_mb):
                    raise self._lose(WorkerLost("crash", f"stopped for using more than {most} MB of memory"))

    def close(self) -> None:
        if not self.is_alive:
            return
        self.is_alive = False
        if self.pid not in self._launcher.exit_codes:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)
        for descriptor in (self._requests, self._replies, self._output):
            os.close(descriptor)

    @property
    def last_words(self) -> str:
        """The end of what the worker printed."""
        return self._printed.decode(errors="replace").strip()

    def _wait(self, writing: bool) -> list[int]:
        poll = select.poll()
        for source in self._sources:
            poll.register(source, select.POLLIN)
        if writing:
            poll.register(self._requests, select.POLLOUT)
        ready = [descriptor for descriptor, _ in poll.poll(1000 * _POLL_SECONDS)]
        if self._output in ready:
            self._printed = (self._printed + self._read(self._output))[-_KEPT_OUTPUT_BYTES:]
        if self._launcher.socket.fileno() in ready:
            self._launcher.listen()
        return ready

    def _read(self, descriptor: int) -> bytes:
        data = os.read(descriptor, 1 << 16)
        if not data:
            self._sources.remove(descriptor)
        return data

    def _lose(self, loss: WorkerLost) -> WorkerLost:
        self.close()
        return loss

    def _describe_exit(self) -> str:
        code = self._launcher.exit_codes[self.pid]
        names = {number.value: number.name for number in signal.Signals}
        return f"exited with status {code}" if code >= 0 else f"killed by {names.get(-code, f'signal {-code}')}"

    def _megabytes(self) -> int:
        try:
            return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * mmap.PAGESIZE // limits.MIB
        except OSError:
            return 0


def _nameless_file() -> int:
    if hasattr(os, "memfd_create"):
        return os.memfd_create("conformance")
    with tempfile.TemporaryFile() as file:
        return os.dup(file.fileno())
