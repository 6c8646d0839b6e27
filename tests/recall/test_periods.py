from datetime import date

import pytest

from timecapsule.domain.zones import is_southern
from timecapsule.language.dates.periods import find_periods

WEDNESDAY = date(2027, 9, 15)


def read(question):
    periods, rest = find_periods(question, today=WEDNESDAY)
    ranges = [days for period in periods for days in period.ranges_in(range(2026, 2028))]
    return [f"{first} {last}" for first, last in ranges], rest.split()


@pytest.mark.parametrize(
    ("phrase", "days"),
    [
        ("last march", ["2027-03-01 2027-03-31"]),
        ("last september", ["2026-09-01 2026-09-30"]),
        ("this september", ["2027-09-01 2027-09-30"]),
        ("march last year", ["2026-03-01 2026-03-31"]),
        ("in may", ["2026-05-01 2026-05-31", "2027-05-01 2027-05-31"]),
        ("feb 2024", ["2024-02-01 2024-02-29"]),
        ("2023", ["2023-01-01 2023-12-31"]),
        ("3 may 2023", ["2023-05-03 2023-05-03"]),
        ("may 3rd, 2023", ["2023-05-03 2023-05-03"]),
        ("2023-05-03", ["2023-05-03 2023-05-03"]),
        ("03/05/2023", ["2023-05-03 2023-05-03", "2023-03-05 2023-03-05"]),
        ("31 february 2023", []),
        ("last summer", ["2027-06-01 2027-08-31"]),
        ("last winter", ["2026-12-01 2027-02-28"]),
        ("summer of 2020", ["2020-06-01 2020-08-31"]),
        ("two years ago", ["2025-03-16 2026-03-16"]),
        ("3 days ago", ["2027-09-12 2027-09-12"]),
        ("yesterday", ["2027-09-14 2027-09-14"]),
        ("last week", ["2027-09-06 2027-09-12"]),
        ("last weekend", ["2027-09-11 2027-09-12"]),
        ("last wednesday", ["2027-09-08 2027-09-08"]),
        ("last month", ["2027-08-01 2027-08-31"]),
        ("winter 2020", ["2019-12-01 2020-02-29", "2020-12-01 2021-02-28"]),
        ("twenty days ago", ["2027-08-26 2027-08-26"]),
        ("this time last year", ["2026-09-08 2026-09-22"]),
        ("this time two years ago", ["2025-09-08 2025-09-22"]),
        ("last year", ["2026-01-01 2026-12-31"]),
    ],
)
def test_a_date_is_read_and_taken_out_of_the_question(phrase, days):
    assert read(f"the concert {phrase}") == (days, ["the", "concert"])


@pytest.mark.parametrize(
    "question",
    [
        "we may go",
        "lunch with jan",
        "a bad fall",
        "room 3000",
        "marching band",
        "one may",
        "covid2019",
        "the last day",
        pytest.param("9" * 5000, id="a very long number"),
    ],
)
def test_ordinary_words_are_not_dates(question):
    assert read(question) == ([], question.split())


@pytest.mark.parametrize(
    ("zone", "code", "question", "first"),
    [
        ("America/Sao_Paulo", "en", "last summer", date(2026, 12, 1)),
        ("America/Sao_Paulo", "pt", "no inverno passado", date(2027, 6, 1)),
        ("America/Buenos_Aires", "es", "el verano pasado", date(2026, 12, 1)),
        ("Australia/Sydney", "de", "diesen frühling", date(2027, 9, 1)),
        ("Australia/Sydney", "en", "last june", date(2027, 6, 1)),
        ("Europe/Lisbon", "pt", "no verão passado", date(2027, 6, 1)),
        ("UTC-03:00", "en", "last summer", date(2027, 6, 1)),
        ("UTC", "en", "last summer", date(2027, 6, 1)),
    ],
)
def test_seasons_follow_the_hemisphere(zone, code, question, first):
    [period], _ = find_periods(
        question, today=date(2027, 10, 15), language=code, is_southern=is_southern(zone)
    )
    assert period.ranges[0][0] == first
