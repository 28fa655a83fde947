import pytest
from hypothesis import given
from hypothesis import strategies as st

from sumlens.engine.language.sentences import split_sentences


@pytest.mark.parametrize(
    "marked",
    [
        "It ended.| “Nobody won,” she said.",
        'He said "no."| "Why?" Smith asked.',
        "“Is anyone dry yet?” Okafor said on stage as she waved.| Nobody was.",
        '"Get out!" Dana Okafor told reporters.| They left.',
        "“Who will pay?”| Okafor said the council would not.",
        "The vote passed.|Critics objected.",
        "Gov. Diaz met U.S. envoys at 5 p.m. on Jan. 3.",
        "He moved to the U.S.| The firm stayed.",
        "George W. Bush met J. A. Smith of Acme Inc. Tuesday at St. Mary's.",
        "THE DAM FAILED ON MONDAY.| CREWS ARRIVED AT DAWN.",
        "Rates rose. . . .| Rates rose.",
        "It cost $3.5 million.| 40 people paid.",
        "See example.com/News.Today for No. 5 and report.PDF now.",
        "It fell (by half).| (Nobody knew.)| Prices held.[3]| Then they rose!| Why?",
        "the dam failed.| crews came.",
        "Sales fell.| eBay said so.",
        "They refused to meet Mira Sen.| They walked out.| Ohio Sen. Ida Brook stayed.| On Monday Sen. Okafor spoke.",
        "Under para. 7, all must file, incl. Prof. Hall.| Few did.",
        "He lives on Elm Dr.| The house is red.| She is a sales rep.| Customers like her.",
        "Prices rose in the U.K.| Shoppers stayed home.| The U.S. Army and the U.S. Fish and Game Board met.",
        "It went to Acme Inc.| Analysts were surprised.| George F. Will and Ann B. Fine said so.",
        "Eels left the weir.12| Pike stayed.3,4| Nobody knows why.5–8| It began in 2011.9| Silt rose.²| So it is.",
        "It is old.[a][citation needed]| It is tall.[2, 3]|It leans.",
        "See Fig.4 Results for the 3.5 Celsius rise in No.5 Shaft.",
        'The mill shut.|"We are ruined," he said.|It\'s sold.|"So be it."|Nobody came in 2019.|The end came.',
        "Call java.util.List today.",
        "The vote failed.| 20th-century rules held.| 3D maps helped.| It ended at 5 p.m.| 40 people stayed.",
        "The council said no.| 12 members left on Jan. 3 for No. 10 Main Street.",
        "mr. lee met u.s. envoys on jan. 3 in the u.k.| they left.",
        "The judge denied the motion (Dkt. 41) under Fed. R. Civ. P. 12(b)(6).| Art. IV of the lease applies.",
        "See Quill v. Tarn, 12 F. Supp. 2d 34 (2d Cir. 1999); Pl.'s Mot. Summ. J. at 4; Ex. B to the Compl. ¶ 9.",
        "Judgment in No. CV-7 follows Cal. Civ. Code § 12 (Hrg. 3).| Nobody appealed.",
        "Rates were cut by the Fed.| Markets rose.| She teaches Art.| I do not.| He said no.| V stood for victory.",
        "great phone.| i love the GPS.| would buy again!",
    ],
)
def test_boundaries(marked):
    assert split_sentences(marked.replace("|", "")) == [part.strip() for part in marked.split("|")]


@given(st.lists(st.sampled_from(["The", "dam", "U.S.", "Mr.", "5", ".", "?", '"', "“", "”", "(", ")", "fell.", "é"])))
def test_no_word_is_lost_and_no_sentence_is_empty(words):
    text = " ".join(words)
    sentences = split_sentences(text)
    assert [*filter(str.isalnum, "".join(sentences))] == [*filter(str.isalnum, text)]
    assert all(any(map(str.isalnum, sentence)) for sentence in sentences)


@pytest.mark.parametrize(
    "sentences",
    [
        ["See Sect. 3, Tab. 4 and Refs. 5 and 6.", "We used ca. 5 g, as in Suppl. Fig. 2."],
        ["He picked up the tab.", "40 guests had come."],
        ["Backers of Prop. 8 sued Yahoo! Inc. on Monday."],
    ],
)
def test_a_label_before_its_number_ends_no_sentence(sentences):
    assert split_sentences(" ".join(sentences)) == sentences
