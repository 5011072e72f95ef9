"""lvl-render --update: previews between the markers of a Markdown file."""

import html
import subprocess
import textwrap

import markdown
from samples import MALFORMED, OTHER_UNIQUE, UNIQUE, pack, pipes
from support import CommandTest

END = "<!-- /lvlkit -->\n"


def opening(settings):
    return f"<!-- lvlkit: p.json {settings} -->\n"


def commonmark(page):
    command = ["cmark", "--unsafe"]
    return subprocess.run(command, input=page, capture_output=True, text=True, check=True).stdout


def mkdocs(page):
    extensions = ["admonition", "footnotes", "def_list"]
    extensions += [f"pymdownx.{name}" for name in ["details", "tabbed", "superfences"]]
    return markdown.markdown(page, extensions=extensions)


# What stands before a pair of markers, their indentation, what follows, and who renders it.
PLACES = [
    ("<!--\n```\n-->\n\n", "", "", commonmark),
    ("- a\nlazy\n\n", "    ", "", commonmark),
    ("> 1. a\n>\n", ">    ", "", commonmark),
    ("<details>\n<summary>Solution</summary>\n", "", "</details>\n", commonmark),
    ("- <div>\n", "  ", "  </div>\n", commonmark),
    ("<div>\n  <div>\n", "    ", "  </div>\n</div>\n", commonmark),
    ("<div>\n", "  ", "    <p>deep</p>\n</div>\n", commonmark),
    ("a[^1]\n\n[^1]: note\n\n", "    ", "", mkdocs),
    ("!!! note\n\n", "    ", "", mkdocs),
    ('???+ tip "Hint"\n', "    ", "", mkdocs),
    ('=== "Tab"\n\n    !!! note\n\n', "        ", "", mkdocs),
]


