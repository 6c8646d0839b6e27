"""CPU from the start of the process to the first sealed letter, against two peers; and to other answers."""

from statistics import median

from benchmarks.builds import WEBHOOK, Builds, Code
from benchmarks.container import container
from benchmarks.report import Row, ratios, require, spread
from benchmarks.world import world, writer
from timecapsule_cli.harness.bot import FIRST_USER_ID
from timecapsule_cli.harness.person import Person
from timecapsule_cli.harness.stack import Json, Stack
from timecapsule_cli.harness.telegram.api import BotApi

ROUNDS, OTHER_ROUNDS = 30, 10
LETTER = "capsule: remember why you started | deliver in 6 months"
ENTRY, QUESTION = "diary: Maya and I hiked to the lake.", "when did Maya and I go to the lake?"
# What each is called, its name in peers/template.yaml, whether it has bytecode, and the goal.
PEERS = [
    ("boto3 + requests, as built by default", "Minimal", False, 0.6),
    ("python-telegram-bot, as built by default", "Ptb", False, 0.6),
    ("boto3 + requests, with bytecode", "Minimal", True, 0.85),
    ("python-telegram-bot, with bytecode", "Ptb", True, None),
]


def rows(builds: Builds) -> list[Row]:
    peers = [builds.peer(name, bytecode=bytecode) for _, name, bytecode, _ in PEERS]
    ours, *theirs = race([builds.product(WEBHOOK), *peers])
    found = [Row("Cold start to the first sealed letter, CPU", spread(ours, ".0f", " ms"))]
    for (label, _, _, goal), times in zip(PEERS, theirs, strict=True):
        shares = ratios(ours, times)
        measure, result = f"… over {label}", f"{spread(shares, '.2f')} of {median(times):,.0f} ms"
        found.append(
            Row(measure, result, f"at most {goal}", median(shares) <= goal) if goal else Row(measure, result)
        )
    return [*found, *_other_firsts(builds.product(WEBHOOK))]


def _other_firsts(code: Code, rounds: int = OTHER_ROUNDS) -> list[Row]:
    """A new person each round, and a new process for each of their messages."""
    with world() as (stack, telegram):
        times = [_first_answers_cpu(stack, telegram, code) for _ in range(rounds + 1)][1:]
    letter, *others = zip(*times, strict=True)
    return [
        Row(
            f"Cold start to {label}, CPU",
            f"{spread(each, '.0f', ' ms')}: {median(ratios(each, letter)):.1f} times a sealed letter's",
        )
        for label, each in zip(("a saved entry", "an answered question"), others, strict=True)
    ]


def _first_answers_cpu(stack: Stack, telegram: BotApi, code: Code) -> list[float]:
    times = []

    def post_to_a_new_process(update: Json) -> int:
        with container(stack, WEBHOOK, code) as webhook:
            status = webhook.post(update)
            times.append(webhook.last.cpu * 1000)
            return status

    person = Person(telegram, post_to_a_new_process, FIRST_USER_ID + len(telegram.chats), "Writer")
    for message, answer in ((LETTER, "Sealed"), (ENTRY, "Saved"), (QUESTION, "hiked to the lake")):
        require(answer in person.say(message).text, f"{message!r} was not answered with {answer!r}")
    return times


def race(entrants: list[Code], rounds: int = ROUNDS) -> list[list[float]]:
    """Each one's milliseconds by round. They take turns to go first."""
    times: dict[Code, list[float]] = {code: [] for code in entrants}
    with world() as (stack, telegram):
        for number in range(rounds + 1):
            first = number % len(entrants)
            for code in entrants[first:] + entrants[:first]:
                times[code].append(first_letter_cpu(stack, telegram, code) * 1000)
    return [each[1:] for each in times.values()]  # The first round fills the disk cache.


def first_letter_cpu(stack: Stack, telegram: BotApi, code: Code) -> float:
    with container(stack, WEBHOOK, code) as webhook:
        person = writer(telegram, webhook)
        require("Sealed" in person.say(LETTER).text and person.last.deleted, f"{code[0].name} sealed nothing")
        return webhook.last.cpu
