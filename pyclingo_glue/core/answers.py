"""Finds the answers in what a user hands to `check`: our JSON, or clingo's output."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import clingo

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import Source

_CLINGO_ANSWER = re.compile(r"^Answer: *\d+.*\n(.*(?:\n[a-z]\w*\(.*)*)", re.MULTILINE)
_CLINGO_VERDICT = re.compile(r"^(?:(?:UN)?SATISFIABLE|UNKNOWN|OPTIMUM FOUND)\b", re.MULTILINE)
_ATOM = re.compile(r'(?:[^\s".]|"(?:[^"\\\n]|\\.)*")+')
_STARTS_WITH_ATOM = re.compile(r"\s*[a-z]\w*\([-\w(\"]")

Answer = dict[str, Any] | list[clingo.Symbol] | str
"""The fields of a solution, the atoms of an answer set, or text in the kind's own notation."""


def shares(source: Source, names: Sequence[str | None]) -> list[Source]:
    """What is meant for each instance: the lines of JSON that bear its name, or else everything.

    Instances of the same name take their lines in turn.
    """
    try:
        records = _json_records(source.text())
    except InputError:  # each check will report it
        records = []
    if len(records) == len(names) == 1 or not any("name" in record for record in records):
        return [source] * len(names)
    lines, namesakes, turns = defaultdict(list), Counter(names), Counter[str | None]()
    for record in records:
        lines[str(record.get("name"))].append(json.dumps(record))
    found = []
    for name in names:
        text = "\n".join(lines[str(name)][turns[name] :: namesakes[name]])
        found.append(Source(source.name, text.encode() or b'{"solutions": []}'))
        turns[name] += 1
    return found


def find_answers(text: str, name: str | None, predicates: set[str]) -> list[Answer]:
    if text.startswith(f"{name}: "):
        raise InputError("this is the text that solve prints for people; use solve --json")
    if records := _json_records(text):
        return [answer for record in records for answer in _answers_in(record)]
    if rows := _CLINGO_ANSWER.findall(text):
        return [_atoms(row) for row in rows]
    if verdict := _CLINGO_VERDICT.search(text):  # clingo -V0 prints one bare answer a line
        rows = text[: verdict.start()].splitlines()
        answers = [_atoms(row) for row in rows if _STARTS_WITH_ATOM.match(row)]
        if len(answers) > 1 and all(len(atoms) == 1 for atoms in answers):
            raise InputError("these lines may be one answer or several; run clingo without -V0")
        return [*answers]
    bare = re.sub(r"(?m)^\s*%.*", "", text).strip()
    if bare.partition("(")[0] in predicates:
        return [_atoms(bare)]
    return [text]


def _answers_in(record: dict[str, Any]) -> list[Answer]:
    """From a solution, from a result of ours, or from the output of `clingo --outf=2`."""
    try:
        if "Call" in record:
            witnesses = record["Call"][-1].get("Witnesses", [])
            return [_atoms(" ".join(witness["Value"])) for witness in witnesses]
        if "status" in record or "solutions" in record:
            return [{**solution} for solution in record.get("solutions", [])]
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise InputError(f"this JSON is neither ours nor clingo's: {error}") from None
    return [record]


def _json_records(text: str) -> list[dict[str, Any]]:
    """The objects in a text that begins with one."""
    if not text.lstrip().startswith("{"):
        return []
    records, decoder, position = [], json.JSONDecoder(), 0
    while start := re.compile(r"\S").search(text, position):
        try:
            record, position = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "it is too large")
            raise InputError(f"not valid JSON: {cause}", line=getattr(error, "lineno", 1)) from None
        if not isinstance(record, dict):
            raise InputError("expected a JSON object", line=text.count("\n", 0, position) + 1)
        records.append(record)
    return records


def _atoms(text: str) -> list[clingo.Symbol]:
    atoms = []
    for atom in _ATOM.findall(re.sub(r",\s+", ",", text)):
        try:
            atoms.append(clingo.parse_term(atom, message_limit=0))
        except (RuntimeError, UnicodeError):
            raise InputError(f"{atom[:40]!r} is not an atom") from None
    return atoms
