"""Recall through the webhook, on ten years of daily entries and on ten times as many."""

from collections.abc import Iterable, Iterator
from statistics import median

from benchmarks import seed
from benchmarks.builds import WEBHOOK, Builds
from benchmarks.container import Container, container
from benchmarks.diaries import large_diaries
from benchmarks.report import Invalid, Row, ratios, require, spread
from benchmarks.world import world, writer
from timecapsule.domain.memories import Entry
from timecapsule.domain.recall.passages import passages_in
from timecapsule.meaning.loading import load_model
from timecapsule.storage.items import VECTORS, kind_of
from timecapsule.storage.searchable import MARK
from timecapsule.storage.table import Item
from timecapsule_cli.harness.person import Person

ENTRIES, GROWTH = 3650, 10
GOAL_MS, GOAL_MB = 150, 400
ROUNDS = 3
DISTINCT_VECTORS = 200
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


def rows(builds: Builds) -> list[Row]:
    code = builds.product(WEBHOOK)
    with (
        world() as (stack, telegram),
        large_diaries(stack) as diaries,
        container(stack, WEBHOOK, code, **diaries.variables) as small,
        container(stack, WEBHOOK, code, **diaries.variables) as large,
    ):
        askers = [(writer(telegram, webhook), webhook) for webhook in (small, large)]
        for (person, _), entries in zip(askers, (ENTRIES, ENTRIES * GROWTH), strict=True):
            person.say("diary: Maya and I hiked to the lake.")
            person.say(
                QUESTIONS[1]
            )  # Loads the search and the model, so that what follows is the diary's cost alone.
            diaries.hold(_with_vectors(seed.diary(stack, person.id, entries)))
        small_before, large_before = small.last.peak, large.last.peak
        times = [[_ask(*asker, question) for asker in askers] for question in QUESTIONS * ROUNDS]
    short, long = zip(*times, strict=True)
    slowest = max(median(short[number :: len(QUESTIONS)]) for number in range(len(QUESTIONS)))
    slower, larger = ratios(long, short), (large.last.peak - large_before) / (small.last.peak - small_before)
    at_most = f"at most {GROWTH}"
    return [
        Row(
            f"Recall in {ENTRIES:,} entries, CPU",
            f"{spread(short, '.0f', ' ms')}; slowest question {slowest:.0f} ms",
            f"under {GOAL_MS} ms",
            slowest < GOAL_MS,
        ),
        Row(
            f"… growth in CPU at {ENTRIES * GROWTH:,}",
            spread(slower, ".1f"),
            at_most,
            median(slower) <= GROWTH,
        ),
        Row(f"… growth in memory at {ENTRIES * GROWTH:,}", f"{larger:.1f}", at_most, larger <= GROWTH),
        Row(
            f"Webhook: recall in {ENTRIES:,} and in {ENTRIES * GROWTH:,} entries",
            f"{small.last.peak:.0f} MB and {large.last.peak:.0f} MB",
            f"under {GOAL_MB} MB",
            large.last.peak < GOAL_MB,
        ),
    ]


def _with_vectors(diary: Iterable[Item]) -> Iterator[Item]:
    """Making them all would take minutes, so later entries reuse those of one with as many passages."""
    model, made = load_model(), dict[tuple[int, int], bytes]()
    if model is None:
        raise Invalid("There is no model. Run make model.")
    for number, item in enumerate(item for item in diary if kind_of(item) is Entry):
        text = item["text"]["text"]
        key = number % DISTINCT_VECTORS, len(passages_in(text))
        if key not in made:
            made[key] = MARK + model.vectors(text)
        yield item | {VECTORS: made[key]}


def _ask(person: Person, webhook: Container, question: str) -> float:
    require(" ago" in person.say(question).text, f"Nothing was recalled for {question!r}")
    return webhook.last.cpu * 1000
