"""Matches: each opening is played twice, with the colours swapped."""

import itertools
import math
import random
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import Source
from pyclingo_glue.core.text import plural, printable
from pyclingo_glue.kinds.games.record import Record
from pyclingo_glue.kinds.games.reversi.puzzle import Reversi
from pyclingo_glue.play.players import Forfeit, Player, Resignation

Z_95 = 1.96


class Outcome(NamedTuple):
    """One game. `black` is 0 if the first player had black; `points` are the first player's."""

    record: Record
    black: int
    points: float
    verdict: str
    is_forfeit: bool = False

    def to_yaml(self, name: str, players: Sequence[str]) -> str:
        source = f"black {players[self.black]}, white {players[1 - self.black]}: {self.verdict}"
        size, moves = self.record.grid.rows, self.record.transcript()
        game = Reversi.model_construct(name=name, source=printable(source), size=size, moves=moves)
        return game.to_yaml()


def random_openings(size: int, seed: int) -> Iterator[Record]:
    """As many random moves as the board has rows, less two."""
    rng, start, seen = random.Random(seed), Reversi(size=size).record, set[object]()
    while True:
        for _ in range(100):  # a small board runs out of new ones
            record = start
            while len(record.moves) < size - 2:
                record = record.then(rng.choice(record.legal))
            if record.position not in seen:
                break
        seen.add(record.position)
        yield record


def listed_openings(source: Source, size: int, seed: int) -> Iterator[Record]:
    """A file's transcripts, one a line, shuffled; again from the start if they run out."""
    rows = [row.partition("#")[0].strip() for row in source.text().splitlines()]
    lines = [(number, row) for number, row in enumerate(rows, 1) if row]
    if not lines:
        raise source.error("there is no opening in it", 1)
    random.Random(seed).shuffle(lines)
    for number, row in itertools.cycle(lines):
        try:
            yield Reversi(size=size, moves=row).record
        except InputError as error:
            raise source.error(error.cause, number) from None


def referee(players: Sequence[Player], record: Record, black: int) -> Outcome:
    """Play a game out."""
    while record.legal:
        mover, colour = (black + record.side) % 2, Reversi.sides[record.side]
        points_if_lost = 0 if mover == 0 else 1
        try:
            record = players[mover].play(record)
        except Resignation:
            return Outcome(record, black, points_if_lost, f"{colour} resigns")
        except Forfeit as fault:
            return Outcome(
                record, black, points_if_lost, f"{colour} forfeits: {fault}", is_forfeit=True
            )
    lead, discs = record.score(black), "-".join(map(str, record.piece_counts))
    return Outcome(record, black, 0.5 if lead == 0 else float(lead > 0), discs)


def summary(outcomes: Sequence[Outcome], players: Sequence[Player]) -> dict[str, Any]:
    """From the first player's side. An infinite Elo difference is None."""
    games, points = len(outcomes), [outcome.points for outcome in outcomes]
    score = sum(points) / games
    # Wilson's interval, which stays honest near 100%. Pairing only narrows the true one.
    spread = Z_95 * math.sqrt(score * (1 - score) / games + (Z_95 / games / 2) ** 2)
    middle, scale = score + Z_95**2 / games / 2, 1 + Z_95**2 / games
    return {
        "games": games,
        "wins": points.count(1),
        "draws": points.count(0.5),
        "losses": points.count(0),
        "score": score,
        "elo": _elo(score),
        "elo_interval": [_elo((middle - spread) / scale), _elo((middle + spread) / scale)],
        "cpu_seconds": [round(player.cpu_seconds, 3) for player in players],
        "forfeits": sum(outcome.is_forfeit for outcome in outcomes),
    }


def summary_text(figures: dict[str, Any]) -> str:
    first, second = figures["players"]
    elo, (low, high) = figures["elo"], figures["elo_interval"]
    infinite = "+inf" if figures["score"] > 0.5 else "-inf"
    return (
        f"{first} scores {figures['score']:.1%} against {second} in"
        f" {plural(figures['games'], 'game')}: {figures['wins']} won, {figures['draws']} drawn,"
        f" {figures['losses']} lost; {plural(figures['forfeits'], 'forfeit')}\n"
        f"Elo {_signed(elo, infinite)} (95%: {_signed(low, '-inf')} to {_signed(high, '+inf')})\n"
        f"CPU time {figures['cpu_seconds'][0]:.2f} s against {figures['cpu_seconds'][1]:.2f} s\n"
        f"transcripts in {figures['transcripts']}"
    )


def _signed(elo: int | None, infinite: str) -> str:
    return infinite if elo is None else f"{elo:+}"


def _elo(score: float) -> int | None:
    return round(400 * math.log10(score / (1 - score))) if 1e-9 < score < 1 - 1e-9 else None
