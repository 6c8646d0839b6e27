"""One update, exactly once: decide, store, delete from the chat, confirm. Always in that order."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from timecapsule import clock
from timecapsule.chat import access, pieces, router
from timecapsule.chat.turn import Refusal, Turn
from timecapsule.domain.limits import MESSAGES_A_MINUTE
from timecapsule.domain.person import Person
from timecapsule.domain.reply import Receipt
from timecapsule.render.notices import ask_to_remove
from timecapsule.services import Services
from timecapsule.storage import people
from timecapsule.storage.aws import Conflict, StorageDown
from timecapsule.telegram.errors import SlowDown, TelegramError, Unavailable
from timecapsule.telegram.sender import Sender
from timecapsule.telegram.updates import Message, Press, Update

_ATTEMPTS = 5


def handle(services: Services, update: Update) -> None:
    if isinstance(update.event, Press):
        with suppress(TelegramError):  # It only stops the button's spinner.
            services.telegram.call("answerCallbackQuery", {"callback_query_id": update.event.id})
    for attempt in range(_ATTEMPTS):
        person, receipt = people.read_caller(services.table, update.person, update.receipt)
        if person is None or receipt is None:
            person = access.admit(services, update, person, clock.now())
            if person is None:
                return
            try:
                person, receipt = _decide(services, update, person, attempt).commit()
            except Conflict:  # A button press or a delivery got in first.
                continue
        _finish(services, person, receipt)
        return
    raise Conflict


def _decide(services: Services, update: Update, person: Person, attempt: int) -> Turn:
    now = clock.now()
    person = _heard(person, update, now)
    turn = Turn(services, update, person, now, attempt)
    try:
        if isinstance(update.event, Message) and person.minute_count > MESSAGES_A_MINUTE:
            raise Refusal(
                f"That's over my limit of {MESSAGES_A_MINUTE} messages a minute. Send it again shortly."
            )
        router.route(turn)
    except Refusal as refusal:
        turn = Turn(services, update, person, now, attempt)  # Whatever was begun is dropped.
        pieces.note_refusal(turn)
        turn.say(str(refusal), reply_to=update.event.id if isinstance(update.event, Message) else None)
    return turn


def _heard(person: Person, update: Update, now: datetime) -> Person:
    person = replace(person, heard_at=now)
    if person.blocked:
        person = replace(person, blocked=False, retry_at=None, wake_at=now)
    if not isinstance(update.event, Message):
        return person
    # Counted by Telegram's dates, so that a backlog after an outage is not mistaken for a flood.
    at = update.event.edited_at or update.event.sent_at
    if person.minute_from and abs(at - person.minute_from) < timedelta(minutes=1):
        return replace(person, minute_count=person.minute_count + 1)
    return replace(person, minute_from=at, minute_count=1)


def _finish(services: Services, person: Person, receipt: Receipt) -> None:
    """Does what the receipt says is left. After a failure, Telegram's retry comes back here."""
    if not receipt.removal and not receipt.replies:
        return
    sender, replies, done = Sender(services.telegram.call, person.id), list(receipt.replies), []
    if receipt.removal:
        with suppress(SlowDown, Unavailable):  # The chore stays, and the next run does it.
            if not sender.remove([piece.message_id for piece in receipt.removal.pieces]):
                replies.append(ask_to_remove(receipt.removal.pieces))
            done.append(receipt.removal)
    for reply in replies:
        sender.reply(reply)
    # A retry would only say it all again, and a removal left on the agenda is harmless.
    with suppress(Conflict, StorageDown):
        people.write(services.table, person, put=[Receipt(receipt.id, receipt.expires_at)], drop=done)
