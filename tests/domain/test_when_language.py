"""The reader knows only the words that a language's tables give it."""

from datetime import UTC, date, datetime

import pytest

from timecapsule.domain.due import Day
from timecapsule.domain.when import Question, Reason, read_when, reader
from timecapsule.domain.when.english import ENGLISH
from timecapsule.domain.when.language import Language, OrderWords, rule
from timecapsule.domain.when.meanings import dates, durations, numbers, past
from timecapsule.domain.when.periods import find_periods
from timecapsule.domain.when.tokens import shapes
from timecapsule.domain.when.typos import one_typo_apart

NOW = datetime(2027, 3, 10, 12, tzinfo=UTC)
SOME_RUSSIAN = Language(
    rules=(
        rule("amount", numbers.in_digits, "<digits>", "<thousands:digits>"),
        rule("day_number", dates.day_in_digits, "<digits>"),
        rule("day_number", numbers.ordinal_in_digits, "<ordinal>"),
        rule("duration", durations.length, "<amount> <unit>"),
        rule("when", durations.from_now, "через <duration>"),
        rule("when", dates.day_and_month, "<day_number> <month>"),
    ),
    load_other_rules=lambda: (rule("past", past.day_and_month, "<day_number:day> <month>"),),
    words={"дней": [("unit", durations.DAY)], "месяцев": [("unit", durations.MONTH)], "мая": [("month", 5)]},
    word_pattern="[а-я]+",
    ordinal_ending="-го",
    thousands_mark=r"\.",
    decimal_mark=",",
    rewrites=(),
    short_forms={},
    courtesies=frozenset({"пожалуйста"}),
    range_words=("или",),
    before_hours=(),
    between_hours=(),
    plain_words=frozenset(),
    after_unit=(),
    real_words="",
    never_mended_to=(),
    also_mended_to=(),
    orders=OrderWords("доставить", "доставка", "открыть", "доставлено", frozenset()),
)


@pytest.mark.parametrize(
    ("phrase", "day"),
    [
        ("через 6 месяцев, пожалуйста", date(2027, 9, 10)),
        ("через 6 месецев", date(2027, 9, 10)),
        ("через 1.000 дней", date(2029, 12, 4)),
        ("5-го мая", date(2027, 5, 5)),
    ],
)
def test_other_tables_read_another_language_and_leave_english_alone(phrase, day):
    assert reader.read_when(SOME_RUSSIAN, phrase, now=NOW, zone=UTC) == Day(day)
    assert read_when(phrase, now=NOW, zone=UTC) == Question(Reason.UNREADABLE)


@pytest.mark.parametrize("phrase", ["in 6 months", "5th мая", "5 мая please", "5 or 6 мая"])
def test_other_tables_know_no_english(phrase):
    assert reader.read_when(SOME_RUSSIAN, phrase, now=NOW, zone=UTC) == Question(Reason.UNREADABLE)


def test_the_same_tables_find_past_dates():
    [period], rest = find_periods(SOME_RUSSIAN, "концерт 5 мая", today=NOW.date())
    assert period.ranges_in(range(2026, 2027)) == ((date(2026, 5, 5), date(2026, 5, 5)),)
    assert rest.split() == ["концерт"]


def test_every_english_pattern_names_something_that_exists():
    rules = ENGLISH.rules + ENGLISH.load_other_rules()
    known = {name for name, _, _ in rules} | {name for each in ENGLISH.words.values() for name, _ in each}
    elements = {text for _, _, patterns in rules for pattern in patterns for text in pattern.split()}
    named = {text.strip("<>?").partition(":")[0] for text in elements if text.startswith("<")}
    assert named - known - shapes(ENGLISH).groupindex.keys() == {"born"}


@pytest.mark.parametrize("typed", ["mnth", "monthh", "minth", "mnoth", "onth", "mont", "omnth"])
def test_one_typo(typed):
    assert one_typo_apart(typed, "month")


@pytest.mark.parametrize("typed", ["month", "mnt", "mothn", "minths", ""])
def test_not_one_typo(typed):
    assert not one_typo_apart(typed, "month")
