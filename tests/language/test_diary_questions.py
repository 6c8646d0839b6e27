import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from timecapsule.language.diary_questions import Asked, read_diary_question
from timecapsule.language.languages import NAMES
from timecapsule.language.requests import Meaning, understand

TODAY = date(2028, 3, 15)
CASES = json.loads(Path(__file__).with_name("test_diary_questions_cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("code", NAMES)
@pytest.mark.parametrize("asked", Asked)
def test_every_language_asks_every_kind(code, asked):
    for message in CASES[code][asked.name]:
        question = read_diary_question(message, TODAY, code)
        assert question and question.asked is asked, message
        assert question.year in ((2027,) if "2027" in message and not question.period else (None, 2027)), (
            message
        )
        assert question.topic in (None, 2, 3, 5, 10) and understand(message, code).meaning is Meaning.RECALL
        assert asked is not Asked.COUNT_MENTIONS or question.subject == "Priya"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("en", "What happened yesterday was awful"),
        ("en", "On this day I got married"),
        ("en", "In winter we go skiing"),
        ("en", "what a proud moment this year"),
        ("en", "what happened with the boat"),
        ("en", "how was my 30th"),
        ("en", "how has the garden changed"),
        ("en", "show me Christmas presents"),
        ("ru", "что было, то было"),
        ("de", "Was war das für ein Tag"),
        ("es", "mi año fue duro"),
    ],
)
def test_other_sentences_are_left_alone(code, message):
    assert read_diary_question(message, TODAY, code) is None


@pytest.mark.parametrize(
    ("when", "is_southern", "ranges"),
    [
        ("on New Year's Day", False, [("2027-01-01", "2027-01-01")]),
        ("last Christmas", False, [("2027-12-25", "2027-12-25")]),
        ("at Easter 2026", False, [("2026-04-05", "2026-04-05")]),
        ("on Monday", False, [("2028-03-13", "2028-03-13")]),
        ("on this day last year", False, [("2027-03-15", "2027-03-15")]),
        ("in summer", False, [("2027-06-01", "2027-08-31")]),
        ("in winter", True, [("2027-06-01", "2027-08-31")]),
    ],
)
def test_the_days_that_are_meant(when, is_southern, ranges):
    period = read_diary_question(f"what happened {when}?", TODAY, None, is_southern=is_southern).period
    assert [(str(first), str(last)) for first, last in period.ranges_in(range(2027, 2028))] == ranges


@pytest.mark.parametrize(
    ("code", "message", "first", "last"),
    [
        ("en", "a year ago today", "2027-03-15", "2027-03-15"),
        ("en", "what did I do five years ago today", "2023-03-15", "2023-03-15"),
        ("en", "what did I do a month ago today", "2028-02-15", "2028-02-15"),
        ("en", "what was I doing a year ago?", "2027-03-01", "2027-03-29"),
        ("en", "what did I do last year?", "2027-01-01", "2027-12-31"),
        ("en", "What did I write on the 18th?", "2028-02-18", "2028-02-18"),
        ("en", "what happened on the 31st", "2028-01-31", "2028-01-31"),
        ("de", "was war am 3.?", "2028-03-03", "2028-03-03"),
        ("en", "how was my summer", "2027-06-01", "2027-08-31"),
        ("en", "how was my week", "2028-03-13", "2028-03-19"),
        ("en", "what happened over the weekend", "2028-03-11", "2028-03-12"),
        ("de", "was war heute vor einem Jahr?", "2027-03-15", "2027-03-15"),
        ("ru", "что было сегодня год назад?", "2027-03-15", "2027-03-15"),
        ("es", "¿qué hice hoy hace dos años?", "2026-03-15", "2026-03-15"),
    ],
)
def test_days_that_are_counted_from_today(code, message, first, last):
    ranges = read_diary_question(message, TODAY, code).period.ranges
    assert ranges == ((date.fromisoformat(first), date.fromisoformat(last)),)


def test_a_year_ago_is_last_year_on_every_day_of_a_year():
    for today in (date(2028, 1, 1) + timedelta(days) for days in (0, 1, 58, 182, 183, 364, 365, 366)):
        [(first, last)] = read_diary_question("what did I do a year ago?", today, "en").period.ranges
        assert first < today.replace(year=today.year - 1) < last
