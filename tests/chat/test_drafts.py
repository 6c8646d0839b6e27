import pytest

from tests.steps import CONFIRMED, JUNE, QUESTIONS, delivered, readable, seal, stored, words, words_in


@pytest.mark.parametrize("opener", ["/capsule", "time capsule", "Letter to my future self!", "capsule:"])
def test_a_draft_gathers_messages_until_a_tap_seals_it(bot, person, opener):
    assert person.say(opener).buttons == [
        "1 month",
        "6 months",
        "1 year",
        "5 years",
        "10 years",
        "Pick a date",
        "For someone else",
        "Discard",
    ]
    person.say("quince one")
    person.say("remember when quince")
    assert "quince one" in person.chat and "quince" not in readable(bot)
    assert "Friday, 25 June 2027" in person.press("6 months")
    assert "quince" not in person.chat
    assert '"quince one\n\nremember when quince"' in delivered(bot, person, JUNE)


@pytest.mark.parametrize(
    ("last", "letter"),
    [("in 6 months", "one"), ("deliver in 6 months", "one"), ("two | 25 June 2027", "one\n\ntwo")],
)
def test_a_typed_date_seals_a_draft(bot, person, last, letter):
    person.say("capsule: one")
    assert CONFIRMED in person.say(last)
    assert f'"{letter}"' in delivered(bot, person, JUNE)


def test_an_unclear_date_stays_out_of_the_letter_unless_it_is_claimed_for_it(bot, person):
    person.say("capsule: one")
    assert "one exact day" in person.say("next summer")
    assert "in the past" in person.say("Yesterday.")
    person.press("add it to the letter")
    person.say("maybe")
    person.press("6 months")
    assert '"one\n\nYesterday.\n\nmaybe"' in delivered(bot, person, JUNE)


def test_a_new_letter_never_destroys_an_open_draft(bot, person):
    person.say("capsule: one")
    seal(person, "on its own", "in 1 month")
    assert "kept that as a draft" in person.say("capsule: two")
    person.say("in 6 months")
    first, second, *_ = delivered(bot, person, JUNE)
    assert '"on its own"' in first.text
    assert '"two"' in second.text
    person.say("/capsule")
    person.say("tomorrow")
    assert '"one"' in delivered(bot, person, "2027-06-26 20:00")


def test_each_message_leaves_the_chat_a_day_after_it_was_sent_even_at_night(bot, person):
    person.say("/away until 1 March")
    bot.set_clock("2026-12-25 23:00")
    person.say("capsule: quince")
    bot.advance(hours=5)
    person.say("/capsule")
    person.say("medlar")
    bot.run_until("2026-12-26 22:59")
    assert "quince" in person.chat
    bot.run_until("2026-12-26 23:00")
    assert "quince" not in person.chat and "medlar" in person.chat
    bot.run_until("2027-01-01")
    assert "medlar" not in person.chat
    person.say("/capsule")
    person.say("25 June 2027")
    assert '"quince\n\nmedlar"' in delivered(bot, person, JUNE)


def test_an_idle_draft_stops_listening_but_takes_a_stray_by_a_tap(bot, person):
    person.say("capsule: one")
    bot.advance(days=1)
    assert person.say("two").buttons == ["Seal it", "Add to diary", "Add to draft"]
    person.press("Add to draft")
    person.say("25 June 2027")
    assert '"one\n\ntwo"' in delivered(bot, person, JUNE)


def test_discarding_leaves_the_messages_and_destroys_the_pieces(bot, person):
    [answer] = person.say("capsule: quince")
    assert "Discarded" in person.press("Discard")
    bot.run_until("2027-01-01")
    assert "quince" in person.chat and not stored(bot, "PIECE") and not person.unread()
    assert "out of date" in person.press("6 months", on=answer)


def test_discarding_the_only_copy_takes_a_second_tap(bot, person):
    person.say("capsule: quince")
    bot.run_until("2026-12-26 13:00")
    assert "gone for good" in person.press("Discard")
    assert "unfinished draft" in person.say("/list")
    assert "Discarded" in person.press("Discard")


