import datetime

import pytest

from sumlens.engine.facts.report_dates import period_named
from sumlens.engine.language.annotation.events import event_dates
from sumlens.engine.language.contexts import syntax_of
from sumlens.engine.support.errors import SumLensError

WEDNESDAY = datetime.date(2024, 1, 10)
CASES = {
    "The ferry sank on Monday.": "2024-01-08",
    "The ferry will sail on Monday.": "2024-01-15",
    "The ferry sank yesterday.": "2024-01-09",
    "The board sold the ferry last month.": "2023-12",
    "The board sold the ferry on November 3.": "2023-11-03",
    "The board will sell the ferry on March 3.": "2024-03-03",
    "The board bought the ferry two years ago.": "2022",
    "The board bought the ferry in 1998.": "1998",
    "The board bought the ferry on 4 May 1998.": "1998-05-04",
    "Police said on Tuesday that the ferry sank on Sunday.": "2024-01-07",
    "The ferry has been idle since Monday.": None,
    "Divers examined the ferry that sank on Monday.": None,
    '"We sold the ferry yesterday," the captain wrote.': None,
    "The ferry sank on Thursday.": None,  # six days back, or the writer's today
    "The ferry sank late on Monday night.": "2024-01-08",
    "The ferry sank early Tuesday after a storm.": "2024-01-09",
    "The ferry sank on Monday, a day after it was sold.": "2024-01-08",
    "The ferry sank 30 years ago today.": None,
    "The ferry sank a week ago Monday.": None,
    "The ferry sank on Tuesday last week.": None,
    "The ferry sank on Monday two weeks ago.": None,
    "The ferry will sail on Saturday next week.": None,
    "The ferry will sail a week on Saturday.": None,
    "The ferry will sail a week from today.": None,
    "The ferry sank on Easter Monday.": None,
    "The ferry sank on a Saturday.": None,
    "The ferry sank on a foggy Monday.": None,
    "The ferry sank one Sunday.": None,
    "The ferry sank the previous Monday.": None,
    "The ferry sank the day before yesterday.": None,
    "The ferry sank 1.5 years ago.": None,
    "The ferry sank two and a half years ago.": None,
    "The ferry sank twenty two years ago.": None,
    "The ferry sank on Monday, November 6.": "2023-11-06",
    "The ferry sank on February 30, 2020.": None,
}


def event_date(syntax, today):
    return next(event_dates([syntax], today))


@pytest.fixture(scope="module")
def sentences(parsed):
    corpus = parsed(*CASES)
    return {text: next(syntax_of(corpus, number)) for number, text in enumerate(CASES)}


@pytest.mark.parametrize("text", CASES)
def test_a_date_follows_its_article_and_its_tense(sentences, text):
    found = event_date(sentences[text], WEDNESDAY)
    assert (found and str(found.period)) == CASES[text]


def test_only_a_date_with_its_year_is_known_in_an_undated_article(sentences):
    found = [event_date(syntax, None) for syntax in sentences.values()]
    assert [(each.period.label, each.period.precision) for each in found if each] == [
        ("1998", "year"),
        ("4 May 1998", "day"),
    ]


@pytest.mark.parametrize(
    ("typed", "last"), [("Friday", "2024-01-05"), ("wed", "2024-01-10"), ("2024-02", "2024-02-29")]
)
def test_a_typed_date_counts_back_from_the_latest_article(typed, last):
    assert str(period_named(typed, WEDNESDAY).last) == last


@pytest.mark.parametrize(("typed", "cause"), [("Friday", "No article has a date"), ("2024-13", "is not a date")])
def test_a_typed_date_is_never_guessed(typed, cause):
    with pytest.raises(SumLensError, match=cause):
        period_named(typed, None)


def test_a_day_with_no_year_is_not_this_years_while_the_article_tells_of_another(parsed):
    text = "The ferry sank on 1 September 1939. The inquiry opened on 3 September. "
    text += "Divers found the wreck on Monday. The board met on 4 January."
    found = event_dates(list(syntax_of(parsed(text), 0)), WEDNESDAY)
    assert [each and str(each.period) for each in found] == ["1939-09-01", None, "2024-01-08", "2024-01-04"]
