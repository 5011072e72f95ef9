"""A recipe shaped like Suido's set of levels, and what a second thread gains."""

import json
from collections.abc import Iterator
from pathlib import Path

from harness import Bench, Cost, Row, measure

SIZES = [(side, side) for side in range(5, 15)] + [(5, 7), (6, 10), (8, 14)]
LEVELS_PER_SIZE = 256
SUIDO_SECONDS = 18 * 60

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


def sections(width: int, height: int) -> Iterator[Options]:
    size = f"{width}x{height}"
    mixes = twists(width, height)
    for name, options in mixes.items():
        ramp: Options = {"count": LEVELS_PER_SIZE // len(mixes), "ramp": True}
        yield {"name": f"{size}-{name}", "family": "pipes", "size": size, **ramp, **options}


def write_recipe(path: Path) -> Path:
    parts = [section for size in SIZES for section in sections(*size)]
    path.write_text(json.dumps({"lvlkit-recipe": 1, "seed": 1, "sections": parts}, indent=1))
    return path


def rows(bench: Bench) -> Iterator[Row]:
    recipe = write_recipe(bench.scratch / "suido.recipe.json")
    command = [str(bench.tool("lvl-gen")), "--recipe", str(recipe), "--jobs"]
    two_threads = measure([*command, "2"])
    work = f"a recipe of {len(SIZES) * LEVELS_PER_SIZE:,} graded pipes levels on two threads"
    yield Row(
        work=work,
        ours=two_threads,
        beside="Suido's script, as its author reports",
        theirs=Cost(SUIDO_SECONDS, SUIDO_SECONDS, 0),
        target="at most 30 s",
        by_wall_clock=True,
    )
    yield Row(
        work=work,
        ours=two_threads,
        beside="one thread",
        theirs=measure([*command, "1"]),
        target="at least 1.8x as fast",
        by_wall_clock=True,
    )
