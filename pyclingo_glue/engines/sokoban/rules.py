"""What the search asks of `features.lp`, and the layout of the memory that it works in.

The modules that import this one are written in the subset of Python that the kernel compiles, and
run both compiled and plain. Squares are numbers, sets of them are `Bits`, and a record is an
address in the one `Memory`, with constants for its fields.
"""

from collections.abc import Callable
from typing import Any

from pyclingo_glue.core.kernel.binding import unbound
from pyclingo_glue.core.kernel.bitboards import Bits, Rule
from pyclingo_glue.engines.sokoban.engine import BOXES, MAN, REACH, VACANT, each_way

Moves = tuple[Bits, Bits, Bits, Bits]
"""For each direction, the boxes that can be pushed that way, or pulled back from it."""

# The level's bitboards come first. FLOOR has what the player could walk on, and the boxes.
BOARD_SLOTS = 16
FLOOR, INSIDE, GOALS, START, SPLITS, FUTILE = range(0, 6 * BOARD_SLOTS, BOARD_SLOTS)
_NUMBERS = FUTILE + 4 * BOARD_SLOTS
# Then its numbers. OWN_RULES: a user's deadlock rules are in play. SALT breaks ties.
SQUARES, BOX_COUNT, START_MAN, OWN_RULES, SALT, OFFSETS = range(_NUMBERS, _NUMBERS + 6)
# The state of the search, and where its tables are.
_STATE = OFFSETS + 4
TOP, LIMIT, SLOTS, SLOT_COUNT, NODE_COUNT, WORK, EXPANDED, MET, BEST = range(_STATE, _STATE + 9)
SPOTS, STOPS, VISITS, STAMP, TRIALS, CANDIDATES, FIELDS = range(_STATE + 9, _STATE + 16)

# What a search returns, unless it is a node.
PAUSED, EXHAUSTED = 0, -1
UNREACHABLE = 10**6

_TABLES = (
    ("target(_)", GOALS),
    ("start_box(_)", START),
    *((name, FUTILE + side * BOARD_SLOTS) for side, name in enumerate(each_way("futile({},_)"))),
)
_POSITION = BOXES, REACH, VACANT
_BACKWARD = "backward(now)"
RULES = {
    "flood": Rule([MAN, VACANT], [REACH]),
    "cuts": Rule([VACANT], ["cuts(now,_)"]),
    "futile": Rule([VACANT], each_way("futile({},_)"), [("target(_)", GOALS)]),
    "pushes": Rule(_POSITION, each_way("push(now,{},_)"), _TABLES),
    "pulls": Rule(_POSITION, each_way("pull(now,{},_)"), _TABLES),
    "frozen": Rule([BOXES, VACANT], ["deadlock(now,frozen,_)"], _TABLES),
    "walled_off": Rule([BOXES, VACANT], ["deadlock(now,walled_off,_)"], _TABLES),
    "corral": Rule(
        [*_POSITION, "probe(now,it,_)", "partial(now)"],
        ["forces(now,it)", "penned(now,it,_)", "room(now,it,_)"],
        _TABLES,
    ),
    "sealed": Rule([*_POSITION, "zone(now,_)"], ["sealed(now)"], _TABLES),
    "shaded": Rule([_BACKWARD, VACANT], ["shaded(now,_)"], _TABLES),
    "removable": Rule([_BACKWARD, "trail(now,_)"], ["removable(now)"], _TABLES),
    "in_plan": Rule(
        [_BACKWARD, "placed(now,_)", "wanted(now,_)", "next(now,_)"], ["in_plan(now,_)"], _TABLES
    ),
    "standing": Rule(
        [_BACKWARD, BOXES, "wanted(now,_)", "in_plan(now,_)"],
        ["astray(now,_)", "packed(now,_)", "in_door(now,_)"],
        [*_TABLES, ("splits(_)", SPLITS)],
    ),
    "is_dead": Rule([BOXES, MAN], ["dead(now)"]),
}

_unbound: Callable[..., Any] = unbound
flood = cuts = futile = pushes = pulls = frozen = walled_off = corral = _unbound
sealed = shaded = removable = in_plan = standing = is_dead = _unbound
