"""The articles that the model of kinds learns from. Each sentence has a kind, or None where that is unclear."""

import calendar
import datetime
import hashlib
import json
import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pypdfium2

from sumlens.engine.language.kinds.names import LEARNED
from sumlens.engine.language.kinds.wording import Wording
from sumlens.engine.language.sentences import split_sentences
from sumlens.engine.lexicon.word_lists import is_lower_case_word
from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.paragraphs import clean, ends_sentence, split_paragraphs
from sumlens.engine.reading.folder import read_folder
from training.labels import report_losses

FOLDER = Path(__file__).parent / "labelled"
NEWSWIRE = ("tac2009", "tac2010", "duc2006")
_WEEKDAY = re.compile(r"(?: on)? (?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day(?=[ ,.])")
_AT_THE_END = ("reference", "credit", "appeal", "notice")


class Row(NamedTuple):
    text: str
    kind: str | None


Paragraph = list[Row]
Article = list[Paragraph]


def fingerprint(text: str) -> str:
    """The sets' terms keep their text out of the project."""
    return hashlib.sha256(text.encode()).hexdigest()[:10]


@cache
def _labels() -> dict[str, str | None]:
    rows = map(str.split, (FOLDER / "kinds.txt").read_text(encoding="utf-8").splitlines())
    return {key: None if kind == "?" else kind for key, kind in rows}


@cache
def written() -> dict[str, list[str]]:
    """The model-written paragraphs, by kind."""
    blocks = re.split(r"(?m)^# ", (FOLDER / "written.txt").read_text(encoding="utf-8"))[1:]
    return {kind: lines for kind, *lines in map(str.splitlines, blocks)}


def _labelled(paragraphs: Iterable[str]) -> Article:
    """A sentence that has no label is story, if it has a full stop."""

    def row(text: str) -> Row:
        return Row(text, _labels().get(fingerprint(text), "story" if ends_sentence(text) or text[-1] == ":" else None))

    return [rows for paragraph in paragraphs if (rows := [*map(row, split_sentences(paragraph))])]


def _all_of_a_kind(paragraph: str, kind: str) -> Paragraph:
    return [Row(text, kind) for text in split_sentences(clean(paragraph))]


def web_clusters(data: Path) -> list[list[Article]]:
    clusters = sorted((data / "sets/webnews-train").glob("*/docs"))
    return [[_labelled(document.paragraphs) for document in read_folder([docs]).documents] for docs in clusters]


def news(data: Path) -> Iterator[Article]:
    for name in NEWSWIRE:
        for docs in sorted((data / "sets" / name).glob("*/docs")):
            for document in read_folder(sorted(docs.iterdir())[:4]).documents:
                yield _labelled(document.paragraphs)
    for line in (data / "outlets.jsonl").read_text(encoding="utf-8").splitlines():
        yield _labelled(assemble(split_paragraphs(json.loads(line)["text"])).paragraphs)


