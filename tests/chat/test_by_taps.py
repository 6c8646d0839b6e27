"""Seeing and taking back what a draft holds, picking a day, and saving what came together."""

import pytest

from tests.steps import JUNE, QUESTIONS, delivered, files, interview, readable, seal, stored


def pick(person, *labels):
    for label in ("Pick a date", *labels):
        replies = person.press(label)
    return replies


def shown(bot, person):
    person.press("Show it")
    bot.run()


def test_a_child_is_written_to_with_taps_voice_notes_and_a_name(bot, person):
    person.say("/capsule")
    person.press("For someone else")
    assert "Who is it for?" in person.attach("voice", b"one")[-1].text
    person.say("Mia")
    assert "holds 2 messages" in person.attach("voice", b"two")
    assert "This goes to Mia on Friday, 3 May 2030" in pick(person, "2030", "May", "3")
    assert not {"1 year", "Back"} & set(person.chat.buttons)


def test_each_line_gets_one_short_answer_in_place_of_the_last(person):
    for text in ("/capsule", "one", "two"):
        replies = person.say(text)
    assert replies.texts == ["Added. Your draft holds 2 messages."]
    assert person.chat.buttons.count("1 year") == 1


def test_a_second_tap_on_one_button_takes_out_nothing_more_and_a_line_can_be_put_back(bot, person):
    person.say("capsule: one")
    [answer] = person.say("two")
    assert "holds 1 message." in person.press("Take it out")
    assert "out of date" in person.press("Take it out", on=answer)
    person.press("Put it back")
    person.album([b"a", b"b"])
    person.press("Take it out")
    person.press("6 months")
    letter = delivered(bot, person, JUNE)
    assert '"one\n\ntwo"' in letter and not files(letter)


def test_taking_out_the_only_copy_takes_a_second_tap(bot, person):
    person.say("capsule: one")
    bot.run_until("2026-12-27")
    person.say("/capsule")
    assert "gone for good" in person.press("Take it out")
    assert "Taken out" in person.press("Take it out")


def test_undo_acts_at_once_only_straight_after_the_line(bot, person):
    person.say("capsule: one")
    person.say("a slip")
    assert "Taken out" in person.say("undo")
    bot.advance(seconds=5)
    person.say("on her 18th birthday")
    assert "Shall I take this message" in person.say("that wasn't part of the letter")
    person.press("6 months")
    assert '"one"' in delivered(bot, person, JUNE)


@pytest.mark.parametrize("ending", ["seal", "discard", "a day", "forget"])
def test_a_shown_draft_leaves_the_chat(bot, person, ending):
    person.say("capsule: quince")
    person.attach("voice", b"medlar")
    shown(bot, person)
    copies = [message for message in person.received if "quince" in message.text or message.file]
    assert len(copies) == 2 and "quince" not in readable(bot)
    if ending == "forget":
        person.say("/forgetme")
        person.say("forget me")
    elif ending != "a day":
        person.press("6 months" if ending == "seal" else "Discard")
    if ending in ("a day", "forget"):
        bot.run_until("2026-12-26 12:10")
    assert all(message.deleted for message in copies)


def test_a_draft_sealed_before_the_run_is_not_shown(bot, person):
    person.say("capsule: quince")
    person.press("Show it")
    person.press("6 months")
    bot.run()
    assert "quince" not in person.received and not stored(bot, "CHORE")


def test_words_to_a_draft_that_has_stopped_listening_can_be_added(bot, person):
    person.say("capsule: one")
    bot.advance(hours=2)
    assert person.say("Do you remember Kyoto?").buttons[-1] == "Add to draft"
    person.press("Add to draft")
    bot.advance(hours=2)
    person.say("25 June 2027")
    person.press("Friday, 25 June 2027")
    assert '"one\n\nDo you remember Kyoto?"' in delivered(bot, person, JUNE)


