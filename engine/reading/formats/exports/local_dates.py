"""Dates in the language of a database's interface, which need not be its articles' language."""

import datetime
import re
from contextlib import suppress

_MONTHS = {
    name: number
    for language in (
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
        "januar februar märz april mai juni juli august september oktober november dezember",
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
        "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
        "januari februari maart april mei juni juli augustus september oktober november december",
        "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
        "январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь",
    )
    for number, name in enumerate(language.split(), 1)
}
# "1er mai 2024", "3. Mai 2024", "3 de mayo de 2024"
_NAMED = rf"(\d\d?)(?:\.|er|º|°)? (?:de )?({'|'.join(_MONTHS)}),? (?:del? )?(\d{{4}})"
_EAST_ASIAN = r"(\d{4}) ?年 ?(\d\d?) ?月 ?(\d\d?) ?日"
LOCAL_DATE = rf"(?i:{_NAMED}|{_EAST_ASIAN})"


def local_date(text: str) -> datetime.date | None:
    with suppress(ValueError):
        if match := re.search(_NAMED, text.lower()):
            return datetime.date(int(match[3]), _MONTHS[match[2]], int(match[1]))
        if match := re.search(_EAST_ASIAN, text):
            return datetime.date(*map(int, match.groups()))
    return None
