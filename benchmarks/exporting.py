"""Peak memory of the export and the book, at 5 and at 50 million characters.

Each size has a new process without the recall model, so that nothing else hides a difference between them.
"""

import io
import json
from base64 import b85encode
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from itertools import chain
from random import Random
from zipfile import ZipFile

from benchmarks import seed
from benchmarks.builds import DELIVERY, WEBHOOK, Builds
from benchmarks.container import Invocation, container
from benchmarks.diaries import large_diaries
from benchmarks.prose import entry_text
from benchmarks.report import Row, require
from benchmarks.world import world, writer
from timecapsule.domain.ids import message_key
from timecapsule.domain.memories import Entry
from timecapsule.domain.richtext import RichText
from timecapsule.storage import items
from timecapsule.storage.table import Item, from_wire
from timecapsule_cli.harness.functions import tick_event
from timecapsule_cli.harness.person import Person
from timecapsule_cli.harness.stack import Stack
from timecapsule_cli.harness.telegram.chat import Message

SIZES = 5_000_000, 50_000_000
_GOAL_MEGABYTES, _GOAL_RATIO = 300, 1.2
_SPAN = timedelta(days=3650)


def rows(builds: Builds) -> list[Row]:
    cases = {
        "Export": (entry_text, "/export"),
        "Book": (entry_text, "/book"),
        "Book of one year": (entry_text, f"/book {datetime.now(UTC).year - 1}"),
        "Export of words that do not compress": (noise, "/export"),
    }
    runs, outcomes = {name: list[Invocation]() for name in cases}, {name: list[str]() for name in cases}
    for words in (entry_text, noise):
        for characters in SIZES:
            with world() as (stack, telegram), large_diaries(stack) as diaries, ExitStack() as running:
                webhook = running.enter_context(container(stack, WEBHOOK, builds.product(WEBHOOK)))
                person = writer(telegram, webhook)
                person.attach("photo", Random(0).randbytes(300_000), "diary: So the words are written twice.")
                entries = list(diary_of(stack, person, characters, words))
                stored = (from_wire(item) for item in _wire_items(stack))
                diaries.hold(chain(entries, stored))
                for name, command in ((name, case[1]) for name, case in cases.items() if case[0] is words):
                    person.say(command)
                    with container(
                        stack, DELIVERY, builds.product(DELIVERY), **diaries.variables
                    ) as delivery:
                        runs[name].append(delivery.invoke(tick_event(datetime.now(UTC))))
                    outcomes[name].append(_outcome(person.received[-1], len(entries) + 1))
    return [flatness(name, runs[name], f"; {' and '.join(outcomes[name])}") for name in cases]


def flatness(what: str, runs: list[Invocation], more: str = "") -> Row:
    """`runs` has one for each of the sizes."""
    small, large = runs
    low, high = sorted((small.peak, large.peak))
    return Row(
        f"{what}, at 5 and at 50 million characters",
        f"{small.peak:.0f} and {large.peak:.0f} MB; {small.cpu:.1f} and {large.cpu:.1f} s of CPU{more}",
        f"under {_GOAL_MEGABYTES} MB, and within a fifth of each other",
        high < _GOAL_MEGABYTES and high / low <= _GOAL_RATIO,
    )


def noise(random: Random) -> str:
    """The longest entry that one message makes."""
    return b85encode(random.randbytes(3200)).decode()


def diary_of(stack: Stack, writer: Person, characters: int, words: Callable[[Random], str]) -> Iterator[Item]:
    """Ten years of entries, without pointers. As after an import, they are stored in no order of days."""
    person, random, start = seed.stored_person(stack, writer.id), Random(0), datetime.now(UTC) - _SPAN
    number = 0
    while characters > 0:
        text, day = words(random), (start + _SPAN * random.random()).date()
        yield items.items_of(person, Entry(message_key(start, number), day, RichText(text)))[0]
        characters, number = characters - len(text), number + 1


def _wire_items(stack: Stack) -> list[Item]:
    found: list[Item] = stack.cloud.client("dynamodb").scan(TableName=stack.table)["Items"]
    return found


def _outcome(answer: Message, entries: int) -> str:
    if answer.file is None:
        require("50 MB" in answer.text and answer.buttons, f"Nothing arrived, only: {answer.text}")
        return "offered by year"
    data = answer.file.data
    if str(answer.file.name).endswith(".zip"):
        with ZipFile(io.BytesIO(data)) as export:
            require(
                len(json.loads(export.read("timecapsule.json"))["entries"]) == entries, "Entries are missing"
            )
    else:
        require(data.endswith(b"</html>\n") and b'class="entry' in data, "The book is not whole")
    return f"{len(data) / 1e6:.1f} MB sent"
