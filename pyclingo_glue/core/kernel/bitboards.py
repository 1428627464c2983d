"""Bitboards of any size, for a search that runs both plain and compiled.

Here a bitboard is a Python integer, and takes one slot of a `Memory`. Compiled, it is a vector of
`WORDS` machine words, which has these functions, `&`, `|`, `^`, `~`, `==`, `!=` and a truth value.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pyclingo_glue.core.kernel.circuit import Signature
from pyclingo_glue.core.kernel.integers import from_source, source
from pyclingo_glue.core.kernel.lifting import Kernel
from pyclingo_glue.core.kernel.primitives import Memory

Bits = Annotated[int, "a bitboard"]
WORDS = 1


@dataclass(frozen=True)
class Rule:
    """A function of a memory and the `inputs`. Its other inputs are `stored` at fixed addresses,
    so that tables which never change in a search need not be handed from call to call."""

    inputs: Sequence[str]
    outputs: Sequence[str]
    stored: Sequence[tuple[str, int]] = ()

    @property
    def signature(self) -> Signature:
        return Signature([*self.inputs, *(name for name, _ in self.stored)], self.outputs)


def plain_rules(kernel: Kernel, rules: Mapping[str, Rule]) -> dict[str, Callable[..., Any]]:
    """The rules as functions on Python integers."""
    functions = {}
    for name, rule in rules.items():
        _, body = source(kernel, rule.signature).split("\n", 1)
        parameters = ", ".join(f"in{place}" for place in range(len(rule.inputs)))
        loads = [
            f"    in{place} = memory[{address}]\n"
            for place, (_, address) in enumerate(rule.stored, len(rule.inputs))
        ]
        functions[name] = from_source(f"def run(memory, {parameters}):\n{''.join(loads)}{body}")
    return functions


def load(memory: Memory, address: int) -> Bits:
    return memory[address]


def store(memory: Memory, address: int, board: Bits) -> None:
    memory[address] = board


def nothing() -> Bits:
    return 0


def single(cell: int) -> Bits:
    return 1 << cell


def has(board: Bits, cell: int) -> bool:
    return board >> cell & 1 == 1


def first(board: Bits) -> int:
    """The lowest cell of a bitboard that is not empty."""
    return (board & -board).bit_length() - 1


def size(board: Bits) -> int:
    return board.bit_count()


def cells(board: Bits) -> Iterator[int]:
    """From the lowest up."""
    while board:
        lowest = board & -board
        board ^= lowest
        yield lowest.bit_length() - 1


def digest(board: Bits, salt: int) -> int:
    """A hash, of any sign."""
    return hash((board % 0xFFFFFFFFFFFFFC5, salt))  # `hash` alone confuses cells 61 apart
