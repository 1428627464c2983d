"""Eternity-style piece lists: `columns rows`, then four clockwise colours a piece; 0 is the rim."""

import math
import re

from pyclingo_glue.core.errors import Place
from pyclingo_glue.core.files import Document, Origin, Source
from pyclingo_glue.core.text import plural


def read_eternity(source: Source) -> Document:
    rows: dict[int, list[str]] = {}
    for line, row in enumerate(source.text().split("\n"), 1):
        words = row.partition("#")[0].replace(",", " ").split()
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

    lines: dict[Place, int] = {(): first}
    lines |= {("tiles", index): line for index, line in enumerate(rows)}
    fields = {"board": f"{size[-1]}x{size[0]}", "match": "equal", "rim": "0"}
    return Document(fields | {"tiles": list(rows.values())}, Origin(source.name, lines))
