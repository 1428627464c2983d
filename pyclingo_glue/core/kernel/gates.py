"""Expressions over bitboards, shared where equal and simplified as they are built."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from operator import and_, or_
from typing import Any


@dataclass(eq=False)
class Gate:
    """One operation on words: integers that hold a bitboard, or a flag as all zeros or all ones.

    | op       | operands        | value                | result                              |
    | input    |                 | its place            |                                     |
    | const    |                 | an integer           |                                     |
    | and      | words           | a mask               |                                     |
    | or, not  | words           |                      |                                     |
    | shift    | a word          | a distance, leftward |                                     |
    | any      | a word          |                      | a flag: some bit is set             |
    | count    | a word          |                      | the number of its bits              |
    | add, mul | numbers         |                      |                                     |
    | lookup   | a number        | a table              | that entry                          |
    | entries  | see below       | `Patterns`           | the sum of their entries            |
    | among    | a number        | (a bit set, a limit) | a flag: the number is in the set    |
    | state    |                 | a name               | a word that a loop feeds back       |
    | settled  |                 | (a loop, a word)     | that word, once the loop is at rest |

    The operands of `entries` are the tables, where the stage begins in them, and the words.
    """

    op: str
    operands: tuple["Gate", ...]
    value: Any
    support: int  # the bits that can be set
    in_loop: bool  # changes from one turn of a loop to the next

    @property
    def needs_mask(self) -> bool:
        return self.support != reduce(and_, (operand.support for operand in self.operands))


@dataclass(eq=False)
class Loop:
    """A least fixpoint: each state starts as `start` and becomes `update`, until none changes."""

    states: list[Gate] = field(default_factory=list)
    starts: list[Gate] = field(default_factory=list)
    updates: list[Gate] = field(default_factory=list)
    words: list[Gate] = field(default_factory=list)  # all that it computes, updates included

    def invariants(self) -> list[Gate]:
        """What the body reads that can be computed before the loop."""
        seen = dict.fromkeys(self.words)
        todo = list(seen)
        for gate in todo:
            if gate.in_loop:
                fresh = [operand for operand in gate.operands if operand not in seen]
                seen.update(dict.fromkeys(fresh))
                todo += fresh
        return [gate for gate in seen if not gate.in_loop]


class Gates:
    """Builds gates. With a `width`, they are masked so that a shift may also be a rotation."""

    def __init__(self, width: int | None) -> None:
        self.width = width
        self.ones = -1 if width is None else (1 << width) - 1
        self._known: dict[tuple[object, ...], Gate] = {}

    def make(
        self, op: str, operands: Sequence[Gate] = (), value: object = None, support: int = -1
    ) -> Gate:
        key = (op, value, *operands)
        if key not in self._known:
            in_loop = op == "state" or any(operand.in_loop for operand in operands)
            self._known[key] = Gate(op, tuple(operands), value, support & self.ones, in_loop)
        return self._known[key]

    def const(self, value: int) -> Gate:
        return self.make("const", (), value & self.ones, value)

    def moved(self, bits: int, distance: int) -> int:
        if self.width is None:
            return bits << distance if distance >= 0 else bits >> -distance
        distance %= self.width
        return (bits << distance | bits >> self.width - distance) & self.ones

    def shift(self, word: Gate, distance: int) -> Gate:
        if word.op == "const":
            return self.const(self.moved(word.value, distance))
        if not distance:
            return word
        return self.make("shift", [word], distance, self.moved(word.support, distance))

    def negation(self, word: Gate) -> Gate:
        if word.op == "const":
            return self.const(~word.value)
        if word.op == "among":
            return self.among(word.operands[0], ~word.value[0], word.value[1])
        return self.make("not", [word])

    def conjunction(self, words: Iterable[Gate], mask: int = -1) -> Gate:
        operands = list(dict.fromkeys(words))
        support = reduce(and_, (word.support for word in operands), mask & self.ones)
        operands = [word for word in operands if word.op != "const"]
        if not support or not operands:
            return self.const(support)
        if support == self.ones and _count_alike(operands):
            allowed = reduce(and_, (flag.value[0] for flag in operands))
            return self.among(operands[0].operands[0], allowed, operands[0].value[1])
        steady = [word for word in operands if not word.in_loop]
        if 0 < len(steady) < len(operands):  # one gate, to be computed before the loop
            operands = [self.conjunction(steady, support), *(w for w in operands if w.in_loop)]
        return self.make("and", operands, support, support)

    def disjunction(self, words: Iterable[Gate]) -> Gate:
        operands = [word for word in dict.fromkeys(words) if word.support]
        if len(operands) <= 1:
            return operands[0] if operands else self.const(0)
        if _count_alike(operands):
            allowed = reduce(or_, (flag.value[0] for flag in operands))
            return self.among(operands[0].operands[0], allowed, operands[0].value[1])
        return self.make("or", operands, None, reduce(or_, (word.support for word in operands)))

    def some(self, word: Gate) -> Gate:
        if word.op == "const":
            return self.const(-bool(word.value))
        return self.make("any", [word])

    def among(self, number: Gate, allowed: int, limit: int) -> Gate:
        """Whether `number`, which is at most `limit`, is a bit of `allowed`."""
        return self.make("among", [number], (allowed & (2 << limit) - 1, limit))

    def total(self, weighted: Iterable[tuple[Gate, Gate]]) -> Gate:
        """The sum of each word's number of bits times its weight."""
        products = [self.make("mul", [self.make("count", [word]), by]) for word, by in weighted]
        return self.make("add", products) if products else self.const(0)


def _count_alike(flags: Sequence[Gate]) -> bool:
    """All test the same number, so that one test can do: `N = #count{...}, N\\2 = 1` is cheap."""
    return all(flag.op == "among" and flag.operands == flags[0].operands for flag in flags)
