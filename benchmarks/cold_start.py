"""CPU from the start of the process to the first sealed letter, against two peers."""

from statistics import median

from benchmarks.builds import WEBHOOK, Builds, Code
from benchmarks.container import container
from benchmarks.report import Row, ratios, require, spread
from benchmarks.world import world, writer
from timecapsule_cli.harness.stack import Stack
from timecapsule_cli.harness.telegram.api import BotApi

ROUNDS = 30
LETTER = "capsule: remember why you started | deliver in 6 months"
# What each is called, its name in peers/template.yaml, whether it has bytecode, and the goal.
PEERS = [
    ("boto3 + requests, as built by default", "Minimal", False, 0.6),
    ("python-telegram-bot, as built by default", "Ptb", False, 0.6),
    ("boto3 + requests, with bytecode", "Minimal", True, 0.9),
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
    return found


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
