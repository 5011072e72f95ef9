"""lvl-gen from flags."""

import re

from recipes import RecipeTest


class Flags(RecipeTest):
    def test_levels_are_whole_and_pass(self):
        self.tool("lvl-gen", "pipes", "--size", "6x6", "--count", 12, "--seed", 3, "-o", "p.json")
        solved = self.json_lines("lvl-solve", "--grade", "p.json")
        self.tool("lvl-verify", "--strict", "p.json")
        levels = self.generate("pipes", "--size", "6x6", "--count", 12, "--seed", 3)["levels"]
        self.assertEqual(len(levels), 12)
        for number, (level, line) in enumerate(zip(levels, solved), 1):
            self.assertEqual(level["id"], f"pipes-3-{number:03}")
            self.assertEqual([level["solution"]], line["solutions"])
            self.assertEqual(level["difficulty"], line["difficulty"])
            self.assertEqual(level["origin"]["index"], number)
            self.assertEqual(level["origin"]["options"], {"size": "6x6"})

    def test_a_drawn_seed_is_printed_and_gives_the_pack_again(self):
        first = self.tool("lvl-gen", "pipes", "--quiet")
        seed = int(re.fullmatch(r"lvl-gen: seed (\d+)\n", first.stderr)[1])
        self.assertLess(seed, 2**53)
        self.assertEqual(self.tool("lvl-gen", "pipes", "--seed", seed).stdout, first.stdout)
        self.assertNotEqual(self.tool("lvl-gen", "pipes").stdout, first.stdout)

    def test_every_format_gets_the_same_levels(self):
        command = ["lvl-gen", "pipes", "--count", 5, "--seed", 1]
        self.tool(*command, "-o", "p.yaml")
        converted = self.tool("lvl-convert", "p.yaml", "--to", "net").stdout
        self.assertEqual(self.tool(*command, "--to", "net", "-o", "p.txt").stdout, "")
        self.assertEqual(self.read("p.txt"), converted)
        self.tool(*command, "--to", "net", "--check", "p.txt")
        lines = self.json_lines(*command)
        self.assertEqual([line["level"] for line in lines], self.generate(*command[1:])["levels"])

    def test_a_larger_count_keeps_the_first_levels(self):
        few, many = (self.generate("pipes", "--seed", 2, "--count", n)["levels"] for n in (3, 9))
        self.assertEqual(many[:3], few)

    def test_a_pack_of_many_stretches_is_whole_on_any_threads(self):
        command = ["pipes", "--size", "5x5", "--seed", 2, "--count", 600, "--jobs"]
        pack = self.generate(*command, 3)
        self.assertEqual([level["origin"]["index"] for level in pack["levels"]], [*range(1, 601)])
        self.assertEqual(pack, self.generate(*command, 1))

    def test_a_band_holds_every_level(self):
        pack = self.generate("pipes", "--seed", 2, "--count", 10, "--difficulty", "70-80")
        self.assertLessEqual({level["difficulty"] for level in pack["levels"]}, set(range(70, 81)))

    def test_too_few_different_levels_is_said_and_writes_nothing(self):
        done = self.tool("lvl-gen", "pipes", "--size", "2x2", "-n", 99, "-o", "p.yaml", status=1)
        self.assertIn("too few different levels", done.stderr)
        self.assertEqual(self.files(), [])

    def test_a_budget_that_rejects_every_candidate_is_named_as_the_cure(self):
        done = self.tool("lvl-gen", "hex", "--seed", 1, "--budget", 10, status=1)
        self.assertIn("try a larger budget, or easier options (--budget)", done.stderr)

    def test_a_level_gets_twenty_budgets(self):
        request = "pipes --size 30x30 --max-technique fit --difficulty 90-100 --seed 1".split()
        done = self.tool("lvl-gen", *request, "--budget", 10_000_000, status=1)
        self.assertLess(int(re.search(r"all (\d+) candidates", done.stderr)[1]), 100)

    def test_the_summary_says_why_candidates_were_rejected(self):
        done = self.tool("lvl-gen", "pipes", "--size", "3x3", "--count", 20, "--seed", 1)
        self.assertRegex(done.stderr, r"made 20 levels from \d+ candidates")
        self.assertRegex(done.stderr, r"\d+ rejected: it duplicated an earlier level")

    def test_wrong_usage(self):
        for words, message in [
            ("", "name a family"),
            ("pipe", "pipes"),
            ("pipes out.yaml", "-o names the file"),
            ("pipes --difficulty 60-40", "LOW-HIGH"),
            ("pipes --count 2 --id same", "add {n}"),
            ("pipes --id {x}", "placeholder"),
            ("pipes --count 99999999999", "limit"),
            ("pipes --shard 1/2", "one seed"),
            ("pipes --check p.yaml", "needs a seed"),
            ("pipes --size 99x99 --count 9999999 -o absent/p.yaml", "cannot write"),
            ("pipes --to yml", "yaml"),
            ("pipes --recipe r.yaml", "not both"),
            ("--recipe r.yaml --size 5x5", "--size does not go with --recipe"),
            ("--recipe r.yaml --expand --keep p.yaml", "--expand makes no levels"),
            ("--recipe r.yaml --expand --avoid p.yaml", "--expand makes no levels"),
            ("--recipe absent.yaml", "absent.yaml"),
        ]:
            with self.subTest(words):
                done = self.tool("lvl-gen", *words.split(), status=2)
                self.assertIn(message, done.stderr)
                self.assertEqual(done.stdout, "")
