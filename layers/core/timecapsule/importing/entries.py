"""Decides what an export adds to a diary. Looking through it and importing it share this, so they agree."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import NamedTuple

from timecapsule.domain import limits
from timecapsule.domain.content import Media, MediaKind
from timecapsule.domain.ids import ENTRY_ID_LENGTH, entry_file_id, entry_id, piece_id, short_id
from timecapsule.domain.imports import NAME_CHARACTERS, App, Import, Omission, Tally, short_name
from timecapsule.domain.memories import Entry, EntryDetails, EntryFile
from timecapsule.importing.archive import File
from timecapsule.importing.reading import Export, FoundEntry, read_entries
from timecapsule.importing.records import Attachment, LeftOut

_FINGERPRINT_DIGITS = 14
# What Telegram shows in the chat. Any other file, such as an iPhone's HEIC, is sent as a document.
_KINDS = {
    **dict.fromkeys(("jpg", "jpeg", "png", "webp"), MediaKind.PHOTO),
    **dict.fromkeys(("mp4", "mov", "m4v"), MediaKind.VIDEO),
    **dict.fromkeys(("mp3", "m4a"), MediaKind.AUDIO),
}


class NewEntry(NamedTuple):
    entry: Entry
    contents: tuple[File, ...]  # Of its files, in their order.


class KnownEntries:
    """Enough of a diary to tell what it has. What the import `resumed` has added does not count."""

    def __init__(self, entries: Iterable[Entry], resumed: str | None = None) -> None:
        self._fingerprints: set[str] = set()
        self._keys_by_id: dict[str, str] = {}
        self.characters = 0
        for entry in entries:
            self._keys_by_id[entry.id] = entry.message
            if resumed is None or entry.imported != resumed:
                self.characters += len(entry.text)
                sizes = [file.media.size for file in entry.files]
                self._fingerprints.add(_fingerprint(entry.written_on, entry.text.text, sizes, entry.details))
                if entry.imported:  # Its key still says what it was, if its day has been changed since.
                    self._fingerprints.add(entry.message[-_FINGERPRINT_DIGITS:])

    def has_room_for(self, tally: Tally) -> bool:
        return not tally.characters or self.characters + tally.characters <= limits.DIARY_CHARACTERS

    def has(self, fingerprint: str) -> bool:
        return fingerprint in self._fingerprints

    def take_id(self, key: str, wanted: str | None) -> str:
        """Among tens of thousands of entries, two keys may well give the same id."""
        name = wanted or entry_id(key)
        while self._keys_by_id.setdefault(name, key) != key:
            name = short_id(name, ENTRY_ID_LENGTH)
        return name


def new_entries(export: Export, job: Import, known: KnownEntries) -> Iterator[tuple[Tally, NewEntry | None]]:
    """For each record after those in the job's tally: the tally with it, and its entry if it gives one."""
    tally = job.tally
    for found in read_entries(export, job.order, tally.position):
        tally = replace(tally, position=tally.position + 1)
        new = found if isinstance(found, LeftOut) else _new_entry(found, job, tally.position, known)
        if isinstance(new, LeftOut):
            yield (tally := tally.without(*new)), None
            continue
        assert isinstance(found, FoundEntry)
        for part in found.parts_left_out:
            tally = tally.without(*part)
        yield (tally := tally.with_entry(found.day, new.entry.size, len(new.contents), len(found.text))), new


def dry_run(export: Export, job: Import, known: KnownEntries) -> Iterator[Tally]:
    """Counts what `new_entries` would give, and checks that each of their files can be read."""
    if job.tally.used_files:
        export.archive.used = bytearray.fromhex(job.tally.used_files)
    for tally, new in new_entries(export, job, known):
        for file in new.contents if new else ():
            file.check()
        yield tally


def with_other_files(export: Export, tally: Tally) -> Tally:
    """Completes the account of a finished `dry_run` with the files that it had no use for."""
    read = {source.file.number for source in export.sources}
    for file in export.archive.unused_files():
        if file.number not in read:
            tally = tally.without(Omission.OTHER_FILE, file.name)
    return tally


def _new_entry(found: FoundEntry, job: Import, position: int, known: KnownEntries) -> NewEntry | LeftOut:
    contents = tuple(file for _, file in found.files)
    fingerprint = _fingerprint(found.day, found.text.text, [file.size for file in contents], found.details)
    if known.has(fingerprint) or (
        found.former_words and known.has(_fingerprint(found.day, found.former_words, [], None))
    ):
        return LeftOut(Omission.ALREADY_THERE)
    if found.text.is_blank and not (job.with_wordless or found.app is App.TIME_CAPSULE):
        return LeftOut(Omission.ONLY_FILES if contents else Omission.ONLY_DETAILS, found.day.isoformat())
    key = _key(found, position, fingerprint)
    files = tuple(
        EntryFile(entry_file_id(piece_id(key, 0, number)), _media(*each), each[1].size)
        for number, each in enumerate(found.files, 1)
    )
    name = known.take_id(key, found.id)  # Keeping its id keeps the links to it.
    entry = Entry(
        key, found.day, found.text, found.about, name, files, imported=job.id, details=found.details
    )
    return NewEntry(entry, contents)


def _media(attachment: Attachment, file: File) -> Media:
    """It has no file id, so it is sent from the kept copy."""
    return Media(
        attachment.kind or _KINDS.get(file.extension, MediaKind.DOCUMENT),
        file_id="",
        size=file.size,
        file_name=short_name((attachment.name or file.name)[-NAME_CHARACTERS:]),
        spoiler=attachment.spoiler,
        is_motion=attachment.is_motion,
    )


def _fingerprint(day: date, words: str, file_sizes: list[int], details: EntryDetails | None) -> str:
    """The same words on one day are the same entry. One with none is known by its files, or its details."""
    known_by = " ".join(words.split()) or file_sizes or (details.line if details else [])
    digest = hashlib.sha256(f"{day} {known_by}".encode()).digest()
    return f"{int.from_bytes(digest[:8]) % 10**_FINGERPRINT_DIGITS:0{_FINGERPRINT_DIGITS}}"


def _key(found: FoundEntry, position: int, fingerprint: str) -> str:
    """Shaped and sorted like a message's key, and the same whenever this file is imported."""
    seconds = int(datetime.combine(found.day, found.at, UTC).timestamp())
    return f"{seconds if seconds >= 0 else seconds % 86_400:011d}-{position:08}{fingerprint}"
