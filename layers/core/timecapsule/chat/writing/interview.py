"""The interview, at their writer's pace."""

from dataclasses import replace
from datetime import timedelta

from timecapsule.chat import date_picker, trust
from timecapsule.chat.destinations import Answer, Arrival, InterviewAside, RelatedPieces
from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import pieces, sealing
from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule, InterviewProgress, Kind, Piece, Status
from timecapsule.domain.chore import Chore
from timecapsule.domain.conversation import Continuation, Outcome
from timecapsule.domain.due import Day, Due, write_due
from timecapsule.domain.interview import INVITATION, QUESTION_COUNT, REMINDER_AFTER, a_year_after
from timecapsule.domain.jobs import Job
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.domain.schedule import is_ahead
from timecapsule.language.clause import Letter
from timecapsule.language.commands import Keyword, plain_words
from timecapsule.language.dates import Question
from timecapsule.language.requests import asides
from timecapsule.messages import writing as says
from timecapsule.messages.contents import QUESTIONS
from timecapsule.messages.dates import due_text
from timecapsule.messages.delivery import CARRY_ON
from timecapsule.messages.wording import Text, Wording, in_style, lines, paragraphs, sentences
from timecapsule.render.questions import asked_in
from timecapsule.render.replies import Choice, button, command_button, rows
from timecapsule.telegram.updates import Message

# Telegram gives up on an album's last piece after one day, and the second keeps a run's purge well clear.
_ALBUM_COMPLETE, _REPLACED_KEPT = timedelta(hours=25), timedelta(days=2)
_REPLACED = "replaced"  # The id of the chore that holds an answer which an album has replaced.
_YES_COUNTS_FOR = timedelta(days=1)
_NOTICES = {
    Arrival.WITH_PASTE: says.ONE_PASTE,
    Arrival.OVERTAKEN: says.SAVED_LATE,
    Arrival.BY_EDIT: says.ANSWER_UPDATED,
    Arrival.BY_REPLY: says.SAVED_AND_SEALED,
}


def interview_command(turn: Turn, phrase: str) -> None:
    """With a date, this interview is for that day. "/interview me" has none."""
    when = None if not plain_words(phrase) or turn.keyword(phrase) is Keyword.ME else turn.read_when(phrase)
    if not isinstance(when, Question):
        resume(turn, when)
    elif turn.expect_birthday(when, Awaited.INTERVIEW):
        turn.say(says.WHY_ASKING[when.reason], rows(date_picker.past_button(Tap.COMMAND, "birthday")))
    else:
        turn.expect(Awaited.INTERVIEW)
        offered = (
            command_button(due_text(due, turn.settings.tz), "interview", write_due(due))
            for due in when.candidates
        )
        pick = date_picker.future_button(Tap.COMMAND, "interview")
        turn.say(sentences(says.WHY_ASKING[when.reason], says.INTERVIEW_WHEN), rows(*offered, pick, width=1))


def resume(turn: Turn, due: Due | None = None) -> None:
    lead: Wording
    day = due and due_text(due, turn.settings.tz)
    if interview := turn.records.capsule(turn.conversation.interview):
        reached = _progress(interview).reached
        progress = InterviewProgress(reached, min(reached, _count(interview)))
        lead = says.INTERVIEW_PLANNED(due=day) if day else says.WELCOME_BACK
    else:
        sealing.check_room(turn)
        turn.records.drop(Chore(INVITATION, Job.INVITE, turn.now))
        questions = tuple(map(turn.language.plain, QUESTIONS))
        interview, progress = (
            replace(turn.new_capsule(Kind.INTERVIEW), questions=questions),
            InterviewProgress(),
        )
        own = len(turn.settings.questions)
        opening = says.INTERVIEW_OPENING_FOR(due=day) if day else says.INTERVIEW_OPENING
        lead = sentences(opening, says.OWN_QUESTIONS_FOLLOW(count=own) if own else None)
    _ask(turn, lifecycle.plan_interview(interview, due) if due else interview, progress, lead)


def is_invited(turn: Turn) -> bool:
    """Whether last year's interview came back within the last day, and this year's has not begun."""
    chore = turn.records.one(Chore, INVITATION)
    return chore is not None and turn.at <= chore.at - REMINDER_AFTER + _YES_COUNTS_FOR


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


def take_aside(turn: Turn, message: Message, aside: InterviewAside) -> None:
    interview, number, progress = aside.interview, aside.question, _progress(aside.interview)
    if number is None:
        _stay_on_question(turn, turn.listen_to(interview), aside.aside)
        turn.add_button(
            button(says.THAT_WAS_MY_ANSWER, Tap.JOIN_STRAY, message.key, interview.id), message.id
        )
    elif number < 1:
        _ask(turn, interview, progress, says.FIRST_QUESTION)
    elif number >= progress.reached:
        _ask(
            turn, interview, progress, says.NOT_ASKED_YET if number > progress.reached else says.WELCOME_BACK
        )
    else:
        _ask_again(turn, interview, number, replacing=True)


def _stay_on_question(turn: Turn, interview: Capsule, aside: asides.InterviewAside) -> None:
    match aside:
        case asides.InterviewAside.PAUSE:
            turn.conversation = turn.conversation.paused(interview.id)
            turn.say(says.PAUSED, rows(button(CARRY_ON, Tap.RESUME, interview.id)))
        case asides.InterviewAside.UNCLEAR:
            _ask(turn, interview, _progress(interview), says.NO_WRONG_ANSWER)
        case asides.InterviewAside.RETURN:
            _ask(turn, interview, _progress(interview), says.WELCOME_BACK)
        case asides.InterviewAside.WHO_READS:
            trust.answer(turn, "readers")
        case _:
            turn.say(says.TAKE_YOUR_TIME)


