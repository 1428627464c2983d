"""Optima and consequences, against brute force that shares nothing with the encodings."""

import json
from collections import Counter
from itertools import permutations, product, takewhile
from random import Random

import pytest

import pyclingo_glue as glue
from pyclingo_glue.kinds.sokoban.level import Level
from tests.cube import oracle as cubes
from tests.sokoban import oracle as levels

SQUARE = glue.Latin(order=3)
DIAGONAL = "#maximize { S,R : cell(R,R,S) }."


def latin_squares():
    squares = [[]]
    for _ in range(4):
        rows = list(permutations(range(1, 5)))
        squares = [
            [*square, row]
            for square in squares
            for row in rows
            if all(a != b for other in square for a, b in zip(row, other, strict=True))
        ]
    return squares


def latin(random):
    """Each maker gives an instance, its solutions as sets of atoms, and keywords."""
    squares = latin_squares()
    model, cells = random.choice(squares), list(product(range(4), repeat=2))
    given = random.sample(cells, random.choice([0, 2, 4]))
    grid = [[model[r][c] if (r, c) in given else None for c in range(4)] for r in range(4)]
    kept = [s for s in squares if all(s[r][c] == model[r][c] for r, c in given)]
    atoms = [{f"cell({r + 1},{c + 1},{s[r][c]})" for r, c in cells} for s in kept]
    return glue.Latin(order=4, grid=grid), atoms, {}


def queens(random):
    n = random.choice([4, 5, 6, 7])
    boards = [
        {f"queen({r + 1},{c + 1})" for r, c in enumerate(p)}
        for p in permutations(range(n))
        if len({r + c for r, c in enumerate(p)}) == len({r - c for r, c in enumerate(p)}) == n
    ]
    return glue.kind("queens")(size=n), boards, {}


def packing(random):
    """Straight pieces of different lengths, on a board with symmetries."""
    rows, columns = random.choice([(2, 3), (3, 2), (2, 5)])
    lengths = [1, 2, 3] if rows * columns == 6 else [1, 2, 3, 4]
    board = set(product(range(1, rows + 1), range(1, columns + 1)))

    def places(length):
        lines = (
            frozenset((r + i * down, c + i * (1 - down)) for i in range(length))
            for r, c in board
            for down in (0, 1)
        )
        return {line for line in lines if line <= board}

    packings = [
        {f"cover({r},{c},{piece})" for piece, line in enumerate(lines, 1) for r, c in line}
        for lines in product(*map(places, lengths))
        if set().union(*lines) == board
    ]
    pieces = {"ABCD"[length - 1]: "#" * length for length in lengths}
    return glue.Packing(board=f"{rows}x{columns}", pieces=pieces), packings, {}


def tictactoe(random):
    depth, squares = random.choice([1, 2]), list(product(range(1, 4), repeat=2))
    lines = [
        {f"play({r},{c},{t})" for t, (r, c) in enumerate(line, 1)}
        for line in permutations(squares, depth)
    ]
    return glue.TicTacToe(), lines, {"depth": depth}


def tiles(random):
    """Four different tiles on a square board. Only what the cells show is weighed."""
    turned = lambda tile: [tile[k:] + tile[:k] for k in range(4)]  # noqa: E731
    kinds = sorted({min(turned("".join(t))) for t in product("ab", repeat=4)})
    cards = random.sample(kinds, 4)
    puzzle = glue.Tiles(board="2x2", match="equal", tiles=[" ".join(card) for card in cards])
    number = {label: puzzle.labels.number(label) for label in "ab"}
    layouts = {
        laid
        for order in permutations(cards)
        for laid in product(*map(turned, order))
        if (laid[0][1], laid[2][1], laid[0][2], laid[1][2])
        == (laid[1][3], laid[3][3], laid[2][0], laid[3][0])
    }
    atoms = [
        {
            f"shows({cell},{side},{number[label]})"
            for cell, card in enumerate(laid, 1)
            for side, label in enumerate(card, 1)
        }
        for laid in layouts
    ]
    return puzzle, atoms, {}


