"""Running the tasks on a Dask cluster."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from typing import Any

from sumlens.engine.evaluation.task import Outcome, Task, run_task
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.wording import cause
from sumlens.engine.support.workers import as_finished

_TIMEOUT_SECONDS = 10


def on_dask(address: str, tasks: Iterable[Task], tick: Callable[[], None]) -> Iterator[tuple[int, Outcome]]:
    try:
        from distributed import Client
    except ImportError:
        raise SumLensError("--scheduler needs Dask: in a clone, run pip install '.[dask]'.") from None
    try:
        client = Client(address, timeout=_TIMEOUT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SumLensError(f"Could not reach the Dask scheduler at {address}: {cause(error)}.") from error
    try:
        with client:
            yield from _run(client, address, tasks, tick)
    except (OSError, CancelledError) as error:
        raise SumLensError(f"The Dask scheduler at {address} stopped answering, so nothing was scored.") from error


def _run(client: Any, address: str, tasks: Iterable[Task], tick: Callable[[], None]) -> Iterator[tuple[int, Outcome]]:
    def check() -> None:
        if client.status != "running":
            raise ConnectionError(client.status)
        tick()

    try:
        client.wait_for_workers(1, timeout=6 * _TIMEOUT_SECONDS)
    except TimeoutError as error:
        raise SumLensError(f"The Dask scheduler at {address} has no workers.") from error
    ahead = 3 * sum(client.nthreads().values())
    try:
        for index, future in as_finished(client.get_executor(pure=False), run_task, tasks, ahead, check):
            if failure := future.exception():  # the means of the other clusters would pass for the set's
                check()
                raise SumLensError(f"A worker of the Dask scheduler at {address} failed: {cause(failure)}.")
            yield index, future.result()
    except Exception:
        check()  # Dask has many ways to say that the scheduler has gone
        raise
