"""Pouring caves, beside grain by grain, and proving plank puzzles, beside trying every subset."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from harness import CORPUS, Bench, Row, measure, prepare

REAL = sorted(path.read_text() for path in (CORPUS / "cave" / "real").glob("*.txt"))
FILES = 1000


def made_up(depth: int) -> str:
    """Cups strewn under the source, with each line repeated as in a real input."""
    chance = Random(1)
    lines = []
    for _ in range(depth // 3):
        y = chance.randrange(10, depth)
        x = 500 + chance.randrange(-y // 2, y // 2)
        lines.append(f"{x},{y - 4} -> {x},{y} -> {x + 6},{y} -> {x + 6},{y - 4}\n")
    return "".join(3 * lines)


def fill_folder(folder: Path, texts: list[str]) -> list[Path]:
    folder.mkdir()
    paths = [folder / f"{index:04}.txt" for index in range(FILES)]
    for index, path in enumerate(paths):
        path.write_text(texts[index % len(texts)])
    return paths


def simulate(bench: Bench, folder: str) -> list[str | Path]:
    return [bench.tool("lvl-sim"), "--json", "--floor", "--jobs", "1", bench.scratch / folder]


def pouring(bench: Bench) -> Row:
    few = fill_folder(bench.scratch / "inputs", REAL or [made_up(170)])[: FILES // 10]
    plain = [bench.program("plain_cave"), *few]
    results = map(json.loads, prepare(simulate(bench, "inputs")).splitlines()[: len(few)])
    if [result["resting"] for result in results] != list(map(int, prepare(plain).split())):
        raise SystemExit("the pour and grain by grain disagree")
    # Ten times the grains lie in a cave about three times as deep.
    fill_folder(bench.scratch / "small", [made_up(170)])
    fill_folder(bench.scratch / "large", [made_up(538)])
    small, large = (measure(simulate(bench, folder)) for folder in ("small", "large"))
    return Row(
        work=f"reading a {'real' if REAL else 'made-up'} cave and pouring it on a floor",
        ours=measure(simulate(bench, "inputs"), FILES),
        beside="grain by grain",
        theirs=measure(plain, len(few)),
        target="120x",
        tenfold=large.seconds / small.seconds,
    )


def generate(bench: Bench, slots: int, planks: int, count: int) -> list[str | Path]:
    words = f"cave --slots {slots} --place {planks} --count {count} --seed 1 --jobs 1"
    return [bench.tool("lvl-gen"), *words.split()]


def proving(bench: Bench) -> Iterator[Row]:
    many, few = 200, 10
    packs = {count: bench.scratch / f"{count}.yaml" for count in (many, few)}
    for count, pack in packs.items():
        prepare([*generate(bench, 32, 4, count), "-o", pack])
    yield Row(
        work="proving a cave of 32 slots and 4 planks",
        ours=measure([bench.tool("lvl-verify"), "--jobs", "1", packs[many]], many),
        beside="trying every subset",
        theirs=measure([bench.program("second_engine"), packs[few]], few, runs=1),
        target="30x",
    )
    yield Row(
        work="making a cave of 64 slots and 6 planks",
        ours=measure(generate(bench, 64, 6, few), few, runs=1),
        beside="one of 32 and 4",
        theirs=measure(generate(bench, 32, 4, many), many, runs=1),
        target="",
    )


def rows(bench: Bench) -> Iterator[Row]:
    yield pouring(bench)
    yield from proving(bench)
