"""What release 1 wrote still opens, and its generators still give their bytes.

The files in tests/release-1 were written by that release. Never write them again.
"""

import hashlib
import shutil

from support import ROOT, CommandTest

STORED = ROOT / "tests/release-1"
PACKS = ["unpinned.yaml", "pinned.json", "flags.yaml", "caves.yaml"]
FLAGS = "pipes --size 5x5 --wrap --difficulty 20-70 --count 6 --seed 3".split()


class Release1(CommandTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(STORED, self.folder, dirs_exist_ok=True)

    def test_packs_open_whole_and_keep_their_grades(self):
        for pack in PACKS:
            with self.subTest(pack):
                self.tool("lvl-verify", "--strict", pack)
                written = "json" if pack.endswith(".json") else "yaml"
                for command in (["lvl-convert"], ["lvl-pack", "refresh"]):
                    again = self.tool(*command, pack, "--to", written).stdout
                    self.assertEqual(again, self.read(pack))

    def test_recipes_give_their_bytes_with_and_without_pins(self):
        for pack in ["unpinned.yaml", "pinned.json"]:
            name, ending = pack.split(".")
            self.tool("lvl-gen", "--recipe", f"{name}.recipe.yaml", "-o", f"again.{ending}")
            self.assertEqual(self.read(f"again.{ending}"), self.read(pack))

    def test_version_1_of_every_generator_gives_its_bytes(self):
        for line in self.read("digests.txt").splitlines():
            digest, *request = line.split()
            with self.subTest(request):
                made = self.tool("lvl-gen", *request, "--seed", 1, "--generator", 1).stdout
                self.assertEqual(hashlib.sha256(made.encode()).hexdigest()[:16], digest)

    def test_a_checked_pack_supplies_its_version(self):
        self.tool("lvl-gen", *FLAGS, "--check", "flags.yaml")
        self.tool("lvl-gen", "cave", "--count", 6, "--seed", 5, "--check", "caves.yaml")

    def test_shards_merge_with_each_other_and_with_new_ones(self):
        self.tool("lvl-gen", "--recipe", "unpinned.recipe.yaml", "--shard", "1/2", "-o", "new.yaml")
        for first in ["shard-1.yaml", "new.yaml"]:
            merged = self.tool("lvl-pack", "merge", "shard-2.json", first).stdout
            self.assertEqual(merged, self.read("unpinned.yaml"))

    def test_interrupted_runs_go_on_with_their_version_and_seed(self):
        for name, request in [
            ("caves", ["cave", "--count", 6]),
            ("unpinned", ["--recipe", "unpinned.recipe.yaml"]),
        ]:
            with self.subTest(name):
                done = self.tool("lvl-gen", *request, "--journal", f"{name}.journal")
                self.assertIn("which has 4 of", done.stderr)
                self.assertEqual(done.stdout, self.read(f"{name}.yaml"))

    def test_a_version_that_does_not_exist_is_refused(self):
        refusal = self.tool("lvl-gen", "pipes", "--generator", 99, status=2).stderr
        self.assertIn("[generator-version]", refusal)
