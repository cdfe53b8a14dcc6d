"""result.json: everything that a run found. Every report is drawn from this and nothing else."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from conformance.result.reach import Reach

FORMAT = 1

Kind = Literal["promotion", "missing-kernel", "value", "shape", "error", "side-effect", "state", "crash", "hang"]
Basis = Literal["promise", "sibling"]
CellVerdict = Literal["pass", "fail", "gap", "skipped"]


class Record(BaseModel):
    model_config = ConfigDict(defer_build=True)


class GraphStep(Record):
    op: str
    operands: list[str]  # operands of the graph, or results of earlier steps
    attributes: dict[str, Any] = {}
    results: list[str]

    def __str__(self) -> str:
        arguments = [*self.operands, *(f"{name}={value}" for name, value in self.attributes.items())]
        return f"{', '.join(self.results)} = {self.op}({', '.join(arguments)})"


class Call(Record):
    """One call or graph, exact to the bit. Operands are in the text form of `conformance.model.literal`."""

    op: str
    operands: dict[str, str]
    attributes: dict[str, Any] = {}
    outputs: list[str] = []  # of an op that has several results: those that are asked for, unless that is all
    steps: list[GraphStep] = []  # of a graph

    def __str__(self) -> str:
        operands = [text if len(text) <= 160 else f"{text[:150]} ..." for text in self.operands.values()]
        return f"{self.op}({', '.join([*operands, *(f'{name}={value}' for name, value in self.attributes.items())])})"


class Value(Record):
    text: str
    bits: str = ""  # empty for a Python scalar, an omitted operand, or words such as "any NaN"


class Element(Record):
    """One element of a result, with the operands' elements that it comes from (none, unless the op is elementwise)."""

    index: list[int]
    operands: list[Value]
    allowed: list[Value]
    actual: Value
    wrong: bool


class ErrorMap(Record):
    """Which elements are wrong, in the last two axes of a result."""

    call: str  # its shapes, in words
    axes: tuple[str, str]
    shape: tuple[int, int]
    steps: tuple[int, int]  # each mark stands for so many rows and columns
    rows: list[str]  # `x` where any of them is wrong, and else `.`


class Evidence(Record):
    """A finding's minimal case."""

    call: Call
    earlier: list[Call] = []  # calls to make first
    later: list[Call] = []  # calls after which the result is no longer what it was
    repeats: int = 1  # how often to make the calls, for a fault that shows now and then
    allowed: str
    actual: str
    steady: bool = True  # whether `actual` was the same in two workers
    elements: list[Element] = []  # a window that holds the first wrong element
    wrong_elements: int = 0
    error_map: ErrorMap | None = None  # of a larger call, for an op with dimensions
    confirmed: bool = True  # whether a second worker showed the fault


class Reproducer(Record):
    suffix: str  # ".py" or ".js"
    source: str


class WorstError(Record):
    """Of all the wrong elements that a finding accounts for, the one furthest from the right value."""

    text: str
    ulps: int | None  # for integers, the difference; None where just one of the two is NaN
    is_close: bool = False
    share_of_bound: float | None = None  # for an approximate op: the error, where 1 is the most that is allowed

    @property
    def size(self) -> tuple[bool, float]:
        return not self.is_close, float("inf") if self.ulps is None else self.ulps


