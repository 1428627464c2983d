"""A user's constraints, edited files and facts, against brute force."""

from itertools import product
from random import Random

import pytest

import pyclingo_glue as glue
from pyclingo_glue.core.encodings import BUNDLED
from tests.latin import oracle
from tests.latin.plain import plain_clingo

OUR_WORDS = ["advice", "boost", "fixed", "diagonal", "symmetric", "reduced", "row", "any", "firm"]
COLUMN_RULE = ":- square(K), index(C), used(S),  not { entry(K,R,C,S) } = 1, not tight."


def random_constraint(random, order, constant, squares):
    """As text, and as a test of the squares."""
    k, (r, c, q, d, s) = random.randrange(squares), random.choices(range(order), k=5)
    name = f"mate({k + 1}," if k else "cell("
    here, there = f"{name}{r + 1},{c + 1}", f"{name}{q + 1},{d + 1}"
    text, holds = random.choice(
        [
            (f":- {here},{constant}).", lambda x: x[k][r][c] != s),
            (f":- not {here},{constant}).", lambda x: x[k][r][c] == s),
            (
                f":- {here},S), {there},T), S+{constant} <= T.",
                lambda x: x[k][q][d] - x[k][r][c] <= s,
            ),
            (f"{{ maybe }}. :- {here},S), S > {constant}.", lambda x: x[k][r][c] <= s),
        ]
    )
    return f"#const {constant} = {s + 1}. {text}", holds


def numeric(solution):
    return tuple(map(oracle.numeric, (solution.grid, *solution.mates)))


@pytest.mark.parametrize("seed", range(24))
def test_constraints_only_take_solutions_away(seed):
    random = Random(seed)
    order, squares = random.choice([(4, 1), (4, 1), (3, 2)])
    rules = random.choice([[], [], ["diagonal"], ["symmetric"], ["reduced"], ["qg3"]])
    rules = rules if squares == 1 else []
    clues = {(random.randrange(order), 1): 0} if random.random() < 0.4 else {}
    puzzle = glue.Latin(grid=oracle.typed(order, clues), rules=rules, orthogonal=squares)
    texts, tests = zip(
        *(random_constraint(random, order, word, squares) for word in random.sample(OUR_WORDS, 2)),
        strict=True,
    )
    mates = [oracle.all_squares(order)] * (squares - 1)
    everything = [
        each
        for each in product(oracle.completions(order, clues, rules), *mates)
        if squares == 1 or oracle.are_orthogonal(*each)
    ]
    expected = [each for each in everything if all(holds(each) for holds in tests)]

    constraints = "\n".join(texts)
    assert sorted(map(numeric, puzzle.solutions(constraints=constraints))) == expected
    assert puzzle.count(constraints=constraints).count == len(expected)
    first = puzzle.solve(constraints=constraints)
    assert first.status == ("solved" if expected else "unsolvable")
    assert all(numeric(each) in expected for each in first.solutions)
    for control, wanted in (
        (puzzle.control(constraints=constraints), expected),
        (
            puzzle.control(),
            everything,
        ),
    ):
        control.configuration.solve.models = 0
        with control.solve(yield_=True) as answers:
            assert sum(1 for _ in answers) == len(wanted)


def test_explain_follows_rules_about_the_clues_themselves():
    explanation = glue.Latin(grid=["1 .", ". 1"]).explain(constraints=":- given(2,2,_).")
    clues, constraint = explanation.reasons
    assert clues.cells == [[2, 2]]
    assert (constraint.rule, constraint.line) == ("constraint", 1)


@pytest.fixture
def without_columns(tmp_path):
    rules = (BUNDLED / "latin/latin.lp").read_text()
    assert COLUMN_RULE in rules
    (tmp_path / "latin").mkdir()
    (tmp_path / "latin/latin.lp").write_text(rules.replace(COLUMN_RULE, ""))
    return tmp_path


@pytest.mark.parametrize("kind", ["latin", "sudoku"])
def test_generate_refuses_edited_rules(kind, without_columns):
    with pytest.raises(glue.InputError, match="assumes the stock latin/"):
        next(glue.generate(kind, size=4, encodings=without_columns))


def test_an_edited_rule_is_followed(without_columns):
    puzzle = glue.Latin(grid=["1 . .", "1 . .", ". . ."])
    counted = puzzle.count(encodings=without_columns)
    assert counted.count == 2 * 2 * 6
    assert any("assumes the stock latin/latin.lp" in note for note in counted.notes)
    [solution] = puzzle.solve(encodings=without_columns).solutions
    assert puzzle.check(solution, encodings=without_columns).valid
    assert not puzzle.check(solution).valid
    clashing = glue.Latin(grid=["1 . .", "1 . 1", ". . ."])
    assert clashing.explain(encodings=without_columns).reasons[0].cells == [[2, 1], [2, 3]]


def test_an_edit_drops_what_the_stock_rules_imply(without_columns):
    puzzle = glue.Latin(order=3, orthogonal=2, grid=["1 2 3"] * 3)
    assert puzzle.count(encodings=without_columns).count == 12


def test_the_family_follows_an_edit_of_the_latin_rules(without_columns):
    puzzle = glue.kind("futoshiki")(grid=["1 . < .", "1 .   .", ". .   ."])
    assert puzzle.count(encodings=without_columns).count == 1 * 2 * 6


@pytest.mark.parametrize(
    ("facts", "fault"),
    [
        ("order(4). rule(diagonals).", "unknown_rule(diagonals)"),
        ("given(1,1,1).", "order"),
        ("order(0).", "order"),
        ("order(2;3).", "order"),
        ("order(4). boxes(3,3).", "box_size(4)"),
        ('order(2). symbol(1,"a").', "few_symbols(2,1)"),
        ("order(2). given(0,1,1).", "clue_outside(0,1)"),
        ("order(2). given(1,1,3).", "foreign_clue(1,1)"),
        ("order(3). squares(2). mate_given(3,1,1,1).", "no_such_mate(3)"),
        ("order(2). word_in(1,rows,any).", "no_such_line(1,rows,any,2)"),
    ],
)
def test_plain_clingo_names_bad_facts(facts, fault):
    assert plain_clingo("latin/latin.lp", facts) == [{f"invalid({fault})"}]


def test_plain_clingo_takes_a_mates_clue_for_a_mate():
    assert len(plain_clingo("latin/latin.lp", "order(3). mate_given(2,1,1,1).")) == 72 // 3
