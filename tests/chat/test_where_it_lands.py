"""Several letters, entries and answers close together, each of which must end up where it was meant to."""

import pytest

from tests.steps import (
    CONFIRMED,
    JUNE,
    NEXT_YEAR,
    delivered,
    files,
    interview,
    open_page,
    readable,
    seal,
    stored,
    words,
)
from timecapsule.domain.limits import DRAFTS
from timecapsule_cli.harness.telegram.refusals import server_error

LETTER = "capsule: a secret | deliver in 6 months"


def test_a_letter_just_after_a_long_entry_is_sealed(bot, person):
    person.say(f"diary: {words('day', 500)}")
    assert CONFIRMED in person.say(LETTER)
    assert "a secret" not in readable(bot)


def test_an_entry_just_after_a_long_letter_is_saved(bot, person):
    seal(person, words("w", 600))
    assert "Saved" in person.say("diary: by the lake")
    assert "lake" not in delivered(bot, person, JUNE)


def test_each_draft_is_its_own_letter_and_one_left_for_a_year_comes_back(bot, person):
    person.say("capsule: for much later")
    person.say("capsule: for June")
    person.say("in 6 months")
    assert "much later" not in delivered(bot, person, JUNE)
    assert "much later" not in delivered(bot, person, "2027-12-25 19:55")
    assert '"for much later"' in delivered(bot, person, NEXT_YEAR)


def test_a_draft_is_resumed_from_the_list_or_as_the_one_touched_last(bot, person):
    first = person.say("capsule: first")[0].buttons["Discard"].split()[-1]
    person.say("capsule: second")
    open_page(person, first)
    person.say("/pause")
    person.say("/capsule")
    person.say("more | in 6 months")
    arrived = delivered(bot, person, JUNE)
    assert '"first\n\nmore"' in arrived
    assert "second" not in arrived


def test_the_limit_on_drafts_stops_only_another_draft(bot, person):
    for number in range(DRAFTS):
        person.say(f"capsule: draft {number}")
    assert f"limit of {DRAFTS} drafts" in person.say("capsule: one too many")
    assert not person.last.deleted
    assert len(stored(bot, "PIECE#")) == DRAFTS
    assert CONFIRMED in person.say(LETTER)
    person.press("Discard")
    assert "as a draft" in person.say("capsule: room again")


@pytest.mark.parametrize("line", ["Night!", "Christmas Day", "one min", "tomorrow 🙂"])
def test_a_sign_off_stays_in_the_letter(bot, person, line):
    person.say("capsule: dear me")
    assert CONFIRMED not in person.say(line)
    person.press("6 months")
    assert f'"dear me\n\n{line}"' in delivered(bot, person, JUNE)


def test_a_sign_off_is_left_out_once_its_date_is_tapped(bot, person):
    person.say("capsule: dear me")
    person.say("Night!")
    assert CONFIRMED in person.press("at 21:00")
    assert '"dear me"' in delivered(bot, person, "2026-12-25 21:00")


@pytest.mark.parametrize("caption_on", [0, 1, 2])
def test_redo_and_then_an_album_that_is_a_letter_keeps_the_old_answer(bot, person, caption_on):
    interview(person, ["the old answer"])
    person.press("Redo")
    bot.advance(seconds=5)
    person.album([b"1", b"2", b"3"], LETTER, caption_on=caption_on)
    bot.run_until("2026-12-29")
    assert files(delivered(bot, person, JUNE)) == [("photo", b"1"), ("photo", b"2"), ("photo", b"3")]
    answers = delivered(bot, person, NEXT_YEAR)
    assert 'You said: "the old answer"' in answers
    assert files(answers) == []


def test_redo_and_then_an_album_replaces_the_answer_and_destroys_the_old(bot, person):
    interview(person, ["the old answer"])
    person.press("Redo")
    bot.advance(seconds=5)
    person.album([b"1", b"2"])
    answers = delivered(bot, person, NEXT_YEAR)
    assert files(answers) == [("photo", b"1"), ("photo", b"2")]
    assert len(stored(bot, "PIECE#")) == 2


