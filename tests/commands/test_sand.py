"""Sand through the tools: rule files, boards, warnings, pictures and requests."""

import hashlib
import json
import re
import xml.etree.ElementTree as ElementTree

import jsonschema
from support import ROOT, CommandTest

SHIPPED = sorted((ROOT / "levels" / "rules").glob("*.json"))
DIGESTS = {
    "fall": "26fb7cce",
    "heap": "7a6ed522",
    "liquid": "5d15e3ec",
    "mud": "9b3cf924",
    "scatter": "fc59f8e0",
    "water": "f3fd03bb",
}
SCHEMA = jsonschema.Draft202012Validator(
    json.loads((ROOT / "schemas/rules.schema.json").read_text())
)
FALL = ("* * * * X * * O *", "* * * * -1 * * 1 *")


def rule_set(*rules, size=(3, 3), **settings):
    return {
        "name": "StencilReplaceRule",
        "settings": {
            "stencil_size": {"x": size[0], "y": size[1]},
            "smoothing_enabled": False,
            "definition": [[condition.split(), apply.split()] for condition, apply in rules],
            **settings,
        },
    }


def level(board, **keys):
    return {"family": "sand", "board": board, **keys}


class SandTest(CommandTest):
    def save(self, content, name="input.json"):
        return self.write(name, json.dumps(content))

    def problems(self, content, status=0):
        [result] = self.json_lines("lvl-verify", self.save(content), status=status)
        return [(problem["code"], problem["message"]) for problem in result["diagnostics"]]

    def assert_refused(self, content, code, *words):
        [(found, message)] = self.problems(content, status=1)
        self.assertEqual(found, code)
        for word in words:
            self.assertIn(word, message)

    def values(self, *arguments):
        return self.json_lines("lvl-sim", "--values", *arguments)[0]["values"]


class Rules(SandTest):
    def test_shipped_sets_are_sound_and_never_change(self):
        digests = {}
        board = self.write("board.txt", ".9o.\n.oo.\n.#..\n....\n")
        for path in SHIPPED:
            self.tool("lvl-verify", "--strict", path)
            SCHEMA.validate(json.loads(path.read_text()))
            by_name = self.values(board, "--steps", 9, "--rules", path.stem)
            self.assertEqual(by_name, self.values(board, "--steps", 9, "--rules", path))
            self.assertEqual(sum(map(sum, by_name)), 1200000)
            content = json.dumps(json.loads(path.read_text())).encode()
            digests[path.stem] = hashlib.sha256(content).hexdigest()[:8]
        self.assertEqual(digests, DIGESTS)

    def test_liquid_runs_out_of_a_silo_that_water_plugs(self):
        board = self.write("board.txt", "." * 15 + "#9#" + "." * 15 + "\n" + "." * 33 + "\n")
        silo = {
            rules: self.values(board, "--steps", 99, "--rules", rules)[0][16]
            for rules in ("water", "liquid")
        }
        self.assertEqual(silo, {"water": 800000, "liquid": 0})

    def test_a_wrong_symbol_or_length_names_its_place(self):
        wrong = rule_set(FALL, ("* * * * X * * o *", FALL[1]))
        self.assert_refused(wrong, "bad-symbol", "rule 2", "position 8", "row 3, column 2")
        self.assert_refused(rule_set((FALL[0], "* * * * R * * 1 *")), "bad-symbol", "position 5")
        self.assert_refused(rule_set((FALL[0], "* 1")), "bad-rule", "rule 1", "2 symbols", "9")

    def test_the_reader_and_the_schema_accept_the_same(self):
        def with_amount(amount):
            return rule_set(size=(1, 1), definition=[[["X"], [amount]]])

        good = [with_amount(k) for k in (-2, 0.5, "-2", "1e-5", ".5", 1000000, "+R")]
        good += [rule_set(), rule_set(*[FALL] * 256), rule_set(size=(7, 1), smoothing_factor=-3)]
        bad = [with_amount(k) for k in (1000001, "two", "+r", "", None, True, [1], "nan")]
        bad += [rule_set(size=size) for size in ((2, 3), (3, 9), (0, 1))]
        bad += [rule_set(*[FALL] * 257), rule_set(smoothing=1), rule_set(smoothing_enabled=3)]
        bad += [{**rule_set(), "name": "Other"}, {"name": "StencilReplaceRule"}]
        bad += [rule_set(definition=[[["X"]]], size=(1, 1))]
        names = [self.save(rules, f"{i:02}.json") for i, rules in enumerate(good + bad)]
        expected = [True] * len(good) + [False] * len(bad)
        results = self.json_lines("lvl-verify", *names, status=1)
        self.assertEqual([result["pass"] for result in results], expected)
        self.assertEqual([SCHEMA.is_valid(rules) for rules in good + bad], expected)

    def test_each_warning_names_its_rule(self):
        rules = rule_set(
            ("X O *", "-1 1 *"),
            ("* X O", "* - +R"),
            ("O X O", "+ -R +R"),
            ("# X *", "+ - *"),
            ("* # *", "* * *"),
            ("O X O", "+ -R -R"),
            size=(3, 1),
        )
        found = [(code, message.split()[1]) for code, message in self.problems(rules)]
        expected = [("destroys-sand", "2"), ("creates-sand", "3"), ("writes-to-wall", "4")]
        expected += [("never-matches", "5"), ("creates-sand", "6"), ("destroys-sand", "6")]
        self.assertEqual(found, [(f"rule-{code}", rule) for code, rule in expected])

    def test_a_rule_file_is_written_as_the_playground_exports_it(self):
        rules = rule_set(
            FALL, ("* . * # X * * O *", "* +R * * -R * * 1e-5 *"), smoothing_factor=0.3
        )
        self.tool("lvl-convert", self.save(rules), "--to", "yaml", "-o", "pack.yaml")
        done = self.tool("lvl-convert", "pack.yaml", "--to", "rules")
        self.assertEqual(json.loads(done.stdout), rules)
        self.assertNotIn("warning", done.stderr)
        wide = self.tool("lvl-convert", self.save(rule_set(size=(5, 3))), "--to", "rules")
        self.assertIn("[stencil-not-3x3]", wide.stderr)


