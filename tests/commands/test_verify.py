"""lvl-verify: verdicts, exit codes and reports."""

import re
import xml.etree.ElementTree as ElementTree
from unittest import mock

from samples import (
    MALFORMED,
    MULTIPLE,
    OTHER_UNIQUE,
    UNIQUE,
    UNIQUE_MIRRORED,
    UNIQUE_SOLVED,
    UNSOLVABLE,
    codes_of,
    pack,
    pipes,
)
from support import ENVIRONMENT, CommandTest

HOSTILE_ID = 'a<b>&"c"\n::error::%0A,\x1b[2J'


class Verdicts(CommandTest):
    def verify(self, *levels, flags=(), status=0):
        self.write("pack.json", pack(*levels))
        return self.json_lines("lvl-verify", *flags, "pack.json", status=status)

    def test_each_level_gets_its_own_verdict(self):
        codes = [UNIQUE, MALFORMED, MULTIPLE, UNSOLVABLE]
        lines = self.verify(*(pipes(code, code) for code in codes), status=1)
        self.assertEqual(
            [(line["line"], line["verdict"], line["pass"]) for line in lines],
            [
                (2, "unique", True),
                (3, "invalid", False),
                (4, "multiple", False),
                (5, "unsolvable", False),
            ],
        )

    def test_a_level_overrides_the_default_expectation(self):
        lenient = ["--expect", "solvable"]
        self.verify(pipes("a", MULTIPLE), flags=lenient)
        self.verify(pipes("a", MULTIPLE, expect="solvable"))
        self.verify(pipes("a", MULTIPLE, expect="unique"), flags=lenient, status=1)
        self.verify(pipes("a", UNSOLVABLE), flags=lenient, status=1)

    def test_a_wrong_stored_solution_fails_a_unique_level(self):
        [line] = self.verify(pipes("a", UNIQUE, solution=UNIQUE), status=1)
        self.assertEqual((line["verdict"], codes_of(line)), ("unique", ["bad-solution"]))

    def test_a_spent_budget_is_unknown_and_passes_only_with_a_solution_in_hand(self):
        tiny = ["--budget", "1"]
        [line] = self.verify(pipes("a", UNIQUE), flags=tiny, status=3)
        self.assertEqual(line["verdict"], "unknown")
        self.verify(pipes("a", UNIQUE, expect="solvable"), flags=tiny, status=3)
        self.verify(pipes("a", UNIQUE, expect="solvable", solution=UNIQUE_SOLVED), flags=tiny)

    def test_trouble_outranks_failure_which_outranks_budget(self):
        levels = pipes("a", UNIQUE), pipes("b", MALFORMED)
        self.verify(*levels, flags=["--budget", "1"], status=1)
        self.assertEqual(len(self.verify(*levels, flags=["missing.yaml"], status=2)), 2)

    def test_warnings_fail_only_under_strict(self):
        levels = pipes("a", UNIQUE_SOLVED), pipes("b", UNIQUE_MIRRORED), pipes("c", OTHER_UNIQUE)
        lines = self.verify(*levels)
        self.assertEqual(list(map(codes_of, lines)), [["already-solved"], ["duplicate"], []])
        lines = self.verify(*levels, flags=["--strict"], status=1)
        self.assertEqual([line["pass"] for line in lines], [False, False, True])

    def test_shards_together_say_what_one_run_says(self):
        levels = pipes("a", UNIQUE), pipes("b", UNIQUE_MIRRORED), pipes("c", OTHER_UNIQUE)
        shards = [self.verify(*levels, flags=["--shard", f"{i}/4"]) for i in range(1, 5)]
        self.assertEqual(sum(shards, []), self.verify(*levels))

    def test_cross_checking_says_that_it_happened(self):
        [line] = self.verify(pipes("a", UNIQUE), flags=["--cross-check"])
        self.assertIs(line["cross_checked"], True)


