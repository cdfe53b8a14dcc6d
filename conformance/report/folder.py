"""The report's folder: written in full beside the earlier report, and only then put in its place."""

import tempfile
from contextlib import suppress
from pathlib import Path

from conformance.errors import ConformanceError
from conformance.report import html, junit, markdown
from conformance.result.files import locked, write_through
from conformance.result.model import Result
from conformance.result.store import REPRODUCER_FOLDER, RESULT_FILE, STALE, dump_result, load_result, reproducer_name

# Each report, with what its first lines hold if we wrote it. result.json is put in place last.
_REPORTS = {
    "index.html": (html.render_html, html.MARK),
    "junit.xml": (junit.render_junit, junit.MARK),
    "summary.md": (markdown.render_markdown, markdown.MARK),
    RESULT_FILE: (dump_result, '"run": {"version":'),
}
_STAGING = ".conformance-"


def retire_reports(out: Path) -> None:
    """A run that ends early must not leave the last one's verdict to pass for its own. Renaming needs no free space."""
    try:
        if out.is_dir():
            with locked(out):
                for name in reversed(_REPORTS) if _is_ours(_heads(out)) else ():
                    if (out / name).is_file():
                        (out / name).replace(out / (name + STALE))
    except OSError as error:
        raise _unwritable(out, error) from None


def check_writable(out: Path) -> None:
    """Fails now, rather than after the run, if the reports could not be written."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        _check_nothing_is_in_the_way(out)
        with tempfile.TemporaryFile(dir=out, prefix=_STAGING, buffering=0) as probe:
            probe.write(b"\n")
    except OSError as error:
        raise _unwritable(out, error) from None


def write_reports(result: Result, out: Path) -> None:
    reproducers = _reproducers(result)
    reports = {name: render(result).encode() for name, (render, _) in _REPORTS.items()}
    try:
        out.mkdir(parents=True, exist_ok=True)
        with locked(out), tempfile.TemporaryDirectory(dir=out, prefix=_STAGING) as folder:
            _check_nothing_is_in_the_way(out)
            stale = _stale_reproducers(out, set(reproducers))
            staged = {name: Path(folder, Path(name).name) for name in [*reproducers, *reports]}
            for name, data in reproducers.items():
                staged[name].write_bytes(data)
            for name, data in reports.items():
                write_through(staged[name], data)
            if reproducers:
                (out / REPRODUCER_FOLDER).mkdir(exist_ok=True)
            for name, path in staged.items():
                path.replace(out / name)
            for path in [*stale, *(out / (name + STALE) for name in _REPORTS)]:
                path.unlink(missing_ok=True)
    except OSError as error:
        raise _unwritable(out, error) from None


def _reproducers(result: Result) -> dict[str, bytes]:
    return {
        reproducer_name(finding): finding.reproducer.source.encode(errors="backslashreplace")
        for finding in result.findings
        if finding.reproducer
    }


def _stale_reproducers(out: Path, current: set[str]) -> list[Path]:
    """Reproducers of the earlier report that this one lacks. One that the user has edited is theirs, and stays."""
    others = {f"{REPRODUCER_FOLDER}/{path.name}" for path in (out / REPRODUCER_FOLDER).glob("*")} - current
    with suppress(ConformanceError, OSError):  # with no earlier result to go by, every file stays
        last = out if (out / RESULT_FILE).exists() else out / (RESULT_FILE + STALE)
        earlier = _reproducers(load_result(last)) if others else {}
        return [out / name for name in others if name in earlier and (out / name).read_bytes() == earlier[name]]
    return []


def _heads(out: Path) -> dict[str, str]:
    heads = {}
    for name in (name for name in _REPORTS if (out / name).is_file()):
        with (out / name).open(errors="replace") as file:
            heads[name] = file.read(400)
    return heads


def _is_ours(heads: dict[str, str]) -> bool:
    return any(_REPORTS[name][1] in head for name, head in heads.items())


def _check_nothing_is_in_the_way(out: Path) -> None:
    """A report of ours shows that the folder is ours. In any other, a file with a report's name is somebody's work."""
    for name in (name for name in _REPORTS if (out / name).exists() and not (out / name).is_file()):
        raise _in_the_way(out / name)
    if not _is_ours(heads := _heads(out)):
        for name in filter(heads.get, heads):
            raise _in_the_way(out / name)
    if (out / REPRODUCER_FOLDER).exists() and not (out / REPRODUCER_FOLDER).is_dir():
        raise _in_the_way(out / REPRODUCER_FOLDER)


def _in_the_way(path: Path) -> ConformanceError:
    return ConformanceError(f"{path}: conformance did not write this, and will not replace it. Choose another --out")


def _unwritable(out: Path, error: OSError) -> ConformanceError:
    cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
    return ConformanceError(f"{out}: the reports cannot be written: {cause}")