@pytest.mark.parametrize(
    ("at", "answer", "photos"), [("12-26 11:00", CONFIRMED, 3), ("12-26 13:00", "again", 0)]
)
def test_a_caption_added_to_an_album_seals_all_of_it_or_says_why_not(bot, person, at, answer, photos):
    person.album([b"1", b"2", b"3"])
    bot.run_until(f"2026-{at}")
    assert answer in person.edit(person.last, LETTER)
    assert len(files(person.chat)) == 3 - photos
    assert len(files(delivered(bot, person, "2027-06-26 20:00"))) == photos


def test_what_was_to_leave_the_chat_still_leaves_after_forgetme(bot, person, telegram):
    person.say("capsule: a secret draft")
    telegram.refuse("deleteMessage", server_error(), times=None)
    seal(person, "a secret letter")
    person.say("/forgetme")
    person.say("forget me")
    bot.run()
    assert person.chat.text.count("a secret") == 2
    telegram.recover()
    bot.run_until("2026-12-25 14:00")
    assert "a secret" not in person.chat
    assert stored(bot, ("HEAD", "PIECE#")) == []


@pytest.mark.parametrize("write", [1, 2])
def test_an_open_that_races_a_message_shows_the_letter_once(bot, person, outgoing, write):
    capsule = seal(person, "old words")
    bot.run(JUNE)
    racing = person.compose("diary: meanwhile")
    outgoing.before(lambda: bot.post(racing), to="dynamodb.TransactWriteItems", at=write)
    person.say(f"/open {capsule}")
    bot.run_until("2027-06-25 21:00")
    assert "Saved" in person.received
    assert person.received.text.count("old words") == 2  # One is its delivery.


@pytest.mark.parametrize("question", ["/recall lake", "/onthisday"])
def test_a_reply_that_quotes_is_never_stored_and_follows_a_failed_send_once(bot, person, telegram, question):
    person.say("diary: the frozen lake")
    bot.set_clock(NEXT_YEAR)
    update = person.compose(question)
    telegram.refuse("sendMessage", server_error())
    assert person.send(update).status == 503
    assert "frozen" not in repr(stored(bot, "RECEIPT#"))
    assert person.send(update).text.count("the frozen lake") == 1
    assert person.send(update) == []


def test_editing_the_date_of_one_letter_does_not_seal_another_draft(bot, person):
    person.say("capsule: for much later")
    bot.advance(minutes=1)
    person.say("capsule: a quick note")
    person.say("tomorrow")
    date_line = person.last
    bot.advance(minutes=1)
    person.say("/capsule")
    assert CONFIRMED not in person.edit(date_line, "in 2 days")


def test_an_edit_that_changes_nothing_seals_nothing(person):
    person.say("capsule: the day we met")
    person.say("/pause")
    person.say("14 March")
    person.press("Add to draft")
    assert CONFIRMED not in person.edit(person.last, "14 March")


def test_an_edit_never_seals_an_empty_letter(bot, person):
    person.say("capsule: dear me")
    person.say("a second line")
    person.edit(person.last, "capsule: | deliver in 6 months")
    assert bot.run(JUNE)["status"] != "INCOMPLETE"


def test_mending_the_date_seals_the_whole_draft_that_began_with_a_bare_prefix(bot, person):
    person.say("capsule:")
    person.say("capsule: first | deliver 31 June 2027")
    opening = person.last
    person.say("second")
    person.edit(opening, "capsule: first | deliver 25 June 2027")
    assert '"first\n\nsecond"' in delivered(bot, person, JUNE)


@pytest.mark.parametrize("before", ["a reply to a capsule", "/diary"])
def test_an_album_is_whole_though_its_first_picture_was_taken_for_an_entry(bot, person, before):
    seal(person, "old words", "in 1 day")
    [letter] = delivered(bot, person, "2026-12-26 20:00")
    if before == "/diary":
        person.say(before)
    about = {"media_group_id": "1", "reply_to": None if before == "/diary" else letter}
    person.attach("photo", b"1", **about)
    person.attach("photo", b"2", LETTER, **about)
    assert files(delivered(bot, person, "2027-06-26 20:00")) == [("photo", b"1"), ("photo", b"2")]
