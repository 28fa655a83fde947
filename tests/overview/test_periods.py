import pytest

import sumlens as api
from sumlens.engine.overview.periods import Period, period_named

TEXTS = [
    "Pier shut\n\n3 April 2019\n\nThe council shut the pier on Monday after a storm tore up its planks.",
    "Pier open\n\n20 May 2019\n\nThe pier opened again on Saturday, with new planks paid for by the council.",
]


@pytest.mark.parametrize("typed", ["September 1998", "sept. 1998", "Sep, 1998", "1998 Sep", "9/1998", "1998-09"])
def test_a_month_may_be_typed_in_any_usual_way(typed):
    assert period_named(typed, None) == Period(1998, 9)


@pytest.mark.parametrize("typed", ["13/1998", "Sepia 1998", "1998 1999", "September"])
def test_what_is_no_month_is_refused(typed):
    with pytest.raises(api.SumLensError, match="is not a date"):
        period_named(typed, None)


def test_a_date_beside_a_sentence_says_that_it_is_the_reports():
    folder = api.from_texts(TEXTS)
    outputs = [folder.compare("lead").export(name) for name in ("text", "markdown", "html")]
    for output in (*outputs, str(folder.briefing("lead"))):
        assert "(report of 3 Apr 2019)" in output


def test_a_figures_date_says_so_too():
    briefing = str(api.open(api.SAMPLE / "docs").briefing(figures=True))
    assert "**at least six (report of 10 Mar 2025):**" in briefing
