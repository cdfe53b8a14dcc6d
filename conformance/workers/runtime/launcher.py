"""Starts workers for the engine, tells it how they ended, and leaves nothing of theirs behind.

A Python worker is a fork of this process, taken after NumPy is imported and before the adapter is. So a fresh
worker, which every crash and every experiment on state needs, takes milliseconds.
"""

from __future__ import annotations

import array
import contextlib
import ctypes
import fcntl
import gc
import importlib
import json
import os
import resource
import runpy
import select
import shutil
import signal
import socket
import sys
import tempfile
import termios
import traceback
from typing import Any, Iterable

# What the engine sends, in this order, and the descriptor that each becomes: requests, replies, memory, output.
TARGETS = ((3,), (4,), (5,), (1, 2))
PR_SET_PDEATHSIG, PR_SET_CHILD_SUBREAPER = 1, 36
LIBC = ctypes.CDLL(None)


def prctl(option: int, value: int) -> None:
    if sys.platform == "linux":
        LIBC.prctl(option, ctypes.c_ulong(value))


def kill(pids: Iterable[int]) -> None:
    """Kill children of this process, with the groups that they lead, and wait for them."""
    killed = []
    for pid in pids:
        with contextlib.suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
        with contextlib.suppress(OSError):
            os.kill(pid, signal.SIGKILL)
            killed.append(pid)
    for pid in killed:
        os.waitpid(pid, 0)


def children() -> set[int]:
    try:
        with open(f"/proc/self/task/{os.getpid()}/children") as file:
            return set(map(int, file.read().split()))
    except OSError:
        return set()


class Supervisor:
    def __init__(self, engine: socket.socket, command: list[str], serve: Any) -> None:
        self.engine, self.command, self.serve = engine, command, serve
        self.folders: dict[int, str] = {}  # each running worker's temporary folder
        self.woken, self.wake = os.pipe()

    def run(self) -> None:
        os.set_blocking(self.wake, False)
        signal.set_wakeup_fd(self.wake)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        self.tell(ready=True)
        while True:
            ready = select.select([self.engine.fileno(), self.woken], [], [])[0]
            if self.engine.fileno() in ready:
                message, extras, _, _ = self.engine.recvmsg(1, socket.CMSG_LEN(4 * len(TARGETS)))
                if not message:
                    return
                self.tell(started=self.start(list(array.array("i", extras[0][2]))))
            if self.woken in ready:
                os.read(self.woken, 4096)
                self.report_endings()

    def tell(self, **message: int) -> None:
        self.engine.sendall(json.dumps(message).encode() + b"\n")

    def start(self, descriptors: list[int]) -> int:
        # A worker is ended with SIGKILL, so it cannot remove its own files. The name is short, for sockets' sake.
        folder = tempfile.mkdtemp(prefix="cw")
        pid = os.fork()
        if pid:
            self.folders[pid] = folder
            for descriptor in descriptors:
                os.close(descriptor)
            return pid
        status = 1
        try:
            self.become_worker(descriptors, folder)
            status = 0
        except SystemExit as stop:
            if stop.code is None or isinstance(stop.code, int):
                status = (stop.code or 0) & 255
            else:
                print(stop.code, file=sys.stderr)
        except BaseException:
            traceback.print_exc()
        finally:
            with contextlib.suppress(BaseException):
                sys.stdout.flush()
            os._exit(status)

    def become_worker(self, descriptors: list[int], folder: str) -> None:
        os.setpgid(0, 0)
        prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        # Its daemons stay its own while it lives, and only then come to the launcher.
        prctl(PR_SET_CHILD_SUBREAPER, 1)
        signal.set_wakeup_fd(-1)
        for number in (signal.SIGCHLD, signal.SIGTERM):
            signal.signal(number, signal.SIG_DFL)
        for descriptor, targets in zip(descriptors, TARGETS):
            for target in targets:
                os.dup2(descriptor, target)
        for descriptor in (*descriptors, self.engine.detach(), self.woken, self.wake):
            os.close(descriptor)
        os.environ["TMPDIR"] = tempfile.tempdir = folder
        if not self.command:
            self.serve()
            return
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        try:
            os.execvp(self.command[0], self.command)
        except OSError as error:
            sys.exit(f"cannot run {self.command[0]}: {error.strerror}")

    def report_endings(self) -> None:
        for pid in list(self.folders):
            ended, status = os.waitpid(pid, os.WNOHANG)
            if ended:
                self.clean_up_after(pid)
                self.tell(ended=pid, code=-os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status))

    def clean_up_after(self, pid: int) -> None:
        folder = self.folders.pop(pid)
        with contextlib.suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
        # Processes that left the worker's group come to this one as their parents die, a generation at a time.
        seen: set[int] = set()
        while True:
            strays = children() - set(self.folders) - seen
            if not strays:
                break
            seen |= strays
            kill(strays)
        shutil.rmtree(folder, ignore_errors=True)

    def end_workers(self) -> None:
        kill(self.folders)
        for pid in list(self.folders):
            self.clean_up_after(pid)


def detach() -> socket.socket:
    """Take the engine's socket off standard input, and keep the protocol's descriptors free of other files."""
    engine = socket.socket(fileno=fcntl.fcntl(0, fcntl.F_DUPFD_CLOEXEC, 6))
    nothing = os.open(os.devnull, os.O_RDONLY)
    for descriptor in (0, 3, 4, 5):
        os.dup2(nothing, descriptor)
    # A new session would shed the terminal too, but on Linux it would also shed the user's `nice`.
    with contextlib.suppress(OSError), open("/dev/tty", "rb", buffering=0) as terminal:
        fcntl.ioctl(terminal, termios.TIOCNOTTY)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    return engine


def main() -> None:
    here = sys.path[0]
    command = sys.argv[1:]
    engine = detach()
    prctl(PR_SET_CHILD_SUBREAPER, 1)
    # Nothing watches the socket during the imports, which may never end.
    prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    if select.select([engine], [], [], 0)[0]:
        return  # the engine sends nothing until it is told `ready`, so it is gone
    # What is imported here stays for good. Searching it for garbage would slow the imports and, in each worker, copy
    # every page that it lies on.
    gc.disable()
    worker = os.path.join(here, os.environ.pop("CONFORMANCE_WORKER", "worker.py"))
    serve = None if command else runpy.run_path(worker, run_name="conformance_worker")["serve"]
    del sys.path[0]  # a backend may have modules of the same names
    for name in os.environ.pop("CONFORMANCE_PRELOAD", "").splitlines():
        with contextlib.suppress(ImportError):  # the adapter's own import then says what is missing
            (runpy.run_path if name.endswith(".py") else importlib.import_module)(name)
    gc.freeze()
    gc.enable()
    sys.stdout.flush()
    prctl(PR_SET_PDEATHSIG, 0)
    supervisor = Supervisor(engine, command, serve)
    signal.signal(signal.SIGTERM, lambda *_: engine.shutdown(socket.SHUT_RD))
    try:
        with contextlib.suppress(ConnectionError):
            supervisor.run()
    finally:
        supervisor.end_workers()
    os._exit(0)  # a preloaded framework may take seconds to shut down


if __name__ == "__main__":
    main()
