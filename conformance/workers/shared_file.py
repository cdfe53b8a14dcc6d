"""The file that the engine and a worker both map. It has no name, and so is never left behind."""

import ctypes
import fcntl
import os
import sys
import tempfile

# Linux's own numbers, and libc's function: a Python built for old systems, as conda's is, has neither.
_MFD_CLOEXEC, _MFD_ALLOW_SEALING = 1, 2
_F_ADD_SEALS, _F_SEAL_SHRINK = 1033, 2
_LIBC = ctypes.CDLL(None, use_errno=True)


def open_shared_file(size: int) -> int:
    """Its descriptor."""
    if sys.platform != "linux":
        with tempfile.TemporaryFile() as file:
            file.truncate(size)
            return os.dup(file.fileno())
    descriptor: int = _LIBC.memfd_create(b"conformance", _MFD_CLOEXEC | _MFD_ALLOW_SEALING)
    if descriptor < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    os.ftruncate(descriptor, size)
    # If a worker could shrink it, this process would die of SIGBUS.
    fcntl.fcntl(descriptor, _F_ADD_SEALS, _F_SEAL_SHRINK)
    return descriptor
