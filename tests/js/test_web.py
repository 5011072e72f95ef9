"""lvl-web, and its page in Chromium."""

import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "commands"))

from samples import MALFORMED, UNIQUE, pack, pipes  # noqa: E402
from support import CommandTest  # noqa: E402


class Web(CommandTest):
    def test_the_page_plays(self):
        command = ["node", "--test-reporter=spec", HERE / "page.mjs"]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout[-8000:] + done.stderr[-2000:])

    def test_a_stored_grade_stays_and_a_missing_one_is_found(self):
        self.write("p.json", pack(pipes("a", UNIQUE, difficulty=77), pipes("b", UNIQUE)))
        page = self.tool("lvl-web", "p.json").stdout
        grades = re.findall(r'^ *"difficulty": (\d+)', page, re.MULTILINE)
        self.assertEqual((len(grades), grades[0]), (2, "77"))
        self.assertEqual(self.tool("lvl-web", "p.json", "--jobs", 1).stdout, page)

    def test_no_page_lacks_a_level(self):
        self.write("old.html", "kept")
        for second in pipes("b", MALFORMED), pipes("b", "2x2:h000"), pipes("a", UNIQUE):
            self.write("one.json", pack(pipes("a", UNIQUE)))
            self.write("two.json", pack(second))
            self.tool("lvl-web", "one.json", "two.json", "-o", "old.html", status=1)
            self.assertEqual(self.read("old.html"), "kept")
        self.tool("lvl-web", "one.json", "two.json", "--renumber", "-o", "old.html")
