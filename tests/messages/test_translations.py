"""Each translation is whole, fits Telegram, and teaches only what the bot can read. For one: `-k in_de`."""

import re
from collections import Counter
from datetime import UTC, datetime
from functools import cache
from string import Formatter

import pytest

from scripts.messages import TRANSLATED, as_file, merged, read_translation
from scripts.translator_notes import PLACEHOLDER, is_example, is_label, quoted_phrases
from tests.messages.flows import FLOWS, take
from timecapsule.domain.due import Birthday
from timecapsule.domain.parts import TEXT_LIMIT
from timecapsule.domain.richtext import RichText, utf16_length
from timecapsule.language import dates, requests
from timecapsule.language.clause import split_clause
from timecapsule.language.commands import read_command, read_keyword
from timecapsule.language.date_phrase import Writer
from timecapsule.messages import guide
from timecapsule.messages.catalogues import source_of
from timecapsule.messages.general import SORRY
from timecapsule.messages.language import forms_of, load_language

NOW = datetime(2026, 12, 25, 12, tzinfo=UTC)
WRITER = {"now": NOW, "zone": UTC, "birthday": Birthday(6, 14, 1990)}
HEADING_LIMIT = 64
LIMITS = {guide.SHORT_DESCRIPTION.english: 120, guide.DESCRIPTION.english: 512} | {
    line.english: 256 for line in guide.COMMANDS.values()
}


@pytest.fixture(params=TRANSLATED, ids="in_{}".format)
def code(request):
    return request.param


@cache
def pairs(code):
    """The English and the translation, for every plural and grammatical form that has been written."""
    return [
        (message.id[-1] if message.pluralizable else message.id, form)
        for message in read_translation(code)
        for translation in (message.string if message.pluralizable else [message.string])
        if message.id and translation
        for form in forms_of(translation).values()
    ]


def test_no_message_is_stale(code):
    assert source_of(code).read_bytes() == as_file(merged(code)), "Run `make messages`"


def test_no_message_or_plural_form_is_missing_or_fuzzy(code):
    def is_done(message):
        if message.pluralizable:
            return len(message.string) == catalogue.num_plurals and all(message.string)
        return message.string

    catalogue = merged(code)
    assert [m.id for m in catalogue if m.id and (m.fuzzy or not is_done(m))] == []


def test_placeholders_are_unchanged(code):
    def names(text):
        return {name for _, name, _, _ in Formatter().parse(text) if name is not None}

    assert [pair for pair in pairs(code) if names(pair[0]) != names(pair[1])] == []


def test_each_grammatical_form_that_is_asked_for_exists(code):
    strings = [m.string if m.pluralizable else [m.string] for m in read_translation(code) if m.id]
    given = {name for plurals in strings for translation in plurals for name in forms_of(translation)}
    assert {form for _, text in pairs(code) for _, form in PLACEHOLDER.findall(text)} <= given
    assert [each for each in strings if len({frozenset(forms_of(text)) for text in each}) > 1] == []


def test_texts_fit_telegrams_limits(code):
    def limit(english):
        return LIMITS.get(english, HEADING_LIMIT if is_label(english) else TEXT_LIMIT)

    assert [text for english, text in pairs(code) if utf16_length(text) > limit(english)] == []


def test_commands_are_not_translated(code):
    def commands(text):
        return Counter(re.findall(r"(?<![\w}])/\w+(?: (?:on|off|add)\b)?", text))

    assert [pair for pair in pairs(code) if commands(pair[0]) - commands(pair[1])] == []
    assert [pair for pair in pairs(code) if len(commands(pair[1])) > len(commands(pair[0]))] == []


def reading(phrase, code):
    """What the bot makes of something typed, as far as a translation must keep it."""
    command = read_command(RichText(phrase), code)
    if command and command.name == "capsule" and command.argument:
        letter = split_clause(command.argument, Writer(language=code, **WRITER))
        return "a letter", letter.when, bool(letter.recipient)
    if command or read_keyword(phrase, code):
        return command.name if command else read_keyword(phrase, code)
    if not isinstance(due := dates.read_when(phrase, language=code, **WRITER), dates.Question):
        return (
            "a date",
            type(due).__name__,
            bool(getattr(due, "hour", None)),
            bool(getattr(due, "yearly", None)),
        )
    if isinstance(dates.read_birthday(phrase, today=NOW.date(), language=code), tuple):
        return "a day in the past"
    if phrase.startswith("|"):
        return reading(f"capsule: hello {phrase}", code)
    if intent := requests.understand(phrase, code):
        return intent.meaning
    if not isinstance(dates.read_absence(phrase, language=code, **WRITER), dates.Question):
        return "an absence"
    return "a range of hours" if dates.read_quiet_hours(phrase, code) else None


def examples(english, text):
    return (
        [text]
        if is_example(english)
        else quoted_phrases(text)
        + (re.findall(r"(?m)^• (.+)", text) if english == guide.HELP.english else [])
    )


def test_the_bot_reads_each_example_as_it_reads_the_english(code):
    faults = []
    for english, text in pairs(code):
        readings = {phrase: reading(phrase, code) for phrase in examples(english, text)}
        wanted = Counter(filter(None, (reading(phrase, None) for phrase in examples(english, english))))
        if missing := wanted - Counter(readings.values()):
            faults.append(f"Nothing is read as {list(missing)} among {readings}")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("flow", FLOWS)
def test_conversation(bot, flow, code):
    """With `-s`, this prints the conversation for rereading."""
    bot.app_language = code
    person = bot.person()
    for step in FLOWS[flow]:
        replies = take(step, bot, person, code)
        print(f"\n> {'(an edit, a reply or a file)' if callable(step) else step}", *replies.texts, sep="\n")
        print(*(f"[{label}]" for label in replies.buttons))
        assert replies, step
        assert max(map(len, replies.buttons), default=0) <= 30
        assert load_language(code).plain(SORRY) not in replies