class Levels(SandTest):
    def test_board_text_keeps_rows_that_start_with_a_wall(self):
        board = self.write("board.txt", "#o#\r\n\r\n  #.#\r\n###")
        self.assertEqual(self.values(board, "--steps", 1), [[0, 0, 0], [0, 100000, 0], [0, 0, 0]])
        self.assertEqual(self.tool("lvl-convert", board, "--to", "sand").stdout, "#o#\n#.#\n###\n")

    def test_a_faulty_board_is_pointed_at(self):
        for text, place in ((".oo.\n.O..\n", (2, 2)), (".oo.\n...\n", (2, 1))):
            [result] = self.json_lines("lvl-verify", self.write("board.txt", text), status=1)
            [problem] = result["diagnostics"]
            self.assertEqual((problem["line"], problem["column"]), place)
        self.assert_refused(level(["." * 4097]), "limit", "4096")
        self.assert_refused(level(["."] * 4097), "limit", "4096")
        self.assert_refused(level([]), "bad-board")

    def test_a_goal_needs_steps_and_slots_on_the_board(self):
        task = {"goal": [{"min": 1}], "place": 1}
        self.assertIn("steps", self.problems(level(["o"], **task), status=1)[0][1])
        off = level(["o."], steps=1, slots=["0,0", "1,0 -> 2,0"], **task)
        self.assert_refused(off, "slot-off-board", "slot 2", "(2, 0)")

    def test_a_plank_replaces_the_sand_under_it(self):
        task = {"steps": 2, "slots": ["0,0"], "place": 1, "goal": [{"max": 1}]}
        name = self.save(level(["oo", ".."], **task))
        self.assertEqual(self.values(name, "--play", "1"), [[0, 0], [0, 100000]])

    def test_a_diverging_run_names_the_step_and_does_not_win(self):
        growing = rule_set((".", "1000000"), size=(1, 1))
        scene = level(["."], rules=growing, steps=10001, goal=[{"min": 1}])
        [result] = self.json_lines("lvl-sim", self.save(scene), status=1)
        self.assertIn("step 10001", result["diagnostics"][0]["message"])
        self.assertEqual(self.values("input.json", "--steps", 10000), [[10**15]])
        [result] = self.json_lines("lvl-solve", "input.json")
        self.assertEqual(result["verdict"], "unsolvable")

    def test_a_total_may_pass_64_bits(self):
        sinking = rule_set(*[(".", "-1000000")] * 250, size=(1, 1))
        scene = level(["o" + "." * 99] * 100, rules=sinking, steps=38)
        [result] = self.json_lines("lvl-sim", self.save(scene))
        self.assertEqual(result["total"], 100 * 100000 - 10000 * 38 * 250 * 10**11)

    def test_duplicates_differ_only_in_order_and_spelling(self):
        def puzzle(slots, goals, rules, board=("o.", "..")):
            return level(board, rules=rules, steps=2, slots=slots, place=1, goal=goals)

        slots, goals = ["0,1", "1,1"], [{"min": 1}, {"area": "0,1", "max": 0}]
        levels = [
            puzzle(slots, goals, "fall"),
            puzzle(slots[::-1], goals[::-1], rule_set((FALL[0], "0 * * * -1.0 * * 1 *"))),
            puzzle(slots, goals, "heap"),
            puzzle(slots, goals, "fall", board=("2.", "..")),
        ]
        results = self.json_lines("lvl-verify", self.save({"lvlkit": 1, "levels": levels}))
        self.assertEqual([len(result["diagnostics"]) for result in results], [0, 1, 0, 0])


