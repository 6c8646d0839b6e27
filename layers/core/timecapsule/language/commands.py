"""Recognises what a message asks for."""

import re
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from timecapsule.domain.richtext import RichText
from timecapsule.language import languages
from timecapsule.language.accents import folded, without_accents

SPACE = r"[\s\u200e\u200f\ufeff]*"  # Right-to-left keyboards add the marks unseen.
_WORD = r"([\w\u0300-\u036f]{1,20})"
_SLASH = re.compile(SPACE + r"/([a-z_]+)(?:@\w+)?(?:[.!?,;:…]*(?:\s+|$)|:)", re.IGNORECASE)
_PREFIX = re.compile(SPACE + r"([\w\u0300-\u036f][\w\u0300-\u036f ]{0,39})[^\S\n]*[:：]")
_GREETING = re.compile(SPACE + _WORD + r"\s+" + _WORD + r"[^\S\n]*[,:：.!…—–-]*")
_HEAD = re.compile(SPACE + r"([^:：\n]{1,70})[:：]")
_SENTENCE_END = re.compile(r"[.!?…]+\s|[,;\n]|\s[-–—]\s")
_TRAILING = " .!?,;:…。！？"
_PLAIN = str.maketrans("’", "'", "\u200e\u200f\ufeff¿¡")
_LONGEST_WORD_COMMAND = 100
# A slash before any other word is only text.
COMMAND_NAMES = frozenset(
    {"start", "help", "privacy", "capsule", "diary", "interview", "skip", "back", "pause", "cancel"}
    | {"list", "people", "postpone", "delete", "recall", "opened", "open", "onthisday", "compare"}
    | {"language", "calendar", "work", "leave", "daily", "import"}
    | {"timezone", "hour", "quiet", "away", "now", "knock", "birthday", "questions", "export", "forgetme"}
    | {"keepsake", "together", "settings", "book"}
)


class Keyword(Enum):
    """A word of an argument or answer that is no date or name."""

    ON = auto()
    OFF = auto()
    DEFAULT = auto()
    ME = auto()
    THROUGH = auto()  # Between two weekdays.
    FLIGHT = auto()  # Names any flight, whose title may be only a number and two codes.
    FORGET_ME = auto()  # What is typed to confirm /forgetme.


class CommandWords(NamedTuple):
    """One language's. Lists have a comma and a space between their entries, and accents are optional."""

    commands: Mapping[str, str]  # By command: the whole messages that run it, even in a draft.
    keywords: Mapping[Keyword, str]
    # These work for everyone. A prefix has a colon after it, and a greeting is two words.
    letter_prefixes: str
    diary_prefixes: str
    diary_greetings: str
    # Regular expressions, matched in any case.
    until: str  # Before the date in "/postpone until 1 July".
    mistyped_prefix: str
    before_diary_day: str  # Between a diary prefix and a day: "diary for yesterday: …".
    into_the_diary: str  # A last sentence such as "Put that in my diary".
    # By ending: the forms of a month's or language's generated name, with {} for what comes before it.
    name_forms: Mapping[str, str] = {}


class Command(NamedTuple):
    name: str
    argument: RichText
    is_prefix: bool = False


def read_command(message: RichText, language: str | None = None) -> Command | None:
    """A slash command, any language's prefix at the start, or a word command as the whole message."""
    text = message.text
    if found := _SLASH.match(text):
        return Command(found[1].lower(), message.cut(found.end()).strip())
    if prefixed := _read_prefix(message):
        return prefixed
    for words in _words_of(language) if len(message) < _LONGEST_WORD_COMMAND else ():
        if name := next((name for name, listed in words.commands.items() if _is_listed(text, listed)), None):
            return Command(name, RichText())
    return None


