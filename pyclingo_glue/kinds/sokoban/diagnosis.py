"""Applies the rules of `explain.lp` to positions, and follows the pushes that they force."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from clorm import Predicate

from pyclingo_glue.core.encodings import STOCK, Encodings
from pyclingo_glue.core.findings import findings, worded
from pyclingo_glue.kinds.sokoban.level import BoxPush, Cell, Level

MAX_FORCED = 16
"""How many forced pushes in a row are followed, and how many positions each may branch into."""


class LaterPlayer(Predicate, name="later_player"):
    position: int
    row: int
    column: int


class LaterBox(Predicate, name="later_box"):
    position: int
    row: int
    column: int


@dataclass
class Assessment:
    """What the rules say about one position. `deadlocks` has the cells that each rule blames,
    the plainest rule first. `is_obvious`: no forced push would add to what they say."""

    deadlocks: dict[str, list[Cell]] = field(default_factory=dict)
    forced: list[BoxPush] = field(default_factory=list)
    better: list[BoxPush] = field(default_factory=list)
    is_obvious: bool = False

    def to_follow(self) -> list[BoxPush]:
        return [] if self.is_obvious else self.forced


class Diagnosis:
    """Findings for a level's start, for `later` positions that can arise from it, and for those
    that their forced pushes lead to within `depth`."""

    dead_squares: list[Cell]
    useless_squares: list[Cell]

    def __init__(
        self,
        start: Level,
        later: Iterable[Level] = (),
        depth: int = MAX_FORCED,
        encodings: Encodings = STOCK,
    ) -> None:
        self.start, self.encodings = start, encodings
        self._messages: dict[str, str] = {}
        self.findings: dict[Level, Assessment] = {}
        self._losing_lines: dict[Level, list[BoxPush] | None] = {}
        asked = wave = list(dict.fromkeys([start, *later]))
        for _ in range(depth + 1):
            self._apply_rules([position for position in wave if position != start])
            following = (p.pushed(push) for p in wave for push in self.findings[p].to_follow())
            wave = [after for after in dict.fromkeys(following) if after not in self.findings]
            if not wave or len(wave) > MAX_FORCED * len(asked):
                break

    def losing_line(self, position: Level) -> list[BoxPush] | None:
        """None, unless the position is dead. Then the longest line of forced pushes into a
        deadlock, which is empty if a rule fires and no such line adds anything."""
        if position in self.findings and position not in self._losing_lines:
            self._losing_lines[position] = None  # a line that comes back here proves nothing
            found = self.findings[position]
            rests = {push: self.losing_line(position.pushed(push)) for push in found.to_follow()}
            lines = [[push, *rest] for push, rest in rests.items() if rest is not None]
            if lines and len(lines) == len(rests):
                self._losing_lines[position] = max(lines, key=len)
            elif found.deadlocks:
                self._losing_lines[position] = []
        return self._losing_lines.get(position)

    def words(self, rule: str, cells: str) -> str:
        return worded(self._messages[rule] or f"the rule {rule} condemns {{0}}", [cells])

    def _apply_rules(self, later: Sequence[Level]) -> None:
        facts = self.start.facts()
        for number, position in enumerate(later):
            facts += [LaterBox(number, *box) for box in position.boxes]
            facts.append(LaterPlayer(number, *position.player))
        shown = findings(self.encodings, "sokoban/explain.lp", facts)
        self.dead_squares, self.useless_squares = shown["dead_square"], shown["useless_square"]
        found = {name: Assessment() for name in ["start", *range(len(later))]}
        self._messages |= {rule: message for _, rule, message in shown["fired"]}
        ranks = {rule: rank for rank, rule, _ in shown["fired"]}
        for (name,) in shown["obvious"]:
            found[name].is_obvious = True
        for name, rule, row, column in sorted(shown["deadlock"], key=lambda atom: ranks[atom[1]]):
            found[name].deadlocks.setdefault(rule, []).append((row, column))
        for name, row, column, direction in shown["forced_push"]:
            found[name].forced.append(((row, column), direction[0]))
        for name, row, column, direction in shown["better_push"]:
            found[name].better.append(((row, column), direction[0]))
        self.findings.update(zip([self.start, *later], found.values(), strict=True))