def family(kind):
    """The squares of order 4, under a sign or cages that one of them obeys."""

    def make(random):
        cells = list(product(range(4), repeat=2))
        squares = latin_squares()
        if kind == "killer":
            boxes = [[(r, c) for r, c in cells if (r // 2, c // 2) == box] for box in cells[:2]]
            squares = [s for s in squares if all(len({s[r][c] for r, c in b}) == 4 for b in boxes)]
        model = random.choice(squares)
        if kind == "futoshiki":
            r, c = random.choice([cell for cell in cells if cell[1] < 3])
            keys = {"grid": ["...."] * 4, "signs": [[r + 1, c + 1, "<", r + 1, c + 2]]}
            squares = [s for s in squares if s[r][c] < s[r][c + 1]]
        else:
            pairs = dict(zip("abcdefgh", product(range(4), (0, 2)), strict=True))
            sums = lambda s: {n: s[r][c] + s[r][c + 1] for n, (r, c) in pairs.items()}  # noqa: E731
            keys = {"cages": ["aabb", "ccdd", "eeff", "gghh"], "sums": sums(model)}
            if kind == "kenken":
                keys["targets"] = {name: f"{n}+" for name, n in keys.pop("sums").items()}
            squares = [s for s in squares if sums(s) == sums(model)]
        atoms = [{f"cell({r + 1},{c + 1},{s[r][c]})" for r, c in cells} for s in squares]
        return glue.kind(kind)(**keys), atoms, {}

    return pytest.param(make, id=kind, marks=pytest.mark.slow)


def nonogram(random):
    """One black cell in each line, but for an empty row and column."""
    row, column = random.randint(1, 4), random.randint(1, 4)
    rows, columns = ([n for n in range(1, 5) if n != empty] for empty in (row, column))
    atoms = [
        {f"black({r},{c})" for r, c in zip(rows, order, strict=True)}
        for order in permutations(columns)
    ]
    runs = [[[1] if n in full else [] for n in range(1, 5)] for full in (rows, columns)]
    return glue.kind("nonogram")(rows=runs[0], columns=runs[1]), atoms, {}


def connect4(random):
    width = random.choice([4, 5])
    lines = [
        {f"play({4 - line[:t].count(c)},{c},{t + 1})" for t, c in enumerate(line)}
        for line in product(range(1, width + 1), repeat=3)
    ]
    return glue.kind("connect4")(rows=4, columns=width), lines, {"depth": 3}


def reversi(random):
    def sequences(own, foe, time, depth):
        if time > depth:
            yield set()
            return
        for r, c in set(product(range(1, 9), repeat=2)) - own - foe:
            flipped = set()
            for v, h in product((-1, 0, 1), repeat=2):
                run = list(
                    takewhile(foe.__contains__, ((r + v * n, c + h * n) for n in range(1, 8)))
                )
                if (r + v * (len(run) + 1), c + h * (len(run) + 1)) in own:
                    flipped.update(run)
            if flipped:
                for rest in sequences(foe - flipped, own | flipped | {(r, c)}, time + 1, depth):
                    yield {f"play({r},{c},{time})", *rest}

    depth = random.choice([2, 3])
    return (
        glue.Reversi(),
        [*sequences({(4, 5), (5, 4)}, {(4, 4), (5, 5)}, 1, depth)],
        {"depth": depth},
    )


def without_places(atoms):
    return sorted(str(atom) for atom in atoms if not str(atom).startswith("place"))


def assert_consequences(found, solutions):
    assert without_places(found.cautious) == sorted(set.intersection(*solutions))
    assert without_places(found.brave) == sorted(set.union(*solutions))


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 12))]
)
@pytest.mark.parametrize(
    "make",
    [
        *(latin, queens, packing, tiles, tictactoe),
        *map(family, ("futoshiki", "kenken", "killer")),
        *(pytest.param(make, marks=pytest.mark.slow) for make in (nonogram, connect4, reversi)),
    ],
)
def test_optima_and_consequences_agree_with_brute_force(make, seed):
    random = Random(seed)
    puzzle, solutions, keywords = make(random)
    assert_consequences(puzzle.consequences(**keywords), solutions)

    weighed = random.sample(sorted(set.union(*solutions)), 6)
    weights = {atom: (random.randint(-3, 3), 2 - place % 2) for place, atom in enumerate(weighed)}
    rules = [f":~ {atom}. [{w}@{level},{atom}]" for atom, (w, level) in weights.items()]
    keywords["constraints"] = "\n".join([*rules, "#minimize { 0@1; 0@2 }."])

    def cost(atoms):
        paid = [weights[atom] for atom in atoms if atom in weights]
        return [sum(w for w, at in paid if at == level) for level in (2, 1)]

    least = min(map(cost, solutions))
    best = [solution for solution in solutions if cost(solution) == least]
    one, listed = puzzle.solve(**keywords), puzzle.solve(models=0, **keywords)
    counted = puzzle.count(**keywords)
    assert {(*each.cost, each.optimal) for each in (one, listed, counted)} == {(*least, True)}
    assert set(without_places(one.solutions[0].atoms)) in best
    assert sorted(without_places(s.atoms) for s in listed.solutions) == sorted(map(sorted, best))
    assert counted.count == len(best)
    assert_consequences(puzzle.consequences(**keywords), best)
    assert puzzle.check(one, **keywords).cost == least


