"""The proofs of shapes, against known verdicts and against exhaustive search."""

import json
import re
import subprocess
import sys

import pytest

import pyclingo_glue as glue
from pyclingo_glue.core.encodings import BUNDLED
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.kinds.sokoban import shape
from pyclingo_glue.kinds.sokoban.diagnosis import Diagnosis
from pyclingo_glue.kinds.sokoban.shapes import judge_shape
from tests.sokoban.sampling import SOAK
from tests.sokoban.surroundings import trials
from tests.sokoban.test_diagrams import cells, on_open_floor, orientations

FIVE_NOOKS = [
    "??#?/?--#/$--#/###?",
    "??#?/#--#/$--#/?##?",
    "?#??/#--?/$--#/?##?",
    "?##?/?--#/$---/####",
    "?##?/#--#/$--?/?#??",
]
A_TO_D = [
    "??#?/??x#/#xx#/?##?",
    "??#?/#xx#/#xx#/?##?",
    "#x#?/#xx#/#xx#/?##?",
    "?##?/????/#xx#/?##?",
]
SIXTH, F = "?#??/#--#/$--#/?#??", "??#?/?-x#/#--?/?#??"
LEVELS = 100


def shipped(sort):
    table = (BUNDLED / f"sokoban/pruning/{sort}_shapes.lp").read_text()
    return re.findall(r"^% ([-#$x?/]+)$", table, re.MULTILINE)


SHIPPED = shipped("nook") + shipped("alcove")


def contains(drawing, drawings):
    images = shape.images(shape.read(drawing))
    return any(shape.centred(shape.read(part)) <= image for part in drawings for image in images)


@pytest.mark.parametrize("drawing", FIVE_NOOKS + A_TO_D)
def test_the_classic_shapes_are_proved(drawing):
    assert judge_shape(drawing).shapes[0].verdict == "safe"


def test_the_table_covers_the_five_nooks_and_not_the_sixth():
    assert all(contains(drawing, SHIPPED) for drawing in FIVE_NOOKS)
    assert not contains(SIXTH, SHIPPED)


def test_the_sixth_nook_is_refuted():
    (judged,) = judge_shape(SIXTH).shapes
    assert judged.verdict == "unproved"
    assert judged.unmatched == ("from (0,3), push (1,3) down", "from (1,3), push (3,1) left")


def test_a_spare_corner_between_two_doors_is_refuted():
    (judged,) = judge_shape(F).shapes
    assert judged.verdict == "unproved"
    assert judged.unmatched


def test_a_lost_box_makes_no_shape():
    assert judge_shape("##?/$-#/##?").shapes[0].verdict == "dead"


@pytest.mark.parametrize("drawing", ["", "$$-", "$#", "#$-", "$-x", "$-.", "x" * 13])
def test_bad_drawings_are_refused(drawing):
    with pytest.raises(InputError):
        judge_shape(drawing)


def test_the_command_writes_json_facts_and_a_picture(tmp_path):
    facts, picture = tmp_path / "shapes.lp", tmp_path / "shapes.svg"
    call = ["sokoban", "shapes", "3x2", "--floor", "2", "--only", "nook", "--json"]
    call += ["--facts", facts, "--picture", picture]
    output = subprocess.check_output([sys.executable, "-m", "pyclingo_glue", *call])
    assert json.loads(output)["shapes"] == [
        {"rows": ["?#", "$-", "##"], "sort": "nook", "verdict": "safe"}
    ]
    assert "shape(nook1,floor,0,1)." in facts.read_text()
    assert "<svg" in picture.read_text()


@pytest.mark.parametrize(
    "drawing", [FIVE_NOOKS[2], *(pytest.param(each, marks=pytest.mark.slow) for each in FIVE_NOOKS)]
)
def test_a_nook_fits_in_every_orientation(drawing):
    for turned in orientations(drawing.replace("?", "-")):
        level = on_open_floor(turned)
        (box,) = cells(turned, "$")
        assert [at for at, _ in Diagnosis(level, depth=0).findings[level].better] == [box]


@pytest.mark.parametrize("drawing", [F, pytest.param(SIXTH, marks=pytest.mark.slow)])
def test_exhaustive_search_catches_the_unsound_shapes(drawing):
    assert not all(trials(drawing.split("/"), LEVELS))


@pytest.mark.slow
@pytest.mark.parametrize("drawing", SHIPPED)
def test_each_shipped_shape_survives_exhaustive_search(drawing):
    outcomes = list(trials(drawing.split("/"), LEVELS * SOAK // 10))
    assert outcomes
    assert all(outcomes)


@pytest.mark.slow
def test_the_census_gives_the_shipped_tables_and_the_classic_useless_squares():
    found = glue.Sokoban.shapes(4, 4).shapes
    drawings = ["/".join(each.rows) for each in found]
    assert ["/".join(each.rows) for each in found if each.sort != "pocket"] == SHIPPED
    for classic in A_TO_D:
        images = shape.images(shape.read(classic))
        assert any(shape.centred(shape.read(each)) in images for each in drawings)
