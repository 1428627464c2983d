"""The game search. It knows no game, and runs both compiled and as plain Python.

A position is two words, the pieces of the side to move and of its foe; a move is one bit. Values
are for the side to move. A pass uses up no depth, so a search as deep as the number of empty cells
is exact: `games/assumptions.lp` says what that asks of the rules. Everything is an integer or a
`Memory`, which is what lets numba compile it bare.
"""

from pyclingo_glue.core.kernel.binding import unbound
from pyclingo_glue.core.kernel.primitives import Memory, count, lowest, place, prefetch, scatter

# The game's rules, which `kernel.binding` supplies. See `signatures.py`.
legal = over = next_own = next_foe = empty = score = top_score = unbound
preferred = estimate = ceiling = outlook = order = unbound
pattern_bytes = error_at_start = error_per_depth = unbound

INFINITY = (1 << 21) - 1
PASS = 0

# A thread's own memory: these fields, then a stack of move lists.
NODES, STOP, BEST, LEADER, BUCKET_MASK, AGE, PATTERNS, SELECTIVITY, CAUTION, STACK = range(10)
MOVE, OWN, FOE, RANK, MOVE_SIZE = range(5)

# The shared table. A bucket is one cache line: two entries and a "being searched" mark. An entry
# is (own ^ data, foe ^ data, data), so that one torn by another thread matches no position.
BUCKET_SIZE, ENTRY_SIZE, BUSY = 8, 3, 6
UPPER_SHIFT, DEPTH_SHIFT, MOVE_SHIFT, AGE_SHIFT, SELECTIVITY_SHIFT = 22, 44, 51, 58, 61
BOUND_MASK, FIELD_MASK, SMALL_MASK = (1 << 22) - 1, 127, 7

# Where each technique starts to pay.
FINISH_EMPTIES = 5  # at most: no table, and no ordering but `preferred`
PLAIN_DEPTH = 1  # at most: plain alpha-beta
CEILING_EMPTIES = 4
ESTIMATE_DEPTH = 4  # order by the estimate from here...
ESTIMATE_EMPTIES = 12  # ...or, in an exact search, from here
PROBCUT_DEPTH = 3
PROBCUT_EMPTIES = 9
SHARE_DEPTH = 11
DEFERRED = -(1 << 40)


def perft(own: int, foe: int, depth: int, local: Memory) -> int:
    """The sequences of `depth` >= 1 moves. A pass is a move; a finished game counts once."""
    moves = legal(own, foe)
    if depth == 1:
        return max(count(moves), 1)
    if not moves:
        return 1 if over(own, foe, PASS) else perft(foe, own, depth - 1, local)
    total = 0
    while moves and not local[STOP]:
        move = lowest(moves)
        moves ^= move
        new_own, new_foe = next_own(own, foe, move), next_foe(own, foe, move)
        if depth == 2:
            total += max(count(legal(new_own, new_foe)), 1)
        else:
            total += perft(new_own, new_foe, depth - 1, local)
    local[NODES] = total  # the root writes last: a lower bound, if the count was stopped
    return total


def minimax(
    own: int, foe: int, depth: int, alpha: int, beta: int, prune: int, local: Memory
) -> int:
    """The textbook search, lowest move first: alpha-beta if `prune`, else plain minimax."""
    local[NODES] += 1
    moves = legal(own, foe)
    if not moves:
        if over(own, foe, PASS):
            return score(own, foe)
        return -minimax(foe, own, depth, -beta, -alpha, prune, local)
    if depth == 0:
        limit = max(top_score(own, foe) - 1, 0)  # so the top score is reached only by a proof
        return max(-limit, min(estimate(own, foe, local[PATTERNS]), limit))
    best, best_move = -INFINITY, PASS
    while moves and not (prune and best >= beta) and not local[STOP]:
        move = lowest(moves)
        moves ^= move
        new_own, new_foe = next_own(own, foe, move), next_foe(own, foe, move)
        value = -minimax(new_own, new_foe, depth - 1, -beta, -max(alpha, best), prune, local)
        if value > best:
            best, best_move = value, move
    local[BEST] = best_move
    return best


def last_move(own: int, foe: int) -> int:
    """The value of a position with one empty cell."""
    move = legal(own, foe)
    if move:
        return -score(next_own(own, foe, move), next_foe(own, foe, move))
    if over(own, foe, PASS):
        return score(own, foe)
    move = legal(foe, own)
    return score(next_own(foe, own, move), next_foe(foe, own, move))


