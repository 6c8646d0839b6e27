"""What a writer may do under an invitation, and the counts that its inviter sees."""

from datetime import datetime

from timecapsule.chat.refusal import Refusal
from timecapsule.chat.turn import Turn
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.due import Due
from timecapsule.domain.invitations import Invitation, Seat
from timecapsule.domain.limits import INVITED_WRITERS, LETTERS_OF_A_GUEST
from timecapsule.domain.schedule import is_ahead
from timecapsule.messages import together as says
from timecapsule.messages.wording import Text
from timecapsule.storage import links
from timecapsule.storage.table import Table


def why_no_room(table: Table, invitation: Invitation, now: datetime) -> Text | None:
    """For someone who is not yet one of its writers."""
    if not invitation.is_open(now):
        return says.CLOSED
    return (
        says.FULL(limit=INVITED_WRITERS)
        if len(links.seats(table, invitation.id)) >= INVITED_WRITERS
        else None
    )


def why_not_sealed(turn: Turn, seat: Seat) -> Text | None:
    """An inviter who has gone closes nothing."""
    if seat.is_removed:
        return says.YOU_WERE_REMOVED
    if turn.is_guest and seat.letters >= LETTERS_OF_A_GUEST:
        return says.TOO_MANY_LETTERS(limit=LETTERS_OF_A_GUEST)
    found = links.find_invitation(turn.services.table, seat.id)
    return says.CLOSED if found and not found[1].is_open(turn.now) else None


def seat_of(turn: Turn, letter: Capsule) -> Seat | None:
    return turn.records.one(Seat, letter.invitation) if letter.invitation else None


def latest(turn: Turn, recipient_id: str | None = None) -> Seat | None:
    found = (seat for seat in turn.records.all(Seat) if recipient_id in (None, seat.recipient))
    return max(found, key=lambda seat: (not seat.is_removed, seat.joined_at), default=None)


def fixed_day(turn: Turn, letter: Capsule) -> Due | None:
    seat = seat_of(turn, letter)
    return seat.due if seat and seat.due and is_ahead(seat.due, turn.settings, turn.now) else None


def keep_count(turn: Turn) -> None:
    """Once the turn is decided. Raises Refusal if a guest's words would pass the inviter's limit."""
    before, after, table = turn.records.replaced, turn.records.saved, turn.services.table
    names = (each.invitation for each in (*before, *after) if isinstance(each, Capsule) and each.invitation)
    for seat in turn.records.many(Seat, names):
        counted = seat.tallied(before, after, is_guest=turn.is_guest)
        if counted.size > seat.size and (found := links.find_invitation(table, seat.id)):
            used = found[0].stored_bytes + links.bytes_of_guests(table, found[0])
            if used + counted.size - seat.size > turn.services.storage_megabytes * 2**20:
                raise Refusal(says.NO_ROOM)
        if counted != seat:
            turn.records.save(counted)
