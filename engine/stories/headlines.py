"""What to call an article: its headline, or failing that, how it opens."""

import re
from collections.abc import Collection

from sumlens.engine.language.analysis import Split
from sumlens.engine.language.kinds.names import MAIN_TEXT
from sumlens.engine.language.words import content_words
from sumlens.engine.reading.cleanup.paragraphs import ends_sentence
from sumlens.engine.reading.cleanup.titles import is_furniture
from sumlens.engine.reading.document import Document

_MOST_HEADLINE_WORDS = 30
_FEWEST_LEAD_WORDS, _MOST_LEAD_WORDS = 6, 16
_FEWEST_CLAUSE_WORDS = 9  # a shorter one may only say when or where
_NEXT_CLAUSE = re.compile(r"(?:[,;:]| [-–—]+)? (?:after|because|but|following|when|while) ")
_OPENING = 8  # sentences in which a lead is looked for
_FILE_OR_ADDRESS = re.compile(r"\w\.(?:docx?|html?|md|odt|pdf|rtf|txt)\b|://|\w_\w+_\w", re.IGNORECASE)
_SLUG = re.compile(r"^[A-Z]{2}-\S+-| = |///")  # a news agency's, as in "BC-DAM-FLOOD" or "= (PICTURES) ="


def headline_of(document: Document, split: Split) -> str:
    """Empty unless the title is a phrase about the text. It may be a file's name, a site's or a label instead."""
    title = document.title
    if title == document.path or not 1 < len(title.split()) <= _MOST_HEADLINE_WORDS:
        return ""
    if is_furniture(title) or _FILE_OR_ADDRESS.search(title) or _SLUG.search(title) or title == document.outlet:
        return ""
    return "" if {word.stem for word in content_words(title)}.isdisjoint(split.stems) else title


def _shortened(sentence: str) -> str:
    words = sentence.split()
    if len(words) <= _MOST_LEAD_WORDS:
        return sentence
    text = " ".join(words[:_MOST_LEAD_WORDS])
    clauses = [text[: each.start()] for each in _NEXT_CLAUSE.finditer(text)]
    if clauses and len(clauses[-1].split()) >= _FEWEST_CLAUSE_WORDS:
        return f"{clauses[-1]}…"
    content = content_words(text)
    return f"{text[: content[-1].end] if content else text}…"


def lead_of(split: Split, excluded: Collection[str] = ()) -> str:
    """The first whole sentence of the story, or its first words."""
    story = [text for text, kind in zip(split.texts, split.sentences["kind"].tolist()) if kind == MAIN_TEXT]
    opening = [text for text in story or split.texts if text not in excluded][:_OPENING] or ["Untitled"]
    whole = (text for text in opening if ends_sentence(text) and len(text.split()) >= _FEWEST_LEAD_WORDS)
    return _shortened(next(whole, opening[0]))
