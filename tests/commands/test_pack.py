"""lvl-pack. Its merging of shards is in test_shards.py."""

import json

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
from support import CommandTest

META = {"stars": 3, "text": "3", "list": [True, None, 1.5]}


class PackTest(CommandTest):
    def inputs(self, *texts):
        return [self.write(f"{number}.json", text) for number, text in enumerate(texts, 1)]

    def edit(self, *arguments, status=0):
        done = self.tool("lvl-pack", *arguments, "--to", "json", status=status)
        self.messages = done.stderr
        return json.loads(done.stdout)

    def ids(self, *arguments):
        return [level["id"] for level in self.edit(*arguments)["levels"]]


class Merge(PackTest):
    def test_a_clash_of_ids_fails_or_is_renumbered(self):
        names = ["a-009", "a-002", "intro", "intro-2"]
        files = self.inputs(*[pack(*(pipes(name, UNIQUE) for name in names))] * 2)
        done = self.tool("lvl-pack", "merge", *files, status=1)
        self.assertEqual((done.stdout, done.stderr.count("[repeated-id]")), ("", 4))
        fresh = ["a-010", "a-011", "intro-3", "intro-4"]
        self.assertEqual(self.ids("merge", "--renumber", *files), names + fresh)
        lines = self.json_lines("lvl-pack", "merge", "--renumber", *files)
        self.assertEqual([line.get("old_id") for line in lines], [None] * 4 + names)

    def test_titles_and_metas_are_not_lost_silently(self):
        one, two, three = self.inputs(
            pack(pipes("a", UNIQUE), title="One", meta={"by": "us", "x": 1}),
            pack(pipes("b", UNIQUE), title="Two", meta={"by": "us", "y": 2}),
            pack(pipes("c", UNIQUE), meta={"x": "1"}),
        )
        merged = self.edit("merge", one, two)
        self.assertEqual((merged["title"], merged["meta"]), ("One", {"by": "us", "x": 1, "y": 2}))
        self.assertRegex(self.messages, r"2\.json:1:\d+: warning: .*\[title-dropped\]")
        self.assertEqual(self.edit("merge", one, two, "--title", "Both")["title"], "Both")
        self.assertEqual(self.messages, "")
        self.assertEqual(self.edit("merge", one, three)["meta"], [{"by": "us", "x": 1}, {"x": "1"}])
        self.assertIn("[meta-listed]", self.messages)


class EveryEdit(PackTest):
    ACTIONS = ["merge", "dedupe", "sort", "refresh"]

    def test_what_is_the_users_survives(self):
        level = pipes("007", UNIQUE, title="A: b", meta=META, expect="solvable", origin={"x": 1})
        files = self.inputs(pack(level, title="T", meta=META))
        for action in self.ACTIONS:
            with self.subTest(action):
                result = self.edit(action, *files)
                self.assertEqual((result["title"], result["meta"]), ("T", META))
                self.assertEqual({key: result["levels"][0][key] for key in level}, level)

    def test_an_invalid_level_or_a_comment_leaves_the_file_alone(self):
        broken = pack(pipes("a", UNIQUE), pipes("b", MALFORMED))
        for text, status in (broken, 1), ("# mine\n" + pack(pipes("a", UNIQUE)), 2):
            for action in self.ACTIONS:
                with self.subTest(action):
                    self.write("p.yaml", text)
                    self.tool("lvl-pack", action, "p.yaml", "-o", "p.yaml", status=status)
                    self.assertEqual(self.read("p.yaml"), text)

    def test_wrong_usage(self):
        self.inputs(pack(pipes("a", UNIQUE)))
        for words in [
            "",
            "shuffle 1.json",
            "merge",
            "merge 1.json --by id",
            "sort 1.json --by colour",
            "sort 1.json --by id,id",
            "stats 1.json --to json",
            "stats 1.json -o 1.json",
            "diff 1.json",
            "diff 1.json absent.json",
        ]:
            with self.subTest(words):
                self.assertEqual(self.tool("lvl-pack", *words.split(), status=2).stdout, "")