class Numbers(SandTest):
    def test_rows_of_mere_numbers_are_no_board(self):
        for text in ("2345678\n", "234\n567\n", "23.5\n4.25\n"):
            [result] = self.json_lines("lvl-verify", self.write("a.txt", text), status=1)
            self.assertEqual(result["verdict"], "invalid")
        for board in ("999\n...\n", ".#9#.\n.....\n", "#9#\n...\n"):
            [result] = self.json_lines("lvl-verify", self.write("b.txt", board))
            self.assertEqual(result["format"], "sand")
        self.tool("lvl-verify", "--from", "sand", self.write("c.txt", "999\n"))


# The plank in slot 1 sends the grain to the left.
SLIDE = level([".o.", "...", "...", "..."], steps=9, slots=["1,2", "2,0"], place=1)
SLIDE["goal"] = [{"area": "0,3", "min": 1}]


class Puzzles(SandTest):
    def lints(self, content):
        [result] = self.json_lines("lvl-verify", "--lint", self.save(content))
        return {problem["code"]: problem["message"] for problem in result["diagnostics"]}

    def test_simulating_says_whether_the_goal_is_met(self):
        for moves, solved, count in (((), False, 0), (("--play", "1"), True, 1)):
            [result] = self.json_lines("lvl-sim", self.save(SLIDE), *moves)
            self.assertEqual((result["solved"], result["goals"][0]), (solved, count))

    def test_an_answer_that_changes_with_more_steps_is_unsettled(self):
        self.assertNotIn("unsettled", self.lints(SLIDE))
        early = {**SLIDE, "steps": 2, "goal": [{"area": "0,2", "min": 1}]}
        self.assertIn("slot 1 wins at step 2 but not at step 3", self.lints(early)["unsettled"])
        late = level(["o", *"." * 6], steps=2, slots=["0,1"], place=1, expect="solvable")
        late["goal"] = [{"area": "0,6", "max": 0}]
        self.assertIn("wins at step 2 but not at step 6", self.lints(late)["unsettled"])

    def test_a_solution_that_needs_its_seed_is_lucky(self):
        found = [
            self.lints({**SLIDE, "rules": "scatter", "seed": seed, "goal": goal, "place": place})
            for seed, goal, place in ((self.winning_seed(), SLIDE["goal"], 1), (0, [{"min": 1}], 0))
        ]
        self.assertRegex(found[0]["lucky"], r"loses under \d\d of the next 100 seeds.*\(0, 3\)")
        self.assertNotIn("lucky", found[1])

    def winning_seed(self):
        name = self.save({**SLIDE, "rules": "scatter"})
        for seed in range(20):
            if self.json_lines("lvl-sim", name, "--play", 1, "--seed", seed)[0]["solved"]:
                return seed
        self.fail("no seed wins")

    def test_a_step_says_where_its_plank_sends_the_sand(self):
        [result] = self.json_lines("lvl-solve", "--explain", self.save(SLIDE))
        [step] = [step for step in result["steps"] if "lands" in step]
        self.assertEqual((step["slot"], step["side"], step["lands"]), (1, "left", [0, 3]))
        self.assertEqual(result["margin"], 1)


