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

_DASH = r"(?: ?(?:--+|[—–]) ?| [_-] )"
_OPENING = re.compile(
    r"(?P<places>[^\Wa-z\d][\w.,'’/ -]{1,90}?)??(?:,? ?(?:\((?P<agency>[^()]{2,40})\)|/(?P<wire>[A-Z][\w -]{1,30})/))?"
    rf"(?:{_DASH}|(?<=[)/]): |(?<=\)) ?)(?=[^a-z\s]|[a-z][A-Z])"  # "NASA - the agency - said" goes on in lower case
)
_CITY_ALONE = re.compile(r"([A-Z]{3,}(?: [A-Z]+)?) (?=(?:An?|The) [\w“\"']*[a-z])")  # "OSLO The talks ended."
_SITE_OR_INITIALS = re.compile(r"\w+\.com|[A-Z]{2,4}")
_DATE = re.compile(rf",? ?\b(?:{MONTH}\.? \d\d?|\d\d? {MONTH}\.?)(?:,? \d{{4}})?\b", re.IGNORECASE)
_CALL_SIGN = re.compile(r"[KW][A-Z]{2,3}")
_AGENCIES = frozenset(
    """aap abc afp ani ansa ap apa bbc belga bernama bloomberg cbc cbs cna cnbc cnn ctv dpa efe fox healthday ians
    interfax ips irna itar jiji jp jta kcna kyodo marketwatch mcclatchy nbc npr nyt pa pap prnewswire prweb pti reuters
    rfe ria rl rns sapa tass tns upi voa wam xinhua yonhap""".split()
)
# An agency's name may be made of these, and of places.
_PRESS_WORDS = frozenset("agency journal news newswire post press service times tribune tv wire".split())
_IN_AGENCY_NAMES = frozenset("agence associated business canadian com daily globe health novosti pr presse the".split())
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
    if name.lower().endswith(" wire"):
        return True
    others = [word for word in words if not names_one(word) and word.lower() not in _IN_AGENCY_NAMES]
    return any(map(names_one, words)) and (
        _is_place(" ".join(others)) or not any(is_word(word) for word in others if len(word) > 2)
    )


def _is_dateline(opening: re.Match[str], rest: str) -> bool:
    if opening[0].rstrip() == "Abstract—":  # a paper opens in the same way
        return True
    places, dated = _DATE.subn("", opening["places"] or "")
    agency = opening["agency"] or opening["wire"] or ""
    if _DATE.fullmatch(agency) and opening[0].rstrip()[-1] != ")":
        agency, dated = "", True
    may_be_an_outlet = places.isupper() and _SITE_OR_INITIALS.fullmatch(agency) and not is_lower_case_word(agency)
    if agency and not _is_agency(agency) and not (may_be_an_outlet and kind_of_place(places.split(",")[0])):
        return False
    if not places:
        return bool(agency)
    first, *wider = (part.strip() for part in places.split(","))
    towns = first.split("/")
    in_region = bool(wider) and (_is_region(wider[-1]) or (_is_place(wider[-1]) and _is_place(first)))
    is_borne_out = in_region or bool(agency)
    if not all(_is_place(name) or _is_region(name) or (is_borne_out and _may_be_a_town(name)) for name in wider):
        return False
    if not all(_is_place(town) or (is_borne_out and _may_be_a_town(town)) for town in towns):
        return False
    if agency or dated or (in_region and first.isupper()):
        return True
    opens_an_aside = re.match(rf"[^.]{{1,60}}{_DASH}", rest)  # "China — Asia's largest economy — cut rates."
    if first.isupper():
        return not (opens_an_aside and (rest.isupper() or len(first) < 5))
    return in_region and not opens_an_aside


def strip_dateline(paragraph: str) -> str:
    if (city := _CITY_ALONE.match(paragraph)) and _is_place(city[1]):
        return paragraph[city.end() :]
    opening = _OPENING.match(paragraph[:160])
    return rest if opening and _is_dateline(opening, rest := paragraph[opening.end() :]) else paragraph


def _bare_label(paragraph: str) -> str | None:
    opening = _OPENING.match(paragraph[:160])
    is_bare = opening and not (opening["agency"] or opening["wire"]) and opening[0].isupper()
    return opening["places"] if opening and is_bare and "-" not in (opening["places"] or "") else None


def without_datelines(head: Sequence[str]) -> list[str]:
    """Where one paragraph opens "FRANCE —" and another "SPAIN —", these say what each is about, and stay."""
    is_list = len({label for paragraph in head if (label := _bare_label(paragraph))}) > 1
    return [text if is_list and _bare_label(text) else strip_dateline(text) for text in head]
