"""The exact-cover search, on bitsets. It runs both compiled and as plain Python.

A state has a bit for each option that is still possible, a bit for each item that still needs
covering, and a counter for each item that is needed more than once. To take an option is to `and`
the state with the option's mask. Options are sorted by their first item, so the low words of the
state die as the search goes down, and are never touched again.

Everything lies in one `Memory`, which `layout.py` fills. It begins with the fields below.
"""

from pyclingo_glue.core.kernel.primitives import Memory, count, lowest, place

# Sizes, and where the tables start.
WIDTH, OPEN, OPEN_END, COUNTERS, MASKS, SPANS, LISTS, SCRATCH, STACK = range(9)
GROUP, OPTIONS, IMAGES, STABILISERS, MARKS, OUTPUT, OUTPUT_END = range(9, 16)
# How to search: see `Plan` and `Division`. UNLED has the motions that no leading item breaks.
PATIENCE, ENOUGH, UNLED, SPLIT, PART, PARTS = range(16, 22)
# How far it has come. ORDINAL counts the nodes that were dealt, and STAMP dates the MARKS.
DEPTH, WORK, ORDINAL, CLASSES, SOLUTIONS, WRITTEN, RANDOM, STAMP, FIELDS = range(22, 31)

# A frame is these fields and then a state. It branches on an item, whose options it goes through.
ROW, AT, END, TODO, LOW, TAKEN = range(6)
STATE = 8
# For each item that must be covered: its row, the words that hold its options, and the first word
# that matters once all the items before it are covered.
SPAN_ROW, SPAN_START, SPAN_END, SPAN_LOW, SPAN_SIZE = range(5)
# For each option: where the list of its rows starts, where that of its counters does, and its end.
LIST_SIZE = 3
BLOCK = 4  # words in a vector register

EXHAUSTED, SOLVED, DESCENDED, PAUSED = range(4)
DEAD_END, ALL_COVERED = -1, -2

# The cost of each step, in about half nanoseconds. Only the choice among plans depends on them.
OPTION_COST, ITEM_COST, WORD_COST, DESCENT_COST, BLOCK_COST = 22, 8, 1, 42, 2


def intersect(memory: Memory, to: int, first: int, second: int, start: int, end: int) -> int:
    """Whole blocks. All loads come before the stores, so that they become vector instructions."""
    while start < end:
        a = memory[first + start] & memory[second + start]
        b = memory[first + start + 1] & memory[second + start + 1]
        c = memory[first + start + 2] & memory[second + start + 2]
        d = memory[first + start + 3] & memory[second + start + 3]
        memory[to + start], memory[to + start + 1] = a, b
        memory[to + start + 2], memory[to + start + 3] = c, d
        start += BLOCK
    return to


def compose(memory: Memory, option: int, to: int, low: int) -> int:
    """An option's mask, from the rows of its items and of its colours."""
    lists, source = memory[LISTS] + LIST_SIZE * option, memory[SCRATCH] + memory[WIDTH]
    at = memory[lists]
    intersect(memory, to, source, source, low, memory[WIDTH])
    while at < memory[lists + 1]:
        intersect(memory, to, to, memory[at], low, memory[WIDTH])
        at += 1
    return to


def compose_all(memory: Memory) -> int:
    """`x & 0` is a zero for which numba compiles no second copy of the function that it calls."""
    for option in range(memory[OPTIONS]):
        compose(memory, option, memory[MASKS] + option * memory[WIDTH], option & 0)
    return 0


def mask_of(memory: Memory, option: int, state: int, low: int) -> int:
    """Where the mask is, given the counters of a state."""
    if memory[MASKS]:
        mask = memory[MASKS] + option * memory[WIDTH]
    else:
        mask = compose(memory, option, memory[SCRATCH], low)
    if memory[COUNTERS]:
        lists = memory[LISTS] + LIST_SIZE * option
        at = memory[lists + 1]
        while at < memory[lists + 2]:
            if memory[state + memory[at]] == 1:  # this is the last copy
                mask = intersect(memory, memory[SCRATCH], mask, memory[at + 1], low, memory[WIDTH])
            at += 2
    return mask


def choose(memory: Memory, state: int, mask: int, child: int, low: int) -> int:
    """The span of the item to branch on after a mask: the narrowest of the first few."""
    patience, fewest, best, work = memory[PATIENCE], 1 << 40, ALL_COVERED, OPTION_COST
    spans, word = memory[SPANS], memory[OPEN]
    while word < memory[OPEN_END] and patience:
        items = memory[state + word] & memory[mask + word]
        while items and patience:
            span = spans + SPAN_SIZE * place(lowest(items))
            items &= items - 1
            if best == ALL_COVERED:
                low = memory[span + SPAN_LOW]
            row, at, end = (
                memory[span + SPAN_ROW],
                memory[span + SPAN_START],
                memory[span + SPAN_END],
            )
            at, options = max(at, low), 0
            work += ITEM_COST + WORD_COST * (end - at)
            while at < end:
                options += count(memory[state + at] & memory[mask + at] & ~memory[row + at])
                at += 1
            if not options:
                memory[WORK] += work
                return DEAD_END
            if options < fewest:
                fewest, best = options, span
            patience = 0 if fewest <= memory[ENOUGH] else patience - 1
        spans, word = spans + 64 * SPAN_SIZE, word + 1
    memory[WORK] += work
    memory[child + LOW] = low
    return best


