"""The day on which a web page says that it was published. Its address, its copyright and its edits are not that."""

import datetime
import re
from collections.abc import Iterator

from lxml.html import HtmlElement

from sumlens.engine.reading.cleanup.dates import find_date, own_date_in
from sumlens.engine.reading.cleanup.paragraphs import clean, is_byline

# The names of meta tags, in lower case and with letters only, the surest first.
_PUBLISHED = """citationpublicationdate citationdate citationonlinedate prismpublicationdate articlepublishedtime
    ogarticlepublishedtime ogpublishedtime datepublished dctermsissued dcdateissued parselypubdate sailthrudate
    originalpublicationdate publicationdate publisheddate publishdate pubdate dcdate dctermsdate date""".split()
_IN_JSON = re.compile(r'"datePublished"\s*:\s*"([^"]{1,60})"')
_ELSEWHERE = "ancestor::aside or ancestor::nav or ancestor::*[@id='comments' or @class='comment' or @class='comments']"
_MARKED = "@itemprop='datePublished' or @pubdate or contains(concat(' ', @class, ' '), ' published ')"
_PARAGRAPHS_IN_A_HEAD = 2  # a standfirst and a byline
_CHANGED = re.compile("modif|updat", re.IGNORECASE)


def _meta_tags(page: HtmlElement) -> Iterator[str]:
    contents: dict[str, str] = {}
    for tag in page.iter("meta"):
        name = tag.get("property") or tag.get("name") or tag.get("itemprop") or ""
        contents.setdefault(re.sub("[^a-z]", "", name.lower()), tag.get("content", ""))
    return (contents[name] for name in _PUBLISHED if contents.get(name))


def _linked_data(page: HtmlElement) -> Iterator[str]:
    """Where it gives several days, some are those of comments or of other articles."""
    scripts = page.xpath("//script[@type='application/ld+json']/text()")
    days = {find_date(day): day for text in scripts for day in _IN_JSON.findall(text)}
    return iter(days.values() if len(days) == 1 else ())


def _marked_text(page: HtmlElement) -> Iterator[str]:
    for element in page.xpath(f"(//body//*[{_MARKED}][not({_ELSEWHERE})])[1]"):
        yield element.get("datetime") or element.get("content") or element.get("title") or element.text_content()


def _time_by_the_headline(page: HtmlElement) -> Iterator[str]:
    """A <time> between the headline and the text, or in the headline's own header, unless it is labelled otherwise."""
    near = "(//h1)[1]/ancestor::header[ancestor::article or ancestor::main]//time | (//h1)[1]/following::time[1]"
    for time in page.xpath(f"({near})[not({_ELSEWHERE})]"):
        day = find_date(time.get("datetime") or time.text_content())
        is_near = time.xpath("count(preceding::p) - count((//h1)[1]/preceding::p)") <= _PARAGRAPHS_IN_A_HEAD
        is_changed = _CHANGED.search(" ".join([*time.values(), time.text_content()]))
        label = clean(" ".join(time.xpath("preceding-sibling::node()[position() <= 2]/descendant-or-self::text()")))
        if day and is_near and not is_changed and own_date_in(f"{label} {day}", is_byline=is_byline(label)):
            yield str(day)


def _byline(page: HtmlElement) -> Iterator[str]:
    for element in page.xpath(f"(//h1)[1]/following-sibling::*[position() <= {_PARAGRAPHS_IN_A_HEAD}]"):
        if is_byline(line := clean(element.text_content())) and (day := own_date_in(line, is_byline=True)):
            yield str(day)


def published_date(page: HtmlElement) -> datetime.date | None:
    """A statement that gives only a month, or that could mean two days, gives no date."""
    sources = (_meta_tags, _linked_data, _marked_text, _time_by_the_headline, _byline)
    return next(filter(None, (find_date(text[:100]) for source in sources for text in source(page))), None)
