"""Pipes boards that defeat plain search, and what a unit of the budget costs on the worst."""

import json
import random
import subprocess
from collections.abc import Iterator
from pathlib import Path

from harness import Bench, Cost, Row, measure, prepare

Layout = dict[str, object]

UNITS = 100_000_000
UNIT_LIMIT = Cost(30e-9, 30e-9, 0)
TIME_LIMIT = Cost(2, 2, 0)
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8


def mostly_ends(side: int) -> Layout:
    """Random pairs of neighbours, to which some of the cells left over are joined."""
    chance = random.Random(1)
    cells = [0] * side**2
    edges = [(cell, cell + 1, EAST, WEST) for cell in range(side**2) if (cell + 1) % side]
    edges += [(cell, cell + side, SOUTH, NORTH) for cell in range(side**2 - side)]
    chance.shuffle(edges)
    for is_first_pass in True, False:
        for one, other, out, back in edges:
            blanks = (cells[one] == 0) + (cells[other] == 0)
            if blanks == 2 or (blanks == 1 and not is_first_pass):
                cells[one] |= out
                cells[other] |= back
    return {"kind": "loops", "cells": cells}


def hex_ends(side: int) -> Layout:
    chance = random.Random(1)
    pairs = [[int(chance.random() < 0.9)] * 2 for _ in range(side**2 // 2)]
    return {"kind": "loops", "grid": "hex", "cells": [end for pair in pairs for end in pair]}


def bends(side: int, grid: str, pieces: list[list[int]]) -> Layout:
    """One path through a torus of two-armed pieces. `pieces` has the choices for each tile."""
    chance = random.Random(1)
    cells = [chance.choice(choices) for choices in pieces for _ in range(side**2)]
    outlet = side**2 // 2 + side // 2
    cells[0] = cells[outlet] = 1
    ends = {"sources": [0], "drains": [outlet]}
    return {"kind": "inlet-outlet", "grid": grid, "wrap": True, "cells": cells, **ends}


def square_bends(side: int) -> Layout:
    return bends(side, "square", [[3]])


def octagonal_bends(side: int) -> Layout:
    return bends(side, "octagonal", [[3] * 9 + [5], [10] * 9 + [34]])


def solve(bench: Bench, layout: Layout, side: int, *flags: str) -> list[str | Path]:
    path = bench.scratch / f"hard-{side}.json"
    path.write_text(json.dumps({"width": side, "height": side, **layout}))
    return [bench.tool("lvl-solve"), "--json", "--count-only", "--jobs", "1", *flags, path]


def time_to_decide(bench: Bench, layout: Layout, side: int) -> Cost:
    command = solve(bench, layout, side)
    if json.loads(prepare(command))["verdict"] != "multiple":
        raise SystemExit(f"a {side}x{side} board of ends was not found to have several solutions")
    return measure(command, runs=1)


def time_of_a_unit(bench: Bench, layout: Layout, side: int) -> Cost:
    """Asks for so many solutions that the run must end on its budget."""
    command = solve(bench, layout, side, "--limit", "1000000000", "--budget", str(UNITS))
    if json.loads(subprocess.run(command, capture_output=True).stdout)["complete"]:
        raise SystemExit(f"a {side}x{side} board was too easy to spend the budget on")
    return measure(command, UNITS, runs=1, statuses=(0, 3))


def rows(bench: Bench) -> Iterator[Row]:
    for work, make in ("square loops, mostly ends", mostly_ends), ("hex loops of ends", hex_ends):
        ours = time_to_decide(bench, make(256), 256)
        yield Row(
            work=f"deciding 256x256 {work}",
            ours=ours,
            beside="the limit",
            theirs=TIME_LIMIT,
            target="under the limit",
            tenfold=time_to_decide(bench, make(810), 810).seconds / ours.seconds,
        )
    for work, make in [
        ("square loops, mostly ends", mostly_ends),
        ("a square torus of bends", square_bends),
        ("an octagonal torus of bends", octagonal_bends),
    ]:
        ours = time_of_a_unit(bench, make(256), 256)
        yield Row(
            work=f"a unit of budget on 256x256 pipes: {work}",
            ours=ours,
            beside="the limit",
            theirs=UNIT_LIMIT,
            target="under the limit",
            tenfold=time_of_a_unit(bench, make(810), 810).seconds / ours.seconds,
        )
