"""Games that are only a folder, as a user writes them."""

import json
import pickle
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import pyclingo_glue as glue
from pyclingo_glue.kinds.games.rulebook import broken_assumption
from tests.games import oracle

MANUAL = (Path(__file__).parents[2] / "docs/new-kind.md").read_text()
HEX = dict(re.findall(r"```\w+\n[#%] hex/(\S+)\n(.*?)```", MANUAL, re.DOTALL))
THREE = """
playable(P,C) :- empty(P,C).
lost(P) :- row(D,A,B,C), foe(P,A), foe(P,B), foe(P,C).
"""
# Snort: no piece may touch one of the other side's, and who cannot move loses.
SNORT = """
near_foe(P,C) :- step((Y,X),B,C), X*Y = 0, foe(P,B).
playable(P,C) :- empty(P,C), not near_foe(P,C).
"""
# Each move takes over the foe's pieces beside it, and must take one. The larger side wins.
SPREAD = """
passes.
playable(P,C) :- empty(P,C), step((Y,X),B,C), X*Y = 0, foe(P,B).
flip(Q,B) :- child(P,Q), move(Q,C), step((Y,X),C,B), X*Y = 0, foe(P,B).
counted(P,mine,C) :- scored(P), own(P,C).
counted(P,theirs,C) :- scored(P), foe(P,C).
weight(score,mine,1). weight(score,theirs,-1).
"""


@pytest.fixture(autouse=True)
def uncompiled(request, monkeypatch):
    """Compiling takes seconds for each game, so only one test here does it."""
    if "compiled" not in request.node.name:
        monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")


@pytest.fixture
def game(tmp_path):
    def make(rules, keys="rows: 3, columns: 3", name="mine"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "kind.yaml").write_text(f"game: {{{keys}}}\n")
        (tmp_path / name / f"{name}.lp").write_text(rules)
        return glue.kind(tmp_path / name)

    return make


