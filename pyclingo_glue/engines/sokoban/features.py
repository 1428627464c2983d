"""Feature-space search with whole-box moves, after Shoham and Schaeffer's FESS.

Positions are sorted into cells by their features, and the cells take turns, so that progress of
any sort is followed up. In a cell the position goes first that took the fewest unadvised moves.
A search may push from the start, or pull from the goals towards the starting squares.
It leaves moves out: it finds solutions, and never proves that there is none.
"""

from pyclingo_glue.core.kernel.bitboards import (
    WORDS,
    Bits,
    cells,
    digest,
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
    COST,
    LENGTH,
    NEXT,
    PULLS,
    QUEUE_FIELDS,
    allocate,
    boxes_of,
    dequeue,
    enqueue,
    find,
    find_oncoming,
    insert,
    least_key,
    may_go_on,
)
from pyclingo_glue.engines.sokoban.rules import (
    CANDIDATES,
    EXHAUSTED,
    EXPANDED,
    INSIDE,
    MET,
    PAUSED,
    SALT,
    SQUARES,
    STOPS,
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
    moves_of,
    origins,
    plant,
    reach_of,
    slide,
    vacant_of,
)

# A rank holds a position's features, each in the bits from its constant up to the one before.
# Less is better in each. WEIGHT counts the unadvised moves, and the next three name the cell.
WEIGHT, ASTRAY, UNPACKED, AREAS, DOORS, SHADED, DISTANCE = 53, 46, 36, 29, 23, 14, 0
MOST_PACKED, MOST_WEIGHT = 1023, 1023

# A search has its tree, the two fields of a `Strategy`, its last stage, and its list of cells with
# the state of their turns. Last, each square's shadow, and the bitboard of those that have one.
OWN_TREE, IS_RESTLESS, NOISE, STAGES, CELLS, CURSOR, SWEEP, SERVED, SHADOWS, SHADING = range(10)
# A cell is a queue of moves, and then these, with the bitboard of the squares that its moves have
# ended on. A move is a parent node, and a step of it.
CELL_RANK, NEXT_CELL, NEXT_SERVED, TRIED = range(QUEUE_FIELDS, QUEUE_FIELDS + 4)
SQUARE_BITS = 14
"""A step has the box's old and new squares, the player's square, and whether it opens a room."""
FIRST_STEPS, MORE_STEPS = range(2)
"""In the place of a step: make the node's own. Only the best few wait in the queue at a time."""
BATCH = 12
ADVISORS = 6
ROUNDS_A_SWEEP = 3
"""Every third round all cells take a turn; in the others, only those that no other one beats."""


def _part(number: int, low: int, high: int) -> int:
    return number >> low & (1 << high - low) - 1


def _capped(feature: int, low: int, high: int) -> int:
    return min(feature, (1 << high - low) - 1) << low


def _pulls(memory: Memory, search: int) -> bool:
    return memory[search + OWN_TREE] & PULLS != 0


def _opening(memory: Memory, search: int, boxes: Bits, reach: Bits) -> Moves:
    if _pulls(memory, search):
        return moves_of(memory, boxes, reach, vacant_of(memory, boxes), True)
    return worthwhile(memory, boxes, reach)


def _rank(memory: Memory, search: int, boxes: Bits, areas: int, shade: int, distance: int) -> int:
    stage = stage_of(memory, memory[search + STAGES], boxes)
    wanted, planned = load(memory, stage + PLACED + WORDS), load(memory, stage + PLACED + 2 * WORDS)
    astray, packed, doors = standing(memory, _pulls(memory, search), boxes, wanted, planned)
    unpacked = max(MOST_PACKED - memory[stage + DONE] - size(packed), 0)
    if memory[search + NOISE]:
        distance += digest(boxes, memory[SALT]) & memory[search + NOISE]
    return (
        _capped(size(astray), ASTRAY, WEIGHT)
        | _capped(unpacked, UNPACKED, ASTRAY)
        | _capped(areas, AREAS, UNPACKED)
        | _capped(size(doors), DOORS, AREAS)
        | _capped(shade, SHADED, DOORS)
        | _capped(distance, DISTANCE, SHADED)
    )


def _shadow(memory: Memory, search: int, square: int) -> Bits:
    return load(memory, memory[search + SHADOWS] + square * WORDS)


