"""Sends a person's readable words, as a zip or as a book in one file. Only a run can open their files.

The words and the result wait on disk, so memory does not grow with the diary.
"""

import tempfile
from collections import Counter
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import IO, NamedTuple

from timecapsule import clock, watch
from timecapsule.archive.parcel import Spool
from timecapsule.archive.sorting import SortedOnDisk
from timecapsule.delivery.answers import begin_answer
from timecapsule.delivery.visit import Gone, Visit
from timecapsule.domain.capsule import Status
from timecapsule.domain.chore import Chore
from timecapsule.domain.content import Media
from timecapsule.domain.jobs import Job
from timecapsule.domain.memories import Entry, Opened
from timecapsule.messages import book as says
from timecapsule.messages.delivery import EXPORT_CAPTION, EXPORT_FAILED, EXPORT_LEFT_OUT, EXPORT_TOO_BIG
from timecapsule.messages.wording import Text, Wording, sentences
from timecapsule.render.export import Archive, file_name, media_type, write_page, write_zip
from timecapsule.render.replies import Rows, buttons_in, rows
from timecapsule.render.year_buttons import year_buttons
from timecapsule.storage import people
from timecapsule.storage.diary_years import entries_by_year
from timecapsule.storage.formats import Unreadable
from timecapsule.telegram.client import Upload
from timecapsule.telegram.errors import Refused, Unavailable

MOST_BYTES = 49_000_000  # Under Telegram's 50 MB, however it counts them.
_MOST_BYTES_ON_DISK = 280_000_000  # Of words. Lambda has 512 MB there, and the files need some too.
_ROOM_FOR_A_NAME = 1000  # In the zip's index, the JSON and the book.
_CAPSULES_AT_ONCE = 20
_TRIES_FOR_TIME = 3  # The first may have begun late in its run.


class _Form(NamedTuple):
    extension: str
    write: Callable[[IO[bytes], Archive, Mapping[str, bytes]], Generator[None, None, None]]
    growth: float  # The room that one byte of a file takes.
    caption: Text
    # How the media types of the files that it takes begin, in the order that they get room, each with what
    # is said of those that do not fit.
    file_types: Mapping[str, Text]
    failed: Text


_FORMS = {
    Job.EXPORT: _Form("zip", write_zip, 1, EXPORT_CAPTION, {"": EXPORT_LEFT_OUT}, EXPORT_FAILED),
    Job.BOOK: _Form(
        "html",
        write_page,
        4 / 3,
        says.CAPTION,
        {"image/": says.PICTURES_LEFT_OUT, "audio/": says.RECORDINGS_LEFT_OUT},
        says.FAILED,
    ),
}


class _TooBig(Exception):
    """The words alone are."""


class _OutOfTime(Exception):
    """What is left of the run would not be enough for the upload."""


def export(visit: Visit, chore: Chore) -> None:
    with visit.run.slot(visit.run.export_slot), ExitStack() as temporary:
        if not begin_answer(visit, chore, _FORMS[chore.job].failed):
            return
        making = _Export(visit, chore, temporary)
        try:
            making.send()
        except _TooBig:
            making.explain_too_big()
        except _OutOfTime:
            watch.note("export ran out of time", person=visit.person.id)
            if not making.is_last_try:
                return  # The try has been counted, so a later run makes the next.
            making.explain_too_slow()
        visit.record_send(chore, drop=[chore])


