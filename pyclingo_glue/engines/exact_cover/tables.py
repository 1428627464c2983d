"""What a `cover.lp` derives, as numbers. `common/exact_cover.lp` explains the predicates."""

import functools
import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from random import Random
from typing import Self

import clingo

from pyclingo_glue.core.aspif import Divert, aspif_of
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.program import Program

ARITIES = {"exactly": 2, "at_most": 2, "covers": 2, "colours": 3, "order": 3, "maps": 3}
ARITIES |= {"recolours": 4, "factor": 2, "gives": 2, "always": 1, "unsuited": 0, "incomplete": 0}
NESTINGS = (1, 2, 4, 16)
"""How deep in brackets terms are looked for, in turn: a deep pattern is slow to compile."""

# In the aspif format, a line that begins with 1 is a rule, one with 4 names an atom, and 0 ends it.
_RULE_THAT_IS_NO_FACT = re.compile(r"\n1 (?!0 1 \d+ 0 0\n)")


@dataclass
class Tables:
    """Items, and then colours of items, are numbered from 0 as features."""

    needs: list[int] = field(default_factory=list)
    """For each item, how many options may cover it."""
    required: int = 0
    """The first so many items must be covered exactly that often."""
    palettes: list[list[int]] = field(default_factory=list)
    """For each coloured item, the features of its colours."""
    options: list[list[int]] = field(default_factory=list)
    """The features of each: its items, in order, and then its colours."""
    orders: list[list[int]] = field(default_factory=list)
    """Of the required items."""
    motions: list[list[int]] = field(default_factory=list)
    """Symmetries, as the image of each feature."""
    factor: int = 1
    """How many solutions of the puzzle each cover stands for."""
    atoms: list[list[str]] = field(default_factory=list)
    """What each option gives to a solution."""
    is_incomplete: bool = False
    """Whether the kind's own rules have to derive the rest of a solution from these atoms."""
    constant_atoms: list[str] = field(default_factory=list)

    @property
    def features(self) -> int:
        return len(self.needs) + sum(map(len, self.palettes))

    @classmethod
    def of(cls, program: Program, listing: bool) -> Self | None:
        """None if `cover.lp` says that the instance is `unsuited`."""
        wanted = ARITIES.keys() - (() if listing else ("gives", "always"))
        rows, tables = _rows(program, wanted), cls()
        if rows["unsuited"]:
            return None
        tables.is_incomplete = bool(rows["incomplete"])
        items = tables._read_items(rows)
        numbers, colours = tables._read_options(rows, items)
        tables._read_orders(rows, items)
        tables._read_motions(rows, items, colours)
        tables.atoms = [[] for _ in numbers]
        for option, atom in rows["gives"]:
            if option in numbers:
                tables.atoms[numbers[option]].append(atom)
        tables.constant_atoms = [atom for (atom,) in rows["always"]]
        for _, factor in rows["factor"]:
            tables.factor *= _number(factor, "factor/2")
        if listing and tables.factor != 1:
            raise InputError("factor/2 is for counts only; add `listing = 0` to its rule")
        return tables

    def shuffle(self, seed: int) -> None:
        """The search tries an item's options in their order."""
        Random(seed).shuffle(self.options)
        Random(seed).shuffle(self.atoms)

    def _read_items(self, rows: "Rows") -> dict[str, int]:
        items: dict[str, int] = {}
        for item, need in rows["exactly"] + rows["at_most"]:
            if item in items:
                raise InputError(f"the item {item} is declared twice")
            items[item] = len(items)
            self.needs.append(_number(need, f"the item {item}"))
        self.required = len(rows["exactly"])
        return items

    def _read_options(
        self, rows: "Rows", items: dict[str, int]
    ) -> tuple[dict[str, int], dict[tuple[str, str], int]]:
        """The number of each option that can be taken, and of each colour."""
        features: dict[str, list[int]] = defaultdict(list)
        try:
            for option, item in rows["covers"]:
                features[option].append(items[item])
        except KeyError as error:
            raise InputError(f"the item {error.args[0]} needs exactly/2 or at_most/2") from None
        colours: dict[tuple[str, str], int] = {}
        palettes: dict[str, list[int]] = defaultdict(list)
        for option, item, colour in rows["colours"]:
            if (item, colour) not in colours:
                colours[item, colour] = len(items) + len(colours)
                palettes[item].append(colours[item, colour])
            features[option].append(colours[item, colour])
        self.palettes = list(palettes.values())
        owners = [*range(len(items)), *(item for item, _ in colours)]
        unwanted = {item for item, need in enumerate(self.needs) if not need}
        numbers = {}
        for option, own in features.items():
            own.sort()
            if own[0] >= self.required:
                raise InputError(f"the option {option} must cover an item of exactly/2")
            is_two_coloured = bool(colours) and len({owners[each] for each in own}) < len(own)
            if not is_two_coloured and unwanted.isdisjoint(own):
                numbers[option] = len(self.options)
                self.options.append(own)
        return numbers, colours

    def _read_orders(self, rows: "Rows", items: dict[str, int]) -> None:
        """Items that an order leaves out come after the others."""
        ranks: dict[str, dict[int, int]] = defaultdict(dict)
        for name, item, rank in rows["order"]:
            if items.get(item, self.required) < self.required:
                ranks[name][items[item]] = _number(rank, "order/3", least=-(2**31))
        wanted = [item for item in range(self.required) if self.needs[item]]
        for _, rank_of in sorted(ranks.items()) or [("", {})]:
            order = sorted(wanted, key=lambda item: rank_of.get(item, 2**31))
            if order not in self.orders:
                self.orders.append(order)

    def _read_motions(
        self, rows: "Rows", items: dict[str, int], colours: dict[tuple[str, str], int]
    ) -> None:
        """What a motion does not mention stays as it is."""
        moved: dict[str, dict[str, str]] = defaultdict(dict)
        for motion, item, image in rows["maps"]:
            moved[motion][item] = image
        recoloured = {(motion, item, old): new for motion, item, old, new in rows["recolours"]}
        for motion in sorted({*moved, *(motion for motion, _, _ in recoloured)}):
            to = moved[motion]
            images = [items.get(to.get(item, item), -1) for item in items]
            images += [
                colours.get((to.get(item, item), recoloured.get((motion, item, old), old)), -1)
                for item, old in colours
            ]
            self.motions.append(images)


