"""lvl-solve and lvl-sim, in what does not depend on the family."""

from samples import MULTIPLE, UNIQUE, UNIQUE_SOLVED, UNSOLVABLE, pack, pipes
from support import CommandTest


class Solve(CommandTest):
    def solve(self, code, *flags, status=0):
        [line] = self.json_lines("lvl-solve", "--code", code, *flags, status=status)
        return line

    def test_the_verdict_does_not_depend_on_the_limit(self):
        for limit, count, complete in [(1, 1, False), (2, 2, True), (50, 2, True)]:
            line = self.solve(MULTIPLE, "--limit", limit)
            self.assertEqual(
                (line["verdict"], line["count"], len(line["solutions"]), line["complete"]),
                ("multiple", count, count, complete),
            )

    def test_solutions_are_in_the_stored_form(self):
        self.assertEqual(self.solve(UNIQUE)["solutions"], [UNIQUE_SOLVED])
        self.assertNotIn("solutions", self.solve(UNIQUE, "--count-only"))

    def test_unsolvable_is_an_answer_and_unknown_is_not(self):
        self.assertEqual(self.solve(UNSOLVABLE)["verdict"], "unsolvable")
        self.assertIs(self.solve(UNIQUE, "--budget", 1, status=3)["complete"], False)

    def test_grade_and_explanation_are_added_on_request(self):
        line = self.solve(UNIQUE, "--grade", "--explain")
        self.assertIn(line["difficulty"], range(1, 101))
        text = self.tool("lvl-solve", "--explain", "--code", UNIQUE).stdout
        self.assertIn("verdict: unique\n", text)
        self.assertIn("\n".join(line["explanation"]), text)
        self.assertGreater(len(line["explanation"]), 0)


class Simulate(CommandTest):
    def test_the_stored_solution_can_be_played(self):
        name = self.write("pack.json", pack(pipes("a", UNIQUE, solution=UNIQUE_SOLVED)))
        self.assertIs(self.json_lines("lvl-sim", name)[0]["solved"], False)
        self.assertIs(self.json_lines("lvl-sim", "--play", "solution", name)[0]["solved"], True)

    def test_playing_a_solution_that_is_not_stored_is_wrong_usage(self):
        self.tool("lvl-sim", "--play", "solution", "--code", UNIQUE, status=2)

    def test_quiet_leaves_only_the_figures(self):
        output = self.tool("lvl-sim", "-q", "--code", UNIQUE_SOLVED).stdout
        self.assertEqual(output, "id: code\nsolved: true\nwet: 3\nleaks: 0\n\n")
