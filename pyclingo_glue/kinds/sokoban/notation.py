"""The notation of boards and moves: characters, run lengths and LURD."""

import re

from pyclingo_glue.core.errors import InputError

MAX_SIDE = 100
MAX_MOVES = 1_000_000

DIRECTIONS = {"l": "left", "u": "up", "r": "right", "d": "down"}
_ALIASES = str.maketrans("pPbB-_\N{NO-BREAK SPACE}", "@+$*   ")


def expand(text: str, limit: int) -> str:
    """Undo run lengths, which may nest: `2(3#-)` is `###-###-`."""
    groups, counts, length = [""], [], 0
    for digits, sign in re.findall(r"([0-9]*)([^0-9]|$)", text):
        count = int(digits.lstrip("0")[:9] or 0) if digits else 1  # nine digits pass any limit
        if digits and (sign in ("", ")") or not count):
            raise InputError(f"the run length {digits[:9]} repeats nothing")
        if sign == "(":
            groups.append("")
            counts.append(count)
            continue
        if sign == ")":
            if not counts:
                raise InputError("a bracket is closed that was never opened")
            sign, count = groups.pop(), counts.pop()
            length -= len(sign)
        length += len(sign) * count
        if length > limit:
            raise InputError(f"it is longer than {limit:,} characters")
        groups[-1] += sign * count
    if counts:
        raise InputError("a bracket is opened and never closed")
    return groups[0]


def read_board(text: str) -> tuple[list[str], list[int]]:
    """The rows, less their common margin, and the line on which each was written, from 0."""
    found: list[tuple[str, int]] = []
    for line, written in enumerate(text.split("\n")):
        try:
            found += [(row, line) for row in _read_rows(written) if row or found]
        except InputError as error:
            raise InputError(error.cause, line) from None
        while len(found) > MAX_SIDE and not found[-1][0]:
            found.pop()
        if len(found) > MAX_SIDE:
            raise InputError(f"a level may have at most {MAX_SIDE} rows", line)
    margin = min((len(row) - len(row.lstrip()) for row, _ in found if row), default=0)
    for row, line in found:
        if len(row) - margin > MAX_SIDE:
            raise InputError(f"a level may have at most {MAX_SIDE} columns", line)
    return [row[margin:] for row, _ in found], [line for _, line in found]


def _read_rows(line: str) -> list[str]:
    """The rows in one line of a board, in the characters `#@+$*.` and space."""
    line = re.split(";|::", line)[0].rstrip()
    if re.search("[0-9()]", line):
        line = expand(line, MAX_SIDE * (MAX_SIDE + 1))
    line = line.translate(_ALIASES)
    if "\t" in line:
        raise InputError("a tab has no definite width; write spaces, - or _ for floor")
    if stray := re.search("[^#@+$*. |]", line):
        raise InputError(f"{stray[0]!r} is no part of a level; write # @ + $ * . or a space")
    return [row.rstrip() for row in line.removesuffix("|").split("|")]


def read_moves(text: str) -> str:
    """LURD in either case, run-length encoded or not, as plain lower case."""
    if stray := re.search(r"[^lurdLURD0-9(),\s]", text):
        cause = f"{stray[0]!r} is not a move; write l, u, r or d"
        raise InputError(cause, line=text.count("\n", 0, stray.start()) + 1)
    return expand("".join(text.lower().replace(",", "").split()), MAX_MOVES)


def count_pushes(moves: str) -> int:
    return sum(map(str.isupper, moves))
