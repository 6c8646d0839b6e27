"""Opening an invitation, and beginning a letter under it."""

from dataclasses import replace

from timecapsule.chat.managing.hours import hour_text
from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.sharing import links, seats
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import drafts
from timecapsule.domain.chore import Chore
from timecapsule.domain.invitations import NEWS_EVERY, Invitation, Seat
from timecapsule.domain.jobs import Job
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import Recipient
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import on_one_line
from timecapsule.language.names import MAX_NAME_LENGTH
from timecapsule.messages import together as says
from timecapsule.messages.others import SIGN_DIFFERENTLY, SIGNED, WHEN_THEY_COME
from timecapsule.messages.wording import paragraphs, sentences
from timecapsule.render.replies import button, rows
from timecapsule.storage import people
from timecapsule.storage.links import read_card


def open_invitation(turn: Turn, inviter: Person, invitation: Invitation) -> None:
    """A teacher may write under their own. Anyone else who made one writes to its reader as usual."""
    if inviter.id == turn.person.id and invitation.recipient:
        recipient = links.pressed(turn, invitation.recipient)
        drafts.open_for(turn, recipient.name, (recipient.id,))
        return
    seat = turn.records.one(Seat, invitation.id)
    if (
        why := seats.why_not_sealed(turn, seat)
        if seat
        else seats.why_no_room(turn.services.table, invitation, turn.now)
    ):
        raise Refusal(why)
    reader = _reader(turn, inviter, invitation) if invitation.card else None
    if seat is None:
        name = on_one_line(turn.update.full_name)[:MAX_NAME_LENGTH] or "?"
        seat = Seat(invitation.id, invitation.signature, name, turn.now, due=invitation.due)
        _tell_inviter(turn, inviter, invitation)
    seat = replace(seat, recipient=reader.id if reader else "")
    turn.records.save(seat)
    invites = says.INVITES_FOR(name=reader.name) if reader else says.INVITES_FOR_YOURSELF
    when = WHEN_THEY_COME(zone=turn.settings.zone, hour=hour_text(turn.settings))
    turn.say(
        paragraphs(
            sentences(invites(inviter=seat.inviter_name), says.WHAT_THEY_SEE(inviter=seat.inviter_name)),
            SIGNED(name=reader.name, signature=reader.signature) if reader else None,
            None if reader or turn.settings.zone_chosen else when,
        ),
        rows(button(SIGN_DIFFERENTLY, Tap.SIGNATURE_FOR, reader.id)) if reader else (),
    )
    _begin(turn, seat)


def press_write(turn: Turn, name: str) -> None:
    seat = turn.records.one(Seat, name)
    if seat is None:
        raise Stale
    _begin(turn, seat)


def _begin(turn: Turn, seat: Seat) -> None:
    drafts.ask_date(turn, turn.listen_to(drafts.under(turn, seat)), None)


def _reader(turn: Turn, inviter: Person, invitation: Invitation) -> Recipient:
    """This writer's own record of them. It follows the card, and holds nothing of the card's code."""
    card = read_card(turn.services.table, invitation.card)
    theirs = people.read_all(turn.services.table, inviter, Recipient) if invitation.recipient else ()
    original = next((each for each in theirs if invitation.card in each.cards), None)
    if card is None or (invitation.recipient and original is None):
        raise Refusal(says.CLOSED)
    if card.account == turn.person.id:
        raise Refusal(says.YOU_ARE_THE_READER)
    known = next((each for each in links.everyone(turn) if each.follows == card.id), None)
    name = original.name if original else invitation.signature
    reader = known or replace(links.add(turn, name), follows=card.id, is_new=False)
    if original and not reader.birthday:
        reader = replace(reader, birthday=original.birthday)
    if reader != known:
        turn.records.save(reader)
    return reader


def _tell_inviter(turn: Turn, inviter: Person, invitation: Invitation) -> None:
    """It commits under the inviter's version, so two who come at once cannot both take the last place."""
    if inviter.id != turn.person.id:
        at = max(turn.now, invitation.told_at + NEWS_EVERY) if invitation.told_at else turn.now
        chore = Chore(f"writers-{invitation.id}", Job.TELL_OF_WRITERS, at, invitation=invitation.id)
        turn.others.of(inviter).save(chore)
