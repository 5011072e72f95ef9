"""Generating in the WebAssembly module under Node, beside the native tool."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path

from harness import RUNS, Bench, Cost, Row, measure, measure_once, prepare

# The family, its options, the levels to make, and the most that Node may cost.
REQUESTS: list[tuple[str, dict[str, object], int, int]] = [
    ("pipes", {"size": "25x25"}, 300, 2),
    ("cave", {}, 40, 2),
    ("hex", {}, 50, 3),
    ("sand", {}, 5, 3),
]


def under_node(bench: Bench, request: dict[str, object], count: int) -> Cost:
    script = Path(__file__).with_name("generate.mjs")
    command = ["node", str(script), str(bench.build / "js"), json.dumps(request)]
    seconds = min(float(prepare(command)) for _ in range(RUNS)) / count
    return Cost(seconds, seconds, measure_once(command, 1, [0]).peak_megabytes)


def rows(bench: Bench) -> Iterator[Row]:
    kilobytes = len(gzip.compress((bench.build / "js/lvlkit.wasm").read_bytes())) / 1000
    for family, options, count, most in REQUESTS:
        settings: dict[str, object] = {**options, "count": count, "seed": 1}
        flags = [f"--{name}={value}" for name, value in settings.items()]
        native = [str(bench.tool("lvl-gen")), family, *flags, "--jobs=1", "--to=json"]
        yield Row(
            work=f"making a {family} level under Node (the module is {kilobytes:.0f} kB gzipped)",
            ours=under_node(bench, {"family": family, **settings}, count),
            beside="lvl-gen",
            theirs=measure(native, count),
            target=f"at most {most}x the time, and 550 kB",
        )
