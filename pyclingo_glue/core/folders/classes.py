"""Makes the class of a puzzle from its folder."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, TypeVar

import pydantic
from pydantic import BeforeValidator, Field, PlainSerializer, PrivateAttr

from pyclingo_glue.core.arguments import Arguments
from pyclingo_glue.core.errors import InputError, Place, within
from pyclingo_glue.core.files import as_key
from pyclingo_glue.core.findings import Fault
from pyclingo_glue.core.folders import explaining, generating
from pyclingo_glue.core.folders.folder import Folder, Spec
from pyclingo_glue.core.folders.forms import Form
from pyclingo_glue.core.folders.instance import FolderInstance, atom_class
from pyclingo_glue.core.folders.rows import Rows
from pyclingo_glue.core.folders.signs import take_signs
from pyclingo_glue.core.kind import Recipe
from pyclingo_glue.core.results import Explanation
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.shortcuts import Shortcut


class FolderKind(FolderInstance):
    """A puzzle whose keys are those of its `kind.yaml`."""

    _typed: dict[object, Any] = PrivateAttr(default_factory=dict)

    if TYPE_CHECKING:

        def __init__(self, **keys: Any) -> None: ...

    @classmethod
    def recipe(cls) -> type[Recipe] | None:
        return generating.recipe_for(cls) if cls.home.has("clues.lp") else None

    @pydantic.model_validator(mode="wrap")
    @classmethod
    def _keep_what_was_typed(cls, written: Any, validate: Callable[[Any], Self]) -> Self:
        if not isinstance(written, dict):
            return validate(written)
        keys = _with_drawn_signs(written, cls.spec.between)
        puzzle = validate(keys)
        puzzle._typed = {as_key(spelling): value for spelling, value in keys.items()}
        return puzzle

    def _invalid(self) -> list[Fault]:
        return [fault._replace(place=self._as_typed(fault.place)) for fault in super()._invalid()]

    def _as_typed(self, place: Place) -> Place:
        """Facts count rows and items, where a file also has rulings, blank lines and names."""
        for form in self.forms.values():
            if len(place) == 2 and place[0] == form.key and form.key in self._typed:
                row, typed = place[1], form.places(self._typed[form.key])
                if isinstance(row, int) and 0 <= row < len(typed):
                    return form.key, typed[row]
        return place

    def _parse_solution(self, text: str) -> Rows:
        if not (form := self.spec.answer_form):
            return super()._parse_solution(text)
        grid = form.read(take_signs(text)[0] if self.spec.between else text)
        name = form.patterns[0].name
        rows = [list(fact) for _, fact in form.facts(grid) if fact.meta.name == name]
        return Rows.model_validate({name: rows})

    def _explain(self, run: Run) -> Explanation:
        return explaining.explain(self, run)


AnyKind = TypeVar("AnyKind", bound=FolderKind)


@functools.cache
def puzzle_class(folder: Folder) -> type[FolderKind]:
    return made_from(folder, FolderKind, puzzle_class)


def made_from(folder: Folder, base: type[AnyKind], maker: Callable[[Folder], Any]) -> type[AnyKind]:
    """A new subclass of `base`. `maker` is the function that remembers it."""
    spec = Spec.from_document(folder.document)
    _check(spec, folder)
    # A key such as `count` or `text` must not hide the method of that name.
    taken = {*dir(base), *base.__class_vars__}
    forms = {f"{form.key}_" if form.key in taken else form.key: form for form in spec.forms}
    fields: dict[str, Any] = {name: _field(form) for name, form in forms.items()}
    fields["kind"] = Literal[folder.name], folder.name
    made: type[AnyKind] = pydantic.create_model(
        folder.name.title().replace("_", "").replace("-", ""),
        __base__=base,
        __doc__=spec.about or None,
        **fields,
    )
    made.home, made.maker, made.spec, made.forms = folder, maker, spec, forms
    made.shown = [atom_class(signature) for signature in spec.shown]
    made.tunable = spec.tunable
    made.shortcuts = [
        Shortcut(file, assumes=(f"{folder.name}/*",), files=(f"{folder.name}/{file}",))
        for file in spec.shortcuts
    ]
    return made


def _with_drawn_signs(written: dict[str, Any], between: dict[str, str]) -> dict[str, Any]:
    """The keys, with the signs that are drawn in a grid moved to the end of their list."""
    keys, spelling = dict(written), {as_key(key): key for key in written}
    for grid_key, list_key in between.items():
        grid, signs = spelling.get(grid_key, grid_key), spelling.get(list_key, list_key)
        with within(grid_key):
            bare, drawn = take_signs(keys.get(grid))
        listed = keys.get(signs) or []
        if isinstance(listed, str):
            listed = [line for line in listed.splitlines() if line.strip()]
        if drawn:
            others = listed if isinstance(listed, list | tuple) else [listed]
            keys |= {grid: bare, signs: [*others, *drawn]}
    return keys


def _field(form: Form) -> tuple[Any, Any]:
    """An absent list is empty. Whatever else is absent is None."""
    absent = () if form.layout == "list" else None

    def read(typed: Any) -> Any:
        return absent if typed is None and form.is_optional else form.read(typed)

    written = Annotated[Any, BeforeValidator(read), PlainSerializer(form.write, when_used="json")]
    default = absent if form.is_optional else ...
    return written, Field(default, alias=form.key, description=str(form))


def _check(spec: Spec, folder: Folder) -> None:
    folder.entry()
    with folder.origin.locating():
        for place, file in enumerate(spec.shortcuts):
            if not folder.has(file):
                raise InputError(f"there is no {file} in the folder", "shortcuts", place)
        with within("options"):
            Arguments.parse(spec.options).refuse_other_answers(())
