"""Lines that stand where a title would, and are none."""

import re

_LONGEST = 500  # characters that are looked at
_CAPTION = re.compile(
    r"(?:file )?(?:photo(?:graph)?|image|picture|illustration|video|media|caption|credit|fig(?:ure|\.)|table)s?"
    r"(?: \d+| credit| copyright| caption| source| courtesy| by)?"
    r"(?::|\.? [|–—-] |(?<=[\dt])[.,]? |(?<=by) |(?<=caption) )"
    r"|(?:page )?\d+ (?:of|/) \d+\b(?! [a-z])|©",
    re.IGNORECASE,
)
# "(AP Photo)", or a last "Ann Lee/Reuters".
_CREDIT = re.compile(
    r"\([^()]*\b(?:[Pp]hoto|[Cc]redit|Images)\b[^()]*\)$|\b(?:Getty Images|(?:Image|Media|Photo) caption)\b"
    r"|\b(?:Photo|Credit): |(?:^|[.(] ?)(?:[A-Z][\w.'-]*+ ?){1,3}/ ?(?:[A-Z][\w.'-]*+[ /]?){1,4}\)?$"
)
# A box's label, or its close button, which pasting glues to the box's first line.
_BOX_LABEL = re.compile(r"^(?:(?i:story highlights|key points:|highlights:)|×) (?=[^a-z])")
_MENU_WORDS = frozenset(
    """about account ad advertisement all and article arts browse business close contact content culture document
    entertainment health home in jump latest life lifestyle local log login main menu more navigation news
    newsletters opinion page politics print register search sections share sign site skip sport sports subscribe tech
    technology this to toggle travel untitled us video videos weather world""".split()
)


def without_box_label(line: str) -> str:
    return _BOX_LABEL.sub("", line)


def is_furniture(line: str) -> bool:
    """A caption, a photographer's credit or a menu."""
    line = line[:_LONGEST]
    items = re.split(r" [|>›»·•/] ", line)
    is_menu = len(items) > 2 and all(item.count(" ") < 3 for item in items)
    words = re.findall(r"\w+", line.lower())
    return (
        is_menu or len(line) == 1 or _MENU_WORDS.issuperset(words) or bool(_CAPTION.match(line) or _CREDIT.search(line))
    )
