"""Futoshiki, KenKen and killer sudoku against brute force, and as people type them."""

from random import Random

import pytest

import pyclingo_glue as glue
from tests.latin import family, oracle
from tests.latin.plain import plain_clingo

MAKERS = [family.futoshiki, family.kenken, family.killer]
SQUARES = [tuple(tuple(v + 1 for v in row) for row in each) for each in oracle.all_squares(4)]
SUDOKUS = [each for each in SQUARES if oracle.obeys(each, "boxes")]
CAGES = "cages: |\n  a a\n  b c\n"


def square_of(solution):
    numbers = [value for _, _, value in solution.to_dict()["cell"]]
    return tuple(tuple(numbers[start : start + 4]) for start in range(0, 16, 4))


def obeying(rules, clues):
    return [each for each in SQUARES if rules(each) and all(holds(each) for holds in clues)]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("make", MAKERS)
def test_solutions_and_verdicts_agree_with_brute_force(make, seed):
    random = Random(seed)
    puzzle, clues, rules = make(random.choice(SUDOKUS), random, slips=0.02)
    expected = obeying(rules, clues.values())
    assert sorted(map(square_of, puzzle.solutions())) == expected
    assert puzzle.count(constraints=":- cell(1,1,1).").count == sum(s[0][0] > 1 for s in expected)
    assert glue.loads(puzzle.to_yaml()).facts() == puzzle.facts()
    near_misses = [s for s in SQUARES if sum(not holds(s) for holds in clues.values()) == 1]
    for square in expected[:2] + near_misses[:: len(near_misses) // 4 + 1]:
        typed = "\n".join(" ".join(map(str, row)) for row in square)
        assert puzzle.check(typed).valid == (square in expected)


@pytest.mark.parametrize("make", MAKERS)
def test_explain_blames_a_minimal_set_of_clues(make):
    random, blamed_sets = Random(1), 0
    while blamed_sets < 4:
        puzzle, clues, rules = make(random.choice(SUDOKUS), random, slips=0.3)
        if obeying(rules, clues.values()) or not obeying(rules, []):
            continue
        explanation = puzzle.explain()
        [reason] = explanation.reasons
        assert reason.cells
        assert not explanation.notes
        assert not obeying(rules, [clues[name] for name in reason.atoms])
        for spared in reason.atoms:
            assert obeying(rules, [clues[name] for name in reason.atoms if name != spared])
        blamed_sets += 1


@pytest.mark.parametrize(
    "keys",
    [
        "grid: |\n  . < .   .\n          v\n  .   2   .\n\n  . > .   .",
        "grid: |\n  _<_ _\n      V\n  _ 2 _\n  _>_ _",
        'grid: [". < . .", "      v", ".   2 .", ". > . ."]',
        "grid: |\n  .<..\n  .2.\n  ...\nsigns: |\n  1,3 > 2,3\n  3,1 > 3,2",
        "grid: [..., .2., ...]\nsigns:\n- 1,1 < 1,2\n- 1 3 > 2 3\n- [3, 1, '>', 3, 2]",
    ],
)
def test_ways_to_type_a_futoshiki(keys):
    puzzle = glue.loads(f"kind: futoshiki\n{keys}")
    signs = {'sign(1,1,"<",1,2)', 'sign(1,3,">",2,3)', 'sign(3,1,">",3,2)'}
    assert {str(fact.raw) for fact in puzzle.facts()} == {"grid(3,3)", "given(2,2,2)", *signs}


@pytest.mark.parametrize("name", ["futoshiki-7", "kenken-9", "killer-9"])
def test_a_printed_solution_is_read_back(name):
    puzzle = glue.example(name)
    [solution] = puzzle.solutions()
    assert puzzle.check(str(solution)).valid
    assert not puzzle.check(str(solution).translate(str.maketrans("17", "71"))).valid


def test_a_printed_futoshiki_is_read_back():
    puzzle = glue.example("futoshiki-7")
    assert glue.kind("futoshiki")(grid=str(puzzle)).facts() == puzzle.facts()


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("futoshiki\nname: x", 1, "give a grid, or the `size`"),
        ("futoshiki\ngrid: |\n  . .\n  . . <", 4, "this < stands between no two cells"),
        ("futoshiki\ngrid: |\n  .   .\n    ^\n  .   .", 4, "this ^ stands between no two cells"),
        ("futoshiki\ngrid: |\n  . < .\n  ^\n  3   .", 5, "3 in row 2, column 1 is not from 1 to 2"),
        ("futoshiki\nsize: 3\nsigns:\n- 1,1 < 1,2\n- 1,1 < 2,2", 5, "between neighbours"),
        ("futoshiki\nsize: 2\nsigns:\n- 1,2 < 1,3", 4, "outside the grid"),
        ("futoshiki\nsize: 2\nsigns:\n- 1,1 = 1,2", 4, "= is no sign"),
        ("futoshiki\nsize: 3\ngrid: [.., ..]", 3, "the size 2, and another 3"),
        (f"kenken\n{CAGES}targets:\n  a: 3+\n  b: 2", 4, "cage c has no target"),
        (f"kenken\n{CAGES}targets:\n  a: 3%\n  b: 2\n  c: 1", 6, "% is no operation"),
        (f"kenken\n{CAGES}targets:\n  a: -1\n  b: 2\n  c: 1", 6, "as in 2-"),
        ("kenken\ncages: |\n  a b\n  b a\ntargets: {a: 2+, b: 4+}", 4, "does not touch the rest"),
        (f"killer\n{CAGES}sums:\n  a: 3\n  d: 1", 7, "there is no cage d"),
        (f"killer\n{CAGES}boxes: 2x2", 5, "a box must have 2 cells"),
        ("killer\ncages: [a a b, c c b]", 2, "not square"),
    ],
)
def test_faults_are_located(text, line, cause):
    with pytest.raises(glue.InputError) as error:
        glue.loads(f"kind: {text}\n")
    assert cause in error.value.cause
    assert error.value.line == line


