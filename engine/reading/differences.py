"""Whether two versions of a text state different things, or are only worded differently."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from sumlens.engine.lexicon.stemming import is_year, stem
from sumlens.engine.lexicon.tables import is_stop_word
from sumlens.engine.lexicon.word_lists import is_lower_case_word, opposites

_SENTENCE_END = re.compile(r"(?<=[a-z\d]{2}[.!?]) |(?<=[.!?][\"”]) ")  # rough, but the same for both versions
_WORD = re.compile(r"(?:(?<![\w-])[-−+])?[$£€¥]?\d+(?:[.,:]\d+)*\w*|\w+(?:'\w+)?")
_NEGATIONS = frozenset(
    """no not never none nobody nothing nowhere neither nor non without hardly barely scarcely rarely seldom false
    falsely untrue deny denies denied refuse refuses refused fail fails failed cant dont doesnt didnt isnt wasnt wont
    wouldnt""".split()
)
_NUMBERS = frozenset(
    """all zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million
    billion trillion dozen dozens tens hundreds thousands millions billions half third quarter once twice double
    doubled triple tripled first second fourth fifth sixth seventh eighth ninth tenth""".split()
)
_NEGATING_PREFIXES = ("un", "in", "im", "il", "ir", "dis", "non")
_SHORT = 30  # words: in a shorter text, every content word counts
_SAME_SENTENCE = 0.5  # the share of the shorter one's words that two versions of a sentence have in common
_LONGEST = 300  # words: a longer sentence is compared in parts
_STOCK = 20  # sentences: a word in more than this does not help to find one
_EDGE = 2  # sentences at the end, where each outlet puts its own credits


class _Word(NamedTuple):
    text: str  # in lower case
    is_name: bool

    @property
    def is_number(self) -> bool:
        return self.text in _NUMBERS or any(map(str.isdigit, self.text))

    @property
    def is_fact(self) -> bool:
        return self.is_name or self.is_number or self.text in _NEGATIONS


def _sentences(paragraphs: Sequence[str]) -> list[str]:
    return [sentence for paragraph in paragraphs for sentence in _SENTENCE_END.split(paragraph)]


def _words(sentence: str) -> list[_Word]:
    words = _WORD.findall(re.sub(r"(?i)n't\b|(?<=\bcan)not\b", " not", sentence.replace("’", "'")))
    has_capitals = not (sentence.islower() or sentence.isupper())

    def is_name(place: int, word: str) -> bool:
        if has_capitals and word.islower():
            return False
        return (has_capitals and place > 0 and not is_stop_word(word)) or not is_lower_case_word(word)

    return [_Word(word.lower(), is_name(place, word)) for place, word in enumerate(words)]


def _are_opposite(one: str, other: str) -> bool:
    is_negated = any(one == prefix + other or other == prefix + one for prefix in _NEGATING_PREFIXES)
    return is_negated or stem(other) in opposites(one)


def _edits_a_fact(one: list[_Word], other: list[_Word]) -> bool:
    """`one` is the copy's version."""
    matcher = SequenceMatcher(None, [word.text for word in one], [word.text for word in other], autojunk=False)
    for change, start, end, other_start, other_end in matcher.get_opcodes():
        old, new = one[start:end], other[other_start:other_end]
        if change == "equal" or "".join(word.text for word in old) == "".join(word.text for word in new):
            continue
        is_vaguer = bool(old) and not any(word.is_fact for word in old)  # "under an hour" for "40 minutes"
        facts = [word for word in old + new if word.is_fact and not (is_vaguer and word.is_number)]
        if facts or any(_are_opposite(a.text, b.text) for a in old for b in new):
            return True
    return False


def _changed(sentences: list[str], others: list[str]) -> Iterator[tuple[int, list[_Word]]]:
    """The sentences that `others` lacks, or has less often, each with its place."""
    spare = Counter(others)
    for place, sentence in enumerate(sentences):
        spare[sentence] -= 1
        if spare[sentence] < 0:
            words = _words(sentence)
            yield from ((place, words[start : start + _LONGEST]) for start in range(0, len(words), _LONGEST))


def _content(sentences: list[str]) -> list[str]:
    words = (word for sentence in sentences for word in _words(sentence))
    return [stem(word.text) for word in words if word.is_fact or not is_stop_word(word.text)]


def says_otherwise(copy: Sequence[str], original: Sequence[str]) -> bool:
    """Whether a negation, a number, a name or an opposite sets these paragraphs apart. `original` may say more."""
    if copy == original:
        return False
    own, theirs = _sentences(copy), _sentences(original)
    if sum(paragraph.count(" ") + 1 for paragraph in original) < _SHORT:
        return _content(own) != _content(theirs) or _edits_a_fact(_words(" ".join(own)), _words(" ".join(theirs)))
    versions = [words for _, words in _changed(theirs, own)]
    holders = defaultdict(list)
    for number, words in enumerate(versions):
        for text in dict.fromkeys(word.text for word in words):
            holders[text].append(number)
    for place, words in _changed(own, theirs):
        texts = dict.fromkeys(word.text for word in words)
        shared = Counter(number for text in texts if len(holders[text]) <= _STOCK for number in holders[text])
        version = versions[shared.most_common(1)[0][0]] if shared else []
        common = len(texts.keys() & {word.text for word in version})
        if version and common >= _SAME_SENTENCE * min(len(texts), len(version)):
            if _edits_a_fact(words, version):
                return True
        elif place == 0 or place >= len(own) - _EDGE:  # an outlet's name and a year of copyright are no news
            if any(word.text in _NEGATIONS or (word.is_number and not is_year(word.text)) for word in words):
                return True
        elif any(word.is_fact for word in words):
            return True
    return False
