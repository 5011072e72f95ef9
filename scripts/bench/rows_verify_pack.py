"""Verifying a pack of many small levels, beside libyaml only scanning it."""

from collections.abc import Iterator
from pathlib import Path

from harness import Bench, Row, measure, prepare

LEVELS = 100_000


def make_pack(bench: Bench, count: int) -> Path:
    path = bench.scratch / f"{count}.yaml"
    options = ["--size", "5x5", "--count", str(count), "--seed", "1"]
    prepare([str(bench.tool("lvl-gen")), "pipes", *options, "-o", str(path)])
    return path


def rows(bench: Bench) -> Iterator[Row]:
    verify = [str(bench.tool("lvl-verify")), "--jobs", "1"]
    pack = make_pack(bench, LEVELS)
    ours = measure([*verify, str(pack)])
    tenth = measure([*verify, str(make_pack(bench, LEVELS // 10))])
    yield Row(
        work="verifying a pack of 100,000 5x5 pipes levels",
        ours=ours,
        beside="libyaml only scanning it",
        theirs=measure([bench.program("scan_yaml"), pack]),
        target="at most 4x the time",
        tenfold=ours.seconds / tenth.seconds,
    )
