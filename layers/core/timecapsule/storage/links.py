"""Finding people by a code, a shared card or an invitation. Each pointer is checked against its record."""

import hmac
from contextlib import suppress
from typing import NamedTuple, TypeVar

from timecapsule.domain.cards import SharedCard, hash_of
from timecapsule.domain.invitations import Invitation, invitation_id
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import Recipient
from timecapsule.storage import items, people, stack_records
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.items import Record
from timecapsule.storage.pointers import CardPointer, Follower, InvitationPointer, Link, SeatPointer
from timecapsule.storage.table import Table

R = TypeVar("R", bound=Record)


class Owned(NamedTuple):
    writer: Person
    recipient: Recipient


def find_by_code(table: Table, code: str) -> Owned | None:
    """The writer and the recipient whose link this is."""
    return _owner_of(table, hash_of(code))


def cards_opened_by(table: Table, code: str) -> list[SharedCard]:
    """Those that still have writers."""
    link = hash_of(code)
    found = (read_card(table, pointer.card) for pointer in _pointers(table, link, CardPointer))
    return [card for card in found if card and link in card.links and followers(table, card.id)]


def read_card(table: Table, card_id: str) -> SharedCard | None:
    return stack_records.read_one(table, SharedCard, card_id) if card_id else None


def inviter_of(table: Table, card: SharedCard) -> Owned | None:
    """None if they have gone, or are its reader."""
    owner = _owner_of(table, card.links[0]) if card.links else None
    return owner if owner and card.id in owner.recipient.cards else None


def followers(table: Table, card_id: str) -> list[Follower]:
    return _pointers(table, card_id, Follower)


def read_follower(table: Table, card_id: str, follower: Follower) -> Owned | None:
    with suppress(Unreadable):
        found = _recipient(table, follower.writer, follower.recipient)
        return found if found and found.recipient.follows == card_id else None
    return None


def find_invitation(table: Table, name: str) -> tuple[Person, Invitation] | None:
    for pointer in _pointers(table, name, InvitationPointer):
        inviter = people.read_person(table, pointer.inviter)
        if inviter and (invitation := people.read_one(table, inviter, Invitation, name)):
            return inviter, invitation
    return None


def invitation_with_code(table: Table, code: str) -> tuple[Person, Invitation] | None:
    found = find_invitation(table, invitation_id(code))
    return found if found and hmac.compare_digest(found[1].code, code) else None


def seats(table: Table, name: str) -> list[SeatPointer]:
    """An invitation's writers, in the order in which they came."""
    return sorted(_pointers(table, name, SeatPointer), key=lambda each: (each.seat.joined_at, each.writer))


def bytes_of_guests(table: Table, inviter: Person) -> int:
    invitations = people.read_all(table, inviter, Invitation) if inviter.has_invited else ()
    return sum(each.seat.size for invitation in invitations for each in seats(table, invitation.id))


def _owner_of(table: Table, link: str) -> Owned | None:
    for pointer in _pointers(table, link, Link):
        found = _recipient(table, pointer.writer, pointer.recipient)
        if found and link in map(hash_of, found.recipient.codes):
            return found
    return None


def _recipient(table: Table, writer_id: int, recipient_id: str) -> Owned | None:
    writer = people.read_person(table, writer_id)
    recipient = people.read_one(table, writer, Recipient, recipient_id) if writer else None
    return Owned(writer, recipient) if writer and recipient else None


def _pointers(table: Table, name: str, kind: type[R]) -> list[R]:
    return [items.read(kind, item) for item in table.query(*items.outside_key(name, kind))]
