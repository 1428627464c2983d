"""The encodings and their shortcuts against brute force, and grids that could stall a solver."""

from dataclasses import replace
from itertools import islice, product
from random import Random

import clingo
import pytest

import pyclingo_glue as glue
from pyclingo_glue.core.encodings import STOCK
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.run import Run
from pyclingo_glue.kinds.latin import search
from pyclingo_glue.kinds.latin.instance import Cell
from tests.latin import oracle

CYCLIC, HALL = "latin/speed/cyclic.lp", "latin/speed/hall.lp"
RULES = ["reduced", "diagonal", "symmetric", "idempotent", "qg3", "qg4", "qg5", "qg6", "qg7"]


def puzzle_of(order, clues, rules=(), **keys):
    boxes = "2x2" if "boxes" in rules else None
    rules = [rule for rule in rules if rule != "boxes"]
    grid = oracle.typed(order, clues)
    return glue.Latin(grid=grid, symbols=f"1-{order}", rules=rules, boxes=boxes, **keys)


def cyclic_corner(order, corner):
    cells = product(range(corner), repeat=2)
    return puzzle_of(order, {(r, c): (r + c) % corner for r, c in cells})


def plain_count(puzzle, *extras, **constants):
    program = puzzle.program()
    program = replace(program, encodings=[*program.encodings, *extras], constants=constants)
    control = replace(program, options=["--models=0"]).ground()
    control.solve()
    return int(control.statistics["summary"]["models"]["enumerated"])


@pytest.mark.parametrize("seed", range(30))
def test_rules_compose_as_brute_force_says(seed):
    random = Random(seed)
    rules = random.sample([*RULES, "boxes"], random.randrange(3))
    cells = random.sample(list(product(range(4), repeat=2)), random.randrange(4))
    clues = {cell: random.randrange(4) for cell in cells}
    puzzle, expected = puzzle_of(4, clues, rules), oracle.completions(4, clues, rules)
    found = [oracle.numeric(one.grid) for one in puzzle.solutions()]
    assert sorted(found) == expected
    assert plain_count(puzzle) == len(expected)
    assert puzzle.solve().status == ("solved" if expected else "unsolvable")


@pytest.mark.parametrize("order", [3, 4])
@pytest.mark.parametrize("rules", [[], *([rule] for rule in RULES), ["qg3", "diagonal"]], ids=str)
def test_rules_bind_every_orthogonal_square(order, rules):
    squares = oracle.completions(order, {}, rules)
    pairs = sum(oracle.are_orthogonal(a, b) for a in squares for b in squares)
    puzzle = puzzle_of(order, {}, rules, orthogonal=2)
    assert plain_count(puzzle) == puzzle.count().count == pairs
    assert bool(plain_count(puzzle, search.NORMAL_FORM)) == bool(pairs)


@pytest.mark.parametrize("rule", ["reduced", "idempotent", "symmetric", "qg3"])
def test_rules_order_the_letters_that_are_chosen(rule):
    puzzle = glue.Latin(order=4, symbols="a-f", rules=rule)
    assert puzzle.count().count == 15 * len(oracle.completions(4, {}, [rule]))


def test_the_normal_form_keeps_the_letters_that_a_rule_or_a_word_needs():
    assert glue.Latin(grid=["w..", "...", "..."], rules="reduced").solve().status == "solved"
    assert glue.Latin(order=3, symbols="a-z", words={"from": "why"}).solve().status == "solved"


def test_a_failed_guess_proves_nothing():
    puzzle = glue.Latin(
        order=7, orthogonal=2, rules="idempotent", words={"row": 1, "from": "1345672"}
    )
    assert not any(plain_count(puzzle, CYCLIC, fixed=fixed) for fixed in (0, 1))
    result = puzzle.solve(models=2)
    assert len(set(result.solutions)) == 2
    assert all(puzzle.check(one).valid for one in result.solutions)


def test_users_rules_switch_the_normal_form_off():
    result = glue.Latin(order=4, orthogonal=2).solve(
        constraints=":- cell(1,1,1). :- mate(2,1,2,2)."
    )
    assert result.solutions[0].grid[0][0] != "1"
    assert result.solutions[0].mates[0][0][1] != "2"
    assert glue.Latin(order=4).count(constraints=":- not cell(1,1,2).").count == 144


def test_a_solution_in_normal_form_is_not_taken_for_the_only_one():
    assert not glue.Latin(order=2).solve().exhausted
    assert len(set(glue.Latin(order=3, orthogonal=2).solutions())) == 72


