"""The manifest, backend.yaml: how a backend starts, its dialect, its variants and what it claims."""

from fnmatch import fnmatchcase
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, WrapValidator, model_validator

from conformance.backend.cpu import nameable_features
from conformance.errors import suggestion
from conformance.names import FLOATS, GROUPS, dtype_name
from conformance.spec.accuracy import Accuracy
from conformance.spec.dialect import DialectFile
from conformance.yamlfile import AnyCase, DTypeNames, FreeForm, OneOrMore, Place, PlacedError, Strict, Words

ClaimedForm = Literal["tensor", "rank0", "scalar", "omitted", "constant", "host"]
ClaimedForms = Annotated[tuple[ClaimedForm, ...], Words]
Features = Annotated[tuple[str, ...], Words]
LayoutKind = Literal["contiguous", "transposed", "stepped", "reversed", "repeated", "offset"]

_LIBRARY_KEYS = {"library", "kernels", "over_read", "alignment", "in_place", "success", "exclude", "vector_bits"}


def _in_order(ends: tuple[float, float]) -> tuple[float, float]:
    if not ends[0] <= ends[1]:
        raise ValueError("expected the least value, and then the greatest")
    return ends


def _features(given: Any, _: Any) -> Any:
    """Read as one of the two, so that an error does not speak of both."""
    return TypeAdapter(dict[str, Features] if isinstance(given, dict) else Features).validate_python(given)


Real = Annotated[float, BeforeValidator(lambda given: str(given).lower().replace(".inf", "inf"))]


class Claims(Strict):
    """The calls that a backend says it handles. Only those are made. The defaults are a bare Python file's."""

    dtypes: DTypeNames = (*GROUPS["integer"], *(name for name in FLOATS if name != "bfloat16"))
    forms: ClaimedForms = ("tensor", "scalar", "omitted")
    """`rank0` is a tensor that must be 0-d. `constant` is baked into a graph; `host` is NumPy data passed as it is."""
    operands: dict[str, ClaimedForms] = {}
    """The forms of single operands, by name, in place of `forms`."""
    operand_dtypes: dict[str, Annotated[DTypeNames, Field(min_length=1)]] = {}
    """For an operand whose dtype is its own, as that of indices is: those that it may have, in place of `dtypes`."""
    mixed_dtypes: bool = True
    """Whether one call may have operands of several dtypes, or Python scalars of another kind than its tensors."""
    broadcast: Annotated[Literal["full", "rank0", "none"], AnyCase] = "full"
    """`rank0`: tensors have one shape, or are 0-d. `none`: they have one shape, unless claimed as `rank0`."""
    min_rank: int = Field(0, ge=0)
    max_rank: int = Field(8, ge=0, le=16)
    layouts: Annotated[tuple[LayoutKind, ...], Words] = ("transposed", "stepped", "reversed", "repeated", "offset")
    min_length: int = Field(0, ge=0)
    """The least number of elements in a call. Above 0, there are no empty tensors."""
    max_length: int = Field(1 << 22, ge=1)
    length_multiple: int = Field(1, ge=1)
    attributes: FreeForm = {}
    """For an attribute that the backend takes only some values of, the list of those."""
    domain: dict[str, Annotated[tuple[Real, Real], AfterValidator(_in_order)]] = {}
    """For an operand that the backend takes only some values of, the least and the greatest. NaN is then left out."""
    source: str = ""
    """Where the backend's docs state these limits. A gap cites it."""

    @model_validator(mode="after")
    def _check_ranges(self) -> Self:
        for least, most in (("min_rank", "max_rank"), ("min_length", "max_length")):
            if getattr(self, least) > getattr(self, most):
                raise PlacedError(f"this is above `{most}`", least)
        return self

    def overlaid(self, other: Claims) -> Self:
        return self.model_copy(update={name: getattr(other, name) for name in other.model_fields_set})


class OpEntry(Claims):
    """One op: the Python expression for its function, and any claims that differ from the backend's."""

    call: str = ""
    """Evaluated in the adapter's namespace. The default is the op's name."""
    absent: bool = False
    """For a variant that lacks an op which the backend has."""
    in_graphs: bool = True
    """False for a function that needs its operands' values, and so cannot be a step of a compiled graph."""
    accuracy: Accuracy | None = None
    """What the backend promises of this op, in place of what its dialect or the spec says."""

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, data: Any) -> Any:
        return {} if data is None else {"call": data} if isinstance(data, str) else data


