"""Layers of a neural network, in both plain and compiled code.

Terms are added in one fixed order, so that every machine gets the same bits and a seed gives the same game.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload

from stratagem.core.aliases import Array

_LANE, _INDEX = ir.IntType(32), ir.IntType(64)
_BLOCK = 64  # as many sums as fit in the vector registers
CACHE_LINE = 64  # bytes


def aligned_record(kind: np.dtype[np.void]) -> Array:
    """An array of one blank record that starts on a cache line, since a vector that straddles two loads slowly."""
    room = np.zeros(kind.itemsize + CACHE_LINE, np.uint8)
    return room[-room.ctypes.data % CACHE_LINE :][: kind.itemsize].view(kind)


def dense_layer(outputs: Any, inputs: Any, weights: Any, biases: Any) -> None:
    """Sets `outputs` to `max(0, biases + inputs @ weights)`. All four are float32 arrays within records."""
    outputs[:] = np.maximum(0, np.add.accumulate([biases, *(inputs[:, None] * weights)])[-1])


def _spread(builder: Any, number: Any, vector: Any) -> Any:
    first = builder.insert_element(vector(None), number, _LANE(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_LANE, vector.count)(None))


@intrinsic  # type: ignore[untyped-decorator]
def _dense_layer(typing: Any, outputs: Any, inputs: Any, weights: Any, biases: Any) -> Any:
    """Holds the sums in vector registers throughout. Written as a loop, they would go to memory at each input."""
    height, width = weights.shape
    row = ir.VectorType(ir.FloatType(), width)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        arrays = zip(signature.args, arguments, strict=True)
        target, factors, rows, start = (context.make_array(kind)(context, builder, each).data for kind, each in arrays)
        target, rows, start = (builder.bitcast(each, row.as_pointer()) for each in (target, rows, start))
        total = cgutils.alloca_once_value(builder, builder.load(start, align=4))
        with cgutils.for_range(builder, _INDEX(height)) as loop:
            spread = _spread(builder, builder.load(builder.gep(factors, [loop.index])), row)
            products = builder.fmul(spread, builder.load(builder.gep(rows, [loop.index]), align=4))
            builder.store(builder.fadd(builder.load(total), products), total)
        sums = builder.load(total)
        builder.store(builder.select(builder.fcmp_ordered(">", sums, row(None)), sums, row(None)), target, align=4)

    return types.none(outputs, inputs, weights, biases), generate


overload(dense_layer, jit_options={"forceinline": True, "_nrt": False}, strict=False)(
    lambda outputs, inputs, weights, biases: (
        lambda outputs, inputs, weights, biases: _dense_layer(outputs, inputs, weights, biases)
    )
)


def sparse_layer(outputs: Any, biases: Any, weights: Any, rows: Any, sizes: Any, first: int, end: int) -> None:
    """Sets `outputs` to `biases + sizes[first:end] @ weights[rows[first:end]]`.

    The arrays are within records. `rows` are unsigned, and the rest float32 with a width that is a multiple of 64.
    """
    terms = sizes[first:end, None] * weights[rows[first:end]]
    outputs[:] = np.add.accumulate([biases, *terms])[-1]


@intrinsic  # type: ignore[untyped-decorator]
def _sparse_layer(
    typing: Any, outputs: Any, biases: Any, weights: Any, rows: Any, sizes: Any, first: Any, end: Any
) -> Any:
    block, blocks = ir.VectorType(ir.FloatType(), _BLOCK), weights.shape[1] // _BLOCK

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        arrays = zip(signature.args[:5], arguments[:5], strict=True)
        *wide, places, factors = (context.make_array(kind)(context, builder, each).data for kind, each in arrays)
        target, start, table = (builder.bitcast(each, block.as_pointer()) for each in wide)
        with cgutils.for_range(builder, _INDEX(blocks)) as part:
            total = cgutils.alloca_once_value(builder, builder.load(builder.gep(start, [part.index]), align=4))
            with cgutils.for_range(builder, arguments[6], start=arguments[5]) as loop:
                row = builder.zext(builder.load(builder.gep(places, [loop.index])), _INDEX)
                place = builder.add(builder.mul(row, _INDEX(blocks)), part.index)
                spread = _spread(builder, builder.load(builder.gep(factors, [loop.index])), block)
                products = builder.fmul(spread, builder.load(builder.gep(table, [place]), align=4))
                builder.store(builder.fadd(builder.load(total), products), total)
            builder.store(builder.load(total), builder.gep(target, [part.index]), align=4)

    return types.none(outputs, biases, weights, rows, sizes, types.int64, types.int64), generate


overload(sparse_layer, jit_options={"forceinline": True, "_nrt": False}, strict=False)(
    lambda outputs, biases, weights, rows, sizes, first, end: (
        lambda outputs, biases, weights, rows, sizes, first, end: _sparse_layer(
            outputs, biases, weights, rows, sizes, first, end
        )
    )
)
