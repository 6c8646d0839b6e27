"""Recall reads most entries by a short cut, which must agree with reading them in full."""

import json

import pytest

from tests.steps import overwrite, stored
from timecapsule.storage.entry_pages import UsualEntry, read_page


@pytest.fixture
def entry(bot, person):
    person.say("diary: Filed the tax return.")
    person.say("diary: Rowed across the bay.")
    return stored(bot, "ENTRY#")[1]


@pytest.mark.parametrize(
    "change",
    [{"format": {"N": "3"}}, {"written_on": {"S": "one day"}}, {"text": {"S": "Rowed across the bay."}}],
)
def test_an_entry_that_cannot_be_read_raises_the_alarm_and_hides_no_other(bot, person, entry, change):
    overwrite(bot, entry, **change)
    assert "Rowed" not in person.say("/recall rowed across the bay")
    assert "item left untouched" in bot.logs
    assert "Filed" in person.say("/recall tax")


def test_an_entry_from_an_earlier_life_is_not_found(bot, person, entry):
    overwrite(bot, entry, life={"N": str(int(entry["life"]["N"]) - 1)})
    assert "Rowed" not in person.say("/recall rowed across the bay")
    assert "Filed" in person.say("/recall tax")


@pytest.mark.parametrize(
    ("text", "is_usual"), [("Café 🌱", True), ("Half an emoji \ud83c", False)], ids=["whole", "half"]
)
def test_a_page_gives_its_words_and_where_the_next_begins(text, is_usual):
    item = {
        "format": {"N": "2"},
        "life": {"N": "7"},
        "message": {"S": "key"},
        "written_on": {"S": "2027-01-04"},
        "text": {"M": {"text": {"S": text}}},
    }
    last = {"pk": {"S": "person"}, "sk": {"S": "entry"}}
    page = read_page(7, json.dumps({"Items": [item], "LastEvaluatedKey": last}).encode())
    [found] = page["Items"]
    assert isinstance(found, UsualEntry) == is_usual
    assert (found.text.fields.text.value if is_usual else found["text"]["text"]) == text
    assert page["LastEvaluatedKey"] == last
