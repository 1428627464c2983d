"""What all tile peers share: our own preprocessing, for squares with equal labels on a rectangle.

Identical tiles are merged, repeated poses dropped, rim tiles kept to the rim, and the turns of the
board broken. Sides are numbered clockwise from the top, and everything counts from 0.
"""

from collections import Counter


def turns_of(labels):
    return [labels[k:] + labels[:k] for k in range(4)]


class Problem:
    def __init__(self, puzzle, breaking="corner"):
        rules = (puzzle.shape, puzzle.match, puzzle.meet, puzzle.wrap, puzzle.pins)
        self.rows, self.columns = map(int, puzzle.board.split("x"))
        self.cells = range(self.rows * self.columns)
        is_full = len(puzzle.tiles) == len(self.cells)
        if rules != ("square", "equal", "edges", False, ()) or puzzle.turn == "flip" or not is_full:
            raise SystemExit("this peer takes Tetravex and framed boards only")
        self.turning = puzzle.turn == "rotate"
        self.rim = puzzle.rim and puzzle.labels.number(puzzle.rim)
        tiles = [tuple(map(puzzle.labels.number, faces[0])) for faces in puzzle.faces]
        classes = Counter(min(turns_of(tile)) if self.turning else tile for tile in tiles)
        self.copies = list(classes.values())
        self.poses = [sorted(set(turns_of(tile))) if self.turning else [tile] for tile in classes]

        self.joints = [self._joints(cell) for cell in self.cells]
        uses = Counter(joint for joints in self.joints for joint in joints)
        self.outer = {joint for joint, count in uses.items() if count == 1}
        self._rim_is_used_up = sum(tile.count(self.rim) for tile in tiles) == len(self.outer)
        self.candidates = [
            [
                (tile_class, labels)
                for tile_class, poses in enumerate(self.poses)
                for labels in poses
                if self._fits(cell, labels)
            ]
            for cell in self.cells
        ]
        self.central = []
        if self.turning and self.rows == self.columns > 1:
            {"corner": self._pin_a_corner, "centre": self._order_the_centre}[breaking]()

    def _order_the_centre(self):
        """As we do: fix the pose of the middle cell, or put the least of the middle four first."""
        first = (self.rows - 1) // 2 * (self.columns + 1)
        if self.rows % 2:
            kept = (c for c in self.candidates[first] if c[1] == self.poses[c[0]][0])
            self.candidates[first] = list(kept)
        else:
            self.central = [first, first + 1, first + self.columns, first + self.columns + 1]

    def _joints(self, cell):
        y, x = (2 * axis + 1 for axis in divmod(cell, self.columns))
        return (y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)

    def _fits(self, cell, labels):
        return not self.rim or all(
            label == self.rim
            if joint in self.outer
            else label != self.rim or not self._rim_is_used_up
            for joint, label in zip(self.joints[cell], labels, strict=True)
        )

    def _pin_a_corner(self):
        """Some turn of a square board takes a corner tile to the top left."""
        if self.rim and self._rim_is_used_up:
            pinned = min(
                (tile_class for tile_class, _ in self.candidates[0]), key=self.copies.__getitem__
            )
            for cell in self.cells[: None if self.copies[pinned] == 1 else 1]:
                kept = (c for c in self.candidates[cell] if (c[0] == pinned) == (cell == 0))
                self.candidates[cell] = list(kept)

    def report(self, solutions):
        """Both counts, from the labels of every cell in each solution that the peer found."""
        orbits = {frozenset(self._orbit(tuple(solution))) for solution in solutions}
        status = "solved" if orbits else "unsolvable"
        return {"status": status, "count": sum(map(len, orbits)), "up_to_symmetry": len(orbits)}

    def _orbit(self, solution):
        rows, columns = self.rows, self.columns
        for _ in range(4 if self.turning else 1):
            if rows == self.rows:
                yield solution
            order = ((rows - 1 - x) * columns + y for y in range(columns) for x in range(rows))
            solution = tuple(turns_of(solution[cell])[3] for cell in order)
            rows, columns = columns, rows
