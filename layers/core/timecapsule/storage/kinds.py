"""Every kind of record, each declared once: where it is stored, its version, and what becomes of it.

Backup, restore, move and /forgetme work from this table. A kind that it lacks cannot be written, and an
item of such a kind is reported by a backup and stops a move.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple

from timecapsule.domain import deletions
from timecapsule.domain.backups import Manifest
from timecapsule.domain.capsule import Capsule, SealedPiece
from timecapsule.domain.cards import HeldCard, SharedCard
from timecapsule.domain.chore import Chore
from timecapsule.domain.content import Content
from timecapsule.domain.copies import CopyState, CopyTally, Document
from timecapsule.domain.deletions import Deletion, Forgotten
from timecapsule.domain.feeds import Feed, FileEvents
from timecapsule.domain.invitations import Invitation, Seat
from timecapsule.domain.keepers import Keeper, KeeperChat, KeeperLink
from timecapsule.domain.keepsakes import Keepsake, KeepsakeKey
from timecapsule.domain.memories import Entry, OpenedPiece
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import KnownWriter, Recipient
from timecapsule.domain.reply import Receipt
from timecapsule.domain.run_log import RunLog
from timecapsule.storage import pointers
from timecapsule.storage.piece_lists import PieceList
from timecapsule.storage.pointers import (
    CapsulePointer,
    CardPointer,
    EntryPointer,
    Follower,
    InvitationPointer,
    Link,
    SeatPointer,
)
from timecapsule.storage.upgrades import (
    Upgrade,
    draft_to_drafts,
    name_what_a_prompt_concerns,
    position_to_sent_up_to,
    unchanged,
)

HEAD = "HEAD"  # The person's own key. One query reads them and every kind whose prefix begins with it.
# A delivered capsule moves here. It sorts after HEAD, so a reader going in order cannot miss one that moves.
RETURNED = "RETURNED#"
ENTRY_BY_ID, ENTRY_BY_DAY = "ENTRY-ID#", "ENTRY-DAY#"


class Home(Enum):
    """Which partition holds it."""

    PERSON = auto()  # It is stamped with their life, so /forgetme hides and then destroys it.
    STACK = auto()
    OWN = auto()


class Carried(NamedTuple):
    """Backup, restore and move take it along."""

    folder: str  # Its place in a backup.
    # Given the record and whether it stays in the same chat: what arrives, or None if it is left behind.
    on_arrival: Callable[[Any, bool], Any] = lambda record, same_chat: record
    # The names under which a `Deletion` stops it from being restored. Deleting it records the first.
    deleted_as: Callable[[Any], tuple[str, ...]] = lambda record: ()
    is_sealed: bool = False  # Its field `sealed` is encrypted, in base64, and must be sealed to a new key.


class Fate(Enum):
    """For a kind that is not carried for its own sake."""

    PART = auto()  # It goes with the record that lists it.
    DERIVED = auto()  # Writing a carried record makes it again.
    TEMPORARY = auto()


class RecordKind(NamedTuple):
    home: Home
    prefixes: tuple[str, ...]  # Of its sort key. Its id follows the first.
    upgrades: tuple[Upgrade, ...]  # The first takes version 1 to 2, and so on.
    fate: Carried | Fate


KINDS: dict[type, RecordKind] = {
    Person: RecordKind(
        Home.PERSON, (HEAD,), (draft_to_drafts, name_what_a_prompt_concerns), Carried("people")
    ),
    Recipient: RecordKind(
        Home.PERSON,
        ("HEAD#RECIPIENT#",),
        (unchanged,),
        Carried("recipients", deleted_as=deletions.of_recipient),
    ),
    KnownWriter: RecordKind(Home.PERSON, ("HEAD#WRITER#",), (), Carried("writers")),
    HeldCard: RecordKind(Home.PERSON, ("HEAD#HELD-CARD#",), (), Carried("held-cards")),
    Invitation: RecordKind(Home.PERSON, ("INVITATION#",), (), Carried("invitations")),
    Seat: RecordKind(Home.PERSON, ("SEAT#",), (), Carried("seats")),
    Feed: RecordKind(
        Home.PERSON,
        ("HEAD#FEED#",),
        (),
        Carried("feeds", lambda feed, _: feed.without_events(), deletions.of_feed, is_sealed=True),
    ),
    Capsule: RecordKind(
        Home.PERSON,
        ("HEAD#CAPSULE#", RETURNED),
        (position_to_sent_up_to,),
        Carried("capsules", deleted_as=deletions.of_capsule),
    ),
    Entry: RecordKind(
        Home.PERSON, ("ENTRY#",), (unchanged,), Carried("diary", deleted_as=deletions.of_entry)
    ),
    Chore: RecordKind(
        Home.PERSON, ("HEAD#CHORE#",), (position_to_sent_up_to,), Carried("chores", Chore.carried)
    ),
    Keepsake: RecordKind(Home.PERSON, ("HEAD#KEEPSAKE#",), (), Carried("keepsakes", Keepsake.carried)),
    Keeper: RecordKind(
        Home.PERSON, ("HEAD#KEEPER#",), (), Carried("keepers", deleted_as=deletions.of_keeper)
    ),
    Deletion: RecordKind(Home.PERSON, ("DELETED#",), (), Carried("deletions")),
    SealedPiece: RecordKind(Home.PERSON, ("PIECE#",), (), Fate.PART),
    OpenedPiece: RecordKind(Home.PERSON, ("OPENED#",), (), Fate.PART),
    PieceList: RecordKind(Home.PERSON, ("LIST#",), (), Fate.DERIVED),
    CapsulePointer: RecordKind(Home.PERSON, (pointers.PREFIX,), (), Fate.DERIVED),
    EntryPointer: RecordKind(Home.PERSON, (ENTRY_BY_ID, ENTRY_BY_DAY), (), Fate.DERIVED),
    Receipt: RecordKind(Home.PERSON, ("RECEIPT#",), (), Fate.TEMPORARY),
    Link: RecordKind(Home.OWN, ("LINK",), (), Fate.DERIVED),
    CardPointer: RecordKind(Home.OWN, ("OPENS#",), (), Fate.DERIVED),
    Follower: RecordKind(Home.OWN, ("FOLLOWER#",), (), Fate.DERIVED),
    InvitationPointer: RecordKind(Home.OWN, ("INVITER",), (), Fate.DERIVED),
    SeatPointer: RecordKind(Home.OWN, ("SEATED#",), (), Fate.DERIVED),
    SharedCard: RecordKind(Home.STACK, ("CARD#",), (), Carried("cards")),
    Forgotten: RecordKind(Home.STACK, ("FORGOTTEN#",), (), Carried("forgotten")),
    KeepsakeKey: RecordKind(Home.STACK, ("KEEPSAKE-KEY#",), (), Carried("keepsake-keys", is_sealed=True)),
    KeeperLink: RecordKind(Home.STACK, ("KEEPER-LINK#",), (), Fate.TEMPORARY),
    # A restored stack makes a copy of its own, and never writes over the one that it came from.
    KeeperChat: RecordKind(Home.STACK, ("KEEPER-CHAT#",), (), Fate.TEMPORARY),
    CopyState: RecordKind(Home.STACK, ("COPY#",), (), Fate.TEMPORARY),
    Document: RecordKind(Home.STACK, ("COPY-DOCUMENT#",), (), Fate.TEMPORARY),
    CopyTally: RecordKind(Home.STACK, ("COPY-TALLY#",), (), Fate.TEMPORARY),
    RunLog: RecordKind(Home.STACK, ("RUN",), (), Fate.TEMPORARY),
}
# What has a version of its own and is no item, since it is inside a seal or a backup.
DOCUMENTS: dict[type, tuple[Upgrade, ...]] = {Content: (unchanged,), FileEvents: (), Manifest: ()}

CARRIED: dict[type, Carried] = {
    kind: each.fate for kind, each in KINDS.items() if isinstance(each.fate, Carried)
}
# A key with no "#" at the end of its prefix is that prefix and nothing more.
_BY_PREFIX = {prefix: kind for kind, each in KINDS.items() for prefix in each.prefixes}
_PREFIXES = tuple(prefix for prefix in _BY_PREFIX if prefix.endswith("#"))


def prefix_of(kind: type) -> str:
    return KINDS[kind].prefixes[0]


def upgrades_of(kind: type) -> tuple[Upgrade, ...]:
    return DOCUMENTS[kind] if kind in DOCUMENTS else KINDS[kind].upgrades


def kind_at(sk: str) -> type | None:
    """None for a key that this release does not know."""
    return _BY_PREFIX.get(next((prefix for prefix in _PREFIXES if sk.startswith(prefix)), sk))


def deleted_as(record: object) -> tuple[str, ...]:
    return CARRIED[type(record)].deleted_as(record) if type(record) in CARRIED else ()
