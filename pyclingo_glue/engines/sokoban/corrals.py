"""Harder pruning, with the corrals of `deadlocks/forced.lp`. Dead corrals are learnt on the way."""

from pyclingo_glue.core.kernel.bitboards import (
    WORDS,
    Bits,
    cells,
    first,
    load,
    nothing,
    single,
    size,
    store,
)
from pyclingo_glue.core.kernel.primitives import Memory
from pyclingo_glue.engines.sokoban.records import CORRALS, COST, find, insert
from pyclingo_glue.engines.sokoban.rules import (
    INSIDE,
    OFFSETS,
    TRIALS,
    WORK,
    Moves,
    corral,
    flood,
    frozen,
    pushes,
    sealed,
    walled_off,
)
from pyclingo_glue.engines.sokoban.slides import vacant_of

CORRAL_POSITIONS = 100
"""How far the search of one corral may go before the corral is taken to be alive."""
HOPELESS = 1


def only(moves: Moves, boxes: Bits) -> Moves:
    return moves[0] & boxes, moves[1] & boxes, moves[2] & boxes, moves[3] & boxes


def _count_moves(moves: Moves) -> int:
    return size(moves[0]) + size(moves[1]) + size(moves[2]) + size(moves[3])


def _forced(memory: Memory, boxes: Bits, reach: Bits, partial: bool) -> Moves:
    """The fewest pushes that a corral forces, else all."""
    vacant = vacant_of(memory, boxes)
    every: Moves = pushes(memory, boxes, reach, vacant)
    fewest, unreached = every, vacant & load(memory, INSIDE) & ~reach
    while unreached:
        probe = single(first(unreached))
        forces, penned, room = corral(memory, boxes, reach, vacant, probe, partial)
        unreached ^= room
        memory[WORK] += 2
        if forces and _count_moves(only(every, penned)) < _count_moves(fewest):
            fewest = only(every, penned)
    return fewest


def _can_open(memory: Memory, zone: Bits) -> int:
    """Search from the first of the TRIALS, which are pairs of boxes and reach. A box that leaves
    the zone vanishes. Gives 0 if the zone may be opened, else the end of the trials."""
    trial = memory[TRIALS]
    last, full = trial + 2 * WORDS, trial + 2 * WORDS * CORRAL_POSITIONS
    while trial < last:
        boxes, reach = load(memory, trial), load(memory, trial + WORDS)
        moves = _forced(memory, boxes, reach, True)
        for side in range(4):
            for box in cells(moves[side]):
                memory[WORK] += 1
                moved = boxes ^ single(box) ^ single(box + memory[OFFSETS + side])
                if frozen(memory, moved, vacant_of(memory, moved)):
                    continue
                moved &= zone
                vacant = vacant_of(memory, moved)
                area = flood(memory, single(box), vacant)
                if last == full or not sealed(memory, moved, area, vacant, zone):
                    return 0
                seen = memory[TRIALS]
                while seen < last and (
                    load(memory, seen) != moved or load(memory, seen + WORDS) != area
                ):
                    seen += 2 * WORDS
                if seen < last:
                    continue
                known = find(memory, CORRALS, moved, first(area))
                if not known or memory[known + COST] != HOPELESS:
                    store(memory, last, moved)
                    store(memory, last + WORDS, area)
                    last += 2 * WORDS
        trial += 2 * WORDS
    return last


def _is_lost(memory: Memory, penned: Bits, room: Bits, reach: Bits) -> bool:
    """Whether a corral stays `sealed` for ever. Either answer is kept for the next time."""
    vacant = vacant_of(memory, penned)
    area = flood(memory, reach, vacant)
    if not sealed(memory, penned, area, vacant, penned | room):
        return False
    known = find(memory, CORRALS, penned, first(area))
    if known:
        return memory[known + COST] == HOPELESS
    insert(memory, CORRALS, penned, first(area), 0)
    store(memory, memory[TRIALS], penned)
    store(memory, memory[TRIALS] + WORDS, area)
    last = _can_open(memory, penned | room)
    for trial in range(memory[TRIALS], last, 2 * WORDS):
        boxes, man = load(memory, trial), first(load(memory, trial + WORDS))
        node = find(memory, CORRALS, boxes, man) or insert(memory, CORRALS, boxes, man, 0)
        memory[node + COST] = HOPELESS
    return last != 0


def worthwhile(memory: Memory, boxes: Bits, reach: Bits) -> Moves:
    """Pushes among which a solution with the fewest starts, if there is one."""
    vacant, none = vacant_of(memory, boxes), nothing()
    memory[WORK] += 2
    if frozen(memory, boxes, vacant) or walled_off(memory, boxes, vacant):
        return none, none, none, none
    unreached = vacant & load(memory, INSIDE) & ~reach
    while unreached:
        _, penned, room = corral(memory, boxes, reach, vacant, single(first(unreached)), False)
        unreached ^= room
        if _is_lost(memory, penned, room, reach):
            return none, none, none, none
    return _forced(memory, boxes, reach, False)
