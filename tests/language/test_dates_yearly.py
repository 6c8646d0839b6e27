"""Birthdays, yearly days, other places' clocks, remarks and times away."""

from datetime import UTC, date, datetime

import pytest

from timecapsule.domain.due import Birthday, write_due
from timecapsule.language.dates import (
    Question,
    Reason,
    is_plainly_a_date,
    only_date_words,
    read_absence,
    read_birth_year,
    read_birthday,
    read_when,
)

WEDNESDAY = datetime(2027, 3, 10, 12, tzinfo=UTC)
BORN = Birthday(6, 14, 1990)


def rows(text):
    return [tuple(map(str.strip, line.split("=>"))) for line in text.strip().splitlines()]


def shown(answer):
    if isinstance(answer, Question):
        return " ".join([answer.reason.name, *map(write_due, answer.candidates)])
    return write_due(answer)


READ = rows("""
    my birthday                              => 2027-06-14
    on my next birthday at 9am               => 2027-06-14T09:00
    my bday next year                        => 2028-06-14
    my 40th                                  => 2030-06-14
    my fortieth birthday                     => 2030-06-14
    my forty-first                           => 2031-06-14
    when I turn 40                           => 2030-06-14
    when I’m forty years old                 => 2030-06-14
    at the age of 100                        => 2090-06-14
    a week before my birthday                => 2027-06-07
    the night before my 40th                 => 2030-06-13T21:00
    my birthday in 5 years                   => 2032-06-14
    the 21st                                 => 2027-03-21
    14 March in 10 years                     => 2037-03-14
    10 March in 10 years                     => 2037-03-10
    in 10 years on March 14th at noon        => 2037-03-14T12:00
    Christmas in 5 years                     => 2032-12-25
    Easter, 3 years from now                 => 2030-04-21
    25/12 in a decade                        => 2037-12-25
    same day next year                       => 2028-03-10
    on the same date in 5 years              => 2032-03-10
    14 Jan 9am London time                   => 2028-01-14T09:00:00Z
    14 July 9am (London time)                => 2027-07-14T08:00:00Z
    9am New York time on 14 July             => 2027-07-14T13:00:00Z
    14 July at 6am in Tokyo time             => 2027-07-13T21:00:00Z
    14 July 9am São Paulo time (the final)   => 2027-07-14T12:00:00Z
    14 July 9am my time                      => 2027-07-14T09:00
    14 March (our 10th anniversary)          => 2027-03-14
    14 March [Mother's Day] at 9am           => 2027-03-14T09:00
    14 March (2030)                          => 2030-03-14
    every year on 14 March                   => 2027-03-14/03-14
    on 14 March every year                   => 2027-03-14/03-14
    14 March at 9am each year                => 2027-03-14T09:00/03-14
    every year at 9am on 1 March             => 2028-03-01T09:00/03-01
    each Christmas at noon                   => 2027-12-25T12:00/12-25
    every year on my birthday                => 2027-06-14/06-14
    every birthday                           => 2027-06-14/06-14
    a week before my birthday every year     => 2027-06-07/06-07
    yearly                                   => 2028-03-10/03-10
    every year at 8am                        => 2028-03-10T08:00/03-10
    every year on 14 March from 2030         => 2030-03-14/03-14
    every year on 29 February from 2029      => 2029-02-28/02-29
    annually on the last day of June         => 2027-06-30/06-30
""")
ASKED = rows("""
    my 21st                                  => PAST
    when I turn 200                          => TOO_FAR
    around my birthday                       => VAGUE 2027-06-14
    1 March in 10 years                      => AMBIGUOUS 2037-03-01 2038-03-01
    14 July 9am CST time                     => AMBIGUOUS
    14 July London time                      => AMBIGUOUS 2027-07-14
    tomorrow 9am Auckland time               => AMBIGUOUS 2027-03-11T20:00 2027-03-10T20:00
    14 March (2030, our anniversary)         => AMBIGUOUS 2027-03-14
    14 March (Friday)                        => AMBIGUOUS 2027-03-14 2027-03-12
    14 March (maybe)                         => VAGUE 2027-03-14
    every year on 30 February                => IMPOSSIBLE
    every year on 5/6                        => AMBIGUOUS
    every 14 July at 9am UTC+2               => AMBIGUOUS 2027-07-14T07:00/07-14
    every Easter                             => NOT_YEARLY
    every year on the first Monday of March  => NOT_YEARLY
    every month                              => NOT_YEARLY
    every month on the 5th                   => NOT_YEARLY
    every 2 years on 14 March                => NOT_YEARLY
    every Friday at 9                        => NOT_YEARLY
    weekly                                   => NOT_YEARLY
""")


@pytest.mark.parametrize(("phrase", "expected"), READ)
def test_a_date_is_read(phrase, expected):
    assert shown(read_when(phrase, now=WEDNESDAY, zone=UTC, birthday=BORN)) == expected
    assert is_plainly_a_date(phrase)
    assert only_date_words(phrase)


