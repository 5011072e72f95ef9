"""The peak memory of each kind of work on a huge pack, against the size of its file."""

from collections.abc import Iterator

from harness import Bench, Command, Cost, Row, measure

LEVELS = 235_000
MEBIBYTE = 2**20


def costs(bench: Bench, count: int) -> dict[str, Cost]:
    pack, twin = bench.scratch / f"memory-{count}.yaml", bench.scratch / f"memory-{count}.json"
    options = ["pipes", "--size", "5x5", "--count", str(count), "--seed", "1"]
    commands: dict[str, Command] = {
        "generating": [bench.tool("lvl-gen"), *options, "-o", pack],
        "verifying": [bench.tool("lvl-verify"), pack],
        "solving": [bench.tool("lvl-solve"), "--json", pack],
        "converting": [bench.tool("lvl-convert"), pack, "-o", twin],
        "comparing": [bench.tool("lvl-pack"), "diff", pack, pack],
    }
    return {work: measure([*command, "--jobs", "1"], runs=1) for work, command in commands.items()}


def rows(bench: Bench) -> Iterator[Row]:
    tenths = costs(bench, LEVELS // 10)
    whole = costs(bench, LEVELS)
    pack = bench.scratch / f"memory-{LEVELS}.yaml"
    megabytes = pack.stat().st_size / MEBIBYTE
    scan = measure([bench.program("scan_yaml"), pack])
    for work, cost in whole.items():
        most = 3 if work == "comparing" else 2
        yield Row(
            work=f"{work} a pack of {LEVELS:,} 5x5 pipes levels, {megabytes:.0f} MB",
            ours=cost,
            beside="libyaml only scanning it",
            theirs=scan,
            target=f"under {most * megabytes:.0f} MB",
            tenfold=cost.seconds / tenths[work].seconds,
        )
