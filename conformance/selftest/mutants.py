"""Mechanical mutations of a compiled backend's source, each built into a backend of its own."""

import importlib.util
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from conformance.backend.discover import find_backends
from conformance.errors import ConformanceError
from conformance.selftest.catalogue import Expected, Mutations, Subject, Target
from conformance.yamlfile import YamlFile


@dataclass(frozen=True)
class Mutant:
    name: str
    target: Target
    line: int  # from 0
    text: str  # what the line becomes


def mutants_of(mutations: Mutations, folder: Path) -> Iterator[Mutant]:
    """Every replacement, at every place that it fits."""
    for name, target in mutations.targets.items():
        path = folder / mutations.source / target.file
        lines = path.read_text().splitlines()
        start = next((index for index, line in enumerate(lines) if target.function in line), None)
        if start is None:
            raise ConformanceError(f"{path}: there is no function '{target.function}' to mutate")
        changes = [
            (index, lines[index][: match.start()] + match.expand(replacement) + lines[index][match.end() :])
            for index in range(start + 1, lines.index("}", start))
            for pattern, replacements in mutations.replace.items()
            for match in re.finditer(pattern, lines[index].partition("//")[0])
            for replacement in replacements
        ]
        for number, (index, text) in enumerate(changes, 1):
            yield Mutant(f"mutant_{name}_{number:02}", target, index, text)


def mutant_subject(mutant: Mutant, mutations: Mutations, folder: Path, scratch: Path) -> Subject:
    """One that the catalogue shows to be equivalent counts as a correct backend."""
    target, changed = mutant.target, mutant.text.strip()
    argument = mutations.equivalent.get(changed)
    summary = f"{target.file}:{mutant.line + 1} becomes `{changed}`" + (f". {argument}" if argument else "")
    expected = () if argument else (Expected(kind=target.kind),)
    if importlib.util.find_spec(mutations.requires) is None:
        why = f"{mutations.requires} is not installed. To get it: pip install {mutations.requires}"
        return Subject(mutant.name, summary, (target.op,), expected, None, why)
    home = scratch.absolute() / mutant.name
    library = _build(mutant, mutations, folder, home)
    original = (folder / mutations.manifest).resolve()
    manifest = YamlFile(original).data
    manifest |= {"adapter": str(original.parent / manifest["adapter"]), "ops": {target.op: manifest["ops"][target.op]}}
    (home / "backend.yaml").write_text(json.dumps({**manifest, "options": {"library": str(library)}}))
    return Subject(mutant.name, summary, (target.op,), expected, find_backends(str(home))[0])


def _build(mutant: Mutant, mutations: Mutations, folder: Path, home: Path) -> Path:
    source, library = home / "src", home / "mutant.so"
    shutil.copytree(folder / mutations.source, source, copy_function=shutil.copyfile, dirs_exist_ok=True)
    lines = (source / mutant.target.file).read_text().splitlines()
    lines[mutant.line] = mutant.text
    (source / mutant.target.file).write_text("\n".join([*lines, ""]))
    command = [sys.executable, *mutations.build, str(source), str(library)]
    built = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if built.returncode:
        raise ConformanceError(f"{mutant.name} did not compile:\n{built.stderr.strip()}")
    return library
