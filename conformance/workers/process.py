"""Worker processes: starting them through the launcher, waiting on them, and noticing how they end."""

import contextlib
import json
import mmap
import os
import select
import signal
import socket
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np

from conformance import limits
from conformance.backend.backend import Backend
from conformance.backend.requirements import interpreter, npm_project
from conformance.errors import ConformanceError
from conformance.workers.outcome import WorkerLost
from conformance.workers.shared_file import open_shared_file
from conformance.workers.watch import POLL_SECONDS, Watch

_LAUNCHER = Path(__file__).parent / "runtime" / "launcher.py"
_KEPT_OUTPUT_BYTES = 4000


class _Pipe:
    """The reading end of one, and the last bytes that came through it."""

    def __init__(self) -> None:
        self.descriptor, self.theirs = os.pipe()
        self.is_open = True
        self._tail = b""

    def read(self) -> bytes:
        data = os.read(self.descriptor, 1 << 16)
        self.is_open = bool(data)
        self._tail = (self._tail + data[-_KEPT_OUTPUT_BYTES:])[-_KEPT_OUTPUT_BYTES:]
        return data

    @property
    def last_words(self) -> str:
        return self._tail.decode(errors="replace").strip()


class Launcher:
    """One per backend in use. Its workers die with it, and it dies with this process, however that ends."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        python = interpreter(backend)
        environment = {
            **os.environ,
            "PYTHONHASHSEED": "0",
            "CONFORMANCE_NPM_PROJECT": str(npm_project(backend)),
            "CONFORMANCE_PRELOAD": "\n".join(backend.manifest.preload),
            "CONFORMANCE_WORKER": "declared_worker.py" if backend.kernels else "worker.py",
            **backend.manifest.environment,
        }
        if backend.env is not None:
            environment.pop("PYTHONPATH", None)
        self.socket, theirs = socket.socketpair()
        self._output = _Pipe()
        try:
            self._process = subprocess.Popen(
                [python, _LAUNCHER, *backend.manifest.command],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=self._output.theirs,
                cwd=backend.folder,
                env=environment,
                process_group=0,
            )
        except (OSError, ValueError) as error:
            self.socket.close()
            os.close(self._output.descriptor)
            raise ConformanceError(f"backend '{backend.label}' cannot start: {error}") from None
        finally:
            theirs.close()
            os.close(self._output.theirs)
        self._is_ready = False
        self._unread = b""
        self._started: list[int] = []
        self.exit_codes: dict[int, int] = {}

    def start(self, descriptors: list[int]) -> int:
        self._wait_until(lambda: self._is_ready)
        try:
            socket.send_fds(self.socket, [b"."], descriptors)
        except OSError:
            raise self._gone() from None
        self._wait_until(lambda: self._started)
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
            if "ready" in message:
                self._is_ready = True
            elif "started" in message:
                self.exit_codes.pop(message["started"], None)
                self._started.append(message["started"])
            else:
                self.exit_codes[message["ended"]] = message["code"]

    def close(self) -> None:
        if not self._is_ready:
            self._kill()  # it is still importing, and has no workers to end
        with contextlib.suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)
        self.socket.close()
        os.close(self._output.descriptor)
        self._process.wait()

    def _wait_until(self, condition: Callable[[], object]) -> None:
        manifest = self.backend.manifest
        watch = Watch(self._process.pid, manifest.memory_mb)
        while not condition():
            if self.socket.fileno() in _wait([self.socket.fileno()], self._output):
                self.listen()
                continue
            try:
                watch.check(manifest.start_seconds)
            except WorkerLost as loss:
                raise self._gone(loss) from None

    def _kill(self) -> None:
        if self._process.returncode is None:
            with contextlib.suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def _gone(self, loss: WorkerLost | None = None) -> ConformanceError:
        if loss is None:
            # Python closes the socket as it unwinds, a moment before it says why.
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
        self._kill()
        loss = loss or _ending(self._process.wait())
        _wait([], self._output)
        said = "".join(self._output.last_words.splitlines()[-1:])
        return start_error(self.backend, "the process that starts its workers", loss, said)


class WorkerProcess:
    """A child of the launcher, with its pipes and its shared memory."""

    def __init__(self, launcher: Launcher) -> None:
        self._launcher = launcher
        their_requests, self._requests = os.pipe()
        self._replies, self._output = _Pipe(), _Pipe()
        memory = open_shared_file(limits.SHARED_MEMORY_BYTES)
        theirs = [their_requests, self._replies.theirs, memory, self._output.theirs]
        try:
            self.memory = np.frombuffer(mmap.mmap(memory, 0), np.uint8)
            self.pid = launcher.start(theirs)
        except BaseException:
            self._close_pipes()
            raise
        finally:
            for descriptor in theirs:
                os.close(descriptor)
        os.set_blocking(self._requests, False)
        self._watch = Watch(self.pid, launcher.backend.manifest.memory_mb)
        self.is_alive = True

    def exchange(
        self, line: bytes, patience: float, progress: Callable[[], int], meanwhile: Callable[[], None] | None = None
    ) -> bytes:
        """Send a line, call `meanwhile`, and wait for a line.

        Raises WorkerLost if `progress` does not grow for `patience` seconds.
        """
        try:
            return self._exchange(line, patience, progress, meanwhile)
        except BaseException:
            self.close()  # or its reply would be taken for that of the next request
            raise

    def close(self) -> None:
        if not self.is_alive:
            return
        self.is_alive = False
        if self.pid not in self._launcher.exit_codes:
            for kill in (os.killpg, os.kill):  # a new worker has no group yet
                with contextlib.suppress(OSError):
                    kill(self.pid, signal.SIGKILL)
        self._close_pipes()

    @property
    def last_words(self) -> str:
        """The end of what the worker printed."""
        return self._output.last_words

    def _exchange(
        self, line: bytes, patience: float, progress: Callable[[], int], meanwhile: Callable[[], None] | None
    ) -> bytes:
        launcher, replies = self._launcher, self._replies
        unsent, received, seen = memoryview(line), bytearray(), progress()
        self._watch.restart()
        while True:
            try:
                unsent = unsent[os.write(self._requests, unsent) :] if unsent else unsent
            except BlockingIOError:
                pass
            except BrokenPipeError:
                unsent = unsent[:0]
            if meanwhile and not unsent:
                meanwhile()
                meanwhile = None
            sources = [launcher.socket.fileno(), *([replies.descriptor] if replies.is_open else [])]
            ready = _wait(sources, self._output, self._requests if unsent else None)
            if launcher.socket.fileno() in ready:
                launcher.listen()
            if (made := progress()) > seen:
                seen = made
                self._watch.restart()
            if replies.descriptor in ready:
                received += replies.read()
                if len(received) > limits.REPLY_BYTES:
                    raise WorkerLost("crash", f"sent a reply past the limit of {limits.REPLY_BYTES // limits.MIB} MiB")
                if received.endswith(b"\n"):
                    self._watch.check(float("inf"))  # memory can leak away in quick calls too
                    return bytes(received)
            elif self.pid in launcher.exit_codes:
                raise _ending(launcher.exit_codes[self.pid])
            self._watch.check(patience)

    def _close_pipes(self) -> None:
        for descriptor in (self._requests, self._replies.descriptor, self._output.descriptor):
            os.close(descriptor)


def start_error(backend: Backend, who: str, loss: WorkerLost, said: str) -> ConformanceError:
    if loss.ending == "hang":
        how = f"was not ready in {backend.manifest.start_seconds:g} s (`start_seconds` in a manifest allows more)"
    else:
        how = f"was {loss.text}" if loss.is_ended else loss.text
    printed = f", after printing:\n{said[-limits.MESSAGE_CHARACTERS :]}" if said else ""
    return ConformanceError(f"backend '{backend.label}' cannot start: {who} {how}{printed}")


def _wait(sources: Iterable[int], output: _Pipe, sink: int | None = None) -> list[int]:
    """The descriptors that are ready, after a moment at most. What is printed is drained, so that it blocks nobody."""
    poll = select.poll()
    for source in (*sources, *([output.descriptor] if output.is_open else [])):
        poll.register(source, select.POLLIN)
    if sink is not None:
        poll.register(sink, select.POLLOUT)
    ready = [descriptor for descriptor, _ in poll.poll(1000 * POLL_SECONDS)]
    if output.descriptor in ready:
        output.read()
    return ready


def _ending(code: int) -> WorkerLost:
    names = {number.value: number.name for number in signal.Signals}
    if code >= 0:
        return WorkerLost("crash", f"exited with status {code}", status=code)
    return WorkerLost("crash", f"killed by {names.get(-code, f'signal {-code}')}", is_ended=True)
