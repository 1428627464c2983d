"""Runs the searches in turns. Shares are counted in work, so every run has the same answer."""

import functools
import math
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.sokoban.engine import BoxPush, Game, Line, OutOfTurns
from pyclingo_glue.engines.sokoban.records import (
    ADDRESS_BITS,
    BACKWARD,
    FORWARD,
    JOINS,
    LENGTH,
    NEXT_TREE,
    OTHER_TREES,
    PULLS,
    is_pulled,
    least_key,
)
from pyclingo_glue.engines.sokoban.rules import BEST, EXHAUSTED, EXPANDED, MET, PAUSED, SALT
from pyclingo_glue.engines.sokoban.stepwise import LEAST, OPEN
from pyclingo_glue.engines.sokoban.workspace import CompilerDone, LoadedLevel, Workspace

QUICK_WORK = 400_000
"""What the first search gets, which needs no grounding. It is enough for most small levels."""
POSITIONS_A_GAIN = 10
"""Beyond that, it goes on while it lowers the bound by a push for every so many positions."""
PACKING_WORK = 1_000_000
FIRST_TURN, LONGEST_TURN = 400, 200_000
EVEN_SHARE_BITS = 44
"""With about 2**44 ways to place the boxes, single pushes get as much work as whole-box moves.
In larger levels they stand little chance, but only they can prove that there is no solution."""
SHARE_FALLOFF = 4
LEAST_SHARE, GREATEST_SHARE = 0.1, 4
MEMORY_FOR_SINGLE_PUSHES = 0.6
"""They fill it fastest, so past this share they leave it to the searches by features."""

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


class Strategy(NamedTuple):
    """A way to search by features. Each is quick on some levels on which the others are stuck."""

    side: int
    is_restless: bool = False
    """Boxes in doors make cells too, and a position that enters a cell goes to its front."""
    noise: int = 0
    """A mask of random bits, which are added to the distance that breaks ties."""


STRATEGIES = (
    Strategy(FORWARD),
    Strategy(BACKWARD),
    Strategy(FORWARD, is_restless=True),
    Strategy(FORWARD, noise=1023),
)
SEEDED_NOISE = 15


class Prices(NamedTuple):
    """What a solution pays for a step without a box, and for a push."""

    step: int
    push: int

    def of(self, moves: int, pushes: int) -> int:
        return (moves - pushes) * self.step + pushes * self.push


_MAJOR = 1 << 24  # more than any solution has of the measure that only breaks ties
PRICES = {"pushes": Prices(1, _MAJOR + 1), "moves": Prices(_MAJOR, _MAJOR + 1)}


