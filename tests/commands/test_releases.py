"""What each release wrote still opens, and its generators still give their bytes.

The files in tests/release-N were written by that release. Never write them again.
"""

import hashlib
import shutil

from support import ROOT, CommandTest

FLAGS = "pipes --size 5x5 --wrap --difficulty 20-70 --count 6 --seed 3".split()


class EveryRelease:
    """A release names its folder, its recipe without pins, and a run from flags with its seed."""

    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "tests" / self.stored, self.folder, dirs_exist_ok=True)
        self.recipe = ["--recipe", f"{self.unpinned}.recipe.yaml"]

    def test_packs_open_whole_and_keep_their_grades(self):
        for pack in [f"{self.unpinned}.yaml", "pinned.json", "flags.yaml", f"{self.run_name}.yaml"]:
            with self.subTest(pack):
                self.tool("lvl-verify", "--strict", pack)
                written = "json" if pack.endswith(".json") else "yaml"
                for command in (["lvl-convert"], ["lvl-pack", "refresh"]):
                    again = self.tool(*command, pack, "--to", written).stdout
                    self.assertEqual(again, self.read(pack))

    def test_recipes_give_their_bytes_with_and_without_pins(self):
        for pack in [f"{self.unpinned}.yaml", "pinned.json"]:
            name, ending = pack.split(".")
            self.tool("lvl-gen", "--recipe", f"{name}.recipe.yaml", "-o", f"again.{ending}")
            self.assertEqual(self.read(f"again.{ending}"), self.read(pack))

    def test_every_generator_gives_its_bytes(self):
        for line in self.read("digests.txt").splitlines():
            digest, *request = line.split()
            with self.subTest(request):
                made = self.tool("lvl-gen", *request, "--seed", 1, *self.version).stdout
                self.assertEqual(hashlib.sha256(made.encode()).hexdigest()[:16], digest)

    def test_a_checked_pack_supplies_its_version(self):
        self.tool("lvl-gen", *FLAGS, "--check", "flags.yaml")
        self.tool("lvl-gen", *self.run_flags, "--seed", 5, "--check", f"{self.run_name}.yaml")

    def test_shards_merge_with_each_other_and_with_new_ones(self):
        self.tool("lvl-gen", *self.recipe, "--shard", "1/2", "-o", "new.yaml")
        for first in ["shard-1.yaml", "new.yaml"]:
            merged = self.tool("lvl-pack", "merge", "shard-2.json", first).stdout
            self.assertEqual(merged, self.read(f"{self.unpinned}.yaml"))

    def test_interrupted_runs_go_on_with_their_version_and_seed(self):
        for name, request in [(self.run_name, self.run_flags), (self.unpinned, self.recipe)]:
            with self.subTest(name):
                done = self.tool("lvl-gen", *request, "--journal", f"{name}.journal")
                self.assertIn("which has 4 of", done.stderr)
                self.assertEqual(done.stdout, self.read(f"{name}.yaml"))


class Release1(EveryRelease, CommandTest):
    stored = "release-1"
    unpinned = "unpinned"
    run_name, run_flags = "caves", ["cave", "--count", 6]
    version = ["--generator", 1]

    def test_a_version_that_does_not_exist_is_refused(self):
        refusal = self.tool("lvl-gen", "pipes", "--generator", 99, status=2).stderr
        self.assertIn("[generator-version]", refusal)


class Release2(EveryRelease, CommandTest):
    stored = "release-2"
    unpinned = "campaign"
    run_name, run_flags = "hexes", ["hex", "--count", 5]
    version = []  # each of its digests names one

    def test_data_keeps_its_bytes_and_fingerprints(self):
        self.tool("lvl-gen", *self.recipe, "--to", "data", "--check", "data.json")
        converted = self.tool("lvl-convert", "campaign.yaml", "--to", "data").stdout
        self.assertEqual(converted, self.read("data.json"))

    def test_an_expanded_recipe_gives_its_pack(self):
        self.tool("lvl-gen", "--recipe", "expanded.recipe.yaml", "--check", "campaign.yaml")

    def test_a_palette_gives_its_colours(self):
        self.tool("lvl-render", "tutorial.yaml", "--palette", "palette.yaml", "-o", "first.svg")
        for colour in ["#101820", "#00a3e0", "#f2aa4c"]:
            self.assertIn(colour, self.read("first.svg"))