def test_a_hidden_choice_is_minimised_and_makes_no_new_solution():
    rules = "{ paid(1..3) }. :- cell(1,1,S), not paid(S). #minimize { S : paid(S) }. { idle }."
    counted = SQUARE.count(constraints=rules)
    assert (counted.count, counted.cost, counted.optimal) == (4, [1], True)


def test_an_objective_about_nothing_leaves_every_solution():
    counted = SQUARE.count(constraints="#minimize { S : cell(9,9,S) }.")
    assert (counted.count, counted.cost, counted.optimal) == (12, [], True)


def test_without_a_solution_there_is_no_cost():
    result = SQUARE.solve(constraints=f"{DIAGONAL} :- cell(1,1,_).")
    assert (result.status, result.cost, result.optimal) == ("unsolvable", None, None)


def test_clingos_own_mode_does_not_count_the_improving_answers():
    assert SQUARE.count(constraints=DIAGONAL, clingo_options="--opt-mode=opt").count == 2
    with pytest.raises(glue.InputError, match="--opt-mode would change"):
        SQUARE.count(constraints=DIAGONAL, clingo_options="--opt-mode=ignore")


def test_at_a_limit_the_best_so_far_is_not_called_optimal():
    rules = "#maximize { (R*C*S)\\17,R,C : cell(R,C,S) }."
    result = glue.Latin(order=9).solve(constraints=rules, clingo_options="--solve-limit=2000")
    assert (result.status, result.optimal, bool(result.stopped)) == ("solved", False, True)
    cells = result.solutions[0].atoms
    assert result.cost == [-sum(a.row * a.column * a.symbol % 17 for a in cells)]


def test_a_folder_may_have_its_own_objective(tmp_path):
    folder = tmp_path / "pick"
    folder.mkdir()
    (folder / "kind.yaml").write_text("keys: {size: size(number)}\nshown: [pick/1]\n")
    (folder / "pick.lp").write_text("{ pick(1..N) } = 2 :- size(N). #minimize { X/3,X : pick(X) }.")
    puzzle = glue.kind(folder)(size=6)
    assert (puzzle.count().count, puzzle.solve().solutions[0].pick) == (1, [[1], [2]])
    assert puzzle.explain().reasons[0].rule == "ambiguous"


def test_the_best_at_a_horizon_that_grew_is_not_called_optimal():
    cube = glue.Cube(scramble="R U")
    result = cube.solve(constraints="#minimize { 1,T : turn(T,u,_) }.")
    assert (result.cost, result.optimal) == ([1], False)
    assert "a longer solution may cost less" in result.notes[0]


@pytest.mark.parametrize(
    ("claim", "problems"),
    [
        ({"cost": [-6], "optimal": False}, []),
        ({"cost": [-9], "optimal": False}, ["it costs -6, not -9"]),
        ({"cost": [-6], "optimal": True}, ["it is not optimal: a solution costs -9"]),
    ],
)
def test_check_holds_an_answer_to_its_cost(claim, problems):
    answer = {"solutions": [{"grid": [list("123"), list("231"), list("312")]}], **claim}
    assert SQUARE.check(answer, constraints=DIAGONAL).problems == problems


def test_the_command_gives_the_cost(cli, write):
    square, rules = write("l3.yaml", "{kind: latin, order: 3}"), write("max.lp", DIAGONAL)
    result = json.loads(cli("solve", square, "--with", rules, "--json").stdout)
    assert (result["cost"], result["optimal"]) == ([-9], True)
    assert [row[at] for at, row in enumerate(result["solutions"][0]["grid"])] == ["3"] * 3


