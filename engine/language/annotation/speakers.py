"""Who said what. Naming nobody is better than naming the wrong person."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from sumlens.engine.language.annotation.mentions import PRONOUNS, mention_at
from sumlens.engine.language.annotation.people import People, Person
from sumlens.engine.language.annotation.syntax import SAYING, Syntax
from sumlens.engine.language.annotation.transcripts import signature_in, turns_in
from sumlens.engine.lexicon.closed_classes import QUOTING
from sumlens.engine.lexicon.stemming import stems_of
from sumlens.engine.lexicon.tables import PERSON, supersenses

_QUOTING = SAYING | stems_of(QUOTING)
_SHARING_A_SUBJECT = ("conj", "advcl", "xcomp", "pcomp", "prep", "acl", "oprd")
_COMMUNICATION = "10"  # the supersense of "statement" and "apology"
_FEWEST_QUOTED = 4  # words, where no verb shows that they are speech
_MEMORY = 4  # sentences that "he" may reach back over


@dataclass(frozen=True, slots=True)
class Speech:
    speaker: Person | None
    is_direct: bool  # it has the speaker's own words, and is not only reported


@dataclass(frozen=True, slots=True)
class _Subject:
    """Someone whom a later "he" or "she" could mean."""

    place: int  # among the article's sentences that are not wholly quoted
    person: Person | None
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


def _is_a_kind_of_person(syntax: Syntax, word: int) -> bool:
    return syntax.tokens[word].tag in ("NN", "NNP") and supersenses().get(f"n:{syntax.stem(word)}") == PERSON


def _speaks_of_another(syntax: Syntax, subject: int) -> bool:
    """Whether someone with no name does or has something in it, as in "Ito wept at the judge's words"."""
    others = (word for word in range(len(syntax.tokens)) if word != subject and not syntax.quoted[word])
    acting = (word for word in others if syntax.tokens[word].relation in ("nsubj", "poss"))
    return any(syntax.tokens[word].tag == "NN" and _is_a_kind_of_person(syntax, word) for word in acting)


def _agent(syntax: Syntax, word: int) -> int | None:
    """Whoever acts on a passive subject: the judge of "Ito was jailed by the judge"."""
    verb = syntax.tokens[word].head
    return _subject(syntax, verb) if syntax.tokens[word].relation == "nsubjpass" else None


class _Article:
    """Reads one article in order, keeping in mind who was last spoken of."""

    def __init__(self, people: People) -> None:
        self._people = people
        self._subjects: list[_Subject] = []

    def _antecedent(self, gender: str, place: int) -> Person | None:
        for subject in reversed(self._subjects):
            if place - subject.place > _MEMORY:
                break
            if subject.gender in (gender, None):
                return subject.person
        return None

    def _who(self, syntax: Syntax, word: int, place: int) -> Person | None:
        """Whoever or whatever the phrase with this head means."""
        if syntax.lower[word] in PRONOUNS:
            return self._antecedent(PRONOUNS[syntax.lower[word]], place)
        if syntax.children(word, "conj"):  # several people
            return None
        own = mention_at(syntax, word)
        beside = [mention for each in syntax.children(word, "appos") if (mention := mention_at(syntax, each))]
        people = [each for each in (own, *beside[:1]) if each and self._people.is_person(each)]
        if mention := next(iter(people), own):
            return self._people.who(mention)
        if supersenses().get(f"n:{syntax.stem(word)}") == _COMMUNICATION:  # "Ek's statement said"
            return next((self._who(syntax, owner, place) for owner in syntax.children(word, "poss")), None)
        is_definite = [syntax.lower[each] for each in syntax.children(word, "det")] == ["the"]
        # "The four-term senator" is the senator; "the former senator" and "the French president" may be others.
        adjectives = [each for each in syntax.children(word, "amod") if syntax.tokens[each].tag.startswith("JJ")]
        is_plain = not adjectives and not syntax.children(word, "prep", "relcl")
        return self._people.holder_of(syntax.lower[word]) if is_definite and is_plain else None

    def _as_subject(self, syntax: Syntax, word: int, place: int) -> _Subject | None:
        """None for a thing. "An official" has no name, and no earlier name must stand in."""
        person = self._who(syntax, word, place)
        mention = mention_at(syntax, word)
        if syntax.lower[word] in PRONOUNS:
            return _Subject(place, person, PRONOUNS[syntax.lower[word]])
        if mention and not self._people.is_person(mention):
            return None
        if person:
            return _Subject(place, person, person.gender)
        return _Subject(place, None, None) if _is_a_kind_of_person(syntax, word) else None

    def _remember(self, syntax: Syntax, word: int, place: int) -> None:
        subject = self._as_subject(syntax, word, place)
        agent = _agent(syntax, word)
        rival = None if agent is None else self._as_subject(syntax, agent, place)
        if subject and rival and (rival.gender == subject.gender or None in (rival.gender, subject.gender)):
            self._subjects.append(_Subject(place, None, None))  # a "he" may now be either of them
        else:
            self._subjects += [each for each in (rival, subject) if each]

    def only_person(self, syntax: Syntax) -> Person | None:
        """Of the sentence just read: its subject, if that is a person and it speaks of no other."""
        subjects = [word for word in syntax.children(syntax.root, "nsubj") if not syntax.quoted[word]]
        if not subjects or not self._subjects:
            return None
        mentions = {word: each for word, each in self._people.mentions_in(syntax).items() if not syntax.quoted[word]}
        people = {self._people.who(each) for each in mentions.values() if self._people.is_person(each)}
        own = mention_at(syntax, subjects[0])
        is_person = self._people.is_person(own) if own else syntax.lower[subjects[0]] in PRONOUNS
        person = self._subjects[-1].person
        return person if is_person and people <= {person} and not _speaks_of_another(syntax, subjects[0]) else None

    def read(self, syntax: Syntax, verb: int | None, place: int) -> Person | None:
        """The verb's speaker, if it has one."""
        speaker = None if verb is None else _subject(syntax, verb)
        subjects = [word for word in syntax.children(syntax.root, "nsubj", "nsubjpass") if not syntax.quoted[word]]
        if not any(syntax.is_name(word) or syntax.lower[word] in PRONOUNS for word in subjects):
            owners = [word for word in self._people.mentions_in(syntax) if syntax.tokens[word].relation == "poss"]
            subjects = [word for word in owners if syntax.tokens[word].head in subjects] + subjects
        for word in subjects:
            if speaker is None or word < speaker:
                self._remember(syntax, word, place)
        if speaker is None:
            return None
        person = self._who(syntax, speaker, place)
        self._remember(syntax, speaker, place)
        is_a_guess = verb is not None and syntax.stem(verb) not in _QUOTING
        return None if is_a_guess and _speaks_of_another(syntax, speaker) else person


