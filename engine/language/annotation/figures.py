"""The figures in a sentence, however they are written: "$2.5m", "twenty-four", "more than 40 per cent"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from sumlens.engine.language.words import Word, content_stem


class Bound(Enum):
    EXACT = "exact"
    AT_LEAST = "at least"
    OVER = "over"
    UP_TO = "up to"
    ABOUT = "about"


_BOUND_WORDS = {
    Bound.AT_LEAST: "at least|no fewer than|no less than",
    Bound.OVER: "more than|over|upwards of",
    Bound.UP_TO: "up to|as many as|as much as|no more than|less than|fewer than|under",
    Bound.ABOUT: "about|around|nearly|almost|some|roughly|approximately|an estimated|close to",
}
# As multiples of the value. "At least" gives a count so far, which a higher one replaces, so it allows no other.
_ALLOWED = {Bound.OVER: (1, 1.25), Bound.UP_TO: (0.8, 1), Bound.ABOUT: (0.88, 1.12)}
_ONES = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen""".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_VALUES = {word: value for value, word in enumerate(_ONES)} | {word: 10 * n for n, word in enumerate(_TENS, 2)}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_MULTIPLES = {"twice": 2, "double": 2, "doubled": 2, "triple": 3, "tripled": 3, "quadrupled": 4}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
_SHORT_SCALES = {"k": 1e3, "m": 1e6, "mn": 1e6, "mln": 1e6, "b": 1e9, "bn": 1e9, "bln": 1e9, "tn": 1e12}


def _by_spelling(table: dict[str, str]) -> dict[str, str]:
    return {spelling: name for name, others in table.items() for spelling in (name, f"{name}s", *others.split())}


_CURRENCIES = _by_spelling({"dollar": "$ us$ usd", "pound": "£ gbp", "euro": "€ eur", "yen": "¥", "rupee": "₹"})
_MEASURES = _by_spelling(
    {
        "percent": "% pct",
        "kilometre": "km kilometer kilometers",
        "metre": "m meter meters",
        "centimetre": "cm centimeter centimeters",
        "millimetre": "mm millimeter millimeters",
        "foot": "ft feet",
        "inch": "inches",
        "kilogram": "kg kilo kilos",
        "gram": "g",
        "milligram": "mg",
        "microgram": "μg µg mcg",
        "ton": "tonne tonnes",
        "litre": "l liter liters",
        "millilitre": "ml",
        **dict.fromkeys("mile acre hectare gallon barrel minute hour day week month year decade".split(), ""),
    }
)
ORDINAL = "ordinal"  # as a unit

_SMALL = rf"(?:(?:{'|'.join(_TENS)})(?:[- ](?:{'|'.join(_ONES[1:10])})\b)?|{'|'.join(reversed(_ONES))})\b"
_SCALE = rf"(?:{'|'.join(_SCALES)})\b"
_DIGITS = r"\d+(?:,\d+)*(?:\.\d+)?"
_BOUND = "|".join(f"(?P<{bound.name}>{words})" for bound, words in _BOUND_WORDS.items())
_FORMS = (
    rf"(?P<ordinal>\d+(?:st|nd|rd|th)|(?<!\ba )(?:{'|'.join(_ORDINALS)}))\b",
    rf"(?:(?P<parts>a|{_SMALL})[- ](?P<part>{'|'.join(_PARTS)})s?|half(?![- ]a {_SCALE}))\b",  # "two thirds"
    rf"(?P<multiple>{'|'.join(_MULTIPLES)})\b",
    rf"(?P<several>(?:(?:tens|hundreds) of )?(?:{'|'.join(_SCALES)})s)\b",
    rf"(?P<minus>(?<![^\s(])[-−])?(?P<sign>(?:US)?\$|[£€¥₹]|(?:USD|GBP|EUR) ?)?"
    rf"(?P<number>(?:{_DIGITS}|{_SMALL}|(?:half )?a(?= {_SCALE}))(?:[- ]{_SCALE}(?: (?:and )?{_SMALL})?)*)"
    rf"(?P<half> and a half\b)?(?: ?(?P<short>{'|'.join(_SHORT_SCALES)})\b)?",
)
_FIGURE = re.compile(rf"(?<!\w)(?<!\d[.,])(?:(?:{_BOUND}) )?(?P<figure>{'|'.join(_FORMS)})", re.IGNORECASE)
_NEXT_WORD = re.compile(r"[ -]?(per ?cent\b|%|[^\W\d]+)")
_IN_A_CODE = re.compile(r"[A-Za-z]-$")  # "COVID-19"


