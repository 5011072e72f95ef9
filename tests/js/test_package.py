"""The npm package, packed and installed in an empty folder, as its users get it."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PACKAGE = Path(os.environ["LVL_BIN"]).parent / "js"


class Installed(unittest.TestCase):
    @classmethod
    def run_there(cls, *command):
        done = subprocess.run(command, cwd=cls.folder, capture_output=True, text=True)
        if done.returncode != 0:
            raise AssertionError(done.stdout[-6000:] + done.stderr[-2000:])
        return done.stdout

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        (cls.folder / "package.json").write_text('{"type": "module"}')
        tarball = cls.run_there("npm", "pack", "--silent", PACKAGE).strip()
        cls.run_there("npm", "install", "--offline", "--no-audit", "--no-fund", tarball)

    def test_node_gets_what_the_tools_give(self):
        report = self.run_there(
            "node", "--test-reporter=tap", shutil.copy(HERE / "package.mjs", self.folder)
        )
        self.assertRegex(report, r"# pass [1-9]")

    def test_the_manuals_example_runs(self):
        manual = (ROOT / "docs/javascript.md").read_text()
        (self.folder / "example.js").write_text(re.search(r"```js\n(.*?)```", manual, re.S)[1])
        self.assertEqual(
            self.run_there("node", "example.js"), "[ 'unique', 'unique', 'unique' ]\n81 <svg won\n"
        )

    def test_strict_typescript_compiles_and_runs(self):
        shutil.copy(HERE / "typed.mts", self.folder)
        compiler = ROOT / "build/npm/node_modules/.bin/tsc"
        flags = "--strict --noUncheckedIndexedAccess --module nodenext --target es2022".split()
        self.run_there(compiler, *flags, "typed.mts")
        self.assertEqual(self.run_there("node", "typed.mjs"), "unique bad-value\n")
