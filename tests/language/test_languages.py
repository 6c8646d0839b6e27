"""How each language other than English is read. A language adds only its own file of cases here."""

import tomllib
from datetime import UTC, date, datetime, time
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from timecapsule.domain.due import Birthday, Day, Instant
from timecapsule.domain.richtext import RichText
from timecapsule.language import dates, requests
from timecapsule.language.accents import without_accents
from timecapsule.language.clause import split_clause
from timecapsule.language.commands import read_command
from timecapsule.language.date_phrase import Writer
from timecapsule.language.dates.other_languages import hinted_at
from timecapsule.language.dates.periods import find_periods
from timecapsule.language.dates.reader import grammar_of, knows_every_word
from timecapsule.language.dates.tokens import shapes
from timecapsule.language.languages import table_of
from timecapsule.language.requests.patterns import Compiler

NOW = datetime(2027, 3, 10, 12, tzinfo=UTC)
WRITER = {"now": NOW, "zone": UTC, "birthday": Birthday(6, 14, 1990)}
FILES = {
    path.stem: tomllib.loads(path.read_text("utf-8")) for path in sorted(Path(__file__).parent.glob("*.toml"))
}
IN_DIGITS = ["{day}.{number}.{year}", "{day:02}/{number:02}/{year}", "{year}-{number:02}-{day:02}"]
NUMBERS = [
    "0",
    "1",
    "5",
    "12",
    "31",
    "2030",
    "9999",
    "1,5",
    "3/4",
    "5-10",
    "5.",
    "10:30",
    "24:00",
    "1.2.30",
    "-",
]

each_language = pytest.mark.parametrize("code", FILES)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
# Some shorter counts of days are idioms.
days = st.dates(date(2027, 3, 27), date(2127, 3, 10))


def cases(section):
    rows = [(code, *row) for code, file in FILES.items() for row in file[section].items()]
    return pytest.mark.parametrize(("code", "text", "expected"), rows, ids=[f"{r[0]}-{r[1]}" for r in rows])


def wordings(section):
    rows = [
        (code, text, name)
        for code, file in FILES.items()
        for name, texts in file[section].items()
        for text in texts
    ]
    return pytest.mark.parametrize(("code", "text", "expected"), rows, ids=[f"{r[0]}-{r[1]}" for r in rows])


def read(phrase, code):
    return dates.read_when(phrase, language=code, **WRITER)


def shown(answer):
    if isinstance(answer, dates.Question):
        return f"ask {', '.join(map(shown, answer.candidates))}".strip()
    if isinstance(answer, Instant):
        return f"{answer.at:%Y-%m-%d %H:%M}Z"
    if answer is None:
        return ""
    return f"{answer.day}{f' {answer.hour:%H:%M}' if answer.hour else ''}{' yearly' if answer.yearly else ''}"


def in_any_order(text):
    return text.startswith("ask"), sorted(text.removeprefix("ask ").split(", "))


def written(code, form, day):
    file = FILES[code]
    names = {"month": file["months"][day.month - 1], "weekday": file["weekdays"][day.weekday()]}
    return form.format(day=day.day, number=day.month, year=day.year, days=(day - NOW.date()).days, **names)


@cases("dates")
def test_a_date_is_read_with_or_without_accents(code, text, expected):
    for phrase in (text, without_accents(text).upper()):
        answer = shown(read(phrase, code))
        assert (
            answer.startswith("ask")
            if expected == "ask ..."
            else in_any_order(answer) == in_any_order(expected)
        )


@cases("away")
def test_a_time_away(code, text, expected):
    absence = dates.read_absence(text, language=code, **WRITER)
    assert ("..".join(map(shown, absence)) if isinstance(absence, dates.Absence) else "ask") == expected


@cases("birthdays")
def test_a_birthday(code, text, expected):
    *year, month, day = map(int, expected.split("-"))
    assert dates.read_birthday(text, today=NOW.date(), language=code) == (Birthday(month, day, *year),)


@cases("hours")
def test_an_hour_or_a_range(code, text, expected):
    ranges = [f"{start:%H:%M}-{end:%H:%M}" for start, end in dates.read_quiet_hours(text, code)]
    assert ", ".join(ranges or [f"{each:%H:%M}" for each in dates.read_times(text, code)]) == expected


@cases("letters")
def test_a_letter_loses_only_its_clause(code, text, expected):
    letter = split_clause(read_command(RichText(text)).argument, Writer(language=code, **WRITER))
    assert letter.text.text == expected[0]
    assert in_any_order(shown(letter.when)) == in_any_order(expected[1])
    assert (letter.recipient.name if letter.recipient else "") == expected[2]


@cases("periods")
def test_a_period_in_a_question(code, text, expected):
    [period], _ = find_periods(text, today=NOW.date(), language=code)
    assert [f"{first}..{last}" for first, last in period.ranges_in(range(2026, 2027))] == [expected]


@wordings("says")
def test_a_wording_has_its_meaning(code, text, expected):
    text, _, argument = text.partition(" => ")
    phrases, intent = requests.dated_letter(text, code), requests.understand(text, code)
    assert ("letter" if phrases else intent.meaning.name.lower() if intent else "other") == expected
    if argument:
        assert (phrases[0] if phrases else intent.argument) == argument


