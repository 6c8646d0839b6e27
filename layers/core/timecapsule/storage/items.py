"""Where each record lives in the table. docs/formats.md describes the items."""

from dataclasses import replace
from typing import TypeVar

from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.cards import SharedCard, cards_of, hash_of
from timecapsule.domain.invitations import Invitation, Seat
from timecapsule.domain.memories import Entry
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import Recipient
from timecapsule.domain.stored import Stored
from timecapsule.storage import piece_lists, pointers
from timecapsule.storage.formats import Unreadable, dump, load
from timecapsule.storage.kinds import (
    ENTRY_BY_DAY,
    ENTRY_BY_ID,
    HEAD,
    KINDS,
    RETURNED,
    Home,
    kind_at,
    prefix_of,
)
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
from timecapsule.storage.table import Item, Key

WAKE_INDEX, WAKE_SHARD = "wake", "all"


STACK = "SYSTEM"  # The partition of all that belongs to no one person.
LINK = prefix_of(Link)
VECTORS = "vectors"  # An attribute beside a record's own. See `searchable`.
PIECE_LISTS = "piece_lists"  # Another, on a long draft.

Record = Stored
R = TypeVar("R", bound=Record)

_PERSON_ENVELOPE = frozenset({"pk", "sk", "wake_shard"})
_ENVELOPE = frozenset({"pk", "sk", "life", VECTORS})


def partition(person_id: int) -> str:
    return f"PERSON#{person_id}"


def person_id_of(pk: str) -> int:
    return int(pk.removeprefix("PERSON#"))


def kind_of(item: Item) -> type | None:
    return kind_at(item["sk"])


def key_for(person_id: int, kind: type, name: str) -> Key:
    return STACK if KINDS[kind].home is Home.STACK else partition(person_id), prefix_of(kind) + name


def returned_key(person_id: int, capsule_id: str) -> Key:
    return partition(person_id), RETURNED + capsule_id


def outside_key(name: str, kind: type, rest: object = "") -> Key:
    """For a pointer in nobody's partition. `name` is a card's or invitation's id, or the hash of a code."""
    return f"{LINK}#{name}", f"{prefix_of(kind)}{rest}"


def outside_pointers(person_id: int, record: Record) -> dict[Key, Record]:
    """Those that find this record for someone who is not its owner."""
    found: dict[Key, Record] = {}
    if isinstance(record, Recipient):
        for code in record.codes:
            found[outside_key(hash_of(code), Link)] = Link(person_id, record.id)
        for card in cards_of(record):
            found |= outside_pointers(person_id, card)
        if record.follows:
            found[outside_key(record.follows, Follower, f"{person_id}-{record.id}")] = Follower(
                person_id, record.id
            )
    elif isinstance(record, SharedCard):
        found = {outside_key(link, CardPointer, record.id): CardPointer(record.id) for link in record.links}
    elif isinstance(record, Invitation):
        found[outside_key(record.id, InvitationPointer)] = InvitationPointer(person_id)
    elif isinstance(record, Seat):
        found[outside_key(record.id, SeatPointer, person_id)] = SeatPointer(person_id, record)
    return found


def outside_items(person_id: int, record: Record) -> list[Item]:
    """Its pointers, and the shared cards that are copies of it. Those cards stay when it goes."""
    found = outside_pointers(person_id, record).items()
    copies = cards_of(record) if isinstance(record, Recipient) else []
    return [*({**dump(pointer), "pk": pk, "sk": sk} for (pk, sk), pointer in found), *map(stack_item, copies)]


def name_of_record(record: Record) -> str:
    return str(getattr(record, "message" if isinstance(record, Entry) else "id"))


def key_of(person_id: int, record: Record) -> Key:
    if isinstance(record, Capsule) and record.status is Status.DELIVERED:
        return returned_key(person_id, record.id)
    return key_for(person_id, type(record), name_of_record(record))


