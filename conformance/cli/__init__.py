"""The command line, and the exit code of each way in which it can end."""

import gc
import os
import signal
import sys
import traceback
from typing import NoReturn

from conformance.errors import ConformanceError

_TYPERS_INTERRUPT = 128 + signal.SIGINT


def main() -> None:
    gc.set_threshold(100_000)  # imports make many objects, and no garbage
    # The engine does no linear algebra, and OpenBLAS's idle threads would spin beside it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        from conformance.cli.commands import app  # here, since an interrupt may come while it loads

        app(prog_name="conformance")
    except KeyboardInterrupt:
        _stop("interrupted")
    except SystemExit as ending:
        if ending.code == _TYPERS_INTERRUPT:
            _stop("interrupted")
        raise
    except ConformanceError as error:
        _stop("".join(each if each.isprintable() or each == "\n" else repr(each)[1:-1] for each in str(error)))
    except Exception:
        # Exit code 1 means a new finding, so a fault of our own must not end with it.
        traceback.print_exc()
        sys.exit(2)


def _stop(cause: str) -> NoReturn:
    print(f"error: {cause}", file=sys.stderr)
    sys.exit(2)
