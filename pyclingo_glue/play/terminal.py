"""A game in the terminal."""

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.text import printable
from pyclingo_glue.engines.games.search import PASS
from pyclingo_glue.kinds.games.answers import signed
from pyclingo_glue.kinds.games.notation import COLUMNS, EMPTY, FIRST, SECOND
from pyclingo_glue.kinds.games.record import Record
from pyclingo_glue.kinds.games.reversi.puzzle import Reversi
from pyclingo_glue.play.players import EnginePlayer, EngineSettings, Forfeit, Player

HELP = "Type a square such as d3, or hint, undo or quit. The legal moves are marked."
HINT_SECONDS = 0.5
BAIZE, LAST_MOVE = "on color(28)", "on color(136)"
SYMBOLS = {
    FIRST: ("●", "color(16)"),
    SECOND: ("●", "color(231)"),
    EMPTY: ("·", "color(22)"),
    "+": ("+", "bold color(226)"),
}


class TerminalGame:
    """A person, who plays `side` by typing `lines`, against a player."""

    def __init__(self, record: Record, side: int, opponent: Player, lines: Iterator[str]) -> None:
        self.record, self.side, self.opponent, self.lines = record, side, opponent, lines
        self.console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)

    def play(self) -> None:
        say = self.console.print
        say(f"You are {Reversi.sides[self.side]}. {HELP}")
        try:
            while legal := self.record.legal:
                colour = Reversi.sides[self.record.side].capitalize()
                if self.record.side == self.side and legal != [PASS]:
                    self._show()
                    self.record = self._ask()
                else:
                    self.record = self.opponent.play(self.record)  # or the person's forced pass
                    name = self.record.name(move := self.record.moves[-1])
                    say(f"{colour} plays {name}." if move else f"{colour} has no move, and passes.")
            self._show()
            lead = self.record.score(self.side)
            say(f"You {'win' if lead > 0 else 'lose'} by {abs(lead)}." if lead else "A draw.")
        except EOFError:
            say()
        except Forfeit as fault:
            say(printable(f"Your opponent gives up: {fault}"))
        finally:
            if self.record.moves:
                say(f"The moves, for --moves: {self.record.transcript()}")

    def _ask(self) -> Record:
        record, say = self.record, self.console.print
        while True:
            say(f"{' '.join(record.names(record.legal))}> ", end="")
            try:
                match word := next(self.lines, "quit").strip().casefold():
                    case "q" | "quit" | "exit":
                        raise EOFError
                    case "u" | "undo":
                        return self._undone()
                    case "h" | "hint":
                        say(_hint(record))
                    case "" | "?" | "help":
                        say(HELP)
                    case _:
                        return record.then(record.parse_move(word))
            except InputError as error:
                say(printable(str(error)))

    def _undone(self) -> Record:
        """Back to before the person's last move."""
        for ply in reversed(range(len(self.record.moves))):
            if self.record.moves[ply] != PASS and self.record.before(ply).side == self.side:
                return self.record.before(ply)
        raise InputError("You have no move to take back.")

    def _show(self) -> None:
        record, marks = self.record, dict.fromkeys(self.record.legal, "+")
        is_plain = self.console.color_system in (None, "standard") or self.console.no_color
        board = record.text(marks) if is_plain else _coloured(record, marks)
        black, white = record.piece_counts
        tally = f"X black {black}, O white {white}" if is_plain else f"black {black}, white {white}"
        self.console.print("", board, f"  {tally}", sep="\n")


def _hint(record: Record) -> str:
    best = EnginePlayer(record.grid.rows, EngineSettings(time=HINT_SECONDS)).think(record)
    score = signed(best.score) if best.exact else f"about {signed(best.score)}"
    return f"Try {record.name(best.move or PASS)}: {score} for you."


def _coloured(record: Record, marks: dict[int, str]) -> Text:
    last = next((move for move in reversed(record.moves) if move), PASS)
    board = Text("   " + "  ".join(COLUMNS[: record.grid.rows]))
    for row, cells in enumerate(record.board(marks), 1):
        board.append(f"\n{row} ")
        for column, (mark, ink) in enumerate(map(SYMBOLS.__getitem__, cells), 1):
            ground = LAST_MOVE if record.grid.square(row, column) == last else BAIZE
            board.append(f" {mark} ", f"{ink} {ground}")
    return board
