"""The page of lvl-web in Chromium, beside the time that a player would notice."""

import json
from collections.abc import Iterator
from pathlib import Path

from harness import ROOT, RUNS, Bench, Cost, Row, prepare

FRAME_SECONDS = 1 / 60
LEVELS = 300
CELLS_TURNED = 4


def in_chromium(what: str, page: Path, operands: list[str], runs: int) -> float:
    command = ["node", str(Path(__file__).with_name("web.mjs")), what, str(page), *operands]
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


def turn_seconds(bench: Bench, side: int, floods: bool) -> float:
    """Down the diagonal of a scrambled board, or at the pump of one that is nearly solved."""
    request = ["pipes", "--size", f"{side}x{side}", "--seed", "1", "--to", "json"]
    (level,) = json.loads(prepare([bench.tool("lvl-gen"), *request]))["levels"]
    cells = [(side * i // CELLS_TURNED,) * 2 for i in range(CELLS_TURNED)]
    if floods:
        level["code"] = level["solution"][:-CELLS_TURNED] + level["code"][-CELLS_TURNED:]
        pump = next(i for i, mark in enumerate(level["code"].split(":")[1]) if mark > "f")
        cells = [(pump % side, pump // side)] * CELLS_TURNED
    return in_chromium("turn", publish(bench, [level]), [f"{x},{y}" for x, y in cells], 1)


def row(work: str, seconds: float, beside: str, limit: float, target: str, larger: float) -> Row:
    ours, theirs = Cost(seconds, seconds, 0), Cost(limit, limit, 0)
    return Row(work, ours, beside, theirs, target, tenfold=larger / seconds)


def rows(bench: Bench) -> Iterator[Row]:
    page, larger = (publish(bench, shipped_levels(bench, n)) for n in (LEVELS, 10 * LEVELS))
    yield row(
        f"opening a level of a page of {LEVELS} ({page.stat().st_size / 1e6:.2f} MB) in Chromium",
        in_chromium("start", page, ["level-0"], RUNS),
        "a second",
        1,
        "1x, and under 2 MB",
        in_chromium("start", larger, ["level-0"], RUNS),
    )
    for floods, turn in (False, "a turn"), (True, "a turn that drains or floods all"):
        yield row(
            f"the slowest frame of {turn} on a 40x40 board in Chromium",
            turn_seconds(bench, 40, floods),
            "a frame",
            FRAME_SECONDS,
            "1x",
            turn_seconds(bench, 126, floods),
        )