def _read_prefix(message: RichText) -> Command | None:
    """English is first, so its prefixes load no other language."""
    prefix, greeting = _PREFIX.match(message.text), _GREETING.match(message.text)
    for code in languages.NAMES if prefix or greeting else ():
        words: CommandWords = languages.table_of(code, "COMMANDS")
        for name, found, listed in (
            ("capsule", prefix, words.letter_prefixes),
            ("diary", prefix, words.diary_prefixes),
            ("diary", greeting, words.diary_greetings),
        ):
            if found and folded(" ".join(" ".join(found.groups()).split())) in folded(listed).split(", "):
                return Command(name, message.cut(found.end()).strip(), is_prefix=True)
    return None


def dated_diary_prefixes(message: RichText) -> Iterator[tuple[str, str, RichText]]:
    """For "diary for yesterday: …": its language, the words that may be a day, and the entry."""
    if not (head := _HEAD.match(message.text)):
        return
    opening = folded(head[1])
    for code in languages.NAMES:
        words: CommandWords = languages.table_of(code, "COMMANDS")
        after_prefix = rf"[ ,(]+(?:(?:{folded(words.before_diary_day)})\b ?)?(.+?)\)? *"
        for prefix in filter(opening.startswith, folded(words.diary_prefixes).split(", ")):
            if day := re.fullmatch(after_prefix, opening[len(prefix) :]):
                yield code, day[1], message.cut(head.end()).strip()


def before_diary_request(message: RichText, language: str | None = None) -> RichText | None:
    """The words before a last sentence such as "Put that in my diary"."""
    requests = folded("|".join(words.into_the_diary for words in _words_of(language)))
    text = message.text.rstrip(_TRAILING + "\n")
    for mark in _SENTENCE_END.finditer(text, max(0, len(text) - _LONGEST_WORD_COMMAND)):
        if mark.start() and re.fullmatch(requests, folded(plain_words(text[mark.end() :]))):
            return message.cut(0, mark.end() if mark[0][0] in ".!?…" else mark.start()).strip()
    return None


def read_keyword(text: str, language: str | None = None) -> Keyword | None:
    keywords = (each for words in _words_of(language) for each in words.keywords.items())
    return next((keyword for keyword, listed in keywords if _is_listed(text, listed)), None)


def says_forget_me(text: str) -> bool:
    """In any language, since it is also asked about someone whose settings have been erased."""
    words = text.strip(" \"'«»„“”\u00a0")  # The bot shows them in quotation marks.
    return any(read_keyword(words, code) is Keyword.FORGET_ME for code in languages.NAMES)


def plain_words(text: str) -> str:
    words = " ".join(text.casefold().translate(_PLAIN).split()).rstrip(_TRAILING)
    return re.sub(r" ?@\w+bot$", "", words).rstrip(_TRAILING)


def after_until(phrase: str, language: str | None = None) -> str:
    """The date in "until 1 July" or "to 1 July", where the first word is grammar and no hedge."""
    until = "|".join(words.until for words in _words_of(language))
    found = re.match(without_accents(rf"(?i)(?:{until})\s+"), without_accents(phrase))
    return phrase[found.end() :] if found else phrase


def has_mistyped_prefix(text: str, language: str | None = None) -> bool:
    return _mistyped_prefix(text, language) is not None


def without_mistyped_prefix(message: RichText, language: str | None = None) -> RichText:
    """With no mark after it ("Capsule wardrobes are…") the word may be the letter's own, and stays."""
    found = _mistyped_prefix(message.text, language)
    return message.cut(found.end()) if found and found[1] else message


def _mistyped_prefix(text: str, language: str | None) -> re.Match[str] | None:
    prefixes = without_accents("|".join(words.mistyped_prefix for words in _words_of(language)))
    return re.match(rf"(?i)\W*(?:{prefixes})\b\s*([-–—;:,.>=]+)?\s*", without_accents(text))


def _is_listed(text: str, listed: str) -> bool:
    return folded(plain_words(text)) in folded(listed).split(", ")


def _words_of(language: str | None) -> tuple[CommandWords, ...]:
    return languages.tables_in_use(language, "COMMANDS")