def cube_plans(random):
    """Each maker gives an instance and its shortest solutions, of which some cubes have several."""
    scramble = random.choice([["R2", "U2", "R2"], random.choices(cubes.MOVES, k=3)])
    cube = cubes.play(cubes.SOLVED, scramble)
    for length in range(4):
        plans = [
            p for p in product(cubes.MOVES, repeat=length) if cubes.is_solved(cubes.play(cube, p))
        ]
        if plans:
            break
    quarters = {"": 1, "2": 2, "'": 3}
    return glue.Cube(scramble=" ".join(scramble)), [
        {f"turn({t},{move[0].lower()},{quarters[move[1:]]})" for t, move in enumerate(plan, 1)}
        for plan in plans
    ]


def sokoban_plans(random):
    rows = random.choice(
        [["@$ .", " $. ", "    "], [". $ ", " @  ", " $ ."], ["    ", ".$$.", " @  "]]
    )
    text = "\n".join(["######", *(f"#{row}#" for row in [*rows, "    "]), "######"])
    words, lines = {"l": "left", "u": "up", "r": "right", "d": "down"}, [(set(), Level.parse(text))]
    while not (plans := [atoms for atoms, level in lines if level.boxes == level.goals]):
        lines = [
            ({*atoms, f"push({r},{c},{words[way]},{len(atoms) + 1})"}, after)
            for atoms, level in lines
            for ((r, c), way), after in levels.pushes(level).items()
        ]
    return glue.Sokoban(level=text), plans


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 8))]
)
@pytest.mark.parametrize("make", [cube_plans, sokoban_plans])
def test_the_shortest_plans_agree_with_brute_force(make, seed):
    random = Random(seed)
    puzzle, plans = make(random)
    assert_consequences(puzzle.consequences(), plans)
    weights = {atom: random.randint(0, 5) for atom in sorted(set.union(*plans))}
    rules = "\n".join(f":~ {atom}. [{weight},{atom}]" for atom, weight in weights.items())
    result = puzzle.solve(constraints=rules, optimal=True)
    assert result.cost == [min(sum(map(weights.get, plan)) for plan in plans)]
    assert set(map(str, result.solutions[0].atoms)) in plans


def test_threads_find_the_same_optima():
    square = glue.Latin(order=4)
    alone, together = (square.count(constraints=DIAGONAL, threads=n) for n in (1, 2))
    assert (together.count, together.cost) == (alone.count, alone.cost) == (24, [-16])


def test_an_incremental_encoding_may_have_an_objective():
    encoding = """
        #include <incmode>.
        #minimize { S : cell(1,1,S) }.
        { cell(R,C,1..3) } = 1 :- R = 1..3, C = 1..3.
        :- cell(R,C,S), cell(R,D,S), C < D.  :- cell(R,C,S), cell(Q,C,S), R < Q.
        #program check(t).
        :- query(t), t < 2.
    """
    counted = SQUARE.count(encoding=encoding)
    assert (counted.count, counted.cost, counted.stats["horizon"]) == (4, [1], 2)
    assert SQUARE.consequences(encoding=encoding).cautious == ["cell(1,1,1)"]


def test_a_grid_shows_its_forced_cells_and_candidates():
    found = glue.Latin(symbols="a b c", grid="a . .\n. . .\n. . a").consequences()
    rows = [row.split() for row in found.drawing.splitlines()]
    assert rows == [["a", "{bc}", "{bc}"], ["{bc}", "a", "{bc}"], ["{bc}", "{bc}", "a"]]
    assert found.picture.count(">b c<") == 6
    assert Counter(glue.kind("queens")(size=4).consequences().drawing.split()) == {"?": 8, ".": 8}


def test_nothing_follows_from_no_solution_or_a_search_cut_short():
    assert glue.Latin(grid="1 .\n. 2").consequences().status == "unsolvable"
    found = glue.example("euler-officers").consequences(clingo_options="--solve-limit=5")
    assert (found.status, found.cautious, found.brave) == ("unknown", None, None)


@pytest.mark.parametrize("verb", ["solve", "count", "consequences"])
def test_a_cost_that_would_wrap_around_is_refused(verb):
    with pytest.raises(glue.InputError, match="32-bit"):
        getattr(SQUARE, verb)(constraints="#minimize { 1000000000,R : cell(R,1,_) }.")
