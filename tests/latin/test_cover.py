"""The exact-cover searches and clingo, against oracles."""

from itertools import chain, product
from math import factorial
from random import Random

import pytest

import pyclingo_glue as glue
from tests.latin import oracle, sudoku_oracle

METHODS = ["clingo", "search"]
RULES = ["reduced", "diagonal", "symmetric", "idempotent", "boxes"]
REGIONS = ["aabbb", "aacbb", "accce", "ddcee", "dddee"]


def line_of(grid):
    return "".join(chain(*grid))


def cyclic(order):
    return [[(r + c) % order + 1 for c in range(order)] for r in range(order)]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("seed", range(24))
def test_both_engines_give_the_completions(seed, method):
    random = Random(seed)
    rules = random.sample(RULES, random.randrange(3))
    cells = random.sample(list(product(range(4), repeat=2)), random.choice([0, 0, 1, 3]))
    clues = {cell: random.randrange(4) for cell in cells}
    puzzle = glue.Latin(
        symbols="1-4",
        grid=oracle.typed(4, clues),
        rules=[rule for rule in rules if rule != "boxes"],
        boxes="2x2" if "boxes" in rules else None,
    )
    expected = oracle.completions(4, clues, rules)
    assert puzzle.count(method=method).count == len(expected)
    listed = [oracle.numeric(each.grid) for each in puzzle.solutions(method=method)]
    assert sorted(listed) == sorted(expected)


@pytest.mark.parametrize(
    ("keys", "count"),
    [
        ({"order": 1}, 1),
        ({"order": 5}, 161_280),
        ({"order": 5, "rules": "diagonal"}, 8 * 120),
        ({"order": 5, "rules": "symmetric"}, 720),
        pytest.param({"order": 6}, 812_851_200, marks=pytest.mark.slow),
        pytest.param({"order": 6, "boxes": "2x3"}, 28_200_960, marks=pytest.mark.slow),
        pytest.param({"order": 7}, 61_479_419_904_000, marks=pytest.mark.slow),
    ],
)
def test_a_count_multiplies_its_normal_form(keys, count):
    assert glue.Latin(**keys).count(method="search").count == count


@pytest.mark.parametrize("method", METHODS)
def test_regions_hold_every_symbol(method):
    line = "12345" + "." * 20
    expected = sudoku_oracle.completions(line, lambda row, column: REGIONS[row][column])
    puzzle = glue.Sudoku(grid=line, regions=REGIONS, name="jigsaw")
    assert expected
    assert glue.loads(puzzle.to_yaml()) == puzzle
    assert sorted(line_of(each.grid) for each in puzzle.solutions(method=method)) == sorted(
        expected
    )
    assert glue.Sudoku(regions=REGIONS).count(method=method).count == 120 * len(expected)
    assert puzzle.check(expected[0]).valid
    assert "region" in puzzle.check({"grid": cyclic(5)}).problems[0]


@pytest.mark.slow
@pytest.mark.parametrize("models", [0, 1, 1500])
def test_a_long_list_is_printed_as_its_solutions_are(cli, models):
    keys = "{kind: latin, symbols: [1, '%s', 3, 4, 10], grid: 1..../...../...../...../....3}"
    printed = cli("solve", "-", "-n", models, "--method", "search", input=keys).stdout
    solutions = glue.loads(keys).solve(models=models, method="search").solutions
    assert printed.split("\n\n")[1:-1] == [str(each) for each in solutions]
    assert len({line_of(each.grid) for each in solutions}) == (models or 6048)


def test_a_region_of_the_wrong_size_is_refused():
    with pytest.raises(glue.InputError, match="region a has 3 cells"):
        glue.Sudoku(regions=["aa", "a."])


@pytest.mark.parametrize("models", [0, 1, 2])
def test_a_collection_gets_the_answers_of_its_members(models):
    random, lines = Random(models), []
    [full] = sudoku_oracle.completions("." * 36, sudoku_oracle.boxes(2, 3), most=1)
    for _ in range(30):
        cells = [cell if random.random() < 0.4 else "." for cell in full]
        cells[random.randrange(36)] = random.choice("123456......")
        lines.append("".join(cells))
    puzzles = [glue.Sudoku(grid=line, name=line) for line in lines]
    results = list(glue.solve_each(puzzles, models=models, method="search"))
    counts = list(glue.count_each(puzzles, method="search"))
    assert sum("solve_seconds" not in each.stats for each in results + counts) > 45
    assert {0, 1, 2} <= {each.count for each in counts}
    for line, result, count in zip(lines, results, counts, strict=True):
        expected = sudoku_oracle.completions(line, sudoku_oracle.boxes(2, 3))
        found = {line_of(each.grid) for each in result.solutions}
        assert (result.name, count.count) == (line, len(expected))
        assert found <= set(expected)
        assert len(found) == len(expected[: models or None])
        assert result.exhausted == (not models or len(expected) < models)