def test_a_message_that_a_button_overtook_still_joins(bot, person):
    person.say("capsule: one")
    late = person.compose("two")
    bot.advance(seconds=1)
    person.press("6 months")
    person.send(late)
    bot.advance(seconds=1)
    assert "Seal it" in person.say("three").buttons
    assert "two" not in person.chat
    assert '"one\n\ntwo"' in delivered(bot, person, JUNE)


def test_an_edit_that_a_button_overtook_still_counts(bot, person):
    person.say("capsule: teh end")
    late = person.compose_edit(person.last, "capsule: the end")
    person.press("6 months")
    person.send(late)
    assert '"the end"' in delivered(bot, person, JUNE)


def test_a_second_tap_does_not_change_the_date(bot, person):
    [answer] = person.say("capsule: one")
    person.press("10 years")
    assert "out of date" in person.press("1 month", on=answer)
    assert not delivered(bot, person, JUNE)


def test_an_edit_replaces_its_piece_in_place(bot, person):
    person.say("capsule: teh first")
    first = person.last
    person.say("second")
    person.edit(first, "capsule: the first")
    person.press("6 months")
    assert '"the first\n\nsecond"' in delivered(bot, person, JUNE)
    assert len(stored(bot, "PIECE")) == 2


@pytest.mark.parametrize(
    ("messages", "mended"),
    [
        (["capsule: one | deliver in 6 zzz"], "capsule: one | deliver in 6 months"),
        (["capsule: one", "in 6 zzz"], "in 6 months"),
        (["capsule: one", "in 600 years"], "in 6 months"),
        (["capsul one | deliver in 6 months"], "capsule: one | deliver in 6 months"),
    ],
)
def test_editing_a_mistake_into_a_good_date_seals(bot, person, messages, mended):
    for message in messages:
        person.say(message)
    assert CONFIRMED in person.edit(person.last, mended)
    [letter] = delivered(bot, person, JUNE)
    assert '\n"one"\n' in letter.text


def test_editing_a_draft_does_not_interrupt_an_interview(person):
    person.say("capsule: teh draft")
    draft = person.last
    person.say("interview me")
    person.edit(draft, "capsule: the draft")
    assert QUESTIONS[1] in person.say("an answer")


def test_editing_a_sealed_letter_or_a_command_does_no_harm(bot, person):
    seal(person, "one")
    assert "already sealed" in person.edit(person.last, "capsule: two | deliver tomorrow")
    person.say("/list")
    assert "changes nothing" in person.edit(person.last, "/forgetme")
    assert not delivered(bot, person, "2027-06-24 20:00")
    [letter] = delivered(bot, person, JUNE)
    assert '"one"' in letter.text


def test_a_stray_becomes_a_letter_as_it_reads_at_the_tap(bot, person):
    person.say("/start")
    assert person.say("teh stray").buttons == ["Seal it", "Add to diary"]
    person.edit(person.last, "the stray")
    person.press("Seal it")
    person.press("6 months")
    assert "stray" not in person.chat
    assert '"the stray"' in delivered(bot, person, JUNE)


@pytest.mark.parametrize(
    ("text", "letter"),
    [
        ("Capsule - remember when | deliver in 6 months", "remember when"),
        ("no prefix | deliver in 6 months", "no prefix"),
        ("Capsule wardrobes\ndeliver in 6 months", "Capsule wardrobes"),
    ],
)
def test_a_mistyped_letter_is_offered_sealing_only(bot, person, text, letter):
    assert person.say(text).buttons == ["Seal it"]
    assert CONFIRMED in person.press("Seal it")
    assert f'"{letter}"' in delivered(bot, person, JUNE)


def test_a_stray_whose_date_has_passed_by_the_tap_is_asked_about(bot, person):
    person.say("hello | deliver in 5 minutes")
    bot.advance(hours=1)
    assert "in the past" in person.press("Seal it")


