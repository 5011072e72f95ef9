"""Hex levels through the tools."""

import json

from support import CommandTest
from terminal import LOST, WON, TerminalTest

# The reds lie apart, and only a triple that lands in the gap joins all seven.
LEVEL = """\
family: hex
board: ["R R . . R R B G B G"]
queue: [RRR]
goal: {clear: R}
"""


class Boards(CommandTest):
    def outcomes(self, text, *flags):
        [result] = self.json_lines("lvl-sim", "-", *flags, stdin=text)
        return sorted((each["board"], each["status"]) for each in result["outcomes"])

    def diagnostics(self, text, *flags, status=1):
        [result] = self.json_lines("lvl-verify", "-", *flags, stdin=text, status=status)
        return [(each["code"], each["line"], each["column"]) for each in result["diagnostics"]]

    def test_a_tie_goes_by_the_rule_or_both_ways(self):
        text = " . R .\n. . . .\n"
        left, right = ([". R . ."], "playing"), ([". . R ."], "playing")
        self.assertEqual(self.outcomes(text, "--ties", "left"), [left])
        self.assertEqual(self.outcomes(text, "--ties", "right"), [right])
        self.assertEqual(self.outcomes(text), [right, left])

    def test_six_in_a_row_clear_only_in_arcade(self):
        text = "r r r r r r 2 .\n"
        self.assertEqual(self.outcomes(text)[0][0], ["R R R R R R B ."])
        self.assertEqual(self.outcomes(text, "--rules", "arcade")[0][0], [". . . . . . B ."])

    def test_a_board_survives_the_array_in_each_spelling(self):
        text = " R . .\nB G . Y\n"
        array = self.tool("lvl-convert", "-", "--to", "hex-array", stdin=text).stdout
        rows = json.loads(array)
        self.assertEqual(rows[:2], [[2, 0, 3, 0, 0, 0, 4], [0, 1, 0, 0, 0, 0, 0]])
        csv = "".join(";".join(map(str, row)) + "\r\n" for row in rows)
        numpy = "[" + "\n ".join(str(row).replace(",", "") for row in rows) + "]"
        for spelling in (array, csv, numpy):
            self.assertEqual(
                self.tool("lvl-convert", "-", "--to", "hex", stdin=spelling).stdout, text
            )

    def test_an_array_reads_under_a_title_or_column_numbers(self):
        rows = ["1,0,2,0,0,0,0,0,0"] + ["0,0,0,0,0,0,0,0,0"] * 11
        indexed = [f"{number},{row}" for number, row in enumerate(rows)]
        for heading, body, title in (
            (["Level 3,,,,,,,,"], rows, "Level 3"),
            (['"Reds, blues"', ",,,,,,,,", "0,1,2,3,4,5,6,7,8"], rows, "Reds, blues"),
            (["1,2,3,4,5,6,7,8,9"], rows, None),
            (["A,B,C,D,E,F,G,H,I"], rows, None),
            ([",0,1,2,3,4,5,6,7,8"], indexed, None),
            (["Pile", "row,0,1,2,3,4,5,6,7,8"], indexed, "Pile"),
        ):
            for separator in ",;\t":
                with self.subTest(heading=heading, separator=separator):
                    text = "\n".join(heading + body).replace(",", separator)
                    text = text.replace(f"Reds{separator}", "Reds,")
                    pack = self.tool("lvl-convert", "-", "--to", "json", stdin=text).stdout
                    [level] = json.loads(pack)["levels"]
                    self.assertEqual((level["board"], level.get("title")), (["R B . . ."], title))

    def test_a_first_row_with_a_slip_is_no_title(self):
        array = "1,0,x,0,0,0,0\n" + "0,0,0,0,0,0,0\n" * 4
        self.assertEqual(self.diagnostics(array), [("unknown-colour", 1, 5)])

    def test_an_array_with_its_floor_last_is_turned_over_with_a_warning(self):
        array = json.dumps([[0] * 7] * 3 + [[1, 0, 2, 0, 0, 0, 0]])
        self.assertEqual(self.diagnostics(array, status=0)[0][0], "upside-down")
        self.assertEqual(self.outcomes(array)[0][0], ["R B . ."])

    def test_faults_are_named_with_their_place(self):
        as_hex = ("--from", "hex")
        self.assertEqual(self.diagnostics(" R . Z\nB G . Y\n", *as_hex), [("unknown-colour", 1, 6)])
        self.assertEqual(self.diagnostics(" R .\nB G . Y\n", *as_hex)[0][:2], ("row-length", 1))
        array = "1,1,0,0,0,0,0\n0,0,0,0,0,0,0\n0,0,0,0,0,0,0\n0,0,0,0,0,0,0\n"
        self.assertEqual(self.diagnostics(array), [("no-such-cell", 1, 3)])
        floating = LEVEL.replace('["', '[" . . B . . . . . .", "')
        self.assertEqual(self.diagnostics(floating)[0][:2], ("not-at-rest", 2))
        self.assertEqual(self.diagnostics(LEVEL.replace("RRR", "RR"))[0][:2], ("bad-triple", 3))

    def test_inputs_with_one_result_are_one_solution(self):
        [result] = self.json_lines("lvl-solve", "-", stdin=LEVEL)
        self.assertEqual(result["verdict"], "unique")
        self.assertGreater(result["inputs"][0], 1)
        self.assertEqual(
            self.outcomes(LEVEL, "--play", result["solutions"][0][0]),
            [([". . . . . . B G B G"], "won")],
        )

    def test_a_move_that_does_not_exist_is_wrong_usage(self):
        for moves in ("18/0", "5/6", "5/0 5/0"):
            self.tool("lvl-sim", "-", "--play", moves, stdin=LEVEL, status=2)

    def test_a_move_is_shown_link_by_link(self):
        level = self.tool("lvl-gen", "hex", "--chain", 3, "--moves", 1, "--seed", 1).stdout
        shown = self.tool("lvl-sim", "-", "--play", "solution", stdin=level).stdout
        self.assertRegex(shown, r"(?s)link 1: .*link 2: .*link 3: .*won")

    def test_four_triples_of_two_colours_get_a_chain_with_a_warning(self):
        words = "hex --moves 4 --colours 2 --goal pyramid --seed 1 --to json".split()
        done = self.tool("lvl-gen", *words)
        [level] = json.loads(done.stdout)["levels"]
        self.assertEqual(level["goal"], {"shape": "pyramid", "chain": 3})
        self.assertIn("[chain-added]", done.stderr)

    def test_recipe_format_3_implies_generator_2(self):
        for number, version in [(1, 1), (2, 1), (3, 2)]:
            sections = [{"name": "a", "family": "hex", "moves": 1}]
            self.write(
                "r.json", json.dumps({"lvlkit-recipe": number, "seed": 1, "sections": sections})
            )
            [level] = json.loads(self.tool("lvl-gen", "--recipe", "r.json", "--to", "json").stdout)[
                "levels"
            ]
            self.assertEqual(level["origin"]["generator"], version)

    def test_effort_grows_with_the_queue(self):
        medians = []
        for moves in (1, 2, 3):
            pack = self.tool("lvl-gen", "hex", "--moves", moves, "--count", 5, "--seed", 1).stdout
            lines = self.json_lines("lvl-solve", "--grade", "-", stdin=pack)
            medians.append(sorted(line["effort"] for line in lines)[2])
        self.assertLess(1.5 * medians[0], medians[1])
        self.assertLess(1.5 * medians[1], medians[2])

    def test_a_budget_too_small_for_any_level_is_said(self):
        done = self.tool("lvl-gen", "hex", "--moves", 4, "--budget", 1000, status=1)
        self.assertRegex(done.stderr, r"the budget ran out.*\[infeasible\]")


