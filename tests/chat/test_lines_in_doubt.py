"""A line that could be for the bot or for the reader, and the tap that says which it was."""

import pytest

from benchmarks.draft_lines import route_in_a_draft
from tests.steps import delivered

TO_THE_BOT = "I was talking to you"
TO_THE_READER = "No, add it to the letter"


def sealed_and_delivered(bot, person):
    assert "This returns to you" in person.press("1 month")
    return delivered(bot, person, "2027-01-25 20:00").text


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "Will anyone read this?"),
        ("en", "do you post actual paper letters too"),
        ("ru", "Я передумала."),
        ("uk", "Іншій людині."),
        ("es", "¿Alguien va a leer esto?"),
        ("pt", "Foi sem querer."),
        ("de", "Kann das jemand lesen?"),
        ("fr", "Oublie ça."),
    ],
)
def test_it_joins_with_a_button(language, line):
    assert route_in_a_draft(line, language).is_in_doubt


@pytest.mark.parametrize("line", ["Do you remember Kyoto?", "Show me what you're made of.", "Love, Grandma"])
def test_a_plain_line_gets_no_such_button(line):
    assert not route_in_a_draft(line, "en").is_in_doubt


def test_without_a_tap_it_is_delivered_to_the_reader_that_the_letter_had(bot, person):
    for line in ("capsule: quince jam", "Send it to the moon.", "Will anyone read this?"):
        person.say(line)
    letter = sealed_and_delivered(bot, person)
    assert "Send it to the moon." in letter and "Will anyone read this?" in letter


def test_the_tap_takes_a_question_out_and_answers_it(bot, person):
    person.say("capsule: quince jam")
    person.say("Will anyone read this?")
    replies = person.press(TO_THE_BOT)
    assert "holds 1 message" in replies and "encrypted" in replies
    assert "anyone" not in sealed_and_delivered(bot, person)


def test_the_tap_readdresses_the_letter_and_leaves_one_set_of_buttons(person):
    person.say("capsule: quince jam")
    person.say("send it to leo")
    replies = person.press(TO_THE_BOT)
    assert sum("1 year" in reply.buttons for reply in replies) == 1
    assert "This goes to leo" in person.press("1 year")


def test_the_tap_only_offers_to_take_back_the_message_before(bot, person):
    for line in ("capsule: quince jam", "plum jam", "The last part was wrong."):
        person.say(line)
    assert "Shall I take this message out" in person.press(TO_THE_BOT)
    person.press("Take it out")
    letter = sealed_and_delivered(bot, person)
    assert "quince jam" in letter and "plum jam" not in letter and "wrong" not in letter


@pytest.mark.parametrize("reader", ["", "Mia"])
def test_a_line_that_is_put_back_gives_the_letter_its_reader_back(person, reader):
    person.say(f"capsule for {reader}: quince jam" if reader else "capsule: quince jam")
    assert "for Paris" in person.say("Send it to Paris.")
    assert "holds 2 messages" in person.press(TO_THE_READER)
    assert (f"This goes to {reader}" if reader else "This returns to you") in person.press("1 year")


def test_a_reader_whose_name_fits_no_button_is_asked_for_again(person):
    person.say("capsule for Александра Константиновна: quince jam")
    person.say("Send it to Paris.")
    assert "Who is it for?" in person.press(TO_THE_READER)


def test_a_last_line_that_sends_a_thing_somewhere_stays_in_the_letter(bot, person):
    assert "Sealed" not in person.say("capsule: Finish the novel.\nSend it to the editor on Friday.")
    assert "Send it to the editor on Friday." in sealed_and_delivered(bot, person)


@pytest.mark.parametrize("reader", ["my future wife", "my best mate"])
def test_a_reader_who_has_no_name_yet_is_still_a_reader(person, reader):
    person.say("capsule: quince jam")
    assert f"This goes to {reader}" in person.say(f"send to {reader} on 3 May 2040")


def test_a_date_is_never_offered_without_the_reader_that_was_named_beside_it(person):
    person.say("capsule: quince jam")
    assert not any("2040" in label for label in person.say("send it to whoever cares on 3 May 2040").buttons)


def test_putting_a_line_back_does_not_undo_a_reader_chosen_since(person):
    person.say("capsule for Mia: quince jam")
    person.say("Send it to Paris.")
    person.press("For someone else")
    person.say("Tom")
    replies = person.press(TO_THE_READER)
    assert "It's for Tom" in replies and "Who is it for?" in replies
