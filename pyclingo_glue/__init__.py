"""Answer set programming for puzzles and games.

import pyclingo_glue as glue
print(glue.example("knuth-5").solve())
"""

from pyclingo_glue.core.consequences import Consequences
from pyclingo_glue.core.errors import InputError, LimitReached, Undecided, WrongAnswer
from pyclingo_glue.core.job import Job
from pyclingo_glue.core.options import Keywords, Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.results import (
    Count,
    Explanation,
    Interrupted,
    Reason,
    Report,
    Result,
    Solution,
    Verdict,
)
from pyclingo_glue.kinds.cube import Cube
from pyclingo_glue.kinds.games.reversi import Reversi
from pyclingo_glue.kinds.games.tictactoe import TicTacToe
from pyclingo_glue.kinds.games.tree import Tree
from pyclingo_glue.kinds.generating import generate
from pyclingo_glue.kinds.latin import Latin, Sudoku
from pyclingo_glue.kinds.loading import (
    FORMATS,
    example,
    example_path,
    examples,
    load,
    load_all,
    load_each,
    load_lazily,
    loads,
)
from pyclingo_glue.kinds.packing import Packing
from pyclingo_glue.kinds.registry import KINDS, kind, known_kinds
from pyclingo_glue.kinds.sokoban import Sokoban
from pyclingo_glue.kinds.tiles import Tiles
from pyclingo_glue.kinds.together import count_each, solve_each

__version__ = "0.2.0"
__all__ = [
    "FORMATS",
    "KINDS",
    "Consequences",
    "Count",
    "Cube",
    "Explanation",
    "InputError",
    "Interrupted",
    "Job",
    "Keywords",
    "Latin",
    "LimitReached",
    "Options",
    "Packing",
    "Program",
    "Puzzle",
    "Reason",
    "Report",
    "Result",
    "Reversi",
    "Sokoban",
    "Solution",
    "Sudoku",
    "TicTacToe",
    "Tiles",
    "Tree",
    "Undecided",
    "Verdict",
    "WrongAnswer",
    "count_each",
    "example",
    "example_path",
    "examples",
    "generate",
    "kind",
    "known_kinds",
    "load",
    "load_all",
    "load_each",
    "load_lazily",
    "loads",
    "solve_each",
]
