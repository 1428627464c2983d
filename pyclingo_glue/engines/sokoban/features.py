"""Feature-space search with whole-box moves, after Shoham and Schaeffer's FESS.

Positions are sorted into cells by their features, and the cells take turns, so that progress of
any sort is followed up. In a cell the position goes first that took the fewest unadvised moves.
The search leaves moves out: it finds solutions, and never proves that there is none.
"""

from pyclingo_glue.core.kernel.bitboards import (
    WORDS,
    Bits,
    cells,
    first,
    has,
    load,
    nothing,
    single,
    size,
    store,
)
from pyclingo_glue.core.kernel.primitives import Memory
from pyclingo_glue.engines.sokoban.corrals import worthwhile
from pyclingo_glue.engines.sokoban.packing import DONE, PLACED, WAYS, plan_packing, stage_of
from pyclingo_glue.engines.sokoban.records import (
    BACKWARD,
    BY_FEATURES,
    COST,
    LENGTH,
    QUEUE_FIELDS,
    allocate,
    boxes_of,
    dequeue,
    enqueue,
    find,
    insert,
    least_key,
    may_go_on,
)
from pyclingo_glue.engines.sokoban.rules import (
    CANDIDATES,
    CELLS,
    CURSOR,
    EXHAUSTED,
    EXPANDED,
    GOALS,
    INSIDE,
    MET,
    PAUSED,
    SERVED,
    SHADING,
    SHADOWS,
    SQUARES,
    START,
    START_MAN,
    STOPS,
    SWEEP,
    WORK,
    Moves,
    flood,
    shaded,
    standing,
)
from pyclingo_glue.engines.sokoban.slides import (
    STOP_REACH,
    STOP_SQUARE,
    count_areas,
    movers,
    reach_of,
    slide,
    vacant_of,
)

# A rank holds a position's features, each in the bits from its constant up to the one before.
# Less is better in each. WEIGHT counts the unadvised moves, and the next three name the cell.
WEIGHT, ASTRAY, UNPACKED, AREAS, DOORS, SHADED, DISTANCE = 53, 46, 36, 29, 23, 14, 0
MOST_PACKED, MOST_WEIGHT = 1023, 1023

# A cell is a queue of moves, and then these. A move is a parent node, and a step of it.
CELL_RANK, NEXT_CELL, NEXT_SERVED, CELL_FIELDS = range(QUEUE_FIELDS, QUEUE_FIELDS + 4)
SQUARE_BITS = 14
"""A step has the box's old and new squares, the player's square, and whether it opens a room."""
MORE_STEPS = 0
"""In the place of a step: only the best few wait in the queue, and then the next few are made."""
BATCH = 12
ADVISORS = 6
ROUNDS_A_SWEEP = 3
"""Every third round all cells take a turn; in the others, only those that no other one beats."""


def _part(number: int, low: int, high: int) -> int:
    return number >> low & (1 << high - low) - 1


def _capped(feature: int, low: int, high: int) -> int:
    return min(feature, (1 << high - low) - 1) << low


def _rank(memory: Memory, boxes: Bits, areas: int, shade: int, distance: int) -> int:
    stage = stage_of(memory, boxes)
    wanted, planned = load(memory, stage + PLACED + WORDS), load(memory, stage + PLACED + 2 * WORDS)
    astray, packed, doors = standing(memory, boxes, wanted, planned)
    unpacked = max(MOST_PACKED - memory[stage + DONE] - size(packed), 0)
    return (
        _capped(size(astray), ASTRAY, WEIGHT)
        | _capped(unpacked, UNPACKED, ASTRAY)
        | _capped(areas, AREAS, UNPACKED)
        | _capped(size(doors), DOORS, AREAS)
        | _capped(shade, SHADED, DOORS)
        | _capped(distance, DISTANCE, SHADED)
    )


def _shadow(memory: Memory, square: int) -> Bits:
    return load(memory, memory[SHADOWS] + square * WORDS)


def _shade(memory: Memory, boxes: Bits) -> int:
    """How often one box stands between another and all the goals."""
    shade = 0
    for box in cells(boxes & load(memory, SHADING)):
        shade += size(_shadow(memory, box) & boxes)
    return shade


def _rank_of(memory: Memory, boxes: Bits) -> int:
    stage, distance = stage_of(memory, boxes), 0
    for box in cells(boxes & ~load(memory, stage + PLACED)):
        distance += memory[memory[stage + WAYS] + box]
    areas = count_areas(memory, vacant_of(memory, boxes))
    return _rank(memory, boxes, areas, _shade(memory, boxes), distance)