def _shade(memory: Memory, search: int, boxes: Bits) -> int:
    """How often one box stands between another and all the goals."""
    shade = 0
    for box in cells(boxes & load(memory, search + SHADING)):
        shade += size(_shadow(memory, search, box) & boxes)
    return shade


def _rank_of(memory: Memory, search: int, boxes: Bits) -> int:
    stage, distance = stage_of(memory, memory[search + STAGES], boxes), 0
    for box in cells(boxes & ~load(memory, stage + PLACED)):
        distance += memory[memory[stage + WAYS] + box]
    areas = count_areas(memory, vacant_of(memory, boxes))
    return _rank(memory, search, boxes, areas, _shade(memory, search, boxes), distance)


def _cell(memory: Memory, search: int, rank: int) -> int:
    """The cells are listed best first."""
    low = DOORS if memory[search + IS_RESTLESS] else AREAS
    link, rank = search + CELLS, rank >> low << low
    while memory[link] and memory[memory[link] + CELL_RANK] < rank:
        link = memory[link] + NEXT_CELL
    if not memory[link] or memory[memory[link] + CELL_RANK] != rank:
        cell = allocate(memory, TRIED + WORDS)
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


def _list_candidates(memory: Memory, search: int, node: int, now: int, opening: Moves) -> int:
    """Queue every whole-box move at CANDIDATES. Gives a new node if the other end has it."""
    boxes, reach = boxes_of(memory, node), reach_of(memory, node)
    stage = stage_of(memory, memory[search + STAGES], boxes)
    shut = load(memory, INSIDE) & ~(boxes | reach)
    ways = memory[stage + WAYS]
    memory[memory[CANDIDATES] + LENGTH] = 0
    for box in cells(movers(opening)):
        others = boxes ^ single(box)
        area = flood(memory, reach | single(box), vacant_of(memory, others))
        areas = _part(now, AREAS, UNPACKED) - count_areas(memory, area ^ reach ^ single(box))
        distance = _part(now, DISTANCE, SHADED)
        if not has(load(memory, stage + PLACED), box):
            distance -= memory[ways + box]
        last = slide(memory, boxes, reach, box, opening, _pulls(memory, search))
        for stop in range(memory[STOPS] + STOP_REACH + WORDS, last, STOP_REACH + WORDS):
            end, after = memory[stop + STOP_SQUARE], load(memory, stop + STOP_REACH)
            moved, man = others | single(end), first(after)
            memory[WORK] += 1
            if find(memory, memory[search + OWN_TREE], moved, man):
                continue
            memory[MET] = find_oncoming(memory, _pulls(memory, search), moved, man)
            if memory[MET]:
                return insert(memory, memory[search + OWN_TREE], moved, man, node)
            parts = max(areas + int(after | single(end) != area), 0)
            way = max(distance + memory[ways + end], 0)
            step = int(bool(after & shut)) << SQUARE_BITS | man
            step = (step << SQUARE_BITS | end) << SQUARE_BITS | box
            rank = _rank(memory, search, moved, parts, _shade(memory, search, moved), way)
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


def _is_alive(memory: Memory, search: int, boxes: Bits, step: int) -> bool:
    moved = _stepped(boxes, step)
    reach = flood(memory, single(_man_after(step)), vacant_of(memory, moved))
    return bool(movers(_opening(memory, search, moved, reach)))


def _choose(memory: Memory, search: int, cell: int, node: int, now: int, undecided: int) -> None:
    """Each `undecided` advisor gets its best candidate, and the best few others wait behind."""
    candidates, weight, boxes = memory[CANDIDATES], memory[node + COST], boxes_of(memory, node)
    taken, last_rank, joining, joining_rank = 0, 0, 0, now
    while memory[candidates + LENGTH] and (undecided or taken <= BATCH):
        rank = least_key(memory, candidates)
        step = dequeue(memory, candidates)
        advisors = _advisors(memory, now, rank, step) & undecided
        if _part(rank, AREAS, UNPACKED) >= _part(joining_rank, AREAS, UNPACKED):
            advisors &= ~1  # the first advisor wants the fewest areas, whatever the rank
        if advisors and not _is_alive(memory, search, boxes, step):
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


