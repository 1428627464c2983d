"""The learnt estimate, selective search and the book."""

import random
import shutil

import pytest

import pyclingo_glue as glue
from pyclingo_glue.core.encodings import BUNDLED
from pyclingo_glue.core.kernel import lift
from pyclingo_glue.engines.games.engine import Engine
from pyclingo_glue.engines.games.game import Position
from pyclingo_glue.engines.games.loading import compiled
from pyclingo_glue.engines.games.signatures import layout_of
from pyclingo_glue.play.players import EnginePlayer, EngineSettings, book_of
from tests.games import oracle
from tests.games.oracle import bitboard

START = glue.Reversi()


@pytest.fixture
def engine():
    return Engine(compiled(START.search_program()), patterns=START.pattern_tables())


def images(position):
    rows = [
        [(position.own >> c & 1, position.foe >> c & 1) for c in range(r, r + 8)]
        for r in range(0, 64, 8)
    ]
    for _ in range(4):
        rows = list(zip(*rows[::-1], strict=True))
        for image in (rows, rows[::-1]):
            cells = [cell for row in image for cell in row]
            yield Position(
                *(sum(cell[side] << c for c, cell in enumerate(cells)) for side in (0, 1))
            )


def after_random_moves(rng, moves):
    record = START.record
    while len(record.moves) < moves and record.legal:
        record = record.then(rng.choice(record.legal))
    return record


def test_the_rules_derive_each_image_once():
    layout = layout_of(lift(START.search_program()))
    counts = {name: len(patterns) for name, patterns in layout.images.items()}
    assert (counts["flank"], counts["edge"], counts["diagonal(8)"]) == (8, 4, 2)
    assert layout.size == len(START.pattern_tables())


def test_mirror_images_have_one_estimate(engine):
    rng = random.Random(1)
    for empties in range(4, 56):
        board = oracle.random_board(rng, 8, empties)
        position = Position(bitboard(board, "X"), bitboard(board, "O"))
        assert len({engine.search(image, 0)[0] for image in images(position)}) == 1


def test_a_selective_search_is_never_exact_and_spoils_no_proof(engine):
    rng, functions = random.Random(2), engine.functions
    for _ in range(8):
        position = after_random_moves(rng, 43).position
        *estimates, proof = engine.deepen(position, selectivity=5)
        assert all(each.selectivity == 5 and not each.exact for each in estimates)
        assert estimates[-1].depth == proof.depth
        fresh = Engine(functions, patterns=START.pattern_tables())
        assert (proof.value, proof.exact) == (fresh.find(position, proof.depth).value, True)


def test_selectivity_saves_nodes_and_is_off_at_a_given_depth():
    game = glue.Reversi(moves="f5d6c3d3c4f4f6f3e6e7")
    full, selective = game.solve(depth=9), game.solve(depth=9, selectivity=4)
    assert full.stats["selectivity"] == 0
    assert selective.stats["all_nodes"] < full.stats["all_nodes"] / 2


def test_a_small_board_does_without_the_tables(monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    result = glue.Reversi(size=6).solve(depth=2)
    assert result.notes == ["without the estimate by patterns, whose tables are for 8x8"]
    assert result.solutions[0].score != 0


def test_edited_weights_are_followed_without_the_tables(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    shutil.copytree(BUNDLED / "reversi", tmp_path / "reversi")
    (tmp_path / "reversi/weights.lp").write_text("fitted(tempo,7,7,7,7,7,7,7).")
    result = glue.Reversi().solve(depth=2, encodings=tmp_path)
    assert result.solutions[0].score == 0.07
    assert "without the estimate by patterns" in result.notes[0]


def test_any_game_can_have_patterns(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    folder = shutil.copytree(BUNDLED / "connect4", tmp_path / "mine")
    (folder / "engine.lp").write_text(
        '#include "../games/patterns.lp". pattern(foot,6,2). symmetry((straight,keep,flip)).'
    )
    (folder / "patterns.tables").write_bytes(bytes([0, 0, 256 - 30]))
    [solution] = glue.kind(folder)(moves="2").solve(depth=1).solutions
    assert (solution.move, solution.score) == ("f6", 0.3)
    (folder / "patterns.tables").write_bytes(bytes(2))
    with pytest.raises(glue.InputError, match="of 3 bytes, not 2"):
        glue.kind(folder)().solve(depth=1)


def test_the_book_answers_every_mirror_image_alike(engine):
    book = book_of(START)
    assert len(book.moves) >= 400
    for position, move in book.moves.items():
        assert book.standard(position) == position
        assert move in engine.moves(position)
    for position in list(book.moves)[::10]:
        after = {book.standard(engine.play(each, book.move(each))) for each in images(position)}
        assert len(after) == 1


def test_the_book_can_be_switched_off():
    for book, has_searched in (("on", False), ("off", True)):
        player = EnginePlayer(8, EngineSettings(time=0.01, book=book))
        player.play(glue.Reversi(moves="f5d6").record)
        assert bool(player.engine.nodes) == has_searched
