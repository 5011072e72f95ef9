"""The package as `make test-package` has installed it from its archive, and the native tools."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INSTALLED = Path(os.environ["LVL_BIN"]).parent
COMMAND = INSTALLED / "node_modules/.bin/lvlkit"
NATIVE = INSTALLED.parent / "bin"


class PackageTest(unittest.TestCase):
    def setUp(self):
        # Below the installation, so that Node and the bundlers find the package.
        scratch = tempfile.TemporaryDirectory(dir=INSTALLED)
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def files(self, folder):
        paths = [path for path in (self.folder / folder).rglob("*") if path.is_file()]
        return {str(path.relative_to(self.folder / folder)): path.read_bytes() for path in paths}

    def run_there(self, *command, status=0, folder=""):
        (self.folder / folder).mkdir(exist_ok=True)
        done = subprocess.run(
            list(map(str, command)),
            cwd=self.folder / folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        self.assertEqual(done.returncode, status, done.stdout[-2000:] + done.stderr[-2000:])
        return done

    def native(self, tool, *words, **options):
        return self.run_there(NATIVE / f"lvl-{tool}", *words, **options)
