"""Check that includes point down the layers, and that no shared code names a family.

docs/architecture.md describes the layers. Any other folder of lib/ is a family.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LIB = ROOT / "lib"

FAMILY = "a family"
LAYERS = ["include", "base", "doc", "scene", "family.h", "placement", FAMILY, "pack", "crosscheck"]
FAMILIES = sorted(path.name for path in LIB.iterdir() if path.is_dir() and path.name not in LAYERS)
FAMILY_TABLES = {LIB / "pack" / "families.c", LIB / "crosscheck" / "crosscheck.c"}

INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
FAMILY_NAME = re.compile(rf'"({"|".join(FAMILIES)})"|\b({"|".join(FAMILIES)})_family\b')


def rank(folder: str) -> int:
    return LAYERS.index(folder if folder in LAYERS else FAMILY)


def include_fault(path: Path, included: str) -> str | None:
    own = path.relative_to(LIB).parts[0]
    theirs = included.split("/")[0]
    if ".." in included:
        return "a relative path"
    if theirs == own or not (LIB / included).exists():
        return None
    if rank(theirs) >= rank(own):
        return "not below it"
    if theirs in FAMILIES and own == "pack" and path not in FAMILY_TABLES:
        return "a family"
    if own == "crosscheck" and re.search(r"solver|search|generator", included):
        return "search code"
    return None


def library_faults(path: Path) -> Iterator[str]:
    text = path.read_text(encoding="utf-8")
    for included in INCLUDE.findall(text):
        if fault := include_fault(path, included):
            yield f"includes {included}, which is {fault}"
    is_shared = path.relative_to(LIB).parts[0] not in FAMILIES and path not in FAMILY_TABLES
    if is_shared and (named := FAMILY_NAME.search(COMMENT.sub("", text))):
        yield f"names a family: {named[0]}"


def command_faults(path: Path) -> Iterator[str]:
    for included in INCLUDE.findall(path.read_text(encoding="utf-8")):
        if ".." in included or not (ROOT / "cmd" / included).exists():
            yield f"includes {included}, which is outside cmd/ and the public headers"


def main() -> int:
    faults = [
        f"{path.relative_to(ROOT)}: {fault}"
        for folder, find in ((LIB, library_faults), (ROOT / "cmd", command_faults))
        for path in sorted(folder.rglob("*.[ch]"))
        for fault in find(path)
    ]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
