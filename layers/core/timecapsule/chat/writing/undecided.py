"""A message with nowhere to go yet. It stays in the chat, with buttons for what it might have been."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta

from timecapsule.chat import suggestions
from timecapsule.chat.destinations import (
    DiaryEntry,
    DraftLine,
    NewLetter,
    RelatedPieces,
    own_part,
)
from timecapsule.chat.reading import (
    after_prefix,
    dates_asked_for,
    entry_in,
    instructed_letter_in,
    is_typed,
    letter_in,
    looks_like_a_letter,
    may_go_on,
)
from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.remembering import diary
from timecapsule.chat.sharing import naming, seats
from timecapsule.chat.situation import is_evening
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import (
    drafts,
    gathering,
    idle_draft,
    interview,
    letters,
    pieces,
    sealing,
)
from timecapsule.domain.capsule import Capsule, Kind, Status
from timecapsule.domain.chore import Chore
from timecapsule.domain.conversation import Outcome
from timecapsule.domain.due import Due, write_due
from timecapsule.domain.ids import message_id_of, sent_at_of
from timecapsule.domain.reply import Tap
from timecapsule.domain.schedule import is_ahead
from timecapsule.language.clause import Letter
from timecapsule.language.commands import without_mistyped_prefix
from timecapsule.language.dates import Question, Reason
from timecapsule.language.names import WRITER
from timecapsule.messages import writing as says
from timecapsule.messages.dates import due_text
from timecapsule.messages.delivery import WRITE_BACK
from timecapsule.messages.family import SEAL_AS_A_LETTER, SEAL_AS_A_LETTER_FOR
from timecapsule.messages.others import GUEST
from timecapsule.messages.together import WRITE_ANOTHER
from timecapsule.messages.wording import Text, Wording, sentences
from timecapsule.render.replies import Choice, Rows, button, rows
from timecapsule.storage import pointers
from timecapsule.telegram.updates import Message

# The `to_name` of what is held with the clause "to me", since it may yet join a draft for someone else.
_FOR_ITS_WRITER = "me"
_WRITE_BACK_WITHIN = timedelta(hours=1)


def hold_and_offer(turn: Turn, message: Message, loose: Capsule | None) -> None:
    is_whole = bool(message.files) and not message.album  # So its button can bring back all of it.
    if not (is_whole and turn.is_guest):
        loose = loose or (gathering.to_join(turn, message) if is_whole else None)
        is_first = not (loose and loose.album(message.album))
        loose = hold(turn, message, loose or turn.new_capsule(Kind.LETTER, loose=True))
        if message.files:
            turn.conversation = turn.conversation.holding(loose.id)
        if not (is_first or message.edited_at):
            return
    offer(turn, message, Tap.SEAL_STRAY if is_whole else Tap.SEAL_HELD)


def hold(turn: Turn, message: Message, loose: Capsule) -> Capsule:
    """Seals a file, or a piece of an album or paste, on arrival: a button can bring back only one message."""
    own = (loose.album(message.album) if message.files else loose.pieces)[:1]
    is_first = not own or own[0].message == message.key
    letter = (
        _as_a_letter(turn, message)
        if is_first
        else letter_in(message, turn.settings, _recipient_of(loose), turn.known)
    )
    loose = pieces.keep(turn, loose, message, letter, continues_paste=not is_first)
    if letter.recipient == WRITER:
        loose = replace(loose, to_name=_FOR_ITS_WRITER)
    return turn.save(
        replace(loose, due=letter.due or (loose.due if message.album else None), touched_at=turn.at)
    )


def offer(turn: Turn, message: Message, seal: Tap = Tap.SEAL_STRAY) -> None:
    if turn.is_guest and (draft_id := turn.conversation.latest_draft):
        add = button(says.ADD_TO_DRAFT, Tap.JOIN_STRAY, message.key, draft_id)
        turn.say(says.WHAT_SHALL_I_DO, rows(add), reply_to=message.id)
        return
    if turn.is_guest and (seat := seats.latest(turn)):
        turn.say(GUEST, rows(button(WRITE_ANOTHER, Tap.WRITE_UNDER, seat.id)), reply_to=message.id)
        return
    if turn.is_guest:
        raise Refusal(GUEST)
    pieces.check_keepable(message)
    draft = None if message.edited_at else idle_draft.find(turn)
    if draft and idle_draft.offer_if_about(turn, message, draft, keeping_buttons(message)):
        return
    _offer_to_keep(turn, message, seal, draft)
    if draft:
        turn.add_button(idle_draft.add_button(message, draft), message.id)


def _offer_to_keep(turn: Turn, message: Message, seal: Tap, draft: Capsule | None) -> None:
    buttons = [button(says.SEAL_IT, seal, message.key)]
    suggested: Rows = ()
    text: Wording
    if after_prefix(message, "capsule") is not None:
        text = says.EDIT_NOT_SEALED
    elif not may_go_on(message) and (letter := _instructed(turn, message)):
        _offer_as_instructed(turn, message, letter)
        return
    elif dates := dates_asked_for(message, turn.settings):
        offer_dates(turn, message.key, dates, seal, [_diary_button(message)])
        return
    elif looks_like_a_letter(message, turn.settings):
        text = says.LOOKS_LIKE_A_LETTER
    else:
        suggested, conversation = suggestions.buttons_for(turn, message), turn.conversation
        unsaved = says.NOT_SAVED if is_evening(conversation, message.sent_at) else None
        text = sentences(says.TAP_ONE, unsaved) if suggested else says.WHAT_SHALL_I_DO
        buttons.append(_diary_button(message))
        if arrived := _just_arrived(turn, message):
            buttons.insert(0, button(WRITE_BACK, Tap.WRITE_BACK_STRAY, message.key, arrived.id))
        paused = (
            (says.ADD_TO_DRAFT, conversation.latest_draft),
            (says.ADD_TO_INTERVIEW, conversation.interview),
        )
        buttons += (button(label, Tap.JOIN_STRAY, message.key, name) for label, name in paused if name)
        if draft:
            text = sentences(text, idle_draft.reminder(turn, draft))
        if conversation.latest_draft and (suggested or "?" in message.text.text):
            buttons.append(idle_draft.open_button(conversation.latest_draft))
    if seal is Tap.SEAL_STRAY:
        turn.conversation = turn.conversation.asked_about(message.key)
    turn.say(text, suggested + rows(*buttons, width=2), reply_to=message.id)


def _instructed(turn: Turn, message: Message) -> Letter | None:
    """One to oneself that `dates_asked_for` can read keeps all its words."""
    letter = instructed_letter_in(message, turn.settings, turn.known)
    return letter if letter and (letter.recipient or not dates_asked_for(message, turn.settings)) else None


def _offer_as_instructed(turn: Turn, message: Message, letter: Letter) -> None:
    matches = turn.known.matches(letter.recipient.name) if letter.recipient else []
    names = [match.name for match in matches if match.name and not match.is_writer]
    label = says.SEAL_IT_UNTIL(due=due_text(letter.due, turn.settings.tz)) if letter.due else says.SEAL_IT
    turn.say(
        SEAL_AS_A_LETTER_FOR(name=naming.listed(names)) if names else SEAL_AS_A_LETTER,
        rows(button(label, Tap.SEAL_AS_INSTRUCTED, message.key), _diary_button(message), width=1),
        reply_to=message.id,
    )


def _just_arrived(turn: Turn, message: Message) -> Capsule | None:
    latest = turn.records.find(pointers.SENT, 1, backwards=True) if turn.person.opened else []
    for capsule in (each for each in latest if each.sent and not each.to):
        if timedelta() <= message.sent_at - sent_at_of(max(capsule.sent)) <= _WRITE_BACK_WITHIN:
            return capsule
    return None


def keeping_buttons(message: Message) -> Rows:
    """For beside an offer, in case the message was meant to be kept instead."""
    return rows(button(says.SEAL_IT, Tap.SEAL_STRAY, message.key), _diary_button(message))


def press_seal_for(turn: Turn, key: str, choice: str) -> None:
    """All of the message is the letter, the words that name its date included."""
    (message, loose), due = _pressed(turn, key), sealing.chosen_date(turn, choice)
    if loose is None and may_go_on(message):
        raise Refusal(says.CANNOT_SEE_ALL)
    capsule = gathering.gather(turn, message, loose) or turn.new_capsule(Kind.LETTER)
    if loose is None:
        capsule = pieces.keep(turn, capsule, message, Letter(message.text))
    diary.take_out(turn, key)
    sealing.seal_letter(turn, replace(capsule, to_name=_recipient_of(capsule)), due)


def press_seal(turn: Turn, key: str, *, was_held: bool = False, as_instructed: bool = False) -> None:
    """A reader and a day in the message's own words count only under the offer that named them."""
    message, loose = _pressed(turn, key)
    instructed = _instructed(turn, message) if as_instructed else None
    gathered = gathering.gather(turn, message, loose)
    if loose and gathered and _has_other_messages(gathered, key):
        if instructed:
            gathered = replace(pieces.keep(turn, gathered, message, instructed), due=instructed.due)
        _seal_together(turn, message, gathered)
        return
    if loose:
        turn.destroy(loose)
    entry = turn.records.entry_holding(key)
    letter, may_be_partial = instructed or _as_a_letter(turn, message), was_held and not (loose or entry)
    if may_be_partial:
        letter = letter._replace(clause=None)  # Its date is then only offered.
    letter = letter._replace(when=_if_ahead(turn, letter.when))
    related = RelatedPieces(gathered, gathered.pieces) if gathered and not loose else None
    letters.begin(turn, message, NewLetter(letter, related, may_be_partial, entry))


