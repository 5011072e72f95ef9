"""The editor of lvl-web --edit, in Chromium."""

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "commands"))

from support import CommandTest  # noqa: E402


class Editor(CommandTest):
    def test_the_editor_edits(self):
        command = ["node", "--test-reporter=spec", HERE / "editor.mjs"]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout[-8000:] + done.stderr[-2000:])
