"""An engine that prunes harder, with the corrals of `deadlocks/forced.lp`."""

from collections.abc import Iterator

from pyclingo_glue.engines.sokoban.engine import (
    BOXES,
    REACH,
    VACANT,
    Engine,
    Game,
    Moves,
    Position,
    steps,
)

NO_MOVES = 0, 0, 0, 0
CORRAL_POSITIONS = 60
"""How far the search of one corral may go before the corral is taken to be alive."""


class CorralEngine(Engine):
    encoding = "sokoban/features.lp"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        inputs = [BOXES, REACH, VACANT, "probe(now,it,_)", "partial(now)"]
        self.corral = self.rule(inputs, "forces(now,it)", "penned(now,it,_)", "room(now,it,_)")
        self.walled_off = self.rule([BOXES], "deadlock(now,walled_off,_)")
        self._is_hopeless: dict[Position, bool] = {}

    def worthwhile(self, boxes: int, reach: int) -> Moves:
        if self.frozen(boxes) or self.walled_off(boxes):
            return NO_MOVES
        pushes, corrals = self._forced(boxes, reach, partial=False)
        is_dead = any(self._is_lost(penned, room, reach) for penned, room in corrals)
        return NO_MOVES if is_dead else pushes

    def _forced(self, boxes: int, reach: int, partial: bool) -> tuple[Moves, list[tuple[int, int]]]:
        """The fewest pushes that a corral forces, else all; and each corral's boxes and room."""
        vacant = self.floor ^ boxes
        fewest = pushes = self.pushes(boxes, reach, vacant)
        unreached, corrals = vacant & self.inside ^ reach, []
        while unreached:
            probe = unreached & -unreached
            forces, penned, room = self.corral(boxes, reach, vacant, probe, partial)
            unreached ^= room
            corrals.append((penned, room))
            if forces:
                forced = [each & penned for each in pushes]
                if sum(map(int.bit_count, forced)) < sum(map(int.bit_count, fewest)):
                    fewest = forced
        return fewest, corrals

    def _is_lost(self, penned: int, room: int, reach: int) -> bool:
        """Search with a corral's boxes alone. Taking the others away only helps the player, so
        if he can then neither open the room nor put its boxes on goals, he never could."""
        start = penned, self.reach(reach, self.floor ^ penned)
        if start not in self._is_hopeless:
            zone, seen, todo = penned | room, {start}, [start]
            while todo:
                boxes, reach = todo.pop()
                is_open = not zone & ~(boxes | reach) or not boxes & ~self.goals
                if is_open or len(seen) > CORRAL_POSITIONS:
                    self._is_hopeless[start] = False
                    return False
                for after in self._within(zone, boxes, reach):
                    if after not in seen and not self._is_hopeless.get(after):
                        seen.add(after)
                        todo.append(after)
            self._is_hopeless |= dict.fromkeys(seen, True)
        return self._is_hopeless[start]

    def _within(self, zone: int, boxes: int, reach: int) -> Iterator[Position]:
        """The positions after a push, less any box that it takes out of the zone."""
        pushes, _ = self._forced(boxes, reach, partial=True)
        for _, box, end in steps(pushes, self.offsets):
            if not self.frozen(after := boxes ^ box ^ end):
                yield after & zone, self.reach(box, self.floor ^ after & zone)