class _Export:
    def __init__(self, visit: Visit, chore: Chore, temporary: ExitStack) -> None:
        self._visit, self._chore, self._temporary = visit, chore, temporary
        self._form, self._year = _FORMS[chore.job], chore.year
        self._years: set[int] = set()  # All in which they have something to read.
        self._lost: set[str] = set()  # The pieces whose files neither the bucket nor Telegram has.
        self.is_last_try = chore.failures + 1 >= _TRIES_FOR_TIME

    def send(self) -> None:
        visit, form, archive = self._visit, self._form, self._gather()
        if self._year and self._year not in self._years and (archive.is_one_file or not archive.sealed):
            visit.say(says.NOTHING_FROM(year=str(self._year)), self._year_choices())
            return
        file, left_out = self._with_files(archive)
        counts = [form.file_types[kind](count=count) for kind, count in left_out.items() if count]
        offers_years = counts and self._can_be_split
        lost = says.FILES_LOST(count=len(self._lost)) if self._lost else None
        caption = sentences(form.caption, lost, *counts, self._year_offer() if offers_years else None)
        latest = people.read_person(visit.table, visit.person.id)
        if latest is None or latest.life != visit.person.life:
            raise Gone  # They were forgotten while it was being made.
        visit.sender.document(
            Upload(f"time-capsule-{self._year or archive.made_on}.{form.extension}", file),
            visit.language.plain(caption),
            buttons_in(visit.language, self._year_choices() if offers_years else ()),
        )

    def explain_too_big(self) -> None:
        if self._can_be_split:
            self._visit.say(sentences(says.TOO_BIG, self._year_offer()), self._year_choices())
        elif self._chore.job is Job.BOOK:
            command = f"/export {self._year or ''}".strip()
            self._visit.say(sentences(says.TOO_BIG, says.A_ZIP_HOLDS_MORE(command=command)))
        else:
            self._visit.say(EXPORT_TOO_BIG)

    def explain_too_slow(self) -> None:
        if self._year or not self._years:
            self._visit.say(self._form.failed)
        else:
            self._visit.say(sentences(says.TOO_SLOW, self._year_offer()), self._year_choices())

    @property
    def _can_be_split(self) -> bool:
        return not self._year and len(self._years) > 1

    def _year_offer(self) -> Wording:
        return says.ONE_YEAR_AT_A_TIME(command=f"/{self._chore.job} {max(self._years)}")

    def _year_choices(self) -> Rows:
        return rows(*year_buttons(self._chore.job, self._years), width=4)

    def _gather(self) -> Archive:
        visit, settings = self._visit, self._visit.person.settings
        entries = SortedOnDisk[Entry](lambda entry: f"{entry.written_on} {entry.message}")
        # Capsules of one day stay in the order in which they were added, which is that of their writing.
        opened = SortedOnDisk[Opened](lambda one: str(one.capsule.written_on))
        self._temporary.callback(entries.close)
        self._temporary.callback(opened.close)
        delivered = people.read_delivered(visit.table, visit.person)
        self._years.update(capsule.written_on.year for capsule in delivered)
        for year, entry in entries_by_year(visit.table, visit.person, self._year):
            self._years.add(year)
            self._check_time()
            if entry and entries.size <= _MOST_BYTES_ON_DISK:
                entries.add(entry)
        delivered = [capsule for capsule in delivered if self._year in (None, capsule.written_on.year)]
        for at in range(0, len(delivered), _CAPSULES_AT_ONCE):
            self._check_time()
            if entries.size + opened.size <= _MOST_BYTES_ON_DISK:
                for one in people.read_opened(
                    visit.table, visit.person, delivered[at : at + _CAPSULES_AT_ONCE]
                ):
                    opened.add(one)
        if entries.size + opened.size > _MOST_BYTES_ON_DISK:
            raise _TooBig
        sealed = (capsule for capsule in visit.all_undelivered() if capsule.status is Status.SEALED)
        return Archive(
            made_on=settings.day_at(clock.now()),
            zone=settings.tz,
            zone_name=settings.zone,
            entries=entries,
            opened=opened,
            sealed=[capsule for capsule in sealed if self._year in (None, capsule.written_on.year)],
            files={},
            language=visit.language,
            birthday=settings.birthday,
            recipients=sorted(recipient.name for recipient in visit.holdings.recipients.values()),
            calendars=sorted(feed.host for feed in visit.holdings.feeds.values() if feed.host),
            home=settings.home,
            own_questions=settings.questions,
            name=self._chore.cover_name or "",
            year=self._year,
            is_one_file=self._chore.job is Job.BOOK,
        )

    def _with_files(self, archive: Archive) -> tuple[IO[bytes], Counter[str]]:
        """The words come first, and files get the room that they leave. Counts those that find none."""
        words, contents = self._written(archive, {}), Spool()
        wanted = Counter({kind: sum(1 for _ in _files(archive, kind)) for kind in self._form.file_types})
        room, paths, added = MOST_BYTES - words.tell(), {}, Counter[str]()
        try:
            for kind in +wanted:
                for path, piece_id, media in _files(archive, kind):
                    if self._room_for(media.size) > room:
                        continue
                    data = self._read(piece_id, media)
                    if data is None:
                        self._lost.add(piece_id)
                        wanted[kind] -= 1
                    elif self._room_for(len(data)) <= room:
                        room -= self._room_for(len(data))
                        paths[piece_id] = path
                        contents.add(path, data)
                        added[kind] += 1
                    del data  # Or it would stay in memory beside the next one.
            if paths or self._lost:
                return self._written(replace(archive, files=paths, lost=self._lost), contents), wanted - added
        except _OutOfTime:
            if not self.is_last_try:
                raise
        return words, wanted

    def _room_for(self, file_bytes: int) -> int:
        return round(file_bytes * self._form.growth) + _ROOM_FOR_A_NAME

    def _read(self, piece_id: str, media: Media) -> bytes | None:
        """A keeper's copy has no diary files, so after a restore from one only Telegram has them."""
        self._check_time()
        try:
            return self._visit.file(self._visit.person, piece_id)
        except Unreadable as error:
            if (data := self._from_telegram(media)) is not None:
                return data
            watch.fault("file left out of an export", error, person=self._visit.person.id, piece=piece_id)
            return None

    def _from_telegram(self, media: Media) -> bytes | None:
        """None if its id has died. An outage fails this try, so that the next can bring the file."""
        try:
            return self._visit.run.services.telegram.download(media.file_id)
        except Refused:
            return None
        except Unavailable as failure:
            if failure.args == (400,) or self.is_last_try:  # A dead id can be reported as a bad request.
                return None
            raise

    def _written(self, archive: Archive, contents: Mapping[str, bytes]) -> IO[bytes]:
        file = self._temporary.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        with closing(self._form.write(file, archive, contents)) as steps:
            for _ in steps:
                self._check_time()
                if file.tell() > MOST_BYTES:
                    break
        if file.tell() > MOST_BYTES:
            raise _TooBig
        return file

    def _check_time(self) -> None:
        if not self._visit.run.has_time_to_upload():
            raise _OutOfTime


def _files(archive: Archive, kind: str) -> Iterator[tuple[str, str, Media]]:
    """The path, piece id and details of each file whose media type begins in this way."""
    for owner, number, piece_id, media in archive.files_by_owner():
        if media_type(path := file_name(owner, number, media)).startswith(kind):
            yield path, piece_id, media
