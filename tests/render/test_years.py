from dataclasses import replace
from datetime import date

import pytest

from tests.render.writings import (
    BRACKETED,
    MOTION,
    PHOTO,
    calendar_names_outside_the_catalogue,
    content,
    opened,
    words_outside_brackets,
)
from timecapsule.domain.memories import Entry
from timecapsule.domain.richtext import RichText, styled
from timecapsule.render.questions import line_up
from timecapsule.render.years import anniversaries, on_this_day, side_by_side

FIRST, SECOND, *_ = line_up(())

THEN, TODAY = date(2027, 2, 20), date(2029, 2, 20)


def styled_as(kind, reply):
    return [reply.text[span.start : span.end] for span in reply.spans if span.kind == kind]


@pytest.mark.parametrize(
    ("today", "dates"),
    [
        (date(2029, 2, 28), [(2, 28), (2, 29)]),
        (date(2028, 2, 28), [(2, 28)]),
        (date(2028, 2, 29), [(2, 29)]),
        (date(2029, 3, 1), [(3, 1)]),
    ],
)
def test_the_dates_that_count_as_today(today, dates):
    assert anniversaries(today) == dates


def test_a_day_is_told_oldest_first_and_a_live_photo_is_mentioned_once():
    entry = Entry("1-1", date(2028, 2, 20), RichText("Rain {again}"))
    letter = opened("k7m2qx", THEN, content("The sea", PHOTO), content("", MOTION))
    assert on_this_day([entry], [letter], TODAY).text.text == (
        "On this day:\n\n"
        '20 February 2027, 2 years ago, in your letter:\n"[photo] The sea"\n\n'
        '20 February 2028, 1 year ago, in your diary:\n"Rain {again}"'
    )


@pytest.mark.parametrize(
    "show", [lambda one: on_this_day([], [one], TODAY).text, lambda one: side_by_side([one], FIRST).text]
)
def test_forwarded_words_are_set_apart_under_their_author(show):
    quoting = replace(content(forwarded_from="{Rui}"), text=styled("his", "blockquote"))
    hers = content("hers", None, "Ines"), content("", PHOTO, "Ines")
    reply = show(opened("k7m2qx", THEN, content("mine"), *hers, quoting, content("mine too"), question=1))
    assert (
        "mine\n\nForwarded from Ines\nhers\n\n[photo]\n\nForwarded from {Rui}\nhis\n\nmine too" in reply.text
    )
    assert styled_as("blockquote", reply) == ["hers\n\n[photo]", "his"]


def test_a_long_answer_is_cut_and_says_where_the_rest_is():
    reply, choices = side_by_side([opened("k7m2qx", THEN, content("word " * 9000), question=1)], FIRST)
    assert reply.text.endswith('word…"') and choices[0][0].data == "do open k7m2qx"
    assert 11_000 < len(reply) < 12_200


def test_no_word_bypasses_the_catalogue():
    entries = [Entry(f"{n}-1", THEN, RichText("1 " * 400)) for n in range(41)]
    contents = content("1", PHOTO), content("2", None, "3")
    capsules = [opened("1", THEN, *contents), opened("2", THEN, *contents, question=1)]
    replies = [
        on_this_day([], [], TODAY, BRACKETED),
        on_this_day(entries, [], TODAY, BRACKETED),
        on_this_day([], capsules, TODAY, BRACKETED),
        side_by_side([], FIRST, BRACKETED),
        side_by_side(capsules[1:], FIRST, BRACKETED),
        side_by_side(capsules[1:], SECOND, BRACKETED),
    ]
    text = "\n".join(reply.text for reply, _ in replies)
    assert words_outside_brackets(text) == set()
    assert calendar_names_outside_the_catalogue(text) == []
    assert "⟦[photo]⟧" in text
    assert "⟦Forwarded from 3⟧" in text
