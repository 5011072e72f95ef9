"""The library under the common bundlers, with no settings of theirs changed."""

import shutil
from pathlib import Path

from installed import INSTALLED, ROOT, PackageTest

PROGRAM = """
import { load } from "lvlkit";
load().then((lvl) => console.log(lvl.verify("2x2:h301")[0].verdict));
"""


class Bundlers(PackageTest):
    def setUp(self):
        super().setUp()
        self.write("main.js", PROGRAM)

    def test_esbuild_for_node(self):
        for kind, name in [("cjs", "out.cjs"), ("esm", "out.mjs")]:
            flags = ["--bundle", "--platform=node", f"--format={kind}", f"--outfile=out/{name}"]
            self.assertNotIn("WARNING", self.run_there("esbuild", "main.js", *flags).stderr)
            self.assertEqual(self.run_there("node", f"out/{name}").stdout, "unique\n")

    def test_pages_in_a_browser(self):
        self.write("package.json", "{}")
        script = Path(__file__).with_name("bundlers.mjs")
        report = self.run_there("node", "--test-reporter=tap", script).stdout
        self.assertRegex(report, r"# pass 6\n")

    def test_a_script_without_its_module_names_the_cure(self):
        shutil.copy(INSTALLED / "node_modules/lvlkit/lvlkit.js", self.folder / "alone.mjs")
        self.write("main.mjs", PROGRAM.replace('"lvlkit"', '"./alone.mjs"'))
        self.assertIn("lvlkit/bundled", self.run_there("node", "main.mjs", status=1).stderr)
        self.write("main.mjs", PROGRAM.replace('"lvlkit"', '"lvlkit/bundled"'))
        self.assertEqual(self.run_there("node", "main.mjs").stdout, "unique\n")

    def test_the_types_need_no_dom(self):
        self.write("main.mts", 'import { load } from "lvlkit";\nvoid load(new Uint8Array());\n')
        flags = "--strict --noEmit --module nodenext --target es2022 --lib es2022".split()
        compiler = ROOT / "build/npm/node_modules/.bin/tsc"
        self.run_there(compiler, *flags, "--typeRoots", "none", "main.mts")
