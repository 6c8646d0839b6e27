"""The other people whose records a turn changes. They commit with it, each under their own version."""

from contextlib import suppress
from datetime import datetime

from timecapsule.chat.records import Records
from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.cards import HeldCard
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import KnownWriter
from timecapsule.storage import people
from timecapsule.storage.changes import Change
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.incoming import Incoming, Sources, read_from, sources_of
from timecapsule.storage.table import Table


class Others:
    def __init__(self, table: Table, own: Records, own_id: int) -> None:
        self._table, self._own, self._own_id = table, own, own_id
        self._records: dict[int, Records] = {}
        self._incoming: dict[str, Incoming] | None = None

    def of(self, person: Person) -> Records:
        """Whoever is opened here is woken by the commit, so that a run sees what has changed for them."""
        return self._records.setdefault(person.id, Records(self._table, person))

    def find(self, person_id: int) -> Records | None:
        if person_id not in self._records and (records := self.look_at(person_id)):
            self._records[person_id] = records
        return self._records.get(person_id)

    def look_at(self, person_id: int) -> Records | None:
        """Only for reading: the commit leaves them alone."""
        with suppress(Unreadable):
            if (person := people.read_person(self._table, person_id)) and not person.forgotten:
                return Records(self._table, person)
        return None

    def sources(self) -> Sources:
        return sources_of(self._table, self._own_id, self._own.all(KnownWriter), self._own.all(HeldCard))

    def incoming(self) -> list[Capsule]:
        """The letters that others hold for this person, as if they were their own."""
        if self._incoming is None:
            self._incoming, _ = read_from(self._table, self._own_id, self.sources())
        return [each.letter for each in self._incoming.values()]

    def save_incoming(self, letter: Capsule) -> None:
        assert self._incoming
        before = self._incoming[letter.id]
        self.of(before.writer).replace(before.stored, before.changed_to(letter).stored)

    def changes(self, now: datetime) -> list[tuple[Person, Change]]:
        """A letter that has been sealed or changed also wakes its reader, whose visit will send it."""
        letters = (r for r in self._own.saved if isinstance(r, Capsule) and r.status is Status.SEALED)
        for recipient in filter(None, map(self._own.recipient, {letter.to for letter in letters})):
            tie = self._own.tie(recipient)
            if (
                tie
                and tie.account != self._own_id
                and (reader := self.find(tie.account))
                and not recipient.account
            ):
                reader.save(HeldCard(recipient.follows))
        return [
            (records.person.tallied(records.replaced, records.saved).woken(now), records.change())
            for records in self._records.values()
        ]
