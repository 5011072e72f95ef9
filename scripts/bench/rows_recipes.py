"""A recipe shaped like Suido's set of levels, and what a second thread gains."""

import json
from collections.abc import Iterator

from harness import Bench, Cost, Row, measure

SIZES = [(side, side) for side in range(5, 15)] + [(5, 7), (6, 10), (8, 14)]
LEVELS_PER_SIZE = 256

Options = dict[str, str | int | bool]


def twists(width: int, height: int) -> dict[str, Options]:
    few = max(1, width * height // 40)
    return {
        "plain": {},
        "locked": {"locked": 2 * few},
        "walls": {"walls": 2 * few},
        "pumps": {"pumps": 1 + few},
        "wrap": {"wrap": True},
        "wrap-pumps": {"wrap": True, "pumps": 2},
        "wrap-walls": {"wrap": True, "walls": 2 * few},
        "bigs": {"bigs": few},
        "blocks": {"blocks": few},
        "bigs-blocks": {"bigs": 1, "blocks": 1},
        "drains": {"kind": "drains"},
        "drains-wrap": {"kind": "drains", "wrap": True},
        "drains-walls": {"kind": "drains", "walls": few, "locked": few},
        "inlet-outlet": {"kind": "inlet-outlet"},
        "inlet-outlet-walls": {"kind": "inlet-outlet", "walls": few},
        "all": {"wrap": True, "pumps": 2, "locked": few, "walls": few, "bigs": 1, "blocks": 1},
    }


def sections(width: int, height: int, levels: int) -> Iterator[Options]:
    size = f"{width}x{height}"
    mixes = twists(width, height)
    for name, options in mixes.items():
        ramp: Options = {"count": levels // len(mixes), "ramp": True}
        yield {"name": f"{size}-{name}", "family": "pipes", "size": size, **ramp, **options}


def generating(bench: Bench, levels_per_size: int, jobs: int) -> Cost:
    parts = [section for size in SIZES for section in sections(*size, levels_per_size)]
    recipe = bench.scratch / "suido.recipe.json"
    recipe.write_text(json.dumps({"lvlkit-recipe": 1, "seed": 1, "sections": parts}, indent=1))
    return measure([bench.tool("lvl-gen"), "--recipe", recipe, f"--jobs={jobs}"])


def rows(bench: Bench) -> Iterator[Row]:
    two_threads = generating(bench, LEVELS_PER_SIZE, jobs=2)
    larger = generating(bench, 10 * LEVELS_PER_SIZE, jobs=2)
    work = f"a recipe of {len(SIZES) * LEVELS_PER_SIZE:,} graded pipes levels on two threads"
    yield Row(
        work=work,
        ours=two_threads,
        beside="one thread",
        theirs=generating(bench, LEVELS_PER_SIZE, jobs=1),
        target="at least 1.8x as fast",
        tenfold=larger.wall_seconds / two_threads.wall_seconds,
        by_wall_clock=True,
    )
