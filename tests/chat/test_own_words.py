"""Requests as people really put them: with a reason beside them, a name in them, or at an awkward moment."""

import re

import pytest

from tests.steps import delivered, open_page, readable, seal
from timecapsule.language.among import evening_hours_among


@pytest.mark.parametrize(
    ("language", "text", "hours"),
    [
        ("en", "can you go back to asking at half 9", ["21:30"]),
        ("en", "9 is too early, make it 10", ["22:00", "21:00"]),
        ("en", "every night at 8.15 please", ["20:15"]),
        ("en", "i work nights so ask at 7 in the morning", ["07:00"]),
        ("en", "make it 07:30", ["07:30"]),
        ("en", "remind me to journal at 7am", ["07:00"]),
        ("de", "um 2 Uhr nachts", ["02:00"]),
        ("en", "ask me in the evening", []),
        ("en", "ask me at nine at night", ["21:00"]),
        ("de", "lieber um halb acht", ["19:30"]),
        ("ru", "давай в 8 утра", ["08:00"]),
    ],
)
def test_an_hour_among_other_words_is_in_the_evening(language, text, hours):
    assert [f"{hour:%H:%M}" for hour in evening_hours_among(text, language)] == hours


def test_the_evening_question_is_begun_and_given_its_hour_in_plain_words(person):
    person.say("/start")
    person.say("hiya i want to keep a diary, can you ask me every evening how my day went")
    assert "At what time?" in person.press("Set the evening question")
    assert "21:30" in person.say("half 9")
    for typed, hour in (
        ("9:30", "09:30"),
        ("7am", "07:00"),
        ("0730", "07:30"),
        ("2 at night", "02:00"),
        ("9", "21:00"),
    ):
        assert hour in person.say(f"/daily {typed}")


@pytest.mark.parametrize(
    ("said", "label", "answer"),
    [
        ("im on nights next week so can you ask me at 6pm instead", "Ask me at 18:00", "at 18:00"),
        ("were off to whitby for the weekend, dont ask me til monday", "28 Dec", "Monday, 28 December"),
        ("cba with the diary tonight sorry", "No entry tonight", "nothing more for today"),
        ("i want to write a letter to myself for next year", "Write a letter", "Write your letter"),
    ],
)
def test_a_request_is_no_answer_to_the_evening_question(bot, asked, said, label, answer):
    assert "Add to diary" in asked.say(said).buttons
    assert said not in readable(bot)
    assert answer in asked.press(label)


def test_the_question_can_still_be_answered_after_its_hour_is_changed(asked):
    asked.say("/daily 22:00")
    assert "Saved" in asked.say("Quiet one today, did the big shop")


def test_an_answer_in_doubt_is_saved_until_a_tap_says_that_it_was_none(bot, asked, monkeypatch):
    monkeypatch.setattr(
        "timecapsule.embedding.nearest.nearest",
        lambda text, language, loosely=False: ("daily",) if loosely and "quince" in text else (),
    )
    assert "Saved" in asked.say("quince o'clock is 10 now")
    assert "Ask me at 22:00" in asked.press("I was talking to you").buttons
    assert "quince" not in readable(bot)
    answered = asked.say("A quiet day")
    assert "Saved" in answered and "I was talking to you" not in answered.buttons


def test_a_days_entries_are_shown_and_deleted_by_naming_the_day(bot, person):
    person.say("diary: massive row with Dave | yesterday")
    person.say("diary: quince jam")
    person.say("can you bring up yesterdays entry for me, i forget what i put")
    shown = person.press("Show my entries")
    assert "row with Dave" in shown and "quince" not in shown
    person.say("can you delete yesterdays entry, we made up")
    assert "row with Dave" in person.press("Delete an entry")
    person.press("Yes, delete")
    assert "Dave" not in readable(bot) and "quince jam" in readable(bot)


@pytest.mark.parametrize(
    ("language", "said", "answer"),
    [
        ("en", "When does Tommy get his?", "1 June 2034"),
        ("en", "I'd like to add something to Tommy's letter", "P.S."),
        ("en", "we fell out, please cancel the letter to Tommy", "It's for Tommy"),
        ("de", "kannst du mir sagen, wann Tommys Brief rausgeht?", "1. Juni 2034"),
    ],
)
def test_a_readers_name_leads_to_their_letter(person, language, said, answer):
    person.say("capsule: plum jam | to Lucy on 3 May 2033")
    person.say("capsule: quince jam | to Tommy on 1 June 2034")
    person.say(f"/language {language}")
    first = person.say(said).buttons[0]
    assert "Tommy" in first
    assert answer in person.press(first)


