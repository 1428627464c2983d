"""The verbs of `kind: tiles`."""

import math
from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any, Literal, Unpack

import clingo
from clorm import Predicate

from pyclingo_glue.core.clues import literals_fixing
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.fact_files import Facts
from pyclingo_glue.core.files import Document, Source
from pyclingo_glue.core.kind import Recipe
from pyclingo_glue.core.models import signatures
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.puzzle import CommonKeys
from pyclingo_glue.core.results import Count, Explanation, Incomplete
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.symmetry import count_classes, once
from pyclingo_glue.engines.exact_cover.covered import GLANCE_SECONDS
from pyclingo_glue.kinds.tiles import rules, schema, text
from pyclingo_glue.kinds.tiles.from_facts import keys_from_facts
from pyclingo_glue.kinds.tiles.generating import TRIES, RandomSets
from pyclingo_glue.kinds.tiles.instance import TileSet
from pyclingo_glue.kinds.tiles.predicates import Place, Shows
from pyclingo_glue.kinds.tiles.schema import Layout, placement

FEW_CELLS, SEVEN_BY_SEVEN, MANY_CELLS = 16, 49, 100


class TilesRecipe(RandomSets):
    """Tetravex boards, or with --frame framed ones. Each has a solution."""

    def make(self, random: Random, run: Run) -> "Tiles":
        for keys in self.candidates(random, run.options.encodings):
            puzzle = Tiles(**keys)
            if not self.unique or len(list(islice(puzzle._search(run), 2))) == 1:
                return puzzle
        raise InputError(f"none of {TRIES} sets had just one solution; allow more colours")


