"""Makes the keepers' copy: all the words afresh, and packs of files that are kept while they are wanted."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from timecapsule import clock
from timecapsule.archive import gathering, members
from timecapsule.archive.documents import DocumentWriter
from timecapsule.archive.members import BackupPart, Member
from timecapsule.delivery.keeping import packs, shrinking
from timecapsule.delivery.keeping.packs import Slice
from timecapsule.delivery.keeping.shelf import Shelf
from timecapsule.domain import copies
from timecapsule.domain.backups import Listed, Manifest
from timecapsule.domain.copies import CopyProgress, CopyTally
from timecapsule.domain.keepsakes import KeepsakeKey
from timecapsule.domain.person import Person
from timecapsule.storage import items, people, stack_records
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.kinds import HEAD
from timecapsule.storage.people import Holdings
from timecapsule.storage.secrets import Secret

# A document is cut once it has this much. The largest capsule still fits below 20 MiB after that.
WORDS_BYTES = 12_000_000
_NAME = "time-capsule-copy"


def check_or_copy(shelf: Shelf) -> None:
    """Makes a copy if anything has changed. Raises Paused or Shrunk."""
    table, began_at = shelf.run.services.table, clock.now()
    names = gathering.partitions(table)
    found = table.get([(pk, HEAD) for pk in names])
    everyone = [person for person in map(people.record_in, found.values()) if isinstance(person, Person)]
    shrinking.check_nobody_is_missing(table, everyone)
    # Every change to what a person owns raises their version.
    versions = sorted((person.id, person.life, person.version) for person in everyone)
    keys = [key.id for key in stack_records.read_all(table, KeepsakeKey)]
    public_key = shelf.run.services.secrets.get(Secret.PUBLIC_KEY)
    fingerprint = hashlib.sha256(repr((versions, keys, public_key)).encode()).hexdigest()
    if shelf.state.progress is None and fingerprint == shelf.state.fingerprint:
        shelf.save(replace(shelf.state, checked_at=began_at))
        return
    shelf.save(replace(shelf.state, progress=shelf.state.progress or CopyProgress(began_at, fingerprint)))
    _Copy(shelf, public_key).make(names, everyone)


class _Copy:
    def __init__(self, shelf: Shelf, public_key: str) -> None:
        assert shelf.state.progress
        self._shelf, self._services, self._public_key = shelf, shelf.run.services, public_key
        self._progress, self._gatherer = shelf.state.progress, gathering.Gatherer(self._services.table, None)
        self._manifest = Manifest(self._progress.began_at, self._services.stack, int(shelf.state.bot))
        self._writer, self._words = DocumentWriter(self._manifest), list(self._progress.words)

    def make(self, partitions: Sequence[str], everyone: Sequence[Person]) -> None:
        shelf, resumed, people_left_out = self._shelf, self._progress, 0
        for pk in (pk for pk in partitions if pk >= resumed.partition):
            if self._size() + WORDS_BYTES > copies.MOST_BYTES:
                people_left_out += 1
            else:
                self._add_partition(pk, resumed if pk == resumed.partition else None)
        self._add(self._gatherer.of_stack(), None)
        wanted, files_left_out = packs.choose(self._services, everyone, copies.MOST_BYTES - self._size())
        others = [*self._words, *self._make_packs(wanted)]
        shelf.save(replace(shelf.state, files_left_out=files_left_out, people_left_out=people_left_out))
        manifest = replace(
            self._manifest,
            part=len(self._words) + 1,
            is_last=True,
            documents=tuple(
                Listed(d.id, d.name, d.file_id) for d in map(shelf.documents.__getitem__, others)
            ),
            files_left_out=files_left_out,
            people_left_out=people_left_out,
        )
        data = self._writer.sealed(manifest, self._public_key)
        pinned = shelf.upload(f"{_NAME}.age", data, pinned_with=others)
        finished = replace(shelf.state, pinned=pinned, others=tuple(others), progress=None)
        shelf.save(replace(finished, fingerprint=resumed.fingerprint, checked_at=resumed.began_at))

    def _add_partition(self, pk: str, resumed: CopyProgress | None) -> None:
        self._shelf.check_time()
        self._cut_if_full(None, resume_at=(pk, None, None))
        person_id, holdings = gathering.owner_of(pk), None
        with suppress(Unreadable):
            holdings = gathering.read_everything(self._services.table, person_id) if person_id else None
        if holdings and not holdings.person.forgotten:
            self._add_person(holdings, *((resumed.after, resumed.tally) if resumed else (None, None)))
        else:
            self._add(self._gatherer.of_partition(pk), holdings.person if holdings else None)

    def _add_person(self, holdings: Holdings, after: str | None, so_far: CopyTally | None) -> None:
        person = gathering.settings_only(holdings.person)
        if so_far and so_far.began != person.life:
            after, so_far = None, None
        counter = shrinking.Counter(self._services.table, person, so_far)
        self._add([person], person)
        if after is None:
            self._add(self._gatherer.held(holdings), person, counter)
        for key, parts in self._gatherer.stored_apart(holdings, after):
            for part in parts:
                self._writer.add(members.members_of(part, person.id))
                counter.count(part)
            if self._writer.size >= WORDS_BYTES:
                self._cut_if_full(person, resume_at=(items.partition(person.id), key, counter.tally))
        self._add(self._gatherer.work(holdings), person)
        counter.check()

    def _add(
        self, parts: Iterable[BackupPart], owner: Person | None, counter: shrinking.Counter | None = None
    ) -> None:
        for part in parts:
            self._shelf.check_time()
            self._cut_if_full(owner)
            self._writer.add(members.members_of(part, owner.id if owner else 0))
            if counter:
                counter.count(part)

    def _cut_if_full(
        self, owner: Person | None, resume_at: tuple[str, str | None, CopyTally | None] | None = None
    ) -> None:
        """Each document can be read alone, so the next one names its person again."""
        if self._writer.size < WORDS_BYTES:
            return
        part = len(self._words) + 1
        data = self._writer.sealed(replace(self._manifest, part=part), self._public_key)
        self._words.append(self._shelf.upload(f"{_NAME}-words-{part}.age", data))
        self._writer = DocumentWriter(self._manifest)
        self._writer.add(members.members_of(owner, owner.id) if owner else ())
        if resume_at:
            partition, after, tally = resume_at
            self._record(
                replace(
                    self._progress, words=tuple(self._words), partition=partition, after=after, tally=tally
                )
            )

    def _make_packs(self, wanted: Sequence[Slice]) -> list[str]:
        shelf = self._shelf
        known = map(shelf.documents.get, dict.fromkeys((*self._progress.packs, *shelf.state.others)))
        kept, to_make = packs.plan(wanted, (each for each in known if each and each.slices))
        made = [pack.id for pack in kept]
        for slices in to_make:
            shelf.check_time()
            made.append(self._make_pack(slices))
            self._record(replace(self._progress, packs=tuple(made)))
        return made

    def _make_pack(self, slices: Sequence[Slice]) -> str:
        writer = DocumentWriter(self._manifest, compress=False)
        writer.add(self._read(slices))
        data = writer.sealed(self._manifest, self._public_key)
        name = f"{_NAME}-files-{hashlib.sha256(data).hexdigest()[:6]}.age"
        return self._shelf.upload(name, data, slices=(each.name for each in slices))

    def _read(self, slices: Iterable[Slice]) -> Iterator[Member]:
        for each in slices:
            with suppress(Unreadable):  # It has just been deleted or delivered, so the next copy drops it.
                yield each.name, self._services.bucket.get(each.source, each.within)

    def _record(self, progress: CopyProgress) -> None:
        self._progress = progress
        self._shelf.save(replace(self._shelf.state, progress=progress))

    def _size(self) -> int:
        return self._writer.size + sum(self._shelf.documents[name].size for name in self._words)
