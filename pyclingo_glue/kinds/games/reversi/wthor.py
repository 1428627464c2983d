"""The `.wtb` files of WTHOR, the French Othello Federation's base of games."""

import struct
from collections.abc import Iterator
from pathlib import Path

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import Document, Origin, Source
from pyclingo_glue.kinds.games.notation import COLUMNS

_HEADER = struct.Struct("<4xI2xHBB2x")  # games, their year, the board's size, whether solitaires
_GAME = struct.Struct("<HHHBx60s")  # tournament, black, white, black's discs, moves
_PLAYERS, _TOURNAMENTS = ("wthor.jou", 20), ("wthor.trn", 26)  # with the bytes of a name
_CELLS = 64


def read_wthor(source: Source) -> Iterator[Document | InputError]:
    """Players and tournaments are numbers, unless the base's lists of names lie beside it."""
    header = source.data[: _HEADER.size].ljust(_HEADER.size, b"\xff")
    games, year, size, is_solitaire = _HEADER.unpack(header)
    if size not in (0, 8) or is_solitaire:
        raise InputError("this is no WTHOR file of games on 8x8", file=source.name)
    players, tournaments = (_names(source, *listing) for listing in (_PLAYERS, _TOURNAMENTS))
    whole, rest = divmod(len(source.data) - _HEADER.size, _GAME.size)
    records = source.data[_HEADER.size : _HEADER.size + whole * _GAME.size]
    for number, (event, black, white, discs, moves) in enumerate(_GAME.iter_unpack(records), 1):
        fields = {
            "black": players.get(black) or f"player {black}",
            "white": players.get(white) or f"player {white}",
            "source": f"{tournaments.get(event) or f'tournament {event}'}, {year}",
            "result": f"{discs}-{_CELLS - discs}",
            "moves": [f"{COLUMNS[move % 10 - 1]}{move // 10}" for move in moves if move],
        }
        yield Document(fields, Origin(f"{source.name}#{number}"))
    if rest or whole < games:
        raise InputError(f"it breaks off after {whole:,} of {games:,} games", file=source.name)


def _names(source: Source, file_name: str, width: int) -> dict[int, str]:
    for path in Path(source.name).parent.glob("*.???"):
        if path.name.casefold() == file_name:
            text = Source.read(path).data[_HEADER.size :].decode("latin-1")
            names = (text[start : start + width] for start in range(0, len(text), width))
            return {number: name.partition("\0")[0].strip() for number, name in enumerate(names)}
    return {}
