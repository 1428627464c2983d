"""An opening book: moves by position, with each position standing for its mirror images too."""

from collections import defaultdict
from collections.abc import Iterable

from pyclingo_glue.core.kernel import bits
from pyclingo_glue.engines.games.game import Position

Motion = dict[int, int]
"""Where each cell goes."""


class Book:
    """Its text has a line for each position: the two sides in hexadecimal, and the move's cell."""

    def __init__(self, images: Iterable[tuple[object, int, int]], text: str = "") -> None:
        """`images` are the atoms `image(M,A,B)` of `games/motions.lp`."""
        motions: dict[object, Motion] = defaultdict(dict)
        for name, cell, image in images:
            motions[name][1 << cell] = 1 << image
        self._motions = list(motions.values())
        rows = (line.split() for line in text.splitlines() if not line.startswith("#"))
        self.moves = {
            Position(int(own, 16), int(foe, 16)): 1 << int(cell) for own, foe, cell in rows
        }

    def standard(self, position: Position) -> Position:
        """The one of a position's images that the book lists."""
        return min(_moved(position, motion) for motion in self._motions)

    def move(self, position: Position) -> int | None:
        for motion in self._motions:
            if listed := self.moves.get(_moved(position, motion)):
                return next(cell for cell, image in motion.items() if image == listed)
        return None

    def text(self) -> str:
        rows = sorted(self.moves.items(), key=lambda row: (sum(row[0]).bit_count(), row))
        return "".join(
            f"{own:016x} {foe:016x} {move.bit_length() - 1}\n" for (own, foe), move in rows
        )


def _moved(position: Position, motion: Motion) -> Position:
    return Position(*(sum(motion[cell] for cell in bits(bitboard)) for bitboard in position))
