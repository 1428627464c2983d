"""Round trips, solve-then-check and mutated answers, on seeded random instances."""

import random

import pytest

import pyclingo_glue as glue
from tests.games import oracle

TURNS = {"reversi": oracle.reversi_turn, "tictactoe": oracle.tictactoe_turn}


def name(cell, size):
    return "pass" if cell is None else f"{'abcdefgh'[cell % size]}{cell // size + 1}"


def options(kind, board, side):
    size = round(len(board) ** 0.5)
    return {name(cell, size): after for cell, after in TURNS[kind](board, side).items()}


def random_line(rng, kind, board, side, length):
    line = []
    while len(line) < length and (after := options(kind, board, side)):
        line.append(rng.choice(list(after)))
        board, side = after[line[-1]], oracle.OTHER[side]
    return line, board, side


def is_legal(kind, board, side, line):
    for move in line:
        board, side = options(kind, board, side).get(move), oracle.OTHER[side]
        if board is None:
            return False
    return True


def random_game(rng, sizes=(4, 6, 8), empties=12):
    """An instance with a board and moves, and the oracle's position after them."""
    if rng.random() < 0.3:
        _, board, side = random_line(rng, "tictactoe", "-" * 9, "X", rng.randrange(4))
        kind, fields = "tictactoe", {}
    else:
        board = oracle.random_board(rng, rng.choice(sizes), rng.randint(1, empties))
        kind, side = "reversi", rng.choice("XO")
        fields = {"to_move": side}
    line, after, side = random_line(rng, kind, board, side, rng.randrange(4))
    return glue.kind(kind)(name="g", board=board, moves=line, **fields), after, side


@pytest.mark.parametrize("seed", range(30))
def test_round_trips(seed):
    rng = random.Random(seed)
    puzzle, board, side = random_game(rng)
    assert ("".join(puzzle.record.board()), "XO"[puzzle.record.side]) == (board, side)
    for each in (puzzle, glue.Tree(name="t", tree=oracle.random_tree(rng, 4, 10**6))):
        assert glue.loads(each.to_yaml()) == each
    drawn = type(puzzle)(board=puzzle.record.text(), to_move=side)
    assert drawn.facts() == puzzle.facts()
    if puzzle.kind == "reversi":
        assert glue.loads(puzzle.export("obf"), "obf").facts() == puzzle.facts()


@pytest.mark.parametrize("seed", range(20))
def test_solutions_check_and_false_scores_do_not(seed):
    puzzle, board, side = random_game(random.Random(seed), (4, 8), 7)
    [solution] = puzzle.solve().solutions
    assert is_legal(puzzle.kind, board, side, solution.line)
    assert puzzle.check(solution).valid
    assert not puzzle.check(solution.to_dict() | {"score": solution.score + 1}).valid
    if puzzle.kind == "reversi":
        assert solution.score == oracle.value(board, side)
        for move, after in options("reversi", board, side).items():
            is_best = -oracle.value(after, oracle.OTHER[side]) == solution.score
            assert puzzle.check({"move": move, "exact": True}).valid == is_best


@pytest.mark.parametrize("games", [8, pytest.param(40, marks=pytest.mark.slow)])
def test_check_lp_rejects_just_the_illegal_mutants(games):
    rng, verdicts = random.Random(1), []
    for _ in range(games):
        puzzle, board, side = random_game(rng)
        line, _, _ = random_line(rng, puzzle.kind, board, side, rng.randint(1, 8))
        for _ in range(5):
            mutant, at = list(line), rng.randint(0, len(line))
            cells = [None, rng.randrange(len(board)), *(c for c, m in enumerate(board) if m == "-")]
            move = name(rng.choice(cells), puzzle.record.grid.rows)
            mutant[at : at + rng.randrange(2)] = rng.choice([[], [move], [move]])
            if mutant:
                verdicts.append(is_legal(puzzle.kind, board, side, mutant))
                assert puzzle.check({"line": mutant}).valid == verdicts[-1], (puzzle, mutant)
    assert min(verdicts.count(True), verdicts.count(False)) > games / 2


@pytest.mark.parametrize("seed", range(20))
def test_trees(seed):
    rng = random.Random(seed)
    tree = [oracle.random_tree(rng, rng.randint(0, 4), rng.choice([6, 10**6])) for _ in range(3)]
    puzzle, value = glue.Tree(tree=tree), oracle.tree_value(tree)

    def best_moves(line):
        """After a line of best moves."""
        node = tree
        for move in line:
            node = node[move - 1]
        pick, children = (min, max)[len(line) % 2], node if isinstance(node, list) else []
        return [m for m, child in enumerate(children, 1) if oracle.tree_value(child, pick) == value]

    line = []
    while moves := best_moves(line):
        line.append(moves[0])
    atoms = {f"value({value})", *(f"best({move})" for move in best_moves([]))}
    atoms |= {f"line({move},{time})" for time, move in enumerate(line, 1)}
    assert oracle.answers("tree/tree.lp", puzzle) == [atoms]
    ways = [{"algorithm": each} for each in ("minimax", "alphabeta", "negascout")]
    for way in [*ways, {"constraints": ":- 1 = 2."}]:
        [solution] = puzzle.solve(**way).solutions
        assert (solution.score, solution.move, solution.line) == (value, line[0], line)
    assert puzzle.check(solution).valid
    assert not puzzle.check(solution.to_dict() | {"score": value + 1}).valid
    start = line[: rng.randint(0, len(line))]
    for move in range(1, 6):
        mutant = {"score": value, "move": [*start, move][0], "line": [*start, move]}
        assert puzzle.check(mutant).valid == (move in best_moves(start))
