"""Turns such as `R U' F2`, and the unfolded net."""

import re

from pyclingo_glue.core.errors import InputError

FACE_NAMES = {"u": "up", "l": "left", "f": "front", "r": "right", "b": "back", "d": "down"}
SUFFIXES = {1: "", 2: "2", 3: "'"}
MAX_TURNS = 10_000

_TURN = re.compile(r"([ulfrbd])(2?)(['’′`]?)|([^\s,])", re.IGNORECASE)
_NET_FACES = ["u", "u", "lfrb", "lfrb", "d", "d"]

NET = {
    (face, 2 * (row % 2) + half + 1): (row, 2 * place + half + 2 * (len(faces) == 1))
    for row, faces in enumerate(_NET_FACES)
    for place, face in enumerate(faces)
    for half in (0, 1)
}
"""The row and column of each face's stickers 1 to 4, in reading order."""


def read_turns(text: str) -> list[tuple[str, int]]:
    """Each turn as a face and its clockwise quarters."""
    turns: list[tuple[str, int]] = []
    for row, line in enumerate(text.split("\n")):
        for face, is_half, is_back, stray in _TURN.findall(line):
            if stray:
                cause = f"{stray!r} is no face turn; write U, D, L, R, F or B, with ' or 2"
                raise InputError(f"after {len(turns)} turns: {cause}", row, line=row + 1)
            turns.append((face.lower(), 2 if is_half else 3 if is_back else 1))
    if len(turns) > MAX_TURNS:
        raise InputError(f"more than {MAX_TURNS:,} turns")
    return turns


def write_turn(face: str, quarters: int) -> str:
    return face.upper() + SUFFIXES[quarters]


def read_net(text: str) -> dict[tuple[str, int], str]:
    """The colour letter of each sticker. Blanks and rules between them do not matter."""
    letters = [re.findall(r"[^\s|+,._-]", line.upper()) for line in text.split("\n")]
    rows = [(row, colours) for row, colours in enumerate(letters) if colours]
    for (row, colours), faces in zip(rows, _NET_FACES, strict=False):
        if len(colours) != 2 * len(faces):
            names = ", ".join(FACE_NAMES[face] for face in faces)
            cause = f"expected {2 * len(faces)} colour letters here ({names}), not {len(colours)}"
            raise InputError(cause, row)
    if len(rows) != len(_NET_FACES):
        raise InputError(f"the net has 6 rows, not {len(rows)}: up; left, front, right, back; down")
    return dict(zip(NET, (colour for _, colours in rows for colour in colours), strict=True))


def write_net(colours: dict[tuple[str, int], str]) -> str:
    rows = [[" "] * 8 for _ in _NET_FACES]
    for sticker, (row, column) in NET.items():
        rows[row][column] = colours[sticker]
    return "\n".join("{}{} {}{} {}{} {}{}".format(*row).rstrip() for row in rows)
