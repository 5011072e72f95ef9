"""Small edits to generated levels, which leave them near the edge of being unique."""

import re
from random import Random

from invent import COLOURS, TIES, Level

# The options of the levels that are edited.
ORIGINALS = {
    "pipes": [
        "--size 7x7",
        "--size 9x8 --wrap --walls 5 --locked 3",
        "--size 10x10 --bigs 2 --blocks 2 --pumps 2",
        "--size 8x8 --kind drains --pumps 2",
        "--size 8x8 --kind inlet-outlet --wrap",
        "--size 7x7 --grid hex --wrap --locked 2",
        "--size 6x6 --grid hex --kind drains",
    ],
    "cave": ["--slots 6 --place 2", "--slots 8 --place 3 --floor", "--slots 7 --place 2 --dry 1"],
    "hex": ["--moves 1", "--moves 1 --goal chain --rules arcade", "--moves 2 --ties left"],
    "sand": [
        "--size 12x12 --steps 40 --slots 5 --place 2",
        "--size 12x12 --steps 30 --slots 6 --place 2 --rules fall",
        "--size 12x12 --steps 30 --slots 5 --place 1 --rules scatter",
    ],
}


def replace_one(chance: Random, text: str, pattern: str, replacements: str) -> str:
    places = [found.start() for found in re.finditer(pattern, text)]
    if not places:
        return text
    place = chance.choice(places)
    return text[:place] + chance.choice(replacements) + text[place + 1 :]


def replace_in_a_row(chance: Random, rows: list[str], pattern: str, replacements: str) -> None:
    index = chance.randrange(len(rows))
    rows[index] = replace_one(chance, rows[index], pattern, replacements)


def edit_code(chance: Random, code: str) -> str:
    head, body = code.split(":")
    cells, *lists = body.split(";")
    edit = chance.randrange(5)
    if edit == 0:
        cells = replace_one(chance, cells, "[1-9a-f]", "1357f")
    elif edit == 1:
        cells = replace_one(chance, cells, "[1248]", "hB")
    elif edit == 2:
        cells = replace_one(chance, cells, "[BCEI]", "1")
    elif edit == 3:
        head = head.removesuffix("w") + "w"
    elif lists:
        lists.pop(chance.randrange(len(lists)))
    return ";".join([f"{head}:{cells}", *lists])


def edit_pipes(chance: Random, level: Level) -> None:
    if "code" in level:
        level["code"] = edit_code(chance, level["code"])
        return
    layout = level["layout"]
    cell = chance.randrange(layout["width"] * layout["height"])
    edit = chance.randrange(4)
    if edit == 0:
        layout["cells"][cell] = chance.randrange(64)
    elif edit == 1:
        layout["sources"] = sorted({*layout["sources"], cell})
    elif edit == 2:
        layout["locked"] = [cell] if chance.random() < 0.3 else []
    else:
        layout["wrap"] = True


def shifted(chance: Random, path: str) -> str:
    dx, dy = chance.randint(-1, 1), chance.randint(-1, 1)
    return re.sub(r"(-?\d+),(-?\d+)", lambda at: f"{int(at[1]) + dx},{int(at[2]) + dy}", path)


def edit_placement(chance: Random, level: Level) -> None:
    slots, demand = level["slots"], chance.choice(level["goal"])
    slot = chance.randrange(len(slots))
    edit = chance.randrange(4)
    if edit == 0:
        slots[slot] = shifted(chance, slots[slot])
    elif edit == 1:
        slots.append(shifted(chance, slots[slot]))
    elif edit == 2:
        level["place"] += chance.choice([-1, 1])
    else:
        bound = "min" if "min" in demand else "max"
        demand[bound] = max(demand[bound] + chance.randint(-3, 3), 0)


def edit_cave(chance: Random, level: Level) -> None:
    rock = chance.randrange(len(level["rocks"]))
    edit = chance.randrange(6)
    if edit == 0:
        level["rocks"][rock] = shifted(chance, level["rocks"][rock])
    elif edit == 1:
        level["grains"] = chance.randint(1, 2 * level.get("grains", 50))
    elif edit == 2:
        level["floor"] = not level.get("floor")
    else:
        edit_placement(chance, level)


def edit_sand(chance: Random, level: Level) -> None:
    edit = chance.randrange(5)
    if edit == 0:
        replace_in_a_row(chance, level["board"], ".", ".#o5")
    elif edit == 1:
        level["steps"] = chance.randint(1, level["steps"])
    else:
        edit_placement(chance, level)


def edit_hex(chance: Random, level: Level) -> None:
    edit = chance.randrange(4)
    if edit == 0:
        replace_in_a_row(chance, level["queue"], ".", COLOURS[:4])
    elif edit == 1:
        level["ties"] = chance.choice(TIES)
    else:
        replace_in_a_row(chance, level["board"], "[A-Z]", COLOURS[:4])


EDITORS = {"pipes": edit_pipes, "cave": edit_cave, "hex": edit_hex, "sand": edit_sand}
