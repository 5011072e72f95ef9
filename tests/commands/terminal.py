"""Driving lvl-play as a person would: keys in, screen out, through a tmux server of its own.

    class Game(TerminalTest):
        def test_winning(self):
            screen = self.play("--code", "3x2:h51000")
            screen.keys("Space", "Right", "Space")
            screen.wait_for(WON)
"""

import shlex
import subprocess
import tempfile
import time
from pathlib import Path

from support import BIN, ENVIRONMENT, CommandTest

WON = "You won!"
LOST = "You lost."
PATIENCE_SECONDS = 60


class Terminal:
    """A shell command in a window. The window stays when it ends, and shows its exit status."""

    def __init__(self, command, folder, columns=80, rows=24, locale="C"):
        self.private = tempfile.TemporaryDirectory()
        self.socket = Path(self.private.name) / "tmux"
        self.status = Path(self.private.name) / "status"
        script = (
            f"trap : INT QUIT; export LC_ALL={locale}; {command}; "
            f'echo "exit $?" | tee {shlex.quote(str(self.status))}; exec cat'
        )
        size = ("-x", columns, "-y", rows)
        self.tmux("new-session", "-d", *size, "-c", folder, "sh", "-c", script)

    def tmux(self, *arguments):
        environment = {key: value for key, value in ENVIRONMENT.items() if key != "TMUX"}
        return subprocess.run(
            ["tmux", "-u", "-f", "/dev/null", "-S", self.socket, *map(str, arguments)],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            check=True,
            timeout=PATIENCE_SECONDS,
        ).stdout

    def close(self):
        self.tmux("kill-server")
        self.private.cleanup()

    def keys(self, *names):
        """Press keys by their tmux names: "a", "Space", "Enter", "Left", "Escape", "C-c"."""
        self.tmux("send-keys", "--", *(r"\;" if name == ";" else name for name in names))

    def type(self, text):
        """Press the key of each character."""
        self.keys(*("Space" if character == " " else character for character in text))

    def resize(self, columns, rows):
        self.tmux("resize-window", "-x", columns, "-y", rows)

    def text(self, colour=False):
        return self.tmux("capture-pane", "-p", *(["-e"] if colour else []))

    def wait_until(self, holds, what="the expected state"):
        """Return the screen once `holds` accepts it."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds(screen := self.text()):
            if time.monotonic() > deadline:
                raise AssertionError(f"the screen never showed {what}:\n{screen}")
            if self.status.exists() and not holds(self.settled_text()):
                raise AssertionError(f"the command ended before {what}:\n{self.text()}")
            time.sleep(0.02)
        return screen

    def settled_text(self):
        time.sleep(0.5)
        return self.text()

    def wait_for(self, words):
        """Return the screen once it shows `words`, which may be wrapped over lines."""
        wanted = " ".join(words.split())
        return self.wait_until(lambda screen: wanted in " ".join(screen.split()), repr(words))

    def wait_for_exit(self):
        """Return the command's exit status."""
        self.wait_until(lambda _: self.status.exists() and self.status.read_text(), "an exit")
        return int(self.status.read_text().split()[1])


class TerminalTest(CommandTest):
    def terminal(self, command, **window):
        terminal = Terminal(command, self.folder, **window)
        self.addCleanup(terminal.close)
        return terminal

    def play(self, *arguments, **window):
        """Start lvl-play in the scratch folder, and wait for its first screen."""
        terminal = self.terminal(shlex.join(map(str, [BIN / "lvl-play", *arguments])), **window)
        terminal.wait_for("q quit")
        return terminal
