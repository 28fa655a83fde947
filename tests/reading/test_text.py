import datetime
import html
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sumlens.engine.reading.cleanup.datelines import strip_dateline
from sumlens.engine.reading.cleanup.dates import column_of_dates, find_date
from sumlens.engine.reading.cleanup.paragraphs import split_paragraphs
from sumlens.engine.reading.formats import text
from sumlens.engine.reading.formats.sgml import read_sgml

WORDS = st.sampled_from(["the", "Dam", "failed.", "OSLO", "--", "(AP)", "5", "<", "&", "café,", "“Yes”", "May", "U.S."])
LETTERS = st.text(st.sampled_from(list("aB é.,-—()<>&;/\"'\n\r\t\x0c3")), max_size=120)


def read(content):
    return text.read(content.encode())[0]


def letters(*texts):
    return [character for character in "".join(texts) if character.isalpha()]


@pytest.mark.parametrize(
    ("content", "paragraphs"),
    [
        ("The council voted to close\nthe bridge on Friday.", ["The council voted to close the bridge on Friday."]),
        ("The council met with\nAnn Lee on Friday.", ["The council met with Ann Lee on Friday."]),
        ("One paragraph here.\nAnother one here.\nA third.", ["One paragraph here.", "Another one here.", "A third."]),
        ("The \x1b[32mdam\x1b[0m fail\0ed.", ["The dam failed."]),
        ("A well-\nknown case ended.", ["A well-known case ended."]),
        ("It ended.\n\n• First point\n• Second point", ["It ended.", "First point", "Second point"]),
        ("The o\ufb03ce\u00a0closed\u200b.", ["The office closed."]),
    ],
)
def test_paragraphs(content, paragraphs):
    assert list(read(content).paragraphs) == paragraphs


@pytest.mark.parametrize("width", [40, 60, 72, 80, 100])
def test_wrapping_changes_nothing(sample, width):
    for document in sample.documents:
        wrapped = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in (document.title, *document.paragraphs))
        assert read(wrapped).paragraphs == document.paragraphs


@pytest.mark.parametrize(
    ("head", "date"),
    [
        ("Storm hits coast\nBy Ann Lee\n", None),
        ("Storm hits coast\n\nFriday, 3 May 2024\n", datetime.date(2024, 5, 3)),
        ("May 3, 2024\nStorm hits coast\nBy Ann Lee, Staff Writer\n\n", datetime.date(2024, 5, 3)),
        ("Storm hits coast\nThe Courier | 2024-05-03\n\n", datetime.date(2024, 5, 3)),
        ("Storm hits coast\nPublished 3 May 2024 | Updated 9 May 2024\n\n", datetime.date(2024, 5, 3)),
        ("Storm hits coast\nMay 3, 2024\nLast modified May 9, 2024\n\n", datetime.date(2024, 5, 3)),
        ("Storm hits coast\n03.05.2024\n\n", datetime.date(2024, 5, 3)),
        ("Storm hits coast\nThe Courier | Updated 2024-05-03\n\n", None),
        ("Storm hits coast\nBy Ann Lee, updated May 9, 2024\n\n", None),
        ("Storm hits coast\nAccepted: 16 April 2024\n\n", None),
        ("Storm hits coast\nDeadline 16 April 2024\n\n", None),
    ],
)
def test_title_byline_and_date_are_not_body(head, date):
    document = read(head + "Winds rose overnight.")
    assert (document.title, document.date, document.paragraphs) == (
        "Storm hits coast",
        date,
        ("Winds rose overnight.",),
    )


@pytest.mark.parametrize(
    "first", ["By Monday, Lee had left town.", "Winds rose on May 3, 2024.", "Chaos in the capital."]
)
def test_a_first_sentence_is_not_taken_for_a_heading(first):
    assert read(f"{first}\nCrews came.").paragraphs == (first, "Crews came.")


