"""Generating unique pipes, beside Simon Tatham's Net and beside our own plainest request."""

from collections.abc import Iterator

from harness import Bench, Cost, Row, measure, prepare

NET = "/usr/games/sgt-net"

# Size, wrap, a size with ten times the cells, how many boards Net makes, and the target.
BESIDE_NET = [
    ("13x11", False, "41x35", 1000, "10x"),
    ("25x25", False, "79x79", 200, "25x"),
    ("25x25", True, "79x79", 200, "10x"),
    ("50x50", False, "158x158", 30, "20x"),
    ("100x100", False, "316x316", 10, "150x"),
]


def generate(bench: Bench, size: str, count: int, options: str, items: int = 0) -> Cost:
    words = ["--size", size, "--count", str(count), "--seed", "1", "--jobs", "1", *options.split()]
    return measure([bench.tool("lvl-gen"), "pipes", *words], items or count)


def beside_net(bench: Bench) -> Iterator[Row]:
    for size, wraps, tenfold_size, count, target in BESIDE_NET:
        options = "--to net --wrap" if wraps else "--to net"
        ours = generate(bench, size, 10 * count, options)
        yield Row(
            work=f"a unique {size} pipes network{' with wrap' if wraps else ''}",
            ours=ours,
            beside="`sgt-net --generate`",
            theirs=measure([NET, "--generate", str(count), f"{size}{'w' * wraps}#1"], count),
            target=target,
            tenfold=generate(bench, tenfold_size, count, options).seconds / ours.seconds,
        )


def beside_networks(bench: Bench) -> Iterator[Row]:
    cells = 3_000_000
    yield Row(
        work="a cell of a 1000x1000 pipes network",
        ours=generate(bench, "1000x1000", 3, "--to net", cells),
        beside="a cell of 100x100",
        theirs=generate(bench, "100x100", 300, "--to net", cells),
        target="at most 3x the time, under 256 MB",
    )
    network = generate(bench, "28x28", 2000, "--to code")
    for kind in ("drains", "inlet-outlet"):
        ours = generate(bench, "28x28", 300, f"--to code --kind {kind}")
        yield Row(
            work=f"a unique 28x28 {kind} board",
            ours=ours,
            beside="a 28x28 network",
            theirs=network,
            target="at most 100x the time",
            tenfold=generate(bench, "89x89", 30, f"--to code --kind {kind}").seconds / ours.seconds,
        )
    for size, count in (("13x11", 3000), ("25x25", 1000), ("100x100", 50)):
        yield Row(
            work=f"a graded {size} pipes level in a pack",
            ours=generate(bench, size, count, "--to yaml"),
            beside="the same, `--to net`",
            theirs=generate(bench, size, count, "--to net"),
            target="at most 5x the time",
        )


def decide(bench: Bench, options: str, count: int) -> Cost:
    levels = bench.scratch / "decided.json"
    making = ["--size", "25x25", "--count", str(count), "--seed", "1", *options.split()]
    levels.write_text(prepare([bench.tool("lvl-gen"), "pipes", *making, "--to", "json"]))
    return measure([bench.tool("lvl-verify"), "--jobs", "1", levels], count)


def channels_and_leaks(bench: Bench) -> Iterator[Row]:
    woven = generate(bench, "25x25", 500, "--to json --crossovers 62")
    yield Row(
        work="a unique 25x25 pipes network with a tenth crossovers, in a pack",
        ours=woven,
        beside="a plain one",
        theirs=generate(bench, "25x25", 500, "--to json"),
        target="at most 5x the time",
        tenfold=generate(bench, "79x79", 50, "--to json --crossovers 624").seconds / woven.seconds,
    )
    yield Row(
        work="a cell of a 100x100 network with a tenth crossovers",
        ours=generate(bench, "100x100", 30, "--to json --crossovers 1000", 30 * 100 * 100),
        beside="a cell of 25x25",
        theirs=generate(bench, "25x25", 480, "--to json --crossovers 62", 480 * 25 * 25),
        target="at most 2x the time",
    )
    yield Row(
        work="deciding a unique 25x25 pipes board that leaks",
        ours=decide(bench, "--leaks", 200),
        beside="a drains board that does not",
        theirs=decide(bench, "--kind drains", 200),
        target="under 50 ms",
    )


def rows(bench: Bench) -> Iterator[Row]:
    yield from beside_net(bench)
    yield from beside_networks(bench)
    yield from channels_and_leaks(bench)
