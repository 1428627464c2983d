"""The game search. It knows no game, and runs both compiled and as plain Python.

A position is two bitboards, the pieces of the side to move and of its foe; a move is one bit.
Values are for the side to move. A pass uses up no depth, so a search as deep as the number of empty
cells is exact: `games/assumptions.lp` says what that asks of the rules. Everything is an integer or
a `Memory`, so the compiled code needs nothing of numba's run time.

Near the end, positions are so many that each function does less than the one that calls it:
`negascout`, `_hurry`, `_finish`, `_last_two`, `_last_move`. Those after the first have the null
window below `beta`.
"""

from pyclingo_glue.core.kernel.binding import unbound
from pyclingo_glue.core.kernel.primitives import Memory, count, lowest, place, prefetch, scatter

# The game's rules, which `kernel.binding` supplies. See `signatures.py`.
legal = over = next_own = next_foe = empty = score = top_score = unbound
preferred = estimate = ceiling = outlook = order = unbound
pattern_bytes = error_at_start = error_per_depth = unbound

INFINITY = (1 << 21) - 1
PASS = 0

# A thread's own memory: these fields, a stack of move lists, and a table of endings.
NODES, STOP, BEST, LEADER, BUCKET_MASK, AGE, PATTERNS, SELECTIVITY, CAUTION, STACK = range(10)
MOVE, OWN, FOE, RANK, MOVE_SIZE = range(5)
ENDINGS = 1 << 14  # more than 64 move lists of 64 moves need
ENDING_MASK = (1 << 16) - 1  # a table this small stays in the processor's cache
ENDING_OWN, ENDING_FOE, LOWER, UPPER, ENDING_SIZE = range(5)  # bounds count from ±INFINITY

# The shared table. A bucket is one cache line: two entries and a "being searched" mark. An entry
# is (own ^ data, foe ^ data, data), so that one torn by another thread matches no position.
BUCKET_SIZE, ENTRY_SIZE, BUSY = 8, 3, 6
UPPER_SHIFT, DEPTH_SHIFT, MOVE_SHIFT, AGE_SHIFT, SELECTIVITY_SHIFT = 22, 44, 51, 58, 61
BOUND_MASK, FIELD_MASK, SMALL_MASK = (1 << 22) - 1, 127, 7

# Where each technique starts to pay.
FINISH_EMPTIES = 4  # at most: no table, and no ordering but `preferred`
HURRY_EMPTIES = 12  # at most: the thread's own table, and no ordering but `order`
PLAIN_DEPTH = 1  # at most: plain alpha-beta
ESTIMATE_DEPTH = 4  # order by the estimate from here...
ESTIMATE_EMPTIES = 13  # ...or, in an exact search, from here
LOOKAHEAD_DEPTH, LOOKAHEAD_EMPTIES = 15, 17  # likewise: by a search, one move deeper for each three
PROBCUT_DEPTH = 3
SHARE_DEPTH = 11  # from here, a thread puts off a move that another is searching
DEFERRED = -(1 << 40)  # a rank below that of any move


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


def _last_move(own: int, foe: int) -> int:
    move = empty(own, foe)
    if legal(own, foe):
        return -score(next_own(own, foe, move), next_foe(own, foe, move))
    if over(own, foe, PASS):
        return score(own, foe)
    return score(next_own(foe, own, move), next_foe(foe, own, move))


def _last_two(own: int, foe: int, beta: int, local: Memory) -> int:
    local[NODES] += 1
    moves = legal(own, foe)
    if not moves:
        if over(own, foe, PASS):
            return score(own, foe)
        return -_last_two(foe, own, 1 - beta, local)
    best = -INFINITY
    while moves and best < beta:
        move = lowest(moves)
        moves ^= move
        local[NODES] += 1
        best = max(best, -_last_move(next_own(own, foe, move), next_foe(own, foe, move)))
    return best


def _finish(own: int, foe: int, empties: int, beta: int, local: Memory) -> int:
    local[NODES] += 1
    if outlook(own, foe) < beta:
        limit = ceiling(own, foe)
        if limit < beta:
            return limit
    moves = legal(own, foe)
    if not moves:
        if over(own, foe, PASS):
            return score(own, foe)
        return -_finish(foe, own, empties, 1 - beta, local)
    best, first = -INFINITY, preferred(own, foe)
    while moves and best < beta:
        move = lowest(moves & first if moves & first else moves)
        moves ^= move
        new_own, new_foe = next_own(own, foe, move), next_foe(own, foe, move)
        if empties == 3:
            best = max(best, -_last_two(new_own, new_foe, 1 - beta, local))
        else:
            best = max(best, -_finish(new_own, new_foe, empties - 1, 1 - beta, local))
    return best


