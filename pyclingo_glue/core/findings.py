"""Asks the grounder a question: what a program with exactly one answer set shows, as plain data."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any, NamedTuple

import clingo
import clorm

from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.errors import InputError, Place
from pyclingo_glue.core.program import Program

Findings = defaultdict[str, list[Any]]
"""The arguments of the shown atoms, in order, by the atoms' names."""


class Fault(NamedTuple):
    """A `problem(what(…))` or an `invalid(what(…))`, in words, with the key that it concerns."""

    what: str
    arguments: tuple[int | str, ...]
    message: str
    place: Place = ()


def findings(
    files: Encodings, name: str, facts: Sequence[clorm.Predicate], *parts: str, **constants: int
) -> Findings:
    """`parts` are more files."""
    return findings_of(Program([name, *parts], facts, constants, files=files))


def findings_of(program: Program) -> Findings:
    found: Findings = defaultdict(list)
    for atom in shown_by(program):
        if atom.type == clingo.SymbolType.Function:
            found[atom.name].append(tuple(map(plain, atom.arguments)))
    return found


def shown_by(program: Program) -> list[clingo.Symbol]:
    if (shown := _answer(program.ground(), program)) is None:
        raise _needs_one_answer(program, "none")
    return shown


def faults_of(
    program: Program, predicate: str, note: Callable[[str], None] = lambda _: None
) -> list[Fault]:
    """What a `check.lp` finds as `problem/1`, or an `invalid.lp` as `invalid/1`."""
    control = program.ground(note=note)
    shown = _answer(control, program, (predicate, 1))
    if shown is None:
        return [Fault("constraint", (), f"it breaks a constraint of {program.encodings[0]}")]
    if not (terms := [atom.arguments[0] for atom in shown if atom.match(predicate, 1)]):
        return []

    def table(name: str, arity: int) -> dict[str, list[Any]]:
        rows = (atom.symbol.arguments for atom in control.symbolic_atoms.by_signature(name, arity))
        return {str(what): [*map(plain, rest)] for what, *rest in rows}

    messages = {what: str(text) for what, [text] in table("message", 2).items()}
    concerns = table("concerns", 2) | table("concerns", 3)
    return [_fault(term, messages, concerns) for term in terms]


def worded(message: str, arguments: Sequence[object]) -> str:
    """`{0}` stands for the first argument."""

    def argument(field: re.Match[str]) -> str:
        return str(arguments[int(field[1])]) if int(field[1]) < len(arguments) else field[0]

    return re.sub(r"\{(\d{1,3})\}", argument, message)


def plain(term: clingo.Symbol) -> int | str:
    sort = term.type
    if sort == clingo.SymbolType.Number:
        return term.number
    return term.string if sort == clingo.SymbolType.String else str(term)


def _fault(term: clingo.Symbol, messages: dict[str, str], concerns: dict[str, list[Any]]) -> Fault:
    if term.type != clingo.SymbolType.Function:
        return Fault("", (), str(plain(term)))
    arguments = tuple(map(plain, term.arguments))
    message = _in_words(term, messages)
    place: Place = ()
    match concerns.get(term.name):
        case [key, int(index)] if index < len(arguments):
            row = arguments[index]
            place = (key, row - 1) if isinstance(row, int) else (key,)
        case [key, *_]:
            place = (key,)
    return Fault(term.name, arguments, message, place)


def _in_words(term: clingo.Symbol, messages: dict[str, str]) -> str:
    """An argument that is itself a fault is put in words too."""
    if term.name not in messages:
        return str(term)
    words = [
        _in_words(each, messages)
        if each.type == clingo.SymbolType.Function and each.arguments
        else plain(each)
        for each in term.arguments
    ]
    return worded(messages[term.name], words)


def _answer(
    control: clingo.Control, program: Program, *also: tuple[str, int]
) -> list[clingo.Symbol] | None:
    """The shown atoms of the one answer set, and those of the predicates `also`."""
    settings: Any = control.configuration.solve
    settings.models = 0
    answers = []
    with control.solve(yield_=True) as models:
        for model in islice(models, 2):
            atoms = (a.symbol for each in also for a in control.symbolic_atoms.by_signature(*each))
            answers.append({*model.symbols(shown=True), *filter(model.contains, atoms)})
    if len(answers) > 1 and answers[0] != answers[1]:
        raise _needs_one_answer(program, "several")
    return sorted(answers[0]) if answers else None


def _needs_one_answer(program: Program, has: str) -> InputError:
    file = program.files.rules(program.encodings[0])[0].file
    return InputError(f"it must have exactly one answer set, and has {has}", file=file)
