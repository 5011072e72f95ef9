import json
from xml.etree import ElementTree

from support import CommandTest
from terminal import WON, TerminalTest

BASIN = "497,4 -> 497,6 -> 503,6 -> 503,4\n"

LEVEL = """\
family: cave
source: [2, 0]
rocks: ["3,4 -> 3,6 -> 6,6 -> 6,4"]
slots: ["1,1 -> 3,1", "0,2 -> 3,2"]
place: 1
goal: [{area: "4,4 -> 5,5", min: 4}]
"""
AMBIGUOUS = LEVEL.replace('3,2"]', '3,2", "9,6"]').replace("place: 1", "place: 2")


class LineFiles(CommandTest):
    def pour(self, text, *flags):
        [result] = self.json_lines("lvl-sim", *flags, self.write("cave.txt", text))
        return result["resting"], result["end"]

    def refusal(self, text):
        [result] = self.json_lines("lvl-verify", self.write("cave.txt", text), status=1)
        return [(each["code"], each["line"], each["column"]) for each in result["diagnostics"]]

    def test_each_way_that_a_pour_ends(self):
        self.assertEqual(self.pour(BASIN), (19, "lost"))
        self.assertEqual(self.pour(BASIN, "--grains", 19), (19, "spent"))
        self.assertEqual(self.pour(BASIN, "--source", "497,4"), (0, "blocked"))
        self.assertEqual(self.pour("0,1", "--floor"), (9, "blocked"))
        self.assertEqual(self.pour("0,1", "--floor", "--grains", 9), (9, "blocked"))
        self.assertEqual(self.pour("0,1", "--floor", "--grains", 8), (8, "spent"))

    def test_other_spellings_and_a_shift_below_zero(self):
        text = "# basin\r\n\r\n -3 , -6→-3,-4 -&gt; +3,-4->3,-6\u00a0"
        self.assertEqual(self.pour(text, "--source=0,-10"), (19, "lost"))

    def test_rock_out_of_reach_sets_the_floor_and_costs_no_work(self):
        far = "-1000000,16384 -> -20000,16384\n"
        self.assertEqual(self.pour(BASIN + far, "--budget", 1000), (19, "lost"))
        self.assertEqual(self.pour(far, "--floor"), (16386**2, "blocked"))

    def test_long_overlapping_lines_are_painted_once(self):
        text = "".join(f"501,-{i} -> 501,16000\n" for i in range(1, 5000))
        self.assertEqual(self.pour(text, "--budget", 300000), (0, "lost"))

    def test_every_bad_line_is_named_with_its_column(self):
        found = self.refusal(BASIN + "1,1 -> 2,2\n1,1 ->\n1,1 -> 1,1000001\n1,1 2,1\n")
        expected = [("diagonal-path", 2, 8), ("bad-path", 3, 7), ("limit", 4, 10)]
        self.assertEqual(found, [*expected, ("bad-path", 5, 5)])
        self.assertEqual(self.refusal(BASIN + "1,16385\n"), [("limit", 2, 1)])

    def test_a_line_file_survives_a_pack_with_its_repeats(self):
        text = BASIN + "-5,7\n" + BASIN
        pack = self.tool("lvl-convert", self.write("cave.txt", text), "--to", "json").stdout
        self.assertEqual(json.loads(pack)["levels"][0]["rocks"], text.splitlines())
        self.assertEqual(self.tool("lvl-convert", "-", "--to", "cave", stdin=pack).stdout, text)

    def test_a_line_file_cannot_hold_a_puzzle(self):
        done = self.tool("lvl-convert", "-", "--to", "cave", stdin=LEVEL, status=1)
        self.assertIn("'slots'", done.stderr)


