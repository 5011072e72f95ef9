"""Generating in the WebAssembly module under Node, beside the native tool."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path

from harness import RUNS, Bench, Cost, Row, measure, measure_once, prepare

# The family, its size and one of ten times the cells, the levels to make, and the most that Node
# may cost. Hex has no size.
REQUESTS: list[tuple[str, list[str], int, int]] = [
    ("pipes", ["25x25", "79x79"], 300, 2),
    ("cave", ["27x34", "85x108"], 40, 2),
    ("hex", [], 50, 3),
    ("sand", ["24x18", "76x57"], 5, 3),
]


def under_node(bench: Bench, request: dict[str, object], count: int) -> Cost:
    script = Path(__file__).with_name("generate.mjs")
    command = ["node", str(script), str(bench.build / "js"), json.dumps(request)]
    seconds = min(float(prepare(command)) for _ in range(RUNS)) / count
    return Cost(seconds, seconds, measure_once(command, 1, [0]).peak_megabytes)


def rows(bench: Bench) -> Iterator[Row]:
    kilobytes = len(gzip.compress((bench.build / "js/lvlkit.wasm").read_bytes())) / 1000
    for family, sizes, count, most in REQUESTS:
        usual: dict[str, object] = {"count": count, "seed": 1}
        requests = [usual | {"size": size} for size in sizes] or [usual]
        ours, *larger = (under_node(bench, {"family": family, **it}, count) for it in requests)
        flags = [f"--{name}={value}" for name, value in requests[0].items()]
        native = [str(bench.tool("lvl-gen")), family, *flags, "--jobs=1", "--to=json"]
        yield Row(
            work=f"making a {family} level under Node (the module is {kilobytes:.0f} kB gzipped)",
            ours=ours,
            beside="lvl-gen",
            theirs=measure(native, count),
            target=f"at most {most}x the time, and 550 kB",
            tenfold=larger[0].seconds / ours.seconds if larger else None,
        )
