"""lvl-play itself: its keys, its window, the terminal that it leaves, and saving."""

import json
import os
import signal

from samples import MALFORMED, OTHER_UNIQUE, UNIQUE, pack, pipes
from support import BIN
from terminal import WON, TerminalTest

WINNING_KEYS = ("Space", "Right", "Space", "Right", "z")
# Locks the pump as it stands when solved, which makes UNIQUE this.
EDIT = "l"
EDITED = "3x2:i51000;l0"

COMMENTED_PACK = f"""\
# Written by hand.
lvlkit: 1
meta: &notes {{by: me, n: 1.50}}
levels:
  - {{id: first, family: pipes, code: "{OTHER_UNIQUE}"}}  # on one line

  - id: second   # the one to edit
    Family: pipes
    code: '{UNIQUE}'  # a row
    meta: *notes

  # The last is broken.
  - id: third
    family: pipes
    code: "{MALFORMED}"
"""


class Playing(TerminalTest):
    def test_walking_through_a_pack(self):
        levels = pipes("one", UNIQUE, title="\033[2JFirst"), pipes("two", OTHER_UNIQUE)
        screen = self.play(self.write("p.json", pack(*levels)))
        start = screen.wait_for(r"1/2 one \x1B[2JFirst")
        screen.keys(*WINNING_KEYS)
        screen.wait_for(f"{WON} Press n")
        screen.keys("u")
        screen.wait_until(lambda text: WON not in text)
        screen.keys("h")
        screen.wait_for("Hint: ")
        screen.keys("U", "u", "z")
        screen.wait_for(WON)
        screen.keys("n", "n")
        self.assertIn("2/2  two", screen.wait_for("This is the last level."))
        screen.keys("N", "?")
        screen.wait_for("Press any key")
        screen.keys("q")
        screen.wait_until(lambda text: text == start)
        screen.keys("q")
        self.assertEqual(screen.wait_for_exit(), 0)

    def test_a_large_board_follows_the_cursor_and_the_window(self):
        self.tool("lvl-gen", "pipes", "--size", "30x30", "--seed", 1, "-o", "big.yaml")
        screen = self.play("big.yaml", columns=60, rows=20)
        screen.wait_for("more: ..v>")
        screen.keys(*["Right"] * 29, *["Down"] * 29)
        screen.wait_for("more: <^..")
        screen.keys("PageUp")
        screen.wait_for("more: <^v.")
        screen.resize(3, 2)
        screen.resize(200, 100)
        screen.wait_until(lambda text: "more:" not in text and text.rstrip().count("\n") > 30)

    def test_the_locale_and_no_color_are_honoured(self):
        screen = self.play("--code", UNIQUE, locale="C.UTF-8")
        self.assertFalse(screen.text().isascii())
        screen = self.terminal(f"NO_COLOR=1 {BIN}/lvl-play --code {UNIQUE}")
        self.assertTrue(screen.wait_for("q quit").isascii())
        self.assertNotRegex(screen.text(colour=True), r"\033\[[39][0-8]")

    def test_levels_may_come_through_a_pipe(self):
        screen = self.terminal(f"echo {UNIQUE} | {BIN}/lvl-play -")
        screen.wait_for("q quit")
        screen.keys(*WINNING_KEYS)
        screen.wait_for(WON)

    def test_the_terminal_is_restored_however_the_game_ends(self):
        game = f"sh -c 'echo $$ >pid; exec {BIN}/lvl-play --code {UNIQUE}'"
        for ending in ("q", "C-c", signal.SIGTERM, signal.SIGHUP):
            with self.subTest(ending):
                screen = self.terminal(f"stty -g >before; {game}; stty -g >after")
                screen.wait_for("q quit")
                if isinstance(ending, str):
                    screen.keys(ending)
                else:
                    os.kill(int(self.read("pid")), ending)
                screen.wait_for_exit()
                self.assertEqual(self.read("after"), self.read("before"))
                modes = "#{alternate_on} #{keypad_cursor_flag} #{cursor_flag}"
                self.assertEqual(screen.tmux("display-message", "-p", modes), "0 0 1\n")

    def test_what_cannot_be_played_is_refused(self):
        for arguments, status, words in (
            (["--code", UNIQUE], 2, "needs a terminal"),
            (["--code", MALFORMED], 1, "no level is valid"),
            (["pipes"], 2, "without a level"),
        ):
            self.assertIn(words, self.tool("lvl-play", *arguments, status=status).stderr)
        screen = self.terminal(f"TERM=dumb {BIN}/lvl-play --code {UNIQUE}")
        self.assertEqual(screen.wait_for_exit(), 2)


