"""A writer's recipients and their links."""

from timecapsule.chat.refusal import Refusal
from timecapsule.chat.turn import Turn
from timecapsule.domain import recipients
from timecapsule.domain.limits import RECIPIENTS
from timecapsule.domain.names import MAX_NAME_LENGTH
from timecapsule.domain.recipients import KnownWriter, Recipient
from timecapsule.domain.richtext import on_one_line
from timecapsule.messages import others as says
from timecapsule.messages.wording import Text


def everyone(turn: Turn) -> list[Recipient]:
    return sorted(
        turn.records.all(Recipient), key=lambda recipient: (recipient.name.casefold(), recipient.id)
    )


def recipient_named(turn: Turn, name: str) -> Recipient:
    """The one that has this name, made if there is none. Only then is the writer's own name stored."""
    known = everyone(turn)
    if found := next(
        (recipient for recipient in known if recipient.name.casefold() == name.casefold()), None
    ):
        return found
    if len(known) >= RECIPIENTS:
        raise Refusal(says.TOO_MANY_RECIPIENTS(count=RECIPIENTS))
    signature = known[0].signature if known else on_one_line(turn.update.first_name)[:MAX_NAME_LENGTH] or "?"
    recipient = Recipient(turn.new_id(length=8), name, recipients.new_code(), signature)
    turn.records.save(recipient)
    return recipient


def give_link(turn: Turn, recipient: Recipient) -> Text:
    return says.GIVE_LINK(name=recipient.name, link=turn.services.telegram.start_link(recipient.code))


def renew(turn: Turn, recipient: Recipient) -> Recipient:
    """Ends the link, and the tie with whoever had opened it."""
    end_tie(turn, recipient)
    renewed = recipients.with_new_link(recipient)
    turn.records.save(renewed)
    return renewed


def end_tie(turn: Turn, recipient: Recipient) -> None:
    for letter in recipients.taken_back(recipient, turn.records.undelivered()):
        turn.save(letter)
    if recipient.account and (reader := turn.others.find(recipient.account)):
        reader.drop(KnownWriter(turn.person.id, recipient.id))
