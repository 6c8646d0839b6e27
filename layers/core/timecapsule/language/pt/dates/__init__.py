"""Dates in Portuguese."""

from datetime import datetime
from functools import partial

from timecapsule.language.dates.language import OrderWords, alias, constant, rule
from timecapsule.language.dates.question import Reason
from timecapsule.language.dates.reading import Clock, Reading
from timecapsule.language.dates.shared import build_tables, counted_hours
from timecapsule.language.dates.shared.tables import Spelling
from timecapsule.language.dates.values import (
    dates,
    day_first,
    days,
    durations,
    numbers,
    past,
    phrases,
    times,
    yearly,
)
from timecapsule.language.pt.dates.words import LINKS, WORDS

_FEMININE_ORDINALS = ("primeira", "segunda", "terça", "quarta", "quinta", "sexta")
# Alone or after "em", "2a" may be two years.
_NO_COUNT_OF_YEARS = r"(?<![\w.,:/-])(?<!em )(?<!daqui )(?<!daqui a )(?!^\da\W*$)"

_SPELLING = Spelling(
    ordinal_ending=r"\.?o(?![a-z])",
    short_forms={
        "dps": "depois",
        "prox": "proximo",
        "q": "que",
        "amn": "amanha",
        "qdo": "quando",
        "qnd": "quando",
        "niver": "aniversario",
        "dq": "daqui",
    },
    rewrites=(
        # "6ª" and "6.ª feira" are Friday.
        *(
            (str(number), rf"{_NO_COUNT_OF_YEARS}{number}\.?a(?:[ -]?f(?:eira)?)?\b(?!\.? ?m\b)", word)
            for number, word in enumerate(_FEMININE_ORDINALS, 1)
        ),
        ("num", r"\bnum(a?)\b", r"em um\1"),
        ("dum", r"\bdum(a?)\b", r"de um\1"),
        ("des", r"\bd(es[st][ea])\b", r"de \1"),
        ("mais tarde", r"\bmais tarde\b", "depois"),
        ("h", r"(?<=\d)(h ?\d\d)m\b", r"\1min"),
        # Before a day's number, "próximo" always means the coming one.
        ("prox", r"\bproximo (?:dia )?(?=\d)", "dia "),
    ),
)

_LETTER = r"(?:-(?:me|a|o|la|lo))?(?:\s+(?:isto|isso|(?:esta|essa)\s+(?:carta|cápsula)))?"
_ORDERS = OrderWords(
    verb=rf"(?:me\s+)?(?:entregar|entregue){_LETTER}",
    noun=r"(?:data\s+de\s+)?entrega",
    everyday=(
        rf"(?:por\s+favor,?\s+)?(?:não\s+(?:abrir|abras?|ler|leias?|enviar|entregar){_LETTER}"
        r"\s+(?:até|antes\s+d[eoa])|(?:selad|lacrad|fechad)[ao]\s+até"
        rf"|(?:para\s+|só\s+|me\s+)?(?:abrir|abra|abre|ler|enviar?|envie|mandar?|mande|entregar){_LETTER})"
    ),
    in_prose="entregar?",
    before_date=frozenset({"em", "no", "na", "dia", "a", "as", "para"}),
)


def _one_oclock(now: datetime, bare: Clock) -> Clock | None:
    """Only one o'clock takes "à". Without its accent, "a 5" is more often a day."""
    return bare if bare.hour == 1 else None


