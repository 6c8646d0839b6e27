"""What recall's story leads on to."""

import pytest

from tests.steps import NEXT_YEAR, QUESTIONS, interview, stored, words, words_in


def test_read_in_full_takes_the_place_of_ids(person):
    [saved] = person.say(f"diary: lighthouse {words('w', 200)}")
    name = saved.buttons["Delete"].split()[-1]
    person.say("diary: lighthouse again")
    [story] = person.say("/recall lighthouse")
    assert name not in story.text and "w199" not in story.text
    shown = person.press("Read in full")
    assert words_in(shown.text, "w") == words("w", 200) and "lighthouse again" in shown
    person.press("Delete", on=shown[0])
    person.press("Yes, delete")
    assert person.press("Read in full", on=story).text.count("lighthouse") == 1


def test_a_reply_to_a_story_is_a_linked_entry(bot, person):
    [saved] = person.say("diary: the lighthouse")
    person.say("capsule: an open draft")
    [story] = person.say("/recall lighthouse")
    bot.advance(hours=13)
    assert "Saved" in person.reply(story, "it has been painted since")
    assert stored(bot, "ENTRY#")[1]["about"]["S"] == saved.buttons["Delete"].split()[-1]
    assert "You wrote back to it on 26 December 2026." in person.say("/recall lighthouse")


def test_an_interview_answer_comes_with_its_question(bot, person):
    interview(person, [f"answer w{number}" for number in range(10)])
    bot.run(NEXT_YEAR)
    assert f"{QUESTIONS[3]}\nanswer w3" in person.say("/recall w3")
    assert "answer w9" in person.press("Read in full")


@pytest.mark.parametrize(
    "asked",
    [
        "/onthisday 25 December",
        "/onthisday 2026-12-25",
        "show me December 2026",
        "what did I do on 25 December 2026?",
        "this time last year",
    ],
)
def test_a_day_can_be_asked_for(bot, person, asked):
    person.say("diary: snow on the step")
    bot.set_clock("2027-12-23 12:00")
    person.say("diary: rain")
    shown = person.say(asked)
    assert "snow on the step" in shown and "rain" not in shown


def test_on_this_day_names_what_it_could_not_use(person):
    assert "Nothing from 29 February" in person.say("/onthisday 29 February")
    assert "one day" in person.say("/onthisday June 2026") and "one day" in person.say("/onthisday soup")