def test_the_picker_is_one_message_and_offers_only_days_that_can_be_chosen(person):
    person.say("capsule: one")
    [picker] = person.press("Pick a date")
    assert list(picker.buttons) == [*map(str, range(2026, 2038)), "Later"]
    assert not person.press("Later") and "2038" in picker.buttons
    person.press("Earlier")
    person.press("2026")
    assert list(picker.buttons) == ["December", "Back"]
    person.press("December")
    assert list(picker.buttons) == [*map(str, range(26, 32)), "Back"]


def test_postponing_offers_only_later_days(bot, person):
    person.say(f"/postpone {seal(person, 'x')}")
    pick(person, "2027", "June")
    assert next(iter(person.chat[-1].buttons)) == "26"
    assert "Postponed" in person.press("26")


@pytest.mark.parametrize(
    ("opening", "labels", "answer"),
    [
        ("/away", ("2027", "March", "4"), "4 March 2027"),
        ("/together", ("2027", "March", "4"), "4 March 2027"),
        ("/interview someday", ("2029", "March", "4"), "4 March 2029"),
        ("capsule: x | deliver on my 30th birthday", ("Earlier", "2004", "March", "4"), "4 March 2034"),
        ("capsule: x | to Mia when she turns 18", ("2022", "March", "4"), "4 March 2040"),
    ],
)
def test_a_day_can_be_picked_wherever_one_is_asked_for(person, opening, labels, answer):
    person.say(opening)
    assert answer in pick(person, *labels)


@pytest.mark.parametrize(
    "data", ["p-1 > seal x", "2030-13 > seal x", "- 9999-12-31 seal x", "2030-02-31 > new"]
)
def test_a_forged_picker_button_is_out_of_date(person, data):
    person.say("/capsule")
    assert "out of date" in person.press(data=f"pick {data}")


def test_one_tap_seals_the_files_that_came_with_a_message(bot, person):
    person.attach("voice", b"long before")
    bot.advance(minutes=5)
    for data in (b"one", b"two"):
        person.attach("voice", data)
        bot.advance(seconds=100)
    person.say("for the drawer")
    assert "the 2 files that came with it" in person.press("Seal it")
    person.press("6 months")
    letter = delivered(bot, person, JUNE)
    assert "for the drawer" in letter and files(letter) == [("voice", b"one"), ("voice", b"two")]


def test_one_tap_puts_them_in_one_entry(bot, person):
    person.attach("voice", b"one")
    person.album([b"two", b"three"])
    assert "the 1 file" in person.press("Add to diary")
    bot.run()
    [entry] = stored(bot, "ENTRY#")
    assert repr(entry).count("file_id") == 3


def test_write_back_is_offered_for_an_hour(bot, person):
    seal(person, "are you happy?")
    bot.run(JUNE)
    assert person.say("mostly, yes I am").buttons[0] == "Write back"
    assert "Saved beside that memory" in person.press("Write back")
    assert not person.say("thank you").buttons
    bot.advance(minutes=61)
    assert "Write back" not in person.say("it rained").buttons


@pytest.mark.parametrize("prefix", ["add to my diary:", "Запиши в дневник:", "ajoute à mon journal :"])
def test_a_longer_diary_prefix(person, prefix):
    assert person.say(f"{prefix} it rained").texts == ["Saved to your diary: 25 December 2026."]


def test_an_evenings_messages_are_one_entry_from_which_each_can_be_taken(bot, person):
    person.say("/daily 21:00")
    bot.run("2026-12-25 21:00")
    for text in ("made quince jam", "a slip"):
        person.say(text)
        bot.advance(minutes=4)
    person.press("Take it out")
    person.say("a secret")
    secret = person.last
    bot.advance(minutes=4)
    person.attach("photo", b"the jar")
    person.edit(secret, "capsule: a secret | in 6 months")
    [entry] = map(repr, stored(bot, "ENTRY#"))
    assert "quince jam" in entry and "file_id" in entry and "slip" not in entry
    assert "a secret" not in readable(bot)
    assert '"a secret"' in delivered(bot, person, JUNE)


def test_an_interview_waits_and_goes_back(person):
    interview(person, ["one", "two"])
    assert "Take your time" in person.say("let me think")
    assert QUESTIONS[0] in person.say("change my answer to the first question")
    assert QUESTIONS[2] in person.say("uno")


