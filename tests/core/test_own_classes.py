"""Subclasses of `Puzzle` that a worker cannot import: from a function, a script or a notebook."""

import enum
import functools
import subprocess
import sys
import threading

import clingo
import clorm
import pytest

import pyclingo_glue as glue

CELL = """
import functools

import clorm
import pyclingo_glue as glue

from pyclingo_glue.core.program import Program

class Size(clorm.Predicate):
    n: int

class Pick(clorm.Predicate):
    number: int

class Picked(glue.Solution):
    number: int

class Numbers(glue.Puzzle):
    kind: str = "numbers"
    size: int

    solution_type = Picked
    shown = (Pick,)

    @functools.cached_property
    def top(self):
        return self.size * SCALE

    def describe(self):
        return "pick a number"

    def text(self, solution=None):
        return f"{solution.number if solution else '?'} of {self.top}"

    def _facts(self):
        return [Size(self.top)]

    def _program(self, options):
        return Program([], self._facts())

    def _search(self, run):
        for atoms in run.answers(self._ground(), self.shown):
            yield Picked(number=atoms[0].number)

    def _count(self, run):
        return glue.Count.exactly(run.count(self._ground()))

    def _ground(self):
        control = self._program(None).ground()
        control.add("more", [], "{ pick(1..N) } = 1 :- size(N).")
        control.ground([("more", [])])
        return control

    def _check_solution(self, solution, run):
        return [] if 1 <= solution.number <= self.top else ["out of range"]

    def _explain(self, run):
        return glue.Explanation(status="solved", paint=lambda: f"<svg>{self.top}</svg>")

def verbs(puzzle, **options):
    solutions = list(puzzle.solutions(**options))
    assert {type(each) for each in solutions} == {Picked}
    return [
        max(each.number for each in solutions),
        puzzle.count(**options).count,
        puzzle.check(puzzle.solve(**options)).valid,
        puzzle.check(Picked(number=4)).valid,
        puzzle.explain(**options).picture,
    ]
"""


def test_a_script_has_every_verb(write):
    script = write("script.py", CELL + "SCALE = 1\nprint(verbs(Numbers(size=3)))")
    ended = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert (ended.stdout, ended.stderr) == ("[3, 3, True, False, '<svg>3</svg>']\n", "")


@pytest.mark.parametrize("isolated", [False, True])
def test_a_notebook_may_change_its_variables_and_redefine_its_classes(isolated):
    notebook = {"__name__": "__main__"}

    def answers(cell):
        exec(cell, notebook)
        return notebook["verbs"](notebook["Numbers"](size=3), isolated=isolated)

    assert answers(CELL + "SCALE = 1") == [3, 3, True, False, "<svg>3</svg>"]
    assert answers("SCALE = 2") == [6, 6, True, True, "<svg>6</svg>"]
    assert answers(CELL.replace("pick(1..N)", "pick(2..N)")) == [6, 5, True, True, "<svg>6</svg>"]


def test_the_classes_of_a_function_come_back_as_themselves():
    unrelated = threading.Lock()  # noqa: F841 (pydantic keeps the variables around a class)

    class Colour(str, enum.Enum):  # noqa: UP042
        RED = "red"

    class Place(clorm.Predicate, is_tuple=True):
        row: int
        column: int = clorm.field(clorm.IntegerField, default=7)

    class Tag(clorm.Predicate, name="t", sign=True):
        text: str

    @functools.cache
    def double(number):
        return 2 * number if number < 2 else double(number - 1) + 2

    class Paint(clorm.Predicate):
        place: Place
        colour: Colour
        tag: Tag
        either: int | clorm.ConstantStr
        pair: tuple[int, str]
        small: int = clorm.field(clorm.refine_field(clorm.IntegerField, [1, 2]), default=1)

    class Painted(glue.Solution):
        twice: int

    symbol = clingo.parse_term('paint((3,4),"red",t("é"),a,(1,"b"),2)')

    def task(run):
        (paint,) = clorm.unify([Paint], [symbol])
        misfits = clorm.unify([Paint], [clingo.parse_term(str(symbol).replace(",2)", ",3)"))])
        return paint, Painted(twice=double(paint.place.row)), len(misfits), Place(1).column

    for _ in range(2):
        paint, painted, misfits, default = glue.Job(task, glue.Options()).value()
        assert paint == Paint(Place(3, 4), Colour.RED, Tag("é"), "a", (1, "b"), 2)
        assert (type(paint), painted, misfits, default) == (Paint, Painted(twice=6), 0, 7)
        assert paint.colour is Colour.RED


def test_what_cannot_travel_is_named():
    lock = threading.Lock()
    with pytest.raises(glue.InputError, match=r"cannot be sent there: .*lock"):
        glue.Job(lambda run: lock.locked(), glue.Options()).value()
