"""An opened folder: read and split into sentences, ready to summarise any choice of its articles."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.analysis import Split
from sumlens.engine.language.cache import Cache
from sumlens.engine.language.copies import flag_copies
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.kinds.model import is_furniture
from sumlens.engine.language.kinds.names import KINDS
from sumlens.engine.language.kinds.titles import with_title_checked
from sumlens.engine.language.readings import read_through
from sumlens.engine.language.sentence import Sentence, sentence_in
from sumlens.engine.language.sentences import split_sentences
from sumlens.engine.reading.document import UNREADABLE_SIGN, Document, Folder, Reference, Skipped
from sumlens.engine.reading.folder import read_folder
from sumlens.engine.reading.limits import SENTENCE_CHARACTERS
from sumlens.engine.support.arrays import Ints
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress, silent
from sumlens.engine.support.wording import counted


class NothingToRead(SumLensError):
    def __init__(self, folder: Folder) -> None:
        place, skipped = folder.root, folder.skipped
        if not skipped:
            why = "it holds only images or other files that are not text" if folder.passed_over else "it is empty"
            super().__init__(f"No articles in {place}: {why}.")
        else:
            more = f" (and {counted(len(skipped) - 1, 'other file')} skipped)" if len(skipped) > 1 else ""
            super().__init__(f"No readable articles in {place}: {skipped[0].path} {skipped[0].reason}{more}.")
        self.skipped = skipped


@dataclass(frozen=True, eq=False)
class Library:
    root: Path
    documents: tuple[Document, ...]
    splits: tuple[Split, ...]
    analyser: Analyser
    skipped: tuple[Skipped, ...] = ()
    references: tuple[Reference, ...] = ()

    def counted_once(self, left_out: Collection[str] = ()) -> list[int]:
        """The articles that count: those not left out, and of an article's copies only one."""
        chosen: dict[str, int] = {}
        for number, document in enumerate(self.documents):
            original = document.copy_of or document.path
            if document.path not in left_out and (original not in chosen or document.copy_of is None):
                chosen[original] = number
        return sorted(chosen.values())

    def counted_versions(self, left_out: Collection[str] = ()) -> dict[str, str]:
        """For each article that does not count, the version of it that does, if there is one."""
        if not any(document.copy_of for document in self.documents):
            return {}
        counted = (self.documents[number] for number in self.counted_once(left_out))
        versions = {document.copy_of or document.path: document.path for document in counted}
        return {
            document.path: version
            for document in self.documents
            if (version := versions.get(document.copy_of or document.path)) and version != document.path
        }

    def included(self, left_out: Collection[str]) -> "Library":
        """For an export, which must hold no trace of what was left out."""
        versions = self.counted_versions(left_out)
        kept = [number for number, document in enumerate(self.documents) if document.path not in left_out]
        documents = tuple(replace(self.documents[n], copy_of=versions.get(self.documents[n].path)) for n in kept)
        return replace(self, documents=documents, splits=tuple(self.splits[number] for number in kept))

    def corpus(self, left_out: Collection[str] = ()) -> Corpus:
        numbers = self.counted_once(left_out)
        if not numbers:
            raise SumLensError("No articles are included: tick at least one.")
        return Corpus([self.documents[n] for n in numbers], [self.splits[n] for n in numbers], self.analyser)

    @cached_property
    def _kinds(self) -> dict[int, Ints]:
        """Of the sentences of each article that counts. Only the whole folder shows which are boilerplate."""
        corpus = self.corpus()
        return dict(zip(self.counted_once(), np.split(corpus.kinds, corpus.starts[1:-1])))

    def parse(self, progress: Progress = silent) -> None:
        """Every article at once, which is quicker than one at a time."""
        self.analyser.parse(self.splits, progress=progress)

    def sentences(self, number: int) -> tuple[Sentence, ...]:
        path, split = self.documents[number].path, self.splits[number]
        (analysis,), kinds = self.analyser.parse([split]), self._kinds.get(number, split.sentences["kind"])
        return tuple(
            sentence_in(analysis, place, f"{path}:{place + 1}", text, KINDS[kinds[place]])
            for place, text in enumerate(split.texts)
        )

    def corpus_with_copies(self) -> Corpus:
        return Corpus(self.documents, self.splits, self.analyser)

    def index_in(self, corpus: Corpus, sentence_id: str) -> int:
        """The sentence's place in a corpus of these articles, or an error that says why it has none."""
        if (index := corpus.find(sentence_id)) is not None:
            return index
        path = sentence_id.rpartition(":")[0]
        for document, split in zip(self.documents, self.splits):
            if document.path != path:
                continue
            if document in corpus.documents:
                why = f"ends at sentence {len(split.texts)}"
            else:
                why = f"is a copy of {document.copy_of}" if document.copy_of else "is left out"
            raise SumLensError(f"There is no sentence {sentence_id} to score: {path} {why}.")
        raise SumLensError(f"There is no sentence {sentence_id}. An id looks like {corpus.id(0)}.")


def _faults(document: Document) -> tuple[list[str], bool]:
    """What is wrong with some of its sentences, and whether it has others."""
    if not any(len(text) > SENTENCE_CHARACTERS or UNREADABLE_SIGN in text for text in document.paragraphs):
        return [], True
    sentences = [sentence for text in document.paragraphs for sentence in split_sentences(text)]
    kept = [sentence for sentence in sentences if len(sentence) <= SENTENCE_CHARACTERS]
    overlong = len(sentences) - len(kept)
    garbled = sum(UNREADABLE_SIGN in sentence for sentence in kept)
    has_others = len(kept) > garbled
    faults = []
    if overlong:
        fate = "left out, and the rest read" if has_others else "add full stops"
        passages = counted(overlong, "passage")
        faults.append(f"has {passages} of over {SENTENCE_CHARACTERS:,} characters with no sentence end: {fate}")
    if garbled:
        faults.append(f"has {counted(garbled, 'sentence')} with a sign that could not be read: kept out of summaries")
    return faults, has_others


def with_sentences(folder: Folder, progress: Progress = silent) -> Folder:
    """The articles that have a sentence to parse, with their copies flagged. It is an error if none has."""
    skipped = list(folder.skipped)
    kept = []
    for document in folder.documents:
        faults, has_others = _faults(document)
        skipped += [Skipped(document.path, fault, is_part=has_others) for fault in faults]
        if has_others:
            kept.append(document)
    documents = map(with_title_checked, flag_copies(kept, is_furniture, progress))
    folder = replace(folder, documents=tuple(documents), skipped=tuple(skipped))
    if not kept:
        raise NothingToRead(folder)
    return folder


def read_articles(
    paths: Sequence[Path],
    progress: Progress = silent,
    without: Sequence[Path] = (),
    cache: Cache | None = None,
    *,
    may_lack_some: bool = False,
) -> Folder:
    folder = read_folder(paths, progress, without, partial(read_through, cache), may_lack_some=may_lack_some)
    return with_sentences(folder, progress)


def analyse_folder(folder: Folder, analyser: Analyser, *, progress: Progress = silent) -> Library:
    splits = tuple(analyser.split(folder.documents, progress))
    return Library(folder.root, folder.documents, splits, analyser, folder.skipped, folder.references)