def branch(memory: Memory, frame: int, span: int) -> int:
    """Make a frame go through the options of an item."""
    row, at = memory[span + SPAN_ROW], max(memory[span + SPAN_START], memory[frame + LOW])
    memory[frame + ROW], memory[frame + AT], memory[frame + END] = row, at, memory[span + SPAN_END]
    memory[frame + TODO] = memory[frame + STATE + at] & ~memory[row + at]
    return frame


def advance(memory: Memory, frame: int, child: int) -> int:
    """Take a frame's next option that is no dead end. It leaves the state for good, so that an
    item that is needed several times gets each set of options once."""
    state, at, todo = frame + STATE, memory[frame + AT], memory[frame + TODO]
    while True:
        while not todo:
            at += 1
            if at >= memory[frame + END]:
                return EXHAUSTED
            todo = memory[state + at] & ~memory[memory[frame + ROW] + at]
        bit = lowest(todo)
        todo ^= bit
        option, low = 64 * at + place(bit), memory[frame + LOW]
        if memory[COUNTERS]:
            memory[state + at] ^= bit
        mask = mask_of(memory, option, state, low & -BLOCK)
        span = choose(memory, state, mask, child, low)
        if span != DEAD_END:
            break
    memory[frame + AT], memory[frame + TODO], memory[frame + TAKEN] = at, todo, option
    if span == ALL_COVERED:
        return SOLVED
    low = memory[child + LOW] & -BLOCK
    intersect(memory, child + STATE, state, mask, low, memory[WIDTH])
    memory[WORK] += DESCENT_COST + BLOCK_COST * (memory[WIDTH] - low) // BLOCK
    if memory[COUNTERS]:
        lists = memory[LISTS] + LIST_SIZE * option
        at = memory[lists + 1]
        while at < memory[lists + 2]:
            memory[child + STATE + memory[at]] -= 1
            at += 2
    branch(memory, child, span)
    return DESCENDED


def class_size(memory: Memory, last: int) -> int:
    """How many images the solution on the stack has; 0 if another stands for them.

    Only the motions that keep the leading item's option in place can give another one that the
    search meets. The least of those stands for all.
    """
    size, options, marks = STATE + memory[WIDTH], memory[OPTIONS], memory[MARKS]
    motions, unchanged = memory[UNLED], 1
    for frame in range(memory[STACK], last + 1, size):
        motions |= memory[memory[STABILISERS] + memory[frame + TAKEN]]
    while motions:
        images = memory[IMAGES] + place(lowest(motions)) * options
        motions &= motions - 1
        memory[STAMP] += 1
        stamp, least_own, least_image = memory[STAMP], options, options
        for frame in range(memory[STACK], last + 1, size):
            option = memory[frame + TAKEN]
            memory[marks + option] = memory[marks + options + memory[images + option]] = stamp
        for frame in range(memory[STACK], last + 1, size):
            option = memory[frame + TAKEN]
            if memory[marks + options + option] != stamp:
                least_own = min(least_own, option)
            if memory[marks + memory[images + option]] != stamp:
                least_image = min(least_image, memory[images + option])
        if least_image < least_own:
            return 0
        unchanged += least_own == options
    return memory[GROUP] // unchanged


def record(memory: Memory, last: int) -> int:
    """Count a solution, and write its length and its options to the output, if there is one."""
    images = class_size(memory, last) if memory[GROUP] > 1 else 1
    if images:
        memory[CLASSES] += 1
        memory[SOLUTIONS] += images
        if memory[OUTPUT]:
            start = at = memory[OUTPUT] + memory[WRITTEN]
            for frame in range(memory[STACK], last + 1, STATE + memory[WIDTH]):
                at += 1
                memory[at] = memory[frame + TAKEN]
            memory[start] = at - start
            memory[WRITTEN] += at - start + 1
    return images


def explore(memory: Memory, work: int) -> int:
    """Search depth first until the work reaches that figure or the output is full.

    The nodes at depth SPLIT, and any solutions above it, are dealt to the parts in turn.
    """
    size, depth, split = STATE + memory[WIDTH], memory[DEPTH], memory[SPLIT]
    frame = memory[STACK] + depth * size
    while depth >= 0:
        outcome = advance(memory, frame, frame + size)
        if outcome == EXHAUSTED:
            depth, frame = depth - 1, frame - size
            if memory[WORK] >= work:
                break
            continue
        if depth < split and (outcome == SOLVED or depth + 1 == split):
            memory[ORDINAL] += 1
            if memory[ORDINAL] % memory[PARTS] != memory[PART]:
                continue
        if outcome == DESCENDED:
            depth, frame = depth + 1, frame + size
        elif record(memory, frame) and memory[OUTPUT] + memory[WRITTEN] > memory[OUTPUT_END]:
            break
    memory[DEPTH] = depth
    return PAUSED if depth >= 0 else EXHAUSTED


def widen(memory: Memory, level: int, frames: int, below: int, room: int) -> int:
    """The number of children of some frames. A fair sample of them goes `below`, which has room for
    that many and one more. Solutions are counted, without regard to symmetry."""
    size, children = STATE + memory[WIDTH], 0
    for frame in range(level, level + frames * size, size):
        while True:
            child = below + min(children, room) * size
            outcome = advance(memory, frame, child)
            if outcome == EXHAUSTED:
                break
            if outcome == SOLVED:
                memory[CLASSES] += 1
                continue
            children += 1
            memory[RANDOM] = memory[RANDOM] * 48271 % 2147483647  # Park and Miller's generator
            slot = memory[RANDOM] % children
            if children > room and slot < room:
                intersect(memory, below + slot * size, child, child, slot & 0, size)
    return children
