"""New Year's Eve: thousands of people due at the same moment, for as many runs as it takes."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from datetime import UTC, datetime
from random import Random
from statistics import median

from benchmarks import seed
from benchmarks.builds import DELIVERY, Builds
from benchmarks.container import Container, container
from benchmarks.prose import prose
from benchmarks.report import Row, ratios, require, spread
from benchmarks.scheduler import FinishedRun, finished_runs
from benchmarks.world import new_chats, world
from timecapsule.storage.table import Item
from timecapsule_cli.harness.bot import TICK_SECONDS
from timecapsule_cli.harness.functions import tick_event
from timecapsule_cli.harness.telegram.rates import RateLimit

ONE_RUN, BACKLOG = 3000, 20_000  # People, with a letter each.
CALL_SECONDS = 0.1
STRETCH_SECONDS = 5
MEGABYTES_A_CORE = 1769
PEER_ROUNDS, PEOPLE_A_ROUND = 5, 600
_WARMING_PEOPLE = 40  # In a round that is discarded, since it bears the cold start.


@dataclass
class TimedLimit(RateLimit):
    admitted: list[float] = field(default_factory=list)

    def admit(self, chat_id: int) -> None:
        super().admit(chat_id)
        self.admitted.append(self.monotonic())


def rows(builds: Builds, people: int) -> list[Row]:
    code, limit = builds.product(DELIVERY), TimedLimit(time.monotonic)
    patience = 3 * people / limit.per_second + TICK_SECONDS
    containers: list[Container] = []
    runs: list[FinishedRun] = []
    with world() as (stack, telegram), ExitStack() as running:
        now = datetime.now(UTC)
        due = (seed.waiting(stack, n, now, letters=1, content=True) for n in new_chats(telegram, people))
        seed.store(stack, (item for items in due for item in items))
        telegram.latency, telegram.rate_limit = CALL_SECONDS, limit

        def start_container() -> Container:
            containers.append(running.enter_context(container(stack, DELIVERY, code)))
            return containers[-1]

        for run in running.enter_context(closing(finished_runs(stack, start_container))):
            runs.append(run)
            delivered = sum(each.invocation.result.get("delivered", 0) for each in runs)
            if delivered >= people:
                break
            require(run.ended_at < patience, f"Only {delivered} were delivered: {run.invocation.result}")
    require(all(len(chat.messages) == 1 for chat in telegram.chats.values()), "Not once each")
    sends = [call for call in telegram.calls if call.method.startswith("send")]
    throttled = sum(call.status == 429 for call in sends) / len(sends)
    hungriest = max(containers, key=lambda each: each.last.peak)
    return [
        _rate(people, runs, limit),
        Row("… sends throttled", f"{throttled:.1%}", "at most 1%", throttled <= 0.01),
        *_cpu(people, runs, limit, hungriest.megabytes),
        hungriest.footprint("… a run's peak memory and time"),
    ]


def over_a_minimal_sender(builds: Builds, rounds: int = PEER_ROUNDS, people: int = PEOPLE_A_ROUND) -> Row:
    """The two work at the same moment, each at its own pace, so that a busy machine weighs on both alike."""
    with (
        world() as (stack, telegram),
        container(stack, DELIVERY, builds.product(DELIVERY)) as ours,
        container(stack, DELIVERY, builds.peer("Sender", bytecode=True)) as theirs,
        ThreadPoolExecutor() as pool,
    ):
        telegram.latency = CALL_SECONDS
        for number, count in enumerate([_WARMING_PEOPLE, *[people] * rounds]):
            now, due = datetime.now(UTC), f"PEER#{number}"
            for person in new_chats(telegram, count):
                seed.store(stack, seed.waiting(stack, person, now, letters=1, content=True))
            seed.store(stack, (_peers_letter(due, person) for person in new_chats(telegram, count)))
            runs = pool.map(Container.invoke, (ours, theirs), (tick_event(now), {"due": due}))
            require(all(run.result.get("delivered") == count for run in runs), "Not all were delivered")
    require(all(len(chat.messages) == 1 for chat in telegram.chats.values()), "Not once each")
    own, peers = ([run.cpu / people * 1000 for run in each.invocations[1:]] for each in (ours, theirs))
    shares = ratios(own, peers)
    result = f"{spread(shares, '.2f')}: {median(own):.1f} ms against {median(peers):.1f} ms"
    return Row("CPU a letter in a crowd, over a minimal sender", result, "at most 1.0", median(shares) <= 1)


def _peers_letter(due: str, person: int) -> Item:
    text = prose(Random(person), seed.LETTER_CHARACTERS)
    return {"pk": due, "sk": str(person), "stage": "waiting", "text": text}


def _rate(people: int, runs: list[FinishedRun], limit: TimedLimit) -> Row:
    """From the first tick to the end of the last run, with the gaps between runs."""
    seconds = runs[-1].ended_at
    share = people / seconds / limit.per_second
    stretches = Counter(int((at - limit.admitted[0]) // STRETCH_SECONDS) for at in limit.admitted)
    shares = [stretches[number] / STRETCH_SECONDS / limit.per_second for number in range(max(stretches))]
    working = sum("delivered" in run.invocation.result for run in runs)
    return Row(
        f"{people:,} people due at once, share of Telegram's limit",
        f"{share:.1%} over {seconds:.0f} s, runs: {working}; {spread(shares, '.0%')} by {STRETCH_SECONDS} s",
        "at least 90%",
        share >= 0.9,
    )


def _cpu(people: int, runs: list[FinishedRun], limit: RateLimit, megabytes: int) -> list[Row]:
    """In the model, a run takes as long as it did here or as its CPU needs on Lambda, whichever is longer."""
    used, core = [run.invocation for run in runs], min(1, megabytes / MEGABYTES_A_CORE)
    milliseconds = sum(each.cpu for each in used) / people * 1000
    delay = sum(max(0, each.cpu / core - each.seconds) for each in used if each.result["status"] != "BUSY")
    share = people / (runs[-1].ended_at + delay) / limit.per_second
    return [
        Row("… CPU a letter", f"{milliseconds:.1f} ms"),
        Row(
            f"… share at {megabytes} MB, modelled from that CPU",
            f"{share:.1%}, on {core:.2f} of a core",
            "at least 90%",
            share >= 0.9,
        ),
    ]
