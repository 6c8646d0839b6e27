"""The date reader, phrase by phrase.

test_dates_cases.jsonl is model-written from the product's rules, with its days computed by script.
"""

import json
import re
from datetime import UTC, datetime, time
from pathlib import Path

import pytest

from timecapsule.domain.due import local_day, write_due
from timecapsule.domain.zones import load_zone
from timecapsule.language.dates import (
    MAX_PHRASE,
    Question,
    is_plainly_a_date,
    only_date_words,
    read_quiet_hours,
    read_times,
    read_when,
)

HERE = Path(__file__).parent
CASES = [json.loads(line) for line in (HERE / "test_dates_cases.jsonl").read_text("utf-8").splitlines()]
WEDNESDAY = datetime(2027, 3, 10, 12, tzinfo=UTC)


def read(phrase, now=WEDNESDAY, zone=UTC):
    answer = read_when(phrase, now=now, zone=zone)
    if isinstance(answer, Question):
        return " ".join([answer.reason.name, *map(write_due, answer.candidates)])
    return write_due(answer)


def table(text):
    return [tuple(cell.strip() for cell in line.split("=>")) for line in text.strip().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["phrase"])
def test_each_case_gives_its_day_or_a_question(case):
    answer = read_when(case["phrase"], now=datetime.fromisoformat(f"{case['today']}T12:00Z"), zone=UTC)
    assert ("ask" if isinstance(answer, Question) else str(local_day(answer, UTC))) == case["expect"]


@pytest.mark.parametrize(
    ("phrase", "due"),
    table("""
    1½ years                          => 2028-09-10
    .5 years                          => 2027-09-10
    a quarter of a century            => 2052-03-10
    three quarters of a year          => 2027-12-10
    2 quarters                        => 2027-09-10
    one hundred and one days          => 2027-06-19
    10 000 days                       => 2054-07-26
    in a year's time                  => 2028-03-10
    2 weeks hence                     => 2027-03-24
    week after next                   => 2027-03-24
    an hour and a half                => 2027-03-10T13:30:00Z
    an hour and a quarter             => 2027-03-10T13:15:00Z
    2 hours and three quarters        => 2027-03-10T14:45:00Z
    a year and a quarter              => 2028-06-10
    1d 2h 30m                         => 2027-03-11T14:30:00Z
    in 2d 30m                         => 2027-03-12T12:30:00Z
    1w 2d 5m                          => 2027-03-19T12:05:00Z
    2 hours and 90m                   => 2027-03-10T15:30:00Z
    in 1430 hours                     => 2027-05-09T02:00:00Z
    1.25 hrs                          => 2027-03-10T13:15:00Z
    1999 hrs                          => 2027-06-01T19:00:00Z
    tomorrow 0815                     => 2027-03-11T08:15
    tomorrow 2030                     => 2027-03-11T20:30
    0630 hrs Friday                   => 2027-03-12T06:30
    Friday 1745h                      => 2027-03-12T17:45
    14 June 1430                      => 2027-06-14T14:30
    14 June 2035 2100                 => 2035-06-14T21:00
    this weekend                      => 2027-03-13
    Friday week                       => 2027-03-19
    a week on Friday                  => 2027-03-19
    Friday + 1 week                   => 2027-03-19
    in 2 weeks on Wednesday           => 2027-03-24
    Thursday 4pm next week            => 2027-03-18T16:00
    the 10th                          => 2027-04-10
    the 1st Friday of next month      => 2027-04-02
    fifth Monday of February          => 2044-02-29
    last day of June                  => 2027-06-30
    start of next year                => 2028-01-01
    end of next quarter               => 2027-06-30
    14 June next year                 => 2028-06-14
    June fourteenth, twenty thirty    => 2030-06-14
    14-Jun-30                         => 2030-06-14
    June 14, '30                      => 2030-06-14
    20300614T0900                     => 2030-06-14T09:00
    Fri Jun 14 03:00:00 2030          => 2030-06-14T03:00
    2030-06-14 10:00:00.123+02:00     => 2030-06-14T08:00:00Z
    14 June 2030 10:00 GMT-3          => 2030-06-14T13:00:00Z
    Good Friday                       => 2027-03-26
    Black Friday 2030                 => 2030-11-29
    St. Patrick's Day                 => 2027-03-17
    the night before Christmas        => 2027-12-24T21:00
    the Friday after Christmas        => 2027-12-31
    the day after the day after tmrw  => 2027-03-13
    this time next year               => 2028-03-10T12:00
    8 tonight                         => 2027-03-10T20:00
    tomorrow at 6                     => 2027-03-11T18:00
    tomorrow at 7                     => 2027-03-11T07:00
    tomorrow at 06:30                 => 2027-03-11T06:30
    tomorrow at quarter to 1          => 2027-03-11T12:45
    7 tomorrow evening                => 2027-03-11T19:00
    14 June 10 in the morning         => 2027-06-14T10:00
    14 June 9h45                      => 2027-06-14T09:45
    tomorow                           => 2027-03-11
    valentnes day                     => 2028-02-14
    2 weeks form now                  => 2027-03-24
    """),
)
def test_a_clear_phrase_is_read(phrase, due):
    assert read(phrase) == due


