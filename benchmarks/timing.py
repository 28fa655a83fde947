"""Timing whole processes, and printing a row of the table."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import psutil

MAIN = Path(__file__).parents[1] / "main.py"
Command = list[str | Path]


def sumlens(*words: str | Path) -> Command:
    return [sys.executable, MAIN, *words]


def run(command: Command, cache: Path | None = None) -> float:
    """Seconds. With no `cache`, the run has an empty one."""
    with tempfile.TemporaryDirectory() as empty:
        start = time.perf_counter()
        subprocess.run(
            command, check=True, capture_output=True, env=os.environ | {"SUMLENS_CACHE": str(cache or empty)}
        )
        return time.perf_counter() - start


def run_watching_memory(command: Command, cache: Path) -> tuple[float, float]:
    """Seconds, and the peak resident gigabytes of all its processes together."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | {"SUMLENS_CACHE": str(cache)})
    while process.poll() is None:
        try:
            peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
        except psutil.Error:  # one has just ended
            continue
        time.sleep(0.05)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return time.perf_counter() - start, peak / 1e9


def medians(tasks: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, float]:
    """The tasks take turns, so that a slow spell of the machine falls on all alike."""
    times = [{name: task() for name, task in tasks.items()} for _ in range(rounds)]
    return {name: statistics.median(each[name] for each in times) for name in tasks}


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def report(work: str, ours: float, other: float | None = None, *, against: str = "", slower: bool = False) -> None:
    versus = ""
    if other is not None:
        ratio = f"{ours / other:.2f}x the time" if slower else f"{other / ours:.1f}x faster"
        versus = f"  {against} {other:.3f} s  {ratio}"
    print(f"{work:52}{ours:8.3f} s{versus}", flush=True)
