"""A game in the terminal."""

from string import ascii_lowercase

from rich.console import Console
from rich.text import Text

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.text import printable
from pyclingo_glue.kinds.games.answers import signed
from pyclingo_glue.kinds.games.game import rules_of
from pyclingo_glue.kinds.games.notation import parse_move
from pyclingo_glue.kinds.games.record import Record
from pyclingo_glue.kinds.games.reversi.players import (
    EnginePlayer,
    EngineSettings,
    Forfeit,
    Player,
    Resignation,
)
from pyclingo_glue.kinds.games.reversi.puzzle import Reversi
from pyclingo_glue.kinds.games.search import PASS

HELP = "Type a square such as d3, or hint, undo or quit. The legal moves are marked."
BAIZE, LAST_MOVE = "on color(28)", "on color(136)"
INKS = ("color(16)", "color(231)")


class Sitting:
    """A person, playing `side`, against a player."""

    def __init__(self, record: Record, side: int, opponent: Player) -> None:
        self.record, self.side, self.opponent = record, side, opponent
        self.game = rules_of("reversi", record.size)
        self.console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)

    def play(self) -> None:
        self.console.print(f"You are {Reversi.sides[self.side]}. {HELP}")
        try:
            while legal := self.game.moves(self.record.position):
                self._turn(legal)
            self._show([])
            lead = self.game.score(self.record.position) * (-1) ** (self.record.side ^ self.side)
            verdict = f"You {'win' if lead > 0 else 'lose'} by {abs(lead)}." if lead else "A draw."
            self.console.print(verdict)
        except EOFError:
            self.console.print()
        except (Forfeit, Resignation, InputError) as fault:
            self.console.print(printable(f"Your opponent gives up. {fault}"))
        finally:
            if self.record.moves:
                self.console.print(f"The moves, for --moves: {self.record.transcript()}")

    def _turn(self, legal: list[int]) -> None:
        colour = Reversi.sides[self.record.side].capitalize()
        if legal == [PASS]:
            self.console.print(f"{colour} has no move, and passes.")
            self.record = self.record.then(self.game, PASS)
        elif self.record.side == self.side:
            self._show(legal)
            self.record = self._ask(legal)
        else:
            move = self.opponent.move(self.record, legal)
            self.record = self.record.then(self.game, move)
            self.console.print(f"{colour} plays {self.record.names([move])[0]}.")

    def _ask(self, legal: list[int]) -> Record:
        record = self.record
        while True:
            word = input(f"{' '.join(record.names(legal))}> ").strip().casefold()
            try:
                if word in ("q", "quit", "exit"):
                    raise EOFError
                if word in ("u", "undo"):
                    return self._undone()
                if word in ("h", "hint"):
                    best = EnginePlayer(record.size, EngineSettings(time=0.5)).think(record)
                    [name], how = record.names([best.move or PASS]), "" if best.exact else "about "
                    self.console.print(f"Try {name}: {how}{signed(best.score)} for you.")
                elif word in ("", "?", "help"):
                    self.console.print(HELP)
                else:
                    return record.then(self.game, parse_move(word, record.size))
            except InputError as error:
                self.console.print(printable(str(error)))

    def _undone(self) -> Record:
        """Back to before the person's last move."""
        for ply in reversed(range(len(self.record.moves))):
            if self.record.moves[ply] != PASS and self.record.before(ply).side == self.side:
                return self.record.before(ply)
        raise InputError("You have no move to take back.")

    def _show(self, legal: list[int]) -> None:
        record = self.record
        self.console.print()
        if self.console.color_system in (None, "standard") or self.console.no_color:
            self.console.print(record.text(dict.fromkeys(legal, "+")))
            marks = "XO"
        else:
            self.console.print(self._coloured(legal))
            marks = "  "
        counts = zip(Reversi.sides, marks, record.pieces, strict=True)
        tally = (f"{mark} {side} {word.bit_count()}".strip() for side, mark, word in counts)
        self.console.print("  " + ", ".join(tally))

    def _coloured(self, legal: list[int]) -> Text:
        record = self.record
        last = next((move for move in reversed(record.moves) if move), PASS)
        board = Text("   " + "  ".join(ascii_lowercase[: record.size]))
        for cell in range(record.size**2):
            if cell % record.size == 0:
                board.append(f"\n{cell // record.size + 1} ")
            mark, ink = ("+", "bold color(226)") if 1 << cell in legal else ("·", "color(22)")
            for word, disc_ink in zip(record.pieces, INKS, strict=True):
                mark, ink = ("●", disc_ink) if word >> cell & 1 else (mark, ink)
            board.append(f" {mark} ", f"{ink} {LAST_MOVE if 1 << cell == last else BAIZE}")
        return board
