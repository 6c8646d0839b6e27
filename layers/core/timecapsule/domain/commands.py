"""Recognises what a message asks for."""

import re
from typing import NamedTuple

from timecapsule.domain.richtext import RichText

SPACE = r"[\s\u200e\u200f\ufeff]*"  # Right-to-left keyboards add the marks unseen.
_SLASH = re.compile(SPACE + r"/([a-z_]+)(?:@\w+)?(?:[.!?,;:…]*(?:\s+|$)|:)", re.IGNORECASE)
_PREFIX = re.compile(SPACE + r"(capsule|diary)[^\S\n]*[:：]", re.IGNORECASE)
_TRAILING = " .!?,;:…。！？"
_PLAIN = str.maketrans("’", "'", "\u200e\u200f\ufeff")
# A slash before any other word is only text.
COMMAND_NAMES = frozenset(
    {"start", "help", "privacy", "capsule", "diary", "interview", "skip", "back", "pause", "cancel"}
    | {"list", "postpone", "delete", "recall", "opened", "open", "onthisday", "compare"}
    | {"timezone", "hour", "quiet", "away", "now", "export", "forgetme"}
)
_WORDS = {
    "list capsules": "list",
    "interview me": "interview",
    "time capsule": "capsule",
    "letter to my future self": "capsule",
    "what time is it": "now",
}

# These are seldom reached, so they are compiled on first use.
_MISTYPED = r"(?i)\W*(?:time\s*)?(?:cap?s[uy]l+e?s?|capsle|capsuel|caspule|capule)\b\s*([-–—;:,.>=]+)?\s*"
_RECALL = (
    r"\b(?:do you remember|remember when|recall|that time when|what happened with|when did we|when did i"
    r"|have we done|check our history|check history)\b"
)
_PEEK = (
    r"\b(?:show|read|open|see|view|peek at|look at|unseal|reveal"
    r"|what's in|what is in|what does|what did i write in)"
    r"(?: me)? (?:my|the|that|a) (?:\w+ )?(?:letter|capsule|interview|answer)s?\b|^what did i (?:write|seal)$"
)


class Command(NamedTuple):
    name: str
    argument: RichText
    is_prefix: bool = False


def read_command(message: RichText) -> Command | None:
    """A slash command, a prefix at the start, or a word command as the whole message."""
    if found := _SLASH.match(message.text) or _PREFIX.match(message.text):
        return Command(found[1].lower(), message.cut(found.end()).strip(), is_prefix=found.re is _PREFIX)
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


def asks_to_recall(text: str) -> bool:
    return re.search(_RECALL, plain_words(text)) is not None


def asks_to_peek(text: str) -> bool:
    return len(text) < 100 and re.search(_PEEK, plain_words(text)) is not None
