"""The ten questions, at their writer's pace."""

from dataclasses import replace
from datetime import timedelta

from timecapsule.chat.destinations import Answer, Arrival, RelatedPieces
from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import pieces, sealing
from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule, InterviewProgress, Kind, Piece, Status
from timecapsule.domain.chore import Chore, Job
from timecapsule.domain.clause import Letter
from timecapsule.domain.conversation import Continuation, Outcome
from timecapsule.domain.due import Day
from timecapsule.domain.ids import short_id
from timecapsule.domain.interview import QUESTION_COUNT, a_year_after
from timecapsule.domain.reply import Tap
from timecapsule.messages import writing as says
from timecapsule.messages.contents import QUESTIONS
from timecapsule.messages.wording import Text, in_style, lines, paragraphs
from timecapsule.render.replies import button, rows
from timecapsule.telegram.updates import Message

# Telegram gives up on an album's last piece after one day, and the second keeps a run's purge well clear.
_ALBUM_COMPLETE, _REPLACED_KEPT = timedelta(hours=25), timedelta(days=2)
_NOTICES = {
    Arrival.WITH_PASTE: says.ONE_PASTE,
    Arrival.OVERTAKEN: says.SAVED_LATE,
    Arrival.BY_EDIT: says.ANSWER_UPDATED,
    Arrival.BY_REPLY: says.SAVED_AND_SEALED,
}


def resume(turn: Turn) -> None:
    if interview := turn.records.capsule(turn.conversation.interview):
        reached = _progress(interview).reached
        _ask(turn, interview, InterviewProgress(reached, reached), says.WELCOME_BACK)
        return
    sealing.check_room(turn)
    _ask(turn, turn.new_capsule(Kind.INTERVIEW), InterviewProgress(), says.INTERVIEW_OPENING)


def take_answer(turn: Turn, message: Message, answer: Answer) -> None:
    if answer.arrival is Arrival.IN_TURN:
        answer_in_turn(turn, answer.interview, message)
        return
    number = answer.question
    interview = pieces.keep(turn, answer.interview, message, Letter(message.text), question=number)
    is_open = interview.status is Status.UNFINISHED
    if is_open and answer.arrival is Arrival.BY_REPLY:
        _ask(turn, interview, _progress(interview), says.SAVED_WITH(number=number))
        return
    turn.save(interview.touched(turn.at) if is_open else interview)
    if notice := _NOTICES.get(answer.arrival):
        turn.say(notice(number=number))


def answer_in_turn(turn: Turn, interview: Capsule, message: Message, loose: Capsule | None = None) -> None:
    """Takes a message, with the album or paste held around it, as the answer to the question asked."""
    progress = _progress(interview)
    if progress.replacing:  # Only now, so that a Redo that is never followed up loses nothing.
        interview = _without_old_answer(turn, interview, progress.asking, message.album)
    if loose:
        interview = pieces.move(turn, RelatedPieces(loose, loose.pieces), interview, progress.asking)
    interview = pieces.keep(turn, interview, message, Letter(message.text), question=progress.asking)
    _go_on(turn, interview, says.ANSWER_SAVED, saved=progress.asking)


def take_back_album(turn: Turn, interview_id: str, piece: Piece) -> None:
    """An album that was taken for an answer has turned out to be a letter, and has been moved out."""
    interview, number = turn.records.capsule(interview_id), piece.question
    if interview is None or number is None or piece.album is None:
        return
    replaced = turn.records.one(Chore, _replaced_by(piece.album))
    if replaced and turn.now < replaced.at - _REPLACED_KEPT + _ALBUM_COMPLETE:
        turn.records.drop(replaced)
        turn.save(interview.with_pieces(replaced.pieces))
        turn.say(says.EARLIER_ANSWER_STANDS(number=number))
        return
    if interview.answer(number):
        return
    if interview.is_waiting and number == QUESTION_COUNT and not turn.conversation.interview:
        interview = lifecycle.unseal_interview(interview)
    elif interview.is_waiting or _progress(interview).reached != number + 1:
        return
    _ask(turn, interview, InterviewProgress(number, number), says.ALBUM_WAS_A_LETTER)


