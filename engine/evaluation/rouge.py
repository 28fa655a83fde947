"""ROUGE-1, -2, -L and -SU4, as ROUGE-1.5.5 computes them with -m -2 4 -u -f A, quirks included."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise

from sumlens.engine.language.sentences import split_sentences
from sumlens.engine.lexicon.stemming import porter
from sumlens.engine.lexicon.tables import irregular_forms
from sumlens.engine.selection.budget import Budget

METRICS = ("ROUGE-1", "ROUGE-2", "ROUGE-L", "ROUGE-SU4")
_WORD = re.compile(r"[A-Za-z0-9]+")
_SKIP = 4


@dataclass(frozen=True)
class Score:
    recall: float
    precision: float
    f1: float


@lru_cache(maxsize=100_000)
def _stem(word: str) -> str:
    word = word.lower()
    return word if len(word) < 4 else irregular_forms().get(word) or porter(word)


def rouge_words(text: str, *, stemming: bool = True) -> list[str]:
    return list(map(_stem if stemming else str.lower, _WORD.findall(text)))


def _cut(lines: list[str], budget: Budget | None, *, for_lcs: bool = False) -> list[str]:
    if budget is None or budget.unit == "sentences":
        return lines
    kept: list[str] = []
    room = budget.limit
    for line in lines:
        words = re.split(r"\s+", line.rstrip(), flags=re.ASCII) if line.strip() else []
        size = len(words) if budget.unit == "words" else len(line.encode())
        if size >= room:
            return [*kept, budget.shorten(" ".join(words) if budget.unit == "words" else line, room)]
        kept.append(line)
        if not (for_lcs and budget.unit == "bytes"):  # 1.5.5 forgets to add up bytes for ROUGE-L
            room -= size
    return kept


def _as_sentences(lines: list[str]) -> list[str]:
    """1.5.5 takes a line for a sentence, which would deflate the ROUGE-L of a summary written in paragraphs."""
    sentences = [sentence for line in lines for sentence in split_sentences(" ".join(line.split()))]
    is_prose = len(sentences) > 2 * len(lines) or len(lines) == 1 < len(sentences)
    return sentences if is_prose else lines


class RougeCounts:
    """A summary or a reference, cut to length and counted once for all metrics."""

    def __init__(self, text: str, budget: Budget | None = None, *, stemming: bool = True) -> None:
        lines = [line for line in re.split(r"\r\n|\r|\n", text) if line]
        words = rouge_words(" ".join(_cut(lines, budget)), stemming=stemming)
        skips = chain.from_iterable(zip(words, words[gap:]) for gap in range(1, _SKIP + 2))
        self.unigrams = Counter(words)
        self.bigrams = Counter(pairwise(words))
        self.skip_bigrams = Counter(chain(skips, words[:-1]))  # 1.5.5 leaves out the last unigram
        self._lines, self._budget, self._stemming = lines, budget, stemming

    def sentences(self, *, of_summary: bool) -> list[list[str]]:
        """For ROUGE-L. A reference keeps its own lines, since they are the same for every system."""
        lines = _as_sentences(self._lines) if of_summary else self._lines
        return [rouge_words(line, stemming=self._stemming) for line in _cut(lines, self._budget, for_lcs=True)]


def union_lcs(reference: list[str], sentences: list[list[str]]) -> list[str]:
    """The reference's words that lie on a longest common subsequence with any sentence."""
    places: dict[str, int] = {}
    for index, word in enumerate(reference):
        places[word] = places.get(word, 0) | 1 << index
    everything, hits = (1 << len(reference)) - 1, set()
    for sentence in sentences:
        # The usual table, a column to an integer: bit i is set where row i + 1 is no better than row i.
        columns = [everything]
        for word in sentence:
            matched = columns[-1] & places.get(word, 0)
            columns.append(((columns[-1] + matched) | (columns[-1] - matched)) & everything)
        i, j = len(reference), len(sentence)
        while i and j:
            if reference[i - 1] == sentence[j - 1]:
                i, j = i - 1, j - 1
                hits.add(i)
            elif columns[j] >> (i - 1) & 1:
                i -= 1
            else:
                j -= 1
    return [reference[index] for index in hits]


def _score(hits: int, wanted: int, given: int) -> Score:
    if not hits:
        return Score(0.0, 0.0, 0.0)
    return Score(100 * hits / wanted, 100 * hits / given, 200 * hits / (wanted + given))


def _overlap(summary: Counter, references: list[Counter]) -> Score:
    hits = sum(min(summary[key], reference[key]) for reference in references for key in summary.keys() & reference)
    return _score(hits, sum(reference.total() for reference in references), summary.total() * len(references))


def _lcs(summary: RougeCounts, references: Sequence[RougeCounts]) -> Score:
    hits, wanted, given = 0, 0, summary.sentences(of_summary=True)
    for reference in references:
        sentences = reference.sentences(of_summary=False)
        found = Counter(word for sentence in sentences for word in union_lcs(sentence, given))
        hits += (found & reference.unigrams & summary.unigrams).total()
        wanted += sum(map(len, sentences))
    return _score(hits, wanted, summary.unigrams.total() * len(references))


def rouge(summary: RougeCounts, references: Sequence[RougeCounts]) -> dict[str, Score]:
    """Scores from 0 to 100. Hits and counts are summed over the references."""
    return {
        "ROUGE-1": _overlap(summary.unigrams, [reference.unigrams for reference in references]),
        "ROUGE-2": _overlap(summary.bigrams, [reference.bigrams for reference in references]),
        "ROUGE-L": _lcs(summary, references),
        "ROUGE-SU4": _overlap(summary.skip_bigrams, [reference.skip_bigrams for reference in references]),
    }


def matching_words(text: str, references: Sequence[RougeCounts]) -> list[tuple[int, int, bool]]:
    """(start, end, in a matching pair) for each word of the text that some reference holds."""
    found = list(_WORD.finditer(text))
    words = [_stem(match[0]) for match in found]
    paired = [any(pair in reference.bigrams for reference in references) for pair in pairwise(words)]
    return [
        (*match.span(), any(paired[max(index - 1, 0) : index + 1]))
        for index, (match, word) in enumerate(zip(found, words))
        if any(word in reference.unigrams for reference in references)
    ]
