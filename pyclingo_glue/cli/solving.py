"""The output of `solve`, which prints each solution as it comes and keeps only the first."""

import dataclasses
from pathlib import Path
from typing import Any, ClassVar

import pyclingo_glue as glue
from pyclingo_glue.cli.batch import Batch, heading
from pyclingo_glue.cli.saving import Pictures, SavedFile, SavedLines
from pyclingo_glue.core.console import say
from pyclingo_glue.core.results import Bundle, to_json
from pyclingo_glue.core.text import plural


class Solving:
    together: ClassVar[str | None] = "solve"

    def __init__(self, batch: Batch, pictures: Pictures, save: Path | None) -> None:
        self.batch, self.pictures, self.save = batch, pictures, save
        self.lines: SavedLines | None = None
        self.saved: SavedFile | None = None
        self.first: glue.Solution | None = None
        self.printed = 0

    def ask(self, puzzle: glue.Puzzle, **keywords: Any) -> glue.Result:
        return puzzle.solve(**keywords)

    def run(self) -> int:
        if self.save and self.save.suffix.casefold() == ".sdm":
            with SavedLines.at(self.save, self.batch.puzzles) as lines:
                self.lines = lines
                return self.batch.run(self.solve, self.finish, self.together, lines.hold_place)
        if self.save:
            self.batch.read_all()
            self.saved = SavedFile(self.save, self.batch.puzzles)
        try:
            return self.batch.run(self.solve, self.finish, self.together)
        finally:
            if self.saved:
                self.saved.write()

    def solve(self, puzzle: glue.Puzzle, options: dict[str, Any]) -> glue.Result:
        """Solutions are kept before they are printed, which may fail or have to wait its turn."""
        if self.batch.is_side_by_side:
            result = self.ask(puzzle, **options)
            for solution in result.solutions:
                self.keep(puzzle, solution)
            return result

        def take(solution: glue.Solution) -> None:
            self.keep(puzzle, solution)
            self.print(puzzle, solution)

        def take_many(bundle: Bundle) -> None:
            say(f"\n{bundle}" if self.printed else f"{heading(puzzle)}\n\n{bundle}")
            self.first = self.first or next(iter(bundle))
            self.printed += len(bundle)

        is_only_text = not (self.batch.as_json or self.saved or self.lines)
        try:
            on_bundle = take_many if is_only_text else None
            return self.ask(puzzle, on_solution=take, on_bundle=on_bundle, **options)
        except glue.Interrupted as interruption:
            if self.printed:
                self.finish(puzzle, interruption.report)
            raise

    def keep(self, puzzle: glue.Puzzle, solution: glue.Solution) -> None:
        if self.saved:
            self.saved.keep(puzzle, solution)

    def print(self, puzzle: glue.Puzzle, solution: glue.Solution) -> None:
        if self.lines:
            self.lines.add(puzzle, solution)
        if not self.batch.as_json:
            say(f"\n{solution}" if self.printed else f"{heading(puzzle)}\n\n{solution}")
        elif self.printed:
            say(f", {to_json(solution)}", end="")
        else:
            opening = _members({"name": puzzle.name, "kind": puzzle.kind})
            say(f'{{{opening}, "solutions": [{to_json(solution)}', end="")
        self.first = self.first or solution
        self.printed += 1

    def finish(self, puzzle: glue.Puzzle, result: Any) -> None:
        for solution in result.solutions:
            self.print(puzzle, solution)
        if not self.printed:
            if self.lines:
                self.lines.add(puzzle, None)
            self.batch.show(puzzle, result)
        elif self.batch.as_json:
            rest = dataclasses.replace(result, name=None, kind=None, solutions=None)
            say(f"], {_members(rest.to_dict())}}}")
        else:
            say(f"\n{result.with_cost(self.verdict(result))}{self.batch.footer(result)}")
        first, self.first, self.printed = self.first, None, 0
        if self.saved:
            self.saved.keep(puzzle, first)
            self.saved.write_if_due(puzzle)
        if self.pictures.path:
            self.pictures.write(puzzle.picture(first))

    def verdict(self, result: glue.Result) -> str:
        found = plural(self.printed, "best solution" if result.optimal else "solution")
        if result.stopped:
            return f"{result.status}: {result.stopped} after {found}"
        if result.exhausted:
            return f"solved: {found}, and no other"
        return "solved" if self.printed == 1 else f"solved: {found}"


def _members(fields: dict[str, Any]) -> str:
    """Part of a JSON object, which is printed piece by piece as its solutions come."""
    return ", ".join(f"{to_json(key)}: {to_json(value)}" for key, value in fields.items())
