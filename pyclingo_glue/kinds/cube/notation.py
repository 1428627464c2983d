"""Turns as cubers write them: `R U' F2`, `y Rw`, `(R U)2` and `[R, U]`."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.text import plural

FACES = "ulfrbd"
SUFFIXES = {1: "", 2: "2", 3: "'"}
MAX_TURNS, MAX_BRACKETS = 10_000, 20

_TOKEN = re.compile(
    r"(?P<name>[ulfrbd]w?|[xyz)\]])(?:\*(?=\d))?(?P<before>'?)(?P<times>\d{0,5})(?P<after>'?)|\S",
    re.IGNORECASE | re.ASCII,
)
_CLOSING = {"(": ")", "[": "]"}
_HINT = "write U, D, L, R, F or B, a wide turn such as Uw, or x, y or z, with ' or 2"


class Move(NamedTuple):
    """So many clockwise quarters of a face, or of the whole cube about x, y or z."""

    name: str
    quarters: int

    def inverse(self) -> "Move":
        return Move(self.name, 4 - self.quarters)

    def __str__(self) -> str:
        return (self.name.upper() if self.name in FACES else self.name) + SUFFIXES[self.quarters]


# Two layers are all that this cube has, so a wide turn is a rotation.
_WIDE = {"rw": "x", "uw": "y", "fw": "z"}
_WIDE_BACKWARDS = {"lw": "x", "dw": "y", "bw": "z"}


@dataclass
class _Group:
    """An open bracket. In `[A, B]` and `[A: B]`, `first` is A once the separator is read."""

    closing: str
    moves: list[Move] = field(default_factory=list)
    separator: str = ""
    first: list[Move] = field(default_factory=list)

    def expanded(self) -> list[Move]:
        conjugate = self.first + self.moves + _inverse(self.first)
        return conjugate + _inverse(self.moves) if self.separator == "," else conjugate


def read_moves(text: str) -> list[Move]:
    text = re.sub("[’′`]", "'", text)
    has_capitals = any(face.upper() in text for face in FACES)
    groups, row = [_Group(closing="")], 0
    try:
        for row, line in enumerate(text.split("\n")):  # noqa: B007 (errors name the row)
            for token in _TOKEN.finditer(" ".join(line.split())):
                if has_capitals and token["name"] in set(FACES):
                    face = token["name"].upper()
                    cause = f"{token[0]!r} beside capitals is ambiguous"
                    raise InputError(
                        f"{cause}; write {face} for the face, or {face}w if it is wide"
                    )
                _read_token(token, groups)
                if _length(groups) > MAX_TURNS or len(groups) > MAX_BRACKETS + 1:
                    raise InputError(
                        f"more than {MAX_TURNS:,} turns, or {MAX_BRACKETS} open brackets"
                    )
        if len(groups) > 1:
            raise InputError("a bracket is still open")
    except InputError as error:
        cause = f"after {plural(min(_length(groups), MAX_TURNS), 'turn')}: {error.cause}"
        raise InputError(cause, row, line=row + 1) from None
    return groups[0].moves


def face_turns(moves: list[Move]) -> int:
    """Rotations are free."""
    return sum(move.name in FACES for move in moves)


def _read_token(token: re.Match[str], groups: list[_Group]) -> None:
    group, name = groups[-1], (token["name"] or token[0]).lower()
    times, is_inverted = int(token["times"] or 1), token["before"] != token["after"]
    if name in _CLOSING:
        groups.append(_Group(_CLOSING[name]))
    elif name in ",:" and group.closing == "]":
        if group.separator:
            raise InputError("a commutator has two parts: write [A, B], or (A B C) for a list")
        group.separator, group.first, group.moves = name, group.moves, []
    elif name == group.closing and times:
        moves = groups.pop().expanded()
        enough = MAX_TURNS // (len(moves) or 1) + 1  # to be refused
        groups[-1].moves += (_inverse(moves) if is_inverted else moves) * min(times, enough)
    elif token["name"] and name.isalpha() and times in SUFFIXES:
        move = Move(name, times)
        if name in _WIDE:
            move = Move(_WIDE[name], times)
        elif name in _WIDE_BACKWARDS:
            move = Move(_WIDE_BACKWARDS[name], times).inverse()
        group.moves.append(move.inverse() if is_inverted else move)
    elif name != ",":
        raise InputError(f"{token[0]!r} is no turn; {_HINT}")


def _length(groups: list[_Group]) -> int:
    return sum(len(group.first) + len(group.moves) for group in groups)


def _inverse(moves: list[Move]) -> list[Move]:
    return [move.inverse() for move in reversed(moves)]
