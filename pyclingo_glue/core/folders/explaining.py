"""`explain` for a folder kind: the clues that clash, or how two solutions differ."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

import clingo
import clorm

from pyclingo_glue.core.clues import Trial
from pyclingo_glue.core.findings import plain
from pyclingo_glue.core.folders.instance import FolderInstance, atom_class, signature_of
from pyclingo_glue.core.folders.rows import Rows
from pyclingo_glue.core.results import (
    SOLVABLE,
    UNIQUE,
    Explanation,
    ExplanationWithSolutions,
    Reason,
    Status,
)
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.scene import Scene
from pyclingo_glue.core.text import plural


@dataclass(frozen=True)
class AboutAtoms(Reason):
    """`atoms` are the clues that are blamed, or what only the first of two solutions has."""

    atoms: list[str] | None = None


def explain(puzzle: FolderInstance, run: Run) -> Explanation:
    control, found = puzzle._ground(run, puzzle._complete_program(run.options)), []
    for atoms in islice(run.answers(control, puzzle.shown), 2):
        found.append(puzzle._decode(atoms))
        if len(found) == 1:
            run.offer(_explanation(puzzle, "solved", SOLVABLE, found))
    if not found:
        return _clash(puzzle, run)
    if len(found) == 1:
        return _explanation(puzzle, "solved", UNIQUE, found)
    first, second = ({atom.raw for atom in puzzle._encode(each)} for each in found)
    differing = sorted(first - second or second - first)
    message = f"it has several solutions; these two differ in {plural(len(differing), 'atom')}"
    reason = AboutAtoms("ambiguous", message, atoms=[*map(str, differing)])
    return _explanation(puzzle, "solved", reason, found, sorted(first ^ second))


def clue_trial(
    puzzle: FolderInstance,
    run: Run,
    clues: Sequence[clorm.Predicate],
    kept: Sequence[clorm.Predicate],
) -> tuple[Trial[clingo.Symbol], clingo.Control]:
    """The puzzle on the facts `kept`, and on any of the clues."""
    program = puzzle._complete_program(run.options)
    program = dataclasses.replace(program, facts=kept, open_facts=clues)
    if puzzle._has("invalid.lp"):
        # Fewer clues may be no instance, and an answer that says so must not pass for a solution.
        invalid, *its_parts = puzzle.encodings.included(f"{puzzle.kind}/invalid.lp")
        in_play = puzzle.encodings.included(*program.encodings)
        program = dataclasses.replace(
            program,
            encodings=[*program.encodings, *(part for part in its_parts if part in in_play)],
            omitted=[*program.omitted, invalid],
            optional=[*program.optional, "invalid/1"],
        )
    control = run.ground(program)
    return Trial(run, control, {clue.raw: clue.raw for clue in clues}, are_inputs=True), control


def _clash(puzzle: FolderInstance, run: Run) -> Explanation:
    facts = list(dict.fromkeys(puzzle._facts()))
    clues = [fact for fact in facts if signature_of(fact.raw) in puzzle.spec.clues]
    if not clues:
        reason = Reason("rules", "a complete search finds no solution")
        return _explanation(puzzle, "unsolvable", reason)

    def blaming(blamed: list[clingo.Symbol], is_minimal: bool = False) -> Explanation:
        names = [*map(str, sorted(blamed))]
        reason = AboutAtoms("clues" if names else "rules", _message(names, is_minimal), atoms=names)
        return _explanation(puzzle, "unsolvable", reason, marked=blamed)

    run.offer(blaming([clue.raw for clue in clues]))
    trial, _ = clue_trial(puzzle, run, clues, [fact for fact in facts if fact not in set(clues)])
    needed = trial.minimal([clue.raw for clue in clues], lambda fewer: run.offer(blaming(fewer)))
    return blaming(needed or [], is_minimal=True)


def _message(clues: list[str], is_minimal: bool) -> str:
    if not clues:
        return "there is no solution, even without the clues"
    if not is_minimal:
        return f"{plural(len(clues), 'clue')} cannot all hold, but fewer may suffice"
    if len(clues) == 1:
        return f"no solution keeps the clue {clues[0]}"
    cause = f"these {len(clues)} clues cannot hold together, and without any one they can"
    return f"{cause}: {' '.join(clues)}"


def _explanation(
    puzzle: FolderInstance,
    status: Status,
    reason: Reason,
    solutions: Sequence[Rows] = (),
    marked: Sequence[clingo.Symbol] = (),
) -> Explanation:
    paint = None
    if puzzle._has("view.lp"):
        scenes = [_marked(puzzle, solution, marked) for solution in solutions]
        scenes = scenes or [_marked(puzzle, None, marked)]
        paint = partial(scenes[0].svg, puzzle.name or puzzle.kind)
        drawings = [scene.text() for scene in scenes]
        cells = sorted({cell for scene in scenes for cell in scene.layers["mark"]})
        reason = dataclasses.replace(reason, cells=[*map(list, cells)] or None)
    else:
        drawings = [puzzle.text(solution) for solution in solutions]
    return ExplanationWithSolutions(
        status=status,
        reasons=[reason],
        solutions=[solution.of(puzzle) for solution in solutions],
        drawing="\n\n".join(drawings),
        paint=paint,
    )


def _marked(puzzle: FolderInstance, solution: Rows | None, atoms: Sequence[clingo.Symbol]) -> Scene:
    """`view.lp` gets each atom as `blamed(Atom)`. If it marks none, their first two numbers do."""
    scene = puzzle.scene(solution, [atom_class("blamed/1")(clorm.Raw(atom)) for atom in atoms])
    if not scene.layers["mark"]:
        rows, columns = scene.extent()
        for atom in atoms:
            match [*map(plain, atom.arguments)]:
                case [int(row), int(column), *_] if row in rows and column in columns:
                    scene.add("mark", row, column)
    return scene
