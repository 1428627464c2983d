"""A user's constraints and her edits of our files, against brute force."""

import random
from itertools import islice
from pathlib import Path

import clingo
import pytest

import pyclingo_glue as glue
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.sokoban import search
from pyclingo_glue.kinds.sokoban.level import Level
from pyclingo_glue.kinds.sokoban.searching import any_solution
from tests.sokoban.oracle import placed, pushes, random_games
from tests.sokoban.sampling import sampled

ENCODINGS = Path(__file__).parents[2] / "encodings"
WORDS = {"l": "left", "u": "up", "r": "right", "d": "down"}
DEPTH = 5
UP = "#####\n#.  #\n#   #\n#$  #\n#   #\n#@  #\n#####"
HALL = "7#|#5-#|#-$3-#|#@-.--#|#5-#|7#"
PUSH = "reach(P,F), box_on(P,B), vacant(P,T)."
SMALL = [level for level, game in islice(random_games(7, 200), 60) if 0 < (game.fewest() or 0) < 5]


def plans(position, depth, allowed=lambda push, after: True):
    """Every sequence of at most `depth` pushes that ends with all boxes on goals."""
    if position.boxes == position.goals:
        yield ()
    for push, after in pushes(position).items() if depth else ():
        if allowed(push, after):
            yield from ((push, *rest) for rest in plans(after, depth - 1, allowed))


def all_plans(level, *allowed):
    return set(plans(placed(level, level.boxes, level.player), DEPTH, *allowed))


def random_rule(rng, plan):
    """A constraint that bears on a plan, and the same as a test of any plan."""
    step = rng.randrange(len(plan))
    (row, column), way = plan[step]
    name, word = rng.choice(["horizon", "single", "pair_limit", "n"]), WORDS[way]
    return rng.choice(
        [
            (f":- push(_,_,{word},_).", lambda p: all(letter != way for _, letter in p)),
            (f":- push({row},{column},{word},_).", lambda p: plan[step] not in p),
            (
                f"#const {name} = {step + 1}. :- push({row},{column},_,{name}).",
                lambda p: len(p) <= step or p[step][0] != (row, column),
            ),
            (
                f"#const {name} = {len(plan)}. :- #count {{ T : push(_,_,_,T) }} <= {name}.",
                lambda p: len(p) > len(plan),
            ),
            (
                ":- push(_,_,D,T), push(_,_,D,T+1).",
                lambda p: all(p[i][1] != p[i + 1][1] for i in range(len(p) - 1)),
            ),
        ]
    )


def answers(control):
    control.configuration.solve.models = 0
    with control.solve(yield_=True) as models:
        for model in models:
            atoms = sorted((a.arguments for a in model.symbols(shown=True)), key=lambda a: a[3])
            yield tuple(((r.number, c.number), way.name[0]) for r, c, way, _ in atoms)


@pytest.mark.parametrize("seed", sampled(range(16), every=4))
def test_constraints_only_take_solutions_away(seed):
    rng, level = random.Random(seed), SMALL[seed % len(SMALL)]
    puzzle, every = glue.Sokoban(level=level.text()), all_plans(level)
    rule, holds = random_rule(rng, min(sorted(every), key=len))
    left = set(filter(holds, every))
    assert sorted(answers(puzzle.control(depth=DEPTH))) == sorted(every)
    assert sorted(answers(puzzle.control(depth=DEPTH, constraints=rule))) == sorted(left)
    for optimal in (False, True):
        result = puzzle.solve(depth=DEPTH, constraints=rule, optimal=optimal)
        assert result.status == ("solved" if left else "unknown"), rule
        for plan in result.solutions:
            assert tuple(level.pushes_in(plan.moves)) in left
            assert plan.optimal == optimal
            assert not optimal or plan.pushes == min(map(len, left))
            assert puzzle.check(plan, constraints=rule).valid
    for plan in rng.sample(sorted(every), min(3, len(every))):
        claim = {"moves": level.moves_for(plan), "optimal": True}
        assert puzzle.check(claim["moves"], constraints=rule).valid == (plan in left), rule
        is_shortest = plan in left and len(plan) == min(map(len, left))
        assert puzzle.check(claim, constraints=rule).valid == is_shortest, rule


@pytest.fixture
def edited(tmp_path):
    """A folder of encodings with one file changed: `new` replaces `old`, or else is added."""

    def edited(name, new, old=None):
        text = (ENCODINGS / "sokoban" / name).read_text()
        assert old is None or old in text
        path = tmp_path / "sokoban" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text.replace(old, new) if old else f"{text}\n{new}\n")
        return tmp_path

    return edited


def test_every_solver_follows_an_edited_push(edited, cli, write):
    folder, level = edited("moves.lp", f"D != up, {PUSH}", PUSH), glue.Sokoban(level=UP)
    ended = cli("solve", write("up.xsb", UP), "--encodings", folder)
    assert (ended.returncode, ended.stdout.split()[-1]) == (1, "unsolvable")
    assert "without the deadlock theory" in ended.stderr
    assert level.solve(encodings=folder, depth=6).status == "unknown"
    assert level.explain(encodings=folder).status == "unsolvable"
    assert (level.check("uUU").valid, level.check("uUU", encodings=folder).valid) == (True, False)
    assert "into the wall" in level.check("l", encodings=folder).problems[0]