class Drawings(CommandTest):
    PICTURE = "...+...\n" + ".......\n" * 3 + "#.....#\n#.....#\n#######\n"

    def test_a_line_file_goes_to_a_picture_and_back(self):
        picture = self.tool("lvl-convert", "-", "--to", "cave-drawing", stdin=BASIN).stdout
        self.assertEqual(picture, self.PICTURE)
        self.write("a.txt", BASIN)
        self.write("b.txt", picture)
        codes = [each["code"] for each in self.json_lines("lvl-verify", ".")[1]["diagnostics"]]
        self.assertEqual(codes, ["duplicate"])

    def test_sand_short_rows_and_an_indent_change_nothing(self):
        rows = ["", "...+", ".", ".", "...o...", "#ooooo# ", "#ooooo#", "#######", ""]
        [result] = self.json_lines("lvl-sim", "-", stdin="\r\n  ".join(rows))
        self.assertEqual(result["resting"], 19)

    def test_a_slip_is_named_with_its_place(self):
        for old, new, place in (
            ("#######", "###▒###", (7, 4)),
            ("#######", "#AAAAAA", (7, 2)),
            ("#######", "#######\nAfter:\n...o...", (9, 1)),
            ("#######", "##+####", (7, 3)),
            ("#######", " ######", (7, 2)),
            ("#######", "\n#######", (8, 1)),
        ):
            text = self.PICTURE.replace(old, new)
            [result] = self.json_lines("lvl-verify", "-", stdin=text, status=1)
            found = [(each["code"], each["line"], each["column"]) for each in result["diagnostics"]]
            self.assertEqual(found, [("bad-drawing", *place)])

    def test_pictures_read_as_they_are_published(self):
        rows = self.PICTURE.splitlines()
        for text in (
            "After the pour:\n" + self.PICTURE + "Resting: 19\n",
            "### Part 1 ###\n\n```\n" + self.PICTURE + "```\ntoo\n",
            self.PICTURE.replace("#.....#", "#OoO~~#"),
            self.PICTURE.translate(str.maketrans(".#+", "·█▼")),
            "  4  5\n  9  0\n  7  0\n" + "".join(f"{y} {row}\n" for y, row in enumerate(rows)),
            "".join(f"{y}: {row}\n" for y, row in enumerate(rows, 7)),
            "".join(f"{y:3}|{row}\n" for y, row in enumerate(rows, -2)),
            "".join(f"{row}\t{y}\n" for y, row in enumerate(rows)),
        ):
            with self.subTest(text):
                done = self.tool("lvl-convert", "-", "--to", "cave-drawing", stdin=text)
                self.assertEqual(done.stdout, self.PICTURE)

    def test_a_row_that_was_left_out_is_noticed(self):
        done = self.tool("lvl-sim", "-", stdin="0 .+.\n1 ...\n9 ###\n", status=1)
        self.assertIn("does not follow", done.stdout + done.stderr)

    def test_a_rendered_cave_reads_back_with_its_floor_and_grains(self):
        for rules in ([], ["--floor"], ["--grains", 5], ["--floor", "--grains", 30]):
            wanted = self.json_lines("lvl-sim", "-", *rules, stdin=BASIN)[0]
            for look in ([], ["--rulers", "--unicode", "always"]):
                picture = self.tool("lvl-render", "-", *rules, *look, stdin=BASIN).stdout
                [found] = self.json_lines("lvl-sim", "-", stdin=picture)
                self.assertEqual(found | {"format": "cave"}, wanted, picture)

    def test_a_picture_with_no_plus_takes_its_source_from_the_top_left(self):
        full = self.PICTURE.replace("+", "o")
        read = ["lvl-convert", "-", "--from", "cave-drawing", "--to", "cave-drawing"]
        self.assertEqual(self.tool(*read, "--source", "3,0", stdin=full).stdout, self.PICTURE)
        self.assertIn("--source X,Y", self.tool(*read, stdin=full, status=1).stderr)
        done = self.tool(*read, "--source", "500,0", stdin=full, status=1)
        self.assertIn("from 0,0 to 6,6", done.stderr)

    def test_what_a_picture_cannot_show_is_refused(self):
        for text, words in ((LEVEL, "'slots'"), ("499,0 -> 501,0", "source"), ("900000,9", "much")):
            done = self.tool("lvl-convert", "-", "--to", "cave-drawing", stdin=text, status=1)
            self.assertIn(words, done.stderr)


class Puzzles(CommandTest):
    def test_a_spare_plank_with_somewhere_to_go_is_a_second_solution(self):
        [result] = self.json_lines("lvl-solve", "-", stdin=LEVEL)
        self.assertEqual((result["verdict"], result["solutions"]), ("unique", [[2]]))
        [result] = self.json_lines("lvl-solve", "-", "--limit", 9, stdin=AMBIGUOUS)
        self.assertEqual(result["verdict"], "multiple")
        self.assertIn([2, 3], result["solutions"])

    def test_the_margin_is_the_least_miss_of_a_loser(self):
        for text, margin in ((LEVEL, 4), (LEVEL.replace("min: 4", "max: 4"), None)):
            [result] = self.json_lines("lvl-solve", "-", "--grade", stdin=text)
            self.assertEqual(result["margin"], margin)

    def test_a_wrong_solution_names_the_cup(self):
        text = LEVEL + "solution: [1]\n"
        [result] = self.json_lines("lvl-verify", "-", stdin=text, status=1)
        [problem] = result["diagnostics"]
        self.assertEqual(problem["code"], "bad-solution")
        self.assertIn("the cup (4, 4) to (5, 5) gets no sand", problem["message"])

    def test_a_forgotten_key_fails(self):
        for key in ("place", "goal"):
            text = "".join(line for line in LEVEL.splitlines(True) if not line.startswith(key))
            [result] = self.json_lines("lvl-verify", "-", stdin=text, status=1)
            self.assertEqual(result["diagnostics"][0]["code"], "forgotten-key")

    def test_playing_planks(self):
        [result] = self.json_lines("lvl-sim", "-", "--play", "2", stdin=LEVEL)
        self.assertEqual((result["solved"], result["goals"]), (True, [4]))
        for moves in ("3", "0", "1 2", "2 2", "two"):
            self.tool("lvl-sim", "-", "--play", moves, stdin=LEVEL, status=2)

    def test_rock_cut_into_other_paths_is_a_duplicate_and_a_mirror_is_not(self):
        self.write("a.txt", "499,3 -> 502,3 -> 502,1\n")
        self.write("b.txt", "502,1 -> 502,2\n500,3 -> 502,3\n499,3\n")
        self.write("c.txt", "501,3 -> 498,3 -> 498,1\n")
        results = self.json_lines("lvl-verify", ".")
        codes = [[problem["code"] for problem in each["diagnostics"]] for each in results]
        self.assertEqual(codes, [[], ["duplicate"], []])

    def test_explaining_each_verdict(self):
        for text, words in (
            (LEVEL, "to the right, and first comes to rest at (4, 5). Now every goal is met."),
            (AMBIGUOUS, "A second placement wins too."),
            (LEVEL.replace("min: 4", "min: 5"), "finds none that wins"),
        ):
            self.assertIn(words, self.tool("lvl-solve", "-", "--explain", stdin=text).stdout)

    def test_impossible_requests_say_why(self):
        for flags, reason in (
            ("--slots 2 --place 3", "as many slots"),
            ("--cups 0", "one cup"),
            ("--size 30x8 --place 4", "a size of at least"),
            ("--size 12x12 --slots 40", "no room"),
            ("--size 20x20 --floor --grains 500", "fill the whole cave"),
            ("--slots 256 --place 20", "too many to prove"),
        ):
            self.assertIn(reason, self.tool("lvl-gen", "cave", *flags.split(), status=1).stderr)


