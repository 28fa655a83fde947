"""Who said what. Naming nobody is better than naming the wrong person."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from sumlens.engine.language.annotation.people import PRONOUNS, Mention, People, mention_at, mentions_in
from sumlens.engine.language.annotation.syntax import SAYING, Syntax, articles
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.lexicon.stemming import stem_set
from sumlens.engine.lexicon.tables import PERSON, supersenses

# These, too, report speech when they govern words in quotation marks.
_QUOTING = SAYING | stem_set(
    """charge call describe accuse criticize criticise blast slam denounce condemn dismiss label term brand dub
    characterize praise hail urge demand continue shout yell joke quip post refer cite express defend attack question
    compare liken thank apologize apologise lament boast mock deride decry speak talk offer repeat go put blame
    portray counter"""
)
_SHARING_A_SUBJECT = ("conj", "advcl", "xcomp", "pcomp", "prep", "acl", "oprd")
_COMMUNICATION = "10"  # the supersense of "statement" and "apology"
_FEWEST_QUOTED = 4  # words, where no verb shows that they are speech
_MEMORY = 4  # sentences that "he" may reach back over


@dataclass(frozen=True, slots=True)
class Quote:
    index: int
    speaker: str | None
    is_direct: bool  # it has words in quotation marks, and is not only reported speech


@dataclass(frozen=True, slots=True)
class _Subject:
    """Someone whom a later "he" or "she" could mean."""

    place: int  # among the article's sentences that are not wholly quoted
    name: str | None
    gender: str | None


def _quoted_words(syntax: Syntax) -> list[int]:
    """Without titles, such as "Meet the Press"."""
    found = []
    for is_quoted, run in groupby(range(len(syntax.tokens)), syntax.quoted.__getitem__):
        words = [word for word in run if syntax.lower[word][0].isalnum()]
        long = [syntax.tokens[word].text for word in words if len(syntax.lower[word]) > 3]
        is_title = bool(long) and all(text[0].isupper() for text in long) and any(map(syntax.is_name, words))
        if is_quoted and not is_title:
            found += words
    return found


def _subject(syntax: Syntax, verb: int) -> int | None:
    if syntax.lower[verb] == "according":
        return next((word for to in syntax.children(verb, "prep") for word in syntax.children(to, "pobj")), None)
    if syntax.children(verb, "auxpass"):  # in "Ito was told", Ito says nothing
        return next((word for by in syntax.children(verb, "agent") for word in syntax.children(by, "pobj")), None)
    if syntax.lower[verb - 1 : verb + 1] == ["as", "saying"]:
        quoting = [word for word in syntax.ancestors(verb) if syntax.stem(word) == "quot"]
        return syntax.argument(quoting[0], "ARG1") if quoting else None
    own = [word for word in syntax.children(verb, "nsubj") if not syntax.quoted[word]]
    found = own[-1] if own else syntax.argument(verb, "ARG0")
    token = syntax.tokens[verb]
    if token.relation == "relcl" and (found is None or syntax.lower[found] in ("who", "which", "that")):
        return token.head
    if found is not None and not syntax.quoted[found]:
        return found
    shares_it = token.relation in _SHARING_A_SUBJECT and token.tag != "VBN"
    above = next(filter(syntax.is_verb, syntax.ancestors(verb)), None)
    if shares_it and above is not None and not syntax.quoted[above]:
        return next(iter(syntax.children(above, "nsubjpass")), None) or _subject(syntax, above)
    return None


def _is_quoted_clause(syntax: Syntax, verb: int) -> bool:
    return all(syntax.quoted[word] for word in (verb, *syntax.children(verb)))


def _speech_verb(syntax: Syntax, quoted: Sequence[int]) -> int | None:
    """The verb nearest above the quoted words, or else the highest that reports a statement."""
    outside = [word for word in range(len(syntax.tokens)) if syntax.is_verb(word) and not syntax.quoted[word]]
    verbs = [verb for verb in outside if syntax.stem(verb) in _QUOTING and _subject(syntax, verb) is not None]
    above = (verb for word in quoted for verb in syntax.ancestors(word) if verb in verbs)
    if (verb := next(above, None)) is not None:
        return verb
    for verb in outside if quoted else ():  # any verb at all, in '"It is late," he grumbled'
        is_inserted = syntax.tokens[verb].relation == "parataxis" and syntax.quoted[syntax.tokens[verb].head]
        if is_inserted or any(_is_quoted_clause(syntax, clause) for clause in syntax.children(verb, "ccomp")):
            return verb
    reporting = [
        verb
        for verb in outside
        if syntax.lower[verb] == "according"
        or (
            syntax.stem(verb) in SAYING
            and not syntax.children(verb, "neg")
            and (syntax.children(verb, "ccomp") or syntax.tokens[verb].relation == "parataxis" or bool(quoted))
        )
    ]
    return min(reporting, key=lambda verb: len(list(syntax.ancestors(verb))), default=None)


class _Article:
    """Reads one article in order, keeping in mind who was last spoken of."""

    def __init__(self, people: People, number: int) -> None:
        self._people, self._number = people, number
        self._subjects: list[_Subject] = []

    def _antecedent(self, gender: str, place: int) -> str | None:
        for subject in reversed(self._subjects):
            if place - subject.place > _MEMORY:
                break
            if subject.gender in (gender, None):
                return subject.name
        return None

    def _name(self, syntax: Syntax, word: int, place: int) -> str | None:
        """Of whoever or whatever the phrase with this head means."""
        if syntax.lower[word] in PRONOUNS:
            return self._antecedent(PRONOUNS[syntax.lower[word]], place)
        if syntax.children(word, "conj"):  # several people
            return None
        own = mention_at(syntax, word)
        beside = [mention for each in syntax.children(word, "appos") if (mention := mention_at(syntax, each))]
        people = [each for each in (own, *beside[:1]) if each and self._is_person(each)]
        if mention := next(iter(people), own):
            return self._people.full_name(self._number, mention)
        if supersenses().get(f"n:{syntax.stem(word)}") == _COMMUNICATION:  # "Ek's statement said"
            return next((self._name(syntax, owner, place) for owner in syntax.children(word, "poss")), None)
        is_definite = [syntax.lower[each] for each in syntax.children(word, "det")] == ["the"]
        # "The four-term senator" is the senator; "the former senator" and "the French president" may be others.
        adjectives = [each for each in syntax.children(word, "amod") if syntax.tokens[each].tag.startswith("JJ")]
        is_plain = not adjectives and not syntax.children(word, "prep", "relcl")
        return self._people.holder_of(self._number, syntax.lower[word]) if is_definite and is_plain else None

    def _remember(self, syntax: Syntax, word: int, place: int) -> None:
        name, mention = self._name(syntax, word, place), mention_at(syntax, word)
        if syntax.lower[word] in PRONOUNS:
            self._subjects.append(_Subject(place, name, PRONOUNS[syntax.lower[word]]))
        elif mention and not self._is_person(mention):
            return
        elif name:
            self._subjects.append(_Subject(place, name, self._people.gender(name)))
        elif syntax.tokens[word].tag in ("NN", "NNP") and supersenses().get(f"n:{syntax.stem(word)}") == PERSON:
            self._subjects.append(_Subject(place, None, None))  # "an official", whom no name must replace

    def only_person(self, syntax: Syntax) -> str | None:
        """Of the sentence just read: its subject, if that is a person and it names no other."""
        named = (each for word, each in mentions_in(syntax).items() if not syntax.quoted[word])
        people = {self._people.full_name(self._number, each) for each in named if self._is_person(each)}
        subjects = [word for word in syntax.children(syntax.root, "nsubj") if not syntax.quoted[word]]
        if not subjects or not self._subjects:
            return None
        mention, name = mention_at(syntax, subjects[0]), self._subjects[-1].name
        is_person = self._is_person(mention) if mention else syntax.lower[subjects[0]] in PRONOUNS
        return name if is_person and people <= {name} else None

    def _is_person(self, mention: Mention) -> bool:
        return self._people.is_person(self._number, mention)

    def read(self, syntax: Syntax, verb: int | None, place: int) -> str | None:
        """The name of the verb's speaker, if it has one."""
        speaker = None if verb is None else _subject(syntax, verb)
        subjects = [word for word in syntax.children(syntax.root, "nsubj", "nsubjpass") if not syntax.quoted[word]]
        if not subjects or not any(syntax.is_name(word) or syntax.lower[word] in PRONOUNS for word in subjects):
            owners = [word for word in mentions_in(syntax) if syntax.tokens[word].relation == "poss"]
            subjects = [word for word in owners if syntax.tokens[word].head in subjects] + subjects
        for word in subjects:
            if speaker is None or word < speaker:
                self._remember(syntax, word, place)
        if speaker is None:
            return None
        name = self._name(syntax, speaker, place)
        self._remember(syntax, speaker, place)
        return name


