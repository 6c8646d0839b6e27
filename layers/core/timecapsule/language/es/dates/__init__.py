"""Dates in Spanish."""

from functools import partial

from timecapsule.language.dates.language import OrderWords, alias, constant, rule
from timecapsule.language.dates.question import Reason
from timecapsule.language.dates.reading import Clock, Reading
from timecapsule.language.dates.shared import build_tables, counted_hours
from timecapsule.language.dates.shared.tables import Spelling
from timecapsule.language.dates.values import dates, day_first, days, numbers, past, phrases, times, yearly
from timecapsule.language.es.dates.words import AFTERNOON, LINKS, SMALL_HOURS, WORDS

_MONTH = "(?:ene|feb|mar|abr|may|jun|jul|ago|sep|set|oct|nov|dic)[a-z]*"
_SPELLING = Spelling(
    ordinal_ending=r"\.?(?:e?ro|er|[dtmvn]?o)(?![a-z])",
    short_forms={
        "dntro": "dentro",
        "prox": "proximo",
        "mnn": "manana",
        "q": "que",
        "pa": "para",
        "x": "por",
        "cdo": "cuando",
    },
    rewrites=(
        ("ta", r"(?<=[ei]nta)[iy](?=un|dos|tres|cua|cin|seis|sie|och|nue)", " y "),
        ("venti", r"\bventi", "veinti"),
        ("mas tarde", r"\bmas tarde\b", "despues"),
        # Beside a day's number, "próximo" always means the coming one.
        ("prox", r"\bproximo (?:dia )?(?=\d)", "dia "),
        ("prox", rf"(\d de {_MONTH}) proximo(?=\W*$|,? a las? )", r"\1"),
    ),
)

_LETTER = r"(?:\s+(?:esto|(?:esta|la)\s+(?:carta|cápsula)))?"
_PRONOUNS = r"(?:me|se)?(?:l[ao])?"
_ORDERS = OrderWords(
    verb=rf"(?:entregar{_PRONOUNS}|entréga(?:me|se)?l[ao]|entrégame){_LETTER}",
    noun=rf"(?:fecha\s+de\s+)?entrega{_LETTER}",
    everyday=(
        r"(?:por\s+favor,?\s+)?(?:no\s+(?:l[ao]\s+)?(?:abrir|abras|leer|leas|enviar|entregar)"
        rf"{_PRONOUNS}{_LETTER}\s+(?:hasta|antes\s+del?)|(?:sellad|cerrad)[ao]\s+hasta"
        rf"|(?:para\s+)?(?:abrir|ábre|leer|envíar?|mándar?|entregar){_PRONOUNS}{_LETTER})"
    ),
    in_prose="entregar?",
    before_date=frozenset({"el", "en", "a", "la", "las", "para"}),
)

