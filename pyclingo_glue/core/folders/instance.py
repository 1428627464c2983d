"""An instance of a folder kind: from its keys to facts, and from atoms to rows."""

import dataclasses
import functools
from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Any, ClassVar

import clingo
import clorm

from pyclingo_glue.core.constraints import derived_in
from pyclingo_glue.core.encodings import KIND_FILE, Encodings
from pyclingo_glue.core.errors import InputError, Place, suggestion
from pyclingo_glue.core.fact_files import Facts
from pyclingo_glue.core.findings import Fault, plain
from pyclingo_glue.core.folders.folder import Folder, Spec
from pyclingo_glue.core.folders.forms import Form, predicate
from pyclingo_glue.core.folders.rows import Rows, in_order
from pyclingo_glue.core.kind import LOADING_WITH
from pyclingo_glue.core.models import Decoder, signatures
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.results import AnySolution, Count, Incomplete
from pyclingo_glue.core.run import Run


class OfFolder(Puzzle[AnySolution]):
    """For a class that `maker` has made from `home`. No module holds it, so it is made again."""

    home: ClassVar[Folder]
    maker: ClassVar[Callable[[Folder], type[Any]]]

    @classmethod
    def current_encodings(cls) -> Encodings:
        """Files that are named later win over the folder's, unless they are another kind's."""
        loading, own = LOADING_WITH.get(), cls.home.encodings
        if loading is None:
            return own
        theirs, ours = (files.source(f"{cls.home.name}/{KIND_FILE}") for files in (loading, own))
        is_this_kind = theirs and ours and theirs.data == ours.data
        return loading.over(own) if is_this_kind else own.over(loading)

    @classmethod
    def _is_found_by_name(cls) -> bool:
        return False

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"kind": str(self.home.path or self.kind)}

    def __eq__(self, other: object) -> bool:
        """One folder makes a class for each way to spell its path."""
        if not isinstance(other, OfFolder) or other.model_dump() != self.model_dump():
            return False
        return other.encodings.digests() == self.encodings.digests()

    def __hash__(self) -> int:
        return hash(self.model_dump_json())

    def __reduce_ex__(self, protocol: Any) -> Any:
        cls = type(self)
        if cls is not cls.maker(self.home):  # a subclass, which its module holds
            return super().__reduce_ex__(protocol)
        return _blank, (cls.maker, self.home), self.__getstate__()


def _blank(maker: Callable[[Folder], type[Any]], home: Folder) -> Any:
    return object.__new__(maker(home))


