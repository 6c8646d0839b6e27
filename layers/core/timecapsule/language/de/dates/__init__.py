"""Dates in German."""

from timecapsule.language.dates.language import OrderWords, alias, constant, rule
from timecapsule.language.dates.shared import build_tables
from timecapsule.language.dates.shared.tables import Spelling
from timecapsule.language.dates.values import dates, day_first, days, times, yearly
from timecapsule.language.de.dates.words import LINKS, WORDS

_SPELLING = Spelling(
    # A full stop at the end may as well close the sentence.
    ordinal_ending=r"(?:\.(?= ?[a-z])|s?te[nmrs]?(?![a-z]))",
    same_letters=(("ae", "a"), ("oe", "o"), ("ue", "u")),
    short_forms={
        "nem": "einem",
        "ner": "einer",
        "nen": "einen",
        "ne": "eine",
        "nachstn": "nachsten",
        "heut": "heute",
        "geb": "geburtstag",
        "jahrn": "jahren",
    },
    rewrites=(
        # "5.3." is a date, and never a fraction or a time.
        (".", r"(?<![\d.:])(\d\d?)\. ?(0?[1-9]|1[0-2])\.(?!\d)", r"\1/\2 "),
        ("s", r"\b(monat|jahr)e?s(ende|anfang|beginn)\b", r"\2 \1"),
        # "Morgen Punkt 9" has a time, and "Punkt 9" alone may be an item of a list.
        ("punkt", r"(?<=\w )(?<!\bum )punkt (?=\d\d?$)", "um "),
        ("weihnachts", r"\b1\. ?(?=weihnachts)", "erster "),
        ("weihnachts", r"\b2\. ?(?=weihnachts)", "zweiter "),
        # Numbers are written as one word, and so are a weekday and a part of it.
        ("und", r"(?<=[a-z])(?<!h)und(?=[a-z]+(?:zig|ssig))", " und "),
        ("hundert", r"(?<!jahr)hundert(?!st)(?:und)?", " hundert "),
        ("tausend", r"(?<!jahr)tausend(?:und)?", " tausend "),
        ("einhalb", r"(?:und)?einhalb\b", " einhalb"),
        ("viertel", r"(?<=[a-z])viertel|viertel(?=jahr|stunde)", " viertel "),
        ("tag", r"(?<=tag)s?(?=morgen|(?:vor|nach)?mittag|abend|nacht|fruh)", " "),
        ("mittwoch", r"(?<=mittwoch)s?(?=morgen|(?:vor|nach)?mittag|abend|nacht|fruh)", " "),
    ),
)

_LETTER = (
    r"(?:\s+(?:das|dies|es|ihn|den\s+brief)(?=\s+(?:am|in|im|an|zu[mr]?|erst|morgen|nächst\w+|jedes)\b))?"
)
_ORDERS = OrderWords(
    verb=rf"(?:zustellen|liefern|liefere){_LETTER}",
    noun="zustellung|lieferung",
    everyday=(
        r"(?:bitte\s+)?(?:nicht\s+(?:öe?ffnen|lesen)\s+(?:vor|bis)|(?:versiegelt|verschlossen)\s+bis"
        rf"|(?:zu\s+)?(?:öe?ffnen?|senden?|schick(?:en?)?|zustellen){_LETTER})"
    ),
    in_prose="zustellung|zustellen",
    before_date=frozenset({"am", "um", "in"}),
)

_RULES = (
    # The verb comes last.
    constant("DELIVER", True, "zustellen|liefern|öffnen|senden|schicken|zurückschicken|lesen"),
    alias("when", "<when> DELIVER", "erst <when>", "nicht vor <when> DELIVER"),
    constant("fraction", 0.5, "ein[|e|em|en|er] halb[e|en|es|er]"),
    constant("fraction", 0.25, "ein[|e|em|en|er]? viertel"),
    constant("fraction", 0.75, "ein[|e|em|en|er]? drei viertel"),
    # "Viertel acht" and "drei viertel acht" are on the way to eight.
    rule("face", times.to_the_hour, "<short_of_hour:minutes> <whole_hour>"),
    constant("short_of_hour", 45, "viertel"),
    constant("short_of_hour", 15, "drei viertel"),
    rule("day_alone", dates.day_alone, "<nth> des MONTH"),
    constant("named_by_adjective", 0, "heutig[e|en|er] tag"),
    constant("named_by_adjective", 1, "morgig[e|en|er] tag"),
    rule("named", days.near, "<named_by_adjective:days_away>"),
    rule("numbered_day", dates.day_alone, "der <day_number:nth>"),
    rule("named", days.checked, "<any_weekday:weekday> <numbered_day:date>"),
    rule("date", dates.day_and_month, "<month> der|den <day_number>"),
    rule("day", dates.day_and_month, "am|zum <ordinal_word:day_number> <ordinal_word:month>"),
    constant("years_from_now", 0, "d j"),  # "Dieses Jahres"
    alias("time", "zu <named_hour>"),
    # The full stop of "zum 18." is lost at the end of a phrase.
    alias("nth_year", "<nth>", "<in_digits>"),
    rule("date", yearly.at_bare_age, "<whose:birth> <nth_year:age>"),
    rule("date", yearly.at_age, "<nth_year:age> <a_birthday:birth>"),
    rule("date", yearly.birthday, "NEXT <a_birthday:birth>"),
    rule("day", yearly.birthday, "zum <a_birthday:birth>"),
    rule(
        "date",
        yearly.likely_age,
        "zum <nth_year:age> <born> <addressee>",
        "AT_AGE_OF <in_digits:age> <born> <addressee>",
    ),
    constant("SAME_DAY", True, "am selben|gleichen tag|datum"),
    alias(
        "day",
        *("SAME_DAY <in_duration>", "SAME_DAY DURING? <one_on>"),
        *("<in_duration> SAME_DAY", "DURING? <one_on> SAME_DAY"),
    ),
    rule("period", yearly.is_another_length, "alle <duration>"),
    rule("half_hour", day_first.half_to, "halb <whole_hour:hour>"),
    rule("face", times.moved, "<some_minutes:minutes> <direction> <half_hour:clock>"),
)

DATES = build_tables(
    WORDS,
    LINKS,
    _SPELLING,
    _ORDERS,
    idioms={"in acht tagen": (7, 8)},
    named_birthdays=(
        ("s ", r"(?:(?:fü?e?r|zu|an) )?\w+'?s (?:\d\d?\.?(?: ?geburtstag)?|(?:\w+ten )?geburtstag)"),
        ("wenn ", r"wenn (?!es )\w+ \d+ (?:jahre alt )?(?:wird|ist)"),
    ),
    rules=_RULES,
    other_rules=(
        alias("birth", "ich bin|wurde ON? <birth_date> geboren", "ich habe ON? <birth_date> geburtstag"),
        constant("everyday", True, "<duration> später", "nach <duration>", "zum BIRTHDAY"),
        constant("FOLLOWING", True, "ON|DURING? THE? folgend[e|en|er|es]"),
        constant("everyday", True, "FOLLOWING <one_unit>", "FOLLOWING <day_name>"),
        constant("count", (2, 5), "ein? paar", "einigen|wenigen"),
    ),
)
