"""Across the kinds: a file as people type it reads as the clean one, or is refused at its line."""

import pytest

import pyclingo_glue as glue

TILES = "kind: tiles\nboard: 1x2\nmatch: equal\ntiles: |\n  %s\n  e f g a\n"
LATIN = "kind: latin\ngrid: |\n  %s\n  %s\n  %s\n"
CLEAN_LATIN = LATIN % (". 1 .", ". 2 3", ". . 1")
PACKING = 'kind: packing\npieces: {D: "##"}\ncopies: 2\nboard: |\n  %s\n  %s\n'
MARKS = "kind: tictactoe\nboard: |\n  %s\n  %s\n  %s\n"
CLEAN_MARKS = MARKS % ("X-O", "-X-", "---")
PLAYED = "kind: sokoban\nlevel: '7#|#@-$.-#|7#'\nmoves: %s"
LEVEL = "#####\n#@$.#\n#####\n"


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        *(
            (TILES % line, TILES % "a b c d")
            for line in ["a; b; c; d", "[a, b, c, d]", "(a b c d)", "\"a\", 'b', c, d"]
        ),
        (TILES % "St. Bernard, b, c, d", TILES % "'St. Bernard', b, c, d"),
        (TILES % "sky blue, skyblue, c, d", TILES % "sky blue, sky blue, c, d"),
        (LATIN % ("\t1\t", "\t2\t3", "\t\t1"), CLEAN_LATIN),
        (LATIN % ('"","1",""', '"","2","3"', '"","","1"'), CLEAN_LATIN),
        (LATIN % (",1,,", ",2,3,", ",,1,"), CLEAN_LATIN),
        (LATIN % ("|   | 1 |   |", "|   | 2 | 3 |", "|   |   | 1 |"), CLEAN_LATIN),
        ("kind: latin\ngrid: 1,,,2,,,,,,,,,2,,,1", "kind: latin\ngrid: 1..2........2..1"),
        ("{kind: latin, order: 9, symbols: 2 to 10}", "{kind: latin, order: 9, symbols: 2-10}"),
        (PACKING % ("#\t#\t", "\t#\t#"), PACKING % ("##.", ".##")),
        (PACKING % ("#, #, .", ",#,#"), PACKING % ("##.", ".##")),
        (MARKS % ("X,,O", ",X,", ",,"), CLEAN_MARKS),
        (MARKS % ("_X_|___|_O_", "___|_X_|___", "   |   |"), CLEAN_MARKS),
        ('kind: tictactoe\nboard: [[X, "", O], ["", X, ""], ["", "", ""]]', CLEAN_MARKS),
        (PLAYED % "r, l", PLAYED % "rl"),
        ("---\n\ufeff" + CLEAN_LATIN, CLEAN_LATIN),
    ],
)
def test_the_same_as_clean(typed, clean):
    assert glue.loads(typed).facts() == glue.loads(clean).facts()


@pytest.mark.parametrize(
    ("typed", "line", "cause"),
    [
        *(
            (TILES % line, 5, "more than a label")
            for line in ["1: a, b, c, d", "1. a, b, c, d", "- a, b, c, d", "a, b, c, d  # first"]
        ),
        (TILES % "top,right,bottom,left", 5, "heading"),
        (LATIN % ("1 2 null", "2 null 1", "null 1 2"), 3, "'null' .* is no hole"),
        (LATIN % ("1 o o", "o 2 o", "o o 3"), 3, "'o' .* is no hole"),
        (PACKING % ("##\n", "##"), 6, "blank line"),
        ("kind: tictactoe\nmoves: 5. 1. 9.", 2, "not a square"),
        ("order: 3\nkidn: latin", 2, "did you mean 'kind'"),
        ("kind:latin\norder:4", 1, "blank after a colon"),
    ],
)
def test_refused(typed, line, cause):
    with pytest.raises(glue.InputError, match=cause) as refusal:
        glue.loads(typed)
    assert refusal.value.line == line


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"Title: Set\n\n{LEVEL}Title: A\n\n{LEVEL}", ["A", "set#2"]),
        (f"Title: A\n{LEVEL}", ["A"]),
        (f"{LEVEL}-------\n{LEVEL}", ["set#1", "set#2"]),
        (f"A\n{LEVEL}B\n{LEVEL}\nP\n{LEVEL}", ["A", "B", "P"]),
        (f"*****\nLevel 1\n*****\n{LEVEL}", ["Level 1"]),
    ],
)
def test_text_between_levels(text, names, write):
    levels = glue.load_all(write("set.sok", text))
    assert [(level.name, level.level) for level in levels] == [(name, LEVEL) for name in names]


def test_generated_json_reads_back(cli, write):
    call = "generate", "latin", "--word", "äb\U00020000", "--count", 2, "--seed", 1
    files = write("a.json", cli(*call, "--json").stdout), write("a.yaml", cli(*call).stdout)
    assert glue.load_all(files[0]) == glue.load_all(files[1])
