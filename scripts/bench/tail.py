"""Look for the slow tail: generate and verify many levels, one a process, and time each.

usage: tail.py BUILD_DIR LEVELS [FAMILY]

Each tail_FAMILY.py beside this file lists REQUESTS, ordinary and odd. LEVELS levels are spread over
a family's requests, each from a seed of its own. Exits 1 if any is refused or fails to verify.
"""

import importlib
import os
import shlex
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from run import duration, print_row


@dataclass(frozen=True)
class Trial:
    seconds: float
    request: str
    passed: bool


def try_request(tools: Path, family: str, requests: list[list[str]], seed: int) -> Trial:
    words = [word for word in requests[seed % len(requests)] if word != family]
    words = [family, *words, "--seed", str(seed)]
    making = subprocess.Popen(
        [tools / "lvl-gen", *words, "--jobs", "1"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    verifying = subprocess.run(
        [tools / "lvl-verify", "--strict", "--jobs", "1", "-"],
        stdin=making.stdout,
        capture_output=True,
    )
    _, wait_status, usage = os.wait4(making.pid, 0)
    making.returncode = os.waitstatus_to_exitcode(wait_status)
    passed = making.returncode == 0 and verifying.returncode == 0
    return Trial(usage.ru_utime + usage.ru_stime, shlex.join(words), passed)


def report(family: str, request_count: int, trials: list[Trial]) -> None:
    trials = sorted(trials, key=lambda trial: trial.seconds)
    print_row(
        [
            family,
            str(request_count),
            str(len(trials)),
            str(sum(not trial.passed for trial in trials)),
            duration(statistics.median(trial.seconds for trial in trials)),
            duration(trials[len(trials) * 99 // 100].seconds),
            duration(trials[-1].seconds),
            f"`{trials[-1].request}`",
        ]
    )


def main(build: str, levels: str, only: str = "") -> int:
    columns = ["family", "requests", "levels", "failed", "median", "99%", "worst", "worst request"]
    print_row(columns)
    print_row(["---"] * len(columns))
    failed: list[Trial] = []
    for path in sorted(Path(__file__).parent.glob(f"tail_{only or '*'}.py")):
        family = path.stem.removeprefix("tail_")
        requests = importlib.import_module(path.stem).REQUESTS
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            attempt = partial(try_request, Path(build) / "bin", family, requests)
            trials = list(pool.map(attempt, range(int(levels))))
        report(family, len(requests), trials)
        failed += [trial for trial in trials if not trial.passed]
    for trial in failed:
        print(f"failed: lvl-gen {trial.request}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    if not 3 <= len(sys.argv) <= 4:
        sys.exit(__doc__)
    sys.exit(main(*sys.argv[1:]))