def keys_of(person_id: int, record: Record) -> list[Key]:
    """Every key under which some of the record may be stored."""
    keys = [key_of(person_id, record), *outside_pointers(person_id, record)]
    if isinstance(record, Entry):
        keys += ((partition(person_id), sk) for sk in _pointer_keys(record))
    elif isinstance(record, Capsule):
        keys += (key_for(person_id, CapsulePointer, name) for name in pointers.names_of(record))
        # One that was read under another id, from someone else, must not take lists that are not its own.
        as_read = (name for name in record.piece_lists if name.startswith(f"{record.id}#"))
        lists = (*as_read, *(each.id for each in piece_lists.split(record)[0]))
        keys += (key_for(person_id, PieceList, name) for name in dict.fromkeys(lists))
        if record.status is Status.DELIVERED:
            keys.append(key_for(person_id, Capsule, record.id))
    return keys


def fixed_keys(person_id: int, stored: Record) -> set[Key]:
    """Of a record that is in the table, the items whose key says all that they hold. None need rewriting."""
    if not isinstance(stored, Capsule):
        return set()
    lists = {each.id for each in piece_lists.split(stored)[0]}.intersection(stored.piece_lists)
    return {
        *(key_for(person_id, CapsulePointer, name) for name in pointers.names_of(stored)),
        *(key_for(person_id, PieceList, name) for name in lists),
    }


def day_prefix(month: int, day: int) -> str:
    """The year comes after these, so that one query finds a date in every year."""
    return f"{ENTRY_BY_DAY}{month:02}-{day:02}#"


def person_item(person: Person) -> Item:
    return {**dump(person), "pk": partition(person.id), "sk": HEAD, "wake_shard": WAKE_SHARD}


def stack_key(kind: type, name: str) -> Key:
    return STACK, prefix_of(kind) + name


def stack_item(record: Record) -> Item:
    return {**dump(record), "pk": STACK, "sk": prefix_of(type(record)) + name_of_record(record)}


def items_of(person: Person, record: Record) -> list[Item]:
    """The record's own item comes first."""
    if isinstance(record, Capsule):
        return _capsule_items(person, record)
    own = _own_item(person, record)
    return [
        own,
        *(pointer_items(person, record) if isinstance(record, Entry) else outside_items(person.id, record)),
    ]


def pointer_items(person: Person, entry: Entry) -> list[Item]:
    return [_item(person, sk, EntryPointer(entry.message)) for sk in _pointer_keys(entry)]


def read(kind: type[R], item: Item) -> R:
    """Raises Unreadable. A capsule that may be a long draft is read with `people.capsule_in`."""
    if PIECE_LISTS in item:
        raise Unreadable("its earlier pieces are elsewhere")
    envelope = _PERSON_ENVELOPE if kind is Person else _ENVELOPE
    return load(kind, {"format": None} | {name: item[name] for name in item if name not in envelope})


def is_erased(item: Item, person: Person) -> bool:
    """Whether it is left over from before /forgetme."""
    life = item.get("life")
    return isinstance(life, int) and life < person.life


def _capsule_items(person: Person, capsule: Capsule) -> list[Item]:
    lists, last_pieces = piece_lists.split(capsule)
    own = _own_item(person, replace(capsule, pieces=last_pieces) if lists else capsule)
    if lists:
        own[PIECE_LISTS] = [each.id for each in lists]
    beside: list[Record] = [*lists, *map(CapsulePointer, pointers.names_of(capsule))]
    return [own, *(_own_item(person, record) for record in beside)]


def _own_item(person: Person, record: Record) -> Item:
    if KINDS[type(record)].home is Home.STACK:
        return stack_item(record)
    return _item(person, key_of(person.id, record)[1], record)


def _item(person: Person, sk: str, record: object) -> Item:
    return {**dump(record), "pk": partition(person.id), "sk": sk, "life": person.life}


def _pointer_keys(entry: Entry) -> tuple[str, str]:
    day = entry.written_on
    return (
        f"{ENTRY_BY_ID}{entry.id}#{entry.message}",
        f"{day_prefix(day.month, day.day)}{day.year:04}#{entry.message}",
    )