def _with_loaded_level(
    search: Callable[Concatenate[LoadedLevel, Arguments], Answer],
) -> Callable[Concatenate[Game, Run, Arguments], Answer]:
    """Load the level for a search; and again, to start afresh, if the compiler gets done."""

    @functools.wraps(search)
    def started(
        game: Game, run: Run, /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Answer:
        try:
            return search(LoadedLevel(game, run), *args, **kwargs)
        except CompilerDone:
            return search(LoadedLevel(game, run), *args, **kwargs)

    return started


@_with_loaded_level
def any_line(level: LoadedLevel, turns: int | None = None) -> Line | None:
    """None if there is none. With `turns`, it gives up by raising `OutOfTurns`."""
    for is_quick in (True, False):
        threads = 1 if is_quick or turns or not level.words else level.run.options.threads
        spaces = [
            Workspace(level, not is_quick, is_quick, part=part, parts=threads)
            for part in range(threads)
        ]
        sides = [_new_sides(space) for space in spaces]
        least = spaces[0].memory[sides[0][0] + LEAST]
        if not least:
            return Line([], least=0)
        races = [_race(*each, is_quick) for each in zip(spaces, sides, strict=True)]
        with ThreadPoolExecutor(threads) as pool:
            apply = pool.map if threads > 1 else map
            while not is_quick or _is_promising(spaces[0], sides[0], least):
                for space, outcome in zip(spaces, list(apply(next, races)), strict=True):
                    if outcome == EXHAUSTED:
                        return None
                    if outcome != PAUSED:
                        return Line(_joined(space, outcome), least)
                _check_turns(spaces[0], turns)
    raise AssertionError("the second race has no end")


def _is_promising(space: Workspace, sides: list[int], least: int) -> bool:
    """In a wide open level the bound falls at almost every push, however much work each takes."""
    memory = space.memory
    bounds = [least_key(memory, side) >> ADDRESS_BITS for side in sides if memory[side + LENGTH]]
    gain = least - min(bounds, default=least)
    return bool(space.work < QUICK_WORK or memory[EXPANDED] < POSITIONS_A_GAIN * gain)


def begin_features(space: Workspace, number: int) -> int:
    """A search with the strategy of this number. Beyond the last, they come again with noise."""
    side, is_restless, noise = STRATEGIES[number % len(STRATEGIES)]
    if is_repeat := number >= len(STRATEGIES):  # it has a thread, and so a memory, to itself
        space.memory[SALT] += number
    if is_repeat or space.level.run.options.seed is not None:
        noise |= SEEDED_NOISE
    tree = OTHER_TREES + number * NEXT_TREE | side
    unpacker = space.call("begin_unpacking", tree ^ (JOINS | PULLS))
    space.advance("unpack", unpacker, work=PACKING_WORK)
    return space.call("new_features", tree, unpacker, is_restless, noise)


def _new_sides(space: Workspace) -> list[int]:
    return [space.call("new_side", tree) for tree in (FORWARD, BACKWARD)]


def _race(space: Workspace, sides: list[int], is_quick: bool) -> Iterator[int]:
    """The outcome of each round. The side with fewer positions waiting also goes breadth first.

    Threads share out the strategies, and leave most of the single pushes to the first."""
    game, memory = space.level.game, space.memory
    share, searches = 1.0, []
    if not is_quick and all(memory[side + OPEN] for side in sides):
        bits = math.comb(len(game.inside | game.boxes), len(game.boxes)).bit_length()
        share = space.parts * (EVEN_SHARE_BITS / bits) ** SHARE_FALLOFF
        share = LEAST_SHARE if space.part else min(max(share, LEAST_SHARE), GREATEST_SHARE)
        numbers = range(space.part, max(len(STRATEGIES), space.parts), space.parts)
        searches = [begin_features(space, number) for number in numbers]
    while True:
        work, outcome = _turn(space), PAUSED
        if not (searches and space.is_over(MEMORY_FOR_SINGLE_PUSHES)):
            part = math.ceil(work * share / (1 + share) / 3)
            narrower = min(sides, key=lambda side: memory[side + OPEN])
            for side, by_age in (sides[0], False), (sides[1], False), (narrower, True):
                outcome = outcome or space.advance("greedy", side, by_age, work=part)
        for search in [] if outcome else list(searches):
            part = math.ceil(work / (1 + share) / len(searches))
            outcome = outcome or space.advance("by_features", search, work=part)
            if outcome == EXHAUSTED:  # which proves nothing, as it leaves moves out
                searches.remove(search)
                outcome = PAUSED
        yield outcome


def _turn(space: Workspace) -> int:
    return min(FIRST_TURN + space.work // 16, LONGEST_TURN)


@_with_loaded_level
def shortest_line(level: LoadedLevel, limit: int, turns: int | None = None) -> Line | None:
    """A shortest solution, or None if none has fewer than `limit` pushes. It runs A* from each
    end: one is often far easier than the other, and where they meet both get a lower limit."""
    for is_quick in (True, False):
        space, best = Workspace(level, exact=not is_quick, is_brief=is_quick), None
        sides = _new_sides(space)
        if (least := space.memory[sides[0] + LEAST]) >= limit:
            return None
        if not least:
            return Line([], least=0)
        space.memory[BEST] = limit
        while not is_quick or space.work < QUICK_WORK:
            for side in sides:
                outcome = space.advance("shortest", side, work=_turn(space))
                if outcome == EXHAUSTED:
                    return None if best is None else Line(best, least=len(best))
                if outcome != PAUSED:
                    best = _joined(space, outcome)
                    space.memory[BEST] = len(best)
            _check_turns(space, turns)
    raise AssertionError("the second search has no end")


@_with_loaded_level
def cheapest_line(
    level: LoadedLevel, prices: Prices, limit: int, turns: int | None = None
) -> list[BoxPush] | None:
    """The solution that costs least, or None if none costs less than `limit`."""
    return _cheapest(Workspace(level), prices, limit, is_nearby=False, turns=turns)


@_with_loaded_level
def cheapest_nearby(
    level: LoadedLevel, pushes: Sequence[BoxPush], prices: Prices, limit: int, work: int
) -> tuple[list[BoxPush] | None, bool]:
    """The same among the positions that so much work finds around a solution; and whether those
    were all positions."""
    space = Workspace(level)
    queue = space.new_queue()
    node = space.call("follow", queue, 0, 0, 0)
    for box, end in space.steps(pushes):
        node = space.call("follow", queue, node, box, end)
    is_whole = space.advance("spread", queue, work=work) == EXHAUSTED
    return _cheapest(space, prices, limit, is_nearby=True), is_whole


def _cheapest(
    space: Workspace, prices: Prices, limit: int, is_nearby: bool, turns: int | None = None
) -> list[BoxPush] | None:
    space.memory[BEST] = limit
    walker = space.call("new_walker", *prices, is_nearby)
    while (outcome := space.advance("cheapest", walker, work=LONGEST_TURN)) == PAUSED:
        _check_turns(space, turns)
    is_cheaper = outcome != EXHAUSTED and limit > 0
    return space.pushes_to(outcome) if is_cheaper else None


def _joined(space: Workspace, node: int) -> list[BoxPush]:
    """Through a node, and its like on the other side."""
    early, late = sorted((node, space.memory[MET]), key=lambda n: is_pulled(space.memory, n))
    return space.pushes_to(early) + space.pushes_to(late)


def _check_turns(space: Workspace, turns: int | None) -> None:
    if turns is not None and space.memory[EXPANDED] >= turns:
        raise OutOfTurns
