"""A ground program as text in clingo's `aspif` format, far quicker to scan than symbols."""

import tempfile
from collections.abc import Callable

import clingo

Divert = Callable[[clingo.Control], None]


def aspif_of(ground: Callable[[Divert], clingo.Control]) -> str:
    """`ground` gives a grounded control, which it must `divert` before it adds anything to it."""
    with tempfile.TemporaryFile("w+", encoding="utf-8") as file:

        def divert(control: clingo.Control) -> None:
            path = f"/dev/fd/{file.fileno()}"
            control.register_backend(clingo.BackendType.Aspif, path, replace=True)

        control = ground(divert)
        control.solve()  # solves nothing, but ends the text
        file.seek(0)
        text = file.read()
    if not text.endswith("\n0\n"):
        raise OSError(0, "no room for the ground rules", tempfile.gettempdir())
    return text
