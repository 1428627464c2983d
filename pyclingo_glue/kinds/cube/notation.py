"""Turns such as `R U' F2`, and the unfolded net."""

import re

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.text import plural

FACE_NAMES = {"u": "up", "l": "left", "f": "front", "r": "right", "b": "back", "d": "down"}
SUFFIXES = {1: "", 2: "2", 3: "'"}
MAX_TURNS, MAX_BRACKETS = 10_000, 20

_TOKEN = re.compile(r"([ulfrbd)])(?:\*(?=\d))?('?)(\d{0,5})('?)|[^\s,]")
_NET_FACES = ["u", "u", "lfrb", "lfrb", "d", "d"]

NET = {
    (face, 2 * (row % 2) + half + 1): (row, 2 * place + half + 2 * (len(faces) == 1))
    for row, faces in enumerate(_NET_FACES)
    for place, face in enumerate(faces)
    for half in (0, 1)
}
"""The row and column of each face's stickers 1 to 4, in reading order."""


def read_turns(text: str) -> list[tuple[str, int]]:
    """Each turn as a face and its clockwise quarters, from `R U' F2`, `R3` or `(R U)2`."""
    turns: list[tuple[str, int]] = []
    opened: list[int] = []

    def fault(cause: str, row: int) -> InputError:
        return InputError(f"after {plural(len(turns), 'turn')}: {cause}", row, line=row + 1)

    for row, line in enumerate(re.sub("[’′`]", "'", text.lower()).split("\n")):
        for token in _TOKEN.finditer(line):
            face, times = token[1], int(token[3] or 1)
            is_back = token[2] != token[4]
            if token[0] == "(":
                opened.append(len(turns))
            elif face == ")" and opened and times:
                group = turns[(start := opened.pop()) :]
                if is_back:
                    group = [(face, 4 - quarters) for face, quarters in reversed(group)]
                turns[start:] = group * min(times, MAX_TURNS // (len(group) or 1) + 1)
            elif face in FACE_NAMES and times in SUFFIXES:
                turns.append((face, 4 - times if is_back else times))
            else:
                hint = "write U, D, L, R, F or B, with ' or 2"
                raise fault(f"{token[0]!r} is no face turn; {hint}", row)
            if len(turns) > MAX_TURNS or len(opened) > MAX_BRACKETS:
                raise InputError(f"more than {MAX_TURNS:,} turns, or {MAX_BRACKETS} open brackets")
    if opened:
        raise fault("a bracket is still open", row)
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
