"""Word lists for rows and columns."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import Source
from pyclingo_glue.core.schema import AnyCase, Model, Text, current_origin
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.latin.notation import MAX_ORDER
from pyclingo_glue.kinds.latin.symbols import Pool, spellings


def split_words(words: Any) -> Any:
    return re.findall(r'[^\s,;"]+', words) if isinstance(words, str) else words


Where = Annotated[Literal["any", "all"] | Annotated[int, Field(gt=0, le=MAX_ORDER)] | None, AnyCase]


class WordList(Model):
    """Without `row` or `column`, the word may stand in any row or column."""

    row: Where = None
    column: Where = None
    words: Annotated[tuple[Text, ...] | None, BeforeValidator(split_words)] = Field(
        None, alias="from"
    )
    file: Path | None = None

    def fitted(self, order: int, pool: Pool) -> Self:
        """With its file read in, and only the words of `order` different symbols left."""
        if self.row and self.column:
            raise InputError("give `row` or `column`; for both, write two lists", "column")
        if self.words is None and self.file is None:
            raise InputError("give the words as `from: [one, two]` or as `file: words.txt`")
        spelling = spellings(tuple(symbol for symbol in pool if len(symbol) == 1))
        typed = [*(self.words or ()), *self._read()]
        spelled = {
            "".join(map(spelling.__getitem__, word))
            for word in typed
            if len(word) == order and spelling.keys() >= set(word)
        }
        if typed and not any(letter in spelling for word in typed for letter in word):
            raise InputError(f"{typed[0][:40]!r} has none of the symbols; add `symbols: a-z`")
        words = tuple(sorted(word for word in spelled if len(set(word)) == order))
        return self.model_copy(update={"words": words, "file": None})

    def describe(self) -> str:
        phrases = {"any": "some {0}", "all": "every {0}"}
        places = [phrases.get(str(place[1]), "{0} {1}").format(*place) for place in self.places()]
        words = self.words or ()
        choice = f"one of the {plural(len(words), 'word')} that fit"
        return f"{' or '.join(places)} spells {words[0] if len(words) == 1 else choice}"

    def places(self) -> list[tuple[str, int | str]]:
        ways = {"row": self.row, "column": self.column}
        chosen: list[tuple[str, int | str]] = [(way, at) for way, at in ways.items() if at]
        return chosen or [(way, "any") for way in ways]

    def _read(self) -> list[str]:
        if self.file is None:
            return []
        try:
            return list(split_words(Source.read(current_origin().resolve(self.file)).text()))
        except InputError as error:
            raise InputError(str(error), "file") from None
