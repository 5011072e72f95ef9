"""Whatever goes wrong, an output file is the old one or the whole new one."""

import os
import resource
import signal
import subprocess
import time

from samples import UNIQUE
from support import BIN, ENVIRONMENT, CommandTest

OLD = "the old content\n"
WRITERS = [
    ["lvl-gen", "pipes", "--count", "20", "--seed", "1"],
    ["lvl-verify", "--report", "junit", "codes.txt"],
    ["lvl-solve", "codes.txt"],
    ["lvl-sim", "codes.txt"],
    ["lvl-convert", "codes.txt"],
    ["lvl-render", "--sheet", "--to", "svg", "codes.txt"],
    ["lvl-repair", "codes.txt"],
    ["lvl-pack", "sort", "codes.txt"],
]


class Faults(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("codes.txt", f"{UNIQUE}\n" * 50)
        self.write("out/result", OLD)

    def start(self, command, **options):
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, **options}
        process = subprocess.Popen(
            [BIN / command[0], *command[1:]], cwd=self.folder, env=ENVIRONMENT, text=True, **options
        )
        self.addCleanup(process.kill)
        return process

    def finish(self, process):
        errors = process.communicate(timeout=600)[1]
        return process.returncode, errors

    def open_once_read(self, pipe, reader):
        """A plain open would wait for ever if the reader had died."""
        while reader.poll() is None:
            try:
                return os.fdopen(os.open(self.folder / pipe, os.O_WRONLY | os.O_NONBLOCK), "w")
            except OSError:
                time.sleep(0.001)
        self.fail(self.finish(reader))

    def test_a_full_disk_leaves_the_old_file(self):
        def fill_the_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

        for command in WRITERS:
            with self.subTest(command[0]):
                process = self.start([*command, "-o", "out/result"], preexec_fn=fill_the_disk)
                status, errors = self.finish(process)
                self.assertEqual(status, 2, errors)
                self.assertIn("cannot write", errors)
                self.assertEqual(self.read("out/result"), OLD)
                self.assertEqual(list((self.folder / "out").glob(".lvlkit-*")), [])

    def test_a_full_standard_output_is_reported(self):
        for command in WRITERS:
            with self.subTest(command[0]), open("/dev/full", "w") as full:
                status, errors = self.finish(self.start(command, stdout=full))
                self.assertEqual(status, 2, errors)
                self.assertIn("No space left", errors)

    def test_a_closed_pipe_is_never_a_success(self):
        for command in WRITERS:
            with self.subTest(command[0]):
                reading, writing = os.pipe()
                os.close(reading)
                process = self.start(command, stdout=writing)
                os.close(writing)
                self.assertEqual(self.finish(process)[0], 2)

    def test_an_interrupt_or_a_kill_during_the_work_leaves_the_old_file(self):
        for fault in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
            with self.subTest(fault.name):
                # The tool opens the pipe only once it has solved the first input.
                os.mkfifo(self.folder / fault.name)
                process = self.start(
                    ["lvl-solve", "--jobs", "1", "codes.txt", fault.name, "-o", "out/result"],
                    preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
                )
                with self.open_once_read(fault.name, process):
                    process.send_signal(fault)
                    self.assertEqual(self.finish(process)[0], -fault)
                self.assertEqual(os.listdir(self.folder / "out"), ["result"])
                self.assertEqual(self.read("out/result"), OLD)

    def test_a_kill_during_the_write_leaves_the_old_file_or_the_new(self):
        self.write("big.yaml", f'family: pipes\ncode: "{UNIQUE}"\ntitle: {"x" * 4_000_000}\n')
        whole = self.tool("lvl-convert", "big.yaml").stdout
        process = self.start(["lvl-convert", "big.yaml", "-o", "out/result"])
        while process.poll() is None and os.listdir(self.folder / "out") == ["result"]:
            time.sleep(0.0001)
        process.kill()
        self.finish(process)
        self.assertTrue(self.read("out/result") in (OLD, whole))
