"""A file that is given to the wrong tool or flag is told where it belongs."""

from samples import UNIQUE, pack, pipes
from support import CommandTest


class WrongFile(CommandTest):
    def test_a_base_is_no_level(self):
        done = self.tool("lvl-verify", self.write("base.txt", "┌┬┐\n│?│\n└┴┘\n"), status=1)
        self.assertRegex(done.stderr, r"base.txt:2:2: .*free cell.*\(lvl-gen pipes --base\)")

    def test_a_play_log_is_no_pack_and_a_search_passes_over_it(self):
        log = self.write("ann.json", '{"lvlkit-plays": 1, "levels": [{"id": "one"}]}')
        self.assertIn("--plays", self.tool("lvl-verify", log, status=1).stderr)
        self.write("p.json", pack(pipes("one", UNIQUE)))
        self.assertEqual([line["id"] for line in self.json_lines("lvl-verify", ".")], ["one"])

    def test_a_recipe_is_no_family(self):
        self.assertIn("put --recipe before", self.tool("lvl-gen", "w.recipe.yaml", status=2).stderr)

    def test_a_missing_folder_is_refused_before_levels_are_made(self):
        done = self.tool("lvl-gen", "pipes", "--seed", 1, "-o", "new/a.yaml", status=2)
        self.assertRegex(done.stderr, r"\Alvl-gen: error: cannot write new/a.yaml: No such.*\n\Z")