@wordings("draft")
def test_a_word_in_a_draft(code, text, expected):
    assert requests.in_draft(text, code) == requests.DraftWord.__members__.get(expected.upper())


@wordings("interview")
def test_a_word_in_an_interview(code, text, expected):
    assert requests.in_interview(text, code) == requests.InterviewWord.__members__.get(expected.upper())


@each_language
def test_every_meaning_has_a_case(code):
    for section, kind in (
        ("says", requests.Meaning),
        ("draft", requests.DraftWord),
        ("interview", requests.InterviewWord),
    ):
        # A signature is heard only in a draft, as an aside.
        assert FILES[code][section].keys() >= {name.lower() for name in kind.__members__} - {"sign"}


@each_language
def test_a_date_seals_a_draft_and_an_ordinary_line_does_not(code):
    phrases = [written(code, form, date(2030, 5, 4)) for form in FILES[code]["forms"]]
    assert [text for text in phrases if not dates.is_plainly_a_date(text, code)] == []
    lines = [text for text in FILES[code]["lines"] if dates.is_plainly_a_date(text, code)]
    assert [text for text in lines if not isinstance(read(text, code), dates.Question)] == []


@each_language
def test_its_dates_are_offered_to_someone_who_uses_english(code):
    for month, name in enumerate(FILES[code]["months"], 1):
        day = date(2030, month, 4)
        if name.casefold() == f"{day:%B}".casefold():
            continue  # An English word is no hint.
        for form in FILES[code]["forms"]:
            answer = read(written(code, form, day), None)
            assert Day(day) in (answer.candidates if isinstance(answer, dates.Question) else [answer])


@each_language
def test_its_hints_are_not_english_prose(code):
    prose = "an hour in the market, a year at sea, my second job, the last day of May, a certain letter"
    assert [part for part in prose.split(", ") if code in hinted_at(part)] == []


@each_language
def test_every_pattern_names_something_that_exists(code):
    tables = table_of(code, "DATES")
    rules = tables.rules + tables.load_other_rules()
    known = {name for name, _, _ in rules} | {name for each in tables.words.values() for name, _ in each}
    elements = {text for _, _, patterns in rules for pattern in patterns for text in pattern.split()}
    named = {text.strip("<>?").partition(":")[0] for text in elements if text.startswith("<")}
    named |= {word for text in elements for word in text.rstrip("?").split("|") if word.isupper()}
    may_have_no_words = {"round_hundred", "fraction", "in_part_of_day", "zone_name"}
    may_have_no_words |= {"short_weekday", "lone_weekday"}
    assert named - known - shapes(tables).groupindex.keys() - may_have_no_words == {"born", "addressee"}
    assert [word for word in tables.words if not knows_every_word(tables, word)] == []
    assert [word for word in tables.real_words.split() if word in grammar_of(tables).vocabulary] == []
    plain_words = table_of(code, "TALK")
    compiler = Compiler(plain_words.phrases, plain_words.spellings)
    for source in plain_words.phrases.values():
        assert compiler.compile(source)


@each_language
@seeded
@given(days, st.times(time(7)))
def test_any_date_and_time_read_back_in_every_form(code, day, hour):
    hour = time(hour.hour, hour.minute)
    for form in FILES[code]["forms"] + IN_DIGITS:
        phrase = written(code, form, day)
        assert read(phrase, code) == Day(day), phrase
        for timed in FILES[code]["timed_forms"]:
            assert read(timed.format(date=phrase, time=f"{hour:%H:%M}"), code) == Day(day, hour), timed


@each_language
@seeded
@given(days, st.data())
def test_an_unknown_word_never_yields_a_date(code, day, data):
    for form in FILES[code]["forms"] + IN_DIGITS:
        words = written(code, form, day).split()
        unknown = data.draw(st.sampled_from([*FILES[code]["unknown_words"], "zzz"]))
        words.insert(data.draw(st.integers(0, len(words))), unknown)
        assert isinstance(read(" ".join(words), code), dates.Question), words


@cache
def jumbled_words(code):
    likely = " ".join([*FILES[code]["dates"], *FILES[code]["away"], *FILES[code]["periods"]]).split()
    return st.lists(st.sampled_from(likely) | st.sampled_from(NUMBERS), max_size=6)


@each_language
@settings(seeded, max_examples=300)
@given(st.data())
def test_nothing_raises_and_whatever_is_offered_lies_ahead(code, data):
    phrase = " ".join(data.draw(jumbled_words(code)))
    (
        dates.is_plainly_a_date(phrase, code),
        dates.read_quiet_hours(phrase, code),
        dates.read_times(phrase, code),
    )
    (
        dates.read_absence(phrase, language=code, **WRITER),
        dates.read_birthday(phrase, today=NOW.date(), language=code),
    )
    find_periods(phrase.lower(), today=NOW.date(), language=code)
    answer = read(phrase, code)
    for due in answer.candidates if isinstance(answer, dates.Question) else [answer]:
        assert (
            due.at if isinstance(due, Instant) else datetime.combine(due.day, due.hour or time(), UTC)
        ) > NOW
