"""Every sentence that a person reads is in the catalogue, and the catalogue holds nothing else."""

import ast
import re
from pathlib import Path

import pytest
from babel.messages.mofile import write_mo

from scripts.messages import TEMPLATE, as_template, collect
from tests.render.writings import words_outside_brackets
from tests.steps import overwrite, stored
from timecapsule.domain.commands import COMMAND_NAMES
from timecapsule.domain.due import HORIZON_YEARS
from timecapsule.domain.when import Reason
from timecapsule.domain.when.question import MAX_PHRASE
from timecapsule.messages import language
from timecapsule.messages.writing import WHY_ASKING

ROOT = Path(__file__).parents[2]
MESSAGES = language.LOCALES.parent


def test_the_template_is_up_to_date():
    assert TEMPLATE.read_bytes() == as_template(collect()), "Run `make messages`"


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


def pseudo(english):
    """In brackets, and in capitals, so that English which was put into a placeholder shows too."""
    return "⟦" + re.sub(r"\{\w+\}", lambda name: name[0].lower(), english.upper()) + "⟧"


@pytest.fixture
def speaker(bot, person, tmp_path, monkeypatch):
    """A person whose language has a `pseudo` translation of every message in the catalogue."""
    catalogue = collect()
    for message in catalogue:
        if message.id:
            message.string = tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
    (tmp_path / "xx/LC_MESSAGES").mkdir(parents=True)
    with (tmp_path / "xx/LC_MESSAGES/messages.mo").open("wb") as compiled:
        write_mo(compiled, catalogue)
    monkeypatch.setattr(language, "LOCALES", tmp_path)
    language.load_language.cache_clear()
    person.say("/now")
    overwrite(bot, stored(bot, "HEAD")[0], language={"S": "xx"})
    yield person
    language.load_language.cache_clear()


# A step is a message to send, "tap <part of a label>", "at <time of a run>", or a function of the person.
# `{id}` is the id that was last given in a Delete button. The person's own words are all "zzz".
# fmt: off
FLOWS = {
    "every command, bare": [step for name in sorted(COMMAND_NAMES) for step in (f"/{name}", "/cancel")],
    "a letter": [
        "capsule: zzz | deliver in 6 months", "tap Change date", "03/04/2030", "tap April", "/list",
        "tap {id}", "tap Postpone", "tap year later", "/postpone {id} tomorrow", "/open {id}",
        "show me my letter", "/delete", "/delete {id}", "tap Keep it", "tap Yes, delete", "tap Yes, delete",
    ],
    "a draft": [
        "capsule:", "zzz", "Night!", "31 February 2030", "tap add it", "/list", "/pause", "zzz",
        "tap Add to draft", lambda p: p.edit(p.last, "zzz zzz"), "at 2026-12-27 08:00", "tap Carry on",
        "/cancel", "tap Discard", "capsule: zzz", "at 2027-12-28 20:00",
    ],
    "an interview": [
        "interview me", "zzz", "tap Add more", "zzz", "tap Redo", lambda p: p.forward("zzz"), "/back",
        *["/skip"] * 10, "/list", "at 2027-12-25 20:00", "/compare 1", "/compare", "/opened", "/onthisday",
    ],
    "remembering": [
        "diary: zzz", "/open {id}", lambda p: p.attach("photo", b"1", "capsule: zzz | in 1 day"),
        "at 2026-12-27 20:00", lambda p: p.reply(p.received[-1], "zzz"), "diary: zzz", "diary: zzz",
        "/recall zzz", "tap More", "/recall yyy", "/recall", "zzz", "/delete {id}", "tap Yes, delete",
        "/export", "at 2027-12-25 12:00", "/onthisday", "/opened",
    ],
    "settings": [
        "/timezone CST", "/timezone UTC+5:30", "/timezone zzz", lambda p: p.share_location(48.1, 11.6),
        "/hour zzz", "/hour 7:30", "/quiet 11-7", "tap 11:00-07:00", "/quiet off", "/away next Friday",
        "/away until 2 January", "capsule: zzz | tomorrow", "/away", "tap back", "/forgetme", "zzz",
        "/forgetme", "forget me",
    ],
    "what is left or refused": [
        "zzz", "tap Add to diary", "Capsule - zzz", "tap Seal it", "/zzz",
        lambda p: p.say(dice={"emoji": "🎲", "value": 1}), lambda p: p.attach("video", b"1", size=2**25),
        "/pause", lambda p: p.album([b"1", b"2"]), "tap Seal it", lambda p: p.press(data="zzz"),
    ],
}
# fmt: on
# The person's words, ids, zones, commands and the name of a forward's author.
NOT_TRANSLATED = r"zzz|\b[2-9b-df-hj-km-np-tv-xz]{6,7}\b|\b[A-Z]\w+/[\w/+-]+|/[a-z]+|A Friend"


def take(step, bot, person):
    if callable(step):
        return step(person)
    deletable = [
        data for m in person.received for label, data in m.buttons.items() if label == pseudo("Delete")
    ]
    last_id = deletable[-1].split()[-1] if deletable else ""
    verb, _, rest = step.partition(" ")
    if verb == "at":
        bot.run(rest)
        return person.unread()
    if verb == "tap":
        return person.press(rest.upper().format(ID=last_id))
    return person.say(step.format(id=last_id))


@pytest.mark.parametrize("flow", FLOWS)
def test_no_sentence_or_label_bypasses_the_catalogue(bot, speaker, flow):
    for step in FLOWS[flow]:
        replies = take(step, bot, speaker)
        assert replies, step
        for shown in (*replies.texts, *replies.buttons, *(key["text"] for key in speaker.account.keyboard)):
            rest = re.sub(NOT_TRANSLATED, "", shown)
            assert words_outside_brackets(rest) == set(), (step, shown)
            assert re.findall(r"\w*[a-z]\w*", rest) == [], (step, shown)


def test_an_apology_is_in_the_persons_language(speaker, monkeypatch):
    monkeypatch.setattr("timecapsule.chat.dispatch.dispatch", lambda turn: 1 / 0)
    assert speaker.say("/list").text.startswith("⟦SORRY")
