"""Numbers for labels, the same for all spellings of one label."""

import re
from collections.abc import Sequence
from itertools import chain

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.kinds.tiles.schema import Partners

Words = tuple[str, ...]
Key = tuple[Words, int]
"""What a label shows, and which half of it: 1, 2, or 0 for a whole."""


class Labels:
    def __init__(
        self, typed: Sequence[str], partners: Partners | None, mirror: Sequence[tuple[str, str]]
    ) -> None:
        self.halves = partners.halves if partners else None
        self.pairs = (partners.pairs if partners else None) or ()
        self.mirror = mirror
        rules = [*self.pairs, *mirror, *([self.halves] if self.halves else [])]
        self.case_matters = any(a != b and a.casefold() == b.casefold() for a, b in rules)
        # `lightblue` is `light blue`, and the spelling with more words tells a half.
        spaced = sorted(map(self._split, {*typed}), key=lambda words: (len(words), words))
        self._spaced = {_unspaced(words): words for words in spaced}
        self._half_words = [self._words(half) for half in self.halves or ()]

        # `B/T` with the halves B and T could be read from either end: go by the other labels.
        ends = [end for text in set(typed) for end in self._readings(text)]
        self._usual_end = "first" if ends.count("first") > ends.count("last") else "last"
        if self.halves and not ends:
            halves = " or ".join(map(repr, self.halves))
            raise InputError(f"no label has {halves} as its first or last word", "match")

        self._keys: dict[str, Key] = {}
        self.texts: dict[Key, str] = {}
        for text in chain(typed, *self.pairs, *mirror):
            self.texts.setdefault(self.key(text), text)
        for picture, half in [key for key in self.texts if key[1]]:
            other = 2 if half == 1 else 1  # it gets a number even if no tile has it
            text = " ".join([*picture, *self._half_words[other - 1]])
            self.texts.setdefault((picture, other), text)
        self.by_number = dict(enumerate(self.texts.values(), 1))
        self._numbers = {key: number for number, key in enumerate(self.texts, 1)}

    def key(self, text: str) -> Key:
        if text not in self._keys:
            readings = self._readings(text) or {"": (self._words(text), 0)}
            self._keys[text] = readings.get(self._usual_end) or next(iter(readings.values()))
        return self._keys[text]

    def number(self, text: str) -> int:
        """0 for a label that the instance does not have."""
        return self._numbers.get(self.key(text), 0)

    def _words(self, text: str) -> Words:
        words = self._split(text)
        return self._spaced.get(_unspaced(words), words)

    def _split(self, text: str) -> Words:
        text = text if self.case_matters else text.casefold()
        if self.halves:
            return tuple(re.findall(r"[^\s/,]+", text)) or (text,)
        return tuple(re.findall(r"[^\s/,]+|[/,]", text))

    def _readings(self, text: str) -> dict[str, Key]:
        words, readings = self._words(text), {}
        for half, name in enumerate(self._half_words, 1):
            if words[: len(name)] == name:
                readings["first"] = (words[len(name) :], half)
            if words[-len(name) :] == name:
                readings["last"] = (words[: -len(name)], half)
        return readings


def _unspaced(words: Words) -> str:
    """Blanks stay between digits: `1 12` is not `11 2`."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))
