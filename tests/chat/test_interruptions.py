"""Words for the bot stay out of an answer, a letter and the evening's entry, in every language."""

import tomllib
from pathlib import Path

import pytest

from tests.chat.test_asides import placed
from tests.steps import delivered, readable
from timecapsule.language.languages import NAMES
from timecapsule.language.requests import asides
from timecapsule.language.requests.asides import Aside, EveningAside, InterviewAside
from timecapsule.messages import family, others, writing
from timecapsule.messages.language import load_language

LINES = tomllib.loads(Path(__file__).with_name("interruptions.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("language", NAMES)
def test_each_kind_is_heard(language):
    lines = LINES[language]
    for kind, line in lines["interview"].items():
        assert asides.in_interview(line, language) == (InterviewAside[kind], None), line
    for kind, line in lines["draft"].items():
        assert Aside[kind] in [each.aside for each in asides.in_draft(line, language)], line
        assert placed(line, language) != "reader", line
    for kind, line in lines["evening"].items():
        assert (asides.in_evening(line, language) or [None])[0] is EveningAside[kind], line


@pytest.mark.parametrize("language", NAMES)
def test_their_own_words_are_left_alone(language):
    for line in LINES[language]["own"]:
        heard = asides.in_interview(line, language), asides.in_evening(line, language), placed(line, language)
        assert heard == (None, None, "reader"), line


@pytest.mark.parametrize(
    ("line", "button"),
    [
        ("I need a break, let's finish later", "Carry on"),
        ("I'm tired, can we do this another time?", "Carry on"),
        ("what do you mean?", "Skip"),
        ("ok I'm back", "Skip"),
        ("how many more of these are there?", "Skip"),
        ("can anyone else read this?", "That was my answer"),
    ],
)
def test_an_interruption_replaces_no_answer(bot, person, line, button):
    for said in ("interview me", "quince jam", "can I go back to the last question?"):
        person.say(said)
    assert {button, "That was my answer"} <= set(person.say(line).buttons)
    person.say("interview me")
    for _ in range(9):
        person.say("/skip")
    answers = delivered(bot, person, "2027-12-25 20:00")
    assert "quince jam" in answers and line not in answers


def test_a_pause_can_be_made_the_answer(person):
    person.say("interview me")
    person.say("I need a break")
    assert "Question 2/10" in person.press("That was my answer")


def test_interruptions_stay_out_of_the_letter(bot, person):
    person.say("capsule: first line")
    answers = {
        "wait, can anyone else read this?": "Other questions",
        "hang on, someone's at the door": "Take your time",
        "ok I'm back": "holds 1 message",
        "take out the bit about the door": "Which message",
        "I'll finish this tomorrow": "Paused",
    }
    for line, answer in answers.items():
        said = person.say(line)
        assert answer in " ".join([said.text, *said.buttons])
        assert "No, add it to the letter" in said.buttons
    assert "Your draft is open again. It holds 1 message." in person.say("/capsule")
    person.say("in 6 months")
    assert '"first line"' in delivered(bot, person, "2027-06-25 20:00")


@pytest.mark.parametrize("order", ["take this out", "delete this"])
def test_a_reply_takes_out_the_message_that_it_is_to(bot, person, order):
    person.say("capsule: first line")
    person.say("about the door")
    door = next(message for message in person.chat if message.text == "about the door")
    person.say("last line")
    assert "won't be sent" in person.reply(door, order)
    assert "holds" not in person.reply(door, order)
    person.say("in 6 months")
    letter = delivered(bot, person, "2027-06-25 20:00")
    assert "first line" in letter and "last line" in letter and "door" not in letter


@pytest.mark.parametrize("language", NAMES)
def test_the_readers_birthday_is_offered(bot, language):
    bot.app_language = language
    person, plain = bot.person(), load_language(language).plain
    person.say("capsule for Luiza: first line")
    said = person.say(LINES[language]["born"])
    assert plain(family.OFFER_BIRTHDAY(name="Luiza")) in said
    person.press(said.buttons[-1])
    assert plain(family.EIGHTEENTH) in person.say("/capsule").buttons
    assert plain(writing.HOLDS(count=2)) in person.say(LINES[language]["born"])


@pytest.mark.parametrize("answer", [None, "typed"])
@pytest.mark.parametrize("language", NAMES)
def test_an_age_in_a_draft_for_nobody_leads_to_the_reader_and_her_birthday(bot, language, answer):
    bot.app_language = language
    person, plain = bot.person(), load_language(language).plain
    person.say("capsule: first line")
    assert plain(writing.WHOSE_BIRTHDAY) in person.say(LINES[language]["age"])
    asked = person.say("Luiza") if answer else person.press(plain(others.FOR_NAME(name="Luiza")))
    assert plain(family.WHEN_BORN(name="Luiza")) in asked
    assert "2038" in person.say(LINES[language]["born"])


@pytest.fixture
def question(bot, person):
    person.say("/daily 21:00")
    return delivered(bot, person, "2026-12-25 21:00")[-1]


@pytest.mark.parametrize("as_a_reply", [False, True])
def test_a_request_is_not_the_evenings_answer(bot, person, question, as_a_reply):
    for line in ("can you show me how this goes?", "can you ask at 10 instead, 9 is too early"):
        said = person.say(line, reply_to=question if as_a_reply else None)
        assert "Add to diary" in said.buttons and line not in readable(bot)
    assert "22:00" in said.buttons[0]
    assert "Saved to your diary" in person.say("made quince jam")


def test_the_evening_question_can_be_ended_in_its_answer(bot, person, question):
    line = "you can stop asking me in the evenings now"
    assert person.say(line).buttons and line not in readable(bot)


def test_declining_a_question_is_no_answer(person):
    person.say("interview me")
    said = person.say("I'd rather not answer this one")
    assert "Question 2/10" in said and "Saved" not in said


@pytest.mark.parametrize(
    "line",
    [
        "hang on, he's crying, back in a sec",
        "the crying bit wasn't for the letter",
        "no! remove the last two messages",
        "will my husband be able to see what I write?",
        "please send this on his 18th birthday, same as his dad's",
        "can I still add more later?",
    ],
)
def test_a_parents_asides_stay_out_of_the_letter(line):
    assert placed(line, "en") != "reader"


def test_requests_do_not_join_the_evenings_entry(bot, person, question):
    person.say("made quince jam")
    person.say("buy milk")
    assert "Add to diary" in person.say("no that wasn't for the diary").buttons
    assert "Taken out of your diary" in person.press("Take it out")
    assert "22:00" in person.say("ask me at 10pm instead").buttons[0]
    kept = readable(bot)
    assert "quince jam" in kept and not any(words in kept for words in ("buy milk", "10pm", "the diary"))
    person.press(person.say("delete today's entry").buttons[0])
    assert "quince jam" not in readable(bot)


def test_an_entry_that_tells_of_arriving_is_saved_and_offers_the_zone(bot, person, question):
    said = person.say("back home in Denver now")
    assert "Saved to your diary" in said and "back home in Denver now" in readable(bot)
    assert "America/Denver" in person.press(said.buttons[-1])
