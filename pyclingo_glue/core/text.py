"""Small helpers for what people read."""

import re

_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Spell out control characters, which would steer a terminal or break a picture."""
    if text.replace("\n", "").isprintable():  # far faster to see
        return text
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def plural(number: int, noun: str, nouns: str | None = None) -> str:
    """`1 box`, `1,024 boxes`."""
    return f"{number:,} {noun if number == 1 else nouns or noun + 's'}"
