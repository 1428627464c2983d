"""The output of `solve`, which prints each solution as it comes and keeps only the first."""

import dataclasses
from pathlib import Path
from typing import Any

import pyclingo_glue as glue
from pyclingo_glue.cli.batch import Batch, heading
from pyclingo_glue.core.console import say, warn
from pyclingo_glue.core.files import write_whole
from pyclingo_glue.core.results import to_json
from pyclingo_glue.core.text import plural


class Pictures:
    """Writes F.svg, then F-2.svg and so on for further instances."""

    def __init__(self, path: Path | None) -> None:
        self.path, self.written = path, 0
        if path and (path.suffix.casefold() not in (".svg", "") or not path.name):
            raise glue.InputError("pictures are SVG; name the file F.svg", file=str(path))

    def write(self, svg: str) -> None:
        if self.path:
            self.written += 1
            stem = self.path.stem + f"-{self.written}" * (self.written > 1)
            write_whole(self.path.with_stem(stem), svg)


class Solving:
    def __init__(self, batch: Batch, pictures: Pictures, save: Path | None) -> None:
        self.batch, self.pictures, self.save = batch, pictures, save
        self.first: glue.Solution | None = None
        self.printed = 0
        self.saved: list[str] = []

    def run(self) -> int:
        for entry in self.batch.entries:  # find out before the search that it cannot be saved
            if self.save and isinstance(entry, glue.Puzzle):
                entry.export(self.save.suffix[1:].casefold())
        try:
            return self.batch.run(self.solve, self.finish)
        except BaseException:
            if self.save and self.saved and self.save.is_file():  # it may hold more than we have
                self.save = self.save.with_stem(f"{self.save.stem}.partial")
                warn(f"the solutions so far go to {self.save}")
            raise
        finally:
            if self.save and self.saved:
                write_whole(self.save, "\n".join(self.saved))

    def solve(self, puzzle: glue.Puzzle, options: dict[str, Any]) -> glue.Result:
        if self.batch.is_side_by_side:
            return puzzle.solve(**options)
        try:
            return puzzle.solve(on_solution=lambda found: self.print(puzzle, found), **options)
        except glue.Interrupted as interruption:
            if self.printed:
                self.finish(puzzle, interruption.report)
            raise

    def print(self, puzzle: glue.Puzzle, solution: glue.Solution) -> None:
        if not self.batch.as_json:
            say(f"{heading(puzzle)}\n" * (not self.printed) + f"\n{solution}")
        elif self.printed:
            say(f", {to_json(solution)}", end="")
        else:
            opening = to_json({"name": puzzle.name, "kind": puzzle.kind})[:-1]
            say(f'{opening}, "solutions": [{to_json(solution)}', end="")
        self.first = self.first or solution
        self.printed += 1

    def finish(self, puzzle: glue.Puzzle, result: Any) -> None:
        for solution in result.solutions:
            self.print(puzzle, solution)
        if not self.printed:
            self.batch.show(puzzle, result)
        elif self.batch.as_json:
            rest = dataclasses.replace(result, name=None, kind=None, solutions=None)
            say(f"], {rest.to_json()[1:]}")
        else:
            say(f"\n{self.verdict(result)}{self.batch.footer(result)}")
        first, self.first, self.printed = self.first, None, 0
        if self.pictures.path:
            self.pictures.write(puzzle.picture(first))
        if self.save:
            self.saved.append(puzzle.export(self.save.suffix[1:].casefold(), first))

    def verdict(self, result: glue.Result) -> str:
        found = plural(self.printed, "solution")
        if result.stopped:
            return f"{result.status}: {result.stopped} after {found}"
        if result.exhausted:
            return f"solved: {found}, and no other"
        return "solved" if self.printed == 1 else f"solved: {found}"
