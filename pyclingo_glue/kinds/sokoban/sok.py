"""The SOK format, of which `.xsb` and Boxoban's files are plain cases.

A file is notes, then boards, each followed by its own notes and saved games. Nothing marks a line
as a row, as moves or as text: its characters and its neighbours tell.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

_COMMENT_BLOCK = re.compile(r"(?ims)^comment:[ \t]*$(?:(?!^comment:).)*?^comment[-_ ]?end:?")

_SIGNS = r"[-_#@+$*.pPbB\s]"
_ROW = re.compile(rf"(?=.*{_SIGNS})(?:{_SIGNS}|[0-9(|)])+(?<![0-9])")
_RULER_OR_LETTER = re.compile(r"[-_]+|\*{3,}|\.{3,}|[bBpP]")
_WORD = re.compile(r"[^\W\d_]{3}")

_MOVES = re.compile(r"(?=.*[lurdLURD])[][lurdLURD0-9(){}*\s]+")
_SPELT_LIKE_A_WORD = re.compile(r"[LURD][lurd]+(?: [0-9]+| [LURD][lurd]+)*")
_SOLUTION = re.compile(r"(?i)(?!.*\b(?:no|not|partial|without)\b)[^:]*\bsolution\b[^:]*:?")
_SOLUTION_IN_LINE = re.compile(rf"(?i:solution)\b[^:]*:\s*({_MOVES.pattern})")

TITLE = re.compile(r"(?i)title\s*:(.*)")
_PROPERTY = re.compile(
    r"(?i)(?:title|authors?|collection|set|copyright|licen[cs]e|source|comment(?:[-_ ]?end)?"
    r"|description|notes?|date[\w ]*|e-?mail|url|homepage|website|difficulty|solver|solution"
    r"|time|moves|pushes)\s*:.*"
)


class Line(NamedTuple):
    number: int
    text: str
    sort: Literal["row", "text", "comment"]

    @property
    def words(self) -> str:
        """What it says to a program, to which a comment says nothing."""
        return self.text.strip() if self.sort == "text" else ""


@dataclass
class SavedGame:
    """`is_solution`: it is given as one. Else it may be a game that was left half way."""

    title: Line | None
    lines: list[Line]
    is_solution: bool

    def moves(self) -> str:
        """Line by line, less the `*` that marks the position on show."""
        return "\n".join(line.text.rpartition(":")[2].replace("*", "") for line in self.lines)


@dataclass
class Entry:
    """A board, and the lines before and after it that belong to it."""

    rows: list[Line]
    title: str = ""
    before: list[Line] = field(default_factory=list)
    after: list[Line] = field(default_factory=list)

    def board(self) -> str:
        return "\n".join(row.text for row in self.rows)

    def games(self) -> list[SavedGame]:
        return list(_saved_games(self.after))

    def notes(self) -> str:
        """All its text but its title."""
        before = [line.text for line in self.before if line.text and not self._is_title(line)]
        after = [line.text for line in self.after if not self._is_title(line)]
        return "\n".join(before + after).rstrip()

    def _is_title(self, line: Line) -> bool:
        is_title_line = line in self.before and _bare(line.words) == self.title
        return bool(self.title and is_title_line) or bool(TITLE.fullmatch(line.words))


class Collection(NamedTuple):
    """`has_titles_first`: its `Title:` lines stand before their boards, against the format."""

    heading: list[Line]
    entries: list[Entry]
    has_titles_first: bool = False


def read(text: str) -> Collection:
    entries = [Entry([])]  # the first only holds the heading
    for is_board, run in groupby(_sorted_lines(text), lambda line: line.sort == "row"):
        if is_board:
            entries.append(Entry(list(run)))
        else:
            entries[-1].after += run
    has_titles_first = _has_titles_first(entries)
    for previous, entry in pairwise(entries):
        _entitle(entry, previous, has_titles_first)
    return Collection(entries[0].after, entries[1:], has_titles_first)


def _entitle(entry: Entry, previous: Entry, has_titles_first: bool) -> None:
    """Give it its title, and take from the text before it the paragraph that opens it."""
    keyed = _keyed_title(previous.after if has_titles_first else entry.after)
    opening = _title_line(previous)
    if keyed:
        entry.title = keyed.words.partition(":")[2].strip()
        if has_titles_first:
            opening = keyed
        elif not previous.rows:
            opening = None  # it is the end of the heading
    elif opening:
        entry.title = _bare(opening.words)
    if opening:
        start = _start_of_paragraph(previous, opening)
        previous.after, entry.before = previous.after[:start], previous.after[start:]


def _sorted_lines(text: str) -> Iterator[Line]:
    spoken = _COMMENT_BLOCK.sub(lambda block: "\n" * block[0].count("\n"), text)
    lines = []
    pairs = zip(text.split("\n"), spoken.split("\n"), strict=True)
    for number, (line, left) in enumerate(pairs, 1):
        if left != line or line.lstrip().startswith("::"):
            lines.append(Line(number, line, "comment"))
        else:
            lines.append(Line(number, line, "row" if _may_be_row(_signs(line)) else "text"))
    for sort, run in groupby(lines, lambda line: line.sort):
        neighbours = list(run)
        yield from _boards_among(neighbours) if sort == "row" else neighbours


def _boards_among(lines: list[Line]) -> Iterator[Line]:
    """`-----`, `2-`, `B` and `C# #2` may be rows, but are text unless they lie within one level."""
    sure = [line for line in lines if _is_surely_row(_signs(line.text))]
    signs = "".join(_signs(line.text) for line in sure)
    if "#" not in signs or (len(sure) == 1 and len(set(signs)) == 1):
        rows = set()
    elif len(re.findall("[@+pP]", signs)) < 2:
        rows = set(range(sure[0].number, sure[-1].number + 1))
    else:
        rows = {line.number for line in sure}
    for line in lines:
        yield line if line.number in rows else line._replace(sort="text")


def _signs(line: str) -> str:
    return re.split(";|::", line)[0].strip()


def _may_be_row(signs: str) -> bool:
    """A mistyped row counts too, so that it is reported rather than passed over as text."""
    if _ROW.fullmatch(signs):
        return True
    has_piece = "@" in signs or "$" in signs
    if _WORD.search(signs):
        return has_piece and signs[0] == signs[-1] == "#"
    return "#" in signs and (has_piece or signs.count("#") > 1)


def _is_surely_row(signs: str) -> bool:
    if not _ROW.fullmatch(signs):
        return "##" in signs or "@" in signs or "$" in signs
    return "#" in signs or not (_RULER_OR_LETTER.fullmatch(signs) or re.search("[0-9()]", signs))


def _has_titles_first(entries: list[Entry]) -> bool:
    """Only if a `Title:` opens the file, none ends it and none trails a board."""
    found = [_keyed_title(entry.after) for entry in entries]
    if not found[0] or found[-1]:
        return False
    for entry, title in zip(entries[1:-1], found[1:-1], strict=True):
        if title and title == entry.after[0] and any(not line.words for line in entry.after):
            return False
    return len(entries) == 2 or len({title.words for title in found if title}) > 1


def _keyed_title(lines: list[Line]) -> Line | None:
    titles = (line for line in lines if TITLE.fullmatch(line.words))
    return next((line for line in titles if line.words.partition(":")[2]), None)


def _title_line(previous: Entry) -> Line | None:
    """The last text before the next board, if it stands by itself and is no note or game."""
    texts = [line for line in previous.after if line.words.strip("-_*.=#; ")]
    if not texts:
        return None
    last = texts[-1]
    if len(texts) > 1 and texts[-2].number == last.number - 1:
        above = texts[-2].words
        if not (above.startswith(";") or last.words.startswith(";") or _MOVES.fullmatch(above)):
            return None
    trails_board = previous.rows and last == previous.after[0]
    is_note = _PROPERTY.fullmatch(last.words) or (trails_board and re.match(r"\w+: ", last.words))
    is_game = any(game.is_solution and last in game.lines for game in previous.games())
    is_moves = _MOVES.fullmatch(last.words) and not _is_word(last)
    return None if is_note or is_game or is_moves or last.words.casefold() == "solution" else last


def _start_of_paragraph(previous: Entry, line: Line) -> int:
    """The line's own place, if its paragraph is the file's first or hangs on a board or a game."""
    place = previous.after.index(line)
    for start in range(place, 0, -1):
        above = previous.after[start - 1]
        if not above.text.strip():
            return start
        if _MOVES.fullmatch(above.words):
            break
    return place


def _bare(title: str) -> str:
    title = title.lstrip("; ")
    quoted = re.fullmatch(r"""(['"])((?:(?!\1).)*)\1""", title)
    return quoted[2] if quoted else title


def _is_word(line: Line) -> bool:
    """`Dull` is four moves, but more likely a title."""
    return bool(_SPELT_LIKE_A_WORD.fullmatch(line.words))


def _saved_games(lines: list[Line]) -> Iterator[SavedGame]:
    game, title = None, None
    for line in lines:
        is_announced = bool(title and _SOLUTION.fullmatch(title.words))
        is_expected = game.is_solution if game else is_announced
        if _MOVES.fullmatch(line.words) or (is_expected and _is_mistyped_moves(line.words)):
            if game:
                game.lines.append(line)
                continue
            game = SavedGame(title, [line], is_announced or not (title or _is_word(line)))
            title = None
            continue
        if game:
            yield game
        game = None
        if _SOLUTION_IN_LINE.fullmatch(line.words):
            game, title = SavedGame(None, [line], is_solution=True), None
        elif line.words:
            is_note = _PROPERTY.fullmatch(line.words) or line.words.startswith(";")
            if _SOLUTION.fullmatch(line.words) or not is_note:
                title = line
    if game:
        yield game


def _is_mistyped_moves(words: str) -> bool:
    """One word that is mostly moves, so that its stray letter is reported."""
    return words.isalnum() and 3 * len(re.findall("[lurdLURD]", words)) >= 2 * len(words)
