"""Sentences that are typed in, and the examples that come ready typed."""

from dataclasses import dataclass

from sumlens.engine.language.sentences import split_sentences
from sumlens.engine.reading.cleanup.paragraphs import split_paragraphs
from sumlens.engine.reading.limits import SENTENCE_CHARACTERS
from sumlens.engine.support.errors import SumLensError

TYPED_CHARACTERS = SENTENCE_CHARACTERS  # so that no sentence of it is too long to parse


@dataclass(frozen=True)
class Example:
    title: str
    first: str
    second: str
    credit: str
    hint: str = ""
    kernel: str | None = None  # None if it is about roles
    settings: tuple[tuple[str, float], ...] = ()


_IN_PLACE_OF = (
    "Model-written, with the structure of the sentence in {} (section II.A) of Aksoy et al. 2009. "
    "The paper's own is from a DUC article, so it is not built in."
)
EXAMPLES = (
    Example(
        "The kernel paper's Figure 1",
        "He refused to dissolve his current government.",
        "He refused to abolish his government.",
        "Figure 1 (section 3.1) of Özateş, Özgür and Radev 2016.",
        "Stop words count here, as in its equations.",
        "sabk",
        (("stopwords", 1),),
    ),
    Example(
        "Like the SrlSum paper's Table I: one verb's roles",
        "The school choir marched into the hall like an army on Monday.",
        "",
        _IN_PLACE_OF.format("Table I"),
    ),
    Example(
        "Like the SrlSum paper's Table II: the main frame",
        "Okafor said a judge at the county flower show praised her for growing the tallest sunflowers.",
        "",
        _IN_PLACE_OF.format("Table II"),
    ),
    Example(
        "The same words in other parts",
        "The keeper fed the hungry seals.",
        "The hungry seals fed the keeper.",
        "Model-written.",
        "Cosine cannot tell these apart, and the typed kernels can.",
        "tabk",
    ),
    Example(
        "The same meaning in other words",
        "The firm sacked its boss.",
        "The company fired its chief executive.",
        "Model-written.",
        "They share no content word, so the bigram kernels give 0. Try DTK and Meaning.",
        "ck",
    ),
)


def typed_sentences(text: str, name: str) -> tuple[str, ...]:
    if len(text) > TYPED_CHARACTERS:
        raise SumLensError(f"{name} has {len(text):,} characters, over the limit of {TYPED_CHARACTERS:,}: shorten it.")
    return tuple(sentence for paragraph in split_paragraphs(text) for sentence in split_sentences(paragraph))
