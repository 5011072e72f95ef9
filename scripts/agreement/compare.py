"""Run each family's solver and second engine on random and mutated levels, and print a table.

Usage: compare.py BUILD COMPARISONS SEED [FAMILY]

A pack on which they disagree is kept in BUILD/agreement, and the exit status is 1.
"""

import copy
import json
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from invent import INVENTORS, Level
from mutate import EDITORS, ORIGINALS

BATCH = 500
MUTANTS_OF_AN_ORIGINAL = 25
BUDGET = 200_000_000
VERDICTS = ["unique", "multiple", "unsolvable"]
COLUMNS = [*VERDICTS, "undecided", "disagreements"]


@dataclass(frozen=True)
class Trial:
    build: Path
    family: str
    chance: Random

    def run(self, program: str, *words: str | int | Path, worst_status: int = 0) -> str:
        command = [str(self.build / program), *map(str, words)]
        done = subprocess.run(command, capture_output=True, text=True)
        if not 0 <= done.returncode <= worst_status:
            raise SystemExit(f"{' '.join(command)} failed:\n{done.stderr}")
        return done.stdout

    def seed(self) -> int:
        return self.chance.randrange(2**53)


def pack_of(levels: list[Level]) -> str:
    return '{"lvlkit": 1, "levels": [\n' + ",\n".join(map(json.dumps, levels)) + "\n]}\n"


def random_pack(trial: Trial) -> str:
    if trial.family not in INVENTORS:
        return trial.run(f"agreement/random_{trial.family}", trial.seed(), BATCH)
    return pack_of([INVENTORS[trial.family](trial.chance) for _ in range(BATCH)])


def mutants(trial: Trial, original: Level) -> Iterator[Level]:
    for key in ("id", "solution", "difficulty", "origin"):
        del original[key]
    for _ in range(MUTANTS_OF_AN_ORIGINAL):
        level = copy.deepcopy(original)
        for _ in range(trial.chance.randint(1, 3)):
            EDITORS[trial.family](trial.chance, level)
        yield level


def mutated_pack(trial: Trial) -> str:
    options = trial.chance.choice(ORIGINALS[trial.family]).split()
    options += ["--count", str(BATCH // MUTANTS_OF_AN_ORIGINAL), "--seed", str(trial.seed())]
    originals = json.loads(trial.run("bin/lvl-gen", trial.family, *options, "--to", "json"))
    return pack_of([level for each in originals["levels"] for level in mutants(trial, each)])


def column_of(result: Level) -> str | None:
    """None for a level that does not count: an invalid one, or a repeat."""
    codes = {diagnostic["code"] for diagnostic in result["diagnostics"]}
    if codes & {"cross-check-failed", "internal-error"}:
        return "disagreements"
    if result["verdict"] == "invalid" or "duplicate" in codes:
        return None
    return str(result["verdict"]) if result["cross_checked"] else "undecided"


def compare_pack(trial: Trial, text: str, tally: Counter[str | None]) -> None:
    pack = trial.build / "agreement" / f"{trial.family}-{trial.seed()}.yaml"
    pack.write_text(text)
    flags = ["--cross-check", "--json", "--budget", str(BUDGET)]
    report = trial.run("bin/lvl-verify", *flags, pack, worst_status=3)
    found: Counter[str | None] = Counter()
    for result in map(json.loads, report.splitlines()):
        column = column_of(result)
        found[column] += 1
        if column == "disagreements":
            print(f"{pack}:{result['line']}: the engines disagree", file=sys.stderr)
    if not any(found[verdict] for verdict in VERDICTS):
        raise SystemExit(f"no level of {pack} could be compared")
    if not found["disagreements"]:
        pack.unlink()
    tally.update(found)


def compare(trial: Trial, make_pack: Callable[[Trial], str], wanted: int) -> Counter[str | None]:
    tally: Counter[str | None] = Counter()
    while sum(tally[verdict] for verdict in VERDICTS) < wanted:
        compare_pack(trial, make_pack(trial), tally)
    return tally


def print_row(name: str, tally: Counter[str | None]) -> None:
    figures = [sum(tally[verdict] for verdict in VERDICTS), *(tally[each] for each in COLUMNS)]
    print(f"| {name} | " + " | ".join(f"{figure:,}" for figure in figures) + " |", flush=True)


def main(build: str, comparisons: str, seed: str, only: str = "") -> int:
    print("| levels | agreed | " + " | ".join(COLUMNS) + " |")
    print("| --- |" + " ---: |" * (1 + len(COLUMNS)))
    total: Counter[str | None] = Counter()
    for family in (name for name in ORIGINALS if only in name):
        for kind, make_pack in (("random", random_pack), ("mutated", mutated_pack)):
            trial = Trial(Path(build), family, Random(f"{seed} {family} {kind}"))
            tally = compare(trial, make_pack, int(comparisons))
            print_row(f"{family}, {kind}", tally)
            total.update(tally)
    print_row("all", total)
    return 1 if total["disagreements"] or not total else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
