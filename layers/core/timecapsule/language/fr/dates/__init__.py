"""Dates in French."""

from datetime import datetime

from timecapsule.language.dates.calendar import SATURDAY
from timecapsule.language.dates.language import OrderWords, alias, constant, rule
from timecapsule.language.dates.question import Reason
from timecapsule.language.dates.reading import Reading
from timecapsule.language.dates.shared import build_tables
from timecapsule.language.dates.shared.tables import Spelling
from timecapsule.language.dates.values import (
    dates,
    day_first,
    days,
    durations,
    past,
    phrases,
    times,
    yearly,
)
from timecapsule.language.dates.values.durations import DAY, Duration
from timecapsule.language.fr.dates.words import LINKS, WORDS

_MONTH = "(?:janv|fev|mars|avr|mai|juin|juil|aout|sept|oct|nov|dec)[a-z]*"
_SPELLING = Spelling(
    ordinal_ending=r"(?:i?ere?|re|i?eme|e|nde?)(?![a-z])",
    short_forms={
        "ds": "dans",
        "dmn": "demain",
        "pr": "pour",
        "proch": "prochain",
        "anniv": "anniversaire",
        "qd": "quand",
        "pdt": "pendant",
        "ts": "tous",
    },
    rewrites=(
        ("1 er", r"\b1 er\b", "1er"),
        ("er de l an", r"\b1er de l an\b(?! (?:prochain|qui|\d))", "nouvel an"),
        ("sam", r"\bsam\b(?=\.|,? ?\d| prochain| matin| soir)|(?<=\bce )sam\b", "samedi"),
        # Unlike "vendredi prochain", "le 5 mai prochain" is always the first to come.
        ("prochain", rf"((?:\d|\der|premier) {_MONTH})\.? prochain\b", r"\1"),
        # "3 ans 1/2" is not the first of February.
        (
            "1/2",
            r"\b(ans?|annees?|mois|semaines?|jours?|heures?|\d* ?h) +(?:et +)?1/2(?![\d/])",
            r"\1 et demi",
        ),
        ("/4", r"\b(ans?) +([13]/4)(?![\d/])", r"\1 et \2"),
        ("le ", r"\ble (\d\d?) (0[1-9]|1[0-2])(?=$| a )", r"le \1/\2"),
        ("s", r"(?<=\ba )(\d\d?) ?h ?(\d\d) ?m(?:i?n)? ?(\d\d) ?s\b", r"\1:\2:\3"),
        ("0 j", r"(?<![\d.,])(\d\d?) (\d\d0)(?= j)", r"\1\2"),
    ),
)

# "Envoie-le" has a pronoun, and "envoie le 5 mai" an article.
_LETTER = (
    r"(?:-(?:le|la|moi))*(?:\s+moi)?"
    r"(?:\s+(?:ça|ceci|cela|ce\s+message|cette\s+(?:lettre|capsule)|l[ea](?=\s+(?:dans|demain|le|à)\b)))?"
)
_ORDERS = OrderWords(
    # "Livre" alone is a book.
    verb=rf"(?:(?:à\s+)?livrer|livrez|livre(?=-)){_LETTER}",
    noun="livraison",
    everyday=(
        r"(?:ne\s+pas\s+(?:l')?(?:ouvrir|lire)\s+avant|n'ouvrez?\s+pas\s+avant|à\s+n'ouvrir\s+(?:que|qu(?='))"
        r"|scellée?\s+jusqu'(?:au|à)"
        r"|(?:(?:à\s+)?(?:ouvrir|(?:m')?r?envoyer|remettre)|ouvrez|r?envoyez"
        # After another word these are no orders: "le magasin ouvre", "un livre à lire".
        rf"|(?<!\w )(?:à\s+lire|ouvre|r?envoie)){_LETTER})"
    ),
    in_prose=r"livraison|(?:à\s+)?livrer",
    before_date=frozenset({"le", "a", "au", "dans"}),
)

_ROUGH_COUNTS = {
    "huitaine": 8,
    "dizaine": 10,
    "douzaine": 12,
    "quinzaine": 15,
    "vingtaine": 20,
    "trentaine": 30,
    "quarantaine": 40,
    "cinquantaine": 50,
    "centaine": 100,
}


def _whole_weeks(now: datetime, digits: str) -> Duration | None:
    """A rival to "dans 8 jours" and "dans 15 jours", which are idioms in digits too."""
    return day_first.idiom((int(digits) - 1,))[0] if digits in ("8", "15") else None


def _days_from(now: datetime, count: int, anchor: Reading) -> Reading | None:
    return durations.shifted(anchor, durations.length(now, DAY, count))


def _today_at_noon(now: datetime) -> Reading | None:
    return phrases.time_alone(now, times.written("12", settled=True))


_LENGTHS = (
    constant("amount", 0.5, "un|une demi[|e]"),
    constant("share", 0.25, "un? quart"),
    constant("share", 0.75, "trois quart[|s]"),
    rule("share", lambda now, pair: {"1/4": 0.25, "3/4": 0.75}.get(pair), "<pair>"),
    rule("length", durations.length, "<share:amount> de|d <unit>"),
    rule("in_hours", lambda now, whole: day_first.hours(now, whole + 0.5), "<whole> h AND_A_HALF"),
    rule(
        "ahead",
        day_first.hours_and_minutes,
        "IN <length> et? <quarters:minutes>",
        "IN <in_hours:length> et? <quarters:minutes>",
    ),
    rule("offset", lambda now, whole: days.near(now, whole), "j + <whole>"),
    # "Huit jours" is often a week and "quinze jours" two, wherever they stand.
    *(constant("length", each, "huit jours") for each in day_first.idiom((7, 8))),
    *(constant("length", each, "quinze jours") for each in day_first.idiom((14, 15))),
    rule("ahead", _whole_weeks, "dans <digits> jours"),
    *(constant("weeks_on", each, "en huit") for each in day_first.idiom((7,))),
    *(constant("weeks_on", each, "en quinze") for each in day_first.idiom((14,))),
    rule("day", day_first.counted_from, "<anchor> <weeks_on:ahead>"),
    *(constant("rough", count, f"une {word}") for word, count in _ROUGH_COUNTS.items()),
    rule("length", durations.rough_length, "<rough:amount> de|d <unit>"),
    # With no "dans", it is "some day".
    constant("offset", Reading(doubt=Reason.VAGUE), "un jour"),
)

