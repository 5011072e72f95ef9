"""The README's first command, in a fresh clone."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class Quickstart(unittest.TestCase):
    def test_it_ends_by_naming_two_pages_that_hold_a_module(self):
        environment = {name: value for name, value in os.environ.items() if "MAKE" not in name}
        with tempfile.TemporaryDirectory() as clone:
            subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
            done = subprocess.run(
                [f"{clone}/scripts/quickstart"],
                env={**environment, "CFLAGS": "-O0"},
                capture_output=True,
                text=True,
            )
            self.assertEqual(done.returncode, 0, done.stderr)
            for page, line in zip(["play", "editor"], done.stdout.splitlines()[-2:], strict=True):
                path = f"build/quickstart/{page}.html"
                self.assertIn(path, line)
                self.assertIn('<script id="module"', Path(clone, path).read_text())