def _cell(memory: Memory, rank: int) -> int:
    """The cells are listed best first."""
    link, rank = CELLS, rank >> AREAS << AREAS
    while memory[link] and memory[memory[link] + CELL_RANK] < rank:
        link = memory[link] + NEXT_CELL
    if not memory[link] or memory[memory[link] + CELL_RANK] != rank:
        cell = allocate(memory, CELL_FIELDS)
        memory[cell + CELL_RANK], memory[cell + NEXT_CELL] = rank, memory[link]
        memory[link] = cell
    return memory[link]


def _offer(memory: Memory, cell: int, weight: int, rank: int, parent: int, step: int) -> None:
    move = allocate(memory, 2)
    memory[move], memory[move + 1] = parent, step
    enqueue(memory, cell, (min(weight, MOST_WEIGHT) << WEIGHT) + rank, move)


def _stepped(boxes: Bits, step: int) -> Bits:
    box, end = _part(step, 0, SQUARE_BITS), _part(step, SQUARE_BITS, 2 * SQUARE_BITS)
    return boxes ^ single(box) | single(end)


def _man_after(step: int) -> int:
    return _part(step, 2 * SQUARE_BITS, 3 * SQUARE_BITS)


def _list_candidates(memory: Memory, node: int, now: int, opening: Moves) -> int:
    """Queue every whole-box move at CANDIDATES. Gives a new node if the backward search has it."""
    boxes, reach = boxes_of(memory, node), reach_of(memory, node)
    stage, shut = stage_of(memory, boxes), load(memory, INSIDE) & ~(boxes | reach)
    ways = memory[stage + WAYS]
    memory[memory[CANDIDATES] + LENGTH] = 0
    for box in cells(movers(opening)):
        others = boxes ^ single(box)
        area = flood(memory, reach | single(box), vacant_of(memory, others))
        areas = _part(now, AREAS, UNPACKED) - count_areas(memory, area ^ reach ^ single(box))
        distance = _part(now, DISTANCE, SHADED)
        if not has(load(memory, stage + PLACED), box):
            distance -= memory[ways + box]
        last = slide(memory, boxes, reach, box, opening, False)
        for stop in range(memory[STOPS] + STOP_REACH + WORDS, last, STOP_REACH + WORDS):
            end, after = memory[stop + STOP_SQUARE], load(memory, stop + STOP_REACH)
            moved, man = others | single(end), first(after)
            memory[WORK] += 1
            if find(memory, BY_FEATURES, moved, man):
                continue
            memory[MET] = find(memory, BACKWARD, moved, man)
            if memory[MET]:
                return insert(memory, BY_FEATURES, moved, man, node)
            parts = max(areas + int(after | single(end) != area), 0)
            way = max(distance + memory[ways + end], 0)
            step = int(bool(after & shut)) << SQUARE_BITS | man
            step = (step << SQUARE_BITS | end) << SQUARE_BITS | box
            rank = _rank(memory, moved, parts, _shade(memory, moved), way)
            enqueue(memory, memory[CANDIDATES], rank, step)
    return 0


def _advisors(memory: Memory, now: int, rank: int, step: int) -> int:
    """A bit for each that may advise a move: one for each feature, and one for opening a room."""
    packing = _part(rank, UNPACKED, ASTRAY) - _part(now, UNPACKED, ASTRAY)
    is_calm = _part(rank, AREAS, UNPACKED) <= _part(now, AREAS, UNPACKED)
    is_steady = is_calm and packing <= 0
    votes = (
        _part(rank, AREAS, UNPACKED) < _part(now, AREAS, UNPACKED),
        packing < 0,
        is_calm and _part(rank, ASTRAY, WEIGHT) < _part(now, ASTRAY, WEIGHT),
        is_steady and _part(rank, DOORS, AREAS) < _part(now, DOORS, AREAS),
        is_steady and _part(rank, SHADED, DOORS) < _part(now, SHADED, DOORS),
        packing <= 0 and step >> 3 * SQUARE_BITS != 0,
    )
    advisors = 0
    for advisor in range(ADVISORS):
        advisors |= int(votes[advisor]) << advisor
    return advisors


def _is_alive(memory: Memory, boxes: Bits, step: int) -> bool:
    moved = _stepped(boxes, step)
    reach = flood(memory, single(_man_after(step)), vacant_of(memory, moved))
    return bool(movers(worthwhile(memory, moved, reach)))


