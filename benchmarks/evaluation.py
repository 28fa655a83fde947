"""Evaluating 1,000 rows of one article each, made from a set's clusters: python -m benchmarks.evaluation SET"""

import json
import os
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

from benchmarks.timing import run, sumlens
from sumlens.engine.evaluation.sets import find_clusters

_ROWS, _COPIES = 1_000, 200  # so many copies make a file of about a gigabyte


def _time(work: str, cache: Path, *words: str | Path) -> None:
    before = os.times()
    seconds, after = run(sumlens("evaluate", *words), cache), os.times()
    busy = after.children_user + after.children_system - before.children_user - before.children_system
    print(f"{work:52}{seconds:8.1f} s{busy:8.1f} s of CPU", flush=True)


def main(place: str) -> None:
    pairs = [
        (path, each.references[0]) for each in find_clusters(Path(place)) for path in sorted(each.articles.iterdir())
    ]
    rows = [
        {"article": a.read_text("utf-8"), "highlights": b.read_text("utf-8")} for a, b in islice(cycle(pairs), _ROWS)
    ]
    with tempfile.TemporaryDirectory() as name:
        data, large, outputs, cache = (Path(name, each) for each in ("a.jsonl", "large.jsonl", "out.txt", "cache"))
        data.write_text(text := "".join(json.dumps(row) + "\n" for row in rows))
        outputs.write_text("".join(" ".join(row["article"].split()[:100]) + "\n" for row in rows), "utf-8")
        with large.open("w") as file:
            file.writelines([text] * _COPIES)
        _time("Another system's outputs", cache, data, "--system", outputs)
        _time("The same with --rouge-score", cache, data, "--system", outputs, "--rouge-score")
        _time(
            f"The first 100 of {large.stat().st_size / 1e9:.1f} GB", cache, large, "--system", outputs, "--limit", "100"
        )
        _time("lead, empty cache", cache, data, "-m", "lead")
        _time("ck, nothing parsed yet", cache, data, "-m", "ck")
        _time("ck, parsed", cache, data, "-m", "ck")
        _time("ck:theta=1,2,4,8, parsed", cache, data, "-m", "ck:theta=1,2,4,8")
        _time("coverage, parsed", cache, data, "-m", "coverage")


if __name__ == "__main__":
    main(*sys.argv[1:])
