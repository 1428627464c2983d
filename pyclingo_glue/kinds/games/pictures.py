"""The facts that `games/view.lp` takes beside those of an instance."""

from collections.abc import Iterable, Mapping

from clorm import ConstantStr, Predicate

from pyclingo_glue.engines.games.search import PASS
from pyclingo_glue.kinds.games.notation import COLUMNS, Grid


class Heading(Predicate):
    column: int
    text: str


class Note(Predicate):
    row: int
    column: int
    text: str


class Mark(Predicate):
    row: int
    column: int


class Mistake(Predicate):
    row: int
    column: int


class Colour(Predicate):
    side: ConstantStr
    colour: str


def view_facts(
    grid: Grid,
    colours: Mapping[str, str],
    best: Iterable[int],
    mistakes: Iterable[int],
    notes: Mapping[int, str],
) -> list[Predicate]:
    return [
        *(Heading(*each) for each in enumerate(COLUMNS[: grid.columns], 1)),
        *(Colour(*each) for each in colours.items()),
        *(Mark(*grid.coordinates(move)) for move in best if move != PASS),
        *(Mistake(*grid.coordinates(move)) for move in mistakes),
        *(Note(*grid.coordinates(move), note) for move, note in notes.items() if move != PASS),
    ]
