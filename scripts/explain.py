"""Shows how a message is routed and how its date is read, for a person in UTC with nothing under way."""

import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from unittest.mock import patch

from timecapsule.chat import router
from timecapsule.chat.situation import Situation
from timecapsule.domain.person import Person
from timecapsule.domain.richtext import RichText
from timecapsule.domain.settings import Settings
from timecapsule.language import dates, requests
from timecapsule.language.dates import Question, Reason, combined, reader
from timecapsule.language.dates.grammar import chart
from timecapsule.language.dates.reading import Reading
from timecapsule.language.dates.tokens import split
from timecapsule.language.languages import DEFAULT, NAMES, find_language, in_use, table_of
from timecapsule.language.requests.reader import Reader
from timecapsule.telegram.updates import Message

_WHY = {
    Reason.UNREADABLE: "no rule reads all of it, or one does only after a doubtful correction",
    Reason.AMBIGUOUS: "it can be read in more than one way",
    Reason.VAGUE: "it is hedged, or names no single day",
    Reason.PAST: "it has passed",
    Reason.TODAY: "it is today, with no time",
    Reason.IMPOSSIBLE: "there is no such day or time",
    Reason.TOO_FAR: "it is beyond the horizon",
    Reason.TOO_LONG: "it is too long for a date",
    Reason.NO_BIRTHDAY: "it needs the writer's birthday",
    Reason.NO_BIRTH_YEAR: "it needs the writer's year of birth",
    Reason.THEIR_BIRTHDAY: "it needs someone else's birthday",
    Reason.ANNIVERSARY: "the anniversary is not known",
    Reason.MAY_BE_AN_AGE: "its number may be an age",
    Reason.NOT_YEARLY: "it repeats, but not once a year",
}


def explain(text: str, language: str, now: datetime) -> Iterator[str]:
    situation = Situation(Person(id=1, life=1, settings=Settings(zone="UTC", language=language)))
    message = Message(id=1, sent_at=now, text=RichText(text))
    # Watching the date reader shows the very phrases that the router gave it.
    with patch.object(combined, "read_when", wraps=combined.read_when) as watched:
        destination = router.route(situation, message)
    taken_by = next((rule.__name__ for rule in router._RULES if rule(situation, message)), "no rule")
    yield f"Route: {type(destination).__name__}, by {taken_by.lstrip('_')} in chat/router.py"
    if isinstance(destination, tuple):
        yield from (f"  {name}: {value!r}" for name, value in destination._asdict().items() if value)

    intent = requests.understand(text, language)
    yield f"Plain words: {f'{intent.meaning.name} {intent.argument!r}' if intent else 'no request'}"
    for code in in_use(language):
        for meaning, pattern in Reader(table_of(code, "TALK")).matching(text):
            yield f"  {code} {meaning.name}: {' '.join(pattern.split())}"

    phrases = [call.args[1] for call in watched.call_args_list]
    for phrase in dict.fromkeys(phrases or [intent.argument if intent and intent.argument else text]):
        yield f"Date: {phrase!r}" + ("" if phrases else ", though routing reads none")
        for code in in_use(language) if len(phrase) <= dates.MAX_PHRASE else ():
            yield from (f"  {code} {line}" for line in _parses(phrase, code, now))
        answer = dates.read_when(phrase, now=now, zone=UTC, language=language)
        if isinstance(answer, Question):
            yield f"  Asks, because {_WHY.get(answer.reason, answer.reason.name)}"
            yield from (f"  Offers {_fields(day)}" for day in answer.candidates)
        else:
            yield f"  Due: {_fields(answer)}"


def _parses(phrase: str, code: str, now: datetime) -> Iterator[str]:
    grammar = reader.grammar_of(table_of(code, "DATES"))
    tokens = split(grammar.tables, phrase)
    if unknown := [token.text for token in tokens if token.is_word and token.text not in grammar.vocabulary]:
        yield f"does not know: {', '.join(unknown)}"
    for spelling in reader.spellings_of(grammar, tokens):
        try:
            columns = chart(grammar, spelling, now)
        except (OverflowError, ValueError):
            yield "runs off the end of the calendar"
            continue
        rules: dict[tuple[int, int], dict[str, None]] = {}
        readings = []
        for start, column in enumerate(columns):
            for symbol, matches in column.items():
                name = symbol[1:-1]
                for end, value in matches if symbol.startswith("<") else ():
                    rules.setdefault((start, end), {})[name] = None
                    is_whole = end - start == len(spelling) and name in (reader.TIMESTAMP, *reader.DUE_DATE)
                    if is_whole and isinstance(value, Reading):
                        readings.append(f"reading, by {name}: {_fields(value)}")
        for (start, end), names in sorted(rules.items()):
            if words := " ".join(token.text for token in spelling[start:end]):
                yield f"{words!r} matches {', '.join(names)}"
        yield from readings


def _fields(value: object) -> str:
    """Only those that are set, with dates as they are written."""
    fields = value._asdict() if isinstance(value, Reading) else vars(value)
    return ", ".join(
        f"{name} {' or '.join(map(str, each)) if name == 'days' else each}"
        for name, each in fields.items()
        if each
    )


def main(text: str = "", language: str = DEFAULT) -> None:
    if not text.strip():
        sys.exit('Give a message: make explain TEXT="capsule: hello | in 2 weeks" IN=en')
    if (code := find_language(language)) is None:
        sys.exit(f"{language} is not one of {', '.join(NAMES)}.")
    print(*explain(text, code, datetime.now(UTC)), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
