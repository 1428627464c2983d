"""The ASP Competition's files, in which goals and stones may be spare."""

from collections import deque
from itertools import product
from pathlib import Path
from random import Random

import clingo
import pytest

import pyclingo_glue as glue
from tests.sokoban.sampling import SOAK

FILES = Path(__file__).parent / "competition"
ENCODINGS = Path(__file__).parents[2] / "encodings" / "sokoban"
WAYS = {"dir_up": (-1, 0), "dir_down": (1, 0), "dir_left": (0, -1), "dir_right": (0, 1)}


def plain_clingo(text, horizon):
    control = clingo.Control([f"-chorizon={horizon}", "-csingle=1"])
    control.load(str(ENCODINGS / "sokoban.lp"))
    control.load(str(ENCODINGS / "potassco.lp"))
    control.add(text)
    control.ground()
    with control.solve(yield_=True) as models:
        return next((" ".join(map(str, model.symbols(shown=True))) for model in models), None)


@pytest.mark.parametrize("name", ["spare-goal", "spare-stone"])
def test_one_push_solves_it(name):
    path = FILES / f"{name}.asp"
    level, pushes = glue.load(path, kind="sokoban"), plain_clingo(path.read_text(), 1)
    [plan] = level.solve().solutions
    assert plan.pushes == 1
    assert [str(atom) for atom in plan.atoms] == [pushes]
    assert level.check(plan).valid
    assert level.check(pushes).valid
    assert glue.loads(level.to_yaml()) == level


def test_the_stone_with_a_goal_must_be_the_one_on_it():
    level = glue.Sokoban(level="#######\n#@$ . #\n#  $  #\n#     #\n#######", spare_boxes=[[2, 3]])
    assert level.check("RR").problems == ["the box at row 3, column 4 ends off goal"]


def test_an_ordinary_file_is_an_ordinary_level():
    level = glue.load(
        glue.example_path("microban-1").with_name("named-squares.asp"), kind="sokoban"
    )
    assert (level.level, level.has_spares) == ("######\n#@$ .#\n######\n", False)


def test_improve_refuses_spare_goals_rather_than_ignore_the_given_solution():
    with pytest.raises(glue.InputError, match="without spare goals"):
        glue.load(FILES / "spare-goal.asp", kind="sokoban").improve("RR")


def test_moves_that_make_no_grid_are_refused():
    text = (FILES / "spare-goal.asp").read_text() + "movedir(d,a,dir_right)."
    with pytest.raises(glue.InputError, match="not those of a grid"):
        glue.loads(text, "asp", kind="sokoban")


def fewest_pushes(floor, goals, player, needed, spare):
    start = player, frozenset(needed), frozenset(spare)
    queue, seen = deque([(0, start)]), set()
    while queue:
        pushes, state = queue.popleft()
        (r, c), needed, spare = state
        if needed <= goals:
            return pushes
        if state in seen:
            continue
        seen.add(state)
        for v, h in WAYS.values():
            near, far = (r + v, c + h), (r + 2 * v, c + 2 * h)
            if near in floor - needed - spare:
                queue.appendleft((pushes, (near, needed, spare)))
            elif near in floor and far in floor - needed - spare:
                moved = (s - {near} | {far} if near in s else s for s in (needed, spare))
                queue.append((pushes + 1, (near, *moved)))
    return None


@pytest.mark.parametrize(
    "seed",
    [*range(4), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 20 * SOAK))],
)
def test_spares_agree_with_brute_force(seed):
    random, floor = Random(seed), set(product(range(4), range(5)))
    inner = sorted(product(range(1, 3), range(1, 4)))
    *stones, player = random.sample(inner, 4)
    needed, spare = stones[:2], stones[2 : 2 + seed % 2]
    goals = set(random.sample(sorted(floor), random.choice([2, 3, 4])))
    text = f"player(p). at(p,{player})."
    text += "".join(f"stone(s{s}). at(s{s},{s})." for s in needed + spare)
    text += "".join([*(f"goal(s{s})." for s in needed), *(f"isgoal({g})." for g in goals)])
    for (r, c), (way, (v, h)) in product(floor, WAYS.items()):
        if (r + v, c + h) in floor:
            text += f"movedir({(r, c)},{(r + v, c + h)},{way})."
    level = glue.loads(text, "asp", kind="sokoban")
    fewest = fewest_pushes(floor, goals, player, needed, spare)
    if fewest is None:
        assert level.solve(depth=6 if spare else None).status != "solved"
        return
    [plan], [best] = level.solve().solutions, level.solve(optimal=True).solutions
    assert (best.pushes, best.optimal) == (fewest, True)
    assert level.check(plan).valid
    assert plain_clingo(text, fewest) is not None
    assert not fewest or plain_clingo(text, fewest - 1) is None


def test_a_stone_that_is_walled_in_is_named_as_the_cause(tmp_path):
    facts = "player(p). at(p,a). movedir(a,b,dir_right). movedir(b,a,dir_left). stone(s). at(s,c)."
    (tmp_path / "level.asp").write_text(facts)
    with pytest.raises(glue.InputError, match="a stone lies off goal"):
        glue.load(tmp_path / "level.asp", kind="sokoban")
