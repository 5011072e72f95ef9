"""The manual is true: its commands run, its previews are fresh, its links and codes exist."""

import os
import re
import subprocess

from support import BIN, ENVIRONMENT, ROOT, CommandTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


class Manual(CommandTest):
    def shell(self, script, folder):
        path = f"{BIN}:{ROOT / 'scripts'}:{os.environ['PATH']}"
        done = subprocess.run(
            ["bash", "-euo", "pipefail", "-c", script],
            cwd=folder,
            env={**ENVIRONMENT, "PATH": path},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        self.assertEqual(done.returncode, 0, f"{script}\n{done.stderr[-2000:]}")

    def test_every_sh_block_runs(self):
        self.assertNotEqual(blocks(PAGES[0], "sh"), [])
        for page in PAGES:
            with self.subTest(page.name):
                folder = self.folder / page.stem
                folder.mkdir()
                self.shell("".join(blocks(page, "sh")), folder)

    def test_previews_are_fresh(self):
        for page in PAGES:
            with self.subTest(page.name):
                self.tool("lvl-render", "--update", page, "--check")

    def test_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"^(```+).*?^\1$", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(f"{page.name}: {path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_every_diagnostic_code_is_listed(self):
        call = re.compile(r'\breport(?:_error|_warning|_failure)?\([^";]*"([a-z-]+)",\s*"')
        used = {code for path in ROOT.glob("lib/**/*.c") for code in call.findall(path.read_text())}
        listed = set(re.findall(r"`([a-z-]+)`", (ROOT / "docs/diagnostics.md").read_text()))
        self.assertIn("bad-solution", used)
        self.assertEqual(used - listed, set())
