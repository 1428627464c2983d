"""A breadth-first search that assumes nothing about which pushes are allowed."""

from collections import deque
from collections.abc import Generator
from contextlib import closing
from typing import NamedTuple

from pyclingo_glue.core.kernel import Signature, function
from pyclingo_glue.core.kernel.bitboards import first
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.sokoban import engine
from pyclingo_glue.engines.sokoban.engine import BOXES, MAN, BoxPush, Game, Line, OutOfTurns

Placing = tuple[int, int]
"""The boxes, and the player's own square."""
Lines = dict[Placing, tuple[Placing, BoxPush] | None]


class Visit(NamedTuple):
    placing: Placing
    on_goals: int
    is_solved: bool


def shortest_line(game: Game, run: Run, turns: int | None = None) -> Line | None:
    """None if there is none. With `turns`, it gives up by raising `OutOfTurns`."""
    lines: Lines = {}
    with closing(_visits(game, run, turns, lines, skips_dead=True)) as visits:
        return next((_line_to(each.placing, lines) for each in visits if each.is_solved), None)


def most_on_goals(game: Game, run: Run, turns: int | None = None) -> int:
    """How many boxes can be on goals at once. With `turns`, it may raise `OutOfTurns`."""
    return max(each.on_goals for each in _visits(game, run, turns, {}, skips_dead=False))


def _visits(
    game: Game, run: Run, turns: int | None, lines: Lines, skips_dead: bool
) -> Generator[Visit]:
    """The positions, nearest first. `lines` gets the push that leads to each."""
    with run.clock("ground_seconds"):
        kernel = game.lift("sokoban/kernel.lp", engine.ANY_DEADLOCK)
        width = engine.width_of(kernel)
        static = Signature([], ["target(_)", "start_box(_)", "start_man(_)"])
        goals, boxes, man = function(kernel, static)()
        asked = Signature([BOXES, MAN], ["dead(now)", *engine.each_way("push(now,{},_)")])
        options = function(kernel, asked)
    lines[boxes, man] = None
    queue = deque(lines)
    with run.clock("solve_seconds"):
        while queue:
            if turns is not None and len(lines) - len(queue) >= turns:
                raise OutOfTurns
            run.check_time()
            run.add("positions", 1)
            boxes, man = placing = queue.popleft()
            is_dead, *pushes = options(boxes, man)
            if is_dead and skips_dead:
                continue
            yield Visit(placing, (boxes & goals).bit_count(), boxes == goals)
            for side, box, end in engine.steps(pushes, engine.offsets_for(width)):
                if (after := (boxes & ~box | end, box)) not in lines:
                    lines[after] = placing, (divmod(first(box), width), engine.DIRECTIONS[side][0])
                    queue.append(after)


def _line_to(placing: Placing, lines: Lines) -> Line:
    pushes = []
    while last := lines[placing]:
        placing, push = last
        pushes.append(push)
    return Line(pushes[::-1], least=len(pushes))
