"""Optima and consequences beside the clingo binary: `python -m benchmarks.questions`.

Both get the same encoding and facts, and must agree. `$CLINGO` names the binary.
"""

import os
import re
import resource
import subprocess
from statistics import geometric_mean

import pyclingo_glue as glue

OBJECTIVE = "#maximize { (R*C*S)\\7,R,C : cell(R,C,S) }."
INSTANCES, SEED = 5, 77


def by_binary(program: glue.Program, rules: str, *flags: str) -> tuple[str, float]:
    """What it prints, and its CPU seconds."""
    call = [os.environ.get("CLINGO", "clingo"), *program.arguments(), "--quiet=1", *flags]
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    ended = subprocess.run(call, input=program.text() + rules, capture_output=True, text=True)
    return ended.stdout, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def optimum(puzzle: glue.Puzzle) -> tuple[float, float]:
    result = puzzle.solve(constraints=OBJECTIVE, stats=True)
    printed, seconds = by_binary(puzzle.program(), OBJECTIVE)
    assert result.optimal
    assert f"Optimization : {result.cost[0]}\n" in printed
    return result.stats["cpu_seconds"], seconds


def consequences(puzzle: glue.Puzzle) -> tuple[float, float]:
    found, total = puzzle.consequences(stats=True), 0.0
    for mode, atoms in ("cautious", found.cautious), ("brave", found.brave):
        printed, seconds = by_binary(puzzle.program(), "", f"--enum-mode={mode}")
        assert sorted(re.findall(r"cell\(.*?\)", printed)) == atoms
        total += seconds
    return found.stats["cpu_seconds"], total


if __name__ == "__main__":
    for question, order in (optimum, 5), (optimum, 6), (consequences, 9), (consequences, 14):
        puzzles = glue.generate("latin", size=order, count=INSTANCES, seed=SEED)
        ours, binary = map(geometric_mean, zip(*map(question, puzzles), strict=True))
        times = f"ours {ours:.3f} s, the binary {binary:.3f} s, ratio {ours / binary:.2f}"
        print(f"{question.__name__}, order {order}: {times}", flush=True)
