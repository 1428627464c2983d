"""Moving one box: by a step, or everywhere that it can be taken while the others stay."""

from pyclingo_glue.core.kernel.bitboards import WORDS, Bits, cells, first, has, load, single, store
from pyclingo_glue.core.kernel.primitives import Memory
from pyclingo_glue.engines.sokoban.records import (
    NEXT,
    PARENT,
    PULLS,
    boxes_of,
    insert,
    is_pulled,
    man_of,
)
from pyclingo_glue.engines.sokoban.rules import (
    FLOOR,
    GOALS,
    INSIDE,
    OFFSETS,
    OWN_RULES,
    STAMP,
    START,
    START_MAN,
    STOPS,
    VISITS,
    WORK,
    Moves,
    cuts,
    flood,
    is_dead,
    pulls,
    pushes,
)

# A stop of the moving box: its square, the stop before it, and the player's reach.
STOP_SQUARE, STOP_BEFORE, STOP_REACH = range(3)


def vacant_of(memory: Memory, boxes: Bits) -> Bits:
    return load(memory, FLOOR) ^ boxes


def origins(memory: Memory, pulling: bool) -> Bits:
    return load(memory, GOALS if pulling else START)


def reach_of(memory: Memory, node: int) -> Bits:
    vacant = vacant_of(memory, boxes_of(memory, node))
    reach: Bits = flood(memory, single(man_of(memory, node)), vacant)
    return reach


def condemns(memory: Memory, boxes: Bits, reach: Bits) -> bool:
    return memory[OWN_RULES] != 0 and is_dead(memory, boxes, reach)


def plant(memory: Memory, tree: int) -> int:
    """A tree's roots, linked by NEXT. The player may finish in any area between the goals."""
    pulling, root = tree & PULLS != 0, 0
    boxes = origins(memory, pulling)
    men = load(memory, INSIDE) & ~boxes if pulling else single(memory[START_MAN])
    while men:
        reach = flood(memory, single(first(men)), vacant_of(memory, boxes))
        men &= ~reach
        if not condemns(memory, boxes, reach):
            later, root = root, insert(memory, tree, boxes, first(reach), 0)
            memory[root + NEXT] = later
    return root


def moves_of(memory: Memory, boxes: Bits, reach: Bits, vacant: Bits, pulling: bool) -> Moves:
    moves: Moves = (
        pulls(memory, boxes, reach, vacant) if pulling else pushes(memory, boxes, reach, vacant)
    )
    return moves


def movers(moves: Moves) -> Bits:
    return moves[0] | moves[1] | moves[2] | moves[3]


def destination(memory: Memory, box: int, side: int, pulling: bool) -> int:
    return box - memory[OFFSETS + side] if pulling else box + memory[OFFSETS + side]


def landing(box: int, end: int, pulling: bool) -> int:
    """Where the player stands after a step."""
    return 2 * end - box if pulling else box


def reach_after(
    memory: Memory, reach: Bits, narrow: Bits, man: int, end: int, vacant: Bits
) -> Bits:
    """Once a box has moved to `end`. Only for speed, the flood starts from the old `reach`,
    unless the box may have cut that in two: on a `narrow` square of it."""
    start = single(man) if has(reach & narrow, end) else single(man) | reach & vacant
    area: Bits = flood(memory, start, vacant)
    return area


def count_areas(memory: Memory, vacant: Bits) -> int:
    rest, count = vacant & load(memory, INSIDE), 0
    while rest:
        rest ^= flood(memory, single(first(rest)), rest)
        count += 1
    return count


def slide(memory: Memory, boxes: Bits, reach: Bits, box: int, opening: Moves, pulling: bool) -> int:
    """List the stops of a box from STOPS on, nearest first, and say where the list ends.

    The first stop is where the box is, and it leaves by one of the `opening` moves."""
    others = boxes ^ single(box)
    vacant = vacant_of(memory, others)
    area, narrow = flood(memory, reach | single(box), vacant), cuts(memory, vacant)
    memory[STAMP] += 1
    stop = memory[STOPS]
    memory[stop + STOP_SQUARE], memory[stop + STOP_BEFORE] = box, 0
    store(memory, stop + STOP_REACH, reach)
    # For each square: when the box was there, and all that the player could then reach.
    visit = memory[VISITS] + box * (1 + WORDS)
    memory[visit] = memory[STAMP]
    store(memory, visit + 1, reach)
    last = stop + STOP_REACH + WORDS
    while stop < last:
        square, ways = memory[stop + STOP_SQUARE], opening
        if stop != memory[STOPS]:
            here = single(square)
            ways = moves_of(memory, here, load(memory, stop + STOP_REACH), vacant ^ here, pulling)
        for side in range(4):
            if not has(ways[side], square):
                continue
            end = destination(memory, square, side, pulling)
            man, visit = landing(square, end, pulling), memory[VISITS] + end * (1 + WORDS)
            is_visited = memory[visit] == memory[STAMP]
            if is_visited and has(load(memory, visit + 1), man):
                continue
            after = area ^ single(end)
            if has(narrow, end):
                after = flood(memory, single(man), after)
            memory[visit] = memory[STAMP]
            store(memory, visit + 1, after | load(memory, visit + 1) if is_visited else after)
            if not condemns(memory, others | single(end), after):
                memory[last + STOP_SQUARE], memory[last + STOP_BEFORE] = end, stop
                store(memory, last + STOP_REACH, after)
                last += STOP_REACH + WORDS
        stop += STOP_REACH + WORDS
        memory[WORK] += 1
    return last


def retrace(memory: Memory, node: int) -> int:
    """The stop with which one box's slide leads to a node from its parent."""
    parent = memory[node + PARENT]
    boxes, reach = boxes_of(memory, parent), reach_of(memory, parent)
    after, pulling = boxes_of(memory, node), is_pulled(memory, node)
    opening = moves_of(memory, boxes, reach, vacant_of(memory, boxes), pulling)
    for box in cells(boxes & ~after or boxes):  # it may come back to where it was
        last = slide(memory, boxes, reach, box, opening, pulling)
        for stop in range(memory[STOPS], last, STOP_REACH + WORDS):
            is_there = boxes ^ single(box) | single(memory[stop + STOP_SQUARE]) == after
            if is_there and has(load(memory, stop + STOP_REACH), man_of(memory, node)):
                return stop
    return 0
