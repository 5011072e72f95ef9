"""The format `data`, held against a checker that knows only that, and the manual's game."""

import json
import math
import subprocess

import jsonschema
from data_checker import turned_pieces, wins
from samples import UNIQUE, pack, pipes
from support import BIN, ENVIRONMENT, ROOT, CommandTest

FAMILIES = ["pipes", "cave", "hex", "sand"]
SCHEMA = json.loads((ROOT / "schemas/data.schema.json").read_text())
GRIDS = "square hex octagonal cube etrat trihexagonal snubsquare triangular rhombitrihexagonal"


def sides_of(cell):
    return list(zip(cell["corners"], cell["corners"][1:] + cell["corners"][:1]))


class Data(CommandTest):
    def data(self, tool, *arguments, **options):
        data = json.loads(self.tool(tool, *arguments, "--to", "data", **options).stdout)
        jsonschema.Draft202012Validator(SCHEMA).validate(data)
        return data

    def generated(self, *arguments):
        return self.data("lvl-gen", *arguments, "--seed", 1, "--jobs", 1)["levels"]

    def check_play(self, level):
        self.assertTrue(wins(level, level["solution"]), level["id"])
        nothing = [0] * len(level["solution"]) if level["family"] == "pipes" else []
        self.assertFalse(wins(level, nothing), level["id"])
        if level["family"] == "pipes":
            solved = [cell["solution"] for cell in level["cells"]]
            self.assertEqual(turned_pieces(level, level["solution"]), solved)

    def check_geometry(self, level):
        cells = level["cells"]
        for number, cell in enumerate(cells):
            sides = sides_of(cell)
            self.assertGreater(sum(a[0] * b[1] - b[0] * a[1] for a, b in sides), 0, "clockwise")
            for side, (next_cell, back) in enumerate(zip(cell["next"], cell["back"])):
                self.assertEqual(next_cell < 0, back < 0)
                if next_cell < 0:
                    self.assertTrue(not level["wrap"] or cell["walls"] >> side & 1)
                    continue
                other = cells[next_cell]
                self.assertEqual((other["next"][back], other["back"][back]), (number, side))
                (a, b), (c, d) = sides[side], sides_of(other)[back]
                self.assertAlmostEqual(math.dist(a, d), math.dist(b, c), places=4)
                if not level["wrap"]:
                    self.assertEqual((a, b), (d, c))

    def test_every_grid_can_be_drawn_and_won(self):
        for grid in GRIDS.split():
            for more in [], ["--wrap"], ["--kind", "drains", "--walls", 1], ["--kind", "loops"]:
                with self.subTest(grid=grid, more=more):
                    (level,) = self.generated("pipes", "--grid", grid, "--size", "4x3", *more)
                    self.check_geometry(level)
                    self.check_play(level)

    def test_squares_locks_and_walls(self):
        twists = "--bigs 1 --blocks 1 --locked 2 --walls 2 --size 6x6".split()
        (level,) = self.generated("pipes", *twists)
        self.assertEqual([len(level["bigs"]), len(level["blocks"])], [1, 1])
        self.assertEqual(sum("locked" in cell for cell in level["cells"]), 2)
        self.check_geometry(level)
        self.check_play(level)

    def test_the_other_families_can_be_won(self):
        for request in (
            "cave --count 2",
            "cave --floor",
            "hex --count 2",
            "hex --rules arcade --ties right --goal pyramid",
            "sand --size 12x10 --slots 4 --place 1 --rules scatter",
            "sand --size 12x10 --slots 4 --place 1 --rules water",
        ):
            with self.subTest(request):
                for level in self.generated(*request.split()):
                    self.check_play(level)

    def test_generating_gives_the_data_of_the_pack_with_its_grades(self):
        section = "{name: a, family: pipes, count: 3, size: 4x4, title: 'Grade {difficulty}'}"
        recipe = self.write("r.yaml", f"lvlkit-recipe: 2\nseed: 1\nsections: [{section}]\n")
        self.tool("lvl-gen", "--recipe", recipe, "-o", "p.yaml")
        data = self.data("lvl-gen", "--recipe", recipe)
        self.assertEqual(data, self.data("lvl-convert", "p.yaml"))
        self.assertGreater(data["levels"][0]["difficulty"], 0)

    def test_generated_data_is_checked_by_its_bytes(self):
        request = "pipes --size 4x4 --to data --seed".split()
        self.tool("lvl-gen", *request, 1, "-o", "d.json")
        self.tool("lvl-gen", *request, 1, "--check", "d.json")
        untold = [word for word in request if word not in ("--to", "data")]
        self.tool("lvl-gen", *untold, 1, "--check", "d.json")
        self.assertEqual(self.tool("lvl-gen", *untold, 2, "--check", "d.json", status=1).stdout, "")
        done = self.tool("lvl-gen", *request, 2, "--check", "d.json", status=1)
        self.assertIn("d.json is not what this command makes", done.stderr)
        self.assertNotIn("unknown-format", done.stderr)

    def test_a_missing_solution_is_found_and_meta_is_kept(self):
        level = pipes("one", UNIQUE, title="First", meta={"stars": [1, 2.5, None]})
        data = self.data("lvl-convert", self.write("p.json", pack(level)))
        (found,) = data["levels"]
        self.assertEqual((found["title"], found["meta"]), (level["title"], level["meta"]))
        self.assertEqual((found["difficulty"], data["meta"]), (None, None))
        self.check_play(found)

    def test_a_scene_has_no_solution_and_an_unsolvable_level_is_an_error(self):
        (scene,) = self.data("lvl-convert", self.write("c.txt", "498,4 -> 498,6\n"))["levels"]
        self.assertNotIn("solution", scene)
        done = self.tool("lvl-convert", "--code", "2x2:h000", "--to", "data", status=1)
        self.assertIn("[unsolvable]", done.stderr)
        self.assertEqual(done.stdout, "")

    def test_two_levels_cannot_share_an_id(self):
        self.write("p.json", pack(pipes("one", UNIQUE)))
        done = self.tool("lvl-convert", "p.json", "p.json", "--to", "data", status=1)
        self.assertIn("[repeated-id]", done.stderr)

    def test_a_folder_gets_a_file_a_level_which_a_search_passes_over(self):
        self.write("p.json", pack(pipes("one", UNIQUE), pipes("../two", UNIQUE)))
        self.tool("lvl-convert", "p.json", "--to", "data", "-o", "out/")
        names = sorted(path.name for path in (self.folder / "out").iterdir())
        self.assertEqual(names, ["_._two.json", "one.json"])
        whole = self.data("lvl-convert", "p.json")
        self.assertEqual(json.loads(self.read("out/one.json"))["levels"], whole["levels"][:1])
        self.assertEqual(len(self.json_lines("lvl-verify", ".")), 2)
        self.assertIn("only written", self.tool("lvl-verify", "out/one.json", status=1).stderr)
        self.tool("lvl-verify", "--from", "data", "out/one.json", status=2)

    def test_the_manuals_example_wins_by_hints(self):
        self.assertLess(len((ROOT / "docs/examples/play.c").read_text().splitlines()), 80)
        for family in FAMILIES:
            program = [BIN.parent / "examples/play", family]
            lines = subprocess.check_output(program, env=ENVIRONMENT, text=True).splitlines()
            self.assertGreater(len(lines), 1)
            self.assertEqual(lines[-1], "won")
