"""No tool replaces a file that it read, or hand-made levels without a backup."""

import itertools
import json
import re
import shutil

from samples import MULTIPLE, OTHER_UNIQUE, UNIQUE, pack, pipes
from support import BIN, ROOT, CommandTest

HAND_MADE = pack(pipes("a", UNIQUE, title="Mine", meta={"stars": 3}))
DRAWING = "╶┬╴\n╶┴╴\n"
BASE = "?????\n?┌─┐?\n?????\n?????\n"
MASK = "#####\n##.##\n#####\n"
PALETTE = 'page: "#201a30"\n'
RECIPE = "lvlkit-recipe: 2\nseed: 1\nsections:\n  - {name: a, family: pipes, size: 4x4}\n"
RULES = (ROOT / "levels/rules/heap.json").read_text()
SAND = "family: sand\nboard: ['.o.', '...']\nsteps: 3\n"
HEX = "family: hex\nboard: ['R G B Y']\n"
GENERATE = ["lvl-gen", "pipes", "--size", "4x4", "-n", 2, "-q", "--seed"]

# What each flag that names a file gets to read. A new flag needs a line here.
FILES = {
    "--avoid": HAND_MADE,
    "--base": BASE,
    "--before": HAND_MADE,
    "--check": HAND_MADE,
    "--journal": '{"lvlkit-journal": 1, "seed": 1, "sections": []}\n',
    "--keep": HAND_MADE,
    "--legend": "lvlkit-legend: 1\npieces: {e: 1, b: 3, i: 5, t: 7}\n",
    "--palette": PALETTE,
    "--plays": '{"lvlkit-plays": 1, "levels": []}',
    "--recipe": RECIPE,
    "--rules": RULES,
    "--shape": MASK,
    "--update": "# Notes\n",
}
FILE_FLAG = re.compile(r"^  (--[a-z-]+) \S*(?:FILE|PACK|LOG)", re.MULTILINE)

# The ways to run each tool. "in" is a file of levels. The format is named, so any name suits -o.
COMMANDS = {
    "lvl-gen": [[family, "--seed", 1, "-q", "--to", "yaml"] for family in ["pipes", "sand"]]
    + [["-q", "--to", "yaml"]],
    "lvl-pack": [["merge", "in"], ["stats", "in"], ["diff", "in", "in"]],
    "lvl-render": [["in", "--to", "svg"]],
    **{f"lvl-{name}": [["in"]] for name in "verify solve sim convert repair web".split()},
}


class LostWork(CommandTest):
    def backups(self, name):
        paths = sorted(self.folder.glob(f"{name}.bak*"))
        return [path.read_bytes().decode() for path in paths]

    def assert_backs_up(self, old, *command, name="old.yaml"):
        self.write(name, old)
        self.assertIn("[backed-up]", self.tool(*command, "-o", name).stderr, command)
        self.assertEqual(self.backups(name), [old], command)
        (self.folder / f"{name}.bak").unlink()


class Inputs(LostWork):
    def try_with_output(self, tool, command, flags, target):
        """Returns whether the run was refused for the sake of an input."""
        files = {"in": SAND if "--rules" in flags else HAND_MADE}
        files.update({flag.strip("-"): FILES[flag] for flag in flags})
        shutil.rmtree(self.folder)
        for name, text in files.items():
            self.write(name, text)
        words = [word for flag in flags for word in (flag, flag.strip("-"))]
        done = self.tool(tool, *command, *words, "-o", f"./{target}", status=None)
        self.assertIn(done.returncode, [0, 1, 2], done.stderr)
        is_rewritten = target in ["in", "keep"] and done.returncode != 2
        for name, text in files.items():
            if name == "journal" != target and done.returncode == 0:
                continue
            if name == target and is_rewritten:
                kept = self.backups(name) == [text]
                self.assertTrue(kept or re.search("Mine|family: sand", self.read(name)), words)
            else:
                self.assertEqual(self.read(name), text, (command, words, target))
        return re.search("would replace the input|output too|writes nothing|markers", done.stderr)

    def test_every_pair_of_file_flags_with_the_output(self):
        tools = sorted(path.name for path in BIN.glob("lvl-*") if path.name != "lvl-play")
        self.assertEqual(tools, sorted(COMMANDS))
        for tool in tools:
            flags = sorted(set(FILE_FLAG.findall(self.tool(tool, "--help").stdout)))
            self.assertLessEqual(set(flags), set(FILES))
            refused = set()
            for command in COMMANDS[tool]:
                for pair in itertools.combinations_with_replacement(flags, 2):
                    for target in {flag.strip("-") for flag in pair} | {"in"} & set(command):
                        if self.try_with_output(tool, command, sorted(set(pair)), target):
                            refused.add(f"--{target}")
            if tool != "lvl-web":  # which may have been built without its page
                self.assertLessEqual(set(flags) - {"--keep"}, refused, tool)

    def test_a_file_that_another_file_names_is_an_input(self):
        self.write("part.yaml", HAND_MADE)
        self.write("r.yaml", RECIPE + "  - {name: b, include: part.yaml}\n")
        self.write("mine.json", RULES)
        self.write("s.yaml", RECIPE + "  - {name: b, family: sand, rules: mine.json}\n")
        for command, name in [
            (["lvl-gen", "--recipe", "r.yaml"], "part.yaml"),
            (["lvl-gen", "--recipe", "s.yaml"], "mine.json"),
        ]:
            before = self.read(name)
            done = self.tool(*command, "-o", name, status=2)
            self.assertIn(f"would replace the input {name}", done.stderr)
            self.assertEqual(self.read(name), before)

    def test_a_world_or_intro_that_was_added_by_hand_is_kept(self):
        for key in ["world", "intro"]:
            made = json.loads(self.tool(*GENERATE, 1, "--to", "json").stdout)
            made["levels"][0][key] = "Mine"
            self.assert_backs_up(json.dumps(made), *GENERATE, 1)

    def test_a_file_in_the_output_folder_is_an_input(self):
        self.write("a.yaml", HAND_MADE)
        self.write("out/a.svg", PALETTE)
        flags = ["--palette", "out/a.svg", "--to", "svg", "-o", "out/"]
        self.tool("lvl-render", "a.yaml", *flags, status=2)
        self.assertEqual(self.read("out/a.svg"), PALETTE)

    def test_the_journal_is_not_the_output(self):
        self.tool(*GENERATE, 1, "--journal", "z", "-o", "./z", status=2)

    def test_only_pages_of_a_book_are_removed(self):
        self.write("p.json", pack(*[pipes(name, UNIQUE) for name in "abcdefgh"]))
        paper = ["--paper", "a5", "--columns", 1, "-o", "pages/"]
        self.tool("lvl-render", "p.json", *paper)
        self.write("pages/page-0002.svg", "<svg>mine</svg>")
        self.tool("lvl-render", "--code", UNIQUE, *paper)
        names = sorted(path.name for path in self.folder.glob("pages/*"))
        self.assertEqual(names, ["page-0001.svg", "page-0002.svg"])
        self.assertEqual(self.read("pages/page-0002.svg"), "<svg>mine</svg>")