def test_what_cannot_be_taken_back_names_the_reader(bot, person):
    person.say("capsule: quince jam | to Carol on 3 June 2029")
    for command in ("/postpone", "/delete"):
        person.say(command)
        assert "It's for Carol" in person.press("2029")


def test_a_second_thought_about_the_day_is_offered_with_that_day(person):
    seal(person, "quince jam")
    person.say("actually can you change the date of that to 14 March 2028, thats my birthday")
    assert "14 March 2028" in person.press("2028")


def test_a_date_after_a_silence_is_offered_for_the_draft_and_not_as_a_letter(bot, person):
    person.say("capsule for Tommy: quince jam")
    bot.advance(hours=3)
    stray = person.say("Work hard and be kind")
    assert "It's for Tommy" in stray and "Add to draft" in stray.buttons
    assert "Open the draft" in person.say("Okay I'm back. Where were we?").buttons
    assert "Seal it" not in " ".join(person.say("That's all. Send it June 1st 2034").buttons)
    assert "This goes to Tommy" in person.press("2034")


def test_a_letter_with_its_own_date_can_also_join_an_idle_draft(bot, person):
    person.say("capsule: quince jam")
    bot.advance(hours=3)
    assert "Add to draft" in person.say("remind me in 2 years that the jam was good").buttons


@pytest.mark.parametrize("days", [0, 2])
def test_a_message_in_the_middle_is_taken_out_by_taps(bot, person, days):
    person.say("capsule: quince jam")
    person.attach("voice", b"OggS pills")
    person.say("plum jam")
    bot.advance(days=days)
    bot.run()
    person.say("/capsule")
    person.press("Show it")
    assert [label[:8] for label in person.press("Take out an earlier one").buttons] == [
        "1. Words",
        "2. Voice",
        "3. Words",
    ]
    taken = person.press("2. Voice")
    if days:
        assert "2. Voice or file" in taken and "gone for good" in taken
        taken = person.press("Take it out")
    assert "holds 2 messages" in taken
    person.press("1 month")
    letter = delivered(bot, person, "2027-01-27 20:00")
    assert "quince jam" in letter and "plum jam" in letter and not any(message.file for message in letter)


def test_a_question_in_a_draft_that_no_rule_answers_gets_the_nearest_answer(person):
    person.say("capsule for Sophie: quince jam")
    person.say("Will she need to have Telegram to get it?")
    assert "card" in person.press("What if nobody opens the link?")


@pytest.mark.parametrize(
    ("said", "gone"), [("the second one", "plum"), ("1", "quince"), ("the last one", "fig")]
)
def test_which_message_to_take_out_can_be_typed(bot, person, said, gone):
    for line in ("capsule: quince jam", "plum jam", "fig jam", "take out the bit about the jam", said):
        person.say(line)
    assert "holds 2 messages" in person.press("Take it out")
    person.press("1 month")
    letter = delivered(bot, person, "2027-01-25 20:00").text
    assert letter.count(" jam") == 2 and gone not in letter and "one" not in letter.split()


@pytest.mark.parametrize("line", ["Be kind to your sister.", "First of many!", "Eighteen already"])
def test_writing_on_drops_the_question_of_which_message(person, line):
    person.say("capsule: quince jam")
    person.say("take out the bit about the jam")
    assert "holds 2 messages" in person.say(line)


def test_a_sentence_that_answers_no_prompt_can_still_be_saved(bot, person):
    person.say("/daily")
    assert "13:00" not in str(person.say("Survived week one. fish and chips on the couch").buttons)
    assert "Saved" in person.press("Add to diary")


def test_an_hour_with_a_reason_beside_it_is_offered(person):
    person.say("/daily")
    assert "Ask me at 20:30" in person.say("8.30 is better, kids are down by then").buttons


@pytest.mark.parametrize("way", ["answer", "clause", "button"])
def test_writing_about_yesterday_does_not_stand_in_for_today(bot, asked, way):
    bot.run_until("2026-12-26 07:30" if way == "answer" else "2026-12-26 12:00")
    asked.say(
        {"answer": "quince jam", "clause": "diary: quince | yesterday", "button": "diary: Yesterday, quince"}[
            way
        ]
    )
    if way == "button":
        asked.press("File under")
    asked.unread()
    bot.run_until("2026-12-26 21:05")
    assert "What happened today?" in asked.unread()


