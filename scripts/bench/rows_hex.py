"""Searching hex levels, beside the plain search, and making them, beside drawing at random."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from budget import Level, worst_rate
from harness import Bench, Row, measure, prepare

SEARCHED = 20
MADE = 100
GRADED = 500
DRAWN = 20

# Levels of 16 triples that no budget settles: width, rows, colours, rules and goal.
HOPELESS = [
    (10, 1, "RBG", "classic", {"chain": 5}),
    (10, 4, "RBGYP", "classic", {"clear": "all"}),
    (16, 18, "RBG", "classic", {"clear": "all"}),
    (16, 20, "RBG", {"connect": 3}, {"clear": "all"}),
    (16, 20, "RBGYPC", {"connect": 3}, {"chain": 30}),
    (16, 21, "RBGYPC", "arcade", {"shape": "straight", "chain": 3}),
]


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


def full_rows(width: int, height: int, colours: str) -> list[str]:
    """A pile in which no two touching balls have one colour."""
    return [
        " ".join(colours[(x + 2 * y - y // 2) % len(colours)] for x in range(width - y % 2))
        for y in reversed(range(height))
    ]


def costly_levels() -> Iterator[tuple[str, Level]]:
    chance = Random(1)
    for number, (width, height, colours, rules, goal) in enumerate(HOPELESS):
        for ties in ("random", "left"):
            level = {"family": "hex", "height": 24, "board": full_rows(width, height, colours)}
            queue = ["".join(chance.choices(colours, k=3)) for _ in range(16)]
            name = f"{height} rows of {width}, case {number + 1}, ties {ties}"
            yield name, {**level, "rules": rules, "ties": ties, "goal": goal, "queue": queue}


def effort(bench: Bench) -> Row:
    """Both commands run the model player once on each level, and only one uses the effort."""
    words = f"hex --seed 1 --count {GRADED} --to json".split()
    pack = json.loads(prepare([bench.tool("lvl-gen"), *words]))
    for level in pack["levels"]:
        del level["difficulty"]
    path = bench.scratch / "ungraded-piles.json"
    path.write_text(json.dumps(pack))
    sort: list[str | Path] = [bench.tool("lvl-pack"), "sort", "--jobs", "1", path, "--by"]
    return Row(
        work="the grade and effort of a hex level",
        ours=measure([*sort, "effort"], GRADED),
        beside="its grade",
        theirs=measure([*sort, "difficulty"], GRADED),
        target="at most 1.1x the time",
    )


def rows(bench: Bench) -> Iterator[Row]:
    search = bench.program("hex_search")
    generate = [str(bench.tool("lvl-gen")), *"hex --colours 5 --moves 3 --seed 1 --jobs 1".split()]
    yield searching(bench, "random", prepare([search, "deal", str(SEARCHED)]))
    yield searching(bench, "generated", prepare([*generate, "--count", str(SEARCHED)]))
    making = measure([*generate, "--count", str(MADE)], MADE, runs=1)
    yield Row(
        work="making a unique hex level, 5 colours, 3 triples",
        ours=making,
        beside="solving random levels until one is unique",
        theirs=measure([search, "draw", str(DRAWN)], DRAWN, runs=1),
        target="15x",
    )
    yield Row(
        work="making a unique hex level, 5 colours, 3 triples",
        ours=making,
        beside="version 1",
        theirs=measure([*generate, "--count", str(MADE), "--generator", "1"], MADE, runs=1),
        target="2.5x",
    )
    yield effort(bench)
    yield worst_rate(bench, "hex", costly_levels())