class Cost(Strict):
    """What is expensive, so that the budget of cases is spent well."""

    slow_start: bool = False
    """Starting takes seconds: a process keeps to this backend and, with no `preload`, one worker serves several ops."""
    slow_calls: bool = False
    """A call takes 50 microseconds or more: fewer calls, with more values in each."""
    packs: bool = False
    """A compilation takes a second or so, however little it holds: independent calls are compiled together."""
    interpreted: bool = False
    """A call takes milliseconds, and longer with each row: far fewer calls."""
    compiles: Annotated[tuple[Literal["shape", "constant"], ...], Words] = ()
    """Each new shape, or each new constant or Python scalar, is compiled: few signatures, with many values."""


class Variant(Strict):
    """What a variant may change."""

    summary: str = ""
    on_request: bool = False
    """For a bundled backend: `all` leaves it out."""
    wrap: str = ""
    """The adapter's function `wrap(function, forms, **options)`, which returns a function of NumPy operands."""
    compile: str = ""
    """The adapter's function that compiles a graph. The default is `compile_graph`, if there is one."""
    tensors: Annotated[Literal["", "numpy", "torch", "jax"], AnyCase] = ""
    """Whose tensors the adapter's functions take and return. The default is NumPy's."""
    device: str = ""
    """Where those lie, as their framework names it, such as `cuda`. The default is the CPU."""
    options: FreeForm = {}
    environment: dict[str, str] = {}
    requires: Annotated[tuple[str, ...], OneOrMore] = ()
    """Python modules, or `npm:PACKAGE`, `program:NAME` or `file:PATH`, without which the backend is not installed."""
    install: str = ""
    """The command that gets what it requires."""
    npm_versions: dict[str, str] = {}
    """The version of each `npm:` requirement that `conformance install` gets. The default is the latest."""
    cpu_features: Annotated[Features | dict[str, Features], WrapValidator(_features)] = ()
    """As Linux names them, such as `avx2`; or per pattern of kernels. What needs one that the CPU lacks is skipped."""
    preload: Annotated[tuple[str, ...], OneOrMore] = ()
    """Modules to import, or .py files to run, once, before workers are forked. They must start no thread or process."""
    library: str = ""
    """A shared library or a .wasm module, relative to the manifest, in place of an adapter."""
    kernels: dict[str, Annotated[tuple[str, ...], OneOrMore, Field(min_length=1)]] = {}
    """Per op, the C declarations of the library's kernels. `*` in a name matches any text, and `$NAME` is an option."""
    exclude: Annotated[tuple[str, ...], OneOrMore] = ()
    """Patterns of functions that no `*` is to match."""
    vector_bits: int = Field(0, ge=128, le=2048, multiple_of=128)
    """The length of SVE's or RVV's vectors, in the emulator."""
    over_read: int = Field(0, ge=0, le=4096)
    """The bytes that a kernel may read past the end of an input."""
    alignment: int = Field(1, ge=1, le=4096)
    """What a kernel needs each tensor's address to be a multiple of, beyond its element's size."""
    in_place: str = ""
    """The operand whose buffer is passed as `out` too."""
    success: int = 0
    """The status that a kernel returns when it has done its work."""
    narrows: dict[Annotated[str, AfterValidator(dtype_name)], Annotated[str, AfterValidator(dtype_name)]] = {}
    """Dtypes that this mode of a framework lacks, each with the one that stands wherever its dialect has that."""
    claims: Claims | None = None
    accuracy: Accuracy | None = None
    """What the backend promises of each op whose spec states an accuracy; or the name of published limits."""
    ops: dict[str, OpEntry] = {}
    only: Annotated[tuple[str, ...], Words] = ()
    """The ops that a variant is run on. The others are left out, and are not gaps."""
    cost: Cost | None = None
    hang_seconds: float = Field(2, ge=2, le=3600)
    """A call that takes this long, and then five times as long by itself, is a hang."""
    start_seconds: float = Field(50, ge=1, le=3600)
    """How long a worker may take to load the backend."""
    memory_mb: int = Field(4096, ge=64)
    """A worker is stopped when it, or a process that it started, has more memory of its own."""

    @property
    def npm_packages(self) -> list[str]:
        """As `npm install` takes them."""
        names = [each.removeprefix("npm:") for each in self.requires if each.startswith("npm:")]
        return [f"{name}@{self.npm_versions.get(name, 'latest')}" for name in names]

    @property
    def feature_patterns(self) -> dict[str, tuple[str, ...]]:
        return self.cpu_features if isinstance(self.cpu_features, dict) else {}

    @property
    def features_needed(self) -> tuple[str, ...]:
        """By the whole backend."""
        return self.cpu_features.get("*", ()) if isinstance(self.cpu_features, dict) else self.cpu_features

    def features_of(self, symbol: str) -> list[str]:
        """Those that a kernel needs beyond them."""
        matching = [names for pattern, names in self.feature_patterns.items() if fnmatchcase(symbol, pattern)]
        return sorted({name for names in matching for name in names} - set(self.features_needed))

    @model_validator(mode="after")
    def _check_values(self) -> Variant:
        for name, value in self.environment.items():
            if not name or "=" in name or "\0" in name + value:
                raise PlacedError("this cannot be an environment variable", "environment", name)
        features = [*self.features_needed, *(name for names in self.feature_patterns.values() for name in names)]
        for name in (each for each in features if each not in nameable_features()):
            raise PlacedError(f"unknown CPU feature '{name}'. {suggestion(name, nameable_features())}", "cpu_features")
        if self.alignment.bit_count() != 1:
            raise PlacedError("expected a power of two", "alignment")
        return self


