"""Whole-box moves: everywhere that one box can be taken while the others stay."""

from collections.abc import Iterator

from pyclingo_glue.core.kernel import bits
from pyclingo_glue.engines.sokoban.engine import VACANT, Engine, Moves, shifted

Stop = tuple[int, int]
"""The square of the moving box, and the player's reach."""


class Slides:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.cuts = engine.rule([VACANT], "cuts(now,_)")

    def of(
        self, boxes: int, reach: int, first: Moves, pulling: bool = False
    ) -> Iterator[tuple[int, int, list[Stop]]]:
        """Each box that has a `first` move, the player's area were it gone, and its stops."""
        engine = self.engine
        flood, moves = engine.reach, engine.pulls if pulling else engine.pushes
        offsets, is_dead = engine.backwards if pulling else engine.offsets, engine.is_dead
        for box in bits(first[0] | first[1] | first[2] | first[3]):
            vacant = engine.floor ^ boxes | box
            area, cuts = flood(reach | box, vacant), self.cuts(vacant)
            stops = [start := (box, reach)]
            seen = {start}
            for stop in stops:
                square, man = stop
                ways = first if stop is start else moves(square, man, vacant ^ square)
                for offset, movable in zip(offsets, ways):  # noqa: B905 (the innermost loop)
                    if movable & square:
                        end = square << offset if offset > 0 else square >> -offset
                        if not end & cuts:
                            after = end, area ^ end
                        elif pulling:
                            after = end, flood(shifted(end, offset), vacant ^ end)
                        else:
                            after = end, flood(square if end & man else square | man, vacant ^ end)
                        if after not in seen:
                            seen.add(after)
                            if pulling or not (is_dead and is_dead(boxes ^ box | end, after[1])):
                                stops.append(after)
            yield box, area, stops[1:]
