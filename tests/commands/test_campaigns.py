"""Recipes for a whole campaign, and adding to a pack that is already published."""

import json

from recipes import RecipeTest, recipe, section

BY_HAND = """lvlkit: 1
title: Not the pack's title
levels:
  - {id: first, title: Mine, family: pipes, code: "2x2:h301", meta: {world: 9}}
  - {id: vague, family: pipes, code: "2x2:h11h"}
"""
TUTORIAL = {"name": "tutorial", "include": "hand.yaml", "select": "first"}


def column(levels, key):
    return [level.get(key) for level in levels]


class Campaigns(RecipeTest):
    def setUp(self):
        super().setUp()
        self.write("hand.yaml", BY_HAND)

    def make(self, name, *sections, flags=()):
        self.tool(
            "lvl-gen", "--recipe", self.write("r.json", recipe(*sections)), "-o", name, *flags
        )
        return json.loads(self.read(name))

    def refusal(self, *sections):
        return self.tool(
            "lvl-gen", "--recipe", self.write("r.json", recipe(*sections)), status=1
        ).stderr

    def test_included_levels_stand_in_order_and_keep_what_is_theirs(self):
        labels = {"title": "Lesson {number}", "meta": {"world": 0, "part": "{name}"}}
        pack = self.make("p.json", section("a", count=1), TUTORIAL | labels, section("b", count=1))
        self.assertEqual(column(pack["levels"], "id"), ["a-001", "first", "b-001"])
        self.assertNotIn("title", pack)
        level = pack["levels"][1]
        self.assertEqual(
            (level["title"], level["meta"]), ("Mine", {"world": 9, "part": "tutorial"})
        )
        self.assertTrue(level["solution"] and level["difficulty"])
        self.assertEqual(column(self.levels_of(TUTORIAL | {"id": "t{n}"}), "id"), ["t001"])

    def test_a_faulty_included_level_is_refused_at_its_place(self):
        self.assertIn("hand.yaml:5:", self.refusal({"name": "all", "include": "hand.yaml"}))
        self.assertIn("includes no level", self.refusal(TUTORIAL | {"select": "none"}))
        self.assertIn("[repeated-id]", self.refusal(TUTORIAL, section("a", count=1, id="first")))

    def test_titles_and_meta_follow_the_sorted_ramp(self):
        meta = {"order": "{number}", "tags": ["{size}", "{mine}", "{n}"], "grade": "{difficulty}"}
        levels = self.levels_of(section("a", ramp=True, title="{name} {number}", meta=meta))
        for number, level in enumerate(levels, 1):
            self.assertEqual(level["title"], f"a {number}")
            tags = ["5x5", "{mine}", f"00{number}"]
            self.assertEqual(
                level["meta"], {"order": number, "tags": tags, "grade": level["difficulty"]}
            )

    def test_sizes_climb_to_the_last(self):
        for size, count, expected in [
            ("4x4..6x5", 6, "4x4 4x4 5x4 5x4 6x5 6x5"),
            ("4..8", 3, "4x4 6x6 8x8"),
            (["6x4", 4], 3, "6x4 6x4 4x4"),
        ]:
            levels = self.levels_of(section("a", size=size, count=count, ramp=True, title="{size}"))
            self.assertEqual(column(levels, "title"), expected.split())
            sizes = [level["origin"]["options"]["size"] for level in levels]
            self.assertEqual(sizes, expected.split())

    def test_any_option_takes_a_range_or_a_list(self):
        self.write("mask.txt", "####\n#..#\n####\n")
        mask = ["####", "#..#", "####"]
        for keys, expected in [
            ({"walls": "1..3"}, [1, 1, 2, 2, 3, 3]),
            ({"locked": "10 .. 0"}, [10, 8, 6, 4, 2, 0]),
            ({"grid": ["square", "hex"]}, 3 * ["square"] + 3 * ["hex"]),
            ({"shape": ["heart", "ring"]}, 3 * ["heart"] + 3 * ["ring"]),
            ({"shape": ["mask.txt", "ring", mask]}, 2 * [mask] + 2 * ["ring"] + 2 * [mask]),
            ({"shape": mask}, 6 * [mask]),
        ]:
            with self.subTest(keys):
                part = section("a", count=6, size="8..9", ramp=True, **keys)
                self.write("r.json", recipe(part, generators={"pipes": 2}))
                self.tool("lvl-gen", "--recipe", "r.json", "-o", "p.json")
                options = [
                    made["origin"]["options"] for made in json.loads(self.read("p.json"))["levels"]
                ]
                self.assertEqual(column(options, *keys), expected)
                self.assertEqual(column(options, "size"), 3 * ["8x8"] + 3 * ["9x9"])
                self.write(
                    "all.yaml", self.tool("lvl-gen", "--recipe", "r.json", "--expand").stdout
                )
                self.tool("lvl-gen", "--recipe", "all.yaml", "--check", "p.json")

    def test_dates_cross_a_leap_day(self):
        levels = self.levels_of(section("day", count=3, **{"first-date": "2028-02-28"}))
        self.assertEqual(
            column(levels, "id"), ["day-2028-02-28", "day-2028-02-29", "day-2028-03-01"]
        )

    def test_bad_patterns_dates_and_sizes_are_refused(self):
        for keys, words in [
            ({"first-date": "2027-02-29"}, "a day such as"),
            ({"first-date": "2027-2-3"}, "a day such as"),
            ({"first-date": "1969-12-31"}, "a day such as"),
            ({"reject": ["a-001"]}, "16 hexadecimal digits"),
            ({"id": "{effort}-{n}"}, "unknown placeholder"),
            ({"walls": "1..x"}, "walls must be"),
            ({"shape": ["heart", "rign"]}, "'rign'"),
            ({"shape": ["heart", "ring"]}, "needs version 2"),
            ({"first-date": "9999-12-30"}, "past the year 9999"),
            ({"title": "{date}"}, "first-date"),
            ({"meta": {"day": ["{date}"]}}, "first-date"),
            ({"title": "{nmber}"}, "unknown placeholder"),
            ({"id": "{size}-{n}"}, "unknown placeholder"),
            ({"size": []}, "size 1 to 1000 values"),
            ({"size": "4x4.."}, "must be WxH"),
        ]:
            with self.subTest(keys):
                self.assertIn(words, self.refusal(section("a", **keys)))

    def test_shards_and_the_expanded_recipe_give_the_same_campaign(self):
        labels = {"title": "{date} {size}", "meta": {"n": "{number}"}, "first-date": "2027-01-01"}
        sections = [section("a", size="4..6", count=7, ramp=True, **labels), TUTORIAL]
        self.make("whole.json", *sections)
        for index in (1, 2):
            self.make(f"{index}.json", *sections, flags=["--shard", f"{index}/2"])
        self.write("all.yaml", self.tool("lvl-gen", "--recipe", "r.json", "--expand").stdout)
        (self.folder / "hand.yaml").unlink()
        merged = self.tool("lvl-pack", "merge", "2.json", "1.json", "--to", "json").stdout
        self.assertEqual(merged, self.read("whole.json"))
        self.tool("lvl-gen", "--recipe", "all.yaml", "--check", "whole.json")

    def test_a_longer_ramp_keeps_every_published_level(self):
        old = self.make("p.json", section("a", count=30, ramp=True))
        old["levels"][3]["title"] = "Added by hand"
        old["title"] = "Published"
        self.write("p.json", json.dumps(old))
        new = self.make("p.json", section("a", count=31, ramp=True), flags=["--keep", "p.json"])
        self.assertEqual(new, old | {"levels": [*old["levels"], new["levels"][30]]})
        self.assertEqual(new["levels"][30]["id"], "a-031")
        self.assertNotIn("p.json.bak", self.files())
        self.tool("lvl-verify", "--strict", "p.json")

    def test_kept_levels_that_the_recipe_dropped_stay_in_their_place(self):
        one = {"count": 1}
        self.make(
            "old.json", section("x", **one), TUTORIAL, section("a", count=2), section("b", **one)
        )
        sections = [TUTORIAL, section("a", **one), section("new", **one), section("b", **one)]
        pack = self.make("new.json", *sections, flags=["--keep", "old.json"])
        self.assertEqual(
            column(pack["levels"], "id"), "x-001 first a-001 a-002 new-001 b-001".split()
        )

    def fingerprints(self, name):
        data = json.loads(self.tool("lvl-convert", name, "--to", "data").stdout)
        return column(data["levels"], "fingerprint")

    def test_a_rejected_level_is_drawn_again_and_the_others_stay(self):
        for ramp in (False, True):
            part = section("a", count=12, ramp=ramp)
            self.make("p.json", part)
            for place in (0, 5, 5, 6):
                old = self.fingerprints("p.json")
                part["reject"] = [*part.get("reject", []), old[place]]
                grades = column(self.make("p.json", part)["levels"], "difficulty")
                new = self.fingerprints("p.json")
                self.assertEqual([i for i in range(12) if new[i] != old[i]], [place])
                self.assertTrue(grades == sorted(grades) or not ramp)
            for index in (1, 2):
                self.make(f"{index}.json", part, flags=["--shard", f"{index}/2"])
            merged = self.tool("lvl-pack", "merge", "1.json", "2.json", "--to", "json").stdout
            self.assertEqual(merged, self.read("p.json"))
            self.write("r.json", recipe(part | {"reject": None}, reject=part["reject"]))
            self.tool("lvl-gen", "--recipe", "r.json", "--check", "p.json")

    def keeping(self, *sections, flags=()):
        self.write("r.json", recipe(*sections))
        done = self.tool(
            "lvl-gen", "--recipe", "r.json", "--keep", "p.json", "--to", "json", *flags
        )
        return json.loads(done.stdout)["levels"], done.stderr

    def test_new_words_are_a_warning_until_they_are_taken(self):
        words = {"title": "Lvel {number}", "intro": "Hello", "meta": {"a": 1}}
        old = self.make("p.json", TUTORIAL, section("a", count=2, **words))["levels"]
        self.assertNotIn("warning", self.keeping(TUTORIAL, section("a", count=3, **words))[1])
        self.write("hand.yaml", BY_HAND.replace("Mine", "Ours").replace("h301", "h302"))
        mended = section("a", count=2, size=6, title="{size} {number}", world="W", meta={"b": 2})
        levels, warnings = self.keeping(TUTORIAL, mended)
        self.assertEqual(levels, old)
        self.assertRegex(warnings, "'first' is kept.* another board and title;.*--reword")
        self.assertRegex(warnings, "'a-002' is kept.* another board, title, world, intro and meta")
        check = ["lvl-gen", "--recipe", "r.json", "--keep", "p.json", "--check", "p.json"]
        self.assertNotIn("up to date", self.tool(*check).stderr)
        self.tool(*check, "--reword", status=1)

        levels, warnings = self.keeping(TUTORIAL, mended, flags=["--reword"])
        self.assertEqual(column(levels, "code"), column(old, "code"))
        self.assertEqual(column(levels, "title"), ["Ours", "5x5 1", "5x5 2"])
        self.assertEqual(
            [levels[1].get(key) for key in ("world", "intro", "meta")], ["W", None, {"b": 2}]
        )
        self.assertEqual(warnings.count("another board;"), 2)
        self.assertIn("'a-001', 'a-002' are kept", warnings)
        self.tool("lvl-gen", "--recipe", "r.json", "--reword", status=2)

    def test_new_boards_are_one_warning_for_each_section(self):
        self.make("p.json", section("a", count=5), section("b", count=1))
        warnings = self.keeping(section("a", count=5, size=6), section("b", count=1, size=6))[1]
        self.assertEqual(warnings.count("[kept-differs]"), 2)
        self.assertIn("'a-001', 'a-002', 'a-003' and 2 more are kept", warnings)
        self.assertIn("'b-001' is kept", warnings)

    def test_an_id_that_two_editions_share_is_kept_once_and_for_one_board(self):
        request = ["lvl-gen", "pipes", "--seed", 1, "--keep", "hand.yaml", "--keep", "new.yaml"]
        self.write("new.yaml", BY_HAND)
        self.assertEqual(self.tool(*request).stdout.count("id: first"), 1)
        self.write("new.yaml", BY_HAND.replace("h301", "h302"))
        self.assertIn("two different boards", self.tool(*request, status=1).stderr)

    def test_a_ramp_that_falls_behind_kept_levels_is_named(self):
        self.make("p.json", section("a", count=6, ramp=True))
        self.assertNotIn("warning", self.keeping(section("a", count=6, ramp=True))[1])
        warnings = self.keeping(section("a", count=12, ramp=True))[1]
        self.assertRegex(warnings, r"the ramp falls from grade \d+ to \d+ at 'a-007'")

    def test_no_level_duplicates_a_kept_or_avoided_one(self):
        request = ["lvl-gen", "pipes", "--size", "3x3", "--count", 6, "--seed", 1]
        self.tool(*request, "-o", "a.yaml")
        self.tool(*request, "--id", "b{n}", "--avoid", "a.yaml", "-o", "b.yaml")
        self.tool(*request, "--id", "c{n}", "--avoid", "a.yaml", "--keep", "b.yaml", "-o", "c.yaml")
        self.assertIn("18 passed", self.tool("lvl-verify", "--strict", "a.yaml", "c.yaml").stdout)
        self.tool(*request, "--keep", "a.yaml", "--shard", "1/2", status=2)
        self.tool(*request, "--keep", self.write("bad.yaml", "lvlkit: 1\nlevels: [{"), status=1)
