"""Pasted text marks no title, so its first line is taken for one. That line may be a button, a credit or a caption."""

import re
from dataclasses import replace

from sumlens.engine.language.kinds.model import shipped_model
from sumlens.engine.language.kinds.names import KINDS
from sumlens.engine.language.sentences import split_sentences
from sumlens.engine.reading.document import Document
from sumlens.engine.reading.limits import SENTENCE_CHARACTERS

# A headline has no kind of its own, and passes for any of these.
_LIKE_A_HEADLINE = [KINDS.index(kind) for kind in ("story", "heading", "teaser")]
_LONG_WORD = re.compile(r"[^\W\d_]{4,}")
_LABEL_WORDS, _HEADLINE_WORDS = 2, 14
_OPENING = 6  # paragraphs, or sentences, that show what the article is about
_LEAST_CHANCE, _LEAST_CHANCE_IF_UNRELATED = 0.4, 0.7


def _share_in_opening(title: str, document: Document) -> float:
    opening = " ".join(paragraph[:SENTENCE_CHARACTERS] for paragraph in document.paragraphs[:_OPENING]).lower()
    words = _LONG_WORD.findall(title.lower())
    return sum(word[:5] in opening for word in words) / max(len(words), 1)


def _is_title(title: str, document: Document) -> bool:
    share, words = _share_in_opening(title, document), title.count(" ") + 1
    is_label = words <= _LABEL_WORDS
    if share >= (1 if is_label else 0.5) and words <= _HEADLINE_WORDS:  # most are, and need no model
        return True
    paragraphs = enumerate(document.paragraphs[:_OPENING], 1)
    after = [(number, text) for number, whole in paragraphs for text in split_sentences(whole[:SENTENCE_CHARACTERS])]
    chance = shipped_model().chances([(0, title), *after[:_OPENING]])[0, _LIKE_A_HEADLINE].sum()
    return bool(chance > (_LEAST_CHANCE_IF_UNRELATED if is_label and not share else _LEAST_CHANCE))


def with_title_checked(document: Document) -> Document:
    """A line that is no title goes back into the text, where it gets its kind."""
    if not document.is_title_guessed or _is_title(document.title, document):
        return document
    return replace(
        document,
        title=document.path,
        is_title_guessed=False,
        paragraphs=(document.title, *document.paragraphs),
        sections=tuple(replace(section, start=section.start + 1) for section in document.sections),
    )
