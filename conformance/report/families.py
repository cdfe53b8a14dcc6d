"""What a run found of families of kernels, each as a line of text."""

from collections import Counter, defaultdict

from conformance.report.words import clipped, counted, listed
from conformance.result.model import Result


def behaviour_lines(result: Result) -> list[str]:
    """Each fail, the new ones first. Then for each backend, how many of its kernels have none."""
    tested, failing = defaultdict(set), defaultdict(set)
    for family in result.families:
        tested[family.backend].update(family.kernels)
    lines = []
    for finding in (each for each in result.findings if each.kernels):
        (label,) = finding.backends
        failing[label].update(finding.kernels)
        where = f"{finding.op} on {label}" if len(tested) > 1 else finding.op
        lines.append(clipped(f"{where}, {finding.sentence}", 200) + " (known)" * finding.known)
    counts = (
        f"{label}: {len(kernels - failing[label]):,} of {counted(len(kernels), 'kernel')} have no fail"
        for label, kernels in tested.items()
    )
    return [*counts, *lines]


def skipped_lines(result: Result) -> list[str]:
    counts = Counter((each.backend, why) for each in result.families for why in each.skipped.values())
    return [f"{label}: {counted(number, 'kernel')}: {why}" for (label, why), number in counts.items()]


def mended_lines(result: Result) -> list[str]:
    return [f"{each.id}  {each.op}: {listed(each.mended, 3)}" for each in result.findings if each.mended]
