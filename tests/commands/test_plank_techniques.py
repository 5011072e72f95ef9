"""The techniques of caves and sand, in lvl-solve, lvl-verify and lvl-gen."""

import json
from pathlib import Path
from statistics import median

from support import CommandTest

ROOT = Path(__file__).resolve().parents[2]
TECHNIQUES = ["only-slot", "helps-most", "aim", "look-ahead"]
SMALL = {
    "cave": ["--size", "23x22", "--place", 2, "--cups", 1],
    "sand": ["--size", "18x16", "--place", 2],
}

# The sand reaches both slots, and only a plank in the second sends it to the cup.
TWO_SLOTS = {
    "family": "cave",
    "source": [2, 0],
    "rocks": ["3,4 -> 3,6 -> 6,6 -> 6,4"],
    "slots": ["1,1 -> 3,1", "0,2 -> 3,2"],
    "place": 1,
    "goal": [{"area": "4,4 -> 5,5", "min": 4}],
}


class Techniques(CommandTest):
    def generate(self, family, *options):
        self.tool("lvl-gen", family, "--seed", 3, *options, "-o", "pack.json", "--force")
        return "pack.json"

    def techniques(self, *arguments, **options):
        lines = self.json_lines("lvl-solve", "--grade", *arguments, **options)
        return [line["technique"] for line in lines]

    def test_the_technique_is_the_hardest_step_of_the_explanation(self):
        seen = set()
        for family, count in ("cave", 15), ("sand", 4):
            pack = self.generate(family, "--count", count)
            for line in self.json_lines("lvl-solve", "--explain", pack):
                steps = [step["technique"] for step in line["steps"]]
                hardest = max(filter(TECHNIQUES.__contains__, steps), key=TECHNIQUES.index)
                self.assertEqual(line["technique"], hardest)
                seen.add(hardest)
        self.assertLessEqual({"helps-most", "aim", "look-ahead"}, seen)

    def test_the_order_of_slots_and_goals_plays_no_part(self):
        pack = self.generate("cave", "--count", 8)
        levels = json.loads(self.read(pack))
        for level in levels["levels"]:
            del level["solution"]
            level["slots"].reverse()
            level["goal"].reverse()
        self.assertEqual(self.techniques("-", stdin=json.dumps(levels)), self.techniques(pack))

    def test_verifying_holds_a_level_between_two_techniques(self):
        level = json.dumps(TWO_SLOTS)
        self.assertEqual(self.techniques("-", stdin=level), ["helps-most"])
        for flag, technique, code in (
            ("--max-technique", "only-slot", "too-hard"),
            ("--max-technique", "helps-most", None),
            ("--min-technique", "helps-most", None),
            ("--min-technique", "aim", "too-easy"),
            ("--min-technique", "look-ahead", "too-easy"),
            ("--max-technique", "fit", None),
            ("--min-technique", "guess", None),
        ):
            with self.subTest(flag=flag, technique=technique):
                [line] = self.json_lines(
                    "lvl-verify", flag, technique, "-", stdin=level, status=int(bool(code))
                )
                self.assertEqual(
                    [each["code"] for each in line["diagnostics"]], [code] * bool(code)
                )

    def test_a_level_that_is_too_hard_says_where_a_player_is_stuck(self):
        done = self.tool(
            "lvl-verify", "--max-technique", "only-slot", "-", stdin=json.dumps(TWO_SLOTS), status=1
        )
        self.assertIn("it needs helps-most", done.stderr)
        self.assertIn("stuck with no planks", done.stderr)

    def test_pipes_heed_the_least_technique_and_not_those_of_planks(self):
        pack = self.generate("pipes", "--size", 5, "--max-technique", "fit")
        self.tool("lvl-verify", "--min-technique", "aim", "--max-technique", "only-slot", pack)
        done = self.tool("lvl-verify", "--min-technique", "dead-end", pack, status=1)
        self.assertIn("too-easy", done.stderr)

    def test_each_technique_can_be_asked_for(self):
        for family, technique in ((f, t) for f in SMALL for t in TECHNIQUES):
            if (family, technique) == ("sand", "aim"):
                continue
            with self.subTest(family=family, technique=technique):
                limits = ["--min-technique", technique, "--max-technique", technique]
                pack = self.generate(family, *SMALL[family], "--count", 2, *limits)
                self.assertEqual(self.techniques(pack), [technique] * 2)
                self.tool("lvl-verify", "--strict", *limits, pack)

    def test_a_lesson_teaches_its_technique(self):
        pack = self.generate("cave", *SMALL["cave"], "--teaches", "aim")
        self.assertEqual(self.techniques(pack), ["aim"])
        self.tool("lvl-verify", "--strict", pack)
        lie = self.read(pack).replace('"teaches": "aim"', '"teaches": "helps-most"')
        self.assertIn("not-taught", self.tool("lvl-verify", "-", stdin=lie, status=1).stderr)

    def test_effort_is_one_scale_across_sizes(self):
        for family in SMALL:
            efforts = {}
            for line in self.json_lines("lvl-solve", "--grade", ROOT / "levels" / f"{family}.yaml"):
                efforts.setdefault(len(line["solutions"][0]), []).append(line["effort"])
            medians = [median(efforts[planks]) for planks in sorted(efforts)]
            for fewer, more in zip(medians, medians[1:]):
                self.assertLess(fewer, more)

    def test_a_cap_holds_with_a_floor_a_band_and_a_base(self):
        self.write("base.txt", "498,14 -> 498,16 -> 494,16 -> 494,14\n")
        for options in ["--floor"], ["--difficulty", "30-60"], ["--base", "base.txt", "--add-rock"]:
            with self.subTest(options):
                pack = self.generate("cave", *options, "--count", 3, "--max-technique", "aim")
                self.assertNotIn("look-ahead", self.techniques(pack))

    def test_what_no_level_can_need_is_refused_with_the_reason(self):
        for request, words in (
            ("cave --min-technique aim --max-technique helps-most", "nothing harder"),
            ("cave --place 1 --min-technique look-ahead", "at least 2 planks"),
            ("sand --min-technique aim --max-technique aim", "no single stream"),
            ("sand --rules mud --max-technique only-slot", "allow helps-most"),
        ):
            with self.subTest(request):
                self.assertIn(words, self.tool("lvl-gen", *request.split(), status=1).stderr)

    def test_the_first_two_thirds_of_the_shipped_packs_need_no_look_ahead(self):
        for family in SMALL:
            found = self.techniques(ROOT / "levels" / f"{family}.yaml")
            self.assertNotIn("look-ahead", found[: (2 * len(found) + 2) // 3])

    def test_the_sampler_needs_no_look_ahead(self):
        self.tool("lvl-gen", "--recipe", ROOT / "docs/examples/sampler.recipe.yaml", "-o", "s.yaml")
        self.tool("lvl-verify", "--max-technique", "aim", "s.yaml")
