"""Recall holds one batch of the diary at a time, and a diary's words have a limit."""

import random
import tracemalloc
from datetime import date, timedelta

import pytest

from tests.importing.steps import bring, days, send, tap, words_of
from tests.steps import JUNE, delivered, seal, stored
from timecapsule.domain import limits
from timecapsule.recall import Memory, batch, recall

TODAY = date(2027, 9, 15)
LIMIT = "characters for one diary"
WORDS = [
    "pond",
    "ponds",
    "picnic",
    "lighthouse",
    "lighthuose",
    "#garden",
    "Jo",
    "bowl",
    "长城",
    "rain",
    "rain",
    "tea",
    "tea",
    "the",
    "and",
    "C++",
]


@pytest.mark.parametrize(
    "question",
    [
        "pond",
        "pond picnic",
        "when did I first see Jo?",
        "lighthuose",
        "lighthouse",
        "garden",
        "去长城",
        "C++ in May",
    ],
)
def test_the_answer_does_not_depend_on_where_batches_end(question, monkeypatch):
    chance = random.Random(question)
    memories = [
        Memory(f"m{n}", TODAY - timedelta(days=n // 2 * 9), " ".join(chance.choices(WORDS, k=4)), "entry")
        for n in range(60)
    ]
    by_key = {memory.key: memory for memory in memories}

    def pages():
        return [
            recall(
                question,
                iter(memories),
                today=TODAY,
                page=page,
                reread=lambda some: [by_key[m.key] for m in some],
            )
            for page in range(3)
        ]

    whole = pages()
    monkeypatch.setattr(batch, "BATCH_MEMORIES", 7)
    assert pages() == whole and whole[0].matches


def test_ten_times_the_words_take_no_more_memory(monkeypatch):
    monkeypatch.setattr(batch, "BATCH_CHARACTERS", 100_000)

    def peak(entries):
        memories = (Memory(f"m{n}", TODAY, f"pond {n} " + "x" * 10_000, "entry") for n in range(entries))
        tracemalloc.start()
        try:
            recall("pond", memories, today=TODAY, reread=lambda some: some)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)  # Loads the language.
    assert peak(400) < 1.2 * peak(40)


def test_entries_and_letters_of_later_batches_are_read_again_to_be_quoted(bot, person, monkeypatch):
    monkeypatch.setattr(batch, "BATCH_MEMORIES", 1)
    seal(person, "A letter about the heron")
    for entry in ("The heron came back", "Rain", "Soup"):
        person.say(f"diary: {entry}")
    delivered(bot, person, JUNE)
    answer = person.say("/recall heron")
    assert "The heron came back" in answer and "A letter about the heron" in answer


def test_past_the_limit_an_entry_is_refused_and_deleting_makes_room(bot, person, monkeypatch):
    monkeypatch.setattr(limits, "DIARY_CHARACTERS", 20)
    person.say("diary: twelve chars")
    assert "Saved" in person.say("diary: eight ch")
    second = person.last
    assert LIMIT in person.say("diary: x") and len(stored(bot, "ENTRY#")) == 2
    assert LIMIT in person.edit(second, "diary: nine char")
    assert "Saved" in person.edit(second, "diary: six ch")
    assert "Saved" in person.say("diary: xy")
    person.press("Delete")
    person.press("Yes, delete")
    assert "Saved" in person.say("diary: ab") and LIMIT in person.say("diary: c")
    seal(person, "Letters are no part of the diary")


def test_a_diary_that_is_past_the_limit_stays_and_recall_says_how_much_it_searched(bot, person, monkeypatch):
    for entry in ("The old heron", "The new otter"):
        person.say(f"diary: {entry}")
    assert "searched only" not in person.say("/recall otter")
    monkeypatch.setattr(limits, "DIARY_CHARACTERS", 20)
    for question in ("/recall otter", "how many entries do I have?", "year in review", "random entry"):
        answer = person.say(question)
        assert "searched only its newest" in answer and "heron" not in answer
    assert words_of(bot, person) == ["The old heron", "The new otter"]


def test_an_import_past_the_limit_is_refused_before_the_tap_or_stopped_after_it(bot, person, monkeypatch):
    monkeypatch.setattr(limits, "DIARY_CHARACTERS", 20)
    refusal = send(bot, person, days(4))
    assert LIMIT in refusal and "Import" not in refusal.buttons
    send(bot, person, days(3))
    offer = person.received[-1]
    person.say("diary: in the way")
    person.press("Import", on=offer)
    bot.run_requested()
    assert LIMIT in person.unread() and words_of(bot, person) == ["note 0", "in the way"]


def test_what_was_imported_counts_towards_the_limit(bot, person, monkeypatch):
    monkeypatch.setattr(limits, "DIARY_CHARACTERS", 20)
    person.say("diary: a")
    bring(bot, person, days(3))
    assert LIMIT in person.say("diary: bc")
    tap(bot, person, "Undo")
    assert "Saved" in person.say("diary: bc")
