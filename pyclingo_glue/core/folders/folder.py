"""A kind's folder, and what its `kind.yaml` says."""

import functools
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from pyclingo_glue.core.encodings import KIND_FILE, Encodings
from pyclingo_glue.core.errors import InputError, suggestion, within
from pyclingo_glue.core.files import Document, Origin, as_key
from pyclingo_glue.core.folders.forms import NAME, Form
from pyclingo_glue.core.schema import Model, Text
from pyclingo_glue.core.strict_yaml import read_one_document

COMMON_KEYS = ("kind", "name", "source", "expect")


@dataclass(frozen=True)
class Folder:
    """It holds its files, so it pickles whole. `path` is where it lies, if a path named it."""

    name: str
    encodings: Encodings
    path: Path | None = None

    @classmethod
    def at(cls, path: Path, encodings: Encodings) -> Self:
        path = path.parent if path.name == KIND_FILE else path
        if not (path / KIND_FILE).is_file():
            raise InputError(f"there is no {path / KIND_FILE}", "kind")
        name = path.resolve().name
        return cls(name, encodings.with_folder(name, path), path.resolve())

    @functools.cached_property
    def document(self) -> Document:
        source = self.encodings.source(f"{self.name}/{KIND_FILE}")
        assert source
        return read_one_document(source, "expected the keys of one kind")

    @property
    def spec(self) -> dict[str, Any]:
        """The keys of `kind.yaml`, not yet validated."""
        return {str(as_key(key)): value for key, value in self.document.fields.items()}

    @property
    def origin(self) -> Origin:
        return self.document.origin

    def has(self, file: str) -> bool:
        return self.encodings.has(f"{self.name}/{file}")

    def entry(self) -> str:
        """The file of rules: the one that is named after the folder."""
        if not self.has(f"{self.name}.lp"):
            raise self.origin.locate(InputError(f"the rules belong in {self.name}.lp, beside it"))
        return f"{self.name}/{self.name}.lp"


def _signature(text: str) -> str:
    if not re.fullmatch(rf"{NAME}/\d\d?", text := text.replace(" ", "")):
        raise InputError(f"{text[:40]!r} is no predicate; write its name and arity, as queen/2")
    return text


_Words = BeforeValidator(lambda text: re.findall(r"[^\s,]+", text) if type(text) is str else text)
_Options = BeforeValidator(lambda text: text.split() if isinstance(text, str) else text)
Signatures = Annotated[tuple[Annotated[str, AfterValidator(_signature)], ...], _Words]


class Spec(Model):
    """The `kind.yaml` of a puzzle."""

    about: Text = ""
    keys: dict[str, str] = Field(default_factory=dict)
    between: dict[str, str] = Field(default_factory=dict)
    """For the key of a grid, the list that takes the signs that are drawn between its cells."""
    answer: str | None = None
    """The form of a solution that is typed as a grid, for `check`."""
    shown: Signatures = Field(min_length=1)
    clues: Signatures = ()
    shortcuts: Annotated[tuple[str, ...], _Words] = ()
    """Files that take solutions away for speed. They serve only the search for any one solution."""
    tunable: Annotated[tuple[str, ...], _Words] = ()
    options: Annotated[tuple[str, ...], _Options] = ()

    @functools.cached_property
    def forms(self) -> list[Form]:
        forms = []
        for spelling, text in self.keys.items():
            with within("keys", key := str(as_key(spelling))):
                if key in COMMON_KEYS:
                    raise InputError(f"every instance has a {key}; give this key another name")
                if not re.fullmatch(r"[a-z][a-z0-9_]*", key):
                    raise InputError(f"{key[:40]!r} cannot name a key; write a plain word")
                forms.append(Form.parse(key, text))
        return forms

    @property
    def inputs(self) -> list[str]:
        return [signature for form in self.forms for signature in form.signatures()]

    @functools.cached_property
    def answer_form(self) -> Form | None:
        with within("answer"):
            return Form.parse("answer", self.answer) if self.answer else None

    @model_validator(mode="after")
    def _answer_is_shown(self) -> Self:
        form = self.answer_form
        if form and (form.layout != "grid" or f"{form.patterns[0].name}/3" not in self.shown):
            raise InputError("write a grid of a shown predicate, as grid of cell(number)", "answer")
        return self

    @model_validator(mode="after")
    def _signs_have_a_list(self) -> Self:
        layouts = {form.key: form.layout for form in self.forms}
        for grid, signs in self.between.items():
            if (layouts.get(grid), layouts.get(signs)) != ("grid", "list"):
                raise InputError("pair the key of a grid with that of a list", "between", grid)
        return self

    @model_validator(mode="after")
    def _clues_are_inputs(self) -> Self:
        inputs = self.inputs
        for place, clue in enumerate(self.clues):
            if clue not in inputs:
                raise InputError(f"no key gives {clue}; {suggestion(clue, inputs)}", "clues", place)
        return self
