"""Starts workers for the engine, tells it how they ended, and kills them when the engine is gone.

A Python worker is a fork of this process, taken after NumPy is imported and before the adapter is. So a fresh
worker, which every crash and every experiment on state needs, takes milliseconds.
"""

from __future__ import annotations

import array
import contextlib
import importlib
import json
import os
import runpy
import select
import signal
import socket
import sys
import traceback
from typing import Any

# What the engine sends, in this order, and the descriptor that each becomes: requests, replies, memory, output.
TARGETS = ((3,), (4,), (5,), (1, 2))
FIRST_SPARE_DESCRIPTOR = 20


def become_worker(descriptors: list[int], command: list[str], serve: Any) -> None:
    os.setsid()
    signal.set_wakeup_fd(-1)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    for index, descriptor in enumerate(descriptors):
        os.dup2(descriptor, FIRST_SPARE_DESCRIPTOR + index)
    for index, targets in enumerate(TARGETS):
        for target in targets:
            os.dup2(FIRST_SPARE_DESCRIPTOR + index, target)
    os.closerange(6, 256)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    if not command:
        serve()
        return
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        os.execvp(command[0], command)
    except OSError as error:
        sys.exit(f"cannot run {command[0]}: {error.strerror}")


def start(descriptors: list[int], command: list[str], serve: Any) -> int:
    pid = os.fork()
    if pid:
        for descriptor in descriptors:
            os.close(descriptor)
        return pid
    status = 1
    try:
        become_worker(descriptors, command, serve)
        status = 0
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
        else:
            status = stop.code or 0
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(status)


def kill_group(pid: int) -> None:
    for kill in (os.kill, os.killpg):
        with contextlib.suppress(OSError):
            kill(pid, signal.SIGKILL)


def supervise(engine: socket.socket, command: list[str], serve: Any, running: set[int]) -> None:
    woken, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.set_wakeup_fd(wake)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    while True:
        ready = select.select([engine.fileno(), woken], [], [])[0]
        if engine.fileno() in ready:
            message, extras, _, _ = engine.recvmsg(1, socket.CMSG_LEN(4 * len(TARGETS)))
            if not message:
                return
            pid = start(list(array.array("i", extras[0][2])), command, serve)
            running.add(pid)
            engine.sendall(json.dumps({"started": pid}).encode() + b"\n")
        if woken in ready:
            os.read(woken, 4096)
            for pid in list(running):
                ended, status = os.waitpid(pid, os.WNOHANG)
                if ended:
                    running.remove(pid)
                    with contextlib.suppress(OSError):
                        os.killpg(pid, signal.SIGKILL)
                    code = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
                    engine.sendall(json.dumps({"ended": pid, "code": code}).encode() + b"\n")


def main() -> None:
    here = sys.path.pop(0)
    command = sys.argv[1:]
    serve = None if command else runpy.run_path(os.path.join(here, "worker.py"), run_name="conformance_worker")["serve"]
    for name in os.environ.pop("CONFORMANCE_PRELOAD", "").split():
        with contextlib.suppress(ImportError):  # the adapter's own import then says what is missing
            importlib.import_module(name)
    running: set[int] = set()
    engine = socket.socket(fileno=0)
    try:
        with contextlib.suppress(ConnectionError):
            supervise(engine, command, serve, running)
    finally:
        for pid in running:
            kill_group(pid)


if __name__ == "__main__":
    main()
