"""What ended one part of a paste: a date clause, or the letter's own words."""

import pytest

from timecapsule.domain.content import Content
from timecapsule.domain.richtext import RichText
from timecapsule.language.pastes import restore_clauses


def first_part(text, clause, rest):
    parts = [Content(RichText(text), clause=RichText(clause)), Content(RichText(rest), continues_paste=True)]
    return restore_clauses(parts)[0].text.text


@pytest.mark.parametrize(
    "clause",
    [
        " | DELIVER in 6 months",
        " | open in 6 months",
        "\nDon't open until 1 May 2030",
        " | for Lena, send on Friday",
        " | доставить через полгода",
        " | не відкривати до 1 травня",
        " | in 6 Monaten öffnen",
        " | entrégamela en 6 meses",
        " | abrir daqui a 6 meses",
        " | à ouvrir dans 6 mois",
    ],
)
def test_an_order_leaves_the_letter_whatever_follows(clause):
    assert first_part("words", clause, "one more thing") == "words"


@pytest.mark.parametrize("clause", [" | in 6 months", " | через полгода", " | für Lena am 3. Mai"])
def test_a_bare_date_leaves_it_before_a_new_sentence(clause):
    assert first_part("words", clause, "P.S. one more thing") == "words"


@pytest.mark.parametrize(
    ("text", "rest"),
    [("Gym", "| 9:00"), ("Gym", "Swim | Monday"), ("Swim | Monday\nGym", "So much"), ("Then", "was the day")],
)
def test_a_bare_date_in_a_table_or_a_sentence_stays(text, rest):
    assert first_part(text, " | Friday", rest) == f"{text} | Friday"
