"""Each tool through the npm package's command, beside the native tool on one thread."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from harness import ROOT, Bench, Cost, Row, measure, prepare

START_SECONDS = 0.2
HUGE_PACK_LEVELS = 180_000


def generated(bench: Bench, name: str, request: str) -> Path:
    path = bench.scratch / name
    prepare([bench.tool("lvl-gen"), *request.split(), "--seed=1", "-o", path])
    return path


def spoiled(bench: Bench, count: int) -> Path:
    """Boards with several solutions, for a repair."""
    path = bench.scratch / "ambiguous.txt"
    request = f"pipes --size=20x20 --wrap --expect=solvable --count={count} --seed=1 --to=code"
    path.write_text(prepare([bench.tool("lvl-gen"), *request.split()]))
    return path


def jobs(bench: Bench) -> Iterator[tuple[str, str, list[str | Path]]]:
    """What each row does, with the tool and its words. Each takes seconds, as long work does."""
    huge = generated(bench, "huge.json", f"pipes --size=5x5 --count={HUGE_PACK_LEVELS}")
    boards = generated(bench, "boards.yaml", "pipes --size=25x25 --count=4000")
    codes = generated(bench, "codes.txt", "pipes --size=25x25 --count=3000 --to=code")
    few = generated(bench, "few.yaml", "pipes --size=25x25 --count=400")
    scene = ROOT / "levels/sand.yaml"
    yield "making 25x25 pipes", "gen", ["pipes", "--size=25x25", "--count=10000", "--seed=1"]
    yield "making sand", "gen", ["sand", "--count=40", "--seed=1"]
    yield f"verifying a pack of {huge.stat().st_size / 1e6:.0f} MB", "verify", [huge]
    yield "cross-checking pipes", "verify", ["--cross-check", few]
    yield "explaining pipes", "solve", ["--explain", "--grade", boards]
    yield "simulating sand", "sim", ["--steps=1000000", "--rules=liquid", scene]
    yield "drawing pipes", "render", ["--to=svg", "--view=solution", boards]
    yield "repairing pipes", "repair", [spoiled(bench, 10_000)]
    yield "converting that pack to YAML", "convert", [huge]
    yield "sorting that pack", "pack", ["sort", huge]
    yield "making a page of codes", "web", [codes]


def rows(bench: Bench) -> Iterator[Row]:
    # Node reads any extra certificates as it starts, which is no part of our work.
    command: list[str | Path] = ["env", "--unset=NODE_EXTRA_CA_CERTS", "node"]
    command.append(bench.build / "js/command.cjs")
    start = measure([*command, "verify", "--code=2x2:h301"], runs=10)
    limit = Cost(START_SECONDS, START_SECONDS, 0)
    yield Row("starting the package's command", start, f"{START_SECONDS} s", limit, "1x")
    for work, tool, words in jobs(bench):
        ours = measure([*command, tool, *words])
        yield Row(
            work=f"{work} through the package, after its start",
            ours=replace(ours, seconds=ours.seconds - start.seconds),
            beside=f"lvl-{tool}",
            theirs=measure([bench.tool(f"lvl-{tool}"), *words, "--jobs=1"]),
            target="at most 2x the time",
        )
