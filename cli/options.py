"""From parsed arguments to the engine's own terms."""

from argparse import Namespace
from collections.abc import Iterable, Sequence

from sumlens import resources
from sumlens.cli.terminal import say
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.cache import Cache
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.library import Library, NothingToRead, analyse_folder, read_articles, screen
from sumlens.engine.methods import DEFAULT_METHOD, METHODS
from sumlens.engine.reading.document import Skipped
from sumlens.engine.selection.budget import UNITS, Budget
from sumlens.engine.summaries.summary import Steering
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress


def variants_of(arguments: Namespace) -> list[Variant]:
    names = [
        name for given in arguments.method or [DEFAULT_METHOD] for name in (METHODS if given == "all" else [given])
    ]
    try:
        return list(dict.fromkeys(map(Variant.parse, names)))
    except SumLensError as error:
        return arguments.usage_error(str(error))


def budget_of(arguments: Namespace) -> Budget:
    unit = next((unit for unit in UNITS if getattr(arguments, unit)), "words")
    return Budget(getattr(arguments, unit) or Budget.limit, unit, getattr(arguments, "cut", False))


def find_sentence(corpus: Corpus, library: Library, sentence_id: str) -> int:
    if (index := corpus.find(sentence_id)) is not None:
        return index
    path = sentence_id.rpartition(":")[0]
    for document, analysis in zip(library.documents, library.analyses):
        if document.path == path:
            why = f"is a copy of {document.copy_of}" if document.copy_of else f"ends at sentence {len(analysis.texts)}"
            raise SumLensError(f"There is no sentence {sentence_id} to score: {path} {why}.")
    raise SumLensError(f"There is no sentence {sentence_id}. An id looks like {corpus.id(0)}.")


def steering_of(arguments: Namespace, corpus: Corpus, library: Library) -> Steering:
    if both := set(arguments.pin) & set(arguments.exclude):
        arguments.usage_error(f"{min(both)} is both pinned and excluded")
    for sentence_id in (*arguments.pin, *arguments.exclude):
        find_sentence(corpus, library, sentence_id)
    return Steering(budget_of(arguments), arguments.query, tuple(arguments.pin), tuple(arguments.exclude))


def _list(skipped: Iterable[Skipped]) -> None:
    for item in skipped:
        say(f"Skipped: {item.path} {item.reason}.")


def open_paths(
    arguments: Namespace, variants: Sequence[Variant], progress: Progress
) -> tuple[Library, list[Variant], dict[str, str]]:
    """The library, the methods that can take it, and why the others cannot."""
    try:
        folder = read_articles(arguments.paths or [resources.SAMPLE / "docs"], progress)
        accepted, refused = screen(folder, variants)
        if refused and not accepted:
            raise SumLensError(next(iter(refused.values())))
        analyser = Analyser(arguments.model, None if arguments.no_cache else Cache())
        entities = any(variant.method.needs_entities for variant in accepted)
        library = analyse_folder(folder, analyser, entities=entities, progress=progress)
    except NothingToRead as error:
        _list(error.skipped[1:])  # the error itself names the first
        raise
    _list(library.skipped)
    for document in library.documents if variants else ():
        if document.copy_of:
            say(f"Counted once: {document.path} is a copy of {document.copy_of}.")
    return library, accepted, refused
