"""Pipes on every grid, boards that only counting settles, and why a board has no solution."""

import json
import random

from samples import codes_of
from support import CommandTest

# The tiles in a hexapipes file of 8x7, without wrap and with it.
TILES = {
    "octagonal": (112, 112),
    "etrat": (96, 96),
    "cube": (75, 60),
    "trihexagonal": (60, 60),
    "snubsquare": (54, 54),
    "rhombitrihexagonal": (96, 54),
    "triangular": (84, 60),
}


def level(width, height, cells, **rest):
    layout = {"width": width, "height": height, "cells": cells, **rest}
    return json.dumps({"family": "pipes", "layout": layout})


class Case(CommandTest):
    def problems(self, text, *flags, status=1):
        [line] = self.json_lines("lvl-verify", "-", *flags, stdin=text, status=status)
        return {each["code"]: each["message"] for each in line["diagnostics"]}


class Layouts(Case):
    def test_a_wall_may_be_given_from_either_side_or_both(self):
        for walls in [[0, 1]], [[1, 8]], [[0, 1], [1, 8]]:
            text = level(2, 2, [1, 1, 1, 1], grid="hex", kind="loops", walls=walls)
            written = self.tool("lvl-convert", "-", "--to", "layout", stdin=text).stdout
            self.assertEqual(json.loads(written)["walls"], [[0, 1]])
            self.assertEqual(self.problems(written, status=0), {})

    def test_what_does_not_fit_the_grid_or_kind_is_named(self):
        pair = [1, 1, 0, 0, 0, 0, 0, 0]
        for change, words in [
            ({"cells": pair[:4]}, "must have 8 pieces"),
            ({"cells": [1] * 8}, "square has only the sides 2, 8, 32 and 128"),
            ({"walls": [3]}, "is [cell, bit]"),
            ({"walls": [[4, 1]]}, "only the sides 2, 8"),
            ({"walls": [[0, 3]]}, "only the sides 1, 2"),
            ({"walls": [[0, 4]]}, "(0, 0, 0) is on the rim"),
            ({"blocks": [0]}, "only the square grid"),
            ({"sources": [0]}, "no pump or drain"),
            ({"wrap": True}, "at least 3 units"),
            ({"width": 2048, "height": 2048}, "limited to 4194304 cells"),
        ]:
            with self.subTest(words):
                layout = {"width": 2, "height": 2, "cells": pair, **change}
                [message] = self.problems(level(grid="octagonal", kind="loops", **layout)).values()
                self.assertIn(words, message)

    def test_a_move_names_the_tile_and_turns_it_clockwise(self):
        text = level(2, 2, [2, 0, 0, 0, 32, 0, 0, 0], grid="octagonal", kind="loops")
        for moves, solved in ("0,0,0/2 0,0,1", True), ("0,0,0/2 0,0,1/3", False):
            [line] = self.json_lines("lvl-sim", "-", "--play", moves, stdin=text)
            self.assertEqual(line["solved"], solved)
        self.assertIn(
            "X,Y,T", self.tool("lvl-sim", "-", "--play", "0,0", stdin=text, status=2).stderr
        )

    def test_loops_have_no_code(self):
        text = level(2, 2, [1, 1, 0, 0], kind="loops")
        for to in "code", "suido", "net", "hexapipes":
            errors = self.tool("lvl-convert", "-", "--to", to, stdin=text, status=1).stderr
            self.assertIn("kind (loops)", errors)


