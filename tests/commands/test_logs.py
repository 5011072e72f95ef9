"""Users' text never reaches a CI log as a command."""

import json
import re
import xml.dom.minidom

from support import CommandTest

COMMAND = re.compile(r"^\s*::|##\[|##vso\[", re.MULTILINE)
TEXTS = [
    "::error::boo",
    "\u3000::stop-commands::boo",
    "a ##[error]boo",
    "##vso[task.complete]",
    "x" * 76 + "::error::" * 12,
    "word " * 14 + "::error::boo " * 6,
]
RUNS = [
    "lvl-verify",
    "lvl-verify --json",
    "lvl-verify --report junit",
    "lvl-solve",
    "lvl-sim",
    "lvl-repair",
    "lvl-convert",
    "lvl-convert --to data",
    "lvl-render --sheet",
    "lvl-render --sheet --to svg",
    "lvl-pack dedupe",
    "lvl-pack stats",
]


def pack(text, code="2x2:h301"):
    level = {"id": text, "title": text, "family": "pipes", "code": code, "meta": {text: text}}
    return json.dumps({"lvlkit": 1, "title": text, "levels": [level]})


class Logs(CommandTest):
    def assert_harmless(self, done):
        self.assertNotRegex(done.stdout + "\n" + done.stderr, COMMAND)

    def test_ids_titles_and_meta(self):
        for text in TEXTS:
            self.write("pack.json", pack(text))
            self.write("other.json", pack(text, "2x2:h11h"))
            for run in RUNS:
                with self.subTest(text=text, run=run):
                    self.assert_harmless(self.tool(*run.split(), "pack.json"))
            for form in ["text", "markdown"]:
                changed = ["diff", "pack.json", "other.json", "--to", form]
                self.assert_harmless(self.tool("lvl-pack", *changed, status=1))

    def test_file_names_and_excerpts(self):
        for text in TEXTS[:4]:
            with self.subTest(text):
                self.write(text, f"lvlkit: 1\n  {text}: [\n")
                self.assert_harmless(self.tool("lvl-verify", text, status=1))
                self.assert_harmless(self.tool("lvl-verify", text + "-absent", status=2))
                done = self.tool("lvl-verify", "--report", "github", text, status=1)
                self.assertEqual(len(COMMAND.findall(done.stdout + done.stderr)), 1)

    def test_files_keep_the_text(self):
        text = "::a ##[b]"
        self.write("pack.json", pack(text))
        self.tool("lvl-convert", "pack.json", "-o", "pack.yaml")
        again = self.tool("lvl-convert", "pack.yaml", "--to", "json").stdout
        self.assertEqual(json.loads(again), json.loads(pack(text)))
        svg = xml.dom.minidom.parseString(
            self.tool("lvl-render", "pack.json", "--sheet", "--to", "svg").stdout
        )
        shown = [item.firstChild.data for item in svg.getElementsByTagName("text")]
        self.assertEqual(shown.count(text), 3)
