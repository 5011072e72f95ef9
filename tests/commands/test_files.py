"""No file is misread, and no work is lost when one is replaced."""

import json
import os
import subprocess

import yaml
from samples import UNIQUE, codes_of, pack, pipes
from support import BIN, ENVIRONMENT, CommandTest

MODELINE = "# yaml-language-server: $schema=pack.schema.json\n"
GENERATE = ["lvl-gen", "pipes", "--size", "4x4", "--count", 2, "-q", "--seed"]


def with_meta(meta):
    return f'lvlkit: 1\nlevels:\n  - family: pipes\n    code: "{UNIQUE}"\n    meta: {meta}\n'


class Reading(CommandTest):
    def convert(self, text, to="json"):
        return self.tool("lvl-convert", "-", "--to", to, stdin=text)

    def test_comments_in_json_are_skipped(self):
        text = f'// top\n{{"family": "pipes", /* a */ "code": "{UNIQUE}", "meta": [1, // one\n2]}}'
        self.assertEqual(json.loads(self.convert(text).stdout)["levels"][0]["meta"], [1, 2])

    def test_null_is_absent(self):
        keys = ["title", "expect", "solution", "difficulty", "origin", "meta", "layout"]
        nulls = pack(pipes(None, UNIQUE, **dict.fromkeys(keys)), title=None, meta=None)
        bare = pack({"family": "pipes", "code": UNIQUE})
        self.assertEqual(self.convert(nulls).stdout, self.convert(bare).stdout)
        typed = f'family: pipes\ncode: "{UNIQUE}"\nid: null\nsolution: ~\n'
        self.assertEqual(json.loads(self.convert(typed).stdout)["levels"][0]["id"], "null")

    def test_null_is_absent_in_a_recipe(self):
        def made(**keys):
            section = {"name": "a", "family": "pipes", **keys}
            recipe = {"lvlkit-recipe": 1, "seed": 1, "sections": [section], "$schema": "r.json"}
            return self.tool("lvl-gen", "--recipe", self.write("r.json", json.dumps(recipe))).stdout

        self.assertEqual(made(id=None, size=None, difficulty=None), made())

    def test_numbers_from_json_stay_numbers_in_any_yaml(self):
        meta = [1e-07, 1e22, -2.5e-30, 0.5, 10**30, float("inf"), "1e5", None, {"1": True}]
        self.write("p.json", pack(pipes("a", UNIQUE, meta=meta)))
        self.tool("lvl-convert", "p.json", "-o", "p.yaml")
        self.assertEqual(yaml.safe_load(self.read("p.yaml"))["levels"][0]["meta"], meta)
        self.write("p.json", pack(pipes("a", UNIQUE, meta=meta[:3])))
        self.tool("lvl-convert", "p.json", "-o", "p.yaml")
        self.tool("lvl-pack", "diff", "p.json", "p.yaml")

    def test_a_type_that_json_lacks_gets_a_warning(self):
        for meta in [".inf", "[-.INF]", ".nan", "!point 1", "!!binary aGk=", "!set [a]", "{1: a}"]:
            for text in [with_meta(meta), f"meta: {meta}\n" + with_meta(1)]:
                self.assertEqual(self.convert(text).stderr.count("[type-lost]"), 1, text)
                merged = self.tool("lvl-pack", "merge", "-", "--to", "json", stdin=text)
                self.assertEqual(merged.stderr.count("[type-lost]"), 1, text)
                self.assertEqual(self.convert(text, "yaml").stderr, "")
        done = self.convert(with_meta('[!!int "5", !!bool "true", !!str 1, ".inf"]'))
        self.assertEqual(json.loads(done.stdout)["levels"][0]["meta"], [5, True, "1", ".inf"])
        self.assertEqual(done.stderr, "")

    def test_reports_name_the_format(self):
        self.write("a.txt", "4x4:8714c725e9931978")
        self.write("b.json", pack(pipes("b", UNIQUE)))
        for tool in ["lvl-verify", "lvl-solve", "lvl-sim", "lvl-convert", "lvl-render"]:
            lines = self.json_lines(tool, "a.txt", "b.json")
            self.assertEqual([line["format"] for line in lines], ["net", "json"])
        self.assertIn("a  (read as net)\n", self.tool("lvl-verify", "a.txt").stdout)

    def test_the_lines_of_lvl_gen_read_as_its_pack(self):
        for count in [1, 3]:
            command = ["lvl-gen", "pipes", "--seed", 1, "--count", count]
            lines = self.tool(*command, "--json").stdout
            self.assertEqual(self.convert(lines, "yaml").stdout, self.tool(*command).stdout)
        [line] = self.json_lines("lvl-verify", "-", stdin=lines[:-9], status=1)
        self.assertEqual((codes_of(line), line["diagnostics"][0]["line"]), (["syntax"], 3))

    def test_a_pattern_that_backtracks_too_much_is_named(self):
        self.write("p.json", pack(pipes("a" * 40 + "!", UNIQUE)))
        done = self.tool("lvl-verify", "p.json", "--select", "(*LIMIT_MATCH=999)^(a+)+$", status=2)
        self.assertIn("backtracks too much", done.stderr)
        self.assertNotIn("memory", done.stderr)


