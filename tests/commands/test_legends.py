"""A game's own level files, read and written by a legend."""

import json

import yaml
from samples import UNIQUE, codes_of, pack, pipes
from support import ROOT, CommandTest
from test_schemas import validator

PATHS = {
    "header": ["Level {id}", "{width} by {height}, {stars} stars"],
    "cell": "{piece}{turn}",
    "between": " ",
    "turns": ["^", ">", "v", "<"],
    "rules": {"kind": "inlet-outlet"},
    "meta": {"stars": 1},
    "pieces": {
        "s": 5,
        "b": 3,
        "bb": "3+12",
        "x": "5+10",
        "in": {"arms": 1, "pump": True, "locked": True},
        "out": {"arms": 1, "drain": True},
        "grass": 0,
        "rock": 0,
    },
}
BRIDGE = "Level one\n3 by 2, 2 stars\nin> x> out^\nrock< bb> grass^\n"
TWO_WAYS = "Level two\n3 by 3, 3 stars\ns^ b^ b^\nb^ b^ s<\nin^ b^ out^\n"
SHAPES = {"rules": {"kind": "loops"}, "pieces": {" ": 0, "o": 1, "l": 3, "i": 5, "t": 7}}
COLUMN = {
    "header": "{size}",
    "cell": "{piece} {turn}{mark}",
    "between": "\n",
    "trailer": True,
    "endings": [".lvl", ".txt"],
    "pieces": {"end": 1, "line": 5, "bend": 3, "tee": 7},
    "marks": {"!": {"locked": True}},
}
STACKED = "2\nend 0\nbend 1!\nend 3\nbend 0\n"


class LegendTest(CommandTest):
    def use(self, keys, **changes):
        self.legend = {"lvlkit-legend": 1, **keys, **changes}
        self.write("game.yaml", json.dumps(self.legend, indent=1))

    def by_legend(self, tool, *arguments, **options):
        return self.tool(tool, "--legend", "game.yaml", *arguments, **options)

    def levels(self, text):
        done = self.by_legend("lvl-convert", self.write("in.txt", text), "--to", "json")
        return json.loads(done.stdout)["levels"]

    def cells(self, text):
        return [level["layout"]["cells"] for level in self.levels(text)]

    def rewritten(self, text, name="in.txt", **options):
        return self.by_legend("lvl-convert", self.write(name, text), "--to", "legend", **options)

    def faults(self, text):
        """Each level's first error, or None."""
        done = self.by_legend("lvl-convert", "--json", self.write("in.txt", text), status=1)
        lines = [json.loads(line)["diagnostics"] for line in done.stdout.splitlines()]
        return [next(((d["code"], d["line"], d["column"]) for d in ds), None) for ds in lines]


