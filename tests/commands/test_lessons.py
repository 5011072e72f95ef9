"""Worlds, intros, lessons, effort and par."""

import itertools
import json
import xml.etree.ElementTree as ElementTree

from recipes import RecipeTest, recipe, section

HOSTILE = "<b>&\"'</svg> ::error::%s"


def pipes(name, code="2x2:h301", **keys):
    return {"id": name, "family": "pipes", "code": code, **keys}


def words_of(svg):
    return [node.text for node in ElementTree.fromstring(svg).iter() if node.text]


class LevelTest(RecipeTest):
    def pack(self, *levels, **keys):
        return self.write("p.json", json.dumps({"lvlkit": 1, **keys, "levels": levels}))

    def made(self, options, count=5):
        return self.generate("pipes", "--seed", 1, "--count", count, *options.split())["levels"]

    def graded(self, *levels):
        return self.json_lines("lvl-solve", "--grade", self.pack(*levels))


class Worlds(LevelTest):
    def setUp(self):
        super().setUp()
        self.keys = {"world": HOSTILE, "intro": "Turn <it>.\nAgain.", "teaches": "fit"}
        self.pack(pipes("a", **self.keys), pipes("b", world="Two"), pipes("c"), title="All")

    def test_the_keys_survive_rewriting_and_reach_the_data(self):
        self.tool("lvl-pack", "refresh", "p.json", "-o", "p.yaml")
        for form in ["json", "data"]:
            levels = json.loads(self.tool("lvl-convert", "p.yaml", "--to", form).stdout)["levels"]
            self.assertEqual({key: levels[0][key] for key in self.keys}, self.keys)
            self.assertFalse(self.keys.keys() & levels[2].keys())

    def test_sheets_and_booklets_name_the_worlds(self):
        words = words_of(self.tool("lvl-render", "p.json", "--to", "svg", "--answers").stdout)
        self.assertIn("A sheet of 3 levels", words)
        self.assertLess(words.index("Turn <it>."), words.index("Two"))
        self.assertEqual(words.count("Again."), 1)
        self.assertIn("<b>&", " ".join(words))
        self.assertRegex(self.tool("lvl-render", "p.json", "--sheet").stdout, "\nTwo\n\nb\n")
        self.tool("lvl-render", "p.json", "--paper", "a4", "-o", "book/")
        self.assertIn("Two", words_of(self.read("book/page-0002.svg")))
        self.assertNotIn("Two", self.tool("lvl-render", "p.json", "--sheet", "--bare").stdout)

    def test_a_section_gives_them_as_patterns(self):
        meta = {"effort": "{effort}", "par": "{par}"}
        levels = self.levels_of(section("a", world="{name}!", intro="In {par}.", meta=meta))
        for level, line in zip(levels, self.graded(*levels)):
            self.assertEqual((level["world"], level["intro"]), ("a!", f"In {line['par']}."))
            self.assertEqual(level["meta"], {"effort": line["effort"], "par": line["par"]})
        self.write("r.json", recipe({"name": "a", "family": "hex", "title": "{par}"}))
        self.assertIn("has no {par}", self.tool("lvl-gen", "--recipe", "r.json", status=1).stderr)


