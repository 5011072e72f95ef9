"""The page in Firefox and WebKit. `make test-browsers` runs this, and `make test-js` does not."""

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "commands"))

from support import CommandTest  # noqa: E402


class Browsers(CommandTest):
    def play(self, browser, *wrapper):
        command = [*wrapper, "node", HERE / "other_browsers.mjs", browser]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout[-4000:] + done.stderr[-4000:])

    def test_firefox(self):
        self.play("firefox")

    def test_webkit(self):
        self.play("webkit", "xvfb-run", "--auto-servernum")
