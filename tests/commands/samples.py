"""Small levels whose verdicts can be seen at a glance."""

import json

# A pump, a straight and an end in a row.
UNIQUE = "3x2:h51000"
UNIQUE_SOLVED = "3x2:ia8000"
UNIQUE_MIRRORED = "3x2:00015h"
# A pump, a bend and an end.
OTHER_UNIQUE = "2x2:h301"
# Two pumps and two ends, which pair up across or down.
MULTIPLE = "2x2:h11h"
UNSOLVABLE = "2x2:h001"
MALFORMED = "2x2:h3z1"


def pipes(name, code, **keys):
    return {"id": name, "family": "pipes", "code": code, **keys}


def pack(*levels, **keys):
    """A JSON pack with level N on line N + 1."""
    top = json.dumps({"lvlkit": 1, **keys})[:-1]
    return top + ', "levels": [\n' + ",\n".join(map(json.dumps, levels)) + "\n]}\n"


def codes_of(line):
    return [diagnostic["code"] for diagnostic in line["diagnostics"]]
