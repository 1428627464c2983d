"""The OBF format: a position on each line, `<64 squares> X; G8:+18; H1:+12;` or `… X; +18;`."""

import re
from collections.abc import Iterator
from typing import Any

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import Document, Origin, Source
from pyclingo_glue.kinds.games.answers import GameSolution
from pyclingo_glue.kinds.games.record import Record

_POSITION = re.compile(r"(?P<board>.+?)\s*(?P<side>[XO*])", re.IGNORECASE)
_SCORE = re.compile(  # after its move, or alone between semicolons
    r"(?:(?:[a-h][1-8]|pa|ps|pass|--)\s*:|(?:^|;)(?=\s*[-+]?\d{1,2}\s*(?:;|$)))\s*([-+]?\d{1,2})",
    re.IGNORECASE,
)
_LONGEST_POSITION = 400


def read_obf(source: Source) -> Iterator[Document | InputError]:
    """The best of a line's scores becomes its `expect`."""
    for number, line in enumerate(source.text().splitlines(), 1):
        position, _, scores = line.partition("%")[0].strip().partition(";")
        if not position:
            continue
        found = len(position) <= _LONGEST_POSITION and _POSITION.fullmatch(position.strip())
        if not found or len("".join(found["board"].split())) not in (16, 36, 64):
            yield source.error("expected 64 squares, then X or O for the side to move", number)
            continue
        side = "white" if found["side"] in "oO" else "black"
        fields: dict[str, Any] = {"board": found["board"], "to_move": side}
        if listed := _SCORE.findall(scores):
            fields["expect"] = {"score": max(map(int, listed))}
        yield Document(fields, Origin(source.name, {(): number}))


def write_obf(record: Record, solution: GameSolution | None) -> str:
    """Only an exact score is written, since readers take it for one."""
    line = f"{''.join(record.board())} {'XO'[record.side]};"
    if solution and solution.move and solution.exact:
        line += f" {solution.move.upper()[:2]}:{solution.score:+};"
    return f"{line}\n"
