"""Write and read result.json."""

import json
import re
from pathlib import Path

from pydantic import ValidationError

from conformance import limits
from conformance.errors import ConformanceError, suggestion
from conformance.result.model import FORMAT, Finding, Result
from conformance.yamlfile import first_problem, read_text

RESULT_FILE = "result.json"
REPRODUCER_FOLDER = "repro"
STALE = ".stale"  # added to the names of a folder's reports when another run starts there
DEFAULT_FOLDER = Path("reports/latest")

_ID = re.compile(r"\w[\w.-]{0,150}", re.ASCII)
_SUFFIX = re.compile(r"\.\w{1,8}", re.ASCII)


def dump_result(result: Result) -> str:
    """JSON with one cell, finding or probe table to a line, for grep and diff."""
    fields = result.model_dump(exclude={"probes", "claimed"})
    for name in ("probes", "claimed"):
        fields[name] = [each.model_dump(exclude_defaults=True) for each in getattr(result, name)]
    parts = []
    for name, value in fields.items():
        if isinstance(value, list) and value:
            parts.append(f'"{name}": [\n' + ",\n".join(map(json.dumps, value)) + "\n]")
        else:
            parts.append(f'"{name}": {json.dumps(value)}')
    return "{\n" + ",\n".join(parts) + "\n}\n"


def load_result(folder_or_file: Path) -> Result:
    path = folder_or_file / RESULT_FILE if folder_or_file.is_dir() else folder_or_file
    if not path.exists() and path.with_name(path.name + STALE).exists():
        raise ConformanceError(f"{path.parent}: the last run into this folder ended without a result. Run it again")
    if not path.exists():
        raise ConformanceError(f"{path}: no result is there. Name a folder that `conformance run --out` wrote")
    try:
        data = json.loads(read_text(path, limits.RESULT_BYTES))
    except json.JSONDecodeError as error:
        raise ConformanceError(f"{path}:{error.lineno}: damaged: not valid JSON: {error.msg}") from None
    except RecursionError, ValueError:
        raise ConformanceError(f"{path}: damaged: a value is nested too deeply, or a number is too long") from None
    stored_format = data.get("format") if isinstance(data, dict) else None
    if not isinstance(stored_format, int) or stored_format < 1:
        raise ConformanceError(f"{path}: not a result of `conformance run`: it has no format number")
    if stored_format > FORMAT:
        raise ConformanceError(
            f"{path}: written in format {stored_format}, and this release reads up to {FORMAT}. Upgrade conformance"
        )
    try:
        result = Result.model_validate(data)
        for finding in result.findings:
            reproducer_name(finding)
    except ValidationError as error:
        message, place = first_problem(error)
        raise ConformanceError(f"{path}: damaged: {'.'.join(map(str, place))}: {message}") from None
    except ConformanceError as error:
        raise ConformanceError(f"{path}: damaged: {error}") from None
    return result


def reproducer_name(finding: Finding) -> str:
    """The reproducer's path within the report's folder, or "" if there is none. It cannot lead out of the folder."""
    if not _ID.fullmatch(finding.id):
        raise ConformanceError(f"{finding.id[:80]!r} is not a finding's id")
    if finding.reproducer is None:
        return ""
    if not _SUFFIX.fullmatch(finding.reproducer.suffix):
        raise ConformanceError(f"{finding.reproducer.suffix[:80]!r} is not a reproducer's suffix")
    return f"{REPRODUCER_FOLDER}/{finding.id}{finding.reproducer.suffix}"


def match_id(prefix: str, ids: list[str]) -> str:
    """The one id that is, or starts with, what the user typed."""
    wanted = prefix.strip().lower()
    matches = [each for each in ids if each.lower() == wanted] or sorted(
        {each for each in ids if wanted and each.lower().startswith(wanted)}
    )
    if not matches:
        hint = suggestion(prefix, ids[:20]) if ids else "The run has none."
        raise ConformanceError(f"no finding has the id '{prefix}'. {hint}")
    if len(set(matches)) > 1:
        raise ConformanceError(f"'{prefix}' is the start of several ids: {', '.join(matches[:20])}")
    return matches[0]
