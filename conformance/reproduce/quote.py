"""Quote from an adapter just the definitions that a call needs."""

import ast
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def quoted(path: Path, roots: Iterable[str]) -> tuple[list[str], list[str]]:
    """The imports and the other top-level statements that define the roots, and whatever those use.

    What is imported from a file beside this one is quoted too. A statement that defines nothing is kept if it
    works on a name that is kept, as a framework's set-up does.
    """
    source = path.read_text(encoding="utf-8-sig")
    lines, body = source.splitlines(), ast.parse(source).body
    wanted, kept = set(roots), set[int]()
    while more := [at for at, node in enumerate(body) if at not in kept and _is_wanted(node, wanted)]:
        kept.update(more)
        wanted.update(*(names_in(body[at]) for at in more))
    imports: list[str] = []
    definitions: list[str] = []
    for node in (body[at] for at in sorted(kept)):
        if not isinstance(node, ast.Import | ast.ImportFrom):
            first = min([node.lineno, *(each.lineno for each in getattr(node, "decorator_list", ()))])
            definitions.append("\n".join(lines[first - 1 : node.end_lineno]))
        elif isinstance(node, ast.ImportFrom) and (beside := path.with_name(f"{node.module}.py")).is_file():
            their_imports, theirs = quoted(beside, wanted & _defined(node))
            imports += their_imports
            definitions += theirs
        elif definitions:
            definitions.append(ast.unparse(node))  # what came before may have to, as a setting may
        else:
            imports.append(ast.unparse(node))
    return list(dict.fromkeys(imports)), list(dict.fromkeys(definitions))


def packages_imported(path: Path) -> list[str]:
    """Those that are neither in the standard library nor beside the file."""
    modules = []
    with suppress(SyntaxError):  # it is for a newer Python than this one
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.Import):
                modules += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module:
                modules.append(node.module)
    packages = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names
    return sorted(name for name in packages if not path.with_name(f"{name}.py").is_file())


def names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _is_wanted(node: ast.stmt, wanted: set[str]) -> bool:
    if isinstance(node, ast.ImportFrom) and node.module == "__future__":
        return True
    return bool(wanted & (_defined(node) or names_in(node)))


def _defined(node: ast.AST) -> set[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    if isinstance(node, ast.alias):
        return {(node.asname or node.name).partition(".")[0]}
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        return {node.id}
    return set().union(*map(_defined, ast.iter_child_nodes(node)))
