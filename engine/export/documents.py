"""An article's own fields, as every JSON export gives them."""

from sumlens.engine.reading.document import Document


def document_fields(document: Document) -> dict[str, object]:
    return {
        "path": document.path,
        "title": document.title,
        "date": document.date and document.date.isoformat(),
        "outlet": document.outlet,
        "author": document.author,
        "url": document.url,
    }
