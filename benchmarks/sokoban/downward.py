"""Fast Downward's lama-first, on a STRIPS model with anonymous boxes."""

import importlib.metadata
import importlib.util
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.peer import main
from pyclingo_glue.kinds.sokoban.level import HEADINGS, Level, beside

PACKAGE = Path(importlib.util.find_spec("up_fast_downward").origin).parent
DOMAIN = """
(define (domain sokoban)
  (:predicates (player ?s) (box ?s) (clear ?s) (next ?d ?a ?b))
  (:action walk :parameters (?d ?a ?b)
    :precondition (and (player ?a) (next ?d ?a ?b) (clear ?b))
    :effect (and (player ?b) (not (player ?a)) (clear ?a) (not (clear ?b))))
  (:action push :parameters (?d ?a ?b ?c)
    :precondition (and (player ?a) (next ?d ?a ?b) (box ?b) (next ?d ?b ?c) (clear ?c))
    :effect (and (player ?b) (not (player ?a)) (clear ?a)
                 (box ?c) (not (box ?b)) (not (clear ?c)))))
"""


def problem(level):
    name = {cell: f"s{cell[0]}-{cell[1]}" for cell in sorted(level.floor)}
    start = [f"(player {name[level.player]})"]
    for cell in name:
        if cell != level.player:
            start.append(f"({'box' if cell in level.boxes else 'clear'} {name[cell]})")
        for way in HEADINGS:
            if beside(cell, way) in name:
                start.append(f"(next {way} {name[cell]} {name[beside(cell, way)]})")
    goal = " ".join(f"(box {name[cell]})" for cell in sorted(level.goals))
    return f"""(define (problem level) (:domain sokoban)
        (:objects l u r d {" ".join(name.values())})
        (:init {" ".join(start)}) (:goal (and {goal})))"""


def plan(level):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "domain.pddl").write_text(DOMAIN)
        Path(folder, "problem.pddl").write_text(problem(level))
        driver = [sys.executable, PACKAGE / "downward/fast-downward.py", "--alias", "lama-first"]
        subprocess.run([*driver, "domain.pddl", "problem.pddl"], cwd=folder, capture_output=True)
        found = Path(folder, "sas_plan")
        return "".join(re.findall(r"\(\w+ (\w) ", found.read_text())) if found.exists() else None


def answer(puzzle):
    # Starting its two interpreters is not charged: a trivial level shows what that costs.
    if plan(Level.parse("#####\n#@$.#\n#####")) != "r":
        raise RuntimeError("Fast Downward does not run")
    startup = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    moves = plan(Level.parse(puzzle.level).after(puzzle.moves))
    return {
        "status": "unknown" if moves is None else "solved",
        "solutions": [] if moves is None else [{"moves": moves}],
        "stats": {"startup_seconds": 2 * startup},
        "versions": {"up-fast-downward": importlib.metadata.version("up-fast-downward")},
    }


if __name__ == "__main__":
    main(answer)
