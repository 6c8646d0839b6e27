"""Seeing what a draft holds, taking a message out of it, and the other asides that its writer may make."""

from timecapsule.chat import plain_words, suggestions, trust
from timecapsule.chat.destinations import (
    DraftAside,
    DraftDate,
    DraftOrder,
    DraftRequest,
    ForTheBot,
    ReadersBirthday,
)
from timecapsule.chat.refusal import Stale
from timecapsule.chat.router_drafts import as_a_request
from timecapsule.chat.sharing import addressing, birthdays
from timecapsule.chat.situation import Situation
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import drafts, undecided, unfinished
from timecapsule.domain import showing
from timecapsule.domain.capsule import Capsule, Piece
from timecapsule.domain.ids import short_id
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.language.requests.asides import Aside
from timecapsule.messages import writing as says
from timecapsule.messages.dates import time_text
from timecapsule.messages.managing import KEEP_IT
from timecapsule.messages.trust import QUESTIONS
from timecapsule.messages.wording import Text, lines
from timecapsule.render.replies import button, rows
from timecapsule.telegram.updates import Message

_MOST_LISTED = 20


def take_request(turn: Turn, message: Message, request: ForTheBot) -> None:
    match request:
        case DraftDate(draft, when):
            drafts.take_date(turn, message, draft, when)
        case DraftOrder():
            addressing.take_order(turn, message, request)
        case DraftRequest(draft, word):
            unfinished.take_word(turn, message, draft, word)
        case DraftAside():
            _take_aside(turn, message, request)
        case ReadersBirthday(draft, phrase):
            drafts.keep_out(turn, message, draft)
            birthdays.offer_for_reader(turn, turn.listen_to(draft), phrase)


def press_for_the_bot(turn: Turn, key: str, draft_id: str) -> None:
    """A line that was in doubt leaves the letter, and is taken for what it asks."""
    draft, message = drafts.pressed(turn, draft_id), turn.pressed_about
    own = draft.pieces_of(key)
    if not own or message is None or message.key != key:
        raise Stale
    turn.purge(own)
    turn.remove_showing(draft.id)
    draft = turn.listen_to(draft.without(own))
    drafts.ask_date(turn, draft, says.TAKEN_OUT)
    request = as_a_request(Situation(turn.person, known=turn.known), draft, message)
    take_request(turn, message, request or DraftAside(draft, Aside.ABOUT_THE_BOT))


def press_no_reader_meant(turn: Turn, key: str, draft_id: str, taken_for: str, was_for: str) -> None:
    """The line joins the letter, which is again for the reader that it had."""
    is_restored = addressing.restore_reader(turn, drafts.pressed(turn, draft_id), taken_for, was_for)
    undecided.press_join(turn, key, draft_id)
    if not is_restored:
        addressing.press_someone_else(turn, draft_id)


def _take_aside(turn: Turn, message: Message, said: DraftAside) -> None:
    draft = said.draft
    drafts.keep_out(turn, message, draft)
    if said.about:
        _take_out(turn, draft, said.about)
    elif said.aside is Aside.TAKE_BACK:
        _take_back(turn, draft, is_sure=said.is_sure)
    elif said.aside is Aside.PAUSE:
        unfinished.press_pause(turn, draft.id)
    elif said.aside is Aside.RETURN:
        drafts.ask_date(turn, turn.listen_to(draft), None)
    elif said.aside is Aside.CHANGE_EARLIER:
        _ask_which(turn, turn.listen_to(draft))
    elif said.aside is Aside.SHOW:
        _show(turn, draft)
    elif said.aside is Aside.SOMEONE_ELSE and not draft.invitation:
        addressing.press_someone_else(turn, draft.id)
    elif said.intent:
        turn.listen_to(draft)
        plain_words.act_on(turn, message, said.intent)
    elif said.aside is Aside.WAIT:
        turn.listen_to(draft)
        turn.say(says.DRAFT_CAN_WAIT)
    else:
        turn.listen_to(draft)
        names = (name for name in suggestions.names_for(turn, message, loosely=True) if name in QUESTIONS)
        nearest = suggestions.buttons_named(turn, message, names)
        turn.say(says.TAP_ONE if nearest else says.HOW_DRAFTS_WORK, nearest + rows(trust.help_button()))


def press_which(turn: Turn, draft_id: str) -> None:
    _ask_which(turn, turn.listen_to(drafts.pressed(turn, draft_id)))


