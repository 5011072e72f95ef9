"""Shards, their merge, and the script that runs them through GNU parallel."""

import os
import signal
import subprocess

from recipes import RecipeTest, recipe, section
from support import BIN, ENVIRONMENT, ROOT

# Boards this small are few, so shards make duplicates of each other's levels.
CROWDED = recipe(
    section("a", size="3x3", count=11),
    section("b", size="3x3", count=9, ramp=True),
    section("c", count=1, expect="solvable"),
    title="Crowded",
    meta={"by": "us"},
)

# Stands in for lvl-gen. Shard 2 hangs while the file `hang` exists, and fails while `fail` does.
WRAPPER = """#!/bin/sh
case "$*" in *"--shard 2/"*)
    if [ -e "{folder}/fail" ]; then exit 1; fi
    if [ -e "{folder}/hang" ]; then
        echo $$ >"{folder}/hang" && mv "{folder}/hang" "{folder}/pid" && exec sleep 300
    fi
esac
echo "$*" >>"{folder}/calls"
exec "{tool}" "$@"
"""


class Shards(RecipeTest):
    def setUp(self):
        super().setUp()
        self.source = ["--recipe", self.write("r.json", CROWDED)]

    def shard(self, index, count, *more):
        name = f"{index}-of-{count}.{'json' if index % 2 else 'yaml'}"
        self.tool("lvl-gen", *self.source, "--shard", f"{index}/{count}", *more, "-o", name)
        return name

    def assert_merges(self, count):
        shards = [self.shard(index, count) for index in range(count, 0, -1)]
        merged = self.tool("lvl-pack", "merge", *shards).stdout
        self.assertEqual(merged, self.tool("lvl-gen", *self.source).stdout)
        return shards

    def test_a_recipes_shards_merge_to_its_bytes(self):
        self.assert_merges(1)
        shards = self.assert_merges(4)
        self.assertIn("[duplicate]", self.tool("lvl-verify", *shards).stderr)

    def test_some_shards_may_be_empty(self):
        self.source = ["pipes", "--count", 2, "--seed", 2**64 - 1, "--wrap"]
        self.assert_merges(3)

    def test_shards_carry_the_files_that_their_recipe_names(self):
        self.write("far/mine.json", (ROOT / "levels/rules/fall.json").read_text())
        sand = section("s", family="sand", size="12x10", count=2, rules="mine.json")
        self.source = ["--recipe", self.write("far/r.json", recipe(sand))]
        expected = self.tool("lvl-gen", *self.source).stdout
        shards = [self.shard(index, 2) for index in (1, 2)]
        (self.folder / "far/mine.json").unlink()
        self.assertEqual(self.tool("lvl-pack", "merge", *shards).stdout, expected)

    def assert_refused(self, message, *inputs):
        done = self.tool("lvl-pack", "merge", *inputs, "-o", "out.yaml", status=1)
        self.assertIn(message, done.stderr)
        self.assertNotIn("out.yaml", self.files())

    def test_only_a_whole_unedited_set_merges(self):
        one, two, three = (self.shard(index, 3) for index in (1, 2, 3))
        self.assert_refused("shard 2/3 is missing", one, three)
        self.assert_refused("given twice", one, two, three, one)
        self.assert_refused("no shard", one, two, three, "--code", "2x2:h301")
        self.write(two, self.read(two).replace("id: a-002", "id: mine"))
        self.assert_refused("not as lvl-gen made it", one, two, three)
        self.assert_refused("differ in their seed", one, self.shard(2, 3, "--seed", 8), three)


class Parallel(RecipeTest):
    def setUp(self):
        super().setUp()
        self.expected = self.tool("lvl-gen", "--recipe", self.write("r.json", CROWDED)).stdout
        self.write("bin/lvl-gen", WRAPPER.format(folder=self.folder, tool=BIN / "lvl-gen"))
        (self.folder / "bin/lvl-gen").chmod(0o755)

    def start(self, *more):
        path = f"{self.folder / 'bin'}:{BIN}:{os.environ['PATH']}"
        script = ROOT / "scripts/lvl-gen-parallel"
        return subprocess.Popen(
            [script, "--recipe", "r.json", "--shards", "3", "-o", "my pack.yaml", *more],
            cwd=self.folder,
            env={**ENVIRONMENT, "PATH": path, "HOME": str(self.folder)},
            stderr=subprocess.PIPE,
            text=True,
        )

    def finish(self, process, status=0):
        errors = process.communicate(timeout=300)[1]
        self.assertEqual(process.returncode, status, errors)

    def test_a_killed_job_is_tried_again(self):
        self.write("hang", "")
        process = self.start("--keep")
        self.wait_for_file("pid", process)
        os.kill(int(self.read("pid")), signal.SIGKILL)
        self.finish(process)
        self.assertEqual(self.read("my pack.yaml"), self.expected)
        self.assertIn("--shard 2/3", self.read("my pack.yaml.shards/jobs.log"))

    def test_a_failed_run_goes_on_without_making_a_shard_twice(self):
        self.write("fail", "")
        self.finish(self.start("--jobs", "1"), status=1)
        self.assertNotIn("my pack.yaml", self.files())
        (self.folder / "fail").unlink()
        self.finish(self.start())
        self.assertEqual(self.read("my pack.yaml"), self.expected)
        self.assertEqual(self.read("calls").count("--shard"), 3)
        self.assertNotIn("my pack.yaml.shards", self.files())

    def test_shards_of_another_seed_are_not_taken(self):
        self.finish(self.start("--keep", "--seed", "8"))
        self.finish(self.start("--sshlogin", ":"))
        self.assertEqual(self.read("my pack.yaml"), self.expected)
