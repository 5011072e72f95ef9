"""Generating pipes through the tools: techniques, grades, shapes, bases and explanations."""

import json

from support import CommandTest

TECHNIQUES = ["fit", "dead-end", "look-ahead", "long-look-ahead", "guess"]
BOX = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
LOGO = ["????????", "?┌┬─┬┐? ", "?┤│?└┤??", "?└┘??│??", "????????"]


class PipesTest(CommandTest):
    def generate(self, options, *more):
        made = self.tool("lvl-gen", "pipes", "--seed", 1, *options.split(), *more).stdout
        return self.write("made.yaml", made)

    def refusal(self, options, *more, status=1):
        return self.tool("lvl-gen", "pipes", *options.split(), *more, status=status).stderr

    def techniques(self, pack):
        return [result["technique"] for result in self.json_lines("lvl-solve", "--grade", pack)]

    def data(self, pack):
        return json.loads(self.tool("lvl-convert", "--to", "data", pack).stdout)["levels"]

    def drawn(self, level, width):
        """The solution of a square board, in box characters."""
        text = "".join(BOX[cell["solution"]] for cell in level["cells"])
        return [text[start : start + width] for start in range(0, len(text), width)]


class Techniques(PipesTest):
    def test_each_can_be_asked_for(self):
        for technique in TECHNIQUES:
            with self.subTest(technique):
                pack = self.generate(
                    f"--kind inlet-outlet --size 10 --count 2 --min-technique {technique} "
                    f"--max-technique {technique}"
                )
                self.assertEqual(self.techniques(pack), [technique] * 2)

    def test_a_cap_is_met_by_mending_and_not_by_luck(self):
        for options in ("--wrap", "--grid hex --wrap", "--kind drains", "--kind loops --wrap"):
            with self.subTest(options):
                pack = self.generate(f"--size 25 --count 3 --max-technique fit {options}")
                self.assertEqual(self.techniques(pack), ["fit"] * 3)
                self.assertEqual(self.read(pack).count("attempt: 0"), 3)

    def test_verifying_names_the_cell_where_a_player_is_stuck(self):
        pack = self.generate("--size 5 --min-technique dead-end --max-technique dead-end")
        self.tool("lvl-verify", "--max-technique", "dead-end", pack)
        [result] = self.json_lines("lvl-verify", "--max-technique", "fit", pack, status=1)
        [problem] = result["diagnostics"]
        self.assertEqual((result["verdict"], problem["code"]), ("unique", "too-hard"))
        [solved] = self.json_lines("lvl-solve", "--explain", pack)
        steps = solved["steps"]
        fitting = steps[: [step["technique"] for step in steps].index("dead-end")]
        stuck = min(set(range(25)) - {step["cell"] for step in fitting if "piece" in step})
        self.assertRegex(problem["message"], rf"needs dead-end.* \({stuck % 5}, {stuck // 5}\)")


class Grades(PipesTest):
    def test_look_aheads_do_not_thin_out_as_grades_rise(self):
        for options in ("--size 7 --wrap", "--size 5 --wrap --grid hex", "--kind drains --wrap"):
            shares = []
            for low in range(1, 100, 20):
                pack = self.generate(f"{options} --count 10 --difficulty {low}-{low + 19}")
                shares.append(sum(found in TECHNIQUES[2:] for found in self.techniques(pack)))
            with self.subTest(options):
                self.assertEqual(shares, sorted(shares))
                self.assertEqual(shares[0], 0)
                self.assertGreater(shares[-1], 0)

    def test_without_a_band_both_versions_make_the_same_boards(self):
        for options in ("--wrap --walls 3", "--kind drains", "--kind inlet-outlet"):
            packs = [
                self.read(self.generate(f"{options} --count 5 --to code --generator {version}"))
                for version in (1, 2)
            ]
            self.assertEqual(*packs)

    def test_version_1_refuses_what_it_never_had(self):
        for options in ("--grid cube", "--kind loops", "--shape ring", "--grid hex --walls 1"):
            done = self.refusal(f"--generator 1 {options}", status=2 if "shape" in options else 1)
            self.assertIn("version 1", done)


