"""Work is spread over processes. BLAS threads would fight them, and make sums depend on the number of cores."""

from contextlib import AbstractContextManager
from functools import cache
from typing import Any

# For a process of our own, before it imports NumPy.
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


@cache
def _libraries() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


def one_thread() -> AbstractContextManager[object]:
    """For the user's process, whose own setting comes back after the block."""
    return _libraries().limit(limits=1)
