"""Dates in Russian."""

from datetime import datetime

from timecapsule.language.dates.language import OrderWords, alias, constant, rule
from timecapsule.language.dates.reading import Clock, Reading
from timecapsule.language.dates.shared import build_tables, declined_rules
from timecapsule.language.dates.shared.tables import Spelling
from timecapsule.language.dates.values import declined, phrases, times
from timecapsule.language.ru.dates.words import EASTER, LINKS, WORDS

_SPELLING = Spelling(
    ordinal_ending=r"(?:[- ]?о?го|-?(?:о?е|[ыои]?й|ая|ую|о?му)|-(?:я|ю|о?м|ье|ьего))(?![а-я])",
    short_forms={
        "след": "следующии",
        "годик": "год",
        "годика": "года",
        "годиков": "лет",
        "месяцок": "месяц",
        "седня": "сегодня",
    },
    rewrites=(
        # "Полгода" and "полседьмого", but not "полдень" or "полтора".
        ("пол", r"\bполу?(?=год|час|мес|недел|век|минут|суток|[а-я]+[ое]го\b)", "пол "),
        # "5-ти лет" and "2030-го года"
        ("-", r"(?<=\d)-(?:у?х|ех|[тм]и|ть)\b|(?<=\d{4})-(?:о?го|о?м|ы?й)\b", ""),
        ("лети", r"(?<!десяти)(?<!сто)(?<!тысяче)-?(?=лети[еяю]\b)", " "),
    ),
)

_LETTER = r"(?:\s+(?:мне|это|его|её|письмо|капсулу))*"
_ORDERS = OrderWords(
    verb=rf"достав(?:ить|ьте|ь){_LETTER}",
    noun=r"(?:дата\s+)?доставк[аи]",
    everyday=(
        r"(?:пожалуйста,?\s+)?(?:(?:не\s+(?:открыва|вскрыва|чита)(?:ть|йте|й)|запечата(?:ть|но|й))"
        rf"{_LETTER}\s+(?:до|раньше|ранее)|(?:открыть|откро(?:йте|й)|вскрыть|отправ(?:ить|ьте|ь)|прислать"
        rf"|вернуть|верни|прочита(?:ть|й)|прочесть|запечата(?:ть|й)){_LETTER}"
        # On its own, "пришли" is also "they came".
        rf"|пришли\s+(?:мне|это|его|её|письмо|капсулу){_LETTER})"
    ),
    in_prose="доставить|доставь",
    before_date=frozenset({"в", "во", "на"}),
)


def _likely_a_time(now: datetime, counted_hour: Clock) -> Reading | None:
    """A rival to the length of time in "9 часов"."""
    return phrases.time_alone(now, counted_hour) if 7 <= (counted_hour.hour or 0) < 24 else None


_RULES = (
    *declined_rules.own_links(
        year="года|г",
        month="месяца|месяцу|мес",
        week="недели",
        day="дня",
        hours="час[|а|ов|ам|у]|ч",
        minutes_or_months="м",
        next_one="следующ[его|ей]|будущ[его|ей]",
        coming="ближайш[ий|ая|ее|ую|ие|его|ей|их]|предстоящ[ий|ее|ую|ие]|грядущ[ий|ее|ую|ие]",
        before_last="позапрошл[ый|ая|ую|ого|ой|ом]",
        by="за",
        eve="накануне|канун",
        same_day="в? этот|тот самый? день",
        easter=EASTER,
        jubilee="лети[е|я|ю]",
        years_old="лет|год|года",
        own="сво[й|ё|его|ему]",
        once_in="раз в",
        towards="к|на",
        half_of="пол|половин[а|е|у|ы]",
        short_of="без",
        of_the_day="дня",
    ),
    *declined_rules.RULES,
    constant("direction", 1, "начиная? с|со|от"),
    constant("years_from_now", 0, "т|с г"),  # "Текущего года" and "сего года"
    constant("place", -2, "предпоследн[ий|яя|ее|юю]"),
    constant("bare", Clock(1), "час"),
    constant("counted_hour", Clock(1), "часу"),
    constant("named_by_number", Clock(1), "час"),
    rule("time", declined.in_daytime, "<one_oclock:hour> дня"),
    constant("one_oclock", Clock(1), "час"),
    # "Четверть седьмого" and "десять минут седьмого"
    constant("said_minutes", 15, "четверть"),
    rule("said_minutes", times.counted_minutes, "<length>"),
    rule("face", declined.into_the_hour, "<said_minutes:minutes> <hour_under_way:hour>"),
    rule("when", _likely_a_time, "<counted_hour>"),
    constant("moscow", 180, "по? мск|msk", "по москве", "по московскому времени"),
    rule("time", times.in_utc, "<time:face> <moscow:utc_offset>"),
    rule("bare", times.hour_oh_minutes, "<hour_number> ноль <small>"),
    alias("bare", "<hour_number> ноль ноль"),
    alias("when", "только <when>"),
)

DATES = build_tables(
    WORDS,
    LINKS,
    _SPELLING,
    _ORDERS,
    # It is also "every other day".
    idioms={"через день": (1, 2)},
    named_birthdays=(
        ("лети", r"(?:на|в|к) \S+лети[ею] \w+"),
        ("рождения ", r"(?:на|в|ко) (?:день|дню) рождения \w+"),
        ("когда ", r"когда \w+ (?:исполнится|будет|стукнет) \d+(?: лет| года?)?"),
    ),
    rules=_RULES,
    other_rules=(*declined_rules.OTHER_RULES, constant("count", (2, 5), "несколько")),
)
