"""spaCy, behind one class. Nothing else imports it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from sumlens.engine.language.labels import ENTITIES, RELATIONS, TAGS, Labels
from sumlens.engine.language.model import Model
from sumlens.engine.language.trees import Trees
from sumlens.engine.reading.cleanup.paragraphs import ENDS_SENTENCE
from sumlens.engine.support.arrays import Ints, offsets_of
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.wording import cause

_UNUSED = ["attribute_ruler", "lemmatizer", "senter"]


def _without_citation(text: str) -> str:
    """spaCy would take "years.4" for a word, or the 4 for a count. The mark goes with its full stop instead."""
    ending = None if text.endswith(".") else ENDS_SENTENCE.search(text)
    return text[: ending.start("citation")] if ending and ending["citation"] else text


class Parser:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._nlp = self._load(exclude=[*_UNUSED, "ner"])
        labels = self._nlp.pipe_labels
        if not ({"dobj", "pobj", "nsubjpass"} <= {*labels.get("parser", ())} and "VBD" in labels.get("tagger", ())):
            raise SumLensError(
                f"{model.name} lacks the tags and relations of spaCy's English pipelines: use en_core_web_sm, md or lg."
            )

    def _load(self, exclude: list[str]) -> Any:
        import spacy
        from spacy.tokenizer import Tokenizer
        from thinc.api import NumpyOps, set_current_ops

        set_current_ops(NumpyOps(use_blis=False))  # NumPy's BLAS is the faster
        # spaCy would build its whole default tokenizer, only to overwrite it with the model's.
        spacy.registry.tokenizers.register("sumlens.Empty.v1", func=lambda: lambda nlp: Tokenizer(nlp.vocab))
        config = {"nlp.tokenizer": {"@tokenizers": "sumlens.Empty.v1"}} if self._model.is_default else {}
        try:
            return spacy.load(self._model.folder, exclude=exclude, config=config)
        except Exception as error:  # a damaged model fails in many ways
            raise SumLensError(f"Could not load the spaCy model in {self._model.folder}: {cause(error)}.") from error

    @cached_property
    def _recogniser(self) -> Any:
        nlp = self._load(exclude=[*_UNUSED, "tagger", "parser"])
        if "ner" not in nlp.pipe_names:
            raise SumLensError(f"{self._model.name} has no entity recogniser, which dtk and trigram need.")
        return nlp.get_pipe("ner")

    def _numbers(self, hashes: Ints, labels: Labels) -> Ints:
        distinct, places = np.unique(hashes, return_inverse=True)
        return np.array([labels[self._nlp.vocab.strings[value]] for value in distinct.tolist()])[places]

    def _doc(self, text: str) -> Any:
        # The model tags everything in capitals as a name.
        shouted = text.isupper() and text.isascii() and text.count(" ") > 2
        text = _without_citation(text)
        doc = self._nlp.make_doc(text.capitalize() if shouted else text)
        starts = np.full(len(doc), -1, np.int64)
        starts[0] = 1
        return doc.from_array(["SENT_START"], starts.view(np.uint64))

    def parse(self, sentences: Sequence[str], *, entities: bool = False) -> Trees:
        docs = list(self._nlp.pipe(map(self._doc, sentences), batch_size=len(sentences)))
        if entities:
            docs = list(self._recogniser.pipe(docs, batch_size=len(docs)))
        columns = ["IDX", "LENGTH", "HEAD", "TAG", "DEP", "ENT_TYPE"]
        start, length, shift, tag, relation, entity = np.concatenate([doc.to_array(columns) for doc in docs]).T
        offsets = offsets_of([len(doc) for doc in docs])
        sentence = np.repeat(np.arange(len(docs)), np.diff(offsets))
        end = start + length
        end[offsets[1:] - 1] = [len(text) for text in sentences]
        places = zip(sentence.tolist(), start.tolist(), end.tolist())
        words = [sentences[number][first:last] for number, first, last in places]

        head = np.arange(len(words)) + shift.astype(np.int64)
        relation = self._numbers(relation, RELATIONS)
        roots = np.flatnonzero(shift == 0)
        first_root = roots[np.searchsorted(sentence[roots], sentence[roots])]
        head[roots] = first_root  # one tree to a sentence, even where the parser found several
        relation[roots] = np.where(roots == first_root, RELATIONS["ROOT"], RELATIONS["dep"])
        vectors = np.concatenate([doc.tensor for doc in docs]) if self._model.is_default else None
        tag, entity = self._numbers(tag, TAGS), self._numbers(entity, ENTITIES)
        return Trees(words, offsets, start.astype(np.int64), head, tag, relation, entity, vectors)
