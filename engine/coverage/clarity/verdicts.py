"""How each sentence would read in a summary, away from its article."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from sumlens.engine.coverage.clarity.encoding import SCALE, token_vectors
from sumlens.engine.coverage.clarity.features import SentenceBatch
from sumlens.engine.coverage.clarity.full_names import FullNames
from sumlens.engine.coverage.clarity.model import LEANS, QUESTIONS, SHORT_NAME, Array, shipped_model
from sumlens.engine.language.annotation.names import short_forms
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import bare
from sumlens.engine.meaning.encoder import WIDTH
from sumlens.engine.support.arrays import Floats, Ints, logistic
from sumlens.engine.support.progress import checkpoint

_AT_ONCE = 20  # sentences of like length, so that little of a batch is padding
_SHORT_NAME = 0.2  # a chance; a needless introduction costs less than a missing one
_SURELY_SHORT = 0.7  # even beside another capital, as in "Meanwhile Okafor"
_IDFS, _UNKNOWN = (3.5, 6), (0.2, 1)  # readers know a name that is often in the news
_ONE_AUTHOR = frozenset("i me my mine i'm i've".split())
_DOUBTFUL = 0.45  # a chance that has a price, but bars nothing


@dataclass(frozen=True)
class Verdict:
    """The numbers are chances."""

    leans: float  # it points at something that only its article gives: "he", "the plan", "However"
    leaning_word: str  # the likeliest such word
    speakerless: float  # it is a quotation or an opinion, and does not say whose
    broken: float  # a fragment, a misprint, a formula, a reference to a figure, a question or page furniture
    strays: float  # trivia, colour or a teaser
    opens: float  # it states the main event
    is_inside_quotation: bool  # it starts or ends in a quotation that it does not both open and close
    short_names: Mapping[str, float]  # surnames and acronyms that it leaves bare: the chance that one is unknown
    introduces: frozenset[str]  # the short names that it gives in full


def padded(offsets: Ints, rows: Ints) -> tuple[Ints, Floats]:
    """[row, place]: the rows' tokens with at least one place to spare, and 1 where there is a token."""
    lengths = np.diff(offsets)[rows, None]
    places = np.arange(lengths.max() + 1)
    return (offsets[rows, None] + places) * (places < lengths), (places < lengths).astype(np.float32)


def _chances(batch: SentenceBatch, vectors: list[Ints] | None, words: Floats, whole: Floats) -> tuple[Array, Array]:
    model = shipped_model()
    spellings = np.array(model.numbered("spellings", batch.spellings))
    joined = np.vstack(vectors) if vectors else np.zeros((len(words), WIDTH), np.int8)
    by_word, by_sentence = np.zeros((len(words), 2)), np.zeros((len(whole), len(QUESTIONS)))
    order = np.argsort(np.diff(batch.offsets), kind="stable")
    for rows in np.split(order, range(_AT_ONCE, len(order), _AT_ONCE)):
        checkpoint()
        token, is_word = padded(batch.offsets, rows)
        own, by_sentence[rows] = model.sentences(
            joined[token] / np.float32(SCALE), spellings[token], words[token], whole[rows], is_word
        )
        by_word[token[is_word > 0]] = own[is_word > 0]
    return logistic(by_word), logistic(by_sentence).round(3)  # so that a batch's float noise decides nothing


def _judge(corpus: Corpus, sentences: list[int]) -> list[Verdict]:
    batch, vectors, model = SentenceBatch(corpus, sentences), token_vectors(corpus, sentences), shipped_model()
    of_words, of_sentences = batch.features()
    whole = model.inputs("whole", {**of_sentences, "encoded": vectors is not None})
    by_word, by_sentence = _chances(batch, vectors, model.inputs("words", of_words), whole)
    is_short = (by_word[:, SHORT_NAME] > _SHORT_NAME) & (batch.first_here == np.arange(len(by_word)))
    is_inside = of_sentences["starts inside a quotation"] | of_sentences["ends inside a quotation"]
    full_names, found = corpus.memo(FullNames), []
    for number, index in enumerate(sentences):
        start, end = batch.offsets[number : number + 2]
        chances = dict(zip(QUESTIONS, by_sentence[number].tolist()))
        if batch.folder.is_authored and not (is_inside[number] or of_sentences["all quoted"][number]):
            is_whose = len(corpus.documents) > 1 and not _ONE_AUTHOR.isdisjoint(batch.spellings[start:end])
            chances["speakerless"] = _DOUBTFUL * is_whose  # among several authors, "I" could be any
        given, short = short_forms(corpus.texts[index]), {}
        for token in start + np.flatnonzero(is_short[start:end]):
            name = bare(batch.texts[token])
            if name not in given or by_word[token, SHORT_NAME] > _SURELY_SHORT:
                short[name] = token
        unknown = {
            name: float(np.interp(corpus.words.vocabulary.idf[batch.term[token]], _IDFS, _UNKNOWN))
            for name, token in short.items()
            if by_word[token, SHORT_NAME] > _SURELY_SHORT or full_names.has(name, batch.term[token])
        }
        found.append(
            Verdict(
                **chances,
                leaning_word=batch.texts[start + by_word[start:end, LEANS].argmax()],
                is_inside_quotation=bool(is_inside[number]),
                short_names=unknown,
                introduces=frozenset(given - short.keys()),
            )
        )
    return found


def _remembered(corpus: Corpus) -> dict[int, Verdict]:
    return {}


def verdicts(corpus: Corpus, sentences: Sequence[int]) -> list[Verdict]:
    known = corpus.memo(_remembered)
    if missing := sorted({int(index) for index in sentences} - known.keys()):
        known.update(zip(missing, _judge(corpus, missing)))
    return [known[index] for index in sentences]
