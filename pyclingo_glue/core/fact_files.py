"""A file of facts as an instance. Its kind turns them back into keys, and none may be lost."""

import re
import shlex
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Self, TypeVar

import clingo
import clorm

from pyclingo_glue.core.errors import InputError, LimitReached, suggestion
from pyclingo_glue.core.files import Origin, Source
from pyclingo_glue.core.findings import plain
from pyclingo_glue.core.job import HELPER_SECONDS, Job
from pyclingo_glue.core.models import written_signatures
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.rules import Rules, directives, located

FACT_FORMATS = ("lp", "asp")
MAX_FACTS = 1_000_000
MAX_SIDE = 1000

Row = tuple[Any, ...]
Value = TypeVar("Value")


class Facts:
    """The facts of a file, as rows of numbers and text."""

    def __init__(self, source: Source, atoms: Iterable[clingo.Symbol]) -> None:
        self.source, self.atoms = source, sorted(atoms)
        self._rows: dict[tuple[str, int], list[Row]] = defaultdict(list)
        self._inputs: set[str] = set()
        """The predicates that the kind has asked for."""
        self._restated: set[tuple[str, int]] = set()
        for atom in self.atoms:
            self._rows[atom.name, len(atom.arguments)].append(tuple(map(plain, atom.arguments)))

    @classmethod
    def read(cls, source: Source) -> Self:
        """Intervals, pools and rules may ground for ever, which only a job can stop."""
        rules = Rules(source.name, source.text())
        for statement in directives(rules, "include", "minimize"):
            cause = "an instance holds only facts; add rules with --with"
            raise rules.error(cause, statement.start)
        try:
            if re.search(r"\.\.|[;:]", re.sub(r"(?m)^% .*", "", rules.text)):
                job = Job(lambda _: _grounded(rules), Options(time_limit=HELPER_SECONDS))
                return cls(source, map(clingo.parse_term, job.value()))
        except LimitReached as limit:
            raise InputError(f"while grounding it: {limit}", file=source.name) from None
        return cls(source, map(clingo.parse_term, _grounded(rules)))

    @property
    def origin(self) -> Origin:
        return Origin(self.source.name)

    def predicates(self) -> list[Any]:
        """As clorm has them, for a `Program`."""
        classes = {each: clorm.simple_predicate(*each) for each in self._rows}
        return [classes[a.name, len(a.arguments)](*map(clorm.Raw, a.arguments)) for a in self.atoms]

    def rows(self, name: str, *types: type) -> list[Any]:
        """The arguments of each fact of a predicate. Strings and constants are both `str`."""
        self._inputs.add(f"{name}/{len(types)}")
        rows = self._rows.get((name, len(types)), [])
        for row in rows:
            for place, (value, type_) in enumerate(zip(row, types, strict=True), 1):
                if not isinstance(value, type_):
                    wanted = "a number" if type_ is int else "a name or a string"
                    raise self.error(f"argument {place} of {name} must be {wanted}", name, *row)
        return rows

    def restated(self, name: str, *types: type) -> list[Any]:
        """Likewise, for facts that the instance will give in another form, or does not need."""
        self._restated.add((name, len(types)))
        return self.rows(name, *types)

    def one(self, name: str, *types: type) -> Any:
        """The arguments of its only fact, or a lone one by itself. None if it has no fact."""
        rows = self.rows(name, *types)
        if len(rows) > 1:
            raise self.error(f"there are several facts of {name}/{len(types)}", name, *rows[1])
        return (rows[0][0] if len(types) == 1 else rows[0]) if rows else None

    def constant(self, name: str) -> str | None:
        """What the call in its header sets with `-c`."""
        values = [word.partition("=") for word in header_call(self.source)]
        return next((value for key, _, value in values if key == name), None)

    def refuse_lost(self, kept: Sequence[clorm.Predicate], kind: str) -> None:
        """Every fact must be one of the instance that was made from them."""
        symbols = {fact.raw for fact in kept}
        known = {*self._inputs, *written_signatures(kept)}
        for atom in self.atoms:
            if atom not in symbols and (atom.name, len(atom.arguments)) not in self._restated:
                cause, signature = str(atom)[:60], f"{atom.name}/{len(atom.arguments)}"
                if signature in known:
                    cause += " does not fit the other facts, or has arguments of the wrong type"
                else:
                    cause += f" is no input of kind {kind}; {suggestion(signature, sorted(known))}"
                raise self.error(cause, atom.name, *map(plain, atom.arguments))

    def error(self, cause: str, name: str = "", *arguments: object) -> InputError:
        """At the first line that has such a fact, or else a fact of that name."""
        lines = [re.sub(r'[\s"]|%.*', "", line) for line in self.source.text().split("\n")]
        written = re.escape(re.sub(r"\s", "", ",".join(map(str, arguments))))
        patterns = [rf"\b{name}\w*\({written}[,)]"] if arguments else []
        for pattern in [*patterns, rf"\b{name}[(.]"] if name else patterns:
            for number, line in enumerate(lines, 1):
                if re.search(pattern, line):
                    return self.source.error(cause, number)
        return InputError(cause, file=self.source.name)


def header_call(source: Source) -> list[str]:
    """The words of the clingo call that `facts` writes into the first line."""
    with suppress(ValueError):
        if call := re.match(r"\s*% *clingo (.*)", source.text()):
            return shlex.split(call[1])
    return []


def grid_of(
    cells: Mapping[tuple[int, int], Value], gap: Value, size: tuple[int, int] | None = None
) -> list[list[Value]]:
    """Rows from 1, as many as `size` says or the cells need. Cells beyond them are left out."""
    rows, columns = size or map(max, zip((1, 1), *cells, strict=True))
    if max(rows, columns) > MAX_SIDE:
        raise InputError(f"a grid may have at most {MAX_SIDE:,} rows and columns")
    return [[cells.get((r, c), gap) for c in range(1, columns + 1)] for r in range(1, rows + 1)]


def drawing_of(
    cells: Mapping[tuple[int, int], str], gap: str = ".", size: tuple[int, int] | None = None
) -> str:
    return "".join("".join(row) + "\n" for row in grid_of(cells, gap, size))


def _grounded(rules: Rules) -> list[str]:
    """As text, since symbols cannot leave a process. Any remark of clingo's is an error: a rule
    about a solution's atoms would vanish with no more than one."""
    messages: list[str] = []
    control = clingo.Control(logger=lambda _, message: messages.append(message))
    try:
        control.add(rules.text)
        control.ground()
    except RuntimeError as error:
        messages.append(str(error))
    if messages:
        raise located(messages[0], [rules])
    if len(control.symbolic_atoms) > MAX_FACTS:
        raise InputError(f"more than {MAX_FACTS:,} facts", file=rules.file)
    atoms = list(_facts_in(control, rules))
    if not control.solve().satisfiable:
        raise InputError("its facts break a constraint of its own", file=rules.file)
    return atoms


def _facts_in(control: clingo.Control, rules: Rules) -> Iterator[str]:
    for atom in control.symbolic_atoms:
        if not atom.is_fact or atom.symbol.negative:
            cause = f"{str(atom.symbol)[:60]} is no plain fact; add rules with --with"
            raise InputError(cause, file=rules.file)
        yield str(atom.symbol)