class Pictures(SandTest):
    def test_a_puzzle_names_its_rules_and_what_its_silos_hold(self):
        mud = json.loads((ROOT / "levels/rules/mud.json").read_text())
        for rules, words in ((mud, "by the mud rules"), (rule_set(FALL, FALL), "2 rules of its")):
            name = self.save({**SLIDE, "board": ["7.3", "o..", "...", "..."], "rules": rules})
            svg = self.tool("lvl-render", name, "--to", "svg").stdout
            texts = [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]
            self.assertLessEqual({"7", "3"}, set(texts))
            self.assertIn(words, " ".join(texts))
            self.assertIn("hold 8 and 3 grains", " ".join(texts))

    def test_a_board_is_shown_at_any_step(self):
        board = self.write("board.txt", "3\n.\n.\n")
        for flags in (("--steps", 2), ("--at-step", 2, "--steps", 50)):
            shown = self.tool("lvl-render", board, *flags).stdout
            self.assertEqual(
                shown.split("\n")[:4], ["2", ".", "o", "After 2 steps by the heap rules."]
            )

    def test_values_are_shaded(self):
        split = rule_set(("O X O", "-0.3 -0.1 0.4"), size=(3, 1))
        name = self.save(level([".o..9"], rules=split, steps=1))
        self.assertIn("~o:.9", self.tool("lvl-render", name, "--view", "solution").stdout)
        svg = self.tool("lvl-render", name, "--view", "solution", "--to", "svg").stdout
        self.assertIn("blue dot", svg)
        paths = ElementTree.fromstring(svg).findall(".//{*}path")
        self.assertGreaterEqual(len({str({**path.attrib, "d": ""}) for path in paths}), 4)

    def test_rules_are_drawn_with_signs(self):
        name = self.save(rule_set(("O X #", "+R -0.25 *"), size=(3, 1)))
        self.assertIn("O X # -> +0.5R -0.25 *", self.tool("lvl-render", name).stdout)
        svg = self.tool("lvl-render", name, "--view", "rules", "--to", "svg").stdout
        texts = [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]
        self.assertLessEqual({"+0.5R", "-0.25"}, set(texts))


