"""Games as text: PGN, GGF and plain transcripts. A broken game does not stop the others."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from pyclingo_glue.core.errors import InputError, Place
from pyclingo_glue.core.files import Document, Origin, Source

Game = Document | InputError

_UNKNOWN = ("", "?", "*", "????.??.??")
_RESULT = r"(?<!\S)(?:\*|1/2-1/2|½-½|\d{1,2} ?[-:–] ?\d{1,2}|[-+]\d{1,2})(?!\S)"
_PGN_TOKEN = re.compile(
    r"""\[\s*(?P<tag>\w+)\s+"(?P<value>(?:\\.|[^\\\n])*?)"\s*\]
    | (?P<aside> \{[^{}]*\} | ;.* | ^%.* | \$\d+ | [!?]+ )
    | (?P<open>\() | (?P<close>\))
    | (?P<result>RESULT)
    | (?P<move> [^\s(){;!?$]+ | \S )""".replace("RESULT", _RESULT.replace(" ", "[ ]")),
    re.VERBOSE | re.MULTILINE,
)
_GGF_TOKEN = re.compile(r"(?P<key>[A-Z]+)\[(?P<value>(?:\\.|[^\\\[\]])*)\]|\(;|;\)|\S")
_TRANSCRIPT = re.compile(r"\s*(?:1[.):]?\s*)?(?:[a-h][1-8][\s,;.\-]*(?:\d+[.):]\s*)?){2}", re.I)
_LATER_MOVE_NUMBER = re.compile(r"\s*(?!1\D)\d{1,2}[.):]?\s*[a-h]", re.IGNORECASE)
_COMMENT = re.compile("[#%].*")


@dataclass
class _Draft:
    """A game as it is being read."""

    source: Source
    line: int
    tags: dict[str, str] = field(default_factory=dict)
    moves: list[tuple[str, int]] = field(default_factory=list)
    """Each with its line."""

    def document(self, keys: Mapping[str, str | None]) -> Document:
        lines: dict[Place, int] = {(): self.line, ("moves",): self.line}
        lines |= {("moves", place): line for place, (_, line) in enumerate(self.moves)}
        known = {key: value for key, value in keys.items() if value and value not in _UNKNOWN}
        moves = [move for move, _ in self.moves]
        return Document({**known, "moves": moves}, Origin(self.source.name, lines))

    def occasion(self, *tags: str) -> str:
        return ", ".join(self.tags[tag] for tag in tags if self.tags.get(tag, "") not in _UNKNOWN)

    def error(self, cause: str) -> InputError:
        return self.source.error(cause, self.line)


def _tokens(source: Source, pattern: re.Pattern[str]) -> Iterator[tuple[re.Match[str], int]]:
    """Each with its line."""
    text, line, place = source.text(), 1, 0
    for token in pattern.finditer(text):
        line, place = line + text.count("\n", place, token.start()), token.start()
        yield token, line


def _unescaped(value: str) -> str:
    return re.sub(r"\\(.)", r"\1", value).strip()


def read_pgn(source: Source) -> Iterator[Game]:
    """Comments and variations are passed over."""
    game, nesting = None, 0
    for token, line in _tokens(source, _PGN_TOKEN):
        if token["aside"]:
            continue
        tag = (token["tag"] or "").casefold()
        if game and tag and (game.moves or tag in game.tags):
            yield _pgn_game(game, nesting)
            game, nesting = None, 0
        game = game or _Draft(source, line)
        if tag:
            game.tags[tag] = _unescaped(token["value"])
        elif token["open"]:
            nesting += 1
        elif nesting:
            nesting -= 1 if token["close"] else 0
        elif token["result"]:
            if game.tags.get("result", "") in _UNKNOWN:
                game.tags["result"] = token["result"]
            yield _pgn_game(game, nesting)
            game = None
        elif not re.fullmatch(r"\d+\.*", token[0]):
            game.moves.append((token[0], line))
    if game:
        yield _pgn_game(game, nesting)


def _pgn_game(game: _Draft, nesting: int) -> Game:
    if nesting:
        return game.error("a variation of this game is not closed")
    if "fen" in game.tags:
        return game.error("a FEN tag is not read; give such a game as GGF, or with `board:`")
    keys = {key: game.tags.get(key) for key in ("black", "white", "result")}
    return game.document(keys | {"source": game.occasion("event", "site", "date")})


def read_ggf(source: Source) -> Iterator[Game]:
    """What stands between games, such as the server's count of them, is passed over."""
    game, stray = None, ""
    for token, line in _tokens(source, _GGF_TOKEN):
        if token[0] == "(;":
            if game:
                yield game.error("this game does not end in ;)")
            game, stray = _Draft(source, line), ""
        elif not game:
            if token[0] == ";)":
                yield source.error("this game does not begin with (;", line)
        elif token[0] == ";)":
            yield game.error(f"expected KEY[value], not {stray[:20]!r}") if stray else _ggf(game)
            game = None
        elif token["key"] in ("B", "W"):  # a move, its score and its time
            order = "WB" if game.tags.get("BO", "").casefold().endswith("o") else "BW"
            if token["key"] != order[len(game.moves) % 2]:
                game.moves.append(("pass", line))  # which the replay refuses, unless it is forced
            game.moves.append((token["value"].partition("/")[0].strip(), line))
        elif token["key"]:
            game.tags[token["key"]] = _unescaped(token["value"])
        else:
            stray += token[0]
    if game:
        yield game.error("this game does not end in ;)")


def _ggf(game: _Draft) -> Game:
    tags = game.tags
    if tags.get("GM", "othello").casefold() not in ("othello", "reversi"):
        return game.error(f"this is a game of {tags['GM'][:20]!r}, not of Othello")
    if "a" in tags.get("TY", ""):
        return game.error("this is an anti game, which the side with fewer discs wins")
    keys = {"black": tags.get("PB"), "white": tags.get("PW"), "result": tags.get("RE")}
    if "BO" in tags:
        setup = re.fullmatch(r"(\d+)([-*O\s]+)([*O])", tags["BO"], re.IGNORECASE)
        if not setup:
            return game.error("BO should be the size, the squares as -, * or O, and * or O to move")
        side = "black" if setup[3] == "*" else "white"
        keys |= {"size": setup[1], "board": "".join(setup[2].split()), "to_move": side}
    elif size := re.search(r"\d+", tags.get("TY", "")):
        keys["size"] = size[0]
    return game.document(keys | {"source": game.occasion("PC", "DT")})


def has_transcripts(source: Source) -> bool:
    """Whether the first line that is no comment begins with two moves."""
    first = next((row for row in source.text().splitlines() if _COMMENT.sub("", row).strip()), "")
    return bool(_TRANSCRIPT.match(first))


def read_transcripts(source: Source) -> Iterator[Game]:
    """A game on each line, perhaps with its result. Numbered moves may run on over more lines."""
    games: list[_Draft] = []
    for line, row in enumerate(source.text().splitlines(), 1):
        if not (moves := _COMMENT.sub("", row).strip()):
            continue
        if not games or not _LATER_MOVE_NUMBER.match(moves):
            games.append(_Draft(source, line))
        if result := re.search(f"{_RESULT}$", moves):
            moves, games[-1].tags["result"] = moves[: result.start()], result[0]
        games[-1].moves.append((moves, line))
    return (game.document(game.tags) for game in games)
