"""WordNet 3.0's files, as Debian's `wordnet-base` has them, through NLTK's reader."""

import io
import warnings
from pathlib import Path
from typing import Any

import nltk
from nltk.corpus.reader.wordnet import WordNetCorpusReader

_SUPERSENSES = 45


class WordNet(WordNetCorpusReader):
    def __init__(self, folder: Path) -> None:
        nltk.data.path.append(str(folder))  # NLTK reads only from the places on its path
        with warnings.catch_warnings(action="ignore"):  # that there are no other languages
            super().__init__(str(folder), None)

    def open(self, file: str) -> Any:
        """Debian leaves out the supersenses' names, so a synset's `lexname` is its number, as in our tables."""
        if file == "lexnames":
            return io.StringIO("".join(f"{number:02} {number:02} 0\n" for number in range(_SUPERSENSES)))
        return super().open(file)

    def map_wn(self, version: str = "") -> None:
        """There is no other version to map to."""

    def senses(self, lemma: str, part: str) -> list[Any]:
        """Of this very form, commonest first. `synsets` would add those of "bank" to "banks"."""
        found = self.synsets(lemma, part)
        return [synset for synset in found if lemma in map(str.lower, synset.lemma_names())]
