"""The editor in Chromium, beside the time that a designer would notice."""

from collections.abc import Iterator
from pathlib import Path

from harness import RUNS, Bench, Cost, Row, prepare
from rows_web import FRAME_SECONDS, in_chromium

VERDICT_SECONDS = 0.1
# A request, and a tool and a cell with which a tap changes its level.
TAPS = [
    ("pipes --size 25x25", "Lock", "12,12"),
    ("cave", "Rock", "1,1"),
    ("sand", "Rock", "0,9"),
    ("hex", "Cyan", "4,-4"),
]


def editor_of(bench: Bench, request: str) -> Path:
    pack, page = bench.scratch / "pack.yaml", bench.scratch / "editor.html"
    prepare([bench.tool("lvl-gen"), *request.split(), "--seed", "1", "-o", pack, "--force"])
    prepare([bench.tool("lvl-web"), "--edit", pack, "-o", page, "--force"])
    return page


def row(work: str, seconds: float, limit: float, target: str = "1x") -> Row:
    return Row(work, Cost(seconds, seconds, 0), "the limit", Cost(limit, limit, 0), target)


def rows(bench: Bench) -> Iterator[Row]:
    page = editor_of(bench, "pipes")
    work = f"starting the editor ({page.stat().st_size / 1e6:.2f} MB), up to its first verdict"
    yield row(work, in_chromium("ready", page, [], RUNS), 1, "1x, and under 2 MB")
    page = editor_of(bench, "pipes --count 1000")
    yield row("the same with a pack of 1,000 levels", in_chromium("ready", page, [], RUNS), 2)
    page = editor_of(bench, "pipes --size 40x40")
    seconds = in_chromium("stroke", page, [f"{x},20" for x in range(10, 30)], 1)
    yield row("a frame of a stroke on a 40x40 board", seconds, FRAME_SECONDS)
    for request, tool, cell in TAPS:
        seconds = in_chromium("verdict", editor_of(bench, request), [tool, cell], 1)
        yield row(f"the editor's verdict after a stroke on `{request}`", seconds, VERDICT_SECONDS)
