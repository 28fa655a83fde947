"""Whether two versions of a text state different things, or are only worded differently."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.lexicon.tables import is_stop_word
from sumlens.engine.lexicon.word_lists import is_lower_case_word, opposites

_SENTENCE_END = re.compile(r"(?<=[a-z\d]{2}[.!?]) |(?<=[.!?][\"”]) ")  # rough, but the same for both versions
_WORD = re.compile(r"(?:(?<![\w-])[-−+])?[$£€¥]?\d+(?:[.,:]\d+)*\w*|\w+(?:'\w+)?")
_NAME_INSIDE = re.compile(r"(?<=[\w,]) ([A-Z]\w+)")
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

IsFurniture = Callable[[str], bool]  # whether a sentence is a credit, a caption or the like, and so no news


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


def _words(sentence: str, names: Container[str] = ()) -> list[_Word]:
    words = _WORD.findall(re.sub(r"(?i)n't\b|(?<=\bcan)not\b", " not", sentence.replace("’", "'")))
    has_capitals = not (sentence.islower() or sentence.isupper())

    def is_name(place: int, word: str) -> bool:
        if has_capitals and word.islower():
            return False
        is_plural_subject = place == 0 and word.endswith("s") and word not in names  # "Experts", but not "Cook"
        return (has_capitals and not is_plural_subject and not is_stop_word(word)) or not is_lower_case_word(word)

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


def _changed(sentences: list[str], others: list[str], names: set[str]) -> Iterator[tuple[str, list[_Word]]]:
    """The sentences that `others` lacks, or has less often, each with its words."""
    spare = Counter(others)
    for sentence in sentences:
        spare[sentence] -= 1
        if spare[sentence] < 0:
            words = _words(sentence, names)
            yield from ((sentence, words[start : start + _LONGEST]) for start in range(0, len(words), _LONGEST))


def _content(sentences: list[str]) -> list[str]:
    words = (word for sentence in sentences for word in _words(sentence))
    return [stem(word.text) for word in words if word.is_fact or not is_stop_word(word.text)]


def says_otherwise(copy: Sequence[str], original: Sequence[str], is_furniture: IsFurniture) -> bool:
    """Whether `copy` adds a sentence, or changes a negation, number, name or opposite. `original` may say more."""
    if copy == original:
        return False
    own, theirs = _sentences(copy), _sentences(original)
    if sum(paragraph.count(" ") + 1 for paragraph in original) < _SHORT:
        return _content(own) != _content(theirs) or _edits_a_fact(_words(" ".join(own)), _words(" ".join(theirs)))
    names = {name for paragraph in (*copy, *original) for name in _NAME_INSIDE.findall(paragraph)}
    versions = [words for _, words in _changed(theirs, own, names)]
    holders = defaultdict(list)
    for number, words in enumerate(versions):
        for text in dict.fromkeys(word.text for word in words):
            holders[text].append(number)
    for sentence, words in _changed(own, theirs, names):
        texts = dict.fromkeys(word.text for word in words)
        shared = Counter(number for text in texts if len(holders[text]) <= _STOCK for number in holders[text])
        version = versions[shared.most_common(1)[0][0]] if shared else []
        common = len(texts.keys() & {word.text for word in version})
        is_version = version and common >= _SAME_SENTENCE * min(len(texts), len(version))
        if _edits_a_fact(words, version) if is_version else not is_furniture(sentence):
            return True
    return False
