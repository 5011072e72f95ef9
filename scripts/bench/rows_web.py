"""The page of lvl-web in Chromium, beside the time that a player would notice."""

import json
from collections.abc import Iterator
from pathlib import Path

from harness import ROOT, RUNS, Bench, Cost, Row, prepare

FRAME_SECONDS = 1 / 60
LEVELS = 300


def in_chromium(what: str, page: Path, operand: str, runs: int) -> float:
    command = ["node", str(Path(__file__).with_name("web.mjs")), what, str(page), operand]
    return min(float(prepare(command)) for _ in range(runs))


def publish(bench: Bench, levels: list[dict[str, object]]) -> Path:
    pack = bench.scratch / f"{len(levels)}.json"
    pack.write_text(json.dumps({"lvlkit": 1, "levels": levels}))
    prepare([bench.tool("lvl-web"), pack, "-o", pack.with_suffix(".html"), "--force"])
    return pack.with_suffix(".html")


def shipped_levels(bench: Bench, count: int) -> list[dict[str, object]]:
    """From each family's pack in turn."""
    packs = [
        json.loads(prepare([bench.tool("lvl-convert"), path, "--to", "json"]))["levels"]
        for path in sorted(ROOT.glob("levels/*.yaml"))
        if ".recipe" not in path.name
    ]
    picks = [(packs[i % len(packs)], i // len(packs)) for i in range(count)]
    return [{**pack[at % len(pack)], "id": f"level-{i}"} for i, (pack, at) in enumerate(picks)]


def turn_seconds(bench: Bench, side: int) -> float:
    request = ["pipes", "--size", f"{side}x{side}", "--seed", "1", "--to", "json"]
    levels = json.loads(prepare([bench.tool("lvl-gen"), *request]))["levels"]
    return in_chromium("turn", publish(bench, levels), str(side), 1)


def row(work: str, seconds: float, beside: str, limit: float, target: str, larger: float) -> Row:
    ours, theirs = Cost(seconds, seconds, 0), Cost(limit, limit, 0)
    return Row(work, ours, beside, theirs, target, tenfold=larger / seconds)


def rows(bench: Bench) -> Iterator[Row]:
    page, larger = (publish(bench, shipped_levels(bench, n)) for n in (LEVELS, 10 * LEVELS))
    yield row(
        f"opening a level of a page of {LEVELS} ({page.stat().st_size / 1e6:.2f} MB) in Chromium",
        in_chromium("start", page, "level-0", RUNS),
        "a second",
        1,
        "1x, and under 2 MB",
        in_chromium("start", larger, "level-0", RUNS),
    )
    yield row(
        "the slowest frame of a turn on a 40x40 board in Chromium",
        turn_seconds(bench, 40),
        "a frame",
        FRAME_SECONDS,
        "1x",
        turn_seconds(bench, 126),
    )
