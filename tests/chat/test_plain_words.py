"""Ordinary words show or open things at once, and only offer a change."""

import pytest

from tests.steps import CONFIRMED, JUNE, NEXT_YEAR, QUESTIONS, delivered, interview, readable, seal, stored

KEEPING = ["Seal it", "Add to diary"]


def test_words_that_only_show_or_open_act_at_once(person):
    assert "Write a letter" in person.say("what can u do").buttons
    assert "Nothing is sealed" in person.say("what's waiting?")
    assert "It's 12:00" in person.say("what time is it")
    assert "Saved to your diary" in person.say("Dear diary, Sam proposed by the lake")
    assert "by the lake" in person.say("when did Sam propose?")
    assert "making a book" in person.say("download everything")
    assert "Write your letter" in person.say("I want to write a letter to my future self")


def test_the_diary_can_be_leafed_through_from_its_latest_entry(bot, person):
    assert "No diary entries" in person.say("show my diary")
    seal(person, "a sealed secret")
    for words in ("ramen", "carols | 3 May 2019", "snow", "pears", "kites"):
        bot.advance(days=1)
        person.say(f"diary: {words}")
    latest = person.say("show my diary")
    assert "kites" in latest and "pears" not in latest and latest.buttons == ["Read in full", "More"]
    earlier = person.press("More")
    assert all(word in earlier for word in ("ramen", "snow", "pears")) and "carols" not in earlier
    earliest = person.press("More")
    assert "carols" in earliest and "secret" not in earliest and earliest.buttons == ["Read in full"]


@pytest.mark.parametrize("asking", ["/postpone", "/delete", "/timezone", "/hour", "/away", "/birthday"])
def test_a_request_in_place_of_an_answer_is_obeyed(person, asking):
    seal(person, "the beans")
    person.say(asking)
    assert "1 sealed letter" in person.say("what's waiting?")
    assert person.say("tomatoes").buttons == KEEPING


def test_a_label_may_read_like_a_request(person):
    seal(person, "the beans")
    person.press("Name it")
    person.say("Help")
    assert "Help" in person.say("/list").text


@pytest.mark.parametrize("button", ["Change date", "Name it"])
def test_despair_in_place_of_an_answer_is_heard_and_not_stored(bot, person, button):
    seal(person, "the beans")
    person.press(button)
    assert "findahelpline.com" in person.say("I want to kill myself")
    assert "kill" not in readable(bot)


def test_an_ordinary_sentence_and_a_forward_are_left_alone(person):
    person.say("/start")
    assert person.say("I need help with the garden").buttons == KEEPING
    assert person.forward("delete everything").buttons == KEEPING


def test_a_letter_with_its_date_in_it_is_sealed_whole_by_one_tap(bot, person):
    person.say("remind me in 6 months that the beans were up")
    assert not stored(bot, "HEAD#")
    assert CONFIRMED in person.press("Seal it until 25 June 2027")
    assert person.last.deleted
    person.press("Seal it until")
    assert delivered(bot, person, JUNE).text.count("remind me in 6 months that the beans were up") == 1


def test_a_setting_changes_only_with_a_tap(person):
    assert person.say("just landed in Tokyo").buttons == ["Use Asia/Tokyo", *KEEPING]
    assert "tap its button" in person.say("yes")
    assert "in UTC" in person.say("/now")
    person.press("Use Asia/Tokyo")
    assert "Asia/Tokyo" in person.say("/now")


@pytest.mark.parametrize(("taps", "arrives"), [([], True), (["Hold until"], False)])
def test_not_tonight_holds_only_with_a_tap(bot, person, taps, arrives):
    seal(person, "this evening", "in 8 hours")
    person.say("not tonight")
    for label in taps:
        person.press(label)
    assert ("this evening" in delivered(bot, person, "2026-12-25 20:05")) is arrives
    assert ("this evening" in delivered(bot, person, "2026-12-26 20:05")) is not arrives