def test_a_collection_follows_the_users_rules():
    puzzles = [glue.Sudoku(grid="1234" + "." * 12)] * 10
    assert {each.count for each in glue.count_each(puzzles, method="search")} == {12}
    assert {each.count for each in glue.count_each(puzzles, constraints=":- cell(2,1,3).")} == {6}


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(("order", "count"), [(3, 3), (4, 0), (5, 15), (7, 133)])
def test_transversals_of_the_cyclic_squares(order, count, method):
    assert glue.Latin(grid=cyclic(order)).count(transversals=True, method=method).count == count


def test_transversals_of_a_random_square():
    [puzzle] = glue.generate("latin", size=7, holes=0, seed=3)
    assert puzzle.count(transversals=True).count == len(sudoku_oracle.transversals(puzzle.grid))


@pytest.mark.parametrize("grid", ["12/2.", "12/12"])
def test_transversals_need_a_latin_square(grid):
    with pytest.raises(glue.InputError, match="full Latin square"):
        glue.Latin(grid=grid).count(transversals=True)


@pytest.mark.parametrize(("order", "mates"), [(3, 1), (4, 0), (5, 3), (7, 635)])
def test_mates_of_the_cyclic_squares(order, mates):
    puzzle = glue.Latin(grid=cyclic(order), orthogonal=2)
    assert puzzle.count(method="search").count == mates * factorial(order)
    result = puzzle.solve(method="search")
    assert "transversals" in result.stats
    assert [puzzle.check(each).valid for each in result.solutions] == [True] * bool(mates)


@pytest.mark.parametrize("seed", range(8))
def test_mates_keep_their_clues(seed):
    random, square = Random(seed), ((0, 1, 2, 3), (1, 0, 3, 2), (2, 3, 0, 1), (3, 2, 1, 0))
    cells = random.sample(list(product(range(4), repeat=2)), 1 + seed % 3)
    clues = {cell: random.randrange(4) for cell in cells}
    expected = [
        each for each in oracle.completions(4, clues) if oracle.are_orthogonal(square, each)
    ]
    puzzle = glue.Latin(grid="1234/2143/3412/4321", mates=[oracle.typed(4, clues)])
    assert puzzle.count(method="search").count == len(expected)
    listed = [oracle.numeric(each.mates[0]) for each in puzzle.solutions(method="search")]
    assert sorted(listed) == sorted(expected)


def test_a_square_that_is_not_latin_has_no_mate():
    assert glue.Latin(grid="111/222/333", orthogonal=2).count(method="search").count == 0


@pytest.mark.parametrize(
    ("order", "squares"),
    [
        *[(7, 6), (8, 7), (9, 8), (12, 2), (16, 15), (20, 3), (23, 2), (27, 2), (60, 2)],
        *[pytest.param(n, 2, marks=pytest.mark.slow) for n in range(3, 129) if n % 4 != 2],
    ],
)
def test_orthogonal_squares_are_constructed(order, squares):
    [solution] = glue.Latin(order=order, orthogonal=squares).solve(time_limit=60).solutions
    grids = [solution.grid, *solution.mates]
    assert len(grids) == squares
    assert all(map(oracle.is_latin, grids))
    assert all(oracle.are_orthogonal(grids[a], grids[b]) for a in range(squares) for b in range(a))


@pytest.mark.parametrize(("size", "box"), [(4, (2, 2)), (6, (2, 3)), (9, (3, 3))])
@pytest.mark.parametrize("symmetric", [False, True])
def test_generated_sudokus_are_unique_and_minimal(size, box, symmetric):
    [puzzle] = glue.generate("sudoku", size=size, symmetric=symmetric, seed=size)
    line, part = line_of(puzzle.grid), sudoku_oracle.boxes(*box)
    assert glue.loads(puzzle.to_yaml()) == puzzle
    assert len(sudoku_oracle.completions(line, part, most=2)) == 1
    holes = [cell == "." for cell in line]
    assert holes == holes[::-1] or not symmetric
    for at in [at for at, is_hole in enumerate(holes) if not is_hole][: 3 if size > 6 else None]:
        gone = {at, len(line) - 1 - at} if symmetric else {at}
        fewer = "".join("." if place in gone else cell for place, cell in enumerate(line))
        assert len(sudoku_oracle.completions(fewer, part, most=2)) == 2


def test_generate_latin_takes_boxes():
    [puzzle] = glue.generate("latin", boxes="3x2", holes=10, seed=1)
    assert (puzzle.kind, puzzle.boxes, line_of(puzzle.grid).count(".")) == ("latin", (3, 2), 10)
    assert sudoku_oracle.completions(line_of(puzzle.grid), sudoku_oracle.boxes(3, 2), most=1)
