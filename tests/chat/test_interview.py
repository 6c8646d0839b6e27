from tests.steps import (
    NEXT_YEAR,
    QUESTIONS,
    delivered,
    files,
    interview,
    readable,
    seal,
    stored,
    words,
    words_in,
)

ANSWERS = [f"quince {number}" for number in range(1, 11)]
SEALED = (
    "Interview sealed. In one year I'll show you exactly who you were today — right before we do this again."
)


def finish(person):
    while "Question" in (replies := person.say("/skip")):
        pass
    assert replies.texts == [SEALED]


def said(number, answer):
    return f'{number}. {QUESTIONS[number - 1]}\n   You said: "{answer}"'


def test_ten_answers_are_sealed_one_by_one_and_return_in_a_year(bot, person):
    replies = person.say("interview me")
    for number, answer in enumerate(ANSWERS, 1):
        assert f"{number}/10\n{QUESTIONS[number - 1]}" in replies
        assert number == 1 or (
            "Saved" in replies and replies.buttons == ["Add more", "Redo", "Skip", "Pause"]
        )
        replies = person.say(answer)
        assert "quince" not in person.chat
    assert replies.texts == [SEALED] and "quince" not in readable(bot)
    assert not delivered(bot, person, "2027-12-25 19:55")
    pairs = "\n".join(said(number, answer) for number, answer in enumerate(ANSWERS, 1))
    assert delivered(bot, person, NEXT_YEAR).texts == [
        f"🪞 One year ago today, this was you:\n\n{pairs}\n\n"
        'How much of this is still true?\nReady for this year\'s interview? Say "interview me".'
    ]


def test_a_late_interview_names_its_day_and_two_in_a_year_are_two(bot, person):
    interview(person, ANSWERS)
    interview(person, ANSWERS)
    late = delivered(bot, person, "2027-12-26 12:00")
    assert [message.text.split("\n")[0] for message in late] == ["🪞 On 25 December 2026, this was you:"] * 2


def test_answers_can_be_added_to_redone_and_skipped(bot, person):
    interview(person, ["one"])
    assert QUESTIONS[0] in person.press("Add more")
    assert QUESTIONS[1] in person.say("and more")
    person.say("wrong")
    assert QUESTIONS[1] in person.press("Redo")
    person.say("right")
    assert QUESTIONS[3] in person.press("Skip")
    finish(person)
    shown = delivered(bot, person, NEXT_YEAR)
    assert said(1, "one\n\nand more") in shown and said(2, "right") in shown
    assert f"{QUESTIONS[2]}\n   You skipped" in shown and len(stored(bot, "PIECE")) == 3


def test_going_back_replaces_an_answer_only_when_a_new_one_comes(bot, person):
    interview(person, ["one", "two"])
    person.say("/back")
    assert QUESTIONS[2] in person.say("/skip")
    person.say("/back")
    assert QUESTIONS[0] in person.say("/back")
    assert QUESTIONS[2] in person.say("uno")
    finish(person)
    shown = delivered(bot, person, NEXT_YEAR)
    assert said(1, "uno") in shown and said(2, "two") in shown


def test_buttons_under_earlier_questions_change_nothing(person):
    [second] = interview(person, ["one"])
    person.say("two")
    for label in ("Add more", "Redo", "Skip"):
        assert "out of date" in person.press(label, on=second)
    assert QUESTIONS[3] in person.say("three")


def test_an_answer_that_skip_overtook_goes_to_its_own_question(bot, person):
    interview(person, ["one"])
    late = person.compose("two")
    bot.advance(seconds=1)
    person.press("Skip")
    person.send(late)
    bot.advance(seconds=5)
    person.say("three")
    finish(person)
    shown = delivered(bot, person, NEXT_YEAR)
    assert said(2, "two") in shown and said(3, "three") in shown


def test_a_reply_to_an_earlier_question_adds_to_that_answer_even_once_sealed(bot, person):
    [first] = person.say("interview me")
    person.say("one")
    assert QUESTIONS[1] in person.reply(first, "more")
    finish(person)
    person.reply(first, "and quince")
    assert "quince" not in person.chat
    assert said(1, "one\n\nmore\n\nand quince") in delivered(bot, person, NEXT_YEAR)
    person.say("interview me")
    assert "over" in person.reply(first, "too late") and "too late" in person.chat


