"""Packs a person's readable words into a zip. It is made here because only a run can open their files."""

import io
from dataclasses import replace
from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from timecapsule import clock, watch
from timecapsule.delivery.answers import begin_answer
from timecapsule.delivery.visit import Visit
from timecapsule.domain.capsule import Status
from timecapsule.domain.chore import Chore
from timecapsule.messages import delivery as says
from timecapsule.messages.wording import sentences
from timecapsule.render.export import Archive, book_chunks, file_name, json_chunks
from timecapsule.storage import diary, people
from timecapsule.storage.formats import Unreadable
from timecapsule.telegram.client import Upload

ZIP_BYTES = 49_000_000  # Under Telegram's 50 MB, however it counts them.
_ROOM_FOR_A_NAME = 1000  # In the zip's index, the JSON and the book.
_LAST_ZIP_DAY = date(2107, 12, 31)  # A zip cannot hold a later date, and a letter can wait 100 years.


def export(visit: Visit, chore: Chore) -> None:
    with visit.run.slot(visit.run.export_slot):
        if begin_answer(visit, chore, says.EXPORT_FAILED):
            _send(visit)
            visit.record_send(chore, drop=[chore])


def _send(visit: Visit) -> None:
    person, capsules = visit.person, visit.all_undelivered()
    archive = Archive(
        made_on=person.settings.day_at(clock.now()),
        zone=person.settings.tz,
        zone_name=person.settings.zone,
        entries=list(diary.all_entries(visit.table, person)),
        opened=people.read_opened(visit.table, person, people.read_delivered(visit.table, person)),
        sealed=[capsule for capsule in capsules if capsule.status is Status.SEALED],
        files={},
        language=visit.language,
        birthday=person.settings.birthday,
        recipients=sorted(recipient.name for recipient in visit.holdings.recipients.values()),
        calendars=sorted(feed.host for feed in visit.holdings.feeds.values() if feed.host),
        home=person.settings.home,
        own_questions=person.settings.questions,
    )
    data = _with_words(io.BytesIO(), archive)
    if len(data) > ZIP_BYTES:
        visit.say(says.EXPORT_TOO_BIG)
        return
    files = sum(1 for _ in archive.files_by_owner())
    if files:  # The words come first; files get the room that they leave.
        buffer = io.BytesIO()
        with ZipFile(buffer, "w") as zip_file:
            archive = replace(archive, files=_add_files(visit, archive, zip_file, ZIP_BYTES - len(data)))
        data = _with_words(buffer, archive)
    upload = Upload(f"time-capsule-{archive.made_on}.zip", data)
    left_out = files - len(archive.files)
    caption = sentences(says.EXPORT_CAPTION, says.EXPORT_LEFT_OUT(count=left_out) if left_out else None)
    visit.sender.document(upload, visit.language.plain(caption))


def _with_words(buffer: io.BytesIO, archive: Archive) -> bytes:
    with ZipFile(buffer, "a") as zip_file:
        for name, chunks in (("book.html", book_chunks), ("timecapsule.json", json_chunks)):
            member = _member(name, archive)
            member.compress_type = ZIP_DEFLATED
            with io.TextIOWrapper(zip_file.open(member, "w"), encoding="utf-8", newline="") as text:
                text.writelines(chunks(archive))
    return buffer.getvalue()


def _member(name: str, archive: Archive) -> ZipInfo:
    return ZipInfo(name, min(archive.made_on, _LAST_ZIP_DAY).timetuple()[:6])


def _add_files(visit: Visit, archive: Archive, zip_file: ZipFile, room: int) -> dict[str, str]:
    """Adds those that fit, and returns their names by piece. The book names the rest."""
    added = {}
    for owner, number, piece_id, media in archive.files_by_owner():
        if media.size + _ROOM_FOR_A_NAME > room or not visit.run.has_time():
            continue
        try:
            data = visit.file(visit.person, piece_id)
        except Unreadable as error:
            watch.fault("file left out of an export", error, person=visit.person.id, piece=piece_id)
            continue
        if len(data) + _ROOM_FOR_A_NAME <= room:
            added[piece_id] = file_name(owner, number, media)
            zip_file.writestr(_member(added[piece_id], archive), data)
            room -= len(data) + _ROOM_FOR_A_NAME
    return added