@pytest.mark.parametrize(
    ("phrase", "question"),
    table("""
    03/04/2030                 => AMBIGUOUS 2030-04-03 2030-03-04
    Monday 03/04/2030          => AMBIGUOUS 2030-03-04 2030-04-03
    03/04/2027                 => AMBIGUOUS 2027-04-03
    Saturday, 24 May 2027      => AMBIGUOUS 2027-05-24 2027-05-22
    next Christmas             => AMBIGUOUS 2027-12-25 2028-12-25
    Friday night at 1          => AMBIGUOUS 2027-03-12T01:00 2027-03-13T01:00
    Friday 12am                => AMBIGUOUS 2027-03-12T00:00 2027-03-13T00:00
    Friday night at 1am GMT    => AMBIGUOUS 2027-03-12T01:00 2027-03-13T01:00
    Friday 24:00 UTC-3         => AMBIGUOUS 2027-03-12T03:00 2027-03-13T03:00
    tonight at 1:30 UTC        => AMBIGUOUS 2027-03-11T01:30
    Friday morning at 3pm      => AMBIGUOUS 2027-03-12
    June 27, 28                => AMBIGUOUS 2028-06-27
    Juny 14                    => AMBIGUOUS 2027-07-14 2027-06-14
    18.10                      => AMBIGUOUS 2027-03-10T18:10 2027-10-18
    a decade and a quarter     => AMBIGUOUS 2039-09-10 2037-06-10
    one day                    => AMBIGUOUS 2027-03-11
    2030-06-14T23:00:00-05:00  => AMBIGUOUS 2030-06-15T04:00
    14 June 2030 10:00 EST     => AMBIGUOUS 2030-06-14
    about a year               => VAGUE 2028-03-10
    a year or two              => VAGUE 2028-03-10 2029-03-10
    5-10 years                 => VAGUE 2032-03-10 2037-03-10
    June 14-15                 => VAGUE 2027-06-14 2027-06-15
    6 months - 1 year          => VAGUE 2027-09-10 2028-03-10
    14 June 2030 10:00-11:00   => VAGUE 2030-06-14T10:00 2030-06-14T11:00
    1.5 months                 => VAGUE 2027-04-25
    6m                         => VAGUE 2027-09-10
    06/2030                    => VAGUE 2030-06-01 2030-06-30
    Thanksgiving               => VAGUE
    at 8                       => PAST 2027-03-10T20:00 2027-03-11T08:00
    5 days ago                 => PAST
    03/04/2020                 => PAST
    in 0 minutes               => PAST
    in 0 days                  => TODAY
    10 March 2027              => TODAY
    31 April 2030              => IMPOSSIBLE 2030-04-30
    2030-14-06                 => IMPOSSIBLE
    tomorrow at 25:00          => IMPOSSIBLE 2027-03-11
    100 years and 1 day        => TOO_FAR
    in 99999999999999 hours    => TOO_FAR
    Easter 99999               => TOO_FAR
    in 1.000 days              => UNREADABLE
    in 10² days                => UNREADABLE
    6 mon from now             => UNREADABLE
    in 5 mnts                  => UNREADABLE
    not tomorrow               => UNREADABLE
    3 gours                    => UNREADABLE 2027-03-10T15:00
    3 jours                    => UNREADABLE 2027-03-13
    in 5 minuts                => UNREADABLE 2027-03-10T12:05
    in 2 qeeks                 => UNREADABLE 2027-03-24
    omorrow                    => UNREADABLE 2027-03-11
    0930 days                  => UNREADABLE
    0930 hrs                   => PAST 2027-03-11T09:30
    0975 hrs                   => IMPOSSIBLE
    930 hrs                    => AMBIGUOUS 2027-03-10T21:30 2027-03-11T09:30 2027-04-18T06:00
    18.30h                     => AMBIGUOUS 2027-03-10T18:30 2027-03-11T06:18
    09 hrs                     => AMBIGUOUS 2027-03-11T09:00 2027-03-10T21:00
    1430 hrs                   => AMBIGUOUS 2027-03-10T14:30 2027-05-09T02:00
    1430                       => AMBIGUOUS 2027-03-10T14:30
    14 June at 2030            => AMBIGUOUS 2027-06-14T20:30
    in 3 years 2030            => AMBIGUOUS 2030-03-10T20:30
    1y 6m                      => VAGUE 2028-09-10
    in 6 mouths                => UNREADABLE 2027-09-10
    """),
)
def test_an_unclear_phrase_is_asked_about(phrase, question):
    assert read(phrase) == question


