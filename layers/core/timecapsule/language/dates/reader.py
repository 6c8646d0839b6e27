"""Takes a phrase through tokens, typos, grammar and resolution. The package's `__init__` says what for."""

import re
from dataclasses import replace
from datetime import UTC, datetime, tzinfo
from functools import partial

from timecapsule.domain.due import Birthday
from timecapsule.language.accents import folded
from timecapsule.language.dates.grammar import Grammar, Parse, build_grammar, parse
from timecapsule.language.dates.language import DateTables
from timecapsule.language.dates.question import MAX_PHRASE, NEEDS_BIRTHDAY, Addressee, Question, Reason
from timecapsule.language.dates.reading import Reading
from timecapsule.language.dates.resolve import Answer, ask, is_unread, offered, resolve
from timecapsule.language.dates.tokens import (
    Token,
    as_words,
    classes_of,
    ends_plainly,
    has_remark,
    is_a,
    join_runs,
    split,
    split_ranges,
    without_remarks,
)
from timecapsule.language.dates.typos import has_real_word, respellings
from timecapsule.language.dates.values.times import on_24_hour_clock

# The rules for a due date. Each counts only if none before it reads the phrase.
DUE_DATE = ("when", "when_in_digits", "too_wide", "not_yearly")
# A language with a 24-hour clock may have this rule too, which comes before them.
TIMESTAMP = "timestamp"
# More than any date needs. It bounds the work on a phrase that is all numbers.
MAX_TOKENS = 24
# A range is parsed several times over, for its candidates alone.
MAX_RANGE_TOKENS = 13
# For questions about the form of a phrase, whose answers do not depend on the day.
ANY_DAY = datetime(2000, 1, 1, tzinfo=UTC)


def grammar_of(tables: DateTables) -> Grammar:
    """For a due date, or a time of day as a `setting`."""
    return build_grammar(tables, *DUE_DATE, "setting")


def spellings_of(grammar: Grammar, tokens: list[Token], *, sure_only: bool = False) -> list[list[Token]]:
    if not 0 < len(tokens) <= MAX_TOKENS:
        return []
    return [join_runs(grammar.tables, each) for each in respellings(grammar, tokens, sure_only=sure_only)]


def read_when(
    tables: DateTables,
    phrase: str,
    *,
    now: datetime,
    zone: tzinfo,
    birthday: Birthday | None = None,
    to: Addressee | None = None,
) -> Answer:
    if len(phrase) > MAX_PHRASE:
        return Question(Reason.TOO_LONG)
    grammar = grammar_of(tables)._replace(birthday=birthday, addressee=to)
    try:
        local = now.astimezone(zone)
        answer = _read_phrase(grammar, phrase, local)
        # Brackets may hold a part of the date, such as its weekday. They are a remark only if they do not.
        if is_unread(answer) and has_remark(phrase):
            return _read_without_remarks(grammar, phrase, local)
        return answer
    except (OverflowError, ValueError):
        # The arithmetic ran off the end of the calendar.
        return Question(Reason.TOO_FAR)


def _read_without_remarks(grammar: Grammar, phrase: str, now: datetime) -> Answer:
    plain = without_remarks(phrase)
    answer = _read_phrase(grammar, plain, now)
    if isinstance(answer, Question):
        return answer
    # In "14 March (2030, our anniversary)" the remark may hold the year.
    days = offered([answer], now)
    years = {int(year) for year in re.findall(r"\b2[01][0-9]{2}\b", phrase) if year not in plain}
    others = [year for year in years if year > now.year and year != days[0].day.year]
    return ask(Reason.AMBIGUOUS, days, now) if others else answer


