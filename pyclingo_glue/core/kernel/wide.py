"""LLVM instructions for bitboards of several words, each held in one vector."""

from collections.abc import Sequence
from functools import reduce

from llvmlite import ir

from pyclingo_glue.core.kernel.gates import Gate, Loop
from pyclingo_glue.core.kernel.lowering import WIDTH, WORD, Value, call, write_loop
from pyclingo_glue.core.kernel.primitives import MULTIPLIERS
from pyclingo_glue.core.kernel.refusals import LiftError

_INDEX = ir.IntType(32)
_BYTE = ir.IntType(8)


class Vectors:
    """The functions of `bitboards.py`, written at a builder's position."""

    def __init__(self, builder: Value, words: int) -> None:
        self.build, self.words, self.type = builder, words, ir.VectorType(WORD, words)

    def constant(self, board: int) -> Value:
        return self.type([board >> WIDTH * lane & (1 << WIDTH) - 1 for lane in range(self.words)])

    def nothing(self) -> Value:
        return self.constant(0)

    def load(self, memory: Value, address: Value) -> Value:
        return self.build.load(self._pointer(memory, address), align=8)

    def store(self, memory: Value, address: Value, board: Value) -> Value:
        self.build.store(board, self._pointer(memory, address), align=8)
        return address

    def single(self, cell: Value) -> Value:
        build = self.build
        starts = self.type([WIDTH * lane for lane in range(self.words)])
        places = build.sub(self._spread(cell), starts)
        is_here = build.icmp_unsigned("<", places, self._each(WIDTH))
        return build.select(is_here, build.shl(self._each(1), places), self.nothing())

    def has(self, board: Value, cell: Value) -> Value:
        return self.some(self.build.and_(board, self.single(cell)))

    def some(self, board: Value) -> Value:
        lanes = self._lanes_in_use(board)
        return self.build.icmp_unsigned("!=", lanes, lanes.type(0))

    def differ(self, left: Value, right: Value) -> Value:
        return self.some(self.build.xor(left, right))

    def first(self, board: Value) -> Value:
        build, zero_is_poison = self.build, ir.IntType(1)(0)
        lane = build.cttz(build.zext(self._lanes_in_use(board), WORD), zero_is_poison)
        word = build.extract_element(board, build.and_(lane, WORD(self.words - 1)))
        return build.add(build.mul(lane, WORD(WIDTH)), build.cttz(word, zero_is_poison))

    def size(self, board: Value) -> Value:
        counts = call(self.build, "llvm.ctpop", self.type, board)
        return call(self.build, "llvm.vector.reduce.add", WORD, counts)

    def digest(self, board: Value, salt: Value) -> Value:
        build, result = self.build, salt
        for lane in range(self.words):
            result = self._mixed(result, MULTIPLIERS[0])
            result = build.add(result, build.extract_element(board, WORD(lane)))
        return reduce(self._mixed, MULTIPLIERS, result)

    def shift(self, board: Value, distance: int) -> Value:
        build = self.build
        if distance % 8 == 0:
            octets = build.bitcast(board, ir.VectorType(_BYTE, 8 * self.words))
            return build.bitcast(self._lanes_moved(octets, distance // 8), self.type)
        lanes, rest = divmod(distance, WIDTH)
        kept = build.shl(self._lanes_moved(board, lanes), self._each(rest))
        carried = build.lshr(self._lanes_moved(board, lanes + 1), self._each(WIDTH - rest))
        return build.or_(kept, carried)

    def _mixed(self, word: Value, multiplier: int) -> Value:
        product = self.build.mul(word, WORD(multiplier))
        return self.build.xor(product, self.build.lshr(product, WORD(WIDTH // 2)))

    def _lanes_moved(self, vector: Value, distance: int) -> Value:
        count = vector.type.count
        sources = [lane - distance for lane in range(count)]
        picks = [source if 0 <= source < count else count for source in sources]
        return self.build.shuffle_vector(
            vector, vector.type(None), ir.VectorType(_INDEX, count)(picks)
        )

    def _lanes_in_use(self, board: Value) -> Value:
        in_use = self.build.icmp_unsigned("!=", board, self.nothing())
        return self.build.bitcast(in_use, ir.IntType(self.words))

    def _each(self, number: int) -> Value:
        return self.type([number] * self.words)

    def _spread(self, word: Value) -> Value:
        vector = self.build.insert_element(self.nothing(), word, WORD(0))
        return self.build.shuffle_vector(vector, vector, ir.VectorType(_INDEX, self.words)(None))

    def _pointer(self, memory: Value, address: Value) -> Value:
        return self.build.bitcast(self.build.gep(memory, [address]), self.type.as_pointer())


class WideLowering:
    """Writes the instructions for gates. A flag is a bitboard of all zeros or all ones."""

    def __init__(self, vectors: Vectors, inputs: Sequence[Value]) -> None:
        self.vectors, self.inputs = vectors, inputs
        self.values: dict[Gate, Value] = {}
        self.finished: set[Loop] = set()

    def value(self, gate: Gate) -> Value:
        if gate not in self.values:
            self.values[gate] = self._compute(gate)
        return self.values[gate]

    def flag(self, truth: Value) -> Value:
        return self.vectors.build.select(truth, self.vectors.constant(-1), self.vectors.nothing())

    def _compute(self, gate: Gate) -> Value:
        vectors, build = self.vectors, self.vectors.build
        parts = [self.value(operand) for operand in gate.operands]
        match gate.op:
            case "input":
                return self.inputs[gate.value]
            case "const":
                return vectors.constant(gate.value)
            case "and":
                masks = [vectors.constant(gate.value)] if gate.needs_mask else []
                return reduce(build.and_, masks + parts)
            case "or":
                return reduce(build.or_, parts)
            case "not":
                return build.xor(parts[0], vectors.constant(-1))
            case "shift":
                return vectors.shift(parts[0], gate.value)
            case "any":
                return self.flag(vectors.some(parts[0]))
            case "settled":
                loop, word = gate.value
                if loop not in self.finished:
                    self.finished.add(loop)
                    write_loop(build, loop, self.value, self.values.__setitem__, vectors.differ)
                return self.value(word)
        raise LiftError("an aggregate cannot be compiled for more than 64 cells")
