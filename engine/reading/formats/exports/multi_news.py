"""Rows of the Multi-News data set, each of which holds several articles."""

import re

_SEPARATOR = re.compile(r"(?<!\|)\|{5}(?!\|)|story_separator_special_tag")


def stories(cell: str) -> list[str]:
    """The articles in a row. Any other cell is one article, as it stands."""
    parts = _SEPARATOR.split(cell.replace("NEWLINE_CHAR", "\n"))
    return [part for part in parts if part.strip()] or [""]


def is_multi_news(text: str) -> bool:
    """Its text files hold one row a line."""
    if "|||||" not in text and "story_separator_special_tag" not in text:
        return False
    lines = [line for line in text.split("\n") if line.strip()]
    return 2 * sum(bool(_SEPARATOR.search(line)) for line in lines) > len(lines)
