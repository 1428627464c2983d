"""`kind: cube`."""

import re
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from string import ascii_uppercase
from textwrap import wrap
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, Unpack

import clorm
import pydantic
from pydantic import BeforeValidator

from pyclingo_glue.core.clues import has_answer
from pyclingo_glue.core.errors import InputError, Undecided
from pyclingo_glue.core.fact_files import Facts
from pyclingo_glue.core.findings import Fault
from pyclingo_glue.core.horizon import at_first_horizon, horizons
from pyclingo_glue.core.kind import Recipe
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.puzzle import CommonKeys, Puzzle
from pyclingo_glue.core.results import Claims, Count, Solution
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import Text, current_origin, list_as_text
from pyclingo_glue.core.shortcuts import Shortcut
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.cube import predicates as atoms
from pyclingo_glue.kinds.cube.net import read_faces, write_net
from pyclingo_glue.kinds.cube.notation import FACES, Move, face_turns, read_moves

PLANNER_DEPTH = 14
CAPTION_LETTERS, CAPTION_LINE = 32, 28

_RULES = ("cube/cube.lp", "cube/geometry.lp", "cube/stickers.lp", "cube/scheme.lp")
KNOWN_GOAL = Shortcut(
    "the search back from the goal",
    _RULES,
    ("cube/tables.lp", "cube/pieces.lp"),
    keeps_every_solution=True,  # of the length that is asked for
)
NO_DETOURS = Shortcut("the ban on turning a face twice running", (*_RULES, "cube/planner.lp"))


class Turns(Solution):
    """An answer from elsewhere may also state its `length`, and that it is `optimal`."""

    moves: list[str]
    length: int | None = pydantic.Field(None, repr=False)
    optimal: bool = pydantic.Field(False, repr=False)

    def costs(self) -> dict[str, int]:
        return {"length": face_turns(read_moves(" ".join(self.moves)))}

    def claims(self) -> Claims:
        return dict(self.costs())


class Scrambles(Recipe):
    """Cubes scrambled by random turns."""

    size: int = pydantic.Field(40, ge=1, le=1000, description="How many turns. Default: 40.")

    def make(self, random: Random, run: Run) -> "Cube":
        faces = random.choices(FACES, k=self.size)
        return Cube(scramble=" ".join(str(Move(face, random.randint(1, 3))) for face in faces))


def _no_commutator(written: Any) -> Any:
    """YAML reads `[R, U]` as a list of two turns, and a cuber as R U R' U'."""
    if not isinstance(written, list | tuple):
        return written
    origin = current_origin()
    first, second = (origin.lines.get(("scramble", place)) for place in (0, 1))
    is_yaml = not (origin.file or "").endswith(".json")
    is_a_pair_in_brackets = len(written) == 2 and first is not None and first == second and is_yaml
    if is_a_pair_in_brackets or any(isinstance(part, list | dict) for part in written):
        hint = 'put a commutator in quotes, as "[R, U]", and write plain turns without brackets'
        raise InputError(f"a list in brackets is ambiguous here; {hint}")
    return written


