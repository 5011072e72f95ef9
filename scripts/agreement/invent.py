"""Small levels made by chance alone, with no help from the generators."""

from random import Random
from typing import Any

Level = dict[str, Any]

COLOURS = "RBGYPC"
SHAPES = ["hexagon", "pyramid", "inverted-pyramid", "straight"]
TIES = ["random", "left", "right"]


def path(chance: Random, width: int, height: int) -> str:
    x, y = chance.randrange(width), chance.randrange(1, height)
    if chance.random() < 0.7:
        return f"{x},{y} -> {min(x + chance.randrange(4), width - 1)},{y}"
    return f"{x},{y} -> {x},{min(y + chance.randrange(3), height - 1)}"


def demand(chance: Random, width: int, height: int) -> Level:
    x, y = chance.randrange(width), chance.randrange(height // 2, height)
    area = f"{x},{y} -> {min(x + chance.randrange(5), width - 1)},{height - 1}"
    amount = chance.randint(1, 3)
    bounds = [{"min": amount}, {"min": amount, "max": amount}, {"max": amount - 1}]
    return {"area": area, **chance.choice(bounds)}


def placement(chance: Random, width: int, height: int) -> Level:
    slots = [path(chance, width, height) for _ in range(chance.randint(1, 7))]
    return {
        "slots": slots,
        "place": chance.randint(1, min(len(slots), 3)),
        "goal": [demand(chance, width, height) for _ in range(chance.randint(1, 2))],
    }


def cave(chance: Random) -> Level:
    width, height = chance.randint(5, 13), chance.randint(5, 13)
    level = {
        "family": "cave",
        "rocks": [path(chance, width, height) for _ in range(chance.randint(1, 8))],
        "source": [width // 2, chance.randrange(2)],
        "floor": chance.random() < 0.5,
    }
    if chance.random() < 0.6:
        level["grains"] = chance.randint(1, 60)
    return level | placement(chance, width, height)


def sand_rule(chance: Random, size: int) -> list[list[str]]:
    """Sand at the centre moves to another cell, and perhaps some is made or lost."""
    condition = chance.choices("*.#XO", weights=[30, 2, 1, 1, 1], k=size)
    apply = chance.choices(["*", "+R", "-R", "0.25", "-1"], weights=[80, 1, 1, 1, 1], k=size)
    target = chance.randrange(size // 2 - 1, size)
    coin = chance.choice(["", "", "R"])
    condition[target], apply[target] = "O", "+" + coin
    condition[size // 2], apply[size // 2] = "X", "-" + coin
    return [condition, apply]


def sand_rules(chance: Random) -> Level:
    x, y = chance.choice([(3, 3), (3, 3), (1, 3), (5, 3), (3, 5), (7, 7)])
    settings = {
        "stencil_size": {"x": x, "y": y},
        "smoothing_enabled": chance.random() < 0.3,
        "smoothing_factor": chance.choice([0.1, 0.55, 1]),
        "definition": [sand_rule(chance, x * y) for _ in range(chance.randint(1, 4))],
    }
    return {"name": "StencilReplaceRule", "settings": settings}


def sand(chance: Random) -> Level:
    width, height = chance.randint(4, 10), chance.randint(4, 10)
    rows = [
        "".join(chance.choices(".#o39", weights=[20, 2, *[4 if y < 3 else 0] * 3], k=width))
        for y in range(height)
    ]
    level = {
        "family": "sand",
        "board": rows,
        "rules": "heap" if chance.random() < 0.4 else sand_rules(chance),
        "steps": chance.randint(1, 30),
        "seed": chance.randrange(1000),
    }
    return level | placement(chance, width, height)


def pile(chance: Random, width: int, colours: str) -> list[str]:
    """Rows from the top. Each ball rests on all the cells that exist below it."""
    rows = ["".join(chance.choices(colours + ".", k=width))]
    for y in range(1, chance.randint(1, 5)):
        below = rows[-1] if y % 2 == 1 else f"#{rows[-1]}#"
        supports = [below[x : x + 2] for x in range(len(below) - 1)]
        rows.append("".join("." if "." in two else chance.choice(colours) for two in supports))
    return rows[::-1]


def hex_level(chance: Random) -> Level:
    colours = COLOURS[: chance.randint(2, 4)]
    shapes = chance.sample(SHAPES, chance.randint(1, 4))
    goals = [{"clear": "all"}, {"clear": "R"}, {"chain": 1}, {"chain": 2}, {"shape": shapes[0]}]
    return {
        "family": "hex",
        "board": pile(chance, chance.randint(4, 6), colours),
        "height": chance.randint(5, 8),
        "rules": {"connect": chance.randint(4, 7), "shapes": shapes},
        "ties": chance.choice(TIES),
        "queue": ["".join(chance.choices(colours, k=3)) for _ in range(chance.randint(1, 2))],
        "goal": chance.choice(goals),
    }


INVENTORS = {"cave": cave, "hex": hex_level, "sand": sand}