@pytest.mark.parametrize(
    "dateline",
    [
        "OSLO, May 3 (Wire) -- ",
        "PINE RIDGE, S.D. (AP) _ ",
        "WASHINGTON — ",
        "Oslo (CNN) — ",
        "(Reuters) - ",
        "Washington (CNN) ",
        "Abstract—",
        "SÃO PAULO, Brazil—",
        "Marrow Ford, New Zealand – ",
        "FLINT, Mich. -- ",
        "TOLLEN (Reuters) - ",
        "MILAN/MADRID, 3 May 2024 /PRNewswire/ -- ",
        "DAYTON, Ohio (WDTN) - ",
        "OSLO ",
        "VANCOUVER, B.C. (CN) – ",
        "SOUTH PASADENA (Valleynews.com) — ",
        "GREEN HOLLOW, Vt.--(BUSINESS WIRE)--Feb. 2, 2001--",
        "TOLLEN, Ore. & LISBON--(BUSINESS WIRE)--",
        "LONG MEADOW, Idaho, Feb. 2, 2021 (GLOBE NEWSWIRE) -- ",
        "TOLLEN, Ore., Feb. 2 /PRNewswire-FirstCall/ -- ",
        "HALIFAX, NOVA SCOTIA--(Marketwired - Feb. 2, 2014) - ",
        "TOLLEN, NY / ACCESSWIRE / February 2, 2021 / ",
        "LISBON (Dow Jones)--",
        "LISBON -(Dow Jones)- ",
        "TORONTO, Feb. 2 /CNW/ - ",
        "RISING SUN, Md. — ",
        "TOLLEN, Ind. (WOOD) — ",
        "TARNWICK — ",
    ],
)
def test_datelines_go(dateline):
    assert strip_dateline(dateline + "The talks ended.") == "The talks ended."


@pytest.mark.parametrize(
    "sentence",
    [
        "NASA -- the agency -- said so.",
        "Smith (Labour) won.",
        "PARIS Smith won the race.",
        "FALSE The talks ended.",
        "PARIS (FAKE) — The talks ended.",
        "COVID-19 spread.",
        "THE DAM -- OLD -- FAILED.",
        "IBM — Big Blue — won.",
        "Yesterday, China — Asia's largest economy — cut rates.",
        "On Monday, May 3, Ann Lee — Labour's leader — resigned.",
        "Thanks, Ann — That was kind.",
    ],
)
def test_what_only_looks_like_a_dateline_stays(sentence):
    assert strip_dateline(sentence) == sentence


@pytest.mark.parametrize("dash", [" — ", " -- ", " - ", "–"])
@pytest.mark.parametrize(
    "label",
    "FALSE|MOSTLY FALSE|HALF-TRUE|SATIRE|UPDATE|HOAX|RUMOUR|CORRECTION|OPINION|PANTS ON FIRE|FAKE NEWS|UNVERIFIED"
    "|MYTH (Debunked)|Claim (False)|(Satire)|(Fake News)|PARIS (Unverified)|FALSE (Reuters)|SATIRE, May 3|FALSE, Texas"
    "|MISLEADING, EXPERTS SAY|LONDON, ALLEGEDLY|OBAMA|CLINTON|JACKSON|Ann Lee (Labour)|SMITH (Ohio)|NICE|DEAL".split(
        "|"
    ),
)
def test_a_verdict_a_label_or_a_speaker_is_no_dateline(label, dash):
    claim = f"{label}{dash}The weir poisons the town's water."
    assert read(claim).paragraphs == (claim,)


def test_the_article_shows_whether_a_lone_name_is_a_town():
    assert read("RED BANK — A shop burned in Red Bank on Monday.").paragraphs == (
        "A shop burned in Red Bank on Monday.",
    )
    speech = ("VARROW — The weir is safe.", "Varrow then left the hall.")
    assert read("\n\n".join(speech)).paragraphs == speech


def test_a_whole_date_in_a_dateline_is_the_articles():
    document = read("TOLLEN, Ore.--(BUSINESS WIRE)--Feb. 2, 2001--The mill has been sold.")
    assert (document.date, document.paragraphs) == (datetime.date(2001, 2, 2), ("The mill has been sold.",))


def test_control_codes_that_stand_for_signs_change_no_figure():
    assert read("Ages ran 2\x9676, and it isn\x92t\x9d over.").paragraphs == ("Ages ran 2–76, and it isn’t over.",)


def test_places_that_head_a_list_stay():
    entries = ("FRANCE — Taxes rose.", "SPAIN — Taxes fell.")
    assert read("\n\n".join(entries)).paragraphs == entries


@pytest.mark.parametrize(
    "line",
    [
        "By Monday the river had risen two metres",
        "By Friday, crews from the Red Cross had come",
        "By Lee's count nobody drowned",
        "The dam did not fail on 3 May 2024",
    ],
)
def test_a_line_that_states_something_is_no_byline_or_date(line):
    assert read(f"Storm hits coast\n\n{line}\n\nCrews came.").paragraphs == (line, "Crews came.")


def test_a_signed_note_keeps_its_only_sentence():
    assert read("The kettle leaks.\n3 May 2024").paragraphs == ("The kettle leaks.",)


