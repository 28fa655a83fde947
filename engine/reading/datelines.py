"""The place, date and agency that open a wire story."""

import re

from engine.lexicon.stemming import noun_sense
from engine.lexicon.tables import PLACE
from engine.reading.dates import MONTH

_PLACE = r"[A-Z][\w.'-]*(?:[ /](?:[A-Z][\w.'-]*|of|de|al|es|el|and|the|upon|on)){0,4}"
_CAPITALS = r"(?:Mc|St\. )?[A-ZÀ-Þ][A-ZÀ-Þ.'-]+(?:[ /][A-ZÀ-Þ][A-ZÀ-Þ.'-]*){0,4}"
_DATE = rf"(?i:{MONTH}\.? \d\d?|\d\d? {MONTH}\.?)(?:,? \d{{4}})?"
_MORE = rf"(?:, ?(?:the )?(?:{_DATE}|{_PLACE})){{0,3}}"
_AGENCY = r"(?:\([A-Z][^()]{1,30}\)|/[A-Z][\w -]{1,30}/)"
_DASH = r"(?: ?(?:--+|[—–]) ?| [_-] )"
_DATELINE = re.compile(
    rf"(?:{_PLACE}{_MORE},? ?{_AGENCY}(?:{_DASH}|: )"
    rf"|{_CAPITALS}{_MORE}{_DASH}"
    rf"|{_PLACE}(?:, {_PLACE})?, {_DATE}{_DASH}"
    rf"|{_AGENCY}{_DASH}"
    rf"|{_PLACE}, (?P<region>{_PLACE}){_DASH}(?![^.]*{_DASH}))"  # a second dash would close an aside
    r"(?=[^a-z\s]|[a-z][A-Z])"  # "NASA - the agency - said" goes on in lower case
)


def strip_dateline(paragraph: str) -> str:
    match = _DATELINE.match(paragraph[:160].replace("’", "'"))  # in the pattern, it would be slow to compile
    if match is None or (match["region"] and noun_sense(match["region"].split()[-1]) != PLACE):
        return paragraph
    rest = paragraph[match.end() :]
    # Capitals alone prove nothing in text that is all capitals, or in "IBM — Big Blue — won".
    is_doubtful = rest.isupper() or (len(match[0].split()[0]) < 5 and re.match(rf"[^.]{{1,60}}{_DASH}", rest))
    return paragraph if is_doubtful and not re.search(r"[(,\d]", match[0]) else rest
