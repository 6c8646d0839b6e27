"""Time and peak memory on the largest import, and on files past each limit.

The delivery function keeps its process throughout, with the recall model loaded, as a warm container does.
"""

import io
import json
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from itertools import chain, repeat
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

from benchmarks import seed
from benchmarks.builds import DELIVERY, WEBHOOK, Builds
from benchmarks.container import Container, Invocation, container
from benchmarks.diaries import large_diaries
from benchmarks.prose import entry_text
from benchmarks.recall import ENTRIES, GROWTH
from benchmarks.report import Row, require
from benchmarks.world import world, writer
from timecapsule.importing.limits import IN_CHAT
from timecapsule_cli.harness.functions import tick_event
from timecapsule_cli.harness.person import Person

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
        load_the_model(person, delivery)
        refusals = []
        for file, answer in _past_limits():
            person.attach("document", file, name="export.zip")
            refusals.append(_cpu(_until(answer, person, delivery)))
        result = f"at most {max(refusals):.1f} s of CPU, {delivery.last.peak:.0f} MB"
        refusing = _row(f"Refusing {len(refusals)} imports, each past one limit", result, delivery)

        # ministack cannot page through so large a diary, so each run reads this one of the same size.
        diaries.hold(seed.diary(stack, person.id, entries))
        person.attach("document", _zipped([("Journal.json", _journal(entries))]), name="export.zip")
        looking = _until(f"{entries:,} entries", person, delivery)
        person.press("Import")
        importing = _until(f"Imported {entries:,} entries", person, delivery)
        require(len(diaries.written) == entries, "Entries were lost or doubled")
    measure = f"Largest import: {entries:,} Day One entries, {entries * _ENTRY_BYTES / 2**20:.0f} MB unpacked"
    result = (
        f"{delivery.last.peak:.0f} MB; {_cpu(looking):.0f} s of CPU to look through, "
        f"{_cpu(importing):.0f} s to import"
    )
    return [_row(measure, result, delivery), refusing]


def load_the_model(person: Person, delivery: Container) -> None:
    """Imports one note, whose vector the delivery function then makes."""
    person.attach("document", b"A note.", name="2020-01-01.txt")
    _until("1 entry", person, delivery)
    person.press("Import")
    _until("Imported", person, delivery)
    libraries = Path(f"/proc/{delivery.process_id}/maps").read_text()
    require("onnxruntime" in libraries, "The model was not loaded")


def _until(answer: str, person: Person, delivery: Container) -> list[Invocation]:
    """The runs that it takes until the person is told this."""
    runs, said = list[Invocation](), ""
    while answer not in said:
        require(len(runs) < _MOST_RUNS, f"{answer!r} never came, only: {said}")
        runs.append(delivery.invoke(tick_event(datetime.now(UTC))))
        said += person.unread().text
    return runs


def _cpu(runs: Iterable[Invocation]) -> float:
    """It includes whatever else those runs do, such as making vectors in their spare time."""
    return sum(run.cpu for run in runs)


def _row(measure: str, result: str, delivery: Container) -> Row:
    goal = delivery.memory_goal
    return Row(measure, result, f"under {goal:.0f} MB", delivery.last.peak < goal)


def _past_limits() -> Iterator[tuple[bytes, str]]:
    """Each with some words of its refusal."""

    def journal(start: str, unit: str, megabytes: int) -> bytes:
        block = unit * (2**20 // len(unit))
        return _zipped([("Journal.json", chain([f'{{"entries": [{start}'], repeat(block, megabytes)))])

    yield journal("", " ", 201), "MB unpacked"
    yield journal("", _SMALL_ENTRY, 110), "entries, which is my limit"
    yield journal("", "[", 100), "nested"
    yield journal('{"a": [', "{},", 199), "runs on"
    yield _zipped((f"{n}", ()) for n in range(IN_CHAT.files + 1)), "files, which is my limit"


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
