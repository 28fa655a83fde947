"""Keeping users' text as text in each format."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence


def markdown(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]<>&|~#$]", r"\\\g<0>", text)
    return re.sub(r"^(\d*)([-+=]|(?<=\d)[.)](?= ))", r"\1\\\2", text)


def to_csv(rows: Iterable[Sequence[object]]) -> str:
    """A leading apostrophe stops a spreadsheet from running a cell as a formula."""
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(
        [f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@")) else cell for cell in row]
        for row in rows
    )
    return output.getvalue()


def to_json(value: object, *, indent: int | None = 2) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False, indent=indent) + "\n"