class Lessons(LevelTest):
    def test_without_its_walls_or_locks_a_lesson_has_a_second_solution(self):
        styles = ["", "--kind drains", "--kind loops", "--max-technique fit", "--difficulty 1-50"]
        for (lesson, key), style in itertools.product(
            [("walls", "walls"), ("locks", "locked")], styles
        ):
            with self.subTest(lesson=lesson, style=style):
                levels = self.made(f"--size 4 --teaches {lesson} {style}")
                self.assertEqual({level["teaches"] for level in levels}, {lesson})
                self.tool("lvl-verify", "--strict", self.pack(*levels))
                layouts = self.tool("lvl-convert", "p.json", "--to", "layout", "-o", "bare/")
                self.assertEqual(layouts.returncode, 0)
                for path in (self.folder / "bare").iterdir():
                    layout = json.loads(path.read_text())
                    del layout[key]
                    (line,) = self.json_lines("lvl-solve", "-", stdin=json.dumps(layout))
                    self.assertEqual(line["verdict"], "multiple")
                    path.unlink()

    def test_the_water_of_a_channels_lesson_passes_one_piece_twice(self):
        for style in ["", "--kind inlet-outlet", "--kind drains", "--double-bends 1"]:
            levels = self.made(f"--size 5 --teaches channels {style}")
            self.tool("lvl-verify", "--strict", self.pack(*levels))
        # Only the channel from west to east is wet.
        layout = {"width": 3, "height": 1, "kind": "drains", "cells": [2, "5+10", 2]}
        layout |= {"sources": [0], "drains": [2]}
        name = self.pack({"family": "pipes", "teaches": "channels", "layout": layout})
        self.assertIn("[not-taught]", self.tool("lvl-verify", name, status=1).stderr)

    def test_a_technique_is_the_hardest_that_its_lesson_needs(self):
        for technique in ["fit", "dead-end", "look-ahead"]:
            lines = self.graded(*self.made(f"--size 6 --teaches {technique}"))
            self.assertEqual({line["technique"] for line in lines}, {technique})

    def test_verifying_holds_a_level_to_its_lesson(self):
        (walled,) = self.made("--size 4 --walls 2", count=1)
        (wrapped,) = self.made("--size 4 --teaches wrap", count=1)
        self.tool("lvl-verify", self.pack(wrapped))
        for level, lesson, words in [
            (walled, "walls", "still has one solution"),
            (walled, "locks", "it has none"),
            (walled, "wrap", "crosses the rim"),
            (walled, "channels", "two channels"),
            (pipes("a", "3x3w:h10000000"), "wrap", ""),
            (pipes("a"), "dead-end", "that it needs is fit"),
            (pipes("a"), "aim", "no pipes level can"),
            ({"family": "cave", "rocks": ["498,4 -> 502,4"]}, "aim", "no goal"),
        ]:
            with self.subTest(lesson):
                name = self.pack(level | {"teaches": lesson})
                self.assertRegex(
                    self.tool("lvl-verify", name, status=1).stderr, f"{words}.*not-taught"
                )
        done = self.tool("lvl-verify", self.pack(pipes("a", teaches="wals")), status=1)
        self.assertIn("[bad-value]", done.stderr)

    def test_an_included_level_is_held_to_its_sections_lesson(self):
        part = {"name": "a", "include": self.pack(pipes("a"))}
        self.assertEqual(self.levels_of(part | {"teaches": "fit"})[0]["teaches"], "fit")
        self.write("r.json", recipe(part | {"teaches": "walls"}))
        self.assertIn("[not-taught]", self.tool("lvl-gen", "--recipe", "r.json", status=1).stderr)

    def test_options_that_forbid_the_lesson_are_refused(self):
        for options in ["walls --walls 0", "look-ahead --max-technique fit"]:
            done = self.tool("lvl-gen", "pipes", "--teaches", *options.split(), status=1)
            self.assertIn("no way to teach", done.stderr)


