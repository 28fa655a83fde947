"""The training clusters, split into sentences and with their references."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sumlens.engine.evaluation.rouge import RougeCounts, rouge
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.cache import Cache
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.library import analyse_folder, read_articles
from sumlens.engine.reading.folder import read_reference
from sumlens.engine.selection.budget import Budget
from sumlens.engine.support.arrays import Floats
from sumlens.engine.support.errors import SumLensError
from training.sets import NEWSWIRE, training_clusters


@dataclass(frozen=True, eq=False)
class Loaded:
    set: str
    name: str
    corpus: Corpus
    references: list[str]
    query: str

    @property
    def budget(self) -> Budget:
        return Budget(250 if self.set == "duc2006" else 100)

    def recall(self, lines: list[str], budget: Budget | None = None) -> Floats:
        """ROUGE-1 and ROUGE-2."""
        budget = budget or self.budget
        scores = rouge(RougeCounts("\n".join(lines), budget), [RougeCounts(text, budget) for text in self.references])
        return np.array([scores["ROUGE-1"].recall, scores["ROUGE-2"].recall])


def load_clusters(data: Path, sets: Sequence[str] = NEWSWIRE, *, with_copies: bool = False) -> list[Loaded]:
    analyser, loaded = Analyser(cache=Cache()), []
    for name, cluster in training_clusters(data, sets):
        try:
            library = analyse_folder(read_articles([cluster.articles]), analyser)
        except SumLensError:  # a scraped cluster may hold no article at all
            continue
        corpus = library.corpus_with_copies() if with_copies else library.corpus()
        references = [read_reference(path).text for path in cluster.references]
        query = read_reference(cluster.query).text if cluster.query else ""
        loaded.append(Loaded(name, cluster.name, corpus, references, query))
    return loaded
