"""What all tools share: finding inputs, telling formats apart, and the command line."""

import os
from unittest import mock

from samples import MALFORMED, OTHER_UNIQUE, UNIQUE, UNIQUE_MIRRORED, codes_of, pack, pipes
from support import BIN, ENVIRONMENT, CommandTest


class Inputs(CommandTest):
    def ids(self, *arguments, **options):
        return [line["id"] for line in self.json_lines("lvl-solve", *arguments, **options)]

    def test_folders_are_searched_deeply_in_order(self):
        for name in ["b/z.txt", "a.TXT", "b/c/d.csv", "b/notes.md", "drafts/e.txt", "f.old.txt"]:
            self.write(f"levels/{name}", UNIQUE)
        self.write("levels/recipe.yaml", "lvlkit-recipe: 1\n")
        os.symlink("..", self.folder / "levels/b/loop")
        self.assertEqual(self.ids("levels"), ["a", "d", "z", "e", "f.old"])
        excluded = ["--exclude", "drafts/", "--exclude=*.old.txt", "--exclude", "b/c"]
        self.assertEqual(self.ids("levels/", *excluded), ["a", "z"])

    def test_default_ids_come_from_the_source(self):
        self.assertEqual(self.ids("--code", UNIQUE), ["code"])
        self.assertEqual(self.ids("-", stdin=f"{UNIQUE}\n{OTHER_UNIQUE}"), ["stdin-1", "stdin-2"])

    def test_select_is_not_anchored_and_never_hides_a_malformed_file(self):
        self.write("pack.json", pack(pipes("one", UNIQUE), pipes("two", MALFORMED)))
        self.write("cut.json", '{"lvlkit": 1, "levels": [')
        self.assertEqual(self.ids("--select", "n", "pack.json"), ["one"])
        self.assertEqual(self.ids("--select", "n", ".", status=1), ["cut", "one"])

    def test_finding_no_level_is_trouble(self):
        (self.folder / "empty").mkdir()
        self.tool("lvl-verify", "empty", status=2)
        self.tool("lvl-verify", self.write("none.json", pack()), status=2)
        self.tool("lvl-verify", "--code", UNIQUE, "--select", "x", status=2)

    def test_a_malformed_file_is_one_invalid_level(self):
        cases = {
            "": "empty-file",
            "Notes on my levels.\n": "unknown-format",
            "colour: blue\n": "unknown-format",
            "lvlkit-recipe: 1\n": "unknown-format",
            "lvlkit: 2\nworlds: []\n": "newer-version",
            "levels: []\n": "missing-key",
            "1000001,1\n": "limit",
            "1,,,0,2,0,0,0,3\n" + "0,,,0,0,0,0,0,0\n" * 3: "row-length",
        }
        for text, code in cases.items():
            with self.subTest(text):
                [line] = self.json_lines("lvl-verify", "-", stdin=text, status=1)
                self.assertEqual(line["verdict"], "invalid")
                self.assertEqual(line["family"], {"limit": "cave", "row-length": "hex"}.get(code))
                self.assertEqual(codes_of(line), [code])

    def test_a_fault_spoils_only_its_level(self):
        levels = [pipes("a", UNIQUE, titel="x"), pipes("b", UNIQUE), pipes("b", OTHER_UNIQUE), 7]
        lines = self.json_lines("lvl-verify", "-", stdin=pack(*levels), status=1)
        self.assertEqual([line["pass"] for line in lines], [False, True, False, False])
        self.assertIn("title", lines[0]["diagnostics"][0]["message"])
        self.assertEqual(codes_of(lines[2]), ["repeated-id"])

    def test_a_diagnostic_shows_its_line_with_a_caret(self):
        errors = self.tool("lvl-verify", self.write("x.txt", MALFORMED), status=1).stderr
        heading, line, caret = errors.splitlines()
        self.assertRegex(heading, r"^x\.txt:1:7: error: .* \[[a-z-]+\]$")
        self.assertEqual(line[caret.index("^")], "z")

    def test_a_file_past_the_limit_is_refused_unread(self):
        with open(self.folder / "huge.txt", "wb") as huge:
            huge.truncate(2**30 + 1)
        [line] = self.json_lines("lvl-verify", "huge.txt", status=1)
        self.assertIn("1 GiB", line["diagnostics"][0]["message"])


class CommandLine(CommandTest):
    def test_every_tool_has_help_with_examples_and_a_version(self):
        tools = sorted(path.name for path in BIN.iterdir())
        self.assertEqual(len(tools), 10)
        for name in tools:
            with self.subTest(name):
                self.assertIn(f"\nExamples:\n  {name} ", self.tool(name, "--help").stdout)
                self.assertRegex(self.tool(name, "--version").stdout, r"\d+\.\d+\.\d+\n")
                self.assertIn("--nonsense", self.tool(name, "--nonsense", status=2).stderr)

    def test_short_flags_join_and_long_ones_are_typed_in_full(self):
        self.write("-a.txt", UNIQUE)
        self.write("b.txt", UNIQUE_MIRRORED)
        with mock.patch.dict(ENVIRONMENT, POSIXLY_CORRECT="1"):
            done = self.tool("lvl-verify", "b.txt", "-qj1", "--wrap=false", "--", "-a.txt")
        self.assertEqual(done.stdout, "2 levels, 2 passed, 0 failed: 2 unique\n")
        for flag in ["--stri", "--job", "--job=1", "--s", "-qx"]:
            done = self.tool("lvl-verify", "b.txt", flag, status=2)
            self.assertIn(f"there is no option {flag}", done.stderr)

    def test_wide_characters_and_accents_leave_columns_in_line(self):
        def sheet(title):
            levels = pack(pipes("a", UNIQUE, title=title), pipes("b", UNIQUE, title="next"))
            return self.tool("lvl-render", "--sheet", "-", stdin=levels).stdout

        for title, width in [("\u2b50\u2b50\u2b50", 6), ("e\u0301\u0323a", 2)]:
            self.assertEqual(sheet(title).replace(title, "@" * width), sheet("@" * width))

    def test_wrong_usage_is_refused_before_any_work(self):
        for wrong in [
            "--jobs 0",
            "--budget -1",
            "--budget 99999999999999999999",
            "--shard 3/2",
            "--expect never",
            "--from pdf",
            "--select (",
            "--strict=yes",
            "--wrap=sometimes",
            "--json --report junit",
            "--output",
        ]:
            with self.subTest(wrong):
                done = self.tool("lvl-verify", "--code", UNIQUE, *wrong.split(), status=2)
                self.assertEqual(done.stdout, "")
                self.assertIn("error: ", done.stderr)
