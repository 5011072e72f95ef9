"""Generating pipes on every grid and under a cap on the technique, and explaining a large board."""

import math
from collections.abc import Iterator

from harness import Bench, Cost, Row, measure, prepare
from rows_pipes import generate

# The cells of a unit, and how many times the hex grid's cost a cell may have.
GRIDS = {
    "octagonal": (2, 3),
    "cube": (3, 3),
    "etrat": (3, 10),
    "trihexagonal": (3, 3),
    "snubsquare": (6, 10),
    "triangular": (2, 3),
    "rhombitrihexagonal": (6, 3),
}
CELLS_PER_RUN = 300_000


def cost_of_a_cell(bench: Bench, grid: str, unit_cells: int, about: int) -> Cost:
    side = round(math.sqrt(about / unit_cells))
    cells = side * side * unit_cells
    count = round(CELLS_PER_RUN / cells)
    return generate(bench, str(side), count, f"--grid {grid}", count * cells)


def beside_hex(bench: Bench) -> Iterator[Row]:
    hexagons = cost_of_a_cell(bench, "hex", 1, 400)
    growths = []
    for grid, (unit_cells, factor) in GRIDS.items():
        small, larger, huge = (
            cost_of_a_cell(bench, grid, unit_cells, cells) for cells in (400, 4000, 100_000)
        )
        growths.append((huge.seconds / small.seconds, grid, small, huge))
        yield Row(
            work=f"a cell of a graded {grid} network of 400",
            ours=small,
            beside="the hex grid",
            theirs=hexagons,
            target=f"at most {factor}x the time",
            tenfold=10 * larger.seconds / small.seconds,
        )
    _, grid, small, huge = max(growths)
    yield Row(
        work=f"a cell of 100,000, on the grid that grows worst ({grid})",
        ours=huge,
        beside="a cell of 400",
        theirs=small,
        target="about the same",
    )


def capped(bench: Bench) -> Iterator[Row]:
    for what, options, technique in (
        ("network", "", "fit"),
        ("hex network with wrap", "--grid hex --wrap", "fit"),
        ("network with wrap", "--wrap", "dead-end"),
        ("drains board", "--kind drains", "look-ahead"),
    ):
        limited = f"{options} --max-technique {technique}"
        ours = generate(bench, "25x25", 200, limited)
        yield Row(
            work=f"a 25x25 {what} that needs at most `{technique}`",
            ours=ours,
            beside="one with no cap",
            theirs=generate(bench, "25x25", 200, options),
            target="at most 5x the time",
            tenfold=generate(bench, "79x79", 20, limited).seconds / ours.seconds,
        )


def explaining(bench: Bench) -> Iterator[Row]:
    costs = []
    for side in (100, 316):
        path = bench.scratch / f"path-{side}.yaml"
        options = f"pipes --grid hex --kind inlet-outlet --wrap --size {side} --seed 1"
        path.write_text(prepare([bench.tool("lvl-gen"), *options.split()]))
        solve = [str(bench.tool("lvl-solve")), "--count-only", "--jobs", "1", str(path)]
        costs.append((measure([*solve, "--explain"]), measure(solve)))
    (small, solving), (large, _) = costs
    yield Row(
        work="explaining a 100x100 hex inlet-outlet board with wrap",
        ours=small,
        beside="only solving it",
        theirs=solving,
        target="near linear",
        tenfold=large.seconds / small.seconds,
    )


def rows(bench: Bench) -> Iterator[Row]:
    yield from beside_hex(bench)
    yield from capped(bench)
    yield from explaining(bench)