def _quotes_of(corpus: Corpus, sentences: Sequence[Syntax], article: _Article) -> list[Quote]:
    found: dict[int, Quote] = {}  # by place
    bare = []  # the places of quotations that say nothing of their speaker
    narrated = 0
    for place, syntax in enumerate(sentences):
        quoted = _quoted_words(syntax)
        verb = _speech_verb(syntax, quoted)
        narrated += not syntax.is_all_quoted  # a long quotation does not make a reader forget its speaker
        speaker = article.read(syntax, verb, narrated)
        if verb is None and quoted:
            speaker = article.only_person(syntax)
        if verb is not None or len(quoted) >= _FEWEST_QUOTED or (quoted and syntax.is_all_quoted):
            found[place] = Quote(syntax.index, speaker, bool(quoted))
            if verb is None and syntax.is_all_quoted:
                bare.append(place)
    unattributed = set(bare)
    for place in bare:
        # One quotation may be several sentences, with its "she said" after the last.
        last = place
        while last in unattributed and last + 1 < len(sentences) and sentences[last + 1].opens_in_quotation:
            last += 1
        source = found.get(last) if last not in unattributed else None
        if source is None or sentences[place].opens_in_quotation:
            source = found.get(place - 1)
            if _may_be_an_answer(corpus, sentences, place):
                source = None
        found[place] = Quote(sentences[place].index, source.speaker if source else None, True)
    return list(found.values())


