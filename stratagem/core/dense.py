"""A dense layer of a neural network, in both plain and compiled code.

Terms are added in one fixed order, so that every machine gets the same bits and a seed gives the same game.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload

_LANE = ir.IntType(32)


def dense_layer(outputs: Any, inputs: Any, weights: Any, biases: Any) -> None:
    """Sets `outputs` to `max(0, biases + inputs @ weights)`. All four are float32 arrays within records."""
    outputs[:] = np.maximum(0, np.add.accumulate([biases, *(inputs[:, None] * weights)])[-1])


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
        with cgutils.for_range(builder, ir.IntType(64)(height)) as loop:
            factor = builder.insert_element(row(None), builder.load(builder.gep(factors, [loop.index])), _LANE(0))
            spread = builder.shuffle_vector(factor, factor, ir.VectorType(_LANE, width)(None))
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