class Shapes(PipesTest):
    def test_a_character_is_a_cell(self):
        rows = [".██.█", "█████", " ███."]
        self.write("mask.txt", "\ufeff" + "  \r\n".join(rows) + "\r\n\r\n")
        [level] = self.data(self.generate("--shape mask.txt"))
        inside = [cell["start"] != 0 for cell in level["cells"]]
        self.assertEqual(inside, [mark == "█" for mark in "".join(rows)])

    def test_a_file_is_stretched_to_the_size(self):
        self.write("mask.txt", "#.\n##\n")
        [level] = self.data(self.generate("--shape mask.txt --size 6x4"))
        inside = [cell["start"] != 0 for cell in level["cells"]]
        self.assertEqual(inside, [mark == "#" for mark in "###..." * 2 + "######" * 2])

    def test_each_part_needs_a_pump(self):
        self.write("mask.txt", "###.###\n###.###\n###.###\n")
        self.assertIn("2 parts", self.refusal("--shape mask.txt"))
        for options in ("--pumps 2", "--pumps 2 --kind drains", "--kind loops", "--wrap"):
            self.tool("lvl-verify", "--strict", self.generate(f"--shape mask.txt {options}"))

    def test_faulty_shapes_are_refused_with_the_reason(self):
        for text, reason in (("..\n", "empty"), ("#\t#\n", "tab"), ("##.#\n##..\n", "(3, 0)")):
            self.assertIn(reason, self.refusal("--shape", self.write("mask.txt", text)))

    def test_loops_have_the_symmetry_that_was_asked_for(self):
        images = {
            "mirror": lambda rows: [
                row[::-1].translate(str.maketrans("╶└┌├╴┘┐┤", "╴┘┐┤╶└┌├")) for row in rows
            ],
            "rotate": lambda rows: [
                row[::-1].translate(str.maketrans("╵╶└╷┌├╴┘┴┐┤┬", "╷╴┐╵┘┤╶┌┬└├┴"))
                for row in rows[::-1]
            ],
        }
        for symmetry, image in images.items():
            pack = self.generate(f"--kind loops --size 9x8 --count 5 --symmetry {symmetry}")
            for level in self.data(pack):
                self.assertEqual(image(self.drawn(level, 9)), self.drawn(level, 9))


class Bases(PipesTest):
    def test_the_drawing_is_in_every_solution(self):
        self.write("logo.txt", "\n".join(LOGO))
        for options in ("--difficulty 20-60", "--kind loops", "--wrap --max-technique fit"):
            pack = self.generate(f"--base logo.txt --count 12 {options}")
            self.tool("lvl-verify", "--strict", "--cross-check", pack)
            solutions = {"".join(self.drawn(level, 8)) for level in self.data(pack)}
            self.assertEqual(len(solutions), 12)
            for solution in solutions:
                self.assertRegex(solution, "".join(LOGO).replace("?", r"\S"))

    def test_the_drawing_holds_water_among_spares(self):
        self.write("logo.txt", "\n".join(LOGO))
        for level in self.data(self.generate("--base logo.txt --count 12 --kind drains")):
            self.assertRegex("".join(self.drawn(level, 8)), "".join(LOGO).replace("?", "."))

    def test_one_that_cannot_be_completed_is_refused_with_place_and_reason(self):
        for text, options, reason in (
            ("???\n?─│\n???\n", "", "(1, 1) opens east onto a piece"),
            ("─??\n???\n", "", "(0, 0) opens west onto the rim"),
            ("???\n?─.\n???\n", "", "(1, 1) opens east onto blank ground"),
            ("?┌─┐\n?│?│\n?└─┘\n", "--pumps 2", "free cell at (2, 1)"),
            ("?┌┐\n?└┘\n", "", "2 parts"),
            ("╶╴?\n╶╴?\n", "--kind loops", "another way at (0, 0)"),
        ):
            with self.subTest(text):
                self.assertIn(reason, self.refusal(options, "--base", self.write("b.txt", text)))

    def test_a_lock_mends_a_drawing_with_two_solutions(self):
        self.write("b.txt", "╶╴?\n╶╴?\n")
        self.tool("lvl-verify", self.generate("--base b.txt --kind loops --locked 1"))


