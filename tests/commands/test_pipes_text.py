"""Pipes boards as people type them or copy them from elsewhere."""

import json

from samples import OTHER_UNIQUE, UNIQUE, codes_of, pack, pipes
from support import CommandTest

# One solved network in every spelling.
CELLS = [6, 14, 8, 5, 3, 12, 3, 8, 1]
DRAWING = "┌┬╴\n│└┐\n└╴╵\n"
SPELLINGS = {
    "drawing": DRAWING,
    "numbers": "6 14 8\n5 3 12\n3 8 1\n",
    "pipe-mania": "VB\tBB\tFE\nLV\tVD\tVE\nVD\tFE\tFC\n",
    "task": "9d4a3c342\n",
}
NET_ID = "3x3:9d4a3c342"
SAVED = """SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :3:Net
PARAMS  :4:9x9w
CPARAMS :7:3x3b0.5
DESC    :10:9d4ha3c342
NSTATES :1:2
MOVE    :4:A0,0
"""


class TextTest(CommandTest):
    def levels(self, text, *flags):
        self.write("board.txt", text)
        return json.loads(self.tool("lvl-convert", "board.txt", "--to", "json", *flags).stdout)[
            "levels"
        ]

    def cells(self, text, *flags):
        (level,) = self.levels(text, *flags)
        cells = level["layout"]["cells"]
        return sum(cells, []) if isinstance(cells[0], list) else cells

    def verify(self, text, *flags, status=0):
        self.write("board.txt", text)
        return self.json_lines("lvl-verify", "board.txt", *flags, status=status)

    def fault(self, text, *flags):
        """The first error's code, line and column."""
        lines = self.verify(text, *flags, status=1)
        error = next(d for line in lines for d in line["diagnostics"] if d["severity"] == "error")
        return error["code"], error["line"], error["column"]


