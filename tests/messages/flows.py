"""Whole conversations, which can be played in any language."""

import re
from functools import cache

from scripts.messages import collect
from scripts.translator_notes import PLACEHOLDER
from timecapsule.language.commands import COMMAND_NAMES
from timecapsule.messages.language import forms_of, load_language
from timecapsule.messages.writing import DELETE

_messages = cache(collect)

# A step is a message, "tap <part of an English label>", "at <time of a run>", or a function of the person.
# `{id}` is the id that was last given in a Delete button. The person's own words are all "zzz".
# fmt: off
FLOWS = {
    "every command, bare": [step for name in sorted(COMMAND_NAMES) for step in (f"/{name}", "/cancel")],
    "a letter": [
        "capsule: zzz | deliver in 6 months", "tap Change date", "in a few years", "3 April 2030", "/list",
        lambda p: p.press("2030"), "tap Postpone", "tap year later", "/postpone {id} tomorrow", "/open {id}",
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
        "/export", "/book zzz", "/book 2026", "/book 2020", "at 2027-12-25 12:00",
        "/onthisday", "/opened",
    ],
    "settings": [
        "/timezone CST", "/timezone UTC+5:30", "/timezone zzz", lambda p: p.share_location(48.1, 11.6),
        "/hour zzz", "/hour 7:30", "/quiet 11-7", "/quiet 23:00-07:00", "/quiet off", "/away next Friday",
        "/away until 2 January", "capsule: zzz | tomorrow", "/away", "tap back", "/forgetme", "zzz",
        "/forgetme", "forget me",
    ],
    "settings by taps": [
        "/start", "tap That's right", "tap Change time zone", "/settings", "tap Quiet hours",
        "tap Pick the hours", "tap Calendars", "tap Work hours", "tap Pick the days", "tap Away",
        "tap Hold until I say", "/settings", "/start", "tap Write to someone", "tap Grandson",
    ],
    "what is left or refused": [
        "zzz", "tap Add to diary", "Capsule - zzz", "tap Seal it", "/zzz",
        lambda p: p.say(dice={"emoji": "🎲", "value": 1}), lambda p: p.attach("video", b"1", size=2**25),
        "/pause", lambda p: p.album([b"1", b"2"]), "tap Seal it", lambda p: p.press(data="zzz"),
    ],
}
# fmt: on


def take(step, bot, person, code):
    if callable(step):
        return step(person)
    delete = load_language(code).plain(DELETE)
    deletable = [data for m in person.received for label, data in m.buttons.items() if label == delete]
    last_id = deletable[-1].split()[-1] if deletable else ""
    verb, _, rest = step.partition(" ")
    if verb == "at":
        bot.run(rest)
        return person.unread()
    if verb == "tap":
        return person.press(_label(rest, person, code))
    return person.say(step.format(id=last_id))


def _label(english, person, code):
    """The latest button that translates a message with those words in it."""
    translator, patterns = load_language(code).catalogue, []
    for message in _messages():
        if message.pluralizable and english in message.id[0]:
            translated = translator.ngettext(*message.id, 1)
        elif not message.pluralizable and english in message.id:
            translated = (
                translator.pgettext(message.context, message.id)
                if message.context
                else translator.gettext(message.id)
            )
        else:
            continue
        patterns.append(".+".join(map(re.escape, PLACEHOLDER.split(forms_of(translated)[""])[::3])))
    shown = (label for message in reversed(person.received) for label in message.buttons)
    return next(label for label in shown if any(re.fullmatch(pattern, label) for pattern in patterns))
