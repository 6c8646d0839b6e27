"""Questions about an interview, and about one of its answers."""

from collections.abc import Sequence

from timecapsule.chat.remembering import reopening
from timecapsule.chat.turn import Turn
from timecapsule.domain.capsule import Capsule, Kind, Status
from timecapsule.domain.richtext import RichText
from timecapsule.language.diary_questions import Asked, DiaryQuestion
from timecapsule.messages.recall import NO_INTERVIEW_THEN, NO_INTERVIEW_YET
from timecapsule.recall.interview_questions import question_that_fits, truly_missing
from timecapsule.recall.query import is_within, read_query
from timecapsule.recall.recollection import Missing
from timecapsule.recall.vocabulary import vocabulary_of
from timecapsule.render.questions import LinedUp, asked_in, line_up
from timecapsule.render.years import Shown, side_by_side
from timecapsule.storage import people


def show_interview(turn: Turn, year: int | None) -> None:
    """That year's, or with no year the latest that has come back. Of a sealed one it gives only the date."""
    found = _interviews(turn.records.delivered(), year) or _interviews(
        [each for each in turn.records.undelivered() if each.status is Status.SEALED], year
    )
    if found:
        reopening.open_again(turn, max(found, key=lambda interview: interview.written_at).id)
    else:
        turn.say(NO_INTERVIEW_THEN(year=str(year)) if year else NO_INTERVIEW_YET)


def answers_that_fit(
    turn: Turn, delivered: Sequence[Capsule], asked: str, read: DiaryQuestion | None
) -> Shown | None:
    """From the time that was named, or from every year. None if no such answer has come back."""
    named = read if read and read.asked is Asked.ANSWER else DiaryQuestion(Asked.ANSWER)
    if not (interviews := _interviews(delivered, named.year)):
        return None
    vocabulary, questions = vocabulary_of(turn.settings.language), line_up(interviews)
    query = read_query(asked, vocabulary, today=turn.today)
    wordings = {each.number: _wording(turn, each) for each in questions}
    if not (number := question_that_fits(asked, query, wordings, vocabulary) or named.topic):
        return None
    if query.periods and not named.year:
        interviews = [
            each for each in interviews if any(is_within(each.written_on, period) for period in query.periods)
        ]
    opened, question = people.read_opened(turn.services.table, turn.person, interviews), questions[number - 1]
    answered = [interview for interview in opened if question.answer_in(interview)]
    return side_by_side(answered, question, turn.language) if answered else None


def not_in_questions(turn: Turn, delivered: Sequence[Capsule], missing: Missing) -> Missing | None:
    """Only answers are searched, so a word that was not found may still stand in a question."""
    interviews = _interviews(delivered, None)
    wordings = [question.text for interview in interviews for question in asked_in(interview)]
    wordings += (_wording(turn, each) for each in (line_up(interviews) if interviews else ()))
    return truly_missing(missing, wordings, vocabulary_of(turn.settings.language))


def _wording(turn: Turn, question: LinedUp) -> str:
    words = question.words
    return words.text if isinstance(words, RichText) else turn.language.plain(words)


def _interviews(capsules: Sequence[Capsule], year: int | None) -> list[Capsule]:
    return [each for each in capsules if each.kind is Kind.INTERVIEW and year in (None, each.written_on.year)]
