"""Writes levels and solutions into a SOK file, around all that it holds already."""

import re
import textwrap
from collections.abc import Sequence
from typing import NamedTuple, Self

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.kinds.sokoban import sok
from pyclingo_glue.kinds.sokoban.checking import solves
from pyclingo_glue.kinds.sokoban.formats import LevelOrigin, by_board
from pyclingo_glue.kinds.sokoban.level import Level
from pyclingo_glue.kinds.sokoban.notation import read_moves
from pyclingo_glue.kinds.sokoban.plan import Plan

MOVES_A_LINE = 70


class Work(NamedTuple):
    """A level to save, with the text that came with it. Without a solution, `moves` is empty."""

    level: Level
    title: str
    heading: str
    notes: str
    moves: str

    @classmethod
    def of(cls, puzzle: Puzzle[Plan], level: Level, plan: Plan | None) -> Self:
        heading, notes = "", f"Source: {_one_line(puzzle.source)}" if puzzle.source else ""
        if isinstance(puzzle._origin, LevelOrigin):
            heading, notes = puzzle._origin.heading, puzzle._origin.notes
        moves = level.spelt(read_moves(plan.moves)) if plan else ""
        return cls(level, _one_line(puzzle.name or ""), heading, notes, moves)


def _one_line(text: str) -> str:
    return " ".join(text.split())


class Effort(NamedTuple):
    """Less is better, and pushes count first."""

    pushes: int
    moves: int


def merged(text: str, works: Sequence[Work]) -> str:
    """The file's text with the levels that it lacks, and the solutions that beat its own."""
    collection = sok.read(text)
    for work, entry in zip(works, _entries(collection, works), strict=True):
        if not entry:
            text = _with_level(text, work, collection.has_titles_first)
    lines = dict(enumerate(text.split("\n"), 1))
    for work, entry in zip(works, _entries(sok.read(text), works), strict=True):
        if entry and work.moves:
            _add_solution(lines, entry, work)
    return "\n".join(lines.values()).rstrip("\n") + "\n"


def _entries(collection: sok.Collection, works: Sequence[Work]) -> list[sok.Entry | None]:
    """Where each level stands. Of two with one board each has its own place, by title if it can."""
    boards, titles = by_board(collection), {work.title for work in works}
    found: list[sok.Entry | None] = []
    for work in works:
        twins = boards.get(work.level.text(), [])
        fitting = [entry for entry in twins if entry.title == work.title]
        fitting += [entry for entry in twins if entry.title not in titles]
        found.append(fitting[0] if fitting else None)
        if fitting:
            twins.remove(fitting[0])
    return found


def _with_level(text: str, work: Work, has_titles_first: bool) -> str:
    title = f"Title: {work.title}"
    board = re.sub(r"(?m)^ *(\*{3,}|\.{3,})$", r"\g<0>-", work.level.text())  # or it is a ruler
    level = [title, board, work.notes] if has_titles_first else [board, title, work.notes]
    # After another level, the collection's `Title:` would pass for that level's.
    heading = re.sub(r"(?im)^title\s*:", "Collection:", work.heading)
    is_known = heading in text or work.heading in text
    paragraphs = [text, "" if is_known else heading, "\n".join(level)]
    return "\n\n".join(part.rstrip("\n") for part in paragraphs if part.strip()) + "\n"


def _add_solution(lines: dict[int, str], entry: sok.Entry, work: Work) -> None:
    """An older one goes only if it is better in no way, and nothing is written about it."""
    ours, beaten = _effort(work.level, work.moves), []
    for game in entry.games():
        try:
            moves = read_moves(game.moves())
        except InputError:
            continue
        if moves == work.moves.lower():
            return
        if solves(work.level, moves):
            theirs = _effort(work.level, moves)
            if theirs <= ours:
                return
            if theirs.moves >= ours.moves and _is_bare(game, lines):
                beaten.append(game)
    solution = "\n".join(["Solution:", *textwrap.wrap(work.moves, MOVES_A_LINE)])
    if beaten and (title := beaten[0].title):
        lines[title.number] = solution
        for line in beaten[0].lines:
            del lines[line.number]
        return
    last = [line for line in entry.rows + entry.after if line.text.strip()][-1].number
    gap = "\n" if lines.get(last + 1, "").strip() else ""
    lines[last] += f"\n\n{solution}{gap}"


def _effort(level: Level, moves: str) -> Effort:
    return Effort(len(level.pushes_in(moves)), len(moves))


def _is_bare(game: sok.SavedGame, lines: dict[int, str]) -> bool:
    has_plain_title = bool(game.title and game.title.words in ("Solution", "Solution:"))
    return has_plain_title and not lines.get(game.lines[-1].number + 1, "").strip()
