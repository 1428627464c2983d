"""Fit the patterns and Multi-ProbCut by self-play: `patterns.tables` and `learnt.lp` of reversi.

    python -m benchmarks.reversi.fit_patterns

The first round is played with the named features alone, and each later one with the tables so far.
"""

import textwrap
from collections.abc import Iterable
from pathlib import Path

import click
import numpy as np

from benchmarks.reversi.regression import Regression
from benchmarks.reversi.self_play import positions, self_play
from pyclingo_glue.core.encodings import BUNDLED
from pyclingo_glue.core.files import write_whole
from pyclingo_glue.engines.games.engine import Engine
from pyclingo_glue.engines.games.loading import compiled
from pyclingo_glue.engines.games.search import probe_depth
from pyclingo_glue.kinds.games.reversi import Reversi

LEARNT = "reversi/learnt.lp"
ROUNDS = (8, 4, 4, 4)  # batches of games
BATCH, DEPTH, STEPS = 5000, 4, 40
PROBED_EMPTIES, PROBED_DEPTHS, PROBES = range(12, 53, 8), range(3, 9), 100
HEADER = """\
% Written by `python -m benchmarks.reversi.fit_patterns`, from model-labelled self-play.
%
% learnt(F,(E,W)): with E empty cells, each cell of the feature F is worth W hundredths of a disc.
% probe_error(Term,(E,W)): a search of depth D differs from its shallow probe by about the W of
% `start` plus D times that of `depth`.

"""


def program(*left_out: str) -> str:
    rulebook = Reversi().rulebook()
    rulebook = rulebook._replace(encodings=rulebook.encodings.without(left_out))
    return rulebook.text("reversi/engine.lp")


def pooled(start: str, items: Iterable[str], end: str) -> str:
    text = f"{start}{'; '.join(items)}{end}"
    return textwrap.fill(text, 100, subsequent_indent="    ", break_on_hyphens=False) + "\n"


def weight_facts(features: list[str], weights: dict[int, np.ndarray]) -> str:
    rows = {feature: [] for feature in features}
    for empties, row in weights.items():
        for feature, weight in zip(features, row, strict=True):
            rows[feature].append(f"{empties},{round(weight)}")
    return "".join(pooled(f"learnt({feature},(", row, ")).") for feature, row in rows.items())


def probe_errors(engine: Engine, samples: np.ndarray) -> list[float]:
    """By depth: how far a search of these positions strays from its probe."""
    values = []
    for position in positions(samples):
        engine.forget()
        values.append([engine.find(position, depth).value for depth in range(PROBED_DEPTHS.stop)])
    by_depth = np.array(values).T
    gaps = [by_depth[depth] - by_depth[probe_depth(depth)] for depth in PROBED_DEPTHS]
    return [float(np.sqrt(np.mean(gap**2.0))) for gap in gaps]


def probcut_facts(engine: Engine, samples: np.ndarray) -> str:
    """One slope over the depths, in proportion to each phase's own level."""
    empties = np.bitwise_count(~(samples["own"] | samples["foe"]))
    errors = np.array(
        [probe_errors(engine, samples[empties == n][-PROBES:]) for n in PROBED_EMPTIES]
    )
    levels = errors.mean(axis=1)
    slope, start = np.polyfit(PROBED_DEPTHS, (errors / levels[:, None]).mean(axis=0), 1)
    by_empties = list(enumerate(np.interp(range(65), PROBED_EMPTIES, levels)))
    facts = ""
    for term, factor in (("start", start), ("depth", max(slope, 0))):
        items = (f"{count},{round(level * factor)}" for count, level in by_empties)
        facts += pooled(f"probe_error({term},(", items, ")).")
    return facts


def batch(engine: Engine, seed: int, folder: Path | None) -> np.ndarray:
    file = folder / f"{seed}.npy" if folder else None
    if file and file.exists():
        return np.load(file)
    samples = self_play(engine, BATCH, DEPTH, seed)
    if file:
        np.save(file, samples)
    return samples


@click.command()
@click.option("--rounds", default=len(ROUNDS), help="Stop after so many.")
@click.option(
    "--keep",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder for the games. Those that it has are not played again.",
)
def fit_patterns(rounds: int, keep: Path | None) -> None:
    rules = program(LEARNT)
    regression, batches = Regression(rules), []
    engine = Engine(compiled(program("reversi/patterns.lp")), table_bits=12)
    for size in ROUNDS[:rounds]:
        batches += [batch(engine, len(batches) + number, keep) for number in range(size)]
        samples = np.concatenate(batches)
        weights = regression.fit(regression.phases(samples), STEPS)
        facts, tables = weight_facts(regression.features, weights), regression.as_bytes()
        engine = Engine(compiled(rules + facts), table_bits=12, patterns=tables)
        print(f"fitted on {len(samples):,} positions", flush=True)
    write_whole(BUNDLED / LEARNT, f"{HEADER}{facts}\n{probcut_facts(engine, samples)}")
    (BUNDLED / "reversi/patterns.tables").write_bytes(tables)


if __name__ == "__main__":
    fit_patterns()
