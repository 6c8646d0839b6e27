"""What a translator needs to know about a message, and cannot see in its English."""

import re

from timecapsule.messages import guide

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
QUOTED = re.compile(r'"([^"{}]+)"|«\s*([^«»{}]+?)\s*»|„([^„“”{}]+)[“”]|“([^“”{}]+)”')

_DATE = "a date, with or without its weekday and hour: 25 June 2027, or Friday, 25 June 2027 at 18:30"
_HOLDS = {
    "due day date": _DATE,
    "written opened": "a date: 25 December 2026",
    "start end": f"an hour, 22:00, or for an absence {_DATE}",
    "first last": "a date, a month with its year, or a page's number",
    "birthday": "14 March 1990, or 14 March",
    "age ago": "6 months ago, or today",
    "remains": "in 6 months, or one of the states that follow SEALED_LINE",
    "duration": "a bare length of time: 6 months",
    "distance": "in 182 days · 6 months, or 182 days ago · 6 months",
    "time": "18:30, or for an event on another day 18:30 on Friday, 25 June 2027",
    "hour": "20:00",
    "month": "a month's name: June",
    "days": "Monday, Tuesday, Friday",
    "zone": "Europe/Berlin",
    "name": "a name as it was typed, of any gender, which cannot be declined: Lena, or photo.jpg",
    "signature author": "how a writer signs, of any gender, which cannot be declined: Mum",
    "account": "someone's name in Telegram: Lena Berg (@lena)",
    "id": "a short code: k7m2xq",
    "kind": 'the word "letter" or "interview"',
    "title": "an event's title: Dentist",
    "host": "calendar.example.org",
    "example": "a message to copy and send, which is translated separately",
    "command": "a command to copy",
    "size": "1.5 MB",
    "file": "a file's name",
}
_BY_PLACEHOLDER = {name: holds for names, holds in _HOLDS.items() for name in names.split()}


def quoted_phrases(text: str) -> list[str]:
    return ["".join(groups) for groups in QUOTED.findall(text)]


def is_example(english: str) -> bool:
    return english.startswith(("capsule: ", "/questions add "))


def is_label(english: str) -> bool:
    """Buttons and headings begin with a capital, and have no full stop."""
    is_short_phrase = len(english) < 40 and re.fullmatch(r"(« )?[A-Z][^:\n]*[^.?!…:]", english)
    return bool(is_short_phrase) and not _in_menu(english)


def notes_on(english: str, module: str, own_note: str) -> list[str]:
    """`own_note` is the comment in the source. What it says of a placeholder replaces the usual note."""
    notes = [own_note] if own_note else []
    if _in_menu(english):
        notes.append("A line of the command menu, also shown in /help. Keep it short.")
    elif is_example(english):
        notes.append("An example that people copy and send. The bot must read it as it reads the English.")
    elif is_label(english) and module not in ("book", "dates"):
        notes.append("A button or a heading. Keep it short.")
    if quoted_phrases(english):
        notes.append("People type what is in quotation marks. The bot must read it as it reads the English.")
    for name in dict.fromkeys(name for name, _ in PLACEHOLDER.findall(english)):
        if name in _BY_PLACEHOLDER and f"{{{name}}}" not in own_note:
            notes.append(f"{{{name}}}: {_BY_PLACEHOLDER[name]}")
    return notes


def _in_menu(english: str) -> bool:
    return any(english == line.english for line in guide.COMMANDS.values())
