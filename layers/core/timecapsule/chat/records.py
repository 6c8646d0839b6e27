"""One turn's view of a person's records: what it has read, and what it will write."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.cards import SharedCard, Tie, tie_of
from timecapsule.domain.deletions import Deletion
from timecapsule.domain.memories import Entry
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import Recipient, with_id
from timecapsule.storage import capsules, people
from timecapsule.storage.changes import Change
from timecapsule.storage.items import Record, name_of_record
from timecapsule.storage.kinds import deleted_as
from timecapsule.storage.pointers import KeyRange
from timecapsule.storage.table import Table

R = TypeVar("R", bound=Record)
_Name = tuple[type, str]


class Records:
    """Reads each record once, and shows the turn's own changes. Read a record before changing it."""

    def __init__(self, table: Table, person: Person) -> None:
        self._table, self.person = table, person
        self._stored: dict[_Name, Record | None] = {}
        self._changed: dict[_Name, Record | None] = {}
        self._read_whole: set[type] = set()

    def capsule(self, capsule_id: str | None) -> Capsule | None:
        return self.capsules([capsule_id]).get(capsule_id or "")

    def capsules(self, ids: Iterable[str | None]) -> dict[str, Capsule]:
        """Those that exist."""
        names = [name for name in ids if name]
        if unread := [name for name in names if not self._knows((Capsule, name))]:
            found = people.read_capsules(self._table, self.person, unread)
            self._stored |= {(Capsule, name): found.get(name) for name in unread}
        current = (self._current((Capsule, name)) for name in names)
        return {capsule.id: capsule for capsule in current if isinstance(capsule, Capsule)}

    def undelivered(self) -> list[Capsule]:
        """All of them, which may be thousands. `find` reads fewer."""
        if Capsule not in self._read_whole:
            self._note(people.read_undelivered(self._table, self.person))
            self._read_whole.add(Capsule)
        known = (self._stored | self._changed).values()
        return [c for c in known if isinstance(c, Capsule) and c.status is not Status.DELIVERED]

    def delivered(self) -> list[Capsule]:
        """All of them, oldest first."""
        found = people.read_delivered(self._table, self.person)
        self._note(found)
        return found

    def find(
        self, key_range: KeyRange, count: int | None = None, *, skip: int = 0, backwards: bool = False
    ) -> list[Capsule]:
        """As they are stored, in the order of their pointers."""
        found = capsules.find(
            self._table, self.person, key_range, backwards=backwards, skip=skip, at_once=count
        )
        taken = list(islice(found, count))
        self._note(taken)
        return taken

    def holder_of(self, message: str) -> Capsule | None:
        """The capsule that this message is a piece of."""
        holder = capsules.holder_of(self._table, self.person, message)
        self._note([holder] if holder else [])
        return holder

    def carrier_of(self, message: str) -> Capsule | None:
        """The capsule that went out in this message of the bot's."""
        carrier = capsules.carrier_of(self._table, self.person, message)
        self._note([carrier] if carrier else [])
        return carrier

    def counts(self) -> Person:
        """The person, for their counts of capsules."""
        return capsules.with_true_counts(self._table, self.person)

    def entry_holding(self, message: str) -> Entry | None:
        """The entry that this message is, or is a later part of."""
        if entry := self.one(Entry, message):
            return entry
        nearby = people.read_entries_near(self._table, self.person, message)
        holder = next((entry for entry in nearby if message in entry.texts()), None)
        self._note([holder] if holder else [])
        return holder and self.one(Entry, holder.message)

    def recipient(self, recipient_id: str | None) -> Recipient | None:
        """Also by an id from before a merge."""
        if not recipient_id:
            return None
        return self.one(Recipient, recipient_id) or with_id(recipient_id, self.all(Recipient))

    def card(self, card_id: str) -> SharedCard | None:
        """If it changes hands before the commit, the turn is decided again."""
        return self.one(SharedCard, card_id) if card_id else None

    def tie(self, recipient: Recipient) -> Tie | None:
        return tie_of(recipient, self.card(recipient.follows))

    def one(self, kind: type[R], name: str) -> R | None:
        return next(iter(self.many(kind, [name])), None)

    def many(self, kind: type[R], names: Iterable[str]) -> list[R]:
        wanted = list(dict.fromkeys(names))
        if unread := [name for name in wanted if not self._knows((kind, name))]:
            self._note(people.read_many(self._table, self.person, kind, unread))
            self._stored |= {(kind, name): self._stored.get((kind, name)) for name in unread}
        current = (self._current((kind, name)) for name in wanted)
        return [record for record in current if isinstance(record, kind)]

    def all(self, kind: type[R]) -> list[R]:
        if kind not in self._read_whole:
            self._note(people.read_all(self._table, self.person, kind))
            self._read_whole.add(kind)
        return [record for record in (self._stored | self._changed).values() if isinstance(record, kind)]

    def replace(self, stored: Record, record: Record) -> None:
        """For a record that was read elsewhere."""
        self._note([stored])
        self.save(record)

    def save(self, record: Record) -> None:
        self._changed[_name(record)] = record

    def drop(self, record: Record) -> None:
        if _name(record) not in self._changed:
            self._stored.setdefault(_name(record), record)
        self._changed[_name(record)] = None

    @property
    def saved(self) -> list[Record]:
        return [record for record in self._changed.values() if record is not None]

    @property
    def replaced(self) -> list[Record]:
        """The stored versions of all that has been saved or dropped."""
        return [record for name in self._changed if (record := self._stored.get(name)) is not None]

    def change(self, *also_new: Record) -> Change:
        """A capsule that was never read is new, so the commit fails if its id is taken."""
        new = [r for r in self.saved if isinstance(r, Capsule) and self._stored.get(_name(r)) is None]
        names = set(map(_name, new))
        put = [record for record in self.saved if _name(record) not in names]
        gone = (record for record in self.replaced if self._changed[_name(record)] is None)
        put += (Deletion(name) for record in gone for name in deleted_as(record)[:1])
        cards = [
            r for name, r in self._stored.items() if isinstance(r, SharedCard) and name not in self._changed
        ]
        return Change(add=[*also_new, *new], put=put, drop=self.replaced, relies_on=cards)

    def _knows(self, name: _Name) -> bool:
        return name in self._changed or name in self._stored

    def _current(self, name: _Name) -> Record | None:
        return self._changed[name] if name in self._changed else self._stored[name]

    def _note(self, records: Iterable[Record]) -> None:
        for record in records:
            if not self._knows(_name(record)):
                self._stored[_name(record)] = record


def _name(record: Record) -> _Name:
    return type(record), name_of_record(record)