def _read_phrase(grammar: Grammar, phrase: str, now: datetime) -> Answer:
    answer = _read_words(grammar, phrase, now)
    if is_unread(answer) and _may_name_a_place(grammar.tables, phrase):
        from timecapsule.language.dates.elsewhere import read_with_place  # Few dates do.

        answer = read_with_place(grammar.tables, phrase, partial(_read_words, grammar), now) or answer
    if isinstance(answer, Question) and answer.reason in NEEDS_BIRTHDAY:
        return Question(answer.reason, phrase=phrase.strip())
    if isinstance(answer, Question) and answer.reason in (Reason.THEIR_BIRTHDAY, Reason.MAY_BE_AN_AGE):
        return replace(answer, their_phrase=phrase.strip())
    if is_unread(answer) and _is_a_named_birthday(grammar.tables, phrase):
        return Question(Reason.THEIR_BIRTHDAY)
    return answer


def _is_a_named_birthday(tables: DateTables, phrase: str) -> bool:
    """No rule can read a name. `date_phrase` looks at whether it is the addressee's."""
    text = " ".join(folded(phrase).split()).rstrip(".!")
    return any(sign in text and re.fullmatch(pattern, text) for sign, pattern in tables.named_birthdays)


def _may_name_a_place(tables: DateTables, phrase: str) -> bool:
    return any(
        re.search(each.replace("<place>", ""), phrase, re.IGNORECASE) for each in tables.place_patterns
    )


def _read_words(grammar: Grammar, phrase: str, now: datetime) -> Answer:
    tokens = split(grammar.tables, phrase)
    # "In 6 mouths" may be a typo and "in 3 ways" may not, so its respelling is only offered.
    is_real = has_real_word(grammar.tables, tokens)
    if is_real and not any(token.text[0].isdigit() for token in tokens):
        return Question(Reason.UNREADABLE)
    spellings = spellings_of(grammar, tokens)
    answer = _read(grammar, spellings, now)
    if is_real or not (isinstance(answer, Question) or _is_sure(grammar, tokens, spellings, now)):
        return ask(Reason.UNREADABLE, offered([answer], now), now)
    return answer


def only_date_words(tables: DateTables, phrase: str) -> bool:
    tokens = split(tables, phrase)
    words = join_runs(tables, tokens)
    if len(words) > 1 and words[-1].text in tables.after_unit and is_a(tables, words[-2], "unit"):
        words.pop()
    if all(_is_always_a_date_word(tables, word) for word in words):
        return True
    if len(phrase) > MAX_PHRASE:
        return False
    has_free_words = has_remark(phrase) or _may_name_a_place(tables, phrase)
    if has_free_words and not is_unread(read_when(tables, phrase, now=ANY_DAY, zone=UTC)):
        return True
    if has_real_word(tables, tokens):
        return False
    # An everyday word or a typo counts only if it makes a date of the phrase.
    return _any_rule_reads(grammar_of(tables), tokens, "when", "when_in_digits", "not_yearly")


def is_plainly_a_date(tables: DateTables, phrase: str, *, is_ordered: bool) -> bool:
    if not ends_plainly(without_remarks(phrase)):
        return False
    tokens = split(tables, without_remarks(phrase))
    answer = read_when(tables, phrase, now=ANY_DAY, zone=UTC)
    if answer == Question(Reason.UNREADABLE) or not _without_hedges(tables, join_runs(tables, tokens)):
        return False
    if is_ordered and not isinstance(answer, Question):
        return True
    return not _any_rule_reads(build_grammar(tables, "everyday"), tokens, "everyday")


def knows_every_word(tables: DateTables, phrase: str) -> bool:
    vocabulary = grammar_of(tables).vocabulary
    return all(not token.is_word or token.text in vocabulary for token in split(tables, phrase))


def has_typos(tables: DateTables, phrase: str) -> bool:
    """Whether it has unknown words, and each is one typo from a date word."""
    return not knows_every_word(tables, phrase) and bool(
        spellings_of(grammar_of(tables), split(tables, phrase))
    )


def is_known_word(tables: DateTables, word: str) -> bool:
    if word.startswith("@") and word[1:2].isalpha():
        return False  # A username, such as "@may".
    return bool(split(tables, word)) and knows_every_word(tables, word)


def word_classes(tables: DateTables, word: str) -> frozenset[str]:
    return frozenset(name for name, _ in tables.words.get(as_words(tables, word), ()))


