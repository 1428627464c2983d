"""Best-first searches that take one push or one pull at a time, led by the assignment bound."""

from pyclingo_glue.core.kernel.bitboards import WORDS, Bits, cells, first, load, single, store
from pyclingo_glue.core.kernel.primitives import Memory
from pyclingo_glue.engines.sokoban.bound import (
    bound_after,
    bound_of,
    measure_distances,
    new_assignment,
)
from pyclingo_glue.engines.sokoban.corrals import CORRAL_POSITIONS, worthwhile
from pyclingo_glue.engines.sokoban.records import (
    ADDRESS_BITS,
    BACKWARD,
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
    find_oncoming,
    insert,
    least_key,
    man_of,
    may_go_on,
)
from pyclingo_glue.engines.sokoban.rules import (
    BEST,
    BOARD_SLOTS,
    BOX_COUNT,
    CANDIDATES,
    EXHAUSTED,
    EXPANDED,
    FUTILE,
    INSIDE,
    MET,
    NODE_COUNT,
    OWN_RULES,
    PAUSED,
    SALT,
    SLOT_COUNT,
    SLOTS,
    SQUARES,
    STOPS,
    TRIALS,
    UNREACHABLE,
    VISITS,
    WORK,
    Moves,
    cuts,
    frozen,
    futile,
)
from pyclingo_glue.engines.sokoban.slides import (
    STOP_REACH,
    condemns,
    destination,
    landing,
    moves_of,
    plant,
    reach_after,
    reach_of,
    vacant_of,
)

# A side of the search is a queue, and then these. OLDEST and NEWEST end the list of its nodes in
# the order of their birth. OPEN counts those that wait, and LEAST is the bound at its roots.
TREE, ASSIGNMENT, OLDEST, NEWEST, OPEN, LEAST, SIDE_FIELDS = range(QUEUE_FIELDS, QUEUE_FIELDS + 7)
CLOSED = -1
DEPTH_BITS, AGE_BITS = 20, 22
FIRST_SLOTS = 256


def guess_futile(memory: Memory) -> int:
    ways = futile(memory, load(memory, INSIDE))
    for side in range(4):
        store(memory, FUTILE + side * BOARD_SLOTS, ways[side])
    return 0


def prepare(memory: Memory) -> int:
    """Make the tables that every search needs, once the level is in the memory."""
    memory[SLOTS], memory[SLOT_COUNT] = allocate(memory, FIRST_SLOTS), FIRST_SLOTS
    memory[STOPS] = allocate(memory, 4 * memory[SQUARES] * (STOP_REACH + WORDS))
    memory[VISITS] = allocate(memory, memory[SQUARES] * (1 + WORDS))
    memory[TRIALS] = allocate(memory, 2 * WORDS * CORRAL_POSITIONS)
    memory[CANDIDATES] = allocate(memory, QUEUE_FIELDS)
    measure_distances(memory)
    return 0


def _born(memory: Memory, side: int, node: int) -> None:
    memory[memory[side + NEWEST] + NEXT if memory[side + NEWEST] else side + OLDEST] = node
    memory[side + NEWEST] = node
    memory[side + OPEN] += 1


def new_side(memory: Memory, tree: int) -> int:
    side, pulling = allocate(memory, SIDE_FIELDS), tree == BACKWARD
    memory[side + TREE], memory[side + ASSIGNMENT] = tree, new_assignment(memory)
    memory[side + LEAST] = UNREACHABLE
    root = plant(memory, tree)
    while root:
        boxes, man = boxes_of(memory, root), man_of(memory, root)
        bound = bound_of(memory, memory[side + ASSIGNMENT], boxes, man, pulling)
        memory[side + LEAST] = min(memory[side + LEAST], bound)
        enqueue(memory, side, 0, root)
        _born(memory, side, root)
        root = memory[root + NEXT]
    return side


