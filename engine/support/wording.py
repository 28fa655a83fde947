"""Small pieces of the engine's messages."""

import re

# A terminal obeys these, or shows the text around them in another order. Tabs and line feeds are text.
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Without control characters. One that parts two words leaves a space."""
    return CONTROLS.sub(lambda match: " " if match[0].isspace() else "", text.replace("\r\n", "\n"))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def cause(error: BaseException) -> str:
    """An exception as part of a one-line message."""
    text = getattr(error, "strerror", None) or str(error).strip() or type(error).__name__
    return text.splitlines()[0].rstrip(".")