@pytest.mark.parametrize(("phrase", "expected"), ASKED)
def test_a_date_is_asked_about(phrase, expected):
    answer = shown(read_when(phrase, now=WEDNESDAY, zone=UTC, birthday=BORN))
    assert (answer if " " in expected else answer.split()[0]) == expected
    assert only_date_words(phrase)


@pytest.mark.parametrize(
    "phrase",
    ["my first", "her cake", "my 40th try", "14 July 9am Narnia time", "(our day)", "very Christmas"],
)
def test_other_words_make_no_date(phrase):
    assert read_when(phrase, now=WEDNESDAY, zone=UTC, birthday=BORN).reason is Reason.UNREADABLE
    assert not only_date_words(phrase)


@pytest.mark.parametrize(
    ("phrase", "birthday", "reason", "kept"),
    [
        (" my birthday at 9am ", None, Reason.NO_BIRTHDAY, "my birthday at 9am"),
        ("my 40th (a secret)", None, Reason.NO_BIRTHDAY, "my 40th"),
        ("every birthday", None, Reason.NO_BIRTHDAY, "every birthday"),
        ("my birthday 9am Tokyo time", None, Reason.NO_BIRTHDAY, "my birthday 9am Tokyo time"),
        ("a week before I turn 40", Birthday(6, 14), Reason.NO_BIRTH_YEAR, "a week before I turn 40"),
    ],
)
def test_a_missing_birthday_is_asked_for(phrase, birthday, reason, kept):
    assert read_when(phrase, now=WEDNESDAY, zone=UTC, birthday=birthday) == Question(reason, phrase=kept)


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [("my birthday", "2028-02-29"), ("my 30th", "2030-02-28"), ("every birthday", "2028-02-29/02-29")],
)
def test_a_leap_day_birthday(phrase, expected):
    assert shown(read_when(phrase, now=WEDNESDAY, zone=UTC, birthday=Birthday(2, 29, 2000))) == expected


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("14 March 1990", (Birthday(3, 14, 1990),)),
        ("March 14th, '90", (Birthday(3, 14, 1990),)),
        ("March 14", (Birthday(3, 14),)),
        ("the fourteenth of Febuary", (Birthday(2, 14),)),
        ("14/03/90", (Birthday(3, 14, 1990),)),
        ("14/03/27", (Birthday(3, 14, 1927),)),
        ("14.02.27", (Birthday(2, 14, 2027),)),
        ("1990-03-14", (Birthday(3, 14, 1990),)),
        ("29 Feb", (Birthday(2, 29),)),
        ("03/04/1990", (Birthday(4, 3, 1990), Birthday(3, 4, 1990))),
        ("04/04", (Birthday(4, 4),)),
        ("29 Feb 1990", Reason.IMPOSSIBLE),
        ("13/13/1990", Reason.IMPOSSIBLE),
        ("March", Reason.VAGUE),
        ("March 1990", Reason.VAGUE),
        ("11 March 2027", Reason.TOO_FAR),
        ("9 March 1902", Reason.TOO_FAR),
        ("tomorrow", Reason.UNREADABLE),
        ("", Reason.UNREADABLE),
    ],
)
def test_a_date_of_birth(phrase, expected):
    assert read_birthday(phrase, today=WEDNESDAY.date()) == expected


@pytest.mark.parametrize(
    ("phrase", "year"), [("1990", 1990), ("in 1990.", 1990), ("40", None), ("2028", None), ("1850", None)]
)
def test_a_year_of_birth(phrase, year):
    assert read_birth_year(phrase, today=date(2027, 3, 10)) == year


