"""The cheapest solution in moves and pushes together: among all positions, or those near a line."""

from pyclingo_glue.core.kernel.bitboards import Bits, cells, first, has, load, nothing, single
from pyclingo_glue.core.kernel.primitives import Memory
from pyclingo_glue.engines.sokoban.bound import bound_after, bound_of, new_assignment
from pyclingo_glue.engines.sokoban.corrals import worthwhile
from pyclingo_glue.engines.sokoban.records import (
    COST,
    LENGTH,
    NEARBY,
    NEXT,
    PARENT,
    QUEUE_FIELDS,
    WALKING,
    allocate,
    boxes_of,
    dequeue,
    enqueue,
    find,
    insert,
    least_key,
    man_of,
    may_go_on,
)
from pyclingo_glue.engines.sokoban.rules import (
    BEST,
    BOX_COUNT,
    EXHAUSTED,
    EXPANDED,
    GOALS,
    NODE_COUNT,
    OFFSETS,
    OWN_RULES,
    PAUSED,
    SQUARES,
    START,
    START_MAN,
    UNREACHABLE,
    WORK,
    cuts,
    flood,
    frozen,
    pushes,
)
from pyclingo_glue.engines.sokoban.slides import (
    condemns,
    destination,
    landing,
    movers,
    moves_of,
    reach_after,
    reach_of,
    vacant_of,
)

# A walking search is a queue, and then these: what a step and a push cost, whether it keeps to the
# NEARBY boxes, its assignment, and the length of the walk to each square, with a list of squares.
STEP_COST, PUSH_COST, IS_NEARBY, WALKERS_ASSIGNMENT, WALKS, FRONT, WALKER_FIELDS = range(
    QUEUE_FIELDS, QUEUE_FIELDS + 7
)
ANY_MAN = 0
"""Filed under this square, a NEARBY node stands for its boxes wherever the player is."""
ANOTHER_BOX = 6
"""How much further from a line it leads to take up another box than to go on with the same."""


def _note_nearby(memory: Memory, queue: int, boxes: Bits, man: int, parent: int, far: int) -> int:
    node = find(memory, NEARBY, boxes, man)
    if not node:
        node = insert(memory, NEARBY, boxes, man, parent)
        memory[node + COST] = far
        enqueue(memory, queue, far << 32 | memory[NODE_COUNT], node)
        if not find(memory, NEARBY, boxes, ANY_MAN):
            insert(memory, NEARBY, boxes, ANY_MAN, 0)
    return node


def follow(memory: Memory, queue: int, node: int, box: int, end: int) -> int:
    """Queue the position after a push of the line, or the start if there is no `node` yet."""
    boxes, man = load(memory, START), memory[START_MAN]
    if node:
        boxes, man = boxes_of(memory, node) ^ single(box) ^ single(end), box
    reach = flood(memory, single(man), vacant_of(memory, boxes))
    return _note_nearby(memory, queue, boxes, first(reach), 0, 0)


def spread(memory: Memory, queue: int, until: int) -> int:
    """Note the positions nearest to those of the line, by pushes and pulls."""
    while memory[queue + LENGTH] and may_go_on(memory, until):
        node = dequeue(memory, queue)
        boxes, reach, latest = boxes_of(memory, node), reach_of(memory, node), nothing()
        if memory[node + PARENT]:
            latest = boxes & ~boxes_of(memory, memory[node + PARENT])
        narrow = cuts(memory, vacant_of(memory, boxes))
        for pulling in (False, True):
            moves = moves_of(memory, boxes, reach, vacant_of(memory, boxes), pulling)
            for side in range(4):
                for box in cells(moves[side]):
                    memory[WORK] += 3
                    end = destination(memory, box, side, pulling)
                    moved = boxes ^ single(box) ^ single(end)
                    vacant, man = vacant_of(memory, moved), landing(box, end, pulling)
                    if not frozen(memory, moved, vacant):
                        area = reach_after(memory, reach, narrow, man, end, vacant)
                        far = memory[node + COST] + (1 if has(latest, box) else ANOTHER_BOX)
                        _note_nearby(memory, queue, moved, first(area), node, far)
    return PAUSED if memory[queue + LENGTH] else EXHAUSTED


