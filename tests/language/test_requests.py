"""Plain words. The wordings in test_requests_cases.jsonl are model-written."""

import json
from pathlib import Path

import pytest

from timecapsule.language.commands import says_forget_me
from timecapsule.language.requests import (
    DraftWord,
    Intent,
    InterviewWord,
    Meaning,
    dated_letter,
    in_draft,
    in_interview,
    understand,
)

LINES = Path(__file__).with_name("test_requests_cases.jsonl").read_text(encoding="utf-8").splitlines()
LONG = "The garden is coming along and the beans are up. " * 40


@pytest.mark.parametrize("case", list(map(json.loads, LINES)), ids=lambda case: case["says"])
def test_a_wording_has_its_meaning(case):
    intent = understand(case["says"])
    meaning = intent.meaning.name.lower() if intent else "other"
    assert ("letter" if dated_letter(case["says"]) else meaning) == case["means"]


@pytest.mark.parametrize(
    ("text", "meaning", "argument"),
    [
        ("hey bot, can u search ramen pls 🍜", Meaning.RECALL, "ramen"),
        ("When did Sam propose?", Meaning.RECALL, "When did Sam propose?"),
        ("no, make it 2 years", Meaning.REDATE, "2 years"),
        ("change the date", Meaning.REDATE, ""),
        ("I live in São Paulo now", Meaning.PLACE, "São Paulo"),
        ("set my time zone to UTC+2", Meaning.PLACE, "UTC+2"),
        ("not right now", Meaning.BREAK, ""),
        ("no letters for the rest of the week", Meaning.BREAK, "this week"),
        ("I'm away from 3 Jan until 10 Jan", Meaning.BREAK, "from 3 Jan until 10 Jan"),
        ("send my letters at 8am", Meaning.HOUR, "8am"),
        ("I was born on 14 March 1990", Meaning.BIRTHDAY, "14 March 1990"),
        ("when should I leave for the dentist?", Meaning.LEAVE, "dentist"),
        ("what date is in 100 days?", Meaning.WORK_OUT_DATE, "in 100 days"),
        ("what day was 4 July 1976?", Meaning.WORK_OUT_DATE, "4 July 1976"),
        ("what day was the wedding?", Meaning.RECALL, "what day was the wedding?"),
        ("how many days till my birthday", Meaning.WORK_OUT_DATE, "my birthday"),
        ("can you speak German?", Meaning.LANGUAGE, "German"),
        ("add a question: What made you laugh?", Meaning.QUESTIONS, "What made you laugh?"),
        ("P.S. I got the job!", Meaning.POSTSCRIPT, "I got the job!"),
        ("call it Running", Meaning.LABEL, "Running"),
        ("show me my letter", Meaning.PEEK, ""),
        pytest.param(LONG + "I want to kill myslef. " + LONG, Meaning.DESPAIR, "", id="long"),
    ],
)
def test_an_intent_carries_its_argument(text, meaning, argument):
    assert understand(text) == Intent(meaning, argument)


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("remind me in 2 years and 3 days that I was here", "in 2 years and 3 days"),
        ("remind me on May 1, 2030 to call Jo", "on May 1, 2030"),
        ("remind me on 14 Jan. 9am London time that it is over", "on 14 Jan. 9am London time"),
        ("remind me to call Jo on 14 March in 10 years", "on 14 March in 10 years"),
        ("Note to self for next Christmas: one day at a time", "next Christmas"),
        pytest.param(LONG + "Don't open until 1 May 2030. " + LONG, "1 May 2030", id="long"),
    ],
)
def test_a_date_is_never_cut_short(text, phrase):
    assert dated_letter(text) == (phrase,)


@pytest.mark.parametrize("text", ["remind me what I did in June", "tell me when we went to Rome in 2025"])
def test_a_question_about_the_past_is_no_letter(text):
    assert dated_letter(text) == ()


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Done!", DraftWord.DONE),
        ("ok that’s it, seal it", DraftWord.DONE),
        ("never mind", DraftWord.CANCEL),
        ("I'm done with that job", None),
        ("well done", None),
    ],
)
def test_only_a_whole_message_ends_a_draft(text, word):
    assert in_draft(text) is word


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("skip this one please", InterviewWord.SKIP),
        ("go back", InterviewWord.BACK),
        ("Stop.", InterviewWord.PAUSE),
        ("hello?", InterviewWord.GREETING),
        *((answer, None) for answer in ("family", "nothing", "no", "stop smoking", "my back", "next year")),
    ],
)
def test_a_short_answer_stays_an_answer(text, word):
    assert in_interview(text) is word


@pytest.mark.parametrize("text", ["", "🙂", "\ud800", "a" * 5000, "i really " * 2000], ids=len)
def test_nonsense_means_nothing(text):
    assert understand(text) is None
    assert dated_letter(text) == ()


@pytest.mark.parametrize("typed", ['"forget me"', "„vergiss mich“", "« oublie-moi »"])
def test_the_words_that_confirm_forgetting_may_keep_their_quotation_marks(typed):
    assert says_forget_me(typed)
