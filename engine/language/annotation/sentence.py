"""What a sentence says, as far as that needs no tree. Each part is worked out when it is first asked for."""

from functools import cached_property, lru_cache

from sumlens.engine.language.annotation.dates import Date, DatePart, dates_in
from sumlens.engine.language.annotation.figures import Figure, figures_in
from sumlens.engine.language.annotation.names import has_telling_capitals, is_name
from sumlens.engine.language.annotation.stance import Cue, hedges_in, negations_in
from sumlens.engine.language.annotation.tolls import kind_of_toll, toll_of
from sumlens.engine.language.words import Word, content_words


class Annotation:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def words(self) -> list[Word]:
        """Its content words."""
        return content_words(self.text)

    @cached_property
    def dates(self) -> list[Date]:
        return sorted(dates_in(self.text), key=lambda date: date.words.start)

    @cached_property
    def date_parts(self) -> list[DatePart]:
        return [part for date in self.dates for part in date.parts]

    @cached_property
    def figures(self) -> list[Figure]:
        found = figures_in(self.text)
        return [each for each in found if not any(each.words.overlaps(date.words) for date in self.dates)]

    @cached_property
    def tolls(self) -> dict[Figure, str]:
        """The figures that seem to count the dead, the injured or the missing."""
        if not any(kind_of_toll(word.stem) for word in self.words):
            return {}
        return {figure: toll for figure in self.figures if (toll := toll_of(figure, self.words))}

    @cached_property
    def names(self) -> list[Word]:
        """Each word of the names of people, bodies and places."""
        is_sentence_case = self.text[0].isupper() and self.text[1:].islower()
        capitals_tell = is_sentence_case or has_telling_capitals(self.words)
        others = [each.words for each in self.dates] + [each.words for each in self.figures]
        names = (word for word in self.words if is_name(word, capitals_tell=capitals_tell))
        return [name for name in names if not any(map(name.overlaps, others))]

    @cached_property
    def negations(self) -> list[Cue]:
        return list(negations_in(self.text))

    @cached_property
    def hedges(self) -> list[Cue]:
        return list(hedges_in(self.text))


@lru_cache(maxsize=10_000)
def annotation_of(text: str) -> Annotation:
    """It takes less time to make than to read from the disk, so it is kept in memory alone."""
    return Annotation(text)