class Finding(Record):
    id: str
    verdict: Literal["fail", "differs"]
    kind: Kind
    op: str
    ops: list[str] = []  # of a graph's finding: its steps, once it is shrunk
    nodes: list[str] = []  # of a model: those whose calls met it
    kernels: list[str] = []  # of a family: those that have it. The evidence is of the first
    mended: list[str] = []  # and those that its entry lists, and that no longer have it
    backends: list[str]
    dtypes: list[str]
    summary: str
    conditions: str = ""  # its triggers, in words
    known: bool = False  # in the baseline, and as it says: the gate stays green
    upstream: bool = False  # its entry comes with the backend, and is not in the user's baseline
    compared: bool = False  # it is of a backend that is only compared with, and so never turns the gate red
    reason: str = ""  # the baseline's
    change: str = ""  # how it departs from its entry in the baseline; `known` is then false
    basis: Basis = "promise"  # of a fail: `sibling` if it only differs from what the family's reference backend does
    rule: str = ""  # the rule that was broken or, for `differs`, the question
    citation: str = ""  # what the spec or the dialect says, and its source
    symptom: str = ""
    triggers: list[list[str]] = []  # the fault shows when all the conditions of any one trigger are met
    evidence: Evidence | None = None
    worst: WorstError | None = None
    answers: list[str] = []  # what its failing calls gave; empty unless the whole grid was run
    passes: list[Call] = []  # calls just outside the fault
    replayed: bool = False  # its entry's own case still fails as the entry says
    others: dict[str, str] = {}  # what other backends gave on the minimal case
    others_right: dict[str, bool] = {}  # whether the dialect of each allows that
    reproducer: Reproducer | None = None
    failing_calls: int = 0
    skipped_calls: int = 0  # not made, since they would crash or hang again
    rate: float | None = None  # for a fault that shows now and then
    source: str = ""  # the source of cases that found it
    seconds: float = 0.0  # from the start of its unit until it was found
    probes: list[str] = []  # for `differs`: the calls that show it, as keys of the probe tables, the plainest first

    @property
    def sentence(self) -> str:
        """For where it has one line."""
        subject, colon, symptom = self.summary.partition(": ")
        return f"{subject} {self.conditions}{colon}{symptom}" if self.conditions else self.summary

    @property
    def is_new_failure(self) -> bool:
        return self.verdict == "fail" and not (self.known or self.compared)


class Sweep(Record):
    """Exhaustive coverage of a cell, or of the parts of it that a shard swept."""

    domain: str  # in words, such as "every pair"
    total: int  # operand tuples in the domain
    tested: int
    undefined: int = 0  # left out, since the dialect lets a backend refuse them
    wrong: int


class Measured(Record):
    """How accurate a cell was, whether or not it passed."""

    ulps: float  # the worst error where the limit is not an absolute one; a wrong NaN counts as 1e18
    at: str  # that element, in words
    limit: str  # in words
    absolute: float = 0.0  # the worst error where the limit is an absolute one
    operand: str = ""  # the one that the points are of
    points: list[tuple[float, float, float]] = []  # per band of its values: one of them, the error and the limit


class Cell(Record):
    op: str
    backend: str
    dtype: str
    verdict: CellVerdict  # `fail` also when every finding in it is known
    calls: int = 0
    elements: int = 0
    undecided: int = 0  # further elements, whose allowed sets were too wide to prove anything
    failing_calls: int = 0  # of its calls; not counted for graphs
    open_calls: int = 0  # further calls, of which nothing was asked but to survive them
    signatures: int = 0  # distinct forms, dtypes, shapes, layouts and attributes among the calls
    distinct_values: int = 0  # of the leading operand
    note: str = ""  # for `gap`: what a probe gave; for `skipped`: the reason
    sweep: Sweep | None = None
    accuracy: Measured | None = None  # for an op that states one
    precision: str = ""  # for an op that accumulates: the strictest option of `working-precision` that it kept to


class Answer(Record):
    dtype: str = ""  # empty when the call was refused
    text: str  # the values, or the error
    lossy: bool = False  # a conversion lost a value
    uneven: bool = False  # equal operands gave different results at different positions, or at different lengths
    follows: list[str] | None = None  # where the dialect leaves the call open: the named options that give this answer
    fails: bool = False  # the dialect does not allow it


class ProbeTable(Record):
    """One backend's answers to one question about one op.

    For the question `promotion`, keys are "ROW, COLUMN": each a dtype, or `Python bool`, `Python int` or
    `Python float`. For other questions, a key is the call as text.
    """

    op: str
    backend: str
    question: str
    answers: dict[str, Answer]


class BackendInfo(Record):
    label: str  # as cells and findings name it: with `@ENV`
    name: str  # as ids and the baseline name it: without
    selector: str  # as given to --backend
    dialect: str
    versions: dict[str, str] = {}
    flags: dict[str, str] = {}  # options and environment variables that change results
    skipped: str = ""
    compared: bool = False  # given to --compare-with
    noticed: str = ""  # what was seen of its costs that its manifest does not say, and what follows
    unmatched: list[str] = []  # public functions of its file that match no spec, each with any near miss


