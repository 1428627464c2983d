"""Compile a search over bitboards of several words. numba learns them here, as a new type."""

import inspect
import operator
import typing
from collections.abc import Callable, Mapping, Sequence
from types import ModuleType
from typing import Any

import numba
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils, imputils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from pyclingo_glue.core.kernel.binding import bind
from pyclingo_glue.core.kernel.bitboards import Bits, Rule
from pyclingo_glue.core.kernel.circuit import Circuit
from pyclingo_glue.core.kernel.compiler import BARE, linked
from pyclingo_glue.core.kernel.lifting import Kernel, is_bitboard
from pyclingo_glue.core.kernel.lowering import WIDTH, WORD, Value
from pyclingo_glue.core.kernel.primitives import Memory
from pyclingo_glue.core.kernel.wide import Vectors, WideLowering

_TRUTH = ir.IntType(1)


class BitsType(types.Type):
    def __init__(self, words: int) -> None:
        self.words = words
        super().__init__(f"bits{words}")


class CellsType(types.SimpleIteratorType):  # type: ignore[name-defined, misc]
    def __init__(self, words: int) -> None:
        self.words = words
        super().__init__(f"cells{words}", numba.int64)


def _bits_model(manager: Any, kind: BitsType) -> Any:
    model: Any = models.PrimitiveModel
    return model(manager, kind, ir.VectorType(WORD, kind.words))


def _cells_model(manager: Any, kind: CellsType) -> Any:
    model: Any = models.PrimitiveModel
    return model(manager, kind, ir.VectorType(WORD, kind.words).as_pointer())


def _next_cell(context: Any, build: Value, signature: Any, arguments: Any, result: Any) -> None:
    vectors, rest = Vectors(build, signature.args[0].words), build.load(arguments[0])
    cell = vectors.first(rest)
    result.set_valid(vectors.some(rest))
    result.yield_(cell)
    build.store(build.xor(rest, vectors.single(cell)), arguments[0])


def _primitive(words: int, result: Any, emit: Callable[..., Value]) -> Any:
    """What numba code can call to have `emit` write instructions in place, given `Vectors`."""

    def typed(_: Any, *arguments: Any) -> Any:
        def generate(context: Any, build: Value, signature: Any, values: Any) -> Value:
            return emit(Vectors(build, words), *cgutils.unpack_tuple(build, values[0]))

        plain = [types.unliteral(argument) for argument in arguments]
        return result(types.StarArgTuple.from_types(plain)), generate

    return intrinsic(typed)


def _teach(operation: Any, is_test: bool, emit: Callable[..., Value]) -> None:
    def typer(context: Any) -> Any:
        def result(board: Any, other: Any = None) -> Any:
            if isinstance(board, BitsType) and other in (None, board):
                return numba.boolean if is_test else board
            return None

        return result

    def generate(context: Any, build: Value, signature: Any, values: Any) -> Value:
        return emit(Vectors(build, signature.args[0].words), *values)

    type_callable(operation)(typer)
    lower_builtin(operation, BitsType)(generate)
    lower_builtin(operation, BitsType, BitsType)(generate)


def _teach_numba() -> None:
    register_model(BitsType)(_bits_model)
    register_model(CellsType)(_cells_model)
    iterating = imputils.iternext_impl(imputils.RefType.UNTRACKED)
    lower_builtin("iternext", CellsType)(iterating(_next_cell))
    for operation in (operator.and_, operator.iand):
        _teach(operation, False, lambda vectors, left, right: vectors.build.and_(left, right))
    for operation in (operator.or_, operator.ior):
        _teach(operation, False, lambda vectors, left, right: vectors.build.or_(left, right))
    for operation in (operator.xor, operator.ixor):
        _teach(operation, False, lambda vectors, left, right: vectors.build.xor(left, right))
    _teach(operator.invert, False, lambda vectors, board: vectors.build.not_(board))
    _teach(operator.ne, True, Vectors.differ)
    _teach(operator.eq, True, lambda vectors, *pair: vectors.build.not_(vectors.differ(*pair)))
    _teach(bool, True, Vectors.some)
    _teach(operator.not_, True, lambda vectors, board: vectors.build.not_(vectors.some(board)))


