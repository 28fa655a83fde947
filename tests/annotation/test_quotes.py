import pytest

import sumlens as lens
from sumlens.engine.facts.voices import quotes
from sumlens.engine.language.contexts import contexts

ARTICLE = {
    "Senator Ines Duarte said that she would block the sale of the ferry.": "Ines Duarte",
    '"The price is far too low," Duarte told reporters.': "Ines Duarte",
    '"Nobody on the island was even asked."': "Ines Duarte",
    "Mr. Tomas Ek said that the price was fair.": "Tomas Ek",
    '"We will go to court," she added.': "Ines Duarte",
    '"The law is on our side," the senator said.': "Ines Duarte",
    "A spokesman for Ek said that the sale would go ahead.": None,
    '"The papers are signed," he said.': None,
    "The ferry is worth twice the price, according to Duarte.": "Ines Duarte",
}


def speakers(corpus):
    return {corpus.texts[quote.index]: quote.speaker for quote in quotes(corpus)}


def test_speakers_are_named_only_when_sure(parsed):
    assert speakers(parsed("\n".join([*ARTICLE, "The ferry stayed in the harbour."]))) == ARTICLE


def test_a_long_quotation_takes_the_speaker_at_its_end(parsed):
    text = 'Tomas Ek said that he was sorry.\n"The boat is old. It leaks in every storm," Ines Duarte said.'
    assert speakers(parsed(text))['"The boat is old.'] == "Ines Duarte"


def test_one_who_is_told_does_not_speak(parsed):
    assert list(speakers(parsed("Ines Duarte was told that the ferry was safe.")).values()) == [None]


def test_names_merge_to_the_fullest_form_unless_two_people_share_one(parsed):
    found = speakers(
        parsed(
            "Ines Duarte said that the ferry was late.",
            "Ines Maria Duarte said that the ferry was old.",
            "Tomas Okonjo and Lena Okonjo own the ferry.\nOkonjo said that it was safe.",
        )
    )
    assert list(found.values()) == ["Ines Maria Duarte", "Ines Maria Duarte", "Okonjo"]


@pytest.mark.parametrize("name", ["okafor", "Dana Okafor"])
def test_the_command_gives_one_speaker(sumlens, name):
    found = sumlens("quotes", lens.SAMPLE / "docs", "--speaker", name, "--format", "json").json()["quotes"]
    assert {each["speaker"] for each in found} == {"Dana Okafor"}
    assert "1-northern-wire.txt:5" in [each["id"] for each in found]


@pytest.mark.parametrize(
    ("article", "last"),
    [
        (
            "Mrs. Hale lost her shop.\nHer son, Tom Hale, rowed her out.\nMrs. Hale said that she was glad.",
            "Mrs. Hale",
        ),
        ('Tom Hale rowed his mother out of the flood.\n"He saved me," Mrs. Hale said.', "Mrs. Hale"),
        ('Tom Hale runs the ferry.\n"The boat is old," Mrs. Hale said.', "Mrs. Hale"),
        (
            'Alma Hale said that she lost her shop.\nTom Hale said that he was sorry.\n"It is gone," Mrs. Hale said.',
            "Alma Hale",
        ),
        ('Tom Hale runs the ferry.\n"The boat is old," Mr. Hale said.', "Tom Hale"),
        ('Owen Pike was jailed on Monday by Judge Martin Voss.\n"You showed no remorse at all," he said.', None),
        ('Owen Pike was sentenced by a judge on Monday.\n"You showed no remorse at all," he said.', None),
        ('Judge Martin Voss jailed Owen Pike on Monday.\n"You showed no remorse at all," he said.', "Martin Voss"),
        ('Owen Pike wept in the dock.\n"You showed no remorse at all," the judge told Pike.', None),
        ('Owen Pike bowed his head at the judge\'s words, "You are a danger to this town."', None),
        ('Owen Pike stood as the judge called him "a danger to the whole town."', None),
        (
            "ALMA REEVE: Who pays for the wall?\nTOM HALE: The board does.\nREEVE: Is that so?\nNobody told the town.",
            "Alma Reeve",
        ),
        ("ALMA REEVE: The wall was never safe. We told the board twice.", "Alma Reeve"),
        (
            "HOST: Who pays?\nTOM HALE: The board.\nHOST: Why?\nHALE: It owns the wall.\nHOST: That is all.",
            None,
        ),
        ('The wall fell on Monday, Owen Pike said.\n"We will build it again, stone by stone." -Ida Marsh', "Ida Marsh"),
        (
            'The wall fell on Monday, Owen Pike said.\n"We will build it again. It will stand."\n— Ida Marsh, mayor',
            "Ida Marsh",
        ),
        ("Ida Marsh wrote: “The boat is old.\nIt leaks in every storm.\nSell it.”", "Ida Marsh"),
        ("Ida Marsh said that she was tired.\n‘The boat is far too old to sail.’", "Ida Marsh"),
        ('"Who pays for the wall?" Ida Marsh asked.\n"The board pays for all of it."', None),
        ("Ida Marsh runs the ferry.\n‘The boat is far too old,’ she said.", "Ida Marsh"),
    ],
)
def test_people_are_tracked_through_an_article(parsed, article, last):
    corpus = parsed(article)
    found = quotes(corpus)[-1]
    assert (found.speaker, found.index >= len(corpus) - 2) == (last, True)


def test_a_second_run_reads_the_speakers_from_the_cache(parsed, monkeypatch):
    text = '"The boat is old," Ines Duarte said on 3 May 2024, after 40 passengers were hurt.'
    first = contexts(parsed(text))
    corpus = parsed(text)
    monkeypatch.setattr(corpus.analyser, "parse", lambda *_, **__: pytest.fail("it was parsed"))
    assert contexts(corpus) == first


@pytest.mark.parametrize(("opens", "closes"), ["‘’", "''", "“”", '""'])
def test_any_marks_make_a_quotation_but_an_apostrophe_does_not(parsed, opens, closes):
    corpus = parsed(f"The pilots' boat isn't new.\n{opens}It is far too old to sail,{closes} Ida Marsh said.")
    assert [corpus.quoted(index).ranges for index in range(2)] == [[], [(0, 28)]]


def test_excluding_a_sentence_changes_no_speaker():
    article = 'Owen Pike said that he was sorry.\nTom Hale spoke after him.\n"The boat is far too old," he said.'
    quoted = lens.from_texts([article]).choose(exclude="text-1:2").quotes
    assert [quote.speaker for quote in quoted] == ["Owen Pike", "Tom Hale"]
