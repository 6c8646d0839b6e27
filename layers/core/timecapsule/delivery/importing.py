"""Looks through an export, imports it, or undoes that, across as many runs as it takes."""

import io
from dataclasses import replace

from timecapsule import clock
from timecapsule.delivery.import_progress import ImportProgress
from timecapsule.delivery.visit import Visit
from timecapsule.domain import limits
from timecapsule.domain.chore import Chore
from timecapsule.domain.imports import Import, Tally, Unimportable
from timecapsule.domain.jobs import Job
from timecapsule.domain.reply import Tap
from timecapsule.importing.days import When
from timecapsule.importing.entries import KnownEntries, dry_run, new_entries, with_other_files
from timecapsule.importing.limits import IN_CHAT
from timecapsule.importing.reading import Export, Survey, open_export, survey
from timecapsule.importing.storing import EntryWriter, remove_import
from timecapsule.messages import importing as says
from timecapsule.messages.dates import day_text
from timecapsule.messages.general import STORAGE_FULL
from timecapsule.messages.remembering import DIARY_FULL
from timecapsule.messages.wording import Text, Wording, paragraphs, sentences
from timecapsule.render.imports import findings, no_room, refusal_of, undo_button
from timecapsule.render.replies import NOTHING, Rows, button, rows
from timecapsule.storage import diary
from timecapsule.storage.secrets import Secret
from timecapsule.telegram.errors import Refused, Unavailable

_TRIES = 8  # In a row, with no progress between them.


def carry_out(visit: Visit, chore: Chore) -> None:
    with visit.run.slot(visit.run.export_slot):
        _carry_out(visit, chore)


def _carry_out(visit: Visit, chore: Chore) -> None:
    progress = ImportProgress(visit, chore)
    if chore.job is Job.UNDO_IMPORT:
        _undo(progress)
    elif any(capsule.pieces_of(progress.job.message) for capsule in visit.all_undelivered()):
        visit.commit(drop=[chore])  # They have sealed the file instead, so nothing may be told of it.
    elif chore.failures >= _TRIES:
        _stop(progress, says.KEPT_FAILING)
    else:
        try:
            _read(progress)
        except Unimportable as refusal:
            _stop(progress, refusal_of(refusal, visit.person.id))


def _read(progress: ImportProgress) -> None:
    visit, job = progress.visit, progress.job
    try:
        data = visit.run.services.telegram.download(job.file_id)
    except Refused:
        _stop(progress, says.FILE_GONE)
        return
    except Unavailable:
        return  # The try is counted already. Raising it would make their letters wait too.
    now = clock.now().astimezone(visit.person.settings.tz)
    export = open_export(job.file_name, io.BytesIO(data), now, IN_CHAT)
    overview = survey(export)
    if overview.question and not job.order:
        _ask_which_day(progress, overview.question)
        return
    job = replace(job, order=job.order or overview.order)
    known = KnownEntries(diary.all_entries(visit.table, visit.person), resumed=job.id)
    if progress.chore.job is Job.IMPORT:
        _import(progress, export, overview, job, known)
    else:
        _preview(progress, export, overview, job, known)


def _ask_which_day(progress: ImportProgress, when: When) -> None:
    orders = {day: order for order, day in reversed(when.readings.items())}
    days = (button(day_text(day), Tap.IMPORT_ORDER, orders[day]) for day in sorted(orders))
    _end(progress, says.WHICH_DAY(written=when.written), rows(*days, width=1))


def _preview(
    progress: ImportProgress, export: Export, overview: Survey, job: Import, known: KnownEntries
) -> None:
    tally = job.tally
    for tally in dry_run(export, job, known):
        if progress.is_time_to_save():
            progress.save(replace(tally, used_files=export.archive.used.hex()))
            progress.pause_if_needed(says.STILL_LOOKING(percent=100 * tally.position // overview.records))
    tally = with_other_files(export, tally)
    found, visit, order = findings(overview.apps, tally), progress.visit, job.order or NOTHING
    refusal = no_room(tally, visit.person.stored_bytes, visit.run.services.storage_megabytes)
    if refusal := refusal or _past_the_diary_limit(known, tally):
        _end(progress, paragraphs(found, refusal))
        return
    buttons = [button(says.IMPORT, Tap.IMPORT, order)] if tally.entries else []
    if tally.has_wordless:
        buttons.append(button(says.WITH_WORDLESS, Tap.IMPORT_WORDLESS, order))
    _end(progress, paragraphs(found, says.NOTHING_KEPT_YET if buttons else None), rows(*buttons, width=1))


def _import(
    progress: ImportProgress, export: Export, overview: Survey, job: Import, known: KnownEntries
) -> None:
    visit, services = progress.visit, progress.visit.run.services
    writer = EntryWriter(visit.table, services.bucket, visit.person, services.secrets.get(Secret.PUBLIC_KEY))
    tally, refusal = job.tally, None
    for with_record, new in new_entries(export, job, known):
        if new:
            unsaved = with_record.size - progress.job.tally.size
            if visit.person.stored_bytes + unsaved > services.storage_megabytes * 2**20:
                refusal = STORAGE_FULL(megabytes=services.storage_megabytes)
            if refusal := refusal or _past_the_diary_limit(known, with_record):
                break
            writer.add(new)
        tally = with_record
        if progress.is_time_to_save():
            writer.flush()
            progress.save(tally)
            percent = 100 * tally.position // overview.records
            progress.pause_if_needed(says.PROGRESS(percent=percent, count=tally.entries))
    writer.flush()
    progress.save(tally)
    if refusal:
        _stop(progress, refusal)
    elif tally.entries:
        _end_with_undo(progress, sentences(says.IMPORTED(count=tally.entries), says.WHAT_NEXT))
    else:
        _end(progress, says.NOTHING_NEW)


def _past_the_diary_limit(known: KnownEntries, tally: Tally) -> Text | None:
    return None if known.has_room_for(tally) else DIARY_FULL(millions=limits.DIARY_CHARACTERS // 10**6)


def _undo(progress: ImportProgress) -> None:
    visit, tally = progress.visit, progress.job.tally
    for batch in remove_import(visit.table, visit.run.services.bucket, visit.person, progress.job.id):
        count = tally.entries + len(batch)
        tally = Tally(count, count, size=tally.size - sum(entry.size for entry in batch))
        if progress.is_time_to_save():
            progress.save(tally)
            progress.pause_if_needed(None)
    progress.save(tally)
    _end(progress, says.UNDONE(count=tally.entries) if tally.entries else says.NOTHING_TO_UNDO)


def _stop(progress: ImportProgress, cause: Wording) -> None:
    """What has come in stays, and can be undone."""
    visit, job = progress.visit, progress.job
    if progress.chore.job is not Job.IMPORT:
        _end(progress, cause)
        return
    count = sum(entry.imported == job.id for entry in diary.all_entries(visit.table, visit.person))
    if count != job.tally.entries:
        progress.recount()
    if count:
        _end_with_undo(progress, sentences(cause, says.STOPPED(count=count)))
    else:
        _end(progress, cause)


def _end_with_undo(progress: ImportProgress, wording: Wording) -> None:
    """Typing "undo" then means this import too."""
    progress.note_as_last_saved()
    _end(progress, wording, undo_button(progress.job.id))


def _end(progress: ImportProgress, wording: Wording, choices: Rows = ()) -> None:
    """It replies to the file, which is how a button finds that again with nothing stored."""
    progress.visit.say(wording, choices, reply_to=progress.job.message)
    progress.visit.record_send(progress.chore, drop=[progress.chore])
