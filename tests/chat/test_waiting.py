"""Labels, postscripts and absences."""

import pytest

from tests.steps import JUNE, delivered, files, readable, seal, words, words_in


def begin_postscript(person):
    person.press(person.say("/list").buttons[0])
    person.press("Add a P.S.")


@pytest.fixture
def waiting(bot, person):
    """A letter sealed a week ago, and due in June."""
    name = seal(person, "the letter")
    bot.advance(weeks=1)
    return name


def test_a_label_shows_in_the_list_until_it_is_removed(person, waiting):
    assert "isn't sealed" in person.press("Name it")
    person.say("<b>For\nJo</b>")
    listed = person.say("/list")
    assert "<b>For Jo</b>" in listed
    assert listed.buttons == ["25 June 2027 · <b>For Jo</b>"]
    person.press("Name it")
    person.press("Remove the name")
    assert "For Jo" not in person.say("/list")


def test_a_bad_label_is_told_why_and_asked_for_again(bot, person, waiting):
    person.press("Name it")
    assert "61 characters, and my limit for a label is 60" in person.say("x" * 61)
    assert "x" * 61 not in readable(bot)
    assert "Named" in person.say("🌱" * 60)
    person.press("Name it")
    assert "at least one character" in person.say("\u200b")
    assert "🌱" * 60 in person.say("/list")


def test_postscripts_are_sealed_and_come_last_with_their_dates(bot, person, waiting):
    for added in ("quince | deliver tomorrow", "medlar"):
        begin_postscript(person)
        assert "25 June 2027" in person.say(added)
        assert person.last.deleted
        bot.advance(days=1)
    assert "quince" not in readable(bot)
    assert not delivered(bot, person, "2027-06-24 20:00")
    text = delivered(bot, person, JUNE).text
    order = ["the letter", "P.S.", "quince | deliver tomorrow", "You, 1 January", "medlar", "You, 2 January"]
    assert sorted(order, key=text.index) == order
    assert "Written on 25 December 2026" in text


def test_a_postscript_can_be_a_recording_an_album_or_a_paste(bot, person, waiting):
    pasted = words("w", 2000)
    begin_postscript(person)
    person.attach("voice", b"voice")
    begin_postscript(person)
    assert len(person.album([b"one", b"two", b"three"], "our garden", caption_on=1)) == 1
    begin_postscript(person)
    assert len(person.paste(pasted)) == 1
    assert all(message.from_bot for message in person.chat if message.text != "/list")
    bot.telegram.files.expire()
    arrived = delivered(bot, person, JUNE)
    assert [data for _, data in files(arrived)] == [b"voice", b"one", b"two", b"three"]
    assert words_in(arrived.text, "w") == pasted
    assert "our garden" in arrived


def test_only_one_message_is_the_postscript_and_cancel_adds_none(bot, person, waiting):
    begin_postscript(person)
    person.say("/cancel")
    assert "Seal it" in person.say("a stray thought").buttons
    begin_postscript(person)
    person.say("meant for it")
    assert "Seal it" in person.say("another stray thought").buttons
    assert "stray" not in delivered(bot, person, JUNE)


def test_a_postscript_does_not_go_into_an_open_draft(bot, person, waiting):
    person.say("capsule: a draft")
    begin_postscript(person)
    person.say("quince")
    arrived = delivered(bot, person, JUNE)
    assert "quince" in arrived
    assert "a draft" not in arrived


def test_a_postscript_that_is_too_late_or_too_big_stays_in_the_chat(bot, person, waiting):
    bot.set_clock("2027-06-25 19:00")
    begin_postscript(person)
    assert "20 MB" in person.attach("video", b"film", size=21 * 2**20)
    assert not person.last.deleted
    begin_postscript(person)
    assert "the letter" in delivered(bot, person, JUNE)
    assert "can't take a P.S." in person.say("one more thing")
    assert not person.last.deleted


def test_an_absence_with_a_start_holds_only_what_falls_in_it(bot, person):
    seal(person, "before", "2 January 2027")
    seal(person, "during", "3 January 2027")
    person.say("/away from 3 Jan until 10 Jan")
    assert '"before"' in delivered(bot, person, "2027-01-02 20:00")
    assert not delivered(bot, person, "2027-01-10 19:55")
    assert '"during"' in delivered(bot, person, "2027-01-10 20:00")


def test_an_absence_of_hours(bot, person):
    seal(person, "soon", "in 1 hour")
    person.say("/away for 2 hours")
    assert not delivered(bot, person, "2026-12-25 13:55")
    assert '"soon"' in delivered(bot, person, "2026-12-25 14:00")


def test_an_absence_with_no_end_lasts_until_the_tap(bot, person, waiting):
    person.say("/away until I say")
    assert not delivered(bot, person, "2030-01-01 12:00")
    person.say("I'm back")
    assert not delivered(bot, person, bot.now)
    person.press("I'm back")
    assert "the letter" in delivered(bot, person, bot.now)


@pytest.mark.parametrize("phrase", ["until 31 February", "from 10 Jan 2027 until 3 Jan 2027", "banana"])
def test_a_bad_absence_is_asked_about_and_holds_nothing(bot, person, phrase):
    seal(person, "on time", "5 January 2027")
    assert "Until when" in person.say(f"/away {phrase}")
    assert "on time" in delivered(bot, person, "2027-01-05 20:00")


@pytest.mark.parametrize("typed", ["never mind", "cancel"])
def test_backing_out_in_words_is_not_sealed_as_the_postscript(bot, person, waiting, typed):
    begin_postscript(person)
    person.say(typed)
    assert typed not in delivered(bot, person, JUNE)


def test_backing_out_in_words_is_not_taken_as_the_label(person, waiting):
    person.press("Name it")
    person.say("never mind")
    assert "never mind" not in person.say("/list")


def test_planning_a_later_absence_does_not_release_what_is_held(bot, person):
    seal(person, "held", "in 1 day")
    person.say("/away until 1 February")
    bot.set_clock("2027-01-05 12:00")
    person.say("/away from 1 March until 10 March")
    assert not delivered(bot, person, bot.now)