class Par(LevelTest):
    def test_turns_count_either_way_and_spares_do_not(self):
        # The pump turns once to the left, the straight once, and the end twice.
        layout = {"width": 3, "height": 2, "cells": [4, 5, 2, 0, 0, 0], "sources": [0]}
        spares = layout | {"kind": "drains", "drains": [2], "cells": [4, 5, 2, 3, 6, 7]}
        levels = [{"family": "pipes", "layout": board} for board in (layout, spares)]
        self.assertEqual([line["par"] for line in self.graded(*levels)], [4, 4])

    def test_a_piece_turns_only_as_far_as_the_water_needs(self):
        row = {"width": 3, "height": 1, "kind": "drains", "sources": [0], "drains": [2]}
        # Either way up, a tee joins west to east. So does either of two straight channels.
        boards = [{"cells": [2, tee, 8], "leaks": True} for tee in (11, 14, 7)]
        boards += [{"cells": [1, "5+10", 8]}]
        levels = [{"family": "pipes", "layout": row | board} for board in boards]
        self.assertEqual([line["par"] for line in self.graded(*levels)], [0, 0, 1, 1])

    def test_of_several_solutions_the_nearest_counts(self):
        (line,) = self.json_lines("lvl-solve", "--code", "2x2:h11h")
        levels = [pipes(str(place), code) for place, code in enumerate(line["solutions"])]
        self.assertEqual([line["par"] for line in self.graded(*levels)], [0, 0])

    def test_the_nearest_route_counts_though_its_board_holds_another(self):
        cells = [17, 28, 9, 38, 27, 43, 57, 46, 3, 9, 13, 12, 21, 38, 16, 22]
        layout = {"width": 4, "height": 4, "grid": "hex", "wrap": True, "cells": cells}
        layout |= {"kind": "drains", "leaks": True, "sources": [14], "drains": [0, 9]}
        layout |= {"locked": [0, 1, 5, 7, 8, 9, 11]}
        (line,) = self.graded({"family": "pipes", "layout": layout})
        self.assertEqual(line["par"], 2)

    def test_boards_are_scrambled_to_the_par(self):
        styles = [
            "",
            "--grid hex",
            "--kind drains",
            "--bigs 1 --blocks 1 --locked 3",
            "--kind loops",
            "--crossovers 1 --double-bends 2",
            "--kind drains --leaks",
        ]
        for par, style in itertools.product([1, 14], styles):
            lines = self.graded(*self.made(f"--size 6 --par {par} {style}"))
            self.assertEqual({line["par"] for line in lines}, {par}, style)
        done = self.tool("lvl-gen", "pipes", "--size", 3, "--par", 50, status=1)
        self.assertIn("too few turns", done.stderr)


class Effort(LevelTest):
    def test_every_family_has_one_that_grows_with_the_puzzle(self):
        for family, option, values in [
            ("pipes", "size", [5, 9]),
            ("cave", "place", [1, 3]),
            ("sand", "place", [1, 2]),
            ("hex", "moves", [1, 2]),
        ]:
            with self.subTest(family):
                efforts = []
                for value in values:
                    made = self.generate(family, "--seed", 1, "--count", 3, f"--{option}", value)
                    efforts.append(sum(line["effort"] for line in self.graded(*made["levels"])))
                self.assertTrue(0 < efforts[0] < efforts[1], efforts)

    def test_the_hardest_small_board_takes_less_than_an_easy_large_one(self):
        small = self.made("--size 4 --difficulty 95-100 --id s{n}")
        large = self.made("--size 10 --difficulty 1-20 --id l{n}")
        name = self.pack(*large, *small)
        ordered = self.tool("lvl-pack", "sort", "--by", "effort", name, "--to", "json").stdout
        ids = [level["id"][0] for level in json.loads(ordered)["levels"]]
        self.assertEqual("".join(ids), "ssssslllll")

    def test_it_does_not_depend_on_the_generators_version(self):
        (level,) = self.made("--size 7 --kind drains --generator 1", count=1)
        lines = self.graded(level, level | {"id": "bare", "origin": None})
        self.assertEqual(lines[0]["effort"], lines[1]["effort"])

    def test_stats_name_the_worlds_spikes_and_dips(self):
        levels = self.made("--size 7 --difficulty 40-60 --id m{number}", count=12)
        levels[3], levels[8] = self.made("--size 14 --id big", count=1)[0], pipes("tiny")
        for place, level in enumerate(levels):
            level["world"] = "Early" if place < 6 else HOSTILE
        report = self.tool("lvl-pack", "stats", self.pack(*levels)).stdout
        self.assertRegex(report, r"\nspikes: big \([^,]*\ndips: tiny \([^,]*\n\n")
        self.assertRegex(report, r"\nEarly +6 ")
        words = words_of(self.tool("lvl-pack", "stats", "p.json", "--to", "svg").stdout)
        self.assertLessEqual({"Early", "256"}, set(words))
        self.assertIn("<b>&", " ".join(words))
