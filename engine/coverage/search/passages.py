"""A quotation may join a summary as a passage: whole, and beside the sentence that says whose it is."""

from collections.abc import Sequence
from itertools import pairwise

from sumlens.engine.language.annotation.quotations import Quoted
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import TOKEN
from sumlens.engine.lexicon.closed_classes import ATTRIBUTING, PLAIN_SAYING, SAYING
from sumlens.engine.lexicon.stemming import stem, stems_of

_LONGEST = 4  # sentences
_REPORTING = stems_of(SAYING | ATTRIBUTING)
_PRONOUNS = ("he", "she", "it", "they")


def _reports_speech(word: str) -> bool:
    """With no tree, a plain form such as "state" or "claim" is as likely a noun."""
    return stem(word) in _REPORTING and (word not in SAYING or word in PLAIN_SAYING)


def _names_a_speaker(text: str, marks: Quoted) -> bool:
    """A sentence that quotes nothing may report someone else's words, and "he said" names nobody."""
    words = [one[0].lower() for one in TOKEN.finditer(text) if not marks.holds(one.start())]
    is_named = any(_reports_speech(word) and before not in _PRONOUNS for before, word in pairwise(["", *words]))
    return is_named and bool(marks.ranges or text.endswith(":"))


def _passage(corpus: Corpus, index: int) -> range | None:
    start, end = corpus.starts[corpus.document[index] : corpus.document[index] + 2].tolist()
    near = range(max(start, index - _LONGEST + 1), min(end, index + _LONGEST))
    marks = {each: corpus.quoted(each) for each in near}
    last = next((each for each in near if each >= index and not marks[each].ends_inside), None)
    for first in range(index, near.start - 1, -1):
        if last is None or last - first >= _LONGEST:
            break
        passage = range(first, last + 1)
        if not marks[first].starts_inside and any(_names_a_speaker(corpus.texts[i], marks[i]) for i in passage):
            return passage
        if not marks[first].ranges:  # the speaker must come straight before the quotation
            break
    return None


def passages_around(corpus: Corpus, sentences: Sequence[int]) -> list[range]:
    """For those of the sentences that are quoted, and need a neighbour to close the quotation or name its speaker."""
    found = (_passage(corpus, index) for index in sentences if corpus.quoted(index).ranges)
    return list(dict.fromkeys(passage for passage in found if passage and len(passage) > 1))
