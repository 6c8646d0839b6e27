"""Takes a phrase through tokens, typos, grammar and resolution. The package's `__init__` says what for."""

from datetime import UTC, datetime, time, tzinfo

from timecapsule.domain.due import Day, Instant
from timecapsule.domain.when import everyday, phrases  # noqa: F401 (importing them declares every rule)
from timecapsule.domain.when.grammar import parse, rule_words
from timecapsule.domain.when.hour_ranges import ranges_between
from timecapsule.domain.when.numbers import parts
from timecapsule.domain.when.question import MAX_PHRASE, Question, Reason
from timecapsule.domain.when.reading import Clock, Reading
from timecapsule.domain.when.resolve import Answer, ask, offered, resolve
from timecapsule.domain.when.times import as_time, minutes_into_day
from timecapsule.domain.when.tokens import Token, ends_plainly, join_runs, split
from timecapsule.domain.when.typos import is_real_word, respellings
from timecapsule.domain.when.words import PLAIN_WORDS, RANGE_WORDS

# More than any date needs. It bounds the work on a phrase that is all numbers.
MAX_TOKENS = 24
# A range is parsed several times over, for its candidates alone.
MAX_RANGE_TOKENS = 13
# For questions about the form of a phrase, whose answers do not depend on the day.
ANY_DAY = datetime(2000, 1, 1, tzinfo=UTC)


def read_when(phrase: str, *, now: datetime, zone: tzinfo) -> Day | Instant | Question:
    if len(phrase) > MAX_PHRASE:
        return Question(Reason.TOO_LONG)
    tokens = split(phrase)
    try:
        local = now.astimezone(zone)
        if not any(map(is_real_word, tokens)):
            answer = _read(_spellings(tokens), local)
            doubtful = _rests_on_a_doubtful_mend(tokens, local) and not isinstance(answer, Question)
            return ask(Reason.UNREADABLE, offered([answer], local), local) if doubtful else answer
        # "In 6 mouths" may be a slip and "in 3 ways" may not, so the respelling is only offered.
        has_digits = any(token.text[0].isdigit() for token in tokens)
        answers = [_read(_spellings(tokens), local)] if has_digits else []
        return ask(Reason.UNREADABLE, offered(answers, local), local)
    except (OverflowError, ValueError):
        # The arithmetic ran off the end of the calendar.
        return Question(Reason.TOO_FAR)


def only_date_words(phrase: str) -> bool:
    tokens = split(phrase)
    words = join_runs(tokens)
    if len(words) > 1 and words[-1].text == "time" and words[-2].is_a("unit"):
        words.pop()
    if all(map(_is_plainly_a_date_word, words)):
        return True
    if len(phrase) > MAX_PHRASE or any(map(is_real_word, tokens)):
        return False
    # An everyday word or a typo counts only if it makes a date of the phrase.
    try:
        return any(
            {"when", "when_in_digits"} & parse(_without_hedges(spelling), ANY_DAY).keys()
            for spelling in _spellings(tokens)
        )
    except (OverflowError, ValueError):
        return False


def read_time(phrase: str) -> time | None:
    clocks = [clock for tokens in _setting_spellings(phrase) for clock in _clocks(tokens)]
    return _only_time(clocks)


def read_quiet_hours(phrase: str) -> tuple[tuple[time, time], ...]:
    for spelling in _setting_spellings(phrase):
        tokens = [token for token in _split_pairs(spelling) if token.text not in ("from", "between")]
        for index, token in enumerate(tokens):
            if token.text in ("-", "to", "until", "till", "and"):
                start, end = _only_clock(tokens[:index]), _only_clock(tokens[index + 1 :])
                if start and end:
                    in_digits = all(each.shape != "word" for each in tokens if each is not token)
                    return ranges_between(start, end, in_digits=in_digits)
    return ()


def is_plainly_a_date(phrase: str) -> bool:
    if len(phrase) > MAX_PHRASE or not ends_plainly(phrase):
        return False
    spellings = [_without_hedges(spelling) for spelling in _spellings(split(phrase))]
    try:
        parses = [parse(tokens, ANY_DAY) for tokens in spellings]
    except (OverflowError, ValueError):
        return False
    if any("everyday" in found for found in parses):
        return False
    answer = read_when(phrase, now=ANY_DAY, zone=UTC)
    if isinstance(answer, Question) and answer.reason is Reason.UNREADABLE:
        return bool(answer.candidates)
    return any(spellings)


