"""Plays a level of the format `data` as a game would, knowing nothing else of lvlkit."""

import math

HEX_NEIGHBOURS = [(0, 2), (0, -2), (1, 1), (1, -1), (-1, 1), (-1, -1)]
HEX_SHAPES = {
    "hexagon": [[(0, 0), (0, 2), (1, -1), (1, 3), (2, 0), (2, 2)]],
    "pyramid": [[(0, 0), (0, 2), (0, 4), (1, 1), (1, 3), (2, 2)]],
    "inverted-pyramid": [[(0, 0), (1, -1), (1, 1), (2, -2), (2, 0), (2, 2)]],
    "straight": [[(i * r, i * c) for i in range(6)] for r, c in [(0, 2), (1, 1), (1, -1)]],
}


def wins(level, answer):
    """Whether `answer`, in the form of the level's own solution, wins."""
    judges = {"pipes": pipes_wins, "cave": cave_wins, "sand": sand_wins, "hex": hex_wins}
    return judges[level["family"]](level, answer)


def spread(starts, neighbours):
    found, pending = set(starts), list(starts)
    while pending:
        fresh = set(neighbours(pending.pop())) - found
        found |= fresh
        pending += fresh
    return found


def turned_pieces(level, turns):
    cells = level["cells"]
    pieces = [cell["start"] for cell in cells]
    squares = {square[0]: square for square in level["bigs"] + level["blocks"]}
    for number, count in enumerate(turns):
        assert count >= 0 and not (count and cells[number].get("locked"))
        ring, sides = squares.get(number, [number]), len(cells[number]["corners"])
        for _ in range(count):
            moved = [pieces[cell] for cell in ring[-1:] + ring[:-1]]
            for cell, piece in zip(ring, moved):
                pieces[cell] = (piece << 1 | piece >> (sides - 1)) % 2**sides
    return pieces


def pipes_wins(level, turns):
    cells, pieces = level["cells"], turned_pieces(level, turns)

    def joined(number):
        links = enumerate(zip(cells[number]["next"], cells[number]["back"]))
        return [n for s, (n, b) in links if n >= 0 and pieces[number] >> s & pieces[n] >> b & 1]

    def marked(key):
        return {number for number, cell in enumerate(cells) if cell.get(key)}

    filled = {number for number, piece in enumerate(pieces) if piece}
    wet = filled if level["kind"] == "loops" else spread(marked("pump"), joined)
    if any(len(joined(number)) != pieces[number].bit_count() for number in wet):
        return False
    if level["kind"] == "inlet-outlet" and any(pieces[n].bit_count() > 2 for n in wet):
        return False
    return (filled if level["kind"] in ("network", "loops") else marked("drain")) <= wet


def cells_of(areas):
    return {
        (x, y)
        for area in areas
        for x in range(area["left"], area["right"] + 1)
        for y in range(area["top"], area["bottom"] + 1)
    }


def planks(level, numbers):
    assert len(numbers) <= level["place"]
    return cells_of(a for s in level["slots"] if s["number"] in numbers for a in s["areas"])


def meets_goal(level, sand):
    def holds(goal):
        count = len(sand & cells_of([goal["area"]]) if goal["area"] else sand)
        return goal["min"] <= count and (goal["max"] is None or count <= goal["max"])

    return all(map(holds, level["goal"]))


def cave_wins(level, numbers):
    solid, sand = cells_of(level["rocks"]) | planks(level, numbers), set()
    while tuple(level["source"]) not in solid and len(sand) != level["grains"]:
        x, y = level["source"]
        while y + 1 != level["floor"]:
            if level["floor"] is None and y > level["lowest_row"]:
                return meets_goal(level, sand)
            free = [to for to in (x, x - 1, x + 1) if (to, y + 1) not in solid]
            if not free:
                break
            x, y = free[0], y + 1
        solid.add((x, y))
        sand.add((x, y))
    return meets_goal(level, sand)


def is_heads(level, index):
    z = (level["seed"]["high"] << 32 | level["seed"]["low"]) + (index + 1) * 0x9E3779B97F4A7C15
    for shift, factor in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB):
        z %= 2**64
        z = (z ^ z >> shift) * factor
    return z % 2**64 >> 63