class Editing(TerminalTest):
    def edit_and_save(self, *arguments, keys=(EDIT,)):
        screen = self.play("--edit", *arguments, columns=160)
        screen.keys(*keys, "w")
        return screen

    def test_each_edit_gets_a_verdict_and_is_not_dropped_unasked(self):
        screen = self.play("--edit", "--code", UNIQUE)
        screen.wait_for("Verdict: unique")
        screen.keys("Right", "0")
        screen.wait_for("Verdict: unsolvable")
        screen.keys("e", "q")
        self.assertNotIn("EDITING", screen.wait_for("has unsaved edits"))
        screen.keys("e", "u")
        self.assertNotIn("unsaved", screen.wait_for("Verdict: unique"))
        screen.keys(EDIT, "q", "q")
        self.assertEqual(screen.wait_for_exit(), 0)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_saving_changes_only_the_edited_value(self):
        for encoding, ending in (("utf-8", "\n"), ("utf-16", "\r\n")):
            with self.subTest(encoding):
                text = COMMENTED_PACK.replace("\n", ending)
                self.write("p.yaml", text.encode(encoding))
                self.edit_and_save("p.yaml", "--select", "second").wait_for("Saved to p.yaml.")
                expected = text.replace(f"'{UNIQUE}'", f'"{EDITED}"').encode(encoding)
                self.assertEqual((self.folder / "p.yaml").read_bytes(), expected)

    def test_a_stored_solution_and_grade_are_renewed(self):
        self.tool("lvl-gen", "pipes", "--size", "4x4", "--count", 2, "--seed", 1, "-o", "p.yaml")
        self.write("p.yaml", "# Kept.\n" + self.read("p.yaml"))
        screen = self.edit_and_save("p.yaml", keys=("r",))
        screen.wait_for("Saved to p.yaml.")
        self.tool("lvl-verify", "p.yaml", "--expect", "solvable")
        self.assertEqual(self.read("p.yaml").count("difficulty"), 2)
        screen.keys("Right", "Down", "0", "w")
        screen.wait_for("none is stored")
        keys = [self.read("p.yaml").count(key) for key in ("# Kept.", "solution", "origin")]
        self.assertEqual(keys, [1, 1, 1])

    def test_json_stays_json_with_all_its_keys(self):
        levels = [pipes("one", UNIQUE, meta={"a": [1, None, "2"]}), pipes("two", OTHER_UNIQUE)]
        self.write("p.json", pack(*levels, title="T", meta=[True]))
        self.edit_and_save("p.json").wait_for("Saved to p.json.")
        levels[0]["code"] = EDITED
        self.assertEqual(
            json.loads(self.read("p.json")), json.loads(pack(*levels, title="T", meta=[True]))
        )

    def test_a_file_of_codes_keeps_its_comments(self):
        text = f"# Two levels.\n{OTHER_UNIQUE}\n\n# The second.\n{UNIQUE}\n# End"
        self.edit_and_save(self.write("p.txt", text), keys=("n", EDIT)).wait_for("Saved to p.txt.")
        self.assertEqual(self.read("p.txt"), text.replace(UNIQUE, EDITED))

    def test_a_file_that_would_lose_something_is_left_alone(self):
        text = f'{{"family": "pipes", /* why */ "code": "{UNIQUE}"}}'
        self.write("p.yaml", text)
        self.write("p.edited.yaml", "taken")
        screen = self.edit_and_save("p.yaml")
        screen.wait_for("new file p.edited-2.yaml, since the file is laid out")
        first = self.read("p.edited-2.yaml")
        screen.keys(EDIT, "w")
        screen.wait_for("Saved to p.edited-2.yaml.")
        self.assertNotEqual(self.read("p.edited-2.yaml"), first)
        self.assertEqual(self.read("p.yaml"), text)
        self.assertEqual(self.read("p.edited.yaml"), "taken")

    def test_a_level_is_drawn_from_nothing(self):
        keys = ":", *"size", "Space", *"3x2", "Enter", "p", "Enter", "Right", "Right", "Down"
        screen = self.edit_and_save("pipes", keys=(*keys, "Left", "Left"))
        screen.wait_for("Saved to the new file pipes.edited.yaml")
        screen.keys(":", *"new", "Space", *"cave", "Enter", "Space", "w")
        screen.wait_for("Saved to pipes.edited.yaml")
        reports = self.tool("lvl-verify", "--strict", "--json", "pipes.edited.yaml").stdout
        verdicts = [json.loads(line)["verdict"] for line in reports.splitlines()]
        self.assertEqual(verdicts, ["unique", "no-goal"])

    def test_a_change_on_disk_is_never_overwritten(self):
        screen = self.play("--edit", self.write("p.txt", UNIQUE))
        self.write("p.txt", OTHER_UNIQUE)
        screen.keys(EDIT, "w")
        screen.wait_for("the level has changed in its own file")
        self.assertEqual(self.read("p.txt"), OTHER_UNIQUE)
        self.assertIn(EDITED, self.read("p.edited.yaml"))
