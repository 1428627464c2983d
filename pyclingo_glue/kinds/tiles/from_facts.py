"""From the facts of a tile puzzle back to its keys."""

from collections import defaultdict
from typing import Any

from pyclingo_glue.core.boards import usual_triangle
from pyclingo_glue.core.fact_files import Facts, drawing_of

MAX_LABEL = 10_000
HALVES = ("head", "tail")
"""The words for the halves of pictures whose labels have no `label/2`."""


def keys_from_facts(facts: Facts) -> dict[str, Any]:
    shape = facts.one("shape", str) or "square"
    texts, halves = _texts(facts)

    def pairs(name: str) -> list[list[str]]:
        return [[texts[one], texts[other]] for one, other in facts.rows(name, int, int)]

    match: Any = {"pairs": pairs("match")} if pairs("match") else "equal"
    if halves:
        match = {"halves": halves}
    elif match == "equal" and not facts.one("match", str) and facts.one("meet", str) != "corners":
        raise facts.error("say which labels match, with match(equal), match/2 or half/3")
    return {
        "shape": shape,
        "board": _board(facts, shape),
        "wrap": bool(facts.rows("wrap")),
        "match": match,
        "meet": facts.one("meet", str),
        "turn": facts.one("turn", str),
        "rim": texts.get(facts.one("rim", int)),
        "mirror": pairs("mirror"),
        "numbering": [*texts.values()],
        "tiles": _tiles(facts, texts),
        "pins": _pins(facts),
    }


def _board(facts: Facts, shape: str) -> str:
    if size := facts.one("board", int, int):
        return "{}x{}".format(*size)
    if outline := facts.one("outline", str, int):
        return "{} {}".format(*outline)
    cells = facts.rows("drawn", int, int)
    return drawing_of({c: usual_triangle(c) if shape == "triangle" else "#" for c in cells})


def _texts(facts: Facts) -> tuple[dict[int, str], list[str]]:
    """The text of every label up to the highest, and the words for halves if there are any."""
    named, halves = dict(facts.rows("label", int, str)), facts.rows("half", int, object, int)
    words: list[str] = []
    if halves and named:
        words = [_shared_word([named.get(n, "") for n, _, h in halves if h == at]) for at in (1, 2)]
    elif halves:
        words = [*HALVES]
        for label, picture, half in facts.restated("half", int, object, int):
            named[label] = f"{picture} {HALVES[0] if half == 1 else HALVES[1]}"
    sides = facts.rows("tile", int, int, int) + facts.rows("back", int, int, int)
    used = [*named, *(label for _, _, label in sides)]
    used += [n for pair in ("match", "mirror") for row in facts.rows(pair, int, int) for n in row]
    if not 1 <= min(used, default=0) <= max(used, default=0) <= MAX_LABEL:
        raise facts.error(f"number the labels from 1 to at most {MAX_LABEL:,}", "tile")
    return {label: named.get(label, str(label)) for label in range(1, max(used) + 1)}, words


def _shared_word(texts: list[str]) -> str:
    """That with which all these labels begin or end."""
    ends = [{*words[:1], *words[-1:]} for words in (t.replace("/", " ").split() for t in texts)]
    shared = set.intersection(*({word.casefold() for word in each} for each in ends or [set()]))
    spellings = sorted(word for each in ends for word in each if word.casefold() in shared)
    return next(iter(spellings), "?")


def _tiles(facts: Facts, texts: dict[int, str]) -> list[Any]:
    fronts, backs = defaultdict[int, list[str]](list), defaultdict[int, list[str]](list)
    for faces, name in (fronts, "tile"), (backs, "back"):
        for tile, _, label in facts.rows(name, int, int, int):
            faces[tile].append(texts[label])
    return [{"front": f, "back": backs[tile]} if tile in backs else f for tile, f in fronts.items()]


def _pins(facts: Facts) -> list[dict[str, Any]]:
    facts.restated("listed", int, int, int)
    names = "tile", "cell", "turns", "flipped"
    rows = [*facts.rows("pin", int, int), *facts.rows("pin", int, int, int, int)]
    return [dict(zip(names, row, strict=False)) for row in rows]
