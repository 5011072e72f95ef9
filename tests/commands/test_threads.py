"""Output never depends on --jobs. CI also runs this under ThreadSanitizer."""

from support import ROOT, CommandTest

FAMILIES = ["pipes", "cave", "hex", "sand"]


class Threads(CommandTest):
    def assert_same_for_any_jobs(self, tool, *arguments):
        alone = self.tool(tool, *arguments, "--jobs", 1).stdout
        self.assertNotEqual(alone, "")
        self.assertEqual(self.tool(tool, *arguments, "--jobs", 4).stdout, alone)

    def test_working_through_a_pack(self):
        packs = [ROOT / "levels" / f"{family}.yaml" for family in FAMILIES]
        inputs = [*packs, "--select", "00[12]$"]
        self.assert_same_for_any_jobs("lvl-verify", "--json", *inputs)
        self.assert_same_for_any_jobs("lvl-solve", "--grade", *inputs)
        self.assert_same_for_any_jobs("lvl-sim", "--play", "solution", *inputs)
        self.assert_same_for_any_jobs("lvl-pack", "refresh", packs[0])
        self.assert_same_for_any_jobs("lvl-verify", "--cross-check", packs[0], "--select", "001$")

    def test_generating(self):
        self.assert_same_for_any_jobs("lvl-gen", "pipes", "--count", 200, "--seed", 1)
        for family in FAMILIES[1:]:
            with self.subTest(family):
                self.assert_same_for_any_jobs("lvl-gen", family, "--count", 3, "--seed", 1)

    def test_one_large_sand_board(self):
        rows = ["".join("o.#.."[(x * y + x) % 5] for x in range(500)) for y in range(400)]
        board = self.write("board.txt", "\n".join(rows))
        self.assert_same_for_any_jobs("lvl-sim", "--json", "--values", "--steps", 8, board)
