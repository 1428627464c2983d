"""The text of `.lp` files: ours, and those that users add."""

import functools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import PACKAGE, Source

ENCODINGS = PACKAGE / "encodings"

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_COMMENT = r"%\*[\s\S]*?\*%|%.*"
_INCLUDE = re.compile(rf'{_STRING}|{_COMMENT}|#include *"([^"\n]*)" *\.')
_STRAY = re.compile(rf"{_STRING}|{_COMMENT}|([^\t-~])")


class Rules(NamedTuple):
    """One file's rules, without its `#include` lines."""

    file: str
    text: str


def read_rules(paths: Sequence[Path]) -> list[Rules]:
    """These files and all that they include, each once.

    clingo would look for an included file in the working directory first, where a stray file
    could replace ours.
    """
    found: dict[Path, Rules] = {}
    waiting = list(paths)
    for path in waiting:
        if path.resolve() not in found:
            text = Source.read(path).text()
            waiting += [path.parent / name for name in _INCLUDE.findall(text) if name]
            text = _INCLUDE.sub(lambda part: "" if part[1] else part[0], text)
            found[path.resolve()] = Rules(str(path), text)
    return list(found.values())


@functools.cache
def encoding_text(*names: str) -> str:
    """Bundled encodings as one program: `encoding_text("latin/latin.lp")`."""
    return joined(read_rules([ENCODINGS / name for name in names]))


def joined(files: Sequence[Rules]) -> str:
    return "".join(f"#program base. {rules.text}\n" for rules in files)


def refuse_stray_characters(rules: Rules) -> Rules:
    """clingo's complaint about such a character is not valid UTF-8, and aborts the process."""
    for part in _STRAY.finditer(rules.text):
        if part[1]:
            line = rules.text.count("\n", 0, part.start()) + 1
            cause = f"{part[1]!r} may stand only in a string or a comment"
            raise InputError(cause, file=rules.file, line=line)
    return rules


def located(message: str, files: Sequence[Rules]) -> InputError:
    """A message of clingo's about `joined(files)`, on one line and with the true file and line."""
    position = r"<(?:block|string)>:(\d+):[-\d:]+ (?:error: |info: |warning: |note: )?"
    cause = " ".join(re.sub(position, "", message).split())
    if found := re.match(position, message):
        line = int(found[1])
        for rules in files:
            length = rules.text.count("\n") + 1
            if line <= length or rules is files[-1]:
                return InputError(cause, file=rules.file, line=min(line, length))
            line -= length
    return InputError(cause)
