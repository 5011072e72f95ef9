"""The manual's example family has only a core and a view as text. No tool may need more."""

import json
import shutil

from support import BIN, ROOT, CommandTest


def level(*lamps):
    return json.dumps({"family": "lights", "lamps": lamps})


class Lights(CommandTest):
    def setUp(self):
        super().setUp()
        shutil.copy(ROOT / "docs/examples/lights.yaml", self.folder)

    def tool(self, name, *arguments, **options):
        return super().tool(BIN.parent / "examples/bin" / name, *arguments, **options)

    def test_verifying(self):
        self.assertIn(
            "3 passed", self.tool("lvl-verify", "--strict", "--lint", "lights.yaml").stdout
        )
        # On the 5x5 board, a quarter of all patterns can be won, and each in four ways.
        all_on, one_corner = level(*["ooooo"] * 5), level("o....", *["....."] * 4)
        for text, verdict in [(all_on, "multiple"), (one_corner, "unsolvable")]:
            (line,) = self.json_lines("lvl-verify", "-", stdin=text, status=1)
            self.assertEqual(line["verdict"], verdict)
        self.assertEqual(
            self.json_lines("lvl-solve", "--limit", 9, "-", stdin=all_on)[0]["count"], 4
        )

    def test_solving(self):
        cross = self.json_lines("lvl-solve", "lights.yaml")[0]
        self.assertEqual(cross["solutions"], [["...", ".x.", "..."]])

    def test_mirror_images_are_duplicates(self):
        self.write("a.json", level("oo.", "o..", "..."))
        self.write("b.json", level("...", "..o", ".oo"))
        self.assertIn("[duplicate]", self.tool("lvl-verify", "a.json", "b.json").stderr)

    def test_converting_and_curating(self):
        self.tool("lvl-convert", "lights.yaml", "-o", "lights.json")
        self.assertEqual(json.loads(self.read("lights.json"))["levels"][0]["lamps"][1], "ooo")
        self.tool("lvl-pack", "diff", "lights.yaml", "lights.json")
        for action in ["merge", "dedupe", "sort", "refresh"]:
            self.assertIn("id: wide", self.tool("lvl-pack", action, "lights.yaml").stdout)
        self.assertIn("lights", self.tool("lvl-pack", "stats", "lights.yaml").stdout)

    def test_campaigns_manage_without_grades_and_sizes(self):
        part = {"name": "a", "include": "lights.yaml", "intro": "{size}{effort}{par}!"}
        self.write("r.json", json.dumps({"lvlkit-recipe": 2, "seed": 1, "sections": [part]}))
        self.tool("lvl-gen", "--recipe", "r.json", "-o", "p.json")
        self.assertRegex(json.loads(self.read("p.json"))["levels"][0]["intro"], r"^(3x3)?!$")
        self.tool("lvl-pack", "sort", "--by", "effort", "p.json")
        self.tool("lvl-pack", "stats", "p.json", "-o", "curve.svg")
        self.tool("lvl-pack", "diff", "lights.yaml", "p.json", "--to", "markdown", status=1)

    def test_drawing(self):
        draw = ["lvl-render", "lights.yaml", "--select", "cross"]
        self.assertIn(". o .\no o o\n. o .\n", self.tool(*draw).stdout)
        self.assertIn(". . .\n. x .\n. . .\n", self.tool(*draw, "--view", "solution").stdout)
        self.assertIn("[bad-view]", self.tool(*draw, "--to", "svg", status=2).stderr)

    def test_a_tool_that_needs_a_missing_part_says_so(self):
        for command in [
            ["lvl-sim", "lights.yaml"],
            ["lvl-gen", "lights"],
            ["lvl-repair", "lights.yaml"],
            ["lvl-repair", "lights.yaml", "--allow", "lock", "--protect", "0,0"],
            ["lvl-solve", "--grade", "lights.yaml"],
            ["lvl-solve", "--explain", "lights.yaml"],
            ["lvl-convert", "lights.yaml", "--to", "data"],
            ["lvl-play", "lights.yaml"],
            ["lvl-play", "--edit", "lights"],
        ]:
            with self.subTest(command):
                self.assertIn("the family 'lights' has no", self.tool(*command, status=2).stderr)
