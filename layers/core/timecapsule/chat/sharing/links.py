"""A writer's recipients and their links."""

from dataclasses import replace

from timecapsule.chat.refusal import Refusal
from timecapsule.chat.turn import Turn
from timecapsule.domain import recipients
from timecapsule.domain.limits import RECIPIENTS
from timecapsule.domain.recipients import KnownWriter, Recipient
from timecapsule.domain.richtext import on_one_line
from timecapsule.language.names import MAX_NAME_LENGTH
from timecapsule.messages import others as says
from timecapsule.messages.wording import Wording, paragraphs, sentences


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
    recipient = Recipient(turn.new_id(length=8), name, recipients.new_code(), _usual_signature(turn, known))
    turn.records.save(recipient)
    return recipient


def give_link(turn: Turn, recipient: Recipient) -> Wording:
    return sentences(
        says.USERNAME_IS_NOT_ENOUGH if recipient.name.startswith("@") else None,
        says.GIVE_LINK(name=recipient.name, link=turn.services.telegram.start_link(recipient.code)),
    )


def still_needed(turn: Turn, recipient: Recipient) -> Wording | None:
    """What the writer has yet to do before a letter can reach them."""
    if recipient.account is None:
        return paragraphs(give_link(turn, recipient), says.SIGNED_AS(signature=recipient.signature))
    if recipient.has_refused:
        return says.HAS_REFUSED(name=recipient.name)
    return says.NEEDS_YOUR_YES if recipient.needs_a_yes else None


def renew(turn: Turn, recipient: Recipient) -> Recipient:
    """Ends the link, and the tie with whoever had opened it."""
    end_tie(turn, recipient)
    renewed = replace(recipients.with_new_link(recipient), reminded_on=turn.today)
    turn.records.save(renewed)
    turn.person = turn.person.woken(turn.now)  # To plan the next reminder.
    return renewed


def end_tie(turn: Turn, recipient: Recipient) -> None:
    for letter in recipients.taken_back(recipient, turn.records.undelivered()):
        turn.save(letter)
    if recipient.account and (reader := turn.others.find(recipient.account)):
        reader.drop(KnownWriter(turn.person.id, recipient.id))


def _usual_signature(turn: Turn, known: list[Recipient]) -> str:
    """The one that all their recipients share, or else the writer's first name."""
    if len({recipient.signature for recipient in known}) == 1:
        return known[0].signature
    return on_one_line(turn.update.first_name)[:MAX_NAME_LENGTH] or "?"
