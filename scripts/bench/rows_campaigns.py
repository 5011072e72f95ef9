"""What effort adds to grading, and how soon lessons and a campaign of them are made."""

import json
from collections.abc import Iterator

from harness import Bench, Row, measure, prepare

LESSONS = ["walls", "locks", "wrap", "channels", "dead-end", "look-ahead"]
LESSONS_IN_A_WORLD = 5
LEVELS_IN_A_WORLD = 50


def effort(bench: Bench) -> Row:
    """Both commands run the model player once on each level, and only one uses the effort."""
    count = 3000
    pack = bench.scratch / "ungraded.txt"
    request = ["pipes", "--size", "13x11", "--count", str(count), "--seed", "1", "--to", "code"]
    pack.write_text(prepare([bench.tool("lvl-gen"), *request]))
    sort = [str(bench.tool("lvl-pack")), "sort", "--jobs", "1", "--to", "code", str(pack), "--by"]
    return Row(
        work="the grade and effort of a 13x11 pipes level",
        ours=measure([*sort, "effort"], count),
        beside="its grade",
        theirs=measure([*sort, "difficulty"], count),
        target="at most 1.1x the time",
    )


def lessons(bench: Bench) -> Iterator[Row]:
    count = 100
    request = [str(bench.tool("lvl-gen")), "pipes", "--size", "4x4", "--seed", "1", "--jobs", "1"]
    request += ["--count", str(count)]
    for lesson in ("walls", "locks"):
        yield Row(
            work=f"a 4x4 pipes level that teaches {lesson}",
            ours=measure([*request, "--teaches", lesson], count),
            beside="one that only has them",
            theirs=measure([*request, "--walls" if lesson == "walls" else "--locked", "2"], count),
            target="at most 20 ms",
        )


def campaign(bench: Bench) -> Row:
    def recipe(with_lessons: bool) -> list[str]:
        sections: list[dict[str, object]] = []
        for lesson in LESSONS:
            shared = {"family": "pipes", "world": lesson, "title": "{effort}, par {par}"}
            first = {"name": f"{lesson}-lesson", "count": LESSONS_IN_A_WORLD, "size": "5x5"}
            rest = {"name": lesson, "count": LEVELS_IN_A_WORLD - LESSONS_IN_A_WORLD, "ramp": True}
            taught = {"teaches": lesson} if with_lessons else {}
            sections += [{**shared, **first, **taught}, {**shared, **rest, "size": "6x6..12x12"}]
        path = bench.scratch / f"campaign-{with_lessons}.recipe.json"
        path.write_text(json.dumps({"lvlkit-recipe": 2, "seed": 1, "sections": sections}))
        return [str(bench.tool("lvl-gen")), "--recipe", str(path), "--jobs", "1"]

    return Row(
        work=f"a campaign of {len(LESSONS) * LEVELS_IN_A_WORLD} pipes levels with lessons",
        ours=measure(recipe(with_lessons=True)),
        beside="the same without `teaches`",
        theirs=measure(recipe(with_lessons=False)),
        target="at most 1 s",
    )


def rows(bench: Bench) -> Iterator[Row]:
    yield effort(bench)
    yield from lessons(bench)
    yield campaign(bench)
