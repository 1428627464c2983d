"""The share of truly dead positions that each deadlock rule catches, without any search.

A game pushes at random until the position is dead, as exhaustive search tells; that first dead
position counts. The levels are those of Microban with at most 3 boxes and 30 squares.

    python -m benchmarks.sokoban.catch_rate
"""

import random
from collections import Counter

import pyclingo_glue as glue
from pyclingo_glue.kinds.sokoban.diagnosis import Diagnosis
from pyclingo_glue.kinds.sokoban.level import Level
from tests.sokoban.oracle import RULES, Game

GAMES_A_LEVEL = 200


def first_dead_positions(game, rng):
    """A game that is won instead, or that lasts 1,000 pushes, has none."""
    for _ in range(GAMES_A_LEVEL):
        position = game.start
        for _ in range(1000):
            if position not in game.distance:
                yield position
            if not game.distance.get(position):
                break
            position = rng.choice(list(game.moves[position].values()))


def caught(levels):
    """For each rule, and for `any` of them, how many of the `games` it catches."""
    rng, counts = random.Random(1), Counter()
    for level in levels:
        positions = Counter(first_dead_positions(Game(level), rng))
        diagnosis = Diagnosis(level, positions)
        for position, games in positions.items():
            rules = set(diagnosis.findings[position].deadlocks)
            if diagnosis.losing_line(position):
                rules.add("forced_move")
            if rules:
                rules.add("any")
            counts.update(dict.fromkeys(["games", *rules], games))
    return counts


def small_levels():
    levels = (Level.parse(puzzle.level) for puzzle in glue.load_all(glue.example_path("microban")))
    return [level for level in levels if len(level.boxes) <= 3 and len(level.floor) <= 30]


if __name__ == "__main__":
    levels = small_levels()
    counts = caught(levels)
    print(f"{counts['games']:,} games on {len(levels)} levels")
    for rule in [*RULES, "any"]:
        print(f"{rule:15}{counts[rule] / counts['games']:7.1%}")