class Boards(TextTest):
    def test_every_spelling_is_read_and_written(self):
        for name, text in SPELLINGS.items():
            with self.subTest(name):
                self.assertEqual(self.cells(text, "--from", name), CELLS)
                written = self.tool("lvl-convert", "--code", NET_ID, "--to", name).stdout
                self.assertEqual(written, text)

    def test_drawings_as_people_save_them(self):
        for text in (
            "┏┳╸\r\n┃┗┓\r\n┗╸╹",
            "\ufeff╭┬╴ \t\n│╰╮\u00a0\n╰╴╵\n\n",
            "\n\nWorld 1: the start\n\n" + DRAWING,
            "--- one ---\n" + DRAWING,
            DRAWING.replace("\n", "\n\n"),
            DRAWING.encode("utf-16"),
        ):
            with self.subTest(text):
                self.assertEqual(self.cells(text), CELLS)

    def test_spaces_dots_short_rows_and_empty_lines_are_blank_ground(self):
        self.assertEqual(self.cells("..\n ╷\n.╵\n\n╶╴"), [0, 0, 0, 4, 0, 1, 0, 0, 2, 8])
        (line,) = self.verify("┌╴\n╵\n\n╶╴", "--kind", "network", status=1)
        self.assertIn("empty-row", codes_of(line))

    def test_a_title_is_kept_both_ways(self):
        self.assertEqual(self.levels("map:\n" + DRAWING)[0]["title"], "map:")
        self.assertEqual(
            self.tool("lvl-convert", "board.txt", "--to", "drawing").stdout, "map:\n" + DRAWING
        )

    def test_tables_as_people_save_them(self):
        for text in ("World 1;;\n;;\n6;14;8\n5;3;12\n3;8;1", '[["6", 14, 8],\n[5,3,12],\n[3,8,1]]'):
            self.assertEqual(self.cells(text, "--from", "numbers"), CELLS)
        self.assertEqual(self.cells("# 1 2 3\n6.0 1.40e+01 8\n#a note\n5 3 12\n3 8 1"), CELLS)
        self.assertEqual(self.cells("vb bb  fe\nlv vd ve\nvd fe fc"), CELLS)

    def test_every_style_of_box_character_is_a_piece(self):
        for text in ("╔╦╴\n║╚╗\n╚╴╵", "╒╤╸\n┆╙┒\n┕╴╹", "═══ One ═══\n" + DRAWING):
            self.assertEqual(self.cells(text), CELLS)
        self.assertEqual(self.cells("═╴\n╬╵"), [10, 8, 15, 1])

    def test_empty_fields_are_blank_ground_but_for_the_margin(self):
        for separator in ",;\t":
            for text, cells in (
                (",6,12\n,3,9\n2,8,\n", [0, 6, 12, 0, 3, 9, 2, 8, 0]),
                ("6,,12\n3, ,9", [6, 0, 12, 3, 0, 9]),
                ("6,12\n,\n\n3,9", [6, 12, 0, 0, 3, 9]),
                (",,,\n,6,12,\n,3,9,,\n,,,", [6, 12, 3, 9]),
            ):
                with self.subTest(text, separator=separator):
                    text = text.replace(",", separator)
                    self.assertEqual(self.cells(text, "--kind", "loops"), cells)
        self.assertEqual(self.fault("\t6\t12\n\t3\t9\n2\t8\n")[:2], ("row-length", 3))

    def test_column_numbers_are_told_from_pieces_or_called_ambiguous(self):
        for heading in ("0 1 2\n", "1,2,3\n"):
            self.assertEqual(self.cells(heading + SPELLINGS["numbers"], "--kind", "network"), CELLS)
        wide = ",".join(map(str, range(18))) + "\n" + ("2,8," * 9 + "\n") * 2
        self.assertEqual(self.cells(wide, "--kind", "loops"), [2, 8] * 18)
        self.assertEqual(self.cells("0 1 2\n2 11 9"), [0, 1, 2, 2, 11, 9])
        for text in ("0,1,2\n2,10,8\n2,10,8", ",0,1,2\n0,6,14,8\n5,5,3,12\n2,3,8,1"):
            self.assertEqual(self.fault(text, "--kind", "loops"), ("ambiguous", 1, 1))
        pieces = "00 1 2\n2 10 8\n"
        self.assertEqual(self.cells(pieces, "--kind", "loops"), [0, 1, 2, 2, 10, 8])
        done = self.tool("lvl-convert", "board.txt", "--kind", "loops", "--to", "numbers")
        self.assertEqual(done.stdout, pieces)

    def test_the_kind_settles_a_table_with_row_and_column_numbers(self):
        table = ",0,1,2\n0,6,14,8\n1,5,3,12\n2,3,8,1\n"
        for text in (table, "row" + table, table.replace(",", "\t")):
            for kind in ("loops", "network"):
                self.assertEqual(self.cells(text, "--kind", kind), CELLS)
        small = ",1,2,3\n1,,3,3\n2,1,3,3\n"
        self.assertEqual(self.cells(small, "--kind", "loops"), [0, 3, 3, 1, 3, 3])
        self.assertEqual(self.fault(table, "--from", "numbers"), ("ambiguous", 1, 1))

    def test_small_numbers_follow_the_flag_that_settles_them(self):
        text = "4,4\n5,5\n3,3\n"
        self.assertEqual(self.fault(text)[0], "ambiguous")
        self.assertEqual(self.levels(text, "--kind", "network")[0]["family"], "pipes")
        for flags in (["--from", "cave"], ["--source", "4,0"]):
            self.assertEqual(self.levels(text, *flags)[0]["family"], "cave")
        self.assertEqual(self.cells("[[3,3],\n[3,3]]", "--kind", "loops"), [3] * 4)
        pile = "1 0 2 0 3 0 4\n" + "0 0 0 0 0 0 0\n" * 3
        levels = self.levels(pile, self.write("other.txt", DRAWING), "--kind", "loops")
        self.assertEqual([level["family"] for level in levels], ["hex", "pipes"])

    def test_a_board_that_needs_wrap_is_told_so(self):
        for text, is_told in (("fffaaaaaa", True), ("│││\n" * 3, True), ("aaaaaaaa1", False)):
            self.assertEqual("try-wrap" in codes_of(self.verify(text, status=1)[0]), is_told)

    def test_the_kind_is_assumed_aloud(self):
        ring = "┌┐\n└┘\n"
        for text, kind in ((DRAWING, "network"), (ring, "loops")):
            self.assertEqual(self.levels(text)[0]["layout"].get("kind", "network"), kind)
            self.assertIn("kind-assumed", codes_of(self.verify(text)[0]))
        (line,) = self.verify(ring, "--kind", "network")
        self.assertNotIn("kind-assumed", codes_of(line))
        layout = self.levels(DRAWING, "--wrap")[0]["layout"]
        self.assertEqual((layout["sources"], layout["wrap"]), ([4], True))

    def test_a_stray_gets_its_line_and_column(self):
        for name, text, place in (
            ("drawing", "title\n┌┬╴\n│x┐\n", (3, 2)),
            ("drawing", "┌x╴\n│└┐\n", (1, 2)),
            ("drawing", "┌┐\n\t└┘\n", (2, 1)),
            ("numbers", "6 14\n5 16\n", (2, 3)),
            ("numbers", "x 14\n5 3\n5 3\n", (1, 1)),
            ("numbers", "#N/A,14,8\n5,3,12\n3,8,1\n", (1, 1)),
            ("pipe-mania", "VB BB\nLV LX\n", (2, 4)),
            ("task", " 9d4g3c342", (1, 5)),
        ):
            with self.subTest(text):
                self.assertEqual(self.fault(text, "--from", name), ("bad-piece", *place))
        self.assertEqual(self.fault("6 14 8\n5 3\n", "--from", "numbers")[:2], ("row-length", 2))
        self.assertEqual(self.fault("─" * 2049 + "\n──")[0], "limit")

    def test_a_task_that_is_not_square_needs_its_size(self):
        done = self.tool("lvl-convert", "--code", "3x2:hc1111", "--to", "task")
        self.assertIn("--size 3x2", done.stderr)
        flags = ("--from", "task")
        self.assertEqual(self.cells(done.stdout, *flags, "--size", "3x2"), [1, 12, 1, 1, 1, 1])
        self.assertEqual(self.fault(done.stdout, *flags)[0], "bad-task")
        self.assertEqual(self.fault(done.stdout, *flags, "--size", "3x3")[0], "bad-task")

    def test_what_a_format_cannot_hold_is_named(self):
        for name, code, lost in (
            ("drawing", UNIQUE + ";l0", "locked"),
            ("numbers", "3x3w:h11111111", "wrap"),
            ("task", "3x2d:iaI100", "drains"),
            ("pipe-mania", UNIQUE, "blank ground at (0, 1)"),
        ):
            done = self.tool("lvl-convert", "--code", code, "--to", name, status=1)
            self.assertIn(lost, done.stderr)

    def test_files_of_other_families_keep_their_meaning(self):
        for text, name in (
            ("# " + "─" * 70 + "\n498,4 -> 498,6\n", "cave"),
            ("0 0 0 0 0 0 0\n" * 3 + "1 0 2 0 3 0 4\n", "hex"),
        ):
            self.write("board.txt", text)
            self.assertEqual(self.json_lines("lvl-sim", "board.txt")[0]["family"], name)

    def test_a_table_that_fails_as_a_pile_names_the_other_format(self):
        self.write("board.txt", "1 2 3 4\n2 3 1 1\n1 1 2 2\n5 3 1 12\n")
        self.assertIn("--from numbers", self.tool("lvl-verify", "board.txt", status=1).stderr)


