"""lvl-convert: nothing is lost on the way."""

import json
import os

import yaml
from samples import MALFORMED, OTHER_UNIQUE, UNIQUE, pack, pipes
from support import CommandTest

META = {"n": 7, "x": 0.5, "text": "007", "no": "no", "none": None, "deep": [{"é": [True, []]}]}
COMMENTED = f'lvlkit: 1\nlevels:\n  # my best\n  - {{family: pipes, code: "{UNIQUE}"}}\n'


class Convert(CommandTest):
    def test_a_pack_survives_yaml_and_json(self):
        level = pipes("007", UNIQUE, title="a: #b", expect="unique", difficulty=3, meta=META)
        original = pack(level, title="null", meta=META)
        self.tool("lvl-convert", self.write("a.json", original), "-o", "b.yaml")
        self.tool("lvl-convert", "b.yaml", "-o", "c.json")
        self.assertEqual(yaml.safe_load(self.read("b.yaml")), json.loads(original))
        self.assertEqual(json.loads(self.read("c.json")), json.loads(original))

    def test_a_bad_level_stops_a_file_but_not_the_rest(self):
        name = self.write("codes.txt", f"{UNIQUE}\n{MALFORMED}\n{OTHER_UNIQUE}\n")
        rest = f"{UNIQUE}\n{OTHER_UNIQUE}\n"
        self.assertEqual(self.tool("lvl-convert", name, "--to", "code", status=1).stdout, rest)
        self.write("out.txt", "before")
        self.tool("lvl-convert", name, "--to", "code", "-o", "out.txt", status=1)
        self.assertEqual(self.read("out.txt"), "before")
        self.tool("lvl-convert", name, "--to", "code", "-o", "out.txt", "--force", status=1)
        self.assertEqual(self.read("out.txt"), rest)

    def test_rewriting_in_place_keeps_comments_unless_forced(self):
        name = self.write("pack.yaml", COMMENTED)
        os.symlink(name, self.folder / "link.yaml")
        self.assertIn(
            "comments", self.tool("lvl-convert", name, "-o", "link.yaml", status=2).stderr
        )
        self.assertEqual(self.read(name), COMMENTED)
        (self.folder / name).chmod(0o640)
        self.tool("lvl-convert", name, "-o", "link.yaml", "--force")
        self.assertNotIn("#", self.read(name))
        self.assertTrue((self.folder / "link.yaml").is_symlink())
        self.assertEqual((self.folder / name).stat().st_mode & 0o777, 0o640)

    def test_rewriting_in_place_keeps_unselected_levels(self):
        name = self.write("pack.json", pack(pipes("a", UNIQUE), pipes("b", OTHER_UNIQUE)))
        self.tool("lvl-convert", name, "--select", "a", "-o", name, status=2)
        self.assertIn(OTHER_UNIQUE, self.read(name))

    def test_clashing_ids_make_no_pack(self):
        done = self.tool("lvl-convert", "--code", UNIQUE, "--code", OTHER_UNIQUE, status=1)
        self.assertEqual(done.stdout, "")
        self.assertIn("[repeated-id]", done.stderr)

    def test_json_lines_carry_each_level_converted(self):
        [line] = self.json_lines("lvl-convert", "--code", UNIQUE, "--to", "code")
        self.assertEqual(line["text"], UNIQUE + "\n")
