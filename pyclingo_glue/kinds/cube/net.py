"""The faces of a cube as text: the unfolded net, or a facelet string."""

import re
from collections.abc import Mapping
from itertools import product

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.text import write_grid

Colours = Mapping[tuple[str, int], str]
"""The colour letter of each face's stickers 1 to 4, which are in reading order."""

_FACE_NAMES = {"u": "up", "l": "left", "f": "front", "r": "right", "b": "back", "d": "down"}
_NET_ROWS = [(faces, pair) for faces in ("u", "lfrb", "d") for pair in ((1, 2), (3, 4))]
"""The faces that each row of the net crosses, and its stickers on each of them."""
_NET = [sticker for faces, pair in _NET_ROWS for sticker in product(faces, pair)]
_FACELETS = list(product("urfdlb", range(1, 5)))


def read_faces(text: str) -> Colours:
    """Blanks and rules between the letters do not matter."""
    letters = [re.findall(r"[^\s|+,._-]", line.upper()) for line in text.split("\n")]
    rows = [(place, colours) for place, colours in enumerate(letters) if colours]
    if len(rows) == 1:
        return _read_facelets(rows[0][1])
    for (place, colours), (faces, _) in zip(rows, _NET_ROWS, strict=False):
        if len(colours) != 2 * len(faces):
            names = ", ".join(_FACE_NAMES[face] for face in faces)
            cause = f"expected {2 * len(faces)} colour letters here ({names}), not {len(colours)}"
            raise InputError(cause, place)
    if len(rows) != len(_NET_ROWS):
        raise InputError(f"the net has 6 rows, not {len(rows)}: up; left, front, right, back; down")
    return dict(zip(_NET, (colour for _, colours in rows for colour in colours), strict=True))


def _read_facelets(colours: list[str]) -> Colours:
    if len(colours) != len(_FACELETS):
        cause = f"a facelet string has 24 letters, not {len(colours)}: U, R, F, D, L, B, four each"
        raise InputError(f"{cause}; for a net, write its rows after `|`")
    return dict(zip(_FACELETS, colours, strict=True))


def write_net(colours: Colours) -> str:
    rows = []
    for faces, (left, right) in _NET_ROWS:
        halves = [colours[face, left] + colours[face, right] for face in faces]
        rows.append(halves if len(halves) > 1 else ["", *halves])
    return write_grid(rows)
