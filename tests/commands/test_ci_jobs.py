"""The commands of the manual's CI jobs, on a real git history."""

import os
import re
import subprocess

import yaml
from support import BIN, ENVIRONMENT, ROOT, CommandTest

MANUAL = (ROOT / "docs/ci.md").read_text()
JOBS = [yaml.safe_load(text) for text in re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)]
RECIPE = "lvlkit-recipe: 2\nseed: {}\nsections: [{{name: a, family: pipes, count: {}}}]\n"
# The tools are on the PATH already, so a function stands in for the package that a job installs.
COMMAND = 'lvlkit() { tool=$1; shift; "lvl-$tool" "$@"; }\n'
INSTALLS = re.compile(r"^\s*npm .*$", re.MULTILINE)


def script_of(job):
    """A job's commands for a pull request, as one script."""
    if "jobs" not in job:
        return "\n".join(job["verify-levels"]["script"])
    lines = []
    for step in job["jobs"]["verify"]["steps"]:
        if "path" in step.get("with", {}) and step["uses"].startswith("actions/checkout"):
            lines.append(f"git clone -q -b target ../origin {step['with']['path']}")
        lines.append(step.get("run", ""))
    return "\n".join(lines)


class Jobs(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("origin/README", "A game\n")
        self.git("init -q -b target")
        self.commit()

    def git(self, words):
        who = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        command = ["git", "-C", self.folder / "origin", *who, *words.split()]
        return subprocess.check_output(command, text=True).strip()

    def commit(self):
        self.git("add -A")
        self.git("commit -q -m change")

    def make_pack(self, seed, count):
        self.write("origin/levels/a.recipe.yaml", RECIPE.format(seed, count))
        self.tool(
            "lvl-gen", "--recipe", "origin/levels/a.recipe.yaml", "-o", "origin/levels/a.yaml"
        )

    def publish_and_branch(self):
        self.make_pack(1, 2)
        self.commit()
        self.git("switch -q -c request")

    def assert_jobs(self, status, words=""):
        self.commit()
        self.assertGreaterEqual(len(JOBS), 2)
        environment = {
            **ENVIRONMENT,
            "PATH": f"{BIN}:{os.environ['PATH']}",
            "GITHUB_STEP_SUMMARY": str(self.folder / "summary.md"),
            "CI_MERGE_REQUEST_DIFF_BASE_SHA": self.git("rev-parse target"),
        }
        for number, job in enumerate(JOBS):
            start = COMMAND + f"git clone -q origin job{number}; cd job{number}\n"
            command = ["sh", "-ec", start + INSTALLS.sub(":", script_of(job))]
            done = subprocess.run(
                command, cwd=self.folder, env=environment, capture_output=True, text=True
            )
            self.assertEqual(done.returncode, status, done.stdout + done.stderr)
            self.assertIn(words, done.stdout + done.stderr)

    def test_the_request_that_first_adds_levels_passes(self):
        self.git("switch -q -c request")
        self.make_pack(1, 2)
        self.assert_jobs(0, "2 passed")

    def test_added_levels_pass(self):
        self.publish_and_branch()
        self.make_pack(1, 3)
        self.assert_jobs(0, "3 passed")
        self.assertIn("a-003", self.read("summary.md"))

    def test_a_changed_level_fails(self):
        self.publish_and_branch()
        self.make_pack(2, 2)
        self.assert_jobs(1, "a-001")

    def test_a_pack_that_its_recipe_no_longer_makes_fails(self):
        self.publish_and_branch()
        self.write("origin/levels/a.recipe.yaml", RECIPE.format(1, 3))
        self.assert_jobs(1, "a-003")
