"""Run Check programs and Python test files side by side, and total their results."""

import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

CHECK_TOTALS = re.compile(r"Checks: (\d+), Failures: (\d+), Errors: (\d+)")
UNITTEST_TOTAL = re.compile(r"^Ran (\d+) test", re.MULTILINE)
UNITTEST_TROUBLE = re.compile(r"\b(?:failures|errors|skipped)=(\d+)")


@dataclass
class Outcome:
    path: str
    passed: int
    failed: int
    seconds: float
    output: str


def count_tests(output: str) -> tuple[int, int]:
    """Return how many tests ran and how many failed. A skipped test counts as failed."""
    if check := CHECK_TOTALS.search(output):
        return int(check[1]), int(check[2]) + int(check[3])
    if unittest := UNITTEST_TOTAL.search(output):
        trouble = UNITTEST_TROUBLE.findall(output[unittest.end() :])
        return int(unittest[1]), sum(map(int, trouble))
    return 0, 0


def run(path: str) -> Outcome:
    command = [path]
    if path.endswith(".py"):
        folder, name = os.path.split(path)
        command = [sys.executable, "-B", "-m", "unittest", "discover", "-s", folder, "-p", name]
    start = time.monotonic()
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    output = done.stdout.decode(errors="replace")
    ran, failed = count_tests(output)
    if done.returncode != 0 or ran == 0:
        failed = max(failed, 1)
    return Outcome(path, max(ran - failed, 0), failed, time.monotonic() - start, output)


def main(paths: list[str]) -> int:
    passed = failed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for outcome in pool.map(run, paths):
            word = "FAIL" if outcome.failed else "ok"
            print(f"{word:4} {outcome.seconds:5.1f}s {outcome.path}", flush=True)
            if outcome.failed:
                print(outcome.output, flush=True)
            passed += outcome.passed
            failed += outcome.failed
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
