"""Which questions an interview asked, and how they line up across the years."""

from collections.abc import Iterable, Sequence

from timecapsule.domain.capsule import Capsule, Kind
from timecapsule.domain.ids import short_id
from timecapsule.domain.interview import QUESTION_COUNT
from timecapsule.domain.memories import Opened, OpenedPiece
from timecapsule.domain.richtext import RichText
from timecapsule.frozen import frozen
from timecapsule.messages.contents import QUESTIONS
from timecapsule.messages.wording import Text


@frozen
class LinedUp:
    """One question across the years. The ten are known by their number, and a person's own by their words."""

    number: int
    key: str
    words: Text | RichText

    def answer_in(self, interview: Opened) -> tuple[OpenedPiece, ...] | None:
        """None if that interview did not ask it."""
        keys = [
            *map(str, range(1, QUESTION_COUNT + 1)),
            *map(key_of, interview.capsule.questions[QUESTION_COUNT:]),
        ]
        return interview.answer(keys.index(self.key) + 1) if self.key in keys else None


def asked_in(capsule: Capsule) -> list[RichText]:
    if capsule.kind is not Kind.INTERVIEW:
        return []
    return [RichText(words) for words in capsule.questions or (question.english for question in QUESTIONS)]


def key_of(own_question: str) -> str:
    """The same for a question that is typed again with other capitals or punctuation."""
    return short_id("".join(filter(str.isalnum, own_question.casefold())) or own_question, 8)


def line_up(interviews: Iterable[Capsule], own: Sequence[str] = ()) -> list[LinedUp]:
    """The ten, then `own`, then any others that these interviews asked."""
    words: dict[str, Text | RichText] = {str(number): text for number, text in enumerate(QUESTIONS, 1)}
    for question in (*own, *(asked for one in interviews for asked in one.questions[QUESTION_COUNT:])):
        words.setdefault(key_of(question), RichText(question))
    return [LinedUp(number, key, text) for number, (key, text) in enumerate(words.items(), 1)]