class Net(TextTest):
    def code(self, text):
        return [level["code"] for level in self.levels(text)]

    def test_links(self):
        page = "https://example.org/~someone/puzzles/js/net.html#"
        links = f"{page}{NET_ID}\n{page}{NET_ID.replace(':', '%3A')}\n{NET_ID}\n"
        self.assertEqual(self.code(links), self.code(NET_ID) * 3)
        self.assertEqual(self.fault(page + "3x3%23123")[0], "net-seed")
        self.assertEqual(self.fault(page + "3x3:9z"), ("bad-net-id", 1, len(page) + 6))
        self.assertEqual(self.fault(page.replace("net", "netslide") + NET_ID)[0], "bad-net-id")

    def test_a_barrier_on_the_rim_counts_only_with_wrap(self):
        self.assertEqual(self.code("3x3:9d4va3c3h42vh"), self.code(NET_ID))
        self.assertTrue(self.code("3x3w:9d4va3c3h42")[0].endswith(";w4,13"))

    def test_a_source_on_blank_ground_is_named(self):
        for name in ("net", "task"):
            done = self.tool("lvl-convert", "--code", "3x3:mac5053a9", "--to", name)
            self.assertIn("source at (1, 1), which is blank", done.stderr)

    def test_saved_games(self):
        expected = self.code("3x3:9d4ha3c342")
        self.assertEqual(self.code(SAVED.replace("\n", "\r\n") * 2), expected * 2)
        self.assertEqual(self.fault(SAVED.replace("3:Net", "5:Loopy")), ("bad-net-id", 3, 12))
        self.assertEqual(self.fault(SAVED.replace("4ha", "4a"))[0], "bad-net-id")

    def test_a_code_without_its_pump_is_reported_as_net(self):
        self.assertEqual(self.verify("2x2:1301")[0]["format"], "net")
        self.assertEqual(self.fault("2x2:1301", "--from", "code")[0], "pipes-ends")
        self.assertEqual(self.fault("id,code\na,2x2:1301")[0], "pipes-ends")
        self.assertEqual(self.fault(f"{UNIQUE}\n2x2:1301")[:2], ("pipes-ends", 2))


