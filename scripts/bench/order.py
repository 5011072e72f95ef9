"""Compare our pipes grades with the order in which Suido offers its levels.

usage: order.py BUILD_DIR TABLE

TABLE has a header, and then a set, a level's place in it and its code on each line, with tabs.
"""

import csv
import json
import sys
import tempfile
from collections import defaultdict
from itertools import combinations
from pathlib import Path

from harness import prepare
from run import print_row

LEAST_DISTANCE = 32


def grades_of(build: Path, codes: list[str]) -> list[int]:
    with tempfile.NamedTemporaryFile("w") as file:
        print(*codes, sep="\n", file=file, flush=True)
        output = prepare([build / "bin" / "lvl-solve", "--grade", "--json", file.name])
    return [json.loads(line)["difficulty"] for line in output.splitlines()]


def main(build: str, table: str) -> None:
    with open(table, newline="") as file:
        levels = list(csv.DictReader(file, delimiter="\t"))
    grades = grades_of(Path(build), [level["code"] for level in levels])
    sets: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for level, grade in zip(levels, grades, strict=True):
        sets[level["set"]].append((int(level["level"]), grade))
    rises = [
        later_grade - grade
        for placed in sets.values()
        for (place, grade), (later_place, later_grade) in combinations(sorted(placed), 2)
        if later_place - place >= LEAST_DISTANCE
    ]
    shares = [
        sum(rise > 0 for rise in rises) / len(rises),
        sum(rise == 0 for rise in rises) / len(rises),
        sum(rise < 0 for rise in rises) / len(rises),
    ]
    columns = ["levels", "pairs", "in our order too", "tied", "reversed"]
    print_row(columns)
    print_row(["---"] * len(columns))
    print_row([str(len(levels)), str(len(rises)), *(f"{share:.1%}" for share in shares)])


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
