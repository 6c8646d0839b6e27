"""What a stack holds for each person, less all that they have deleted."""

from contextlib import suppress
from datetime import date

from timecapsule.domain.capsule import Capsule, SealedPiece, Status
from timecapsule.domain.due import local_day
from timecapsule.domain.memories import OpenedPiece
from timecapsule.domain.person import Person
from timecapsule.domain.reply import Receipt
from timecapsule.storage import items, people, runs
from timecapsule.storage.bucket import Bucket, name_of
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.people import Holdings
from timecapsule.storage.table import Item, Table
from timecapsule_cli.operator.failure import Failure
from timecapsule_cli.operator.parcel import Parcel, Spool
from timecapsule_cli.operator.terminal import progress


def partitions(table: Table) -> list[str]:
    """From the table itself: the index lags, and leaves out anyone without a wake time."""
    found = table.pages("scan", ProjectionExpression="pk", ConsistentRead=True)
    names = {item["pk"] for item in found} - {runs.RUN_KEY[0]}
    return sorted(
        pk for pk in names if not pk.startswith(f"{items.LINK}#")
    )  # A link is made from its recipient.


def owner_of(pk: str) -> int | None:
    try:
        return items.person_id_of(pk) if pk.startswith("PERSON#") else None
    except ValueError:
        return None


def read_everything(table: Table, person_id: int) -> Holdings | None:
    """Raises Unreadable if the person's own item is."""
    return people.read_holdings(table, person_id, with_delivered=True)


def read_known(table: Table, person_id: int) -> Holdings | None:
    """For a command that must not act on a person whose own item it cannot read."""
    try:
        return read_everything(table, person_id)
    except Unreadable:
        raise unreadable_person(person_id) from None


def unreadable_person(person_id: int) -> Failure:
    return Failure(f"An item of {person_id} is damaged or from a newer release. Upgrade timecapsule first.")


def everyone(table: Table, *, with_removed: bool = False) -> tuple[list[Holdings], list[str]]:
    """All who have not asked to be forgotten, and the partitions that could not be read in full."""
    found, unreadable = [], []
    names = partitions(table)
    with progress("Reading the table", len(names)) as show:
        for done, pk in enumerate(names):
            show(done)
            person_id = owner_of(pk)
            try:
                holdings = None if person_id is None else read_everything(table, person_id)
            except Unreadable:
                holdings = None
            if holdings and (not holdings.person.forgotten or (with_removed and holdings.person.removed)):
                found.append(holdings)
            if holdings.unreadable if holdings else not all(map(is_receipt, table.query(pk))):
                unreadable.append(pk)
    return found, unreadable


def is_receipt(item: Item) -> bool:
    return items.kind_of(item) is Receipt


def in_delivery_order(holdings: Holdings) -> list[Capsule]:
    """So that a run which starts while they are still arriving sends them in order.

    A repeat comes after the letter that it repeats.
    A loose album or paste is left out: nobody asked to keep it, and it is still in the chat.
    """
    kept = (capsule for capsule in holdings.capsules.values() if capsule.status is not Status.LOOSE)
    tz = holdings.person.settings.tz
    return sorted(
        kept, key=lambda c: (c.repeats is not None, local_day(c.due, tz) if c.due else date.max, c.written_at)
    )


def read_parcel(table: Table, bucket: Bucket, person: Person, capsule: Capsule) -> Parcel:
    sealed = {
        name: piece.sealed for name, piece in people.find_pieces(table, person, capsule, SealedPiece).items()
    }
    copies = (
        people.find_pieces(table, person, capsule, OpenedPiece) if capsule.status is Status.DELIVERED else {}
    )
    files = Spool()
    for piece in capsule.pieces:
        if piece.has_file:
            with suppress(Unreadable):
                files.add(piece.id, bucket.get(name_of(person, piece.id)))
    return Parcel(capsule, sealed, copies, files)


def read_settled_parcel(table: Table, bucket: Bucket, person: Person, capsule: Capsule) -> Parcel | None:
    """None if it has just been deleted. A part is missing only if the stack has really lost it."""
    while not (parcel := read_parcel(table, bucket, person, capsule)).is_whole:
        holdings = read_everything(table, person.id)
        if holdings is None or holdings.person.life != person.life or capsule.id not in holdings.capsules:
            return None
        if holdings.capsules[capsule.id].pieces == capsule.pieces:
            break
        capsule = holdings.capsules[capsule.id]
    return parcel
