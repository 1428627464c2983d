"""Ground a program once, and merge the ground rules that differ only by a cell offset.

An atom that ends in a natural number is one bit of a *word*: `reach(now,17)` is bit 17 of
`reach(now,_)`. Any other atom is a *flag*. The grounder has already removed facts from the
bodies, so static predicates leave nothing behind but masks.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import clingo

from pyclingo_glue.core.kernel.refusals import (
    LiftError,
    defines,
    is_not_normal,
    needs_auxiliary,
    refusal,
)

EVERY_CELL = -1
AUXILIARY = "#"  # starts the name of a flag that the grounder invented

Literal = tuple[str, int, bool]  # a word or flag, how far to shift it left, and its sign
Shape = tuple[Literal, ...]


@dataclass(frozen=True)
class Threshold:
    """An aggregate: it holds if the weighted count of some literals reaches `bound`."""

    bound: int
    masks: dict[tuple[str, bool, int], int]  # the cells counted, by word, sign and weight


@dataclass
class Kernel:
    """A lifted program."""

    program: str
    control: clingo.Control
    # For each word or flag: the bodies that derive it, each with the cells where it applies.
    shapes: dict[str, dict[Shape, int]] = field(default_factory=dict)
    thresholds: dict[str, list[Threshold]] = field(default_factory=dict)
    cells: dict[str, int] = field(default_factory=dict)  # the bits that a word can have
    externals: set[str] = field(default_factory=set)
    # Every predicate, with the arities that are static: reading those waits for a need.
    unread: dict[str, list[int]] = field(default_factory=dict)

    def place(self, symbol: clingo.Symbol, is_fact: bool) -> tuple[str, int | None]:
        """Note an atom, and return its word and cell, or its flag and None."""
        name, cell, bit = str(symbol), None, EVERY_CELL  # text is faster than `.arguments`
        stem = name[:-1].rstrip("0123456789")
        if stem.endswith((",", "(")) and name[-2].isdigit() and name[-1] == ")":
            cell = int(name[len(stem) : -1])
            name, bit = f"{stem}_)", 1 << cell
        self.cells[name] = self.cells.get(name, 0) | bit
        if is_fact:
            shapes = self.shapes.setdefault(name, {})
            shapes[()] = shapes.get((), 0) | bit
        return name, cell

    def possible(self, name: str) -> int:
        """The bits that a word or flag can have."""
        predicate = name.partition("(")[0]
        if predicate not in self.unread and not name.startswith(AUXILIARY):
            raise LiftError(f"the program does not mention {name}")
        while self.unread.get(predicate):
            arity = self.unread[predicate].pop()
            for atom in self.control.symbolic_atoms.by_signature(predicate, arity):
                self.place(atom.symbol, is_fact=True)
        return self.cells.get(name, 0) if is_word(name) else EVERY_CELL

    def facts(self, name: str, arity: int) -> list[list[clingo.Symbol]]:
        """The arguments of each fact of a static predicate, sorted."""
        atoms = self.control.symbolic_atoms.by_signature(name, arity)
        return sorted(atom.symbol.arguments for atom in atoms if atom.is_fact)

    def literals(self, name: str) -> list[tuple[str, bool]]:
        """What `name` is derived from, with signs. An aggregate counts as negative."""
        plain = [(used, sign) for shape in self.shapes.get(name, ()) for used, _, sign in shape]
        counted = [(key[0], False) for each in self.thresholds.get(name, ()) for key in each.masks]
        return plain + counted


def is_word(name: str) -> bool:
    return name.endswith((",_)", "(_)"))


class _GroundProgram(clingo.Observer):
    def __init__(self) -> None:
        self.facts: set[int] = set()
        self.rules: list[tuple[int, Sequence[int]]] = []
        self.aggregates: list[tuple[int, int, Sequence[tuple[int, int]]]] = []
        self.externals: set[int] = set()
        self.normal = True

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        if choice or len(head) != 1:
            self.normal = False
        elif body:
            self.rules.append((head[0], body))
        else:
            self.facts.add(head[0])

    def weight_rule(
        self, choice: bool, head: Sequence[int], lower_bound: int, body: Sequence[tuple[int, int]]
    ) -> None:
        if choice or len(head) != 1:
            self.normal = False
        else:
            self.aggregates.append((head[0], lower_bound, body))

    def external(self, atom: int, value: clingo.TruthValue) -> None:
        self.externals.add(atom)


class _Places(dict[int, tuple[str, int | None]]):
    """Each atom's word and cell, or its flag and None."""

    def __missing__(self, atom: int) -> tuple[str, int | None]:
        return f"{AUXILIARY}{atom}", None