def _may_be_an_answer(corpus: Corpus, sentences: Sequence[Syntax], place: int) -> bool:
    """A quotation that opens a paragraph after a quoted question is likely another person's."""
    before, own = sentences[place - 1], sentences[place]
    is_new_paragraph = corpus.paragraph[before.index] != corpus.paragraph[own.index]
    return is_new_paragraph and not before.ends_in_quotation and "?" in before.lower


def quotes(corpus: Corpus) -> tuple[Quote, ...]:
    """Each sentence with a quotation or reported speech, in reading order. Pass this to `Corpus.memo`."""
    people = People()
    for sentences in articles(corpus):
        people.read(sentences)
    return tuple(
        quote
        for number, sentences in enumerate(articles(corpus))
        for quote in _quotes_of(corpus, sentences, _Article(people, number))
    )


def by_speaker(found: Sequence[Quote]) -> dict[str | None, list[Quote]]:
    """Those who say most come first, and last, under None, what has no named speaker."""
    counts = Counter(quote.speaker for quote in found)
    speakers: dict[str | None, list[Quote]] = {
        name: [] for name in sorted(counts, key=lambda name: (name is None, -counts[name], name))
    }
    for quote in found:
        speakers[quote.speaker].append(quote)
    return speakers


def said_by(found: Iterable[Quote], name: str) -> list[Quote]:
    """By any speaker whose name has all these words, in any case."""
    wanted = set(name.casefold().split())
    return [quote for quote in found if quote.speaker and wanted <= set(quote.speaker.casefold().split())]
