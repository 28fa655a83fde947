"""How each database lays out its records. To read another, add a layout to LAYOUTS.

The patterns are matched against the export's lines, with a blank line after each paragraph of a container.
"""

from collections.abc import Callable
from dataclasses import dataclass

from sumlens.engine.reading.formats.exports import heads
from sumlens.engine.reading.formats.exports.heads import DATE, NOTICE, WORD_COUNT, WORDS, Head


@dataclass(frozen=True)
class Layout:
    """`labels` maps each role to the labels that open a line with it.

    The roles are title, outlet, author, date, year, url, doi and citation (the outlet and the date in one); text, and
    abstract to stand in for it; and for lines that are not read, `other` and `closing`. The text may itself hold a line
    that looks labelled, so it runs on to its last sentence, but never past a closing label.
    """

    clues: tuple[str, ...]  # a file with none of these is passed over at no cost
    signs: tuple[str, ...]  # patterns that must all be found, the earliest first
    labels: dict[str, str]
    opens: str | None = None  # the line before each record
    closes: str | None = None  # the line after each record
    start: str | None = None  # how a record begins, to tell two apart when the line between them is lost
    head: Callable[[list[str], list[str | None]], Head] | None = None  # reads what stands by its position alone
    is_tagged: bool = False  # every field has a label, and runs to the next one


_LINE, _NEXT = r"[ \t]*+\S.*+", r"\n++"
_SHORT_LINE = r"[ \t]*+\S.{0,300}+(?<![.])"

_NEXIS_COUNT = r"^ *(?:(?:FOCUS - )?\d+ of \d+ DOCUMENTS?|Dokument \d+ von \d+|Document \d+ de \d+)$"
NEXIS = Layout(
    clues=(" DOCUMENT", "LENGTH:"),
    signs=(_NEXIS_COUNT, r"^ *(?:LENGTH|LOAD-DATE|BYLINE|LANGUAGE|SECTION):"),
    opens=_NEXIS_COUNT,
    start=rf"^{_LINE}{_NEXT} *{DATE}.*{_NEXT}(?:{_LINE}{_NEXT}){{0,8}}? *LENGTH: ",
    labels={
        "title": " *HEADLINE:",
        "author": " *(?:BYLINE|AUTHOR):",
        "url": " *URL:",
        "text": " *BODY:",
        "closing": " *(?:LOAD-DATE|GRAPHIC|CORRECTION(?:-DATE)?|NOTES|PUBLICATION-TYPE):",
        "other": " *(?:SECTION|LENGTH|DATELINE|HIGHLIGHT|SOURCE|LANGUAGE|TYPE|DOCUMENT-TYPE|JOURNAL-CODE|SUBJECT|PERSON"
        "|ORGANIZATION|COMPANY|INDUSTRY|GEOGRAPHIC|COUNTRY|STATE|CITY|TICKER|SERIES|NAME|CONTACT|DISTRIBUTION|EDITION"
        f"|PUB-SUBJECT|ACC-NO|SHOW|GUESTS|ANCHORS):|{NOTICE}",
    },
    head=heads.nexis,
)

NEXIS_UNI = Layout(
    clues=("End of Document", "Load-Date:"),
    signs=(r"^ *(?:Length:\s+[\d,]+ words|Body)$", r"^ *(?:End of Document$|Load-Date:)", rf"^ *{DATE}"),
    closes=r"^ *End of Document$",
    start=rf"^(?:{_LINE}{_NEXT}){{2}} *{DATE}.*{_NEXT}(?:{_LINE}{_NEXT}){{0,8}}? *(?:Length: |Body$)",
    labels={
        "author": " *Byline:",
        "text": " *Body$",
        "closing": " *(?:Load-Date:|(?:Classification|Graphic|Notes|Correction)$)",
        "other": " *(?:Section|Length|Dateline|Highlight|Language|Publication-Type|Subject|Client/Matter|Search Terms"
        f"|Search Type|Narrowed by|Date and Time|Job Number):| *(?:Link to Image|PDF-file of this document)$|{NOTICE}",
    },
    head=heads.nexis_uni,
)

_FACTIVA_NUMBER = r"^ *(?:AN\s+)?(?:Do[ck]umento?|Документ|文書|文件|文档) (?=\w*\d)(?!\d+$)\w+$"
_TAG_END = r"(?:[ \t]+|$)"
_WORD_OR_TAG_END = r"(?:$|\t| +(?!.*[.!?\"”]$))"  # "IN" and "BY" also open sentences
FACTIVA_TAGGED = Layout(
    clues=("HD",),
    signs=(rf"^ *HD{_TAG_END}", r"^ *PD\s+.{0,30}\d{4}", rf"^ *(?:LP|TD){_TAG_END}"),
    closes=_FACTIVA_NUMBER,
    start=rf"^ *HD{_TAG_END}",
    labels={
        "title": f" *HD{_TAG_END}",
        "author": f" *BY{_WORD_OR_TAG_END}",
        "date": f" *PD{_TAG_END}",
        "outlet": f" *SN{_TAG_END}",
        "text": f" *(?:LP|TD){_TAG_END}",
        "closing": f" *(?:(?:CT|RF|ART|CO|IN|NS|RE)(?:$|\t)|(?:IPC|IPD|PUB){_TAG_END})",
        "other": f" *(?:SE|CR|WC|ET|SC|ED|PG|VOL|LA|CLM|CT|RF|ART|CO|IN|NS|RE|AN){_WORD_OR_TAG_END}"
        f"| *CY{_TAG_END}|{NOTICE}",
    },
)

