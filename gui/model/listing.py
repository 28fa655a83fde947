"""What the Articles list shows, sorts by and searches."""

import datetime

from sumlens.api.articles import Articles


class Listing:
    """It is made in a worker, so that listing thousands of articles leaves the window's thread little to do."""

    def __init__(self, articles: Articles) -> None:
        documents = articles.library.documents
        self.titles = {article.path: article.title for story in articles.stories for article in story.articles}
        self.numbers = {document.path: number for number, document in enumerate(documents)}
        self.days = [(each.date or datetime.date.max).toordinal() for each in documents]
        self.search_texts = [
            " ".join(filter(None, [d.title, self.titles[d.path], d.outlet, d.author, d.url, d.path])).casefold()
            for d in documents
        ]
