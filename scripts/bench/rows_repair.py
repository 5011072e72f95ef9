"""Repairing random networks with wrap by locks, beside verifying what comes out."""

import random
from collections.abc import Iterator

from harness import Bench, Cost, Row, measure, prepare

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
# The side, a side with ten times the cells, and how many boards.
CASES = [(25, 79, 1000), (100, 316, 60)]


def random_network(side: int, chance: random.Random) -> str:
    """A random spanning tree of the torus, scrambled, as a Suido code."""
    leaders = list(range(side * side))

    def leader(cell: int) -> int:
        while leaders[cell] != cell:
            leaders[cell] = leaders[leaders[cell]]
            cell = leaders[cell]
        return cell

    edges = []
    for cell in range(side * side):
        edges.append((cell, cell - cell % side + (cell + 1) % side, EAST, WEST))
        edges.append((cell, (cell + side) % (side * side), SOUTH, NORTH))
    chance.shuffle(edges)
    pieces = [0] * (side * side)
    for cell, other, outward, back in edges:
        first, second = leader(cell), leader(other)
        if first != second:
            leaders[first] = second
            pieces[cell] |= outward
            pieces[other] |= back
    turned = [piece * 0x11 >> chance.randrange(4) & 0xF for piece in pieces]
    pump = chr(ord("g") + turned[0])
    return f"{side}x{side}w:{pump}" + "".join(f"{piece:x}" for piece in turned[1:])


def costs(bench: Bench, side: int, count: int) -> tuple[Cost, Cost]:
    chance = random.Random(side)
    drawn, repaired = bench.scratch / "drawn.txt", bench.scratch / f"repaired-{side}.yaml"
    drawn.write_text("".join(random_network(side, chance) + "\n" for _ in range(count)))
    repair = [str(bench.tool("lvl-repair")), "--jobs", "1", str(drawn)]
    repaired.write_text(prepare(repair))
    verify = [str(bench.tool("lvl-verify")), "--jobs", "1", str(repaired)]
    return measure(repair, count), measure(verify, count)


def rows(bench: Bench) -> Iterator[Row]:
    for side, tenfold_side, count in CASES:
        repairing, verifying = costs(bench, side, count)
        larger, _ = costs(bench, tenfold_side, count // 10)
        yield Row(
            work=f"repairing a random {side}x{side} network with wrap by locks",
            ours=repairing,
            beside="verifying the result",
            theirs=verifying,
            target="at most 50x the time",
            tenfold=larger.seconds / repairing.seconds,
        )