def answer_in_turn(
    turn: Turn, interview: Capsule, message: Message, held: RelatedPieces | None = None
) -> None:
    """Takes a message, with the album or paste held around it, as the answer to the question asked."""
    progress = _progress(interview)
    if progress.replacing:  # Only now, so that a Redo that is never followed up loses nothing.
        interview = _without_old_answer(turn, interview, progress.asking, message.album)
    if held:
        interview = pieces.move(turn, held, interview, progress.asking)
    interview = pieces.keep(turn, interview, message, Letter(message.text), question=progress.asking)
    _go_on(turn, interview, says.ANSWER_SAVED, saved=progress.asking)


def take_back_album(turn: Turn, interview_id: str, piece: Piece) -> None:
    """An album that was taken for an answer has turned out to be a letter, and has been moved out."""
    interview, number = turn.records.capsule(interview_id), piece.question
    if interview is None or number is None or piece.album is None:
        return
    replaced = turn.records.one(Chore, _REPLACED)
    if (
        replaced
        and replaced.album == piece.album
        and turn.now < replaced.at - _REPLACED_KEPT + _ALBUM_COMPLETE
    ):
        turn.records.drop(replaced)
        turn.save(interview.with_pieces(replaced.pieces))
        turn.say(says.EARLIER_ANSWER_STANDS(number=number))
        return
    if interview.answer(number):
        return
    if interview.is_waiting and number == _count(interview) and not turn.conversation.interview:
        interview = _unsealed(interview)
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
    sealed = turn.records.capsule(interview_id)
    if sealed and sealed.is_waiting and sealed.may_come_sooner(turn.now) and not turn.conversation.interview:
        if sealed.kind is not Kind.INTERVIEW:
            raise Stale
        interview = _unsealed(sealed)
    else:
        interview = _pressed(turn, interview_id)
    progress = _progress(interview)
    if reached != str(progress.reached) or number not in map(str, range(1, progress.reached)):
        raise Stale
    if int(number) != progress.asking:
        _allow_for_overtaking(turn, interview)
    _ask_again(turn, interview, int(number), replacing=replacing)


def _unsealed(interview: Capsule) -> Capsule:
    past_the_last = _count(interview) + 1
    return replace(
        lifecycle.unseal_interview(interview), progress=InterviewProgress(past_the_last, past_the_last)
    )


def _without_old_answer(turn: Turn, interview: Capsule, number: int, album: str | None) -> Capsule:
    """A later piece of an album may say that it is a letter, so what it replaces is kept for a while."""
    old = interview.answer(number)
    if album and old:
        if earlier := turn.records.one(Chore, _REPLACED):  # Only one is kept, since nothing counts its bytes.
            turn.purge(earlier.pieces)
        turn.records.save(Chore(_REPLACED, Job.PURGE, turn.now + _REPLACED_KEPT, old, album=album))
    else:
        turn.purge(old)
    return interview.without(old)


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
    interview, progress = _with_own_questions(turn, interview), _progress(interview)
    number = progress.reached + (
        progress.asking == progress.reached or bool(interview.answer(progress.reached))
    )
    if number <= _count(interview):
        _ask(turn, interview, InterviewProgress(number, number), lead, saved)
    elif interview.is_empty:
        turn.destroy(interview)
        turn.say(says.ALL_SKIPPED)
    else:
        chosen = interview.due if interview.due and is_ahead(interview.due, turn.settings, turn.now) else None
        sealing.seal(turn, replace(interview, written_on=turn.today), chosen or Day(a_year_after(turn.today)))
        text = (
            says.INTERVIEW_SEALED_FOR(due=due_text(chosen, turn.settings.tz))
            if chosen
            else says.INTERVIEW_SEALED
        )
        turn.say(text, rows(*_again_buttons(interview, _count(interview) + 1, saved)))
        turn.conversation = turn.conversation.saved(interview.id, turn.now)


def _ask(
    turn: Turn, interview: Capsule, progress: InterviewProgress, lead: Wording, saved: int | None = None
) -> None:
    """`saved` is the answer that has just been given, which the first two buttons go back to."""
    interview = turn.listen_to(replace(_with_own_questions(turn, interview), progress=progress))
    number = progress.asking
    # A reply to this message is matched to its question by the Skip button.
    buttons = button(says.SKIP, Tap.SKIP, interview.id, number), button(says.PAUSE, Tap.PAUSE, interview.id)
    title = in_style("bold", says.QUESTION_NUMBER(number=number, total=_count(interview)))
    text = paragraphs(lead, lines(title, asked_in(interview)[number - 1]))
    turn.say(text, rows(*_again_buttons(interview, progress.reached, saved), *buttons, width=2))


def _again_buttons(interview: Capsule, reached: int, saved: int | None) -> list[Choice]:
    taps = (says.ADD_MORE, Tap.ADD_MORE), (says.REDO, Tap.REDO)
    return [button(label, tap, interview.id, reached, saved) for label, tap in taps if saved]


def _with_own_questions(turn: Turn, interview: Capsule) -> Capsule:
    """They follow the person's list until the first of them has been asked."""
    if _progress(interview).reached > QUESTION_COUNT:
        return interview
    ten = (question.text for question in asked_in(interview)[:QUESTION_COUNT])
    return replace(interview, questions=(*ten, *turn.settings.questions))


def _count(interview: Capsule) -> int:
    return len(asked_in(interview))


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
