"""What the tests of generating share."""

import json
import time

from support import CommandTest


def section(name, **keys):
    return {"name": name, "family": "pipes", "size": "5x5", "count": 4, **keys}


def recipe(*sections, **keys):
    """A JSON recipe with section N on line N + 1."""
    top = json.dumps({"lvlkit-recipe": 1, "seed": 7, **keys})[:-1]
    return top + ', "sections": [\n' + ",\n".join(map(json.dumps, sections)) + "\n]}\n"


class RecipeTest(CommandTest):
    def generate(self, *arguments):
        return json.loads(self.tool("lvl-gen", "--to", "json", *arguments).stdout)

    def levels_of(self, *sections):
        return self.generate("--recipe", self.write("r.json", recipe(*sections)))["levels"]

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())

    def wait_for_file(self, name, process):
        while not (self.folder / name).exists():
            self.assertIsNone(process.poll())
            time.sleep(0.01)
