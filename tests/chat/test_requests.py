"""What happens to a question or a request in any words."""

import re

import pytest

from benchmarks.plain_requests import HALVES, Outcome, outcome_of, read_cases
from scripts import learn
from tests.steps import seal
from timecapsule.embedding import files, nearest
from timecapsule.language.languages import NAMES
from timecapsule.messages.suggestions import LABELS
from timecapsule.messages.trust import QUESTIONS
from timecapsule.messages.writing_prompts import PROMPTS

KEEPING = ["Seal it", "Add to diary"]


@pytest.mark.parametrize("half", HALVES)
def test_three_requests_in_four_are_met_and_no_diary_sentence_gets_a_suggestion(half):
    cases = [case for case in read_cases() if case.half == half]
    asked = [outcome_of(case) for case in cases if case.wants and case.language == "en"]
    assert asked.count(Outcome.AT_ONCE) + asked.count(Outcome.BY_A_BUTTON) >= 0.75 * len(asked) > 0
    assert not [case for case in cases if not case.wants and outcome_of(case) is Outcome.WRONG_BUTTONS]


def test_the_nearest_thing_comes_before_the_keeping_buttons_and_waits_for_a_tap(person):
    seal(person, "the beans")
    offered = person.say("how do I unregister?")
    assert offered.buttons[0] == "Erase my account" and offered.buttons[-2:] == KEEPING
    assert len(offered.buttons) <= 4
    assert "forget me" in person.press("Erase my account")
    assert "1 sealed letter" in person.say("/list")


def test_a_message_with_suggestions_can_still_be_kept(person):
    person.say("your clock is off by an hour")
    assert "Saved" in person.press("Add to diary")


@pytest.mark.parametrize("code", NAMES)
def test_what_is_learned_comes_from_the_examples_as_they_stand(code):
    assert nearest.learned(code).checksum == learn.checksum(code), "Run make examples."
    assert set(learn.read_examples(code)) <= {*LABELS, *QUESTIONS, "stop_daily", nearest.NOTHING}


def test_no_held_out_case_is_an_example():
    def plain(text):
        return re.sub(r"\W", "", text.lower())

    examples = {
        (code, plain(text))
        for code in NAMES
        for texts in learn.read_examples(code).values()
        for text in texts
    }
    held_out = {(case.language, plain(case.says)) for case in read_cases() if case.half == "held out"}
    assert held_out and not held_out & examples


@pytest.mark.parametrize("name", sorted({*LABELS, *QUESTIONS} - {"skip"}))
def test_every_suggestion_has_a_label_and_does_something(person, monkeypatch, name):
    monkeypatch.setattr(nearest, "suggest", lambda text, language, loosely: (name,))
    person.say("zzz?")
    answer = person.press((LABELS | QUESTIONS)[name].english)
    assert answer.text and "out of date" not in answer and "couldn't handle" not in answer


def test_a_suggestion_to_write_to_someone_keeps_the_name(person):
    person.say("is there a way to send something to Leo?")
    answer = person.press("Write to someone")
    assert "Leo" in answer and "1 year" in answer.buttons


def test_a_statement_never_loads_the_model(person, monkeypatch):
    person.say("/start")
    monkeypatch.setattr(nearest, "load_model", pytest.fail)
    assert person.say("Dear me, I hope you still have this capsule").buttons == KEEPING


def test_without_the_model_the_suggestions_are_help_and_settings(person, monkeypatch, tmp_path):
    person.say("/start")
    monkeypatch.setattr(files, "BESIDE_THE_SOURCE", tmp_path)
    monkeypatch.setattr(files, "cache_folder", lambda: tmp_path)
    assert person.say("can you hook up my outlook somehow?").buttons == ["Help", "Settings", *KEEPING]
    assert person.say("When will it stop raining?").buttons == KEEPING


def test_in_another_language_they_are_help_and_settings(person, monkeypatch):
    monkeypatch.setattr(nearest, "load_model", pytest.fail)
    person.say("/language de")
    assert person.say("kannst du auch singen?").buttons[:2] == ["Hilfe", "Einstellungen"]
    assert len(person.say("Warum bin ich immer so müde?").buttons) == 2


def test_help_leads_to_every_answer_about_trust(person):
    person.say("/help")
    questions = person.press("Can I trust it?").buttons
    answers = set()
    for question in questions:
        answers.add(person.press(question).text)
        person.press("Other questions")
    assert len(answers) == len(questions) == 8


def test_asking_what_if_the_bot_disappears_brings_the_keepsake(bot, person):
    assert "haven't sealed anything" in person.say("what if this bot disappears?")
    seal(person, "the beans")
    person.press("Other questions")
    assert "Keep a copy" in person.press("What if the bot disappears?").buttons
    bot.run()
    assert "keepsake" not in person.unread()
    assert "making your keepsake" in person.say("what if this bot disappears?")
    bot.run()
    assert "Your keepsake" in person.unread()


def test_another_goes_through_every_prompt(bot, person):
    shown = {person.say("I don't know what to write").text}
    for _ in PROMPTS[1:]:
        bot.advance(minutes=1)
        shown.add(person.press("Another").text)
    assert len(shown) == len(PROMPTS) >= 30


def test_the_evening_question_is_set_and_stopped_only_by_a_tap(person):
    assert person.say("remind me to journal at 9:30pm").buttons == ["Ask me at 21:30", *KEEPING]
    assert "already off" in person.say("stop asking me every night")
    assert "21:30" in person.press("Ask me at 21:30")
    assert person.say("stop asking me every night").buttons == ["Stop asking", *KEEPING]
    assert "I won't ask" in person.press("Stop asking")
    assert "already off" in person.say("stop asking me every night")


def test_settings_and_the_book_in_plain_words(person):
    person.say("diary: carols | 3 May 2019")
    assert person.say("open my settings").text == person.say("/settings").text
    assert person.say("make my 2019 book").text == person.say("/book 2019").text


@pytest.mark.parametrize(
    ("language", "phrase", "offered"),
    [
        ("de", "schreib mir bis montag nicht", "28. Dezember"),
        ("de", "meld dich erst wieder ab Montag", "28. Dezember"),
        ("fr", "m'ecris pas avant lundi", "28 déc"),
        ("ru", "я в МСК+2", "UTC+05:00"),
    ],
)
def test_a_colloquial_request_is_offered(person, language, phrase, offered):
    person.say(f"/language {language}")
    assert offered in person.say(phrase).buttons[0]


def test_the_year_may_come_first_for_an_app_in_another_language(bot, person):
    assert "29 December 2031" in person.say("capsule: hello | 29-12-31")
    person.account.user["language_code"] = "ja"
    asked = person.say("capsule: hello | 29-12-31")
    assert "Sealed" not in asked
    assert "2029" in asked.buttons[0] and "2031" in asked.buttons[1]
    assert "31 December 2029" in person.press(asked.buttons[0])
    assert "Sealed" in person.say("capsule: hello | 29-12-2031")
    assert "Sealed" in person.say("capsule: hello | 25-12-35")  # No month has 35 days.


def test_a_question_about_their_schedule_leads_to_now(person):
    for question in ("am I busy on Friday?", "when is my flight?", "what's on my calendar on 5 January?"):
        assert "What's on today" in person.say(question).buttons, question
