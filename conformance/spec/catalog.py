"""The specs of a run: the bundled ones and the user's, found by name and read when first needed."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from conformance import bundled, limits
from conformance.errors import ConformanceError, suggestion
from conformance.spec.dialect import ENGINE_RULES, OPEN, REFUSE, Answers, Dialect, op_names
from conformance.spec.op import Spec
from conformance.yamlfile import Place, YamlFile


@dataclass(frozen=True)
class SpecFile:
    spec: Spec
    file: YamlFile


class Catalog:
    """A user's spec replaces a bundled one for the same op."""

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._paths = {path.stem: path for path in sorted(bundled.SPECS.glob("*.yaml"))}
        self._read: dict[str, SpecFile] = {}
        for path in dict.fromkeys(each.resolve() for given in paths for each in _spec_files(given)):
            read = _read(path)
            if read.spec.op in self._read:
                raise read.file.error(f"{self._paths[read.spec.op]} is a spec of this op too", ("op",))
            self._paths[read.spec.op], self._read[read.spec.op] = path, read
        self.own = list(self._read)
        self.ops = sorted(self._paths)

    def file(self, op: str) -> SpecFile:
        if op not in self._read:
            self._read[op] = _read(self._paths[op])
        return self._read[op]

    def spec(self, op: str) -> Spec:
        return self.file(op).spec

    def resolve(self, spelling: str) -> str:
        """The op meant by its name or an alias, in any letter case, with or without underscores."""
        if spelling in self._paths:
            return spelling
        names = {_plain(op): op for op in self.ops}
        if _plain(spelling) not in names:
            names = {**{_plain(alias): op for op in self.ops for alias in self.spec(op).aliases}, **names}
        if _plain(spelling) not in names:
            # What follows the last dot is the name in tf.math.floor or jnp.clip.
            nearest = difflib.get_close_matches(_plain(spelling.rpartition(".")[2]), names, n=1)
            hint = suggestion(names[nearest[0]] if nearest else spelling, self.ops)
            raise ConformanceError(f"unknown op '{spelling}'. {hint}")
        return names[_plain(spelling)]

    def check_dialect(self, dialect: Dialect) -> None:
        """Refuse a pick that no spec offers: a misspelt one would silently change nothing."""
        for layer, file, place in dialect.layers:
            if file.path.is_relative_to(bundled.DIALECTS):
                continue  # the tests check those, since this reads every spec
            scopes: list[tuple[Place, Answers, list[str]]] = [(place, layer, self.ops)]
            for key, answers in layer.ops.items():
                for op in set(op_names(key)) - set(self.ops):
                    raise file.error(f"unknown op '{op}'. {suggestion(op, self.ops)}", (*place, "ops", key))
                scopes.append(((*place, "ops", key), answers, op_names(key)))
            for scope, answers, ops in scopes:
                offered = self.offered_picks(ops) if answers.rules else {}
                for rule, pick in answers.rules.items():
                    where = (*scope, "rules", rule)
                    if rule not in offered:
                        raise file.error(f"unknown rule '{rule}'. {suggestion(rule, offered)}", where)
                    for word in {*pick.pick, *(word for words in pick.dtypes.values() for word in words)}:
                        if word not in offered[rule]:
                            raise file.error(f"unknown option '{word}'. {suggestion(word, offered[rule])}", where)

    def offered_picks(self, ops: Iterable[str]) -> dict[str, list[str]]:
        offered = {rule: list(options) for rule, options in ENGINE_RULES.items()}
        for op in ops:
            for special in (each for each in self.spec(op).special if each.is_question):
                offered.setdefault(special.rule, [OPEN, REFUSE]).extend(special.choices)
        return offered


def _plain(name: str) -> str:
    return name.lower().replace("_", "").replace("-", "")


def _read(path: Path) -> SpecFile:
    file = YamlFile(path, limits.SPEC_BYTES)
    return SpecFile(file.load(Spec), file)


def _spec_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = sorted(each for each in path.iterdir() if each.suffix.lower() in (".yaml", ".yml"))
    # Editors and macOS leave hidden files beside the real ones.
    found = [each for each in found if not each.name.startswith(".")]
    if not found:
        raise ConformanceError(f"{path}: the folder has no spec, which is a YAML file")
    return found