def test_a_stray_paste_is_sealed_whole_by_one_tap(bot, person):
    whole = words("w", 2000)
    person.paste(f"{whole} | deliver in 6 months")
    assert "w100 w101" not in readable(bot)
    assert CONFIRMED in person.press("Seal it")
    assert "w1" not in person.chat
    assert words_in(delivered(bot, person, JUNE).text, "w") == whole


def test_a_stray_is_never_both_sealed_and_readable(bot, person):
    person.say("quince")
    again = person.compose_press("Add to diary")
    person.press("Add to diary")
    person.press("Seal it")
    assert "already in a capsule" in person.send(again)
    assert "quince" not in readable(bot)


def test_a_stray_deleted_by_its_writer_cannot_be_sealed(person):
    person.say("gone")
    person.account.delete(person.last)
    assert "send it again" in person.press("Seal it")


@pytest.mark.parametrize("way", ["paste", "edit"])
def test_a_letter_whose_date_comes_late_is_still_sealed_apart_from_the_draft(bot, person, way):
    person.say("capsule: for another year")
    if way == "paste":
        person.paste(f"capsule: {words('w', 2000)} | deliver in 6 months")
    else:
        person.say("capsule: w0 | deliver in 6 zzz")
        person.edit(person.last, "capsule: w0 | deliver in 6 months")
    bot.advance(seconds=5)
    person.say("in 1 year")
    letter = delivered(bot, person, JUNE)
    assert '"w0' in letter and "another year" not in letter
    assert '"for another year"' in delivered(bot, person, "2027-12-25 20:00")


@pytest.mark.parametrize(
    ("opener", "late", "letter"), [("/capsule", "two", "two"), ("capsule: one", "capsule: two", "one")]
)
def test_a_button_may_overtake_a_drafts_only_message_but_a_prefix_never_joins(
    bot, person, opener, late, letter
):
    person.say(opener)
    update = person.compose(late)
    person.press("6 months")
    person.send(update)
    assert f'"{letter}"' in delivered(bot, person, JUNE)


def test_a_draft_with_nothing_in_it_goes_without_a_word(bot, person):
    person.say("/capsule")
    bot.run_until("2027-01-05")
    assert not person.unread() and "unfinished" not in person.say("/list")


def test_one_part_of_an_old_stray_paste_is_never_sealed_as_if_it_were_all(bot, person):
    person.say("/start")
    first, last = person.paste(f"{words('w', 1000)} | deliver 25 June 2027")
    bot.run_until("2026-12-26 13:00")
    replies = person.press("Seal it", on=last)
    assert "only this part" in replies and CONFIRMED not in replies
    assert CONFIRMED not in person.press("Seal it", on=first)


def test_an_edit_that_changes_nothing_does_not_reopen_a_discarded_draft(person):
    person.say("capsule: quince")
    person.press("Discard")
    assert person.edit(person.last, "capsule: quince").buttons == ["Seal it"]
    assert "unfinished" not in person.say("/list")


def test_an_overtaken_message_keeps_its_own_date(bot, person):
    person.say("capsule: one")
    late = person.compose("two | deliver in 5 years")
    person.press("1 month")
    assert "25 December 2031" in person.send(late) and not delivered(bot, person, JUNE)


def test_an_edit_that_changes_nothing_does_not_seal_a_deleted_letter_again(bot, person):
    person.say(f"/delete {seal(person, 'one')}")
    person.press("Yes, delete")
    letter = person.account.messages[1]
    assert "haven't sealed" in person.edit(letter, letter.text) and not delivered(bot, person, JUNE)


def test_not_knowing_what_to_write_gets_a_prompt_only_before_the_letter_has_begun(person):
    person.say("/capsule")
    assert "Another" in person.say("I don't know what to write").buttons
    person.say("Dear me,")
    assert "holds 2 messages" in person.say("I don't know what to write")
