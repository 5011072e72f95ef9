"""lvl-render: views, sheets, themes, and files named after ids."""

import subprocess
from xml.etree import ElementTree

from samples import MALFORMED, MULTIPLE, OTHER_UNIQUE, UNIQUE, UNSOLVABLE, codes_of, pack, pipes
from support import ROOT, CommandTest

SVG = "{http://www.w3.org/2000/svg}"
DRAWING_ELEMENTS = {"svg", "title", "desc", "style", "g", "rect", "circle", "path", "text"}
MARKUP = "</text><script>alert('&')</script>]]>"


def texts_of(root):
    return [element.text for element in root.iter(SVG + "text")]


class RenderTest(CommandTest):
    def render(self, *arguments, **options):
        return self.tool("lvl-render", *arguments, **options).stdout

    def svg(self, *arguments, **options):
        """Parse the picture, which must stand alone."""
        text = self.render("--to", "svg", *arguments, **options)
        root = ElementTree.fromstring(text)
        self.assertRegex(root.get("viewBox"), r"^0 0 \d+ \d+$")
        self.assertTrue(root.findtext(SVG + "title") and root.findtext(SVG + "desc"))
        self.assertLessEqual({item.tag.removeprefix(SVG) for item in root.iter()}, DRAWING_ELEMENTS)
        self.assertNotRegex(text, r"href=|url\(|@import")
        return root


class Views(RenderTest):
    def test_every_shipped_pack_shows_in_every_view(self):
        recipes = sorted(ROOT.glob("levels/*.recipe.yaml"))
        self.assertNotEqual(recipes, [])
        for recipe in recipes:
            path = str(recipe).replace(".recipe", "")
            first = ("--select", self.json_lines("lvl-convert", path, "--to", "json")[0]["id"])
            for view in ("start", "solution", "animation"):
                with self.subTest(f"{path} {view}"):
                    root = self.svg(path, *first, "--view", view)
                    self.assertEqual(root.find(SVG + "style") is not None, view == "animation")
                    self.write("picture.svg", ElementTree.tostring(root))
                    for program in (["xmllint", "--noout"], ["rsvg-convert", "-o", "picture.png"]):
                        subprocess.run([*program, "picture.svg"], cwd=self.folder, check=True)

    def test_a_vast_picture_is_still_xml_to_libxml2(self):
        self.write("vast.txt", "600x600:h" + "3" * (600 * 600 - 1))
        self.render("vast.txt", "-o", "vast.svg")
        self.assertGreater((self.folder / "vast.svg").stat().st_size, 12_000_000)
        subprocess.run(["xmllint", "--noout", "vast.svg"], cwd=self.folder, check=True)

    def test_ascii_is_plain_unless_asked(self):
        plain = self.render("--code", UNIQUE)
        self.assertRegex(plain, r"^[ -~\n]+$")
        self.assertNotIn(" \n", plain)
        self.assertFalse(self.render("--code", UNIQUE, "--unicode", "always").isascii())
        self.assertIn("\033[", self.render("--code", UNIQUE, "--colour", "always"))

    def test_views_differ(self):
        views = ("start", "solution", "diff")
        self.assertEqual(len({self.render("--code", MULTIPLE, "--view", v) for v in views}), 3)

    def test_a_unique_level_has_no_difference(self):
        (line,) = self.json_lines("lvl-render", "--code", UNIQUE, "--view", "diff")
        self.assertEqual(codes_of(line), ["no-difference"])

    def test_an_unsolvable_level_has_a_start_but_no_solution(self):
        self.assertNotEqual(self.render("--code", UNSOLVABLE), "")
        self.assertEqual(self.render("--code", UNSOLVABLE, "--view", "solution", status=1), "")

    def test_requests_that_make_no_sense_are_wrong_usage(self):
        for flags in (
            ["--view", "animation"],
            ["--view", "rules"],
            ["--cell", "0"],
            ["--check"],
            ["-o", "a.png"],
            ["--sheet", "-o", "folder/"],
        ):
            with self.subTest(flags):
                self.render("--code", UNIQUE, *flags, status=2)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_refused_view_names_the_flag_that_mends_it(self):
        done = self.tool("lvl-render", "--code", UNIQUE, "--view", "animation", status=2)
        self.assertIn("only an SVG can show an animation (--to svg) [bad-view]", done.stderr)

    def test_theme_and_cell_size(self):
        def page(*flags):
            root = self.svg("--code", UNIQUE, *flags)
            return int(root.get("width")), root.find(SVG + "rect").get("fill")

        cells_across = (page("--cell", 300)[0] - page("--cell", 200)[0]) // 100
        self.assertEqual(cells_across, 3)
        self.assertGreater(page()[1], page("--theme", "dark")[1])

    def test_the_ending_picks_the_format(self):
        self.render("--code", UNIQUE, "-o", "a.SVG")
        self.assertEqual(self.read("a.SVG"), self.render("--code", UNIQUE, "--to", "svg"))


class Packs(RenderTest):
    def test_a_sheet_shows_ids_titles_and_grades(self):
        levels = pipes("one", UNIQUE, title="First", difficulty=7), pipes("two", OTHER_UNIQUE)
        name = self.write("p.json", pack(*levels, title="Basics"))
        for words in ("Basics", "one", "First", "grade 7", "two"):
            self.assertIn(words, texts_of(self.svg(name, "--sheet")))
            self.assertIn(words, self.render(name, "--sheet"))

    def test_a_bad_level_keeps_its_place_on_a_sheet(self):
        name = self.write("p.json", pack(pipes("bad", MALFORMED), pipes("good", UNIQUE)))
        words = " ".join(texts_of(self.svg(name, "--sheet", status=1)))
        self.assertRegex(words, "bad Not drawn: .* good")

    def test_threads_do_not_change_the_bytes(self):
        name = self.write("p.json", pack(*(pipes(f"n{i}", MULTIPLE) for i in range(40))))
        flags = (name, "--to", "svg", "--view", "animation", "--jobs")
        self.assertEqual(self.render(*flags, 1), self.render(*flags, 4))

    def test_titles_stay_text(self):
        level = pipes(MARKUP, UNIQUE, title="\033[2J\u202e\uffff")
        name = self.write("p.json", pack(level, title=MARKUP))
        self.assertIn(MARKUP, texts_of(self.svg(name, "--sheet")))
        self.assertIn(MARKUP, self.svg(name).findtext(SVG + "title"))
        self.assertNotRegex(self.render(name, "--sheet"), "[\033\u202e]")

    def test_no_id_leads_out_of_the_folder_or_onto_another(self):
        ids = ["../up", f"{self.folder}/root", "..", "a/b", "a_b", "A_B", "-rf", "x" * 999, "a\nb"]
        name = self.write("p.json", pack(*(pipes(each, UNIQUE) for each in ids)))
        self.render(name, "--to", "svg", "-o", "out/new/")
        files = [path for path in self.folder.rglob("*") if path.is_file() and path.name != name]
        self.assertEqual([path.parent for path in files], [self.folder / "out/new"] * len(ids))
        self.assertIn("<title>a_b</title>", self.read("out/new/a_b.svg"))

    def test_a_picture_replaces_neither_an_input_nor_what_a_link_leads_to(self):
        self.render(self.write("level.txt", UNIQUE), "-o", "./", status=2)
        (self.folder / "out").mkdir()
        (self.folder / "out/level.txt").symlink_to("../level.txt")
        self.render("level.txt", "-o", "out", status=2)
        self.assertEqual(self.read("level.txt"), UNIQUE)