def test_plain_clingo_follows_an_edited_push_along_paths(edited):
    level = glue.Sokoban(level="6#|#--.-#|#@$--#|#4-#|6#")
    files = level.program(encodings=edited("moves.lp", f"D != up, {PUSH}", PUSH)).files
    files = type(files)(files.own)  # with no shortcut left out
    assert level.solve(depth=1).status == "solved"
    assert not [*answers(Program(["sokoban/sokoban.lp"], level._facts(), files=files).ground())]


@pytest.mark.parametrize("level", sampled(SMALL[:6], every=3), ids=range(6))
@pytest.mark.parametrize("file", ["moves.lp", "deadlocks/own.lp", "deadlocks/frozen.lp"])
def test_the_fewest_pushes_under_an_edit(level, file, edited):
    (row, column), way = min(sorted(all_plans(level)), key=len)[-1]
    if file == "moves.lp":
        folder = edited(file, f"D != {WORDS[way]}, {PUSH}", PUSH)
        left = all_plans(level, lambda push, after: push[1] != way)
    else:
        folder = edited(file, f"deadlock(P,mine,B) :- box_on(P,B), square({row},{column},B).")
        left = all_plans(level, lambda push, after: (row, column) not in after.boxes)
        left = set() if (row, column) in level.boxes else left
    puzzle = glue.Sokoban(level=level.text())
    for options in ({}, {"depth": DEPTH}):
        found = puzzle.solve(encodings=folder, optimal=True, **options).solutions
        if left:
            assert (found[0].pushes, found[0].optimal) == (min(map(len, left)), True)
            assert tuple(level.pushes_in(found[0].moves)) in left
        else:
            assert not found or found[0].pushes > DEPTH


@pytest.mark.parametrize(
    "file", sampled(["own", "frozen", "blocks", "walled_off", "closed_rooms"], every=3)
)
def test_a_new_deadlock_rule_reaches_every_solver(file, edited):
    rule = "deadlock(P,mine,B) :- box_on(P,B), square(3,4,B)."
    folder, hall = edited(f"deadlocks/{file}.lp", rule), glue.Sokoban(level=HALL)
    for method in ("search", "planner"):
        (plan,) = hall.solve(encodings=folder, method=method).solutions
        assert all((3, 4) not in now.boxes for now in Level.parse(HALL).history(plan.moves))
    (reason, *_) = glue.Sokoban(level=HALL, moves="uR").explain(encodings=folder).reasons
    assert (reason.rule, reason.message) == ("mine", "the rule mine condemns (3,4)")


def test_the_search_by_features_heeds_a_new_deadlock_rule(edited, monkeypatch):
    monkeypatch.setattr(search, "QUICK_WORK", 0)
    folder = edited("deadlocks/own.lp", "deadlock(P,mine,B) :- box_on(P,B), square(2,5,B).")
    run = Run(glue.Options(encodings=folder), print)
    assert any_solution(Level.parse("8#|#@$3-.#|8#"), run) is None


def test_an_edited_planner_replaces_the_search(edited):
    folder, hall = edited("sokoban.lp", ":- push(3,3,right,_)."), glue.Sokoban(level=HALL)
    (plan,) = hall.solve(encodings=folder).solutions
    assert ((3, 3), "r") not in Level.parse(HALL).pushes_in(plan.moves)
    for ask in (hall.explain, lambda **options: hall.solve(method="search", **options)):
        with pytest.raises(glue.InputError, match=r"your sokoban/sokoban\.lp"):
            ask(encodings=folder)


@pytest.mark.parametrize(
    ("name", "new", "old"),
    [
        ("walks.lp", "step(D,S,T), D != up,", "step(_,S,T),"),
        ("moves.lp", "box_on(P,B), vacant(P,T).", PUSH),
        ("deadlocks/own.lp", "{ deadlock(P,mine,B) } :- box_on(P,B).", None),
    ],
)
def test_what_cannot_be_followed_is_refused_by_name(name, new, old, edited):
    with pytest.raises(glue.InputError, match=f"your sokoban/{name}"):
        glue.Sokoban(level="7#|#@.$--#|7#").solve(encodings=edited(name, new, old))


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ("floor(0..1,0..2). player(0,1). box(0,2). goal(1,0).", "off_board"),
        ("floor(1,1..3). box(1,2). goal(1,3).", "no_player"),
        ("floor(1,1..3). player(1,1). box(1,2). goal(2,3).", "off_floor"),
        ("floor(1,1..3). player(1,1). box(1,2).", "unequal"),
        ("floor(1,1..3). player(1,1). box(1,2). goal(1,3). played(1..2,right).", "blocked"),
        ("floor(1,1..3). player(1,1). box(1,2). goal(1,3). played(1,east).", "no_move"),
    ],
)
def test_plain_clingo_shows_why_facts_are_no_level(facts, cause):
    messages = []
    control = clingo.Control(["0"], lambda code, message: messages.append(message))
    control.load(str(ENCODINGS / "sokoban/sokoban.lp"))
    control.add(facts)
    control.ground()
    with control.solve(yield_=True) as models:
        (shown,) = [model.symbols(shown=True) for model in models]
    assert {(atom.name, atom.arguments[0].name) for atom in shown} == {("invalid", cause)}
    assert messages == []


def test_an_edited_rule_of_validity_is_asked_about_each_level(edited):
    folder = edited("invalid.lp", 'invalid(wide) :- floor(_,6). message(wide,"too wide").')
    assert glue.Sokoban(level=UP).solve(encodings=folder).status == "solved"
    with pytest.raises(glue.InputError, match="too wide"):
        glue.Sokoban(level=HALL).solve(encodings=folder)
