"""Any tables, through a user's folder: the search, `exact_cover.lp` and brute force agree."""

import random
from collections import Counter
from itertools import combinations

import pytest

import pyclingo_glue as glue
from pyclingo_glue.engines.exact_cover import layout, loading, planning
from pyclingo_glue.engines.exact_cover.parts import Division, strides
from pyclingo_glue.engines.exact_cover.tables import Tables

RULES = '#include "../common/exact_cover.lp".\n#include "cover.lp".\n'


@pytest.fixture
def puzzle_of(tmp_path):
    def puzzle_of(cover, rules=RULES, gives="gives(O,chosen(O)) :- covers(O,_)."):
        folder = tmp_path / "any"
        folder.mkdir(exist_ok=True)
        (folder / "kind.yaml").write_text("shown: chosen/1")
        (folder / "any.lp").write_text(rules)
        (folder / "cover.lp").write_text(f"{cover}\n{gives}")
        return glue.kind(folder)()

    return puzzle_of


def random_tables(seed):
    """Options come in orbits of a turn of the items round a circle, but for the item `hub`."""
    draw = random.Random(seed)
    turns, rings = draw.choice([(1, 4), (2, 2), (3, 1), (4, 1)])
    needs = {(ring, 0): draw.choice([1, 1, 2]) for ring in range(rings)}
    exactly = {(ring, at): needs[ring, 0] for ring in range(rings) for at in range(turns)}
    exactly |= {"hub": 1} if draw.random() < 0.5 else {}
    at_most = dict.fromkeys([(9, at) for at in range(turns)], draw.choice([0, 1, 2, 2]))

    def turned(item, by):
        return item if item == "hub" else (item[0], (item[1] + by) % turns)

    options = set()
    for _ in range(12 // turns):
        items = draw.sample(list(exactly), draw.choice([1, 1, 2]))
        items += [item for item in at_most if draw.random() < 0.15]
        colours = [((8, at), draw.randrange(2)) for at in range(turns) if draw.random() < 0.25]
        for by in range(turns):
            moved = frozenset(turned(item, by) for item in items)
            options.add((moved, frozenset((turned(item, by), colour) for item, colour in colours)))
    options = sorted(options, key=lambda option: [sorted(map(str, part)) for part in option])
    facts = [f"exactly({item},{need})." for item, need in exactly.items()]
    facts += [f"at_most({item},{need})." for item, need in at_most.items()]
    for number, (items, colours) in enumerate(options):
        facts += [f"covers({number},{item})." for item in items]
        facts += [f"colours({number},{item},{colour})." for item, colour in colours]
    moving = [*exactly, *at_most, *((8, at) for at in range(turns))]
    facts += [f"maps(turn,{item},{turned(item, 1)})." for item in moving]
    facts += [f"order({way},{item},{draw.randrange(9)})." for way in "ab" for item in exactly]

    def is_cover(chosen):
        used = Counter(item for number in chosen for item in options[number][0])
        colours = {colour for number in chosen for colour in options[number][1]}
        return (
            all(used[item] == need for item, need in exactly.items())
            and all(used[item] <= need for item, need in at_most.items())
            and len(dict(colours)) == len(colours)
        )

    def image(number, by):
        items, colours = options[number]
        moved = frozenset(turned(item, by) for item in items)
        return options.index((moved, frozenset((turned(i, by), c) for i, c in colours)))

    numbers = range(len(options))
    covers = [c for size in range(13) for c in combinations(numbers, size) if is_cover(c)]
    classes = {min(tuple(sorted(image(n, by) for n in c)) for by in range(turns)) for c in covers}
    return "\n".join(facts), covers, len(classes)


@pytest.mark.parametrize("seed", range(30))
def test_both_engines_agree_with_brute_force(seed, puzzle_of):
    facts, covers, _ = random_tables(seed)
    puzzle = puzzle_of(facts)
    for method in ("clingo", "search"):
        assert puzzle.count(method=method).count == len(covers)
        found = [tuple(n for [n] in each.chosen) for each in puzzle.solutions(method=method)]
        assert sorted(found) == sorted(covers)
    assert puzzle.count(method="search", threads=2).count == len(covers)


@pytest.mark.parametrize("seed", range(30, 70))
def test_every_plan_and_division_gives_both_counts(seed, puzzle_of, monkeypatch):
    """Also uncompiled, and with masks that are composed when they are needed."""
    if seed % 3 == 0:
        monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    if seed % 2:
        monkeypatch.setattr(layout, "MOST_STORED_MASKS", 0)
    facts, covers, classes = random_tables(seed)
    program = glue.Program(["any/cover.lp"], files=puzzle_of(facts).encodings)
    cover = planning.Cover(Tables.of(program, listing=False), loading.functions())
    for order in range(len(cover.tables.orders)):
        laid_out = cover.layout(order)
        memory, _ = laid_out.memory()
        for depth, plan in enumerate(cover.plans(order)):
            division = Division(plan, 1 + depth % 4, 3)
            parts = [[*strides(laid_out, memory, division, part)][-1] for part in range(3)]
            assert [*map(sum, zip(*parts, strict=True))] == [len(covers), classes]


def test_an_instance_may_give_the_tables_as_facts(tmp_path):
    keys = "{items: 'list of exactly(text, number)', options: 'list of covers(number, text)'}"
    (tmp_path / "kind.yaml").write_text(f"shown: chosen/1\nkeys: {keys}")
    (tmp_path / f"{tmp_path.name}.lp").write_text(RULES)
    (tmp_path / "cover.lp").write_text("")
    puzzle = glue.kind(tmp_path)(items=["a 2"], options=["1 a", "2 a", "3 a"])
    assert puzzle.count(method="search").count == 3


def test_the_empty_cover(puzzle_of):
    puzzle = puzzle_of("exactly(a,0). covers(1,a).")
    assert puzzle.count(method="search").count == 1
    assert [each.chosen for each in puzzle.solutions(method="search")] == [[]]


def test_text_in_terms_stays_text(puzzle_of):
    text = r'"a,b) \" \\ \n4 9 covers(1,x) 0"'
    puzzle = puzzle_of(f"exactly(f({text}),1). covers(({text};2),f({text})).")
    assert set(puzzle.solutions(method="search")) == set(puzzle.solutions(method="clingo"))


@pytest.mark.parametrize(
    ("cover", "error"),
    [
        ("covers(1,a).", "the item a needs exactly/2"),
        ("at_most(a,1). covers(1,a).", "the option 1 must cover an item of exactly/2"),
        ("exactly(a,x).", "the item a needs a number"),
        ("exactly(a,1..2).", "the item a is declared twice"),
        ("exactly(a,1). { covers(1,a) }.", "without choices"),
        ("exactly((a;b),1). covers(1,a). maps(g,a,b; g,b,a).", "is no symmetry"),
    ],
)
def test_bad_tables_are_refused_by_name(cover, error, puzzle_of):
    with pytest.raises(glue.InputError, match=f"cover.lp: .*{error}"):
        puzzle_of(cover, rules="{ chosen(1) }.", gives="").count(method="search")


@pytest.mark.slow
def test_a_hundred_thousand_options_take_little_memory(puzzle_of):
    cover = "exactly(1..50,1). covers((I,K),I) :- I = 1..50, K = 1..2000."
    cover += "colours((I,K),shared,K) :- I = 1..50, K = 1..2000."
    counted = puzzle_of(cover).count(method="search", memory_limit=600, isolated=True)
    assert counted.count == 2000


def test_the_estimate_is_near_the_truth():
    facts = glue.Packing(board="5x12", pieces="pentominoes").facts()
    program = glue.Program(["packing/cover.lp"], list(facts))
    cover = planning.Cover(Tables.of(program, listing=False), loading.functions())
    plan, _ = cover.best_plan()
    assert 500 < cover.estimate(plan, 5000).solutions < 2500  # of 1,010 classes
