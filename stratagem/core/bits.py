"""Sets of small numbers held as the bits of an integer, in both plain and compiled code."""

from typing import Any

from llvmlite import ir
from numba.extending import intrinsic, overload

_INLINE = {"jit_options": {"forceinline": True, "_nrt": False}, "strict": False}


def lowest_bit(bits: int) -> int:
    return int(bits & -bits).bit_length() - 1


def bit_count(bits: int) -> int:
    return int(bits).bit_count()


@intrinsic  # type: ignore[untyped-decorator]
def _trailing_zeros(typing: Any, bits: Any) -> Any:
    return bits(bits), lambda context, builder, signature, arguments: builder.cttz(arguments[0], ir.IntType(1)(0))


@intrinsic  # type: ignore[untyped-decorator]
def _population(typing: Any, bits: Any) -> Any:
    return bits(bits), lambda context, builder, signature, arguments: builder.ctpop(arguments[0])


overload(lowest_bit, **_INLINE)(lambda bits: lambda bits: _trailing_zeros(bits))
overload(bit_count, **_INLINE)(lambda bits: lambda bits: _population(bits))


def members(bits: int) -> list[int]:
    return [place for place in range(int(bits).bit_length()) if bits >> place & 1]
