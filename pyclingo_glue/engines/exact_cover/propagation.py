"""A search for many small puzzles on one table, where each item is covered exactly once.

Such puzzles, as sudokus, are mostly forced moves. So a state counts each item's options, and an
item that falls to one is covered at once. It runs both compiled and as plain Python.

Everything lies in one `Memory`, which `clued.py` fills. A puzzle is a byte for each slot: the value
that its clue gives it, or 0. A solution is written likewise.
"""

from pyclingo_glue.core.kernel.primitives import Memory, lowest, place

# Sizes: words in a set of options, items, slots, and words in a puzzle.
WORDS, ITEMS, SLOTS, PUZZLE_SIZE = range(4)
# Where the tables start: all options, each option's rivals, each item's options, the bounds of each
# option's list of items, each option's label, and for each label 1 + its option.
EVERY, RIVALS, USERS, LISTS, LABELS, LABELLED = range(4, 10)
QUEUE, STACK, FIELDS = range(10, 13)

# A frame is the option that it branches on, the options that are left, and a count for each item.
BRANCH, LEFT = range(2)
VALUES = 256  # a label is slot * VALUES + value
COVERED = 1 << 30
GAVE_UP = 1 << 62


def drop(memory: Memory, counts: int, option: int, queue: int) -> int:
    """Items that are left with one option or none join the queue. Gives its new end."""
    lists = memory[LISTS] + option
    for at in range(memory[lists], memory[lists + 1]):
        item = memory[at]
        left = memory[counts + item] - 1
        memory[counts + item], memory[queue] = left, item
        queue += left < 2
    return queue


def take(memory: Memory, frame: int, option: int, queue: int) -> int:
    """The option stays among those that are left, and its rivals go."""
    words, lists = memory[WORDS], memory[LISTS] + option
    counts, rivals = frame + LEFT + words, memory[RIVALS] + option * words
    for at in range(memory[lists], memory[lists + 1]):
        memory[counts + memory[at]] = COVERED
    for word in range(words):
        gone = memory[frame + LEFT + word] & memory[rivals + word]
        memory[frame + LEFT + word] ^= gone
        while gone:
            queue = drop(memory, counts, 64 * word + place(lowest(gone)), queue)
            gone &= gone - 1
    return queue


def first_option(memory: Memory, frame: int, item: int) -> int:
    users, word = memory[USERS] + item * memory[WORDS], 0
    while not memory[frame + LEFT + word] & memory[users + word]:
        word += 1
    return 64 * word + place(lowest(memory[frame + LEFT + word] & memory[users + word]))


def settle(memory: Memory, frame: int, queue: int) -> int:
    """Make all forced moves. Gives 0 at a dead end."""
    counts = frame + LEFT + memory[WORDS]
    while queue > memory[QUEUE]:
        queue -= 1
        item = memory[queue]
        if memory[counts + item] == 0:
            return 0
        if memory[counts + item] == 1:
            queue = take(memory, frame, first_option(memory, frame, item), queue)
    return 1


def start(memory: Memory, frame: int, puzzle: int) -> int:
    """The state after a puzzle's clues and the moves that they force. Gives 0 at a dead end."""
    words, left = memory[WORDS], frame + LEFT
    for word in range(words):
        memory[left + word] = memory[memory[EVERY] + word]
    for slot in range(memory[SLOTS]):
        value = memory[puzzle + (slot >> 3)] >> 8 * (slot & 7) & VALUES - 1
        if value:
            option = memory[memory[LABELLED] + slot * VALUES + value] - 1
            if option < 0 or not memory[left + (option >> 6)] >> (option & 63) & 1:
                return 0
            rivals = memory[RIVALS] + option * words
            for word in range(words):
                memory[left + word] &= ~memory[rivals + word]
    counts, queue = left + words, memory[QUEUE]
    for item in range(memory[ITEMS]):
        memory[counts + item] = 0
    for word in range(words):
        options = memory[left + word]
        while options:
            lists = memory[LISTS] + 64 * word + place(lowest(options))
            options &= options - 1
            for at in range(memory[lists], memory[lists + 1]):
                memory[counts + memory[at]] += 1
    for item in range(memory[ITEMS]):
        memory[queue] = item
        queue += memory[counts + item] < 2
    return settle(memory, frame, queue)


def narrowest(memory: Memory, frame: int) -> int:
    """The open item with the fewest options; -1 if all are covered."""
    counts, fewest, best = frame + LEFT + memory[WORDS], COVERED // 2, -1
    for item in range(memory[ITEMS]):
        if memory[counts + item] < fewest:
            fewest, best = memory[counts + item], item
            if fewest == 2:
                break
    return best


def write(memory: Memory, frame: int, to: int) -> int:
    for word in range(memory[WORDS]):
        options = memory[frame + LEFT + word]
        while options:
            label = memory[memory[LABELS] + 64 * word + place(lowest(options))]
            options &= options - 1
            slot = label // VALUES
            memory[to + (slot >> 3)] |= label % VALUES << 8 * (slot & 7)
    return to


def solve(memory: Memory, puzzle: int, output: int, kept: int, wanted: int, branches: int) -> int:
    """How many solutions it has, up to those `wanted`. The first ones are `kept` in the output."""
    size, frame, found = LEFT + memory[WORDS] + memory[ITEMS], memory[STACK], 0
    is_alive = start(memory, frame, puzzle)
    while True:
        item = narrowest(memory, frame) if is_alive else -1
        if item >= 0:
            if not branches:
                return GAVE_UP
            branches -= 1
            option = memory[frame + BRANCH] = first_option(memory, frame, item)
            for at in range(frame, frame + size):
                memory[at + size] = memory[at]
            frame += size
            is_alive = settle(memory, frame, take(memory, frame, option, memory[QUEUE]))
            continue
        if is_alive:
            if found < kept:
                write(memory, frame, output + found * memory[PUZZLE_SIZE])
            found += 1
        if frame == memory[STACK] or (is_alive and found == wanted):
            return found
        frame -= size
        option = memory[frame + BRANCH]
        memory[frame + LEFT + (option >> 6)] ^= 1 << (option & 63)
        queue = drop(memory, frame + LEFT + memory[WORDS], option, memory[QUEUE])
        is_alive = settle(memory, frame, queue)


def solve_all(memory: Memory, at: int, puzzles: int, kept: int, wanted: int, branches: int) -> int:
    """Each puzzle is followed by a word for its number of solutions, and by room for those kept."""
    size = memory[PUZZLE_SIZE]
    for _ in range(puzzles):
        memory[at + size] = solve(memory, at, at + size + 1, kept, wanted, branches)
        at += size + 1 + kept * size
    return at
