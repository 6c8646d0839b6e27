"""A writer's recipients and their links."""

from dataclasses import replace

from timecapsule.chat.known import Match
from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.turn import Turn
from timecapsule.domain import recipients
from timecapsule.domain.cards import HeldCard, cards_of
from timecapsule.domain.invitations import Invitation
from timecapsule.domain.limits import RECIPIENTS
from timecapsule.domain.recipients import KnownWriter, Recipient
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText, on_one_line
from timecapsule.language.names import MAX_NAME_LENGTH
from timecapsule.language.relations import called
from timecapsule.messages import family, together
from timecapsule.messages import others as says
from timecapsule.messages.guide import RELATIVES
from timecapsule.messages.wording import Wording, details, paragraphs, sentences
from timecapsule.render.replies import Rows, button, rows
from timecapsule.storage.links import followers


def everyone(turn: Turn) -> list[Recipient]:
    return sorted(
        turn.records.all(Recipient), key=lambda recipient: (recipient.name.casefold(), recipient.id)
    )


def pressed(turn: Turn, recipient_id: str) -> Recipient:
    if recipient := turn.records.recipient(recipient_id):
        return recipient
    raise Stale


def label(turn: Turn, recipient: Recipient) -> Wording:
    """Their name, with whatever tells them from a namesake."""
    if sum(each.name == recipient.name for each in turn.records.all(Recipient)) == 1:
        return details(RichText(recipient.name))
    mark = together.ON_A_SHARED_CARD if recipient.follows else RichText(recipient.relation) or None
    return details(RichText(recipient.name), mark)


def relative_buttons(turn: Turn, capsule_id: str) -> Rows:
    """For those whom people often write to, and this writer has not named yet."""
    taken = {word for each in everyone(turn) for word in (each.name, each.relation) if word}
    names = {key: turn.language.plain(name) for key, name in RELATIVES.items()}
    return rows(
        *(
            button(RELATIVES[key], Tap.FOR_RELATIVE, capsule_id, key)
            for key, name in names.items()
            if taken.isdisjoint((name, called(name, turn.settings.language).relation))
        ),
        width=2,
    )


def recipient_for(turn: Turn, match: Match) -> Recipient:
    """Made if there is none. One that an earlier release called "my daughter Mia" becomes "Mia"."""
    stored = match.recipient
    if stored is None:
        return add(turn, match.called.name, match.called.relation)
    tidy = called(stored.name, turn.settings.language)
    recipient = replace(stored, relation=stored.relation or match.called.relation or tidy.relation)
    if tidy.name and all(each.name != tidy.name for each in everyone(turn)):
        recipient = recipients.renamed(recipient, tidy.name)
    if recipient != stored:
        turn.records.save(recipient)
    return recipient


def add(turn: Turn, name: str, relation: str = "") -> Recipient:
    """Only now is the writer's own name stored."""
    known = everyone(turn)
    if len(known) >= RECIPIENTS:
        raise Refusal(says.TOO_MANY_RECIPIENTS(count=RECIPIENTS))
    signature = _usual_signature(turn, known)
    recipient = Recipient(
        turn.new_id(length=8), name, recipients.new_code(), signature, is_new=True, relation=relation
    )
    turn.records.save(recipient)
    return recipient


def first_name(turn: Turn) -> str:
    return on_one_line(turn.update.first_name)[:MAX_NAME_LENGTH] or "?"


def give_link(turn: Turn, recipient: Recipient) -> Wording:
    return sentences(
        says.USERNAME_IS_NOT_ENOUGH if recipient.name.startswith("@") else None,
        says.GIVE_LINK(name=recipient.name, link=turn.services.telegram.start_link(recipient.code)),
    )


def still_needed(turn: Turn, recipient: Recipient) -> Wording | None:
    """What the writer has yet to do before a letter can reach them."""
    tie = turn.records.tie(recipient)
    if tie and tie.has_refused:
        return says.HAS_REFUSED(name=recipient.name)
    if recipient.follows:
        return together.BY_THEIR_CARD
    if tie is None and recipient.is_new:
        return paragraphs(give_link(turn, recipient), says.SIGNED_AS(signature=recipient.signature))
    if tie is None:
        return family.NOT_JOINED_YET(name=recipient.name)
    return says.NEEDS_YOUR_YES if recipient.needs_a_yes else None


def renew(turn: Turn, recipient: Recipient) -> Recipient:
    """Ends the link, and the tie with whoever had opened it."""
    if recipient.has_refused:
        recipient = leave_cards(turn, recipient)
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
        for name in recipient.cards:
            reader.drop(HeldCard(name))


def leave_cards(turn: Turn, recipient: Recipient) -> Recipient:
    """The shared cards stay as they are, for the other writers. The caller saves or drops the recipient."""
    for card in cards_of(recipient):
        if followers(turn.services.table, card.id):
            turn.records.save(card)
        else:
            turn.records.drop(card)
            if card.account and (reader := turn.others.find(card.account)):
                reader.drop(HeldCard(card.id))
    for invitation in turn.records.all(Invitation) if recipient.cards else ():
        if invitation.card in recipient.cards:
            turn.records.drop(invitation)
    return replace(recipient, cards=())


def share_cards(turn: Turn, recipient: Recipient) -> None:
    """Saves the recipient. If they have joined, they hold each of its shared cards from now on."""
    turn.records.save(recipient)
    if recipient.account and (reader := turn.others.find(recipient.account)):
        for name in recipient.cards:
            reader.save(HeldCard(name))


def _usual_signature(turn: Turn, known: list[Recipient]) -> str:
    """The one that all their recipients share, or else the writer's first name."""
    if len({recipient.signature for recipient in known}) == 1:
        return known[0].signature
    return first_name(turn)
