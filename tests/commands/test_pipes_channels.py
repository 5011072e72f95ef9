"""Channels, leaks and small boards in a layout, in data, and in formats that lack them."""

import json

from samples import codes_of, pack
from support import CommandTest
from test_schemas import validator

BRIDGE = {"width": 3, "height": 2, "kind": "drains", "cells": [1, "10 + 5", 4, 0, "6+9", 0]}
ENDS = {"sources": [0], "drains": [2]}


def level(layout, **keys):
    return {"id": "a", "family": "pipes", "layout": layout, **keys}


class Channels(CommandTest):
    def convert(self, one, to, status=0):
        return self.tool("lvl-convert", self.write("a.json", pack(one)), "--to", to, status=status)

    def test_channels_are_written_ascending_in_packs_and_data(self):
        written = json.loads(self.convert(level(BRIDGE | ENDS), "json").stdout)
        validator("pack").validate(written)
        self.assertEqual(written["levels"][0]["layout"]["cells"], [1, "5+10", 4, 0, "6+9", 0])
        data = json.loads(self.convert(level(BRIDGE | ENDS), "data").stdout)
        validator("data").validate(data)
        plain, crossover = data["levels"][0]["cells"][:2]
        self.assertNotIn("channels", plain)
        self.assertEqual(
            [crossover[key] for key in ("start", "channels", "solution_channels")],
            [15, [5, 10], [5, 10]],
        )

    def test_other_grids_keep_their_own_bits(self):
        cells = [1, "5+34+136", "34+136", "10+160"]
        layout = {"grid": "octagonal", "width": 2, "height": 1, "cells": cells, "sources": [0]}
        written = json.loads(self.convert(level(layout), "json").stdout)
        self.assertEqual(written["levels"][0]["layout"]["cells"], cells)

    def test_a_stale_solution_fails_but_is_kept(self):
        plain = BRIDGE | ENDS | {"cells": [1, 5, 4, 0, 0, 0]}
        for layout, solution in ((plain, [2, "5+10", 8, 0, 0, 0]), (BRIDGE | ENDS, [2, "5+10"])):
            written = json.loads(self.convert(level(layout, solution=solution), "json").stdout)
            self.assertEqual(written["levels"][0]["solution"], solution)
            (line,) = self.json_lines("lvl-verify", "a.json", status=1)
            self.assertIn("bad-solution", codes_of(line))

    def test_what_no_board_may_have(self):
        for changes, words in (
            ({"cells": [1, "5+3", 4, 0, 0, 0]}, "share the side 1"),
            ({"cells": [1, "5+0", 4, 0, 0, 0]}, "from 1 to 15"),
            ({"cells": [1, "10+", 4, 0, 0, 0]}, "from 1 to 15"),
            ({"drains": [1]}, "several channels"),
            ({"leaks": True}, "with leaks"),
            ({"kind": "loops", "sources": [], "drains": []}, "of loops"),
            ({"kind": "network", "leaks": True}, "kind drains"),
            ({"kind": "network", "drains": [], "blocks": [1]}, "several channels"),
            ({"width": 1, "height": 1, "cells": [1], "drains": []}, "2 cells"),
        ):
            with self.subTest(words):
                done = self.convert(level(BRIDGE | ENDS | changes), "json", status=1)
                self.assertIn(words, done.stderr)

    def test_a_format_that_cannot_hold_them_says_so(self):
        network = BRIDGE | {"kind": "network", "sources": [0]}
        leaking = BRIDGE | ENDS | {"leaks": True, "cells": [1, 7, 4, 0, 0, 0]}
        for to in ("code", "net", "hexapipes", "drawing", "numbers", "pipe-mania", "task"):
            self.assertIn("channels", self.convert(level(network), to, status=1).stderr)
            self.assertIn("leaks", self.convert(level(leaking), to, status=1).stderr)

    def test_a_board_may_be_one_row_but_a_code_may_not(self):
        for text, flags in (("╵│╷", []), ("1 10 4", []), ("1\n10\n4", ["--from", "numbers"])):
            self.write("row.txt", text)
            (line,) = self.json_lines("lvl-verify", "row.txt", "--kind", "network", *flags)
            self.assertEqual(line["verdict"], "unique")
        for to in ("code", "net"):
            done = self.tool("lvl-convert", "row.txt", *flags, "--to", to, status=1)
            self.assertIn("2 or more", done.stderr)
        self.tool("lvl-verify", "--code", "3x1:ia8", status=1)
