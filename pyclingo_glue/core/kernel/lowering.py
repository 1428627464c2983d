"""Gates to LLVM instructions on 64-bit words, with like gates side by side in vector lanes.

The eight directions of a board differ only in masks and distances. Where an `or` or an `and` joins
such look-alikes, one vector instruction serves them all. A processor that `rotates` vectors takes
all eight at once; any other takes the four that shift left, then the four that shift right.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial, reduce
from itertools import groupby
from typing import Any

from llvmlite import ir

from pyclingo_glue.core.kernel.gates import Gate, Loop
from pyclingo_glue.core.kernel.patterns import Patterns

WIDTH = 64
WORD = ir.IntType(WIDTH)
BYTE = ir.IntType(8)
VECTOR_BYTES = 32
FEWEST_LANES = 4
FEWEST_STEPS = 3  # below this, moving in and out of the vector unit costs more than it saves

Value = Any  # llvmlite has no type annotations
Lanes = tuple[Gate, ...]


def call(builder: Value, name: str, result: Value, *arguments: Value) -> Value:
    """Call the LLVM intrinsic `name`, in its form for the first argument's type."""
    kind = arguments[0].type
    name += f".v{kind.count}i64" if isinstance(kind, ir.VectorType) else ".i64"
    signature = ir.FunctionType(result, [argument.type for argument in arguments])
    declared = builder.module.globals.get(name) or ir.Function(builder.module, signature, name)
    return builder.call(declared, arguments)


def write_loop(
    build: Value,
    loop: Loop,
    value: Callable[[Gate], Value],
    define: Callable[[Gate, Value], None],
    differ: Callable[[Value, Value], Value],
) -> None:
    """Repeat a loop's updates until no state changes. `define` gives a state its `value`."""
    for gate in loop.invariants():  # any loop that they need must come first
        value(gate)
    starts = [value(start) for start in loop.starts]
    before, body, after = build.block, build.append_basic_block(), build.append_basic_block()
    build.branch(body)
    build.position_at_end(body)
    states = [build.phi(start.type) for start in starts]
    for gate, state in zip(loop.states, states, strict=True):
        define(gate, state)
    for word in loop.words:
        value(word)
    changes = []
    for state, start, update in zip(states, starts, loop.updates, strict=True):
        state.add_incoming(start, before)
        state.add_incoming(value(update), body)
        changes.append(differ(state, value(update)))
    build.cbranch(reduce(build.or_, changes), body, after)
    build.position_at_end(after)


