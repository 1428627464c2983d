"""Packings of any shape by brute force, in real coordinates. A cell is the set of its corners."""

import cmath
import itertools
import math
from collections import Counter

HEIGHT = math.sqrt(3) / 2


def corners(shape, layer, row, column, mark):
    if shape == "triangle":
        tip, base = (row, row + 1) if mark == "^" else (row + 1, row)
        flat = [(column, tip), (column - 1, base), (column + 1, base)]
        return [(x / 2, y * HEIGHT, 0) for x, y in flat]
    if shape == "hexagon":  # every second column lies lower
        centre = complex(1.5 * column, (2 * row + column % 2) * HEIGHT)
        around = (centre + cmath.rect(1, sixth * math.pi / 3) for sixth in range(6))
        return [(point.real, point.imag, 0) for point in around]
    depths = (layer, layer + 1) if shape == "cube" else (0,)
    return [*itertools.product((column, column + 1), (row, row + 1), depths)]


def figure(shape, drawing):
    """The corners of each cell, by its layer, row and column from 0."""
    return {
        (layer, row, column): corners(shape, layer, row, column, mark)
        for layer, rows in enumerate(drawing.split("//"))
        for row, marks in enumerate(rows.split("/"))
        for column, mark in enumerate(marks)
        if mark != "."
    }


def motions(shape, turn):
    if turn == "none":
        return [lambda point: point]
    found = []
    if shape == "cube":
        for axes in itertools.permutations(range(3)):
            swaps = sum(a > b for a, b in itertools.combinations(axes, 2))
            for signs in itertools.product((1, -1), repeat=3):
                if turn == "flip" or math.prod(signs) == (-1) ** swaps:
                    found.append(lambda p, a=axes, s=signs: [s[i] * p[a[i]] for i in range(3)])
        return found
    steps = 4 if shape == "square" else 6
    for step, sign in itertools.product(range(steps), (1, -1) if turn == "flip" else (1,)):

        def move(point, step=step, sign=sign):
            moved = complex(sign * point[0], point[1]) * cmath.rect(1, 2 * math.pi * step / steps)
            return moved.real, moved.imag, 0

        found.append(move)
    return found


def rounded(points):
    return frozenset(tuple(round(each, 3) for each in point) for point in points)


def least(points):
    return min(points, key=lambda point: [round(each, 3) for each in point])


def fittings(cells, board, moves):
    """Each way to lay the cells on the board: where they go, in their order."""
    names = {rounded(points): name for name, points in board.items()}
    for move in moves:
        moved = [[move(point) for point in points] for points in cells.values()]
        for target in board.values():
            shift = [to - start for to, start in zip(least(target), least(moved[0]), strict=True)]
            laid = [
                names.get(rounded([*map(sum, zip(p, shift, strict=True))] for p in points))
                for points in moved
            ]
            if None not in laid:
                yield laid


def packings(shape, board, pieces, turn, spare):
    """Each as a set of parts. With spare pieces and cells, the fullest. `pieces` may repeat."""
    places = {
        drawing: {*map(frozenset, fittings(figure(shape, drawing), board, motions(shape, turn)))}
        for drawing in pieces
    }
    states = {(frozenset(), frozenset())}
    for drawing in pieces:
        laid = {
            (parts | {part}, used | part)
            for parts, used in states
            for part in places[drawing]
            if not part & used
        }
        states = states | laid if spare in ("pieces", "both") else laid
    fullest = max((len(used) for _, used in states), default=0)
    area = {"cells": fullest, "both": fullest}.get(spare, len(board))
    return {parts for parts, used in states if len(used) == area}


def has_both_hands(pieces):
    """Whether a set of solid pieces is its own mirror image."""

    def form(drawing, hand):
        cells = [(x * hand, y, z) for z, y, x in figure("cube", drawing)]
        turned = (sorted(tuple(move(c)) for c in cells) for move in motions("cube", "rotate"))
        return min(
            tuple(tuple(a - b for a, b in zip(cell, each[0], strict=True)) for cell in each)
            for each in turned
        )

    return Counter(form(p, 1) for p in pieces) == Counter(form(p, -1) for p in pieces)


def classes(shape, board, pieces, turn, solutions):
    if (shape, turn) == ("cube", "rotate") and has_both_hands(pieces):
        turn = "flip"
    images = {tuple(laid) for laid in fittings(board, board, motions(shape, turn))}
    maps = [dict(zip(board, image, strict=True)) for image in images]
    return {
        frozenset(frozenset(frozenset(map(to.get, part)) for part in parts) for to in maps)
        for parts in solutions
    }