class Tiles(TileSet):
    """Tiles to lay on a board so that the labels that meet match."""

    solution_type = Layout
    shown = (Place, Shows)
    shortcuts = (rules.PRUNING, rules.SYMMETRY, rules.COVER)
    cover = rules.COVER
    lists_classes = True
    offers_repairs = True
    tunable = ("symmetry",)
    expectable = ("status", "count", "up_to_symmetry")

    if TYPE_CHECKING:

        def __init__(
            self,
            *,
            board: str | Sequence[str] | Sequence[int],
            match: str | Mapping[str, Sequence[Any]] | schema.Partners,
            tiles: str | Sequence[schema.WrittenTile] | Mapping[str, schema.WrittenTile],
            shape: Literal["square", "triangle", "hexagon"] = ...,
            wrap: bool = ...,
            meet: Literal["edges", "corners"] = ...,
            turn: Literal["none", "rotate", "flip"] = ...,
            direction: Literal["clockwise", "anticlockwise"] = ...,
            sides: str | Sequence[str] | None = ...,
            rim: str | int | None = ...,
            mirror: Sequence[Sequence[str | int]] = ...,
            numbering: Sequence[str | int] = ...,
            pins: Sequence[Mapping[str, str | int | None] | schema.Pinned] = ...,
            **common: Unpack[CommonKeys],
        ) -> None: ...

    def describe(self) -> str:
        return text.rules(self)

    def text(self, solution: Layout | None = None) -> str:
        return text.layout(self, solution) if solution else text.cards(self)

    def picture(self, solution: Layout | None = None) -> str:
        from pyclingo_glue.kinds.tiles import pictures

        return pictures.layout(self, solution) if solution else pictures.cards(self)

    @classmethod
    def read(cls, source: Source, format: str) -> Iterator[Document | InputError]:
        from pyclingo_glue.kinds.tiles.eternity import read_eternity

        yield read_eternity(source)

    @classmethod
    def recipe(cls) -> type[Recipe]:
        return TilesRecipe

    @classmethod
    def _keys_from_facts(cls, facts: Facts) -> dict[str, Any]:
        return keys_from_facts(facts)

    def _facts(self) -> Sequence[Predicate]:
        return self._own_facts

    @cached_property
    def _own_facts(self) -> tuple[Predicate, ...]:
        from pyclingo_glue.kinds.tiles.facts import facts_with  # its classes are slow to make

        return tuple(facts_with(self, self.faces))

    def _program(self, options: Options) -> Program:
        return rules.program(self._facts(), options)

    def _decode(self, atoms: list[Any]) -> Layout:
        texts, names = self.labels.by_number, dict(enumerate(self.names, 1))
        labels = defaultdict(list)
        for cell, _, label in sorted((a.cell, a.side, a.label) for a in atoms if type(a) is Shows):
            labels[cell].append(texts.get(label) or str(label))
        places = sorted((a.cell, a.tile, a.turns, a.flipped) for a in atoms if type(a) is Place)
        cells = [
            placement(tile, names.get(tile), turns, bool(flipped), tuple(labels[cell]))
            for cell, tile, turns, flipped in places
        ]
        return Layout.model_construct(cells=tuple(cells))

    def _encode(self, solution: Layout) -> list[Predicate]:
        atoms: list[Predicate] = []
        for cell, placed in enumerate(solution.cells, 1):
            atoms.append(Place(cell, placed.tile, placed.turns, int(placed.flipped)))
            for side, label in enumerate(placed.labels, 1):
                atoms.append(Shows(cell, side, self.labels.number(label)))
        return atoms

    def _fixing(self, control: clingo.Control, atoms: Iterable[Predicate]) -> list[int]:
        """An answer need not give its labels."""
        symbols = [atom.raw for atom in atoms]
        has_labels = any(symbol.name == "shows" for symbol in symbols)
        return literals_fixing(control, symbols, signatures(self.shown if has_labels else [Place]))

    def _search(self, run: Run) -> Generator[Layout, None, Incomplete | None]:
        self._note_absent_labels(run)
        return super()._search(run)

    def _count(self, run: Run) -> Count:
        self._note_absent_labels(run)
        return super()._count(run)

    def _search_by_clingo(self, run: Run) -> Generator[Layout]:
        for atoms in run.answers(run.ground(once(self._trimmed(run))), self.shown):
            yield self._decode(atoms)

    def _count_by_clingo(self, run: Run) -> Count:
        return count_classes(self._trimmed(run, "tiles/names.lp"), run, rules.SYMMETRY)

    def _head_start(self, options: Options, wanted: float) -> float:
        """A large board is either slack, which suits clingo, or beyond any complete search."""
        cells = len(self.geometry.centres)
        if cells > MANY_CELLS or (cells > SEVEN_BY_SEVEN and not math.isinf(wanted)):
            return math.inf
        return GLANCE_SECONDS if cells <= FEW_CELLS or not math.isinf(wanted) else 0

    def _cover_program(self, options: Options, listing: bool) -> Program:
        return self._less_unused(super()._cover_program(options, listing))

    def _completing_program(self, options: Options) -> Program:
        for_speed = ["tiles/pruning.lp", "tiles/order.lp", "tiles/symmetry.lp"]
        return self._less_unused(Program(["tiles/tiles.lp"], self._facts(), omitted=for_speed))

    def _explain(self, run: Run) -> Explanation:
        from pyclingo_glue.kinds.tiles.explaining import explain

        return explain(self, run)

    def _note_absent_labels(self, run: Run) -> None:
        for complaint in self.absent(label for pair in self.labels.pairs for label in pair):
            run.note(f"pairs: {complaint}")  # no error, since real sets do lack some halves

    def _helper(self, file: str, more: Sequence[Predicate] = ()) -> Program:
        return self._less_unused(super()._helper(file, more))

    def _trimmed(self, run: Run, *needless: str) -> Program:
        """The main program for an instance that is known to be valid, under the stock rules."""
        program = self._program(run.options)
        if not run.options.allows(rules.SYMMETRY):
            return program
        omitted = [*needless, "tiles/invalid.lp", "tiles/any_names.lp"]
        if self.turn == "none":
            omitted.append("tiles/symmetry.lp")
        files = ["tiles/input.lp", *program.encodings]  # which invalid.lp would have included
        return self._less_unused(replace(program, encodings=files, omitted=omitted))

    def _less_unused(self, program: Program) -> Program:
        """Without the files about what the instance does not have: each rule costs 50 µs."""
        shapes = {"square", "triangle", "hexagon"} - {self.shape}
        unused = [f"common/{shape}.lp" for shape in shapes]
        if not self.pins:
            unused.append("tiles/invalid_pins.lp")
        stock = [file for file in unused if not self.encodings.is_own(file)]
        return replace(program, omitted=[*program.omitted, *stock])
