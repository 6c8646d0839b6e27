"""What is cut from the end of a letter, and what stays."""

from datetime import UTC, date, datetime

import pytest

from timecapsule.domain.due import Birthday, Day, Instant, write_due
from timecapsule.domain.richtext import RichText, Span
from timecapsule.language.clause import read_date, split_clause
from timecapsule.language.date_phrase import Writer
from timecapsule.language.dates import Question, Reason, is_plainly_a_date

NOW = datetime(2027, 3, 10, 12, tzinfo=UTC)
MOMENT = datetime(2030, 5, 1, 8, 30, tzinfo=UTC)


def split(text, **more):
    return split_clause(RichText(text) if isinstance(text, str) else text, Writer(NOW, UTC, **more))


def marked(text, words, seconds=None):
    start = text.index(words)
    details = {"unix_time": seconds or int(MOMENT.timestamp())}
    return RichText(text, (Span("date_time", start, start + len(words), details),))


@pytest.mark.parametrize("before", [" | ", "\n"])
@pytest.mark.parametrize(
    ("clause", "due"),
    [
        ("deliver in 5 years", "2032-03-10"),
        ("deliver this Friday", "2027-03-12"),
        ("open in 5 years", "2032-03-10"),
        ("Open this on 1 May 2030.", "2030-05-01"),
        ("don’t open until 1 Jan 2030", "2030-01-01"),
        ("Do not open before Christmas", "2027-12-25"),
        ("to be opened in 2 years", "2029-03-10"),
        ("send on Friday", "2027-03-12"),
        ("deliver every year on 14 March", "2027-03-14/03-14"),
    ],
)
def test_an_order_is_cut_and_is_a_date_on_its_own(before, clause, due):
    letter = split(f"hello{before}{clause}")
    assert letter.text.text == "hello"
    assert write_due(letter.due) == due
    assert read_date(RichText(clause), Writer(NOW, UTC)) == letter.due
    assert is_plainly_a_date(clause)


@pytest.mark.parametrize(
    "text",
    [
        "hello | open",
        "hello | open your heart",
        "hello | send my love",
        "hello | opening in 5 years",
        "hello | deliver me from this",
        "hello | deliver soon (I miss you)",
        "hello\nOpen soon",
        "hello\nSend 5",
        "hello\nDelivery day",
        "I think of you | every day",
    ],
)
def test_prose_stays(text):
    letter = split(text)
    assert letter.text.text == text
    assert letter.due is None


@pytest.mark.parametrize("clause", [" | on my 40th (shh)", " | deliver on my 40th", "\nopen on my 40th"])
def test_a_clause_that_needs_the_birthday_is_cut(clause):
    letter = split(f"hello{clause}")
    assert letter.text.text == "hello"
    assert letter.when == Question(Reason.NO_BIRTHDAY, phrase="on my 40th")
    assert split(f"hello{clause}", birthday=Birthday(3, 14, 1990)).due == Day(date(2030, 3, 14))


def test_a_date_in_the_last_sentence_is_only_offered():
    letter = split("Dear me, open this on 1 May 2030")
    assert letter.when == Day(date(2030, 5, 1))
    assert letter.due is None


@pytest.mark.parametrize(
    "text", ["hello | 01/05 8:30", "hello | deliver on 01/05 8:30.", "hello\nopen 01/05 8:30"]
)
def test_a_marked_date_is_its_instant(text):
    letter = split(marked(text, "01/05 8:30"))
    assert letter.text.text == "hello"
    assert letter.due == Instant(MOMENT)


def test_a_mark_on_part_of_the_phrase_is_ignored():
    assert split(marked("hello | a week after 1 May 2030", "1 May 2030")).due == Day(date(2030, 5, 8))


@pytest.mark.parametrize(
    ("seconds", "reason"), [(1, Reason.PAST), (10**10, Reason.TOO_FAR), (10**30, Reason.TOO_FAR)]
)
def test_a_marked_date_out_of_range_is_asked_about(seconds, reason):
    assert read_date(marked("then", "then", seconds), Writer(NOW, UTC)) == Question(reason)