def press_diary(turn: Turn, key: str, about: str | None = None) -> None:
    """`about` is the capsule that the message answers."""
    message, loose = _pressed(turn, key)
    answered = turn.records.capsule(about)
    if about and (answered is None or answered.to or not (answered.claim or answered.delivered_on)):
        raise Stale
    gathered = gathering.gather(turn, message, loose)
    related = RelatedPieces(gathered, gathered.pieces) if gathered else None
    asked_at = turn.conversation.open_daily_question(message.sent_at)
    asked_at = turn.conversation.unanswered_daily_question(message.sent_at) if loose else asked_at
    entry, day = turn.records.entry_holding(key), asked_at and turn.settings.day_at(asked_at)
    diary.save(
        turn,
        message,
        DiaryEntry(entry_in(message, turn.settings), about, entry, related, day),
    )


def press_join(turn: Turn, key: str, capsule_id: str) -> None:
    capsule = turn.records.capsule(capsule_id)
    message, loose = _pressed(turn, key)
    if capsule is None or capsule.status is not Status.UNFINISHED:
        raise Stale
    diary.take_out(turn, key)
    own = own_part(message, loose) if loose else None
    if capsule.kind is Kind.INTERVIEW:
        interview.answer_in_turn(turn, capsule, message, own)
    elif own:
        if own.holder.to_name:
            capsule = pieces.addressed(turn, capsule, _recipient_of(own.holder))
        _into_draft(turn, message, own, capsule, says.ADDED)
    else:
        drafts.add(turn, message, DraftLine(capsule, Letter(message.text)))


