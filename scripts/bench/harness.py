"""Timing whole commands, for the rows_*.py modules."""

import os
import shlex
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

RUNS = 3
ROOT = Path(__file__).resolve().parents[2]
# Outside inputs, which are no part of the project. A row that finds none says what it used.
CORPUS = ROOT.parent / "shared" / "corpus"

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Cost:
    """CPU and wall seconds for one item of work, and the process's peak memory."""

    seconds: float
    wall_seconds: float
    peak_megabytes: float


@dataclass(frozen=True)
class Row:
    work: str
    ours: Cost
    beside: str
    theirs: Cost
    target: str
    # Our time for ten times the size, over our time for this one.
    tenfold: float | None = None
    by_wall_clock: bool = False


@dataclass(frozen=True)
class Bench:
    build: Path
    scratch: Path

    def tool(self, name: str) -> Path:
        return self.build / "bin" / name

    def program(self, name: str) -> Path:
        """The program built from scripts/bench/NAME.c."""
        return self.build / "bench" / name


def measure_once(command: Command, items: float, statuses: Sequence[int]) -> Cost:
    with tempfile.NamedTemporaryFile("r") as peak, tempfile.TemporaryFile("w+") as errors:
        # Through time(1), since a direct child would inherit this process's peak memory.
        words = ["time", "--quiet", "--format=%M", f"--output={peak.name}", *map(str, command)]
        start = time.monotonic()
        process = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=errors)
        _, wait_status, usage = os.wait4(process.pid, 0)
        wall_seconds = time.monotonic() - start
        process.returncode = os.waitstatus_to_exitcode(wait_status)
        if process.returncode not in statuses:
            errors.seek(0)
            raise SystemExit(f"{shlex.join(map(str, command))} failed:\n{errors.read()}")
        seconds = usage.ru_utime + usage.ru_stime
        return Cost(seconds / items, wall_seconds / items, int(peak.read()) / 1024)


def measure(
    command: Command, items: float = 1, runs: int = RUNS, statuses: Sequence[int] = (0,)
) -> Cost:
    """The best of several runs of a command that does `items` items of work."""
    costs = [measure_once(command, items, statuses) for _ in range(runs)]
    return Cost(
        min(cost.seconds for cost in costs),
        min(cost.wall_seconds for cost in costs),
        max(cost.peak_megabytes for cost in costs),
    )


def prepare(command: Command) -> str:
    """Run a command that sets a row up, and return what it prints."""
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(f"{shlex.join(map(str, command))} failed:\n{done.stderr}")
    return done.stdout
