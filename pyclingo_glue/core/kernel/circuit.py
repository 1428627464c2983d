"""From a lifted program to the gates of one function: strata, doubling and fixpoint loops."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from pyclingo_glue.core.kernel.gates import Gate, Gates, Loop
from pyclingo_glue.core.kernel.lifting import (
    AUXILIARY,
    EVERY_CELL,
    Kernel,
    Literal,
    Shape,
    Threshold,
    is_bitboard,
)
from pyclingo_glue.core.kernel.patterns import TABLES, Patterns
from pyclingo_glue.core.kernel.refusals import LiftError, defines, needs_auxiliary, negates, refusal

LARGEST_AGGREGATE = 1 << 16
NAME_A_HELPER = (
    "an aggregate, a condition or `_` over the position may only define a flag;"
    " name a helper predicate"
)


@dataclass(frozen=True)
class Sum:
    """An output that adds up the sizes of bitboards (a true flag has 1), each times a weight.

    A weight may be a table, whose index is the size of the bitboard `by`.
    """

    weights: Mapping[str, int | Sequence[int]]
    by: str = ""
    patterns: Patterns | None = None


@dataclass(frozen=True)
class Signature:
    """What a function takes and gives, as names such as `box(now,_)` and `sealed(now)`."""

    inputs: Sequence[str]
    outputs: Sequence[str | Sum]


class Circuit:
    """The gates for what a signature's outputs need, and for nothing else."""

    def __init__(self, kernel: Kernel, signature: Signature, width: int | None = None) -> None:
        self.kernel = kernel
        self.gates = Gates(width)
        self.built = {
            name: self.gates.make("input", (), place, self._cells(name))
            for place, name in enumerate(signature.inputs)
        }
        self.outputs = [self._output(output) for output in signature.outputs]

    def _cells(self, name: str) -> int:
        cells = self.kernel.possible(name)
        if self.gates.width and cells >= 1 << self.gates.width:
            cause = f"{name} has cells beyond the {self.gates.width} that can be compiled"
            raise refusal(self.kernel.program, cause, defines(name))
        return cells

    def _output(self, output: str | Sum) -> Gate:
        gates = self.gates
        if isinstance(output, str):
            for stratum in self._strata(output, [], {}):
                self._build(stratum)
            return self.built[output]
        weighted = []
        for name, weight in output.weights.items():
            bits = gates.conjunction([self._output(name)], EVERY_CELL if is_bitboard(name) else 1)
            if isinstance(weight, int):
                weighted.append((bits, gates.const(weight)))
            else:
                weighted.append((bits, self._by_size(output.by, weight, f"{name} lacks a weight")))
        total = gates.total(weighted)
        if output.patterns and output.patterns.patterns:
            return gates.make("add", [total, self._entries(output.patterns, output.by)])
        return total

    def _by_size(self, bitboard: str, table: Sequence[int], lack: str) -> Gate:
        size = self.gates.make("count", [self._output(bitboard)])
        if len(table) <= self._cells(bitboard).bit_count():
            raise LiftError(f"{lack} for some sizes of {bitboard}")
        return self.gates.make("lookup", [size], tuple(table))

    def _entries(self, patterns: Patterns, by: str) -> Gate:
        gates = self.gates
        if TABLES not in self.built:
            raise LiftError("patterns need TABLES among the inputs")
        stage = gates.const(0)
        if patterns.stages:
            stage = self._by_size(by, patterns.stages, "the patterns lack a stage")
        digits: list[Gate] = []
        for name in patterns.bitboards:  # a cell in two would make an index beyond its table
            digits.append(gates.conjunction([self._output(name), *map(gates.negation, digits)]))
        entries = gates.make("entries", [self.built[TABLES], stage, *digits], patterns)
        return gates.make("mul", [entries, gates.const(patterns.unit)])

    def _strata(self, name: str, stack: list[str], lowest: dict[str, int]) -> Iterator[list[str]]:
        """Tarjan's components of what is not built yet, each after those that it needs."""
        if name in self.built or name in lowest:
            return
        place = lowest[name] = len(stack)
        stack.append(name)
        for used, _ in self.kernel.literals(name):
            yield from self._strata(used, stack, lowest)
            if used not in self.built:
                lowest[name] = min(lowest[name], lowest[used])
        if lowest[name] == place:
            yield stack[place:][::-1]
            del stack[place:]

    def _build(self, stratum: list[str]) -> None:
        self._check(stratum)
        starts, recursive = {}, {}
        for name in stratum:
            shapes = self.kernel.shapes[name]
            recursive[name] = {
                shape: mask
                for shape, mask in shapes.items()
                if any(used in stratum for used, _, _ in shape)
            }
            plain = {shape: mask for shape, mask in shapes.items() if shape not in recursive[name]}
            counted = map(self._threshold, self.kernel.thresholds[name])
            starts[name] = self.gates.disjunction([self._derive(name, plain), *counted])
        name = stratum[0]
        own_literals = [lit for shape in recursive[name] for lit in shape if lit[0] == name]
        if not recursive[name]:
            self.built[name] = starts[name]
        elif len(stratum) == len(own_literals) == 1 and own_literals[0][1]:
            [(shape, mask)] = recursive[name].items()
            others = [self._literal(literal) for literal in shape if literal[0] != name]
            way = self.gates.conjunction(others, mask)
            self.built[name] = self._slide(starts[name], way, own_literals[0][1])
        else:
            self._fixpoint(starts, recursive)

    def _check(self, stratum: list[str]) -> None:
        kernel = self.kernel
        for name in stratum:
            self._cells(name)
            if name in kernel.externals:
                raise LiftError(f"the outputs depend on {name}, which is not among the inputs")
            for used, sign in kernel.literals(name):
                if is_bitboard(name) and used.startswith(AUXILIARY):  # each cell has its own
                    raise refusal(kernel.program, NAME_A_HELPER, defines(name), needs_auxiliary)
                if used not in stratum or sign:
                    continue
                named = [each for each in stratum if not each.startswith(AUXILIARY)]
                cause = f"{named[0]} depends on itself through a negation or an aggregate"
                if name in named and used in named:
                    raise refusal(kernel.program, cause, defines(name), negates(used))
                raise refusal(
                    kernel.program,
                    cause,
                    lambda rule: any(defines(each)(rule) for each in stratum),
                    needs_auxiliary,
                )

    def _literal(self, literal: Literal) -> Gate:
        name, distance, sign = literal
        bitboard = self.gates.shift(self.built[name], distance)
        return bitboard if sign else self.gates.negation(bitboard)

    def _derive(self, name: str, shapes: Mapping[Shape, int]) -> Gate:
        """The union of some bodies, with the unshifted literals that they share factored out."""
        gates = self.gates
        groups: dict[Shape, list[tuple[list[Gate], int]]] = defaultdict(list)
        for shape, mask in shapes.items():
            shifted = [self._literal(literal) for literal in shape if literal[1]]
            groups[tuple(literal for literal in shape if not literal[1])].append((shifted, mask))
        terms = []
        for shared, bodies in groups.items():
            guards = [self._literal(literal) for literal in shared]
            cover = reduce(or_, (mask for _, mask in bodies))
            if not any(gates.conjunction(rest, cover & ~mask).support for rest, mask in bodies):
                bodies = [(rest, EVERY_CELL) for rest, _ in bodies]  # one mask does for all
            if any(rest for rest, _ in bodies):
                guards.append(gates.disjunction(gates.conjunction(*body) for body in bodies))
            terms.append((gates.conjunction(guards, cover), cover == EVERY_CELL))
        if is_bitboard(name):
            return gates.disjunction(term for term, _ in terms)
        anywhere = gates.some(gates.disjunction(term for term, is_flag in terms if not is_flag))
        return gates.disjunction([anywhere, *(term for term, is_flag in terms if is_flag)])

    def _threshold(self, threshold: Threshold) -> Gate:
        gates = self.gates
        limit = sum(weight * mask.bit_count() for (_, _, weight), mask in threshold.masks.items())
        if limit > LARGEST_AGGREGATE:
            cause = f"its weights add up to more than {LARGEST_AGGREGATE}"
            raise refusal(self.kernel.program, cause, needs_auxiliary)
        total = gates.total(
            (gates.conjunction([self._literal((name, 0, sign))], mask), gates.const(weight))
            for (name, sign, weight), mask in sorted(threshold.masks.items())
        )
        return gates.among(total, -1 << min(max(threshold.bound, 0), limit + 1), limit)

    def _slide(self, bitboard: Gate, way: Gate, distance: int) -> Gate:
        """Recursion in one direction needs no loop: double the stride up to the longest chain."""
        gates = self.gates
        steps, front = 0, bitboard.support
        while front := gates.moved(front, distance) & way.support:
            steps += 1
        stride = 1
        while steps > 0:
            advanced = gates.conjunction([way, gates.shift(bitboard, stride * distance)])
            bitboard = gates.disjunction([bitboard, advanced])
            steps -= stride
            if steps > stride:
                way = gates.conjunction([way, gates.shift(way, stride * distance)])
                stride *= 2
        return bitboard

    def _fixpoint(self, starts: dict[str, Gate], recursive: dict[str, dict[Shape, int]]) -> None:
        gates, loop, fed_back = self.gates, Loop(), []
        for name, shapes in recursive.items():
            for used in (used for shape in shapes for used, _, _ in shape):
                if used not in self.built:  # read before it is written, so a state of the loop
                    self.built[used] = gates.make("state", (), used, self._cells(used))
                    loop.states.append(self.built[used])
                    fed_back.append(used)
            self.built[name] = gates.disjunction([starts[name], self._derive(name, shapes)])
            loop.words.append(self.built[name])
        loop.starts = [starts[name] for name in fed_back]
        loop.updates = [self.built[name] for name in fed_back]
        for name, bitboard in zip(recursive, loop.words, strict=True):
            self.built[name] = gates.make("settled", (), (loop, bitboard), bitboard.support)
