"""The closed classes of words that the rules for readability and trimming rest on."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


WEEKDAYS = _words("monday tuesday wednesday thursday friday saturday sunday")
DAYS = WEEKDAYS | _words("today yesterday tonight")
TIMES = DAYS | _words(
    "year week month morning afternoon evening night weekend summer winter spring fall autumn century"
)
CONNECTIVES = _words(
    """accordingly additionally afterward afterwards again also and besides but consequently conversely
    earlier elsewhere eventually finally furthermore hence however indeed instead later likewise meantime
    meanwhile moreover nevertheless next nonetheless nor or otherwise plus previously rather second separately
    similarly so soon still subsequently then therefore third thus yet"""
)
CONNECTING_PHRASES = (
    "in addition,", "in fact", "for example", "for instance", "as a result,", "at the same time", "on the other hand",
    "in contrast", "by contrast", "in response,", "in turn", "in other", "in another", "in a related", "in a separate",
    "even so", "since then", "by then", "until then", "at the time,", "in the meantime", "after all", "of course",
    "in return", "in all,", "by comparison", "among them", "among the other", "the other", "the two ", "the three ",
    "the latter", "the former ", "the same ", "the rest ", "the following", "the next ", "the second ", "the third ",
    "in short", "ever since,",
)  # fmt: skip
POINTING = _words("it its this these those such both another other others either neither each here")
DEMONSTRATIVES = _words("this these that those such")
BACKWARD_ADVERBS = _words(
    """also however too instead though meanwhile therefore likewise then again later since there here thus
    nevertheless nonetheless subsequently afterward afterwards otherwise similarly"""
)
BACKWARD_ADJECTIVES = _words("other another similar same subsequent next earlier separate remaining")
HE_OR_SHE = _words("he him his she her")
THEY = _words("they them their")
SPEAKER = _words("i me my we our you your")
ASIDES_THAT_POINT = (
    "for example", "for instance", "the next day", "the day before", "at the time,", "the same day",
    "the following day", "in turn", "as well.", "the latter", "the previous day",
    "the other hand", "a further ", "in fact", "earlier in the day", "later in the day",
)  # fmt: skip

FLOURISHES = _words(
    """actually already also certainly clearly closely currently ever eventually finally formally indeed
    jointly long now officially quickly rapidly really repeatedly sharply simply still strongly suddenly very
    widely controversial deadly entire huge massive neighboring prominent various"""
)
NEGATIONS = _words(
    """not n't n’t no never none nobody nothing nowhere neither nor without hardly scarcely barely rarely
    seldom cannot deny denies denied denying refuse refuses refused refusing fail fails failed failing
    unable"""
)
CONDITIONS = _words(
    "if unless provided providing assuming until whether except excluding barring pending depending only just"
)
CONCESSIONS = _words("although though despite but albeit whereas")
HEDGES = _words(
    """may might can could would should possibly possible perhaps probably probable likely unlikely maybe
    apparently apparent allegedly alleged reportedly reported supposedly purportedly purported presumably
    presumed seemingly seem seems seemed appear appears appeared suspected believed thought rumored rumoured
    unconfirmed estimated expected potential potentially considered arguably so-called preliminary theory
    theoretically"""
)
SAYING = _words(
    """say says said saying tell tells told telling according report reports reported reporting claim claims
    claimed claiming announce announces announced add adds added adding quote quotes quoted quoting cite cites
    cited citing believe believes argue argues argued arguing warn warns warned warning insist insists
    insisted assert asserts asserted contend contends contended allege alleges alleging suggest suggests
    suggested write writes wrote state stated noted noting estimate estimates accuse accuses accused accusing
    speaking testified"""
)