@pytest.mark.parametrize(
    "prose",
    [
        "money",
        "sundae",
        "yeah",
        "match",
        "weak",
        "might",
        "right",
        "light",
        "warning",
        "mourning",
        "soon",
        "moon",
        "toady",
        "faster",
        "a tear",
        "a bear",
        "one mouth",
        "next tear",
        "the sun",
        "first",
        "a second",
        "one more time",
        "good night",
        "Mary 5",
        "3 ways",
        "42",
        "",
    ],
)
def test_prose_is_never_a_date(prose):
    assert isinstance(read_when(prose, now=WEDNESDAY, zone=UTC), Question)


def test_the_length_limit_is_exact():
    assert read("in 6 months".ljust(MAX_PHRASE)) == "2027-09-10"
    assert read("in 6 months".ljust(MAX_PHRASE + 1)) == "TOO_LONG"


def test_today_is_the_writers_today():
    assert read("in 1 year", datetime(2026, 12, 31, 11, 30, tzinfo=UTC), load_zone("Pacific/Auckland")) == (
        "2028-01-01"
    )


def test_hours_are_real_time_when_the_clocks_change():
    berlin = load_zone("Europe/Berlin")
    assert read("in 20 hours", datetime(2027, 3, 27, 12, tzinfo=UTC), berlin) == "2027-03-28T08:00:00Z"
    second_half_past_two = datetime(2027, 10, 31, 1, 30, 0, 999, tzinfo=UTC)
    assert read("in 5 minutes", second_half_past_two, berlin) == "2027-10-31T01:35:00Z"


@pytest.mark.parametrize(
    "phrase",
    [
        "",
        "maybe in 6 months",
        "in 2 or 3 years' time",
        "Feb 30",
        "end of summer",
        "Mother's Day",
        "6 monts I think",
        "2 weeks out",
    ],
)
def test_a_clause_of_date_words_may_be_cut(phrase):
    assert only_date_words(phrase)


@pytest.mark.parametrize(
    "phrase",
    [
        "me from this",
        "us from evil",
        "it to my mum",
        "in 1 zzz",
        "to the future",
        "on time",
        "good",
        "in 3 ways",
        "monts",
        "завтра",
    ],
)
def test_a_clause_with_other_words_stays(phrase):
    assert not only_date_words(phrase)


@pytest.mark.parametrize(
    ("phrase", "expected"),
    table("""
    7:30          => 07:30
    2:30          => 14:30
    02:30         => 02:30
    2:30am        => 02:30
    8 p.m.        => 20:00
    20            => 20:00
    20.15         => 20:15
    2030          => 20:30
    0730          => 07:30
    half past six => 18:30
    evening       => 19:00
    7 at night    => 19:00
    midnight      => 00:00
    00:00         => 00:00
    """),
)
def test_a_time_alone_is_read(phrase, expected):
    assert read_times(phrase) == (time.fromisoformat(expected),)


@pytest.mark.parametrize("phrase", ["", "25", "7:60", "13am", "tomorrow at 8", "8pm UTC", "7 or 8", "light"])
def test_anything_else_is_no_time(phrase):
    assert len(read_times(phrase)) != 1


