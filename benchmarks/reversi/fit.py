"""Fit the evaluation's weights by self-play, and write `encodings/reversi/weights.lp`.

    python -m benchmarks.reversi.fit --seed 1

It starts from no weights at all. Each round plays games with the weights so far, labels their
positions with solved or searched values, and solves a least-squares problem for the next weights.
"""

import random
from collections.abc import Iterator

import click
import numpy as np

from pyclingo_glue.core.encodings import BUNDLED
from pyclingo_glue.core.files import write_whole
from pyclingo_glue.core.kernel import Signature, Sum, function, lift
from pyclingo_glue.engines.games.engine import Engine
from pyclingo_glue.engines.games.game import Position
from pyclingo_glue.engines.games.loading import compiled
from pyclingo_glue.engines.games.signatures import POSITION, UNIT
from pyclingo_glue.kinds.games.reversi import Reversi

WEIGHTS = "reversi/weights.lp"
KNOTS = range(0, 61, 10)
ROUNDS = [(500, 2), (500, 3), (1000, 4), (1000, 4), (2000, 4), (5000, 5)]  # games, depth
RANDOM_START = 10  # moves; a match's openings are shorter, so none of them is fitted on
STRAY = 0.08  # the share of random moves: a search meets many bad positions
SOLVED_EMPTIES = 14
HINDSIGHT = 0.75  # how much of a label comes from later in the game
SMOOTHING, SHRINKING, MIRRORING = 30.0, 3.0, 300.0
HEADER = """\
% What each cell of a feature is worth, in hundredths of a disc, with 0, 10, ... 60 cells empty.
% Written by `python -m benchmarks.reversi.fit --seed {seed}`, from model-labelled self-play.

"""


def self_play(engine: Engine, depth: int, rng: random.Random) -> Iterator[tuple[Position, float]]:
    """One game's positions, last first, each with its value in hundredths of a disc."""
    position, steps = Reversi().record.position, []
    while moves := engine.moves(position):
        empties = engine.empties(position)
        move = rng.choice(moves)
        if empties <= 60 - RANDOM_START:
            best = engine.find(position, empties if empties <= SOLVED_EMPTIES else depth)
            move = move if rng.random() < STRAY else best.move
            steps.append((position, best, move))
        position = engine.play(position, move)
    label = 0.0
    for position, best, move in reversed(steps):
        hindsight = HINDSIGHT if move == best.move and not best.exact else 0
        label = (1 - hindsight) * best.value - hindsight * label
        if move:  # the search never estimates a position that has to be passed
            yield position, label


def penalty(features: list[str]) -> np.ndarray:
    """Prefer small weights, like those of the next knot and opposite to the other side's."""
    knots, alone = np.eye(len(KNOTS)), np.eye(len(features))
    steps = np.diff(knots, axis=0)
    pairs = np.array(
        [
            alone[place] + alone[features.index(feature.replace("own", "foe", 1))]
            for place, feature in enumerate(features)
            if feature.startswith("own")
        ]
    )
    over_knots = SMOOTHING * steps.T @ steps + SHRINKING * knots
    return np.kron(over_knots, alone) + MIRRORING * np.kron(knots, pairs.T @ pairs)


def regress(
    features: list[str], empties: np.ndarray, sizes: np.ndarray, labels: np.ndarray
) -> tuple[np.ndarray, float]:
    """Weights by knot and feature, and the error that is left."""
    gram = penalty(features)
    moments = np.zeros(len(gram))
    shares = np.maximum(0, 1 - abs(np.arange(61)[:, None] - np.array(KNOTS)) / KNOTS.step)
    for phase in np.unique(empties):
        rows, values = sizes[empties == phase], labels[empties == phase]
        gram += np.kron(np.outer(shares[phase], shares[phase]), rows.T @ rows)
        moments += np.kron(shares[phase], rows.T @ values)
    weights = np.linalg.solve(gram, moments).reshape(len(KNOTS), len(features))
    errors = ((shares[empties] @ weights) * sizes).sum(axis=1) - labels
    return weights, float(np.sqrt(np.mean(errors**2)))


def as_facts(features: list[str], weights: np.ndarray) -> str:
    rows = (",".join(f"{round(weight):5}" for weight in row) for row in weights.T)
    return "".join(
        f"fitted({feature + ',':32}{row}).\n" for feature, row in zip(features, rows, strict=True)
    )


@click.command()
@click.option("--seed", default=1)
def fit(seed: int) -> None:
    rulebook = Reversi().rulebook()
    unweighted = rulebook._replace(
        encodings=rulebook.encodings.without([WEIGHTS, "reversi/patterns.lp"])
    )
    rules = unweighted.text("reversi/engine.lp")
    kernel = lift(rules)
    features = [str(feature) for feature, _ in kernel.facts("group", 2)]
    counts = [Sum({f"counted(now,{feature},_)": 1}) for feature in features]
    measure = function(kernel, Signature(POSITION, counts))

    rng, facts = random.Random(seed), ""
    for games, depth in ROUNDS:
        engine = Engine(compiled(rules + facts), table_bits=12)
        labelled = dict(sample for _ in range(games) for sample in self_play(engine, depth, rng))
        weights, error = regress(
            features,
            np.array([engine.empties(position) for position in labelled]),
            np.array([measure(*position) for position in labelled], dtype=float),
            np.array(list(labelled.values())),
        )
        facts = as_facts(features, weights)
        print(f"{len(labelled):,} positions at depth {depth}: error {error / UNIT:.2f} discs")
    write_whole(BUNDLED / WEIGHTS, HEADER.format(seed=seed) + facts)


if __name__ == "__main__":
    fit()
