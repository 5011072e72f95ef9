"""Requests for tail.py: every board, with each twist that it can have, and some extremes."""

from itertools import product

SIZES = ["5x5", "3x17", "12x12", "28x28", "60x45"]
SHAPES = ["", "--wrap", "--grid hex", "--grid hex --wrap"]
KINDS = [
    "",
    "--pumps 3 --locked 4",
    "--kind drains",
    "--kind drains --pumps 3 --drains 2 --locked 2",
    "--kind inlet-outlet",
    "--kind inlet-outlet --locked 3",
]
BANDS = ["--difficulty 1-10", "--difficulty 45-55", "--difficulty 90-100"]
SQUARE_TWISTS = [
    "--walls 6",
    "--bigs 2",
    "--wrap --pumps 2 --locked 3 --walls 5 --bigs 1 --blocks 2",
    "--kind drains --wrap --walls 8",
    "--kind inlet-outlet --walls 8",
]
EXTREMES = [
    "--size 2x2",
    "--size 2x200",
    "--size 3x3 --wrap",
    "--size 9x9 --bigs 16",
    "--size 10x10 --walls 81",
    "--size 10x10 --locked 99",
    "--size 20x20 --pumps 300",
    "--size 20x20 --kind drains --drains 399",
    "--size 20x20 --kind drains --drains 1 --pumps 40",
    "--size 40x40 --kind drains --pumps 150",
    "--size 150x150 --kind inlet-outlet --wrap",
    "--size 150x150 --kind drains",
    "--size 300x300 --wrap",
]

MIXES = [
    *(" ".join(words) for words in product(SHAPES, KINDS)),
    *(" ".join(words) for words in product(KINDS, BANDS)),
    *SQUARE_TWISTS,
]
REQUESTS = [f"--size {size} {mix}".split() for size, mix in product(SIZES, MIXES)]
REQUESTS += [request.split() for request in EXTREMES]