class Reports(CommandTest):
    def setUp(self):
        super().setUp()
        self.name = self.write("a,b.json", pack(pipes("fine", UNIQUE), pipes(HOSTILE_ID, MULTIPLE)))

    def test_text_ends_with_a_count_and_keeps_ids_harmless(self):
        done = self.tool("lvl-verify", self.name, status=1)
        last = done.stdout.splitlines()[-1]
        self.assertEqual(last, "2 levels, 1 passed, 1 failed: 1 unique, 1 multiple")
        self.assertNotIn("\x1b", done.stdout + done.stderr)
        self.assertRegex(done.stderr, r"^a,b.json:3:1: error: .*\(0, 0\).* \[multiple-solutions\]")

    def test_quiet_lists_only_failures(self):
        self.assertNotIn("fine", self.tool("lvl-verify", "-q", self.name, status=1).stdout)

    def test_junit_has_a_case_a_level(self):
        self.tool("lvl-verify", "--report", "junit", "-o", "report.xml", self.name, status=1)
        suite = ElementTree.fromstring(self.read("report.xml")).find("testsuite")
        self.assertEqual((suite.get("tests"), suite.get("failures")), ("2", "1"))
        passed, failed = suite.findall("testcase")
        self.assertIsNone(passed.find("failure"))
        self.assertEqual(failed.get("name"), HOSTILE_ID.replace("\x1b", "\\x1B"))
        self.assertEqual(failed.find("failure").get("type"), "multiple")

    def test_github_annotations_stay_on_one_line(self):
        output = self.tool("lvl-verify", "--report", "github", self.name, status=1).stdout
        [line] = output.splitlines()
        self.assertTrue(line.startswith("::error file=a%2Cb.json,line=3,col=1,title="), line)
        self.assertIn("%0A%3A%3Aerror%3A%3A%250A%2C", line)

    def test_an_input_that_cannot_be_read_is_in_the_report(self):
        (self.folder / "empty").mkdir()
        for inputs, failures in [([self.name, "gone.yaml"], 2), (["gone.yaml"], 1), (["empty"], 1)]:
            output = self.tool("lvl-verify", "--report", "junit", *inputs, status=2).stdout
            suites = ElementTree.fromstring(output)
            self.assertEqual(suites.get("failures"), str(failures))
            self.assertEqual(len(suites.findall(".//failure")), failures)
        output = self.tool("lvl-verify", "--report=github", self.name, "gone.yaml", status=2).stdout
        self.assertRegex(
            output, r"^::error file=gone.yaml,.*No such file.*\[cannot-read\]\n::error"
        )

    def test_github_gets_one_annotation_a_level_worst_first_and_a_table(self):
        codes = {
            "a|<b>": UNIQUE,
            "twin": UNIQUE,
            "two": MULTIPLE,
            "none": UNSOLVABLE,
            "bad": MALFORMED,
        }
        self.write("p.json", pack(*[pipes(name, code) for name, code in codes.items()]))
        self.write("summary.md", "earlier\n")
        with mock.patch.dict(ENVIRONMENT, GITHUB_STEP_SUMMARY="summary.md"):
            done = self.tool("lvl-verify", "--strict", "--report", "github", "p.json", status=1)
        self.assertEqual(re.findall("title=(.*?)::", done.stdout), ["bad", "none", "two", "twin"])
        self.assertRegex(done.stdout, r"::error .*title=twin::[^%]*\[duplicate\]\n$")
        summary = self.read("summary.md")
        self.assertTrue(summary.startswith("earlier\n"))
        names = [row.split(" | ")[2] for row in summary.splitlines() if row.startswith("|")]
        self.assertEqual(names[2:], ["bad", "none", "two", "twin", "a\\|&lt;b>"])

    def test_a_report_never_replaces_its_input(self):
        before = self.read(self.name)
        self.tool("lvl-verify", self.name, "-o", self.name, status=2)
        self.assertEqual(self.read(self.name), before)