@pytest.mark.parametrize("seed", range(20))
def test_halls_argument_loses_no_solution(seed):
    [puzzle] = glue.generate("latin", size=7, holes=26 + seed // 2, seed=seed)
    assert plain_count(puzzle, HALL, few_pigeons=0) == plain_count(puzzle) > 0


def test_halls_argument_forbids_what_a_tight_crowd_takes():
    """Symbol 1 needs columns 7 to 12 for the upper six rows, so it has no other place in them."""
    puzzle = puzzle_of(12, {(r, c): (r + c) % 6 + 6 for r, c in product(range(6), repeat=2)})
    hall = replace(puzzle.program(), encodings=["latin/latin.lp", HALL])
    control = replace(hall, options=["--solve-limit=1"]).ground()
    assert control.solve([(Cell(12, 12, 1).raw, True)]).unsatisfiable
    assert hall.ground().solve([(Cell(12, 1, 1).raw, True)]).satisfiable


@pytest.mark.slow
def test_a_subsquare_of_more_than_half_the_order_is_refuted():
    assert cyclic_corner(25, 13).solve().status == "unsolvable"


def test_halls_argument_needs_no_search():
    corner = cyclic_corner(17, 9).program()
    hall = replace(corner, encodings=[*corner.encodings, HALL], options=["--solve-limit=1"])
    assert hall.ground().solve().unsatisfiable


@pytest.mark.parametrize("clues", [{(3, 2): 6, (3, 9): 6}, {(2, 3): 6, (9, 3): 6}], ids=str)
def test_clashing_clues_need_no_search(clues):
    result = puzzle_of(25, clues).solve(stats=True)
    assert result.status == "unsolvable"
    assert result.stats["choices"] == 0


def test_parity_refutes_symmetric_idempotent_squares_of_even_order():
    result = glue.Latin(order=16, rules=["symmetric", "idempotent"]).solve(stats=True)
    assert (result.status, result.stats["choices"]) == ("unsolvable", 0)


@pytest.mark.parametrize("advice", ["firm", "soft", "none"])
def test_advice_is_given_for_a_hard_grid_unless_refused(advice):
    program = replace(glue.example("qwh-o30-h374-01").program(), constants={"advice": advice})
    control = program.ground()
    chances = list(control.symbolic_atoms.by_signature("chance", 4))
    assert bool(chances) == (advice != "none")
    assert all(atom.is_fact and 25 <= atom.symbol.arguments[3].number <= 100 for atom in chances)


@pytest.mark.parametrize(
    ("size", "holes", "megabytes"),
    [
        (30, 900, 300),
        pytest.param(50, 2500, 400, marks=pytest.mark.slow),
        pytest.param(200, 2000, 300, marks=pytest.mark.slow),
    ],
)
def test_empty_and_huge_grids_fit_in_memory(size, holes, megabytes):
    [puzzle] = glue.generate("latin", size=size, holes=holes, seed=1)
    [solution] = puzzle.solve(memory_limit=megabytes, isolated=True).solutions
    assert oracle.is_latin(solution.grid)
    assert all(solution.grid[r - 1][c - 1] == symbol for _, r, c, symbol in puzzle.clues())


def test_letters_as_cell_facts_give_a_true_square():
    clues = "cell(1,1,p). cell(2,4,x). cell(3,3,i). cell(4,2,m). cell(4,4,p). cell(5,1,m)."
    control = clingo.Control(["--models=0"])
    control.add(f"{STOCK.text('latin/letters.lp')} #const side=5. {clues} cell(5,5,p).")
    control.ground()
    grids = []
    with control.solve(yield_=True) as answers:
        for answer in answers:
            letters = [str(atom.arguments[2]) for atom in sorted(answer.symbols(shown=True))]
            grids.append([letters[start : start + 5] for start in range(0, len(letters), 5)])
    assert len(grids) == 66
    assert all(map(oracle.is_latin, grids))


@pytest.mark.parametrize("is_spoilt", [False, True])
@pytest.mark.slow
def test_a_stalled_search_goes_on_to_the_right_answer(monkeypatch, is_spoilt):
    """With one conflict an attempt, all but the last run out."""
    ground = Run.ground

    def hurried(run, program):
        is_last = HALL in program.encodings
        return ground(run, program if is_last else replace(program, options=["--solve-limit=1"]))

    monkeypatch.setattr(Run, "ground", hurried)
    [puzzle] = glue.generate("latin", size=22, holes=250, seed=1)
    if is_spoilt:
        puzzle = cyclic_corner(21, 11)
    solution = search.first_solution(puzzle, Run(Options(), print))
    assert solution is None if is_spoilt else puzzle.check(solution).valid


def test_resumed_beliefs_are_sharper():
    rounds = islice(search._attempts(glue.example("qwh-o30-h374-01"), Run(Options(), print)), 2)
    first, second = (len([*one.symbolic_atoms.by_signature("odds9", 5)]) for one, *_ in rounds)
    assert first > second > 0
