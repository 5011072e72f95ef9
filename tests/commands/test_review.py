"""Reviewing a pack: guarding published levels, the reviewer's page, the curve, and play logs."""

import json
import subprocess
import xml.etree.ElementTree as ElementTree

from support import CommandTest

HOSTILE = "a|b `c` <script>*d* [e](f)\n#"
CAVE = {"id": "cave", "family": "cave", "rocks": ["498,4 -> 502,4", "495,9 -> 499,9"]}


def pipes(name, code="2x2:h301", **keys):
    return {"id": name, "family": "pipes", "code": code, **keys}


class Diff(CommandTest):
    def diff(self, old, new, *flags, status):
        for name, levels in (("old.json", old), ("new.json", new)):
            self.write(name, json.dumps({"lvlkit": 1, "levels": levels}))
        return self.tool("lvl-pack", "diff", "old.json", "new.json", *flags, status=status)

    def test_additions_and_harmless_edits_pass(self):
        edited = pipes("a", title="New", meta=1, difficulty=9, origin={"seed": 1})
        new = [pipes("b"), CAVE, edited]
        done = self.diff([pipes("a"), CAVE], new, "--additions-only", status=0)
        self.assertIn("1 changed, 1 added", done.stdout)
        self.diff([pipes("a"), CAVE], new, status=1)

    def test_a_level_that_is_gone_or_has_a_new_fingerprint_fails(self):
        moved = CAVE | {"rocks": ["498,4 -> 502,4", "501,9 -> 505,9"]}
        for old, new, words in [
            (pipes("a"), pipes("b"), "'a' is gone"),
            (pipes("a"), pipes("a", "2x2:h11h"), "'a' plays differently"),
            (pipes("a"), pipes("a", "2x2:h302"), "'a' plays differently"),
            (CAVE, moved, "'cave' plays differently"),
            (CAVE, CAVE | {"rocks": CAVE["rocks"][::-1]}, "its fingerprint changes"),
            (CAVE, pipes("cave"), "'cave' plays differently"),
        ]:
            with self.subTest(new):
                self.assertIn(words, self.diff([old], [new], "--additions-only", status=1).stderr)

    def test_the_page_has_verdicts_grades_and_pictures_but_no_origin(self):
        old = [pipes("a"), pipes("noise", origin={"seed": 1}), pipes("gone", difficulty=7)]
        new = [pipes("a", "2x2:h11h"), pipes("noise", origin={"seed": 2}), pipes("new")]
        page = self.diff(old, new, "--to", "markdown", status=1).stdout
        self.assertIn("## Levels: 1 changed, 1 added, 1 removed, 1 the same\n", page)
        self.assertRegex(
            page, r"\| a \| \*\*plays differently\*\*: code \| unique → \*\*multiple\*\* \| \d"
        )
        self.assertIn("| gone | **removed** |  | 7 |", page)
        self.assertRegex(page, r"(?s)#### a\n\n```text\n.*before.*after.*#### new\n\n```text")
        self.assertNotRegex(page, "noise|origin")
        self.assertEqual(
            self.diff(old[1:2], new[1:2], "--to", "markdown", status=0).stdout,
            "## Levels: no change\n",
        )

    def test_linked_pictures_lie_beside_the_page_and_text_stays_text(self):
        (self.folder / "out").mkdir()
        old, new = [pipes(HOSTILE)], [pipes(HOSTILE, "2x2:h11h", title=HOSTILE)]
        self.diff(old, new, "--pictures", "my img", "-o", "out/review.md", status=1)
        html = subprocess.check_output(
            ["cmark", "--unsafe"], input=self.read("out/review.md"), text=True
        )
        page = ElementTree.fromstring(f"<body>{html}</body>")
        self.assertEqual(
            {node.tag for node in page.iter()}, {"body", "h2", "h3", "h4", "p", "strong", "img"}
        )
        picture = self.folder / "out" / page.find(".//img").get("src").replace("%20", " ")
        self.assertTrue(ElementTree.parse(picture).getroot().tag.endswith("svg"))

    def test_a_long_page_fits_into_a_comment(self):
        new = [pipes(f"level-{number}") for number in range(2000)]
        page = self.diff([pipes("a")], new, "--to", "markdown", status=1).stdout
        self.assertLess(len(page), 65536)
        self.assertIn("There is no room here for", page)


