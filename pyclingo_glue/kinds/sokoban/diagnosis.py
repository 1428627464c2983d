"""Applies the rules of `explain.lp` to positions, and follows the pushes that they force."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import clorm
from clorm import ConstantStr, Predicate

from pyclingo_glue.core.program import Decoder, Program, derive
from pyclingo_glue.kinds.sokoban.level import BoxPush, Cell, Level

MAX_FORCED = 16
"""How many forced pushes in a row are followed, and how many positions each may branch into."""
PLAIN_RULES = {"dead_square", "block", "frozen", "walled_off", "closed_room"}
"""Where only subtler rules fire, forced pushes that lead to one of these explain more."""


class LaterPlayer(Predicate, name="later_player"):
    position: int
    row: int
    column: int


class LaterBox(Predicate, name="later_box"):
    position: int
    row: int
    column: int


class Deadlock(Predicate):
    position: int | ConstantStr
    rule: ConstantStr
    row: int
    column: int


class ForcedPush(Predicate, name="forced_push"):
    position: int | ConstantStr
    row: int
    column: int
    direction: ConstantStr


class BetterPush(Predicate, name="better_push"):
    position: int | ConstantStr
    row: int
    column: int
    direction: ConstantStr


class DeadSquare(Predicate, name="dead_square"):
    row: int
    column: int


class UselessSquare(Predicate, name="useless_square"):
    row: int
    column: int


@dataclass
class Findings:
    """What the rules say about one position. `deadlocks` has the cells that each rule blames."""

    deadlocks: dict[str, list[Cell]] = field(default_factory=lambda: defaultdict(list))
    forced: list[BoxPush] = field(default_factory=list)
    better: list[BoxPush] = field(default_factory=list)

    def to_follow(self) -> list[BoxPush]:
        return self.forced if PLAIN_RULES.isdisjoint(self.deadlocks) else []


class Diagnosis:
    """Findings for a level's start, for `later` positions that can arise from it, and for those
    that their forced pushes lead to."""

    def __init__(self, start: Level, later: Iterable[Level] = ()) -> None:
        self.start = start
        self.findings: dict[Level, Findings] = {}
        self.dead_squares: list[Cell] = []
        self.useless_squares: list[Cell] = []
        self._dooms: dict[Level, list[BoxPush] | None] = {}
        asked = wave = list(dict.fromkeys([start, *later]))
        for _ in range(MAX_FORCED + 1):
            self._apply_rules(wave)
            following = (p.pushed(push) for p in wave for push in self.findings[p].to_follow())
            wave = [after for after in dict.fromkeys(following) if after not in self.findings]
            if not wave or len(wave) > MAX_FORCED * len(asked):
                break

    def doom(self, position: Level) -> list[BoxPush] | None:
        """None, unless the position is dead. Then the longest line of forced pushes into a
        deadlock, which is empty if a rule fires and no such line adds anything."""
        if position in self.findings and position not in self._dooms:
            self._dooms[position] = None  # a line that comes back here proves nothing
            found = self.findings[position]
            rests = {push: self.doom(position.pushed(push)) for push in found.to_follow()}
            lines = [[push, *rest] for push, rest in rests.items() if rest is not None]
            if lines and len(lines) == len(rests):
                self._dooms[position] = max(lines, key=len)
            elif found.deadlocks:
                self._dooms[position] = []
        return self._dooms.get(position)

    def _apply_rules(self, positions: Sequence[Level]) -> None:
        facts: list[clorm.Predicate] = self.start.facts()
        for number, position in enumerate(positions):
            facts += [LaterBox(number, *box) for box in sorted(position.boxes)]
            facts.append(LaterPlayer(number, *position.player))
        found = [self.findings.setdefault(position, Findings()) for position in positions]
        decode = Decoder(Deadlock, ForcedPush, BetterPush, DeadSquare, UselessSquare)
        atoms = decode(derive(Program(["sokoban/explain.lp"], facts)))
        self.dead_squares = [(a.row, a.column) for a in atoms if isinstance(a, DeadSquare)]
        self.useless_squares = [(a.row, a.column) for a in atoms if isinstance(a, UselessSquare)]
        for atom in atoms:
            match atom:
                case Deadlock(position=int(number)):
                    found[number].deadlocks[atom.rule].append((atom.row, atom.column))
                case ForcedPush(position=int(number)):
                    found[number].forced.append(((atom.row, atom.column), atom.direction[0]))
                case BetterPush(position=int(number)):
                    found[number].better.append(((atom.row, atom.column), atom.direction[0]))