def lift(program: str, facts: Sequence[clingo.Symbol] = (), **constants: int) -> Kernel:
    """Lift `program`, whose inputs are `#external`, given static `facts` and `#const` values."""
    ground = _GroundProgram()
    options = [f"--const={name}={value}" for name, value in constants.items()]
    control = clingo.Control([*options, "--warn=none"])
    control.register_observer(ground, replace=True)
    with control.backend() as backend:
        for fact in facts:
            backend.add_rule([backend.add_atom(fact)])
    control.add(program)
    control.ground()
    if not ground.normal:
        cause = "it is a choice, a disjunction or a constraint; write a rule that derives a flag"
        raise refusal(program, cause, is_not_normal)

    kernel = Kernel(program, control)
    places = _place_atoms(kernel, ground)
    _merge_rules(kernel, ground, places)
    for head, bound, weighted in ground.aggregates:
        certain = sum(weight for literal, weight in weighted if literal in ground.facts)
        open_ = [each for each in weighted if abs(each[0]) not in ground.facts]
        threshold = Threshold(bound - certain, _masks(open_, places))
        kernel.thresholds.setdefault(places[head][0], []).append(threshold)
    return kernel


def _place_atoms(kernel: Kernel, ground: _GroundProgram) -> _Places:
    places = _Places()
    for predicate, arity, positive in kernel.control.symbolic_atoms.signatures:
        found = kernel.control.symbolic_atoms.by_signature(predicate, arity, positive)
        atoms = {atom.literal: atom for atom in found}
        if atoms.keys() <= ground.facts:
            kernel.unread.setdefault(predicate, []).append(arity)
            continue
        kernel.unread.setdefault(predicate, [])
        for literal, atom in atoms.items():
            name, _ = places[literal] = kernel.place(atom.symbol, literal in ground.facts)
            if literal in ground.externals:
                kernel.externals.add(name)
    return places


def _merge_rules(kernel: Kernel, ground: _GroundProgram, places: _Places) -> None:
    for head, body in ground.rules:
        if any(-literal in ground.facts for literal in body):
            continue
        name, anchor = places[head]
        literals = [(*places[abs(each)], each > 0) for each in body if each not in ground.facts]
        if anchor is None:  # a flag: measure offsets from one of the body's cells
            bits = [(used, cell) for used, cell, _ in literals if cell is not None]
            anchor = min(bits)[1] if bits else None
        origin = anchor or 0
        shape = tuple(
            sorted({(used, 0 if at is None else origin - at, sign) for used, at, sign in literals})
        )
        shapes = kernel.shapes.setdefault(name, {})
        shapes[shape] = shapes.get(shape, 0) | (EVERY_CELL if anchor is None else 1 << anchor)


def _masks(
    weighted: Sequence[tuple[int, int]], places: _Places
) -> dict[tuple[str, bool, int], int]:
    weights: dict[int, int] = defaultdict(int)
    for literal, weight in weighted:
        weights[literal] += weight
    masks: dict[tuple[str, bool, int], int] = defaultdict(int)
    for literal, weight in weights.items():
        name, cell = places[abs(literal)]
        masks[name, literal > 0, weight] |= 1 << (cell or 0)
    return masks


def check_auxiliaries(kernel: Kernel, name: str) -> None:
    """Refuse a word with invented atoms in its bodies: each cell would need code of its own."""
    if is_word(name) and any(used.startswith(AUXILIARY) for used, _ in kernel.literals(name)):
        cause = (
            "an aggregate, a condition or `_` over the position may only define a flag;"
            " name a helper predicate"
        )
        raise refusal(kernel.program, cause, defines(name), needs_auxiliary)
