import pytest

import sumlens as lens
from sumlens.engine.facts.voices import quotes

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
