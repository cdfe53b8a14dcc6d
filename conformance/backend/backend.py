"""A backend, ready to start: a manifest with one variant applied, in one environment."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from conformance.backend.manifest import Claims, Cost, Manifest, OpEntry, Variant
from conformance.spec.dialect import Dialect
from conformance.yamlfile import YamlFile

if TYPE_CHECKING:
    from conformance.backend.kernel import DeclaredKernel  # it imports NumPy, which `conformance list` does without


@dataclass(frozen=True)
class Backend:
    name: str  # without the environment: part of every finding's id
    selector: str  # what to pass to --backend
    folder: Path
    manifest: Manifest  # with the variant applied
    dialect: Dialect
    env: Path | None = None  # another virtual environment or npm project
    is_bundled: bool = False
    aliases: dict[str, str] = field(default_factory=dict)  # ops that the adapter has under another of their names
    unmatched: tuple[str, ...] = ()  # its public functions that are no op's
    adapting: dict[str, str] = field(default_factory=dict)  # per op, source that makes its function take our calls
    warms_up: bool = False  # a worker's first call was seen to be slow
    file: YamlFile | None = None  # of a library: its manifest's
    written: Manifest | None = None  # and that as it was, before its declarations were read
    kernels: dict[str, tuple[DeclaredKernel, ...]] = field(default_factory=dict)  # by op, once they are
    stands_for: tuple[str, ...] = ()  # kernels of a family, the first of which it calls

    @property
    def label(self) -> str:
        """The name in results, which tells two environments apart."""
        return f"{self.name}@{self.env.name}" if self.env else self.name

    @property
    def cost(self) -> Cost:
        return self.manifest.cost or Cost()

    @property
    def restarts_cheaply(self) -> bool:
        """A fresh worker is a fork of the launcher, which has paid for the preloaded modules already."""
        return not self.warms_up and (not self.cost.slow_start or bool(self.manifest.preload))

    @property
    def launch_key(self) -> tuple[object, ...]:
        """Backends with the same key can use one launcher, one after the other."""
        manifest = self.manifest
        way = manifest.command, manifest.preload, bool(manifest.library)
        return self.folder, self.env, *way, *sorted(manifest.environment.items())

    @property
    def adapter(self) -> Path | None:
        return self.folder / self.manifest.adapter if self.manifest.adapter else None

    @property
    def emulator(self) -> list[str]:
        """The command that runs its library, if that is for another CPU."""
        return list(self.manifest.options["emulator"]) if self.kernels else []

    @property
    def known_faults(self) -> Path | None:
        return self.folder / self.manifest.known_faults if self.manifest.known_faults else None

    def runs(self, op: str) -> bool:
        return op in (self.manifest.only or [op])

    def expression(self, op: str) -> str | None:
        """What names the op's function. A manifest that lists no ops leaves it to the adapter to have them."""
        entry = self.manifest.ops.get(op)
        if not self.runs(op):
            return None
        if entry.absent if entry else self.manifest.ops:
            return None
        name = entry.call or op if entry else self.aliases.get(op, op)
        return f"({self.adapting[op]})({name.strip()})" if op in self.adapting else name

    def claims(self, op: str, reported: Claims | None = None) -> Claims:
        """Later sources win: the defaults, what the worker reports, the manifest, its entry for the op."""
        claims = Claims()
        for source in (reported, self.manifest.claims, self.manifest.ops.get(op)):
            if source is not None:
                claims = claims.overlaid(source)
        if reported and "dtypes" in reported.model_fields_set and not self.manifest.library:
            # But no manifest can give a backend a dtype that its worker says it has no way to hold.
            claims = claims.model_copy(update={"dtypes": tuple(d for d in claims.dtypes if d in reported.dtypes)})
        if lacking := self.manifest.narrows:
            claims = claims.model_copy(update={"dtypes": tuple(each for each in claims.dtypes if each not in lacking)})
        return claims


def with_variant(manifest: Manifest, variant: Variant) -> Manifest:
    """Mappings and claims are merged key by key; anything else that the variant sets replaces the manifest's."""
    changes: dict[str, Any] = {name: getattr(variant, name) for name in variant.model_fields_set}
    changes["options"] = {**manifest.options, **variant.options}
    changes["kernels"] = {**manifest.kernels, **variant.kernels}
    changes["environment"] = {**manifest.environment, **variant.environment}
    if variant.feature_patterns:
        changes["cpu_features"] = {**manifest.feature_patterns, **variant.feature_patterns}
    elif variant.features_needed and manifest.feature_patterns:
        changes["cpu_features"] = {**manifest.feature_patterns, "*": variant.features_needed}
    changes["claims"] = (manifest.claims or Claims()).overlaid(variant.claims or Claims())
    changes["ops"] = {
        op: manifest.ops.get(op, OpEntry()).overlaid(variant.ops.get(op, OpEntry()))
        for op in {**manifest.ops, **variant.ops}
    }
    return manifest.model_copy(update={**changes, "by_default": False, "variants": {}})
