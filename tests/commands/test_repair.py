"""lvl-repair: its flags, its words, and what it keeps."""

import json

from support import CommandTest

# Two solutions, which differ in all four cells.
SQUARE = "2x2:h11h"
# Three of those, with blanks between.
THREE_FAULTS = "8x2:h10h10h11h01h01h"
DRAWING = "╷╶┐╷\n├─┴┤\n╵╶─┘\n"
PILE = [". . G B . . . . .", ". R R B G . . R Y Y", "R G G B B . R R B", "R B Y Y G R Y G B B"]
CAVE = {
    "family": "cave",
    "rocks": ["498,5 -> 498,8 -> 502,8 -> 502,5", "503,8 -> 503,9 -> 507,9 -> 507,7"],
    "slots": ["490,3 -> 492,3", "494,4 -> 503,4"],
    "place": 2,
    "goal": [{"area": "504,8 -> 506,8", "min": 1}],
}
# Three more reds clear either ball, so there are two solutions.
TWO_REDS = {
    "family": "hex",
    "board": ["R . . . . . . . . R"],
    "rules": {"connect": 4},
    "queue": ["RRR"],
    "goal": {"chain": 1},
}


def pipes(code, **keys):
    return {"family": "pipes", "code": code, **keys}


class Repairs(CommandTest):
    def repair(self, level, *flags, status=0):
        text = level if isinstance(level, str) else json.dumps(level)
        [result] = self.json_lines("lvl-repair", "-", *flags, stdin=text, status=status)
        if status == 0:
            self.tool("lvl-verify", "--strict", "-", stdin=json.dumps(result["level"]))
        return result

    def refusal(self, level, *flags):
        result = self.repair(level, *flags, status=1)
        self.assertEqual((result["edits"], result["minimal"]), ([], False))
        self.assertEqual(result["diagnostics"][-1]["code"], "not-repaired")
        return result["diagnostics"][-1]["message"]

    def test_independent_faults_get_an_edit_each_with_its_place_and_reason(self):
        for kind in ("lock", "wall"):
            result = self.repair(pipes(THREE_FAULTS), "--allow", kind)
            self.assertEqual((result["verdict"], result["minimal"]), ("unique", True))
            self.assertEqual([edit["edit"] for edit in result["edits"]], [kind] * 3)
            for edit in result["edits"]:
                self.assertEqual(edit["cell"], edit["y"] * 8 + edit["x"])
                self.assertRegex(edit["words"], rf"\({edit['x']}, {edit['y']}\).*; without it, ")

    def test_the_stored_solution_and_the_users_keys_stay(self):
        [solved] = self.json_lines("lvl-solve", "--code", SQUARE)
        own = {"id": "mine", "title": "Mine", "meta": {"stars": 3}}
        for solution in solved["solutions"]:
            level = self.repair(pipes(SQUARE, solution=solution, origin={}, **own))["level"]
            self.assertEqual(level["solution"].split(";")[0], solution)
            self.assertEqual({key: level[key] for key in own}, own)
            self.assertIn("difficulty", level)
            self.assertNotIn("origin", level)

    def test_a_level_that_needs_nothing_is_unchanged(self):
        scene = {"family": "cave", "rocks": ["499,3 -> 501,3"]}
        for level in (pipes("3x2d:i5I100", difficulty=99), pipes(SQUARE, expect="solvable"), scene):
            result = self.repair({"id": "a", **level})
            self.assertEqual((result["edits"], result["level"]), ([], {"id": "a", **level}))

    def test_a_solved_drawing_is_scrambled_by_the_seed_which_is_no_edit(self):
        flags = ("--kind", "network", "--max-edits", 0)
        first, again, other = (self.repair(DRAWING, *flags, "--seed", seed) for seed in (1, 1, 2))
        self.assertEqual((first["edits"], first["scrambled"]), ([], True))
        self.assertEqual(first["level"], again["level"])
        self.assertNotEqual(first["level"]["layout"], other["level"]["layout"])
        self.assertEqual(first["level"]["solution"], [4, 2, 12, 4, 7, 10, 11, 13, 1, 2, 10, 9])

    def test_slips_in_a_drawing_are_mended_by_pieces_when_that_is_allowed(self):
        drawing = DRAWING.replace("├", "│").replace("┘", "┴")
        self.assertIn("--allow piece", self.refusal(drawing, "--kind", "network"))
        result = self.repair(drawing, "--kind", "network", "--allow", "piece")
        self.assertEqual((len(result["edits"]), result["minimal"]), (2, True))
        self.assertTrue(result["scrambled"])

    def test_protected_areas_and_the_limit_hold(self):
        [edit] = self.repair(pipes(SQUARE), "--protect", "0,0 -> 1,0", "--protect", "0,1")["edits"]
        self.assertEqual((edit["x"], edit["y"]), (1, 1))
        self.assertIn("--protect", self.refusal(pipes(SQUARE), "--protect", "1,1 -> 0,0"))
        self.assertIn("--max-edits 3", self.refusal(pipes(THREE_FAULTS), "--max-edits", 2))

    def test_a_spare_plank_is_mended_by_lowering_place(self):
        [edit] = self.repair(CAVE, "--allow", "lock")["edits"]
        self.assertEqual((edit["edit"], edit["place"]), ("goal", 1))
        result = self.repair({**CAVE, "solution": [2]}, "--allow", "slot")
        self.assertEqual([edit["slot"] for edit in result["edits"]], [1])
        self.assertEqual(result["level"]["solution"], [1])

    def test_a_pile_is_recoloured_so_that_only_the_stored_line_wins(self):
        level = {"family": "hex", "board": PILE, "queue": ["GGG", "GGG"], "goal": {"clear": "G"}}
        [solved] = self.json_lines("lvl-solve", "-", stdin=json.dumps(level))
        self.assertEqual(solved["verdict"], "multiple")
        result = self.repair({**level, "solution": solved["solutions"][1]}, "--budget", 10**8)
        self.assertLessEqual({edit["edit"] for edit in result["edits"]}, {"ball", "queue"})
        kept = {**result["level"], "solution": solved["solutions"][1]}
        self.tool("lvl-verify", "-", stdin=json.dumps(kept))

    def test_a_stored_solution_stays_as_it_was_written(self):
        result = self.repair({**TWO_REDS, "solution": ["2/4"]})
        self.assertEqual([edit["column"] for edit in result["edits"]], [18])
        self.assertEqual(result["level"]["solution"], ["2/4"])

    def test_a_stored_solution_gives_way_only_if_that_is_allowed(self):
        level, flags = {**TWO_REDS, "solution": ["1/0"]}, ["--protect", "18,0", "--max-edits", 1]
        self.assertIn("--max-edits 4", self.refusal(level, *flags))
        result = self.repair(level, *flags, status=1)
        self.assertEqual(
            {key: result["level"][key] for key in ("board", "solution")},
            {key: level[key] for key in ("board", "solution")},
        )
        result = self.repair(level, *flags, "--allow", "solution")
        self.assertEqual([edit["column"] for edit in result["edits"]], [0])
        self.assertEqual([note["code"] for note in result["diagnostics"]], ["solution-changed"])
        # With none stored, the designer has no solution to lose.
        self.assertEqual(self.repair(TWO_REDS, *flags)["diagnostics"], [])

    def test_a_protected_area_lies_on_some_board(self):
        for level, on, off in [
            (pipes(SQUARE), "1,1 -> 9,9", "2,0"),
            (CAVE, "490,3", "3,490"),
            (TWO_REDS, "18,11", "19,0 -> 30,5"),
        ]:
            self.repair(level, "--protect", on)
            flags = ["-", "--protect", on, "--protect", off]
            done = self.tool("lvl-repair", *flags, stdin=json.dumps(level), status=2)
            self.assertIn("is on no level's board", done.stderr)
            self.assertEqual(done.stdout, "")
        both = json.dumps({"lvlkit": 1, "levels": [pipes(SQUARE), CAVE]})
        self.tool("lvl-repair", "-", "--protect", "490,3", stdin=both)

    def test_a_further_demand_is_not_advised_for_an_unsolvable_pile(self):
        level = {"family": "hex", "board": ["R B . ."], "queue": ["RGB"], "goal": {"chain": 2}}
        self.assertNotIn("--allow", self.refusal(level, "--budget", 10**7))

    def test_a_cave_that_needs_no_plank_has_no_solution_to_keep(self):
        level = {**CAVE, "goal": [{"min": 1}]}
        self.assertIn("solved as it stands", self.refusal(level))

    def test_a_level_that_fails_stays_in_the_pack_beside_the_others(self):
        levels = [pipes("2x2:h111", id="bad"), pipes(SQUARE, id="good")]
        self.write("p.json", json.dumps({"lvlkit": 1, "levels": levels}))
        done = self.tool("lvl-repair", "p.json", "-o", "p.json", status=1)
        self.assertIn("good: 1 edit, the fewest possible", done.stderr)
        bad, good = json.loads(self.read("p.json"))["levels"]
        self.assertEqual(bad, levels[0])
        self.assertIn(";l", good["code"])

    def test_a_verdict_that_the_budget_leaves_unknown_exits_3(self):
        result = self.repair(pipes(THREE_FAULTS), "--budget", 10, status=3)
        self.assertEqual((result["verdict"], result["edits"]), ("unknown", []))

    def test_wrong_usage(self):
        for flags in (["--allow", "locks"], ["--protect", "1;2"], ["--max-edits", -1]):
            self.tool("lvl-repair", "--code", SQUARE, *flags, status=2)
