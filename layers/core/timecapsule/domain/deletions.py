"""What is kept of deleted things, so that a restore does not bring them back. It holds no words."""

import hashlib
from datetime import datetime

from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.feeds import Feed
from timecapsule.domain.ids import message_of, short_id
from timecapsule.domain.keepers import Keeper
from timecapsule.domain.memories import Entry
from timecapsule.domain.recipients import Recipient
from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen


@frozen
class Deletion(Stored):
    """Something of this person's has been deleted. Each function below gives the names that it may go by."""

    id: str


@frozen
class Forgotten(Stored):
    """Someone's lives that began before `until` have been erased, or moved to another account."""

    id: str
    until: int


def forgotten(person_id: int, life: int) -> Forgotten:
    return Forgotten(f"{digest_of(person_id)}{life}", life)


def digest_of(person_id: int) -> str:
    """How the ids of their `Forgotten` records begin."""
    return f"{hashlib.sha256(f'forgotten {person_id}'.encode()).hexdigest()[:32]}-"


def of_capsule(capsule: Capsule) -> tuple[str, ...]:
    """A move or a restore may have given it the next id. One that no backup would hold needs no name."""
    if capsule.status is Status.LOOSE or not capsule.pieces:
        return ()
    began = int(capsule.started_at.timestamp())
    return tuple(f"capsule-{began}-{name}" for name in (capsule.id, short_id(capsule.id)))


def of_entry(entry: Entry) -> tuple[str, ...]:
    own = f"entry-{message_of(entry.message)}"
    return (own, of_import(entry.imported)) if entry.imported else (own,)


def of_import(import_id: str) -> str:
    return f"import-{import_id}"


def of_recipient(recipient: Recipient) -> tuple[str, ...]:
    return (f"recipient-{recipient.id}",)


def of_feed(feed: Feed) -> tuple[str, ...]:
    """By its id alone, so that no earlier sending of the same calendar comes back either."""
    return (f"feed-{feed.id}",)


def of_keeper(keeper: Keeper) -> tuple[str, ...]:
    return (of_keeper_since(keeper.joined_at),)


def of_keeper_since(joined_at: datetime) -> str:
    return f"keeper-{int(joined_at.timestamp())}"
