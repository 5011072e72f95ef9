"""Verifying pipes, beside the CaDiCaL engine deciding the same pack. Both sides read the file."""

from collections.abc import Iterator
from pathlib import Path

from harness import Bench, Row, measure, prepare

TWISTS = "--wrap --pumps 2 --locked 6 --walls 10 --bigs 2 --blocks 2"

# What is verified, its options, its size, a size with ten times the cells, and how many levels.
CASES = [
    ("14x14 pipes with every twist of a network", TWISTS, "14x14", "44x44", 1000),
    ("14x14 pipes with drains and wrap", "--kind drains --wrap", "14x14", "44x44", 300),
    ("40x40 hex pipes with wrap", "--grid hex --wrap", "40x40", "126x126", 100),
]


def make_pack(bench: Bench, options: str, size: str, count: int) -> Path:
    path = bench.scratch / f"verify-{size}.yaml"
    words = [*options.split(), "--size", size, "--count", str(count), "--seed", "1"]
    prepare([bench.tool("lvl-gen"), "pipes", *words, "-o", path])
    return path


def rows(bench: Bench) -> Iterator[Row]:
    verify = [str(bench.tool("lvl-verify")), "--jobs", "1"]
    for work, options, size, tenfold_size, count in CASES:
        pack = make_pack(bench, options, size, count)
        ours = measure([*verify, pack], count)
        fewer = count // 10
        larger = measure([*verify, make_pack(bench, options, tenfold_size, fewer)], fewer)
        yield Row(
            work=f"verifying {work}",
            ours=ours,
            beside="our CaDiCaL engine",
            theirs=measure([bench.program("second_engine"), pack], count),
            target="20x",
            tenfold=larger.seconds / ours.seconds,
        )
