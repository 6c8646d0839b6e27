"""Recall through the webhook, on ten years of daily entries and on ten times as many."""

from statistics import median

from benchmarks import seed
from benchmarks.builds import WEBHOOK, Builds
from benchmarks.container import Container, container
from benchmarks.diaries import large_diaries
from benchmarks.report import Row, ratios, require, spread
from benchmarks.world import world, writer
from timecapsule_cli.harness.person import Person

ENTRIES, GROWTH = 3650, 10
GOAL_MS = 150
ROUNDS = 3
# Rare words, words that are in most entries, a date, and a long question. Each has an answer.
QUESTIONS = [
    "/recall lighthouse",
    "do you remember when Maya and I hiked to the lake?",
    "when did I walk to the office with Mum?",
    "what happened with the birthday cake last March?",
    "/recall tired after work",
    "remember when Grandpa and the kids got lost behind the old house by the harbour after the rain?",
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
            person.say(QUESTIONS[1])  # Loads the search, so that what follows is the diary's cost alone.
            diaries.hold(seed.diary(stack, person.id, entries))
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
        large.footprint(f"Webhook: recall in {ENTRIES * GROWTH:,} entries"),
    ]


def _ask(person: Person, webhook: Container, question: str) -> float:
    require(" ago" in person.say(question).text, f"Nothing was recalled for {question!r}")
    return webhook.last.cpu * 1000