class Steps(PipesTest):
    def test_they_settle_every_piece_as_the_solution_has_it(self):
        for grid in ("square", "hex", "octagonal", "snubsquare"):
            pack = self.generate(f"--grid {grid} --size 4 --wrap")
            [level] = self.data(pack)
            [result] = self.json_lines("lvl-solve", "--explain", pack)
            *steps, last = result["steps"]
            solution = [cell["solution"] for cell in level["cells"]]
            settled = {step["cell"]: step["piece"] for step in steps if "piece" in step}
            self.assertEqual(settled, dict(enumerate(solution)))
            for step in steps:
                self.assertNotEqual(step.get("rules-out"), solution[step["cell"]])
            self.assertEqual((last["verdict"], last["technique"]), ("unique", result["technique"]))

    def test_a_failed_count_comes_first(self):
        self.write("odd.json", '{"width": 2, "height": 2, "kind": "loops", "cells": [1, 1, 1, 3]}')
        [result] = self.json_lines("lvl-solve", "--explain", "odd.json")
        self.assertEqual(result["steps"][0]["technique"], "counting")
        self.assertEqual(result["steps"][-1]["verdict"], "unsolvable")


class Legends(PipesTest):
    LEGENDS = {
        "a path with a locked pump and no blank ground": (
            "rules: {kind: inlet-outlet}\npieces: {I: 5, L: 3, X: '5+10', "
            "S: {arms: 1, pump: true, locked: true}, H: {arms: 1, drain: true}}",
            "--crossovers 2",
        ),
        "a network whose only end is a house": (
            "pieces: {I: 5, L: 3, T: 7, S: {arms: 1, pump: true}, H: {arms: 1, drain: true}}",
            "",
        ),
        "a network with no fork and no pump": ("pieces: {E: 1, I: 5, L: 3}", ""),
        "loops with no straight": ("rules: {kind: loops}\npieces: {_: 0, E: 1, L: 3, X: 15}", ""),
        "leaks with no end": (
            "rules: {kind: drains, leaks: true}\npieces: {_: 0, I: 5, L: 3, T: 7, "
            "S: {arms: 5, pump: true}, H: {arms: 3, drain: true}}",
            "",
        ),
    }

    def legend(self, text):
        return self.write("game.yaml", f'lvlkit-legend: 1\ncell: "{{piece}}{{turn}}"\n{text}\n')

    def test_levels_are_spelt_and_read_back_unique(self):
        for name, (text, options) in self.LEGENDS.items():
            with self.subTest(name):
                legend = self.legend(text)
                made = self.generate(
                    f"--size 6 --count 5 --to legend {options}", "--legend", legend
                )
                lines = self.json_lines("lvl-verify", "--strict", "--legend", legend, made)
                self.assertEqual([line["verdict"] for line in lines], ["unique"] * 5)

    def test_what_it_cannot_spell_is_refused(self):
        legend = self.legend("pieces: {E: 1, I: 5, L: 3, T: 7}")
        for options, words in (
            ("--walls 1", "has no walls"),
            ("--locked 1", "has no locked pieces"),
            ("--crossovers 1", "has no crossover"),
            ("--shape ring", "has no blank ground"),
            ("--kind loops", "another 'kind'"),
        ):
            with self.subTest(options):
                self.assertIn(words, self.refusal(options, "--legend", legend))