_teach_numba()


def object_code(
    kernel: Kernel,
    rules: Mapping[str, Rule],
    search: Sequence[ModuleType],
    entries: Sequence[str],
    words: int,
    machine: Value,
) -> tuple[dict[str, int], bytes]:
    """A C function for each of the search's `entries`: arities, and object file."""
    board, definitions = BitsType(words), ir.Module()
    names: dict[str, object] = {
        "WORDS": words,
        "cells": _primitive(
            words,
            CellsType(words),
            lambda vectors, rest: cgutils.alloca_once_value(vectors.build, rest),
        ),
    }
    for result, primitives in (
        (board, ("load", "nothing", "single")),
        (numba.int64, ("store", "first", "size", "digest")),
        (numba.boolean, ("has",)),
    ):
        names |= {name: _primitive(words, result, getattr(Vectors, name)) for name in primitives}
    for name, rule in rules.items():
        names[name] = _caller(_define(definitions, name, kernel, rule, words), rule, board)

    def kind_of(annotation: Any) -> Any:
        if parts := typing.get_origin(annotation) is tuple and typing.get_args(annotation):
            return types.UniTuple(kind_of(parts[0]), len(parts))
        pointer = types.CPointer(numba.int64)
        return {int: numba.int64, bool: numba.boolean, Bits: board, Memory: pointer}[annotation]

    def jit(function: Callable[..., Any]) -> Any:
        parameters = inspect.signature(function).parameters.values()
        kinds = tuple(kind_of(parameter.annotation) for parameter in parameters)
        return numba.njit([kinds], error_model="numpy", **BARE)(function)

    compiled = bind(search, names, jit)
    return linked(definitions, {name: compiled[name] for name in entries}, machine)


def _define(module: Value, name: str, kernel: Kernel, rule: Rule, words: int) -> Value:
    """A rule as a function of its own, so that numba need not optimise it again for each caller.

    It writes its outputs to its first argument."""
    vector = ir.VectorType(WORD, words)
    inputs = [vector if is_bitboard(each) else _TRUTH for each in rule.inputs]
    kind = ir.FunctionType(ir.VoidType(), [vector.as_pointer(), WORD.as_pointer(), *inputs])
    function = ir.Function(module, kind, f"rule_{name}")
    results, memory, *arguments = function.args
    vectors = Vectors(ir.IRBuilder(function.append_basic_block()), words)
    values: list[Value] = []
    lowering = WideLowering(vectors, values)
    values += [each if each.type == vector else lowering.flag(each) for each in arguments]
    values += [vectors.load(memory, WORD(address)) for _, address in rule.stored]
    outputs = Circuit(kernel, rule.signature, WIDTH * words).outputs
    for place, value in enumerate([lowering.value(gate) for gate in outputs]):
        vectors.build.store(value, vectors.build.gep(results, [WORD(place)]))
    vectors.build.ret_void()
    binding.add_symbol(function.name, 1)  # numba links what it compiles, though that is never run
    return function


def _caller(function: Value, rule: Rule, board: BitsType) -> Any:
    kinds = [board if is_bitboard(name) else numba.boolean for name in rule.outputs]

    def emit(vectors: Vectors, *arguments: Value) -> Value:
        build = vectors.build
        results = cgutils.alloca_once(build, vectors.type, size=len(kinds))
        declared = cgutils.get_or_insert_function(build.module, function.ftype, function.name)
        build.call(declared, [results, *arguments])
        values = []
        for place, kind in enumerate(kinds):
            value = build.load(build.gep(results, [WORD(place)]))
            values.append(value if kind == board else vectors.some(value))
        if len(kinds) == 1:
            return values[0]
        pack: Any = cgutils.pack_array if len(set(kinds)) == 1 else cgutils.make_anonymous_struct
        return pack(build, values)

    return _primitive(board.words, kinds[0] if len(kinds) == 1 else types.Tuple(kinds), emit)