def offer_dates(
    turn: Turn, key: str, dates: Iterable[Due], seal: Tap = Tap.SEAL_STRAY, others: Iterable[Choice] = ()
) -> None:
    zone = turn.settings.tz
    offered = (
        button(says.SEAL_IT_UNTIL(due=due_text(due, zone)), Tap.SEAL_STRAY_FOR, key, write_due(due))
        for due in dates
    )
    buttons = rows(*offered, width=1) + rows(button(says.ANOTHER_DAY, seal, key), *others)
    turn.say(says.OFFER_TO_SEAL, buttons, reply_to=message_id_of(key))


def _diary_button(message: Message) -> Choice:
    return button(says.ADD_TO_DIARY, Tap.DIARY_STRAY, message.key)


def _as_a_letter(turn: Turn, message: Message) -> Letter:
    text = (
        without_mistyped_prefix(message.text, turn.settings.language) if is_typed(message) else message.text
    )
    return letter_in(message, turn.settings, known=turn.known, text=text)


def _recipient_of(loose: Capsule) -> str:
    return "" if loose.to_name == _FOR_ITS_WRITER else loose.to_name


def _seal_together(turn: Turn, message: Message, loose: Capsule) -> None:
    diary.take_out(turn, message.key)
    loose, due = replace(loose, to_name=_recipient_of(loose)), _if_ahead(turn, loose.due)
    if due is None or isinstance(due, Question):
        draft = replace(drafts.blank_draft(turn), to_name=loose.to_name)
        _into_draft(turn, message, RelatedPieces(loose, loose.pieces), draft, says.KEPT_AS_DRAFT)
    else:
        sealing.seal_letter(turn, loose, due)


def _into_draft(turn: Turn, message: Message, held: RelatedPieces, draft: Capsule, lead: Text) -> None:
    draft = pieces.move(turn, held, draft)
    pieces.check_size(draft)
    pieces.note_outcome(turn, message, Outcome.CAPSULE, draft.id)
    drafts.ask_date(turn, turn.listen_to(draft), lead)


def _pressed(turn: Turn, key: str) -> tuple[Message, Capsule | None]:
    """The message under the button as it reads now, and the album or paste that it is part of."""
    holder, message = turn.records.holder_of(key), turn.pressed_about
    if holder and holder.status is not Status.LOOSE:
        raise Refusal(says.ALREADY_IN_A_CAPSULE)
    if message is None or message.key != key or message.from_bot:
        raise Refusal(says.CANNOT_SEE_ALL)
    if not holder and _is_on_its_way_to_the_diary(turn, message):
        raise Stale
    if message.album and not (holder or turn.records.entry_holding(key)):
        raise Refusal(says.CANNOT_SEE_ALL)
    return message, holder


def _is_on_its_way_to_the_diary(turn: Turn, message: Message) -> bool:
    """Another message's button took it along, and a run has still to open it into that entry."""
    chores = turn.records.all(Chore) if message.files or may_go_on(message) else ()
    return any(
        chore.holds_words and piece.message == message.key for chore in chores for piece in chore.pieces
    )


def _has_other_messages(loose: Capsule, key: str) -> bool:
    return any(piece.message != key for piece in loose.pieces)


def _if_ahead(turn: Turn, when: Due | Question | None) -> Due | Question | None:
    """A date that was good when it was written may have passed by the time the button is pressed."""
    if when is None or isinstance(when, Question) or is_ahead(when, turn.settings, turn.now):
        return when
    return Question(Reason.PAST)