class Hexapipes(Case):
    def test_the_nominal_size_gives_the_number_of_tiles(self):
        for grid, counts in TILES.items():
            for wrap, count in zip((False, True), counts):
                text = json.dumps(
                    {"grid": grid, "width": 8, "height": 7, "wrap": wrap, "tiles": []}
                )
                self.assertIn(f"must have {count} pieces", self.problems(text)["pipes-cells"])

    def test_a_board_of_any_size_comes_back_with_its_pieces(self):
        for grid in TILES:
            for options in "--size 2x9", "--size 5x4", "--size 3x4 --wrap", "--size 7x5 --wrap":
                with self.subTest(f"{grid} {options}"):
                    made = self.tool(
                        "lvl-gen",
                        "pipes",
                        "--grid",
                        grid,
                        *options.split(),
                        "--seed",
                        1,
                        "--to",
                        "layout",
                    ).stdout
                    text = self.tool("lvl-convert", "-", "--to", "hexapipes", stdin=made).stdout
                    self.assertEqual(self.problems(text, status=0), {})
                    ours, theirs = json.loads(made)["cells"], json.loads(text)["tiles"]
                    self.assertEqual(list(filter(None, ours)), list(filter(None, theirs)))
                    self.assertTrue(ours == theirs or "wrap" not in options)

    def test_etrat_leaves_its_outer_triangles_empty(self):
        text = json.dumps({"grid": "etrat", "width": 2, "height": 3, "tiles": [1] * 12})
        self.assertIn("tile 0, at (0, 0, 0), must be 0", self.problems(text)["pipes-cells"])

    def test_an_old_file_that_needs_wrap_is_told_so(self):
        options = "--grid hex --wrap --seed 1 --to hexapipes".split()
        puzzle = json.loads(self.tool("lvl-gen", "pipes", *options).stdout)
        self.assertNotIn("try-wrap", self.problems(json.dumps({**puzzle, "wrap": False})))
        del puzzle["wrap"]
        self.assertIn("try-wrap", self.problems(json.dumps(puzzle)))
        self.assertEqual(self.problems(json.dumps(puzzle), "--wrap", status=0), {})
        puzzle["tiles"] = [63] * len(puzzle["tiles"])
        puzzle["tiles"][0] = 1
        self.assertNotIn("try-wrap", self.problems(json.dumps(puzzle)))


class Counting(Case):
    def verdict(self, text):
        flags = ["--count-only", "--budget", 5_000_000]
        return self.json_lines("lvl-solve", "-", *flags, stdin=text)[0]["verdict"]

    def test_a_count_that_fails_is_given(self):
        ends = [1] * 400
        bends = [1] + [3] * 132 + [1] + [3] * 132 + [1] + [3] * 132 + [1]
        for text, words in [
            (
                level(20, 20, [0] + ends[2:] + [0], kind="loops"),
                "200 arms to join and the other only 198",
            ),
            (level(20, 20, [0] + ends[1:], kind="loops", grid="hex"), "number 399"),
            (
                level(20, 20, bends, kind="drains", sources=[0], drains=[133, 266, 399]),
                "4 end pieces",
            ),
        ]:
            with self.subTest(words):
                self.assertEqual(self.verdict(text), "unsolvable")
                self.assertIn(words, self.problems(text, "--lint")["bad-count"])

    def test_two_halves_that_a_narrow_gap_cannot_even_out(self):
        """Each half has several ends too many of one colour, and just one pipe can cross."""
        cells = [int(x != 20 or y == 9) for y in range(20) for x in range(41)]
        for x, y in (3, 3), (7, 7), (11, 11), (23, 4), (27, 8), (31, 12), (35, 16):
            cells[41 * y + x] = 0
        self.assertEqual(self.verdict(level(41, 20, cells, kind="loops")), "unsolvable")

    def test_ends_among_holes_are_paired_off_on_any_grid(self):
        for grid in "square", "hex":
            chance = random.Random(1)
            cells = [piece for _ in range(1800) for piece in [int(chance.random() < 0.9)] * 2]
            self.assertEqual(
                self.verdict(level(60, 60, cells, kind="loops", grid=grid)), "multiple"
            )

    def test_the_first_flaw_has_its_cell_and_only_on_request(self):
        text = level(3, 3, [6, 10, 12, 5, 0, 5, 3, 10, 11], kind="loops")
        self.assertEqual(list(self.problems(text)), ["unsolvable"])
        self.assertIn("at (2, 2)", self.problems(text, "--lint")["first-flaw"])
        [line] = self.json_lines("lvl-verify", "--lint", "--code", "3x2:h51000")
        self.assertEqual(codes_of(line), [])
