"""Finds the typing error in a set of tiles: doubtful labels first, then the smallest repairs."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import partial
from itertools import islice, permutations

from clorm import Predicate

from pyclingo_glue.core.boards import Turn
from pyclingo_glue.core.findings import findings
from pyclingo_glue.core.results import Explanation, Reason
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.symmetry import is_broken
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.tiles import pictures, rules
from pyclingo_glue.kinds.tiles.facts import Back, Tile, facts_with
from pyclingo_glue.kinds.tiles.instance import TileSet

NO_REPAIR = (
    "no single swapped half, no reversed tile, no further turning and none of the orders of the"
    " sides that were tried gives a solution"
)


class Mistyped(Predicate):
    tile: int
    face: int
    error: int


def explain(puzzle: TileSet, run: Run) -> Explanation:
    control = run.ground(rules.program(puzzle._facts(), run.options))
    is_merged = run.options.allows(rules.SYMMETRY) and is_broken(control)
    found = len(list(islice(run.answers(control, ()), 2)))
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
        how_many = "is exactly one solution" if found == 1 else "are several solutions"
        merged = " up to symmetry" if is_merged else ""
        caution = "a mistyped set often has one too, so compare the drawing with the tiles"
        reasons.append(Reason("solvable", f"there {how_many}{merged}; {caution}"))
        return report()
    doubts = len(reasons)
    run.offer(report())
    for search in (_side_orders, _looser_rules, _retypings):
        for reason in search(puzzle, run):
            reasons.append(reason)
            run.offer(report())
    if len(reasons) == doubts:
        reasons.append(Reason("no_repair", NO_REPAIR))
    return report()


def _is_solvable(facts: Sequence[Predicate], run: Run) -> bool:
    control = run.ground(rules.program(facts, run.options))
    return next(run.answers(control, ()), None) is not None


def _doubts(puzzle: TileSet, run: Run, is_solvable: bool) -> Iterator[Reason]:
    facts, labels = puzzle._facts(), puzzle.labels
    found = findings(run.options.encodings, "tiles/doubts.lp", facts)
    for (times,) in found["shortage"]:
        more = f"{plural(times, 'time')} more than the tiles have it"
        yield Reason("rim_shortage", f"the rim needs {puzzle.rim!r} {more}")
    lonely = defaultdict(list)
    for tile, label in found["lonely"]:
        lonely[label].append(tile)
    partnered = [text for label, text in labels.by_number.items() if label not in lonely]
    for label, tiles in sorted(lonely.items()):
        text = labels.by_number[label]
        where = f"{'tile' if len(tiles) == 1 else 'tiles'} {', '.join(map(puzzle.title, tiles))}"
        yield Reason("no_partner", f"{text!r} on {where} has no partner", tiles=tiles)
        picture = labels.key(text)[0]
        others = [other for other in partnered if labels.key(other)[0] != picture]
        for meant in get_close_matches(text, others, n=1, cutoff=0.7):
            message = f"{text!r} may be a misspelling of {meant!r}"
            mended = [_relabelled(fact, label, labels.number(meant)) for fact in facts]
            if not is_solvable and _is_solvable(mended, run):
                message += ", with which there is a solution"
            yield Reason("misspelling", message, tiles=tiles)


def _relabelled(fact: Predicate, old: int, new: int) -> Predicate:
    is_affected = isinstance(fact, Tile | Back) and fact.label == old
    return fact.clone(label=new) if is_affected else fact


def _looser_rules(puzzle: TileSet, run: Run) -> Iterator[Reason]:
    looser = {"none": ["rotate", "flip"], "rotate": ["flip"], "flip": []}[puzzle.turn]
    for turn in looser:
        facts = [Turn(turn) if isinstance(fact, Turn) else fact for fact in puzzle._facts()]
        if _is_solvable(facts, run):
            verb = "turned" if turn == "rotate" else "turned over"
            message = f"there is a solution if tiles may be {verb}: write turn: {turn}"
            yield Reason(f"allow_{turn}", message)
            return


def _side_orders(puzzle: TileSet, run: Run) -> Iterator[Reason]:
    """Where tiles turn freely, it does not matter which side comes first."""
    turns_freely = (
        puzzle.turn != "none"
        and all(pin.turns is None for pin in puzzle.pins)
        and run.options.allows(rules.SYMMETRY)
    )
    for order in _likely_orders(puzzle.side_names):
        if turns_freely and order[0] != puzzle.side_names[0]:
            continue
        faces = puzzle.faces_read_as(order)
        if faces != puzzle.faces and _is_solvable(facts_with(puzzle, faces), run):
            advice = f"write sides: [{', '.join(order)}]"
            if puzzle.direction != "clockwise":
                advice += " in place of direction"
            message = f"there is a solution if all labels were typed in another order: {advice}"
            yield Reason("side_order", message)


def _likely_orders(sides: tuple[str, ...]) -> list[tuple[str, ...]]:
    """All of them; but of a hexagon's 720, those that run round the tile."""
    if len(sides) <= 4:
        return list(permutations(sides))
    ways = (sides, sides[::-1])
    return [way[start:] + way[:start] for way in ways for start in range(len(sides))]


def _retypings(puzzle: TileSet, run: Run) -> Iterator[Reason]:
    found = findings(run.options.encodings, "tiles/typos.lp", puzzle._facts(), "tiles/input.lp")
    meant: dict[Mistyped, list[str]] = defaultdict(list)
    for tile, face, error, _, label in found["meant"]:
        meant[Mistyped(tile, face, error)].append(puzzle.labels.by_number[label])
    if run.options.allows(rules.SYMMETRY):
        repairs = iter(sorted(_all_repairs_at_once(puzzle, run)))
    else:  # a user's rules know nothing of the further faces of repair.lp
        repairs = (t for t in meant if _is_solvable(_retyped(puzzle, t, meant[t]), run))
    for typo in repairs:
        yield _worded(puzzle, typo, meant[typo])


def _all_repairs_at_once(puzzle: TileSet, run: Run) -> set[Mistyped]:
    program = dataclasses.replace(
        rules.program(puzzle._facts(), run.options),
        encodings=["tiles/repair.lp"],
        options=["--project=project"],
        shown=["mistyped/3"],
    )
    return {typo for typos in run.answers(run.ground(program), [Mistyped]) for typo in typos}


def _retyped(puzzle: TileSet, typo: Mistyped, labels: list[str]) -> list[Predicate]:
    tiles = [list(faces) for faces in puzzle.faces]
    tiles[typo.tile - 1][typo.face] = tuple(labels)
    return facts_with(puzzle, tiles)


def _worded(puzzle: TileSet, typo: Mistyped, labels: list[str]) -> Reason:
    tile = f"tile {puzzle.title(typo.tile)}"
    if typo.face:
        tile = f"the back of {tile}"
    if typo.error > len(labels):
        typed = "clockwise" if puzzle.direction == "anticlockwise" else "anticlockwise"
        if puzzle.sides:
            typed = "as its mirror image"
        rule, guess = "wrong_direction", f"{tile} was typed {typed}"
    else:
        side = typo.error - 1
        typed, name = puzzle.faces[typo.tile - 1][typo.face][side], puzzle.side_names[side]
        where = f"on the {name}" if name in ("left", "right") else f"at the {name}"
        rule, guess = "wrong_half", f"{tile} has {labels[side]!r}, not {typed!r}, {where}"
    return Reason(rule, f"there is a solution if {guess}", tiles=[typo.tile])
