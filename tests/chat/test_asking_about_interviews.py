"""A delivered interview is found by its questions, whose words its answers seldom repeat."""

import pytest

from tests.steps import NEXT_YEAR, delivered, interview

ANSWERS = ["kin", "losing the farm", "ghosts", "toast", "Ana and Leo", *(f"reply{n}" for n in range(6, 11))]
# What they feared, who mattered, and the whole interview.
ASKED = {
    "en": (
        [
            "what was I most afraid of?",
            "what did I say I was afraid of in my interview?",
            "what was my biggest fear?",
        ],
        "who were the most important people in my life?",
        "show me my interview",
    ),
    "de": (
        ["wovor hatte ich am meisten Angst?", "was habe ich im Interview über meine Angst gesagt?"],
        "wer waren die wichtigsten Menschen in meinem Leben?",
        "zeig mir mein Interview",
    ),
    "es": (
        ["¿de qué tenía más miedo?", "¿qué me daba miedo?"],
        "¿quiénes eran las personas más importantes de mi vida?",
        "muéstrame mi entrevista",
    ),
    "pt": (
        ["do que eu tinha mais medo?", "qual era o meu maior medo?"],
        "quem eram as pessoas mais importantes da minha vida?",
        "mostra a minha entrevista",
    ),
    "fr": (
        ["de quoi avais-je le plus peur ?", "quelle était ma plus grande peur ?"],
        "qui étaient les personnes les plus importantes de ma vie ?",
        "montre-moi mon interview",
    ),
    "ru": (
        ["чего я больше всего боялась?", "чего я боялся в интервью?"],
        "кто были самые важные люди в моей жизни?",
        "покажи моё интервью",
    ),
    "uk": (
        ["чого я найбільше боялася?", "чого я боявся в інтерв’ю?"],
        "хто були найважливіші люди в моєму житті?",
        "покажи моє інтерв’ю",
    ),
}


def come_back(bot, person, answers=ANSWERS):
    interview(person, answers)
    delivered(bot, person, NEXT_YEAR)
    bot.advance(days=30)


@pytest.mark.parametrize("code", ASKED)
def test_a_question_with_no_year_gets_the_answer_that_fits(bot, person, code):
    fears, people, whole = ASKED[code]
    come_back(bot, person)
    person.say(f"/language {code}")
    for question, answer in (*((each, "losing the farm") for each in fears), (people, "Ana and Leo")):
        reply = person.say(question)
        assert [each for each in ANSWERS if f"{each}" in reply and each != "kin"] == [answer], question
    assert "reply7" in person.say(whole)


def test_their_own_question_is_found_and_the_diary_is_still_searched(bot, person):
    person.say("/questions add What are you reading?")
    come_back(bot, person, [*ANSWERS, "Middlemarch"])
    person.say("diary: Afraid of the dentist")
    assert "Middlemarch" in person.say("what was I reading?")
    assert "Middlemarch" in person.say("what was I reading in 2026?")
    assert "Middlemarch" not in person.say("what was I reading in 2024?").text.partition("might be")[0]
    both = person.say("what was I afraid of?")
    assert "losing the farm" in both and "dentist" in both
    assert "farm" not in person.say("when was I afraid of the dentist?")
    assert "reply6" not in person.say("/recall work")


def test_a_word_of_a_question_is_never_said_to_be_missing(bot, person):
    come_back(bot, person)
    guess = person.say("/recall ashamed toast ghosts")
    assert "might be related" in guess and '"ashamed"' not in guess
    assert "nothing with" not in person.say("how many times did I mention habit?")


def test_with_no_year_the_latest_delivered_interview_opens(bot, person):
    assert "haven't finished an interview" in person.say("show me my interview")
    interview(person, ANSWERS)
    sealed = person.say("show me my interview")
    assert "25 December 2027" in sealed and "farm" not in sealed
    delivered(bot, person, NEXT_YEAR)
    interview(person, ["a secret"] * 10)
    bot.advance(days=30)
    reply = person.say("show me my interview")
    assert "losing the farm" in reply and "secret" not in reply
