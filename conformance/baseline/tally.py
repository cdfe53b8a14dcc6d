"""A tally: exactly which calls of one source of cases failed in one cell, and a digest of their wrong answers."""

import base64
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass

MOST_CALLS = 1 << 15  # a longer source has no tally: its text would swamp the baseline
# In place of the digest: the failures differ from run to run, or some calls were not made.
UNSTEADY, PARTIAL = "unsteady", "partial"
KERNELS = "kernels: "  # starts the line that says which kernels of a family have the tallies beside it

_TEXT = re.compile(
    r"(.+): ([0-9a-f]{8})(?: (\d{1,18}) (\d{1,18}) ([0-9a-f]{8}|unsteady|partial) ([A-Za-z0-9+/=]+))?"
    r"(?: after ([0-9a-f]{8}) ([0-9a-f]{8}))?"
)


@dataclass(frozen=True)
class Tally:
    source: str
    cases: str  # a digest of the cases: two tallies can be compared only if it is the same
    wrong: int = 0  # elements
    depth: int = 0  # they all lie this near the start of their result, or all this near its end
    answers: str = ""
    failing: int = 0  # a bit for each call, the first call's lowest
    # For a cache, whose answers are steady only after the same earlier calls: a digest of those, and of the answers.
    after: tuple[str, ...] = ()

    def __str__(self) -> str:
        if not self.answers:
            return f"{self.source}: {self.cases}"
        packed = zlib.compress(self.failing.to_bytes(-(-self.failing.bit_length() // 8), "little"), 9)
        counts = f"{self.wrong} {self.depth} {self.answers}"
        after = " after {} {}".format(*self.after) if self.after else ""
        return f"{self.source}: {self.cases} {counts} {base64.b64encode(packed).decode()}{after}"


def kernels_in(texts: Iterable[str]) -> list[str]:
    return [name for text in texts if text.startswith(KERNELS) for name in text.removeprefix(KERNELS).split()]


def parse_tally(text: str) -> Tally:
    """Raises ValueError for text that `Tally` did not write."""
    match, stream = _TEXT.fullmatch(text), zlib.decompressobj()
    try:
        if match and not match[3]:
            return Tally(match[1], match[2])
        bits = stream.decompress(base64.b64decode(match[6]), MOST_CALLS // 8 + 1) if match else b""
        if match and stream.eof:
            failing, after = int.from_bytes(bits, "little"), match.group(7, 8) if match[7] else ()
            return Tally(match[1], match[2], int(match[3]), int(match[4]), match[5], failing, after)
    except zlib.error, ValueError:
        pass
    raise ValueError("this tally is damaged. Delete its line, then run and accept again")