_DAYS = (
    constant("month", 3, "mar"),
    # Words such as "mi" and "mar" are weekdays only beside a date.
    *(
        constant("any_weekday", weekday, short)
        for weekday, short in enumerate(("lu", "ma|mar", "mi", "ju", "vi", "sá", "do"))
    ),
    constant("any_day_name", 1, "mar"),
    rule("day", days.coming_weekday, "el <short_weekday:day_name>"),
    rule("named", days.checked_by_number, "<any_weekday:weekday> <day_number>"),
    rule("year_number", dates.year_as_a_number, "<with_full_stop:number>"),
    rule("with_full_stop", numbers.in_digits, "<thousands:digits>"),
    rule("date", dates.day_and_month, "DURING? <month> el día? <day_number>"),
    rule("date", dates.day_and_month, "<day_number> del <whole:month> <of_year>?"),
    rule("date", dates.day_and_month, "a los <day_number> días <of_month:month> <of_year>?"),
    # Only as a day, since "las diez y seis" is 10:06.
    *(
        constant("day_number", number, f"diez y {word}")
        for number, word in enumerate(("seis", "siete", "ocho", "nueve"), 16)
    ),
    rule("day", days.counted_weekdays, "dentro de <whole> <weekday:day_names>"),
    rule("day_alone", dates.day_alone, "BEFORE_DAY_NUMBER <day_number:nth> del mes"),
    constant("months_away", 0, "mes en curso", "mes actual", "corriente"),
    constant("years_from_now", 0, "año en curso", "año actual", "corriente año"),
    constant("place", -2, "penúltimo"),
    alias("holiday", "día de <holiday>", "día de la|los <holiday>"),
    rule("named", days.eve, "víspera OF <anchor>"),
    constant("days_away", -2, "antes de ayer"),
    alias("near", "<near> mismo", "el? día de <days_from_today>"),
    rule("days_from_today", days.near, "<days_away>"),
    rule("day", day_first.counted_from, "de <near:anchor> <ahead>", "de <near:anchor> a <duration:ahead>"),
    constant("SAME_DAY", True, "THIS día", "el? mismo día", "tal|un día como hoy", "por estas fechas"),
    alias("day", "SAME_DAY OF|DURING? <one_on>", "SAME_DAY <in_duration>", "<one_on> SAME_DAY"),
    # Both also mean "some day".
    constant("when", Reading(doubt=Reason.VAGUE), "un día", "el día de mañana"),
    rule(
        "date",
        yearly.at_age,
        "<birthday_of:birth> número? <age>",
        "<nth:age> <a_birthday:birth>",
        "<whole:age> <a_birthday:birth>",
    ),
    rule("date", yearly.likely_age, "AT_AGE_OF <in_digits:age> <born> <addressee>"),
    alias("date", "el? día de <own_birthday>"),
    rule("own_birthday", yearly.birthday, "<birthday_of:birth> <of_year>?"),
    constant("period", True, "los <weekday>"),
)

_TIMES = (
    constant("HOURS", True, "hora[|s]|hr[|s]|hs"),
    constant("fraction", 0.25, "un? cuarto de"),
    constant("fraction", 0.75, "tres cuartos de"),
    rule("ahead", day_first.hours_and_minutes, "IN <length> y <minutes>"),
    rule("ahead", day_first.hours_and_minutes, "IN <one_unsaid:length> y <minutes>"),
    alias("ahead", "en <duration> más"),
    constant("minutes", 45, "tres cuartos"),
    alias("hour", "a|al <face>", "faltando <face>", "en <with_half_day>"),
    rule("hour", times.past_the_hour, "AT <hour_number:whole_hour> <minutes>"),
    # "De mañana" is left out, since it is more often "of tomorrow".
    constant("part", Clock(part=SMALL_HOURS), "de madrugada"),
    constant("part", Clock(part=AFTERNOON), "de tarde"),
    constant("part", Clock(part=times.NIGHT), "de noche"),
    constant("part", Clock(part=times.MORNING), "por|en|a la mañana temprano", "temprano por|en|a la mañana"),
    constant("in_daylight", Clock(part=(12, range(7, 19))), "del día"),
    rule("time", times.hour_in_part_of_day, "<hour> <in_daylight:part>"),
    rule("when", phrases.time_alone, "<loose_time:time>"),
)

_BEFORE_IDIOM = ("en", "a", "dentro de", "de aquí|acá a|en", "después de", "")

DATES = build_tables(
    WORDS,
    LINKS,
    _SPELLING,
    _ORDERS,
    idioms={
        ", ".join(f"{start} ocho días" for start in _BEFORE_IDIOM) + ", en ocho": (7, 8),
        ", ".join(f"{start} quince días" for start in _BEFORE_IDIOM) + ", en quince": (14, 15),
        "en una quincena, dentro de una quincena": (14, 15),
    },
    named_birthdays=(
        ("años de ", r"(?:para|a|en|por) los \S+ años de \w+"),
        ("cumple", r"(?:(?:para|en|por) )?el cumple(?:años)? de \w+"),
        ("cumpla ", r"cuando (?:mi )?\w+ cumpla (?:los )?\S+(?: años)?"),
    ),
    rules=_DAYS + _TIMES + counted_hours.RULES,
    other_rules=(
        constant("count", (2, 5), "unos|unas pocos|pocas|cuantos|cuantas?", "algunos|algunas|varios|varias"),
        rule("past", past.ago, "hace unos|unas|como|casi <count> <unit>"),
        rule("past", partial(past.part_of_one_ago, fraction=1.5), "hace un? <one_unit:unit> y medio"),
        constant("everyday", True, "día <day_number>", "los <age>"),
    ),
)