def new_walker(memory: Memory, step_cost: int, push_cost: int, is_nearby: int) -> int:
    walker = allocate(memory, WALKER_FIELDS)
    memory[walker + STEP_COST], memory[walker + PUSH_COST] = step_cost, push_cost
    memory[walker + IS_NEARBY] = is_nearby
    memory[walker + WALKERS_ASSIGNMENT] = new_assignment(memory)
    memory[walker + WALKS] = allocate(memory, memory[SQUARES])
    memory[walker + FRONT] = allocate(memory, memory[SQUARES])
    enqueue(memory, walker, 0, insert(memory, WALKING, load(memory, START), memory[START_MAN], 0))
    return walker


def _measure_walks(memory: Memory, walker: int, man: int, reach: Bits) -> None:
    walks, at = memory[walker + WALKS], memory[walker + FRONT]
    for square in cells(reach):
        memory[walks + square] = UNREACHABLE
    memory[walks + man], memory[at], last = 0, man, at + 1
    while at < last:
        for side in range(4):
            square = memory[at] + memory[OFFSETS + side]
            if 0 <= square < memory[SQUARES] and memory[walks + square] == UNREACHABLE:
                memory[walks + square], memory[last] = memory[walks + memory[at]] + 1, square
                last += 1
        at += 1
    memory[WORK] += 1 + (last - memory[walker + FRONT]) // 16


def _walk_on(memory: Memory, walker: int, node: int) -> None:
    boxes, reach, man = boxes_of(memory, node), reach_of(memory, node), man_of(memory, node)
    is_nearby, columns = memory[walker + IS_NEARBY], memory[walker + WALKERS_ASSIGNMENT]
    if condemns(memory, boxes, reach):
        return
    if not is_nearby:
        # The order that a corral forces may cost moves, so it only tells what is dead.
        if not memory[OWN_RULES] and not movers(worthwhile(memory, boxes, reach)):
            return
        bound_of(memory, columns, boxes, man, False)
    _measure_walks(memory, walker, man, reach)
    moves = pushes(memory, boxes, reach, vacant_of(memory, boxes))
    for side in range(4):
        for box in cells(moves[side]):
            memory[WORK] += 1
            end, stance = box + memory[OFFSETS + side], box - memory[OFFSETS + side]
            moved = boxes ^ single(box) ^ single(end)
            if is_nearby and not find(memory, NEARBY, moved, ANY_MAN):
                continue
            walk = memory[memory[walker + WALKS] + stance] * memory[walker + STEP_COST]
            cost = memory[node + COST] + walk + memory[walker + PUSH_COST]
            child = find(memory, WALKING, moved, box)
            if child and memory[child + COST] <= cost:
                continue
            bound = 0
            if not is_nearby:
                if frozen(memory, moved, vacant_of(memory, moved)):
                    continue
                memory[WORK] += 1 + memory[BOX_COUNT] // 4
                bound = bound_after(memory, columns, box, end, False)
            total = cost + bound * memory[walker + PUSH_COST]
            if bound < UNREACHABLE and total < memory[BEST]:
                child = child or insert(memory, WALKING, moved, box, node)
                memory[child + PARENT], memory[child + COST] = node, cost
                memory[child + NEXT] = total
                enqueue(memory, walker, total, child)


def cheapest(memory: Memory, walker: int, until: int) -> int:
    """A*, for the solved position that costs least, if that is less than BEST."""
    while memory[walker + LENGTH] and may_go_on(memory, until):
        total = least_key(memory, walker)
        node = dequeue(memory, walker)
        if total == memory[node + NEXT]:  # else it has been queued again, for less
            boxes = boxes_of(memory, node)
            if boxes == load(memory, GOALS) and not condemns(memory, boxes, reach_of(memory, node)):
                return node
            memory[EXPANDED] += 1
            _walk_on(memory, walker, node)
    return PAUSED if memory[walker + LENGTH] else EXHAUSTED