def _list_moves(own: int, foe: int, moves: int, end: int, local: Memory) -> int:
    """Put the moves on the stack, and give its new end."""
    while moves:
        move = lowest(moves)
        moves ^= move
        local[end + OWN], local[end + FOE] = next_own(own, foe, move), next_foe(own, foe, move)
        local[end + MOVE] = move
        end += MOVE_SIZE
    return end


def _rank_moves(own: int, foe: int, first: int, end: int, local: Memory) -> int:
    """A loop of its own, since the processor overlaps the turns of short loops better."""
    for at in range(first, end, MOVE_SIZE):
        local[at + RANK] = order(own, foe, local[at + MOVE], local[at + OWN], local[at + FOE])
    return end


def _best_ranked(first: int, end: int, local: Memory) -> int:
    best, rank = first, local[first + RANK]
    for other in range(first + MOVE_SIZE, end, MOVE_SIZE):
        best = other if local[other + RANK] > rank else best
        rank = max(rank, local[other + RANK])
    return best


def _hurry(own: int, foe: int, empties: int, beta: int, top: int, local: Memory) -> int:
    if empties <= FINISH_EMPTIES:
        return _finish(own, foe, empties, beta, local)
    local[NODES] += 1
    entry = ENDINGS + (scatter(own, foe) & local[BUCKET_MASK] & ENDING_MASK) * ENDING_SIZE
    prefetch(local, entry)
    if outlook(own, foe) < beta:
        limit = ceiling(own, foe)
        if limit < beta:
            return limit
    moves = legal(own, foe)
    if not moves:
        if over(own, foe, PASS):
            return score(own, foe)
        return -_hurry(foe, own, empties, 1 - beta, top, local)
    end = _list_moves(own, foe, moves, top, local)  # meanwhile the entry arrives
    if local[entry + ENDING_OWN] == own and local[entry + ENDING_FOE] == foe:
        lower, upper = local[entry + LOWER] - INFINITY, local[entry + UPPER] + INFINITY
        if lower >= beta or upper < beta:
            return lower if lower >= beta else upper
    _rank_moves(own, foe, top, end, local)
    best = -INFINITY
    for _ in range(top, end, MOVE_SIZE):
        at = _best_ranked(top, end, local)
        local[at + RANK] = DEFERRED
        value = -_hurry(local[at + OWN], local[at + FOE], empties - 1, 1 - beta, end, local)
        if local[STOP]:
            return 0
        best = max(best, value)
        if best >= beta:
            break
    local[entry + ENDING_OWN], local[entry + ENDING_FOE] = own, foe
    local[entry + LOWER] = best + INFINITY if best >= beta else 0
    local[entry + UPPER] = best - INFINITY if best < beta else 0
    return best


def _bucket_of(own: int, foe: int, local: Memory) -> int:
    return (scatter(own, foe) & local[BUCKET_MASK]) * BUCKET_SIZE


def _recall(own: int, foe: int, bucket: int, table: Memory) -> int:
    """A position's data, or 0."""
    for entry in (bucket, bucket + ENTRY_SIZE):
        data = table[entry + 2]
        if table[entry] ^ data == own and table[entry + 1] ^ data == foe:
            return data
    return 0


def _is_trusted(data: int, depth: int, local: Memory) -> int:
    """Whether an entry comes from a search that was as deep as this one, and no more selective."""
    is_deep = data >> DEPTH_SHIFT & FIELD_MASK >= depth
    return is_deep and data >> SELECTIVITY_SHIFT & SMALL_MASK <= local[SELECTIVITY]


def _lower_bound(data: int, depth: int, local: Memory) -> int:
    return (data & BOUND_MASK) - INFINITY if _is_trusted(data, depth, local) else -INFINITY


def _upper_bound(data: int, depth: int, local: Memory) -> int:
    upper = (data >> UPPER_SHIFT & BOUND_MASK) - INFINITY
    return upper if _is_trusted(data, depth, local) else INFINITY


