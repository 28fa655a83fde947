"""Plain-text folders of a given size, made from a set's articles, and questions to put to them."""

import random
import re
from collections.abc import Sequence
from pathlib import Path

from sumlens.engine.language.library import read_articles
from sumlens.engine.reading.document import Document

QUESTIONS = (
    "How many people lost their lives?",
    "Who was put in charge of the inquiry?",
    "Why did the talks break down?",
    "What will it cost?",
    "When does the new law take effect?",
)


def articles_of(data_set: Path, clusters: int | None = None) -> list[Document]:
    documents = read_articles(sorted(data_set.glob("*/docs"))[:clusters]).documents
    return [document for document in documents if not document.copy_of]


def _varied(document: Document, round_: int, others: Sequence[Document]) -> list[str]:
    """A third of the longer words are swapped for others, so neither the cache nor the copy check saves any work."""
    chance = random.Random(f"{round_} {document.path}")
    spare = [
        word for other in chance.sample(others, 3) for word in re.findall(r"\b[a-z]{4,}\b", " ".join(other.paragraphs))
    ]
    return [
        re.sub(r"\b[a-z]{4,}\b", lambda word: chance.choice(spare) if chance.random() < 0.35 else word[0], paragraph)
        for paragraph in document.paragraphs
    ]


def write_folder(folder: Path, articles: Sequence[Document], count: int, *, vary: bool = False) -> Path:
    folder.mkdir()
    for number in range(count):
        round_, place = divmod(number, len(articles))
        paragraphs = _varied(articles[place], round_, articles) if vary else articles[place].paragraphs
        (folder / f"{number}.txt").write_text("\n\n".join(paragraphs) + "\n", encoding="utf-8")
    return folder