class Writing(CommandTest):
    def backups(self):
        return sorted(path.name for path in self.folder.glob("*.bak*"))

    def test_an_ending_that_the_tool_cannot_write_is_refused(self):
        self.write("a.txt", UNIQUE)
        tools = [
            ["lvl-gen", "pipes"],
            ["lvl-pack", "merge", "a.txt"],
            ["lvl-pack", "stats", "a.txt"],
        ]
        tools += [[f"lvl-{name}", "a.txt"] for name in "verify solve sim render convert".split()]
        for command in tools:
            for name in ["x.pdf", "x.HTML", "x.tmx", "x.png"]:
                self.tool(*command, "-o", name, status=2)
        self.tool("lvl-convert", "a.txt", "-o", "x.svg", status=2)
        self.tool("lvl-render", "a.txt", "-o", "x.yaml", status=2)
        self.assertEqual(os.listdir(self.folder), ["a.txt"])
        self.tool("lvl-convert", "a.txt", "--to", "code", "-o", "x.tmx")
        self.tool("lvl-verify", "a.txt", "-o", "x.xml")
        self.tool("lvl-solve", "a.txt", "-o", "x.jsonl")
        self.assertTrue(self.read("x.xml").startswith("<?xml"))
        self.assertEqual(json.loads(self.read("x.jsonl"))["verdict"], "unique")

    def test_a_descriptor_is_written_through(self):
        os.symlink("/dev/stdout", self.folder / "link")
        for name in ["/dev/stdout", "/dev/fd/1", "link"]:
            for mode in "aw":
                (self.folder / "log").unlink(missing_ok=True)
                with open(self.folder / "log", mode) as log:
                    print("# before", file=log, flush=True)
                    command = [BIN / "lvl-convert", "--code", UNIQUE, "--to", "code", "-o", name]
                    subprocess.run(
                        command, cwd=self.folder, env=ENVIRONMENT, stdout=log, check=True
                    )
                    print("after", file=log)
                self.assertEqual(self.read("log"), f"# before\n{UNIQUE}\nafter\n")
        self.assertEqual(self.backups(), [])

    def test_a_replaced_file_keeps_its_owner_and_mode(self):
        path = self.folder / self.write("p.yaml", "")
        owner = (
            (1234, 4321) if os.getuid() == 0 else (os.getuid(), [os.getgid(), *os.getgroups()][-1])
        )
        os.chown(path, *owner)
        path.chmod(0o640)
        self.tool("lvl-convert", "--code", UNIQUE, "-o", path)
        facts = path.stat()
        self.assertEqual((facts.st_uid, facts.st_gid, facts.st_mode & 0o777), (*owner, 0o640))

    def test_converting_in_place_keeps_what_it_drops(self):
        level = {"family": "pipes", "code": UNIQUE}
        olds = [pack({**level, key: "x"}) for key in ["id", "title", "meta"]]
        olds += [pack(level, title="x"), f"# mine\n{UNIQUE}\n"]
        for old in olds:
            self.write("p.yaml", old)
            done = self.tool("lvl-convert", "p.yaml", "--to", "code", "-o", "p.yaml")
            self.assertIn(f"kept as {self.backups()[-1]} [backed-up]", done.stderr)
            self.assertEqual(self.read("p.yaml"), UNIQUE + "\n")
        self.assertEqual([self.read(name) for name in self.backups()], olds)

    def test_nothing_is_backed_up_if_nothing_is_lost(self):
        self.write("bare.yaml", pack({"family": "pipes", "code": UNIQUE}))
        self.tool("lvl-convert", "bare.yaml", "--to", "code", "-o", "bare.yaml")
        self.tool("lvl-convert", "bare.yaml", "--to", "yaml", "-o", "bare.yaml")
        self.write("p.json", pack(pipes("a", UNIQUE, title="A", meta={"b": [1e-7]}), title="P"))
        self.tool("lvl-convert", "p.json", "--to", "yaml", "-o", "p.json")
        self.tool("lvl-convert", "p.json", "--to", "code", "--force", "-o", "p.json")
        for seed, to in enumerate(["yaml", "yaml", "json", "yaml"]):
            self.assertEqual(self.tool(*GENERATE, seed, "--to", to, "-o", "made.txt").stderr, "")
        self.assertEqual(self.backups(), [])

    def test_generating_keeps_what_the_owner_added(self):
        made = self.tool(*GENERATE, 1).stdout
        additions = [
            "# mine\n",
            "    title: Mine\n",
            "    meta: {stars: 3}\n",
            "title: Mine\n",
            f'  - {{family: pipes, code: "{UNIQUE}"}}\n',
            "    notes: a key of my own\n",
            "  - [a slip\n",
        ]
        for addition in additions:
            self.write("p.yaml", made + addition)
            self.assertIn("[backed-up]", self.tool(*GENERATE, 1, "-o", "p.yaml").stderr, addition)
            self.assertEqual(self.read("p.yaml"), made)
            self.assertEqual(self.read(self.backups()[-1]), made + addition)

    def test_the_schema_line_survives_every_rewrite(self):
        self.write("p.yaml", MODELINE + self.tool(*GENERATE, 1).stdout)
        commands = [["lvl-pack", action, "p.yaml"] for action in ["merge", "sort", "refresh"]]
        for command in [["lvl-convert", "p.yaml"], *commands, [*GENERATE, 2]]:
            self.tool(*command, "-o", "p.yaml")
            self.assertTrue(self.read("p.yaml").startswith(MODELINE + "lvlkit: 1\n"), command)
        self.assertEqual(self.backups(), [])

    def test_the_schema_key_survives_every_rewrite(self):
        self.write("p.json", pack(**{"$schema": "s.json"}))
        for command in [[*GENERATE, 1], ["lvl-convert", "p.json"], ["lvl-pack", "sort", "p.json"]]:
            self.tool(*command, "-o", "p.json")
            self.assertEqual(json.loads(self.read("p.json"))["$schema"], "s.json")
        self.assertEqual(self.backups(), [])

    def test_a_pack_too_large_to_read_is_refused_at_once(self):
        command = ["lvl-gen", "pipes", "--size", "40x40", "--seed", 1, "-o", "p.yaml", "--count"]
        for count in [330_000, 900_000]:
            self.assertRegex(self.tool(*command, count, status=1).stderr, r"1 GiB.*\[limit\]")
        self.assertEqual(os.listdir(self.folder), [])
