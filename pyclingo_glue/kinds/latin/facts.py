"""The input facts of `encodings/latin/`."""

from collections import defaultdict
from typing import Any

from clorm import ConstantStr, Predicate

from pyclingo_glue.core.fact_files import Facts, grid_of
from pyclingo_glue.core.grids import HOLE
from pyclingo_glue.kinds.latin.keys import Keys
from pyclingo_glue.kinds.latin.notation import entries


class Order(Predicate):
    size: int


class Symbol(Predicate):
    number: int
    text: str


class Given(Predicate):
    row: int
    column: int
    symbol: int


class Squares(Predicate):
    number: int


class MateGiven(Predicate, name="mate_given"):
    square: int
    row: int
    column: int
    symbol: int


class Rule(Predicate):
    keyword: ConstantStr


class Boxes(Predicate):
    rows: int
    columns: int


class InRegion(Predicate, name="in_region"):
    row: int
    column: int
    region: str


class WordIn(Predicate, name="word_in"):
    word_list: int
    way: ConstantStr
    where: int | ConstantStr


class Letter(Predicate):
    word_list: int
    word: int
    place: int
    symbol: int


def clue(square: int, row: int, column: int, symbol: int) -> Predicate:
    return Given(row, column, symbol) if square == 1 else MateGiven(square, row, column, symbol)


def all_facts(puzzle: Keys) -> list[Predicate]:
    numbers, facts = puzzle.numbers(), setting(puzzle)
    facts += [clue(square, r, c, numbers[symbol]) for square, r, c, symbol in puzzle.clues()]
    facts += word_places(puzzle)
    for number, word_list in enumerate(puzzle.words, 1):
        for index, word in enumerate(word_list.words or (), 1):
            facts += [Letter(number, index, at, numbers[x]) for at, x in enumerate(word, 1)]
    return facts


def word_places(puzzle: Keys) -> list[WordIn]:
    lists = enumerate(puzzle.words, 1)
    return [WordIn(number, *place) for number, each in lists for place in each.places()]


def setting(puzzle: Keys) -> list[Predicate]:
    """The facts that many instances have in common."""
    facts: list[Predicate] = [Order(puzzle.order)]
    if puzzle.orthogonal > 1:
        facts.append(Squares(puzzle.orthogonal))
    if puzzle.boxes:
        facts.append(Boxes(*puzzle.boxes))
    facts += [InRegion(r, c, name) for _, r, c, name in entries(puzzle.regions)]
    facts += map(Rule, puzzle.rules)
    facts += [Symbol(number, symbol) for symbol, number in puzzle.numbers().items()]
    return facts


def keys_from_facts(facts: Facts) -> dict[str, Any]:
    """The reverse of `all_facts`, for facts that `invalid.lp` has passed."""
    order = facts.one("order", int) or 0
    named = dict(facts.rows("symbol", int, object))
    symbols = named or {number: number for number in range(1, order + 1)}
    clues: dict[int, dict[tuple[int, int], Any]] = defaultdict(dict)
    given = [(1, *row) for row in facts.rows("given", int, int, int)]
    for square, row, column, symbol in given + facts.rows("mate_given", int, int, int, int):
        clues[square][row, column] = symbols.get(symbol, HOLE)
    grid, *mates = [
        grid_of(clues[square], HOLE, (order, order)) for square in range(1, max([1, *clues]) + 1)
    ]
    regions = {(row, column): name for row, column, name in facts.rows("in_region", int, int, str)}
    facts.restated("squares", int)  # one square goes without saying
    return {
        "order": order,
        "symbols": [*map(str, symbols.values())],
        "grid": grid,
        "mates": mates,
        "orthogonal": facts.one("squares", int),
        "boxes": facts.one("boxes", int, int),
        "regions": grid_of(regions, HOLE) if regions else None,
        "rules": [rule for [rule] in facts.rows("rule", str)],
        "words": _word_lists(facts, symbols),
    }


def _word_lists(facts: Facts, symbols: dict[int, Any]) -> list[dict[str, Any]]:
    """Lists and words are numbered afresh, which no solution shows."""
    words: dict[int, dict[int, str]] = defaultdict(lambda: defaultdict(str))
    for word_list, word, _, symbol in facts.restated("letter", int, int, int, int):
        words[word_list][word] += str(symbols.get(symbol, HOLE))
    places: dict[int, dict[str, Any]] = defaultdict(dict)
    for word_list, way, where in facts.rows("word_in", int, str, object):
        places[word_list][way] = where
    anywhere = {"row": "any", "column": "any"}
    return [
        {"from": [*words[word_list].values()], **({} if ways == anywhere else ways)}
        for word_list, ways in places.items()
    ]
