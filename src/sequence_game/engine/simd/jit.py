"""How the engine's functions are compiled and cached."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from inspect import get_annotations
from pathlib import Path
from typing import Any, Concatenate, NamedTuple, ParamSpec, SupportsInt, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.core.cpu import CPUContext
from numba.core.typing.templates import Signature

from sequence_game.engine.simd.cache import SelfRepairingCache
from sequence_game.engine.simd.compiler import KernelCompiler, RoutineCompiler

Function = TypeVar("Function", bound=Callable[..., object])
Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

signed = cast(Callable[[SupportsInt], int], np.int64)
"""Make any integer or truth value an int64. Numba turns mixed signs into floats."""

unsigned = cast(Callable[[SupportsInt], int], np.uint64)
"""For an index, which Numba then needn't test for being negative."""

# Numba notices edits only to a cached function's own file, not to the files that it calls into.
# Naming cache entries after the whole engine keeps an upgrade from running stale code.
_SOURCES = b"".join(path.read_bytes() for path in sorted(Path(__file__).parents[1].rglob("*.py")))
_REVISION = hashlib.sha256(_SOURCES).hexdigest()[:8]

_COMMON: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True}
_INNER: dict[str, Any] = _COMMON | {
    "no_cpython_wrapper": True,
    "_nrt": False,
    "pipeline_class": RoutineCompiler,
}


def kernel(function: Function) -> Function:
    """Compile an entry point: callable from Python, cached on disk, and run without the GIL."""
    function.__qualname__ += f"-{_REVISION}"
    compiled = numba.jit(nogil=True, pipeline_class=KernelCompiler, **_COMMON)(function)
    with suppress(RuntimeError):  # Neither the install folder nor the user's cache is writable.
        compiled._cache = SelfRepairingCache(function)
    return cast(Function, compiled)


def routine(function: Function) -> Function:
    """Compile a function for compiled callers only, which is quicker. It may not allocate."""
    return _for_compiled_callers(function, numba.jit(forceinline=False, **_INNER)(function))


def inline(function: Function) -> Function:
    """A routine that is hot enough to be merged into each of its callers."""
    return _for_compiled_callers(function, numba.jit(forceinline=True, **_INNER)(function))


def _fits_int64(kind: types.Type) -> bool:
    return isinstance(kind, types.Integer) and kind != numba.uint64


def _for_compiled_callers(function: Function, compiled: Any) -> Function:
    template_for = compiled.get_call_template

    # Left alone, Numba would compile a copy for each width of integer, and for each literal.
    def widened(args: list[types.Type], keywords: object) -> object:
        return template_for([numba.int64 if _fits_int64(arg) else arg for arg in args], keywords)

    compiled.get_call_template = widened
    # Code with no Python wrapper would crash if Python called it, so Python gets the plain
    # function, which Numba takes for the compiled one.
    vars(function).update(compiled=compiled, _numba_type_=numba.types.Dispatcher(compiled))
    return function


class Emitter(NamedTuple):
    """What an intrinsic writes its LLVM instructions with."""

    context: CPUContext
    builder: ir.IRBuilder
    signature: Signature

    def call(self, name: str, result: ir.Type, *args: ir.Value) -> ir.Value:
        """Call one of LLVM's built-in functions."""
        kind = ir.FunctionType(result, [arg.type for arg in args])
        function = cgutils.get_or_insert_function(self.builder.module, kind, name)
        return self.builder.call(function, args)

    def row_address(self, matrix: ir.Value, row: ir.Value, vector: ir.Type) -> ir.Value:
        """A pointer to a row of a C-ordered matrix, whose rows are each a `vector`."""
        return self.builder.gep(self.builder.bitcast(matrix, vector.as_pointer()), [row])

    def unwrap(self, kind: types.Type, value: ir.Value) -> ir.Value:
        if isinstance(kind, types.Array):
            return self.context.make_array(kind)(self.context, self.builder, value).data
        return value


NUMBA_TYPES: dict[object, types.Type] = {int: types.int64, float: types.float32}
NUMBA_TYPES |= {bool: types.boolean, None: types.none}


def intrinsic(
    emit: Callable[Concatenate[Emitter, Parameters], Result],
) -> Callable[Parameters, Result]:
    """An operation written as LLVM instructions. Callers leave out its first parameter.

    The body runs while a caller compiles, on LLVM values of the annotated types. An array is a
    pointer to its data. An argument whose annotation is not in `NUMBA_TYPES` keeps its own type.
    """
    _, *hints, result = get_annotations(emit).values()

    def generate(context: CPUContext, builder: ir.IRBuilder, typed: Signature, args: Any) -> Any:
        code = Emitter(context, builder, typed)
        value = cast(Callable[..., object], emit)(code, *map(code.unwrap, typed.args, args))
        return context.get_dummy_value() if value is None else value

    @wraps(emit)
    def define(_: object, *given: types.Type) -> object:
        return NUMBA_TYPES[result](*map(NUMBA_TYPES.get, hints, given)), generate

    return cast(Callable[Parameters, Result], extending.intrinsic(define))
