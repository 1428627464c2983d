"""Checking, explaining, generating and drawing."""

import itertools
from xml.etree import ElementTree

import pytest

import pyclingo_glue as glue

DOGS = glue.example("hundespiel")


def retyped(tile, labels):
    tiles = [*DOGS.tiles[: tile - 1], labels, *DOGS.tiles[tile:]]
    return glue.Tiles(board="3x3", match=DOGS.match, tiles=tiles)


def swapped(labels, side):
    picture, half = labels[side].split()
    other = f"{picture} {'head' if half == 'tail' else 'tail'}"
    return (*labels[:side], other, *labels[side + 1 :])


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda c: c.pop(), "cell 9 has no tile"),
        (lambda c: c.append(c[0]), "there is no cell 10"),
        (lambda c: c[0].update(tile=10), "there is no tile 10"),
        (lambda c: c[0].update(tile=c[1]["tile"]), "lies on both cell 1 and cell 2"),
        (lambda c: c[4].update(turns=(c[4]["turns"] + 1) % 4, labels=[]), "meets"),
        (lambda c: c[0].update(turns=4), "cannot have 4 turns"),
        (lambda c: c[0].update(flipped=True), "needs turn: flip"),
        (lambda c: c[0].update(labels=["unicorn", *c[0]["labels"][1:]]), "labels are not"),
    ],
)
def test_check_rejects_mutated_answers(change, problem):
    answer = DOGS.solve().solutions[0].to_dict()
    assert DOGS.check(answer).valid
    change(answer["cells"])
    assert problem in " ".join(DOGS.check(answer).problems)


def test_check_holds_an_answer_to_the_rim_the_pins_and_the_turning():
    pins = [{"tile": 1, "cell": 1}]
    tiles = ["a b a a", "a a a b"]
    puzzle = glue.Tiles(board="1x2", match="equal", turn="none", rim="a", pins=pins, tiles=tiles)
    assert puzzle.check("place(1,1,0,0) place(2,2,0,0)").valid
    assert len(puzzle.check("place(1,2,0,0) place(2,1,0,0)").problems) == 3
    assert "turned" in str(puzzle.check("place(1,1,2,0) place(2,2,0,0)"))


def test_own_rules_may_name_any_twin_and_any_pose():
    puzzle = glue.Tiles(board="1x2", match="equal", tiles=["a a a a"] * 2)
    result = puzzle.solve(models=0, constraints=":- not place(1,2,3,0).")
    assert [(s.cells[0].tile, s.cells[0].turns) for s in result.solutions] == [(2, 3)]


def test_the_repairs_are_exactly_the_single_changes_that_help():
    puzzle = glue.example("hundespiel-mistyped")
    helpful = []
    for index, labels in enumerate(puzzle.tiles):
        changes = [("wrong_half", swapped(labels, side)) for side in range(4)]
        for rule, changed in [*changes, ("wrong_direction", labels[::-1])]:
            tiles = [*puzzle.tiles[:index], changed, *puzzle.tiles[index + 1 :]]
            if glue.Tiles(board="3x3", match=puzzle.match, tiles=tiles).count().count:
                helpful.append((rule, [index + 1]))
    reasons = [(reason.rule, reason.tiles) for reason in puzzle.explain().reasons]
    assert reasons[0] == ("allow_flip", None)
    assert sorted(reasons[1:]) == sorted(helpful)


def test_a_tile_typed_anticlockwise_is_found():
    explanations = ((t, retyped(t, DOGS.tiles[t - 1][::-1]).explain()) for t in range(1, 10))
    tile, explanation = next(item for item in explanations if item[1].status == "unsolvable")
    messages = [reason.message for reason in explanation.reasons]
    assert f"there is a solution if tile {tile} was typed anticlockwise" in messages


def test_a_misspelling_is_pointed_out():
    reasons = retyped(7, ["beagel head", *DOGS.tiles[6][1:]]).explain().reasons
    assert [(r.rule, r.tiles) for r in reasons[:2]] == [("no_partner", [7]), ("misspelling", [7])]
    assert "'beagle head', with which there is a solution" in reasons[1].message


def test_a_hopeless_set_has_no_repair():
    puzzle = glue.Tiles(board="1x2", match="equal", rim="a", tiles=["a a b b", "a b a b"])
    assert [reason.rule for reason in puzzle.explain().reasons] == ["rim_shortage", "no_repair"]


@pytest.mark.parametrize(
    "wishes",
    [
        {"size": 3},
        {"size": "3x4", "frame": 2},
        {"size": "hexagon 2", "shape": "hexagon", "halves": True},
        {"size": "triangle 2", "shape": "triangle", "turn": "flip", "frame": 3},
    ],
)
def test_generated_sets_are_solvable_and_unique_on_request(wishes):
    plain, again = (next(glue.generate("tiles", seed=1, **wishes)) for _ in range(2))
    assert plain == again == glue.loads(plain.to_yaml())
    assert plain.check(plain.solve().solutions[0]).valid
    if wishes.get("turn") != "flip":
        unique = next(glue.generate("tiles", seed=1, unique=True, **wishes))
        assert unique.count().up_to_symmetry == 1


@pytest.mark.slow
def test_generate_gives_up_where_no_set_is_unique():
    with pytest.raises(glue.InputError, match="allow more colours"):
        next(glue.generate("tiles", size=4, colours=2, unique=True, seed=1))


@pytest.mark.parametrize(
    ("shape", "meet"),
    list(itertools.product(["square", "triangle", "hexagon"], ["edges", "corners"])),
)
def test_labels_stay_text_in_pictures_and_drawings(shape, meet):
    label = '<b>&"\\). x'
    tile = [label] * {"square": 4, "triangle": 3, "hexagon": 6}[shape]
    puzzle = glue.Tiles(shape=shape, meet=meet, board="1x2", match="equal", tiles=[tile] * 2)
    solution = puzzle.solve().solutions[0]
    for picture in (puzzle.picture(), puzzle.picture(solution)):
        texts = [element.text for element in ElementTree.fromstring(picture).findall(".//{*}text")]
        assert sorted(texts) == ["1", "2", *tile * 2]
    assert str(puzzle).count(label) == str(solution).count(label) == 2 * len(tile)


@pytest.mark.slow
def test_macmahons_squares_count_as_published():
    assert glue.example("macmahon-squares").count().count == 106_624
