"""Searching hex levels, beside the plain search, and making them, beside drawing at random."""

from collections.abc import Iterator

from harness import Bench, Row, measure, prepare

SEARCHED = 20
MADE = 40
DRAWN = 20


def counts(output: str) -> list[str]:
    return [line.split()[0] for line in output.splitlines()]


def searching(bench: Bench, kind: str, text: str) -> Row:
    pack = bench.scratch / f"{kind}.yaml"
    pack.write_text(text)
    fast, plain = ([str(bench.program("hex_search")), way, str(pack)] for way in ("fast", "plain"))
    if counts(prepare(fast)) != counts(prepare(plain)):
        raise SystemExit("the solver and the plain search disagree")
    return Row(
        work=f"a full search of a {kind} hex level, 5 colours, 3 triples",
        ours=measure(fast, SEARCHED),
        beside="the plain search",
        theirs=measure(plain, SEARCHED, runs=1),
        target="100x",
    )


def rows(bench: Bench) -> Iterator[Row]:
    search = bench.program("hex_search")
    generate = [str(bench.tool("lvl-gen")), *"hex --colours 5 --moves 3 --seed 1 --jobs 1".split()]
    yield searching(bench, "random", prepare([search, "deal", str(SEARCHED)]))
    yield searching(bench, "generated", prepare([*generate, "--count", str(SEARCHED)]))
    yield Row(
        work="making a unique hex level, 5 colours, 3 triples",
        ours=measure([*generate, "--count", str(MADE)], MADE, runs=1),
        beside="drawing random levels for our solver",
        theirs=measure([search, "draw", str(DRAWN)], DRAWN, runs=1),
        target="10x",
    )
