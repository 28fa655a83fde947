"""Sizes past which input is refused. docs/formats.md states them for users."""

from sumlens.engine.reading.document import Unreadable

FILE_BYTES = 100_000_000
UNPACKED_BYTES = 200_000_000
FOLDER_FILES = 50_000
FOLDER_ARTICLES = 50_000
PDF_PAGES = 3_000
FOLDER_CHARACTERS = 60_000_000
ARTICLE_CHARACTERS = 10_000_000
SENTENCE_CHARACTERS = 2_000


def check_article(characters: int) -> None:
    if characters > ARTICLE_CHARACTERS:
        raise Unreadable(f"is over the limit of {ARTICLE_CHARACTERS:,} characters for one article: split it")
