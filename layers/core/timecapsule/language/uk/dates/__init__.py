"""Dates in Ukrainian."""

from datetime import datetime

from timecapsule.language.dates.language import OrderWords, alias, constant, rule
from timecapsule.language.dates.question import Reason
from timecapsule.language.dates.reading import Clock, Reading
from timecapsule.language.dates.shared import build_tables, declined_rules
from timecapsule.language.dates.shared.tables import Spelling
from timecapsule.language.dates.values import (
    day_first,
    days,
    declined,
    durations,
    numbers,
    past,
    phrases,
    times,
)
from timecapsule.language.uk.dates.words import EASTER, FEMININE, LINKS, WORDS

_SPELLING = Spelling(
    ordinal_ending=r"(?:[- ]?о?го|-?(?:е|[иі]?й|о?му)|-(?:[тмшг]?(?:[ауеяює]|ій|ої)|ї))(?![а-яіє])",
    same_letters=(("'", ""),),
    short_forms={"наст": "наступнии", "рочок": "рік", "рочки": "роки", "рочків": "років", "чз": "через"},
    rewrites=(
        # "Півроку", but not "півночі" or "півтора".
        ("пів", r"\bпів(?=рок|год|міс|тиж|доб|стол|хвил)", "пів "),
        # "5-ти років" and "2030-го року"
        ("-", r"(?<=\d)-(?:о?х|[тм]и)\b|(?<=\d{4})-(?:о?го|о?му|и?й)\b", ""),
        ("річчя", r"(?<!десяти)(?<!сто)-?річчя", " річчя"),
        *(
            (short, rf"(?<=\d)[ .]*{short}\b|\b{short}(?=[ .]*\d)", " " + short[:3])
            for short in ("берез", "квіт", "трав", "серп", "верес")
        ),
        ("лист", r"(?<=\d)[ .]*лист(?=\.|\s*\d)", " лис"),
    ),
)

_LETTER = r"(?:\s+(?:мені|це|його|її|листа?|капсулу))*"
_ORDERS = OrderWords(
    verb=rf"(?:достав(?:ити|те)?|доправ(?:ити)?){_LETTER}",
    noun=r"(?:дата\s+)?доставк[аи]",
    everyday=(
        r"(?:будь\s+ласка,?\s+)?(?:(?:не\s+(?:відкрива|чита)(?:ти|йте|й)|запечата(?:ти|но|й))"
        rf"{_LETTER}\s+(?:до|раніше)|(?:відкри(?:ти|йте|й)|надіслати|надішли|відправ(?:ити|те)?|прислати"
        rf"|пришли|повернути|поверни|прочита(?:ти|й)|запечата(?:ти|й)){_LETTER})"
    ),
    in_prose="доставити|достав",
    before_date=frozenset({"в", "у", "на", "о", "об"}),
)


def _hour_as_an_ordinal(now: datetime, ordinal: str) -> Clock | None:
    """Only a feminine one, such as "7-й". "7-го" is a day."""
    is_feminine = ordinal[-1] in "иіаяюу" and not ordinal.endswith(("ии", "ому"))
    return day_first.hour_in_words(now, numbers.ordinal_in_digits(now, ordinal)) if is_feminine else None


def _hour_after_twenty(now: datetime, nth_hour_word: int) -> Clock | None:
    return day_first.hour_in_words(now, 20 + nth_hour_word)


def _years_in_russian(now: datetime, whole: int) -> durations.Duration | None:
    """A rival to the hours in "1 год", which is a year in Russian."""
    return durations.length(now, durations.YEAR, whole) if whole % 10 == 1 and whole != 11 else None


def _sundays_or_weeks(now: datetime, whole: int = 1) -> Reading:
    """In speech, "неділя" is a week too."""
    in_weeks = days.near(now, 7 * whole)
    sunday = days.weekday_after_next(now, 6).days[:1] if whole == 1 else ()
    return Reading(in_weeks.days + sunday, Reason.AMBIGUOUS)


_RULES = (
    *declined_rules.own_links(
        month="місяці",
        week="тижні",
        hours="годин[а|і|у]|год|г",
        minutes_or_months="м",
        next_one="наступному",
        coming="найближч[ий|а|у|і|ого|ої|их|ими]|прийдешн[ій|ю|і|ього|ьої]",
        before_last="позаминул[ий|ого|ої|ому]",
        by="за",
        eve="напередодні|переддень",
        same_day="в|у? цей|той самий? день, цього|того самого? дня",
        easter=EASTER,
        jubilee="річчя",
        years_old="років|рік|роки",
        own="свій|своє|свого|свої",
        once_in="раз на|в|у",
        towards="на",
        half_of="пів на|до, опів на",
        short_of="за|без",
        of_the_day="дня",
    ),
    *declined_rules.RULES,
    constant("years_from_now", 0, "ц р"),  # "Цього року"
    constant("place", -2, "передостанн[ій|я|є|ю|ього|ьої]"),
    constant("direction", 1, "починаючи? з|із|від"),
    # Hours
    *(constant("nth_hour_word", number, forms) for number, forms in FEMININE.items()),
    rule("hour_number", day_first.hour_in_words, "<nth_hour_word:spelled>"),
    rule("hour_number", _hour_after_twenty, "двадцять <nth_hour_word>"),
    rule("hour_number", _hour_as_an_ordinal, "<ordinal>"),
    alias("hour", "о|об <hour_number> годин|години"),
    rule("when", phrases.time_alone, "<hour_number:time> година|годині"),
    # "Чверть на сьому" and "за десять хвилин до сьомої"
    constant("said_minutes", 15, "чверть"),
    rule("said_minutes", times.counted_minutes, "<length>"),
    rule("face", declined.into_the_hour, "<said_minutes:minutes> на <hour_number:hour>"),
    rule("face", declined.short_of_the_hour, "за <some_minutes:minutes> до <named_by_number:hour>"),
    rule("length", _years_in_russian, "<whole> год"),
    rule("day", _sundays_or_weeks, "IN <whole>? неділ[ю|і|ь]"),
    constant("day", Reading(doubt=Reason.VAGUE), "на цій|наступній неділі"),
    alias("when", "лише|тільки <when>"),
)

DATES = build_tables(
    WORDS,
    LINKS,
    _SPELLING,
    _ORDERS,
    # It is also "every other day".
    idioms={"через день": (1, 2)},
    named_birthdays=(
        ("річчя ", r"(?:на|в|у|до) \S+річчя \w+"),
        ("народження ", r"(?:на|в|у|до) (?:день|дня) народження \w+"),
        ("коли ", r"коли \w+ (?:виповниться|буде|стукне) \d+(?: років| рік| роки)?"),
    ),
    rules=_RULES,
    other_rules=(
        *declined_rules.OTHER_RULES,
        constant("count", (2, 5), "кілька|декілька"),
        rule("past", lambda now: past.recent_year(now, -1), "торік"),
    ),
)
