"""Recall through the webhook: on ten years of entries beside the last release, and at the diary's limit."""

import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from datetime import UTC, datetime
from statistics import median

from benchmarks import seed
from benchmarks.builds import WEBHOOK, Builds, Code
from benchmarks.container import Container, container
from benchmarks.diaries import large_diaries, with_vectors
from benchmarks.prose import ENTRY_CHARACTERS
from benchmarks.report import Row, ratios, require, spread
from benchmarks.world import world, writer
from scripts.rehearse_upgrade import LAST_RELEASE
from scripts.sam import ROOT, sam
from timecapsule.domain.limits import DIARY_CHARACTERS
from timecapsule.domain.memories import Entry
from timecapsule.storage.items import kind_of
from timecapsule.storage.table import Item
from timecapsule_cli.harness.bot import FIRST_USER_ID
from timecapsule_cli.harness.person import Person
from timecapsule_cli.harness.stack import Json

ENTRIES, GROWTH = 3650, 10
GOAL_SHARE_OF_CPU = 2 / 3
GOAL_MB, GOAL_MEMORY_GROWTH = 300, 1.2
GOAL_SHARE_OF_TIME = 0.5
_MEGABYTES_A_CORE = 1769  # Lambda gives CPU in proportion to memory.
ROUNDS = 5
# Rare words, words that are in most entries, a date, a long question, and one in other words.
QUESTIONS = [
    "/recall lighthouse",
    "do you remember when Maya and I hiked to the lake?",
    "when did I walk to the office with Mum?",
    "what happened with the birthday cake last March?",
    "/recall tired after work",
    "remember when Grandpa and the kids got lost behind the old house by the harbour after the rain?",
    "when did I visit the seaside?",
]
# For each kind of answer that reads the whole diary: what is said, and what its reply must hold.
_WHOLE_DIARY = {
    "recall": [(question, " ago") for question in QUESTIONS],
    "a count": [
        ("how many times did I mention Maya?", "entries"),
        ("how many entries do I have?", "entries"),
    ],
    "the year": [(f"how was my {datetime.now(UTC).year - 1}?", "entries")],
    "a random entry": [("random entry", " ago")],
}


def rows(builds: Builds) -> list[Row]:
    return [*_beside_the_last_release(builds), *_at_the_limit(builds.product(WEBHOOK))]


def _beside_the_last_release(builds: Builds) -> list[Row]:
    code, earlier_code = builds.product(WEBHOOK), _last_release(builds)
    with (
        world() as (stack, telegram),
        large_diaries(stack) as diaries,
        container(stack, WEBHOOK, code, **diaries.variables) as ours,
        container(stack, WEBHOOK, earlier_code, **diaries.variables) as earlier,
    ):
        askers = [(writer(telegram, webhook), webhook) for webhook in (ours, earlier)]
        for person, _ in askers:
            person.say("diary: Maya and I hiked to the lake.")
            person.say(QUESTIONS[1])  # Loads the search and the model, so that the rest is the diary's cost.
            diaries.hold(with_vectors(seed.diary(stack, person.id, ENTRIES)))
        times = [[_cpu_ms(*asker, question) for asker in askers] for question in QUESTIONS * ROUNDS]
    now, before = zip(*times, strict=True)
    slowest = max(median(now[number :: len(QUESTIONS)]) for number in range(len(QUESTIONS)))
    shares = ratios(now, before)
    return [
        Row(
            f"Recall in {ENTRIES:,} entries",
            f"{spread(now, '.0f', ' ms')} of CPU, and {slowest:.0f} ms for the slowest question",
        ),
        Row(
            f"Recall's CPU as a share of release {LAST_RELEASE}'s, which took {median(before):.0f} ms",
            spread(shares, ".2f"),
            f"at most {GOAL_SHARE_OF_CPU:.2f}",
            median(shares) <= GOAL_SHARE_OF_CPU,
        ),
    ]


def _at_the_limit(code: Code) -> list[Row]:
    """Each kind of answer has a process of its own at each size, so that its peak is its own."""
    sizes = DIARY_CHARACTERS // GROWTH, DIARY_CHARACTERS
    used: dict[str, list[Container]] = {name: [] for name in _WHOLE_DIARY}

    def post_to_the_latest(update: Json) -> int:
        return webhook.post(update)

    with world() as (stack, telegram), large_diaries(stack) as diaries:
        for characters in sizes:
            with container(stack, WEBHOOK, code) as webhook:
                person = Person(telegram, post_to_the_latest, FIRST_USER_ID + len(telegram.chats), "Writer")
                person.say("/start")
            entries = seed.diary(stack, person.id, characters // ENTRY_CHARACTERS + ENTRIES // 10)
            diaries.hold(with_vectors(_up_to(characters, entries)))
            for name, questions in _WHOLE_DIARY.items():
                with container(stack, WEBHOOK, code, **diaries.variables) as webhook:
                    for question, expected in questions:
                        reply = person.say(question)
                        require(expected in reply.text, f"{question!r} was not answered")
                used[name].append(webhook)
    small, large = (size // 10**6 for size in sizes)
    found = [
        Row(
            f"Peak memory of {name}, in diaries of {small} and {large} million characters",
            f"{smaller.last.peak:.0f} and {larger.last.peak:.0f} MB",
            f"under {GOAL_MB} MB, and within a fifth",
            larger.last.peak < min(GOAL_MB, GOAL_MEMORY_GROWTH * smaller.last.peak),
        )
        for name, (smaller, larger) in used.items()
    ]
    cpu = max(each.cpu for _, larger in used.values() for each in larger.invocations)
    seconds, goal = cpu * _MEGABYTES_A_CORE / webhook.megabytes, GOAL_SHARE_OF_TIME * webhook.timeout
    return [
        *found,
        Row(
            f"The slowest answer in a diary of {large} million characters",
            f"{cpu:.1f} s of CPU, which would take {seconds:.0f} s at {webhook.megabytes} MB",
            f"under {goal:.0f} s, of the webhook's {webhook.timeout}",
            seconds < goal,
        ),
    ]


def _up_to(characters: int, diary: Iterable[Item]) -> Iterator[Item]:
    for item in (each for each in diary if kind_of(each) is Entry):
        characters -= len(item["text"]["text"])
        if characters < 0:
            return
        yield item


def _last_release(builds: Builds) -> Code:
    source = builds.folder / "last-release"
    source.mkdir(exist_ok=True)
    archive = subprocess.run(["git", "archive", LAST_RELEASE], cwd=ROOT, capture_output=True)
    require(archive.returncode == 0, f"It needs the commit {LAST_RELEASE}. Run git fetch --unshallow.")
    subprocess.run(["tar", "-x"], cwd=source, input=archive.stdout, check=True)
    with redirect_stdout(sys.stderr):
        sam("build", cwd=source)
    build = source / ".aws-sam" / "build"
    return build / WEBHOOK, build / "CoreLayer" / "python"


def _cpu_ms(person: Person, webhook: Container, question: str) -> float:
    reply = person.say(question).text
    require(" ago" in reply or "don't have a record" in reply, f"{question!r} was not answered")
    return webhook.last.cpu * 1000
