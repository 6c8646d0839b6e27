"""The tables in which a language's plain words are written down. Nothing else here knows a word of any.

    "<ask>? (set/change my? zone to | i am in) {<place>} now?"

In a pattern, `a/b` is either word, `(a b | c)` is either run of words, and `<name>` is one of the language's
phrases. `_` is any word and `#` any word with a digit. `?`, `*` and `+` repeat what they follow. `{ }` marks
the argument, and stands outside any brackets. `письм[о|а]` is a word with either ending.
Accents are optional in a message, and a hyphen there parts two words.

These match a position and no word: `,` where a clause starts or ends, `.` where a sentence does, `^` and `$`
at the message's ends, `%` anywhere in a message with a question mark, and `!x` where `x` does not follow.
"""

from collections.abc import Mapping
from importlib import import_module
from typing import NamedTuple, TypeVar

from timecapsule.language.requests.meanings import DraftWord, InterviewWord, Meaning

T = TypeVar("T")
# Each meaning with its patterns. The first pattern that matches wins.
Rules = tuple[tuple[T, tuple[str, ...]], ...]
Patterns = Mapping[Meaning, tuple[str, ...]]

# The order in which every language's requests are tried. Its features are tried between these two.
_FIRST_REQUESTS = (
    Meaning.YES,
    Meaning.NO,
    Meaning.HELP,
    Meaning.THANKS,
    Meaning.FORGET,
    Meaning.UNDO,
    Meaning.PEEK,
    Meaning.LIST,
    Meaning.OPENED,
    Meaning.WRITE,
    Meaning.INTERVIEW,
    Meaning.DIARY,
    Meaning.TIME,
    Meaning.EXPORT,
    Meaning.PRIVACY,
)
_LAST_REQUESTS = (
    Meaning.BACK,
    Meaning.HOUR,
    Meaning.BREAK,
    Meaning.REDATE,
    Meaning.BIRTHDAY,
    Meaning.PLACE,
    Meaning.LATEST_ENTRIES,
    Meaning.RECALL,
)


class Spellings(NamedTuple):
    """Words are in lower case."""

    # What a short form stands for. A word that stands for nothing is passed over.
    short_forms: Mapping[str, str]
    # The words in which a slip is mended, and the real words that look like such a slip.
    mended: frozenset[str]
    real_words: frozenset[str]
    # A full stop after one of these does not end the sentence.
    # "#" stands for one or two digits, where a full stop makes an ordinal of them.
    abbreviations: frozenset[str]
    # Pairs of a spelling and the one that it is taken for, once accents are gone: ("ae", "a").
    same_letters: tuple[tuple[str, str], ...] = ()
    # Whether an apostrophe parts two words, as in "l'an". Otherwise it is left out of its word.
    elides: bool = False


class LetterPatterns(NamedTuple):
    """Found anywhere in a letter that says when it should come back."""

    # What comes just before the date, and what must follow the date in that case.
    around_date: tuple[tuple[str, str], ...]
    # What every date contains.
    date_core: str
    # What can follow a date and cannot be part of it.
    after_date: str


class TalkTables(NamedTuple):
    spellings: Spellings
    phrases: Mapping[str, str]

    # Matched against a whole message, which may have the phrases `opening` before and `closing` after.
    rules: Rules[Meaning]
    # Matched against how a message of any length begins. All that follows is the argument.
    lead_rules: Rules[Meaning]
    # Matched against a whole message, which may have the phrase `courtesy` before and after.
    draft_rules: Rules[DraftWord]
    interview_rules: Rules[InterviewWord]
    # Matched against the argument of a break, to give it the name that every language shares.
    break_lengths: Rules[str]

    # Found anywhere in a message of any length.
    despair: str
    recall_trigger: str
    letters: LetterPatterns


def gather_tables(package: str, spellings: Spellings) -> TalkTables:
    """From the six modules that every language's `talk` package has."""
    despair, features, interruptions, letters, phrases, requests = (
        import_module(f"{package}.{name}")
        for name in ("despair", "features", "interruptions", "letters", "phrases", "requests")
    )
    return TalkTables(
        spellings=spellings,
        phrases=phrases.PHRASES | despair.PHRASES | letters.PHRASES | features.PHRASES,
        rules=_in_order(requests.PATTERNS, features.PATTERNS),
        lead_rules=features.LEAD_RULES,
        draft_rules=interruptions.DRAFT_RULES,
        interview_rules=interruptions.INTERVIEW_RULES,
        break_lengths=requests.BREAK_LENGTHS,
        despair=despair.DESPAIR,
        recall_trigger=requests.RECALL_TRIGGER,
        letters=letters.LETTERS,
    )


def _in_order(requests: Patterns, features: Patterns) -> Rules[Meaning]:
    """A language's `rules`. Its features keep the order in which it lists them."""
    return (
        *((meaning, requests[meaning]) for meaning in _FIRST_REQUESTS),
        *features.items(),
        *((meaning, requests[meaning]) for meaning in _LAST_REQUESTS),
    )


def short_forms(listed: str) -> dict[str, str]:
    """Reads a list such as "u ya = you; im = i am; pls =" for `Spellings`."""
    entries = (entry.partition("=") for entry in listed.split(";"))
    return {short: full for shorts, _, full in entries for short in shorts.split()}
