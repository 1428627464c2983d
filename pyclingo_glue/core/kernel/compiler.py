"""Compile a search with numba, its rules inlined, to machine code that needs numba no more.

numba takes most of the time, so it sees the rules only as names, and its work serves any rules.
"""

import inspect
from collections.abc import Callable, Iterable, Mapping
from types import ModuleType
from typing import Any

import numba
from llvmlite import binding, ir
from numba.extending import intrinsic

from pyclingo_glue.core.kernel.binding import bind
from pyclingo_glue.core.kernel.circuit import Circuit, Signature
from pyclingo_glue.core.kernel.lifting import Kernel, is_bitboard
from pyclingo_glue.core.kernel.lowering import WIDTH, WORD, Lowering, Value, call
from pyclingo_glue.core.kernel.primitives import MULTIPLIERS

Emit = Callable[..., Value]  # takes a builder and the arguments
BARE: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}
_BYTES = ir.IntType(8).as_pointer()
_SMALL = ir.IntType(32)


def search_code(search: ModuleType, rules: Iterable[str]) -> bytes:
    """LLVM bitcode, with a C function for each public function of `search`."""
    emitters: dict[str, Emit] = {
        "count": lambda build, word: build.ctpop(word),
        "lowest": lambda build, word: build.and_(word, build.neg(word)),
        "place": lambda build, bit: build.cttz(bit, ir.IntType(1)(0)),
        "scatter": _scatter,
        "prefetch": _prefetch,
    }
    for name in rules:
        binding.add_symbol(f"rule_{name}", 1)  # numba links its own copy, which is never run
        emitters[name] = _rule_call(name)
    compiled = bind(search, {name: _inlined(emit) for name, emit in emitters.items()}, _jit)
    public = {name: each for name, each in compiled.items() if not name.startswith("_")}
    return bytes(_with_numba(ir.Module(), public).as_bitcode())


def object_code(
    kernel: Kernel,
    signatures: Mapping[str, Signature],
    search: bytes,
    machine: Value,
    features: str,
) -> tuple[dict[str, int], bytes]:
    """That search, and a C function for each signature: arities, and object file."""
    rules = ir.Module()
    for name, signature in signatures.items():
        emit = _rule(kernel, signature, rotates="+avx512vl" in features)
        _define(rules, f"rule_{name}", len(signature.inputs), emit).attributes.add("alwaysinline")
        _define(rules, f"glue_{name}", len(signature.inputs), _rule_call(name))
    module = binding.parse_assembly(str(rules))
    module.link_in(binding.parse_bitcode(search))
    return _optimised(module, machine)


def linked(
    exports: Value, compiled: Mapping[str, Any], machine: Value
) -> tuple[dict[str, int], bytes]:
    """A module, and a C function for each of numba's: arities, and object file."""
    return _optimised(_with_numba(exports, compiled), machine)


def _with_numba(exports: Value, compiled: Mapping[str, Any]) -> Value:
    for name, dispatcher in compiled.items():
        _define(exports, f"glue_{name}", len(dispatcher.signatures[0]), _numba_call(dispatcher))
    module = binding.parse_assembly(str(exports))
    for dispatcher in compiled.values():
        module.link_in(binding.parse_assembly(dispatcher.inspect_llvm(dispatcher.signatures[0])))
    return module


def _optimised(module: Value, machine: Value) -> tuple[dict[str, int], bytes]:
    # With all else private, LLVM can drop numba's error protocol, which nothing here uses.
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and not symbol.name.startswith(("glue_", "llvm.")):
            symbol.linkage = "internal"
    passes = binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(3))
    passes.getModulePassManager().run(module, passes)
    ours = (each for each in module.functions if each.name.startswith("glue_"))
    arities = {each.name.removeprefix("glue_"): len(list(each.arguments)) for each in ours}
    return arities, bytes(machine.emit_object(module))


def _rule_call(name: str) -> Emit:
    def emit(build: Value, *words: Value) -> Value:
        kind = ir.FunctionType(WORD, [WORD] * len(words))
        return build.call(build.module.declare_intrinsic(f"rule_{name}", fnty=kind), words)

    return emit


def _rule(kernel: Kernel, signature: Signature, rotates: bool) -> Emit:
    [gate], [output] = Circuit(kernel, signature, WIDTH).outputs, signature.outputs

    def emit(build: Value, *arguments: Value) -> Value:
        inputs = [
            argument if is_bitboard(name) else build.neg(argument)
            for name, argument in zip(signature.inputs, arguments, strict=True)
        ]
        result = Lowering(build, inputs, rotates).value(gate)
        return build.neg(result) if isinstance(output, str) and not is_bitboard(output) else result

    return emit


def _scatter(build: Value, first: Value, second: Value) -> Value:
    for multiplier in MULTIPLIERS:  # a product's high bits are the good ones; a swap lowers them
        first, second = second, call(build, "llvm.bswap", WORD, build.mul(first, WORD(multiplier)))
        first = build.xor(first, second)
    return second


def _prefetch(build: Value, memory: Value, index: Value) -> Value:
    kind = ir.FunctionType(ir.VoidType(), [_BYTES, _SMALL, _SMALL, _SMALL])
    address = build.bitcast(build.gep(memory, [index]), _BYTES)
    declared = build.module.declare_intrinsic("llvm.prefetch.p0", fnty=kind)
    build.call(declared, [address, _SMALL(0), _SMALL(3), _SMALL(1)])  # read, keep, data
    return index


def _inlined(emit: Emit) -> Any:
    """What numba code can call to have `emit` write instructions in place."""

    def typed(_: Any, *arguments: Any) -> Any:
        def generate(context: Any, build: Value, signature: Any, values: Any) -> Value:
            return emit(build, *numba.core.cgutils.unpack_tuple(build, values[0]))

        return numba.int64(numba.types.StarArgTuple.from_types(arguments)), generate

    return intrinsic(typed)


def _jit(function: Callable[..., int]) -> Any:
    kinds = [
        numba.int64 if parameter.annotation is int else numba.types.CPointer(numba.int64)
        for parameter in inspect.signature(function).parameters.values()
    ]
    is_private = function.__name__.startswith("_")
    jit = numba.njit(numba.int64(*kinds), error_model="numpy", forceinline=is_private, **BARE)
    return jit(function)


def _numba_call(dispatcher: Any) -> Emit:
    """Call a numba function, whose first two arguments receive its result and its exception."""
    [name] = [overload.fndesc.llvm_func_name for overload in dispatcher.overloads.values()]

    def emit(build: Value, *arguments: Value) -> Value:
        values = [build.alloca(WORD), build.alloca(_BYTES)]
        for word, kind in zip(arguments, dispatcher.signatures[0], strict=True):
            values.append(word if kind == numba.int64 else build.inttoptr(word, WORD.as_pointer()))
        kind = ir.FunctionType(_SMALL, [value.type for value in values])
        build.call(ir.Function(build.module, kind, name), values)
        return build.load(values[0])

    return emit


def _define(module: Value, name: str, arity: int, emit: Emit) -> Value:
    function = ir.Function(module, ir.FunctionType(WORD, [WORD] * arity), name)
    build = ir.IRBuilder(function.append_basic_block())
    build.ret(emit(build, *function.args))
    return function
