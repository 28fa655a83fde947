import json

import sumlens as api
from sumlens.engine.language.sections import sentence_sections
from sumlens.engine.reading.document import Document, Section
from tests.builders import article_of, corpus_with, flat

REPORT = """Terns of the outer isles

We counted the nests on each of the nine islands. It took two summers.

1 Field work

1.1 The islands

Each island was walked twice, and the higher count was kept. None is inhabited.

2 Results

The colonies nearest to the harbour had lost a third of their pairs."""


def test_each_sentence_has_the_sections_that_hold_it():
    sections = (Section("Methods", 1, 1), Section("Sites", 2, 2), Section("Results", 1, 3))
    documents = [Document("", None, ("",), "a"), Document("", None, ("",) * 4, "b", sections=sections)]
    corpus = corpus_with(documents, [article_of([flat("terns nest")] * count, None) for count in (1, 4)])
    titles = [[section.title for section in held] for held in corpus.memo(sentence_sections)]
    assert titles == [[], [], ["Methods"], ["Methods", "Sites"], ["Results"]]


def test_scripts_and_annotate_count_sections_in_sentences(folder, sumlens):
    path = folder({"terns.txt": REPORT})
    expected = [("1 Field work", 1, 2, 4), ("1.1 The islands", 2, 2, 4), ("2 Results", 1, 4, 5)]
    assert api.open(path).documents[0].sections == tuple(api.Section(*each) for each in expected)
    (document,) = json.loads(sumlens("annotate", path, "--format", "json").out)["documents"]
    assert document["sections"] == [dict(zip(("title", "level", "start", "end"), each)) for each in expected]