class Tidying(PackTest):
    def test_dedupe_keeps_the_first_and_says_what_goes(self):
        levels = pipes("a", UNIQUE), pipes("b", OTHER_UNIQUE), pipes("c", UNIQUE_MIRRORED, meta=1)
        files = self.inputs(pack(*levels), pack(*levels))
        self.assertEqual(self.ids("dedupe", *files), ["a", "b"])
        self.assertIn("'c' plays the same as 'a', and is dropped, with its meta", self.messages)

    def test_sort(self):
        files = self.inputs(
            pack(
                pipes("n10", UNIQUE, difficulty=5),
                pipes("n9", OTHER_UNIQUE, difficulty=50),
                pipes("n1", UNSOLVABLE),
                pipes("N2", UNIQUE, difficulty=5),
                pipes("m", OTHER_UNIQUE, difficulty=7),
            )
        )
        for keys, order in [
            ("size,difficulty", "m n9 n1 n10 N2"),
            ("difficulty", "n10 N2 m n9 n1"),
            ("-difficulty,id", "n9 m N2 n10 n1"),
            ("id", "m n1 N2 n9 n10"),
        ]:
            with self.subTest(keys):
                self.assertEqual(self.ids("sort", f"--by={keys}", *files), order.split())

    def test_sort_grades_levels_that_have_no_grade(self):
        self.tool("lvl-gen", "pipes", "--count", 12, "--seed", 1, "--to", "code", "-o", "c.txt")
        self.tool("lvl-pack", "sort", "c.txt", "--to", "code", "-o", "c.txt")
        grades = [line["difficulty"] for line in self.json_lines("lvl-solve", "--grade", "c.txt")]
        self.assertEqual(grades, sorted(grades))
        self.assertLess(grades[0], grades[-1])

    def test_refresh_mends_solutions_and_grades(self):
        files = self.inputs(pack(pipes("a", UNIQUE, solution=UNIQUE, difficulty=100)))
        grade = self.json_lines("lvl-solve", "--grade", *files)[0]["difficulty"]
        self.tool("lvl-pack", "refresh", *files, "-o", *files)
        level = json.loads(self.read(*files))["levels"][0]
        self.assertEqual((level["solution"], level["difficulty"]), (UNIQUE_SOLVED, grade))
        self.assertIs(self.json_lines("lvl-pack", "refresh", *files)[0]["refreshed"], False)

    def test_refresh_replaces_a_solution_that_no_longer_reads(self):
        files = self.inputs(pack(pipes("a", UNIQUE, solution=MALFORMED)))
        self.assertEqual(self.edit("refresh", *files)["levels"][0]["solution"], UNIQUE_SOLVED)

    def test_refresh_keeps_the_designers_choice_of_solution(self):
        second = self.json_lines("lvl-solve", "--code", MULTIPLE)[0]["solutions"][1]
        files = self.inputs(pack(pipes("a", MULTIPLE, solution=second)))
        self.assertEqual(self.edit("refresh", *files)["levels"][0]["solution"], second)
        self.assertIn("[multiple-solutions]", self.messages)

    def test_refresh_fails_on_a_level_with_no_solution(self):
        text = pack(pipes("a", UNSOLVABLE, solution=UNSOLVABLE, difficulty=9))
        files = self.inputs(text)
        self.tool("lvl-pack", "refresh", *files, "-o", *files, status=1)
        self.assertEqual(self.read(*files), text)
        self.tool("lvl-pack", "refresh", *files, "--force", "-o", *files, status=1)
        self.assertEqual(json.loads(self.read(*files))["levels"], [pipes("a", UNSOLVABLE)])


class Reports(PackTest):
    def test_stats(self):
        grades = {"a": 10, "b": 11, "c": 100}
        levels = [pipes(name, UNIQUE, difficulty=grade) for name, grade in grades.items()]
        files = self.inputs(pack(*levels, pipes("d", UNSOLVABLE)))
        report = self.tool("lvl-pack", "stats", *files).stdout
        rows = [" ".join(line.split()) for line in report.splitlines()]
        for row in "levels 4", "duplicates 2", "pipes 3x2 3 10 11 100", "pipes 2x2 1":
            self.assertIn(row, rows)
        for row in "1-10 1 #", "11-20 1 #", "21-30 0", "91-100 1 #", "none 1 #":
            self.assertIn(row, rows)
        lines = self.json_lines("lvl-pack", "stats", *files)
        self.assertEqual([line.get("difficulty") for line in lines], [10, 11, 100, None])
        self.assertEqual(codes_of(lines[3]), ["not-graded"])

    def test_diff_says_what_changed(self):
        files = self.inputs(
            pack(pipes("a", OTHER_UNIQUE), pipes("b", UNIQUE), pipes("gone", UNIQUE)),
            pack(pipes("a", MULTIPLE, title="\x1b"), pipes("b", UNIQUE), pipes("new", UNSOLVABLE)),
        )
        self.assertEqual(
            self.tool("lvl-pack", "diff", *files, status=1).stdout.splitlines(),
            [
                "changed a (was unique, now multiple)",
                '  + title: "\\u001b"',
                f'  - code: "{OTHER_UNIQUE}"',
                f'  + code: "{MULTIPLE}"',
                "added new (unsolvable)",
                "removed gone",
                "1 changed, 1 added, 1 removed, 1 the same",
            ],
        )
        lines = self.json_lines("lvl-pack", "diff", *files, status=1)
        self.assertEqual([x["change"] for x in lines], ["changed", "same", "added", "removed"])
        self.assertEqual((lines[0]["keys"], lines[0]["old_verdict"]), (["title", "code"], "unique"))

    def test_diff_sees_order_and_titles_but_not_spelling(self):
        a, b = pipes("a", UNIQUE, meta=META), pipes("b", OTHER_UNIQUE)
        one, two = self.inputs(pack(a, b), pack(b, a, title="T"))
        self.tool("lvl-convert", one, "-o", "same.yaml")
        self.assertEqual(self.tool("lvl-pack", "diff", one, "same.yaml").stdout, "")
        report = self.tool("lvl-pack", "diff", one, two, status=1).stdout
        self.assertIn("title changed", report)
        self.assertIn("order changed", report)

    def test_diff_shows_only_the_items_of_a_list_that_differ(self):
        old, new = (pack(pipes("a", UNIQUE, meta=list(rows))) for rows in ("pqrs", "pqxrs"))
        report = self.tool("lvl-pack", "diff", *self.inputs(old, new), status=1).stdout
        self.assertEqual(report.splitlines()[1:-1], ['  + meta 3: "x"'])
