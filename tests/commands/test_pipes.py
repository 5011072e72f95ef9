"""Pipes through the tools: the rules, the outside formats, and bad codes."""

import json

from samples import UNIQUE, codes_of
from support import CommandTest


class Rules(CommandTest):
    def flow(self, code):
        [result] = self.json_lines("lvl-sim", "--code", code)
        return result["solved"], result["wet"], result["leaks"]

    def count(self, code):
        [result] = self.json_lines("lvl-solve", "--limit", 100, "--code", code)
        return result["count"]

    def test_water_stops_at_a_wall_and_crosses_a_wrapped_rim(self):
        self.assertEqual(self.flow("3x2:ia8000"), (True, 3, 0))
        self.assertEqual(self.flow("3x2:ia8000;w2"), (False, 2, 1))
        self.assertEqual(self.flow("3x3:o02000000"), (False, 1, 1))
        self.assertEqual(self.flow("3x3w:o02000000"), (True, 2, 0))

    def test_a_dry_piece_spoils_only_a_network(self):
        self.assertEqual(self.count("3x2:iaI050"), 0)
        self.assertEqual(self.count("3x2d:iaI050"), 1)

    def test_a_path_may_not_branch(self):
        self.assertEqual(self.count("3x2d:ieI010"), 1)
        self.assertEqual(self.count("3x2i:ieI010"), 0)

    def test_a_lock_or_a_wall_settles_an_ambiguous_board(self):
        counts = [self.count("2x2:i11h" + lists) for lists in ("", ";l0", ";w0", ";l0;w0")]
        self.assertEqual(counts, [2, 1, 1, 0])

    def test_a_block_turns_only_as_a_whole(self):
        self.assertEqual(self.count("3x2:h51000"), 1)
        self.assertEqual(self.count("3x2:h51000;k1"), 0)
        self.assertEqual(self.count("3x2:h05001;k1"), 1)


class Formats(CommandTest):
    def convert(self, text, to, *flags, status=0):
        return self.tool("lvl-convert", "-", "--to", to, *flags, stdin=text, status=status)

    def generate(self, options):
        return self.tool("lvl-gen", "pipes", *options.split(), "--seed", 1).stdout

    def test_each_format_gives_back_a_duplicate(self):
        twists = "--wrap --pumps 2 --locked 2 --walls 3 --bigs 1 --blocks 1"
        for to, options in [
            ("code", twists),
            ("suido", twists),
            ("suido", "--kind inlet-outlet"),
            ("net", "--wrap --walls 3"),
            ("hexapipes", "--wrap"),
            ("hexapipes", "--grid hex --wrap --size 6x5"),
        ]:
            with self.subTest(f"{to} {options}"):
                level = self.generate(options)
                other = self.write("other.txt", self.convert(level, to).stdout)
                lines = self.json_lines("lvl-verify", self.write("level.yaml", level), other)
                self.assertEqual([codes_of(line) for line in lines], [[], ["duplicate"]])

    def test_each_game_has_its_own_numbers_for_the_sides(self):
        solved = "3x2:ia8000"
        self.assertEqual(self.convert(solved, "net").stdout, "3x2:154000\n")
        tiles = json.loads(self.convert(solved, "hexapipes").stdout)["tiles"]
        self.assertEqual(tiles, [1, 5, 4, 0, 0, 0])
        self.assertEqual(json.loads(self.convert(UNIQUE, "suido").stdout), [[UNIQUE, "113000", ""]])

    def test_a_format_names_the_rule_that_it_would_lose(self):
        for to, options, lost in [
            ("net", "--locked 1", "lock"),
            ("net", "--kind drains", "drains"),
            ("hexapipes", "--walls 1", "wall"),
            ("code", "--grid hex", "hex"),
        ]:
            with self.subTest(f"{to} {options}"):
                errors = self.convert(self.generate(options), to, status=1).stderr
                self.assertRegex(errors, rf"error: .*{lost}.*\[rules-lost\]")

    def test_a_bad_code_gets_its_column_and_spoils_no_other(self):
        text = f"3x2:h5100\n{UNIQUE}\n3x2:h51000;l2,1\n3x2:h51000;l4\n3x2:151000\n"
        lines = self.json_lines("lvl-verify", "-", stdin=text, status=1)
        found = [[(each["code"], each["column"]) for each in line["diagnostics"]] for line in lines]
        expected = [[("bad-code", 10)], [], [("bad-code", 15)], [("pipes-mark", 13)]]
        self.assertEqual(found[:4], expected)
        self.assertEqual(found[4][0][0], "pipes-ends")
