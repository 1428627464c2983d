"""What a type checker tells a Python programmer."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PROGRAM = """
from pathlib import Path
from typing import assert_type

import pyclingo_glue as glue

square = glue.Latin(grid="1 .\\n. .", name="two", expect={"count": 1})
assert_type(square, glue.Latin)
result = square.solve(time_limit=3, models=0, constraints=[Path("a.lp"), ":- cell(1,1,1)."])
assert_type(result.solutions[0].grid, list[list[str]])
assert_type(next(square.solutions()).grid, list[list[str]])
assert_type(square.count().count, int | None)
assert_type(square.check(result).valid, bool | None)
glue.Latin(order=4, rules=["diagonal"], boxes="2x2", symbols="a-d")
assert_type(glue.Sokoban(level="#@$.#").solve(optimal=True).solutions[0].moves, str)
assert_type(glue.Cube(scramble=["R", "U"]).solve().solutions[0].moves, list[str])
assert_type(glue.Packing(board="6x10", pieces="pentominoes").count().up_to_symmetry, int | None)
tiles = glue.Tiles(board="1x2", match="equal", tiles=["a b a b", "a b a b"])
assert_type(tiles.solve().solutions[0].cells[0].tile, int)
assert_type(glue.Reversi(moves="f5d6").solve(depth=4).solutions[0].exact, bool)
assert_type(glue.TicTacToe(moves="b2").solve().solutions[0].line, list[str])
assert_type(glue.Tree(tree=[[1, 2], 3]).solve().solutions[0].score, int)
glue.kind("./queens")(size=8).count(encodings="mine")

square.solve(time_limt=3)  # wrong
square.count(time_limit="soon")  # wrong
glue.Latin(ordre=3)  # wrong
print(result.solutions[0].moves)  # wrong
"""
CHECKERS = {
    "mypy": [sys.executable, "-m", "mypy", "--config-file=", "--follow-imports=silent"],
    "pyright": ["pyright", "--pythonpath", sys.executable],
}


@pytest.mark.slow
@pytest.mark.parametrize("checker", CHECKERS)
def test_just_the_wrong_calls_are_errors(checker, write):
    if not shutil.which(CHECKERS[checker][0]):
        pytest.skip(f"{checker} is not installed")
    command = [*CHECKERS[checker], write("program.py", PROGRAM)]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    errors = {int(line) for line in re.findall(r"program\.py:(\d+):.* error", printed)}
    wrong = {number for number, line in enumerate(PROGRAM.split("\n"), 1) if "# wrong" in line}
    assert errors == wrong, printed