def _may_be_an_answer(before: Syntax, own: Syntax) -> bool:
    """A quotation that opens a paragraph after a quoted question is likely another person's."""
    return before.paragraph != own.paragraph and not before.quotation.ends_inside and "?" in before.lower


def _speaker_of_a_run(
    sentences: Sequence[Syntax], found: Sequence[Speech | None], bare: set[int], place: int
) -> Person | None:
    """One quotation may be several sentences, with its "she said" after the last or before the first."""
    last = place
    while last in bare and last + 1 < len(sentences) and sentences[last + 1].quotation.starts_inside:
        last += 1
    if signed := signature_in(sentences, last):
        return signed
    source = None if last in bare else found[last]
    if source is None or sentences[place].quotation.starts_inside:
        source = found[place - 1] if place and not _may_be_an_answer(sentences[place - 1], sentences[place]) else None
    return source.speaker if source else None


def speeches_in(sentences: Sequence[Syntax], people: People) -> list[Speech | None]:
    """For each sentence of an article, if it has a quotation or reported speech."""
    article = _Article(people)
    found: list[Speech | None] = []
    bare = set()  # the places of quotations that say nothing of their speaker
    narrated = 0
    for place, syntax in enumerate(sentences):
        quoted = _quoted_words(syntax)
        verb = _speech_verb(syntax, quoted)
        narrated += not syntax.is_all_quoted  # a long quotation does not make a reader forget its speaker
        speaker = article.read(syntax, verb, narrated)
        if verb is None and quoted:
            speaker = signature_in(sentences, place) or article.only_person(syntax)
        is_bare = verb is None and bool(quoted) and syntax.is_all_quoted
        is_speech = verb is not None or len(quoted) >= _FEWEST_QUOTED or is_bare
        found.append(Speech(speaker, bool(quoted)) if is_speech else None)
        if is_bare:
            bare.add(place)
    for place in sorted(bare):
        found[place] = Speech(_speaker_of_a_run(sentences, found, bare, place), True)
    return [Speech(turn.person, True) if turn else own for turn, own in zip(turns_in(sentences), found)]
