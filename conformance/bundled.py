"""Where the bundled specs and backends lie: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

SPECS = _ROOT / "specs"
DIALECTS = SPECS / "dialects"
LIMITS = SPECS / "limits"
BACKENDS = _ROOT / "backends"


def spec_files() -> list[Path]:
    """They lie in folders by kind, and each is named after its op."""
    return sorted(path for path in SPECS.glob("*/*.yaml") if path.parent not in (DIALECTS, LIMITS))
