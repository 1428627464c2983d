"""`explain`: the rules first, then a short search, and which of the played pushes lost the game."""

import bisect
import dataclasses
import functools
from collections.abc import Iterator, Sequence
from contextlib import suppress

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.results import Explanation, Reason, Status
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.text import plural
from pyclingo_glue.engines.sokoban.engine import OutOfTurns
from pyclingo_glue.kinds.sokoban import pictures, searching
from pyclingo_glue.kinds.sokoban.diagnosis import Diagnosis
from pyclingo_glue.kinds.sokoban.level import HEADINGS, BoxPush, Cell, Level, beside
from pyclingo_glue.kinds.sokoban.notation import DIRECTIONS
from pyclingo_glue.kinds.sokoban.shortcuts import PLANNER, SEARCH, refuse_other_walks

SHORT_SEARCH = 5000
"""Turns of the search: under a second on a small level, some seconds on a large one."""
MOST_POSITIONS = 50_000
"""That are visited to see how many goals of a dead level can be filled."""
MOST_WALLS, TURNS_A_WALL = 40, 1000
"""How many walls of a dead level are taken out in turn, and the search that each gets."""

ARROWS = str.maketrans("lurd", "<^>v")
LEGEND = {
    "!": "! blamed",
    "<^>v": "< ^ > v a push to make",
    "x": "x a box is lost here",
    "~": "~ useless floor",
}
NO_DEADLOCKS = ("search", "fatal_push", "lost_from_start", "most_on_goals", "mending_wall")
"""The reasons that no deadlock rule gives."""


@dataclasses.dataclass(frozen=True)
class FatalPush(Reason):
    """`move` and `push` count from 1. `exact`: the level could be solved just before."""

    move: int = 0
    push: int = 0
    exact: bool = False


def explain(drawn: Level, moves: str, title: str, run: Run) -> Explanation:
    refuse_other_walks(run.options.encodings)
    if not run.options.allows(SEARCH):
        rules = PLANNER if run.options.encodings.edited(PLANNER) else "own rules"
        raise InputError(f"explain cannot follow your {rules}; solve can")
    level = drawn.after(moves)
    diagnosis = Diagnosis(level, depth=0, encodings=run.options.encodings)
    status: Status = "unsolvable" if diagnosis.findings[level].deadlocks else "unknown"
    reasons = list(_deadlocks(diagnosis))
    run.offer(_drawn(diagnosis, title, status, reasons))
    if not reasons:
        status, reason = _searched(level, run)
        reasons = [reason]
    if status != "solved" and diagnosis.findings[level].to_follow():
        diagnosis = Diagnosis(level, encodings=run.options.encodings)
        if lost := list(_deadlocks(diagnosis)):
            status, reasons = "unsolvable", lost
    if status == "unsolvable" and moves:
        run.offer(_drawn(diagnosis, title, status, reasons))
        reasons = [*reasons, _fatal_push(drawn, moves, run)]
    elif status == "unsolvable" and reasons[0].rule == "search":
        run.offer(_drawn(diagnosis, title, status, reasons))
        reasons = [*reasons, *_for_the_designer(level, run)]
    return _drawn(diagnosis, title, status, reasons)


def _deadlocks(diagnosis: Diagnosis) -> Iterator[Reason]:
    """The plainest rule that fires, and any other that blames other boxes."""
    level = diagnosis.start
    named: set[Cell] = set()
    if line := diagnosis.losing_line(level):
        rule, cells = _blamed(diagnosis, functools.reduce(Level.pushed, line, level))[0]
        forced = diagnosis.findings[level].forced
        start = "forced" if len(forced) == 1 else "every forced push loses; for example"
        message = f"{start}: {_pushes(line, ', then ')}; and then {_worded(diagnosis, rule, cells)}"
        named = {box for box, _ in forced}
        yield Reason("forced_move", message, _json(sorted(named)))
    for rule, cells in _blamed(diagnosis, level):
        if not named or (named.isdisjoint(cells) and not level.boxes.isdisjoint(cells)):
            named.update(cells)
            yield Reason(rule, _worded(diagnosis, rule, cells), _json(cells))


def _blamed(diagnosis: Diagnosis, position: Level) -> list[tuple[str, list[Cell]]]:
    return list(diagnosis.findings[position].deadlocks.items())


def _remarks(diagnosis: Diagnosis) -> Iterator[Reason]:
    found = diagnosis.findings[diagnosis.start]
    for rule, pushes, message in (
        ("forced_push", found.forced, "a closed room has to be opened, so push {} next"),
        ("better_push", found.better, "it loses nothing to push {}"),
    ):
        if pushes and diagnosis.losing_line(diagnosis.start) is None:
            cells = _json(sorted({box for box, _ in pushes}))
            yield Reason(rule, message.format(_pushes(pushes, " or ")), cells)
    for rule, squares, message in (
        ("dead_floor", diagnosis.dead_squares, "a box is lost on {}, marked x or ~"),
        ("useless_floor", diagnosis.useless_squares, "nothing is lost by filling {}, marked ~"),
    ):
        if squares:
            yield Reason(rule, message.format(plural(len(squares), "square")), _json(squares))


