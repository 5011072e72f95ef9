"""Reading and drawing a large pipes board, each beside the plainest form of the same work."""

from collections.abc import Iterator
from pathlib import Path

from harness import Bench, Cost, Row, measure, prepare

SIDE = 316
TENFOLD_SIDE = 1000
GAME_BOARDS = 3500
GAME_LEGEND = """lvlkit-legend: 1
header: ["{height} {width}"]
cell: "{piece}{turn}"
between: " "
pieces: {E: 1, I: 5, L: 3, T: 7, X: "5+10", D: "3+12"}
"""


def make_board(bench: Bench, side: int, form: str, grid: str = "square", tiles: int = 1) -> Path:
    """A network of about as many cells as a square of that side."""
    path = bench.scratch / f"{grid}-{side}-{form}.txt"
    size = f"{side}x{side // tiles}"
    options = ["--grid", grid, "--size", size, "--seed", "1", "--to", form]
    prepare([bench.tool("lvl-gen"), "pipes", *options, "-o", path])
    return path


def reading(bench: Bench, side: int, form: str) -> Cost:
    board = make_board(bench, side, form)
    return measure([bench.tool("lvl-convert"), board, "--kind", "network", "--to", "net"])


def drawing(bench: Bench, side: int, grid: str, tiles: int) -> Cost:
    board = make_board(bench, side, "hexapipes", grid, tiles)
    return measure([bench.tool("lvl-render"), board, "--to", "svg", "--jobs", "1"])


def reading_by_legend(bench: Bench) -> Row:
    legend = bench.scratch / "game.legend.yaml"
    legend.write_text(GAME_LEGEND)
    folder = bench.scratch / "game"
    pack = bench.scratch / "game.yaml"
    options = f"--size 6x8 --crossovers 5 --double-bends 5 --count {GAME_BOARDS} --seed 1".split()
    writing = ["--legend", str(legend), "--to", "legend", "-o", f"{folder}/"]
    prepare([bench.tool("lvl-gen"), "pipes", *options, *writing])
    prepare([bench.tool("lvl-convert"), folder, "--legend", legend, "-o", pack])
    verify: list[str | Path] = [bench.tool("lvl-verify"), "--jobs", "1"]
    return Row(
        work="reading and deciding 3,500 files by a legend: 6x8, a fifth with two channels",
        ours=measure([*verify, "--legend", legend, folder]),
        beside="the same as one pack",
        theirs=measure([*verify, pack]),
        target="under 2 s",
    )


def rows(bench: Bench) -> Iterator[Row]:
    yield reading_by_legend(bench)
    read = reading(bench, SIDE, "drawing")
    yield Row(
        work="reading a drawing of 100,000 cells",
        ours=read,
        beside="the same as a Net ID",
        theirs=reading(bench, SIDE, "net"),
        target="",
        tenfold=reading(bench, TENFOLD_SIDE, "drawing").seconds / read.seconds,
    )
    drawn = drawing(bench, SIDE, "octagonal", 2)
    yield Row(
        work="an SVG of 100,000 cells of the octagonal grid",
        ours=drawn,
        beside="of the square grid",
        theirs=drawing(bench, SIDE, "square", 1),
        target="",
        tenfold=drawing(bench, TENFOLD_SIDE, "octagonal", 2).seconds / drawn.seconds,
    )
