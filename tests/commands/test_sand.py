"""Sand through the tools: rule files, boards, warnings, pictures and requests."""

import hashlib
import json
import xml.etree.ElementTree as ElementTree

import jsonschema
from support import ROOT, CommandTest

SHIPPED = sorted((ROOT / "levels" / "rules").glob("*.json"))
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
        digest = hashlib.sha256()
        board = self.write("board.txt", ".9o.\n.oo.\n.#..\n....\n")
        for path in SHIPPED:
            self.tool("lvl-verify", "--strict", path)
            SCHEMA.validate(json.loads(path.read_text()))
            by_name = self.values(board, "--steps", 9, "--rules", path.stem)
            self.assertEqual(by_name, self.values(board, "--steps", 9, "--rules", path))
            self.assertEqual(sum(map(sum, by_name)), 1200000)
            digest.update(json.dumps([path.stem, json.loads(path.read_text())]).encode())
        self.assertEqual(digest.hexdigest()[:16], "4ea60a04404de7d6")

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


class Pictures(SandTest):
    def test_a_board_is_shown_at_any_step(self):
        board = self.write("board.txt", "3\n.\n.\n")
        for flags in (("--steps", 2), ("--at-step", 2, "--steps", 50)):
            shown = self.tool("lvl-render", board, *flags).stdout
            self.assertEqual(shown.split("\n")[:4], ["2", ".", "o", "After 2 steps."])

    def test_values_are_shaded(self):
        split = rule_set(("O X O", "-0.3 -0.1 0.4"), size=(3, 1))
        name = self.save(level([".o..9"], rules=split, steps=1))
        self.assertIn("~o:.9", self.tool("lvl-render", name, "--view", "solution").stdout)
        svg = self.tool("lvl-render", name, "--view", "solution", "--to", "svg").stdout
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
            (("--slots", 3, "--place", 4), "raise --slots"),
            (("--size", "8x8", "--slots", 30), "has room for"),
            (("--size", "8x8", "--cups", 8), "has room for"),
            (("--slots", 40, "--place", 10), "too many to prove"),
            (("--budget", 1000), "raise --budget"),
        ):
            self.assertIn(words, self.tool("lvl-gen", "sand", *options, status=1).stderr)
