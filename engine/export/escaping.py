"""Keeping users' text as text in each format."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence

from sumlens.engine.support.wording import CONTROLS, printable


def markdown(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]<>&|~#$]", r"\\\g<0>", text)
    return re.sub(r"^(\d*)([-+=]|(?<=\d)[.)](?= ))", r"\1\\\2", text)


def _cell(value: object) -> object:
    """A leading apostrophe stops a spreadsheet from running a cell as a formula."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@")) else text


def to_csv(rows: Iterable[Sequence[object]]) -> str:
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(map(_cell, row) for row in rows)
    return output.getvalue()


def to_json(value: object, *, indent: int | None = 2) -> str:
    """Control characters are escaped and not dropped, so that an id still names its file."""
    text = json.dumps(value, ensure_ascii=False, allow_nan=False, indent=indent)
    return CONTROLS.sub(lambda match: f"\\u{ord(match[0]):04x}", text) + "\n"