class Reading(LegendTest):
    def test_header_cells_and_rules(self):
        self.use(PATHS)
        (level,) = self.levels(BRIDGE)
        self.assertEqual((level["id"], level["meta"]), ("one", {"stars": 2}))
        layout = {"width": 3, "height": 2, "kind": "inlet-outlet", "wrap": False}
        marks = {"sources": [0], "drains": [2], "locked": [0]}
        self.assertEqual(level["layout"], layout | marks | {"cells": [2, "5+10", 1, 0, "6+9", 0]})
        (line,) = self.json_lines("lvl-verify", "--legend", "game.yaml", "in.txt")
        self.assertEqual((line["format"], line["verdict"]), ("legend", "unique"))

    def test_files_as_people_save_them(self):
        self.use(PATHS)
        expected = self.levels(BRIDGE + TWO_WAYS)
        for text in (
            (BRIDGE + TWO_WAYS).replace("\n", "\r\n").encode("utf-16"),
            "\n\n" + (BRIDGE + TWO_WAYS).replace("\n", " \t\n\n  ").replace(" ", "\u00a0 "),
            BRIDGE.replace("^\nrock", "^rock").replace("> ", ">\n") + TWO_WAYS.strip(),
        ):
            self.assertEqual(self.levels(text), expected)

    def test_without_a_size_a_line_is_a_row(self):
        self.use(SHAPES)
        self.assertEqual(self.cells("\n o\nol\n\n\n \n\noio\n"), [[0, 1, 1, 3], [1, 5, 1]])
        self.assertEqual(self.cells("o\n  \nlo"), [[1, 0, 0, 0, 3, 1]])
        self.use(SHAPES, pieces={".": 0, "o": 1}, between=", ")
        self.assertEqual(self.cells("o,.,\n o ,\t.\n \no o"), [[1, 0, 1, 0], [1, 1]])
        self.assertEqual(self.faults("oo\no\noo\n\noo"), [("row-length", 2, 1), None])
        self.assertEqual(self.faults("o\n\noo"), [("pipes-size", 1, 1), None])
        self.use(SHAPES, header="{title}")
        self.assertEqual(self.faults("One\nxo\noo\n\nTwo\noo"), [("bad-piece", 2, 1), None])

    def test_a_network_gets_its_pump_on_a_piece_with_one_channel(self):
        self.use({"pieces": {".": 0, "o": 1, "x": "5+10", "l": 3}})
        text = ".ll\noxl\n.o.\n"
        self.assertEqual(self.levels(text)[0]["layout"]["sources"], [1])
        self.assertIn("unique", self.by_legend("lvl-verify", "in.txt").stdout)
        self.assertEqual(self.rewritten(text).stdout, text)

    def test_a_fault_gets_its_place_and_spoils_no_other_level(self):
        self.use(PATHS)
        for wrong, right, fault in (
            ("q>", "x>", ("bad-piece", 3, 5)),
            ("x?", "x>", ("bad-piece", 3, 5)),
            ("X>", "x>", ("bad-piece", 3, 5)),
            ("", " grass^", ("pipes-cells", 4, 7)),
            ("grass^ s^", "grass^", ("pipes-cells", 4, 18)),
            ("3 x 2", "3 by 2", ("bad-header", 2, 1)),
            ("3 by 99999999999999999999", "3 by 2", ("limit", 2, 6)),
            ("s^", "out^", ("pipes-ends", 1, 1)),
        ):
            with self.subTest(wrong):
                self.assertEqual(
                    self.faults(BRIDGE.replace(right, wrong) + TWO_WAYS), [fault, None]
                )

    def test_a_folder_search_takes_the_endings_and_passes_over_legends(self):
        self.use(COLUMN, endings=[".lvl", ".yaml"])
        self.write("a.LVL", STACKED + "high scores\n")
        self.write("b.yaml", pack(pipes("b", UNIQUE)))
        self.write("notes.txt", "no level")
        lines = self.json_lines("lvl-convert", "--legend", "game.yaml", ".")
        self.assertEqual([line["id"] for line in lines], ["a", "b"])
        self.assertEqual(len(self.json_lines("lvl-verify", ".", "--exclude", "notes.txt")), 1)

    def test_every_tool_reads_by_it(self):
        self.use(PATHS)
        self.write("in.txt", BRIDGE)
        for tool in (["lvl-solve"], ["lvl-sim"], ["lvl-render"], ["lvl-repair"]):
            self.assertIn("one", self.by_legend(*tool, "in.txt", "--json").stdout)
        merged = self.by_legend("lvl-pack", "merge", "in.txt").stdout
        self.assertEqual(yaml.safe_load(merged)["levels"], self.levels(BRIDGE))
        self.write("page.md", "<!-- lvlkit: in.txt legend=game.yaml -->\n<!-- /lvlkit -->\n")
        self.tool("lvl-render", "--update", "page.md")
        self.assertIn("P===)=", self.read("page.md"))

    def test_a_file_in_no_known_format_is_pointed_to_legends(self):
        self.assertIn("--legend", self.tool("lvl-verify", self.write("a", BRIDGE), status=1).stderr)
        for flag in ("--from", "--to"):
            done = self.tool("lvl-convert", "--code", UNIQUE, flag, "legend", status=2)
            self.assertIn("--legend FILE", done.stderr)

    def test_a_faulty_legend_gets_its_line_and_column(self):
        for keys, place, words in (
            ("pieces: {a: 1, a: 2}", "2:16", "twice"),
            ("pieces: {a: 16}", "2:13", "no tile"),
            ("pieces: {a: 5+3}", "2:13", "share"),
            ("pieces: {a: {arms: 0, pump: true}}", "2:13", "needs a piece"),
            ("pieces: {a: {arms: 1, pomp: true}}", "2:23", "pump"),
            ("pieces: {a: 1}\ncell: '{piece}{trun}'", "3:15", "{trun}"),
            ("pieces: {a: 1}\ncell: {piece}", "3:7", "quotes"),
            ("pieces: {a: 1}\nturns: [n, e]", "3:8", "{turn}"),
            ('pieces: {a: 1}\nbetween: "\\n"', "3:10", "{width}"),
            ("pieces: {a: 1}\nrules: {kind: drains}", "2:9", "pump"),
            ("pieces: {a: 1}\nrules: {leaks: true}", "3:16", "drains"),
            ("pieces: {a: 1}\nendings: [/../a]", "3:11", "ending"),
        ):
            with self.subTest(keys):
                self.write("game.yaml", "lvlkit-legend: 1\n" + keys)
                said = self.by_legend("lvl-verify", "--code", "a", status=2).stderr
                self.assertRegex(said, f"^game.yaml:{place}: error: ")
                self.assertIn(words, said.splitlines()[0])

    def test_the_schema_takes_sound_legends(self):
        manual = (ROOT / "docs/own-games.md").read_text().split("<<'END'\n")[2].split("END")[0]
        legends = validator("legend")
        legends.validate(yaml.safe_load(manual))
        for keys in (PATHS, SHAPES, COLUMN):
            legends.validate({"lvlkit-legend": 1, **keys})
        self.assertFalse(legends.is_valid({"lvlkit-legend": 1, "pieces": {"a": {"pump": True}}}))


