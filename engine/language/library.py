"""An opened folder: read and analysed, ready to summarise any choice of its articles."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.analysis import Analysis
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.sentences import split_sentences
from sumlens.engine.reading.document import Document, Folder, Reference, Skipped
from sumlens.engine.reading.folder import read_folder
from sumlens.engine.reading.limits import SENTENCE_CHARACTERS
from sumlens.engine.summaries.variant import Variant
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
    analyses: tuple[Analysis, ...]
    skipped: tuple[Skipped, ...] = ()
    references: tuple[Reference, ...] = ()

    def counted_once(self, left_out: Collection[str] = ()) -> list[int]:
        """The articles that count: those not left out, and of a story's copies only one."""
        chosen: dict[str, int] = {}
        for number, document in enumerate(self.documents):
            story = document.copy_of or document.path
            if document.path not in left_out and (story not in chosen or document.copy_of is None):
                chosen[story] = number
        return sorted(chosen.values())

    def corpus(self, left_out: Collection[str] = ()) -> Corpus:
        numbers = self.counted_once(left_out)
        if not numbers:
            raise SumLensError("No articles are included: tick at least one.")
        return Corpus([self.documents[n] for n in numbers], [self.analyses[n] for n in numbers])

    def corpus_with_copies(self) -> Corpus:
        return Corpus(self.documents, self.analyses)


def read_articles(paths: Sequence[Path], progress: Progress = silent) -> Folder:
    folder = read_folder(paths, progress)
    if not folder.documents:
        raise NothingToRead(folder)
    return folder


def analyse_folder(
    folder: Folder, analyser: Analyser, *, entities: bool = False, progress: Progress = silent
) -> Library:
    analyses = analyser.analyse(folder.documents, entities=entities, progress=progress)
    skipped, kept = list(folder.skipped), []
    for document, analysis in zip(folder.documents, analyses):
        if analysis.overlong:
            fate = "left out, and the rest read" if analysis.texts else "add full stops"
            passages = counted(analysis.overlong, "passage")
            reason = f"has {passages} of over {SENTENCE_CHARACTERS:,} characters with no sentence end: {fate}"
            skipped.append(Skipped(document.path, reason))
        if analysis.texts:
            kept.append((document, analysis))
    if not kept:
        raise NothingToRead(replace(folder, skipped=tuple(skipped)))
    return Library(folder.root, tuple(d for d, _ in kept), tuple(a for _, a in kept), tuple(skipped), folder.references)


def screen(folder: Folder, variants: Sequence[Variant]) -> tuple[list[Variant], dict[str, str]]:
    """The methods that can take this folder, and why the others cannot, before any time goes on parsing."""
    refused: dict[str, str] = {}
    if limited := [(v.name, kernel) for v in variants if (kernel := v.method.kernel) and kernel.most_sentences]:
        paragraphs = (text for document in folder.documents if not document.copy_of for text in document.paragraphs)
        sentences = sum(len(split_sentences(text)) for text in paragraphs)
        for name, kernel in limited:
            try:
                kernel.check_size(sentences)
            except SumLensError as error:
                refused[name] = str(error)
    return [variant for variant in variants if variant.name not in refused], refused
