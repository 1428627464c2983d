"""The compiled back end: machine code, cached on disk.

A warm start loads an object file through llvmlite. It grounds nothing and does not import numba.
"""

import ctypes
import inspect
import json
from collections.abc import Callable, Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

import llvmlite
from llvmlite import binding as llvm

from pyclingo_glue.core.kernel.bitboards import Rule
from pyclingo_glue.core.kernel.cache import stored
from pyclingo_glue.core.kernel.circuit import Signature
from pyclingo_glue.core.kernel.lifting import Kernel, lift

Signatures = Callable[[Kernel], Mapping[str, Signature]]
ObjectCode = tuple[dict[str, int], bytes]


def load(
    program: str,
    signatures: Signatures,
    search: ModuleType,
    on_compile: Callable[[], object] = lambda: None,
    **constants: int,
) -> dict[str, Callable[..., int]]:
    """The program's functions and those of `search`, compiled. Calls release the GIL.

    `signatures` names functions of one output each, which `search` calls as globals. Bitboards
    come back as signed 64-bit integers, and `Memory` arguments take ctypes arrays. The private
    functions of `search` are inlined, and left out.
    """

    def build(machine: Any, features: str) -> ObjectCode:
        on_compile()
        from pyclingo_glue.core.kernel.compiler import object_code, search_code

        kernel = lift(program, (), **constants)
        rules = signatures(kernel)
        settings = [list(rules), machine.triple, features]
        code = _stored("search", settings, sources, lambda: search_code(search, rules))
        return object_code(kernel, rules, code, machine, features)

    sources = [inspect.getfile(signatures), inspect.getfile(search)]
    return cached([program, constants, signatures.__qualname__], sources, build)


def load_wide(
    program: str,
    rules: Mapping[str, Rule],
    search: Sequence[ModuleType],
    entries: Sequence[str],
    words: int,
    on_compile: Callable[[], object] = lambda: None,
    **constants: int,
) -> dict[str, Callable[..., int]]:
    """The `entries` of a search over bitboards of so many `words`, a power of two, compiled.

    They take a `Memory` and integers, and give an integer. The search calls the `rules` and the
    functions of `bitboards.py` as globals.
    """

    def build(machine: Any, _: str) -> ObjectCode:
        on_compile()
        from pyclingo_glue.core.kernel.wide_compiler import object_code

        return object_code(lift(program, (), **constants), rules, search, entries, words, machine)

    sources = [inspect.getfile(module) for module in search]
    return cached([program, constants, rules, entries, words], sources, build)


def cached(
    settings: object, sources: Sequence[str], build: Callable[[Any, str], ObjectCode]
) -> dict[str, Callable[..., int]]:
    """Load what `build` makes for this machine and its features, from the cache if it is there."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    cpu, features = llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(
        cpu, features, opt=3, jit=True
    )

    def make() -> bytes:
        arities, code = build(machine, features)
        return f"{json.dumps(arities)}\n".encode() + code

    contents = _stored("kernel", [settings, machine.triple, cpu, features], sources, make)
    header, _, code = contents.partition(b"\n")
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    functions: dict[str, Callable[..., int]] = {}
    for name, arity in json.loads(header).items():
        prototype = ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_void_p] * arity)  # or a word
        functions[name] = prototype(engine.get_function_address(f"glue_{name}"))
        vars(functions[name])["engine"] = engine  # the code lives only as long as its engine
    return functions


def _stored(
    suffix: str, settings: object, sources: Sequence[str], make: Callable[[], bytes]
) -> bytes:
    numba = find_spec("numba")  # for its version, without the cost of importing it
    assert numba is not None
    version = Path(str(numba.origin)).with_name("_version.py")
    return stored(suffix, [settings, llvmlite.__version__], [*sources, version], make)