@pytest.mark.parametrize(
    ("phrase", "start", "end"),
    table("""
    23:00-07:00           => 23:00 => 07:00
    23:00 – 6:30          => 23:00 => 06:30
    22-6                  => 22:00 => 06:00
    22:30-6               => 22:30 => 06:00
    22-6:30               => 22:00 => 06:30
    22.30-6.30            => 22:30 => 06:30
    2300-0700             => 23:00 => 07:00
    11pm-7am              => 23:00 => 07:00
    from 11pm to 7am      => 23:00 => 07:00
    23-7                  => 23:00 => 07:00
    09:00-17:00           => 09:00 => 17:00
    9-17                  => 09:00 => 17:00
    20-9                  => 20:00 => 09:00
    11pm-7                => 23:00 => 07:00
    11-7am                => 23:00 => 07:00
    2-5pm                 => 14:00 => 17:00
    11am-7am              => 11:00 => 07:00
    midnight until 8      => 00:00 => 08:00
    """),
)
def test_a_range_of_hours_is_read(phrase, start, end):
    assert read_quiet_hours(phrase) == ((time.fromisoformat(start), time.fromisoformat(end)),)


@pytest.mark.parametrize("phrase", ["", "off", "22", "22-", "25-6", "22-6-7", "late to early"])
def test_anything_else_is_no_range(phrase):
    assert read_quiet_hours(phrase) == ()


@pytest.mark.parametrize(
    ("phrase", "readings"),
    table("""
    11-7         => 23:00-07:00 11:00-19:00 11:00-07:00
    11:00-7:00   => 23:00-07:00 11:00-19:00 11:00-07:00
    11:00-07:00  => 23:00-07:00 11:00-07:00
    ten to six   => 22:00-06:00 10:00-18:00
    1-5          => 01:00-05:00 13:00-17:00
    12-8         => 00:00-08:00 12:00-20:00 12:00-08:00
    9pm-10       => 21:00-10:00 21:00-22:00
    09:00-5      => 09:00-17:00 09:00-05:00
    """),
)
def test_a_range_with_several_readings_gives_the_likeliest_first(phrase, readings):
    assert [f"{start:%H:%M}-{end:%H:%M}" for start, end in read_quiet_hours(phrase)] == readings.split()


def phrases(text):
    return [phrase.strip() for line in text.strip().splitlines() for phrase in line.split("|")]


@pytest.mark.parametrize(
    "phrase",
    phrases("""
    in 2 years | tomorrow | tomorrow. | “tomorrow” | tomorow | Friday | 14 March 2040 | 6 months | 03/04/2030
    on Christmas Day | Christmas 2030 | tomorrow night | at noon | 9 p.m. | in 1 minute | 5 minutes | 1 day
    a year | next summer | in June | maybe in 6 months | in a few years | 30 February | in 6 months please
    """),
)
def test_a_line_that_is_plainly_a_date(phrase):
    assert is_plainly_a_date(phrase)


@pytest.mark.parametrize(
    "phrase",
    phrases("""
    Night | Nite. | Morning | mornign | in the morning | noon | midnight | Christmas Day | New Year | Xmas
    Thanksgiving | summer | June | Sun | one min | 1 sec | 2 mins | a sec | in a minute | a few minutes
    one day | maybe one day | one day soon | one more day | soon | in a bit | maybe | now | later | 24/7
    at the end of the day | the first | tomorrow! | Friday? | in 2 years... | in 2 years… | tomorrow 🎉
    tomorrow ❤️ | tomorrow :) | tomorrow！ | Tomorrow, | tomorrow!. | see you tomorrow | 42 | 0730
    """),
)
def test_a_line_that_only_happens_to_read_as_a_date(phrase):
    assert not is_plainly_a_date(phrase)


def test_the_manual_tells_the_truth():
    page = (HERE.parent.parent / "docs" / "dates.md").read_text("utf-8")
    examples = re.findall(r"^\| `([^`]+)` \| ([^|]+?) \|", page.partition("## Birthdays")[0], re.MULTILINE)
    assert len(examples) > 30
    for phrase, shown in examples:
        expected = re.sub(r"(?<=[A-Z]) (?=[A-Z])", "_", re.sub(r"[:,] ", " ", shown).upper())
        assert read(phrase) == expected, phrase
