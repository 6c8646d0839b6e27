"""The person's language reaches whatever reads their words. The replies' own language is not at issue."""

import pytest

from tests.steps import overwrite, readable, stored


@pytest.fixture
def german(bot, person):
    person.say("/start")
    overwrite(bot, stored(bot, "HEAD")[0], language={"S": "de"})
    return person


def arrival(bot, person):
    """When the letter comes back."""
    person.unread()
    return next(
        (f"{bot.now:%Y-%m-%d %H:%M}" for _ in bot.runs_until("2028-01-01") if "Quitte" in person.unread()),
        None,
    )


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["Kapsel: Quitte | in einem halben Jahr"], "2027-06-25 20:00"),
        (["Zeitkapsel", "Quitte", "so", "am 3.4. um halb acht"], "2027-04-03 07:30"),
        (["Kapsel: Quitte | 03.04.2027", "/hour halb neun abends"], "2027-04-03 20:30"),
        (["Kapsel: Quitte | 03.04.2027", "/hour 5", "17 Uhr"], "2027-04-03 17:00"),
        (["Kapsel: Quitte | 03.04.2027", "/quiet von 19 bis 21 Uhr"], "2027-04-03 21:00"),
        (["Kapsel: Quitte | 03.04.2027", "/away bis 10. April"], "2027-04-10 20:00"),
        (["Kapsel: Quitte | 03.04.2027", "/away bis 10. April", "/away aus"], "2027-04-03 20:00"),
        (["/birthday 03.04.1990", "Kapsel: Quitte | an meinem Geburtstag"], "2027-04-03 20:00"),
    ],
)
def test_german_decides_when_a_letter_comes(bot, german, messages, expected):
    for text in messages:
        german.say(text)
    assert "Quitte" not in readable(bot)
    assert arrival(bot, german) == expected


@pytest.mark.parametrize(
    "messages", [["capsule: Quitte | in 6 Monaten"], ["/capsule", "Quitte", "in 6 Monaten"]]
)
def test_a_date_in_another_language_is_offered(person, messages):
    replies = [person.say(text) for text in messages][-1]
    assert "Sealed." not in replies
    assert any("25 June 2027" in label for reply in replies for label in reply.buttons)
