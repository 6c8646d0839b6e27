"""A button's label fits 30 characters in every language, and keeps its year."""

from datetime import UTC, date, time, timedelta

import pytest

from scripts.messages import collect
from scripts.translator_notes import PLACEHOLDER, is_label
from timecapsule.domain.due import Day
from timecapsule.domain.richtext import RichText
from timecapsule.language.languages import NAMES
from timecapsule.messages import family, managing, others, writing
from timecapsule.messages.dates import day_text, due_text
from timecapsule.messages.language import ENGLISH, load_language
from timecapsule.messages.wording import Text, details
from timecapsule.render.labels import fitted
from timecapsule.render.replies import Choice, buttons_in, rows

LIMIT = 30
NAME = "Maria Alexandra Konstantinopolskaya"
# Every weekday in every month, and each first of a month.
DAYS = [date(2041, month, 1) + timedelta(days) for month in range(1, 13) for days in (0, *range(20, 27))]
PAGES = ("book.py", "keepsake.py")  # Their headings look like labels, and are on no button.


@pytest.fixture(params=NAMES)
def language(request):
    return load_language(request.param)


def test_no_label_of_fixed_words_needs_cutting(language):
    labels = [
        Text(message.id, context=message.context)
        for message in collect()
        if isinstance(message.id, str) and is_label(message.id) and not PLACEHOLDER.search(message.id)
        if not all(path.endswith(PAGES) for path, _ in message.locations)
    ]
    assert len(labels) > 100
    assert [text for text in map(language.plain, labels) if len(text) > LIMIT] == []


def test_a_date_keeps_its_day_year_and_hour(language):
    for day in DAYS:
        for due in (Day(day), Day(day, time(9, 45))):
            when = due_text(due, UTC)
            for label in (when, writing.SEAL_IT_UNTIL(due=when), managing.HOLD_UNTIL(end=when)):
                text = fitted(language, label)
                assert len(text) <= LIMIT
                assert str(day.day) in text.replace("2041", "") and "2041" in text
                assert ("09:45" in text) == bool(due.hour)


def test_two_dates_keep_both_years(language):
    for day in DAYS:
        text = fitted(
            language, managing.HOLD_FROM_UNTIL(start=day_text(day), end=day_text(day.replace(2042)))
        )
        assert len(text) <= LIMIT and "2041" in text and "2042" in text


def test_a_long_name_gives_way_to_the_date_and_the_wording(language):
    for day in DAYS:
        text = fitted(language, details(day_text(day), RichText(NAME)))
        assert len(text) <= LIMIT and "2041" in text and "Maria" in text
    for label in (others.YES_THATS, others.THATS_NOT, family.WRITE_TO, family.LINK_FOR):
        text = fitted(language, label(name=NAME))
        before, after = language.plain(label(name="|")).split("|")
        assert len(text) <= LIMIT and text.startswith(f"{before}Maria") and text.endswith(f"…{after}")


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "Wednesday, 25 September 2041"),
        ("de", "Mittwoch, 25. September 2041"),
        ("pt", "qua, 25 de setembro de 2041"),
    ],
)
def test_the_weekday_stays_if_there_is_any_room_for_it(code, expected):
    assert fitted(load_language(code), due_text(Day(date(2041, 9, 25)), UTC)) == expected


def test_an_emoji_is_never_cut_in_two():
    family_emoji = "👩‍👩‍👧‍👦"
    assert fitted(ENGLISH, RichText(family_emoji * 9)) == family_emoji * 4 + "…"


def test_labels_that_are_cut_alike_are_numbered():
    [row] = buttons_in(ENGLISH, rows(*(Choice(RichText(f"{NAME} {n}"), n) for n in "ab")))
    assert [each.label for each in row] == [f"{NAME[:29]}…", f"{NAME[:25]}… (2)"]