def _spellings(tokens: list[Token], *, sure_only: bool = False) -> list[list[Token]]:
    if not 0 < len(tokens) <= MAX_TOKENS:
        return []
    return [join_runs(spelling) for spelling in respellings(tokens, sure_only=sure_only)]


def _rests_on_a_doubtful_mend(tokens: list[Token], now: datetime) -> bool:
    sure = _spellings(tokens, sure_only=True)
    return sure != _spellings(tokens) and not _best_readings([parse(each, now) for each in sure])


def _best_readings(parses: list[dict[str, list[object]]]) -> list[Reading]:
    return _readings(parses, "when") or _readings(parses, "when_in_digits") or _readings(parses, "period")


def _setting_spellings(phrase: str) -> list[list[Token]]:
    tokens = split(phrase) if len(phrase) <= MAX_PHRASE else []
    return [] if any(map(is_real_word, tokens)) else _spellings(tokens, sure_only=True)


def _read(spellings: list[list[Token]], now: datetime) -> Answer:
    parses = [parse(tokens, now) for tokens in spellings]
    if readings := _best_readings(parses):
        return resolve(readings, now)
    return _ask_about(spellings[0], now) if spellings else Question(Reason.UNREADABLE)


def _without_hedges(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if not token.is_a("hedge")]


def _is_plainly_a_date_word(token: Token) -> bool:
    if token.shape not in ("word", "mark") or token.classes():
        return True
    return token.text in RANGE_WORDS or f" {token.text} " in f" {PLAIN_WORDS} "


def _is_date_word(token: Token) -> bool:
    return token.text in rule_words() or _is_plainly_a_date_word(token)


def _readings(parses: list[dict[str, list[object]]], name: str) -> list[Reading]:
    return [value for found in parses for value in found.get(name, ()) if isinstance(value, Reading)]


def _ask_about(tokens: list[Token], now: datetime) -> Question:
    """The question for a phrase that no rule reads, with the days that its hedge or range points to."""
    if not all(map(_is_date_word, tokens)):
        return Question(Reason.UNREADABLE)
    plain = _without_hedges(tokens)
    hedged = len(plain) < len(tokens)
    answers = (_first_answer([plain], now) if hedged else []) or _ends_of_range(_split_pairs(plain), now)
    if not (answers or hedged or any(token.is_a("vague") for token in tokens)):
        return Question(Reason.UNREADABLE)
    return ask(Reason.VAGUE, offered(answers, now), now)


def _ends_of_range(tokens: list[Token], now: datetime) -> list[Answer]:
    texts = [token.text for token in tokens]
    index = next((texts.index(word, 1) for word in RANGE_WORDS if word in texts[1:-1]), None)
    if index is None or len(tokens) > MAX_RANGE_TOKENS:
        return []
    left, right = tokens[:index], tokens[index + 1 :]
    # Either end may lean on the other: "14 or 15 June", "June 14 or 15", "a year or two".
    leaning = left[:-1] + right
    rights = [leaning, right] if len(right) == 1 else [right, leaning]
    return _first_answer([left + right[1:], left], now) + _first_answer([*rights, right + left[-1:]], now)


def _first_answer(attempts: list[list[Token]], now: datetime) -> list[Answer]:
    for tokens in attempts:
        parses = [parse(tokens, now)]
        if readings := _best_readings(parses):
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
    try:
        values = parse(tokens, ANY_DAY).get("setting", [])
    except (OverflowError, ValueError):
        return []
    return [value for value in values if isinstance(value, Clock)]


def _only_time(clocks: list[Clock]) -> time | None:
    minutes = {
        None if clock.doubt or clock.utc_offset is not None else minutes_into_day(clock) for clock in clocks
    }
    only = minutes.pop() if len(minutes) == 1 else None
    return None if only is None else as_time(only)


def _only_clock(tokens: list[Token]) -> Clock | None:
    clocks = _clocks(tokens)
    return clocks[0] if _only_time(clocks) is not None else None
