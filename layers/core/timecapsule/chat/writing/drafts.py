"""A letter that is gathered from several messages until it has a date."""

from dataclasses import replace

from timecapsule.chat.destinations import Arrival, DraftLine
from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.router_asides import name_in
from timecapsule.chat.sharing import naming, seats
from timecapsule.chat.situation import if_listening
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import pieces, sealing
from timecapsule.domain.capsule import Capsule, Kind, Piece
from timecapsule.domain.conversation import Continuation, Outcome
from timecapsule.domain.due import Due, write_due
from timecapsule.domain.ids import short_id
from timecapsule.domain.invitations import Seat
from timecapsule.domain.limits import DRAFTS
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import BUTTON_BYTES, Tap
from timecapsule.domain.richtext import RichText
from timecapsule.language.date_phrase import possible_dates
from timecapsule.language.dates import Question
from timecapsule.language.names import WRITER, Named, NameProblem, check_name
from timecapsule.language.relations import called
from timecapsule.messages import others, together
from timecapsule.messages import writing as says
from timecapsule.messages.dates import due_text
from timecapsule.messages.wording import Text, Wording, details, paragraphs, sentences
from timecapsule.render.replies import NOTHING, Choice, Rows, button, rows
from timecapsule.telegram.updates import Message


def blank_draft(turn: Turn, *, check_limit: bool = True) -> Capsule:
    """A draft with nothing in it. If there is one already, it was only waiting for this letter."""
    latest = turn.records.capsule(turn.conversation.latest_draft)
    if latest and latest.is_empty and not (latest.to_name or latest.invitation):
        return latest
    if check_limit and len(turn.conversation.drafts) >= DRAFTS:
        raise Refusal(says.TOO_MANY_DRAFTS(count=DRAFTS))
    return turn.new_capsule(Kind.LETTER)


def open_new(turn: Turn) -> None:
    resume(turn, _next_draft(turn))


def open_for(turn: Turn, name: str, meant: tuple[str, ...] = (), when: Due | Question | None = None) -> None:
    """A date that comes before the words is kept, and offered as a button."""
    due, due_words = (None, when.their_phrase) if isinstance(when, Question) else (when, "")
    draft = pieces.addressed(
        turn, replace(blank_draft(turn), meant=meant, due=due, due_words=due_words), name
    )
    ask_date(turn, turn.listen_to(draft), None)


def under(turn: Turn, seat: Seat) -> Capsule:
    """A draft under this invitation: the one that has been begun, if there is one."""
    begun = (
        each
        for each in turn.records.capsules(turn.conversation.drafts).values()
        if each.invitation == seat.id
    )
    reader = turn.records.recipient(seat.recipient)
    if seat.recipient and reader is None:
        raise Stale
    draft = next(begun, None) or replace(blank_draft(turn), invitation=seat.id)
    return replace(draft, to_name=reader.name, meant=(reader.id,)) if reader else draft


def _next_draft(turn: Turn) -> Capsule:
    seat = seats.latest(turn) if turn.is_guest else None
    return under(turn, seat) if seat else blank_draft(turn)


def resume_latest(turn: Turn) -> None:
    resume(turn, turn.records.capsule(turn.conversation.latest_draft) or _next_draft(turn))


def resume(turn: Turn, draft: Capsule) -> None:
    another = () if draft.is_empty else rows(button(says.NEW_LETTER, Tap.NEW_DRAFT))
    ask_date(turn, turn.listen_to(draft), says.DRAFT_RESUMED, more=another)


def add(turn: Turn, message: Message, line: DraftLine) -> None:
    letter, is_edit = line.letter, line.arrival is Arrival.BY_EDIT
    draft = pieces.keep(turn, line.draft, message, letter, continues_paste=line.arrival is Arrival.WITH_PASTE)
    if line.due:
        seal(turn, draft, line.due)
        return
    if is_edit and turn.conversation.listening not in (None, draft.id):
        # An edit to this draft must not take the next message away from the one that is listening.
        draft = turn.save(draft.touched(turn.at))
    else:
        draft = turn.listen_to(draft)
    lead = says.UPDATED if is_edit else says.ADDED
    own = draft.pieces_of(message.key)
    if line.reads_as and not draft.without(own).is_empty:
        offered = sealing.date_buttons(turn, line.reads_as, Tap.SEAL_ON_LINE, draft.id, short_id(own[0].id))
        text = sentences(lead, _holds(draft, lead), says.IF_A_DATE)
        turn.say_of_draft(draft.id, text, offered + _buttons(turn, draft))
    elif line.arrival is not Arrival.WITH_ALBUM or letter.when or letter.recipient:
        # The later files of an album get no answer of their own.
        ask_date(turn, draft, lead, letter.when, named=letter.recipient)


