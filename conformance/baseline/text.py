"""The two files of known faults as plain data, in the order in which a reviewer reads them."""

from collections import defaultdict
from typing import Any

from conformance.baseline.model import Baseline, ClaimedOps, Entry
from conformance.baseline.upstream import SHOWS
from conformance.baseline.yaml_edit import OneLine, Quoted
from conformance.result.dtype_lists import short_dtypes
from conformance.spec.stored import StoredCall

Plain = dict[str, Any]


def plain_baseline(baseline: Baseline) -> Plain:
    sections = {
        "tested": {
            backend: {op: tuple(short_dtypes(dtypes)) for op, dtypes in ops.items()}
            for backend, ops in baseline.tested.items()
        },
        "kernels": {backend: {op: list(each) for op, each in ops.items()} for backend, ops in baseline.kernels.items()},
        "claimed": {backend: list(map(_plain_claims, groups)) for backend, groups in baseline.claimed.items()},
        "tallies": baseline.tallies,
    }
    findings = list(map(_plain_entry, baseline.findings))
    return {"format": baseline.format, "findings": findings} | {name: each for name, each in sections.items() if each}


def plain_upstream(baseline: Baseline) -> Plain:
    """Findings with one reason have one cause."""
    causes: dict[str, list[Plain]] = defaultdict(list)
    for entry in baseline.findings:
        causes[entry.reason].append(_plain_entry(entry))
    faults = []
    for reason, entries in causes.items():
        shared = {key: value for key, value in entries[0].items() if all(each.get(key) == value for each in entries)}
        shows = [OneLine({key: value for key, value in each.items() if key not in shared}) for each in entries]
        faults.append({"reason": reason, **shared, **({SHOWS: shows} if len(shows) > 1 else {})})
    return {"format": baseline.format, "faults": faults}


def _plain_entry(entry: Entry) -> Plain:
    written = {
        "dtypes": tuple(short_dtypes(entry.dtypes)),
        "kernels": list(entry.kernels),
        "triggers": list(entry.triggers),
        "call": _plain_call(entry.call),
        **{name: list(map(_plain_call, getattr(entry, name))) for name in ("earlier", "later", "passes")},
    }
    return {name: written.get(name, value) for name, value in entry.model_dump(exclude_defaults=True).items()}


def _plain_claims(claims: ClaimedOps) -> Plain:
    return OneLine({"ops": claims.ops, **claims.model_dump(exclude_defaults=True)})


def _plain_call(call: StoredCall) -> Plain:
    plain = call.model_dump(mode="json", exclude_defaults=True)
    written = {
        "attributes": _typed(call.attributes),
        "steps": list(map(OneLine, plain.get("steps", ()))),
        "outputs": tuple(plain.get("outputs", ())),
    }
    return {name: written.get(name, value) for name, value in plain.items()}


def _typed(value: Any) -> Any:
    """Unquoted text such as `inf` would be read back as a number."""
    if isinstance(value, dict):
        return {name: _typed(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return tuple(map(_typed, value))
    return Quoted(value) if isinstance(value, str) else value
