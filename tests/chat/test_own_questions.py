"""The person's own interview questions."""

import json

from tests.chat.test_remembering import export
from tests.steps import NEXT_YEAR, QUESTIONS, delivered, interview

READING, EATING = "What are you <b>reading</b>?", "What are you eating?"
THE_TEN = ["skip"] * 10


def test_a_bad_question_is_told_why_and_the_rest_stay(person):
    assert "201 characters" in person.say(f"/questions add {'x' * 201}")
    assert "question 11" in person.say(READING)
    assert "already ask" in person.say(f"/questions add {READING.upper()}")
    assert "already ask" in person.say(f"/questions add {QUESTIONS[0]}")
    for number in range(4):
        person.say(f"/questions add Number {number}?")
    assert "My limit is 5" in person.say("/questions add A sixth?")
    shown = person.say("/questions")
    assert f"11. {READING}" in shown
    assert shown.buttons == [f"Remove question {number}" for number in range(11, 16)]


def test_a_second_tap_on_remove_takes_no_other_question(person):
    person.say(f"/questions add {READING}")
    person.say(f"/questions add {EATING}")
    person.say("/questions")
    person.press("Remove question 11")
    person.press("Remove question 11")
    assert f"11. {EATING}" in person.say("/questions")


def test_an_interview_keeps_the_questions_that_it_asked(bot, person):
    person.say(f"/questions add {READING}")
    person.say(f"/questions add {EATING}")
    assert f"Question 11/12\n{READING}" in interview(person, THE_TEN)
    person.say("/questions")
    person.press("Remove question 11")
    assert EATING in person.say("Emma")
    assert "Interview sealed" in person.say("plums")
    text = delivered(bot, person, NEXT_YEAR).text
    assert text.index(READING) < text.index("Emma") < text.index(EATING) < text.index("plums")


def test_compare_and_the_book_line_answers_up_by_question(bot, person):
    person.say(f"/questions add {READING}")
    person.say(f"/questions add {EATING}")
    interview(person, [*THE_TEN, "Emma", "plums"])
    bot.run(NEXT_YEAR)
    person.say("/questions")
    person.press("Remove question 11")
    interview(person, [*THE_TEN, "pears"])
    assert "pears" not in person.say("/compare 11")
    bot.run("2028-12-25 20:00")

    assert person.say("/compare").buttons[10:] == [f"11. {EATING}", f"12. {READING[:25]}…"]
    eating = person.press(EATING)
    assert eating.text.index("plums") < eating.text.index("pears")
    assert "Emma" not in eating
    assert "pears" not in person.press(READING[:25])
    assert "Which question?" in person.say("/compare 13")

    _, archive = export(bot, person)
    book, data = archive["book.html"].decode(), json.loads(archive["timecapsule.json"])
    assert "<b>reading" not in book
    assert book.rindex("Emma") < book.rindex(EATING) < book.rindex("plums") < book.rindex("pears")
    assert [opened["questions"][10:] for opened in data["opened"]] == [[READING, EATING], [EATING]]


def test_an_interview_can_be_for_another_day(bot, person):
    assert "doesn't exist" in person.say("/interview 31 February")
    assert "25 December 2031" in person.say("in 5 years")
    for answer in THE_TEN[1:]:
        person.say(answer)
    person.say("first try")
    person.press("Redo")
    assert "25 December 2031" in person.say("flying cars")
    assert not delivered(bot, person, "2031-12-24 20:00")
    assert "flying cars" in delivered(bot, person, "2031-12-25 20:00")


def test_an_unfinished_interview_keeps_its_later_day(bot, person):
    person.say("/interview in 5 years")
    person.say("family")
    assert "family" not in delivered(bot, person, "2031-12-24 20:00")
    assert "family" in delivered(bot, person, "2031-12-25 20:00")
