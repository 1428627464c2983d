"""Builds seeded levels round a shape, and holds its claim against every solvable position of each.
It shares nothing with the proof. Sets of squares are bitboards."""

import random
from itertools import islice

WIDTH = 32
OFFSETS = (-1, 1, -WIDTH, WIDTH)
CENTRE = 12 * WIDTH + 16
MAX_POSITIONS = 10_000
ONE_WAY_STREETS = """\
#              ##
# ### ######## ##
# ##  .  ##### ##
# ##   # ##### ##
# ###### #####.##
# ###### ### #  #
# #         #  ##
#.  ##### . C  ##
#. ######### #  #
## ############ #
##              #"""
"""Gates that let the player pass one way, or once. Random rooms hardly ever have them."""


def squares(rows, signs, centre):
    """The squares with these signs, when the first of the signs `centre` lies on CENTRE."""
    drawn = [(r * WIDTH + c, sign) for r, row in enumerate(rows) for c, sign in enumerate(row)]
    origin = next(square for square, sign in drawn if sign in centre)
    return {CENTRE + square - origin for square, sign in drawn if sign in signs}


def bitboard(some):
    return sum(1 << square for square in some)


def area(start, vacant):
    while True:
        grown = start | vacant & (start << 1 | start >> 1 | start << WIDTH | start >> WIDTH)
        if grown == start:
            return start
        start = grown


def solvable(floor, goals):
    """The fewest pushes from every position that has a solution, or None if there are too many."""
    whole, end = bitboard(floor), bitboard(goals)
    pushes = {(end, area(1 << square, whole ^ end)): 0 for square in floor - goals}
    for boxes, reach in (todo := list(pushes)):
        for box in (square for square in floor if boxes >> square & 1):
            for step in OFFSETS:
                if reach >> box + step & reach >> box + 2 * step & 1:
                    pulled = boxes ^ 1 << box ^ 1 << box + step
                    before = pulled, area(1 << box + 2 * step, whole ^ pulled)
                    if before not in pushes:
                        pushes[before] = pushes[boxes, reach] + 1
                        todo.append(before)
        if len(todo) > MAX_POSITIONS:
            return None
    return pushes


def random_room(rng):
    top, left, density = rng.randint(2, 4), rng.randint(2, 4), rng.uniform(0.1, 0.4)
    cells = [CENTRE + (r - top) * WIDTH + c - left for r in range(7) for c in range(8)]
    floor = {cell for cell in cells if rng.random() > density}
    return floor, set(rng.sample(sorted(floor), rng.randint(1, 6)))


def altered_streets(rng):
    rows = ONE_WAY_STREETS.splitlines()
    near = [CENTRE + r * WIDTH + c for r in range(-3, 3) for c in range(-3, 4)]
    floor = squares(rows, " .C", "C") ^ set(rng.sample(near, rng.randint(0, 2)))
    return floor, squares(rows, ".", "C") | set(rng.sample(near, rng.randint(0, 1)))


def levels(rows, seed):
    """Endless floors and goals that hold the shape, each with its solvable positions."""
    rng, inner, walls = random.Random(seed), squares(rows, "-$x", "$x"), squares(rows, "#", "$x")
    while True:
        floor, goals = altered_streets(rng) if rng.random() < 0.2 else random_room(rng)
        joined = area(1 << CENTRE, bitboard(floor - walls | inner))
        floor = {square for square in floor | inner if joined >> square & 1}
        goals = goals & floor - inner
        if goals and (pushes := solvable(floor, goals)):
            yield floor, goals, pushes


def trials(rows, count, seed=0):
    """For each position of `count` levels to which the shape applies, whether its claim holds."""
    inner, spare = bitboard(squares(rows, "-$x", "$x")), squares(rows, "x", "$x")
    for floor, goals, pushes in islice(levels(rows, seed), count):
        whole, filled = bitboard(floor), bitboard(floor - spare)
        without = solvable(floor - spare, goals) if spare else None
        for (boxes, reach), fewest in pushes.items():
            if without is not None and not boxes & inner and (stands := reach & filled):
                yield without.get((boxes, area(stands & -stands, filled ^ boxes))) == fewest
            elif not spare and boxes & inner == 1 << CENTRE and reach >> CENTRE - 1 & 1:
                pushed = boxes ^ 0b11 << CENTRE
                yield (pushed, area(1 << CENTRE, whole ^ pushed)) in pushes
