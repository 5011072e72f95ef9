"""lvl-render: rulers, bare pictures, palettes, sheets, pages, and levels before and after."""

import json
import re
import subprocess
import zlib
from xml.etree import ElementTree

import jsonschema

from samples import MULTIPLE, OTHER_UNIQUE, UNIQUE, UNSOLVABLE, pack, pipes
from support import ROOT
from test_render import SVG, RenderTest, texts_of

FAMILIES = ROOT / "docs/examples/families.yaml"
HIGHLIGHT = "#cc2a8e"
CAVE = {
    "family": "cave",
    "rocks": ["496,6 -> 504,6"],
    "slots": ["499,2 -> 501,2", "496,3 -> 497,3"],
    "place": 1,
    "goal": [{"area": "499,5 -> 501,5", "min": 1}],
}
SAND = {"family": "sand", "board": ["o....", ".....", "#####"], "steps": 3}
HEX = {"family": "hex", "board": ["R B . . . . . . . ."], "queue": ["RGB"], "goal": {"chain": 1}}


def colours_of(root):
    return {item.get(key) for item in root.iter() for key in ("fill", "stroke")}


class Rulers(RenderTest):
    def test_a_number_stands_over_its_own_column_and_beside_its_own_row(self):
        self.write("cave.json", pack(CAVE))
        numbers, ticks, *rows = self.render("cave.json", "--rulers").split("\n")
        source = next(row for row in rows if "+" in row)
        self.assertEqual(source.split()[0], "0")
        self.assertEqual(numbers.index("500"), source.index("+"))
        self.assertEqual(ticks[source.index("+")], "|")

    def test_an_svg_puts_the_number_over_the_source(self):
        self.write("cave.json", pack(CAVE))
        root = self.svg("cave.json", "--rulers", "--cell", 30)
        outer, inner = list(root.iter(SVG + "svg"))[1:3]
        places = {text.text: int(text.get("x")) for text in root.iter(SVG + "text")}
        first = min(int(text) for text in places if re.fullmatch(r"\d{3}", text))
        left = int(outer.get("x")) + int(inner.get("x"))
        self.assertEqual(places["500"], left + 30 * (500 - first) + 15)

    def test_every_family_has_them(self):
        for family in ("cave", "hex", "pipes", "sand"):
            with self.subTest(family):
                level = (FAMILIES, "--select", family)
                self.assertRegex(self.render(*level, "--rulers"), r"(?m)^ ?2 ")
                self.assertIn("0", texts_of(self.svg(*level, "--rulers", "--bare")))


class Bare(RenderTest):
    def test_no_word_is_left(self):
        for view in ("start", "solution", "animation"):
            self.assertEqual(texts_of(self.svg(FAMILIES, "--bare", "--view", view)), [])
        self.assertNotRegex(self.render(FAMILIES, "--bare", "--answers"), "[a-z][aeiu][a-z]")


class BlankGround(RenderTest):
    def test_it_is_not_drawn(self):
        padded, tight = "4x3:000000h30001", OTHER_UNIQUE
        self.assertEqual(self.render("--code", padded), self.render("--code", tight))
        self.assertEqual(*(self.svg("--code", code).get("viewBox") for code in (padded, tight)))


class Palettes(RenderTest):
    def test_own_colours_stand_in_for_the_themes(self):
        self.write("own.yaml", "Water: '#123456'\nsource: '#f0a'\npage: null\n")
        solved = ("--code", UNIQUE, "--view", "solution", "--theme", "dark")
        usual = colours_of(self.svg(*solved))
        own = colours_of(self.svg(*solved, "--palette", "own.yaml"))
        self.assertEqual(own - usual, {"#123456", "#ff00aa"})
        self.assertEqual(len(usual - own), 2)

    def test_a_mistake_gets_its_place(self):
        for text, message in (
            ("rock: '#fff'\nwater: #123456\n", r"own.yaml:2:.*in quotes"),
            ("water: blue\n", r"own.yaml:1:8:.*bad-colour"),
            ("watr: '#123456'\n", r"own.yaml:1:1:.*water"),
        ):
            self.write("own.yaml", text)
            done = self.tool("lvl-render", "--code", UNIQUE, "--palette", "own.yaml", status=1)
            self.assertRegex(done.stderr, message)

    def test_the_schema_and_the_reader_know_the_same_parts(self):
        schema = json.loads((ROOT / "schemas/palette.schema.json").read_text())
        palette = dict.fromkeys(schema["properties"], "#010203")
        jsonschema.validate(palette, schema)
        self.write("own.json", json.dumps(palette))
        for view in ("start", "solution"):
            root = self.svg(FAMILIES, "--palette", "own.json", "--view", view)
            self.assertEqual(colours_of(root) - {None, "none"}, {"#010203"})


