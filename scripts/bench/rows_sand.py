"""Running sand, beside the plain loop, and making plank puzzles, beside the plain search."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from budget import Level, worst_rate
from harness import CORPUS, ROOT, Bench, Cost, Row, measure, prepare

PRESET = CORPUS / "sand" / "rules" / "complex.json"
RULES = PRESET if PRESET.exists() else ROOT / "levels" / "rules" / "mud.json"
SHIPPED = sorted(path.stem for path in (ROOT / "levels" / "rules").glob("*.json"))

STEPS = 500
LEVELS = 10
SIZE = "24x18"
TENFOLD_SIZE = "76x57"


def make_scene(bench: Bench, side: int, steps: int) -> Path:
    """Sand and walls strewn over the whole board, so that no part of it is at rest."""
    chance = Random(1)
    board = ["".join(chance.choices("#o.", (3, 40, 57), k=side)) for _ in range(side)]
    rules = json.loads(RULES.read_text())
    path = bench.scratch / f"{side}.json"
    path.write_text(json.dumps({"family": "sand", "board": board, "rules": rules, "steps": steps}))
    return path


def simulate(bench: Bench, scene: Path, jobs: int = 1) -> list[str | Path]:
    return [bench.tool("lvl-sim"), "--json", "--jobs", str(jobs), scene]


def running(bench: Bench) -> Row:
    scene = make_scene(bench, 256, STEPS)
    plain = [bench.program("plain_sand"), scene]
    if json.loads(prepare(simulate(bench, scene)))["filled"] != int(prepare(plain)):
        raise SystemExit("the engine and the plain loop disagree")
    ours = measure(simulate(bench, scene), STEPS)
    larger = measure(simulate(bench, make_scene(bench, 810, STEPS)), STEPS)
    return Row(
        work=f"a step of sand, 256x256, {RULES.name}",
        ours=ours,
        beside="the plain loop",
        theirs=measure(plain, STEPS, runs=1),
        target="50x",
        tenfold=larger.seconds / ours.seconds,
    )


def threads(bench: Bench) -> Row:
    steps = 200
    scene = make_scene(bench, 2048, steps)
    return Row(
        work=f"a step of sand, 2048x2048, {RULES.name}, two threads",
        ours=measure(simulate(bench, scene, jobs=2), steps),
        beside="one thread",
        theirs=measure(simulate(bench, scene), steps),
        target="",
        by_wall_clock=True,
    )


def generate(bench: Bench, size: str, *options: str) -> list[str | Path]:
    flags = ["--size", size, "--slots", "16", "--place", "3", "--seed", "1", "--jobs", "1"]
    return [bench.tool("lvl-gen"), "sand", *flags, *options]


def proving(bench: Bench, rules: str) -> Row:
    def search(way: str, size: str, count: int) -> Cost:
        pack = bench.scratch / f"{rules}-{size}.yaml"
        if not pack.exists():
            options = ["--rules", rules, "--generator", "1", "--count", str(count)]
            prepare([*generate(bench, size, *options), "-o", pack])
        command: list[str | Path] = [bench.program("sand_search"), way, pack]
        if prepare(command).split() != ["1"] * count:
            raise SystemExit(f"running placements {way} does not find one solution")
        return measure(command, count)

    ours = search("together", SIZE, LEVELS)
    return Row(
        work=f"proving a sand level, {SIZE}, 16 slots, 3 planks, {rules}",
        ours=ours,
        beside="each placement alone",
        theirs=search("alone", SIZE, LEVELS),
        target="4x",
        tenfold=search("together", TENFOLD_SIZE, 1).seconds / ours.seconds,
    )


def generating(bench: Bench, rules: str) -> Row:
    def make(size: str, count: int, *options: str) -> Cost:
        command = generate(bench, size, "--rules", rules, "--count", str(count), *options)
        return measure(command, count, runs=1)

    level = bench.scratch / f"{rules}.yaml"
    prepare([*generate(bench, SIZE, "--rules", rules), "-o", level])
    ours = make(SIZE, LEVELS)
    return Row(
        work=f"making a sand level, {SIZE}, 16 slots, 3 planks, {rules}",
        ours=ours,
        beside="the plain search only proving one",
        theirs=measure([bench.program("second_engine"), level], runs=1),
        target="at most 5 s",
        tenfold=make(TENFOLD_SIZE, 2).seconds / ours.seconds,
    )


def fair_generating(bench: Bench) -> Iterator[Row]:
    count = 3 * LEVELS
    command: list[str | Path] = [bench.tool("lvl-gen"), "sand", "--count", str(count)]
    command += ["--seed", "1", "--jobs", "1"]
    usual = measure(command, count, runs=1)
    yield Row(
        work="making a default sand level",
        ours=usual,
        beside="generator version 1",
        theirs=measure([*command, "--generator", "1"], count, runs=1),
        target="at most 10x the time",
    )
    for technique in "helps-most", "only-slot":
        yield Row(
            work=f"making a sand level that needs at most `{technique}`",
            ours=measure([*command, "--max-technique", technique], count, runs=1),
            beside="one with no cap",
            theirs=usual,
            target="at most 5x the time",
        )


def costly_rules() -> Iterator[tuple[str, object]]:
    """Those that take the longest for what they are charged, each for a reason of its own."""

    def rule_set(side: int, definition: list[list[list[str]]]) -> object:
        settings: dict[str, object] = {
            "stencil_size": {"x": side, "y": side},
            "smoothing_enabled": False,
            "definition": definition,
        }
        return {"name": "StencilReplaceRule", "settings": settings}

    def blinking(amount: str) -> object:
        return rule_set(1, [[["X"], [f"-{amount}"]], [["O"], [amount]]])

    chance = Random(1)

    def strewn(symbols: list[str]) -> list[str]:
        return chance.sample(symbols + ["*"] * (49 - len(symbols)), 49)

    tangle = [[strewn(chance.choices("XO", k=6)), strewn(["+", "-"])] for _ in range(200)]
    yield "200 random 7x7 rules", rule_set(7, tangle)
    mud = json.loads((ROOT / "levels" / "rules" / "mud.json").read_text())
    yield "water", "water"
    yield "mud", mud
    yield "diverging mud", {**mud, "settings": {**mud["settings"], "smoothing_factor": 1.5}}
    yield "blinking", blinking("1")
    yield "blinking past 32 bits", blinking("100000")


def costly_levels() -> Iterator[tuple[str, Level]]:
    chance = Random(1)
    for name, rules in costly_rules():
        for side in (3, 24, 200, 500):
            board = ["".join(chance.choices("#o9.", (3, 30, 3, 64), k=side)) for _ in range(side)]
            slots = [f"{chance.randrange(side)},{chance.randrange(side)}" for _ in range(60)]
            task = {"slots": slots, "place": 8, "goal": [{"min": side * side + 1}]}
            level = {"family": "sand", "board": board, "rules": rules, "steps": 100, **task}
            yield f"{name}, {side}x{side}", level


def rows(bench: Bench) -> Iterator[Row]:
    yield running(bench)
    yield threads(bench)
    yield proving(bench, "heap")
    yield from fair_generating(bench)
    for rules in SHIPPED:
        yield generating(bench, rules)
    yield worst_rate(bench, "sand", costly_levels())
