"""rust-reversi as a peer for perft, driven from Python: `rust DEPTH INSTANCE`."""

import sys

import rust_reversi

from benchmarks.peer import main


def perft(board, depth):
    if depth == 1:  # the library's fastest way: the last moves are counted, not made
        return board.get_legal_moves().bit_count() or 1
    if board.is_pass():
        if board.is_game_over():
            return 1
        board.do_pass()
        return perft(board, depth - 1)
    if depth == 2:
        return sum(child.get_legal_moves().bit_count() or 1 for child in board.get_child_boards())
    return sum(perft(child, depth - 1) for child in board.get_child_boards())


def answer(puzzle):
    board = rust_reversi.Board()
    turn = rust_reversi.Turn.WHITE if puzzle.record.side else rust_reversi.Turn.BLACK
    board.set_board_str("".join(puzzle.record.board()), turn)
    return {"status": "solved", "count": perft(board, int(sys.argv[1]))}


if __name__ == "__main__":
    main(answer)