def skip(turn: Turn) -> None:
    interview = _unfinished(turn)
    progress = _progress(interview)
    _go_on(
        turn, interview, says.ANSWER_SKIPPED if progress.asking == progress.reached else says.LEFT_AS_IT_WAS
    )


def back(turn: Turn) -> None:
    interview = _unfinished(turn)
    progress = _progress(interview)
    if progress.asking == 1:
        _ask(turn, interview, progress, says.FIRST_QUESTION)
    else:
        _ask_again(turn, interview, progress.asking - 1, replacing=True)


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
    _ask_again(turn, interview, int(number), replacing=replacing)


def _without_old_answer(turn: Turn, interview: Capsule, number: int, album: str | None) -> Capsule:
    """A later piece of an album may say that it is a letter, so what it replaces is kept for a while."""
    old = interview.answer(number)
    if album and old:
        turn.records.save(Chore(_replaced_by(album), Job.PURGE, turn.now + _REPLACED_KEPT, old))
    else:
        turn.purge(old)
    return interview.without(old)


def _replaced_by(album: str) -> str:
    return f"replaced-{short_id(album, 12)}"


def _allow_for_overtaking(turn: Turn, interview: Capsule) -> None:
    """An answer still on its way belongs to the question that was being asked before this press."""
    if turn.conversation.listening == interview.id:
        # The press's own second is left to the new question, whose answer may follow at once.
        until = turn.now - timedelta(seconds=1)
        overtaken = Continuation(until, Outcome.CAPSULE, interview.id, _progress(interview).asking)
        turn.conversation = turn.conversation.overtaken_by_a_press(overtaken)


def _ask_again(turn: Turn, interview: Capsule, number: int, *, replacing: bool) -> None:
    progress = InterviewProgress(_progress(interview).reached, number, replacing)
    _ask(turn, interview, progress, says.NEXT_REPLACES if replacing else says.NEXT_JOINS)


def _go_on(turn: Turn, interview: Capsule, lead: Text, saved: int | None = None) -> None:
    progress = _progress(interview)
    number = progress.reached + (
        progress.asking == progress.reached or bool(interview.answer(progress.reached))
    )
    if number <= QUESTION_COUNT:
        _ask(turn, interview, InterviewProgress(number, number), lead, saved)
    elif interview.is_empty:
        turn.destroy(interview)
        turn.say(says.ALL_SKIPPED)
    else:
        sealing.seal(turn, replace(interview, written_on=turn.today), Day(a_year_after(turn.today)))
        turn.say(says.INTERVIEW_SEALED)


def _ask(
    turn: Turn, interview: Capsule, progress: InterviewProgress, lead: Text, saved: int | None = None
) -> None:
    """`saved` is the answer that has just been given, which the first two buttons go back to."""
    turn.listen_to(replace(interview, progress=progress))
    number = progress.asking
    # A reply to this message is matched to its question by the Skip button.
    buttons = [button(says.SKIP, Tap.SKIP, interview.id, number), button(says.PAUSE, Tap.PAUSE, interview.id)]
    if saved:
        buttons[:0] = (
            button(says.ADD_MORE, Tap.ADD_MORE, interview.id, progress.reached, saved),
            button(says.REDO, Tap.REDO, interview.id, progress.reached, saved),
        )
    title = in_style("bold", says.QUESTION_NUMBER(number=number, total=QUESTION_COUNT))
    turn.say(paragraphs(lead, lines(title, QUESTIONS[number - 1])), rows(*buttons, width=2))


def _unfinished(turn: Turn) -> Capsule:
    if interview := turn.records.capsule(turn.conversation.interview):
        return interview
    raise Refusal(says.NO_INTERVIEW)


def _pressed(turn: Turn, interview_id: str) -> Capsule:
    if interview_id != turn.conversation.interview:
        raise Stale
    return _unfinished(turn)


def _progress(interview: Capsule) -> InterviewProgress:
    return interview.progress or InterviewProgress()
