"""Pouring caves, beside grain by grain, and proving plank puzzles, beside trying every subset."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from budget import worst_rate
from harness import CORPUS, Bench, Cost, Row, measure, prepare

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


def generate(bench: Bench, flags: str, count: int) -> list[str | Path]:
    return [bench.tool("lvl-gen"), *f"cave {flags} --count {count} --seed 1 --jobs 1".split()]


def proving(bench: Bench) -> Row:
    many, few = 200, 10
    packs = {count: bench.scratch / f"{count}.yaml" for count in (many, few)}
    for count, pack in packs.items():
        prepare([*generate(bench, "--slots 32 --place 4 --generator 1", count), "-o", pack])
    return Row(
        work="proving a cave of 32 slots and 4 planks",
        ours=measure([bench.tool("lvl-verify"), "--jobs", "1", packs[many]], many),
        beside="trying every subset",
        theirs=measure([bench.program("second_engine"), packs[few]], few, runs=1),
        target="30x",
    )


def making(bench: Bench) -> Iterator[Row]:
    def cost(flags: str, count: int) -> Cost:
        return measure(generate(bench, flags, count), count, runs=1)

    usual = cost("", 100)
    yield Row(
        work="making a fair cave with the defaults",
        ours=usual,
        beside="version 1",
        theirs=cost("--generator 1", 1000),
        target="at most 100x the time",
        tenfold=cost("--size 85x108", 50).seconds / usual.seconds,
    )
    for technique in "aim", "helps-most", "only-slot":
        yield Row(
            work=f"making a cave that needs at most `{technique}`",
            ours=cost(f"--max-technique {technique}", 100),
            beside="one with no cap",
            theirs=usual,
            target="at most 5x the time",
        )
    yield Row(
        work="making a fair cave of 64 slots and 6 planks",
        ours=cost("--slots 64 --place 6", 4),
        beside="version 1",
        theirs=cost("--slots 64 --place 6 --generator 1", 4),
        target="",
    )


def effort(bench: Bench) -> Row:
    """Both commands run the model player once on each level, and only one uses the effort."""
    count = 1000
    pack = json.loads(prepare([*generate(bench, "--generator 1", count), "--to", "json"]))
    for level in pack["levels"]:
        del level["difficulty"]
    path = bench.scratch / "ungraded-caves.json"
    path.write_text(json.dumps(pack))
    sort: list[str | Path] = [bench.tool("lvl-pack"), "sort", "--jobs", "1", path, "--by"]
    return Row(
        work="the grade and effort of a cave",
        ours=measure([*sort, "effort"], count),
        beside="its grade",
        theirs=measure([*sort, "difficulty"], count),
        target="at most 1.1x the time",
    )


def making_on_a_base(bench: Bench) -> Row:
    def cost(text: str, count: int) -> Cost:
        path.write_text(text)
        return measure(generate(bench, f"--base {path} --place 3", count), count, runs=1)

    path = bench.scratch / "base.txt"
    costs = {text: cost(text, 8) for text in REAL or [made_up(170)]}
    slowest = max(costs, key=lambda text: costs[text].seconds)
    tenfold = cost(made_up(538), 8).seconds / cost(made_up(170), 8).seconds
    path.write_text(slowest)
    return Row(
        work=f"three planks in the slowest {'real' if REAL else 'made-up'} cave",
        ours=costs[slowest],
        beside="2,000 pours grain by grain",
        theirs=measure([bench.program("plain_cave"), *[path] * 40], 40 / 2000, runs=1),
        target="1x, and aim for 10x",
        tenfold=tenfold,
    )


def costly_levels() -> Iterator[tuple[str, dict[str, object]]]:
    """Searches that no budget ends, each heavy in another part of the work."""
    chance = Random(1)

    def strewn(count: int, rows: int, length: int = 3) -> list[str]:
        ys = [chance.randrange(1, rows) for _ in range(count)]
        cells = [(500 + chance.randrange(-y // 3 - length, y // 3 + 1), y) for y in ys]
        return [f"{x},{y} -> {x + length - 1},{y}" for x, y in cells]

    never = [{"area": "0,0", "min": 1}]
    odd = [{"min": 10**9}]
    top = {"slots": strewn(256, 40), "place": 12, "rocks": [], "goal": never}
    yield "small", top
    yield "single cells", {**top, "slots": strewn(256, 20, 1), "place": 200}
    yield "nearly all win", {**top, "place": 9, "goal": [{"max": 10**9}]}
    yield "4,096 goals", {**top, "goal": [{"area": "400,0 -> 600,99"}] * 4095 + never}
    yield "slots in one row", {
        **top,
        "slots": [f"{372 + i},9" for i in range(256)],
        "rocks": ["490,10 -> 510,10"],
    }
    yield "tall slots", {
        **top,
        "slots": [f"{x.split()[0]} -> {x.split(',')[0]},300" for x in strewn(256, 200)],
    }
    yield "a long fall", {**top, "rocks": ["-15000,16384", "16000,16384"]}
    deep = {**top, "rocks": ["500,16384"], "floor": True}
    yield "a deep heap", {**deep, "grains": 3_000_000}
    yield "a deep flood", {**deep, "goal": odd}
    yield "a flood with 4,096 goals", {**deep, "goal": odd * 4096}
    yield "a small flood", {**top, "floor": True, "goal": odd}


def budget_rate(bench: Bench) -> Row:
    levels = ((name, level | {"family": "cave"}) for name, level in costly_levels())
    return worst_rate(bench, "a cave", levels, ["--count-only", f"--limit={10**18}"])


def rows(bench: Bench) -> Iterator[Row]:
    yield pouring(bench)
    yield proving(bench)
    yield from making(bench)
    yield effort(bench)
    yield making_on_a_base(bench)
    yield budget_rate(bench)
