"""Whom a letter is for."""

from datetime import UTC, date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from timecapsule.domain.due import Birthday, Day, write_due
from timecapsule.domain.richtext import RichText, Span
from timecapsule.language.clause import addressed_to, read_date, read_order, split_clause
from timecapsule.language.date_phrase import Writer
from timecapsule.language.dates import Question
from timecapsule.language.names import WRITER, Named, NameProblem, check_name

MIRA = Writer(datetime(2027, 3, 10, 12, tzinfo=UTC), UTC, Birthday(6, 14, 1990))


def split(text):
    return split_clause(RichText(text), MIRA)


def shown(when):
    return when.reason.name if isinstance(when, Question) else when and write_due(when)


@pytest.mark.parametrize(
    ("clause", "name", "when"),
    [
        ("deliver to Lena on 3 May 2040", "Lena", "2040-05-03"),
        ("for Grandma  Jo in 5 years", "Grandma Jo", "2032-03-10"),
        ("3 May 2040 to @lena_k", "@lena_k", "2040-05-03"),
        ("send to my daughter on Friday", "my daughter", "2027-03-12"),
        ("send it to Lena, 3 May 2040 at ten to six", "Lena", "2040-05-03T17:50"),
        ("deliver in 5 years to Lena, please.", "Lena", "2032-03-10"),
        ("to lena tomorrow", "lena", "2027-03-11"),
        ("to Lena May 5 2040", "Lena", "2040-05-05"),
        ("to Lena for Christmas", "Lena", "2027-12-25"),
        ("for Frida in 5 years", "Frida", "2032-03-10"),
        ("for Eve in 5 years", "Eve", "2032-03-10"),
        ("to April on 3 May 2040", "April", "2040-05-03"),
        ("for Lena, don't open until 2040-05-03", "Lena", "2040-05-03"),
        ("to Лена in 5 years", "Лена", "2032-03-10"),
        ("to 美咲 on my 40th", "美咲", "2030-06-14"),
        ("to Zoe\u0308 K. in 5 years", "Zoë K.", "2032-03-10"),
        ("deliver to @may in 5 years", "@may", "2032-03-10"),
        ("deliver to An in 5 years", "An", "2032-03-10"),
        ("deliver to Mo in 5 years", "Mo", "2032-03-10"),
        ("deliver to Lena", "Lena", None),
        ("deliver to Anna Frida", "Anna Frida", None),
        ("deliver to Lena next summer", "Lena", "VAGUE"),
        ("to Lena on 03/04/2040", "Lena", "AMBIGUOUS"),
        ("to Lena every birthday", "Lena", "THEIR_BIRTHDAY"),
    ],
)
def test_a_name_and_a_date_are_told_apart(clause, name, when):
    letter = split(f"hello | {clause}")
    assert letter.text.text == "hello"
    assert letter.recipient == Named(name)
    assert shown(letter.when) == when
    assert read_order(RichText(clause), MIRA) == (letter.recipient, letter.when)


@pytest.mark.parametrize(
    ("clause", "name", "problem"),
    [
        ("to June 5", "June", NameProblem.LOOKS_LIKE_A_DATE),
        ("to May in 2 years", "May", NameProblem.LOOKS_LIKE_A_DATE),
        ("to Anna May in 2 years", "Anna May", NameProblem.LOOKS_LIKE_A_DATE),
        ("deliver to Anna May", "Anna May", NameProblem.LOOKS_LIKE_A_DATE),
        ("deliver to the man next door on Friday", "the man", None),
        ("deliver to my dear old friend Sam on Friday", "my dear old friend Sam", NameProblem.TOO_LONG),
        ("deliver to example.com on Friday", "example.com", NameProblem.IS_A_LINK),
        ("deliver to Le\u202ena on Friday", "Le na", NameProblem.CONTROL),
        ("deliver to 🎉 on Friday", "🎉", NameProblem.NO_LETTERS),
    ],
)
def test_a_doubtful_name_leaves_a_draft(clause, name, problem):
    letter = split(f"hello | {clause}")
    assert letter.recipient == Named(name, problem)
    assert letter.due is None


@pytest.mark.parametrize(
    ("clause", "due"),
    [
        ("deliver to me in 2 years", "2029-03-10"),
        ("to my future self in 2 years", "2029-03-10"),
        ("in 2 years for future me", "2029-03-10"),
        ("for 2 years", "2029-03-10"),
        ("for Christmas", "2027-12-25"),
        ("deliver for my birthday", "2027-06-14"),
        ("tomorrow at ten to six", "2027-03-11T17:50"),
    ],
)
def test_a_letter_for_its_writer_has_no_recipient(clause, due):
    letter = split(f"hello | {clause}")
    assert letter.recipient in (None, WRITER)
    assert write_due(letter.due) == due
    assert read_order(RichText(clause), MIRA) in (None, (WRITER, letter.due))
    assert read_date(RichText(clause), MIRA) == letter.due


@pytest.mark.parametrize(
    "tail",
    [
        "to be continued",
        "to be continued tomorrow",
        "for what it's worth",
        "deliver me from this",
        "deliver to those who wait",
        "deliver to the future",
        "To Lena",
        "for Frida",
        "for about 2 years",
        "in 2 to 3 years",
        "2 weeks to go",
        "Monday to Friday",
        "tomorrow for sure",
        "open to ideas",
        "send for help",
        "deliver to Lena\nwith love",
    ],
)
def test_prose_names_nobody(tail):
    letter = split(f"hello | {tail}")
    assert letter.text.text == f"hello | {tail}"
    assert letter.recipient is None
    assert read_order(RichText(tail), MIRA) is None