def _ask_which(turn: Turn, draft: Capsule) -> None:
    """Their words are sealed, so the messages go by their numbers and times."""
    messages = drafts.messages_of(draft)
    if messages:
        turn.expect(Awaited.WHICH_MESSAGE, draft.id)
    choices = [
        button(_named(turn, number, pieces_sent[0]), Tap.TAKE_OUT, draft.id, short_id(pieces_sent[0].sent_as))
        for number, pieces_sent in enumerate(messages, 1)
    ]
    turn.say(
        says.WHICH_TO_TAKE_OUT if messages else says.DRAFT_IS_EMPTY, rows(*choices[-_MOST_LISTED:], width=1)
    )


def take_number(turn: Turn, draft_id: str, number: int) -> None:
    """A typed number may be a line after all, so its message is only offered."""
    draft = drafts.pressed(turn, draft_id)
    messages = drafts.messages_of(draft)
    if turn.message:
        drafts.keep_out(turn, turn.message, draft)
    if number and abs(number) <= len(messages):
        _offer_to_take_out(turn, draft, tuple(messages[number - 1 if number > 0 else number]))
    else:
        _ask_which(turn, draft)


def _named(turn: Turn, number: int, piece: Piece) -> Text:
    time = time_text(piece.sent_at.astimezone(turn.settings.tz).time())
    return (says.FILE_AT if piece.has_file else says.WORDS_AT)(number=number, time=time)


def press_take_out(turn: Turn, draft_id: str, name: str, *, surely: bool = False) -> None:
    """One tap is enough while the message is still in the chat."""
    draft = drafts.pressed(turn, draft_id)
    named = tuple(piece for piece in draft.pieces if short_id(piece.sent_as) == name)
    if not named:
        raise Stale
    if surely or all(piece.in_chat for piece in named):
        _take_out(turn, draft, named)
    else:
        _offer_to_take_out(turn, draft, named)


def press_show(turn: Turn, draft_id: str) -> None:
    _show(turn, drafts.pressed(turn, draft_id))


def _take_back(turn: Turn, draft: Capsule, *, is_sure: bool) -> None:
    """If anything has come between, "that" may mean something else, so it is only offered."""
    if draft.is_empty:
        turn.listen_to(draft)
        turn.say(says.DRAFT_IS_EMPTY)
        return
    last = _last_message(draft)
    if is_sure and all(piece.in_chat for piece in last) and draft.touched_at <= last[-1].sent_at:
        _take_out(turn, draft, last)
    else:
        _offer_to_take_out(turn, draft, last)


def _offer_to_take_out(turn: Turn, draft: Capsule, leaving: tuple[Piece, ...]) -> None:
    turn.listen_to(draft)
    first, is_in_chat = leaving[0], all(piece.in_chat for piece in leaving)
    out = button(
        says.TAKE_IT_OUT,
        Tap.TAKE_OUT if is_in_chat else Tap.TAKE_OUT_SURELY,
        draft.id,
        short_id(first.sent_as),
    )
    choices = rows(out, button(KEEP_IT, Tap.KEEP))
    if is_in_chat:
        turn.say(says.TAKE_OUT_THIS, choices, reply_to=first.message_id)
    else:
        number = sum(group[0].id <= first.id for group in drafts.messages_of(draft))
        turn.say(lines(_named(turn, number, first), says.TAKE_OUT_FOR_GOOD), choices)


def _take_out(turn: Turn, draft: Capsule, leaving: tuple[Piece, ...]) -> None:
    """The message itself stays in the chat, from where a button can bring back any but an album."""
    first = leaving[0]
    turn.purge(leaving)
    turn.remove_showing(draft.id)
    draft = turn.listen_to(draft.without(leaving))
    put_back = button(says.PUT_IT_BACK, Tap.JOIN_STRAY, first.message, draft.id)
    more = rows(put_back) if first.in_chat and not first.album else ()
    lead = says.TAKEN_OUT_BUT_HERE if first.in_chat else says.TAKEN_OUT
    drafts.ask_date(turn, draft, lead, more=more, reply_to=first.message_id)


def _show(turn: Turn, draft: Capsule) -> None:
    """Only a run can unseal, so one is asked for at once."""
    draft = turn.listen_to(draft)
    if draft.is_empty:
        turn.say(says.DRAFT_IS_EMPTY)
        return
    turn.remove_showing(draft.id)
    turn.records.save(showing.showing(draft.id, turn.now))
    turn.wants_a_run = True
    earlier = (
        [button(says.TAKE_OUT_ANOTHER, Tap.TAKE_OUT_WHICH, draft.id)] if drafts.messages_of(draft)[1:] else []
    )
    drafts.ask_date(turn, draft, says.SHOWING, more=rows(*earlier))


def _last_message(draft: Capsule) -> tuple[Piece, ...]:
    return tuple(piece for piece in draft.pieces if piece.sent_as == draft.pieces[-1].sent_as)