def _steps(memory: Memory, boxes: Bits, reach: Bits, pulling: bool) -> Moves:
    """Corrals reorder pushes, past positions that a user's rules may condemn."""
    if pulling or memory[OWN_RULES]:
        return moves_of(memory, boxes, reach, vacant_of(memory, boxes), pulling)
    return worthwhile(memory, boxes, reach)


def _expand(memory: Memory, side: int, node: int, shortest: bool) -> int:
    """Gives a child that the other side has met, at MET; if `shortest`, only a new BEST."""
    tree, columns, meeting = memory[side + TREE], memory[side + ASSIGNMENT], 0
    pulling, depth = tree == BACKWARD, memory[node + COST] + 1
    boxes, reach = boxes_of(memory, node), reach_of(memory, node)
    moves, narrow = _steps(memory, boxes, reach, pulling), cuts(memory, vacant_of(memory, boxes))
    is_assigned = False
    memory[EXPANDED] += 1
    memory[WORK] += 1
    for way in range(4):
        for box in cells(moves[way]):
            memory[WORK] += 2
            end = destination(memory, box, way, pulling)
            moved = boxes ^ single(box) ^ single(end)
            vacant = vacant_of(memory, moved)
            if not pulling and frozen(memory, moved, vacant):
                continue
            area = reach_after(memory, reach, narrow, landing(box, end, pulling), end, vacant)
            man = first(area)
            child = find(memory, tree, moved, man)
            if child and not (shortest and depth < memory[child + COST]):
                continue
            if condemns(memory, moved, area):
                continue
            if not is_assigned:
                bound_of(memory, columns, boxes, man_of(memory, node), pulling)
                is_assigned = True
            memory[WORK] += 1 + memory[BOX_COUNT] // 4
            bound = bound_after(memory, columns, box, end, pulling)
            if bound >= (memory[BEST] - depth if shortest else UNREACHABLE):
                continue
            if not child:
                child = insert(memory, tree, moved, man, node)
                _born(memory, side, child)
            memory[child + PARENT], memory[child + COST] = node, depth
            other = find_oncoming(memory, pulling, moved, man)
            if shortest:
                if other and depth + memory[other + COST] < memory[BEST]:
                    memory[BEST], memory[MET], meeting = depth + memory[other + COST], other, child
                key = (depth + bound << DEPTH_BITS | bound) << AGE_BITS
                enqueue(memory, side, key | ~memory[NODE_COUNT] & (1 << AGE_BITS) - 1, child)
                continue
            if other:
                memory[MET] = other
                return child
            enqueue(memory, side, bound << ADDRESS_BITS | child ^ memory[SALT], child)
    return meeting


def greedy(memory: Memory, side: int, by_age: int, until: int) -> int:
    """Expand the nodes with the least bound, or breadth first, until so much WORK is done."""
    while memory[side + OPEN] and may_go_on(memory, until):
        node = memory[side + OLDEST] if by_age else dequeue(memory, side)
        if memory[node + COST] != CLOSED:
            meeting = _expand(memory, side, node, False)
            if meeting:
                return meeting
            memory[node + COST] = CLOSED
            memory[side + OPEN] -= 1
        if by_age:
            memory[side + OLDEST] = memory[node + NEXT] or node
    return PAUSED if memory[side + OPEN] else EXHAUSTED


def shortest(memory: Memory, side: int, until: int) -> int:
    """A*. It gives each meeting that lowers BEST, and is exhausted when none is left to find."""
    while may_go_on(memory, until):
        if not memory[side + LENGTH]:
            return EXHAUSTED
        key = least_key(memory, side) >> AGE_BITS
        total, bound = key >> DEPTH_BITS, key & (1 << DEPTH_BITS) - 1
        if total >= memory[BEST]:
            return EXHAUSTED
        node = dequeue(memory, side)
        if memory[node + COST] == total - bound:
            meeting = _expand(memory, side, node, True)
            if meeting:
                return meeting
    return PAUSED