class Requests(SandTest):
    def test_sand_may_move_any_way(self):
        rising = rule_set(("O X *", "1 -1 *"), size=(1, 3))
        blown = rule_set(("* X O", "* -1 1"), size=(3, 1))
        smooth = rule_set(FALL, smoothing_enabled=True)
        for rules in (rising, blown, smooth):
            options = ("--size", "14x12", "--slots", 4, "--place", 2, "--seed", 1)
            self.tool("lvl-gen", "sand", *options, "--rules", self.save(rules), "-o", "out.json")
            [made] = json.loads(self.read("out.json"))["levels"]
            self.assertEqual(
                made["rules"]["settings"]["definition"], rules["settings"]["definition"]
            )
            self.tool("lvl-verify", "--strict", "--cross-check", "out.json")

    def test_impossible_requests_are_refused_with_the_reason(self):
        still = self.save(rule_set(), "still.json")
        wild = self.save(rule_set(smoothing_enabled=True, smoothing_factor=9), "wild.json")
        for options, words in (
            (("--rules", still), "move no sand"),
            (("--rules", wild), "diverges"),
            (("--slots", 3, "--place", 4), "more slots (--slots)"),
            (("--size", "8x8", "--slots", 30), "has room for"),
            (("--size", "8x8", "--cups", 8), "has room for"),
            (("--slots", 40, "--place", 10), "too many to prove"),
            (("--budget", 1000), "raise the budget"),
        ):
            self.assertIn(words, self.tool("lvl-gen", "sand", *options, status=1).stderr)

    def test_fairness_gives_way_with_a_warning_unless_a_margin_is_demanded(self):
        options = ("--size", "12x10", "--slots", 1, "--seed", 1)
        self.assertIn("a dry place does not matter", self.tool("lvl-gen", "sand", *options).stderr)
        refusal = self.tool(
            "lvl-gen", "sand", *options, "--margin", 100, "--dry", 0, status=1
        ).stderr
        self.assertIn("only narrowly", refusal)
        self.tool("lvl-gen", "sand", *options, "--margin", 5, "--dry", 0, "-o", "out.json")
        self.assertGreaterEqual(self.json_lines("lvl-solve", "--grade", "out.json")[0]["margin"], 5)

    def test_every_terrain_gives_fair_levels_whose_cups_stand(self):
        for terrain in ("bins", "terraces", "valley", "towers", "funnel", "shelves"):
            options = ("--terrain", terrain, "--slots", 6, "--place", 2, "--seed", 1)
            self.tool("lvl-gen", "sand", *options, "-o", "out.json")
            self.tool("lvl-verify", "--strict", "--lint", "out.json")
            [made] = json.loads(self.read("out.json"))["levels"]
            for goal in made["goal"]:
                left, _, right, bottom = map(int, re.findall(r"\d+", goal["area"]))
                below = [*made["board"], "#" * 24][bottom + 1]
                self.assertEqual(set(below[left : right + 1]), {"#"})


BASE = [
    "...#9#....#9#...",
    "...#9#....#9#...",
    *["." * 16] * 8,
    "...#...#....#...",
    "...#...#....#...",
]


class Bases(SandTest):
    def generate(self, base, *options):
        self.tool("lvl-gen", "sand", "--base", base, "--seed", 1, *options, "-o", "out.json")
        self.tool("lvl-verify", "--strict", "out.json")
        return json.loads(self.read("out.json"))["levels"]

    def test_levels_keep_the_board_and_differ_in_more_than_a_decoy(self):
        base = self.write("base.txt", "\n".join(BASE))
        levels = self.generate(base, "--count", 4, "--slots", 6, "--place", 2, "--rules", "water")
        self.tool("lvl-verify", "--strict", "--lint", "out.json")
        self.assertEqual([made["board"] for made in levels], [BASE] * 4)
        essences = {
            str([[made["slots"][slot - 1] for slot in made["solution"]], made["goal"]])
            for made in levels
        }
        self.assertEqual(len(essences), 4)

    def test_slots_goals_and_steps_of_the_base_stay(self):
        goal = {"area": "0,10 -> 2,11", "min": 4}
        base = level(BASE, steps=90, slots=["9,7 -> 12,7"], place=2, goal=[goal])
        [made] = self.generate(self.save(base), "--slots", 5)
        self.assertEqual((made["slots"][0], made["goal"][0]), (base["slots"][0], goal))
        self.assertEqual((made["steps"], made["place"], len(made["slots"])), (90, 2, 5))

    def test_a_hopeless_base_is_refused_with_the_place(self):
        for base, words in (
            (level(["." * 8] * 8), "no sand"),
            (level(["." * 8] * 7 + ["..#o#..."]), "(3, 7)"),
            (level(BASE, steps=9, goal=[{"area": "0,11 -> 3,11", "min": 4}]), "(0, 11) to (3, 11)"),
            (level(["o.", ".."]), "2x2"),
        ):
            refusal = self.tool("lvl-gen", "sand", "--base", self.save(base), status=1).stderr
            self.assertIn(words, refusal)
