"""Makes the class of a puzzle from its folder."""

import functools
from typing import TYPE_CHECKING, Annotated, Any, Literal

import pydantic
from pydantic import BeforeValidator, Field, PlainSerializer

from pyclingo_glue.core.arguments import Arguments
from pyclingo_glue.core.errors import InputError, within
from pyclingo_glue.core.folders import explaining, generating
from pyclingo_glue.core.folders.folder import Folder, Spec
from pyclingo_glue.core.folders.forms import Form
from pyclingo_glue.core.folders.instance import FolderInstance, atom_class
from pyclingo_glue.core.kind import Recipe
from pyclingo_glue.core.results import Explanation
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.shortcuts import Shortcut


class FolderKind(FolderInstance):
    """A puzzle whose keys are those of its `kind.yaml`."""

    if TYPE_CHECKING:

        def __init__(self, **keys: Any) -> None: ...

    @classmethod
    def recipe(cls) -> type[Recipe] | None:
        return generating.recipe_for(cls) if cls.home.has("clues.lp") else None

    def _explain(self, run: Run) -> Explanation:
        return explaining.explain(self, run)


@functools.cache
def puzzle_class(folder: Folder) -> type[FolderKind]:
    spec = Spec.from_document(folder.document)
    _check(spec, folder)
    # A key such as `count` or `text` must not hide the method of that name.
    taken = {*dir(FolderKind), *FolderKind.__class_vars__}
    forms = {f"{form.key}_" if form.key in taken else form.key: form for form in spec.forms}
    fields: dict[str, Any] = {name: _field(form) for name, form in forms.items()}
    fields["kind"] = Literal[folder.name], folder.name
    made: type[FolderKind] = pydantic.create_model(
        folder.name.title().replace("_", "").replace("-", ""),
        __base__=FolderKind,
        __doc__=spec.about or None,
        **fields,
    )
    made.home, made.maker, made.spec, made.forms = folder, puzzle_class, spec, forms
    made.shown = [atom_class(signature) for signature in spec.shown]
    made.tunable = spec.tunable
    made.shortcuts = [
        Shortcut(file, assumes=(f"{folder.name}/*",), files=(f"{folder.name}/{file}",))
        for file in spec.shortcuts
    ]
    return made


def _field(form: Form) -> tuple[Any, Any]:
    """An absent list is empty. Whatever else is absent is None."""
    absent = () if form.layout == "list" else None

    def read(typed: Any) -> Any:
        return absent if typed is None and form.is_optional else form.read(typed)

    written = Annotated[Any, BeforeValidator(read), PlainSerializer(form.write, when_used="json")]
    return written, Field(
        absent if form.is_optional else ..., alias=form.key, description=str(form)
    )


def _check(spec: Spec, folder: Folder) -> None:
    folder.entry()
    try:
        for place, file in enumerate(spec.shortcuts):
            if not folder.has(file):
                raise InputError(f"there is no {file} in the folder", "shortcuts", place)
        with within("options"):
            Arguments.parse(spec.options).refuse_other_answers(())
    except InputError as error:
        raise folder.origin.locate(error) from None
