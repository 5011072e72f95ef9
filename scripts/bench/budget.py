"""The dearest unit of budget that a family's worst levels provoke."""

import json
from collections.abc import Iterable, Mapping, Sequence

from harness import Bench, Cost, Row, measure

UNITS = 30_000_000
PROMISED_RATE = 30e-9

Level = Mapping[str, object]


def worst_rate(
    bench: Bench, place: str, levels: Iterable[tuple[str, Level]], flags: Sequence[str] = ()
) -> Row:
    """Each of `levels` has a name, and a search that no budget ends."""

    def rate(level: Level, units: int) -> Cost:
        path = bench.scratch / "hopeless.json"
        path.write_text(json.dumps(level))
        command = [str(bench.tool("lvl-solve")), str(path), "--jobs=1", f"--budget={units}", *flags]
        return measure(command, units, runs=1, statuses=(0, 1, 3))

    named = dict(levels)
    costs = {name: rate(level, UNITS) for name, level in named.items()}
    worst = max(costs, key=lambda name: costs[name].seconds)
    return Row(
        work=f"a unit of budget in {place}, at the worst of {len(costs)} levels: {worst}",
        ours=costs[worst],
        beside="the promise",
        theirs=Cost(PROMISED_RATE, PROMISED_RATE, 0),
        target="at most 30 ns",
        tenfold=rate(named[worst], 10 * UNITS).seconds / costs[worst].seconds,
    )
