"""Collections of levels, as instances and as answers: SOK text (see `sok.py`) and `.slc`."""

import functools
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from xml.parsers import expat

from pyclingo_glue.core.errors import InputError, Place
from pyclingo_glue.core.files import MAX_INSTANCES, TOO_MANY_INSTANCES, Document, Origin, Source
from pyclingo_glue.kinds.sokoban import sok
from pyclingo_glue.kinds.sokoban.level import Level
from pyclingo_glue.kinds.sokoban.notation import read_moves

MAX_DEPTH = 20
SLC_PROPERTIES = ("Title", "Description", "Email", "Url")


@dataclass(frozen=True)
class LevelOrigin(Origin):
    """With the text of its file that is no part of an instance, but goes along when it is saved."""

    heading: str = ""
    notes: str = ""


def documents(source: Source, format: str) -> Iterator[Document]:
    """A title becomes the level's name, unless it is a bare number or is used twice."""
    collection = _read_slc(source) if format == "slc" else sok.read(source.text())
    heading = "\n".join(line.text for line in collection.heading).strip()
    uses = Counter(entry.title for entry in collection.entries)
    for entry in collection.entries:
        fields = {"level": entry.board() + "\n"}
        if entry.title and not entry.title.isdecimal() and uses[entry.title] == 1:
            fields["name"] = entry.title
        lines: dict[Place, int] = {("level", i): row.number for i, row in enumerate(entry.rows)}
        lines[()] = lines["level",] = entry.rows[0].number
        yield Document(fields, LevelOrigin(source.name, lines, heading, entry.notes()))


def by_board(collection: sok.Collection) -> dict[str, list[sok.Entry]]:
    """The entries that are levels, by their boards as `Level.text` writes them."""
    found = defaultdict(list)
    for entry in collection.entries:
        with suppress(InputError):
            found[Level.parse(entry.board()).text()].append(entry)
    return dict(found)


def solutions(answers: Source, level: Level) -> list[Source]:
    """All that a collection gives as solutions of the level. Any other text is one answer."""
    if not (boards := _boards_in(answers)):
        return [answers]
    entries = boards.get(level.text(), [])
    games = [game for entry in entries for game in entry.games()]
    texts = [
        "\n" * (game.lines[0].number - 1) + game.moves()  # so that an error names the true line
        for game in games
        if game.is_solution or _ends_on_goals(level, game)
    ]
    if entries and not texts and level.boxes == level.goals:
        texts = [""]
    return [Source(answers.name, text.encode()) for text in texts]


@functools.lru_cache(maxsize=1)
def _boards_in(source: Source) -> dict[str, list[sok.Entry]]:
    """Remembered, since the levels of a collection ask one after another."""
    return by_board(sok.read(source.text()))


def _ends_on_goals(level: Level, game: sok.SavedGame) -> bool:
    try:
        return level.after(read_moves(game.moves())).boxes == level.goals
    except InputError:
        return False


def _read_slc(source: Source) -> sok.Collection:
    parser = expat.ParserCreate(namespace_separator=" ")
    collection = sok.Collection([], [])
    text: list[str] = []
    open_tags: list[str] = []

    def note(key: str, value: str) -> list[sok.Line]:
        value = re.sub(r"\s+", " ", value).strip()
        return [sok.Line(parser.CurrentLineNumber, f"{key}: {value}", "text")] if value else []

    def start(tag: str, attributes: dict[str, str]) -> None:
        text.clear()
        open_tags.append(tag.rpartition(" ")[2])
        if len(open_tags) > MAX_DEPTH:
            raise source.error("this XML is nested too deeply", parser.CurrentLineNumber)
        if len(collection.entries) > MAX_INSTANCES:
            raise source.error(TOO_MANY_INSTANCES, parser.CurrentLineNumber)
        credit = note("Copyright", attributes.get("Copyright", ""))
        if open_tags[-1] == "Level":
            opening = sok.Line(parser.CurrentLineNumber, "", "row")  # for a level without rows
            collection.entries.append(sok.Entry([opening], attributes.get("Id", ""), after=credit))
        else:
            collection.heading.extend(credit)

    def end(tag: str) -> None:
        name, content = open_tags.pop(), "".join(text)
        if name == "L" and collection.entries:
            row = sok.Line(parser.CurrentLineNumber, content.replace("\n", ""), "row")
            collection.entries[-1].rows.append(row)
        elif name in SLC_PROPERTIES:
            collection.heading.extend(note(name, content))

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = text.append
    try:
        parser.Parse(source.data, True)
    except InputError:
        raise
    except (expat.ExpatError, LookupError, ValueError) as error:
        cause = str(error).partition(": line")[0]
        raise source.error(f"this is not valid XML: {cause}", parser.CurrentLineNumber) from None
    return collection
