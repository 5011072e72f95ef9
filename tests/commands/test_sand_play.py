"""Playing and editing sand with keys."""

import json

from support import ROOT
from terminal import WON, TerminalTest

LEVEL = """\
family: sand
board:
  - "..o.."
  - "....."
  - "....."
  - "....."
  - ".#.#."
steps: 20
slots: ["0,2 -> 2,2", "2,2 -> 4,2"]
place: 1
goal:
  - {area: "0,4", min: 1}
  - {area: "2,4", max: 0}
"""


class Planks(TerminalTest):
    def test_a_wrong_plank_misses_and_the_right_one_wins(self):
        screen = self.play(self.write("level.yaml", LEVEL))
        screen.keys("Space", "Enter")
        screen.wait_for("Not yet")
        screen.keys("Space", "h")
        screen.wait_for("Fill slot 2")
        screen.keys("Space", "Enter")
        screen.wait_for(WON)

    def test_an_edit_is_saved(self):
        screen = self.play(self.write("level.yaml", LEVEL))
        screen.keys("e", "Up", "Up", "7", "Left", "#", ">", "w")
        screen.wait_until(lambda _: '".#7.."' in self.read("level.yaml"), "the saved level")
        self.assertIn("steps: 25", self.read("level.yaml"))


class Playground(TerminalTest):
    def test_drawing_stepping_running_and_undoing(self):
        screen = self.play("sand")
        screen.keys("o", "Down", "Down", "#", "s")
        screen.wait_for("Step 1, paused. Sand cells: 1.")
        screen.keys("Space", "Right", "Right", "Space", "s")
        self.assertIn(".o###.", screen.wait_for("Step 2, paused"))
        screen.keys("u")
        screen.wait_for("Step 1, paused")
        screen.keys("Enter")
        screen.wait_for("running")
        screen.keys("Enter", "c")
        screen.wait_for("paused. Sand cells: 0.")

    def test_reloading_keeps_the_board_and_changes_the_rules(self):
        rules = json.loads((ROOT / "levels/rules/fall.json").read_text())
        self.write("rules.json", json.dumps(rules))
        board = self.write("board.txt", "o\n.\n.\n")
        screen = self.play(board, "--rules", "rules.json")
        screen.keys("s")
        screen.wait_for("Step 1, paused. Sand cells: 1.")
        self.write("rules.json", "{")
        screen.keys("r")
        screen.wait_for("Not reloaded")
        rules["settings"]["definition"][0][1][4] = "*"
        self.write("rules.json", json.dumps(rules))
        screen.keys("r")
        screen.wait_for("Reloaded")
        screen.keys("s")
        screen.wait_for("Step 2, paused. Sand cells: 2.")