def _develop(memory: Memory, search: int, cell: int, node: int, is_new: bool) -> int:
    """Gives a meeting, PAUSED once the node's moves are queued, or EXHAUSTED if it is dead."""
    boxes = boxes_of(memory, node)
    opening = _opening(memory, search, boxes, reach_of(memory, node))
    if not movers(opening):
        return EXHAUSTED
    now = _rank_of(memory, search, boxes)
    meeting = _list_candidates(memory, search, node, now, opening)
    memory[EXPANDED] += 1
    if now < memory[cell + CELL_RANK]:  # a step back does not earn a turn of its own
        former, cell = cell, _cell(memory, search, now)
        if cell != former and memory[search + IS_RESTLESS]:
            memory[node + COST] = 0
    _choose(memory, search, cell, node, now, (1 << ADVISORS) - 1 if is_new else 0)
    return meeting


def _serve(memory: Memory, search: int, cell: int) -> int:
    while memory[cell + LENGTH]:
        weight = least_key(memory, cell) >> WEIGHT
        move = dequeue(memory, cell)
        node, step = memory[move], memory[move + 1]
        if step == MORE_STEPS:
            memory[node + COST] += 1
        elif step != FIRST_STEPS:
            boxes = _stepped(boxes_of(memory, node), step)
            if find(memory, memory[search + OWN_TREE], boxes, _man_after(step)):
                continue
            tried, end = load(memory, cell + TRIED), _part(step, SQUARE_BITS, 2 * SQUARE_BITS)
            if not has(tried, end):  # a move to a new square is as good as advised
                store(memory, cell + TRIED, tried | single(end))
                weight = memory[node + COST]
            node = insert(memory, memory[search + OWN_TREE], boxes, _man_after(step), node)
            memory[node + COST] = weight
        outcome = _develop(memory, search, cell, node, step != MORE_STEPS)
        if outcome != EXHAUSTED:
            return outcome
    return PAUSED


def _is_beaten(memory: Memory, search: int, cell: int) -> bool:
    """By one that has had its turn in this round, and so has no more boxes astray."""
    rank, served = memory[cell + CELL_RANK], memory[search + SERVED]
    while served:
        rival = memory[served + CELL_RANK]
        is_as_packed = _part(rival, UNPACKED, ASTRAY) <= _part(rank, UNPACKED, ASTRAY)
        if is_as_packed and _part(rival, AREAS, UNPACKED) <= _part(rank, AREAS, UNPACKED):
            return True
        served = memory[served + NEXT_SERVED]
    return False


def new_features(memory: Memory, tree: int, unpacker: int, is_restless: int, noise: int) -> int:
    """A search that packs in the order that `unpack` has found so far."""
    search, pulling = allocate(memory, SHADING + WORDS), tree & PULLS != 0
    memory[search + OWN_TREE], memory[search + STAGES] = tree, plan_packing(memory, unpacker)
    memory[search + IS_RESTLESS], memory[search + NOISE] = is_restless, noise
    memory[search + SHADOWS], shading = allocate(memory, memory[SQUARES] * WORDS), nothing()
    always = shaded(memory, pulling, vacant_of(memory, nothing()))
    for square in cells(load(memory, INSIDE) & ~origins(memory, not pulling)):
        shadow = shaded(memory, pulling, vacant_of(memory, single(square))) & ~always
        store(memory, memory[search + SHADOWS] + square * WORDS, shadow)
        if shadow:
            shading |= single(square)
    store(memory, search + SHADING, shading)
    root = plant(memory, tree)
    while root:
        cell = _cell(memory, search, _rank_of(memory, search, boxes_of(memory, root)))
        _offer(memory, cell, 0, 0, root, FIRST_STEPS)
        root = memory[root + NEXT]
    return search


def by_features(memory: Memory, search: int, until: int) -> int:
    """Gives a node that a search from the other end has met, at MET."""
    while may_go_on(memory, until):
        cell = memory[search + CURSOR]
        if not cell:
            if memory[search + SWEEP] and not memory[search + SERVED]:
                return EXHAUSTED
            memory[search + CURSOR], memory[search + SERVED] = memory[search + CELLS], 0
            memory[search + SWEEP] += 1
            continue
        memory[search + CURSOR] = memory[cell + NEXT_CELL]
        is_sweep = memory[search + SWEEP] % ROUNDS_A_SWEEP == 0
        if memory[cell + LENGTH] and (is_sweep or not _is_beaten(memory, search, cell)):
            memory[cell + NEXT_SERVED], memory[search + SERVED] = memory[search + SERVED], cell
            meeting = _serve(memory, search, cell)
            if meeting:
                return meeting
    return PAUSED
