"""Finds the answers in what a user hands to `check`: our JSON, or clingo's output."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Sequence
from typing import Any, NamedTuple

import clingo

from pyclingo_glue.core import strict_json
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import Source

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_ATOM = re.compile(rf'(?:[^\s".]|{_STRING})+|"')
_BLANKS_IN_ATOM = re.compile(rf"({_STRING})|(?<=[,(])\s+|\s+(?=[,)])")
_STARTS_WITH_ATOM = re.compile(r"\s*-?[a-z]\w*\([-\w(\"]")
# The default format, and that of `--outf=1`. People also put each atom on a line of its own.
_CLINGO_ANSWER = re.compile(r"^(?:Answer: *\d+.*|ANSWER)\n(.*(?:\n-?[a-z]\w*\(.*)*)", re.MULTILINE)
_CLINGO_VERDICT = re.compile(
    r"^(?:(?:UN)?SATISFIABLE|UNKNOWN|INCONSISTENT|OPTIMUM FOUND)\b", re.MULTILINE
)
_CONSEQUENCES = "these are consequences, not solutions; run clingo without --enum-mode"
NO_SOLUTIONS = b'{"solutions": []}'

Answer = dict[str, Any] | list[clingo.Symbol] | str
"""The fields of a solution, the atoms of an answer set, or text in the kind's own notation."""


class CostClaim(NamedTuple):
    """What a solver says of its best answer. The figures of clingo may be by other rules."""

    cost: list[int] | None
    is_optimal: bool


def cost_claims(text: str) -> list[CostClaim]:
    if not (records := [record.content for record in _json_records(text)]):
        is_optimal = re.search(r"^OPTIMUM( FOUND)?$", text, re.MULTILINE)
        return [CostClaim(None, is_optimal=True)] if is_optimal else []
    claims = []
    for record in records:
        if record.get("Result") == "OPTIMUM FOUND":
            claims.append(CostClaim(None, is_optimal=True))
        elif "solutions" in record and (cost := record.get("cost")) is not None:
            if not isinstance(cost, list) or not all(type(each) is int for each in cost):
                raise InputError("a cost is a list of whole numbers")
            claims.append(CostClaim(cost, record.get("optimal") is True))
    return claims


def shares(
    source: Source, names: Sequence[str | None], on_unknown: Callable[[str], None] = lambda _: None
) -> list[Source]:
    """What is meant for each instance: the JSON that bears its name or none, or else everything.

    Instances of the same name take their lines in turn.
    """
    try:
        records = _json_records(source.text())
    except InputError:  # each check will report it
        records = []
    if len(records) == len(names) == 1 or not any("name" in each.content for each in records):
        return [source] * len(names)
    lines, namesakes, turns = defaultdict(list), Counter(names), Counter[str | None]()
    for record in records:
        if "name" in record.content:
            lines[_name_meant(str(record.content["name"]), names, namesakes)].append(record.text)
    for unknown in lines.keys() - {*map(str, names)}:
        on_unknown(unknown)
    unnamed = [record.text for record in records if "name" not in record.content]
    found = []
    for name in names:
        text = "\n".join([*lines[str(name)][turns[name] :: namesakes[name]], *unnamed])
        found.append(Source(source.name, text.encode() or NO_SOLUTIONS))
        turns[name] += 1
    return found


def _name_meant(name: str, names: Sequence[str | None], known: Container[str | None]) -> str:
    """`file#3` stands for the third instance, even if that has got a title since."""
    place = re.fullmatch(r".*#(\d{1,9})", name)
    if name in known or not place or not 0 < int(place[1]) <= len(names) or len(names) == 1:
        return name
    titled = str(names[int(place[1]) - 1])
    return name if titled.endswith(f"#{place[1]}") else titled


def find_answers(text: str, name: str | None, predicates: set[str]) -> list[Answer]:
    if text.startswith(f"{name}: "):
        raise InputError("this is the text that solve prints for people; use solve --json")
    if records := _json_records(text):
        return [answer for record in records for answer in _answers_in(record.content)]
    if re.search(r"^(?:% )?Consequences *:", text, re.MULTILINE):
        raise InputError(_CONSEQUENCES)
    if rows := _CLINGO_ANSWER.findall(text):
        return [atoms_in(row) for row in rows]
    if verdict := _CLINGO_VERDICT.search(text):  # clingo -V0 prints one bare answer a line
        rows = text[: verdict.start()].splitlines()
        answers = [atoms_in(row) for row in rows if _STARTS_WITH_ATOM.match(row)]
        if len(answers) > 1 and all(len(atoms) == 1 for atoms in answers):
            raise InputError("these lines may be one answer or several; run clingo without -V0")
        return [*answers]
    bare = re.sub(r"(?m)^\s*%.*", "", text).strip()
    if bare.partition("(")[0] in predicates:
        return [atoms_in(bare)]
    return [text]


def atoms_in(text: str) -> list[clingo.Symbol]:
    """Atoms as clingo writes them. It would take `1+1` for 2, and wrap a number at 32 bits."""
    atoms = []
    for written in _ATOM.findall(_BLANKS_IN_ATOM.sub(lambda found: found[1] or "", text)):
        try:
            atoms.append(clingo.parse_term(written, message_limit=0))
        except (RuntimeError, UnicodeError):
            raise InputError(f"{written[:40]!r} is not an atom") from None
        if str(atoms[-1]) != written:
            raise InputError(f"{written[:40]!r} is not an atom; clingo reads it as {atoms[-1]}")
    return atoms


def _answers_in(record: dict[str, Any]) -> list[Answer]:
    """From a solution, from a result of ours, or from the output of `clingo --outf=2`."""
    try:
        if "Call" in record:
            witnesses = [each for call in record["Call"] for each in call.get("Witnesses", [])]
            if any("Consequences" in witness for witness in witnesses):
                raise InputError(_CONSEQUENCES)
            return [atoms_in(" ".join(witness["Value"])) for witness in witnesses]
        if isinstance(record.get("status"), str) or "solutions" in record:
            return [{**solution} for solution in record.get("solutions", [])]
    except (AttributeError, LookupError, TypeError) as error:
        raise InputError(f"this JSON is neither ours nor clingo's: {error}") from None
    return [record]


def _json_records(text: str) -> list[strict_json.Value]:
    """The objects in a text that begins with one, or with a list of them."""
    records = []
    for value in strict_json.values(text) if re.match(r"[\s\[]*\{", text) else ():
        if isinstance(value, InputError):
            raise value
        if not isinstance(value.content, dict):
            raise InputError("expected a JSON object", line=value.line)
        records.append(value)
    return records
