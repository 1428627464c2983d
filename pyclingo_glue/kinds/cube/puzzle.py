"""`kind: cube`."""

from collections.abc import Generator, Sequence
from random import Random
from typing import Annotated, Any, ClassVar, Literal, Self

import clingo
import clorm
import pydantic
from clorm import ConstantStr

from pyclingo_glue.core.errors import InputError, Undecided
from pyclingo_glue.core.kind import Recipe
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program, derive
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.results import Claims, Count, Solution
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import Text, list_as_text
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.cube import notation
from pyclingo_glue.kinds.cube.notation import FACE_NAMES, read_net, read_turns, write_turn

PLANNER_DEPTH = 14
SCRAMBLED_COLOURS = dict(zip("ulfrbd", "WOGRBY", strict=True))
IMPOSSIBLE = {
    "count": "colour {0} is seen {1} times, not 4",
    "twice": "the {0}-{1}-{2} corner shows one colour twice",
    "opposite": "no single colour lies opposite {0}; two stickers are probably swapped",
    "mirrored": "two stickers of the {0}-{1}-{2} corner are swapped",
    "copy": "the {0}-{1}-{2} corner has the same colours as another",
    "twisted": "a corner is twisted in place, which no turns undo",
}


class Sticker(clorm.Predicate):
    face: ConstantStr
    number: int
    colour: int


class Colour(clorm.Predicate):
    number: int
    text: str


class Scramble(clorm.Predicate):
    step: int
    face: ConstantStr
    quarters: int


class Turn(clorm.Predicate):
    step: int
    face: ConstantStr
    quarters: int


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
    kind: Literal["cube"] = "cube"
    scramble: Annotated[Text, list_as_text(" ")] | None = None
    faces: Annotated[Text, list_as_text("\n")] | None = None

    solution_type = Turns
    shown = (Turn,)
    expectable = ("status", "count", "length")
    understands = ("optimal", "method", "depth")
    side_by_side = True
    problems: ClassVar = {
        "no_turn": "turn {0} is no face turn",
        "two_turns": "there are two turns at step {0}",
        "gap": "turn {0} follows no other",
        "mixed": "face {0} ends with more than one colour",
    }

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
        for atom in self._inspect() if self.faces else ():
            if atom.match("impossible", 1):
                fault = atom.arguments[0]
                words = [FACE_NAMES.get(str(term), term) for term in fault.arguments]
                if fault.name in ("count", "opposite"):
                    words[0] = self._colours()[str(words[0])]
                raise InputError(
                    "impossible cube: " + IMPOSSIBLE[fault.name].format(*words), "faces"
                )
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

    def _colours(self) -> dict[str, str]:
        """The letter for each colour of the encodings."""
        if self.faces is None:
            return SCRAMBLED_COLOURS
        letters = dict.fromkeys(read_net(self.faces).values())
        return {str(number): letter for number, letter in enumerate(letters, 1)}

    def _inspect(self) -> list[clingo.Symbol]:
        return derive(Program(["cube/inspect.lp"], self._facts()))

    def _seen(self) -> dict[tuple[str, int], str]:
        seen, letters = (atom.arguments for atom in self._inspect()), self._colours()
        return {(face.name, number.number): letters[str(colour)] for face, number, colour in seen}

    def _facts(self) -> Sequence[clorm.Predicate]:
        if self.faces is None:
            turns = enumerate(read_turns(self.scramble or ""), 1)
            return [Scramble(step, face, quarters) for step, (face, quarters) in turns]
        numbers = {letter: int(number) for number, letter in self._colours().items()}
        stickers = [
            Sticker(*spot, numbers[letter]) for spot, letter in read_net(self.faces).items()
        ]
        return [*(Colour(number, letter) for letter, number in numbers.items()), *stickers]

    def _program(self, options: Options) -> Program:
        if options.depth is None:
            return Program(["cube/cube.lp"], self._facts())
        horizon = {"horizon": options.depth}
        return Program(["cube/planner.lp"], self._facts(), horizon, tuning=["--heuristic=Domain"])

    def _search(self, run: Run) -> Generator[Solution]:
        options = run.options
        if not (options.has_own_rules or options.method == "planner"):
            atoms: list[Any] | None
            shortest = run.ground(self._program(Options()))
            for atoms in run.answers(shortest, self.shown):
                if options.depth is not None and len(atoms) > options.depth:
                    raise Undecided(f"no solution within {plural(options.depth, 'turn')}")
                yield self._decode(atoms)
            return
        limit = PLANNER_DEPTH if options.depth is None else options.depth
        for horizon in range(limit + 1):
            atoms = None
            for atoms in run.answers(run.ground(self._program(Options(depth=horizon))), self.shown):
                yield self._decode(atoms)
            if atoms is not None:
                return
        raise Undecided(f"no solution within {plural(limit, 'turn')}")

    def _count(self, run: Run) -> Count:
        return Count(status="solved", count=sum(1 for _ in self._search(run)))

    def _decode(self, atoms: list[Any]) -> Turns:
        return Turns(moves=[write_turn(turn.face, turn.quarters) for turn in sorted(atoms)])

    def _encode(self, solution: Turns) -> Sequence[clorm.Predicate]:
        turns = enumerate(read_turns(" ".join(solution.moves)), 1)
        return [Turn(step, face, quarters) for step, (face, quarters) in turns]

    def _parse_solution(self, text: str) -> Turns:
        return Turns(moves=[write_turn(*turn) for turn in read_turns(text)])