@dataclass(frozen=True, slots=True)
class Figure:
    words: Word  # with its sign and its scale
    start: int  # in characters, with the words of its bound
    value: float
    bound: Bound = Bound.EXACT
    unit: str = ""  # a measure's name, or else the stem of the word that follows
    currency: str = ""
    precision: float = 0  # "2.5 million" may be anything within 50,000

    @property
    def measure(self) -> str:
        """Its currency or its unit, unless it only counts things."""
        return self.currency or (self.unit if self.unit in _MEASURES or self.unit == ORDINAL else "")

    def agrees_with(self, other: "Figure") -> bool:
        """ "About 100" agrees with 103, and "more than 100" with 114. "At least 6" does not with 14."""
        if self.measure != other.measure and ((self.measure and other.measure) or ORDINAL in (self.unit, other.unit)):
            return False
        if Bound.UP_TO in (self.bound, other.bound) and Bound.OVER in (self.bound, other.bound):
            return self.value != other.value and (self.allows(other.value) or other.allows(self.value))
        return self.allows(other.value) or other.allows(self.value)

    def allows(self, value: float) -> bool:
        least, most = _ALLOWED.get(self.bound, (1, 1))
        low, high = sorted((least * self.value, most * self.value))
        return low - self.precision <= value <= high + self.precision


@lru_cache(maxsize=50_000)
def number_in(token: str) -> str | None:
    """For matching single words: the same for "14", "fourteen" and "14th". "Million" stands for itself."""
    lower = token.lower()
    if digits := re.match(r"\d+(?:[.,:]\d+)*", lower):
        number = digits[0].replace(",", "").removesuffix(":00")
        return number.rstrip("0").rstrip(".") if "." in number else number
    if lower in _VALUES:
        return str(_VALUES[lower])
    return scale if (scale := lower.removesuffix("s")) in _SCALES else None


def value_of(number: str) -> tuple[float, float]:
    """Of "two hundred and five" or "2.5 million": its value, and how far from that it may have been rounded."""
    total = group = precision = 0.0
    last_digit = 1.0
    for word in re.split("[ -]", number.lower()):
        if word in _SCALES:
            group *= _SCALES[word]
            precision = last_digit * _SCALES[word] / 2 if _SCALES[word] >= 1e6 else 0
            if _SCALES[word] >= 1e3:
                total += group
                group = 0
        elif word == "half" or (word == "a" and not group):
            group = 0.5 if word == "half" else 1
        elif word not in ("a", "and"):
            group += _VALUES.get(word) or float(number_in(word) or 0)
            last_digit = 10.0 ** -len(word.partition(".")[2])
    return total + group, precision


def _amount(match: re.Match[str], following: str) -> Figure:
    """One that is written as a number, with or without a sign or a unit."""
    value, precision = value_of(match["number"])
    value += 0.5 * bool(match["half"])
    short = (match["short"] or "").lower()
    counts_things = following.endswith("s") or following == "people"
    if short and (match["sign"] or short != "m" or counts_things):  # a bare "5m" is more often metres
        precision = 10.0 ** -len(match["number"].partition(".")[2]) * _SHORT_SCALES[short] / 2
        value *= _SHORT_SCALES[short]
    elif short:
        following = short
    currency = _CURRENCIES.get((match["sign"] or following).strip().lower(), "")
    unit = "" if currency else _MEASURES.get(following.replace(" ", "")) or content_stem(following)
    words = Word(match["figure"], match.start("figure"), "")
    bound = next((each for each in _BOUND_WORDS if match[each.name]), Bound.EXACT)
    return Figure(words, match.start(), -value if match["minus"] else value, bound, unit, currency, precision)


def _figure(match: re.Match[str], following: str) -> Figure | None:
    text = match["figure"].lower()
    words = Word(match["figure"], match.start("figure"), "")
    if match["ordinal"]:
        value = _ORDINALS.index(text) + 1 if text in _ORDINALS else int(text[:-2])
        return Figure(words, words.start, value, unit=ORDINAL)
    if match["part"] or text == "half":
        share = value_of(match["parts"] or "a")[0] / _PARTS[(match["part"] or text).lower()]
        return Figure(words, match.start(), 100 * share, Bound.ABOUT, "percent")
    if match["multiple"]:
        return Figure(words, match.start(), _MULTIPLES[text], Bound.ABOUT, "time")
    if match["several"]:  # two to ten of them
        *larger, scale = text.split(" of ")
        one = _SCALES[scale[:-1]] * {"tens": 10, "hundreds": 100, "": 1}["".join(larger)]
        return Figure(words, words.start, 6 * one, unit=content_stem(following), precision=4 * one)
    figure = _amount(match, following)
    is_pronoun = text == "one" and not figure.unit
    return None if is_pronoun else figure


def figures_in(text: str) -> Iterator[Figure]:
    """A day or a year is one too, unless the caller knows it for a date."""
    for match in _FIGURE.finditer(text):
        if _IN_A_CODE.search(text, max(match.start() - 2, 0), match.start()):
            continue
        following = _NEXT_WORD.match(text, match.end())
        word = following[1] if following and not following[1].istitle() else ""
        if figure := _figure(match, word.lower()):
            yield figure
