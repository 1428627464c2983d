"""Finds the typing error in a set of tiles: doubtful labels first, then the smallest repairs."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import partial
from itertools import islice

from clorm import Predicate

from pyclingo_glue.core.boards import Turn
from pyclingo_glue.core.findings import findings
from pyclingo_glue.core.results import Explanation, Reason
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.tiles import pictures
from pyclingo_glue.kinds.tiles.predicates import Back, Tile
from pyclingo_glue.kinds.tiles.puzzle import Tiles


class WrongHalf(Predicate, name="wrong_half"):
    tile: int
    face: int
    side: int
    label: int


class WrongDirection(Predicate, name="wrong_direction"):
    tile: int
    face: int


def explain(puzzle: Tiles, run: Run) -> Explanation:
    found = _solutions(puzzle, run, puzzle._facts(), 2)
    explanation = Explanation(status="solved" if found else "unsolvable", drawing=puzzle.text())
    reasons: list[Reason] = []

    def report() -> Explanation:
        grave = [reason for reason in reasons if not found or reason.rule == "misspelling"]
        suspects = {tile for reason in grave for tile in reason.tiles or ()}
        paint = partial(pictures.cards, puzzle, suspects)
        return dataclasses.replace(explanation, reasons=list(reasons), paint=paint)

    run.offer(report())
    reasons += _doubts(puzzle, run, is_solvable=bool(found))
    if found:
        how_many = "exactly one solution" if found == 1 else "several solutions"
        caution = "a mistyped set often has one too, so compare the drawing with the tiles"
        merged = "" if run.options.has_own_rules else " up to symmetry"
        verb = "is" if found == 1 else "are"
        reasons.append(Reason("solvable", f"there {verb} {how_many}{merged}; {caution}"))
        return report()
    doubts = len(reasons)
    for search in (_looser_rules, _retypings):
        run.offer(report())
        reasons += search(puzzle, run)
    if len(reasons) == doubts:
        message = "no single swapped half, no reversed tile and no further turning gives a solution"
        reasons.append(Reason("no_repair", message))
    return report()


def _solutions(puzzle: Tiles, run: Run, facts: Sequence[Predicate], most: int = 1) -> int:
    program = dataclasses.replace(puzzle._program(run.options), facts=facts)
    return len(list(islice(run.answers(run.ground(program), puzzle.shown), most)))


def _doubts(puzzle: Tiles, run: Run, is_solvable: bool) -> Iterator[Reason]:
    facts, labels = puzzle._facts(), puzzle.labels
    found, lonely = findings("tiles/doubts.lp", facts), defaultdict(list)
    for (times,) in found["shortage"]:
        message = (
            f"the rim needs {puzzle.rim!r} {plural(times, 'time')} more than the tiles have it"
        )
        yield Reason("rim_shortage", message)
    for tile, label in found["lonely"]:
        lonely[label].append(tile)
    partnered = [text for label, text in labels.by_number.items() if label not in lonely]
    for label, tiles in sorted(lonely.items()):
        text = labels.by_number[label]
        where = ", ".join(map(puzzle.title, tiles))
        message = f"{text!r} on tile{'s' * (len(tiles) > 1)} {where} has no partner"
        yield Reason("no_partner", message, tiles=tiles)
        picture = labels.key(text)[0]
        others = [other for other in partnered if labels.key(other)[0] != picture]
        for meant in get_close_matches(text, others, n=1, cutoff=0.7):
            message = f"{text!r} may be a misspelling of {meant!r}"
            mended = [_relabelled(fact, label, labels.number(meant)) for fact in facts]
            if not is_solvable and _solutions(puzzle, run, mended):
                message += ", with which there is a solution"
            yield Reason("misspelling", message, tiles=tiles)


def _relabelled(fact: Predicate, old: int, new: int) -> Predicate:
    is_affected = isinstance(fact, Tile | Back) and fact.label == old
    return fact.clone(label=new) if is_affected else fact


def _looser_rules(puzzle: Tiles, run: Run) -> Iterator[Reason]:
    looser = {"none": ["rotate", "flip"], "rotate": ["flip"], "flip": []}[puzzle.turn]
    for turn in looser:
        facts = [Turn(turn) if isinstance(fact, Turn) else fact for fact in puzzle._facts()]
        if _solutions(puzzle, run, facts):
            verb = "turned" if turn == "rotate" else "turned over"
            message = f"there is a solution if tiles may be {verb}: write turn: {turn}"
            yield Reason(f"allow_{turn}", message)
            return


def _retypings(puzzle: Tiles, run: Run) -> Iterator[Reason]:
    program = dataclasses.replace(
        puzzle._program(run.options),
        encodings=["tiles/repair.lp"],
        constants={},
        options=["--project=project"],
    )
    answers = run.answers(run.ground(program), [WrongHalf, WrongDirection])
    repairs = {atom for atoms in answers for atom in atoms}
    for repair in sorted(repairs, key=lambda atom: (atom.tile, atom.raw)):
        tile = f"{'the back of ' * repair.face}tile {puzzle.title(repair.tile)}"
        if isinstance(repair, WrongDirection):
            typed = "clockwise" if puzzle.direction == "anticlockwise" else "anticlockwise"
            rule, guess = "wrong_direction", f"{tile} was typed {typed}"
        else:
            typed = puzzle.faces[repair.tile - 1][repair.face][repair.side - 1]
            meant, side = puzzle.labels.by_number[repair.label], _side_name(puzzle, repair.side)
            rule, guess = "wrong_half", f"{tile} has {meant!r}, not {typed!r}, {side}"
        yield Reason(rule, f"there is a solution if {guess}", tiles=[repair.tile])


def _side_name(puzzle: Tiles, side: int) -> str:
    if puzzle.shape == "square":
        return ("at the top", "on the right", "at the bottom", "on the left")[side - 1]
    return f"on side {side}, counted clockwise"
