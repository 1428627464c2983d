"""What every solution has and what some has: for a grid, the forced cells and the candidates."""

import math
import textwrap
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import clorm

from pyclingo_glue.core.errors import Undecided
from pyclingo_glue.core.findings import plain
from pyclingo_glue.core.kind import Kind
from pyclingo_glue.core.results import AboutTheBest, Illustrated, Status
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.scene import Scene
from pyclingo_glue.core.text import plural, printable

Candidates = dict[tuple[int, int], list[str]]

UNDECIDED_CELL = "?"
"""The candidate of an atom that is only a row and a column, as `queen(2,3)`."""


@dataclass(frozen=True, kw_only=True)
class Consequences(AboutTheBest, Illustrated):
    """The shown atoms of every solution, and of some. Both are None unless it is `solved`."""

    status: Status
    cautious: list[str] | None = None
    brave: list[str] | None = None

    @property
    def is_refusal(self) -> bool:
        return self.status == "unsolvable"

    def __str__(self) -> str:
        if self.cautious is None or self.brave is None:
            return self.with_cost(self._status_line())
        others = sorted({*self.brave} - {*self.cautious})
        lists = f"every: {' '.join(self.cautious)}\nsome: {' '.join(others)}"
        verdict = f"solved: {plural(len(self.cautious), 'atom')} in every solution"
        verdict += f", and {len(others)} more in some"
        return printable(f"{self.drawing or lists}\n\n{self.with_cost(verdict)}")


def consequences(puzzle: Kind[Any], run: Run) -> Consequences:
    if (program := puzzle._all_solutions(run)) is None:
        return Consequences(status="unsolvable")
    if (found := run.consequences(program, puzzle.shown)) is None:
        if puzzle.has_horizon:
            raise Undecided("there is no solution of that depth")
        return Consequences(status="unsolvable")
    cautious, brave = found
    drawing, paint = "", None
    if puzzle._has("view.lp") and not puzzle.has_horizon:
        open_atoms = sorted({*brave} - {*cautious}, key=lambda atom: atom.raw)
        scene, candidates = _grid(puzzle, cautious, open_atoms)
        drawing = _text(scene, candidates)
        paint = partial(_picture, scene, candidates, puzzle.name or puzzle.kind)
    return Consequences(
        status="solved",
        cautious=sorted({str(atom.raw) for atom in cautious}),
        brave=sorted({str(atom.raw) for atom in brave}),
        drawing=drawing,
        paint=paint,
    )


def _grid(
    puzzle: Kind[Any], forced: Sequence[Any], open_atoms: Sequence[Any]
) -> tuple[Scene, Candidates]:
    """`view.lp` gets each open atom as `possible(Atom)`, and may show `candidate(R,C,Text)`.

    If it shows none, an atom's first two arguments are its cell, and the others its text.
    """
    possible: Any = clorm.simple_predicate("possible", 1)
    view = puzzle._ask("view.lp", [*forced, *(possible(clorm.Raw(a.raw)) for a in open_atoms)])
    rows = view.pop("candidate", [])
    scene, candidates = Scene.of(view), defaultdict(list)
    board_rows, board_columns = scene.extent()
    for row in rows or [tuple(map(plain, atom.raw.arguments)) for atom in open_atoms]:
        match row:
            case [int(r), int(c), *rest] if r in board_rows and c in board_columns:
                candidates[r, c].append(" ".join(map(str, rest)) or UNDECIDED_CELL)
    return scene, dict(candidates)


def _text(scene: Scene, candidates: Candidates) -> str:
    for cell, words in candidates.items():
        is_bare = words == [UNDECIDED_CELL]
        scene.add("glyph", *cell, UNDECIDED_CELL if is_bare else f"{{{_listed(words, ',')}}}")
    return scene.text()


def _listed(words: Sequence[str], separator: str) -> str:
    """Single signs need nothing between them."""
    return "".join(words) if all(len(word) == 1 for word in words) else separator.join(words)


def _picture(scene: Scene, candidates: Candidates, title: str) -> str:
    """The candidates are pencil marks, in as square a block as they make."""
    drawing = scene.drawing(title)
    for cell, words in candidates.items():
        marks = " ".join(words)
        lines = textwrap.wrap(marks, max(5, math.ceil(math.sqrt(2 * len(marks)))))
        height = min(0.26, 0.8 / len(lines))
        for place, line in enumerate(lines):
            middle = scene.point(cell, 0.5, 0.5 + height * (place - (len(lines) - 1) / 2))
            drawing.label(*middle, line, scene.cell_size * height, fill_opacity="0.7")
    return str(drawing)
