"""lvl-gen from recipes."""

import json
import subprocess

from recipes import RecipeTest, recipe, section
from support import BIN, ENVIRONMENT

GENERATE = ["lvl-gen", "--recipe", "r.json"]


class Recipes(RecipeTest):
    def test_title_meta_and_ids(self):
        parts = section("a", count=2), section("b", count=1, id="boss"), section("c", id="{n}c")
        self.write("r.json", recipe(*parts, title="World", meta={"n": 1, "text": "1"}))
        pack = self.generate("--recipe", "r.json")
        self.assertEqual((pack["title"], pack["meta"]), ("World", {"n": 1, "text": "1"}))
        ids = [level["id"] for level in pack["levels"]]
        self.assertEqual(ids, ["a-001", "a-002", "boss", "001c", "002c", "003c", "004c"])

    def test_a_section_depends_on_its_name_and_not_its_place(self):
        a, b = section("a", size="7x7"), section("b", size="7x7")
        both = self.levels_of(a, b)
        self.assertEqual(self.levels_of(b, section("new"), a)[:4], both[4:])
        self.assertNotEqual(both[0]["code"], both[4]["code"])

    def test_a_ramp_climbs_through_its_band(self):
        levels = self.levels_of(section("a", size="7x7", count=12, difficulty="20-80", ramp=True))
        grades = [level["difficulty"] for level in levels]
        self.assertEqual(grades, sorted(grades))
        self.assertTrue(20 <= grades[0] <= 30 and 70 <= grades[-1] <= 80, grades)
        self.assertEqual([level["id"] for level in levels], [f"a-{n:03}" for n in range(1, 13)])

    def test_mistakes_are_reported_at_their_line(self):
        for text, line, code in [
            (recipe(section("a"), section("a")), 3, "repeated-name"),
            (recipe(section("a", id="x{n}"), section("b", id="x{n}")), 3, "repeated-id"),
            (recipe(section("a", lockd=1)), 2, "unknown-key"),
            (recipe({"family": "pipes"}), 2, "missing-key"),
            (recipe(section("a", difficulty="0-5")), 2, "bad-value"),
            (recipe(section("a"), section("b", locked=26)), 3, "infeasible"),
            (recipe(section("a"), generators={"pipes": 999}), 1, "generator-version"),
            (recipe(section("a"), **{"lvlkit-recipe": 4}), 1, "newer-version"),
        ]:
            with self.subTest(code):
                self.write("r.json", text)
                done = self.tool(*GENERATE, "-o", "p.yaml", status=1)
                self.assertRegex(done.stderr, rf"r\.json:{line}:\d+: error: .*\[{code}\]")
                self.assertEqual(self.files(), ["r.json"])

    def test_check_names_the_levels_that_differ(self):
        self.write("r.json", recipe(section("a")))
        self.tool(*GENERATE, "-o", "p.json")
        self.assertEqual(self.tool(*GENERATE, "--check", "p.json").stdout, "")
        pack = json.loads(self.read("p.json"))
        pack["levels"][1]["difficulty"] = pack["levels"][1]["difficulty"] % 100 + 1
        del pack["levels"][3]
        self.write("p.json", json.dumps(pack))
        report = self.tool(*GENERATE, "--check", "p.json", status=1).stdout
        self.assertEqual([n for n in range(1, 5) if f"a-00{n}" in report], [2, 4])
        self.assertEqual(json.loads(self.read("p.json")), pack)

    def test_the_expanded_recipe_gives_the_same_pack(self):
        self.write("r.json", recipe(section("a", ramp=True, wrap=True), title="T", meta=[1]))
        self.tool(*GENERATE, "--seed", 9, "--expand", "-o", "whole.yaml")
        self.assertIn("generators:", self.read("whole.yaml"))
        expected = self.generate("--recipe", "r.json", "--seed", 9)
        self.assertEqual(self.generate("--recipe", "whole.yaml"), expected)
        self.assertNotEqual(self.generate("--recipe", "r.json"), expected)

    def test_the_users_files_are_not_replaced(self):
        text = recipe(section("a"))
        self.write("r.json", text)
        self.write("p.yaml.journal", "Dear diary\n")
        self.tool(*GENERATE, "-o", "r.json", status=2)
        self.assertIn("[not-a-journal]", self.tool(*GENERATE, "-o", "p.yaml", status=2).stderr)
        self.assertEqual((self.read("r.json"), self.read("p.yaml.journal")), (text, "Dear diary\n"))

    def test_a_killed_run_goes_on(self):
        first = section("a", count=3, ramp=True)
        self.write("r.json", recipe(first, section("endless", size="60x60", count=100_000)))
        command = [BIN / "lvl-gen", "--recipe", "r.json", "--jobs", "1", "-o", "p.yaml"]
        with subprocess.Popen(command, cwd=self.folder, env=ENVIRONMENT) as process:
            self.addCleanup(process.kill)
            self.wait_for_file("p.yaml.journal", process)
            process.kill()
        self.write("p.yaml.journal", self.read("p.yaml.journal") + '{"id": "cut sh')

        self.write("r.json", recipe(first, section("b")))
        self.assertRegex(self.tool(*GENERATE, "-o", "p.yaml").stderr, "has [123] of the 7 levels")
        self.assertEqual(self.read("p.yaml"), self.tool(*GENERATE).stdout)
        self.assertEqual(self.files(), ["p.yaml", "r.json"])
