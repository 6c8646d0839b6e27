"""Recognises what a message asks for."""

import re
from typing import NamedTuple

from timecapsule.domain.richtext import RichText

SPACE = r"[\s\u200e\u200f\ufeff]*"  # Right-to-left keyboards add the marks unseen.
_SLASH = re.compile(SPACE + r"/([a-z_]+)(?:@\w+)?(?:[.!?,;:…]*(?:\s+|$)|:)", re.IGNORECASE)
_PREFIX = re.compile(SPACE + r"(?:(capsule)|diary|journal)[^\S\n]*[:：]", re.IGNORECASE)
_DEAR_DIARY = re.compile(SPACE + r"dear\s+(?:diary|journal)\b[^\S\n]*[,:：.!…—–-]*", re.IGNORECASE)
_TRAILING = " .!?,;:…。！？"
_PLAIN = str.maketrans("’", "'", "\u200e\u200f\ufeff")
# A slash before any other word is only text.
COMMAND_NAMES = frozenset(
    {"start", "help", "privacy", "capsule", "diary", "interview", "skip", "back", "pause", "cancel"}
    | {"list", "people", "postpone", "delete", "recall", "opened", "open", "onthisday", "compare"}
    | {"calendar", "work", "leave"}
    | {"timezone", "hour", "quiet", "away", "now", "knock", "birthday", "questions", "export", "forgetme"}
)
_WORDS = {
    "list capsules": "list",
    "interview me": "interview",
    "time capsule": "capsule",
    "letter to my future self": "capsule",
    "what time is it": "now",
}

# This is seldom reached, so it is compiled on first use.
_MISTYPED = r"(?i)\W*(?:time\s*)?(?:cap?s[uy]l+e?s?|capsle|capsuel|caspule|capule)\b\s*([-–—;:,.>=]+)?\s*"


class Command(NamedTuple):
    name: str
    argument: RichText
    is_prefix: bool = False


def read_command(message: RichText) -> Command | None:
    """A slash command, a prefix at the start, or a word command as the whole message."""
    if found := _SLASH.match(message.text):
        return Command(found[1].lower(), message.cut(found.end()).strip())
    if found := _PREFIX.match(message.text) or _DEAR_DIARY.match(message.text):
        return Command(
            "capsule" if found.lastindex else "diary", message.cut(found.end()).strip(), is_prefix=True
        )
    name = _WORDS.get(plain_words(message.text)) if len(message) < 100 else None
    return Command(name, RichText()) if name else None


def plain_words(text: str) -> str:
    words = " ".join(text.casefold().translate(_PLAIN).split()).rstrip(_TRAILING)
    return re.sub(r" ?@\w+bot$", "", words).rstrip(_TRAILING)


def after_until(phrase: str) -> str:
    """The date in "until 1 July" or "to 1 July", where the first word is grammar and no hedge."""
    return re.sub(r"(?i)^(?:until|till?|to)\s+", "", phrase)


def has_mistyped_prefix(text: str) -> bool:
    return re.match(_MISTYPED, text) is not None


def without_mistyped_prefix(message: RichText) -> RichText:
    """With no mark after it ("Capsule wardrobes are…") the word may be the letter's own, and stays."""
    found = re.match(_MISTYPED, message.text)
    return message.cut(found.end()) if found and found[1] else message
