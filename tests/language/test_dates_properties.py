"""What holds for every phrase. The seeds are fixed, so a failure repeats."""

from datetime import UTC, date, datetime, time, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from timecapsule.domain.due import Day, Instant
from timecapsule.domain.zones import load_zone
from timecapsule.language.dates import (
    Question,
    is_plainly_a_date,
    only_date_words,
    read_quiet_hours,
    read_times,
    read_when,
)
from timecapsule.language.dates.periods import find_periods
from timecapsule.language.dates.reader import grammar_of
from timecapsule.language.en.dates import DATES as ENGLISH

NOW = datetime(2027, 3, 10, 12, tzinfo=UTC)
LAST_DAY = date(2127, 3, 10)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

FORMS = [
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y.%m.%d",
    "%Y%m%d",
    "%d %B %Y",
    "%d-%b-%Y",
    "%d%b%Y",
    "%B %d, %Y",
    "%b. %d %Y",
    "%Y %B %d",
    "%A, %d %B %Y",
    "%a %b %d %Y",
    "%d %B %Y (%A)",
]
TIMED_FORMS = ["{day} at %H:%M", "%I:%M %p on {day}", "{day}, %H:%M:%S", "{day} %Hh%M"]
PIECES = [
    *sorted(grammar_of(ENGLISH).vocabulary),
    *[
        "0",
        "1",
        "5",
        "12",
        "31",
        "99",
        "2030",
        "9999",
        "1.5",
        "3/4",
        "5-10",
        "21st",
        "10:30",
        "24:00",
        "'30",
        "1.2.30",
    ],
]
LIKELY_PIECES = [
    "in",
    "5",
    "12",
    "2030",
    "days",
    "months",
    "May",
    "Friday",
    "next",
    "at",
    "pm",
    "10:30",
    "of",
    "the",
    "21st",
    "or",
    "-",
    "after",
    "Easter",
    "night",
]

days = st.dates(date(2027, 3, 11), LAST_DAY)
soup = st.lists(st.sampled_from(PIECES) | st.sampled_from(LIKELY_PIECES), max_size=7).map(" ".join)
zones = st.sampled_from(["UTC", "Pacific/Kiritimati", "America/St_Johns", "UTC-12:00"]).map(load_zone)


def read(phrase):
    return read_when(phrase, now=NOW, zone=UTC)


@seeded
@given(days)
def test_any_date_reads_back_in_every_form(day):
    for form in FORMS:
        assert read(day.strftime(form)) == Day(day), form
    assert read(f"in {(day - NOW.date()).days:,} days") == Day(day)


@seeded
@given(days, st.sampled_from(FORMS), st.integers(1, 24 * 60 - 1))
def test_any_time_reads_back_beside_any_date(day, form, minutes):
    hour = time(*divmod(minutes, 60))
    for timed in TIMED_FORMS:
        assert read(hour.strftime(timed).format(day=day.strftime(form))) == Day(day, hour), timed


@seeded
@given(st.dates(date(2028, 1, 1), date(2099, 12, 31)), st.sampled_from("/.-"), st.sampled_from(["%y", "%Y"]))
def test_digits_are_read_only_when_one_order_is_possible(day, separator, year):
    for order in (["%d", "%m", year], ["%m", "%d", year]):
        answer = read(day.strftime(separator.join(order)))
        if day.day > 12 or day.day == day.month:
            assert answer == Day(day)
        else:
            assert set(answer.candidates) == {Day(day), Day(date(day.year, day.day, day.month))}


@seeded
@given(
    days, st.sampled_from(FORMS), st.sampled_from(["zzz", "banana", "not", "love", "never", "я"]), st.data()
)
def test_an_unknown_word_never_yields_a_date(day, form, word, data):
    words = day.strftime(form).split()
    words.insert(data.draw(st.integers(0, len(words))), word)
    assert isinstance(read(" ".join(words)), Question)
    assert not only_date_words(" ".join(words))


@settings(seeded, max_examples=600)
@given(soup | st.text(max_size=220), zones)
def test_nothing_raises_and_whatever_is_offered_lies_ahead(phrase, zone):
    only_date_words(phrase), read_times(phrase), read_quiet_hours(phrase), is_plainly_a_date(phrase)
    answer = read_when(phrase, now=NOW, zone=zone)
    for due in answer.candidates if isinstance(answer, Question) else [answer]:
        at = due.at if isinstance(due, Instant) else datetime.combine(due.day, due.hour or time(), zone)
        assert at > NOW
        assert at.astimezone(zone).date() <= LAST_DAY + timedelta(1)


@settings(seeded, max_examples=300)
@given(soup.map(lambda words: f"{words} ago".lower()) | soup.map(str.lower) | st.text(max_size=220))
def test_finding_periods_only_blanks_their_words(text):
    periods, rest = find_periods(text, today=NOW.date())
    assert all(left in (written, " ") for left, written in zip(rest, text, strict=True))
    assert (rest != text) == bool(periods)
    assert all(first <= last for period in periods for first, last in period.ranges_in(range(2026, 2028)))