class Backups(LostWork):
    WRITERS = [
        [*GENERATE, 1],
        *[[f"lvl-{name}", "new.txt"] for name in "verify solve sim render convert repair".split()],
        ["lvl-verify", "--json", "new.txt"],
        ["lvl-render", "--to", "svg", "new.txt"],
        ["lvl-convert", "--to", "code", "new.txt"],
        ["lvl-pack", "merge", "new.txt"],
        ["lvl-pack", "stats", "new.txt"],
    ]

    def test_whatever_replaces_work_keeps_it(self):
        self.write("new.txt", OTHER_UNIQUE)
        bare = pack({"family": "pipes", "code": UNIQUE})
        olds = [HAND_MADE, bare, DRAWING, UNIQUE, "╶┬z╴\n╶┴╴\n", SAND + "[", RECIPE, PALETTE, RULES]
        for old, command in itertools.product(olds, self.WRITERS):
            self.assert_backs_up(old, *command, name="old")

    def test_a_report_does_not_take_the_place_of_a_generated_pack(self):
        made = self.tool(*GENERATE, 1).stdout
        self.assert_backs_up(made, "lvl-verify", self.write("new.txt", UNIQUE))

    def test_a_generated_level_that_was_edited_is_kept(self):
        made = json.loads(self.tool(*GENERATE, 1, "--to", "json").stdout)
        origin = {key: made["levels"][0][key] for key in ["id", "origin"]}
        made["levels"][0] = {"family": "pipes", "code": UNIQUE, **origin}
        self.assert_backs_up(json.dumps(made), *GENERATE, 1)

    def test_a_file_in_the_output_folder_is_kept(self):
        old = self.write("out/a.yaml", f"# mine\n{HAND_MADE}")
        self.tool("lvl-convert", self.write("a.txt", OTHER_UNIQUE), "-o", "out/")
        self.assertEqual(self.backups(old), [f"# mine\n{HAND_MADE}"])

    def test_reports_are_replaced_freely(self):
        commands = [["lvl-verify", "--report", form] for form in ["text", "junit"]]
        commands += [[f"lvl-{name}", "--json"] for name in ["verify", "solve", "sim"]]
        commands += [["lvl-solve"], ["lvl-sim"], ["lvl-pack", "stats"]]
        commands += [["lvl-render", "--to", "svg"], ["lvl-convert", "--to", "data"]]
        for family, command in itertools.product(["pipes", "cave", "hex", "sand"], commands):
            for pattern in ["001$", "002$", "00[12]$", "003$"]:
                levels = [ROOT / f"levels/{family}.yaml", "--select", pattern]
                self.tool(*command, *levels, "-o", "out")
                self.assertEqual(self.backups("out"), [], (family, command))


