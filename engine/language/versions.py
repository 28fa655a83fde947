"""Whether two versions of an article state different things, or are only worded differently."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from sumlens.engine.language.annotation.differences import Kind, differences
from sumlens.engine.language.sentences import split_sentences
from sumlens.engine.language.words import content_words

_SHORT = 30  # words: in a shorter text, every content word counts
_SAME_SENTENCE = 0.5  # the share of the shorter one's words that two versions of a sentence have in common
_STOCK = 20  # sentences: a word in more than this does not help to find one

IsFurniture = Callable[[str], bool]  # whether a sentence is a credit, a caption or the like, and so no news


def _sentences(paragraphs: Counter[str]) -> Counter[str]:
    return Counter(sentence for paragraph in paragraphs.elements() for sentence in split_sentences(paragraph))


def _stems(text: str) -> list[str]:
    return [word.stem for word in content_words(text)]


def _has_another_subject(sentence: str, version: str) -> bool:
    """A first word's capital hides whether it is a name, as in "Cook resigned". A plural is seldom one."""
    own, theirs = (next(iter(content_words(text)), None) for text in (sentence, version))
    if own is None or theirs is None or own.start or theirs.start:
        return False
    return own.stem not in _stems(version) and not (own.text.endswith("s") and theirs.text.endswith("s"))


def _edits_a_fact(sentence: str, version: str) -> bool:
    """A name or a date that either adds is an edit. A figure that `version` adds only makes it more exact."""
    added = differences(version, sentence, kinds=(Kind.NAME, Kind.DATE))
    return bool(differences(sentence, version) or added) or _has_another_subject(sentence, version)


def says_otherwise(copy: Sequence[str], original: Sequence[str], is_furniture: IsFurniture) -> bool:
    """Whether `copy` adds a sentence, or differs in one. `original` may say more."""
    if sum(paragraph.count(" ") + 1 for paragraph in original) < _SHORT:
        own, theirs = " ".join(copy), " ".join(original)
        return _stems(own) != _stems(theirs) or bool(differences(own, theirs))
    in_copy = _sentences(Counter(copy) - Counter(original))
    in_original = _sentences(Counter(original) - Counter(copy))
    versions = list(in_original - in_copy)
    version_stems = [set(_stems(version)) for version in versions]
    holders = defaultdict(list)
    for number, stems in enumerate(version_stems):
        for each in stems:
            holders[each].append(number)
    for sentence in in_copy - in_original:
        stems = set(_stems(sentence))
        shared = Counter(number for each in sorted(stems) if len(holders[each]) <= _STOCK for number in holders[each])
        best = shared.most_common(1)[0][0] if shared else None
        its_stems = set() if best is None else version_stems[best]
        if best is None or len(stems & its_stems) < _SAME_SENTENCE * min(len(stems), len(its_stems)):
            if not is_furniture(sentence):
                return True
        elif _edits_a_fact(sentence, versions[best]):
            return True
    return False
