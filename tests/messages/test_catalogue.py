"""Every sentence that a person reads is in the catalogue, and the catalogue holds nothing else."""

import ast
import re
from pathlib import Path

import pytest

from scripts.messages import TEMPLATE, TRANSLATED, as_file, collect
from tests.messages.flows import FLOWS, take
from tests.render.writings import words_outside_brackets
from timecapsule.domain.due import HORIZON_YEARS
from timecapsule.language.dates import Reason
from timecapsule.language.dates.question import MAX_PHRASE
from timecapsule.language.languages import NAMES
from timecapsule.messages.catalogues import LOCALES
from timecapsule.messages.writing import WHY_ASKING

ROOT = Path(__file__).parents[2]
MESSAGES = LOCALES.parent


def test_the_template_is_up_to_date():
    assert TEMPLATE.read_bytes() == as_file(collect()), "Run `make messages`"


def names_read(path):
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    read = (node for node in nodes if isinstance(node, ast.Name | ast.Attribute))
    return {getattr(node, "attr", None) or node.id for node in read if isinstance(node.ctx, ast.Load)}


def test_every_text_is_used():
    sources = [*MESSAGES.parent.rglob("*.py"), *(ROOT / "cli").rglob("*.py")]
    used = set().union(*map(names_read, sources))
    defined = [
        (path.stem, name)
        for path in MESSAGES.glob("*.py")
        for name in re.findall(r"(?m)^([A-Z_]+) = ", path.read_text(encoding="utf-8"))
    ]
    assert len(defined) > 200
    assert [f"{module}.{name}" for module, name in defined if name not in used] == []


def test_every_reason_for_asking_has_its_text_and_names_the_real_limit():
    assert WHY_ASKING.keys() == set(Reason)
    assert f" {HORIZON_YEARS} years" in WHY_ASKING[Reason.TOO_FAR].english
    assert f" {MAX_PHRASE} characters" in WHY_ASKING[Reason.TOO_LONG].english


@pytest.fixture
def speaker(bot, pseudo_language):
    bot.app_language = pseudo_language
    return bot.person()


# The person's words, ids, zones, commands and the name of a forward's author.
NOT_TRANSLATED = r"zzz|\b[2-9b-df-hj-km-np-tv-xz]{6,7}\b|\b[A-Z]\w+/[\w/+-]+|/[a-z]+|A Friend"


@pytest.mark.parametrize("flow", FLOWS)
def test_no_sentence_or_label_bypasses_the_catalogue(bot, speaker, flow):
    for step in FLOWS[flow]:
        replies = take(step, bot, speaker, TRANSLATED[0])
        assert replies, step
        for shown in (*replies.texts, *replies.buttons, *(key["text"] for key in speaker.account.keyboard)):
            if shown in (own_name for own_name, _ in NAMES.values()):
                continue
            whole = shown + "⟧" * (shown.count("⟦") - shown.count("⟧"))  # A label may have been cut.
            rest = re.sub(NOT_TRANSLATED, "", whole)
            assert words_outside_brackets(rest) == set(), (step, shown)
            assert re.findall(r"\w*[a-z]\w*", rest) == [], (step, shown)


def test_an_apology_is_in_the_persons_language(speaker, monkeypatch):
    monkeypatch.setattr("timecapsule.chat.dispatch.dispatch", lambda turn: 1 / 0)
    assert speaker.say("/list").text.startswith("⟦SORRY")
