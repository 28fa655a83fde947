"""The place, date and agency that open a wire story.

A verdict, a label or a speaker's name can open a text in just the same shape, and to lose one changes the meaning.
So an opening goes only if each part of it is known to be a place, a date or an agency.
"""

import re
from collections.abc import Sequence

from sumlens.engine.lexicon.stemming import is_word, noun_sense
from sumlens.engine.lexicon.tables import LANDFORM, PLACE
from sumlens.engine.lexicon.word_lists import CITY, REGION, is_lower_case_word, kind_of_place, place_key
from sumlens.engine.reading.cleanup.dates import MONTH

_LONGEST = 200  # characters
_DASH = r"(?: ?(?:--+|[—–]) ?| [_-] |(?<=[)/]) ?- ?)"
# Where an opening may end. "NASA - the agency - said" goes on in lower case.
_END = re.compile(rf"(?:{_DASH}|(?<=[)/]): |(?<=\d{{4}}) / |(?<=\)) ?(?![-—–:/(,]|_ ))(?=[^a-z\s]|[a-z][A-Z])")
_BETWEEN_PARTS = re.compile(rf"{_DASH}|[,/():]| & | and | via ")
_LABEL = re.compile(rf"([A-Z][A-Z .]+){_DASH}")
_CITY_ALONE = re.compile(r"([A-Z]{3,}(?: [A-Z]+)?) (?=(?:An?|The) [\w“\"']*[a-z])")  # "OSLO The talks ended."
_SITE_OR_INITIALS = re.compile(r"\w+\.com|[A-Z]{2,4}")
_DATE = re.compile(rf"\b(?:{MONTH}\.? \d\d?|\d\d? {MONTH}\.?)(?:,? \d{{4}})?\b", re.IGNORECASE)
_CALL_SIGN = re.compile(r"[KW][A-Z]{2,3}")
_AGENCIES = frozenset(
    """aap abc afp afx ani ansa ap apa bbc belga bernama bloomberg cbc cbs cna cnbc cnn cnw cp ctv dow dpa efe fox
    healthday ians interfax ips irna itar jiji jp jta kcna kyodo marketwatch mcclatchy nbc npr nyt pa pap prweb pti
    reuters rfe ria rl rns sapa tass tns upi voa wam xinhua yonhap""".split()
)
# An agency's name may be made of these, and of places.
_PRESS_WORDS = frozenset("agency journal news post press service times tribune tv".split())
_IN_AGENCY_NAMES = frozenset(
    "agence associated business canadian com daily globe health jones novosti pr presse the".split()
)
# Regions as the wires shorten them, and the datelines that name no town.
_SHORT_REGIONS = frozenset(
    """ala alta ariz ark bc calif colo conn dc del fla ill ind kan kans mass mich minn miss mont neb nev okla ont ore
    penn que sask tenn uae uk us usa wash wis wva wyo""".split()
)
_STATE_CODES = frozenset(
    """ak al ar az ca co ct de fl ga hi ia id il in ks ky la ma md me mi mn mo ms mt nc nd ne nh nj nm nv ny oh ok or pa
    ri sc sd tn tx ut va vt wa wi wv wy""".split()
)
_OTHER_DATELINES = frozenset("beijing hollywood phoenix undated united_nations washington".split())
_SETTLEMENT_WORDS = frozenset(
    "base bay beach city county creek dam falls ford hills nation park ridge springs station village".split()
)


def _is_region(name: str) -> bool:
    key = place_key(name.removeprefix("the "))
    is_code = key in _STATE_CODES and (name.isupper() or "." in name)
    return is_code or key in _SHORT_REGIONS or kind_of_place(key) == REGION


def _is_place(name: str) -> bool:
    return place_key(name) in _OTHER_DATELINES or kind_of_place(name) in (REGION, CITY)


def _may_be_a_town(name: str) -> bool:
    """No list has every town, but no town's name is a phrase of ordinary words."""
    words = re.findall(r"[^\W\d]+", name)
    if kind_of_place(name) or not words:
        return bool(words)
    if len(words) > 5 or not (words[0][0].isupper() and words[-1][0].isupper()):
        return False
    last = words[-1].lower()
    if len(words) > 1 and (last in _SETTLEMENT_WORDS or noun_sense(last) in (PLACE, LANDFORM)):
        return True
    ordinary = [is_lower_case_word(word) for word in words if len(word) > 2]
    return not any(ordinary) and not all(map(is_word, words))


