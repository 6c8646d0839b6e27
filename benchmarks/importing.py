"""Time and peak memory on the largest import, and on files past each limit.

The delivery function keeps its process throughout, with the recall model loaded, as a warm container does.
"""

import io
import json
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from itertools import chain, repeat
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

from benchmarks import seed
from benchmarks.builds import DELIVERY, WEBHOOK, Builds
from benchmarks.container import Container, container
from benchmarks.diaries import large_diaries
from benchmarks.prose import entry_text
from benchmarks.recall import ENTRIES, GROWTH
from benchmarks.report import Row, require
from benchmarks.world import world, writer
from timecapsule.importing.limits import IN_CHAT
from timecapsule_cli.harness.functions import tick_event
from timecapsule_cli.harness.person import Person

_GOAL_MEGABYTES = 400
_MOST_RUNS = 20
_ENTRY_BYTES = 5500  # With what Day One adds to the words, so that the journal is just under the limit.
_SMALL_ENTRY = '{"creationDate": "2020-01-01T00:00:00Z", "text": "a"},'


def rows(builds: Builds) -> list[Row]:
    entries = ENTRIES * GROWTH
    with (
        world() as (stack, telegram),
        large_diaries(stack) as diaries,
        container(stack, WEBHOOK, builds.product(WEBHOOK)) as webhook,
        container(stack, DELIVERY, builds.product(DELIVERY), **diaries.variables) as delivery,
    ):
        person = writer(telegram, webhook)
        person.attach("document", b"Making its vector loads the model.", name="2020-01-01.txt")
        _until("Looking through a note", "1 entry", person, delivery)
        person.press("Import")
        _until("Importing a note", "Imported", person, delivery)
        found = []
        for measure, file, answer in _past_limits():
            person.attach("document", file, name="export.zip")
            found.append(_until(f"Refusing {measure}", answer, person, delivery))

        # ministack cannot page through so large a diary, so each run reads this one of the same size.
        diaries.hold(seed.diary(stack, person.id, entries))
        person.attach("document", _zipped([("Journal.json", _journal(entries))]), name="export.zip")
        measure = (
            f"Looking through {entries:,} Day One entries, {entries * _ENTRY_BYTES / 2**20:.0f} MB unpacked"
        )
        found.append(_until(measure, f"{entries:,} entries", person, delivery))
        person.press("Import")
        found.append(_until("Importing them", f"Imported {entries:,} entries", person, delivery))
        require(len(diaries.written) == entries, "Entries were lost or doubled")
        return found


def _until(measure: str, answer: str, person: Person, delivery: Container) -> Row:
    """The CPU includes whatever else those runs do, such as making vectors in their spare time."""
    since, said = len(delivery.invocations), ""
    while answer not in said:
        require(len(delivery.invocations) - since < _MOST_RUNS, f"{measure} ended in: {said}")
        delivery.invoke(tick_event(datetime.now(UTC)))
        said += person.unread().text
    runs, peak = delivery.invocations[since:], delivery.last.peak
    result = f"{sum(run.cpu for run in runs):.1f} s of CPU, {peak:.0f} MB, runs: {len(runs)}"
    return Row(measure, result, f"under {_GOAL_MEGABYTES} MB", peak < _GOAL_MEGABYTES)


def _past_limits() -> Iterator[tuple[str, bytes, str]]:
    """Each with some words of its refusal."""

    def journal(start: str, unit: str, megabytes: int) -> bytes:
        block = unit * (2**20 // len(unit))
        return _zipped([("Journal.json", chain([f'{{"entries": [{start}'], repeat(block, megabytes)))])

    yield "201 MB unpacked", journal("", " ", 201), "MB unpacked"
    yield "two million entries", journal("", _SMALL_ENTRY, 110), "entries, which is my limit"
    yield "100 MB of nested lists", journal("", "[", 100), "nested"
    yield "one value of 199 MB", journal('{"a": [', "{},", 199), "runs on"
    files = IN_CHAT.files + 1
    yield f"{files:,} files", _zipped((f"{n}", ()) for n in range(files)), "files, which is my limit"


def _journal(entries: int) -> Iterator[str]:
    random, start = Random(1), datetime(1926, 1, 1, 20, tzinfo=UTC)
    yield '{"metadata": {"version": "1.0"}, "entries": ['
    for number in range(entries):
        text = f"# Day {number}\n\n" + entry_text(random).replace(".", "\\.")
        entry = {
            "creationDate": f"{start + timedelta(number):%Y-%m-%dT%H:%M:%SZ}",
            "timeZone": "Europe/Lisbon",
            "text": text,
            "richText": json.dumps({"contents": [{"text": text}]}),
        }
        padding = "x" * (_ENTRY_BYTES - len(json.dumps(entry)) - 20)
        yield ("," if number else "") + json.dumps(entry | {"weather": padding})
    yield "]}"


def _zipped(files: Iterable[tuple[str, Iterable[str]]]) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, chunks in files:
            with archive.open(name, "w") as member:
                member.writelines(chunk.encode() for chunk in chunks)
    return buffer.getvalue()
