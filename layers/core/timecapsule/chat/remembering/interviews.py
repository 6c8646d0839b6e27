"""Questions about one year's interview."""

from timecapsule.chat.managing import listing
from timecapsule.chat.remembering import looking_back, reopening
from timecapsule.chat.turn import Turn
from timecapsule.domain.capsule import Capsule, Kind, Status
from timecapsule.messages.recall import NO_INTERVIEW_THEN
from timecapsule.render.questions import line_up
from timecapsule.render.years import side_by_side
from timecapsule.storage import people


def show_interview(turn: Turn, year: int | None) -> None:
    """That year's, or with no year the latest. Of one that is sealed it gives only the date."""
    found = _interviews(turn.records.delivered(), year)
    if not (found and year):
        found += _interviews(
            [each for each in turn.records.undelivered() if each.status is Status.SEALED], year
        )
    if found:
        reopening.open_again(turn, max(found, key=lambda interview: interview.written_at).id)
    elif year:
        turn.say(NO_INTERVIEW_THEN(year=str(year)))
    else:
        listing.no_peeking(turn)


def show_answer(turn: Turn, year: int, number: int) -> bool:
    """False if no interview of that year has come back with an answer to that question."""
    interviews = _interviews(turn.records.delivered(), year)
    opened, question = (
        people.read_opened(turn.services.table, turn.person, interviews),
        line_up(())[number - 1],
    )
    if answered := [interview for interview in opened if question.answer_in(interview)]:
        looking_back.show(turn, *side_by_side(answered, question, turn.language))
    return bool(answered)


def _interviews(capsules: list[Capsule], year: int | None) -> list[Capsule]:
    return [each for each in capsules if each.kind is Kind.INTERVIEW and year in (None, each.written_on.year)]
