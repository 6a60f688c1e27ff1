"""How hot loops are compiled.

Kernels release the GIL and are run side by side by `runtime.workers`. None uses numba's own
parallel loops: those compile several times slower, and make sums depend on the thread count.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first call, and keep the machine code on disk for later runs."""
    compile_lazily = partial(numba.njit, function, nogil=True, error_model="numpy")
    try:
        return cast(Function, compile_lazily(cache=True))
    except RuntimeError:  # neither the installation nor the home folder can be written
        return cast(Function, compile_lazily())


def _prefetch(_context: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        address = builder.bitcast(builder.gep(data, [arguments[1]]), cgutils.voidptr_t)
        word = cgutils.int32_t
        shape = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, word, word, word])
        hint = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
        builder.call(hint, [address, word(0), word(3), word(1)])  # read, keep close, data

    return types.void(array, types.int64 if isinstance(index, types.Integer) else index), emit


prefetch: Callable[[Any, Any], None] = intrinsic(_prefetch)
"""In a kernel, start loading `array.flat[index]` into the cache. A bad index does no harm."""


def _count_bits(_context: Any, _bits: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.uint64), emit


count_bits: Callable[[Any], int] = intrinsic(_count_bits)
"""In a kernel, the number of ones in 64 bits."""