def informal(data: Path, chance: random.Random) -> Iterator[Article]:
    """The English Web Treebank's reviews, answers, blogs and letters. Short lines count only in reviews."""
    documents = defaultdict(list)
    for line in (data / "srl/ewt-train.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        text = clean("".join(word + " " * bool(space) for word, space in zip(row["words"], row["spaces"])))
        is_prose = row["id"].startswith("reviews") or (text.count(" ") > 5 and ends_sentence(text))
        if is_prose and not re.search(r"http|www|@|\.com", text) and not row["id"].startswith("newsgroup"):
            documents[row["id"].rpartition("-")[0]].append(Row(text, "story"))
    for rows in documents.values():
        size = chance.choice([1, 3, 10])
        yield [rows[start : start + size] for start in range(0, len(rows), size)]


def papers(data: Path) -> Iterator[Article]:
    """Stretches of each paper's body, the last with its list of references."""
    for folder in sorted((data / "sets/papers").iterdir()):
        lines = (folder / "body.txt").read_text(encoding="utf-8").splitlines()
        rows = [Row(text, "story") for text in map(clean, lines) if ends_sentence(text) and text.count(" ") > 5]
        body = [rows[start : start + 4] for start in range(0, len(rows), 4)]
        pages = pypdfium2.PdfDocument(next((folder / "docs").iterdir()))
        text = "\n".join(page.get_textpage().get_text_range() for page in pages)
        *before, listed = re.split(r"\n\W*References\s*\n", text)
        entries = re.split(r"(?<=\.)\s*\n(?=[A-Z][\w.-]*,? [A-Z])", listed)[:12] if before else []
        yield body[:-10]
        yield body[-10:] + [rows for entry in entries if (rows := _all_of_a_kind(entry, "reference"))]


def furnished(article: Article, furniture: list[Paragraph], chance: random.Random) -> Article:
    """With some of what pages put around a story, so that the model meets each piece in many places."""
    article = article[: chance.choice([2, 4, 8, 16])]
    for _ in range(chance.randint(1, 4)):
        kind = chance.choice([kind for kind in written() if kind in LEARNED] + ["story", "appeal", "notice", "caption"])
        piece = _all_of_a_kind(chance.choice(written()[kind]), kind)
        piece = piece if chance.random() < 0.6 else chance.choice(furniture)
        is_last = piece[0].kind in _AT_THE_END and chance.random() < 0.5
        place = len(article) if is_last else chance.randint(0, len(article))
        place = 0 if piece[0].kind == "caption" and chance.random() < 0.5 else place
        may_run_on = place and piece[0].kind != "caption" and ends_sentence(article[place - 1][-1].text)
        if may_run_on and chance.random() < 0.15:
            article[place - 1] = article[place - 1] + piece
        else:
            article.insert(place, piece)
    if chance.random() < 0.2 and article[0][0].kind == "story":
        article[0] = [Row(f"{chance.choice(written()['label'])} {article[0][0].text}", "story"), *article[0][1:]]
    return article


def topped(article: Article, pictures: list[str], credits: list[Row], chance: random.Random) -> Article:
    """Under a caption or a summary. Most are made of its own sentences, which only their setting tells from story."""
    article = article[: chance.choice([6, 10, 16])]
    texts = [row.text for rows in article for row in rows if row.kind == "story" and re.search(r"\w\.$", row.text)]
    if len(texts) < 5:
        return article
    if chance.random() < 0.4:
        lines = chance.sample(texts, chance.choice([1, 1, 2, 3]))
        top = [[Row(" ".join(line[:-1].split()[: chance.randint(9, 26)]), "heading")] for line in lines]
        return top + [rows for rows in article if rows is article[0] or rows[0].text not in lines]
    first, second = chance.sample(texts, 2)
    picture, front = chance.choice(pictures), chance.choice(written()["caption's front"])
    plain = [Row(text, "caption") for text in (first, second)[: chance.randint(1, 2)]]
    caption = chance.choice(
        [
            [*plain, chance.choice(credits)],
            [*plain, chance.choice(credits)],
            _all_of_a_kind(picture, "caption"),
            [Row(f"{front} {first}", "caption"), *plain[1:]],
            [*_all_of_a_kind(picture, "caption"), plain[0], *chance.sample(credits, chance.randint(0, 1))],
        ]
    )
    return [caption, *(rows for rows in article if rows is article[0] or rows[0].text not in (first, second))]


def _full_date(chance: random.Random) -> str:
    day = datetime.date(1990, 1, 1) + datetime.timedelta(chance.randrange(13_000))
    return chance.choice([f"{day:%B} {day.day}, {day.year}"] * 3 + [f"{day.day} {day:%B %Y}"])


def _with_date(text: str, chance: random.Random) -> str:
    date = _full_date(chance)
    if weekday := _WEEKDAY.search(text):
        comma = "," if "," in date and text[weekday.end()] == " " else ""
        return f"{text[: weekday.start()]} on {date}{comma}{text[weekday.end() :]}"
    if chance.random() < 0.5:
        return f"{text[:-1]} on {date}."
    first = text.partition(" ")[0]
    return f"On {date}, {text[0].lower() + text[1:] if is_lower_case_word(first) else text}"


def dated_picture(caption: str, chance: random.Random) -> str:
    """So that what tells a dated caption from a dated report is how it is worded."""
    if re.search(r"\d{4}|\W\.$|[^.]$", caption):
        return caption
    weekday = chance.choice(["", f"{chance.choice(calendar.day_name)}, "])
    return f"{_WEEKDAY.sub('', caption)[:-1]}{chance.choice([' on', ','])} {weekday}{_full_date(chance)}."


def fully_dated(article: Article, chance: random.Random) -> Article:
    """News says "on Monday" and leaves full dates to captions. Reports, papers and judgments give them in the text."""

    def dated(row: Row) -> Row:
        if row.kind != "story" or chance.random() < 0.6:
            return row
        if chance.random() < 0.25:
            return Row(re.sub("DATE", lambda _: _full_date(chance), chance.choice(written()["report"])), "story")
        tells_of_the_past = Wording([row.text]).count("is_past")[0] > 0 and re.search(r"\w\.$", row.text)
        return Row(_with_date(row.text, chance), "story") if tells_of_the_past else row

    return [[dated(row) for row in paragraph] for paragraph in article[: chance.choice([2, 4, 8, 16])]]


def carelessly_typed(article: Article, chance: random.Random) -> Article:
    """The start of its story with no full stops, or in one case."""
    cases: list[Callable[[str], str]] = [str, str, str.lower, str.upper]
    case = chance.choice(cases)
    stop = "." if case is not str and chance.random() < 0.7 else ""
    rows = [row for paragraph in article for row in paragraph if row.kind == "story" and row.text.count(" ") > 2]
    return [[Row(case(row.text).rstrip(".!") + stop, "story")] for row in rows[: chance.choice([1, 1, 3, 12])]]


def glued(articles: list[Article], chance: random.Random) -> Iterator[tuple[str, int | None]]:
    """Sentences, each with the place where its story starts if something is glued to its front."""
    rows = [row for article in articles for paragraph in article for row in paragraph if row.kind]
    story = [row.text for row in rows if row.kind == "story" and row.text.lstrip('"“')[:1].isupper()]
    credits = [row.text for row in rows if row.kind == "credit" and re.fullmatch(r"\(.*[/:].*\)|.*\w/\w.*\w", row.text)]
    controls = [row.text for row in rows if row.kind == "control" and row.text.count(" ") and row.text[-1].isalpha()]
    fronts = [written()["front"], written()["front"], credits, [text for text in controls if "caption" not in text]]
    for _ in range(8_000):
        front = chance.choice(chance.choice(fronts))
        yield f"{front} {chance.choice(story)}", len(front) + 1
    for _ in range(1_500):
        yield f"{chance.choice(written()['label'])} {chance.choice(story)}", None
    yield from ((text, None) for text in story)
    yield from ((row.text, None) for row in rows if row.kind != "story")


def report_lost_labels(articles: Iterable[Article]) -> None:
    found = {fingerprint(row.text) for article in articles for paragraph in article for row in paragraph}
    report_losses("kinds", _labels().keys() - found, len(_labels()))
