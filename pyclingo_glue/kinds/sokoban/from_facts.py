"""From facts back to a drawing: from ours, and from those of the ASP Competition."""

from itertools import product
from typing import Any

from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.fact_files import Facts
from pyclingo_glue.core.findings import faults_of, shown_by
from pyclingo_glue.core.program import Program
from pyclingo_glue.kinds.sokoban.level import Level

_COMPETITION = {"player": 1, "stone": 1, "at": 2, "goal": 1, "isgoal": 1, "movedir": 3}
_NOT_NEEDED = {"isnongoal": 1, "clear": 1, "step": 1}
_OURS = ("floor/2", "goal/2", "box/2", "player/2", "spare_goals/0", "spare_box/2")
_WALLED_IN = "a stone lies off goal, on a square that no movedir/3 joins to the player's"


def in_coordinates(facts: Facts, encodings: Encodings) -> Facts:
    """Ours as they are; the competition's as `potassco.lp` translates them."""
    if not facts.rows("movedir", object, object, object):
        return facts
    for name, arity in (_COMPETITION | _NOT_NEEDED).items():
        facts.restated(name, *[object] * arity)
    facts.refuse_lost([], "sokoban, as the competition writes it")
    program = Program(["sokoban/potassco.lp"], facts.predicates(), shown=_OURS, files=encodings)
    for fault in faults_of(program, "invalid"):
        cause = _WALLED_IN if fault.what == "constraint" else fault.message
        raise facts.error(cause, "", *fault.arguments)
    return Facts(facts.source, shown_by(program))


def keys_from_facts(facts: Facts) -> dict[str, Any]:
    """Walls stand all round the floor. Floor that nothing can reach is not kept."""
    floor = frozenset(facts.restated("floor", int, int))
    for cell in sorted(cell for cell in floor if min(cell) < 2):
        cause = "row 1 and column 1 are for the wall; count the floor from 2"
        raise facts.error(cause, "floor", *cell)
    around = {(r + v, c + h) for r, c in floor for v, h in product((-1, 0, 1), repeat=2)}
    goals, boxes, players = (frozenset(facts.rows(n, int, int)) for n in ("goal", "box", "player"))
    return {
        "level": Level(frozenset(around - floor), floor, goals, boxes, players).text(),
        "moves": "".join(direction[:1] for _, direction in facts.rows("played", int, str)),
        "spare_goals": bool(facts.rows("spare_goals")),
        "spare_boxes": facts.rows("spare_box", int, int),
    }
