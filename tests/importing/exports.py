"""Small exports in each app's shape, and a way to read one."""

import io
import json
from datetime import UTC, datetime
from zipfile import ZIP_DEFLATED, ZipFile

from timecapsule.domain.imports import Import
from timecapsule.importing.entries import KnownEntries, new_entries, with_other_files
from timecapsule.importing.limits import IN_CHAT
from timecapsule.importing.reading import FoundEntry, open_export, read_entries, survey

NOW = datetime(2026, 12, 25, 12, tzinfo=UTC)
DAYLIO_HEADER = "full_date,date,weekday,time,mood,activities,note_title,note"


def zipped(files, method=ZIP_DEFLATED):
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def day_one(*entries):
    """Each is its text, or its fields."""
    fields = (entry if isinstance(entry, dict) else {"text": entry} for entry in entries)
    usual = {"creationDate": "2021-06-01T10:00:00Z", "timeZone": "Europe/Lisbon"}
    return json.dumps(
        {"metadata": {"version": "1.0"}, "entries": [usual | each for each in fields]}, indent=1
    )


def daylio(*days_and_notes):
    return "\n".join([DAYLIO_HEADER, *(f'{day},,,20:00,good,,,"{note}"' for day, note in days_and_notes)])


def saved_messages(*messages):
    usual = {"type": "message", "date": "2024-03-09T23:50:00", "text": ""}
    numbered = [{"id": number, **usual, **message} for number, message in enumerate(messages, 1)]
    return {"type": "saved_messages", "id": 5, "messages": numbered}


def apple_page(words, header="Friday, 3 May 2024", before=""):
    return f"""<!DOCTYPE html>
<html><head><title></title><style>
span.s3 {{font-weight: bold}}
</style></head><body>
<p class="p1"><span class="s1"><div class='pageContainer'><div class="pageHeader">{header}</div>
{before}<div class='bodyText'></span></p>
{words}
<p class="p1"></div></div></p></body></html>"""


def opened(name, data, limits=IN_CHAT):
    return open_export(name, io.BytesIO(data.encode() if isinstance(data, str) else data), NOW, limits)


def read(name, data, order=None, limits=IN_CHAT):
    export = opened(name, data, limits)
    return list(read_entries(export, survey(export).order or order))


def account(name, data, **job):
    """The new entries, and the tally that the preview shows."""
    export = opened(name, data)
    job = Import("1", order=survey(export).order, **job)
    steps = list(new_entries(export, job, KnownEntries([])))
    return [new.entry for _, new in steps if new], with_other_files(export, steps[-1][0])


def days_and_words(found):
    """What is left out shows as its reason."""
    return [
        (each.day.isoformat(), each.text.text) if isinstance(each, FoundEntry) else each.reason.value
        for each in found
    ]
