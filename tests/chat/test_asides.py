"""Whether a line sent to a draft is said to its reader or to the bot."""

import tomllib
from pathlib import Path

import pytest

from benchmarks.draft_lines import route_in_a_draft
from timecapsule.chat import destinations as to
from timecapsule.language.languages import NAMES
from timecapsule.language.requests import asides
from timecapsule.language.requests.asides import Aside, InterviewAside

LINES = tomllib.loads(Path(__file__).with_name("draft_lines.toml").read_text(encoding="utf-8"))
KINDS = {Aside.TAKE_BACK: "undo", Aside.SHOW: "show", Aside.SOMEONE_ELSE: "whom"}


def placed(text, language="en", to_name=""):
    match route_in_a_draft(text, language, to_name):
        case to.DraftLine():
            return "reader"
        case to.DraftAside(_, aside):
            return KINDS.get(aside, "ask")
        case to.DraftOrder():
            return "whom"
        case to.DraftDate():
            return "when"
    return "ask"


@pytest.mark.parametrize("to_name", ["", "Noah"])
@pytest.mark.parametrize("language", NAMES)
def test_no_line_meant_for_the_reader_is_kept_out(language, to_name):
    assert [line for line in LINES[language]["reader"] if placed(line, language, to_name) != "reader"] == []


@pytest.mark.parametrize("language", NAMES)
def test_six_in_seven_lines_said_to_the_bot_are_understood(language):
    said = [(kind, line) for kind, lines in LINES[language].items() if kind != "reader" for line in lines]
    missed = [line for kind, line in said if placed(line, language) != kind]
    assert len(missed) <= len(said) / 7, missed


def test_in_a_letter_to_one_person_a_dedication_to_another_is_a_line():
    assert placed("This is for Grandpa", to_name="Noah") == "reader"
    assert placed("this letter is for Grandpa", to_name="Noah") == "whom"


@pytest.mark.parametrize(
    ("language", "wait", "change"),
    [
        ("en", "hmm, one moment", "change my answer to the third question"),
        ("ru", "дай подумать", "измени ответ на третий вопрос"),
        ("uk", "хвилинку", "зміни відповідь на питання 3"),
        ("es", "déjame pensar", "cambiar mi respuesta a la tercera pregunta"),
        ("pt", "deixa eu pensar", "mudar minha resposta da terceira pergunta"),
        ("de", "lass mich überlegen", "ich möchte meine Antwort auf die dritte Frage ändern"),
        ("fr", "laisse-moi réfléchir", "changer ma réponse à la troisième question"),
    ],
)
def test_an_interview_hears_a_wait_and_a_change(language, wait, change):
    assert asides.in_interview(wait, language) == (InterviewAside.WAIT, None)
    assert asides.in_interview(change, language) == (InterviewAside.CHANGE, 3)


@pytest.mark.parametrize(
    "answer", ["thinking", "change", "one moment of peace", "change my job", "fix the car"]
)
def test_an_answer_that_only_resembles_one_is_an_answer(answer):
    assert asides.in_interview(answer) is None


def test_a_line_that_ends_in_a_date_clause_is_a_line():
    assert placed("mine again | deliver in 6 months") == "reader"


def test_a_line_that_opens_and_ends_as_an_address_might_is_a_line():
    assert placed("An deinem 18. stoßen wir zusammen an.", "de") == "reader"