class Writing(LegendTest):
    def test_a_file_is_written_as_it_was_spelt(self):
        for keys, text in (
            (PATHS, BRIDGE + TWO_WAYS),
            (SHAPES, " o\nol\n\noio\n"),
            (COLUMN, STACKED),
        ):
            self.use(keys)
            self.assertEqual(self.rewritten(text).stdout, text)
            levels = self.levels(text)
            through_a_pack = self.rewritten(pack(*levels), "pack.json").stdout
            self.assertEqual(self.levels(through_a_pack), levels)

    def test_every_grid_with_and_without_wrap(self):
        pieces = {f"p{bits}": bits for bits in range(64)}
        for grid, wrap in (("hex", True), ("etrat", False), ("trihexagonal", True)):
            options = ["--grid", grid, "--size", "3x4", f"--wrap={wrap}", "--kind", "loops"]
            made = self.tool("lvl-gen", "pipes", *options, "--seed", 1, "--to", "json").stdout
            fitting = {name: bits for name, bits in pieces.items() if grid != "etrat" or bits < 16}
            self.use({"pieces": fitting, "rules": {"grid": grid, "wrap": wrap, "kind": "loops"}})
            (level,) = self.levels(self.rewritten(made, "pack.json").stdout)
            self.assertEqual(level["layout"], json.loads(made)["levels"][0]["layout"])

    def test_a_loose_piece_takes_a_facing_that_the_legend_has(self):
        self.use({"pieces": {".": 0, "o": 1, "i": 5}})
        self.assertEqual(self.rewritten(pack(pipes("a", "3x2:ia8000"))).stdout, "oio\n...\n")

    def test_what_cannot_be_spelt_is_named(self):
        self.use({"header": "{name}", "pieces": {".": 0, "o": 1, "i": 5, "oi": 3}})
        for code, meta, words in (
            ("3x2d:iaI100", "x", "'kind: drains'"),
            ("3x2:ia8000;w1", "x", "walls"),
            ("2x2:h11h", "x", "several pumps"),
            ("3x2:ia8000;l1", "x", "locked piece at (1, 0), whose arms are 10"),
            ("3x2:i78000", "x", "piece at (1, 0), whose arms are 7"),
            ("3x2:ia8000", None, "{name}"),
            ("3x2:ia8000", "two\nlines", "{name}"),
            ("3x2:ia8000", "x", "another board"),
        ):
            with self.subTest(words):
                done = self.rewritten(pack(pipes("a", code, meta={"name": meta})), status=1)
                self.assertIn(words, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_a_file_whose_levels_are_unchanged_is_left_alone(self):
        self.use(COLUMN)
        for text in (STACKED.replace("\n", "\r\n"), "\ufeff" + STACKED, STACKED + "par 3\n"):
            for output in ("all/a.lvl", "all/"):
                self.write("all/a.lvl", text)
                self.by_legend("lvl-convert", "all", "--to", "legend", "-o", output)
                self.assertEqual(self.read("all/a.lvl"), text)
        self.assertEqual(list(self.folder.glob("all/*.bak")), [])

    def test_a_changed_file_keeps_its_line_ends_and_its_trailer_is_backed_up(self):
        self.use(COLUMN)
        for number, end in enumerate(("\n", "\r\n", "\r")):
            old = (STACKED.replace("end 3", "end 2") + "par 3\n").replace("\n", end)
            name = self.write(f"{number}.lvl", old)
            self.by_legend("lvl-convert", self.write("new", STACKED), "--to", "legend", "-o", name)
            self.assertEqual(self.read(name), STACKED.replace("\n", end))
            self.assertEqual(self.read(f"{name}.bak"), old)

    def test_a_level_that_a_report_would_replace_is_backed_up(self):
        self.use(PATHS)
        self.by_legend("lvl-verify", "-o", self.write("a.txt", BRIDGE), self.write("b.txt", BRIDGE))
        self.assertEqual(self.read("a.txt.bak"), BRIDGE)

    def test_with_a_trailer_each_level_needs_a_file(self):
        self.use(COLUMN)
        inputs = [self.write(name, STACKED) for name in ("a.txt", "b.txt")]
        done = self.by_legend("lvl-convert", *inputs, "--to", "legend", status=1)
        self.assertIn("-o DIR/", done.stderr)
        self.by_legend("lvl-convert", *inputs, "--to", "legend", "-o", "out/")
        self.assertEqual((self.read("out/a.lvl"), self.read("out/b.lvl")), (STACKED, STACKED))


class Making(LegendTest):
    def verdicts(self, *inputs, status=0):
        lines = self.json_lines("lvl-verify", "--legend", "game.yaml", *inputs, status=status)
        return [(line["verdict"], codes_of(line)) for line in lines]

    def test_a_repair_in_place_keeps_the_header_and_replaces_pieces(self):
        self.use(PATHS)
        self.assertEqual(self.verdicts(self.write("a.txt", TWO_WAYS), status=1)[0][0], "multiple")
        self.by_legend("lvl-repair", "a.txt", "--to", "legend", "-o", "a.txt")
        self.assertEqual(self.verdicts("a.txt"), [("unique", [])])
        self.assertEqual(self.read("a.txt").splitlines()[:2], TWO_WAYS.splitlines()[:2])
        self.assertEqual(self.read("a.txt.bak"), TWO_WAYS)

    def test_a_folder_is_repaired_in_place(self):
        self.use(PATHS, header=["Level {title}", PATHS["header"][1]])
        untitled = BRIDGE.replace("one", "").replace("x>", "s^")
        self.write("all/a.txt", TWO_WAYS)
        self.write("all/b.txt", untitled)
        self.by_legend("lvl-repair", "all", "--to", "legend", "-o", "all/")
        self.assertEqual(self.verdicts("all"), [("unique", [])] * 2)
        self.assertEqual(self.read("all/a.txt.bak"), TWO_WAYS)
        self.assertEqual(self.read("all/b.txt"), untitled)

    def test_a_board_is_scrambled_only_to_facings_that_can_be_spelt(self):
        repair = ["lvl-repair", self.write("a.txt", "r-o\n"), "--to", "legend"]
        self.use({"pieces": {"r": {"arms": 2, "pump": True}, "-": 10, "o": 8}})
        done = self.by_legend(*repair, status=1)
        self.assertIn("solved however it is scrambled in the facings", done.stderr)
        self.assertNotIn("a: scrambled", done.stderr)
        self.use(self.legend, pieces=self.legend["pieces"] | {"|": 5})
        for seed in range(6):
            done = self.by_legend(*repair, "--seed", seed)
            self.assertEqual((done.stdout, done.stderr), ("r|o\n", "a: scrambled\n"))

    def test_a_folder_of_levels_is_avoided(self):
        self.use(COLUMN)
        making = ["lvl-gen", "pipes", "--size", 3, "-n", 4, "--seed", 1, "--avoid", "all"]
        (self.folder / "all").mkdir()
        for name in "ab":
            self.by_legend(*making, "--id", name + "{n}", "--to", "legend", "-o", "all/")
        self.assertEqual(self.verdicts("all"), [("unique", [])] * 8)

    def test_a_pump_that_is_always_locked_is_no_lock_to_ask_for(self):
        self.use(PATHS)
        done = self.by_legend("lvl-gen", "pipes", "--locked", 1, status=1)
        self.assertIn("the legend has no locked pieces", done.stderr)

    def test_what_was_asked_for_is_not_lost_in_spelling(self):
        self.use(SHAPES)
        done = self.by_legend("lvl-gen", "pipes", "--size", 4, "--par", 1, "--seed", 1, status=1)
        self.assertIn("the facings that give that par", done.stderr)
        marks = {"*": {"pump": True}, "o": {"drain": True}, "!": {"locked": True}}
        self.use(COLUMN, marks=marks)
        options = ["--size", 3, "--locked", 3, "--drains", 2, "-n", 9, "--seed", 1]
        self.by_legend("lvl-gen", "pipes", *options, "--to", "legend", "-o", "made/")
        for number in range(1, 10):
            self.assertEqual(self.read(f"made/pipes-1-00{number}.lvl").count("o"), 2)

    def test_shards_are_joined_by_it(self):
        self.use(PATHS)
        making = ["lvl-gen", "pipes", "--size", "5x5", "-n", 4, "--seed", 1]
        for part in (1, 2):
            self.by_legend(*making, "--shard", f"{part}/2", "-o", f"{part}.yaml")
        joined = self.by_legend("lvl-pack", "merge", "1.yaml", "2.yaml", "--to", "legend")
        self.assertEqual(joined.stdout, self.by_legend(*making, "--to", "legend").stdout)

    def test_generated_levels_are_spelt_and_unique(self):
        for keys, options in ((PATHS, ["--crossovers", 2]), (SHAPES, []), (COLUMN, [])):
            with self.subTest(options):
                self.use(keys)
                folder = f"made/{len(keys['pieces'])}/"
                options += ["--size", "6x6", "-n", 5, "--seed", 1, "--to", "legend", "-o", folder]
                self.by_legend("lvl-gen", "pipes", *options)
                self.assertEqual(self.verdicts(folder), [("unique", [])] * 5)

    def test_a_recipe_has_one_for_its_sections_and_what_it_includes(self):
        self.use(PATHS)
        self.write("hand.txt", BRIDGE)
        made = {"name": "b", "family": "pipes", "size": "5x5", "count": 2, "meta": {"stars": 4}}
        sections = [{"name": "a", "include": "hand.txt"}, made]
        recipe = {"lvlkit-recipe": 2, "seed": 1, "legend": "game.yaml", "sections": sections}
        validator("recipe").validate(recipe)
        self.write("r.yaml", json.dumps(recipe))
        writing = ["--to", "legend"]
        self.tool("lvl-gen", "--recipe", "r.yaml", *writing, "-o", "all.txt")
        self.assertEqual(
            [lv["meta"]["stars"] for lv in self.levels(self.read("all.txt"))], [2, 4, 4]
        )
        self.tool("lvl-gen", "--recipe", "r.yaml", *writing, "--check", "all.txt")
        self.write("whole.yaml", self.tool("lvl-gen", "--recipe", "r.yaml", "--expand").stdout)
        again = self.tool("lvl-gen", "--recipe", "whole.yaml", *writing).stdout
        self.assertEqual(again, self.read("all.txt"))

        del recipe["legend"]
        self.write("r.yaml", json.dumps(recipe | {"sections": [made | {"legend": "game.yaml"}]}))
        self.assertTrue(again.endswith(self.tool("lvl-gen", "--recipe", "r.yaml", *writing).stdout))
