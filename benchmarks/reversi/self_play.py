"""Model-labelled positions, from games that the engine plays against itself."""

import random
from collections.abc import Iterator

import numpy as np

from pyclingo_glue.engines.games.engine import Engine
from pyclingo_glue.engines.games.game import Position
from pyclingo_glue.engines.games.search import PASS
from pyclingo_glue.kinds.games.reversi import Reversi

SAMPLE = np.dtype([("own", "u8"), ("foe", "u8"), ("label", "f4")])
START = Reversi().record.position
RANDOM_MOVES = (8, 14)  # a game begins with between so many
STRAY = 0.06  # the share of later moves that are random: a search meets many bad positions
SOLVED_EMPTIES = 12
HINDSIGHT = 0.8  # how much of a label comes from later in the game


def labelled_game(engine: Engine, depth: int, rng: random.Random) -> Iterator[tuple]:
    """One game's positions, last first, each with its value in hundredths of a disc."""
    position, steps = START, []
    empties = engine.empties(position)
    random_until = empties - rng.randint(*RANDOM_MOVES)
    while empties:
        is_solved = empties <= SOLVED_EMPTIES
        if not engine.functions["legal"](*position):
            if not engine.moves(position):
                break
            steps.append((position, None, 1.0))  # the search never estimates before a pass
            position = engine.play(position, PASS)
            continue
        value, best = engine.search(position, empties if is_solved else depth)
        is_random = empties > random_until or rng.random() < STRAY
        move = rng.choice(engine.moves(position)) if is_random else best
        steps.append((position, value, HINDSIGHT if move == best and not is_solved else 0.0))
        position, empties = engine.play(position, move), empties - 1
    label = engine.functions["score"](*position)
    for position, value, hindsight in reversed(steps):
        label = (1 - hindsight) * (value or 0) - hindsight * label
        if value is not None:
            yield *position, label


def self_play(engine: Engine, games: int, depth: int, seed: int) -> np.ndarray:
    rng = random.Random(seed)
    engine.quick_depth = SOLVED_EMPTIES
    engine.forget()
    samples = (sample for _ in range(games) for sample in labelled_game(engine, depth, rng))
    return np.fromiter(samples, SAMPLE)


def positions(samples: np.ndarray) -> Iterator[Position]:
    return map(Position, samples["own"].tolist(), samples["foe"].tolist())
