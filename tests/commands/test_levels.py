"""The shipped packs pass, and their recipes still give the same bytes."""

from itertools import groupby

from support import ROOT, CommandTest

LEAST_LEVELS = {"pipes": 256, "cave": 48, "hex": 48, "sand": 24}
RECIPES = sorted((ROOT / "levels").glob("*.recipe.yaml"))


def pack_of(recipe):
    return recipe.with_name(recipe.name.replace(".recipe", ""))


class ShippedLevels(CommandTest):
    def test_every_pack_passes_strictly(self):
        packs = set((ROOT / "levels").glob("*.yaml")) - set(RECIPES)
        self.assertEqual(packs, set(map(pack_of, RECIPES)))
        lines = self.json_lines("lvl-verify", "--strict", *sorted(packs))
        self.assertEqual({line["verdict"] for line in lines}, {"unique"})
        for family, least in LEAST_LEVELS.items():
            with self.subTest(family):
                self.assertGreaterEqual(sum(line["family"] == family for line in lines), least)

    def test_no_pipes_level_needs_more_than_a_look_ahead(self):
        packs = [pack_of(recipe) for recipe in RECIPES if recipe.name.startswith("pipes")]
        self.assertEqual(len(packs), 3)
        self.tool("lvl-verify", "--strict", "--lint", "--max-technique", "look-ahead", *packs)

    def test_the_pipes_campaign_climbs_and_rests_after_each_peak(self):
        lines = self.json_lines("lvl-pack", "stats", ROOT / "levels/pipes.yaml")
        worlds = [list(levels) for _, levels in groupby(lines, lambda line: line["world"])]
        self.assertTrue(all("intro" in world[0] for world in worlds))
        peaks = [max(level["effort"] for level in world) for world in worlds]
        self.assertEqual(peaks, sorted(peaks))
        for peak, world in zip(peaks, worlds[1:]):
            self.assertLess(world[0]["effort"], 0.8 * peak)

    def test_every_recipe_gives_its_pack(self):
        self.assertNotEqual(RECIPES, [])
        for recipe in RECIPES:
            with self.subTest(recipe.name):
                self.tool("lvl-gen", "--recipe", recipe, "-o", "fresh.yaml")
                self.tool("lvl-pack", "diff", pack_of(recipe), "fresh.yaml")
                self.assertEqual(self.read("fresh.yaml").encode(), pack_of(recipe).read_bytes())
