"""Running sand, beside the plain loop, and making plank puzzles, beside the plain search."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from harness import CORPUS, ROOT, Bench, Row, measure, prepare

PRESET = CORPUS / "sand" / "rules" / "complex.json"
RULES = PRESET if PRESET.exists() else ROOT / "levels" / "rules" / "mud.json"
SHIPPED = sorted(path.stem for path in (ROOT / "levels" / "rules").glob("*.json"))

STEPS = 500
LEVELS = 10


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


def generating(bench: Bench, rules: str) -> Row:
    command: list[str | Path] = [bench.tool("lvl-gen"), "sand", "--rules", rules, "--jobs", "1"]
    command += ["--size", "24x18", "--slots", "16", "--place", "3", "--seed", "1"]
    level = bench.scratch / f"{rules}.yaml"
    prepare([*command, "-o", level])
    return Row(
        work=f"making a sand level, 24x18, 16 slots, 3 planks, {rules}",
        ours=measure([*command, "--count", str(LEVELS)], LEVELS, runs=1),
        beside="the plain search only proving one",
        theirs=measure([bench.program("second_engine"), level], runs=1),
        target="at most 5 s",
    )


def rows(bench: Bench) -> Iterator[Row]:
    yield running(bench)
    yield threads(bench)
    for rules in SHIPPED:
        yield generating(bench, rules)