def test_only_the_first_confirmation_asks_about_the_zone(person):
    assert "Change time zone" in person.say("capsule: one | in 1 year").buttons
    assert "time zone" not in person.say("capsule: two | in 1 year")
    assert "UTC" in person.press("That's right")


def test_an_album_for_someone_does_not_take_an_earlier_file_to_them(bot, person):
    [offer] = person.attach("voice", b"private")
    person.album([b"one", b"two"], "for you | deliver to Leo in 2 years", caption_on=1)
    assert "Leo" not in person.press("Seal it", on=offer)
    person.press("6 months")
    assert files(delivered(bot, person, JUNE)) == [("voice", b"private")]


def test_add_to_draft_takes_only_its_own_file(bot, person):
    person.say("capsule: one")
    bot.advance(hours=2)
    person.attach("photo", b"private")
    person.attach("voice", b"meant")
    person.press("Add to draft")
    person.press("6 months")
    assert files(delivered(bot, person, JUNE)) == [("voice", b"meant")]


def test_a_file_on_its_way_to_the_diary_is_not_sealed_as_well(bot, person):
    [first], [second] = person.attach("voice", b"one"), person.attach("voice", b"two")
    person.press("Add to diary", on=first)
    assert "out of date" in person.press("Seal it", on=second)


def test_a_plain_seal_it_acts_on_no_reader_that_its_offer_did_not_name(person):
    [offer] = person.say("letter to Leo in 2 years: hello")
    [key] = (data.split()[1] for label, data in offer.buttons.items() if label == "Add to diary")
    said = person.press(on=offer, data=f"take {key}")
    assert "Sealed" not in said and "1 year" in said.buttons


def test_an_album_is_sealed_as_its_caption_says_only_at_the_tap(bot, person):
    offer = person.album([b"one", b"two"], "letter to Leo in 2 years: hello")
    assert "Leo" not in readable(bot).replace(offer.text, "")
    assert "This goes to Leo" in person.press(offer.buttons[0])


def test_a_draft_that_is_shown_as_its_writer_leaves_goes_from_the_chat(bot, outgoing, person):
    person.say("capsule: quince")
    person.press("Show it")
    person.say("/forgetme")
    outgoing.before(lambda: person.say("forget me"), to="telegram.sendMessage")
    bot.run()
    assert "quince" in person.received
    bot.run_until("2026-12-25 13:00")
    assert "quince" not in person.chat


def test_a_draft_listens_for_an_hour_after_a_late_answer(bot, person):
    held_up = person.compose("capsule: one")
    bot.advance(hours=3)
    person.send(held_up)
    bot.advance(minutes=30)
    assert "holds 2 messages" in person.say("two")


def test_a_draft_sealed_as_it_is_shown_leaves_the_chat_though_the_run_dies(bot, outgoing, person):
    def seal_it_and_fail():
        person.press("6 months")
        outgoing.fail("crash after", to="dynamodb.Transact", at=2)  # The first meets the sealing.

    person.say("capsule: quince")
    person.press("Show it")
    outgoing.before(seal_it_and_fail, to="telegram.sendMessage")
    bot.run()
    assert "quince" in person.received
    outgoing.recover()
    bot.run_until("2026-12-25 12:30")
    assert "quince" not in person.chat


@pytest.mark.parametrize(
    ("fault", "is_asked"), [("lost reply", True), ("crash after", True), ("throttle", False), (None, False)]
)
def test_the_writer_deletes_a_shown_draft_if_the_bot_cannot(bot, outgoing, person, fault, is_asked):
    person.say("capsule: quince")
    person.press("Show it")
    if fault:
        outgoing.fail(fault, to="telegram.sendMessage")
    bot.run()
    bot.run_until("2026-12-25 12:30")
    person.press("6 months")
    assert ("quince" in person.chat) == is_asked
    assert sum("please delete it yourself" in text for text in person.received.texts) == is_asked
