"""The command `lvlkit` itself. The command tests run through it too."""

import json
import os
import pty
import random
import signal
import subprocess
import time

from installed import COMMAND, INSTALLED, ROOT, PackageTest


class Command(PackageTest):
    def lvlkit(self, *words, **options):
        return self.run_there(COMMAND, *words, **options)

    def test_the_readmes_commands_run(self):
        readme = (ROOT / "README.md").read_text().splitlines()
        commands = [line.split()[1:] for line in readme if line.startswith("$ npx lvlkit ")]
        self.assertGreaterEqual(len(commands), 2)
        for npx, *words in commands:
            self.run_there(npx, "--offline", *words)
        self.assertIn(b'<script id="module"', self.files("")["play.html"])

    def test_it_names_its_tools(self):
        self.assertIn("  verify ", self.lvlkit("--help").stdout)
        self.assertIn("  verify ", self.lvlkit("verfy", status=2).stderr)
        self.assertIn("lvlkit web", self.lvlkit("play", status=2).stderr)
        self.assertRegex(self.lvlkit("--version").stdout, r"^lvlkit \d")

    def test_every_tool_gives_the_native_bytes(self):
        levels = [ROOT / f"levels/{name}.yaml" for name in ["pipes", "cave", "hex", "sand"]]
        inputs = [*levels, "--select", "001$"]
        commands = [
            ["gen", "--recipe", ROOT / "docs/examples/sampler.recipe.yaml"],
            ["verify", "--cross-check", "--lint", "--json", *inputs],
            ["solve", "--grade", "--explain", *inputs],
            ["sim", "--play", "solution", *inputs],
            ["render", "--to", "svg", "--view", "animation", *inputs],
            ["repair", "--code", "2x2:h11h"],
            ["convert", "--to", "data", *inputs],
            ["pack", "stats", "--to", "svg", *inputs],
            ["web", *inputs],
        ]
        for command in commands:
            with self.subTest(command[0]):
                ours, native = self.lvlkit(*command), self.native(*command)
                self.assertTrue(ours.stdout == native.stdout != "")
                self.assertEqual(ours.stderr, native.stderr)

    def test_sand_runs_as_it_does_natively(self):
        """The module has kernels of its own."""
        chance = random.Random(1)
        board = ["".join(chance.choices("#o.", (1, 8, 11), k=70)) for _ in range(40)]
        names = [path.stem for path in ROOT.glob("levels/rules/*.json")]
        self.assertIn("water", names)
        level = {"family": "sand", "board": board, "steps": 200}
        self.write(
            "p.json",
            json.dumps({"lvlkit": 1, "levels": [level | {"rules": name} for name in names]}),
        )
        command = ["sim", "--json", "--values", "p.json", *ROOT.glob("levels/rules/*.json")]
        self.assertTrue(self.lvlkit(*command).stdout == self.native(*command).stdout)

    def test_line_ends_from_git_are_no_change(self):
        generate = ["gen", "pipes", "--seed", 1, "--to", "data"]
        self.lvlkit(*generate, "-o", "data.json")
        self.write("a.txt", "2x2:h301\n")
        self.write("a.md", "<!-- lvlkit: a.txt svg=a.svg -->\n<!-- /lvlkit -->\n")
        self.lvlkit("render", "--update", "a.md")
        for name, content in self.files("").items():
            self.write(name, content.replace(b"\n", b"\r\n"))
        self.lvlkit(*generate, "--check", "data.json")
        self.lvlkit("render", "--update", "a.md", "--check")

    def test_thousands_of_files_are_all_read(self):
        for number in range(3000):
            self.write(f"levels/{number % 30}/{number}.txt", "2x2:h301")
        self.assertIn("3000 levels, 3000 passed", self.lvlkit("verify", "-q", "levels").stdout)

    def test_a_name_need_not_be_utf8(self):
        self.write(os.fsdecode(b"levels/caf\xe9.txt"), "2x2:h301")
        self.assertIn("1 passed", self.lvlkit("verify", "levels").stdout)

    def test_an_interrupt_leaves_no_temporary_file(self):
        self.write("codes.txt", "2x2:h301\n" * 20000)
        for attempt in range(5):
            out = self.folder / str(attempt)
            command = [COMMAND, "convert", "codes.txt", "-o", f"{out}/"]
            with subprocess.Popen(command, cwd=self.folder) as process:
                while process.poll() is None and not (out / "codes-3.yaml").exists():
                    time.sleep(0.001)
                process.send_signal(signal.SIGINT)
            self.assertEqual(process.returncode, -signal.SIGINT)
            self.assertEqual(list(out.glob(".*")), [])

    def test_a_terminal_gets_colour(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        environment = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
        command = [COMMAND, "render", "--code", "2x2:h301"]
        subprocess.run(command, stdout=theirs, env=environment, check=True)
        self.assertIn(b"\x1b[", os.read(ours, 4096))

    def test_the_notices_cover_what_the_modules_hold(self):
        notices = (INSTALLED / "node_modules/lvlkit/NOTICES").read_text()
        owners = ["Ingy", "Kirill Simonov", "University of Cambridge", "Public Software Group"]
        for owner in [*owners, "Rich Felker", "John MacFarlane", "Armin Biere", "LLVM"]:
            self.assertIn(owner, notices)
