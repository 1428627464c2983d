"""The public names, apart from the kinds' classes."""

from pyclingo_glue.core.errors import InputError, LimitReached, Undecided
from pyclingo_glue.core.job import Job
from pyclingo_glue.core.options import Options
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
from pyclingo_glue.kinds import KINDS, kind_class
from pyclingo_glue.kinds.generating import generate
from pyclingo_glue.kinds.loading import (
    FORMATS,
    example,
    example_path,
    examples,
    load,
    load_all,
    load_each,
    loads,
)

__all__ = [
    "FORMATS",
    "KINDS",
    "Count",
    "Explanation",
    "InputError",
    "Interrupted",
    "Job",
    "LimitReached",
    "Options",
    "Puzzle",
    "Reason",
    "Report",
    "Result",
    "Solution",
    "Undecided",
    "Verdict",
    "example",
    "example_path",
    "examples",
    "generate",
    "kind_class",
    "load",
    "load_all",
    "load_each",
    "loads",
]
