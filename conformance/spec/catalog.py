"""The specs of a run: the bundled ones and the user's, found by name and read when first needed."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from conformance import bundled, limits
from conformance.errors import ConformanceError, suggestion
from conformance.op_kinds import OWN, bundled_kinds, by_kind
from conformance.spec.accuracy import Accuracy
from conformance.spec.checks import check_accuracy
from conformance.spec.dialect import ENGINE_RULES, OPEN, REFUSE, Answers, Dialect
from conformance.spec.fields import op_names
from conformance.spec.op import Spec
from conformance.spec.spelling import fits, is_pattern, near_kinds, near_ops, plain, spells_kind
from conformance.yamlfile import Place, PlacedError, YamlFile

_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class SpecFile:
    spec: Spec
    file: YamlFile


class Catalog:
    """A user's spec replaces a bundled one for the same op."""

    def __init__(self, paths: Iterable[Path] = (), functions: Mapping[str, Spec] = {}) -> None:
        """`functions` are the ops that Python functions define. A spec that calls an op never gets one of those."""
        self.functions = functions
        self._paths = {path.stem: path for path in bundled.spec_files()}
        self._bundled = bundled_kinds()
        self._read: dict[str, SpecFile] = {}
        self._reading: list[str] = []  # those that wait for the ops that they call
        self._own: dict[str, YamlFile] = {}
        for path in dict.fromkeys(each.resolve() for given in paths for each in _spec_files(given)):
            file = YamlFile(path, limits.SPEC_BYTES)
            keys = {str(key).lower(): value for key, value in file.data.items()} if isinstance(file.data, dict) else {}
            if (op := str(keys.get("op", path))) in self._own:
                raise file.error(f"{self._paths[op]} is a spec of this op too", ("op",))
            self._paths[op], self._own[op] = path, file
        self.own = [self.file(op).spec.op for op in self._own]
        self.ops = sorted({*self._paths, *functions})
        self.kinds = by_kind(self.ops, {op: self.kind(op) for op in self.ops})

    def file(self, op: str) -> SpecFile:
        if op not in self._read:
            file = self._own.get(op) or YamlFile(self._paths[op], limits.SPEC_BYTES)
            self._reading.append(op)
            try:
                self._read[op] = SpecFile(file.load(Spec, self._called), file)
            finally:
                self._reading.pop()
        return self._read[op]

    def _called(self, name: str) -> Spec | None:
        op = next((each for each in self._paths if each.lower() == name), None)
        if op in self._reading:
            raise ValueError(f"{op} ends up calling itself")
        if op and len(self._reading) >= limits.CALL_DEPTH:
            raise ValueError(f"ops call one another past the limit of {limits.CALL_DEPTH} levels")
        return self.file(op).spec if op else None

    def spec(self, op: str) -> Spec:
        return self.functions.get(op) or self.file(op).spec

    def replaces(self, op: str) -> bool:
        """Whether a user's spec stands in for a bundled one."""
        return op in (*self.own, *self.functions) and op in self._bundled

    def named(self, spelling: str) -> str | None:
        """The op meant by its name or an alias, in any letter case, with or without underscores."""
        if spelling in self.ops:
            return spelling
        return {plain(op): op for op in self.ops}.get(plain(spelling)) or self._spellings.get(plain(spelling))

    def kind(self, op: str) -> str:
        return OWN if op in self.functions else self._bundled.get(op, OWN)

    def resolve(self, spelling: str) -> str:
        """Where one op is needed."""
        if op := self.named(spelling):
            return op
        raise ConformanceError(f"unknown op '{spelling}'. {self.hint(spelling)}")

    def select(self, word: str) -> tuple[str, list[str]]:
        """An op, a kind or a pattern: its proper spelling, and its ops."""
        if not is_pattern(word) and (op := self.named(word)):
            return op, [op]
        name, ops = self._group(word)
        if ops:
            return name, ops
        if name == OWN:
            raise ConformanceError(f"no op is of the kind '{OWN}'. Name your specs with --spec")
        if name:
            raise ConformanceError(f"no op matches '{word}'. {self._where_to_look}")
        raise ConformanceError(f"unknown op '{word}'. {self._guess(word, near_kinds(word, self.kinds))}")

    def hint(self, word: str) -> str:
        """What to say of a word that stands where only an op's name will do."""
        ops = self._group(word)[1]
        if not ops or self.named(word):
            return self._guess(word, [])
        what = "pattern" if is_pattern(word) else "kind"
        return f"That is a {what}, and one op is needed here. Choose from: {', '.join(ops)}."

    def _group(self, word: str) -> tuple[str, list[str]]:
        """The name is empty if the word is neither a pattern nor a kind."""
        if is_pattern(word):
            return word, [op for op in self.ops if fits(op, word)]
        kind = next((each for each in (*self.kinds, OWN) if spells_kind(word, each)), "")
        return kind, self.kinds.get(kind, [])

    def _guess(self, word: str, kinds: list[str]) -> str:
        ops = near_ops(word, self._spellings)
        guesses = [*(f"'{op}'" for op in ops), *(f"the kind '{kind}'" for kind in kinds)]
        if not guesses:
            return self._where_to_look
        return f"Did you mean {' or '.join(filter(None, [', '.join(guesses[:-1]), guesses[-1]]))}?"

    @property
    def _where_to_look(self) -> str:
        return f"`conformance list` shows the ops of each kind: {', '.join(self.kinds)}."

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """This reads every spec."""
        aliases = {plain(alias): op for op in self.ops for alias in self.spec(op).aliases}
        return aliases | {plain(op): op for op in self.ops}

    def check_dialect(self, dialect: Dialect) -> None:
        """Refuse a pick that no spec offers: a misspelt one would silently change nothing."""
        for layer, file, place in dialect.layers:
            if file.path.is_relative_to(bundled.DIALECTS):
                continue  # the tests check those, since this reads every spec
            scopes: list[tuple[Place, Answers, list[str]]] = [(place, layer, self.ops)]
            for key, answers in layer.ops.items():
                for op in set(op_names(key)) - set(self.ops):
                    raise file.error(f"unknown op '{op}'. {self.hint(op)}", (*place, "ops", key))
                scopes.append(((*place, "ops", key), answers, op_names(key)))
            for scope, answers, ops in scopes:
                if answers.accuracy:
                    self._check_accuracy(answers.accuracy, ops, answers is layer, file, (*scope, "accuracy"))
                offered = self.offered_picks(ops) if answers.rules else {}
                for rule, pick in answers.rules.items():
                    where = (*scope, "rules", rule)
                    if rule not in offered:
                        raise file.error(f"unknown rule '{rule}'. {suggestion(rule, offered)}", where)
                    for word in {*pick.pick, *(word for words in pick.dtypes.values() for word in words)}:
                        if word not in offered[rule]:
                            raise file.error(f"unknown option '{word}'. {suggestion(word, offered[rule])}", where)

    def _check_accuracy(
        self, accuracy: Accuracy, ops: list[str], is_general: bool, file: YamlFile, place: Place
    ) -> None:
        for spec in (each for each in map(self.spec, ops) if each.accuracy or not is_general):
            try:
                check_accuracy(spec, accuracy)
                if not is_general and not any(accuracy.for_op(spec.op, name) for name in spec.dtypes):
                    raise PlacedError("this states no limit for the op")
            except PlacedError as error:
                raise file.error(f"{spec.op}: {error}", (*place, *error.place)) from None

    def offered_picks(self, ops: Iterable[str]) -> dict[str, list[str]]:
        offered = {rule: list(options) for rule, options in ENGINE_RULES.items()}
        for op in ops:
            for special in (each for each in self.spec(op).rules if each.is_question):
                offered.setdefault(special.rule, [OPEN, REFUSE]).extend(special.choices)
        return offered


def _is_meant_as_spec(path: Path) -> bool:
    """A subfolder may hold dialects or manifests too."""
    data = YamlFile(path).data
    return isinstance(data, dict) and bool({str(key).lower() for key in data} & {"op", "operands", "value"})


def _spec_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found, seen = list[Path](), set[str]()
    for folder, inner, names in os.walk(path, followlinks=True):
        # Editors and macOS leave hidden files beside the real ones. A link may lead back up.
        seen.add(os.path.realpath(folder))
        inner[:] = sorted(each for each in inner if each[0] != "." and os.path.realpath(Path(folder, each)) not in seen)
        files = [Path(folder, each) for each in sorted(names) if each[0] != "." and each.lower().endswith(_SUFFIXES)]
        found += files if Path(folder) == path else filter(_is_meant_as_spec, files)
    if not found:
        raise ConformanceError(f"{path}: the folder has no spec, which is a YAML file")
    return found
