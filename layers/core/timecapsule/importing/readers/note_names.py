"""The day and the title in a note's path."""

import posixpath
import re
from datetime import date
from typing import NamedTuple

from timecapsule.importing.days import Dated, When, cut_at_date, find_when, month_number, weekday_number

_EDGES = " -–—_,.:#*"
_NAMES_OF_NOTHING = ("index", "entry", "note", "text", "untitled")
_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")
_NUMBERS = re.compile(r"(\d\d?)(?:st|nd|rd|th)?(?:[-_. ](\d\d?))?(?!\d)", re.ASCII)
_WITH_MONTH = re.compile(
    r"\d\d?[^\W\d_]{0,2}[-_. ]+(?:de |of )?([^\W\d_]+)|([^\W\d_]+)[-_. ]+\d\d?(?:st|nd|rd|th)?\b"
)
# A time of day, or the number that tells two files of one name apart.
_NOT_A_TITLE = re.compile(
    r"(?:T|at )?(?:[01]\d|2[0-3]|\d(?=\D))[-_.:h]?[0-5]\d(?:[-_.:]?\d\d)?(?: ?[ap]m|Z)?(?=$|_| [-–—] )"
    r"|\(\d{1,3}\)$|\d$",
    re.I,
)
_ONE_WORD = re.compile(r"[(\[]?([^\W\d_]+(?:[-'’](?:feira|ятниця))?)\.?[)\]]?(?=$|[,_]| [-–—] )")
_LONGEST_SHORT_WEEKDAY = 4


class Name(NamedTuple):
    when: When | None
    title: str


def name_of(path: str, today: date) -> Name:
    """The name has the date, or has the part of it that its folders lack, as in 2023/05/09.txt."""
    *folders, name = posixpath.splitext(path)[0].split("/")
    if name.lower() in _NAMES_OF_NOTHING:
        named = name_of("/".join(folders) + ".md", today) if folders else None
        return named if named and named.when else Name(None, "")
    dated = cut_at_date(name, today) or _with_folders(folders, name, today)
    return Name(dated.when, title_beside(dated, name)) if dated else Name(None, name)


def title_beside(dated: Dated, whole: str) -> str:
    """What a text says other than its day, weekday and time. With words on both sides, that is all of it."""
    before, after = (_without_the_day(side, dated.when) for side in (dated.before, dated.after))
    return whole if before and after else before or after


def only_names_a_day(text: str, today: date) -> bool:
    if dated := cut_at_date(text, today):
        return not title_beside(dated, text)
    word = text.strip(_EDGES)
    return len(word) > _LONGEST_SHORT_WEEKDAY and weekday_number(word) is not None


def _without_the_day(text: str, when: When) -> str:
    weekdays = {day.weekday() for day in when.readings.values()}
    text = text.lstrip(" -–—_,.:)]").rstrip(" -–—_,:([")
    if word := _ONE_WORD.match(text):
        # "Sam" and "Sun" are weekdays only on those days.
        number = weekday_number(word[1])
        if number in weekdays or (number is not None and len(word[1]) > _LONGEST_SHORT_WEEKDAY):
            text = text[word.end() :].lstrip(_EDGES)
    if other := _NOT_A_TITLE.match(text):
        text = text[other.end() :].lstrip(_EDGES)
    return text if text.strip(_EDGES) else ""


def _with_folders(folders: list[str], name: str, today: date) -> Dated | None:
    years = [at for at, folder in enumerate(folders) if _YEAR.search(folder)]
    if not years:
        return None
    year = _YEAR.findall(folders[years[-1]])[-1]
    if (found := _WITH_MONTH.match(name)) and month_number(found[1] or found[2]):
        is_sure = not name[found.end() :].strip() or len(found[1] or found[2]) > 3  # Not "9 out of 10".
        when = find_when(f"{found[0]} {year}", today)
    elif (found := _NUMBERS.match(name)) and found[2]:
        is_sure, when = name[0] == "0", find_when(f"{found[1]}-{found[2]}-{year}", today)
    elif found:
        # The day must be the date's last part: 2024/03/10/05 may have a week in it.
        dated = cut_at_date("/".join([*folders[years[-1] :], found[1]]), today)
        is_sure, when = name[0] == "0", dated.when if dated and not dated.after else None
    else:
        return None
    if when is None:
        return None
    # A number that runs on into words, as in "10 books to read", is part of a title.
    rest = name[found.end() :]
    is_set_apart = (
        re.match(r" [-–—] ", rest) or _without_the_day(rest, when) != rest.strip(" -–—_,.:") or not rest
    )
    return Dated("", when, rest) if is_sure or is_set_apart else None
