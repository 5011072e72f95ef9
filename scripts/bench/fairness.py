"""Measure how fair generated plank puzzles are.

usage: fairness.py BUILD_DIR cave|sand [LVL-GEN FLAGS]

It makes the levels, 300 from seed 1 unless the flags say otherwise, and prints their margins,
lints and grades, and how far each feature of a slot moves its chance of being in the solution.
"""

import json
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Level = dict[str, Any]
Cell = tuple[int, int]

# A class of slots with a smaller share of them all says too little.
SMALLEST_CLASS = 0.03


def run(tool: Path, *words: str, text: str = "") -> str:
    done = subprocess.run([tool, "--jobs", "1", *words], input=text, capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(f"{tool.name} failed:\n{done.stderr}")
    for line in done.stderr.splitlines():
        if tool.name == "lvl-gen" and "warning" in line:
            print(line)
    return done.stdout


def cells_of(path: str) -> set[Cell]:
    """Of a rock path, or of an area between two corners."""
    points = [tuple(map(int, point.split(","))) for point in path.split("->")]
    return {
        (x, y)
        for (x0, y0), (x1, y1) in zip(points, points[1:] or points)
        for x in range(min(x0, x1), max(x0, x1) + 1)
        for y in range(min(y0, y1), max(y0, y1) + 1)
    }


def rock_and_sources(level: Level) -> tuple[set[Cell], set[Cell]]:
    if level["family"] == "cave":
        return {cell for path in level["rocks"] for cell in cells_of(path)}, cells_of(
            level["source"]
        )
    board = {(x, y): cell for y, row in enumerate(level["board"]) for x, cell in enumerate(row)}
    rock = {at for at, cell in board.items() if cell == "#"}
    return rock, {at for at, cell in board.items() if cell not in "#."}


def around(cells: set[Cell]) -> set[Cell]:
    return {(x + dx, y + dy) for x, y in cells for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


def columns(cells: set[Cell]) -> set[int]:
    return {x for x, _ in cells}


def slot_features(level: Level) -> Iterator[dict[str, object]]:
    rock, sources = rock_and_sources(level)
    slots = [cells_of(path) for path in level["slots"]]
    cups = {
        cell
        for goal in level["goal"]
        if goal.get("min") and "area" in goal
        for cell in cells_of(goal["area"])
    }
    tops = [min(y for _, y in slot) for slot in slots]
    for index, slot in enumerate(slots):
        others = {cell for other in slots if other is not slot for cell in other}
        yield {
            "length": len(slot),
            "is the longest": len(slot) == max(map(len, slots)),
            "row, in threes": tops[index] // 3 * 3,
            "number": index + 1,
            "touches rock": bool(around(slot) & rock),
            "touches a slot": bool(around(slot) & others),
            "is upright": len(columns(slot)) < len(slot),
            "is under a source": bool(columns(slot) & columns(sources)),
            "is over a cup": bool(columns(slot) & columns(cups)),
        }


def print_slot_features(levels: list[Level]) -> None:
    tallies: dict[str, dict[Any, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for level in levels:
        for number, features in enumerate(slot_features(level), 1):
            for name, value in features.items():
                tallies[name][value].append(number in level["solution"])
    slots = sum(len(level["slots"]) for level in levels)
    chance = sum(len(level["solution"]) for level in levels) / slots
    print(f"a slot is in the solution: {chance:.0%}; points by which a feature moves that:")
    for name, classes in tallies.items():
        shifts = {
            value: round(100 * (sum(wins) / len(wins) - chance))
            for value, wins in sorted(classes.items())
            if len(wins) >= SMALLEST_CLASS * slots
        }
        details = ", ".join(f"{value} {shift:+}" for value, shift in shifts.items())
        largest = max((abs(shift) for shift in shifts.values()), default=0)
        print(f"  {name:18} {largest:3}   ({details})")


def print_grades(levels: list[Level]) -> None:
    grades = Counter(level["difficulty"] for level in levels)
    grade, count = grades.most_common(1)[0]
    print(f"commonest grade: {grade}, with {count / len(levels):.0%} of the levels")
    tens = Counter((level["difficulty"] - 1) // 10 for level in levels)
    print("levels by tens of grades:", *(tens[ten] for ten in range(10)))


def main() -> int:
    if len(sys.argv) < 3:
        raise SystemExit(__doc__)
    tools = Path(sys.argv[1]) / "bin"
    flags = sys.argv[2:]
    for flag, value in (("--count", "300"), ("--seed", "1")):
        flags += [] if flag in flags else [flag, value]
    pack = run(tools / "lvl-gen", *flags, "--to", "json")
    levels = json.loads(pack)["levels"]

    solved = run(tools / "lvl-solve", "--json", "--grade", "-", text=pack).splitlines()
    margins = sorted(margin for line in solved if (margin := json.loads(line)["margin"]))
    print(f"{len(levels)} levels; margin: least {margins[0]}, median {margins[len(margins) // 2]}")
    verified = run(tools / "lvl-verify", "--json", "--lint", "-", text=pack).splitlines()
    lints = Counter(
        code
        for line in verified
        for code in {problem["code"] for problem in json.loads(line)["diagnostics"]}
    )
    print("levels with a lint:", ", ".join(f"{code} {n}" for code, n in lints.items()) or "none")
    print_grades(levels)
    print_slot_features(levels)
    return 0


if __name__ == "__main__":
    sys.exit(main())
