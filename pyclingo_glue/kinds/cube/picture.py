"""The net in colour, over the turns that solve it."""

from collections.abc import Sequence
from textwrap import wrap

from pyclingo_glue.core.svg import INK, Drawing, colour
from pyclingo_glue.kinds.cube.notation import NET

STICKER, GAP, LINE = 40, 6, 28
PAINTS = {
    "W": "#ffffff",
    "O": "#ff9f43",
    "G": "#4cc26a",
    "R": "#f0605a",
    "B": "#5b9cf5",
    "Y": "#ffe14d",
}


def draw(title: str, colours: dict[tuple[str, int], str], moves: Sequence[str]) -> str:
    lines = wrap(" ".join(moves), 32)
    width, height = 8 * STICKER + 3 * GAP, 6 * STICKER + 2 * GAP
    drawing = Drawing(width, height + LINE * len(lines), title)
    letters = sorted(set(colours.values()))
    paints = (
        PAINTS if set(letters) == set(PAINTS) else {k: colour(i) for i, k in enumerate(letters)}
    )
    for sticker, place in NET.items():
        y, x = (STICKER * step + GAP * (step // 2) for step in place)
        drawing.rect(x, y, STICKER, STICKER, rx=4, fill=paints[colours[sticker]], stroke=INK)
        drawing.label(x + STICKER / 2, y + STICKER / 2, colours[sticker], 13)
    for row, line in enumerate(lines):
        drawing.label(width / 2, height + LINE * (row + 0.7), line, 18, word_spacing=4)
    return str(drawing)
