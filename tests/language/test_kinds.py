import numpy as np
import pytest

from sumlens.engine.language.kinds import model
from sumlens.engine.language.splitter import split_article
from sumlens.engine.language.subsets import main_text_of
from sumlens.engine.methods import METHODS
from sumlens.engine.summaries.summary import Steering, summarize
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError

# None of these is among the model's examples.
FURNITURE = {
    "Engineers inspect the broken dam above Marrow Ford on Monday, March 10, 2025.": "caption",
    "2 of 9 Full Screen Autoplay Close Skip Ad": "control",
    "Read more: The dam that flooded Marrow Ford was inspected last spring": "teaser",
    "Sign up for our flood newsletter to get the latest on the dam in your inbox.": "appeal",
    "Jo Tarn and Eli Moss in Marrow Ford contributed to this report.": "credit",
    "Copyright 2025 Valley Media, all rights reserved.": "notice",
}
STORY = [
    "The paper lost a third of its subscribers after it raised its price.",
    "A photo of the flooded school was shared thousands of times, police said.",
    "i bought this for my son and it broke in a week",
    "Do not order from these people!",
    "We show that the error falls with the square of the step.",
    "FALSE — Boiled water cures the fever.",
]


@pytest.fixture(scope="module")
def corpora(sample, parsed):
    """Three articles, clean and with furniture among their paragraphs and glued to the front of one."""
    articles = [list(document.paragraphs) for document in sample.documents[:3]]
    clean = parsed(*map("\n".join, articles))
    articles[1][2] = f"Advertisement {articles[1][2]}"
    for number, piece in enumerate(FURNITURE):
        articles[number % 3].insert((0, 1, 3, 4, 99, 99)[number], piece)
    return clean, parsed(*map("\n".join, articles), "Please enable JavaScript to watch this video.")


def test_each_piece_of_furniture_has_its_kind(corpora):
    _, corpus = corpora
    assert {text: corpus.sentence(corpus.texts.index(text)).kind for text in FURNITURE} == FURNITURE


def test_a_report_gives_full_dates_in_its_story(parsed):
    report = [
        "The Partnership runs two toll roads in the south of the state.",
        "On August 14, 2018, the Partnership sold its interest in Lakeside Parking, LLC, for $3.1 million.",
        "The Term Loan was amended on January 6, 2019, to extend its maturity.",
        "As of April 12, 2020, there are 96 toll booths in use.",
    ]
    assert parsed("\n".join(report)).main_text.all()


def test_story_that_speaks_of_such_things_is_story(parsed):
    assert parsed(*STORY).main_text.all()


@pytest.mark.parametrize(
    "top",
    [
        "The dam above Marrow Ford was built in 1962 and last repaired in spring. (Photo: Eli Moss/Getty Images)",
        "Engineers had warned of cracks in the wall for years, a report says",
    ],
)
def test_a_plain_sentence_above_the_lead_is_known_by_its_setting(sample, top):
    for document in sample.documents:
        split = split_article([top, *document.paragraphs])
        assert document.paragraphs[0].startswith(split.texts[split.sentences["kind"].tolist().index(0)])


def test_the_story_is_as_if_the_rest_were_not_there(corpora):
    clean, story = map(main_text_of, corpora)
    assert (story.texts, story.tokens.vocabulary.words) == (clean.texts, clean.tokens.vocabulary.words)
    assert [story.find(story.id(index)) for index in range(len(story))] == list(range(len(story)))


@pytest.mark.parametrize("query", ["", "dam inspection"])
@pytest.mark.parametrize("name", METHODS)
def test_furniture_changes_no_score_and_no_explanation(corpora, name, query):
    clean, furnished = (summarize(corpus, Variant.of(name), Steering(query=query)) for corpus in corpora)
    assert furnished.lines == clean.lines
    assert furnished.scores[furnished.corpus.main_text] == pytest.approx(clean.scores[clean.corpus.main_text])
    assert not furnished.scores[~furnished.corpus.main_text].any()

    def named(summary):
        texts = summary.corpus.texts
        for why in map(summary.explain, np.flatnonzero(summary.corpus.main_text)[::7]):
            evidence = [item for part in why.parts for item in part.evidence]
            others = [why.reason.other, *(other for item in evidence for other in (item.neighbour, *item.holders))]
            yield why.rank, [texts[other] for other in others if other is not None]

    assert list(named(furnished)) == list(named(clean))


@pytest.mark.parametrize("name", METHODS)
def test_why_says_what_it_is_and_it_can_be_pinned(corpora, name):
    _, corpus = corpora
    assert "a caption" in summarize(corpus, Variant.of(name), Steering()).explain(0).reason.text
    assert corpus.texts[0] in summarize(corpus, Variant.of(name), Steering(pinned=(corpus.id(0),))).lines


def test_a_folder_with_no_story_is_summarised_all_the_same(parsed):
    notice = "Please enable JavaScript to watch this video."
    assert summarize(parsed(notice), Variant.of("lead"), Steering()).lines == [notice]


def test_annotate_gives_each_kind(sumlens, folder):
    root = folder({"a.txt": "The dam failed on Monday.\n\nAdvertisement\n\nCrews reached the town at dawn."})
    (document,) = sumlens("annotate", root, "--format", "json").json()["documents"]
    assert [sentence["kind"] for sentence in document["sentences"]] == ["story", "control", "story"]


def test_weights_for_other_kinds_are_refused(monkeypatch):
    monkeypatch.setattr(model, "LEARNED", model.LEARNED[::-1])
    with pytest.raises(SumLensError, match=r"kinds\.npz was trained with “story”"):
        model.shipped_model.__wrapped__()
