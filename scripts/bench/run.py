"""Print the benchmark table.

usage: run.py BUILD_DIR [WORD]

Each rows_*.py beside this file has `rows(bench)`, which yields its rows. WORD picks the modules
whose name holds it.
"""

import importlib
import sys
import tempfile
from pathlib import Path

from harness import Bench, Cost, Row

COLUMNS = ["work", "ours", "beside", "theirs", "ratio", "target", "peak memory", "at 10x size"]


def figure(value: float) -> str:
    return f"{value:.0f}" if value >= 100 else f"{value:.3g}"


def duration(seconds: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= size:
            return f"{figure(seconds / size)} {unit}"
    return f"{figure(seconds / 1e-9)} ns"


def cells(row: Row) -> list[str]:
    def seconds(cost: Cost) -> float:
        return cost.wall_seconds if row.by_wall_clock else cost.seconds

    ours, theirs = seconds(row.ours), seconds(row.theirs)
    ratio = (
        f"{figure(theirs / ours)}x as fast"
        if ours <= theirs
        else f"{figure(ours / theirs)}x the time"
    )
    return [
        row.work,
        duration(ours),
        row.beside,
        duration(theirs),
        ratio,
        row.target,
        f"{row.ours.peak_megabytes:.0f} MB" if row.ours.peak_megabytes else "",
        f"{figure(row.tenfold)}x" if row.tenfold else "",
    ]


def print_row(texts: list[str]) -> None:
    print("| " + " | ".join(texts) + " |", flush=True)


def main(build: str, word: str = "") -> None:
    print_row(COLUMNS)
    print_row(["---"] * len(COLUMNS))
    for path in sorted(Path(__file__).parent.glob("rows_*.py")):
        if word not in path.stem:
            continue
        with tempfile.TemporaryDirectory() as scratch:
            bench = Bench(Path(build).resolve(), Path(scratch))
            for row in importlib.import_module(path.stem).rows(bench):
                print_row(cells(row))


if __name__ == "__main__":
    if not 2 <= len(sys.argv) <= 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
