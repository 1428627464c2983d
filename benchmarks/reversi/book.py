"""Compute the opening book, and write `encodings/reversi/openings.book`.

    python -m benchmarks.reversi.book

The book grows along the lines that good players are likely to choose: a line costs what its moves
give away, and a little for each move, and the cheapest one is searched next.
"""

import heapq

import click

from pyclingo_glue.core.encodings import BUNDLED
from pyclingo_glue.core.files import write_whole
from pyclingo_glue.engines.games.engine import USUAL_SELECTIVITY, Engine
from pyclingo_glue.engines.games.loading import compiled
from pyclingo_glue.engines.games.search import PASS
from pyclingo_glue.kinds.games.reversi import Reversi
from pyclingo_glue.play.players import BOOK, book_of

MOVE_COST = 60  # in hundredths of a disc
SIDE_DEPTH = 7  # at which the other moves are compared with the best one
HEADER = """\
# The engine's own moves at depth {depth}, written by `python -m benchmarks.reversi.book`.
# The discs of the side to move and of its foe, as bits from a1 in reading order; the move's cell.
"""


@click.command()
@click.option("--positions", default=400)
@click.option("--depth", default=17)
def grow(positions: int, depth: int) -> None:
    start = Reversi()
    functions = compiled(start.search_program())
    engine = Engine(functions, table_bits=20, patterns=start.pattern_tables())
    book = book_of(start, text="")
    waiting = [(0, book.standard(start.record.position))]
    while len(book.moves) < positions:
        cost, position = heapq.heappop(waiting)
        moves = engine.moves(position)
        if position in book.moves or moves in ([], [PASS]):
            continue
        values = {move: engine.worth(position, move, SIDE_DEPTH).value for move in moves}
        *_, best = engine.deepen(position, depth, USUAL_SELECTIVITY)
        book.moves[position] = best.move
        for move, value in values.items():
            loss = 0 if move == best.move else max(values[best.move] - value, 0)
            after = book.standard(engine.play(position, move))
            heapq.heappush(waiting, (cost + loss + MOVE_COST, after))
    write_whole(BUNDLED / BOOK, HEADER.format(depth=depth) + book.text())


if __name__ == "__main__":
    grow()
