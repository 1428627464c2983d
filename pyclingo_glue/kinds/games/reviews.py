"""The review of a game, as a report, as text and as a picture with a graph."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from pyclingo_glue.core.results import Explanation, Reason
from pyclingo_glue.core.svg import FAINT, INK, PAPER, Drawing
from pyclingo_glue.core.text import plural, printable
from pyclingo_glue.kinds.games.answers import signed
from pyclingo_glue.kinds.games.instance import GameInstance

BAR_CELLS = 12  # on either side of the axis, in a terminal
GRAPH_HEIGHT, TEXT_HEIGHT, SCALE_WIDTH = 120, 20, 40
MISTAKE = "#ff9f43"  # as in games/view.lp


@dataclass(frozen=True, kw_only=True)
class MoveLoss(Reason):
    """One move of a game, beside the best that there was.

    `score` is for the side that moved, and `lead` is the same for the game's first side.
    """

    number: int
    side: str
    move: str
    score: float
    lead: float
    best: str
    loss: float
    empties: int
    exact: bool


@dataclass(frozen=True, kw_only=True)
class Review(Explanation):
    """All by side, but `result`: the first side's score, if the game is over."""

    players: dict[str, str]
    losses: dict[str, float]
    pieces: dict[str, int]
    result: int | None

    def __str__(self) -> str:
        moves = [reason for reason in self.reasons if isinstance(reason, MoveLoss)]
        first, second = self.losses
        room, reach = max(len(move.message) for move in moves), _reach(moves)
        lines = [
            self.drawing,
            "",
            self._status_line(),
            f"scores are for {first}; ?? marks the moves that lost most",
            f"{'':{room}} {second:>{BAR_CELLS}}|{first}",
            *(f"{move.message:{room}} {_bar(move.lead / reach)}" for move in moves),
            "",
            _exactness(moves),
        ]
        for side, loss in self.losses.items():
            player = f" ({self.players[side]})" if side in self.players else ""
            lines.append(f"{side}{player} lost {loss:g} in all")
        count = ", ".join(f"{side} {pieces}" for side, pieces in self.pieces.items())
        if self.result is None:
            lines.append(f"the game is not over: {count}")
        else:
            lines.append(f"final count: {count}; {signed(self.result)} for {first}")
        return printable("\n".join(lines))


def _reach(moves: Sequence[MoveLoss]) -> float:
    """The largest lead of either side, to which a graph is scaled."""
    return max(1, *(abs(move.lead) for move in moves))


def _bar(share: float) -> str:
    bar = "#" * round(abs(share) * BAR_CELLS)
    return f"{bar:>{BAR_CELLS}}|" if share < 0 else f"{'':{BAR_CELLS}}|{bar}"


def _exactness(moves: Sequence[MoveLoss]) -> str:
    exact = list(takewhile(lambda move: move.exact, reversed(moves)))
    if not exact:
        return "scores with decimals are estimates"
    return f"exact from move {exact[-1].number}, with {plural(exact[-1].empties, 'empty cell')}"


def picture_of(puzzle: GameInstance, moves: Sequence[MoveLoss]) -> str:
    """The numbered game, over a graph of the lead after each move."""
    record = puzzle.record
    mistakes = [record.grid.parse_move(move.move) for move in moves if move.rule == "mistake"]
    scene = puzzle.diagram(record.before(0), record.moves, mistakes=mistakes)
    rows, columns = scene.extent()
    drawing = scene.drawing("review", footer=GRAPH_HEIGHT + 3 * TEXT_HEIGHT)
    top, width = scene.cell_size * len(rows) + TEXT_HEIGHT, scene.cell_size * len(columns)
    _draw_graph(drawing, moves, top, width)
    caption = f"{puzzle.sides[0]}'s lead; orange: lost most"
    drawing.label(width / 2, top + GRAPH_HEIGHT + 1.5 * TEXT_HEIGHT, caption, 11)
    return str(drawing)


def _draw_graph(drawing: Drawing, moves: Sequence[MoveLoss], top: float, width: float) -> None:
    reach, axis = _reach(moves), top + GRAPH_HEIGHT / 2
    step = (width - SCALE_WIDTH) / len(moves)
    for lead in (reach, 0, -reach):
        y = axis - lead / reach * GRAPH_HEIGHT / 2
        drawing.line(SCALE_WIDTH, y, width, y, stroke=FAINT, stroke_width=0.5)
        drawing.label(SCALE_WIDTH / 2, y, f"{lead:+.0f}" if lead else "0", 11)
    for place, move in enumerate(moves):
        x, height = SCALE_WIDTH + place * step, move.lead / reach * GRAPH_HEIGHT / 2
        if move.rule == "mistake":
            drawing.rect(x, top, step, GRAPH_HEIGHT, fill=MISTAKE)
        style = {"fill": INK if height > 0 else PAPER, "stroke": INK, "stroke_width": 0.5}
        drawing.rect(x + step / 5, axis - max(height, 0), step * 3 / 5, abs(height), **style)
        if move.number % 10 == 0:
            drawing.label(x + step / 2, top + GRAPH_HEIGHT + TEXT_HEIGHT / 2, str(move.number), 10)