class Game(TerminalTest):
    def test_a_wrong_drop_loses_and_the_right_one_wins(self):
        screen = self.play(self.write("level.yaml", LEVEL))
        screen.type("llllllk")
        screen.wait_for(LOST)
        screen.type("uU")
        screen.type("jjjjaab")
        screen.wait_for("move 1: 5/1")
        screen.type("bk")
        screen.wait_for(WON)

    def test_the_endless_game_keeps_dealing(self):
        screen = self.play("--deal", 1, rows=30)
        screen.wait_for("Score: 0")
        screen.keys(*["Left", "Left", "Down", "Right", "Right", "Down"] * 3)
        self.assertIn("next", screen.wait_for("move 7:"))

    def test_an_edit_gets_a_verdict_and_is_saved(self):
        screen = self.play(self.write("level.yaml", LEVEL), "--edit")
        screen.wait_for("unique")
        screen.keys("Tab", "g")
        screen.wait_for("unsolvable")
        screen.keys("w")
        screen.wait_until(lambda _: "GRR" in self.read("level.yaml"), "the saved level")


PILE = """\
 . . G B . . . . .
. R R B G . . R Y Y
 R G G B B . R R B
R B Y Y G R Y G B B
"""


class Bases(CommandTest):
    def generate(self, base, *flags):
        self.write("base.txt", base)
        flags = ("--base", "base.txt", "--seed", 1, "--to", "json", *flags)
        self.tool("lvl-gen", "hex", *flags, "-o", "made.json")
        self.tool("lvl-verify", "--strict", "--lint", "made.json")
        return json.loads(self.read("made.json"))["levels"]

    def test_the_pile_stays_and_the_levels_differ_in_their_moves(self):
        levels = self.generate(PILE, "--count", 4)
        self.assertEqual([level["board"] for level in levels], [PILE.splitlines()] * 4)
        self.assertEqual({len(level["solution"]) for level in levels}, {2})
        self.assertEqual(len({str((level["goal"], level["solution"])) for level in levels}), 4)

    def test_the_goal_and_height_of_a_base_stay(self):
        base = {
            "family": "hex",
            "board": PILE,
            "queue": ["RRR"],
            "goal": {"clear": "G"},
            "height": 9,
        }
        [level] = self.generate(json.dumps(base))
        self.assertEqual((level["goal"], level["height"]), ({"clear": "G"}, 9))
        self.tool("lvl-gen", "hex", "--base", "base.txt", "--goal", "hexagon", status=2)

    def test_a_base_that_cannot_be_completed_is_refused_with_the_reason(self):
        for base, flags, reason in (
            (" . R .\n. . . .\n", [], "red ball in row 1, column 3 would roll"),
            (PILE, ["--goal", "clear-all", "--moves", 1, "--chain", 6], "lacks at least"),
            (PILE, ["--colours", 3], "has 4 colours"),
        ):
            with self.subTest(reason):
                flags = ["--base", self.write("base.txt", base), *flags]
                self.assertIn(reason, self.tool("lvl-gen", "hex", *flags, status=1).stderr)


class Explanations(CommandTest):
    def test_the_steps_work_back_and_then_say_how_to_find_each_move(self):
        level = {"family": "hex", "board": PILE, "queue": ["GGG", "GGB"], "goal": {"clear": "G"}}
        [result] = self.json_lines("lvl-solve", "--explain", "-", stdin=json.dumps(level))
        steps = result["steps"]
        techniques = ["goal", "stock", "work-back", "build", "clear", "conclusion"]
        self.assertEqual([step["technique"] for step in steps], techniques)
        moves = [f"{step['column']}/{step['turn']}" for step in steps[3:5]]
        self.assertEqual(moves, result["solutions"][0])
        rows = PILE.splitlines()[::-1]
        self.assertEqual({rows[row][column] for row, column in steps[2]["cells"]}, {"G"})
        for step in steps[3:5]:
            self.assertEqual(len(step["cells"]), 3)
            self.assertIn("To find it: ", step["text"])