_DAYS = (
    constant("FOLLOWING", True, "suivant[|e]", "d après"),
    rule("one_on", durations.next_unit, "THE <one_unit:unit> FOLLOWING"),
    rule("named", days.next_weekday, "<weekday:day_name> suivant"),
    constant("SAME_DAY", True, "à? THE? même jour|date", "à cette date"),
    alias(
        "day", "SAME_DAY <in_duration>", "SAME_DAY <one_on>", "<in_duration> SAME_DAY", "<one_on> SAME_DAY"
    ),
    rule("repeatable", yearly.same_day, "SAME_DAY"),
    alias("date", "DAY OF THE? <date>"),
    constant("neighbour", -2, "avant veille"),
    constant("neighbour", -1, "veille"),
    constant("neighbour", 1, "lendemain"),
    constant("neighbour", 2, "surlendemain"),
    rule("named", _days_from, "<neighbour:count> OF <anchor>"),
    rule("day", days.near, "le <neighbour:days_away>"),
    rule("when", durations.from_now, "<duration> après"),
    constant("months_away", 0, "mois? courant"),
    rule("date", dates.day_and_month, "<month> le <day_number>"),
    # Words such as "ma" and "je" are weekdays only beside a date.
    *(
        constant("any_weekday", weekday, short)
        for weekday, short in enumerate(("lu", "ma", "me", "je", "ve", "sa", "di"))
    ),
    rule("day_alone", dates.day_alone, "le <day_number:nth> du mois", "le <day_number:nth> prochain"),
    rule("named", days.coming_weekday, "THIS <day_name> NEXT_BEHIND"),
    rule("named", days.checked, "<weekday> NEXT_BEHIND THE? <date>", "<weekday> <day_alone:date>"),
    rule("named", days.checked_by_number, "<short_weekday:weekday> <day_number>"),
    rule("anchor", days.said_twice, "<near> <weekday_and_date:date>"),
    rule("weekday_and_date", days.checked, "<weekday> THE? <date>"),
    # In Canada it is the weekend.
    constant("day_name", SATURDAY, "fin de semaine"),
    rule("named", days.end_of_week, "THIS fin de semaine"),
    rule("too_wide", dates.too_wide, "DURING? <a_month> NEXT_BEHIND"),
    rule("too_wide", days.open_ended, "en <named:day>"),
    rule("date", yearly.at_bare_age, "<whose:birth> <in_digits:age>"),
    rule("date", yearly.birthday, "<birthday_of:birth> NEXT_BEHIND"),
    # An anniversary goes by the same word.
    rule("date", yearly.likely_age, "<nth:age> BIRTHDAY <born> <addressee>"),
    rule("when", yearly.possible_age, "à <in_digits:age> <born> <addressee>"),
)

_TIMES = (
    constant("quarters", 15, "QUARTER"),
    constant("quarters", 45, "trois quart[|s]"),
    # Not `Links.plus`, with which "dans 1 jour, 1 heure et 1 minute" would hold a time of day.
    rule(
        "face",
        times.past_the_hour,
        "<full_hour:whole_hour> et? <quarters:minutes>",
        "<full_hour:whole_hour> et <spelled:minutes>",
    ),
    rule("when", _today_at_noon, "ce midi"),
    alias("time", "le|au <named_hour>"),
    rule("when", day_first.day_and_part, "<day> <hour> <part_of_day>"),
)

DATES = build_tables(
    WORDS,
    LINKS,
    _SPELLING,
    _ORDERS,
    idioms={},
    named_birthdays=(
        ("ans d", r"(?:(?:pour )?les|aux) \S+ ans d(?:e |')\w+"),
        ("anniversaire d", r"(?:pour |à )?l'anniversaire d(?:e |')\w+"),
        (" aura ", r"quand (?:m[ao]n? )?\w+ aura \S+ ans"),
    ),
    rules=_LENGTHS + _DAYS + _TIMES,
    other_rules=(
        constant("count", (2, 5), "quelques|plusieurs"),
        rule("count", lambda now, rough: (rough * 4 // 5, rough * 6 // 5), "<rough> de|d"),
        rule("past", past.recent_night, "<back:away> nuit", "nuit <back_behind:away>"),
        # "À lundi" is a goodbye, and "le dimanche" a habit.
        constant("everyday", True, "à THE? <day_name> NEXT_BEHIND?", "à THIS <day_name>", "à <one_on>"),
        constant("everyday", True, "THE <day_name>", "THE <ordinal_word>", "THE <one_unit> FOLLOWING"),
        constant("everyday", True, "THE? <weekday> suivant", "les <years_old>"),
        constant("everyday", True, "en|après|pendant <duration>", "au bout de|d <duration>"),
        constant("everyday", True, "<duration> plus tard", "<duration> après", "le <neighbour>"),
    ),
)