class Spreadsheets(TextTest):
    def test_any_order_separator_and_title(self):
        locked = "3x2:ia1000;l0,1"
        expected = [pipes("a", locked, title='Say "hi"; or, not'), pipes("#2", OTHER_UNIQUE)]
        for separator in ",;\t| ":
            rows = [
                ["World 1: the start"],
                [],
                ["ID", "Title", "Code"],
                ["a", '"Say ""hi""; or, not"', f'"{locked}"'],
                ["# a comment"],
                ["#2", '""', OTHER_UNIQUE, ""],
            ]
            with self.subTest(separator):
                text = "\r\n".join(separator.join(row) for row in rows)
                self.assertEqual(self.levels(text), expected)

    def test_a_lone_column_other_columns_and_markdown(self):
        self.assertEqual(self.levels("code\n3x2:ia1000;l0,1\n")[0]["code"], "3x2:ia1000;l0,1")
        self.assertEqual(self.levels(f"3x2: easy\nid,code\na,{UNIQUE}"), [pipes("a", UNIQUE)])
        table = f"| notes | code | id |\n| --- | :-- | --- |\n| easy | {UNIQUE} | a |\n"
        self.assertEqual(self.levels(table), [pipes("a", UNIQUE)])

    def test_only_a_row_without_a_code_is_a_comment(self):
        text = f"id,title,code\n# 1,A,{UNIQUE}\n# a note, with, commas\n# more,,\n# 2,B,3y2:h\n"
        lines = self.verify(text, status=1)
        self.assertEqual([line["verdict"] for line in lines], ["unique", "invalid"])
        self.assertEqual(lines[0]["id"], "# 1")
        lines = self.verify(f"code,id\n{UNIQUE},a\n# {UNIQUE},b\n#REF!,c\n", status=1)
        self.assertEqual([line["id"] for line in lines], ["a", "c"])

    def test_headings_with_a_line_break_or_a_hash(self):
        for headings in ('"a\nb,code",id,code', '"notes\n\nhere",id,code', "# of tries,id,code"):
            self.assertEqual(self.levels(f"{headings}\nx,a,{UNIQUE}"), [pipes("a", UNIQUE)])
        self.assertEqual(self.fault('"a\nb",code\nx,2x2:h3z1'), ("bad-code", 3, 9))
        self.assertEqual(len(self.levels(f"# name, code\n{UNIQUE}\n{OTHER_UNIQUE}")), 2)

    def test_a_bad_row_gets_its_place_and_spoils_no_other(self):
        text = f'title,code\n"two\nlines",{UNIQUE}\nb,2x2:h3z1\nc,\nd,3x2:ia1000;l0,1\n'
        lines = self.verify(text, status=1)
        places = [[(d["line"], d["column"]) for d in line["diagnostics"]] for line in lines]
        self.assertEqual(places, [[], [(4, 9)], [(5, 3)], [(6, 17)]])
        self.assertEqual(self.fault(f"id,code\na,{UNIQUE}\na,{OTHER_UNIQUE}")[0], "repeated-id")

    def test_a_broken_pack_is_no_spreadsheet(self):
        text = pack(pipes("a", UNIQUE), title="the, code, here")[:-3]
        self.assertNotIn(self.fault(text)[0], ("bad-code", "bad-spreadsheet"))


class Scripts(TextTest):
    ROWS = f"""export const ROWS: Record<string, Row[]> = {{
  // ["2x2:h11h", "", ""],
  small: [['{UNIQUE}', "113000", ''], /* ] */
    [
      `{OTHER_UNIQUE}`,
    ],
  ],
}} as const;
"""

    def test_rows_are_found_among_the_code(self):
        for flags in ([], ["--from", "suido"]):
            first, second = self.levels(self.ROWS, *flags)
            self.assertEqual((first["solution"], second["code"]), ("3x2:ia8000", OTHER_UNIQUE))

    def test_no_faulty_row_is_passed_over(self):
        self.assertEqual(self.fault(self.ROWS.replace("3x2:h", "3y2:h")), ("bad-code", 3, 14))
        self.assertEqual(self.fault(self.ROWS.replace("''", "twists"))[0], "bad-suido-row")
        self.assertEqual(self.fault(self.ROWS[: self.ROWS.index("/* ]")])[0], "bad-suido-row")