def finish(own: int, foe: int, empties: int, alpha: int, beta: int, local: Memory) -> int:
    """Alpha-beta to the end of the game, for the last few (but at least two) empty cells."""
    local[NODES] += 1
    moves = legal(own, foe)
    if not moves:
        if over(own, foe, PASS):
            return score(own, foe)
        return -finish(foe, own, empties, -beta, -alpha, local)
    first = moves
    if empties > 2:
        if empties >= CEILING_EMPTIES and outlook(own, foe) <= alpha:
            limit = ceiling(own, foe)
            if limit <= alpha:
                return limit
        first = preferred(own, foe)
    best = -INFINITY
    while moves and best < beta:
        move = lowest(moves & first if moves & first else moves)
        moves ^= move
        new_own, new_foe = next_own(own, foe, move), next_foe(own, foe, move)
        if empties == 2:
            local[NODES] += 1
            best = max(best, -last_move(new_own, new_foe))
        else:
            best = max(
                best, -finish(new_own, new_foe, empties - 1, -beta, -max(alpha, best), local)
            )
    return best


def bucket_of(own: int, foe: int, local: Memory) -> int:
    return (scatter(own, foe) & local[BUCKET_MASK]) * BUCKET_SIZE


def recall(own: int, foe: int, bucket: int, table: Memory) -> int:
    """A position's data, or 0."""
    for entry in (bucket, bucket + ENTRY_SIZE):
        data = table[entry + 2]
        if table[entry] ^ data == own and table[entry + 1] ^ data == foe:
            return data
    return 0


def is_trusted(data: int, depth: int, local: Memory) -> int:
    """Whether an entry comes from a search that was as deep as this one, and no more selective."""
    is_deep = data >> DEPTH_SHIFT & FIELD_MASK >= depth
    return is_deep and data >> SELECTIVITY_SHIFT & SMALL_MASK <= local[SELECTIVITY]


def lower_bound(data: int, depth: int, local: Memory) -> int:
    return (data & BOUND_MASK) - INFINITY if is_trusted(data, depth, local) else -INFINITY


def upper_bound(data: int, depth: int, local: Memory) -> int:
    upper = (data >> UPPER_SHIFT & BOUND_MASK) - INFINITY
    return upper if is_trusted(data, depth, local) else INFINITY


def remember(own: int, foe: int, data: int, bucket: int, table: Memory) -> int:
    """The first entry keeps the deepest result of this age, the second the latest."""
    kept, entry = table[bucket + 2], bucket
    if (
        kept >> AGE_SHIFT & SMALL_MASK == data >> AGE_SHIFT & SMALL_MASK
        and kept >> DEPTH_SHIFT & FIELD_MASK > data >> DEPTH_SHIFT & FIELD_MASK
    ):
        entry += ENTRY_SIZE
    table[entry], table[entry + 1], table[entry + 2] = own ^ data, foe ^ data, data
    return entry


def take_best(first: int, end: int, local: Memory) -> int:
    """Bring the best-ranked move of a list to its front."""
    best = first
    for other in range(first + MOVE_SIZE, end, MOVE_SIZE):
        if local[other + RANK] > local[best + RANK]:
            best = other
    for field in range(MOVE_SIZE):
        local[first + field], local[best + field] = local[best + field], local[first + field]
    return local[first + MOVE]


def probe_depth(depth: int) -> int:
    """About half as deep, and ending with the same side, since the last to move looks better."""
    return depth // 4 * 2 + depth % 2