def sand_step(level, step, old):
    def matches(cell, kind):
        if cell not in old:
            return kind == "absent"
        return kind in ("present", "sand" if old[cell] > level["unit"] // 2 else "open")

    new = dict(old)
    across, down = level["stencil"]["width"] // 2, level["stencil"]["height"] // 2
    stencil = [(dx, dy) for dx in range(-across, across + 1) for dy in range(-down, down + 1)]
    for (x, y), value in old.items():
        near = [(x + dx, y + dy) for dx, dy in stencil if (x + dx, y + dy) in old]
        excess = value - sum(old[cell] for cell in near) / len(near)
        share = math.floor(excess / len(near) * level["smoothing"] + 0.5)
        new[x, y] -= share * len(near)
        for cell in near:
            new[cell] += share
        first_coin = ((step * level["height"] + y) * level["width"] + x) * len(level["rules"])
        for coin, rule in enumerate(level["rules"], first_coin):
            if all(matches((x + c["dx"], y + c["dy"]), c["is"]) for c in rule["when"]):
                for change in rule["add"]:
                    cell = x + change["dx"], y + change["dy"]
                    if cell in old and (not change["needs_heads"] or is_heads(level, coin)):
                        new[cell] += change["amount"]
    return new


def sand_wins(level, numbers):
    walls = planks(level, numbers)
    values = {
        (x, y): units * level["unit"]
        for y, row in enumerate(level["cells"])
        for x, units in enumerate(row)
        if units >= 0 and (x, y) not in walls
    }
    for step in range(level["steps"]):
        values = sand_step(level, step, values)
    return meets_goal(level, {cell for cell in values if values[cell] > level["unit"] // 2})


def land(level, pile, triple, move):
    offsets = [(ball["row"], ball["column"]) for ball in level["turns"][move["turn"]]]
    row, column = level["height"], move["column"]
    while row > 0 and not any(
        (row + r - 1, column + c + side) in pile for r, c in offsets for side in (-1, 0, 1)
    ):
        row -= 1
    lowest = column + min(offsets)[1]
    if (lowest + row) % 2:
        column += -1 if lowest >= level["width"] - 1 else 1
    pile.update({(row + r, column + c): colour for (r, c), colour in zip(offsets, triple)})


def roll_one(level, pile):
    for row, column in sorted(pile):
        free = [
            side
            for side in (-1, 1)
            if row > 0
            and 0 <= column + side <= 2 * level["width"] - 2
            and (row - 1, column + side) not in pile
        ]
        ways = [side for side in free if (row, column + 2 * side) not in pile]
        if len(free) == 2 and len(ways) != 1:
            ways = [1 if level["ties"] == "right" else -1]
        if ways:
            pile[row - 1, column + ways[0]] = pile.pop((row, column))
            return True
    return False


def clear(level, pile, formed):
    def alike(cell, offsets):
        cells = [(cell[0] + r, cell[1] + c) for r, c in offsets]
        return [other for other in cells if pile.get(other) == pile[cell]]

    gone = set()
    for cell, colour in pile.items():
        if len(spread([cell], lambda at: alike(at, HEX_NEIGHBOURS))) >= level["connect"]:
            gone.add(cell)
        for name in level["shapes"]:
            if any(len(alike(cell, shape)) == 6 for shape in HEX_SHAPES[name]):
                formed.add(name)
                gone |= {other for other in pile if pile[other] == colour}
    for cell in gone:
        del pile[cell]
    return bool(gone)


def hex_wins(level, moves):
    pile = {(ball["row"], ball["column"]): ball["colour"] for ball in level["balls"]}
    goal = level["goal"]
    for triple, move in zip(level["queue"], moves):
        land(level, pile, triple, move)
        links, formed = 0, set()
        while True:
            if not roll_one(level, pile):
                if not clear(level, pile, formed):
                    break
                links += 1
        if any(row >= level["height"] for row, _ in pile):
            return False
        is_clear = not set(goal["clear"]) & set(pile.values())
        if is_clear and links >= goal["chain"] and set(goal["shapes"]) <= formed:
            return True
    return False
