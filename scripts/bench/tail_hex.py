"""Requests for hex levels: every goal, number of colours and queue, and some odd mixes."""

from itertools import product

GOALS = ["clear-colour", "clear-all", "chain", "hexagon", "pyramid"]
ODD = [
    "--rules arcade",
    "--rules arcade --goal hexagon --moves 3",
    "--rules arcade --goal clear-all --colours 6",
    "--ties left --moves 3",
    "--ties right --goal chain",
    "--chain 1",
    "--chain 4",
    "--chain 6 --moves 1 --colours 6",
    "--chain 5 --colours 2",
    "--chain 3 --goal pyramid",
    "--chain 3 --goal clear-all --moves 3",
    "--difficulty 1-10",
    "--difficulty 90-100",
    "--difficulty 1-10 --moves 1 --goal hexagon",
    "--difficulty 90-100 --moves 3 --goal chain",
]

EVERY_MIX = [
    f"--moves {moves} --goal {goal} --colours {colours}"
    for moves, goal, colours in product(range(1, 4), GOALS, range(2, 7))
]
# A level of four triples takes about a second, so they are a small share of the whole.
LONGEST = [f"--moves 4 --goal {goal} --colours {n}" for goal, n in product(GOALS, range(2, 7))]

REQUESTS = [request.split() for request in 5 * (EVERY_MIX + ODD) + LONGEST]
