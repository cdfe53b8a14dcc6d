"""The selftest on the terminal: each trial as it ends, then the totals."""

from collections import Counter
from statistics import median

from conformance.report.screen import STYLES, Screen
from conformance.report.words import counted
from conformance.selftest.pairs import Round
from conformance.selftest.peers import PEERS
from conformance.selftest.verdict import Trial

_STYLES = {"caught": STYLES["pass"], "clean": STYLES["pass"], "skipped": STYLES["skipped"]}
_INDENT = " " * 10


def show_trial(trial: Trial) -> None:
    screen, subject, problems = Screen(), trial.subject, trial.problems
    took = f"  {max(each.seconds for each in trial.attempts):.1f} s" if trial.attempts else ""
    screen.line(_label(trial), (subject.name, "bold"), f"  {trial.op}", (took, "dim"))
    if subject.skipped:
        screen.wrapped(_INDENT, subject.skipped)
    elif subject.expected or problems:
        screen.wrapped(_INDENT, subject.summary, "dim")
    for finding in {each.id: each for attempt in trial.attempts for each in attempt.part.findings}.values():
        found = f"[{finding.id}, by {finding.source} after {finding.seconds:.2f} s]"
        screen.wrapped(_INDENT, f"{finding.kind}: {finding.sentence}  {found}")
    if trial.attempts and (peers := trial.attempts[0].peers):
        words = (f"{peer} {'rejects' if rejects else 'accepts'} it" for peer, rejects in peers.items())
        screen.wrapped(_INDENT, f"on random inputs, {' and '.join(words)}", "dim")
    for _, details in problems:
        screen.wrapped(_INDENT, details, STYLES["fail"])
    screen.show()


def show_totals(trials: list[Trial], seeds: int, seconds: float) -> None:
    screen = Screen()
    if wrong := [trial for trial in trials if trial.problems]:
        screen.heading("Not as expected", STYLES["fail"])
        for trial in wrong:
            screen.line(_label(trial), f"{trial.subject.name}  {trial.op}")
    screen.heading(f"{counted(seeds, 'seed')}, {seconds:.0f} s")
    ran = [trial for trial in trials if trial.attempts]
    faults = {trial.subject.name for trial in ran if trial.subject.expected}
    correct = {trial.subject.name for trial in ran} - faults
    flawed = {trial.subject.name for trial in wrong}
    if faults:
        caught = faults - {trial.subject.name for trial in ran if not trial.is_caught}
        screen.line(f"{len(caught)} of {counted(len(faults), 'fault')} caught, {len(faults - flawed)} just as expected")
    if correct:
        screen.line(f"{len(correct - flawed)} of {counted(len(correct), 'correct backend')} clean")
    _show_peers(screen, [trial for trial in ran if trial.attempts[0].peers])
    if skipped := {trial.subject.name for trial in trials if trial.subject.skipped}:
        screen.line((f"{len(skipped)} skipped", STYLES["skipped"]))
    if found := [each for trial in ran for attempt in trial.attempts for each in attempt.part.findings]:
        sources = Counter(finding.source for finding in found).most_common()
        screen.wrapped("Found by: ", ", ".join(f"{source} {count}" for source, count in sources))
        delays = [finding.seconds for finding in found]
        screen.line(f"Found after: {median(delays):.2f} s in the median, {max(delays):.2f} s at most")
    screen.show()


def _show_peers(screen: Screen, trials: list[Trial]) -> None:
    faults, sound = ([each for each in trials if bool(each.subject.expected) == is_fault] for is_fault in (True, False))
    if trials:
        screen.line(f"Of {len(faults)} faulty and {len(sound)} sound kernels that round:")
    for peer in [None, *PEERS] if trials else ():
        caught, accused = (
            sum(each.attempts[0].peers[peer] if peer else each.is_caught for each in group) for group in (faults, sound)
        )
        screen.line(
            f"  {f'{peer} on random inputs' if peer else 'conformance'} catches {caught}, and accuses {accused}"
        )


def show_round(played: Round) -> None:
    screen = Screen()
    word, style = ("HIDES", "fail") if played.green else ("ALARM", "fail") if played.alarms else ("red", "pass")
    tally = f"  {played.op}: {played.pairs - len(played.green)} of {played.pairs}"
    screen.line(
        (word.ljust(len(_INDENT)), STYLES[style]), (played.first, "bold"), tally, (f"  {played.took:.1f} s", "dim")
    )
    for line in [
        *(f"still green with {each}" for each in played.green),
        *(f"red by itself under {each}" for each in played.alarms),
    ]:
        screen.wrapped(_INDENT, line, STYLES["fail"])
    for each in played.covered:
        screen.wrapped(_INDENT, f"{each} changes no answer", "dim")
    screen.show()


def show_round_totals(rounds: list[Round], seconds: float) -> None:
    screen, pairs = Screen(), sum(each.pairs for each in rounds)
    screen.heading(f"{seconds:.0f} s")
    screen.line(f"{pairs - sum(len(each.green) for each in rounds):,} of {counted(pairs, 'pair')} red")
    if covered := sum(len(each.covered) for each in rounds):
        screen.line(f"{covered} more in which the second fault changes no answer")
    screen.line(
        f"{sum(not each.alarms for each in rounds)} of {counted(len(rounds), 'accepted fault')} green by themselves"
    )
    screen.show()


def _label(trial: Trial) -> tuple[str, str]:
    word = trial.standing
    return (word if word in _STYLES else word.upper()).ljust(len(_INDENT)), _STYLES.get(word, STYLES["fail"])