def only_leads_to_a_date(tables: DateTables, phrase: str) -> bool:
    return all(token.text in tables.orders.before_date for token in split(tables, phrase))


def _any_rule_reads(grammar: Grammar, tokens: list[Token], *names: str) -> bool:
    """Whether one of those rules reads the tokens, typos and hedges aside."""
    tables = grammar.tables
    spellings = [_without_hedges(tables, each) for each in spellings_of(grammar_of(tables), tokens)]
    try:
        return any(parse(grammar, each, ANY_DAY).keys() & names for each in spellings)
    except (OverflowError, ValueError):
        return False


def _read(grammar: Grammar, spellings: list[list[Token]], now: datetime) -> Answer:
    if readings := _readings([parse(grammar, tokens, now) for tokens in spellings]):
        return _resolve(grammar.tables, readings, now)
    return _ask_about(grammar, spellings[0], now) if spellings else Question(Reason.UNREADABLE)


def _resolve(tables: DateTables, readings: list[Reading], now: datetime) -> Answer:
    if tables.has_24_hour_clock:
        readings = [
            reading._replace(clock=clock)
            for reading in readings
            for clock in (on_24_hour_clock(reading.clock) if reading.clock else (None,))
        ]
    return resolve(readings, now)


def _readings(parses: list[Parse]) -> list[Reading]:
    for name in (TIMESTAMP, *DUE_DATE):
        if readings := [
            each for found in parses for each in found.get(name, ()) if isinstance(each, Reading)
        ]:
            return readings
    return []


def _is_sure(grammar: Grammar, tokens: list[Token], spellings: list[list[Token]], now: datetime) -> bool:
    """Whether a phrase that was read is still read without its doubtful corrections."""
    sure = spellings_of(grammar, tokens, sure_only=True)
    return sure == spellings or bool(_readings([parse(grammar, each, now) for each in sure]))


def _without_hedges(tables: DateTables, tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if not is_a(tables, token, "hedge")]


def _is_always_a_date_word(tables: DateTables, token: Token) -> bool:
    if not token.is_word or classes_of(tables, token):
        return True
    return token.text in tables.range_words or token.text in tables.plain_words


def _ask_about(grammar: Grammar, tokens: list[Token], now: datetime) -> Question:
    """The question for a phrase that no rule reads, with the days that its hedge or range points to."""
    tables = grammar.tables
    if not all(token.text in grammar.rule_words or _is_always_a_date_word(tables, token) for token in tokens):
        return Question(Reason.UNREADABLE)
    plain = _without_hedges(tables, tokens)
    hedged = len(plain) < len(tokens)
    answers = _first_answer(grammar, [plain], now) if hedged else []
    ends = [token for token in tokens if token in plain or token.text in tables.range_words]
    answers = answers or _ends_of_range(grammar, split_ranges(ends), now)
    if not (answers or hedged or any(is_a(tables, token, "vague") for token in tokens)):
        return Question(Reason.UNREADABLE)
    return ask(Reason.VAGUE, offered(answers, now), now)


def _ends_of_range(grammar: Grammar, tokens: list[Token], now: datetime) -> list[Answer]:
    texts = [token.text for token in tokens]
    index = next((texts.index(word, 1) for word in grammar.tables.range_words if word in texts[1:-1]), None)
    if index is None or len(tokens) > MAX_RANGE_TOKENS:
        return []
    left, right = tokens[:index], tokens[index + 1 :]
    # Either end may take words from the other: "14 or 15 June", "June 14 or 15", "a year or two".
    completed = left[:-1] + right
    rights = [completed, right] if len(right) == 1 else [right, completed]
    first = _first_answer(grammar, [left + right[1:], left], now)
    return first + _first_answer(grammar, [*rights, right + left[-1:]], now)


def _first_answer(grammar: Grammar, attempts: list[list[Token]], now: datetime) -> list[Answer]:
    for tokens in attempts:
        if readings := _readings([parse(grammar, tokens, now)]):
            return [_resolve(grammar.tables, readings, now)]
    return []