def _choose(memory: Memory, cell: int, node: int, now: int, undecided: int) -> None:
    """Each `undecided` advisor gets its best candidate, and the best few others wait behind."""
    candidates, weight, boxes = memory[CANDIDATES], memory[node + COST], boxes_of(memory, node)
    taken, last_rank, joining, joining_rank = 0, 0, 0, now
    while memory[candidates + LENGTH] and (undecided or taken <= BATCH):
        rank = least_key(memory, candidates)
        step = dequeue(memory, candidates)
        advisors = _advisors(memory, now, rank, step) & undecided
        if _part(rank, AREAS, UNPACKED) >= _part(joining_rank, AREAS, UNPACKED):
            advisors &= ~1  # the first advisor wants the fewest areas, whatever the rank
        if advisors and not _is_alive(memory, boxes, step):
            continue
        if advisors & 1:
            joining, joining_rank = step, rank
        if advisors > 1:
            undecided &= ~advisors | 1
            _offer(memory, cell, weight, rank, node, step)
            continue
        taken += 1
        if taken <= BATCH:
            _offer(memory, cell, weight + 1, rank, node, step)
            last_rank = rank
    if joining:
        _offer(memory, cell, weight, joining_rank, node, joining)
    if taken > BATCH:
        _offer(memory, cell, weight + 1, last_rank + 1, node, MORE_STEPS)


def _develop(memory: Memory, cell: int, node: int, is_new: bool) -> int:
    """Gives a meeting, PAUSED once the node's moves are queued, or EXHAUSTED if it is dead."""
    boxes = boxes_of(memory, node)
    opening = worthwhile(memory, boxes, reach_of(memory, node))
    if not movers(opening):
        return EXHAUSTED
    now = _rank_of(memory, boxes)
    meeting = _list_candidates(memory, node, now, opening)
    memory[EXPANDED] += 1
    if not cell or now < memory[cell + CELL_RANK]:  # a step back does not earn a turn of its own
        cell = _cell(memory, now)
    _choose(memory, cell, node, now, (1 << ADVISORS) - 1 if is_new else 0)
    return meeting


def _serve(memory: Memory, cell: int) -> int:
    while memory[cell + LENGTH]:
        weight = least_key(memory, cell) >> WEIGHT
        move = dequeue(memory, cell)
        node, step = memory[move], memory[move + 1]
        if step != MORE_STEPS:
            boxes = _stepped(boxes_of(memory, node), step)
            if find(memory, BY_FEATURES, boxes, _man_after(step)):
                continue
            node = insert(memory, BY_FEATURES, boxes, _man_after(step), node)
            memory[node + COST] = weight
        outcome = _develop(memory, cell, node, step != MORE_STEPS)
        if outcome != EXHAUSTED:
            return outcome
    return PAUSED


def _is_beaten(memory: Memory, cell: int) -> bool:
    """By one that has had its turn in this round, and so has no more boxes astray."""
    rank, served = memory[cell + CELL_RANK], memory[SERVED]
    while served:
        rival = memory[served + CELL_RANK]
        is_as_packed = _part(rival, UNPACKED, ASTRAY) <= _part(rank, UNPACKED, ASTRAY)
        if is_as_packed and _part(rival, AREAS, UNPACKED) <= _part(rank, AREAS, UNPACKED):
            return True
        served = memory[served + NEXT_SERVED]
    return False


def begin_features(memory: Memory, unpacker: int) -> int:
    """Plan the packing, as far as `unpack` has come, and take the first turn."""
    plan_packing(memory, unpacker)
    memory[CANDIDATES] = allocate(memory, QUEUE_FIELDS)
    memory[SHADOWS], shading = allocate(memory, memory[SQUARES] * WORDS), nothing()
    always = shaded(memory, vacant_of(memory, nothing()))
    for square in cells(load(memory, INSIDE) & ~load(memory, GOALS)):
        shadow = shaded(memory, vacant_of(memory, single(square))) & ~always
        store(memory, memory[SHADOWS] + square * WORDS, shadow)
        if shadow:
            shading |= single(square)
    store(memory, SHADING, shading)
    boxes = load(memory, START)
    man = first(flood(memory, single(memory[START_MAN]), vacant_of(memory, boxes)))
    return _develop(memory, 0, insert(memory, BY_FEATURES, boxes, man, 0), True)


def by_features(memory: Memory, until: int) -> int:
    """Gives a node that the backward search has met, at MET."""
    while may_go_on(memory, until):
        cell = memory[CURSOR]
        if not cell:
            if memory[SWEEP] and not memory[SERVED]:
                return EXHAUSTED
            memory[CURSOR], memory[SERVED] = memory[CELLS], 0
            memory[SWEEP] += 1
            continue
        memory[CURSOR] = memory[cell + NEXT_CELL]
        is_sweep = memory[SWEEP] % ROUNDS_A_SWEEP == 0
        if memory[cell + LENGTH] and (is_sweep or not _is_beaten(memory, cell)):
            memory[cell + NEXT_SERVED], memory[SERVED] = memory[SERVED], cell
            meeting = _serve(memory, cell)
            if meeting:
                return meeting
    return PAUSED
