"""Draws random boards of 60 cells: `python -m benchmarks.packing.draw_boards SEED LEAST`.

Each is a rectangle less some cells: four boards have no symmetry, and two each have a mirror, a
half turn, or two mirrors. A board is kept if the pentominoes fill it in at least LEAST ways.
"""

import sys
from itertools import product
from random import Random

import pyclingo_glue as glue

SIZES = [(8, 8), (7, 9), (6, 11), (5, 13), (7, 10), (8, 9)]
SYMMETRIES = ["plain"] * 4 + ["mirror", "half-turn", "two-mirrors"] * 2


def orbit(symmetry, row, column, rows, columns):
    down, across = rows - 1 - row, columns - 1 - column
    return {(row, column)} | {
        "plain": set(),
        "mirror": {(row, across)},
        "half-turn": {(down, across)},
        "two-mirrors": {(row, across), (down, column), (down, across)},
    }[symmetry]


def board(symmetry, dice, least):
    while True:
        rows, columns = dice.choice(SIZES)
        cells = set(product(range(rows), range(columns)))
        while len(cells) > 60:
            cells -= orbit(symmetry, *dice.choice(sorted(cells)), rows, columns)
        lines = ["".join(".#"[(r, c) in cells] for c in range(columns)) for r in range(rows)]
        puzzle = glue.Packing(board="/".join(lines), pieces="pentominoes")
        if len(cells) == 60 and puzzle.count().count >= least:
            return "/".join(lines)


if __name__ == "__main__":
    seed, least = map(int, sys.argv[1:])
    dice = Random(seed)
    print(f"# python -m benchmarks.packing.draw_boards {seed} {least}")
    for number, symmetry in enumerate(SYMMETRIES, 1):
        print(f"---\nkind: packing\nname: {symmetry}-{number}\npieces: pentominoes")
        print(f'board: "{board(symmetry, dice, least)}"')
