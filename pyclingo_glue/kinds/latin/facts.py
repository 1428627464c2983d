"""The input facts of `encodings/latin/`."""

from clorm import ConstantStr, Predicate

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