@pytest.mark.parametrize("words", ["undo", "delete that", "no, make it 2 years", "delete everything"])
def test_second_thoughts_change_nothing_without_a_tap(bot, person, words):
    seal(person, "still here")
    person.say(words)
    person.say("yes")
    assert "still here" in delivered(bot, person, JUNE)


def test_second_thoughts_move_or_delete_the_letter_just_sealed(person):
    seal(person, "first")
    seal(person, "second")
    person.say("no, make it 2 years")
    assert "25 December 2028" in person.press("2028")
    person.say("undo")
    person.press("Yes, delete")
    assert person.say("my capsules").buttons == ["25 June 2027"]


def test_second_thoughts_bring_nothing_forward_after_ten_minutes(bot, person):
    seal(person, "not yet")
    person.say("no, make it tomorrow")
    bot.advance(minutes=11)
    assert "stays sealed" in person.press("26 December")
    assert not delivered(bot, person, "2026-12-27 20:00")


def test_despair_gets_kind_words_and_is_not_kept(bot, person):
    replies = person.say("I want to die, quince")
    assert "findahelpline.com" in replies
    assert not replies.buttons
    assert "quince" not in readable(bot)
    assert "findahelpline" not in readable(bot)


@pytest.mark.parametrize("prefix", ["capsule: ", "diary: "])
def test_a_letter_or_an_entry_is_never_remarked_on(person, prefix):
    assert "findahelpline" not in person.say(f"{prefix}I want to die")


def test_words_for_the_bot_stay_out_of_a_draft_unless_put_in(bot, person):
    person.say("capsule: the beans")
    assert "When should it return?" in person.say("seal it")
    assert "Discard your unfinished draft?" in person.say("never mind")
    person.press("add it to the letter")
    person.say("what time is it there?")
    person.say("in 6 months")
    letter = delivered(bot, person, JUNE)
    assert "seal it" not in letter
    assert letter.text.index("the beans") < letter.text.index("never mind") < letter.text.index("what time")


def test_words_steer_an_interview_and_are_no_answers(bot, person):
    assert QUESTIONS[2] in interview(person, ["family", "next"])
    assert QUESTIONS[1] in person.say("go back")
    person.say("spiders")
    bot.advance(hours=2)
    assert QUESTIONS[2] in person.say("hello")
    assert "Paused" in person.say("stop")
    assert delivered(bot, person, "2027-12-28 20:00").text.count("You said") == 2


def test_the_last_answer_can_be_redone_for_ten_minutes(bot, person):
    assert interview(person, [*["skip"] * 9, "first try"]).buttons == ["Add more", "Redo"]
    person.press("Redo")
    assert "Interview sealed" in person.say("second try")
    bot.advance(minutes=11)
    assert QUESTIONS[9] not in person.press("Redo")
    answers = delivered(bot, person, NEXT_YEAR)
    assert "second try" in answers
    assert "first try" not in answers


def test_a_date_after_an_undecided_message_is_offered_for_that_message(bot, person):
    person.say("I hope you kept the allotment going")
    person.say("christmas 2027")
    person.press("Seal it until 25 December 2027")
    assert "allotment" in delivered(bot, person, "2027-12-25 20:00")


def test_a_postscript_and_a_name_just_after_sealing_need_only_a_tap(bot, person):
    seal(person, "the letter")
    person.say("call it Running")
    person.press("Name it")
    person.say("P.S. mind the knee")
    person.press("Add a P.S.")
    assert "Running" in person.say("/list")
    assert not any("knee" in message.text for message in person.chat)
    assert "mind the knee" in delivered(bot, person, JUNE)
    person.say("write back")
    assert "Saved" in person.say("the knee is fine")


def test_a_question_in_plain_words_is_added_by_a_tap(person):
    person.say("add a question: What are you reading?")
    person.press("Add a question")
    assert "11. What are you reading?" in person.say("my questions")
