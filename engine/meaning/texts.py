"""What a question or a summary to check may be. docs/meaning.md states the limits for users."""

import re
from pathlib import Path

from sumlens.engine.language.sentences import split_sentences
from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.cleanup.english import is_english
from sumlens.engine.reading.cleanup.paragraphs import clean, split_paragraphs
from sumlens.engine.reading.document import Document, Unreadable
from sumlens.engine.reading.files import read_bytes, read_file
from sumlens.engine.reading.limits import SENTENCE_CHARACTERS
from sumlens.engine.support.errors import SumLensError

QUESTION_CHARACTERS = 2_000
SUMMARY_CHARACTERS = 40_000
_FEWEST_TO_JUDGE = 3  # words: fewer may be a name or a term in any language
_MARKDOWN = re.compile(r"^ *#{1,6} +|\*\*|__", re.MULTILINE)  # chatbots write it


def require_english(text: str, what: str) -> None:
    has_another_script = bool(re.search(r"[^\W\d\x00-\u024f]{2}", text))
    if (len(text.split()) >= _FEWEST_TO_JUDGE or has_another_script) and not is_english([text]):
        raise SumLensError(f"{what} is not in English, the only language that SumLens reads.")


def _check_size(text: str, what: str, limit: int) -> None:
    if len(text) > limit:
        raise SumLensError(f"{what} has {len(text):,} characters, over the limit of {limit:,}: shorten it.")
    if not any(map(str.isalnum, text)):
        raise SumLensError(f"{what} is empty.")


def check_question(question: str) -> str:
    _check_size(question, "The question", QUESTION_CHARACTERS)
    return clean(question)


def sentences_to_check(summary: str, what: str = "The summary") -> list[str]:
    _check_size(summary, what, SUMMARY_CHARACTERS)
    paragraphs = split_paragraphs(_MARKDOWN.sub("", summary))
    require_english(" ".join(paragraphs), what)
    sentences = [sentence for paragraph in paragraphs for sentence in split_sentences(paragraph)]
    if max(map(len, sentences), default=0) > SENTENCE_CHARACTERS:
        raise SumLensError(
            f"{what} runs for over {SENTENCE_CHARACTERS:,} characters with no sentence end: add full stops."
        )
    return sentences


def read_summary(path: Path) -> str:
    """Text and Markdown are taken whole, since a first line is a claim like any other."""
    try:
        if path.suffix.lower() in ("", ".txt", ".md"):
            return decode(read_bytes(path))
        documents = [each for each in read_file(path) if isinstance(each, Document)]
    except Unreadable as error:
        raise SumLensError(f"{path} {error}.") from error
    return "\n\n".join(line for each in documents for line in (each.title, *each.paragraphs) if line)
