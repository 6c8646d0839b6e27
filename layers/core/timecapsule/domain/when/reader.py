"""The reader's entry points."""

from datetime import UTC, datetime, time, tzinfo

from ..due import Day, Instant
from . import phrases  # noqa: F401 (importing it declares every rule)
from .grammar import parse, rule_words
from .numbers import parts
from .question import Question, Reason
from .reading import Clock, Reading
from .resolve import Answer, as_day, ask, offered, resolve
from .times import as_time, minutes_into_day
from .tokens import Token, join_runs, split
from .typos import respellings
from .words import RANGE_WORDS

MAX_PHRASE = 200
# More than any date needs. It bounds the work on a phrase that is all numbers.
MAX_TOKENS = 32
# For questions about the form of a phrase, whose answers do not depend on the day.
ANY_DAY = datetime(2000, 1, 1, tzinfo=UTC)


def read_when(phrase: str, *, now: datetime, zone: tzinfo) -> Day | Instant | Question:
    """The due date that a phrase names, or a question. It never guesses, and never raises."""
    if len(phrase) > MAX_PHRASE:
        return Question(Reason.TOO_LONG)
    spellings = _spellings(phrase)
    try:
        local = now.astimezone(zone)
        parses = [parse(tokens, local) for tokens in spellings]
        readings = _readings(parses, "when") or _readings(parses, "period")
        if readings:
            return resolve(readings, local)
        doubts = (_ask_about(tokens, local) for tokens in spellings[:1])
        return next(doubts, Question(Reason.UNREADABLE))
    except (OverflowError, ValueError):
        # The arithmetic ran off the end of the calendar.
        return Question(Reason.TOO_FAR)


def only_date_words(phrase: str) -> bool:
    """Whether a phrase holds only numbers, date words, connectives and hedges."""
    if all(map(_is_date_word, join_runs(split(phrase)))):
        return True
    if len(phrase) > MAX_PHRASE:
        return False
    # A word that needs respelling counts only if that makes a date of the phrase.
    unhedged = ([token for token in tokens if not token.is_a("hedge")] for tokens in _spellings(phrase))
    try:
        return any("when" in parse(tokens, ANY_DAY) for tokens in unhedged)
    except (OverflowError, ValueError):
        return False


def read_time(phrase: str) -> time | None:
    """A time of day on its own, where a bare number will do."""
    clocks = [clock for tokens in _spellings(phrase) for clock in _clocks(tokens)]
    return _only_time(clocks)


def read_hours(phrase: str) -> tuple[time, time] | None:
    """The start and end of a range such as "11pm to 7am". Bare numbers are on the 24-hour clock."""
    for spelling in _spellings(phrase):
        tokens = [token for token in _split_pairs(spelling) if token.text not in ("from", "between")]
        for index, token in enumerate(tokens):
            if token.text in ("-", "to", "until", "till", "and"):
                start, end = _end_of_range(tokens[:index]), _end_of_range(tokens[index + 1 :])
                if start is not None and end is not None:
                    return start, end
    return None


def _spellings(phrase: str) -> list[list[Token]]:
    tokens = split(phrase) if len(phrase) <= MAX_PHRASE else []
    if not 0 < len(tokens) <= MAX_TOKENS:
        return []
    return [join_runs(spelling) for spelling in respellings(tokens)]


def _is_date_word(token: Token) -> bool:
    if token.shape not in ("word", "mark"):
        return True
    return bool(token.classes()) or token.text in rule_words() or token.text in RANGE_WORDS


def _readings(parses: list[dict[str, list[object]]], name: str) -> list[Reading]:
    return [value for found in parses for value in found.get(name, ()) if isinstance(value, Reading)]


def _ask_about(tokens: list[Token], now: datetime) -> Question:
    """The question for a phrase that no rule reads, with the days that its hedge or range points to."""
    if not all(map(_is_date_word, tokens)):
        return Question(Reason.UNREADABLE)
    plain = [token for token in tokens if not token.is_a("hedge")]
    hedged = len(plain) < len(tokens)
    answers = (_first_answer([plain], now) if hedged else []) or _ends_of_range(_split_pairs(plain), now)
    if not (answers or hedged or any(token.is_a("vague") for token in tokens)):
        return Question(Reason.UNREADABLE)
    days = [as_day(answer.at, now) if isinstance(answer, Instant) else answer for answer in answers]
    return ask(Reason.VAGUE, offered(days), now)


def _ends_of_range(tokens: list[Token], now: datetime) -> list[Answer]:
    texts = [token.text for token in tokens]
    index = next((texts.index(word, 1) for word in RANGE_WORDS if word in texts[1:-1]), None)
    if index is None:
        return []
    left, right = tokens[:index], tokens[index + 1 :]
    # Either end may lean on the other: "14 or 15 June", "June 14 or 15", "a year or two".
    return _first_answer([left + right[1:], left], now) + _first_answer(
        [right, left[:-1] + right, right + left[-1:]], now
    )


def _first_answer(attempts: list[list[Token]], now: datetime) -> list[Answer]:
    for tokens in attempts:
        parses = [parse(tokens, now)]
        if readings := _readings(parses, "when") or _readings(parses, "period"):
            return [resolve(readings, now)]
    return []


def _split_pairs(tokens: list[Token]) -> list[Token]:
    """Takes "5-10" as a range, not as a date."""
    result: list[Token] = []
    for token in tokens:
        if token.shape == "pair" and "-" in token.text:
            result += map(Token, ("digits", "mark", "digits"), parts(token.text))
        else:
            result.append(token)
    return result


def _clocks(tokens: list[Token]) -> list[Clock]:
    found = parse(tokens, ANY_DAY)
    values = found.get("setting", [])
    return [value for value in values if isinstance(value, Clock)]


def _only_time(clocks: list[Clock]) -> time | None:
    minutes = {
        None if clock.doubt or clock.utc_offset is not None else minutes_into_day(clock) for clock in clocks
    }
    only = minutes.pop() if len(minutes) == 1 else None
    return None if only is None else as_time(only)


def _end_of_range(tokens: list[Token]) -> time | None:
    return _only_time([clock if clock.part else clock._replace(settled=True) for clock in _clocks(tokens)])
