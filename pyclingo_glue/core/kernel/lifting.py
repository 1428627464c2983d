"""Ground a program once, and merge the ground rules that differ only by a cell offset.

An atom that ends in a natural number is one bit of a *bitboard*: `reach(now,17)` is bit 17
of `reach(now,_)`. Any other atom is a *flag*. The grounder has already removed facts from the
bodies, so static predicates leave nothing behind but masks.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import clingo

from pyclingo_glue.core.kernel import grounding
from pyclingo_glue.core.kernel.refusals import LiftError, is_not_normal, refusal

EVERY_CELL = -1
AUXILIARY = "#"  # starts the name of a flag that the grounder invented

Literal = tuple[str, int, bool]  # a bitboard or flag, how far to shift it left, and its sign
Shape = tuple[Literal, ...]


class Threshold(NamedTuple):
    """An aggregate: it holds if the weighted count of some literals reaches `bound`."""

    bound: int
    masks: dict[tuple[str, bool, int], int]  # the cells counted, by bitboard, sign and weight


class Kernel:
    """A lifted program. `lift` makes one."""

    def __init__(self, program: str, control: clingo.Control, aspif: str) -> None:
        self.program, self.control = program, control
        # For each bitboard or flag: the bodies that derive it, and the cells where they apply.
        self.shapes: dict[str, dict[Shape, int]] = defaultdict(lambda: defaultdict(int))
        self.thresholds: dict[str, list[Threshold]] = defaultdict(list)
        self.cells: dict[str, int] = defaultdict(int)  # the bits that a bitboard can have
        self._predicates = {name for name, _, _ in control.symbolic_atoms.signatures}
        self._facts: dict[str, list[str]] = defaultdict(list)
        for atom, predicate in grounding.FACT_NAME.findall(aspif):
            self._facts[predicate].append(atom)
        self._unplaced = dict(self._facts)  # most are never asked for as bitboards
        self._read(aspif)

    def possible(self, name: str) -> int:
        """The bits that a bitboard or flag can have."""
        predicate = name.partition("(")[0]
        if predicate.lstrip("-") not in self._predicates and not name.startswith(AUXILIARY):
            raise LiftError(f"the program does not mention {name}")
        for atom in self._unplaced.pop(predicate, ()):
            bitboard, cell = self._place(atom)
            self.shapes[bitboard][()] |= EVERY_CELL if cell is None else 1 << cell
        return self.cells[name] if is_bitboard(name) else EVERY_CELL

    def facts(self, name: str, arity: int) -> list[list[clingo.Symbol]]:
        """The arguments of each fact of a static predicate, sorted."""
        atoms = self.control.symbolic_atoms.by_signature(name, arity)
        return sorted(atom.symbol.arguments for atom in atoms if atom.is_fact)

    def fact_texts(self, name: str) -> list[str]:
        """The same as text, such as `left,3,4`: of any arity, unsorted, and far quicker."""
        return [atom[len(name) + 1 : -1] for atom in self._facts[name]]

    def literals(self, name: str) -> list[tuple[str, bool]]:
        """What `name` is derived from, with signs. An aggregate counts as negative."""
        self.possible(name)
        plain = [(used, sign) for shape in self.shapes[name] for used, _, sign in shape]
        return plain + [(key[0], False) for each in self.thresholds[name] for key in each.masks]

    def repeat_row(self, row: int, width: int, times: int) -> None:
        """Make the board taller, as if it had been lifted with that row so many times more.

        It suits rules that are the same for all inner rows, and have no aggregate."""
        assert not self.thresholds

        def taller(mask: int) -> int:
            start = row * width
            above, rest = mask & (1 << start) - 1, mask >> start
            repeated = rest & (1 << width) - 1
            for _ in range(times):
                rest = rest << width | repeated
            return rest << start | above

        for predicate in [*self._unplaced]:
            self.possible(predicate)
        self.cells.update({name: taller(mask) for name, mask in self.cells.items()})
        for masks in self.shapes.values():
            masks.update({shape: taller(mask) for shape, mask in masks.items()})

    def _place(self, atom: str) -> tuple[str, int | None]:
        """Note an atom, and give its bitboard and cell, or its flag and None."""
        name, cell = atom, None
        stem = atom[:-1].rstrip("0123456789")
        if stem.endswith((",", "(")) and atom.endswith(")") and atom[-2].isdigit():
            name, cell = f"{stem}_)", int(atom[len(stem) : -1])
        self.cells[name] |= EVERY_CELL if cell is None else 1 << cell
        return name, cell

    def _read(self, aspif: str) -> None:
        rules, aggregates = grounding.RULE.findall(aspif), grounding.AGGREGATE.findall(aspif)
        if unfolded := self.fact_texts("unfolded"):
            rules = _unfold(rules, aspif, unfolded)
        facts = set(grounding.FACT.findall(aspif))
        places = {atom: self._place(name) for name, atom in grounding.NAME.findall(aspif)}
        for head, *_ in rules + aggregates:
            if head not in places:
                places[head] = AUXILIARY + head, None
        self.externals = {places[a][0] for a in grounding.EXTERNAL.findall(aspif) if a in places}
        # The literals that depend on the position. Of the others, the facts hold, and no more.
        open_ = {
            sign + atom: (*place, not sign)
            for atom, place in places.items()
            if atom not in facts
            for sign in ("", "-")
        }

        def holds(settled: str) -> bool:
            return settled[1:] not in facts if settled[0] == "-" else settled in facts

        for head, text in [*rules, *((atom, "") for atom in facts & places.keys())]:
            body = text.split()
            literals = [open_[each] for each in body if each in open_]
            if len(literals) == len(body) or all(holds(each) for each in body if each not in open_):
                self._add_rule(*places[head], literals)
        for head, bound, text in aggregates:
            weights, parts = Counter[str](), text.split()
            for literal, weight in zip(parts[::2], parts[1::2], strict=True):
                weights[literal] += int(weight)
            masks, needed = defaultdict[tuple[str, bool, int], int](int), int(bound)
            for literal, weight in weights.items():
                if literal in open_:
                    name, cell, sign = open_[literal]
                    masks[name, sign, weight] |= 1 << (cell or 0)
                elif holds(literal):
                    needed -= weight
            self.thresholds[places[head][0]].append(Threshold(needed, masks))

    def _add_rule(
        self, head: str, anchor: int | None, body: list[tuple[str, int | None, bool]]
    ) -> None:
        if anchor is None:  # a flag: measure offsets from one of the body's cells
            bits = [(used, cell) for used, cell, _ in body if cell is not None]
            anchor = min(bits)[1] if bits else None
        origin = anchor or 0
        shape = {(used, 0 if cell is None else origin - cell, sign) for used, cell, sign in body}
        self.shapes[head][tuple(sorted(shape))] |= EVERY_CELL if anchor is None else 1 << anchor


def _unfold(
    rules: list[tuple[str, str]], aspif: str, predicates: list[str]
) -> list[tuple[str, str]]:
    """Put the one body of each atom of these predicates in its place, wherever it is positive.

    The same goes for the atoms that the grounder invents to project such an atom."""
    names = {atom: name.partition("(")[0] for name, atom in grounding.NAME.findall(aspif)}
    heads = Counter(head for head, _ in rules)
    only = {head: body for head, body in rules if heads[head] == 1}
    bodies = {head: body for head, body in only.items() if names.get(head) in predicates}
    bodies |= {
        head: bodies[body] for head, body in only.items() if head not in names and body in bodies
    }
    return [
        (head, " ".join(bodies.get(literal, literal) for literal in body.split()))
        for head, body in rules
    ]


def is_bitboard(name: str) -> bool:
    return name.endswith((",_)", "(_)"))


def lift(program: str, facts: Sequence[clingo.Symbol] = (), **constants: int) -> Kernel:
    """Lift `program`, whose inputs are `#external`, given static `facts` and `#const` values."""
    options = [f"--const={name}={value}" for name, value in constants.items()]
    control = clingo.Control([*options, "--warn=none"])
    aspif = grounding.ground(control, program, facts)
    if grounding.OTHER_RULE.search(aspif):
        cause = "it is a choice, a disjunction or a constraint; write a rule that derives a flag"
        raise refusal(program, cause, is_not_normal)
    return Kernel(program, control, aspif)
