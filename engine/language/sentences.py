"""Paragraphs to sentences."""

import re

# These always lead into a name.
_TITLES = frozenset(
    """mr mrs ms messrs dr prof rev fr gov sen sens rep reps gen lt col maj capt sgt cpl pvt pfc spc adm cmdr brig
    supt det insp pres amb atty hon mt ft vs v e.g i.e cf approx""".split()
)
# These end a sentence only before a word that commonly starts one.
_ABBREVIATIONS = frozenset(
    """inc corp co cos ltd bros jr sr st ave blvd rd dept univ assn etc al jan feb mar apr jun jul aug sep sept oct nov
    dec ala ariz calif colo conn fla ga kan ky md mich minn mo mont neb nev okla tenn va vt wis wyo ph.d""".split()
)
_CAPITALISED_ABBREVIATIONS = frozenset("Ark Del Ill Ind La Mass Miss Ore Pa Wash".split())
_BEFORE_NUMBERS = frozenset("no nos fig figs vol pp p sec art ch eq ext".split())
_STARTERS = frozenset(
    """A About According After All Also Although Among An And Another As At Because Before Both But By Despite During
    Each Earlier Even For From He Her Here His How However I If In Instead It Its Last Later Many Meanwhile More Most My
    No Now Officials On Once One Only Other Others Our Police She Since So Some Still Such That The Their Then There
    These They This Those Though To Two Under We What When Where Which While Who Why With Yet You""".split()
)
_BOUNDARY = re.compile(
    r"(?P<stop>[.!?…]{1,9}(?: \.(?!\w)){0,9})(?P<close>(?: ?[”’)\]]|[\"']| [\"']+(?= |$)){0,5})(?:\[\d{1,3}\])*"
    r"(?= (?:[\"'“‘`(\[$£€—–-] ?){0,4}(?P<next>\w+)|(?P<glued>“?[A-Z][a-z]*)[ ,])"
)
_DOTTED = re.compile(r"(?:[A-Za-z]{1,2}\.)+[A-Za-z]{1,2}|[A-Z]")
_ATTRIBUTION = re.compile(r" (?:[A-Z][\w.]* ){1,3}(?:said|says|asked|asks|shouted|wrote|replied|added)\b[.,]")


def _is_boundary(paragraph: str, match: re.Match[str], all_small: bool) -> bool:
    token = paragraph[max(0, match.start() - 40) : match.start()].rpartition(" ")[2]
    word = re.split(r"[^\w.'’]", token)[-1].lstrip("'")
    lower, following = word.lower(), match["next"]
    if following is None:  # "passed.Critics", but not "example.Com" in an address
        is_word = len(word) > 2 and word.isalpha() and word[1:].islower() and not re.search(r"[/@_=]", token)
        return is_word and lower not in _TITLES and lower not in _ABBREVIATIONS
    if following.islower() and not all_small:
        return False
    if match["close"]:
        return not _ATTRIBUTION.match(paragraph, match.end())
    if match["stop"] != ".":
        return True
    if lower in _TITLES or (lower in _BEFORE_NUMBERS and following[0].isdigit()):
        return False
    if lower in _ABBREVIATIONS or word in _CAPITALISED_ABBREVIATIONS or _DOTTED.fullmatch(word):
        is_initial = len(following) == 1 and paragraph.startswith(".", match.end("next"))
        return following in _STARTERS and not is_initial
    return True


def split_sentences(paragraph: str) -> list[str]:
    """Cut a paragraph whose spaces are already single. Every character but those spaces is kept."""
    sentences, start, all_small = [], 0, paragraph.islower()
    for match in _BOUNDARY.finditer(paragraph):
        opening = paragraph[start : min(start + 200, match.end())]  # "1." alone is a list's number, not a sentence
        if _is_boundary(paragraph, match, all_small) and any(map(str.isalpha, opening)):
            sentences.append(paragraph[start : match.end()].strip())
            start = match.end()
    sentences.append(paragraph[start:].strip())
    return [sentence for sentence in sentences if any(map(str.isalnum, sentence))]


def count_words(sentence: str) -> int:
    """Words are what spaces separate, and a sentence's spaces are single."""
    return sentence.count(" ") + 1
