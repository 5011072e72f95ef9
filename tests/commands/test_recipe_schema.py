"""The schema of recipes agrees with lvl-gen."""

import json
import re

import jsonschema
import yaml
from recipes import RecipeTest, recipe, section
from support import ROOT

SCHEMA = json.loads((ROOT / "schemas/recipe.schema.json").read_text())
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)


def keys_of(definition):
    shared = definition.get("$ref", "").rpartition("/")[2]
    return set(definition["properties"]) | (keys_of(SCHEMA["$defs"][shared]) if shared else set())


class RecipeSchema(RecipeTest):
    def test_shipped_and_expanded_recipes_are_valid(self):
        VALIDATOR.check_schema(SCHEMA)
        paths = sorted((ROOT / "levels").glob("*.recipe.yaml"))
        self.assertNotEqual(paths, [])
        for path in paths:
            with self.subTest(path.name):
                expanded = self.tool("lvl-gen", "--recipe", path, "--expand").stdout
                VALIDATOR.validate(yaml.safe_load(path.read_text()))
                VALIDATOR.validate(yaml.safe_load(expanded))

    def test_it_has_each_familys_options(self):
        usage = self.tool("lvl-gen", "--help").stdout
        listed = dict(re.findall(r"^Options for (\w+):\n(.*?)\n\n", usage, re.M | re.S))
        self.assertCountEqual(listed, SCHEMA["$defs"]["family"]["enum"])
        for family, text in listed.items():
            with self.subTest(family):
                flags = set(re.findall(r"^  --([\w-]+)", text, re.M))
                self.assertEqual(keys_of(SCHEMA["$defs"][family]) - {"colors"}, flags)

    def test_both_take_ranges_and_lists(self):
        text = recipe(
            section("a", walls="1..4", locked=[0, 2], wrap=[False, True], grid=["square"])
        )
        VALIDATOR.validate(json.loads(text))
        self.tool("lvl-gen", "--recipe", self.write("r.json", text))

    def test_both_refuse_the_same_mistakes(self):
        for text in [
            recipe(),
            recipe(section("")),
            recipe(section("a"), sead=1),
            recipe(section("a"), seed=-1),
            recipe(section("a"), generators={"maze": 1}),
            recipe(section("a", count=0)),
            recipe(section("a", cups=1)),
            recipe(section("a", size="5by5")),
            recipe(section("a", difficulty="1-101")),
            recipe(section("a", ramp="steep")),
            recipe(section("a", walls="1..many")),
            recipe(section("a", grid=["hex", "round"])),
            recipe(section("a", grid=[])),
        ]:
            with self.subTest(text):
                self.assertFalse(VALIDATOR.is_valid(json.loads(text)))
                self.tool("lvl-gen", "--recipe", self.write("r.json", text), status=1)