def test_problems_name_the_clue():
    kenken = glue.loads(f"kind: kenken\n{CAGES}targets: {{a: 2÷, b: 1, c: 2×}}")
    assert kenken.check("1 2\n2 1").problems == [
        "cage b does not make 1",
        "cage c does not make 2×",
    ]
    killer = glue.loads(f"kind: killer\n{CAGES}sums: {{a: 3}}")
    assert "cage a holds 1 twice" in killer.check("1 1\n2 2").problems
    futoshiki = glue.kind("futoshiki")(grid=". < .\n.   .")
    [problem] = futoshiki.check("2 1\n1 2").problems
    assert problem == "row 1, column 1 is not less than row 1, column 2"


def test_a_huge_target_does_not_wrap():
    puzzle = glue.loads(f"kind: kenken\n{CAGES}targets: {{a: 2147483647/, b: 1, c: 2147483647x}}")
    assert puzzle.solve().status == "unsolvable"


def test_pictures_show_signs_and_cages():
    assert glue.example("futoshiki-5").picture().count("<polyline") == 8
    assert ">120×<" in glue.example("kenken-6").picture()
    assert "stroke-dasharray" in glue.example("killer-6").picture()


@pytest.mark.parametrize(
    ("kind", "facts", "fault"),
    [
        ("futoshiki", 'size(2). sign(1,1,"<",2,2).', 'sign_apart(1,1,"<",2,2)'),
        ("kenken", 'size(2). cage(1,1,a). target(a,1,"+"). target(b,1,"+").', "no_such_cage(b,1)"),
        ("killer", "size(2). sum(a,3).", "no_such_cage(a,3)"),
    ],
)
def test_plain_clingo_names_bad_facts(kind, facts, fault):
    assert plain_clingo(f"{kind}/{kind}.lp", facts) == [{f"invalid({fault})"}]


@pytest.mark.parametrize("file", ["check", "view", "invalid"])
@pytest.mark.parametrize("name", ["futoshiki-5", "kenken-4", "killer-6"])
def test_plain_clingo_runs_the_other_files_without_a_message(name, file):
    puzzle = glue.example(name)
    assert len(plain_clingo(f"{puzzle.kind}/{file}.lp", puzzle.program().facts_text())) == 1
