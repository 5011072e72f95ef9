"""What the command tests share: running a tool in a scratch folder."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("LVL_BIN", ROOT / "build" / "bin"))

# A sanitizer's own exit code is 1, which would pass for a failed level.
SANITIZER_OPTIONS = {name: "exitcode=99" for name in ("ASAN_OPTIONS", "UBSAN_OPTIONS")}
ENVIRONMENT = {**os.environ, **SANITIZER_OPTIONS, "LC_ALL": "C", "GITHUB_STEP_SUMMARY": ""}


class CommandTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def tool(self, name, *arguments, status=0, stdin=""):
        """Run a tool, assert its exit status if one is given, and return the process."""
        done = subprocess.run(
            [BIN / name, *map(str, arguments)],
            cwd=self.folder,
            env=ENVIRONMENT,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        if status is not None:
            self.assertEqual(done.returncode, status, done.stdout[-2000:] + done.stderr[-2000:])
        self.assertNotIn("\\x1F-", done.stderr, "FLAGS works only in a report's own format")
        return done

    def json_lines(self, name, *arguments, **options):
        output = self.tool(name, "--json", *arguments, **options).stdout
        return [json.loads(line) for line in output.split("\n") if line]
