"""The search's containers in its memory: priority queues, and the table of positions."""

from pyclingo_glue.core.kernel.bitboards import WORDS, Bits, digest, load, store
from pyclingo_glue.core.kernel.primitives import Memory
from pyclingo_glue.engines.sokoban.rules import LIMIT, NODE_COUNT, SLOT_COUNT, SLOTS, TOP, WORK

# A queue is a binary heap of pairs: a key, least first, and an item.
LENGTH, CAPACITY, ENTRIES, QUEUE_FIELDS = range(4)
# A node is a position in one of the trees. Its TAG has the tree, and the player's square.
PARENT, TAG, COST, NEXT, NODE_BOXES = range(5)
TREE_SHIFT = 16
# A tree's number says which way it grows, and whether its nodes lie on lines that can be joined.
PULLS, JOINS, NEXT_TREE = 1, 2, 4
FORWARD, BACKWARD = JOINS, JOINS | PULLS
CORRALS, NEARBY, WALKING, OTHER_TREES = range(NEXT_TREE, 5 * NEXT_TREE, NEXT_TREE)
# A slot of the table has a node's address, and above it a part of its hash.
ADDRESS_BITS = 35
HASH_MASK = (1 << 28) - 1


def allocate(memory: Memory, length: int) -> int:
    """So many zeros. Nothing is ever freed, and the caller keeps room to spare above LIMIT."""
    memory[TOP] += length
    return memory[TOP] - length


def may_go_on(memory: Memory, until: int) -> bool:
    return memory[WORK] < until and memory[TOP] < memory[LIMIT]


def enqueue(memory: Memory, queue: int, key: int, item: int) -> None:
    place = memory[queue + LENGTH]
    if place == memory[queue + CAPACITY]:
        memory[queue + CAPACITY] = 2 * place + 16
        old, new = memory[queue + ENTRIES], allocate(memory, 2 * memory[queue + CAPACITY])
        for index in range(2 * place):
            memory[new + index] = memory[old + index]
        memory[queue + ENTRIES] = new
    memory[queue + LENGTH] += 1
    entries = memory[queue + ENTRIES]
    at = entries + 2 * place
    while place:
        place = (place - 1) >> 1
        above = entries + 2 * place
        if memory[above] <= key:
            break
        memory[at], memory[at + 1] = memory[above], memory[above + 1]
        at = above
    memory[at], memory[at + 1] = key, item


def least_key(memory: Memory, queue: int) -> int:
    return memory[memory[queue + ENTRIES]]


def dequeue(memory: Memory, queue: int) -> int:
    memory[queue + LENGTH] -= 1
    entries = memory[queue + ENTRIES]
    last, item = entries + 2 * memory[queue + LENGTH], memory[entries + 1]
    key, at, below = memory[last], entries, entries + 2
    while below < last:
        if below + 2 < last and memory[below + 2] < memory[below]:
            below += 2
        if memory[below] >= key:
            break
        memory[at], memory[at + 1] = memory[below], memory[below + 1]
        at, below = below, 2 * below - entries + 2
    memory[at], memory[at + 1] = key, memory[last + 1]
    return item


def boxes_of(memory: Memory, node: int) -> Bits:
    return load(memory, node + NODE_BOXES)


def man_of(memory: Memory, node: int) -> int:
    return memory[node + TAG] & (1 << TREE_SHIFT) - 1


def is_pulled(memory: Memory, node: int) -> bool:
    return memory[node + TAG] >> TREE_SHIFT & PULLS != 0


def _look_up(memory: Memory, tree: int, tree_bits: int, boxes: Bits, man: int) -> int:
    """The hash leaves out the tree, so a second look finds the cache warm."""
    tag, ignored = tree << TREE_SHIFT | man, ~tree_bits << TREE_SHIFT
    code = digest(boxes, man) & HASH_MASK
    slots, mask, place = memory[SLOTS], memory[SLOT_COUNT] - 1, code
    while memory[slots + (place & mask)]:
        entry = memory[slots + (place & mask)]
        if entry >> ADDRESS_BITS == code:
            node = entry & (1 << ADDRESS_BITS) - 1
            if memory[node + TAG] & ~ignored == tag and boxes_of(memory, node) == boxes:
                return node
        place += 1
    return 0


def find(memory: Memory, tree: int, boxes: Bits, man: int) -> int:
    """The node, or 0."""
    return _look_up(memory, tree, -1, boxes, man)


def find_oncoming(memory: Memory, pulling: bool, boxes: Bits, man: int) -> int:
    """The position in any search that comes from the other end, or 0."""
    return _look_up(memory, FORWARD if pulling else BACKWARD, JOINS | PULLS, boxes, man)


def _file(memory: Memory, entry: int) -> None:
    slots, mask, place = memory[SLOTS], memory[SLOT_COUNT] - 1, entry >> ADDRESS_BITS
    while memory[slots + (place & mask)]:
        place += 1
    memory[slots + (place & mask)] = entry


def insert(memory: Memory, tree: int, boxes: Bits, man: int, parent: int) -> int:
    """A new node."""
    memory[NODE_COUNT] += 1
    old, count = memory[SLOTS], memory[SLOT_COUNT]
    if 3 * memory[NODE_COUNT] > 2 * count:
        memory[SLOTS], memory[SLOT_COUNT] = allocate(memory, 2 * count), 2 * count
        for slot in range(old, old + count):
            if memory[slot]:
                _file(memory, memory[slot])
    node = allocate(memory, NODE_BOXES + WORDS)
    memory[node + PARENT], memory[node + TAG] = parent, tree << TREE_SHIFT | man
    store(memory, node + NODE_BOXES, boxes)
    _file(memory, (digest(boxes, man) & HASH_MASK) << ADDRESS_BITS | node)
    return node
