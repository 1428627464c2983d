"""Random constraints of a user's, against filtering every sequence by brute force."""

import functools
import random

import pytest

import pyclingo_glue as glue
from tests.games import oracle

OUR_CONSTANTS = ["depth", "n", "any", "black", "x", "now", "wipeout", "max"]


def random_rules(rng, lines, atom):
    """Constraints on a move of some line, and which lines they keep. `atom` spells the move."""
    texts, tests = [], []
    for name in rng.sample(OUR_CONSTANTS, rng.randint(1, 2)):
        line = rng.choice([line for line in lines if line])
        time = rng.randint(1, len(line))
        move, is_wanted = line[time - 1], rng.random() < 0.4
        texts.append(f"#const {name} = {time}. :- {'not ' * is_wanted}{atom(move, name)}.")
        tests.append((time, move, is_wanted))

    def keeps(line):
        return all((line[t - 1 : t] == (move,)) == wanted for t, move, wanted in tests)

    return "\n".join(texts), keeps


def played(columns, cell, time):
    if cell is None:
        return f"pass({time})"
    return f"play({cell // columns + 1},{cell % columns + 1},{time})"


def named(lines, columns):
    return sorted([oracle.square_name(cell, columns) for cell in line] for line in lines)


def models_of(control, rules):
    control.add("later", [], rules)
    control.ground([("later", [])])
    control.configuration.solve.models = 0
    with control.solve(yield_=True) as models:
        return sum(1 for _ in models)


def random_game(rng, kind):
    if kind == "reversi":
        board = "-----OX--XO-----"
        turn, columns, keys, start = oracle.reversi_turn, 4, {"size": 4}, rng.randrange(8)
    elif kind == "tictactoe":
        board, turn, columns, keys, start = "-" * 9, oracle.tictactoe_turn, 3, {}, rng.randrange(5)
    else:
        board, columns, keys, start = "-" * 20, 5, {"rows": 4, "columns": 5}, rng.randrange(7)
        turn = functools.partial(oracle.connect4_turn, columns=5)
    side, moves = "X", []
    for _ in range(start):
        cell, after = rng.choice(list(turn(board, side).items()))
        if turn(after, oracle.OTHER[side]):
            board, side = after, oracle.OTHER[side]
            moves.append(oracle.square_name(cell, columns))
    return glue.kind(kind)(moves=moves, **keys), turn, board, side, columns


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("kind", ["reversi", "tictactoe", "connect4"])
def test_sequences(kind, seed):
    rng = random.Random(seed)
    puzzle, turn, board, side, columns = random_game(rng, kind)
    depth = rng.randint(2, 5 if kind == "reversi" else 3)
    lines = [line for line, _ in oracle.sequences(turn, board, side, depth)]
    rules, keeps = random_rules(rng, lines, functools.partial(played, columns))
    kept = named(filter(keeps, lines), columns)

    result = puzzle.solve(models=0, depth=depth, constraints=rules)
    assert sorted(solution.line for solution in result.solutions) == kept
    assert puzzle.count(depth=depth, constraints=rules).count == len(kept)
    assert models_of(puzzle.control(depth=depth, constraints=rules), "") == len(kept)
    for line in named(rng.sample(lines, min(len(lines), 4)), columns):
        assert puzzle.check({"line": line}, constraints=rules).valid == (line in kept)


@pytest.mark.parametrize("seed", range(8))
def test_shortest_lines_to_a_goal(seed):
    rng, start, depth = random.Random(seed), "-----OX--XO-----", 6
    if seed % 2:
        _, target = rng.choice(list(oracle.sequences(oracle.reversi_turn, start, "X", 4)))
        puzzle, has_arrived = glue.Reversi(size=4, target=target), lambda board, _: board == target
    else:
        puzzle, has_arrived = glue.Reversi(size=4, goal="pass"), lambda _, line: None in line
    ends = oracle.sequences(oracle.reversi_turn, start, "X", depth, has_arrived)
    lines = [line for line, board in ends if has_arrived(board, line)]
    rules, keeps = random_rules(rng, lines, functools.partial(played, 4))
    kept = named(filter(keeps, lines), 4)
    shortest = [line for line in kept if len(line) == min(map(len, kept))]

    options = {"depth": depth, "constraints": rules}
    assert sorted(each.line for each in puzzle.solve(models=0, **options).solutions) == shortest
    first = puzzle.solve(**options)
    assert first.solutions[0].line in shortest if kept else not first.solutions
    assert puzzle.count(**options).count == len(kept)
    for cell in {line[0] for line in lines}:  # no first move is lost to symmetry
        later = f":- not {played(4, cell, 1)}."
        assert models_of(puzzle.control(depth=depth), later) == sum(n[0] == cell for n in lines)


@pytest.mark.parametrize("seed", range(12))
def test_trees(seed):
    rng = random.Random(seed)
    tree = [oracle.random_tree(rng, 2, spread=1) for _ in range(3)]
    value = oracle.tree_value(tree)

    def games(node, pick=max, line=(), is_best=True):
        is_best = is_best and oracle.tree_value(node, pick) == value
        if isinstance(node, int):
            yield line, is_best
            return
        for move, child in enumerate(node, 1):
            yield from games(child, min if pick is max else max, (*line, move), is_best)

    puzzle, lines = glue.Tree(tree=tree), dict(games(tree))
    best = [line for line in lines if lines[line]]
    rules, keeps = random_rules(rng, best, lambda move, time: f"line({move},{time})")
    result = puzzle.solve(models=0, constraints=rules)
    assert sorted(tuple(each.line) for each in result.solutions) == list(filter(keeps, best))
    assert puzzle.count(constraints=rules).count == len(list(filter(keeps, lines)))
    assert models_of(puzzle.control(), "") == len(best)
    for line in best:
        answer = {"score": value, "move": line[0], "line": line}
        assert puzzle.check(answer, constraints=rules).valid == keeps(line)
