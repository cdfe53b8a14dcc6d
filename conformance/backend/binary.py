"""What a library's file says of itself: the functions that it exports, and the CPU that it is for."""

from functools import lru_cache
from pathlib import Path

from conformance.backend.wasm_module import read_module

# Assembly often gives its functions no type, and STT_LOOS is a function that is chosen as the library loads.
_FUNCTIONS = ("STT_FUNC", "STT_LOOS", "STT_NOTYPE")
_MACHINES = {"EM_X86_64": "x86_64", "EM_AARCH64": "aarch64", "EM_RISCV": "riscv64"}


def is_wasm(library: str | Path) -> bool:
    return str(library).lower().endswith(".wasm")


def machine_of(library: Path) -> str:
    """As `platform.machine` names it. Empty for a file that is no 64-bit ELF of a CPU that we know."""
    # Imported here and below, so that only the run of a library waits for it.
    from elftools.common.exceptions import ELFError
    from elftools.elf.elffile import ELFFile

    try:
        with library.open("rb") as stream:
            elf = ELFFile(stream)
            return _MACHINES.get(elf["e_machine"], "") if elf.elfclass == 64 else ""
    except OSError, ELFError:
        return ""


def exported_functions(library: Path) -> list[str]:
    """Sorted. Raises ValueError for a file that cannot be read."""
    try:
        return _exported(library, library.stat().st_mtime_ns)
    except Exception as error:  # each reader has errors of its own
        cause = " ".join(str(error).split())[:200]
        raise ValueError(f"cannot list the functions of {library.name}, as ELF or WASM: {cause}") from None


@lru_cache(maxsize=8)
def _exported(library: Path, changed: int) -> list[str]:
    from elftools.elf.elffile import ELFFile
    from elftools.elf.sections import SymbolTableSection

    if is_wasm(library):
        return sorted(read_module(str(library)).functions)
    with library.open("rb") as stream:
        elf = ELFFile(stream)
        code = {at for at, each in enumerate(elf.iter_sections()) if each["sh_flags"] & 4}  # SHF_EXECINSTR
        tables = [each for each in elf.iter_sections("SHT_DYNSYM") if isinstance(each, SymbolTableSection)]
        symbols = [each for table in tables for each in table.iter_symbols() if each["st_shndx"] in code]
    found = [each for each in symbols if each["st_info"]["type"] in _FUNCTIONS]
    return sorted({each.name for each in found if each["st_info"]["bind"] != "STB_LOCAL"})
