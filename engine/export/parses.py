"""Every sentence's tree and frames, as JSON or CoNLL-U."""

from collections.abc import Collection, Iterator
from dataclasses import asdict, replace

from sumlens.engine.export.conllu import to_conllu
from sumlens.engine.export.documents import document_fields
from sumlens.engine.export.escaping import to_json
from sumlens.engine.language.analysis import Split
from sumlens.engine.language.library import Library
from sumlens.engine.language.sections import sections_of
from sumlens.engine.language.sentence import Sentence
from sumlens.engine.reading.document import Document
from sumlens.engine.support.progress import Progress, silent


def _blank(sentence: Sentence) -> Sentence:
    """It keeps its place, by which sections are counted."""
    return replace(sentence, text="", kind="excluded", tokens=(), frames=())


def _articles(
    library: Library, excluded: Collection[str], progress: Progress
) -> Iterator[tuple[Document, tuple[Sentence, ...]]]:
    library.parse(progress)
    for done, document in enumerate(library.documents):
        progress("Exporting", done, len(library.documents))
        yield document, tuple(_blank(each) if each.id in excluded else each for each in library.sentences(done))


def _fields(sentence: Sentence) -> dict[str, object]:
    tokens = [{"text": t.text, "tag": t.tag, "head": t.head, "relation": t.relation} for t in sentence.tokens]
    frames = [
        {
            "predicate": frame.predicate,
            "main": frame.main,
            "arguments": [{"role": a.role, "start": a.start, "end": a.end} for a in frame.arguments],
        }
        for frame in sentence.frames
    ]
    return {"id": sentence.id, "text": sentence.text, "kind": sentence.kind, "tokens": tokens, "frames": frames}


def _article_fields(document: Document, split: Split, sentences: tuple[Sentence, ...]) -> dict[str, object]:
    return {
        **document_fields(document),
        "sections": [asdict(section) for section in sections_of(document, split)],
        "sentences": [*map(_fields, sentences)],
    }


def _json(library: Library, excluded: Collection[str], progress: Progress = silent) -> str:
    # Encoded article by article: the objects for a large folder would not fit in memory at once.
    documents = ",".join(
        to_json(_article_fields(document, split, sentences), indent=None)
        for (document, sentences), split in zip(_articles(library, excluded, progress), library.splits)
    )
    skipped = to_json([asdict(item) for item in library.skipped], indent=None)
    return f'{{"documents": [\n{documents}], "skipped": {skipped}}}\n'


def _conllu(library: Library, excluded: Collection[str], progress: Progress = silent) -> str:
    return "".join(
        to_conllu(document.path, sentences) for document, sentences in _articles(library, excluded, progress)
    )


FORMATS = {"json": _json, "conllu": _conllu}
