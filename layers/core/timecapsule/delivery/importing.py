"""Looks through an export, imports it, or undoes that, across as many runs as it takes."""

import io
from dataclasses import replace

from timecapsule import clock
from timecapsule.delivery.shift import Shift
from timecapsule.delivery.visit import Visit
from timecapsule.domain.chore import Chore, Job
from timecapsule.domain.ids import message_id_of
from timecapsule.domain.imports import Import, Omission, Tally, Unimportable
from timecapsule.domain.reply import Tap
from timecapsule.importing.days import When
from timecapsule.importing.entries import Diary, new_entries
from timecapsule.importing.limits import IN_CHAT
from timecapsule.importing.reading import Export, Outline, open_export, outline
from timecapsule.importing.storing import Writer, remove_import
from timecapsule.messages import importing as says
from timecapsule.messages.dates import day_text
from timecapsule.messages.general import STORAGE_FULL
from timecapsule.messages.wording import Wording, paragraphs, sentences
from timecapsule.render.imports import findings, no_room, refusal_of, undo_button
from timecapsule.render.replies import NOTHING, Rows, button, reply_in, rows
from timecapsule.storage import diary
from timecapsule.storage.secrets import Secret
from timecapsule.telegram.errors import Refused, Unavailable

_TRIES = 8  # In a row, with no progress between them.


def work_on(visit: Visit, chore: Chore) -> None:
    shift = Shift(visit, chore)
    if chore.job is Job.UNDO_IMPORT:
        _undo(shift)
    elif any(capsule.pieces_of(shift.job.message) for capsule in visit.capsules.values()):
        visit.commit(drop=[chore])  # They have sealed the file instead, so nothing may be told of it.
    elif chore.failures >= _TRIES:
        _stop(shift, says.KEPT_FAILING)
    else:
        try:
            _read(shift)
        except Unimportable as refusal:
            _stop(shift, refusal_of(refusal, visit.person.id))


def _read(shift: Shift) -> None:
    visit, job = shift.visit, shift.job
    try:
        data = visit.run.services.telegram.download(job.file_id)
    except Refused:
        _stop(shift, says.FILE_GONE)
        return
    except Unavailable:
        return  # The try is counted already. Raising it would make their letters wait too.
    now = clock.now().astimezone(visit.person.settings.tz)
    export = open_export(job.file_name, io.BytesIO(data), now, IN_CHAT)
    shape = outline(export)
    if shape.question and not job.order:
        _ask_which_day(shift, shape.question)
        return
    job = replace(job, order=job.order or shape.order)
    known = Diary(diary.all_entries(visit.table, visit.person), resumed=job.id)
    (_import if shift.chore.job is Job.IMPORT else _look)(shift, export, shape, job, known)


def _ask_which_day(shift: Shift, when: When) -> None:
    orders = {day: order for order, day in reversed(when.readings.items())}
    days = (button(day_text(day), Tap.IMPORT_ORDER, orders[day]) for day in sorted(orders))
    _end(shift, says.WHICH_DAY(written=when.written), rows(*days, width=1))


def _look(shift: Shift, export: Export, shape: Outline, job: Import, known: Diary) -> None:
    tally = job.tally
    for tally, new in new_entries(export, job, known):
        for file in new.contents if new else ():
            file.check()
        if shift.is_time_to_save():
            shift.save(tally)
            shift.make_way(says.STILL_LOOKING(percent=100 * tally.position // shape.records))
    found, visit, order = findings(shape.apps, tally), shift.visit, job.order or NOTHING
    if refusal := no_room(tally, visit.person.stored_bytes, visit.run.services.storage_megabytes):
        _end(shift, paragraphs(found, refusal))
        return
    buttons = [button(says.IMPORT, Tap.IMPORT, order)] if tally.entries else []
    if tally.omitted_for(Omission.ONLY_FILES).count:
        buttons.append(button(says.WITH_WORDLESS, Tap.IMPORT_WORDLESS, order))
    _end(shift, paragraphs(found, says.NOTHING_KEPT_YET if buttons else None), rows(*buttons, width=1))


def _import(shift: Shift, export: Export, shape: Outline, job: Import, known: Diary) -> None:
    visit, services = shift.visit, shift.visit.run.services
    writer = Writer(visit.table, services.bucket, visit.person, services.secrets.get(Secret.PUBLIC_KEY))
    tally, is_full = job.tally, False
    for with_it, new in new_entries(export, job, known):
        if new:
            unsaved = with_it.size - shift.job.tally.size
            if is_full := visit.person.stored_bytes + unsaved > services.storage_megabytes * 2**20:
                break
            writer.add(new)
        tally = with_it
        if shift.is_time_to_save():
            writer.flush()
            shift.save(tally)
            shift.make_way(says.PROGRESS(percent=100 * tally.position // shape.records, count=tally.entries))
    writer.flush()
    shift.save(tally)
    if is_full:
        _stop(shift, STORAGE_FULL(megabytes=services.storage_megabytes))
    elif tally.entries:
        _end_with_undo(shift, sentences(says.IMPORTED(count=tally.entries), says.WHAT_NEXT))
    else:
        _end(shift, says.NOTHING_NEW)


def _undo(shift: Shift) -> None:
    visit, tally = shift.visit, shift.job.tally
    for batch in remove_import(visit.table, visit.run.services.bucket, visit.person, shift.job.id):
        count = tally.entries + len(batch)
        tally = Tally(count, count, size=tally.size - sum(entry.size for entry in batch))
        if shift.is_time_to_save():
            shift.save(tally)
            shift.make_way(None)
    shift.save(tally)
    _end(shift, says.UNDONE(count=tally.entries) if tally.entries else says.NOTHING_TO_UNDO)


def _stop(shift: Shift, cause: Wording) -> None:
    """What has come in stays, and can be undone."""
    visit, job = shift.visit, shift.job
    if shift.chore.job is not Job.IMPORT:
        _end(shift, cause)
        return
    count = sum(entry.imported == job.id for entry in diary.all_entries(visit.table, visit.person))
    if count != job.tally.entries:
        shift.recount()
    if count:
        _end_with_undo(shift, sentences(cause, says.STOPPED(count=count)))
    else:
        _end(shift, cause)


def _end_with_undo(shift: Shift, wording: Wording) -> None:
    """Typing "undo" then means this import too."""
    shift.note_as_last_saved()
    _end(shift, wording, undo_button(shift.job.id))


def _end(shift: Shift, wording: Wording, choices: Rows = ()) -> None:
    """It replies to the file, which is how a button finds that again with nothing stored."""
    visit, message = shift.visit, shift.job.message
    reply_to = message_id_of(message) if message else None
    visit.sender.reply(reply_in(visit.language, wording, choices, reply_to=reply_to))
    visit.record_send(shift.chore, drop=[shift.chore])
