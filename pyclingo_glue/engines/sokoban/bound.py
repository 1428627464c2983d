"""A lower bound on the pushes that remain: the cheapest way to give each box a goal of its own."""

from pyclingo_glue.core.kernel.bitboards import (
    WORDS,
    Bits,
    cells,
    first,
    has,
    load,
    nothing,
    single,
    store,
)
from pyclingo_glue.core.kernel.primitives import Memory
from pyclingo_glue.engines.sokoban.records import allocate
from pyclingo_glue.engines.sokoban.rules import (
    BOX_COUNT,
    FLOOR,
    GOALS,
    INSIDE,
    SPOTS,
    SQUARES,
    START,
    START_MAN,
    UNREACHABLE,
    cuts,
    flood,
)
from pyclingo_glue.engines.sokoban.slides import destination, landing, moves_of

# A spot is the square of a lone box, with one of the areas that it leaves the player. It has the
# square's next spot, and its distances: to each goal, and from each box of the start.
SPOT_SQUARE, NEXT_SPOT, TO_GOALS, FROM_STARTS, WAITING, LINKS = range(6)
SPOT_AREA = LINKS + 8  # after the spots that each push and each pull leads to

# An assignment has a column for each destination: the box, where its distances are, and the price
# that proves the total least. The other fields are scratch for an augmenting path.
HOLDER, ROW, PRICE, SLACK, CAME_FROM, IS_DONE, COLUMN = range(7)


def spot_of(memory: Memory, box: int, man: int) -> int:
    spot = memory[memory[SPOTS] + box]
    while memory[spot + NEXT_SPOT] and not has(load(memory, spot + SPOT_AREA), man):
        spot = memory[spot + NEXT_SPOT]
    return spot


def _add_spot(memory: Memory, box: int, area: Bits) -> None:
    spot, count = allocate(memory, SPOT_AREA + WORDS), memory[BOX_COUNT]
    memory[spot + SPOT_SQUARE], memory[spot + NEXT_SPOT] = box, memory[memory[SPOTS] + box]
    memory[memory[SPOTS] + box] = spot
    store(memory, spot + SPOT_AREA, area)
    distances = allocate(memory, 2 * count)
    memory[spot + TO_GOALS], memory[spot + FROM_STARTS] = distances, distances + count
    for index in range(distances, distances + 2 * count):
        memory[index] = UNREACHABLE


def _link(memory: Memory, spot: int, pulling: bool) -> None:
    box = memory[spot + SPOT_SQUARE]
    vacant = load(memory, FLOOR) ^ single(box)
    ways = moves_of(memory, single(box), load(memory, spot + SPOT_AREA), vacant, pulling)
    for side in range(4):
        if ways[side]:
            end = destination(memory, box, side, pulling)
            link = spot + LINKS + side + (4 if pulling else 0)
            memory[link] = spot_of(memory, end, landing(box, end, pulling))


def _measure(memory: Memory, spot: int, column: int, pulling: bool) -> None:
    """Breadth first from a goal's spots by pulls, or from a starting box's one spot by pushes."""
    field, links = (TO_GOALS, LINKS + 4) if pulling else (FROM_STARTS, LINKS)
    last = spot
    memory[memory[last + field] + column] = 0
    while pulling and memory[last + NEXT_SPOT]:
        memory[last + WAITING] = memory[last + NEXT_SPOT]
        last = memory[last + NEXT_SPOT]
        memory[memory[last + field] + column] = 0
    memory[last + WAITING] = 0
    while spot:
        for link in range(spot + links, spot + links + 4):
            after = memory[link]
            if after and memory[memory[after + field] + column] == UNREACHABLE:
                memory[memory[after + field] + column] = memory[memory[spot + field] + column] + 1
                memory[last + WAITING], memory[after + WAITING] = after, 0
                last = after
        spot = memory[spot + WAITING]


def measure_distances(memory: Memory) -> None:
    inside, squares = load(memory, INSIDE), load(memory, FLOOR) | load(memory, GOALS)
    narrow = cuts(memory, inside)
    memory[SPOTS] = allocate(memory, memory[SQUARES])
    for box in cells(squares):
        rest = inside & ~single(box)
        while rest and has(narrow, box):
            area = flood(memory, single(first(rest)), rest)
            if area == rest:
                break
            _add_spot(memory, box, area)
            rest ^= area
        _add_spot(memory, box, rest)
    for box in cells(inside):
        spot = memory[memory[SPOTS] + box]
        while spot:
            _link(memory, spot, False)
            _link(memory, spot, True)
            spot = memory[spot + NEXT_SPOT]
    for column, goal in enumerate(cells(load(memory, GOALS))):
        _measure(memory, memory[memory[SPOTS] + goal], column, True)
    for column, box in enumerate(cells(load(memory, START))):
        _measure(memory, spot_of(memory, box, memory[START_MAN]), column, False)