class Stats(CommandTest):
    def setUp(self):
        super().setUp()
        self.tool(
            "lvl-gen",
            "pipes",
            "--size",
            4,
            "--count",
            9,
            "--seed",
            1,
            "--id",
            "p{number}",
            "-o",
            "p.yaml",
        )
        self.levels = json.loads(self.tool("lvl-convert", "p.yaml", "--to", "data").stdout)[
            "levels"
        ]

    def log(self, name, times, tester=None, **changes):
        plays = [
            {"id": level["id"], "fingerprint": level["fingerprint"], "seconds": seconds, "moves": 9}
            | {"undos": 0, "hints": 0, "restarts": 0, "outcome": "won"}
            | changes.get(level["id"], {})
            for level, seconds in zip(self.levels, times)
        ]
        log = {"lvlkit-plays": 1, "levels": plays} | ({"tester": tester} if tester else {})
        return self.write(name, json.dumps(log, indent=1))

    def test_the_curve_is_an_svg_with_the_sizes_named(self):
        self.tool("lvl-pack", "stats", "p.yaml", "-o", "curve.svg")
        words = [node.text for node in ElementTree.fromstring(self.read("curve.svg")).iter()]
        self.assertLessEqual({"pipes", "4x4", "32", "9"}, set(words))
        self.tool("lvl-pack", "stats", "p.yaml", "--to", "markdown", status=2)

    def test_levels_that_stand_out_on_both_sides_are_named(self):
        ann = self.log("ann.json", [20, 22, 200, 25, 30, 28, 60, 5, 60], p5={"outcome": "gave-up"})
        bo = self.log("bo.json", [24, 20, 100, 25, 30, 28, 60, 7, 60], p5={"outcome": "unfinished"})
        table = self.tool("lvl-pack", "stats", "p.yaml", "--plays", ann, bo).stdout
        self.assertIn(
            "much harder than their place: p3, p5\nmuch easier than their place: p8\n", table
        )
        third = self.json_lines("lvl-pack", "stats", "p.yaml", "--plays", ann, "--plays", bo)[2]
        figures = {"count": 2, "won": 2, "gave_up": 0, "seconds": 150, "moves": 9, "undos": 0}
        self.assertEqual(third["plays"], figures | {"hints": 0, "played": "harder"})

    def test_times_are_set_beside_efforts(self):
        efforts = [line["effort"] for line in self.json_lines("lvl-pack", "stats", "p.yaml")]
        times = [2 * effort for effort in efforts]
        times[2] *= 3
        table = self.tool(
            "lvl-pack", "stats", "p.yaml", "--plays", self.log("a.json", times)
        ).stdout
        self.assertIn("pipes took them 200 seconds for each 100 of effort", table)
        self.assertIn("harder than their effort: p3\nmuch easier than their effort: none\n", table)

    def test_two_saves_by_one_tester_count_once(self):
        early = self.log("early.json", [5, 9], tester="ann", p2={"outcome": "unfinished"})
        late = self.log("late.json", [5, 30, 7], tester="ann")
        other = self.log("other.json", [15], tester="bo")
        lines = self.json_lines("lvl-pack", "stats", "p.yaml", "--plays", late, early, other)
        plays = [[line["plays"][key] for key in ("count", "won", "seconds")] for line in lines[:3]]
        self.assertEqual(plays, [[2, 2, 10], [1, 1, 30], [1, 1, 7]])

    def test_a_renumbered_level_keeps_its_plays(self):
        log = self.log("log.json", [5, 8], p1={"id": "p10"}, p2={"id": "p3"})
        lines = self.json_lines("lvl-pack", "stats", "p.yaml", "--plays", log)
        self.assertEqual([line.get("plays", {}).get("seconds") for line in lines[:3]], [5, 8, None])

    def test_stale_plays_and_copied_logs_are_left_out(self):
        log = self.log(
            "log.json",
            [5, 5, 5],
            p1={"fingerprint": "0" * 16},
            p2={"id": "old", "fingerprint": "1" * 16},
        )
        done = self.tool("lvl-pack", "stats", "p.yaml", "--plays", log, log)
        self.assertIn("1 level played, in 1 log", done.stdout)
        for words in [
            "'p1' is left out, since that level has changed",
            "not in the pack",
            "a copy",
        ]:
            self.assertIn(words, done.stderr)

    def test_a_damaged_log_is_an_error_with_its_place(self):
        for log, words in [
            (self.write("cut.json", self.read(self.log("whole.json", [5]))[:-30]), "cut.json:"),
            (self.log("minus.json", [-1]), "seconds must be from 0"),
            (self.log("odd.json", [1], p1={"outcome": "drew"}), "outcome must be"),
            ("p.yaml", "this is no play log"),
        ]:
            with self.subTest(log):
                done = self.tool("lvl-pack", "stats", "p.yaml", "--plays", log, status=1)
                self.assertIn(words, done.stderr)
