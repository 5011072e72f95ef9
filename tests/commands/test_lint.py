"""lvl-verify --lint: the lints of every level, and those of hex."""

import json

from support import CommandTest

BOARD = 'family: pipes\ncode: "3x2d:i5I100"\n'
# Every drop that touches the six reds clears the board.
OBVIOUS = 'family: hex\nboard: ["R R R R R . ."]\nqueue: [RRR]\ngoal: {clear: all}\n'


class Lints(CommandTest):
    def warnings(self, *arguments, **options):
        results = self.json_lines("lvl-verify", *arguments, **options)
        found = [each for result in results for each in result["diagnostics"]]
        return [(each["code"], each["line"]) for each in found if each["severity"] == "warning"]

    def test_a_stale_grade_is_a_warning_only_on_request(self):
        [solved] = self.json_lines("lvl-solve", "--grade", "-", stdin=BOARD)
        fresh = f"{BOARD}difficulty: {solved['difficulty']}\n"
        stale = f"{BOARD}difficulty: {solved['difficulty'] % 100 + 1}\n"
        self.assertEqual(self.warnings("--lint", "-", stdin=fresh), [])
        self.assertEqual(self.warnings("--strict", "-", stdin=stale), [])
        self.assertEqual(self.warnings("--lint", "-", stdin=stale), [("stale-grade", 3)])
        self.tool("lvl-verify", "--lint", "--strict", "-", stdin=stale, status=1)

    def test_two_files_may_not_share_an_id(self):
        self.write("a.yaml", f"id: one\n{BOARD}")
        self.write("b.json", json.dumps({"id": "one", "family": "hex", "board": ["R . . ."]}))
        self.assertEqual(self.warnings("."), [])
        self.assertEqual(self.warnings("--lint", "."), [("shared-id", 1)])
        self.assertEqual(self.warnings("--lint", "--shard", "2/2", "."), [("shared-id", 1)])

    def test_a_move_that_most_inputs_make_is_obvious(self):
        self.assertEqual(self.warnings("-", stdin=OBVIOUS), [])
        self.assertEqual(self.warnings("--lint", "-", stdin=OBVIOUS), [("obvious-move", 3)])

    def test_an_unsolvable_pile_is_told_what_it_lacks(self):
        for goal in ("{clear: B}", "{chain: 2}", "{shape: pyramid}"):
            with self.subTest(goal):
                level = f'family: hex\nboard: ["R B . ."]\nqueue: [RRR]\ngoal: {goal}\n'
                found = self.warnings("--lint", "-", stdin=level, status=1)
                self.assertEqual(found, [("too-few-balls", 4)])