class Markers(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("docs/p.json", pack(pipes("one", UNIQUE), pipes("two", OTHER_UNIQUE)))

    def update(self, *flags, status=0):
        return self.tool("lvl-render", "--update", "docs/a.md", *flags, status=status).stderr

    def drawn(self, *flags):
        return self.tool("lvl-render", "docs/p.json", *flags).stdout

    def test_a_block_is_filled_and_the_rest_keeps_its_bytes(self):
        picture = self.drawn("--select", "one", "--view", "solution")
        top = "\ufeff# Title  \n\n" + opening("id=one view=solution")
        for encoding, ending in (("utf-8", "\n"), ("utf-8", "\r\n"), ("utf-16-le", "\r\n")):
            with self.subTest(f"{encoding} {ending!r}"):

                def page(between):
                    return f"{top}{between}{END}\tend".replace("\n", ending).encode(encoding)

                self.write("docs/a.md", page("old\n"))
                self.update()
                written = (self.folder / "docs/a.md").read_bytes()
                self.assertEqual(written, page(f"```text\n{picture}```\n"))
                self.assertEqual(self.update(), "")

    def test_an_svg_is_written_beside_the_page_and_linked(self):
        self.write("docs/a.md", opening('svg="img/all levels.svg" theme=dark cell=9') + END)
        self.update()
        self.assertIn("![p](img/all%20levels.svg)\n", self.read("docs/a.md"))
        sheet = self.drawn("--sheet", "--to", "svg", "--theme", "dark", "--cell", 9)
        self.assertEqual(self.read("docs/img/all levels.svg"), sheet)

    def test_check_names_the_stale_previews_and_changes_nothing(self):
        self.write("docs/a.md", opening("id=one") + END + opening("id=two svg=two.svg") + END)
        self.update()
        self.update("--check")
        self.write("docs/p.json", pack(pipes("one", UNIQUE), pipes("two", UNIQUE)))
        before = self.read("docs/a.md"), self.read("docs/two.svg")
        message = self.update("--check", status=1)
        self.assertRegex(message, r"docs/a.md:\d+:1: error: .*two.svg.*\[stale-preview\]")
        self.assertEqual(message.count("stale-preview"), 1)
        self.assertEqual((self.read("docs/a.md"), self.read("docs/two.svg")), before)

    def test_markers_in_code_are_left_alone(self):
        pair = opening("id=missing") + END
        indented = "".join("    " + line for line in pair.splitlines(True))
        page = f"````\n```\n{pair}````\n~~~md\n{pair}~~~\n\n{indented}\n`{END.strip()}`\n"
        self.write("docs/a.md", page)
        self.assertRegex(self.update("--check"), r"^docs/a.md:11:5: warning: .*ignored-marker]\n$")
        self.update()
        self.assertEqual(self.read("docs/a.md"), page)

    def test_code_inside_an_admonition_is_code(self):
        pair = opening("id=missing") + END
        body = f"```\n{pair}```\n\n{textwrap.indent(pair, '    ')}\ntext {pair.splitlines()[0]}\n"
        self.write("docs/a.md", "!!! note\n\n" + textwrap.indent(body, "    "))
        self.assertEqual(self.update("--check").count("[ignored-marker]"), 2)

    def test_a_preview_shows_wherever_its_marker_stands(self):
        pairs = opening("") + END + opening("id=one svg=a.svg") + END
        for before, indent, after, render in PLACES:
            with self.subTest(before):
                self.write("docs/a.md", before + textwrap.indent(pairs, indent) + after)
                self.assertEqual(self.update("--check", status=1).count("stale-preview"), 2)
                self.update()
                self.assertEqual(self.update("--check"), "")
                shown = render(self.read("docs/a.md"))
                self.assertRegex(shown, r'<img [^>]*src="a.svg"')
                self.assertEqual(shown.count("<pre"), 1)
                self.assertIn(self.drawn("--sheet").splitlines()[-1], html.unescape(shown))
                self.assertNotRegex(shown, r"```text|!\[|&lt;(!--|/?div|p&gt;)")

    def test_a_fence_that_was_written_right_inside_html_hides_nothing(self):
        old = "```text\nabove\n\nbelow\n```\n"
        self.write("docs/a.md", f"<div>\n{opening('')}{old}{END}</div>\n\n{opening('')}{END}")
        self.assertEqual(self.update("--check", status=1).count("stale-preview"), 2)

    def test_mdx_has_markers_in_braces(self):
        pair = "{/* lvlkit: p.json id=one svg=a.svg */}\n{/* /lvlkit */}\n"
        example = textwrap.indent(f"```md\n{pair}```\n", "    ")

        def page(markers):
            return (
                f"<Tabs>\n  <Tab>\n\n{textwrap.indent(markers, '    ')}{example}  </Tab>\n</Tabs>\n"
            )

        self.write("docs/a.mdx", page(pair))
        self.tool("lvl-render", "--update", "docs/a.mdx", "--check", status=1)
        self.tool("lvl-render", "--update", "docs/a.mdx")
        filled = pair.replace("\n", "\n\n![one](a.svg)\n\n", 1)
        self.assertEqual(self.read("docs/a.mdx"), page(filled))

    def test_a_pattern_picks_the_levels_of_a_sheet(self):
        self.write("docs/p.json", pack(*(pipes(name, UNIQUE) for name in ["a1", "b1", "a2"])))
        self.write("docs/a.md", opening("select=^a") + END + opening("id=b1") + END)
        self.update()
        self.assertIn(
            f"```text\n{self.drawn('--sheet', '--select', '^a')}```", self.read("docs/a.md")
        )

    def test_a_preview_stays_inside_its_quote(self):
        self.write("docs/a.md", "> " + opening("id=one") + "> " + END)
        self.update()
        self.assertEqual({line[0] for line in self.read("docs/a.md").splitlines()}, {">"})
        self.update("--check")

    def test_titles_cannot_break_out_of_a_preview(self):
        titles = ["```", END.strip(), "](x) <b>"]
        self.write("docs/p.json", pack(*(pipes(t[0], UNIQUE, title=t) for t in titles)))
        markers = ["id=`", "id=<", "id=] svg=a.svg", ""]
        self.write("docs/a.md", "".join(opening(each) + END for each in markers))
        self.update()
        self.update("--check")
        self.assertIn("````text\n```\n", self.read("docs/a.md"))
        self.assertIn(r"\](x) \<b\>](a.svg)", self.read("docs/a.md"))

    def test_one_bad_marker_leaves_every_file_as_it_was(self):
        (self.folder / "docs/link").symlink_to("..")
        self.write("docs/bad.json", pack(pipes("bad", MALFORMED), pipes("good", UNIQUE)))
        for fault, words in (
            (opening("id=three") + END, "no level with the id 'three'"),
            (opening("select=^z") + END, "no level whose id matches"),
            (opening("select=(") + END, "a.md:3:28: error: '(' is no regular expression"),
            (opening("veiw=start") + END, "a marker has no key 'veiw'; use "),
            (opening("view=animation") + END, "add svg="),
            (opening("id=two svg=./good.svg") + END, "another picture"),
            (opening("svg=a.md") + END, "ending in .svg"),
            (opening("svg=../out.svg") + END, "unsafe-path"),
            (opening("svg=new/../../out.svg") + END, "unsafe-path"),
            (opening("svg=link/out.svg") + END, "unsafe-path"),
            (opening(f"svg={self.folder}/out.svg") + END, "unsafe-path"),
            (opening("id=one") + "The author's text.\n" + opening("id=two") + END, "a.md:3:1"),
            (END, "comes before this"),
            ("<!-- lvlkit: bad.json -->\n" + END, "bad.json:2:"),
        ):
            with self.subTest(fault):
                page = opening("id=one svg=good.svg") + END + fault
                self.write("docs/a.md", page)
                self.assertIn(words, self.update(status=1))
                self.assertEqual(self.read("docs/a.md"), page)
                self.assertEqual(list(self.folder.rglob("*.svg")), [])

    def test_a_missing_file_is_trouble(self):
        self.update(status=2)
        self.write("docs/a.md", "<!-- lvlkit: gone.yaml -->\n" + END)
        self.assertIn("gone.yaml", self.update(status=2))