class Pictures(CommandTest):
    def test_ascii_of_the_start_and_the_solution(self):
        start = self.tool("lvl-render", "-", stdin=LEVEL).stdout
        self.assertIn("..+....\n.1--...\n2---...\n.......\n...#AA#\n", start)
        solved = self.tool("lvl-render", "-", "--view", "solution", stdin=LEVEL).stdout
        self.assertIn("#oo#\n", solved)
        self.assertIn("====", solved)

    def shapes(self, text, view):
        svg = self.tool("lvl-render", "-", "--to", "svg", "--view", view, stdin=text).stdout
        return list(ElementTree.fromstring(svg).iter())

    def label(self, shapes, text):
        [found] = [each for each in shapes if each.text == text]
        return found

    def test_text_says_where_it_starts(self):
        self.assertIn("top left cell is (497, 0)", self.tool("lvl-render", "-", stdin=BASIN).stdout)
        self.assertNotIn("top left", self.tool("lvl-render", "-", stdin=LEVEL).stdout)

    def test_a_deep_cave_has_larger_slot_numbers(self):
        deep = LEVEL.replace("rocks: [", 'rocks: ["0,170", ')
        sizes = [
            self.label(self.shapes(text, "start"), "2").get("font-size") for text in (LEVEL, deep)
        ]
        self.assertGreater(float(sizes[1]), 2 * float(sizes[0]))

    def test_a_badge_leaves_the_place_that_sand_or_another_goal_takes(self):
        level = "family: cave\nsource: [5, 0]\nrocks: ['0,9 -> 10,9']\n"
        level += "goal: [{area: '4,3 -> 6,3', max: 0}"
        below = ", {area: '3,4 -> 7,4', max: 9}"
        rows = [
            float(self.label(self.shapes(text, view), "dry").get("y"))
            for text, view in (
                (level + "]", "start"),
                (level + "]", "solution"),
                (level + below + "]", "start"),
            )
        ]
        self.assertLess(rows[1], rows[0])
        self.assertLess(rows[2], rows[0])

    def test_the_trail_breaks_off_at_a_dry_place(self):
        level = "family: cave\nrocks: ['490,9']\ngoal: [{area: '500,4', max: 0}]"
        strokes = [
            sum(each.get("d", "").upper().count("M") for each in self.shapes(text, "solution"))
            for text in (level, level.replace("500,4", "495,4"))
        ]
        self.assertEqual(strokes[0], strokes[1] + 1)

    def test_a_large_heap_makes_a_small_svg_in_every_view(self):
        text = "family: cave\nfloor: true\nrocks: ['480,90 -> 510,90', '500,165']\n"
        for view in ("start", "solution", "animation"):
            svg = self.tool("lvl-render", "-", "--to", "svg", "--view", view, stdin=text).stdout
            self.assertIn("viewBox", ElementTree.fromstring(svg).attrib)
            self.assertLess(len(svg), 200_000)

    def test_a_picture_that_is_cut_down_says_so(self):
        text = "family: cave\nfloor: true\nrocks: ['500,3000']\n"
        picture = self.tool("lvl-render", "-", "--view", "solution", stdin=text).stdout
        self.assertIn("This is the top", picture)


class Game(TerminalTest):
    def test_winning_with_keys(self):
        screen = self.play(self.write("level.yaml", LEVEL))
        screen.keys("Space", "Enter")
        screen.wait_for("Not yet")
        screen.keys("Space", "Down", "Space", "Enter")
        screen.wait_for(WON)
