"""The back end for Python integers: any number of cells, and nothing to wait for."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pyclingo_glue.core.kernel.circuit import Circuit, Signature
from pyclingo_glue.core.kernel.gates import Gate, Loop
from pyclingo_glue.core.kernel.lifting import Kernel, is_bitboard
from pyclingo_glue.core.kernel.patterns import Patterns


def bits(bitboard: int) -> Iterator[int]:
    """Each cell of a bitboard, as a bitboard of one cell."""
    while bitboard:
        bitboard ^= (lowest := bitboard & -bitboard)
        yield lowest


def function(kernel: Kernel, signature: Signature) -> Callable[..., Any]:
    """A function from the inputs to the output, or to a tuple if there are several."""
    return from_source(source(kernel, signature))


def from_source(text: str) -> Callable[..., Any]:
    namespace: dict[str, Any] = {}
    exec(compile(text, "<kernel>", "exec"), namespace)
    run: Callable[..., Any] = namespace["run"]
    return run


def source(kernel: Kernel, signature: Signature) -> str:
    """The text of that function. It holds only numbers and names of our own making."""
    circuit = Circuit(kernel, signature)
    writer = _Writer(circuit.outputs)
    for place, name in enumerate(signature.inputs):
        if not is_bitboard(name):
            writer.line(f"in{place} = -in{place}")
    results = [
        f"{writer.text(gate)} != 0"
        if isinstance(output, str) and not is_bitboard(output)
        else writer.text(gate)
        for output, gate in zip(signature.outputs, circuit.outputs, strict=True)
    ]
    writer.line(f"return {', '.join(results)}")
    parameters = ", ".join(f"in{place}" for place in range(len(signature.inputs)))
    return "\n".join([f"def run({parameters}):", *writer.lines, ""])


class _Writer:
    """Writes gates as statements. What is used only once stays inside its expression."""

    def __init__(self, outputs: Iterable[Gate]) -> None:
        self.lines: list[str] = []
        self.depth = 1
        self.names: dict[Gate, str] = {}
        self.finished: set[Loop] = set()
        self.uses: Counter[Gate] = Counter()
        todo = list(outputs)
        for gate in todo:
            self.uses[gate] += 1
            if self.uses[gate] == 1:
                todo += gate.operands
                if gate.op == "settled":
                    todo += gate.value[0].starts + gate.value[0].words

    def line(self, text: str) -> None:
        self.lines.append("    " * self.depth + text)

    def text(self, gate: Gate, keep: bool = False) -> str:
        if gate not in self.names:
            text = self._expression(gate)
            if not text.isalnum() and (keep or self.uses[gate] > 1 or len(text) > 500):
                name = f"w{len(self.lines)}"
                self.line(f"{name} = {text}")
                text = name
            self.names[gate] = text
        return self.names[gate]

    def _expression(self, gate: Gate) -> str:
        parts = [self.text(operand, keep=gate.op == "entries") for operand in gate.operands]
        match gate.op:
            case "input":
                return f"in{gate.value}"
            case "const":
                return hex(gate.value)
            case "and":
                return _join("&", [hex(gate.value), *parts] if gate.needs_mask else parts)
            case "or" | "add" | "mul":
                return _join({"or": "|", "add": "+", "mul": "*"}[gate.op], parts)
            case "not":
                return f"(~{parts[0]})"
            case "shift":
                return _join("<<" if gate.value > 0 else ">>", [*parts, str(abs(gate.value))])
            case "any":
                return f"(-1 if {parts[0]} else 0)"
            case "count":
                return f"({parts[0]}).bit_count()"
            case "lookup":
                return f"{gate.value}[{parts[0]}]"
            case "entries":
                return self._entries(gate.value, *parts)
            case "among":
                return f"(-({hex(gate.value[0])} >> {parts[0]} & 1))"
            case _:
                loop, word = gate.value
                if loop not in self.finished:
                    self._loop(loop)
                return self.names[word]

    def _entries(self, patterns: Patterns, tables: str, stage: str, *words: str) -> str:
        """One long integer holds all the indices, each in a field of its own."""
        width = patterns.longest_table.bit_length()
        terms = []
        for first, shares in patterns.shares().items():
            table = f"t{len(self.lines)}"
            self.line(f"{table} = ({', '.join(hex(_packed(each, width)) for each in shares)})")
            for digit, word in enumerate(words, 1):
                terms.append(f"{digit} * {table}[{word} >> {first} & {len(shares) - 1}]")
        indices = f"w{len(self.lines)}"
        self.line(f"{indices} = {' + '.join(terms)}")
        fields = [
            f"{tables}[{stage} + {start} + ({indices} >> {place * width} & {(1 << width) - 1})]"
            for place, (start, _) in enumerate(patterns.patterns)
        ]
        return _join("+", fields)

    def _loop(self, loop: Loop) -> None:
        self.finished.add(loop)
        for gate in loop.invariants():
            self.text(gate, keep=True)
        for state, start in zip(loop.states, loop.starts, strict=True):
            first = self.text(start)
            self.names[state] = f"s{len(self.lines)}"
            self.line(f"{self.names[state]} = {first}")
        self.line("while True:")
        self.depth += 1
        for word in loop.words:
            self.text(word, keep=True)
        old = [self.names[state] for state in loop.states]
        new = [self.names[update] for update in loop.updates]
        self.line(f"if {' and '.join(map('{} == {}'.format, old, new))}: break")
        self.line(f"{', '.join(old)} = {', '.join(new)}")
        self.depth -= 1


def _packed(fields: list[int], width: int) -> int:
    return sum(field << place * width for place, field in enumerate(fields))


def _join(operator: str, parts: list[str]) -> str:
    return parts[0] if len(parts) == 1 else f"({f' {operator} '.join(parts)})"
