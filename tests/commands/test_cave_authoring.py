"""Lints, fair levels, and puzzles made in a designer's own cave."""

import json

from support import CommandTest

LEVEL = """\
family: cave
source: [2, 0]
rocks: ["3,4 -> 3,6 -> 6,6 -> 6,4"]
slots:
  - "1,1 -> 3,1"
  - "0,2 -> 3,2"
place: 1
goal:
  - {area: "4,4 -> 5,5", min: 4}
"""
TWO_HOLLOWS = (
    "..........+..........\n"
    + ".....................\n" * 11
    + "...#...#.............\n"
    + "...#...#.....#...#...\n"
    + "...#####.....#...#...\n"
    + ".............#####...\n"
)


def with_slot(path):
    return LEVEL.replace("place:", f'  - "{path}"\nplace:')


class Lints(CommandTest):
    def lints(self, text, status=0):
        [result] = self.json_lines("lvl-verify", "-", "--lint", stdin=text, status=status)
        return [each for each in result["diagnostics"] if each["severity"] == "warning"]

    def test_a_careful_level_has_none_and_none_comes_unasked(self):
        self.assertEqual(self.lints(LEVEL), [])
        self.tool("lvl-verify", "-", "--strict", stdin=with_slot("30,1"))

    def test_each_says_where_and_what_would_mend_it(self):
        for text, status, code, line, words in (
            (with_slot("30,1"), 0, "idle-slot", 7, "move it into the sand's way"),
            (with_slot("4,6 -> 5,6"), 0, "idle-slot", 7, "buried"),
            (with_slot("3,1 -> 1,1"), 0, "idle-slot", 7, "repeats slot 1"),
            (LEVEL + '  - {area: "9,5", max: 0}', 0, "idle-goal", 10, "no placement leaves sand"),
            (LEVEL.replace("min: 4", "min: 1"), 0, "thin-margin", 9, "'min', to 4 at most"),
            (LEVEL.replace("min: 4", "min: 5"), 1, "impossible-goal", 9, "room for only 4"),
            (LEVEL + "grains: 3", 1, "impossible-goal", 9, "no placement gives it more than 1"),
            (with_slot("2,5").replace("place: 1", "place: 2"), 1, "spare-plank", 8, "'place' to 1"),
        ):
            with self.subTest(words):
                [found] = self.lints(text, status)
                self.assertEqual((found["code"], found["line"]), (code, line))
                self.assertIn(words, found["message"])


class Generating(CommandTest):
    def make(self, *flags, **options):
        return self.tool("lvl-gen", "cave", "--seed", 1, "--to", "json", *flags, **options)

    def make_fair(self, *flags):
        done = self.make(*flags)
        self.assertNotIn("less-fair", done.stderr)
        self.tool("lvl-verify", "-", "--strict", "--lint", "--cross-check", stdin=done.stdout)
        return json.loads(done.stdout)["levels"]

    def test_each_terrain_makes_its_own_fair_caves(self):
        kinds = ("ragged", "hollows", "shafts", "overhangs", "box")
        rocks = {tuple(self.make_fair("--terrain", kind)[0]["rocks"]) for kind in kinds}
        self.assertEqual(len(rocks), len(kinds))

    def test_fairness_gives_way_unless_a_margin_is_named(self):
        self.assertIn("less-fair", self.make("--floor", "--grains", 2).stderr)
        self.assertIn("margin of 3", self.make("--grains", 2, "--margin", 3, status=1).stderr)

    def test_no_guess_is_claimed_only_where_each_plank_helps_most(self):
        pack = self.make("--place", 2, "--count", 12).stdout
        claims = set()
        for result in self.json_lines("lvl-solve", "-", "--explain", stdin=pack):
            fills = [step for step in result["steps"] if step["text"].startswith("Fill")]
            self.assertEqual(sorted(step["slot"] for step in fills), result["solutions"][0])
            plain = all(step["technique"] in ("only-slot", "helps-most") for step in fills)
            self.assertEqual(any("No guess" in line for line in result["explanation"]), plain)
            claims.add(plain)
        self.assertEqual(claims, {True, False})

    def test_a_base_keeps_its_rock_and_its_levels_differ_in_their_planks(self):
        base = self.write("base.txt", TWO_HOLLOWS)
        [bare] = json.loads(self.tool("lvl-convert", base, "--to", "json").stdout)["levels"]
        levels = self.make_fair(
            "--base", base, "--place", 2, "--slots", 5, "--dry", 0, "--count", 5
        )
        for level in levels:
            self.assertEqual(level["rocks"], bare["rocks"])
        planks = {tuple(each["slots"][i - 1] for i in each["solution"]) for each in levels}
        self.assertEqual(len(planks), len(levels))

    def test_a_base_keeps_its_slots_and_goals(self):
        base = self.write("base.yaml", LEVEL.replace("[2, 0]", "[2, -4]"))
        [level] = json.loads(self.make("--base", base, "--slots", 3).stdout)["levels"]
        self.assertLess({"1,1 -> 3,1", "0,2 -> 3,2"}, set(level["slots"]))
        self.assertEqual(level["goal"][0], {"area": "4,4 -> 5,5", "min": 4})

    def test_a_closed_cave_gets_a_number_of_grains(self):
        rows = ["#" + row + "#\n" for row in TWO_HOLLOWS.splitlines()]
        base = self.write("base.txt", "".join(rows) + "#" * 23)
        [level] = self.make_fair("--base", base, "--place", 1, "--dry", 0)
        self.assertIn("grains", level)

    def test_rock_is_added_only_on_request(self):
        base = self.write("base.txt", "498,4 -> 502,4\n")
        self.assertIn("--add-rock", self.make("--base", base, status=1).stderr)
        self.assertEqual(
            self.make_fair("--base", base, "--add-rock")[0]["rocks"][0], "498,4 -> 502,4"
        )

    def test_a_hopeless_base_is_refused_with_the_place(self):
        for text, words in (
            (LEVEL.replace("min: 4", "min: 5"), "at (4, 4), must hold 5"),
            (LEVEL.replace("[2, 0]", "[3, 4]"), "(3, 4) is in rock"),
        ):
            self.assertIn(words, self.make("--base", self.write("b.yaml", text), status=1).stderr)
