"""The packing order of `packing.lp`, found by a short search from the other end."""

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
    NEXT,
    PARENT,
    QUEUE_FIELDS,
    allocate,
    boxes_of,
    dequeue,
    enqueue,
    find,
    insert,
    is_pulled,
    may_go_on,
)
from pyclingo_glue.engines.sokoban.rules import (
    EXHAUSTED,
    NODE_COUNT,
    PAUSED,
    SPOTS,
    SQUARES,
    STOPS,
    UNREACHABLE,
    flood,
    in_plan,
    removable,
)
from pyclingo_glue.engines.sokoban.slides import (
    STOP_REACH,
    STOP_SQUARE,
    movers,
    moves_of,
    origins,
    plant,
    reach_of,
    slide,
    vacant_of,
)

# A stage: once its placed squares hold boxes, its wanted ones are to be filled. They are goals, or
# park a box. DONE says how many squares were wanted before, and WAYS has the pushes from each
# square to the nearest wanted one. Three bitboards follow: placed, wanted, and in plan.
EARLIER, DONE, WAYS, PLACED = range(4)
# The search for the order is a queue, and then its tree, with the node that has come furthest.
UNPACKING_TREE, FURTHEST, BOXES_LEFT, UNPACKER_FIELDS = range(QUEUE_FIELDS, QUEUE_FIELDS + 4)


def _queue_up(memory: Memory, queue: int, node: int, reach: Bits) -> None:
    """Fewest boxes first, then fewest moves aside, then most room."""
    effort = size(boxes_of(memory, node)) * 256 + min(memory[node + COST], 255)
    rank = effort * memory[SQUARES] - size(reach)
    enqueue(memory, queue, (rank << 24) + memory[NODE_COUNT], node)


def _unpacked(
    memory: Memory, queue: int, boxes: Bits, reach: Bits, parent: int, parked: int
) -> None:
    if not find(memory, memory[queue + UNPACKING_TREE], boxes, first(reach)):
        node = insert(memory, memory[queue + UNPACKING_TREE], boxes, first(reach), parent)
        memory[node + COST] = parked
        _queue_up(memory, queue, node, reach)


def _unpack(memory: Memory, queue: int, node: int) -> None:
    """All boxes that can go at once do; if none can, one is moved aside. Boxes that are in place
    at both ends stay for as long as they can."""
    boxes, reach, going = boxes_of(memory, node), reach_of(memory, node), nothing()
    pulling = is_pulled(memory, node)
    opening = moves_of(memory, boxes, reach, vacant_of(memory, boxes), pulling)
    for box in cells(movers(opening)):
        last, trail = slide(memory, boxes, reach, box, opening, pulling), nothing()
        for stop in range(memory[STOPS], last, STOP_REACH + WORDS):
            trail |= single(memory[stop + STOP_SQUARE])
        if removable(memory, not pulling, trail):
            going |= single(box)
    if going:
        rest = boxes ^ (going & ~origins(memory, not pulling) or going)
        _unpacked(memory, queue, rest, flood(memory, reach, vacant_of(memory, rest)), node, 0)
        return
    for box in cells(movers(opening)):
        last = slide(memory, boxes, reach, box, opening, pulling)
        for stop in range(memory[STOPS], last, STOP_REACH + WORDS):
            moved = boxes ^ single(box) | single(memory[stop + STOP_SQUARE])
            area = load(memory, stop + STOP_REACH)
            _unpacked(memory, queue, moved, area, node, memory[node + COST] + 1)


def begin_unpacking(memory: Memory, tree: int) -> int:
    queue = allocate(memory, UNPACKER_FIELDS)
    memory[queue + UNPACKING_TREE], memory[queue + BOXES_LEFT] = tree, UNREACHABLE
    root = plant(memory, tree)
    while root:
        _queue_up(memory, queue, root, reach_of(memory, root))
        root = memory[root + NEXT]
    return queue


def unpack(memory: Memory, queue: int, until: int) -> int:
    while memory[queue + BOXES_LEFT] and memory[queue + LENGTH]:
        if not may_go_on(memory, until):
            return PAUSED
        node = dequeue(memory, queue)
        left = size(boxes_of(memory, node) & ~origins(memory, not is_pulled(memory, node)))
        if left < memory[queue + BOXES_LEFT]:
            memory[queue + FURTHEST], memory[queue + BOXES_LEFT] = node, left
        _unpack(memory, queue, node)
    return EXHAUSTED


def _ways(memory: Memory, wanted: Bits, pulling: bool) -> int:
    """By steps of a lone box, from whichever side. It is 0 where there is no way."""
    ways, seen, front, distance = allocate(memory, memory[SQUARES]), wanted, wanted, 0
    links = LINKS if pulling else LINKS + 4
    while front:
        further = nothing()
        for square in cells(front):
            memory[ways + square] = distance
            spot = memory[memory[SPOTS] + square]
            while spot:
                for link in range(spot + links, spot + links + 4):
                    if memory[link]:
                        further |= single(memory[memory[link] + SPOT_SQUARE])
                spot = memory[spot + NEXT_SPOT]
        front, seen, distance = further & ~seen, seen | further, distance + 1
    return ways


def plan_packing(memory: Memory, queue: int) -> int:
    """The last stage."""
    node, placed, done, last = memory[queue + FURTHEST], nothing(), 0, 0
    pulling = not is_pulled(memory, node)
    if not boxes_of(memory, node):
        node = memory[node + PARENT]
    while node:
        boxes, later = boxes_of(memory, node), memory[node + PARENT]
        wanted = boxes & ~placed
        if later:
            planned = in_plan(memory, pulling, placed, wanted, boxes_of(memory, later) & ~boxes)
        else:
            planned = in_plan(memory, pulling, placed, nothing(), wanted)
        stage = allocate(memory, PLACED + 3 * WORDS)
        memory[stage + EARLIER], memory[stage + DONE] = last, done
        memory[stage + WAYS], last = _ways(memory, wanted, pulling), stage
        store(memory, stage + PLACED, placed)
        store(memory, stage + PLACED + WORDS, wanted)
        store(memory, stage + PLACED + 2 * WORDS, planned)
        node, placed, done = later, boxes, done + size(wanted)
    return last


def stage_of(memory: Memory, stage: int, boxes: Bits) -> int:
    while load(memory, stage + PLACED) & ~boxes:
        stage = memory[stage + EARLIER]
    return stage