class Manifest(Variant):
    format: int = Field(1, ge=1, le=1)
    name: str = ""
    """The default is the folder's name."""
    dialect: DialectFile = DialectFile.model_construct(extends="array-api")
    """A bundled name, a path, or a dialect written in place."""
    adapter: str = ""
    """A Python file, relative to the manifest."""
    command: Annotated[tuple[str, ...], OneOrMore] = ()
    """A program that speaks the worker protocol, in place of an adapter. It starts in the manifest's folder."""
    argument: str = ""
    """The option that `--backend NAME:ARGUMENT` sets, for a backend that needs one."""
    by_default: bool = False
    """For a bundled backend: it runs when none is named, if it is installed."""
    standalone: bool = False
    """Reproducers quote the adapter's functions, which use no other file, and do not import it."""
    reproducer: str = ""
    """A Jinja template for reproducers in another language than Python, such as `reproducer.js.j2`."""
    known_faults: str = ""
    """The file of the faults that the backend is known to have, which `conformance accept --upstream` writes."""
    variants: dict[str, Variant] = {}
    """Further backends that share this manifest. Each key is a backend's full name."""

    def parts(self) -> list[tuple[Place, Variant]]:
        """The manifest and its variants, each with its place in the file."""
        return [((), self), *((("variants", name), each) for name, each in self.variants.items())]

    @model_validator(mode="before")
    @classmethod
    def _dialect_by_name(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        read = dict(data)
        for key, value in data.items():
            if str(key).lower() == "dialect" and isinstance(value, str | dict):
                extension = {"extends": value} if isinstance(value, str) else value
                named = any(str(inner).lower() == "extends" for inner in extension)
                read[key] = extension if named else {"extends": "array-api", **extension}
        return read

    @model_validator(mode="after")
    def _one_way_to_start(self) -> Manifest:
        if bool(self.adapter) + bool(self.command) + bool(self.library) != 1:
            raise PlacedError("give exactly one of `adapter`, `command` and `library`")
        if self.library and not self.kernels:
            raise PlacedError("list the library's functions under `kernels`", "library")
        for place, part in self.parts():
            for key in () if self.library else sorted(part.model_fields_set & _LIBRARY_KEYS):
                raise PlacedError("this key is for a manifest that has a `library`", *place, key)
            if part.feature_patterns and not self.library:
                raise PlacedError("patterns are for a manifest that has a `library`", *place, "cpu_features")
        return self