def _searched(level: Level, run: Run) -> tuple[Status, Reason]:
    try:
        plan = searching.any_solution(level, run, SHORT_SEARCH)
    except OutOfTurns:
        return "unknown", Reason("search", "no rule fires, and a short search does not decide")
    if plan is None:
        return "unsolvable", Reason("search", "no rule fires, but every line of pushes fails")
    message = f"{plan.moves} solves it" if plan.moves else "it is solved already"
    return "solved", Reason("search", message)


def _for_the_designer(level: Level, run: Run) -> Iterator[Reason]:
    with suppress(OutOfTurns):
        most = searching.most_on_goals(level, run, MOST_POSITIONS)
        message = f"{most} of the {len(level.goals)} goals can be filled at once, and no more"
        yield Reason("most_on_goals", message)
    if walls := list(_mending_walls(level, run)):
        message = f"it can be solved without the wall at {' or '.join(map(_cell, walls))}"
        yield Reason("mending_wall", message, _json(walls))


def _mending_walls(level: Level, run: Run) -> Iterator[Cell]:
    """Walls without which a short search solves the level."""
    for wall in _inner_walls(level)[:MOST_WALLS]:
        opened = dataclasses.replace(level, walls=level.walls - {wall}, floor=level.floor | {wall})
        with suppress(OutOfTurns):
            if searching.any_solution(opened, run, TURNS_A_WALL):
                yield wall


def _inner_walls(level: Level) -> list[Cell]:
    """Those beside the player's floor whose removal leaves the level closed."""
    inside = level.inside()
    closed = level.walls | inside
    around = {wall: {beside(wall, letter) for letter in HEADINGS} for wall in sorted(level.walls)}
    return [wall for wall, cells in around.items() if cells & inside and cells <= closed]


def _fatal_push(drawn: Level, moves: str, run: Run) -> Reason:
    """A lost game stays lost, so the first lost position can be found by bisection."""
    numbers = [number for number, letter in enumerate(drawn.spelt(moves), 1) if letter.isupper()]

    @functools.cache
    def status(pushes: int) -> Status:
        level = drawn.after(moves[: numbers[pushes - 1]] if pushes else "")
        found, _ = _searched(level, run)
        if found != "unknown":
            return found
        diagnosis = Diagnosis(level, encodings=run.options.encodings)
        return "unknown" if diagnosis.losing_line(level) is None else "unsolvable"

    push = bisect.bisect(range(len(numbers)), False, key=lambda n: status(n) == "unsolvable")
    if not push:
        return Reason("lost_from_start", "the level was unsolvable before the first push")
    move, exact = numbers[push - 1], status(push - 1) == "solved"
    box = drawn.after(moves[:move]).player
    what = f"push {push} (move {move}), {_pushes([(box, moves[move - 1])])},"
    message = f"{what} was fatal" if exact else f"{what} or an earlier one was fatal"
    return FatalPush("fatal_push", message, _json([box]), move=move, push=push, exact=exact)


def _drawn(diagnosis: Diagnosis, title: str, status: Status, reasons: list[Reason]) -> Explanation:
    """The level, and beside it the same with marks."""
    level, found = diagnosis.start, diagnosis.findings[diagnosis.start]
    floor = [(diagnosis.dead_squares, "x"), (diagnosis.useless_squares, "~")]
    taken = {*level.boxes, level.player}
    marks = {cell: mark for cells, mark in floor for cell in cells if cell not in taken}
    for reason in reasons:
        if reason.rule not in NO_DEADLOCKS:
            marks |= dict.fromkeys(((cell[0], cell[1]) for cell in reason.cells or ()), "!")
    if diagnosis.losing_line(level) != []:
        marks |= dict(found.better + found.forced)
    return Explanation(
        status=status,
        reasons=[*reasons, *_remarks(diagnosis)],
        drawing=_side_by_side(level, marks),
        paint=functools.partial(pictures.picture, diagnosis.encodings, level, title, marks=marks),
    )


def _side_by_side(level: Level, marks: dict[Cell, str]) -> str:
    """Under the last digits of the columns, and over a legend."""
    height, width = level.size()
    ruler = "".join(str(column % 10) for column in range(1, width + 1))
    marked = level.text(marks).translate(ARROWS)
    rows = zip(
        ["", *range(1, height + 1)],
        [ruler, *level.text().split("\n")],
        [ruler, *marked.split("\n")],
        strict=True,
    )
    lines = [f"{row:>{len(str(height))}} {left:{width}}    {right}" for row, left, right in rows]
    legend = [meaning for signs, meaning in LEGEND.items() if set(signs) & set(marked)]
    return "\n".join([*lines, ";  ".join(legend)]).rstrip()


def _worded(diagnosis: Diagnosis, rule: str, cells: Sequence[Cell]) -> str:
    return diagnosis.words(rule, ", ".join(map(_cell, cells)))


def _pushes(pushes: Sequence[BoxPush], joint: str = "") -> str:
    return joint.join(f"{_cell(box)} {DIRECTIONS[letter]}" for box, letter in pushes)


def _cell(cell: Cell) -> str:
    return "({},{})".format(*cell)


def _json(cells: Sequence[Cell]) -> list[list[int]]:
    return [list(cell) for cell in cells]
