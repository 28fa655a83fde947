"""The annotation that needs the parse. It is made once for an article, and is cached as the parse is."""

from collections.abc import Iterator

import msgspec
import numpy as np

from sumlens.engine.language import annotation
from sumlens.engine.language.analyser import REVISION
from sumlens.engine.language.annotation.article import Context, contexts_of
from sumlens.engine.language.annotation.syntax import Syntax
from sumlens.engine.language.cache import cache_key, version_of
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.model import ensure_model
from sumlens.engine.language.sentence import sentence_in
from sumlens.engine.support.progress import checkpoint, current_progress

_DECODER = msgspec.msgpack.Decoder(list[Context])


def syntax_of(corpus: Corpus, article: int) -> Iterator[Syntax]:
    (analysis,) = corpus.analyser.parse([corpus.splits[article]])
    start, end = corpus.starts[article : article + 2].tolist()
    for index in range(start, end):
        sentence = sentence_in(analysis, index - start, corpus.id(index), corpus.texts[index], corpus.kind(index))
        yield Syntax(sentence, corpus.quoted(index), int(corpus.paragraph[index]))


def _key(corpus: Corpus, article: int, version: str) -> str:
    own = slice(*corpus.starts[article : article + 2])
    layout = corpus.kinds[own].tobytes() + corpus.paragraph[own].tobytes()
    return cache_key(version, str(corpus.documents[article].date), layout.hex(), *corpus.texts[own])


def contexts(corpus: Corpus) -> dict[int, Context]:
    """For each finished sentence of the main text, and any signed quotation. Pass this to `Corpus.memo`."""
    if corpus.unabridged is not None:  # a withheld sentence may be the one that says who "he" is
        return {index: each for index, each in corpus.unabridged.memo(contexts).items() if corpus.main_text[index]}
    cache = corpus.analyser.cache
    model = ensure_model(corpus.analyser.model_choice, current_progress())
    version = cache_key("contexts", REVISION, model.description, version_of(annotation))
    keys = [_key(corpus, article, version) for article in range(len(corpus.documents))]
    stored = [cache.get(key, _DECODER.decode) if cache else None for key in keys]
    if any(own is None for own in stored):
        corpus.analyses()  # all at once, which uses every core and reports progress
    found: list[Context] = []
    for article, own in enumerate(stored):
        checkpoint()
        if own is None:
            own = contexts_of(list(syntax_of(corpus, article)), corpus.documents[article].date)
            if cache:
                cache.put(keys[article], msgspec.msgpack.encode(own))
        found += own
    is_signed = np.array([bool(each.speech and each.speech.is_direct and each.speech.speaker) for each in found], bool)
    return {
        index: found[index] for index in np.flatnonzero(corpus.main_text & (is_signed | ~corpus.unfinished)).tolist()
    }
