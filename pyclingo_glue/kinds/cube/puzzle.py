"""`kind: cube`."""

import re
from collections.abc import Generator, Sequence
from random import Random
from typing import Annotated, Any, Literal, Self

import clorm
import pydantic

from pyclingo_glue.core.errors import InputError, Undecided
from pyclingo_glue.core.findings import findings
from pyclingo_glue.core.kind import Recipe
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.results import Claims, Count, Solution
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import Text, list_as_text
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.cube import notation
from pyclingo_glue.kinds.cube import predicates as atoms
from pyclingo_glue.kinds.cube.notation import FACE_NAMES, read_net, read_turns, write_turn

PLANNER_DEPTH = 14


class Turns(Solution):
    moves: list[str]

    def costs(self) -> dict[str, int]:
        return {"length": len(read_turns(" ".join(self.moves)))}

    def claims(self) -> Claims:
        return dict(self.costs())


class Scrambles(Recipe):
    """Cubes scrambled by random turns."""

    size: int = pydantic.Field(40, ge=1, le=1000, description="How many turns. Default: 40.")

    def make(self, random: Random, run: Run) -> "Cube":
        faces = random.choices(list(FACE_NAMES), k=self.size)
        return Cube(scramble=" ".join(write_turn(face, random.randint(1, 3)) for face in faces))


class Cube(Puzzle):
    """A pocket cube to solve: `Cube(scramble="R U' F2")`."""

    kind: Literal["cube"] = "cube"
    scramble: Annotated[Text, list_as_text(" ")] | None = None
    faces: Annotated[Text, list_as_text("\n")] | None = None

    solution_type = Turns
    shown = (atoms.Turn,)
    expectable = ("status", "count", "length")
    understands = ("optimal", "method", "depth")
    side_by_side = True
    problems = atoms.PROBLEMS

    @pydantic.field_validator("scramble", "faces")
    @classmethod
    def _readable(cls, text: str | None, info: pydantic.ValidationInfo) -> str | None:
        if text is not None:
            (read_net if info.field_name == "faces" else read_turns)(text)
        return text

    @pydantic.model_validator(mode="after")
    def _possible(self) -> Self:
        if (self.scramble is None) == (self.faces is None):
            raise InputError("give either a scramble or the faces")
        for fault, *words in self._inspect()["impossible"] if self.faces else ():
            cause = atoms.IMPOSSIBLE[fault].format(*(FACE_NAMES.get(word, word) for word in words))
            raise InputError(f"impossible cube: {cause}", "faces")
        return self

    @classmethod
    def recipe(cls) -> type[Recipe]:
        return Scrambles

    def describe(self) -> str:
        return "2×2×2 cube, in the fewest turns of U, R and F, a half turn counting as one"

    def text(self, solution: Turns | None = None) -> str:
        if solution is None:
            return notation.write_net(self._seen())
        return f"{' '.join(solution.moves)} ({plural(len(solution.moves), 'turn')})".lstrip()

    def picture(self, solution: Turns | None = None) -> str:
        from pyclingo_glue.kinds.cube.picture import draw

        return draw(self.name or "cube", self._seen(), solution.moves if solution else [])

    def _inspect(self) -> dict[str, list[Any]]:
        return findings("cube/inspect.lp", self._facts())

    def _seen(self) -> dict[tuple[str, int], str]:
        return {(face, number): colour for face, number, colour in self._inspect()["seen"]}

    def _facts(self) -> Sequence[clorm.Predicate]:
        if self.faces is None:
            turns = enumerate(read_turns(self.scramble or ""), 1)
            return [atoms.Scramble(step, *turn) for step, turn in turns]
        net = read_net(self.faces)
        numbers = {letter: number for number, letter in enumerate(dict.fromkeys(net.values()), 1)}
        return [
            *(atoms.Colour(number, letter) for letter, number in numbers.items()),
            *(atoms.Sticker(*spot, numbers[letter]) for spot, letter in net.items()),
        ]

    def _program(self, options: Options) -> Program:
        if options.depth is None:
            return Program(["cube/cube.lp"], self._facts())
        horizon = {"horizon": options.depth}
        return Program(["cube/planner.lp"], self._facts(), horizon, tuning=["--heuristic=Domain"])

    def _search(self, run: Run) -> Generator[Solution]:
        """The tables know the fewest turns. The planner must try one number after another."""
        options, is_found = run.options, False
        limit = PLANNER_DEPTH if options.depth is None else options.depth
        is_planned = options.has_own_rules or options.method == "planner"
        for horizon in range(limit + 1) if is_planned else [None]:
            for turns in run.answers(run.ground(self._program(Options(depth=horizon))), self.shown):
                if len(turns) > limit:
                    break
                is_found = True
                yield self._decode(turns)
            if is_found:
                return
        raise Undecided(f"no solution within {plural(limit, 'turn')}")

    def _count(self, run: Run) -> Count:
        return Count.exactly(sum(1 for _ in self._search(run)))

    def _decode(self, turns: list[Any]) -> Turns:
        return Turns(moves=[write_turn(turn.face, turn.quarters) for turn in sorted(turns)])

    def _encode(self, solution: Turns) -> Sequence[clorm.Predicate]:
        turns = enumerate(read_turns(" ".join(solution.moves)), 1)
        return [atoms.Turn(step, *turn) for step, turn in turns]

    def _parse_solution(self, text: str) -> Turns:
        turns = read_turns(re.sub(r"\(\d+ turns?\)", "", text))  # as `text` writes them
        return Turns(moves=[write_turn(*turn) for turn in turns])
