"""One update, exactly once: decide, store, delete from the chat, confirm. Always in that order."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from timecapsule import clock
from timecapsule.chat import access, dispatch
from timecapsule.chat.refusal import Refusal
from timecapsule.chat.remembering.room import check_room
from timecapsule.chat.sharing import seats
from timecapsule.chat.turn import Turn
from timecapsule.chat.uploads import Uploads
from timecapsule.domain.capsule import Capsule, SealedPiece
from timecapsule.domain.chore import Chore
from timecapsule.domain.feeds import Feed
from timecapsule.domain.ids import message_id_of
from timecapsule.domain.limits import UPDATES_A_MINUTE
from timecapsule.domain.memories import Entry
from timecapsule.domain.person import Person
from timecapsule.domain.reply import Receipt
from timecapsule.domain.run_log import RunLog
from timecapsule.messages.general import ASK_AGAIN, TOO_FAST
from timecapsule.messages.language import load_language
from timecapsule.messages.managing import KEY_IS_MISSING
from timecapsule.render.replies import please_delete, reply_in
from timecapsule.services import Services
from timecapsule.storage import changes, people
from timecapsule.storage.aws import Conflict, StorageDown
from timecapsule.storage.changes import Change
from timecapsule.storage.retry import retry_on_conflict
from timecapsule.storage.secrets import Secret
from timecapsule.telegram.errors import SlowDown, TelegramError, Unavailable
from timecapsule.telegram.sender import Sender
from timecapsule.telegram.updates import Message, Press, Update


class _Committed(NamedTuple):
    person: Person
    receipt: Receipt
    turn: Turn | None = None  # None if the update had taken effect before, and Telegram has sent it again.


def handle(services: Services, update: Update) -> None:
    if isinstance(update.event, Press):
        with suppress(TelegramError):  # It only stops the button's spinner.
            services.telegram.call("answerCallbackQuery", {"callback_query_id": update.event.id})
    uploads, attempts = Uploads(services, update.receipt), count()
    # A conflict means that a button press or a delivery got in first.
    if committed := retry_on_conflict(lambda: _commit(services, update, uploads, next(attempts))):
        _finish(services, update, committed)


def _commit(services: Services, update: Update, uploads: Uploads, attempt: int) -> _Committed | None:
    known, receipt, log = people.read_caller(services.table, update.person, update.receipt)
    if known and receipt:
        return _Committed(known, receipt)
    person = access.admit(services, update, known, clock.now())
    if person is None:
        return None
    while (turn := _decide(services, update, person, uploads, attempt, log)).files_to_copy:
        person = uploads.copy(person, turn.files_to_copy, turn.now)
    return _Committed(*turn.commit(), turn)


def _decide(
    services: Services, update: Update, person: Person, uploads: Uploads, attempt: int, log: RunLog
) -> Turn:
    now, event = clock.now(), update.event
    written_at = event.written_at if isinstance(event, Message) else now
    person = person.with_parts(
        conversation=person.conversation.heard(now, written_at), delivery=person.delivery.unblocked(now)
    )
    if update.other_language not in (None, person.settings.other_app_language):
        settings = replace(person.settings, other_app_language=bool(update.other_language))
        person = person.with_parts(settings=settings)
    turn = Turn(services, update, person, now, uploads, attempt)
    try:
        if event is not None and person.conversation.minute_count > UPDATES_A_MINUTE:
            raise Refusal(TOO_FAST(count=UPDATES_A_MINUTE))
        dispatch.dispatch(turn)
        turn.check_allowed()
        check_room(turn)
        seats.keep_count(turn)
        _check_keys(turn, log)
    except Refusal as refusal:
        turn = Turn(services, update, person, now, uploads, attempt)
        dispatch.refuse(turn, refusal)
    return turn


def _check_keys(turn: Turn, log: RunLog) -> None:
    """Nothing is sealed to a key that the last run could not find. The message then stays in the chat."""
    if not log.missing_keys:
        return
    saved, keys = turn.records.saved, set[str]()
    if turn.files_to_copy or any(_is_newly_sealed(record, turn) for record in saved):
        keys.add(turn.services.secrets.get(Secret.PUBLIC_KEY))
    sealed_before = {
        each.id for each in turn.records.replaced if isinstance(each, Capsule) and each.sealed_at
    }
    for capsule in saved:
        if isinstance(capsule, Capsule) and capsule.sealed_at and capsule.id not in sealed_before:
            keys.update(capsule.sealed_to)
    if keys.intersection(log.missing_keys):
        raise Refusal(KEY_IS_MISSING)


def _is_newly_sealed(record: object, turn: Turn) -> bool:
    return isinstance(record, SealedPiece) or (isinstance(record, Feed) and record.added_at == turn.now)


def _finish(services: Services, update: Update, committed: _Committed) -> None:
    """Does what the receipt says is left. After a failure, Telegram's retry comes back here."""
    person, receipt, turn = committed
    sender = Sender(services.telegram.call, person.id, update.thread)
    language, replies, done = load_language(person.settings.language), list(receipt.replies), []
    if receipt.removal:
        with suppress(SlowDown, Unavailable):  # The chore stays, and the next run does it.
            if not sender.remove(list(dict.fromkeys(piece.message_id for piece in receipt.removal.pieces))):
                replies.append(reply_in(language, please_delete(receipt.removal.pieces)))
            done.append(receipt.removal)
    if receipt.quotes:
        # They were not stored, so after a failure they are worked out again, by a turn that never commits.
        quoting = turn or _decide(services, update, person, Uploads(services, update.receipt), 0, RunLog())
        replies += quoting.quotes or [reply_in(language, ASK_AGAIN)]
    draft_reply = None
    for reply in replies:
        sent = sender.reply(reply)
        if sent and reply.is_for_draft:
            draft_reply = message_id_of(sent[0])
    with suppress(TelegramError):  # They hold nobody's words, and their buttons are safe to press.
        sender.remove(receipt.outdated)
    for step in turn.afterwards if turn else ():
        step(sender)
    if turn and turn.wants_a_run:
        with suppress(StorageDown):  # The next tick would do it anyway.
            services.events.request_run(person.id)
    if replies or done:
        # A retry would only say it all again, and a removal left on the agenda is harmless.
        with suppress(Conflict, StorageDown):
            _settle(services, committed, done, draft_reply)
    if turn and (entries := [record for record in turn.records.saved if isinstance(record, Entry)]):
        # Last, so that nobody waits for the model to load.
        from timecapsule.chat.remembering.vectors import add_vectors

        add_vectors(turn, entries)


def _settle(services: Services, committed: _Committed, done: list[Chore], draft_reply: int | None) -> None:
    """Notes that nothing is owed any more. The run that would have removed the messages need not come."""
    person, receipt, turn = committed
    settled = Receipt(receipt.id, receipt.expires_at, draft_reply=draft_reply)
    wake_at = turn.wake_once_removed if turn and done else None
    if wake_at and wake_at != person.delivery.wake_at:
        with suppress(Conflict):  # Whoever has written since may need that run.
            rested = person.with_parts(delivery=person.delivery.waking_at(wake_at))
            changes.commit(services.table, rested, Change(put=[settled], drop=done))
            return
    changes.write(services.table, person, put=[settled], drop=done)
