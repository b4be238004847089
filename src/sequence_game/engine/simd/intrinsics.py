"""The processor operations that Numba doesn't expose: bit counting, copying and hints."""

from llvmlite import ir
from numba.core import cgutils

from sequence_game.engine.simd.jit import Emitter, inline, intrinsic
from sequence_game.engine.simd.record import Record

_INT64 = ir.IntType(64)


@intrinsic
def popcount(code: Emitter, bits: int) -> int:
    """The number of set bits."""
    return code.builder.ctpop(bits)


@intrinsic
def lowest_bit(code: Emitter, bits: int) -> int:
    """The position of the lowest set bit."""
    return code.builder.cttz(bits, cgutils.false_bit)


def _count_up_to_bit(bits: int, n: int) -> int:
    for _ in range(n):
        bits &= bits - 1
    return bits & -bits


@intrinsic
def only_nth_bit(code: Emitter, bits: int, n: int) -> int:
    """The set bit that has `n` others below it, or 0. With BMI2 that is one instruction."""
    _, _, cpu_features = code.context.codegen().magic_tuple()
    if "+bmi2" not in cpu_features:
        arguments = code.builder, _count_up_to_bit, code.signature, (bits, n)
        return code.context.compile_internal(*arguments)
    return code.call("llvm.x86.bmi.pdep.64", _INT64, code.builder.shl(_INT64(1), n), bits)


@inline
def nth_bit(bits: int, n: int) -> int:
    """The position of that bit."""
    return lowest_bit(only_nth_bit(bits, n))


@intrinsic
def copy_record(code: Emitter, target: Record, source: Record) -> None:
    """Overwrite one record with another of the same type."""
    (record_type,) = set(code.signature.args)
    cgutils.raw_memcpy(code.builder, target, source, _INT64(record_type.size), 1)


@intrinsic
def never_inline(code: Emitter) -> None:
    """Keep the calling function out of line, so that it takes no registers from a hot loop."""
    code.builder.function.attributes.add("noinline")


@intrinsic
def prefetch(code: Emitter, record: Record) -> None:
    """Start bringing a record into the processor's cache."""
    start = code.builder.bitcast(record, cgutils.voidptr_t)
    flags = [cgutils.int32_t(flag) for flag in (0, 3, 1)]  # To read, to keep, as data.
    for offset in range(0, code.signature.args[0].size + 63, 64):
        address = code.builder.gep(start, [_INT64(offset)])
        code.call("llvm.prefetch.p0", ir.VoidType(), address, *flags)
