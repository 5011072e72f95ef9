"""The schemas agree with the readers, and describe all that the tools write."""

import copy
import json

import jsonschema
import yaml
from samples import MALFORMED, MULTIPLE, UNIQUE, pack, pipes
from support import ROOT, CommandTest

FAMILIES = ["pipes", "cave", "hex", "sand"]


def validator(name):
    schema = json.loads((ROOT / "schemas" / f"{name}.schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    resolver = jsonschema.RefResolver((ROOT / "schemas").as_uri() + "/", schema)
    return jsonschema.Draft202012Validator(schema, resolver=resolver)


def shipped(family):
    return yaml.load((ROOT / "levels" / f"{family}.yaml").read_text(), yaml.CSafeLoader)


def one_of_each_shape(levels):
    """The first level with each set of keys."""
    return list({tuple(level): level for level in reversed(levels)}.values())


def spoilt_copies(level):
    """The level with a key added, dropped or given a value of no sensible type."""
    yield {**level, "lockd": [1]}
    for key in set(level) - {"meta", "origin"}:
        yield {name: value for name, value in level.items() if name != key}
        yield {**copy.deepcopy(level), key: {"odd": [None]}}


def with_a_null(value, keys):
    """Copies of a mapping, with each of `keys` set to null in turn at each depth."""
    if isinstance(value, list) and value:
        for first in with_a_null(value[0], keys):
            yield [first, *value[1:]]
    elif isinstance(value, dict):
        for key in keys:
            yield {**value, key: None}
        for key in {"layout", "goal"} & set(value):
            for inner in with_a_null(value[key], keys):
                yield {**value, key: inner}


def keys_of(schema):
    if isinstance(schema, list):
        schema = dict(enumerate(schema))
    if not isinstance(schema, dict):
        return set()
    return set(schema.get("properties", {})).union(*map(keys_of, schema.values()))


def undescribed_keys(schema, path):
    """Conditions only test keys, and need not describe them."""
    if isinstance(schema, list):
        schema = dict(enumerate(schema))
    if not isinstance(schema, dict):
        return
    for key, inner in schema.get("properties", {}).items():
        if not (isinstance(inner, dict) and inner.get("description", "").endswith(".")):
            yield f"{path}/{key}"
        yield from undescribed_keys(inner, f"{path}/{key}")
    for key, inner in schema.items():
        if key not in ("properties", "if", "not"):
            yield from undescribed_keys(inner, f"{path}/{key}")


class Schemas(CommandTest):
    def setUp(self):
        super().setUp()
        self.levels = [
            level for family in FAMILIES for level in one_of_each_shape(shipped(family)["levels"])
        ]
        self.write("sample.json", pack(*self.levels))

    def test_written_packs_fit(self):
        packs = validator("pack")
        packs.validate(json.loads(self.tool("lvl-convert", "sample.json", "--to", "json").stdout))
        shard = self.tool("lvl-gen", "pipes", "--count", 3, "--seed", 1, "--shard", "1/2").stdout
        packs.validate(yaml.safe_load(shard))

    def test_every_key_has_a_sentence_for_editors_to_show(self):
        for path in (ROOT / "schemas").glob("*.json"):
            self.assertEqual(list(undescribed_keys(json.loads(path.read_text()), path.name)), [])

    def test_a_schema_key_and_nulls_fit(self):
        nulls = dict.fromkeys(["title", "expect", "difficulty", "solution"])
        levels = [{**level, **nulls} for level in self.levels]
        rules = json.loads((ROOT / "levels/rules/heap.json").read_text())
        for name, content in [
            ("pack", json.loads(pack(*levels))),
            ("pack", levels[0]),
            ("rules", rules),
        ]:
            content = {"$schema": f"{name}.schema.json", **content}
            validator(name).validate(content)
            self.tool("lvl-convert", self.write("p.json", json.dumps(content)))

    def test_the_schema_takes_a_null_wherever_the_reader_does(self):
        packs = validator("pack")
        keys = sorted(keys_of(packs.schema) - {"id", "lvlkit", "$schema"})
        layout = {"width": 2, "height": 2, "cells": [2, 8, 0, 0], "sources": [0]}
        samples = {level["family"]: level for level in self.levels}
        levels = [
            {key: value for key, value in level.items() if key != "id"}
            for sample in [*samples.values(), {"family": "pipes", "layout": layout}]
            for level in with_a_null(sample, keys)
        ]
        self.write("nulls.json", pack(*levels))
        for level, line in zip(levels, self.json_lines("lvl-convert", "nulls.json", status=1)):
            if line.get("verdict") != "invalid":
                self.assertTrue(packs.is_valid(level), level)
            elif "missing-key" in (problem["code"] for problem in line["diagnostics"]):
                self.assertFalse(packs.is_valid(level), level)

    def test_shipped_rule_sets_fit(self):
        paths = sorted((ROOT / "levels/rules").glob("*.json"))
        self.assertGreaterEqual(len(paths), 4)
        for path in paths:
            validator("rules").validate(json.loads(path.read_text()))

    def test_the_schema_and_the_reader_refuse_the_same_levels(self):
        levels = [spoilt for level in self.levels for spoilt in spoilt_copies(level)]
        for number, level in enumerate(levels):
            if isinstance(level.get("id"), str):
                level["id"] = f"level-{number}"
        self.write("spoilt.json", pack(*levels))
        lines = self.json_lines("lvl-convert", "spoilt.json", status=1)
        self.assertEqual(len(lines), len(levels))
        packs = validator("pack")
        for level, line in zip(levels, lines):
            # The reader also checks what no schema can, such as whether a pile is at rest.
            refused_form = any(
                problem["code"] in ("unknown-key", "missing-key", "wrong-type")
                for problem in line["diagnostics"]
            )
            if refused_form or line.get("verdict") != "invalid":
                self.assertEqual(packs.is_valid(level), not refused_form, (level, line))

    def test_every_field_of_the_output_is_described_and_occurs(self):
        self.write("faulty.json", pack(pipes("a", MULTIPLE), pipes("b", MALFORMED)))
        self.write("old.json", pack(pipes("a", UNIQUE), pipes("b", UNIQUE)))
        self.write("new.json", pack(pipes("a", MULTIPLE)))
        level = json.loads(self.tool("lvl-convert", "old.json", "--to", "data").stdout)["levels"][0]
        play = {"id": "a", "fingerprint": level["fingerprint"], "outcome": "won", "seconds": 1.5}
        counts = {"moves": 1, "undos": 0, "hints": 0}
        self.write("log.json", json.dumps({"lvlkit-plays": 1, "levels": [play | counts]}))
        runs = [
            (1, "lvl-verify", "--cross-check", "old.json", "faulty.json"),
            (1, "lvl-solve", "--grade", "--explain", "sample.json", "faulty.json"),
            (0, "lvl-sim", "--values", "--play", "solution", "sample.json"),
            (0, "lvl-convert", "sample.json"),
            (0, "lvl-render", "sample.json"),
            (0, "lvl-render", "old.json", "-o", "previews/"),
            (0, "lvl-gen", "pipes", "--seed", 1),
            (0, "lvl-pack", "merge", "--renumber", "old.json", "new.json"),
            (0, "lvl-repair", "new.json"),
            (0, "lvl-pack", "refresh", "old.json"),
            (0, "lvl-pack", "stats", "old.json", "--plays", "log.json"),
            (0, "lvl-pack", "stats", ROOT / "levels/pipes.yaml", "--select", "first-wall"),
            (1, "lvl-pack", "diff", "old.json", "new.json"),
        ]
        output = validator("output")
        fields = set()
        for status, *command in runs:
            for line in self.json_lines(*command, status=status):
                output.validate(line)
                fields |= set(line)
        self.assertEqual(fields, set(output.schema["properties"]))