def test_commands_work_in_the_middle_and_all_else_is_an_answer(bot, person):
    answers = ["remember when we met", "tomorrow | deliver in 1 day", "/usr is full", "show me my letter"]
    interview(person, answers[:2])
    seal(person, "a letter", "in 5 years")
    assert "Saved" in person.say("diary: an entry") and "unfinished interview" in person.say("/list")
    for answer in answers[2:]:
        person.say(answer)
    finish(person)
    shown = delivered(bot, person, NEXT_YEAR)
    assert all(said(number, answer) in shown for number, answer in enumerate(answers, 1))


def test_an_ignored_prompt_takes_one_message_at_most_from_an_interview(person):
    person.say("interview me")
    for command in ("/hour", "/delete"):
        person.say(command)
        assert "Question" not in person.say("something else") and "something else" in person.chat
        assert "Question" in person.say("an answer")


def test_pausing_a_draft_or_a_week_of_silence_stops_it_listening(bot, person):
    for step_out in (
        lambda: person.say("/pause"),
        lambda: person.press("Pause"),
        lambda: bot.advance(weeks=1),
    ):
        assert QUESTIONS[0] in person.say("interview me")
        step_out()
        assert "Add to interview" in person.say("a stray thought").buttons
    assert QUESTIONS[1] in person.press("Add to interview")
    person.say("/capsule")
    assert "draft" in person.say("for the draft")
    assert QUESTIONS[1] in person.say("/interview")


def test_cancelling_needs_a_fresh_confirmation(bot, person):
    interview(person, ["one"])
    person.say("/cancel")
    bot.advance(seconds=5)
    person.say("two")
    assert "out of date" in person.press("Discard")
    person.say("/cancel")
    assert "Discarded" in person.press("Discard")
    bot.run_until("2028-06-01")
    assert not person.unread() and not stored(bot, "PIECE")


def test_an_interview_with_no_answers_is_not_sealed(bot, person):
    assert "nothing to seal" in interview(person, ["/skip"] * 10)
    person.say("interview me")
    bot.run_until("2028-06-01")
    assert "🪞" not in person.received and not stored(bot, "HEAD#CAPSULE")


def test_one_left_idle_for_a_year_is_delivered_as_it_stands(bot, person):
    interview(person, ["all I managed"])
    bot.run_until("2027-12-25 19:55")
    shown = delivered(bot, person, NEXT_YEAR)
    assert shown.text.startswith("🪞 One year ago today") and said(1, "all I managed") in shown
    assert QUESTIONS[0] in person.say("interview me")


def test_a_paste_or_album_is_one_answer_even_the_tenth(bot, person):
    person.say("interview me")
    assert person.album([b"a", b"b"]).text.count("Question") == 1
    for answer in ANSWERS[1:9]:
        person.say(answer)
    assert person.paste(words("w", 2000)).text.count(SEALED) == 1
    assert "w1" not in person.chat and not files(person.chat)
    shown = delivered(bot, person, NEXT_YEAR)
    assert files(shown[1:3]) == [("photo", b"a"), ("photo", b"b")] and shown[3].text.startswith(
        f"2. {QUESTIONS[1]}"
    )
    assert words_in(shown.text, "w") == words("w", 2000)


def test_an_answer_that_redo_overtook_replaces_nothing(bot, person):
    interview(person, ["wrong"])
    late = person.compose("two")
    bot.advance(seconds=1)
    person.press("Redo")
    person.send(late)
    bot.advance(seconds=5)
    assert QUESTIONS[2] in person.say("one")
    finish(person)
    shown = delivered(bot, person, NEXT_YEAR)
    assert said(1, "one") in shown and said(2, "two") in shown


def test_an_album_letter_at_the_last_question_is_no_answer(bot, person):
    interview(person, ANSWERS[:9])
    assert (
        QUESTIONS[9] in person.album([b"a", b"b"], "capsule: x | deliver in 10 years", caption_on=1)[-1].text
    )
    assert person.say("ten").texts == [SEALED]
    assert "1 sealed letter and 1 interview" in person.say("/list")
    shown = delivered(bot, person, NEXT_YEAR)
    assert said(10, "ten") in shown and not files(shown)
