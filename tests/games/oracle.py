"""Reversi by the book, on a string of cells, and plain clingo."""

import functools

import clingo

WAYS = [(y, x) for y in (-1, 0, 1) for x in (-1, 0, 1) if y or x]
OTHER = {"X": "O", "O": "X"}


def flips(board, side, cell, ways=WAYS):
    size, turned = round(len(board) ** 0.5), []
    for y, x in ways if board[cell] == "-" else []:
        (row, column), line = divmod(cell, size), []
        while 0 <= (row := row + y) < size and 0 <= (column := column + x) < size:
            if board[row * size + column] != OTHER[side]:
                turned += line * (board[row * size + column] == side)
                break
            line.append(row * size + column)
    return turned


def children(board, side, ways=WAYS):
    found = {cell: flips(board, side, cell, ways) for cell in range(len(board))}
    return {
        cell: "".join(side if at in (cell, *turned) else old for at, old in enumerate(board))
        for cell, turned in found.items()
        if turned
    }


def value(board, side, ways=WAYS):
    if after := children(board, side, ways):
        return max(-value(child, OTHER[side], ways) for child in after.values())
    if children(board, OTHER[side], ways):
        return -value(board, OTHER[side], ways)
    lead = board.count(side) - board.count(OTHER[side])
    return lead + board.count("-") * ((lead > 0) - (lead < 0))


def random_board(rng, size, empties):
    """Lopsided as often as not, so that passes and stable discs are common."""
    share = rng.choice([0.5, 0.5, 0.2, 0.8])
    holes = rng.sample(range(size * size), empties)
    return "".join("-" if at in holes else "XO"[rng.random() < share] for at in range(size * size))


def answers(encoding, puzzle, *arguments):
    """The shown atoms of every answer set, as text. clingo must have nothing to remark."""
    messages = []
    control = clingo.Control(["0", *arguments], logger=lambda _, text: messages.append(text))
    control.add(puzzle.encodings.text(encoding) + puzzle.program().facts_text())
    control.ground()
    assert not messages
    with control.solve(yield_=True) as models:
        return [set(map(str, model.symbols(shown=True))) for model in models]


def reversi_turn(board, side):
    """The boards after each legal move, by its cell, or by None for a pass."""
    return children(board, side) or ({None: board} if children(board, OTHER[side]) else {})


def tictactoe_turn(board, side):
    lines = (board[0:3], board[3:6], board[6:9], board[0::3], board[1::3], board[2::3])
    if {"XXX", "OOO"} & {*lines, board[0::4], board[2:7:2]}:
        return {}
    return {at: board[:at] + side + board[at + 1 :] for at in range(9) if board[at] == "-"}


def has_row(board, columns, length):
    """The marks that have so many in a row."""
    rows, found = len(board) // columns, set()
    for cell, mark in enumerate(board):
        for y, x in WAYS if mark != "-" else []:
            spots = [(cell // columns + i * y, cell % columns + i * x) for i in range(length)]
            if all(
                0 <= r < rows and 0 <= c < columns and board[r * columns + c] == mark
                for r, c in spots
            ):
                found.add(mark)
    return found


def place(board, side, cells):
    return {at: board[:at] + side + board[at + 1 :] for at in cells if board[at] == "-"}


def connect4_turn(board, side, columns=7):
    if has_row(board, columns, 4):
        return {}
    resting = [at for at in range(len(board)) if board[at + columns : at + columns + 1] != "-"]
    return place(board, side, resting)


def solver(turn, result):
    """Plain negamax, from the boards after each turn and the result of a finished game."""

    @functools.cache
    def negamax(board, side):
        after = turn(board, side).values()
        return max(-negamax(each, OTHER[side]) for each in after) if after else result(board, side)

    return negamax


def sequences(turn, board, side, depth, has_arrived=lambda board, line: False, line=()):
    """Each line of `depth` cells, or shorter if the game ends, with the board after it."""
    after = {} if len(line) == depth or has_arrived(board, line) else turn(board, side)
    if not after:
        yield line, board
    for cell, child in after.items():
        yield from sequences(turn, child, OTHER[side], depth, has_arrived, (*line, cell))


def square_name(cell, columns):
    return "pass" if cell is None else f"{chr(97 + cell % columns)}{cell // columns + 1}"


def random_tree(rng, levels, spread=6):
    if levels == 0 or rng.random() < 0.15:
        return rng.randint(-spread, spread)
    return [random_tree(rng, levels - 1, spread) for _ in range(rng.randint(1, 4))]


def tree_value(tree, pick=max):
    if isinstance(tree, int):
        return tree
    return pick(tree_value(child, min if pick is max else max) for child in tree)


def bitboard(board, mark):
    """The cells that bear a mark."""
    return sum(1 << place for place, cell in enumerate("".join(board.split())) if cell == mark)