def take_date(turn: Turn, message: Message, draft: Capsule, when: Due | Question) -> None:
    if not isinstance(when, Question):
        mistyped = draft.pieces_of(message.key)
        turn.purge(mistyped)
        seal(turn, draft.without(mistyped), when)
    else:
        keep_out(turn, message, draft, says.TOOK_FOR_A_DATE)
        ask_date(turn, turn.listen_to(draft), None, when)
        turn.conversation = turn.conversation.asked_about_date(message.key)


def keep_out(turn: Turn, message: Message, draft: Capsule, why: Text = says.NOT_IN_LETTER) -> None:
    """A reply of its own, which stays when the draft's next reply comes."""
    turn.say(why, own_words_button(message, draft), reply_to=message.id)


def own_words_button(message: Message, draft: Capsule) -> Rows:
    """A message that was kept out of the letter may have been a line of it after all."""
    return rows(button(says.ADD_TO_LETTER, Tap.JOIN_STRAY, message.key, draft.id))


def seal(turn: Turn, draft: Capsule, when: Due | Question) -> None:
    """Asks instead, if the draft or the date is not ready."""
    if draft.is_empty or isinstance(when, Question):
        ask_date(turn, turn.listen_to(draft), None, when)
    else:
        sealing.seal_letter(turn, draft, when)


def ask_date(
    turn: Turn,
    draft: Capsule,
    lead: Text | None,
    when: Due | Question | None = None,
    more: Rows = (),
    *,
    reply_to: int | None = None,
    is_done: bool = False,
    named: Named | None = None,
) -> None:
    """Says where the draft stands, with its buttons. It asks in words only once the date has come up.

    `named` is the recipient that the message gave, which may be one that cannot be used.
    """
    from timecapsule.chat.sharing import birthdays  # A letter that comes with its date needs none of it.

    why = says.WHY_ASKING[when.reason] if isinstance(when, Question) else None
    offered = sealing.date_buttons(turn, possible_dates(when), Tap.SEAL_DRAFT, draft.id)
    for_you = others.DRAFT_IS_FOR_YOU if named == WRITER else None
    whose = naming.whose(turn, draft) if draft.to_name else for_you
    lead_in = sentences(lead, whose)
    holds = None if draft.is_empty else _holds(draft, lead)
    text: Wording
    birthday_question = None
    if named and named.problem:
        text, offered = (
            sentences(lead, others.BAD_NAME[named.problem]),
            _readings_of_name(turn, draft, named, when),
        )
    elif fixed := seats.fixed_day(turn, draft):
        day = together.DAY_IS_FIXED(due=due_text(fixed, turn.settings.tz))
        text, offered = (
            sentences(lead if holds or reply_to else None, holds, whose, day, together.WRITE_THEN_SEAL),
            (),
        )
    elif draft.is_empty:
        text = sentences(
            lead_in if whose or reply_to else None, says.NOTHING_YET if when or is_done else None, says.WRITE
        )
    elif turn.expect_birthday(when, Awaited.DRAFT_DATE, draft.id):
        text, birthday_question = sentences(lead, holds, whose), why
    elif asking := birthdays.question_for(turn, draft, when, Awaited.DRAFT_DATE):
        text, birthday_question = sentences(lead, holds), asking
    elif isinstance(when, Question) and when.their_phrase and (match := naming.unclear(turn, draft)):
        naming.ask_who(turn, turn.save(replace(draft, due_words=when.their_phrase)), match)
        return
    elif isinstance(when, Question) and when.their_phrase and not draft.to_name:
        turn.save(replace(draft, due_words=when.their_phrase))
        text, offered = sentences(lead_in, says.WHOSE_BIRTHDAY), _for_whoever_is_named(turn, draft, when)
    else:
        question = others.WHEN_FOR if draft.to_name else says.WHEN
        if when or is_done:
            text = paragraphs(sentences(lead_in, why), question)
        else:
            is_routine = lead in (
                says.ADDED,
                says.UPDATED,
                says.TAKEN_OUT,
                says.TAKEN_OUT_BUT_HERE,
                says.SHOWING,
            )
            text = sentences(lead, holds, whose, None if is_routine else says.MORE_OR_SEAL)
    turn.say_of_draft(draft.id, text, offered + _buttons(turn, draft) + more, reply_to)
    if birthday_question:
        turn.say(birthday_question, birthdays.picker(turn))


