"""A brute-force tile solver with floating-point geometry. It shares nothing with the encodings."""

import cmath
import itertools
import math
from collections import Counter, defaultdict

SIDES = {"square": 4, "triangle": 3, "hexagon": 6}
ROOT3 = math.sqrt(3)


def corners(shape, row, column):
    """A cell of a rectangular board, counted from 0, clockwise on a screen: y runs down."""
    if shape == "square":
        centre, radius, start = complex(column, row), math.sqrt(0.5), -135
    elif shape == "hexagon":
        centre, radius, start = complex(1.5 * column, ROOT3 * (row + column % 2 / 2)), 1, -120
    elif (row + column) % 2 == 0:
        centre, radius, start = complex(column * ROOT3 / 2, 1.5 * row + 1), 1, -90
    else:
        centre, radius, start = complex(column * ROOT3 / 2, 1.5 * row + 0.5), 1, -150
    angles = (math.radians(start + 360 * k / SIDES[shape]) for k in range(SIDES[shape]))
    return [centre + cmath.rect(radius, angle) for angle in angles]


def rounded(point):
    return round(point.real * 1000), round(point.imag * 1000)


class Board:
    def __init__(self, shape, spots, meet, wrap):
        self.sides = SIDES[shape]
        polygons = [corners(shape, *spot) for spot in spots]
        self.centres = [sum(polygon) / self.sides for polygon in polygons]
        self.points = {
            (cell, k): polygon[k]
            if meet == "corners"
            else (polygon[k] + polygon[k + 1 - self.sides]) / 2
            for cell, polygon in enumerate(polygons)
            for k in range(self.sides)
        }
        rows, columns = (max(spot[axis] for spot in spots) + 1 for axis in (0, 1))
        width, height = {"square": (1, 1), "hexagon": (1.5, ROOT3), "triangle": (ROOT3 / 2, 1.5)}[
            shape
        ]
        joints = defaultdict(list)
        for slot, point in self.points.items():
            if wrap:
                x, y = point.real + 0.1, point.imag + 0.1
                point = complex(x % (columns * width), y % (rows * height))
            joints[rounded(point)].append(slot)
        self.joints = list(joints.values())
        full = {3: 6, 4: 4, 6: 3}[self.sides] if meet == "corners" else 2
        self.outside = {slot for joint in self.joints if len(joint) < full for slot in joint}

    def motions(self, turn):
        """Each motion that keeps the board and its joints: is it a flip, and where do slots go?"""
        middle = sum(self.centres) / len(self.centres)
        slots = {
            (rounded(self.centres[slot[0]] - middle), rounded(point - middle)): slot
            for slot, point in self.points.items()
        }
        for flip in range(1 + (turn == "flip")):
            for step in range(1 if turn == "none" else 12):
                spin = cmath.rect(1, step * math.pi / 6)
                image = {}
                for slot, point in self.points.items():
                    pair = (self.centres[slot[0]] - middle, point - middle)
                    moved = (spin * (p.conjugate() if flip else p) for p in pair)
                    image[slot] = slots.get(tuple(map(rounded, moved)))
                joints = {frozenset(image[slot] for slot in joint) for joint in self.joints}
                if joints == set(map(frozenset, self.joints)):
                    yield flip, image


def turned(face, turns):
    return tuple(face[(k - turns) % len(face)] for k in range(len(face)))


class Oracle:
    """A tile is (front, back or None), a pin (tile, cell, turns or None, flipped), from 0."""

    def __init__(self, board, tiles, mates, turn, meet, rim, mirror, pins):
        self.board, self.mates, self.turn, self.rim = board, mates, turn, rim
        self.tiles, self.meet, self.mirror, self.written_pins = tiles, meet, mirror, pins
        self.classes = [frozenset(self.poses(tile).values()) for tile in tiles]
        self.pins = {
            cell: {
                (self.classes[tile], pattern)
                for pose, pattern in self.poses(tiles[tile]).items()
                if turns is None or pose == (turns, flipped)
            }
            for tile, cell, turns, flipped in pins
        }

    def mirrored(self, face):
        """Turned over from left to right."""
        axis = (2 if len(face) == 3 else 0) + (self.meet == "corners")
        labels = (face[(axis - k) % len(face)] for k in range(len(face)))
        return tuple(self.mirror.get(label, label) for label in labels)

    def poses(self, tile):
        front, back = tile
        faces = [front, back or self.mirrored(front)][: 1 + (self.turn == "flip")]
        turns = range(1 if self.turn == "none" else len(front))
        return {(k, f): turned(face, k) for f, face in enumerate(faces) for k in turns}

    def solutions(self, laid=(), stock=None):
        stock = Counter(self.classes) if stock is None else stock
        if len(laid) == len(self.board.centres):
            yield laid
            return
        for equals in +stock:
            for pattern in equals:
                if self.fits(longer := (*laid, (equals, pattern))):
                    yield from self.solutions(longer, stock - Counter([equals]))

    def fits(self, laid):
        cell = len(laid) - 1
        if cell in self.pins and laid[cell] not in self.pins[cell]:
            return False
        rim = {label for k, label in enumerate(laid[cell][1]) if (cell, k) in self.board.outside}
        if self.rim and rim - {self.rim}:
            return False
        met = ([laid[c][1][k] for c, k in joint if c <= cell] for joint in self.board.joints)
        return all(pair in self.mates for row in met for pair in itertools.combinations(row, 2))

    def may_turn_over(self):
        used = {label for equals in self.classes for pattern in equals for label in pattern}
        image = {label: self.mirror.get(label, label) for label in used | {self.rim}}
        return (
            image[self.rim] == self.rim
            and all((image[a], image[b]) in self.mates for a, b in self.mates if {a, b} <= used)
            and all(
                back is None or self.mirrored(front) in {turned(back, k) for k in range(len(back))}
                for front, back in self.tiles
            )
        )

    def move(self, motion, cell, placed):
        flip, image = motion
        equals, pattern = placed
        labels = {
            image[cell, k][1]: self.mirror.get(label, label) if flip else label
            for k, label in enumerate(pattern)
        }
        return image[cell, 0][0], (equals, tuple(labels[k] for k in sorted(labels)))

    def counts(self):
        pinned = {(cell, placed) for cell, options in self.pins.items() for placed in options}
        group = [
            motion
            for motion in self.board.motions(self.turn)
            if not motion[0] or self.may_turn_over()
            if {self.move(motion, *pin) for pin in pinned} == pinned
        ]
        solutions = list(self.solutions())
        orbits = {
            frozenset(
                frozenset(self.move(motion, *item) for item in enumerate(solution))
                for motion in group
            )
            for solution in solutions
        }
        return len(solutions), len(orbits)
