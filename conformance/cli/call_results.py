"""What `conformance try` prints."""

from collections import defaultdict
from dataclasses import replace

from conformance.judge.text import tensor_text
from conformance.model.case import Case
from conformance.report.screen import STYLES, Screen
from conformance.report.text import LABEL_WIDTH
from conformance.report.words import clipped
from conformance.runner.plan import Plan
from conformance.runner.single_call import CallResult
from conformance.spec.calls import format_call


def print_call_results(plan: Plan, case: Case, call_results: dict[str, CallResult]) -> None:
    screen = Screen()
    operands, attributes = format_call(plan.catalog.spec(case.op), case)
    texts = [
        text if len(text) <= 200 else tensor_text(given.data[0, ...])
        for text, given in zip(operands.values(), case.operands, strict=True)
    ]
    screen.wrapped("", f"{case.op}({', '.join([*texts, *(f'{k}={v}' for k, v in attributes.items())])})", "bold")
    alike: dict[CallResult, list[str]] = defaultdict(list)
    for label, called in call_results.items():
        alike[called].append(label)
    for called in sorted(alike, key=lambda each: (not each.answer, not each.is_claimed, each.is_wrong)):
        dialects = list(dict.fromkeys(plan.backends[label].dialect.name for label in alike[called]))
        _show(screen, replace(called, gave=clipped(called.gave, 400)), dialects, alike[called])
    screen.line()
    _conclude(screen, call_results)
    screen.show()


def _standing(called: CallResult) -> tuple[str, str]:
    if called.is_error:
        return "ERROR", STYLES["error"]
    if not called.answer:
        return "not run", STYLES["gap"]
    if not called.is_claimed:
        return "unclaimed", STYLES["gap"]
    return ("FAIL", STYLES["fail"]) if called.is_wrong else ("ok", STYLES["pass"])


def _show(screen: Screen, called: CallResult, dialects: list[str], labels: list[str]) -> None:
    word, style = _standing(called)
    screen.line()
    screen.wrapped((f"{word:{LABEL_WIDTH + 2}}", style), ", ".join(labels), "bold")
    named = f"dialect{'s' if dialects[1:] else ''} {', '.join(dialects)}"
    allowed = f"{called.allowed}  ({named})" if called.allowed else ""
    for label, text in (
        ("got" if called.answer else "why", called.gave),
        ("error", called.inaccuracy),
        ("allowed", allowed),
        ("rule", called.rule),
        ("why", called.unclaimed),
    ):
        if text:
            is_red = called.is_wrong and label == "got"
            screen.wrapped((f"  {label:{LABEL_WIDTH}}", "dim"), text, "red" if is_red else "")


def _conclude(screen: Screen, call_results: dict[str, CallResult]) -> None:
    camps = defaultdict(list)
    for label, called in call_results.items():
        # The refusal of a call that is not claimed may be the adapter's own, so it is no disagreement.
        if called.answer and (called.is_claimed or not called.is_refusal):
            camps[called.answer].append(label)
    if len(camps) > 1:
        screen.line((f"The backends disagree, with {len(camps)} answers:", STYLES["differs"]))
        for labels in sorted(camps.values(), key=len, reverse=True):
            first = call_results[labels[0]]
            screen.wrapped(
                "  - ", f"{', '.join(labels)}: {'an error' if first.is_refusal else clipped(first.gave, 160)}"
            )
    elif any(len(labels) > 1 for labels in camps.values()):
        screen.line("The backends agree.")
    errors = [label for label, each in call_results.items() if each.is_error]
    wrong = [label for label, each in call_results.items() if each.is_wrong]
    if wrong:
        screen.line((f"FAIL: wrong on {', '.join(wrong)}.", STYLES["fail"]))
    if errors or not any(each.answer for each in call_results.values()):
        cause = f"the call could not be made on {', '.join(errors)}" if errors else "no backend made the call"
        screen.line((f"ERROR: {cause}.", STYLES["error"]))
    elif not any(each.is_claimed for each in call_results.values()):
        screen.line("No backend claims this call, so none was judged.")
    elif not wrong:
        screen.line(("PASS: each backend that claims the call keeps to its dialect.", f"bold {STYLES['pass']}"))
