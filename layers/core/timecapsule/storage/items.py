"""Where each record lives in the table. docs/formats.md describes the items."""

from typing import TypeVar

from timecapsule.domain.capsule import Capsule, SealedPiece
from timecapsule.domain.chore import Chore
from timecapsule.domain.memories import Entry, OpenedPiece
from timecapsule.domain.person import Person
from timecapsule.domain.reply import Receipt
from timecapsule.storage.codec import decode, encode
from timecapsule.storage.table import Item, Key

FORMAT = 1
WAKE_INDEX, WAKE_SHARD = "wake", "all"

Record = Capsule | Chore | SealedPiece | OpenedPiece | Entry | Receipt
R = TypeVar("R", bound=Record | Person)

# The person, their capsules and their chores share a prefix: one query reads all that a run needs.
HEAD = "HEAD"
PREFIXES: dict[type, str] = {
    Capsule: "HEAD#CAPSULE#",
    Chore: "HEAD#CHORE#",
    SealedPiece: "PIECE#",
    OpenedPiece: "OPENED#",
    Entry: "ENTRY#",
    Receipt: "RECEIPT#",
}


class Unreadable(Exception):
    """An item that is damaged, missing, or from a newer release. Leave it untouched and raise the alarm."""


def partition(person_id: int) -> str:
    return f"PERSON#{person_id}"


def person_id_of(pk: str) -> int:
    return int(pk.removeprefix("PERSON#"))


def key_for(person_id: int, kind: type, name: str) -> Key:
    return partition(person_id), PREFIXES[kind] + name


def key_of(person_id: int, record: Record) -> Key:
    return key_for(person_id, type(record), record.message if isinstance(record, Entry) else record.id)


def person_item(person: Person) -> Item:
    return {
        "pk": partition(person.id),
        "sk": HEAD,
        "format": FORMAT,
        "wake_shard": WAKE_SHARD,
        **encode(person),
    }


def item_of(person: Person, record: Record) -> Item:
    pk, sk = key_of(person.id, record)
    return {"pk": pk, "sk": sk, "format": FORMAT, "life": person.life, **encode(record)}


def read(kind: type[R], item: Item) -> R:
    if item.get("format") != FORMAT:
        raise Unreadable(item["sk"])
    try:
        return decode(kind, item)
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        raise Unreadable(item["sk"]) from None


def is_erased(item: Item, person: Person) -> bool:
    """Whether it is left over from before /forgetme."""
    return bool(item.get("life", person.life) < person.life)