Rows = defaultdict[str, list[tuple[str, ...]]]


def _rows(program: Program, wanted: Collection[str]) -> Rows:
    """The tables are read from clingo's aspif text, which is far faster than from symbols."""
    shown = [f"{name}/{ARITIES[name]}" for name in wanted]

    def ground(divert: Divert) -> clingo.Control:
        def prepare(control: clingo.Control) -> None:
            divert(control)
            control.add("".join(f"#show {each}." for each in shown))  # before the facts are added

        return replace(program, shown=shown).ground(prepare=prepare)

    text = aspif_of(ground)
    if _RULE_THAT_IS_NO_FACT.search(text):
        raise InputError("it must derive its tables without choices or constraints")
    names = text[text.find("\n4 ") :]
    for depth in NESTINGS:
        rows = defaultdict(list, {name: _arguments(names, name, depth) for name in wanted})
        if sum(map(len, rows.values())) == names.count("\n4 "):
            return rows
    raise InputError(f"a term is nested more than {NESTINGS[-1]} deep")


def _arguments(names: str, name: str, depth: int) -> list[tuple[str, ...]]:
    """A predicate's lines stand together, and need not be looked for among the others."""
    if (first := names.find(f" {name}")) < 0:
        return []
    start, end = names.rfind("\n", 0, first), names.find("\n", names.rfind(f" {name}"))
    found = _pattern(name, depth).findall(names, start, end + 1)
    return found if ARITIES[name] > 1 else [(each,) for each in found]


@functools.cache
def _pattern(name: str, depth: int) -> re.Pattern[str]:
    """For the line that names a fact, with a group for each argument."""
    string = r'"(?:[^"\\]|\\.)*+"'
    inside = rf'(?:[^()"]++|{string})*+'
    for _ in range(depth - 1):
        inside = rf'(?:[^()"]++|{string}|\({inside}\))*+'
    term = rf'((?:[^(),"]++|{string}|\({inside}\))++),'
    arguments = rf"\({term * (ARITIES[name] - 1)}(.*)\)" if ARITIES[name] else ""
    return re.compile(rf"\n4 \d+ {name}{arguments} 0(?=\n)")


def _number(text: str, what: str, least: int = 0) -> int:
    if not re.fullmatch(r"-?\d+", text) or int(text) < least:
        raise InputError(f"{what} needs a number, not {text}")
    return int(text)