def probe_bound(own: int, foe: int, depth: int, beta: int, local: Memory) -> int:
    """What a shallow search must pass to stand for a deep one: above `beta`, or else below it."""
    error = error_at_start(own, foe) + error_per_depth(own, foe) * depth
    margin = max(error * local[CAUTION] // 100, 1)
    return beta + margin if estimate(own, foe, local[PATTERNS]) >= beta else beta - margin


def negascout(
    own: int, foe: int, depth: int, alpha: int, beta: int, top: int, local: Memory, table: Memory
) -> int:
    """Fail-soft negascout. `top` is the free end of the stack, and STACK at the root."""
    empties = count(empty(own, foe))
    exact, depth = depth >= empties, min(depth, empties)
    if top > STACK:
        if exact and 2 <= empties <= FINISH_EMPTIES:
            return finish(own, foe, empties, alpha, beta, local)
        if depth <= PLAIN_DEPTH:
            return minimax(own, foe, depth, alpha, beta, 1, local)
        if exact and outlook(own, foe) <= alpha:
            limit = ceiling(own, foe)
            if limit <= alpha:
                return limit
    local[NODES] += 1
    moves = legal(own, foe)
    if not moves:
        if over(own, foe, PASS):
            return score(own, foe)
        return -negascout(foe, own, depth, -beta, -alpha, top, local, table)

    bucket = bucket_of(own, foe, local)
    data = recall(own, foe, bucket, table)
    lower, upper = lower_bound(data, depth, local), upper_bound(data, depth, local)
    if top > STACK and (lower >= beta or upper <= alpha or lower == upper):
        return lower if lower >= beta else upper

    can_probe = top > STACK and depth >= (PROBCUT_EMPTIES if exact else PROBCUT_DEPTH)
    if local[SELECTIVITY] and can_probe and beta == alpha + 1:  # Multi-ProbCut
        bound = probe_bound(own, foe, depth, beta, local)
        value = negascout(own, foe, probe_depth(depth), bound - 1, bound, top, local, table)
        if (value >= bound) == (bound > beta):
            return beta if bound > beta else alpha
        data = recall(own, foe, bucket, table)
    hint = 1 << (data >> MOVE_SHIFT & FIELD_MASK) if data else PASS

    end = top
    while moves:
        move = lowest(moves)
        moves ^= move
        new_own, new_foe = next_own(own, foe, move), next_foe(own, foe, move)
        local[end + MOVE], local[end + OWN], local[end + FOE] = move, new_own, new_foe
        local[end + RANK] = -DEFERRED if move == hint else order(own, foe, move)
        prefetch(table, bucket_of(new_own, new_foe, local))
        end += MOVE_SIZE
    if depth >= (ESTIMATE_EMPTIES if exact else ESTIMATE_DEPTH):
        for at in range(top, end, MOVE_SIZE):
            new_own, new_foe = local[at + OWN], local[at + FOE]
            known = recall(new_own, new_foe, bucket_of(new_own, new_foe, local), table)
            value = -upper_bound(known, depth - 1, local)
            if value >= beta:  # a transposition already refutes
                local[BEST] = local[at + MOVE]
                return value
            ahead = max(0, (depth - ESTIMATE_EMPTIES) // 3)
            # The plus sign keeps numba from compiling a second copy for that constant.
            local[at + RANK] -= negascout(
                new_own, new_foe, ahead, -INFINITY, +INFINITY, end, local, table
            )

    best, best_move, at = -INFINITY, PASS, top
    while at < end and best < beta:
        move = take_best(at, end, local)
        new_own, new_foe, floor = local[at + OWN], local[at + FOE], max(alpha, best)
        if at == top:
            value = -negascout(new_own, new_foe, depth - 1, -beta, -floor, end, local, table)
        else:
            mark = bucket_of(new_own, new_foe, local) + BUSY
            if depth >= SHARE_DEPTH:
                if table[mark] == new_own ^ new_foe and local[at + RANK] > DEFERRED // 2:
                    local[at + RANK] += DEFERRED  # another thread is there: come back last
                    continue
                table[mark] = new_own ^ new_foe
            value = -negascout(new_own, new_foe, depth - 1, -floor - 1, -floor, end, local, table)
            if depth >= SHARE_DEPTH:
                table[mark] = 0
            if floor < value < beta:
                value = -negascout(new_own, new_foe, depth - 1, -beta, 1 - value, end, local, table)
        if local[STOP]:
            return 0
        if value > best:
            best, best_move = value, move
            if top == STACK and value > alpha:
                local[LEADER] = move
        at += MOVE_SIZE

    if best > alpha:
        lower, upper = best, max(upper, best)
    if best < beta:
        lower, upper = min(lower, best), best
    data = lower + INFINITY | upper + INFINITY << UPPER_SHIFT | depth << DEPTH_SHIFT
    data |= place(best_move) << MOVE_SHIFT | (local[AGE] & SMALL_MASK) << AGE_SHIFT
    data |= local[SELECTIVITY] << SELECTIVITY_SHIFT
    remember(own, foe, data, bucket, table)
    local[BEST] = best_move
    return best
