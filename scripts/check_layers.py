"""Check the layout that docs/architecture.md describes.

Includes point down the layers, every family has the same rooms, and no shared code names a family.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path, PurePath

ROOT = Path(__file__).resolve().parent.parent
LIB = ROOT / "lib"

FAMILIES = sorted(path.parent.name for path in LIB.glob("families/*/family.c"))
FAMILY_TABLES = {"families/families.c", "families/families.h", "crosscheck/crosscheck.c"}
ROOMS = {"rules", "formats", "solver", "generator", "grade", "repair", "draw", "game"}
FAMILY_FILES = {"family.c", "puzzle.c", "puzzle.h"}

# From the bottom. Folders in one row do not include each other.
LAYERS = [
    ["include"],
    ["base"],
    ["os"],
    ["doc"],
    ["scene"],
    ["family"],
    ["families/placement"],
    [f"families/{name}" for name in FAMILIES],
    ["families"],
    ["pack"],
    ["run"],
    ["generate"],
    ["repair"],
    ["preview"],
    ["curate"],
    ["play"],
    ["crosscheck"],
    ["js"],
]
RANKS = {folder: rank for rank, row in enumerate(LAYERS) for folder in row}

INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
FAMILY_NAME = re.compile(rf'"({"|".join(FAMILIES)})"|\b({"|".join(FAMILIES)})_family\b')
SEARCH_CODE = re.compile(r"^families/\w+/(solver|generator)/")


def layer_of(name: str) -> str:
    parts = PurePath(name).parts
    return "/".join(parts[:2]) if parts[0] == "families" and len(parts) > 2 else parts[0]


def room_of(name: str) -> str | None:
    return PurePath(name).parts[2] if layer_of(name).startswith("families/") else None


def include_fault(name: str, included: str) -> str | None:
    own, theirs = layer_of(name), layer_of(included)
    if ".." in included:
        return "a relative path"
    if SEARCH_CODE.match(included) and (own == "crosscheck" or room_of(name) == "rules"):
        return "search code"
    declares_it = room_of(name) == "family.c" and included in FAMILY_TABLES
    if theirs == own or declares_it or not (LIB / included).exists():
        return None
    if RANKS[theirs] >= RANKS[own]:
        return "not below it"
    if room_of(included) and not room_of(name) and own != "crosscheck":
        return "inside a family"
    return None


def library_faults(path: Path) -> Iterator[str]:
    name = str(path.relative_to(LIB))
    if layer_of(name) not in RANKS:
        yield "is in no layer"
        return
    if room_of(name) not in {None, *ROOMS, *FAMILY_FILES}:
        yield "is in none of a family's rooms"
    text = path.read_text(encoding="utf-8")
    for included in INCLUDE.findall(text):
        if fault := include_fault(name, included):
            yield f"includes {included}, which is {fault}"
    is_shared = PurePath(layer_of(name)).name not in FAMILIES and name not in FAMILY_TABLES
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