def _is_agency(name: str) -> bool:
    def names_one(word: str) -> bool:
        is_call_sign = bool(_CALL_SIGN.fullmatch(word)) and not is_lower_case_word(word)
        return is_call_sign or word.lower() in _AGENCIES or word.lower() in _PRESS_WORDS

    words = re.findall(r"[^\W\d]+", name)
    if re.search(r"wire[ds]?\b", name, re.IGNORECASE):  # the services that carry press releases
        return True
    others = [word for word in words if not names_one(word) and word.lower() not in _IN_AGENCY_NAMES]
    return any(map(names_one, words)) and (
        _is_place(" ".join(others)) or not any(is_word(word) for word in others if len(word) > 2)
    )


def _is_town_in(article: str, name: str) -> bool:
    """Whether the article itself speaks of it as a place."""
    return bool(re.search(rf"\b(?:[Ii]n|near|outside|at) (?=[A-Z])(?i:{re.escape(name)})(?![\w'’]| [A-Z])", article))


def _is_lone_town(name: str, article: str) -> bool:
    """With nothing beside it to bear it out. A speaker's name may stand in the same way."""
    if _is_place(name) or _is_town_in(article, name):
        return True
    is_unheard_of = not any(map(is_word, name.split())) and not name.endswith("ED")  # "UNVERIFIED" is a verdict
    is_named_again = name.title() in article  # though not as a place
    return is_unheard_of and _may_be_a_town(name) and not is_named_again


def _is_name(part: str) -> bool:
    return part[0].isupper() and part.count(" ") < 4 and not any(map(str.isdigit, part))


def _may_be_an_outlet(name: str, places: Sequence[str]) -> bool:
    """A local station's letters or a site's name, after a town."""
    if not (places[0].isupper() and _SITE_OR_INITIALS.fullmatch(name)):
        return False
    return any(map(_is_region, places[1:])) or bool(kind_of_place(places[0]) and not is_lower_case_word(name))


def _is_dateline(opening: str, rest: str, article: str) -> bool:
    undated, dates = _DATE.subn(",", opening)
    parts = [part for piece in _BETWEEN_PARTS.split(undated) if (part := piece.strip(" -"))]
    bracketed = [part for part in parts if re.search(rf"(?:\([^)]*|/ ?){re.escape(part)}", undated)]
    agencies = [part for part in parts if (part in bracketed or dates) and _is_agency(part)]
    agencies += [part for part in bracketed if _may_be_an_outlet(part, parts)]
    places = [part for part in parts if part not in agencies]
    if not places:
        return bool(agencies)
    first, *wider = places
    if not agencies and "(" in undated and any(name in bracketed for name in places):  # "SMITH (Ohio)"
        return False
    regions = [name for name in wider if _is_region(name) or (_is_place(name) and _is_place(first))]
    if not agencies and not regions:
        is_known = all(_is_lone_town(name, article) for name in places)
        return is_known and (bool(dates) or (first.isupper() and not _opens_an_aside(first, rest)))
    # No label is followed by a wire's short form of a state, or by two of a region, a date and an agency.
    is_sure = any(name.endswith(".") for name in regions) or bool(regions) + bool(dates) + bool(agencies) > 1
    for name in places:
        is_town = _may_be_a_town(name) or _is_town_in(article, name) or (is_sure and name.isupper() and _is_name(name))
        if not (is_town or _is_place(name) or name in regions):
            return False
    return bool(agencies or dates) or first.isupper() or not _opens_an_aside(first, rest)


def _opens_an_aside(name: str, rest: str) -> bool:
    """As in "China — Asia's largest economy — cut rates."."""
    may_be_the_subject = not name.isupper() or rest.isupper() or len(name) < 5
    return may_be_the_subject and bool(re.match(rf"[^.]{{1,60}}{_DASH}", rest))


def strip_dateline(paragraph: str, article: str = "") -> str:
    """`article` is the text that follows, which may show that a name is a town's."""
    if (city := _CITY_ALONE.match(paragraph)) and _is_place(city[1]):
        return paragraph[city.end() :]
    if abstract := re.match("Abstract— ?(?=[A-Z])", paragraph):  # a paper opens in the same way
        return paragraph[abstract.end() :]
    for end in reversed(list(_END.finditer(paragraph, 0, _LONGEST))):
        rest = paragraph[end.end() :]
        if _is_dateline(paragraph[: end.start()], rest, f"{rest} {article}"):
            return rest
    return paragraph


def without_datelines(head: Sequence[str], article: str) -> list[str]:
    """Where one paragraph opens "FRANCE —" and another "SPAIN —", these say what each is about, and stay."""
    labels = [label and label[1].strip() for label in map(_LABEL.match, head)]
    is_list = len(set(labels) - {None}) > 1
    return [text if is_list and label else strip_dateline(text, article) for text, label in zip(head, labels)]