NOTES = [
    "This kettle boils a full litre in well under three minutes",
    "Handle came loose within a month and nobody answered my mail",
    "I like how quiet it is early in the morning before work",
    "Limescale builds up quickly around the spout and the lid",
]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize("count", [2, 4])
def test_lines_with_no_full_stops_are_each_a_paragraph(gap, case, count):
    notes = tuple(map(case, NOTES[:count]))
    assert read(gap.join(notes)).paragraphs == notes
    titled = read(gap.join([case("Kettle reviews"), *notes]))
    assert (titled.title, titled.paragraphs) == (case("Kettle reviews"), notes)


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
def test_wrapped_prose_is_joined_in_any_case(sample, case):
    for document in sample.documents:
        paragraphs = [case(paragraph) for paragraph in document.paragraphs]
        assert split_paragraphs("\n\n".join(textwrap.fill(paragraph, 72) for paragraph in paragraphs)) == paragraphs


def test_a_column_of_dates_settles_its_own_order():
    tenth = datetime.date(2025, 3, 10)
    assert column_of_dates(["10/03/2025", "24/03/2025"])[0] == column_of_dates(["03/10/2025", "03/24/2025"])[0] == tenth
    assert column_of_dates(["10/03/2025", "45726", "1741600000", ""]) == [None, tenth, tenth, None]


def test_a_date_that_could_be_two_days_is_none():
    assert (find_date("01/02/2024"), find_date("13/02/2024")) == (None, datetime.date(2024, 2, 13))


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings_and_line_ends(encoding, ending):
    content = "Café news\n\nThe café’s owner said “no” — and paid €5\nto José.\n"
    assert text.read(content.replace("\n", ending).encode(encoding)) == [read(content)]


def test_newswire():
    (document,) = read_sgml(
        "<doc>\n<DOCNO> XYZ20250310.0001 </DOCNO><HEADLINE>Dam &AMP; town &QL;</HEADLINE><HEADER>w1 &Cx1f;</HEADER>\n"
        "<TEXT>\n\t OSLO (Wire) _ The dam\nfailed. &QL;"
        "\n\t ``Run,'' Lee said _ twice.\n &UR; Lee said, 2nd graf\n</TEXT></doc>"
    )
    assert (document.title, document.date) == ("Dam & town", datetime.date(2025, 3, 10))
    assert document.paragraphs == ("The dam failed.", '"Run," Lee said -- twice.')


@given(LETTERS)
def test_paragraphs_keep_every_letter_in_order(content):
    assert letters(*split_paragraphs(content)) == letters(content)


@given(st.lists(WORDS, min_size=1))
def test_a_dateline_is_only_ever_a_prefix_that_ends_in_a_dash_or_an_agency(words):
    paragraph = " ".join(words)
    rest = strip_dateline(paragraph)
    assert rest
    assert paragraph.endswith(rest)
    assert rest == paragraph or paragraph.removesuffix(rest).rstrip().endswith(("--", "(AP)"))


@given(
    st.lists(st.lists(WORDS, max_size=12), min_size=1, max_size=5),
    st.sampled_from(["<P>{}</P>", "<p>\n{}\n</p>", "\n\t{}"]),
)
def test_sgml_keeps_every_word_of_the_body(paragraphs, form):
    paragraphs = [" ".join(["so", *words, "ended."]) for words in paragraphs]
    body = "".join(form.format(html.escape(paragraph, quote=False)) for paragraph in paragraphs)
    assert (
        list(read_sgml(f"<DOC><SLUG>x</SLUG><TEXT>{body}</TEXT><TRAILER>y</TRAILER></DOC>")[0].paragraphs) == paragraphs
    )


@given(LETTERS)
def test_sgml_never_crashes_or_invents(noise):
    (document,) = read_sgml(f"<DOC><HEADLINE>x</HEADLINE><TEXT>so it began. {noise}")
    source = iter(letters("so it began", noise))
    assert all(character in source for character in letters(*document.paragraphs))


def test_a_hyphen_at_a_lines_end_goes_only_if_it_splits_a_word():
    wrapped = "The council stood by its well-\nknown and much disputed de-\ncision to close the bridge."
    assert split_paragraphs(wrapped) == [wrapped.replace("well-\n", "well-").replace("-\n", "")]


def test_a_short_first_review_in_small_letters_is_no_title(read):
    reviews = ("great kettle love it", "the lid broke after just one week", "would not buy this one again")
    assert read("a.txt", "\n".join(reviews))[0].paragraphs == reviews
