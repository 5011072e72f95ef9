"""The tools under a cap on memory, which no sanitizer's build could start under."""

import json
import os
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

BIN = Path(os.environ["LVL_BIN"])
MEBIBYTE = 2**20
LEVEL = 'family: pipes\ncode: "2x2:h301"\n'
ALIASES = "".join(f"  k{n + 1}: &k{n + 1} [{f'*k{n}, ' * 9}]\n" for n in range(30))

PAST_A_LIMIT = {
    "nesting": LEVEL + "meta: " + "[" * 5_000_000,
    "nesting in JSON": '{"lvlkit": 1, "meta": ' + "[" * 5_000_000,
    "aliases": LEVEL + "meta:\n  k0: &k0 x\n" + ALIASES,
    "directives": "".join(f"%TAG !t{n}! x\n" for n in range(100_000)) + "---\n" + LEVEL,
    "pipes code": "2000000000x2000000000:h1",
    "pipes layout": "{width: 99999, height: 99999, cells: [1], sources: [0]}",
    "cave depth": "500,900000 -> 501,900000",
    "cave coordinates": "1000001,1 -> 1000001,2",
    "cave slots": "family: cave\nrocks: ['1,1']\nplace: 1\ngoal: [{min: 1}]\nslots: [%s]"
    % ("'1,2'," * 257),
    "hex width": "family: hex\nboard: ['%s']" % ("R" * 1_000_000),
    "sand width": "family: sand\nboard: ['%s']" % ("o" * 1_000_000),
    "sand steps": "family: sand\nboard: [o]\nsteps: 1000001",
}


def run_capped(command, cap, stdin=""):
    def set_limits():
        resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
        # CPU time, which a busy machine does not stretch. A refusal needs a hundredth of it.
        resource.setrlimit(resource.RLIMIT_CPU, (5, 5))

    return subprocess.run(
        [BIN / command[0], *command[1:]],
        input=stdin,
        capture_output=True,
        text=True,
        preexec_fn=set_limits,
    )


class MemoryCap(unittest.TestCase):
    def test_input_past_a_limit_is_refused_within_a_gibibyte(self):
        for limit, text in PAST_A_LIMIT.items():
            with self.subTest(limit):
                done = run_capped(["lvl-verify", "--json", "-"], 1024 * MEBIBYTE, text)
                self.assertEqual(done.returncode, 1, done.stderr)
                self.assertEqual(json.loads(done.stdout)["verdict"], "invalid")

    def test_oversized_standard_input_names_the_limit(self):
        with subprocess.Popen(
            ["head", "-c", "1025M", "/dev/zero"], stdout=subprocess.PIPE
        ) as zeros:
            command = ["sh", "-c", 'ulimit -v 100000 && exec "$0" -', BIN / "lvl-verify"]
            done = subprocess.run(command, stdin=zeros.stdout, capture_output=True, text=True)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertIn("1 GiB [limit]", done.stderr)

    def test_a_huge_pack_takes_less_than_twice_its_size(self):
        def peak(*command):
            words = ["time", "--format=%M", BIN / command[0], *command[1:], "--jobs", "2"]
            done = subprocess.run(
                words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
            )
            return int(done.stderr.split()[-1]) * 1024 / pack.stat().st_size

        with tempfile.TemporaryDirectory() as folder:
            pack = Path(folder) / "pack.json"
            options = ["pipes", "--size", "5x5", "--count", "180000", "--seed", "1"]
            self.assertLess(peak("lvl-gen", *options, "-o", pack), 2)
            self.assertGreater(pack.stat().st_size, 50_000_000)
            self.assertLess(peak("lvl-gen", *options, "--to", "json", "--check", pack), 2)
            self.assertLess(peak("lvl-verify", "--report", "junit", pack), 2)
            self.assertLess(peak("lvl-convert", pack), 2)
            self.assertLess(peak("lvl-pack", "diff", pack, pack), 3)

    def test_running_out_of_memory_leaves_the_old_report(self):
        board = ["lvl-gen", "pipes", "--size", "400x400", "--seed", "1", "--to", "code"]
        code = run_capped(board, 1024 * MEBIBYTE).stdout
        statuses = set()
        with tempfile.NamedTemporaryFile("w") as report:
            for mebibytes in [*range(10, 40), 1024]:
                Path(report.name).write_text("old")
                command = ["lvl-verify", "--json", "--jobs", "1", "-", "-o", report.name]
                done = run_capped(command, mebibytes * MEBIBYTE, code)
                statuses.add(done.returncode)
                content = Path(report.name).read_text()
                if done.returncode == 0:
                    self.assertEqual(json.loads(content)["verdict"], "unique")
                else:
                    self.assertIn("out of memory", done.stderr)
                    self.assertEqual(content, "old")
        self.assertEqual(statuses, {0, 2})

    def test_the_second_engine_running_out_of_memory_is_no_crash(self):
        board = ["lvl-gen", "pipes", "--size", "120x120", "--seed", "1", "--to", "code"]
        code = run_capped(board, 1024 * MEBIBYTE).stdout
        command = ["lvl-verify", "--cross-check", "--jobs", "1", "-"]
        runs = [run_capped(command, size * MEBIBYTE, code) for size in [*range(16, 40, 4), 1024]]
        self.assertEqual({done.returncode for done in runs}, {0, 2})
        self.assertIn("out of memory", runs[0].stderr)
