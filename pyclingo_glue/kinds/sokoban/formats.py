"""Collections of levels as they are saved: plain text (`.xsb`, `.sok`, `.txt`) and `.slc`."""

import functools
import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from xml.parsers import expat

from pyclingo_glue.core.errors import InputError, Place
from pyclingo_glue.core.files import MAX_INSTANCES, TOO_MANY_INSTANCES, Document, Origin, Source
from pyclingo_glue.kinds.sokoban.level import Level

MAX_DEPTH = 20

_COMMENT_BLOCK = re.compile(r"(?ims)^comment:[ \t]*$(?:(?!^comment:).)*?^comment[-_ ]?end:?")
_SIGNS = r"[-_#@+$*.pPbB\s]"
_ROW = re.compile(rf"{_SIGNS}+|(?=.*#)(?:{_SIGNS}|[0-9(|)])+(?<![0-9])")  # or with run lengths
_FILLER = re.compile(r"\s*(?:[-_]+|\*{3,}|\.{3,}|[bBpP])\s*")
_WORD = re.compile(r"[^\W\d_]{3}")
_TITLE = re.compile(r"(?i)title\s*:(.*)")
_MOVES = re.compile(r"[0-9()]*[lurdLURD][lurdLURD0-9()]*")
_NO_TITLE = re.compile(rf"::.*|[A-Za-z][-\w ]*(?<![0-9]):.*|(?i:solution)\b.*|{_MOVES.pattern}")


@dataclass(slots=True)
class Entry:
    """A board with the numbers of its lines, and the lines of text that follow it."""

    rows: list[str] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    title: str = ""
    notes: list[str] = field(default_factory=list)

    def solution(self) -> str:
        """The first run of lines of moves."""
        runs = groupby(self.notes, lambda note: bool(_MOVES.fullmatch(note)))
        return next(("".join(notes) for is_moves, notes in runs if is_moves), "")


def documents(source: Source, format: str) -> Iterator[Document]:
    """A title becomes the level's name, unless it is a bare number or is used twice."""
    entries = _read_slc(source) if format == "slc" else _read_text(source.text())
    uses = Counter(entry.title for entry in entries)
    for entry in entries:
        fields = {"level": "\n".join(entry.rows)}
        if entry.title and not entry.title.isdecimal() and uses[entry.title] == 1:
            fields["name"] = entry.title
        lines: dict[Place, int] = {("level", row): line for row, line in enumerate(entry.lines)}
        lines[()] = lines["level",] = entry.lines[0]
        yield Document(fields, Origin(source.name, lines))


@functools.lru_cache(maxsize=1)
def solutions(source: Source) -> dict[str, str]:
    """The moves that stand with each board of a collection. Its levels ask one after another."""
    found: dict[str, str] = {}
    for entry in _read_text(source.text()):
        with suppress(InputError):
            found.setdefault(Level.parse("\n".join(entry.rows)).text(), entry.solution())
    return found


def _read_text(text: str) -> list[Entry]:
    text = _COMMENT_BLOCK.sub(lambda block: "\n" * block[0].count("\n"), text)
    entries = [Entry()]  # the first only holds the file's heading
    for is_board, run in groupby(_marked_lines(text), itemgetter(0)):
        _, lines, rows = map(list, zip(*run, strict=True))
        board = "".join(rows)
        is_ruler = len(rows) == 1 and len(set(board.strip())) == 1
        if is_board and "#" in board and not is_ruler:
            entries.append(Entry(rows, lines))
        else:
            entries[-1].notes += [row.strip() for row in rows]
    titles = [_keyed_title(entry.notes) for entry in entries]
    # Titles follow their boards, unless one opens the file, none ends it and none trails a board.
    is_titled_before = (
        bool(titles[0] and not titles[-1])
        and (len(titles) == 2 or len(set(titles[:-1]) - {""}) > 1)
        and not any(_TITLE.match(e.notes[0]) and "" in e.notes for e in entries[1:-1] if e.notes)
    )
    for place, entry in enumerate(entries[1:], 1):
        entry.title = titles[place - is_titled_before] or _plain_title(entries[place - 1].notes)
    return entries[1:]


def write_sok(title: str, board: str, moves: str) -> str:
    solution = ["Solution:", *textwrap.wrap(moves, 70)] if moves else []
    return "\n".join([board, f"Title: {' '.join(title.split())}", *solution, ""])


def _marked_lines(text: str) -> Iterator[tuple[bool, int, str]]:
    """Whether each line is a row, its number and its text.

    `-----`, `*****` and `B` could be rows, but they are text unless they lie within one level.
    """
    for is_board, run in groupby(enumerate(text.split("\n"), 1), lambda line: _is_row(line[1])):
        rows = dict(run)
        solid = {line: row for line, row in rows.items() if is_board and not _FILLER.fullmatch(row)}
        is_one = len(re.findall("[@+pP]", "".join(solid.values()))) < 2
        within = range(min(solid), max(solid)) if solid and is_one else ()
        yield from ((line in solid or line in within, line, row) for line, row in rows.items())


def _is_row(line: str) -> bool:
    """A mistyped row counts too, so that it is reported rather than passed over as a comment."""
    line = re.split(";|::", line)[0].strip()
    has_piece = "@" in line or "$" in line
    if _WORD.search(line):
        return bool(_ROW.fullmatch(line)) or (has_piece and line[0] == line[-1] == "#")
    return bool(_ROW.fullmatch(line)) or ("#" in line and (has_piece or line.count("#") > 1))


def _keyed_title(notes: list[str]) -> str:
    return next((found[1].strip() for note in notes if (found := _TITLE.fullmatch(note))), "")


def _plain_title(notes: list[str]) -> str:
    """The last line before a board, unless that is a note on the board before."""
    last = next((note for note in reversed(notes) if note.strip("-_*.=#")), "")
    return "" if _NO_TITLE.fullmatch(last) else last.lstrip("; ").strip("'\"")


def _read_slc(source: Source) -> list[Entry]:
    parser, entries = expat.ParserCreate(namespace_separator=" "), list[Entry]()
    text, open_tags = list[str](), list[str]()

    def start(tag: str, attributes: dict[str, str]) -> None:
        text.clear()
        open_tags.append(tag.rpartition(" ")[2])
        if len(open_tags) > MAX_DEPTH:
            raise source.error("this XML is nested too deeply", parser.CurrentLineNumber)
        if len(entries) > MAX_INSTANCES:
            raise source.error(TOO_MANY_INSTANCES, parser.CurrentLineNumber)
        if open_tags[-1] == "Level":
            entries.append(Entry([""], [parser.CurrentLineNumber], attributes.get("Id", "")))

    def end(tag: str) -> None:
        if open_tags.pop() == "L" and entries:
            entries[-1].rows.append("".join(text).replace("\n", ""))
            entries[-1].lines.append(parser.CurrentLineNumber)

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = text.append
    try:
        parser.Parse(source.data, True)
    except InputError:
        raise
    except (expat.ExpatError, LookupError, ValueError) as error:
        cause = str(error).partition(": line")[0]
        raise source.error(f"this is not valid XML: {cause}", parser.CurrentLineNumber) from None
    return entries