FACTIVA = Layout(
    clues=tuple(f" {word}" if word.isascii() else word for word in WORDS),
    signs=(rf"^ *{WORD_COUNT}{_NEXT} *{DATE}", _FACTIVA_NUMBER),
    closes=_FACTIVA_NUMBER,
    start=rf"^(?:{_SHORT_LINE}{_NEXT}){{1,2}} *{WORD_COUNT}{_NEXT} *{DATE}",
    labels={"other": rf" *{WORD_COUNT}$| *License this article from|{NOTICE}"},
    head=heads.factiva,
)

_PROQUEST_FIELD = r"(?::|$)"  # in a table, a label has a cell to itself
PROQUEST = Layout(
    clues=("ProQuest", "Publication info:"),
    signs=(
        r"^(?i:Full text|Abstract)\b(?: \(\w+\))?(?::|$)",
        r"^(?:ProQuest document ID\b|Publication info:|Document URL:)",
        r"^Publication (?:title|info|date)\b",
    ),
    opens=r"^ *(?:_{40,}|Document \d+ of \d+)$",
    closes=r"^Database(?::[ \t]*\S.*|:?\n++.*)$",
    start=rf"^(?!Author:){_LINE}{_NEXT}(?:Author: .*{_NEXT})?Publication info:",
    labels={
        "title": "Title:",
        "author": f"Authors?{_PROQUEST_FIELD}",
        "outlet": "Publication title:?",
        "date": "Publication date:?",
        "citation": "Publication info:",
        "url": "Document URL:?",
        "text": f"(?i:Full text){_PROQUEST_FIELD}",
        "abstract": rf"(?i:Abstract)(?: \(\w+\))?{_PROQUEST_FIELD}",
        "closing": f"(?:ProQuest document ID|(?:Publication year|Source type){_PROQUEST_FIELD})",
        "other": "(?:Subject|Business indexing term|Location|People|Company / organization|Identifier / keyword|Links"
        "|Classification|Credit|Illustration|Pages|First page|Number of pages|Volume|Issue|Year|Section|Publisher|ISSN"
        "|Place of publication|Country of publication|Publication subject|Language of publication|Document type|DOI"
        f"|Copyright|Last updated):|(?:ProQuest document link|DETAILS|Details)$|https?://\\S*proquest\\S*$|{NOTICE}",
    },
    head=heads.proquest,
)

WEB_OF_SCIENCE = Layout(
    clues=("PT ",),
    signs=(r"^PT [A-Z]$", r"^TI ", r"^(?:ER$|VR 1)"),
    closes=r"^ER$",
    start=r"^PT [A-Z]$",
    labels={
        "title": "TI ",
        "author": "AU ",
        "outlet": "SO ",
        "date": "PD ",
        "year": "PY ",
        "doi": "DI ",
        "abstract": "AB ",
        "other": "(?!EF$)[A-Z][A-Z0-9](?: |$)",
    },
    is_tagged=True,
)

_RIS_TAG = r" {1,2}-(?: |$)"
RIS = Layout(
    clues=("TY  -", "TY -"),
    signs=(f"^TY{_RIS_TAG}", f"^(?:TI|T1|AB|N2){_RIS_TAG}"),
    closes=f"^ER{_RIS_TAG}.*",
    start=f"^TY{_RIS_TAG}",
    labels={
        "title": f"(?:TI|T1){_RIS_TAG}",
        "author": f"(?:AU|A1){_RIS_TAG}",
        "outlet": f"(?:T2|JF|JO){_RIS_TAG}",
        "date": f"(?:DA|Y1){_RIS_TAG}",
        "year": f"PY{_RIS_TAG}",
        "url": f"UR{_RIS_TAG}",
        "doi": f"DO{_RIS_TAG}",
        "abstract": f"(?:AB|N2){_RIS_TAG}",
        "other": f"[A-Z][A-Z0-9]{_RIS_TAG}",
    },
    is_tagged=True,
)

SCOPUS = Layout(
    clues=("Scopus",),
    signs=(r"^\(\d{4}\) \S", r"^(?:ABSTRACT|DOCUMENT TYPE): ", r"^(?:SOURCE: Scopus$|EXPORT DATE:)"),
    closes=r"^SOURCE: Scopus(?:\n+EID: .*)?$",
    start=rf"(?<=\n\n)(?![A-Z ]+:)(?:{_LINE}\n){{2,4}}\(\d{{4}}\) \S",
    labels={
        "doi": "DOI:",
        "url": "(?=https?://)",
        "abstract": "ABSTRACT:",
        "other": "Scopus$|(?:EXPORT DATE|AUTHOR FULL NAMES|AFFILIATIONS|(?:AUTHOR|INDEX) KEYWORDS|FUNDING [A-Z 0-9]+"
        "|REFERENCES|CORRESPONDENCE ADDRESS|EDITORS|SPONSORS|PUBLISHER|CONFERENCE [A-Z]+|ISSN|ISBN|CODEN|PUBMED ID|EID"
        "|LANGUAGE OF [A-Z ]+|ABBREVIATED SOURCE TITLE|DOCUMENT TYPE|PUBLICATION STAGE|OPEN ACCESS|CHEMICALS?/CAS"
        "|TRADENAMES|MANUFACTURERS|MOLECULAR SEQUENCE NUMBERS):",
    },
    head=heads.scopus,
    is_tagged=True,
)

LAYOUTS = (NEXIS, NEXIS_UNI, FACTIVA_TAGGED, FACTIVA, PROQUEST, RIS, WEB_OF_SCIENCE, SCOPUS)
