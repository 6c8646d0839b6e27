"""Recall through the webhook, on ten years of daily entries and on ten times as many."""

from statistics import median

from benchmarks import seed
from benchmarks.builds import WEBHOOK, Builds
from benchmarks.container import Container, container
from benchmarks.diaries import large_diaries, with_vectors
from benchmarks.report import Row, ratios, require, spread
from benchmarks.world import world, writer
from timecapsule_cli.harness.person import Person

ENTRIES, GROWTH = 3650, 10
GOAL_MS, GOAL_MB = 150, 400
ROUNDS = 3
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
            diaries.hold(with_vectors(seed.diary(stack, person.id, entries)))
        times = [[_ask(*asker, question) for asker in askers] for question in QUESTIONS * ROUNDS]
    short, long = zip(*times, strict=True)
    slowest = max(median(short[number :: len(QUESTIONS)]) for number in range(len(QUESTIONS)))
    at_first = max(short[: len(QUESTIONS)])  # Python keeps the patterns that a question has compiled.
    slower = ratios(long, short)
    return [
        Row(
            f"Recall in {ENTRIES:,} entries",
            f"{spread(short, '.0f', ' ms')} of CPU; slowest question {slowest:.0f} ms, "
            f"or {at_first:.0f} ms the first time; {small.last.peak:.0f} MB",
            f"under {GOAL_MS} ms and {GOAL_MB} MB",
            max(slowest, at_first) < GOAL_MS and small.last.peak < GOAL_MB,
        ),
        Row(
            f"… growth in CPU at {ENTRIES * GROWTH:,}",
            spread(slower, ".1f"),
            f"at most {GROWTH}",
            median(slower) <= GROWTH,
        ),
        large.footprint(f"Largest diary: recall in {ENTRIES * GROWTH:,} entries"),
    ]


def _ask(person: Person, webhook: Container, question: str) -> float:
    require(" ago" in person.say(question).text, f"Nothing was recalled for {question!r}")
    return webhook.last.cpu * 1000