@pytest.mark.parametrize(
    ("phrase", "expected"),
    rows("""
    until 2 January                  => now 2028-01-02
    2 January                        => now 2028-01-02
    for 2 weeks                      => now 2027-03-24
    2 weeks                          => now 2027-03-24
    for 2 hours                      => now 2027-03-10T14:00:00Z
    until 2027-04-03                 => now 2027-04-03
    from 3 Jan until 10 Jan          => 2028-01-03 2028-01-10
    28 Dec to 3 Jan                  => 2027-12-28 2028-01-03
    3-10 January                     => 2028-01-03 2028-01-10
    from the 3rd to the 10th of May  => 2027-05-03 2027-05-10
    May 3–10                         => 2027-05-03 2027-05-10
    3 May to 10 May 2029             => 2029-05-03 2029-05-10
    2027-05-03 - 2027-05-10          => 2027-05-03 2027-05-10
    from 10 March until 20 March     => now 2027-03-20
    8-20 March                       => now 2027-03-20
    from today for 2 hours           => now 2027-03-10T14:00:00Z
    from Monday for a week           => 2027-03-15 2027-03-22
    for a week from Monday           => 2027-03-15 2027-03-22
    from Friday to Thursday          => 2027-03-12 2027-03-18
    from 10pm to 7am                 => 2027-03-10T22:00 2027-03-11T07:00
    from 3 Jan until I say           => 2028-01-03 open
    from Monday indefinitely         => 2027-03-15 open
    until I say                      => now open
    Until further notice.            => now open
    indefinitely                     => now open
    tonight                          => now 2027-03-11
    for today                        => now 2027-03-11
    this week                        => now 2027-03-15
    this weekend                     => 2027-03-13 2027-03-15
    this month                       => now 2027-04-01
    until next Friday                => AMBIGUOUS 2027-03-12 2027-03-19
    from next Friday for a week      => AMBIGUOUS
    1 week to 2 weeks                => VAGUE 2027-03-17 2027-03-24
    from Monday                      => VAGUE
    from Monday until tomorrow       => PAST
    1-3 March                        => PAST
    10-3 May                         => AMBIGUOUS
    from 2120-01-01 for 20 years     => TOO_FAR
    until my birthday                => NO_BIRTHDAY
    every year                       => UNREADABLE
    on holiday                       => UNREADABLE
    """),
)
def test_a_time_away(phrase, expected):
    answer = read_absence(phrase, now=WEDNESDAY, zone=UTC)
    if isinstance(answer, Question):
        assert shown(answer) == expected
    else:
        assert (
            f"{shown(answer.start) if answer.start else 'now'} {shown(answer.end) if answer.end else 'open'}"
            == expected
        )


@pytest.mark.parametrize(
    ("now", "code", "phrase", "expected"),
    rows("""
    2026-12-26 => en => 2 days after Christmas       => AMBIGUOUS 2026-12-27 2027-12-27
    2027-01-02 => en => 2 weeks after Christmas      => AMBIGUOUS 2027-01-08 2028-01-08
    2026-12-26 => en => the Monday after Christmas   => AMBIGUOUS 2026-12-28 2027-12-27
    2027-06-14 => en => the day after my birthday    => AMBIGUOUS 2027-06-15 2028-06-15
    2026-12-27 => en => 2 days after Christmas       => 2027-12-27
    2026-12-31 => en => NYE at midnight => AMBIGUOUS 2027-01-01T00:00 2027-12-31T00:00 2028-01-01T00:00
    2026-12-31 => en => 31 December at 11pm          => AMBIGUOUS 2026-12-31T23:00 2027-12-31T23:00
    2026-12-31 => en => 31 December at 9am           => 2027-12-31T09:00
    2026-12-25 => en => next Christmas at 9pm        => 2027-12-25T21:00
    2026-12-25 => en => Christmas                    => 2027-12-25
    2026-12-31 => de => Silvester um 23 Uhr          => AMBIGUOUS 2026-12-31T23:00 2027-12-31T23:00
    2026-12-26 => es => 2 días después de Navidad    => AMBIGUOUS 2026-12-27 2027-12-27
    2026-12-25 => fr => le lendemain de Noël         => AMBIGUOUS 2026-12-26 2027-12-26
    2027-01-02 => ru => через неделю после Нового года => AMBIGUOUS 2027-01-08 2028-01-08
    2027-03-10 => en => tomorrow 9-10                => VAGUE 2027-03-11T09:00 2027-03-11T10:00
    2027-03-10 => en => Friday 7-8pm                 => VAGUE 2027-03-12T19:00 2027-03-12T20:00
    2027-03-10 => en => tomorrow 9am-10am            => VAGUE 2027-03-11T09:00 2027-03-11T10:00
    2027-03-10 => en => 14 May between 9 and 10      => VAGUE 2027-05-14T09:00 2027-05-14T10:00
    2027-03-10 => de => morgen 9-10 Uhr              => VAGUE 2027-03-11T09:00 2027-03-11T10:00
    2027-03-10 => pt => amanhã 9-10                  => VAGUE 2027-03-11T09:00 2027-03-11T10:00
    2027-03-10 => uk => завтра з 9 до 10             => VAGUE 2027-03-11T09:00 2027-03-11T10:00
    2027-03-10 => en => christmas morning 2030       => 2030-12-25T09:00
    2027-03-10 => en => new years eve at 11pm 2030   => 2030-12-31T23:00
    2027-03-10 => en => christmas morning in 5 years => 2032-12-25T09:00
    2027-03-10 => de => Silvester abends 2030        => 2030-12-31T19:00
    2027-03-10 => fr => Noël matin 2030              => 2030-12-25T09:00
    """),
)
def test_a_time_or_an_offset_beside_a_yearly_day(now, code, phrase, expected):
    noon = datetime.fromisoformat(f"{now}T12:00Z")
    assert shown(read_when(phrase, now=noon, zone=UTC, birthday=BORN, language=code)) == expected
