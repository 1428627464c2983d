"""Least squares for the patterns' tables and the weights of the features beside them."""

from collections.abc import Callable
from typing import NamedTuple

import numba
import numpy as np

from pyclingo_glue.core.kernel import Kernel, Signature, Sum, lift, native
from pyclingo_glue.engines import games as no_search
from pyclingo_glue.engines.games.signatures import DIGITS, POSITION, layout_of

# Most entries are seen too seldom to be fitted alone. These pull an entry towards 0, towards
# itself in the next stage, and towards minus the entry with the colours swapped.
SHRINKING, SMOOTHING, MIRRORING = 0.5, 120.0, 15.0
FEATURE_SHRINKING = 20.0


class Phase(NamedTuple):
    """The samples that have the same number of empty cells."""

    stage: int
    entries: np.ndarray
    sizes: np.ndarray
    """Of the features."""
    solver: np.ndarray
    labels: np.ndarray

    def weights(self, values: np.ndarray) -> np.ndarray:
        """Those with which the features come nearest to the values."""
        return self.solver @ (values @ self.sizes)

    def unexplained(self, values: np.ndarray) -> np.ndarray:
        return values - self.sizes @ self.weights(values).astype("f4")


class Regression:
    def __init__(self, program: str) -> None:
        kernel = lift(program)
        self.layout = layout_of(kernel)
        self.features = _features(kernel)
        self._measures = native.load(program, _measures, no_search).values()
        self.twin, self.swapped = self._equivalents(kernel)
        self.tables = np.zeros((max(self.layout.stages) + 1, self.layout.stage_size), "f4")

    def _equivalents(self, kernel: Kernel) -> tuple[np.ndarray, np.ndarray]:
        """For each entry: the first of its mirror images, and that with the colours swapped."""
        moved: dict[str, dict[str, list[int]]] = {}
        for name, motion, _, cell in kernel.facts("moved", 4):
            moved.setdefault(str(name), {}).setdefault(str(motion), []).append(cell.number)
        twins, swaps = [], []
        for name, [(start, cells), *_] in self.layout.images.items():
            powers = DIGITS ** np.arange(len(cells))
            digits = np.arange(DIGITS ** len(cells))[:, None] // powers % DIGITS
            onto_itself = [image for image in moved[name].values() if {*image} == {*cells}]
            orders = [[cells.index(cell) for cell in image] for image in onto_itself]
            twin = start + np.min([digits[:, order] @ powers for order in orders], axis=0)
            twins.append(twin)
            swaps.append(twin[-digits % DIGITS @ powers])
        return np.concatenate(twins), np.concatenate(swaps)

    def phases(self, samples: np.ndarray) -> dict[int, Phase]:
        empties = np.bitwise_count(~(samples["own"] | samples["foe"]))
        return {int(n): self._phase(samples[empties == n], n) for n in np.unique(empties)}

    def _phase(self, samples: np.ndarray, empties: int) -> Phase:
        own, foe = samples["own"].copy(), samples["foe"].copy()
        images = [image for each in self.layout.images.values() for image in each]
        entries = np.empty((len(samples), len(images)), "u4")
        for column, (start, cells) in enumerate(images):
            entries[:, column] = self.twin[start + _indices(own, foe, np.array(cells, "u8"))]
        words = own.tolist(), foe.tolist()
        packed = np.stack([np.fromiter(map(each, *words), "<i8") for each in self._measures], 1)
        sizes = packed.view("u1")[:, : len(self.features)].astype("f8")
        solver = np.linalg.inv(sizes.T @ sizes + FEATURE_SHRINKING * np.eye(len(self.features)))
        stage = self.layout.stages[empties]
        return Phase(stage, entries, sizes.astype("f4"), solver, samples["label"].copy())

    def fit(self, phases: dict[int, Phase], steps: int) -> dict[int, np.ndarray]:
        """Improve the tables, and give the features' weights by the number of empty cells."""

        def spread(values_of: Callable[[Phase], np.ndarray]) -> np.ndarray:
            sums = np.zeros_like(self.tables)
            for phase in phases.values():
                _add_to_entries(sums[phase.stage], phase.entries, values_of(phase))
            return sums

        def normal(tables: np.ndarray) -> np.ndarray:
            seen = spread(lambda phase: phase.unexplained(looked_up(tables, phase)))
            return seen + self._penalty(tables)

        counts = spread(lambda phase: np.ones_like(phase.labels)) + SHRINKING + MIRRORING

        def precondition(rest: np.ndarray) -> np.ndarray:
            return rest / (counts + 2 * SMOOTHING) + rest.sum(axis=0) / counts.sum(axis=0)

        # Conjugate gradients. The features are solved for exactly within each step.
        rest = spread(lambda phase: phase.unexplained(phase.labels)) - normal(self.tables)
        direction = guess = precondition(rest)
        size = _dot(rest, guess)
        for _ in range(steps):
            change = normal(direction)
            stride = size / _dot(direction, change)
            self.tables += stride * direction
            rest -= stride * change
            guess = precondition(rest)
            size, last_size = _dot(rest, guess), size
            direction = guess + size / last_size * direction
        return {
            empties: phase.weights(phase.labels - looked_up(self.tables, phase))
            for empties, phase in phases.items()
        }

    def _penalty(self, tables: np.ndarray) -> np.ndarray:
        pull = SHRINKING * tables + MIRRORING * (tables + tables[:, self.swapped])
        steps = SMOOTHING * np.diff(tables, axis=0)
        pull[1:] += steps
        pull[:-1] -= steps
        return pull * (self.twin == np.arange(len(self.twin)))

    def as_bytes(self) -> bytes:
        entries = np.round(self.tables[:, self.twin] / self.layout.unit)
        return entries.clip(-127, 127).astype("i1").tobytes()


def _features(kernel: Kernel) -> list[str]:
    return [str(feature) for [feature] in kernel.facts("beside_patterns", 1)]


def _measures(kernel: Kernel) -> dict[str, Signature]:
    """Functions that each give the sizes of eight features, as the bytes of a word."""
    words = [f"counted(now,{feature},_)" for feature in _features(kernel)]
    eights = [words[first : first + 8] for first in range(0, len(words), 8)]
    sums = [Sum({word: 256**place for place, word in enumerate(each)}) for each in eights]
    return {f"sizes{place}": Signature(POSITION, [each]) for place, each in enumerate(sums)}


def looked_up(tables: np.ndarray, phase: Phase) -> np.ndarray:
    return _sums(tables[phase.stage], phase.entries)


def _dot(first: np.ndarray, second: np.ndarray) -> float:
    return float(np.sum(first * second, dtype="f8"))


@numba.njit
def _indices(own, foe, cells):
    indices, one = np.zeros(len(own), np.uint64), np.uint64(1)
    for cell in cells[::-1]:
        for row in range(len(own)):
            digit = (own[row] >> cell & one) + ((foe[row] >> cell & one) << one)
            indices[row] = indices[row] * np.uint64(DIGITS) + digit
    return indices


@numba.njit(fastmath=True)
def _sums(table, entries):
    sums = np.empty(len(entries), np.float32)
    for row in range(len(entries)):
        total = np.float32(0)
        for column in range(entries.shape[1]):
            total += table[entries[row, column]]
        sums[row] = total
    return sums


@numba.njit
def _add_to_entries(table, entries, values):
    for row in range(len(entries)):
        for column in range(entries.shape[1]):
            table[entries[row, column]] += values[row]
