"""The packing order of `packing.lp`, found by a short search backwards from the goals."""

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
from pyclingo_glue.engines.sokoban.bound import LINKS, NEXT_SPOT, SPOT_SQUARE
from pyclingo_glue.engines.sokoban.records import (
    COST,
    LENGTH,
    PARENT,
    QUEUE_FIELDS,
    UNPACKING,
    allocate,
    boxes_of,
    dequeue,
    enqueue,
    find,
    insert,
    may_go_on,
)
from pyclingo_glue.engines.sokoban.rules import (
    EXHAUSTED,
    GOALS,
    INSIDE,
    NODE_COUNT,
    PAUSED,
    SPOTS,
    SQUARES,
    STAGES,
    START,
    STOPS,
    UNREACHABLE,
    flood,
    in_plan,
    pulls,
    removable,
)
from pyclingo_glue.engines.sokoban.slides import (
    STOP_REACH,
    STOP_SQUARE,
    movers,
    reach_of,
    slide,
    vacant_of,
)

# A stage: once its placed squares hold boxes, its wanted ones are to be filled. They are goals, or
# park a box. DONE says how many squares were wanted before, and WAYS has the pushes from each
# square to the nearest wanted one. Three bitboards follow: placed, wanted, and in plan.
EARLIER, DONE, WAYS, PLACED = range(4)
# The search backwards is a queue, with the node that has come furthest.
FURTHEST, BOXES_LEFT, UNPACKER_FIELDS = range(QUEUE_FIELDS, QUEUE_FIELDS + 3)


def _unpacked(
    memory: Memory, queue: int, boxes: Bits, reach: Bits, parent: int, parked: int
) -> None:
    if not find(memory, UNPACKING, boxes, first(reach)):
        node = insert(memory, UNPACKING, boxes, first(reach), parent)
        memory[node + COST] = parked
        rank = (size(boxes) * 256 + min(parked, 255)) * memory[SQUARES] - size(reach)
        enqueue(memory, queue, (rank << 24) + memory[NODE_COUNT], node)


def _unpack(memory: Memory, queue: int, node: int) -> None:
    """All boxes that can go at once do; if none can, one is pulled aside. Boxes that start on
    goals stay for as long as they can."""
    boxes, reach, going = boxes_of(memory, node), reach_of(memory, node), nothing()
    opening = pulls(memory, boxes, reach, vacant_of(memory, boxes))
    for box in cells(movers(opening)):
        last, trail = slide(memory, boxes, reach, box, opening, True), nothing()
        for stop in range(memory[STOPS], last, STOP_REACH + WORDS):
            trail |= single(memory[stop + STOP_SQUARE])
        if removable(memory, trail):
            going |= single(box)
    if going:
        rest = boxes ^ (going & ~load(memory, START) or going)
        _unpacked(memory, queue, rest, flood(memory, reach, vacant_of(memory, rest)), node, 0)
        return
    for box in cells(movers(opening)):
        last = slide(memory, boxes, reach, box, opening, True)
        for stop in range(memory[STOPS], last, STOP_REACH + WORDS):
            moved = boxes ^ single(box) | single(memory[stop + STOP_SQUARE])
            area = load(memory, stop + STOP_REACH)
            _unpacked(memory, queue, moved, area, node, memory[node + COST] + 1)


def begin_unpacking(memory: Memory) -> int:
    queue, goals = allocate(memory, UNPACKER_FIELDS), load(memory, GOALS)
    men, memory[queue + BOXES_LEFT] = load(memory, INSIDE) & ~goals, UNREACHABLE
    while men:
        reach = flood(memory, single(first(men)), men)
        men ^= reach
        _unpacked(memory, queue, goals, reach, 0, 0)
    return queue


def unpack(memory: Memory, queue: int, until: int) -> int:
    while memory[queue + BOXES_LEFT] and memory[queue + LENGTH]:
        if not may_go_on(memory, until):
            return PAUSED
        node = dequeue(memory, queue)
        left = size(boxes_of(memory, node) & ~load(memory, START))
        if left < memory[queue + BOXES_LEFT]:
            memory[queue + FURTHEST], memory[queue + BOXES_LEFT] = node, left
        _unpack(memory, queue, node)
    return EXHAUSTED


def _ways(memory: Memory, wanted: Bits) -> int:
    """By pulls of a lone box, from whichever side. It is 0 where there is no way."""
    ways, seen, front, distance = allocate(memory, memory[SQUARES]), wanted, wanted, 0
    while front:
        further = nothing()
        for square in cells(front):
            memory[ways + square] = distance
            spot = memory[memory[SPOTS] + square]
            while spot:
                for link in range(spot + LINKS + 4, spot + LINKS + 8):
                    if memory[link]:
                        further |= single(memory[memory[link] + SPOT_SQUARE])
                spot = memory[spot + NEXT_SPOT]
        front, seen, distance = further & ~seen, seen | further, distance + 1
    return ways


def plan_packing(memory: Memory, queue: int) -> None:
    """List the stages at STAGES, the last one first."""
    node, placed, done = memory[queue + FURTHEST], nothing(), 0
    if not boxes_of(memory, node):
        node = memory[node + PARENT]
    while node:
        boxes, later = boxes_of(memory, node), memory[node + PARENT]
        wanted = boxes & ~placed
        if later:
            planned = in_plan(memory, placed, wanted, boxes_of(memory, later) & ~boxes)
        else:
            planned = in_plan(memory, placed, nothing(), wanted)
        stage = allocate(memory, PLACED + 3 * WORDS)
        memory[stage + EARLIER], memory[stage + DONE] = memory[STAGES], done
        memory[stage + WAYS], memory[STAGES] = _ways(memory, wanted), stage
        store(memory, stage + PLACED, placed)
        store(memory, stage + PLACED + WORDS, wanted)
        store(memory, stage + PLACED + 2 * WORDS, planned)
        node, placed, done = later, boxes, done + size(wanted)


def stage_of(memory: Memory, boxes: Bits) -> int:
    stage = memory[STAGES]
    while load(memory, stage + PLACED) & ~boxes:
        stage = memory[stage + EARLIER]
    return stage
