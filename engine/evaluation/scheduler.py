"""Running the tasks on a Dask cluster."""

from collections.abc import Callable, Iterable, Iterator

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
    with client:
        try:
            client.wait_for_workers(1, timeout=6 * _TIMEOUT_SECONDS)
        except TimeoutError as error:
            raise SumLensError(f"The Dask scheduler at {address} has no workers.") from error
        ahead = 3 * sum(client.nthreads().values())
        for index, future in as_finished(client.get_executor(pure=False), run_task, tasks, ahead, tick):
            failure = future.exception()
            yield index, Outcome({}, {}, (f"its worker failed: {cause(failure)}",)) if failure else future.result()