def test_catching_up_leaves_tonights_question_open(asked):
    asked.say("diary for yesterday: quince jam")
    assert "25 December" in asked.say("Built the trampoline")


@pytest.mark.parametrize(
    ("language", "entry"), [("en", "on tuesday a wombat came"), ("de", "am Dienstag kam Oma")]
)
def test_an_entry_that_names_a_weekday_can_be_filed_under_it(person, language, entry):
    person.say(f"/language {language}")
    assert "22" in person.say(f"diary: {entry}").buttons[-1]


def test_a_name_is_taken_without_the_words_around_it(bot, person):
    person.say("capsule: quince jam")
    person.press("For someone else")
    assert "It's for Alasdair." in person.say("It's for Alasdair")
    person.press("1 year")
    bot.advance(minutes=1)
    person.press("Sign differently")
    assert "signed Granny Mira," in person.say("Granny Mira please")


def test_a_letter_for_an_occasion_keeps_its_readers_name(person):
    person.say("/start")
    person.say("I would like to write a letter to my husband Alasdair for our golden wedding")
    assert "It's for Alasdair" in person.press("Write to someone")


def test_a_second_line_can_join_a_postscript(bot, person):
    open_page(person, seal(person, "quince jam", "in 1 month"))
    person.press("Add a P.S.")
    person.say("plum jam")
    person.press("Add more")
    person.say("And be kind to your sister.")
    assert "be kind" not in readable(bot)
    assert "be kind to your sister" in delivered(bot, person, "2027-01-25 20:00")


def test_a_question_about_trust_is_answered_after_other_words(person):
    person.say("/start")
    assert (
        "Other questions" in person.say("Before I do any more, can anybody else read these letters?").buttons
    )


def test_more_with_a_day_clause_files_only_itself(asked):
    asked.say("Ran 10k")
    assert "24 December" in asked.say("we went to see Mum | yesterday")
    assert "10k" in asked.say("what happened today?")


def test_undo_after_filing_a_part_means_that_part(asked):
    asked.say("Ran 10k")
    asked.say("Yesterday we saw Mum")
    asked.press("File under")
    assert "saw Mum" in asked.say("undo")


def test_a_late_answer_that_was_taken_for_a_request_is_filed_under_its_evening(bot, asked):
    bot.run_until("2026-12-26 07:30")
    asked.say("cba with the diary tonight sorry")
    assert "25 December" in asked.press("Add to diary")


def test_words_after_asking_to_write_a_letter_are_not_the_evenings_answer(bot, asked):
    asked.say("i want to write a letter to myself for next year")
    assert "Seal it" in asked.say("I hope the quince tree lived").buttons
    assert "quince" not in readable(bot)


def test_an_old_skip_button_leaves_a_later_question_open(bot, asked):
    asked.say("cba with the diary tonight sorry")
    bot.run_until("2026-12-26 21:05")
    assert "out of date" in asked.press("No entry tonight")
    assert "Saved" in asked.say("Built the trampoline")


def test_catching_up_on_three_days_makes_three_entries(asked):
    [wednesday] = asked.say("On Wednesday the furnace quit")
    asked.say("Yesterday I had lunch with Denise")
    asked.press("File under 24")
    asked.say("Today was quiet and it snowed")
    asked.press("File under 23", on=wednesday)
    for day, word in (("today", "snowed"), ("yesterday", "Denise"), ("on 23 December 2026", "furnace")):
        told = asked.say(f"what happened {day}?").text
        assert [each for each in ("snowed", "Denise", "furnace") if each in told] == [word]


def test_todays_weekday_is_not_taken_for_last_weeks(person):
    assert person.say("diary: Friday sale went well").buttons == ["Change day", "Delete"]


def test_taking_back_with_a_reason_stays_out_of_the_entry(bot, asked):
    asked.say("I do love that man")
    assert "Take it out" in asked.say("delete that, too soppy").buttons
    assert "soppy" not in readable(bot)


def test_giving_a_granddaughter_her_name_need_not_end_her_card(bot, person):
    person.say("/start")
    person.press("Write to someone")
    person.press("Granddaughter")
    person.say("quince jam")
    code = re.search(r"start=(\w+)", person.press("1 year").text)[1]
    bot.advance(hours=2)
    person.press("Change recipient")
    assert "may be one person" in person.say("Aoife")
    person.press("Merge")
    assert "now for Aoife" in person.press("Yes")
    aoife = bot.person()
    aoife.say(f"/start {code}")
    assert "quince jam" in delivered(bot, aoife, "2027-12-25 20:00")