class Lowering:
    """Writes the instructions for gates at a builder's position."""

    def __init__(self, builder: Value, inputs: Sequence[Value], rotates: bool) -> None:
        self.builder, self.inputs, self.rotates = builder, inputs, rotates
        self.values: dict[Lanes, Value] = {}
        self.finished: set[Loop] = set()
        self.outlines: dict[Gate, int] = {}
        self.numbering: dict[object, int] = {}

    def value(self, *lanes: Gate) -> Value:
        """One gate as a word, or look-alikes as a vector."""
        if lanes not in self.values:
            same = len(lanes) > 1 and len(set(lanes)) == 1
            self.values[lanes] = self._spread(lanes) if same else self._compute(lanes)
        return self.values[lanes]

    def _outline(self, gate: Gate) -> int:
        """Equal for gates that differ only in masks, distances and constants."""
        if gate not in self.outlines:
            key: object = gate
            if gate.op not in ("input", "state", "settled", "lookup", "entries"):
                detail = gate.value if gate.op == "among" else None
                if gate.op == "shift" and not self.rotates:
                    detail = gate.value > 0
                key = (gate.op, detail, *map(self._outline, gate.operands))
            self.outlines[gate] = self.numbering.setdefault(key, len(self.numbering))
        return self.outlines[gate]

    def _spread(self, lanes: Lanes) -> Value:
        vector = ir.VectorType(WORD, len(lanes))(ir.Undefined)
        first = self.builder.insert_element(vector, self.value(lanes[0]), WORD(0))
        zeros = ir.VectorType(ir.IntType(32), len(lanes))(None)
        return self.builder.shuffle_vector(first, vector, zeros)

    def _compute(self, lanes: Lanes) -> Value:
        build, gate = self.builder, lanes[0]
        kind = WORD if len(lanes) == 1 else ir.VectorType(WORD, len(lanes))

        def constant(*numbers: int) -> Value:
            each = list(numbers) * (len(lanes) // len(numbers))
            return kind(each if len(lanes) > 1 else each[0])

        if len(lanes) == 1 and gate.op in ("and", "or"):
            parts = self._gather(gate)
        else:
            columns = zip(*(lane.operands for lane in lanes), strict=True)
            parts = [self.value(*column) for column in columns]
        match gate.op:
            case "input":
                return self.inputs[gate.value]
            case "const":
                return constant(*(lane.value for lane in lanes))
            case "and":
                if any(lane.needs_mask for lane in lanes):
                    parts.insert(0, constant(*(lane.value for lane in lanes)))
                return reduce(build.and_, parts)
            case "or" | "add" | "mul":
                return reduce({"or": build.or_, "add": build.add, "mul": build.mul}[gate.op], parts)
            case "not":
                return build.xor(parts[0], constant(-1))
            case "shift" if self.rotates:
                distances = constant(*(lane.value % WIDTH for lane in lanes))
                return call(build, "llvm.fshl", kind, parts[0], parts[0], distances)
            case "shift":
                distances = constant(*(abs(lane.value) for lane in lanes))
                return (build.shl if gate.value > 0 else build.lshr)(parts[0], distances)
            case "any":
                return build.sext(build.icmp_unsigned("!=", parts[0], constant(0)), kind)
            case "count":
                return call(build, "llvm.ctpop", kind, parts[0])
            case "lookup":
                return build.load(build.gep(self._table(gate.value), [WORD(0), parts[0]]))
            case "entries":
                return self._entries(gate.value, *parts)
            case "among" if gate.value[1] < WIDTH:
                bits = build.lshr(constant(gate.value[0]), parts[0])
                return build.sub(constant(0), build.and_(bits, constant(1)))
            case "among":
                tests = [
                    build.icmp_unsigned("<", build.sub(parts[0], constant(low)), constant(length))
                    for low, length in _runs(gate.value[0])
                ]
                return reduce(build.or_, (build.sext(test, kind) for test in tests), constant(0))
            case _:
                loop, word = gate.value
                if loop not in self.finished:
                    self.finished.add(loop)
                    differ = partial(build.icmp_unsigned, "!=")
                    write_loop(build, loop, self.value, self._define, differ)
                return self.value(word)

    def _gather(self, gate: Gate) -> list[Value]:
        """The operands of an `and` or an `or`, look-alikes already joined."""
        groups = defaultdict(list)
        for operand in gate.operands:
            groups[self._outline(operand)].append(operand)
        parts = []
        for group in groups.values():
            if len(group) >= FEWEST_LANES and _steps(tuple(group), set()) >= FEWEST_STEPS:
                name = f"llvm.vector.reduce.{gate.op}"
                parts.append(call(self.builder, name, WORD, self.value(*group)))
            else:
                parts += [self.value(operand) for operand in group]
        return parts

    def _entries(self, patterns: Patterns, tables: Value, stage: Value, *words: Value) -> Value:
        build = self.builder
        indices = self._indices(patterns, words)
        tables = build.gep(build.inttoptr(tables, BYTE.as_pointer()), [stage])
        total = WORD(0)
        for lane, pattern in enumerate(patterns.patterns):
            index = build.zext(build.extract_element(indices, WORD(lane)), WORD)
            entry = build.load(build.gep(tables, [build.add(index, WORD(pattern.start))]))
            total = build.add(total, build.sext(entry, WORD))
        return total

    def _indices(self, patterns: Patterns, words: Sequence[Value]) -> Value:
        """A vector with a lane for each pattern, filled up to whole registers."""
        build = self.builder
        lane = ir.IntType(16 if patterns.longest_table <= 1 << 16 else 32)
        padding = [0] * (-len(patterns.patterns) % (VECTOR_BYTES * 8 // lane.width))
        vector = ir.VectorType(lane, len(patterns.patterns) + len(padding))
        sums = [vector(None) for _ in words]
        for first, shares in patterns.shares().items():
            table = self._table([share for row in shares for share in row + padding], lane)
            table.align = VECTOR_BYTES
            for place, word in enumerate(words):
                bits = build.and_(build.lshr(word, WORD(first)), WORD(len(shares) - 1))
                row = build.gep(table, [WORD(0), build.mul(bits, WORD(vector.count))])
                share = build.load(build.bitcast(row, vector.as_pointer()), align=VECTOR_BYTES)
                sums[place] = build.add(sums[place], share)
        digits = [vector([digit] * vector.count) for digit in range(1, patterns.base)]
        return reduce(build.add, map(build.mul, sums, digits))

    def _table(self, numbers: Sequence[int], item: Value = WORD) -> Value:
        module, kind = self.builder.module, ir.ArrayType(item, len(numbers))
        table = ir.GlobalVariable(module, kind, module.get_unique_name("table"))
        # As text, since an object for each of many thousand numbers would slow the compiler.
        items = ", ".join(f"{item} {number}" for number in numbers)
        table.initializer = ir.FormattedConstant(kind, f"[{items}]")
        table.global_constant, table.linkage = True, "private"
        return table

    def _define(self, state: Gate, value: Value) -> None:
        self.values[(state,)] = value


def _steps(lanes: Lanes, seen: set[Lanes]) -> int:
    """How many vector instructions some look-alikes come to."""
    if len(set(lanes)) == 1 or lanes in seen:
        return 0
    seen.add(lanes)
    columns = zip(*(lane.operands for lane in lanes), strict=True)
    return 1 + sum(_steps(column, seen) for column in columns)


def _runs(bits: int) -> list[tuple[int, int]]:
    """The start and length of each run of ones."""
    groups = groupby(range(bits.bit_length()), key=lambda place: bits >> place & 1)
    runs = [list(places) for is_set, places in groups if is_set]
    return [(run[0], len(run)) for run in runs]
