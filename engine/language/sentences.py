"""Paragraphs to sentences."""

import re

from sumlens.engine.lexicon.word_lists import CITY, REGION, is_lower_case_word, kind_of_place
from sumlens.engine.reading.cleanup.paragraphs import CITATION

_NEVER_LAST = frozenset("mr mrs messrs vs e.g i.e cf viz approx incl excl suppl".split())
# These lead into a name, unless they are part of one: "Dara Sen", "Elm Dr", "Henry V".
_TITLES = frozenset(
    """ms dr prof rev fr gov sen sens rep reps gen lt col maj capt sgt cpl pvt pfc spc adm cmdr brig supt det insp pres
    amb atty hon mt ft v""".split()
)
_MONTHS = frozenset("jan feb mar apr jun jul aug sep sept oct nov dec".split())
# These end a sentence only before a word that has its capital for no other reason.
_ABBREVIATIONS = _MONTHS | frozenset(
    """inc corp co cos ltd bros jr sr st ave blvd rd dept govt univ assn etc al ala ariz calif colo conn fla ga kan ky
    md mich minn mo mont neb nev okla tenn va vt wis wyo ph.d""".split()
)
_CAPITALISED_ABBREVIATIONS = frozenset("Ark Del Ill Ind La Mass Miss Ore Pa Wash".split())
_BEFORE_NUMBERS = frozenset("no nos fig figs vol pp p sec art ch eq eqs eqn ext rs ca resp vols para paras".split())
# Without its capital, each is a word, or no label.
_LABELS = frozenset("Alg App Chap Cor Def Ex Exp Lem Prop Ref Refs Secs Sect Tab Thm".split())
# These stand within a legal citation: "Fed. R. Civ. P. 12(b)", "Pl.'s Mot. Summ. J. at 4".
_LEGAL = frozenset(
    """Admin Aff Am Amend App Art Br Cal Cir Civ Cl Comm Compl Cong Const Crim Ct Decl Def Defs Dep Dist Div Dkt Doc
    Evid Ex Exh Exs Fed Id Mem Mot Op Opp Para Pet Pl Pls Proc Pub Rec Reg Regs Resp Sch Sess Stat Subd Summ Sup Super
    Supp Tit Tr""".split()
)
_ROMAN_OR_CODE = re.compile(r" (?:[IVXL]{2,}|[A-Z]+-?\d|[A-Z](?:[,;)(]|\.$| (?:of|to|at|and|in|is)\b))")
_STARTERS = frozenset(
    """A About According After All Also Although Among An And Another As At Because Before Both But By Despite During
    Each Earlier Even For From He Her Here His How However I If In Instead It Its Last Later Many Meanwhile More Most My
    No Now Officials On Once One Only Other Others Our Police She Since So Some Still Such That The Their Then There
    These They This Those Though To Two Under We What When Where Which While Who Why With Yet You""".split()
)
# With no capitals to go by, only these show that an abbreviation ends its sentence.
_SMALL_STARTERS = frozenset("he she it they we i there however meanwhile".split())
# These open many names, such as "U.S. Open", so what follows must look like a sentence's subject.
_NAME_OPENERS = frozenset({"u.s", "u.n", "u.k", "e.u", "st", "s"})
_SUBJECT = re.compile(r"\w+(?:[^isu\W]s\b|ly\b|,| \w+(?:ed|[^isua\W]s)\b)")
_COUNT = r"(?!(?:19|20)\d\d )\d[\d,]* (?:people|of|percent|per cent|more|(?!was|has|is|as)[a-z]+s)\b"  # "40 homes"
_BOUNDARY = re.compile(
    r"(?P<stop>[.!?…]{1,9}(?: \.(?!\w)){0,9})(?P<close>(?: ?[”’)\]]|[\"']| [\"']+(?= |$)){0,5})"
    rf"(?P<citation>{CITATION})?(?= (?:[\"'“‘`(\[$£€—–-] ?){{0,4}}(?P<next>\w+)"
    rf"|[“‘]?(?P<glued>[A-Z][a-z]*|[A-Z]{{2,}}(?= (?:said|says|has|[a-z]+ed)\b))(?:[ ,]|['’-]\w))"
)
_DOTTED = re.compile(r"(?:[A-Za-z]{1,2}\.)+[A-Za-z]{1,2}|[A-Z]")
_SPEAKER = r" (?:[A-Z][\w.]* ){1,3}(?:said|says|asked|asks|shouted|wrote|replied|added|told|tweeted)\b"
_ATTRIBUTION = re.compile(rf"{_SPEAKER}[.,]")
# After ?” or !”, where no comma can show it, an attribution may go on to say to whom, where or when.
_LONG_ATTRIBUTION = re.compile(
    rf"{_SPEAKER}(?: [A-Z]| (?:on|in|at|as|during|of|to|after|when)\b|(?: [a-z]+){{0,2}}[.,])"
)
_SHORTEST_PLAIN_WORD = 5  # a shorter one before a full stop and a small letter may be an abbreviation that we lack