class Cube(Puzzle[Turns]):
    """A pocket cube to solve: `Cube(scramble="R U' F2")`."""

    kind: Literal["cube"] = "cube"
    scramble: Annotated[Text, list_as_text(" "), BeforeValidator(_no_commutator)] | None = None
    faces: Annotated[Text, list_as_text("\n")] | None = None

    solution_type = Turns
    shown = (atoms.Turn,)
    shortcuts = (KNOWN_GOAL, NO_DETOURS)
    expectable = ("status", "count", "length")
    understands = ("optimal", "method", "depth")
    side_by_side = True

    if TYPE_CHECKING:

        def __init__(
            self,
            *,
            scramble: str | Sequence[str] | None = ...,
            faces: str | Sequence[str] | None = ...,
            **common: Unpack[CommonKeys],
        ) -> None: ...

    @pydantic.field_validator("scramble", "faces")
    @classmethod
    def _readable(cls, text: str | None, info: pydantic.ValidationInfo) -> str | None:
        if text is not None:
            (read_faces if info.field_name == "faces" else read_moves)(text)
        return text

    @pydantic.model_validator(mode="after")
    def _given_once(self) -> Self:
        if (self.scramble is None) == (self.faces is None):
            raise InputError("give either a scramble or the faces")
        return self

    @classmethod
    def recipe(cls) -> type[Recipe]:
        return Scrambles

    def describe(self) -> str:
        return "2×2×2 cube, in the fewest turns of U, R and F, a half turn counting as one"

    def text(self, solution: Turns | None = None) -> str:
        if solution is None:
            seen = self._ask("inspect.lp")["seen"]
            return write_net({(face, number): colour for face, number, colour in seen})
        length = plural(solution.costs()["length"], "turn")
        return f"{' '.join(solution.moves)} ({length})".lstrip()

    def picture(self, solution: Turns | None = None) -> str:
        """The net, over the turns that solve it."""
        lines = wrap(" ".join(solution.moves), CAPTION_LETTERS) if solution else []
        scene = self.scene(solution)
        drawing = scene.drawing(self.name or self.kind, footer=CAPTION_LINE * len(lines))
        rows, columns = scene.extent()
        width, height = scene.point((rows[-1], columns[-1]), 1, 1)
        for place, line in enumerate(lines):
            drawing.label(
                width / 2, height + CAPTION_LINE * (place + 0.7), line, 18, word_spacing=4
            )
        return str(drawing)

    def _facts(self) -> Sequence[clorm.Predicate]:
        if self.faces is None:
            moves = enumerate(read_moves(self.scramble or ""), 1)
            return [atoms.Scramble(step, *move) for step, move in moves]
        net = read_faces(self.faces)
        numbers = {letter: number for number, letter in enumerate(dict.fromkeys(net.values()), 1)}
        return [
            *(atoms.Colour(number, letter) for letter, number in numbers.items()),
            *(atoms.Sticker(*spot, numbers[letter]) for spot, letter in net.items()),
        ]

    def _invalid(self) -> list[Fault]:
        """Whatever turns have made, turns can undo."""
        return [] if self.faces is None and not self.encodings.own else super()._invalid()

    @classmethod
    def _keys_from_facts(cls, facts: Facts) -> dict[str, Any]:
        """Colours are numbered afresh, which no solution shows."""
        if stickers := facts.restated("sticker", str, int, object):
            colours = dict.fromkeys(colour for _, _, colour in stickers)
            letters = dict(zip(colours, ascii_uppercase, strict=False))
            letters |= dict(facts.restated("colour", object, str))
            return {"faces": write_net({(face, at): letters[c] for face, at, c in stickers})}
        turns = facts.rows("scramble", int, str, int)
        return {"scramble": " ".join(str(Move(face, quarters)) for _, face, quarters in turns)}

    def _program(self, options: Options) -> Program:
        """All solutions of `depth` turns; by default, of the fewest that the stock rules need."""
        if options.depth is not None:
            return self._planner(options.depth)
        if options.allows(KNOWN_GOAL):
            return self._tables()
        return Program(["cube/planner.lp"], self._facts())

    def _tables(self) -> Program:
        return Program(["cube/cube.lp"], self._facts())

    def _planner(self, horizon: int) -> Program:
        constants = {"horizon": horizon}
        return Program(["cube/planner.lp"], self._facts(), constants, tuning=["--heuristic=Domain"])

    def _search(self, run: Run) -> Generator[Turns]:
        limit = PLANNER_DEPTH if run.options.depth is None else run.options.depth
        is_found = False
        for solution in self._shortest(run, limit):
            is_found = True
            yield solution
        if not is_found:
            raise Undecided(f"no solution within {plural(limit, 'turn')}")

    def _shortest(self, run: Run, limit: int) -> Iterator[Turns]:
        """The tables know the fewest turns. The planner must try one number after another."""

        def solutions(program: Program) -> Iterator[Turns]:
            return map(self._decode, run.answers(run.ground(program), self.shown))

        def plans(horizon: int) -> Iterator[Turns]:
            program = self._planner(horizon)
            if run.options.allows(NO_DETOURS):
                program = replace(program, encodings=[*program.encodings, "cube/no_repeats.lp"])
            return solutions(program)

        if run.options.allows(NO_DETOURS) and run.options.method != "planner":
            return (found for found in solutions(self._tables()) if len(found.moves) <= limit)
        return at_first_horizon(run, horizons(0, limit), plans)

    def _all_solutions(self, run: Run) -> Program | None:
        if run.options.depth is None and run.options.allows(NO_DETOURS):
            return self._tables()
        return super()._all_solutions(run)

    def _count(self, run: Run) -> Count:
        return Count.exactly(sum(1 for _ in self._search(run)))

    def _decode(self, turns: list[Any]) -> Turns:
        return Turns(moves=[str(Move(turn.face, turn.quarters)) for turn in sorted(turns)])

    def _encode(self, solution: Turns) -> Sequence[clorm.Predicate]:
        moves = enumerate(read_moves(" ".join(solution.moves)), 1)
        return [atoms.Turn(step, *move) for step, move in moves]

    def _parse_solution(self, text: str) -> Turns:
        """With the length that `text` writes after the turns, if it is there."""
        stated = re.search(r"\((\d{1,9}) turns?\)\s*$", text)
        moves = read_moves(text[: stated.start()] if stated else text)
        return Turns(moves=[*map(str, moves)], length=int(stated[1]) if stated else None)

    def _check_solution(self, solution: Turns, run: Run) -> list[str]:
        problems = super()._check_solution(solution, run)
        length = solution.costs()["length"]
        if solution.length not in (None, length):
            problems.append(f"it has {plural(length, 'turn')}, not {solution.length}")
        if solution.optimal and length and not problems:
            for shorter in islice(self._shortest(run, length - 1), 1):
                problems.append(f"it is not optimal: {self.text(shorter)} is shorter")
        return problems

    def _obeys(self, turns: Sequence[Any], run: Run) -> bool:
        """The rules see the turns as they are written, those of other faces too."""
        others = {turn.face for turn in turns} - set("urf")
        facts = [*self._facts(), *map(atoms.Turnable, sorted(others))]
        control = run.ground(replace(self._planner(len(turns)), facts=facts))
        return has_answer(control, self._fixing(control, turns))
