"""Eternity-style piece lists: `columns rows`, then four clockwise colours a piece; 0 is the rim."""

import math
import re

from pyclingo_glue.core.errors import Place
from pyclingo_glue.core.files import Document, Origin, Source
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.tiles.schema import SIDE_NAMES

_CLOCKWISE = SIDE_NAMES["square", "edges"]


def read_eternity(source: Source) -> Document:
    rows: dict[int, list[str]] = {}
    heading: dict[str, list[str]] = {}
    for line, row in enumerate(source.text().split("\n"), 1):
        words = row.partition("#")[0].replace(",", " ").split()
        if sorted(map(str.casefold, words)) == sorted(_CLOCKWISE) and not heading:
            heading["sides"] = words
            continue
        for word in words:
            if not re.fullmatch(r"[0-9]{1,6}", word):
                raise source.error(f"{word[:40]!r} is not a colour; write numbers from 0", line)
        if words:
            rows[line] = [str(int(word)) for word in words]
    if not rows:
        raise source.error("there is no piece in it", 1)

    first = min(rows)
    side = math.isqrt(len(rows))
    if len(rows[first]) <= 2:
        size = rows.pop(first)
    elif side * side == len(rows):
        size = [str(side)]
    else:
        raise source.error("the first line should give the board as `columns rows`", first)
    for line, colours in rows.items():
        if len(colours) != 4:
            raise source.error(f"{plural(len(colours), 'colour')}, but a piece has 4", line)

    if not heading and min(map(int, size)) > 1:
        _refuse_other_orders(source, rows)

    lines: dict[Place, int] = {(): first}
    lines |= {("tiles", index): line for index, line in enumerate(rows)}
    fields = {"board": f"{size[-1]}x{size[0]}", "match": "equal", "rim": "0"}
    return Document(fields | heading | {"tiles": list(rows.values())}, Origin(source.name, lines))


def _refuse_other_orders(source: Source, rows: dict[int, list[str]]) -> None:
    """Such lists come in several orders. In a clockwise one, a corner's 0s are adjacent."""
    rims = {
        line: {place for place, colour in enumerate(colours) if colour == "0"}
        for line, colours in rows.items()
    }
    corners = {line: rim for line, rim in rims.items() if len(rim) > 1}
    askew = [line for line, rim in corners.items() if rim in ({0, 2}, {1, 3})]
    if not askew or len(corners) - len(askew) >= 4:
        return
    cause = "this corner has its 0s on opposite sides, so the colours are not clockwise"
    could_be_nswe = not any(rim in ({0, 1}, {2, 3}) for rim in corners.values())
    order = "top bottom left right" if could_be_nswe else "top left right bottom"
    raise source.error(f"{cause}; add a line that names their order, such as `{order}`", askew[0])
