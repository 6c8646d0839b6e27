"""Copies people's files into the bucket: the only thing that happens before a turn commits.

A chore to purge them is committed first, and the turn's own commit cancels it. So whatever fails in
between, no file stays that nothing refers to.
"""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, timedelta

from timecapsule.chat.records import Records
from timecapsule.chat.refusal import Refusal
from timecapsule.domain.capsule import Capsule, Piece
from timecapsule.domain.chore import Chore
from timecapsule.domain.content import Media
from timecapsule.domain.jobs import Job
from timecapsule.domain.memories import Entry
from timecapsule.domain.person import Person
from timecapsule.messages.wording import Text
from timecapsule.messages.writing import FILE_TOO_BIG, FILE_UNAVAILABLE
from timecapsule.services import Services
from timecapsule.storage import changes, people
from timecapsule.storage.bucket import name_of
from timecapsule.storage.changes import Change
from timecapsule.storage.seal import seal_bytes
from timecapsule.storage.secrets import Secret
from timecapsule.telegram.errors import Cause, Refused

_LAST_RETRY = timedelta(hours=26)  # Telegram repeats an update for 24.
# About six minutes of Telegram's retries, during which that chat's other messages wait.
_TRIES = 10


class Uploads:
    """For one update, across its attempts."""

    def __init__(self, services: Services, receipt: str) -> None:
        self._services, self._chore_id = services, f"upload-{receipt}"
        self._clean_up: Chore | None = None
        self._sizes: dict[str, int] = {}
        self._failure: Text | None = None

    def size_of(self, person: Person, piece_id: str) -> int | None:
        """None if it has not been copied yet. Raises Refusal if it cannot be."""
        if self._failure:
            raise Refusal(self._failure)
        return self._sizes.get(name_of(person, piece_id))

    def copy(self, person: Person, files: Mapping[str, Media], now: datetime) -> Person:
        """Returns the person as now stored. A failure that may pass is raised, so that Telegram retries."""
        services = self._services
        earlier = people.read_one(services.table, person, Chore, self._chore_id)
        pieces = tuple(Piece(piece_id, 0, has_file=True) for piece_id in files)
        tries = earlier.failures + 1 if earlier else 1
        chore = Chore(self._chore_id, Job.PURGE, now + _LAST_RETRY, pieces, failures=tries)
        person = changes.commit(services.table, person.woken(chore.at), Change(put=[chore]))
        self._clean_up = chore
        if tries > _TRIES:
            self._failure = FILE_UNAVAILABLE
            return person
        try:
            for piece_id, media in files.items():
                sealed = seal_bytes(
                    services.telegram.download(media.file_id), services.secrets.get(Secret.PUBLIC_KEY)
                )
                services.bucket.put(name_of(person, piece_id), sealed)
                self._sizes[name_of(person, piece_id)] = len(sealed)
        except Refused as refusal:
            self._failure = FILE_TOO_BIG if refusal.cause is Cause.TOO_BIG else FILE_UNAVAILABLE
        return person

    def settle(self, records: Records, now: datetime) -> None:
        """Leaves only those files to be purged that the turn did not keep."""
        if self._clean_up is None:
            return
        kept = {piece.id for saved in records.saved if isinstance(saved, Capsule) for piece in saved.pieces}
        kept |= {file.id for saved in records.saved if isinstance(saved, Entry) for file in saved.files}
        if unwanted := tuple(piece for piece in self._clean_up.pieces if piece.id not in kept):
            records.save(replace(self._clean_up, at=now, pieces=unwanted, failures=0))
        else:
            records.drop(self._clean_up)