def _holds(draft: Capsule, lead: Text | None) -> Text:
    holds = says.IT_HOLDS if lead in (says.DRAFT_RESUMED, says.UPDATED) else says.HOLDS
    return holds(count=len(messages_of(draft)))


def messages_of(draft: Capsule) -> list[list[Piece]]:
    """Its pieces, by what its writer saw as one message."""
    messages: dict[str, list[Piece]] = {}
    for piece in draft.pieces:
        if piece.has_file or piece.length:
            messages.setdefault(piece.sent_as, []).append(piece)
    return list(messages.values())


def _for_whoever_is_named(turn: Turn, draft: Capsule, when: Question) -> Rows:
    language = turn.settings.language
    name = called(name_in(when.their_phrase, language) or "", language).name
    if not name or check_name(name, language) != Named(name):
        return ()
    choice = button(others.FOR_NAME(name=name), Tap.FOR_NAME, draft.id, NOTHING, name)
    return rows(choice) if len(choice.data.encode()) <= BUTTON_BYTES else ()


def _readings_of_name(turn: Turn, draft: Capsule, named: Named, when: Due | Question | None) -> Rows:
    """A date that came with the name is never offered without it, or the letter would go to its writer."""
    if named.problem is not NameProblem.LOOKS_LIKE_A_DATE:
        return ()
    choice = NOTHING if when is None or isinstance(when, Question) else write_due(when)
    as_a_name = button(others.FOR_NAME(name=named.name), Tap.FOR_NAME, draft.id, choice, named.name)
    as_a_date = sealing.date_buttons(
        turn, when.candidates if isinstance(when, Question) else (), Tap.SEAL_DRAFT, draft.id
    )
    return (rows(as_a_name) if len(as_a_name.data.encode()) <= BUTTON_BYTES else ()) + as_a_date


def press_seal(turn: Turn, draft_id: str, choice: str) -> None:
    _seal_by_press(turn, pressed(turn, draft_id), choice)


def press_seal_on_line(turn: Turn, draft_id: str, line: str, choice: str) -> None:
    """The button names the line as it read then, so one that has been edited since stays in the letter."""
    draft = pressed(turn, draft_id)
    date_line = [piece for piece in draft.pieces if short_id(piece.id) == line]
    turn.purge(date_line)
    turn.remove_from_chat(piece for piece in date_line if piece.in_chat)
    _seal_by_press(turn, draft.without(date_line), choice)


def _seal_by_press(turn: Turn, draft: Capsule, choice: str) -> None:
    due = sealing.chosen_date(turn, choice)
    if turn.conversation.listening == draft.id and if_listening(draft, turn.at):
        overtaken = Continuation(turn.now, Outcome.CAPSULE, draft.id, due=due)
        turn.conversation = turn.conversation.overtaken_by_a_press(overtaken)
    seal(turn, draft, due)


def pressed(turn: Turn, draft_id: str) -> Capsule:
    draft = turn.records.capsule(draft_id)
    if draft is None or not draft.is_draft:
        raise Stale
    return draft


def take_out_button(draft: Capsule) -> Choice:
    """It names the last message, so that a second tap on the same button takes out no other."""
    return button(says.TAKE_IT_OUT, Tap.TAKE_OUT, draft.id, short_id(draft.pieces[-1].sent_as))


def _buttons(turn: Turn, draft: Capsule) -> Rows:
    from timecapsule.chat.sharing import birthdays

    if fixed := seats.fixed_day(turn, draft):
        return sealing.fixed_day_button(draft, fixed)
    discard, other = (
        button(says.DISCARD, Tap.DISCARD, draft.id),
        button(others.FOR_SOMEONE_ELSE, Tap.ADDRESS, draft.id),
    )
    revise = (
        [] if draft.is_empty else [take_out_button(draft), button(says.SHOW_IT, Tap.SHOW_DRAFT, draft.id)]
    )
    said = due_text(draft.due, turn.settings.tz) if draft.due else RichText(draft.due_words)
    planned = (
        [button(details(says.SEAL_IT, said), Tap.SEAL_AS_SAID, draft.id)]
        if draft.due or draft.due_words
        else []
    )
    return (
        rows(*planned)
        + birthdays.buttons_for(turn, draft)
        + sealing.usual_dates(Tap.SEAL_DRAFT, draft.id)
        + rows(*revise)
        + rows(*([] if draft.invitation else [other]), discard)
    )
