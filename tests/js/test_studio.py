"""The editor's module, under Node."""

import subprocess
import unittest
from pathlib import Path


class Studio(unittest.TestCase):
    def test_the_javascript_face(self):
        script = Path(__file__).with_name("studio.mjs")
        done = subprocess.run(
            ["node", "--test-reporter=tap", script], capture_output=True, text=True
        )
        self.assertEqual(done.returncode, 0, done.stdout[-6000:] + done.stderr[-2000:])
        self.assertRegex(done.stdout, r"# pass [1-9]")
