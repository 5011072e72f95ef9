"""lvl-web, and its page in Chromium."""

import json
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "commands"))

from samples import MALFORMED, UNIQUE, pack, pipes  # noqa: E402
from support import BIN, ROOT, CommandTest  # noqa: E402


class Web(CommandTest):
    def run_here(self, *command):
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout[-8000:] + done.stderr[-2000:])

    def test_the_page_plays(self):
        self.run_here("node", "--test-reporter=spec", HERE / "page.mjs")

    def test_the_arrows_reach_every_neighbour(self):
        source = ROOT / "cmd/web/pipes"
        bundle = ["esbuild", "--bundle", "--format=esm", "--outdir=.", "--out-extension:.js=.mjs"]
        self.run_here(*bundle, source / "arrows.ts", source / "layout.ts")
        self.run_here("node", HERE / "arrows.mjs")

    def published(self, *arguments):
        page = self.tool("lvl-web", *arguments).stdout
        return page, json.loads(re.search(r'id="levels"[^>]*>(.*?)</script>', page, re.S)[1])

    def test_grades_are_there_only_when_asked_for(self):
        self.write("p.json", pack(pipes("a", UNIQUE, difficulty=77), pipes("b", UNIQUE)))
        self.assertNotIn("difficulty", str(self.published("p.json")[1]))
        page, held = self.published("p.json", "--grades")
        stored, found = (level["difficulty"] for level in held["levels"])
        self.assertEqual((stored, 1 <= found <= 100), (77, True))
        self.assertEqual(self.published("p.json", "--grades", "--jobs", 1)[0], page)

    def test_it_holds_only_what_play_needs(self):
        seed = "4815162342"
        made = json.loads(self.tool("lvl-gen", "pipes", "--seed", seed, "--to", "json").stdout)
        made.update({"meta": {"note": "private"}, "$schema": "/private/pack.schema.json"})
        made["levels"][0].update(meta={"note": "private"}, expect="unique", title="One")
        self.write("private.json", json.dumps(made))
        page, held = self.published("private.json")
        self.assertEqual(set(held), {"lvlkit", "levels"})
        self.assertEqual(set(held["levels"][0]), {"id", "title", "family", "code", "solution"})
        self.assertRegex(held["levels"][0]["id"], "^pipes-[0-9a-f]{6}-001$")
        self.assertNotIn(seed, page)

    def test_it_carries_the_notices_of_what_it_embeds(self):
        self.write("p.json", pack(pipes("a", UNIQUE)))
        page = self.tool("lvl-web", "p.json").stdout
        for holder in "Ingy", "University of Cambridge", "Public Software Group", "Rich Felker":
            self.assertTrue(holder in page, holder)

    def test_a_family_with_no_game_or_no_board_is_named(self):
        lights = [BIN.parent / "examples/bin/lvl-web", ROOT / "docs/examples/lights.yaml"]
        self.assertIn("the family 'lights' has no game", self.tool(*lights, status=2).stderr)
        program = self.folder / "boardless"
        program.write_bytes((BIN / "lvl-web").read_bytes().replace(b't="pipes"', b't="tubes"'))
        program.chmod(0o755)
        self.write("p.json", pack(pipes("a", UNIQUE)))
        refusal = self.tool(program, "p.json", status=2).stderr
        self.assertIn("the page has no board for the family 'pipes'", refusal)

    def test_no_page_lacks_a_level(self):
        self.write("old.html", "kept")
        for second in pipes("b", MALFORMED), pipes("b", "2x2:h000"), pipes("a", UNIQUE):
            self.write("one.json", pack(pipes("a", UNIQUE)))
            self.write("two.json", pack(second))
            self.tool("lvl-web", "one.json", "two.json", "-o", "old.html", status=1)
            self.assertEqual(self.read("old.html"), "kept")
        self.tool("lvl-web", "one.json", "two.json", "--renumber", "-o", "old.html")
