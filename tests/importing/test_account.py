"""The preview adds up: each record and file is imported, already there, or named with its true reason."""

import csv
import io
import json
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.importing.exports import account, apple_page, day_one, opened, saved_messages, zipped
from timecapsule.domain.imports import Import
from timecapsule.importing.entries import KnownEntries, dry_run, with_other_files

WORDS = st.from_regex(r"[a-zäéßяї猫]{1,6}[0-9]?[,.!?:;']?", fullmatch=True) | st.sampled_from(
    ["<3", "R&D", '"so"']
)
LINES = st.lists(st.lists(WORDS, min_size=1, max_size=4).map(" ".join), min_size=1, max_size=3)
RECORDS = st.lists(st.tuples(st.sampled_from(["whole", "whole", "no_words", "no_date"]), LINES), max_size=5)


def of_day_one(records):
    entries = ({"creationDate": f"{day}T12:00:00Z", "text": words} for day, words in records)
    return {"Journal.json": day_one(*entries)}


def of_apple_journal(records):
    paragraphs = ("".join(f"<p>{escape(line)}</p>" for line in words.split("\n")) for _, words in records)
    return {f"Entries/{n}.html": apple_page(html, records[n][0]) for n, html in enumerate(paragraphs)}


def of_daylio(records):
    csv.writer(table := io.StringIO()).writerows([("full_date", "note"), *records])
    return {"daylio.csv": table.getvalue()}


def of_jrnl_text(records):
    return {"journal.txt": "".join(f"[{day} 21:00] {words}\n\n" for day, words in records)}


def of_jrnl_json(records):
    entries = [
        {"date": day, "title": words.partition("\n")[0], "body": words.partition("\n")[2]}
        for day, words in records
    ]
    return {"jrnl.json": json.dumps({"entries": entries})}


def of_notes(extension, note="{}"):
    return lambda records: {
        f"{n}/{day}.{extension}": words and note.format(words) for n, (day, words) in enumerate(records)
    }


def of_telegram(field, shape):
    def export(records):
        messages = ({"date": f"{day}T12:00:00", field: shape(words or " ")} for day, words in records)
        return {"result.json": json.dumps(saved_messages(*messages))}

    return export


def of_time_capsule(records):
    entries = [{"written_on": day, "text": words} for day, words in records]
    return {"timecapsule.json": json.dumps({"format": "timecapsule-export", "entries": entries})}


WRITERS = {
    "Day One": of_day_one,
    "Apple Journal": of_apple_journal,
    "Daylio": of_daylio,
    "jrnl text": of_jrnl_text,
    "jrnl JSON": of_jrnl_json,
    "Markdown": of_notes("md"),
    "Markdown between rules": of_notes("md", "---\nMorning: {}\n---\n"),
    "Org": of_notes("org", "* {}"),
    "plain text": of_notes("txt"),
    "Telegram": of_telegram("text", str),
    "Telegram, rich": of_telegram(
        "rich_message", lambda words: {"blocks": [{"type": "paragraph", "text": words}]}
    ),
    "Time Capsule": of_time_capsule,
}


def reasons(tally):
    return Counter({each.reason.value: each.count for each in tally.omitted})


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
@settings(derandomize=True, max_examples=20, deadline=None)
@given(
    first=LINES, others=RECORDS, strays=st.sets(st.sampled_from(["a.jpg", "b/c.pdf", "d.json", "e.canvas"]))
)
def test_every_record_and_file_is_accounted_for_and_every_word_kept(write, first, others, strays):
    kinds, records = [], []
    for number, (kind, lines) in enumerate([("whole", first), *others]):
        day = "2024-02-31" if kind == "no_date" else str(date(2024, 3, 1) + timedelta(number))
        kinds.append(kind)
        records.append((day, "" if kind == "no_words" else "\n".join(lines)))
    export = zipped(write(records) | dict.fromkeys(strays, "1"))
    whole = [record for kind, record in zip(kinds, records, strict=True) if kind == "whole"]
    left_out = Counter(kind for kind in kinds if kind != "whole") + Counter(other_file=len(strays))

    entries, tally = account("export.zip", export)
    assert (tally.entries, reasons(tally)) == (len(whole), left_out)
    for entry, (day, words) in zip(entries, whole, strict=True):
        assert str(entry.written_on) == day
        assert entry.text.text.split()[-len(words.split()) :] == words.split()

    again = opened("export.zip", export)
    *_, tally = dry_run(again, Import("2"), KnownEntries(entries))
    assert reasons(with_other_files(again, tally)) == left_out + Counter(already_there=len(whole))


def test_a_preview_that_pauses_remembers_which_pictures_were_shown():
    notes = {"2024-03-05.md": "---\nweather: rain\n---\na ![[a.jpg]]", "2024-03-06.md": "b ![[b.jpg]]"}
    export = zipped(notes | dict.fromkeys(("a.jpg", "b.jpg", "c.jpg"), "1"))
    before, after = opened("v.zip", export), opened("v.zip", export)
    saved = replace(
        next(dry_run(before, Import("1"), KnownEntries([]))), used_files=before.archive.used.hex()
    )
    [tally] = dry_run(after, Import("1", tally=saved), KnownEntries([]))
    named = {each.reason.value: each.examples for each in with_other_files(after, tally).omitted}
    assert named == {"property": ("weather",), "other_file": ("c.jpg",)}