class Fixed(Record):
    """An entry of the baseline whose case no longer fails."""

    id: str
    op: str
    backend: str
    summary: str
    upstream: bool = False


class Untested(Record):
    """What the baseline lists as tested, and this run could not test. It turns the gate red."""

    op: str
    backend: str
    dtypes: list[str]  # cells that are lost whole
    calls: list[str] = []  # sorts of call that the other cells have lost
    kernels: list[str] = []  # of a family: those that no declaration stands for any more. `calls` says so in words
    cause: str = ""


class Family(Record):
    """The kernels that one declaration stands for, where an op has several."""

    op: str
    backend: str
    pattern: str
    kernels: list[str]  # those that were tested
    skipped: dict[str, str] = {}  # the others, each with why


class Claimed(Record):
    op: str
    backend: str
    reach: Reach
    outdated: bool = False  # the baseline lists the op as tested, and not on which calls


class Tallied(Record):
    """The tallies of one op on one backend, per dtype, in the text form of `conformance.baseline.tally`."""

    op: str
    backend: str
    machine: str  # the vector unit, and any `@ENV`; of a family, then a name for the kernels that share these
    dtypes: dict[str, list[str]]
    outdated: bool = False  # the baseline's are missing, are of other cases, or have failures that are gone


class ModelNode(Record):
    """One computing node of a model, on one backend."""

    name: str
    type: str  # the model's own word for its op
    backend: str
    calls: int = 0
    findings: list[str] = []  # the ids of those that its calls met, known or not
    not_covered: str = ""  # why
    is_shortened: bool = False  # it is past a limit, so it was tested with shorter axes


class Totals(Record):
    calls: int = 0
    elements: int = 0
    undecided: int = 0
    seconds: float = 0.0


class RunInfo(Record):
    version: str
    started: str  # ISO 8601, UTC
    profile: str
    seed: int
    ops: list[str]
    op_kinds: dict[str, str] = {}  # by op
    named_ops: bool = False  # the ops were chosen, so some backend must test something of each thing asked for
    asked: dict[str, list[str]] = {}  # each op, kind or pattern, with its ops. If it is empty, each op was named
    dtypes: list[str]
    specs: list[str] = []  # as given to --spec
    like: list[str] = []  # as given to --like
    model: str = ""  # as given to --model
    sizes: list[dict[str, int]] = []  # each choice of its symbolic sizes
    untraced: dict[str, str] = {}  # by op: why its reference is a black box, or of no use, and what follows
    shard: tuple[int, int] | None = None
    command: str  # repeats the run
    cpu: str
    vector_unit: str = ""
    platform: str
    baseline: str = ""


class Result(Record):
    format: int = FORMAT
    run: RunInfo
    totals: Totals
    backends: list[BackendInfo]
    cells: list[Cell]
    findings: list[Finding]
    probes: list[ProbeTable] = []
    nodes: list[ModelNode] = []
    families: list[Family] = []
    fixed: list[Fixed] = []
    untested: list[Untested] = []
    claimed: list[Claimed] = []
    tallies: list[Tallied] = []
    errors: list[str] = []  # why part of the run could not be done
    incomplete: bool = False  # it was interrupted

    def __repr__(self) -> str:
        """It is what a notebook shows of a check."""
        return f"<Result: exit code {self.exit_code}, {len(self.new_failures)} new fails, {self.totals}>"

    def name_of(self, label: str) -> str:
        """A backend's name without `@ENV`."""
        return next((info.name for info in self.backends if info.label == label), label)

    @property
    def cells_under_test(self) -> list[Cell]:
        compared = {info.label for info in self.backends if info.compared}
        return [cell for cell in self.cells if cell.backend not in compared]

    @property
    def new_failures(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_new_failure]

    @property
    def exit_code(self) -> int:
        """0: no new fail. 1: a new fail, or a cell that is no longer tested. 2: it could not run, or tested nothing."""
        if self.errors or self.incomplete:
            return 2
        if self.new_failures or self.untested:
            return 1
        # A shard may hold only gaps; `merge` then judges the whole.
        return 0 if self.totals.calls or self.run.shard else 2