def new_assignment(memory: Memory) -> int:
    """Square 0, where no box can be, holds every column at no cost. A spare copy follows it."""
    count = memory[BOX_COUNT]
    zeros, columns = allocate(memory, count), allocate(memory, 2 * count * COLUMN)
    for index in range(count):
        memory[columns + index * COLUMN + ROW] = zeros
    return columns


def _reassign(memory: Memory, columns: int, vacated: int, box: int, row: int) -> None:
    """Put a box in the place of a column's holder: one augmenting path of the Hungarian method."""
    count = memory[BOX_COUNT]
    nearest, least = vacated, UNREACHABLE * UNREACHABLE
    for index in range(count):
        column = columns + index * COLUMN
        slack = memory[row + index] - memory[column + PRICE]
        memory[column + SLACK], memory[column + CAME_FROM], memory[column + IS_DONE] = slack, 0, 0
        if slack < least:
            nearest, least = column, slack
    while memory[vacated + SLACK] > least:
        source, rival = nearest, memory[nearest + ROW]
        memory[source + IS_DONE] = 1
        base = least - memory[rival + (source - columns) // COLUMN] + memory[source + PRICE]
        least = UNREACHABLE * UNREACHABLE
        for index in range(count):
            column = columns + index * COLUMN
            if not memory[column + IS_DONE]:
                through = base + memory[rival + index] - memory[column + PRICE]
                if through < memory[column + SLACK]:
                    memory[column + SLACK], memory[column + CAME_FROM] = through, source
                if memory[column + SLACK] < least:
                    nearest, least = column, memory[column + SLACK]
    for column in range(columns, columns + count * COLUMN, COLUMN):
        if memory[column + IS_DONE]:
            memory[column + PRICE] += memory[column + SLACK] - least
    while memory[vacated + CAME_FROM]:
        source = memory[vacated + CAME_FROM]
        memory[vacated + HOLDER], memory[vacated + ROW] = (
            memory[source + HOLDER],
            memory[source + ROW],
        )
        vacated = source
    memory[vacated + HOLDER], memory[vacated + ROW] = box, row


def _row(memory: Memory, box: int, man: int, pulling: bool) -> int:
    return memory[spot_of(memory, box, man) + (FROM_STARTS if pulling else TO_GOALS)]


def _total(memory: Memory, columns: int) -> int:
    total = 0
    for index in range(memory[BOX_COUNT]):
        total += memory[memory[columns + index * COLUMN + ROW] + index]
    return total


def bound_of(memory: Memory, columns: int, boxes: Bits, man: int, pulling: bool) -> int:
    """Bring an assignment from the last position to this one, box by box."""
    end, held = columns + memory[BOX_COUNT] * COLUMN, nothing()
    for column in range(columns, end, COLUMN):
        box = memory[column + HOLDER]
        if has(boxes, box) and memory[column + ROW] == _row(memory, box, man, pulling):
            held |= single(box)
    for box in cells(boxes ^ held):
        column = columns
        while has(held, memory[column + HOLDER]) and memory[column + ROW] == _row(
            memory, memory[column + HOLDER], man, pulling
        ):
            column += COLUMN
        _reassign(memory, columns, column, box, _row(memory, box, man, pulling))
        held |= single(box)
    return _total(memory, columns)


def bound_after(memory: Memory, columns: int, box: int, end: int, pulling: bool) -> int:
    """After one step from the position of an assignment, which stays as it is."""
    length = memory[BOX_COUNT] * COLUMN
    vacated = copy = columns + length
    for column in range(columns, copy, COLUMN):
        for field in (HOLDER, ROW, PRICE):
            memory[column + length + field] = memory[column + field]
        if memory[column + HOLDER] == box:
            vacated = column + length
    _reassign(memory, copy, vacated, end, _row(memory, end, landing(box, end, pulling), pulling))
    return _total(memory, copy)