class _Stop:
    """A mark that may end a sentence, with the words around it."""

    def __init__(self, paragraph: str, match: re.Match[str]) -> None:
        self.match = match
        *self.earlier, self.token = paragraph[max(0, match.start() - 60) : match.start()].split(" ")
        self.word = re.split(r"[^\w.'’]", self.token)[-1].lstrip("'")
        self.lower = self.word.lower()
        self.following = match["next"] or match["glued"]
        self.after = paragraph[match.end() : match.end() + 60]

    @property
    def is_abbreviation(self) -> bool:
        listed = self.lower in _ABBREVIATIONS or self.word in _CAPITALISED_ABBREVIATIONS or self.word in _LEGAL
        return listed or bool(_DOTTED.fullmatch(self.word))

    @property
    def may_lead_on(self) -> bool:
        return self.lower in _NEVER_LAST or self.lower in _TITLES or self.is_abbreviation

    @property
    def is_label(self) -> bool:
        """Whether it is a short form that leads on to a number, as "Art." and "Dkt." are."""
        if self.lower in _BEFORE_NUMBERS:
            return self.word not in ("no", "art")
        return self.word in _LABELS or self.word in _LEGAL or self.token in (f"({self.word}", f"[{self.word}")

    def opens_a_sentence(self) -> bool:
        """Whether the next word has its capital for that reason: "Investors fled", but not "Geological Survey"."""
        beyond = self.after.partition(self.following)[2]
        if len(self.following) == 1 and beyond.startswith("."):  # an initial
            return False
        if self.following in _STARTERS:
            return True
        if len(self.word) == 1 or not (self.following.istitle() and re.match(",? [a-z]", beyond)):
            return False
        if self.lower in _NAME_OPENERS and not _SUBJECT.match(self.following + beyond):
            return False
        return is_lower_case_word(self.following)

    def ends_glued(self) -> bool:
        """As in "passed.Critics", but not "example.Com" or "java.util.List"."""
        if re.search(r"[/@_=]", self.token) or self.lower in _NEVER_LAST or self.lower in _TITLES:
            return False
        if self.following in _STARTERS and len(self.following) > 1:
            return len(self.word) != 1
        if self.is_abbreviation or "." in self.word:
            return False
        is_plain = self.word.isalpha() and self.word[1:].islower() and (len(self.word) > 2 or self.word.islower())
        if is_plain:
            return True
        return bool(self.match["close"]) or (len(self.word) != 1 and self.opens_a_sentence())

    def ends_before_small_letter(self, few_capitals: bool) -> bool:
        if self.match["stop"] != "." or self.match["close"]:
            is_attributed = re.match(r" (?:\w+ ){1,2}(?:said|says|asked|asks)\b", self.after)
            return few_capitals and not is_attributed and self.match["stop"] in (".", "!", "?")
        if self.may_lead_on or len(self.word) == 1 or self.word.capitalize() in _CAPITALISED_ABBREVIATIONS:
            return few_capitals and self.is_abbreviation and self.following in _SMALL_STARTERS
        is_plain = len(self.word) >= _SHORTEST_PLAIN_WORD and self.word.islower() and is_lower_case_word(self.word)
        return few_capitals or is_plain

    def ends_before_number(self) -> bool:
        if self.lower in _MONTHS or self.lower in _NEVER_LAST or self.is_label:
            return False
        if self.may_lead_on or self.lower in _BEFORE_NUMBERS:
            return bool(re.match(f" {_COUNT}", self.after))
        return True

    def ends_at_title(self) -> bool:
        if self.following in _STARTERS or self.word.islower():  # "a sales rep."
            return self.word != "v" and self.opens_a_sentence()
        before = self.earlier[-1] if self.earlier else ""
        if not (before.istitle() and before.isalpha()) or kind_of_place(before) in (REGION, CITY):
            return False
        return len(self.earlier) > 1 and self.opens_a_sentence()

    def is_cited(self) -> bool:
        """As in "years.4 Anglers", but not "3.5 Celsius" or "Fig.4 Results"."""
        if self.lower in _BEFORE_NUMBERS - {"art"} or self.following[0].islower():
            return False
        if self.match["close"] or (len(self.word) > 1 and self.word[-1].isalpha() and not self.may_lead_on):
            return True
        is_decimal = self.token[-1:] in "0123456789" and not re.fullmatch(r"(?:19|20)\d\d", self.word)
        return not is_decimal and self.lower not in _MONTHS and self.opens_a_sentence()

    def ends_sentence(self, few_capitals: bool) -> bool:
        match = self.match
        if match["citation"] and match["citation"][0].isdecimal():
            return self.is_cited()
        if match["glued"]:
            return bool(match["citation"]) or self.ends_glued()
        if self.following[0].isalpha() and self.following.islower():
            return self.ends_before_small_letter(few_capitals)
        if match["close"]:
            return not (_LONG_ATTRIBUTION if match["stop"][-1] in "?!" else _ATTRIBUTION).match(self.after)
        if match["stop"] != ".":
            return self.following not in ("Inc", "Corp", "Ltd")  # "Yahoo! Inc."
        if self.is_abbreviation and self.after.startswith((" -", " –", " —")):  # "Flint, Mich. -- The"
            return False
        if self.following[0].isdigit():
            return self.ends_before_number()
        if self.lower in _NEVER_LAST or (self.is_label and _ROMAN_OR_CODE.match(self.after)):
            return False
        if self.lower in _TITLES:
            return self.ends_at_title()
        return not self.is_abbreviation or self.opens_a_sentence()


def split_sentences(paragraph: str) -> list[str]:
    """Cut a paragraph whose spaces are already single. Every character but those spaces is kept."""
    sentences, start = [], 0
    few_capitals = paragraph.islower() or paragraph.partition(" ")[0].islower()
    for match in _BOUNDARY.finditer(paragraph):
        opening = paragraph[start : min(start + 200, match.end())]  # "1." alone is a list's number, not a sentence
        if _Stop(paragraph, match).ends_sentence(few_capitals) and any(map(str.isalpha, opening)):
            end = match.end()
            if match["glued"] and match[0].endswith('"') and paragraph.count('"', start, end) % 2 == 1:
                closes_later = paragraph.find('"', end, end + 1_000)
                end -= closes_later > 0 and paragraph[closes_later - 1] != " "  # it opens the next sentence
            sentences.append(paragraph[start:end].strip())
            start = end
    sentences.append(paragraph[start:].strip())
    return [sentence for sentence in sentences if any(map(str.isalnum, sentence))]


def count_words(sentence: str) -> int:
    """Words are what spaces separate, and a sentence's spaces are single."""
    return sentence.count(" ") + 1
