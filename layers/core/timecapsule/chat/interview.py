"""The ten questions, at their writer's pace."""

from dataclasses import replace
from datetime import timedelta

from timecapsule.chat import letters, pieces
from timecapsule.chat.turn import Refusal, Stale, Turn
from timecapsule.domain.capsule import Capsule, Kind, Progress, Status
from timecapsule.domain.content import Content
from timecapsule.domain.due import Day
from timecapsule.domain.interview import QUESTIONS, a_year_after
from timecapsule.domain.person import Trail, Went
from timecapsule.render.interview import OPENING, SEALED, number_asked, question
from timecapsule.telegram.updates import Message

_CLOCK_SKEW = timedelta(seconds=2)


def resume(turn: Turn) -> None:
    if interview := turn.capsule(turn.person.interview):
        reached = _progress(interview).reached
        _ask(turn, interview, Progress(reached, reached), "Welcome back. Here's where we were.")
        return
    letters.check_room(turn)
    _ask(turn, turn.new_capsule(Kind.INTERVIEW), Progress(), OPENING)


def hear(turn: Turn, interview: Capsule, message: Message, loose: Capsule | None = None) -> None:
    """Takes a message, with the album or paste held around it, as the answer to the question asked."""
    progress = _progress(interview)
    if progress.replacing:  # Only now, so that a Redo that is never followed up loses nothing.
        old = [piece for piece in interview.pieces if piece.question == progress.asking]
        interview = interview.without(old)
        turn.purge(old)
    if loose:
        interview = pieces.move(turn, loose.pieces, loose, interview, progress.asking)
    interview = pieces.keep(turn, interview, message, Content(message.text), progress.asking)
    _go_on(turn, interview, "Saved.", saved=progress.asking)


def add_to_answer(turn: Turn, interview: Capsule, message: Message, number: int) -> None:
    interview = pieces.keep(turn, interview, message, Content(message.text), number)
    is_open = interview.status is Status.UNFINISHED
    turn.save(replace(interview, touched_at=max(interview.touched_at, turn.at)) if is_open else interview)


def claim_reply(turn: Turn, message: Message, asked: Message) -> bool:
    """A Telegram reply to a question adds to that answer, in the interview that asked it."""
    number = number_asked(asked.text.text)
    if number is None:
        return False
    earlier = (
        c for c in turn.capsules() if c.kind is Kind.INTERVIEW and c.started_at <= asked.sent_at + _CLOCK_SKEW
    )
    interview = max(earlier, key=lambda capsule: capsule.started_at, default=None)
    if interview and interview.status is Status.UNFINISHED:
        progress = _progress(interview)
        if number == progress.asking:
            hear(turn, interview, message)
        else:
            interview = pieces.keep(turn, interview, message, Content(message.text), number)
            _ask(turn, interview, progress, f"Saved with your answer to question {number}.")
    elif interview and interview.is_waiting and asked.sent_at <= (interview.sealed_at or asked.sent_at):
        add_to_answer(turn, interview, message, number)
        turn.say(f"Saved with your answer to question {number}, and sealed with the rest.")
    else:
        raise Refusal(
            'That interview is over, so I\'ve left this here. Say "interview me" to begin a new one.'
        )
    return True


def skip(turn: Turn) -> None:
    interview = _unfinished(turn)
    progress = _progress(interview)
    _go_on(
        turn,
        interview,
        "Skipped." if progress.asking == progress.reached else "I've left that one as it was.",
    )


def back(turn: Turn) -> None:
    interview = _unfinished(turn)
    progress = _progress(interview)
    if progress.asking == 1:
        _ask(turn, interview, progress, "This is the first question.")
        return
    _again(turn, interview, progress.asking - 1, replacing=True)


def rewind(turn: Turn, interview_id: str, number: int) -> None:
    """Asks again a question whose answer turned out to be the start of a letter."""
    interview = turn.capsule(interview_id)
    if interview is None or _is_answered(interview, number):
        return
    if interview.is_waiting and number == len(QUESTIONS) and not turn.person.interview:
        turn.person = replace(turn.person, sealed=turn.person.sealed - 1)
        interview = replace(interview, status=Status.UNFINISHED, due=None, sealed_at=None)
    elif interview.is_waiting or _progress(interview).reached != number + 1:
        return
    _ask(turn, interview, Progress(number, number), "That album was a letter, so back to this one.")


def press_skip(turn: Turn, interview_id: str, number: str) -> None:
    interview = _pressed(turn, interview_id)
    if number != str(_progress(interview).asking):
        raise Stale
    _allow_for_overtaking(turn, interview)
    skip(turn)


def press_again(turn: Turn, interview_id: str, reached: str, number: str, *, replacing: bool) -> None:
    interview = _pressed(turn, interview_id)
    progress = _progress(interview)
    if reached != str(progress.reached) or number not in map(str, range(1, progress.reached)):
        raise Stale
    if int(number) != progress.asking:
        _allow_for_overtaking(turn, interview)
    _again(turn, interview, int(number), replacing=replacing)


def _allow_for_overtaking(turn: Turn, interview: Capsule) -> None:
    """An answer still on its way belongs to the question that was being asked before this press."""
    if turn.person.listening == interview.id:
        # The press's own second is left to the new question, whose answer may follow at once.
        trail = Trail(
            turn.now - timedelta(seconds=1), Went.CAPSULE, interview.id, _progress(interview).asking
        )
        turn.person = replace(turn.person, overtaken=trail)


def _again(turn: Turn, interview: Capsule, number: int, *, replacing: bool) -> None:
    lead = "Your next message replaces this answer." if replacing else "Your next message joins this answer."
    _ask(turn, interview, Progress(_progress(interview).reached, number, replacing), lead)


def _go_on(turn: Turn, interview: Capsule, lead: str, saved: int | None = None) -> None:
    progress = _progress(interview)
    number = progress.reached + (
        progress.asking == progress.reached or _is_answered(interview, progress.reached)
    )
    if number <= len(QUESTIONS):
        _ask(turn, interview, Progress(number, number), lead, saved)
    elif interview.is_empty:
        turn.drop(interview)
        turn.purge(interview.pieces)
        turn.say(
            "You skipped all ten, so there's nothing to seal. Say \"interview me\" whenever you're ready."
        )
    else:
        letters.finish(turn, replace(interview, written_on=turn.today), Day(a_year_after(turn.today)))
        turn.say(SEALED)


def _ask(turn: Turn, interview: Capsule, progress: Progress, lead: str, saved: int | None = None) -> None:
    turn.listen_to(replace(interview, progress=progress))
    turn.reply(question(interview.id, progress, lead, saved))


def _unfinished(turn: Turn) -> Capsule:
    if interview := turn.capsule(turn.person.interview):
        return interview
    raise Refusal('There\'s no interview under way. Say "interview me" to begin one.')


def _pressed(turn: Turn, interview_id: str) -> Capsule:
    if interview_id != turn.person.interview:
        raise Stale
    return _unfinished(turn)


def _is_answered(interview: Capsule, number: int) -> bool:
    return any(piece.question == number for piece in interview.pieces)


def _progress(interview: Capsule) -> Progress:
    return interview.progress or Progress()