def _remember(own: int, foe: int, data: int, bucket: int, table: Memory) -> int:
    """The first entry keeps the deepest result of this age, the second the latest."""
    kept, entry = table[bucket + 2], bucket
    if (
        kept >> AGE_SHIFT & SMALL_MASK == data >> AGE_SHIFT & SMALL_MASK
        and kept >> DEPTH_SHIFT & FIELD_MASK > data >> DEPTH_SHIFT & FIELD_MASK
    ):
        entry += ENTRY_SIZE
    table[entry], table[entry + 1], table[entry + 2] = own ^ data, foe ^ data, data
    return entry


def probe_depth(depth: int) -> int:
    """About half as deep, and ending with the same side, since the last to move looks better."""
    return depth // 4 * 2 + depth % 2


def _probe_bound(own: int, foe: int, depth: int, beta: int, local: Memory) -> int:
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
        if exact and 3 <= empties <= HURRY_EMPTIES and beta == alpha + 1:
            return _hurry(own, foe, empties, beta, top, local)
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

    bucket = _bucket_of(own, foe, local)
    data = _recall(own, foe, bucket, table)
    lower, upper = _lower_bound(data, depth, local), _upper_bound(data, depth, local)
    if top > STACK and (lower >= beta or upper <= alpha or lower == upper):
        return lower if lower >= beta else upper

    can_probe = top > STACK and depth >= PROBCUT_DEPTH and beta == alpha + 1
    if local[SELECTIVITY] and can_probe:  # Multi-ProbCut
        bound = _probe_bound(own, foe, depth, beta, local)
        value = negascout(own, foe, probe_depth(depth), bound - 1, bound, top, local, table)
        if (value >= bound) == (bound > beta):
            return beta if bound > beta else alpha
        data = _recall(own, foe, bucket, table)
    hint = 1 << (data >> MOVE_SHIFT & FIELD_MASK) if data else PASS
    if exact and top > STACK and data >> DEPTH_SHIFT & FIELD_MASK < depth:
        hint = PASS  # the move that looks best is seldom the quickest to prove

    end = _list_moves(own, foe, moves, top, local)
    for at in range(top, end, MOVE_SIZE):
        prefetch(table, _bucket_of(local[at + OWN], local[at + FOE], local))
    _rank_moves(own, foe, top, end, local)
    for at in range(top, end, MOVE_SIZE):
        if local[at + MOVE] == hint:
            local[at + RANK] = -DEFERRED
    if depth >= (ESTIMATE_EMPTIES if exact else ESTIMATE_DEPTH):
        ahead = max(0, (depth - (LOOKAHEAD_EMPTIES if exact else LOOKAHEAD_DEPTH)) // 3 + 1)
        for at in range(top, end, MOVE_SIZE):
            new_own, new_foe = local[at + OWN], local[at + FOE]
            known = _recall(new_own, new_foe, _bucket_of(new_own, new_foe, local), table)
            value = -_upper_bound(known, depth - 1, local)
            if value >= beta:  # a transposition already refutes
                local[BEST] = local[at + MOVE]
                return value
        for at in range(top, end, MOVE_SIZE):
            # The plus sign keeps numba from compiling a second copy for that constant.
            value = -negascout(
                local[at + OWN], local[at + FOE], ahead, -INFINITY, +INFINITY, end, local, table
            )
            local[at + RANK] += value * 3 // 2 if exact else value

    best, best_move, at = -INFINITY, PASS, top
    while at < end and best < beta:
        chosen = _best_ranked(at, end, local)
        for field in range(MOVE_SIZE):
            local[at + field], local[chosen + field] = local[chosen + field], local[at + field]
        new_own, new_foe, floor = local[at + OWN], local[at + FOE], max(alpha, best)
        if at == top:
            value = -negascout(new_own, new_foe, depth - 1, -beta, -floor, end, local, table)
        else:
            mark = _bucket_of(new_own, new_foe, local) + BUSY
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
            best, best_move = value, local[at + MOVE]
            if top == STACK and value > alpha:
                local[LEADER] = best_move
        at += MOVE_SIZE

    if best > alpha:
        lower, upper = best, max(upper, best)
    if best < beta:
        lower, upper = min(lower, best), best
    data = lower + INFINITY | upper + INFINITY << UPPER_SHIFT | depth << DEPTH_SHIFT
    data |= place(best_move) << MOVE_SHIFT | (local[AGE] & SMALL_MASK) << AGE_SHIFT
    data |= local[SELECTIVITY] << SELECTIVITY_SHIFT
    _remember(own, foe, data, bucket, table)
    local[BEST] = best_move
    return best
