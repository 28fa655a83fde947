"""The closed classes of words on which a statement's truth turns. Each is listed here and nowhere else."""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


NEGATIONS = word_set("not n't no never none nobody nothing nowhere neither nor without cannot")
# These deny what follows as well, so "refused to pay" agrees with "did not pay".
IMPLIED_NEGATIONS = word_set(
    """hardly scarcely barely rarely seldom unable untrue false falsely deny denies denied denying refuse refuses
    refused refusing fail fails failed failing reject rejects rejected lack lacks lacked"""
)
CONDITIONS = word_set(
    "if unless provided providing assuming until whether except excluding barring pending depending only"
)
HEDGES = word_set(
    """may might could possibly possible perhaps probably probable likely unlikely maybe apparently apparent allegedly
    alleged reportedly supposedly purportedly purported presumably presumed seemingly seem seems seemed appear appears
    appeared suspected believed thought rumored rumoured unconfirmed expected potential potentially arguably"""
)
# These weaken a statement without making it doubtful.
QUALIFIERS = word_set(
    """can would should estimated considered preliminary theoretically nearly almost roughly although though despite
    albeit whereas"""
)

# Verbs that report speech, with or without quotation marks.
PLAIN_SAYING = word_set("say tell according announce confirm")  # which are seldom anything else
SAYING = PLAIN_SAYING | word_set(
    """add write ask reply respond answer argue insist claim contend assert maintain declare retort
    state note explain warn admit acknowledge concede deny testify recall complain suggest tweet report predict
    stress emphasize emphasise vow pledge promise allege remark comment observe conclude estimate reiterate"""
)
# These give a view as someone's without quoting it.
ATTRIBUTING = word_set("believe accuse quote cite")
# These report speech only where they govern words in quotation marks.
QUOTING = word_set(
    """charge call describe accuse criticize criticise blast slam denounce condemn dismiss label term brand dub
    characterize praise hail urge demand continue shout yell joke quip post refer cite express defend attack question
    compare liken thank apologize apologise lament boast mock deride decry speak talk offer repeat go put blame
    portray counter"""
)
