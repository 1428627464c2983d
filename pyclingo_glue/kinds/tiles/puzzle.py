"""The verbs of `kind: tiles`."""

from collections import defaultdict
from collections.abc import Generator, Iterator, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from clorm import Predicate

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import Document, Source
from pyclingo_glue.core.kind import Recipe
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.results import Count, Explanation
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.symmetry import count_classes, once
from pyclingo_glue.kinds.tiles import text
from pyclingo_glue.kinds.tiles.instance import TileSet
from pyclingo_glue.kinds.tiles.predicates import Place, Shows
from pyclingo_glue.kinds.tiles.schema import Layout, placement

TUNING = (
    "--configuration=crafty",
    "--heuristic=Domain",
    "--trans-ext=no",
    "--contraction=10,decisionSeq",
)


class Tiles(TileSet):
    """Tiles to lay on a board so that the labels that meet match."""

    solution_type = Layout
    shown = (Place, Shows)
    expectable = ("status", "count", "up_to_symmetry")
    problems: ClassVar[Mapping[str, str]] = {
        "empty": "cell {0} has no tile",
        "crowded": "cell {0} has more than one tile",
        "no_cell": "there is no cell {0}",
        "no_tile": "cell {0}: there is no tile {1}",
        "reused": "tile {0} lies on both cell {1} and cell {2}",
        "turns": "cell {0}: a tile cannot have {1} turns",
        "turned": "cell {0}: the tile is turned, which turn: none forbids",
        "flipped": "cell {0}: the tile is flipped, which needs turn: flip",
        "flips": "cell {0}: flipped is 0 or 1, not {1}",
        "pin": "tile {0} does not lie on cell {1} as it is pinned",
        "mismatch": "{1!r} on cell {0} meets {3!r} on cell {2}",
        "rim": "cell {0} has {1!r} on the rim",
        "labels": "cell {0}: the labels are not those of its tile, turned that way",
    }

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
        from pyclingo_glue.kinds.tiles.generating import TilesRecipe

        return TilesRecipe

    def _program(self, options: Options) -> Program:
        constants = {"symmetry": "off", "names": "any"} if options.has_own_rules else {}
        return Program(["tiles/tiles.lp"], self._facts(), constants, tuning=TUNING)

    def _trimmed(self, run: Run, *extras: str) -> Program:
        """The main program, less the files that it has no use for: each rule costs 50 µs."""
        for complaint in self.absent(label for pair in self.labels.pairs for label in pair):
            run.note(f"pairs: {complaint}")  # no error, since real sets do lack some halves
        whole = self._program(run.options)
        if run.options.has_own_rules:
            return whole
        parts = ["matching", *extras] + ["motions"] * (self.turn != "none")
        files = [f"common/{self.shape}.lp", *(f"tiles/{part}.lp" for part in parts)]
        return replace(whole, encodings=files)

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

    def _search(self, run: Run) -> Generator[Layout]:
        for atoms in run.answers(run.ground(once(self._trimmed(run, "names"))), self.shown):
            yield self._decode(atoms)

    def _count(self, run: Run) -> Count:
        return count_classes(self._trimmed(run), run)

    def _explain(self, run: Run) -> Explanation:
        from pyclingo_glue.kinds.tiles.explaining import explain

        return explain(self, run)
