"""Who published an article, who wrote it, and where it is."""

import re
from dataclasses import replace

from sumlens.engine.reading.cleanup.links import EMAIL, public_link
from sumlens.engine.reading.cleanup.paragraphs import clean
from sumlens.engine.reading.document import Document

_NAME_CHARACTERS, _ADDRESS_CHARACTERS = 300, 2_000
_PLACEHOLDER = re.compile(r"\[?(?:n/?a|nan|null|none|unknown|anonymous|admin|no author.*|\d*|\W*)\]?", re.IGNORECASE)
_BY = re.compile(r"(?:written )?by:? |authors?: ", re.IGNORECASE)
_DOI = re.compile(r"(?:doi:? ?)?(10\.\d{4,9}/\S+)", re.IGNORECASE)
_WEB = re.compile(r"(?:https?://|www\.)\S+", re.IGNORECASE)
_BARE_WEB = r"\S+\.[a-z]{2,}[/?]\S*=\S*"
_CONTACT = re.compile(rf",? ?[<(\[]?(?:e-?mail: )?(?:{_WEB.pattern}|{_BARE_WEB}|{EMAIL.pattern})[>)\]]?", re.I)


def _without_contacts(text: str) -> str:
    """Feeds write an author as "ann@example.org (Ann Lee)", and mail programs as "Ann Lee <ann@example.org>"."""
    if not _CONTACT.search(text):
        return text
    rest = _CONTACT.sub("", text).strip(" ,;:|·-–—")
    return " ".join(re.sub(r"^\((.*)\)$", r"\1", rest).split())


def _name(text: str | None) -> str | None:
    name = _without_contacts(clean((text or "")[:_ADDRESS_CHARACTERS]))[:_NAME_CHARACTERS]
    return None if _PLACEHOLDER.fullmatch(name) or _DOI.fullmatch(name) else name


def address(text: str | None) -> str | None:
    """A web address, or a DOI as one, with only what identifies the page. A path on someone's disk is none."""
    text = (text or "").strip()
    if doi := _DOI.fullmatch(text):
        text = f"https://doi.org/{doi[1]}"
    link = public_link(text) if len(text) <= _ADDRESS_CHARACTERS and _WEB.fullmatch(text) else None
    return link if link and _WEB.fullmatch(link) else None


def with_public_links(text: str) -> str:
    """For a title, which a page that lacks one fills with its address."""
    return _WEB.sub(lambda link: public_link(link[0]) or "", text)


def _without_by(text: str) -> str:
    return text[by.end() :] if (by := _BY.match(text)) else text


def author_in(byline: str) -> str | None:
    """The names in "By Ann Lee and Bo Ek, science editors | 3 May 2024"."""
    names = re.split(r" [|·•–—/-] | \(| (?:for|in|on|at) ", _without_by(byline))[0]
    listed = re.match(r"(?:[^,]+, )*?[^,]+? (?:and|&) [^,]+", names)
    return _name(listed[0] if listed else names.partition(",")[0].removesuffix("."))


def with_source(
    document: Document, *, outlet: str | None = None, author: str | None = None, url: str | None = None
) -> Document:
    """Add what the format states. It outranks what the text suggests."""
    return replace(
        document,
        outlet=_name(outlet) or document.outlet,
        author=_name(_without_by((author or "").strip())) or document.author,
        url=address(url) or document.url,
    )