def beside(at, columns, cells):
    return [
        other
        for other in range(cells)
        if abs(other // columns - at // columns) + abs(other % columns - at % columns) == 1
    ]


def agrees(puzzle, turn, result, board, side="X"):
    """The search, perft, plain clingo and `check` against the oracle."""
    [solution] = puzzle.solve(time_limit=100).solutions
    assert (solution.score, solution.exact) == (oracle.solver(turn, result)(board, side), True)
    assert puzzle.check(solution).valid
    assert not puzzle.check(solution.to_dict() | {"score": solution.score + 1}).valid
    games = len(list(oracle.sequences(turn, board, side, 99)))
    assert puzzle.count().count == puzzle.count(constraints=":- 1 = 2.").count == games


@pytest.mark.slow
def test_the_manuals_game_gets_every_verb_compiled(cli, tmp_path):
    (tmp_path / "hex").mkdir()
    for name in ("kind.yaml", "hex.lp"):
        (tmp_path / "hex" / name).write_text(HEX[name])
    assert sum(len(HEX[name].splitlines()) for name in ("kind.yaml", "hex.lp")) < 40
    (tmp_path / "start.yaml").write_text("kind: ./hex\n")
    (tmp_path / "game.yaml").write_text("kind: ./hex\nmoves: a1 c2 b2\n")

    def run(*arguments, **more):
        ended = cli(*arguments, cwd=tmp_path, **more)
        assert ended.returncode == 0, ended.stderr
        return ended.stdout

    answer = run("solve", "start.yaml", "--json")
    [solution] = json.loads(answer)["solutions"]
    assert (solution["score"], solution["exact"]) == (1, True)
    assert solution["move"] in ("d1", "c2", "b3", "a4")  # the short diagonal
    assert "valid" in run("check", "start.yaml", "-", input=answer)
    assert run("count", "start.yaml", "--depth", "3").split()[-1] == "3360"
    assert "a1 -1, loses 2" in run("explain", "game.yaml", "--review", "--picture", "game.svg")
    assert ElementTree.parse(tmp_path / "game.svg").getroot().tag.endswith("svg")
    assert "piece(red,1,1)." in run("facts", "game.yaml")
    assert "156" in cli("clingo", "game.yaml", "-c", "depth=2", "-n0", "-q", cwd=tmp_path).stdout


@pytest.mark.parametrize(("moves", "side"), [("b1", "O"), ("a1 c1", "X"), ("a1 b2 c1", "O")])
def test_sides_with_different_rules(game, moves, side):
    def joined(board, mark):
        near, far = ({0, 1, 2}, {6, 7, 8}) if mark == "X" else ({0, 3, 6}, {2, 5, 8})
        linked = [at for at in near if board[at] == mark]
        for at in linked:
            slanted = [at - 2] * (at > 2 and at % 3 < 2) + [at + 2] * (at < 6 and at % 3 > 0)
            linked += [
                n for n in beside(at, 3, 9) + slanted if board[n] == mark and n not in linked
            ]
        return bool(far & set(linked))

    def turn(board, mark):
        return {} if joined(board, oracle.OTHER[mark]) else oracle.place(board, mark, range(9))

    kind = game(HEX["hex.lp"], "rows: 3, columns: 3, sides: [red, blue]")
    board = "".join(kind(moves=moves).record.board())
    if len(moves) > 2:
        agrees(kind(moves=moves), turn, lambda *_: -1, board, side)
    other = oracle.OTHER[side]  # out of turn
    [solution] = kind(board=board, to_move=other).solve().solutions
    assert solution.score == oracle.solver(turn, lambda *_: -1)(board, other)


@pytest.mark.parametrize(("rows", "columns"), [(1, 7), (2, 4), (3, 2)])
def test_a_side_that_is_stuck_loses(game, rows, columns):
    def turn(board, side):
        cells = range(len(board))
        hostile = [at for at in cells if board[at] == oracle.OTHER[side]]
        free = [at for at in cells if not set(hostile) & set(beside(at, columns, len(board)))]
        return oracle.place(board, side, free)

    kind = game(f"{SNORT} lost(P) :- stuck(P).", f"rows: {rows}, columns: {columns}")
    agrees(kind(), turn, lambda *_: -1, "-" * rows * columns)


def test_passes_flips_and_a_start(game):
    def moves(board, side):
        found = {}
        for at in (at for at in range(9) if board[at] == "-"):
            if taken := [n for n in beside(at, 3, 9) if board[n] == oracle.OTHER[side]]:
                found[at] = "".join(side if n in (at, *taken) else m for n, m in enumerate(board))
        return found

    def turn(board, side):
        return moves(board, side) or ({None: board} if moves(board, oracle.OTHER[side]) else {})

    def lead(board, side):
        return board.count(side) - board.count(oracle.OTHER[side])

    kind = game(SPREAD, "rows: 3, columns: 3, start: XX./.../..O")
    agrees(kind(), turn, lead, "XX------O")
    agrees(kind(board="XXX/X../...", to_move="x"), turn, lead, "XXXX-----")
    with pytest.raises(glue.InputError, match="say whose turn it is"):
        kind(board="XXX/X../...")


@pytest.mark.parametrize(
    ("rows", "columns", "moves", "win"),
    [
        (7, 7, "a1 g7 b1 g5", "c1"),
        (8, 8, "h8 a1 g8 a3", "f8"),
        (16, 4, "d16 a1 d15 a10", "d14"),
        (1, 64, "bl1 a1 bk1 aa1", "bj1"),
    ],
)
def test_any_rectangle_and_a_win_in_one(game, rows, columns, moves, win):
    puzzle = game(THREE, f"rows: {rows}, columns: {columns}")(moves=moves, name="wide")
    result = puzzle.solve()
    assert (result.solutions[0].line, result.solutions[0].exact) == ([win], True)
    assert result.stats["all_nodes"] < 200
    assert puzzle.check(win).valid
    assert "after the end" in puzzle.check(f"{win} {'c2' if rows > 1 else 'c1'}").problems[0]
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle == glue.loads(puzzle.to_yaml())
    assert win[:-1].rstrip("1") in puzzle.picture(result.solutions[0])


def test_an_estimate_is_not_exact(game):
    rules = f"{THREE} counted(now,mine,C) :- own(now,C). weight(estimate,mine,500)."
    [solution] = game(rules, "rows: 4, columns: 4")().solve(depth=2).solutions
    assert (solution.score, solution.exact) == (0.99, False)


@pytest.mark.parametrize(
    ("rules", "why"),
    [
        ("playable(P,C) :- position(P), cell(C), not own(P,C).", "a cell that is not empty"),
        (f"{THREE} foe(Q,B) :- move(Q,C), step((0,1),C,B), child(P,Q), empty(P,B).", "other than"),
        (f"{THREE} over(P) :- own(P,4).", "legal when the game is over"),
        (f"{SNORT} passes. flip(Q,0) :- child(P,Q), stuck(P), foe(P,0).", "a pass may change"),
    ],
)
def test_rules_that_the_search_cannot_follow_are_refused_but_counted(game, rules, why):
    puzzle = game(rules)()
    with pytest.raises(glue.InputError, match=f"cannot follow these rules: .*{why}"):
        puzzle.solve()
    count = puzzle.count(depth=1)
    assert count.count == 9
    assert why in count.notes[0]


@pytest.mark.parametrize("name", ["reversi", "tictactoe", "connect4"])
def test_our_own_rules_fit_the_search(name):
    assert broken_assumption(glue.kind(name)().rulebook()) is None


@pytest.mark.parametrize(
    ("rules", "keys", "error"),
    [
        ("playable(P,C) :- empty(P,C), not move(P,C-1).", "rows: 3, columns: 3", "which move led"),
        (f"{THREE} won(Q) :- child(P,Q), own(P,4).", "rows: 3, columns: 3", "which move led"),
        (THREE, "rows: 9, columns: 9", r"kind.yaml:1: a board may have 64 cells"),
        (THREE, "rows: 3", r"kind.yaml:1: the key 'columns' is missing"),
        (THREE, "rows: 3, columns: 3, sides: [a b, c]", "cannot name a side"),
        (THREE, "rows: 3, columns: 3, start: XO/OX", "3 rows of 3 cells"),
        ("\nplayable(P,C) :- empty(P,C)", "rows: 3, columns: 3", r"mine.lp:\d: syntax error"),
        ("allowed(P,C) :- empty(P,C).", "rows: 3, columns: 3", r"do they define playable\(P,C\)"),
        (f"{THREE} :- move(Q,4).", "rows: 3, columns: 3", r"cannot run `#false :- move\(Q,4\).`"),
        (f"{SNORT} passes. lost(P) :- mover(P,x), own(P,0).", "rows: 2, columns: 2", "whose turn"),
    ],
)
def test_mistakes_in_a_folder(game, rules, keys, error):
    with pytest.raises(glue.InputError, match=error):
        game(rules, keys)().solve()


def test_a_misspelt_predicate_is_remarked_on(game):
    notes = game(f"{THREE} won(P) :- mine(P,4).")().solve(depth=1).notes
    assert any("mine.lp:4" in note and "mine(P,4)" in note for note in notes)