_DAYS = (
    constant("month", 3, "mar"),
    constant("month", 12, "dez"),
    constant("days_away", 2, "depois de amanhã"),
    constant("days_away", 3, "depois de depois de amanhã"),
    constant("days_away", -2, "antes de ontem"),
    # "3ª" has become "terça" by now.
    *(constant("place", place, word) for place, word in enumerate(_FEMININE_ORDINALS[:5], 1)),
    constant("place", 3, "terceira"),
    constant("place", -2, "penúltim[o|a]"),
    rule("named", days.checked_by_number, "<short_weekday:weekday> <day_number>"),
    rule("year_number", dates.year_as_a_number, "<with_full_stop:number>"),
    rule("with_full_stop", numbers.in_digits, "<thousands:digits>"),
    rule("date", dates.day_and_month, "DURING? <month> no? dia <day_number>"),
    rule("date", dates.day_and_month, "<day_number> do <whole:month> <of_year>?"),
    alias("date", "aos <date_with_year>"),
    rule("date", dates.day_and_month, "aos <day_number> dias? <of_month:month> <of_year>?"),
    constant("months_away", 0, "corrente mês?", "mês corrente|atual"),
    constant("years_from_now", 0, "corrente ano", "ano corrente|atual"),
    # Portugal's "para a semana" is next week.
    constant("weeks_away", 1, "para a semana"),
    constant("months_away", 1, "para o mês"),
    constant("years_from_now", 1, "para o ano"),
    *(
        rule("one_on", partial(durations.next_unit, unit=unit), words)
        for unit, words in (
            (durations.WEEK, "para a semana"),
            (durations.MONTH, "para o mês"),
            (durations.YEAR, "para o ano"),
        )
    ),
    alias("holiday", "dia OF <holiday>"),
    rule("named", days.eve, "véspera OF <anchor>"),
    alias("near", "<near> mesmo", "ainda <near>"),
    rule("named", days.near, "dia de <days_away>"),
    rule("today_part", days.part_of_today, "logo mais? à <part_of_day>"),
    rule("day", day_first.counted_from, "de <near:anchor> <ahead>", "de <near:anchor> a <duration:ahead>"),
    constant("SAME_DAY", True, "THIS mesmo? dia", "no|o? mesmo dia", "THIS|na mesma? data"),
    alias("day", "SAME_DAY OF|DURING? <one_on>", "SAME_DAY <in_duration>", "<one_on> SAME_DAY"),
    constant("offset", Reading(doubt=Reason.PAST), "há|faz <duration> atrás"),
    # It also means "some day".
    constant("when", Reading(doubt=Reason.VAGUE), "um dia"),
    rule("birthday_of", yearly.writers, "nos meus anos <born>"),
    rule("of_them", yearly.theirs, "dela|dele <addressee>"),
    alias("birthday_of", "BIRTHDAY <of_them>"),
    rule("date", yearly.birthday, "dia do <birthday_of:birth> <of_year>?"),
    rule("date", yearly.at_age, "AT_AGE_OF <age> <of_them:birth>", "BIRTHDAY OF <age> <of_them:birth>"),
    # An anniversary goes by the same word.
    rule(
        "date",
        yearly.likely_age,
        "<nth:age> BIRTHDAY <born> <addressee>",
        "BIRTHDAY OF <years_old:age> <born> <addressee>",
        "AT_AGE_OF <in_digits:age> <born> <addressee>",
    ),
    alias("any_yearly", "dia <yearly>"),
)

_TIMES = (
    constant("HOURS", True, "hora[|s]|hr[|s]|hs"),
    constant("fraction", 0.25, "um quarto de"),
    constant("fraction", 0.75, "três quartos de"),
    constant("minutes", 45, "três quartos"),
    rule(
        "ahead",
        day_first.hours_and_minutes,
        "IN <length> e <minutes>",
        "IN <in_hours:length> e <minutes>",
    ),
    alias("hour", "a|ao|pelo|pela <face>", "para o <named_hour>", "em <with_half_day>"),
    rule("hour", _one_oclock, "à|pela <bare>", "à|pela <counted_hour:bare>"),
    rule("hour", times.past_the_hour, "AT <hour_number:whole_hour> <minutes>"),
    rule("when", phrases.time_alone, "<loose_time:time>"),
)

_BEFORE_IDIOM = ("em", "a", "daqui a?", "dentro de", "depois de", "")

DATES = build_tables(
    WORDS,
    LINKS,
    _SPELLING,
    _ORDERS,
    idioms={
        ", ".join(f"{start} oito dias" for start in _BEFORE_IDIOM) + ", a oito": (7, 8),
        ", ".join(f"{start} quinze dias" for start in _BEFORE_IDIOM) + ", a quinze": (14, 15),
        "em uma quinzena, daqui a uma quinzena": (14, 15),
    },
    named_birthdays=(
        ("anos d", r"(?:para os|nos|aos) \S+ anos d[aeo] \w+"),
        ("aniversário d", r"(?:(?:no|para o) )?aniversário d[aeo] \w+"),
        ("quando ", r"quando (?:[ao] )?\w+ (?:fizer|completar) \d+(?: anos)?"),
    ),
    rules=_DAYS + _TIMES + counted_hours.RULES,
    other_rules=(
        rule("everyday", dates.is_first, "dia <whole:nth>"),
        constant("everyday", True, "os <age>"),
        constant("count", (2, 5), "uns|umas poucos|poucas?", "alguns|algumas|vários|várias"),
        rule("past", past.ago, "há|faz uns|umas|quase <count> <unit>", "há|faz <count> <unit> atrás"),
        rule("past", partial(past.part_of_one_ago, fraction=1.5), "há|faz um? <one_unit:unit> e meio"),
    ),
)