def test_a_date_with_unknown_words_stays_in_the_letter():
    letter = split("hello | deliver to Lena when she is grown")
    assert letter.clause is None
    assert letter.recipient == Named("Lena")
    assert shown(letter.when) == "UNREADABLE"


@pytest.mark.parametrize(
    ("line", "recipient"),
    [("deliver to Lena", Named("Lena")), ("Send to Lena on Friday", Named("Lena")), ("Send to Lena", None)],
)
def test_a_last_line(line, recipient):
    assert split(f"hello\n{line}").recipient == recipient


def test_a_marked_date_beside_a_name():
    text = RichText("to Lena then", (Span("date_time", 8, 12, {"unix_time": 1_900_000_000}),))
    named, when = read_order(text, MIRA)
    assert named == Named("Lena")
    assert when.at.timestamp() == 1_900_000_000


def test_the_date_is_kept_while_the_name_is_asked_about():
    assert split("hello | to May in 2 years").when == Day(date(2029, 3, 10))


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("June", None),
        ("Frida", None),
        ("Dr.Jones", None),
        ("علی\u200cرضا", None),
        ("x" * 40, None),
        ("x" * 41, NameProblem.TOO_LONG),
        ("", NameProblem.NO_LETTERS),
        ("\u3164", NameProblem.NO_LETTERS),
        ("Le\nna", NameProblem.CONTROL),
        ("t.me/lena", NameProblem.IS_A_LINK),
        ("in 5 years", NameProblem.LOOKS_LIKE_A_DATE),
    ],
)
def test_a_name_on_its_own(text, problem):
    assert check_name(text).problem is problem


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("To Sarah: hello", "Sarah"),
        ("For Sarah, with love", "Sarah"),
        ("To my daughter\nHello", "my daughter"),
        ("To June: hello", "June"),
        ("Dear me, hello", None),
        ("To me: hello", None),
        ("To my future self, hello", None),
        ("To be honest, no", None),
        ("For now, yes", None),
        ("For clarity, yes", None),
        ("For Christmas, socks", None),
        ("For 2 years, I ran", None),
    ],
)
def test_a_salutation(text, name):
    assert addressed_to(text) == name


PIECES = [
    "to",
    "for",
    "deliver",
    "send",
    "Lena",
    "May",
    "me",
    "in",
    "5",
    "years",
    ",",
    ".",
    "\n",
    "|",
    "please",
    "🎉",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=7).map(" ".join))
def test_nothing_raises_and_no_word_is_lost(tail):
    read_order(RichText(tail), MIRA), addressed_to(tail), check_name(tail)
    letter = split(f"hello | {tail}")
    assert letter.text.text + (letter.clause.text if letter.clause else "") == f"hello | {tail}"


TO_ME = {
    "en": "deliver to me in 1 year; for myself in 1 year; in 1 year to me; deliver it back to me in 1 year",
    "de": "an mich in einem Jahr; schick es mir in einem Jahr; für mich selbst in 1 Jahr zustellen",
    "es": "para mí en un año; envíamela en un año; entregar a mí en 1 año; para mí el 10/3/2028",
    "pt": "para mim daqui a um ano; me entregue em um ano; entregar a mim em 1 ano; envie-me em 1 ano",
    "fr": "pour moi dans un an; envoie-moi dans un an; livrer à moi-même dans un an; me livrer dans un an",
    "ru": "доставить мне через год; себе через год; для меня через год; отправь через год мне",
    "uk": "доставити мені через рік; собі через рік; для себе через рік",
}
TO_ME_UNDATED = {
    "en": "deliver to me; deliver to myself, please; deliver to me instead",
    "de": "zustellen an mich; an mich schicken",
    "es": "entregar a mí; entregármela",
    "pt": "entregar para mim",
    "fr": "livrer à moi",
    "ru": "доставить мне; доставить себе",
    "uk": "доставити мені",
}


@pytest.mark.parametrize(
    ("code", "clause", "when"),
    [
        (code, clause, when)
        for table, when in ((TO_ME, "2028-03-10"), (TO_ME_UNDATED, None))
        for code, clauses in table.items()
        for clause in clauses.split("; ")
    ],
)
def test_to_me_is_told_from_naming_nobody(code, clause, when):
    writer = MIRA._replace(language=code, to_name="Lena")
    letter = split_clause(RichText(f"hello | {clause}"), writer)
    assert (letter.text.text, letter.recipient, shown(letter.when)) == ("hello", WRITER, when)
    assert read_order(RichText(clause), writer) == (WRITER, letter.when)
    assert isinstance(read_date(RichText(clause), writer), Question)


@pytest.mark.parametrize("tail", ["to me when I retire", "to me from this", "to me, not Lena, in 1 year"])
def test_to_me_with_other_words_takes_it_back_and_cuts_nothing(tail):
    letter = split(f"hello | deliver {tail}")
    assert (letter.recipient, letter.clause, letter.due) == (WRITER, None, None)


@pytest.mark.parametrize(
    ("code", "tail"),
    [
        ("en", "deliver to you in 5 years"),
        ("en", "on my birthday"),
        ("es", "para mi cumpleaños"),
        ("ru", "мне 40 лет"),
        ("ru", "когда мне исполнится 40"),
        ("ru", "пришли мне фото"),
    ],
)
def test_these_leave_a_letter_with_its_recipient(code, tail):
    writer = MIRA._replace(language=code, to_name="Lena")
    assert split_clause(RichText(f"hello | {tail}"), writer).recipient is None
