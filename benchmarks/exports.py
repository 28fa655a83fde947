"""How long a database's export takes to read, in each container, and whether that is linear.

python -m benchmarks.exports
"""

import tempfile
import time
from pathlib import Path

from sumlens.engine.reading.files import read_file
from tests.reading.exports import CONTAINERS, INDEXES, NEWS, STORIES

SIZES = (250, 1_000)
STORY = STORIES[0]._replace(text=tuple(f"On day {day}, {STORIES[2].text[0].lower()}" for day in range(25)))


def main() -> None:
    cases = [(layout, name) for layout in NEWS for name in CONTAINERS if name != "dense.txt"]
    with tempfile.TemporaryDirectory() as folder:
        for layout, name in [*cases, *((layout, "a.txt") for layout in INDEXES)]:
            file, times = Path(folder, name), []
            for size in SIZES:
                content = CONTAINERS[name](list(layout([STORY] * size)))
                file.write_bytes(content if isinstance(content, bytes) else content.encode())
                start = time.process_time()
                assert len(read_file(file)) == size
                times.append(f"{size:,} records {time.process_time() - start:5.2f} s")
            print(f"{layout.__name__:22} {file.suffix:6}", ", ".join(times), flush=True)


if __name__ == "__main__":
    main()