class FolderInstance(OfFolder[Rows]):
    spec: ClassVar[Spec]
    forms: ClassVar[dict[str, Form]]
    """By the name of the key's field."""
    solution_type = Rows

    def describe(self) -> str:
        return " ".join(self.spec.about.split()) or self.kind

    def _placed_facts(self) -> Iterator[tuple[Place, clorm.Predicate]]:
        for field, form in self.forms.items():
            for place, fact in form.facts(getattr(self, field)):
                yield (form.key, *place), fact

    def _facts(self) -> Sequence[clorm.Predicate]:
        return [fact for _, fact in self._placed_facts()]

    @classmethod
    def _keys_from_facts(cls, facts: Facts) -> dict[str, Any]:
        return {form.key: form.from_facts(facts) for form in cls.forms.values()}

    def _invalid(self) -> list[Fault]:
        faults = super()._invalid()
        return [fault._replace(place=fault.place or self._place(fault)) for fault in faults]

    def _place(self, fault: Fault) -> Place:
        """That of the fact whose arguments the fault's begin with, or the other way round."""
        for place, fact in reversed([*self._placed_facts()]):
            pairs = zip(fact, fault.arguments, strict=False)
            if fact.meta.arity and fault.arguments and all(one == other for one, other in pairs):
                return place
        return ()

    def _program(self, options: Options) -> Program:
        return Program(
            [self.home.entry()],
            self._facts(),
            options=["--project=auto"],  # a hidden choice is no new solution
            tuning=self.spec.options,
            shown=self.spec.shown,
            optional=self.spec.inputs,
        )

    def _complete_program(self, options: Options) -> Program:
        """Without the shortcuts, which may take solutions away."""
        omitted = [file for shortcut in self.shortcuts for file in shortcut.files]
        return dataclasses.replace(self._program(options), omitted=omitted)

    def _ground(self, run: Run, program: Program) -> clingo.Control:
        """A misspelt `shown` would leave one solution, an empty one."""
        control = run.ground(program)
        for place, each in enumerate(signatures(self.shown)):
            atoms = control.symbolic_atoms.by_signature(*each)
            if not run.options.encoding and next(iter(atoms), None) is None:
                known = [*derived_in(self.encodings.text(*program.encodings)), *self.spec.inputs]
                if (signature := self.spec.shown[place]) not in known:
                    cause = f"no rule derives {signature}; {suggestion(signature, known)}"
                    raise self.home.origin.locate(InputError(cause, "shown", place))
        return control

    def _search(self, run: Run) -> Generator[Rows, None, Incomplete | None]:
        program = self._program if run.options.models == 1 else self._complete_program
        for atoms in run.answers(self._ground(run, program(run.options)), self.shown):
            yield self._decode(atoms)
        return None

    def _count(self, run: Run) -> Count:
        return Count.exactly(run.count(self._ground(run, self._complete_program(run.options))))

    def _is_checker_complete(self) -> bool:
        """A user's may only give words to a few faults."""
        return not self.encodings.is_own(f"{self.kind}/check.lp")

    def _decode(self, atoms: list[Any]) -> Rows:
        rows: dict[str, Any] = {each.meta.name: [] for each in self.shown}
        for name, row, _ in sorted(map(_row_of, atoms), key=lambda entry: entry[2]):
            rows[name].append(list(row))
        solution = Rows.model_construct(**rows)
        solution._atoms = atoms
        return solution

    def _encode(self, solution: Rows) -> Sequence[clorm.Predicate]:
        if solution._atoms is not None:
            return solution._atoms
        rows = [(name, tuple(row)) for name, rows in solution.by_name.items() for row in rows]
        has_text = any(isinstance(value, str) for _, row in rows for value in row)
        possible = self._possible_atoms() if has_text else {}
        return [possible.get((name, row)) or self._atom(name, row) for name, row in rows]

    def _possible_atoms(self) -> dict[tuple[str, tuple[int | str, ...]], clorm.Predicate]:
        """By their rows. Only the rules can tell whether `"red"` was a string or a constant."""
        options = self._without_shortcuts(Options())
        control = self._program(options).ground(options)  # it must outlive its atoms
        atoms = control.symbolic_atoms
        symbols = (a.symbol for each in signatures(self.shown) for a in atoms.by_signature(*each))
        return {_row_of(atom)[:2]: atom for atom in Decoder(*self.shown)(symbols)}

    def _atom(self, name: str, row: tuple[int | str, ...]) -> Any:
        if (signature := f"{name}/{len(row)}") not in self.spec.shown:
            hint = suggestion(signature, self.spec.shown)
            raise InputError(f"a solution has no {signature}; {hint}")
        return atom_class(signature)(*row)


def atom_class(signature: str) -> Any:
    """For atoms whose arguments may be any terms."""
    name, _, arity = signature.partition("/")
    return predicate(name, ("term",) * int(arity))


def atom_of(symbol: clingo.Symbol) -> Any:
    return atom_class(signature_of(symbol))(*map(clorm.Raw, symbol.arguments))


def signature_of(symbol: clingo.Symbol) -> str:
    return f"{symbol.name}/{len(symbol.arguments)}"


@functools.lru_cache(maxsize=100_000)
def _row_of(atom: Any) -> tuple[str, tuple[int | str, ...], Any]:
    """Its name, its row, and the row's place in the order."""
    row = tuple(map(plain, atom.raw.arguments))
    return atom.meta.name, row, in_order(row)