class Flags(LostWork):
    def test_selections_add_up(self):
        self.write("p.json", pack(*[pipes(name, UNIQUE) for name in ["aa", "b", "c", "dd", "de"]]))
        flags = ["--select", "(?i)^B", "--select", r"(a)\1", "--select", r"(d)\1|^C"]
        lines = self.json_lines("lvl-solve", "p.json", *flags)
        self.assertEqual([line["id"] for line in lines], ["aa", "b", "dd"])

    def test_kept_packs_add_up(self):
        command = [*GENERATE, 1, "--id", "x-{number}", "--to", "code"]
        self.write("1.json", pack(pipes("x-1", UNIQUE)))
        self.write("2.json", pack(pipes("x-2", OTHER_UNIQUE)))
        made = self.tool(*command, "--keep", "1.json", "--keep", "2.json").stdout
        self.assertEqual(made.split(), [UNIQUE, OTHER_UNIQUE])

    def test_earlier_versions_add_up(self):
        levels = [pipes("a", UNIQUE), pipes("b", OTHER_UNIQUE)]
        parts = [self.write(f"{level['id']}.json", pack(level)) for level in levels]
        whole = self.write("whole.json", pack(*levels))
        self.assertEqual(
            self.tool("lvl-render", whole, "--before", parts[0], "--before", parts[1]).stdout,
            self.tool("lvl-render", whole, "--before", whole).stdout,
        )

    def test_a_second_file_where_one_is_taken_is_wrong_usage(self):
        for flag in ["--recipe", "--check", "--journal", "--shape", "--base", "-o"]:
            done = self.tool("lvl-gen", "pipes", flag, "a", flag, "b", status=2)
            self.assertIn("takes one file", done.stderr)

    def test_an_override_that_does_nothing_is_wrong_usage(self):
        self.write("a.txt", UNIQUE)
        self.write("sand.yaml", SAND)
        for name in ["verify", "solve", "sim", "convert", "repair"]:
            for flags in [["--rules", "nonsense"], ["--rules", "heap"], ["--floor"]]:
                done = self.tool(f"lvl-{name}", "a.txt", *flags, status=2)
                self.assertIn(f"takes {' '.join(flags)};", done.stderr)
            self.tool(f"lvl-{name}", "sand.yaml", "--at-step", 1, status=2)
        self.tool("lvl-sim", "sand.yaml", "--rules", "arcade", status=2)
        done = self.tool("lvl-sim", "--floor", "-", stdin="...o...\n..ooo..\n.#####.\n", status=2)
        self.assertRegex(done.stderr, "read as a sand level.*--from")
        self.tool("lvl-render", "a.txt", "--theme", "dark", status=2)
        self.tool("lvl-render", "a.txt", "--to", "svg", "--colour", "never", status=2)
        self.tool("lvl-verify", self.write("bad.txt", "what?"), "--floor", status=1)

    def test_rules_serve_mixed_inputs(self):
        inputs = [self.write("hex.yaml", HEX), self.write("sand.yaml", SAND)]

        def rules(*names):
            flags = [word for name in names for word in ("--rules", name)]
            text = self.tool("lvl-convert", *inputs, *flags, "--to", "json").stdout
            return [level.get("rules") for level in json.loads(text)["levels"]]

        own = rules()
        self.assertEqual(rules("arcade"), ["arcade", own[1]])
        self.assertEqual(rules("water"), [own[0], "water"])
        self.assertEqual(rules("water", "arcade"), ["arcade", "water"])
        self.tool("lvl-convert", *inputs, "--rules", "nonsense", status=2)


class FolderSearch(CommandTest):
    def setUp(self):
        super().setUp()
        sections = [
            "{name: b, include: parts/tutorial.json}",
            "{name: c, family: pipes, shape: parts/mask.txt}",
        ]
        self.write("levels/w.yaml", RECIPE + "".join(f"  - {text}\n" for text in sections))
        self.write("levels/parts/tutorial.json", HAND_MADE)
        self.write("levels/parts/mask.txt", MASK)
        self.write("levels/logo.txt", BASE)
        self.write("levels/colours.yaml", PALETTE)
        self.write("levels/sheet.tsv", f"{OTHER_UNIQUE}\t\n")
        self.tool("lvl-gen", "--recipe", "levels/w.yaml", "-o", "levels/pack.yaml")

    def files(self, status):
        lines = self.json_lines("lvl-verify", "--strict", "levels", status=status)
        return {line["file"].removeprefix("levels/"): line["pass"] for line in lines}

    def test_a_repository_passes_as_it_is_laid_out(self):
        wanted = {"pack.yaml": True, "parts/tutorial.json": True, "sheet.tsv": True}
        self.assertEqual(self.files(0), wanted)

    def test_an_included_file_is_still_verified(self):
        self.write("levels/parts/tutorial.json", pack(pipes("a", MULTIPLE)))
        self.assertFalse(self.files(1)["parts/tutorial.json"])

    def test_a_copy_elsewhere_is_still_a_duplicate(self):
        self.write("levels/z.txt", UNIQUE)
        self.assertFalse(self.files(1)["z.txt"])

    def test_named_by_themselves_they_are_no_levels(self):
        for name, cause in [("colours.yaml", "a palette"), ("logo.txt", "free cell")]:
            self.assertIn(cause, self.tool("lvl-verify", f"levels/{name}", status=1).stderr)
