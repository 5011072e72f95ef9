"""The command under Windows' own Node, which Wine runs."""

import json
import os
import re
import subprocess

from installed import COMMAND, NATIVE, ROOT, PackageTest

WINDOWS = ROOT / "build/windows"
ENVIRONMENT = {
    **os.environ,
    "WINEPREFIX": str(WINDOWS / "wine"),
    "WINEDEBUG": "-all",
    "LC_ALL": "C.UTF-8",
}
CODE = "2x2:h301"
GENERATE = ["gen", "pipes", "--size", "4x4", "--count", "3", "--seed", "1", "-q"]


def on_drive(path):
    return "Z:" + str(path).replace("/", "\\")


# Node's output cannot be a pipe under Wine, so it goes through files.
THROUGH_WINE = f"""#!/bin/sh
tool=${{0##*lvl-}}
wine '{WINDOWS}/node/node.exe' '{on_drive(COMMAND.resolve())}' "$tool" "$@" \\
    </dev/null >"$0.out" 2>"$0.err"
status=$?
cat "$0.out"
cat "$0.err" >&2
exit $status
"""


def setUpModule():
    """Wine's server stays for the length of the tests, and is not started for each command."""
    os.environ.update(ENVIRONMENT)
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent=30"], **quiet)
    subprocess.run(["wine", "cmd", "/c", "exit"], check=True, **quiet)


def tearDownModule():
    subprocess.run(["wineserver", "--kill"], check=True)


class Windows(PackageTest):
    def setUp(self):
        super().setUp()
        for tool in NATIVE.iterdir():
            self.write(f"bin/{tool.name}", THROUGH_WINE).chmod(0o755)

    def lvlkit(self, tool, *words, **options):
        return self.run_there(self.folder / f"bin/lvl-{tool}", *words, **options)

    def files_read(self, *inputs):
        lines = self.lvlkit("solve", "--json", *inputs).stdout.splitlines()
        return [json.loads(line)["file"] for line in lines]

    def test_the_first_pack_walk_gives_the_native_files(self):
        page = (ROOT / "docs/first-pack.md").read_text()
        walk = "".join(re.findall(r"^```sh\n(.*?)^```$", page, re.MULTILINE | re.DOTALL))
        walk += "lvl-web world1.yaml -o play.html\n"
        outputs = [
            self.run_there("bash", "-euc", f"PATH={tools}:$PATH\n{walk}", folder=name).stdout
            for name, tools in [("windows", self.folder / "bin"), ("native", NATIVE)]
        ]
        self.assertEqual(*outputs)
        self.assertIn("world1.json", self.files("native"))
        self.assertEqual(sorted(self.files("windows")), sorted(self.files("native")))
        self.assertTrue(self.files("windows") == self.files("native"))

    def test_paths_as_windows_spells_them(self):
        names = ["levels/a.txt", "levels/b [1].TXT", "levels/мир/c.txt", "levels/мир/d/e.txt"]
        for name in names:
            self.write(name, CODE)
        whole = "Z:" + str(self.folder)
        inputs = ["levels\\", 'levels"', ".\\levels\\*.txt", "lev?ls\\*\\c.*"]
        self.assertEqual(
            self.files_read(*inputs, on_drive(self.folder / "levels/мир"), "--select", "^\\w"),
            [*names, *names, *(f"./{name}" for name in names[:2]), names[2]]
            + [f"{whole}/{name}" for name in names[2:]],
        )
        self.assertEqual(self.files_read("levels", "--exclude", "мир\\d"), names[:3])
        self.assertIn("*.yaml", self.lvlkit("verify", "levels\\*.yaml", status=2).stderr)

    def test_a_recipe_finds_its_files(self):
        self.write("levels/near.txt", CODE)
        far = on_drive(self.write("far.txt", "3x2:h51000"))
        sections = [{"name": "a", "include": "near.txt"}, {"name": "b", "include": far, "id": "b"}]
        self.write("levels/r.json", json.dumps({"lvlkit-recipe": 2, "sections": sections}))
        made = self.lvlkit("gen", "--recipe", "levels\\r.json", "--seed", 1, "--to", "code")
        self.assertEqual(made.stdout.split(), [CODE, "3x2:h51000"])

    def test_an_input_is_known_under_any_spelling(self):
        self.write("Levels/Мой.txt", CODE)
        output = on_drive(self.folder / "LEVELS/мой.TXT")
        done = self.lvlkit("verify", "levels", "-o", output, status=2)
        self.assertIn("would replace the input", done.stderr)
        self.assertIn("[backed-up]", self.lvlkit(*GENERATE, "-o", "Levels\\Мой.txt").stderr)
        self.assertEqual(sorted(self.files("Levels")), ["Мой.txt", "Мой.txt.bak"])
        self.assertEqual(self.files("Levels")["Мой.txt.bak"], CODE.encode())

    def test_every_id_gets_a_file_of_its_own(self):
        ids = ["con", "NUL.x", "com1", "a:b?", "a", "A", "я", "Я", "end.", "é", "e\u0301"]
        levels = [{"id": name, "family": "pipes", "code": CODE} for name in ids]
        self.write("p.json", json.dumps({"lvlkit": 1, "levels": levels}))
        self.lvlkit("convert", "p.json", "-o", "out\\deep\\")
        self.native("convert", "p.json", "-o", "native/")
        self.assertEqual(len(self.files("out/deep")), len(ids))
        self.assertEqual(self.files("out/deep"), self.files("native"))

    def test_a_pack_from_powershell_or_git_is_up_to_date(self):
        text = self.native(*GENERATE).stdout.replace("\n", "\r\n")
        for encoding in ["utf-8", "utf-16"]:
            self.write("p.yaml", text.encode(encoding))
            self.lvlkit(*GENERATE, "--check", "p.yaml")

    def test_output_may_be_large_or_thrown_away(self):
        self.write("big.yaml", f'family: pipes\ncode: "{CODE}"\ntitle: {"x" * 5_000_000}\n')
        self.write("small.txt", CODE)
        self.lvlkit("convert", "big.yaml", "small.txt", "-o", "both.json")
        whole = self.native("convert", "big.yaml", "small.txt", "--to", "json").stdout
        self.assertTrue((self.folder / "both.json").read_text() == whole)
        self.lvlkit("verify", "small.txt", "-o", "NUL")
        self.assertFalse((self.folder / "NUL").exists())
