"""`generate` for a folder kind: solve a blank instance, and keep clues that `clues.lp` offers."""

import functools
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, ClassVar

import clingo
import pydantic
from pydantic import Field

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.findings import plain, shown_by
from pyclingo_glue.core.folders.explaining import clue_trial
from pyclingo_glue.core.folders.folder import Folder
from pyclingo_glue.core.folders.forms import predicate
from pyclingo_glue.core.folders.instance import FolderInstance, atom_of, signature_of
from pyclingo_glue.core.folders.rows import Rows
from pyclingo_glue.core.grids import HOLE
from pyclingo_glue.core.kind import Recipe
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import ROWS_BY_COLUMNS

TRIES = 50
LARGEST_BLANK = 1000
_OPTIONS_OF_GENERATE = {"count", "seed", "picture", "json", "unique", "encodings"}


class FolderRecipe(Recipe):
    unique: bool = Field(False, description="One solution, and no clue to spare.")

    puzzle_type: ClassVar[type[FolderInstance]]

    def make(self, random: Random, run: Run) -> FolderInstance:
        blank, size = self._blank(), str(getattr(self, "size", None))
        for _ in range(TRIES):
            run.options = run.options.changed(seed=random.randrange(2**31))
            solution = _any_solution(blank, run)
            fixed, clues = _offered(blank, solution, random)
            if not self.unique:
                half = clues[: len(clues) // 2]
                puzzle = _adding(blank, fixed + half, {"status": "solved"}, size)
            elif (needed := _needed(blank, solution, fixed, clues, run)) is not None:
                puzzle = _adding(blank, fixed + needed, {"count": 1}, size)
            else:
                continue
            if _is_as_expected(puzzle, run):
                return puzzle
        wanted = "one solution" if self.unique else "a solution"
        raise InputError(f"in {TRIES} tries, what clues.lp offers never left {wanted}")

    def __reduce__(self) -> Any:
        return _blank_recipe, (self.puzzle_type.maker, self.puzzle_type.home), self.__getstate__()

    def _blank(self) -> FolderInstance:
        """A size stands for a grid of holes."""
        keys = self.model_dump(exclude_none=True, exclude={"unique"}, by_alias=True)
        forms = {form.key: form for form in self.puzzle_type.forms.values()}
        size = None if "size" in forms else keys.pop("size", None)
        for key, form in forms.items():
            if form.layout == "grid" and size and not form.is_optional:
                keys.setdefault(key, size)
            if form.layout == "grid" and (holes := _holes(str(keys.get(key)))):
                keys[key] = holes
        return self.puzzle_type(**keys)


@functools.cache
def recipe_for(puzzle_type: type[FolderInstance]) -> type[Recipe]:
    """Its options are the keys that a blank instance needs."""
    fields: dict[str, Any] = {}
    for name, form in puzzle_type.forms.items():
        is_clue = form.layout != "grid" and set(form.signatures()) & set(puzzle_type.spec.clues)
        if not is_clue and form.key not in _OPTIONS_OF_GENERATE:
            help = "That grid's size: 6x6." if form.layout == "grid" else "As in an instance."
            fields[name] = Any, Field(None, alias=form.key, description=help)
    if "size" not in fields and any(form.layout == "grid" for form in puzzle_type.forms.values()):
        fields["size"] = Any, Field(None, description="N for NxN, or rows x columns.")
    recipe: type[FolderRecipe] = pydantic.create_model(
        f"{puzzle_type.__name__}Recipe",
        __base__=FolderRecipe,
        __doc__=puzzle_type.__doc__,
        **fields,
    )
    recipe.puzzle_type = puzzle_type
    return recipe


def _blank_recipe(maker: Callable[[Folder], Any], home: Folder) -> Recipe:
    """No module holds its class, so that is made again."""
    return object.__new__(recipe_for(maker(home)))


def _holes(size: str) -> list[list[str]] | None:
    found = ROWS_BY_COLUMNS.fullmatch(f"{size}x{size}" if size.isdecimal() else size)
    if found and max(map(int, found.groups())) > LARGEST_BLANK:
        raise InputError(f"a grid may have at most {LARGEST_BLANK:,} rows and columns")
    return [[HOLE] * int(found[2])] * int(found[1]) if found else None


def _any_solution(blank: FolderInstance, run: Run) -> Rows:
    for atoms in run.answers(blank._ground(run, blank._complete_program(run.options)), blank.shown):
        return blank._decode(atoms)
    raise InputError(f"there is no {blank.kind} of that sort: the rules have no solution")


def _offered(
    blank: FolderInstance, solution: Rows, random: Random
) -> tuple[list[clingo.Symbol], list[clingo.Symbol]]:
    """The facts that stay, and those that may be dropped. With `seed(N)`, `clues.lp` may vary."""
    seed = predicate("seed", ("number",))(random.randrange(2**15))
    shown = shown_by(blank._helper("clues.lp", [*blank._encode(solution), seed]))
    clues = [atom.arguments[0] for atom in shown if atom.match("clue", 1)]
    kept = [atom.arguments[0] for atom in shown if atom.match("kept", 1)]
    for clue in clues + kept:
        if clue.type != clingo.SymbolType.Function or signature_of(clue) not in blank.spec.inputs:
            raise InputError(f"clues.lp offers {clue}, which no key of kind.yaml gives")
    random.shuffle(clues)
    kept += [clue for clue in clues if signature_of(clue) not in blank.spec.clues]
    return kept, [clue for clue in clues if signature_of(clue) in blank.spec.clues]


def _needed(
    blank: FolderInstance,
    solution: Rows,
    fixed: list[clingo.Symbol],
    clues: list[clingo.Symbol],
    run: Run,
) -> list[clingo.Symbol] | None:
    """A minimal set of clues that leaves no other solution; None if all of them do not suffice."""
    kept = [*blank._facts(), *map(atom_of, fixed)]
    known = {fact.raw for fact in kept}
    clues = [clue for clue in clues if clue not in known]
    trial, control = clue_trial(blank, run, [*map(atom_of, clues)], kept)
    trial.exclude(blank._fixing(control, blank._encode(solution)))
    return trial.minimal(clues)


def _adding(
    blank: FolderInstance, facts: Sequence[clingo.Symbol], expect: dict[str, int | str], size: str
) -> FolderInstance:
    """An optional grid gets the `size` that was asked for, however few of its cells are given."""
    keys, known = {}, {fact.raw for fact in blank._facts()}
    new = [fact for fact in facts if fact not in known]
    for name, form in blank.forms.items():
        own = [fact for fact in new if signature_of(fact) in form.value_signatures()]
        rows = [tuple(map(plain, fact.arguments)) for fact in own]
        value = getattr(blank, name)
        if form.layout == "grid" and value is None and rows:
            value = _holes(size)
        if (value := form.adding(value, rows)) is not None:
            keys[form.key] = value
    return type(blank)(**keys, expect=expect)


def _is_as_expected(puzzle: FolderInstance, run: Run) -> bool:
    """Rules may depend on the absence of a clue, so only the instance itself can tell."""
    answers = run.answers(run.ground(puzzle._complete_program(run.options)), puzzle.shown)
    if next(answers, None) is None:
        return False
    return "count" not in puzzle.expect or next(answers, None) is None