class Pages(RenderTest):
    def setUp(self):
        super().setUp()
        self.ids = [f"level-{number}" for number in range(30)]
        self.write("pack.json", pack(*(pipes(name, OTHER_UNIQUE) for name in self.ids)))

    def pages(self):
        return sorted((self.folder / "pages").iterdir())

    def test_columns_hold_in_text_and_in_svg(self):
        first_line = self.render("pack.json", "--columns", 7).split("\n")[0]
        self.assertEqual(first_line.split(), self.ids[:7])
        cards = self.svg("pack.json", "--columns", 7).findall(SVG + "g")
        self.assertEqual(len({card.get("transform").split()[0] for card in cards}), 7)

    def test_each_level_comes_once_and_the_answers_start_a_page(self):
        self.render("pack.json", "--paper", "a5", "--columns", 2, "--answers", "-o", "pages/")
        roots = [ElementTree.parse(page).getroot() for page in self.pages()]
        texts = [texts_of(root) for root in roots]
        self.assertEqual(
            [text for page in texts for text in page if text in self.ids], self.ids * 2
        )
        self.assertEqual([page[:2] for page in texts].count(["Answers", self.ids[0]]), 1)
        self.assertEqual([page[-1] for page in texts], [str(n + 1) for n in range(len(texts))])
        self.assertEqual({root.get("height") for root in roots}, {"210.0mm"})

    def test_the_manuals_line_makes_a_pdf_of_those_pages(self):
        self.render("pack.json", "--paper", "a4", "--columns", 3, "--answers", "-o", "pages/")
        manual = (ROOT / "docs/previews.md").read_text()
        (line,) = re.findall(r"(?m)^rsvg-convert .*pdf.*", manual)
        subprocess.run(line, shell=True, check=True, cwd=self.folder)
        pdf = (self.folder / "book.pdf").read_bytes()
        for stream in re.findall(rb"/ObjStm.*?stream\r?\n(.*?)endstream", pdf, re.DOTALL):
            pdf += zlib.decompress(stream)
        sizes = re.findall(rb"/MediaBox \[ 0 0 (\d+)\S* (\d+)", pdf)
        self.assertEqual(sizes, [(b"595", b"841")] * len(self.pages()))

    def test_no_page_of_a_longer_book_stays_behind(self):
        self.render("pack.json", "--paper", "a4", "--columns", 1, "-o", "pages/")
        self.write("pages/cover.svg", "mine")
        self.render("--code", UNIQUE, "--paper", "297x210", "-o", "pages/")
        self.assertEqual([page.name for page in self.pages()], ["cover.svg", "page-0001.svg"])

    def test_a_level_with_no_answer_keeps_its_place(self):
        text = self.render("--code", UNSOLVABLE, "--answers", status=1)
        puzzles, answers = text.split("Answers")
        self.assertNotIn("Not drawn", puzzles)
        self.assertIn("Not drawn", answers)

    def test_options_that_do_not_go_together_are_wrong_usage(self):
        for flags in (
            ["--paper", "a4"],
            ["--paper", "b9", "-o", "pages/"],
            ["--paper", "10x10", "-o", "pages/"],
            ["--paper", "a4", "--to", "ascii", "-o", "pages/"],
            ["--answers", "--view", "solution"],
            ["--columns", 2, "-o", "pages/"],
            ["--before", "pack.json", "--view", "solution"],
        ):
            with self.subTest(flags):
                self.render("pack.json", *flags, status=2)


class Markers(RenderTest):
    def test_a_marker_takes_the_same_options(self):
        self.write("pack.json", pack(pipes("a", UNIQUE), pipes("b", OTHER_UNIQUE)))
        marker = "<!-- lvlkit: pack.json rulers=true bare=true columns=1 -->\n<!-- /lvlkit -->\n"
        self.render("--update", self.write("page.md", marker))
        expected = self.render("pack.json", "--rulers", "--bare", "--columns", 1)
        self.assertIn(expected, self.read("page.md"))

    def test_the_palette_of_the_run_colours_every_svg(self):
        self.write("pack.json", pack(pipes("a", UNIQUE)))
        self.write("page.md", "<!-- lvlkit: pack.json svg=a.svg -->\n<!-- /lvlkit -->\n")
        self.render("--update", "page.md", "--palette", self.write("own.yaml", "pipe: '#123'"))
        self.assertIn("#112233", self.read("a.svg"))


class BeforeAndAfter(RenderTest):
    def change(self, before, after):
        self.write("before.json", pack(before))
        self.write("after.json", pack(after))
        self.assertIn(HIGHLIGHT, colours_of(self.svg("--before", "before.json", "after.json")))
        return self.render("--view", "diff", "--before", "before.json", "after.json")

    def test_slots_goals_and_rock(self):
        text = self.change(CAVE, {**CAVE, "slots": CAVE["slots"][:1]})
        self.assertIn("Before: The level differs in slot 2, shown as *.", text)
        self.assertNotIn("After: The level", text)
        dry = {"area": "503,5 -> 504,5", "max": 0}
        text = self.change(CAVE, {**CAVE, "goal": [*CAVE["goal"], dry]})
        self.assertIn("After: The level differs in the dry place (503, 5) to (504, 5).", text)
        text = self.change(SAND, {**SAND, "board": ["o....", "...#.", "#####"]})
        self.assertRegex(text, r"\.\.\.\.\. +\.\.\.@\.")

    def test_a_lock_is_a_change_and_a_turn_is_none(self):
        text = self.change(pipes("a", MULTIPLE), pipes("a", "2x2:i42h;l0"))
        self.assertIn("1 cell changed", text)

    def test_balls(self):
        text = self.change(HEX, {**HEX, "board": ["R G . . . . . . . ."], "queue": ["RGY"]})
        self.assertEqual(sorted(re.findall(r"([A-Z])!", text)), ["B", "B", "G", "Y"])

    def test_levels_pair_up_by_id(self):
        self.write("before.json", pack(pipes("b", MULTIPLE), pipes("a", UNIQUE)))
        after = [pipes("a", UNIQUE), pipes("b", MULTIPLE + ";l0"), pipes("c", UNIQUE)]
        self.write("after.json", pack(*after))
        a, b, c = (
            line["picture"]
            for line in self.json_lines("lvl-render", "--before", "before.json", "after.json")
        )
        self.assertIn("unchanged", a)
        self.assertRegex(b, r"before +after")
        self.assertIn("is new", c)
