"""Numbers for labels, the same for all spellings of one label."""

import re
from collections.abc import Sequence

from clorm import Predicate

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.kinds.tiles import predicates as atoms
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
        self._half_words = [self._words(half) for half in self.halves or ()]

        # `B/T` with the halves B and T could be read from either end: go by the other labels.
        ends = [end for text in set(typed) for end in self._readings(text)]
        self._usual_end = "first" if ends.count("first") > ends.count("last") else "last"
        if self.halves and not ends:
            halves = " or ".join(map(repr, self.halves))
            raise InputError(f"no label has {halves} as its first or last word", "match")

        self.texts: dict[Key, str] = {}
        for text in dict.fromkeys(
            [*typed, *(text for pair in (*self.pairs, *mirror) for text in pair)]
        ):
            self.texts.setdefault(self.key(text), text)
        for picture, half in [key for key in self.texts if key[1]]:
            other = " ".join([*picture, *self._half_words[2 - half]])
            self.texts.setdefault((picture, 3 - half), other)
        self._numbers = {key: number for number, key in enumerate(self.texts, 1)}
        self._keys = list(self.texts)

    def key(self, text: str) -> Key:
        readings = self._readings(text)
        return readings.get(self._usual_end) or next(
            iter(readings.values()), (self._words(text), 0)
        )

    def number(self, text: str) -> int:
        """0 for a label that the instance does not have."""
        return self._numbers.get(self.key(text), 0)

    def text(self, number: int) -> str:
        return self.texts[self._keys[number - 1]] if 0 < number <= len(self._keys) else str(number)

    def facts(self) -> list[Predicate]:
        pictures = {picture: None for picture, half in self.texts if half}
        numbers = {picture: number for number, picture in enumerate(pictures, 1)}
        return [
            *(atoms.Label(self._numbers[key], text) for key, text in self.texts.items()),
            *([] if self.halves or self.pairs else [atoms.Match("equal")]),
            *(atoms.Pair(self.number(one), self.number(other)) for one, other in self.pairs),
            *(
                atoms.Half(self._numbers[key], numbers[key[0]], key[1])
                for key in self.texts
                if key[1]
            ),
            *(atoms.Mirror(self.number(one), self.number(other)) for one, other in self.mirror),
        ]

    def _words(self, text: str) -> Words:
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
