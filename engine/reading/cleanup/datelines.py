"""The place, date and agency that open a wire story."""

import re

from sumlens.engine.lexicon.stemming import noun_sense
from sumlens.engine.lexicon.tables import PLACE
from sumlens.engine.reading.cleanup.dates import MONTH

_PLACE = r"[A-Z][\w.'-]*(?:[ /](?:[A-Z][\w.'-]*|of|de|al|es|el|and|the|upon|on)){0,4}"
_CAPITALS = r"(?:Mc|St\. )?[A-ZÀ-Þ][A-ZÀ-Þ.'-]+(?:[ /][A-ZÀ-Þ][A-ZÀ-Þ.'-]*){0,4}"
_DATE = rf"(?i:{MONTH}\.? \d\d?|\d\d? {MONTH}\.?)(?:,? \d{{4}})?"
_AGENCY = r"\([A-Z][^()]{1,30}\)|/[A-Z][\w -]{1,30}/"
_DASH = r"(?: ?(?:--+|[—–]) ?| [_-] )"
_DATELINE = re.compile(
    rf"(?:(?:(?P<capitals>{_CAPITALS})|{_PLACE})(?:, ?(?:the )?(?:(?P<date>{_DATE})|(?P<region>{_PLACE}))){{0,3}})?"
    rf"(?P<agency>,? ?(?:{_AGENCY}))?(?:{_DASH}|(?<=[)/]): )"
    r"(?=[^a-z\s]|[a-z][A-Z])"  # "NASA - the agency - said" goes on in lower case
)


def _is_dateline(match: re.Match[str], rest: str) -> bool:
    ends_in_a_date = match.end("date") > match.end("region")
    if match["agency"] or ends_in_a_date or match[0].rstrip() == "Abstract—":  # a paper opens in the same way
        return True
    opens_an_aside = re.match(rf"[^.]{{1,60}}{_DASH}", rest)
    if not match["capitals"]:
        return bool(match["region"]) and not opens_an_aside and noun_sense(match["region"].split()[-1]) == PLACE
    # Capitals alone prove nothing in text that is all capitals, or in "IBM — Big Blue — won".
    return bool(match["region"]) or not (rest.isupper() or (len(match[0].split()[0]) < 5 and opens_an_aside))


def strip_dateline(paragraph: str) -> str:
    match = _DATELINE.match(paragraph[:160].replace("’", "'"))  # in the pattern, it would be slow to compile
    return rest if match and _is_dateline(match, rest := paragraph[match.end() :]) else paragraph
