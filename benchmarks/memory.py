"""Peak memory and time on the largest letter and the largest export.

Each function keeps its process throughout, as a warm container does, so a peak includes whatever earlier
work left behind. The delivery function has the recall model loaded.
"""

import io
import json
from datetime import UTC, datetime
from itertools import count
from random import Random
from zipfile import ZipFile

from benchmarks import seed
from benchmarks.builds import DELIVERY, WEBHOOK, Builds
from benchmarks.container import container
from benchmarks.diaries import large_diaries
from benchmarks.importing import load_the_model
from benchmarks.prose import prose
from benchmarks.recall import ENTRIES, GROWTH
from benchmarks.report import Row, require
from benchmarks.world import world, writer
from timecapsule.delivery.queue import WORKERS
from timecapsule.domain.limits import FILE_BYTES, FILES, LETTER_CHARACTERS
from timecapsule_cli.harness.functions import tick_event
from timecapsule_cli.harness.person import Person

_MESSAGE_CHARACTERS = 4000
_SMALL_FILE_BYTES = 2 * 2**20  # Enough of these fill an export to its limit.


def rows(builds: Builds) -> list[Row]:
    webhook_code, delivery_code = builds.product(WEBHOOK), builds.product(DELIVERY)
    largest, entries = Random(0).randbytes(FILE_BYTES), ENTRIES * GROWTH
    with (
        world() as (stack, telegram),
        large_diaries(stack) as diaries,
        container(stack, WEBHOOK, webhook_code) as webhook,
        container(stack, DELIVERY, delivery_code, **diaries.variables) as delivery,
    ):
        load_the_model(writer(telegram, webhook), delivery)
        author, exporter, *others = (writer(telegram, webhook) for _ in range(WORKERS))
        _seal_overdue(author, LETTER_CHARACTERS, [largest] * FILES)
        found = [
            webhook.footprint(
                f"Largest letter: sealing {LETTER_CHARACTERS:,} characters and {FILES} files of 20 MB"
            )
        ]

        _seal_overdue(exporter, 0, [largest, *[largest[:_SMALL_FILE_BYTES]] * (FILES - 1)])
        for person in others:  # One for each of the run's other workers.
            _seal_overdue(person, 0, [largest])
        telegram.files.expire()
        result = delivery.invoke(tick_event(datetime.now(UTC))).result
        require(result.get("delivered") == WORKERS, f"Not all were delivered: {result}")
        require(
            sum(bool(m.file and m.file.data == largest) for m in author.received) == FILES, "Files were lost"
        )
        found.append(
            delivery.footprint(f"… delivering it and {WORKERS - 1} more with 20 MB files, all ids dead")
        )

        diaries.hold(seed.diary(stack, exporter.id, entries))
        exporter.say("/export")
        delivery.invoke(tick_event(datetime.now(UTC)))
        size = _export_bytes(exporter, entries)
        return [
            *found,
            delivery.footprint(f"Largest export: {size / 1e6:.0f} MB, with {entries:,} entries", since=-1),
        ]


def _seal_overdue(person: Person, characters: int, files: list[bytes]) -> None:
    """The messages are dated half an hour ago, and far enough apart not to be one paste."""
    dates, random = count(int(datetime.now(UTC).timestamp()) - 1800, 3), Random(person.id)
    person.say("/capsule", date=next(dates))
    for _ in range(characters // _MESSAGE_CHARACTERS):
        person.say(prose(random, _MESSAGE_CHARACTERS), date=next(dates))
    for data in files:
        person.attach("document", data, name="file.bin", date=next(dates))
    reply = person.say("in 5 minutes", date=next(dates))
    kept = all(message.from_bot or message.text in ("/capsule", "in 5 minutes") for message in person.chat)
    require("Sealed" in reply.text and kept, f"The letter was not sealed whole: {reply.text}")


def _export_bytes(person: Person, entries: int) -> int:
    file = person.received[-1].file
    data = file.data if file and str(file.name).endswith(".zip") else b""
    require(data, "No export arrived")
    with ZipFile(io.BytesIO(data)) as export:
        require(len(json.loads(export.read("timecapsule.json"))["entries"]) == entries, "Entries are missing")
    return len(data)
