"""A cube made of coordinates, and breadth-first search. It shares nothing with the encodings."""

import functools
import itertools

NORMALS = {
    "U": (0, 1, 0),
    "D": (0, -1, 0),
    "R": (1, 0, 0),
    "L": (-1, 0, 0),
    "F": (0, 0, 1),
    "B": (0, 0, -1),
}
# Which way is up, and which is right, on each face of the net.
AXES = {"U": "BR", "L": "UF", "F": "UR", "R": "UB", "B": "UL", "D": "FR"}
MOVES = [face + suffix for face in "URF" for suffix in ("", "2", "'")]


def _sticker(face, row, column):
    """Its centre, on a cube that spans -2 to 2."""
    up, right = (NORMALS[name] for name in AXES[face])
    parts = zip(NORMALS[face], up, right, strict=True)
    return tuple(2 * n + (1 - 2 * row) * u + (2 * column - 1) * r for n, u, r in parts)


ROWS = [(faces, row) for faces in ("U", "LFRB", "D") for row in (0, 1)]
PLACES = [(face, row, column) for faces, row in ROWS for face in faces for column in (0, 1)]
STICKERS = [_sticker(*place) for place in PLACES]
SOLVED = "".join(face for face, _, _ in PLACES)


def _clockwise(point, normal):
    (x, y, z), (a, b, c) = point, normal
    height = x * a + y * b + z * c
    if height < 0:
        return point
    return (y * c - z * b + height * a, z * a - x * c + height * b, x * b - y * a + height * c)


@functools.cache
def _sources(move):
    points = STICKERS
    for _ in range({"": 1, "2": 2, "'": 3}[move[1:]]):
        points = [_clockwise(point, NORMALS[move[0]]) for point in points]
    return [points.index(sticker) for sticker in STICKERS]


def play(cube, moves):
    for move in moves:
        cube = "".join([cube[source] for source in _sources(move)])
    return cube


def is_solved(cube):
    return len(set(zip(SOLVED, cube, strict=True))) == 6


def net(cube):
    ends = [0, 2, 4, 12, 20, 22, 24]
    return "\n".join(cube[start:end] for start, end in itertools.pairwise(ends))


@functools.lru_cache(maxsize=2)
def _within(cube, depth):
    """For each cube within `depth` turns, its distance and the number of shortest ways there."""
    found, frontier = {cube: (0, 1)}, {cube: 1}
    for distance in range(1, depth + 1):
        previous, frontier = frontier, {}
        for (before, ways), move in itertools.product(previous.items(), MOVES):
            if (after := play(before, [move])) not in found:
                frontier[after] = frontier.get(after, 0) + ways
        found |= {after: (distance, ways) for after, ways in frontier.items()}
    return found


def shortest(cube):
    """The length and the number of the shortest solutions, for a cube with SOLVED's colours."""
    opposite = dict(zip("UDLRFB", "DURLBF", strict=True))
    names = {}
    for sticker, face, colour in zip(STICKERS, SOLVED, cube, strict=True):
        if max(sticker) < 0:  # the corner that U, R and F leave alone
            names |= {colour: face, opposite[colour]: opposite[face]}
    goal = _within(SOLVED, 6)
    near = _within("".join(names[colour] for colour in cube), 5)
    meetings = [(near[middle], goal[middle]) for middle in near.keys() & goal.keys()]
    length = min(out + back for (out, _), (back, _) in meetings)
    halves = (length // 2, length - length // 2)
    return length, sum(a * b for (out, a), (back, b) in meetings if (out, back) == halves)
