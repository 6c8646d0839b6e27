"""New Year's Eve: thousands of people due at the same moment, for as many runs as it takes."""

import time
from collections import Counter
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from datetime import UTC, datetime

from benchmarks import seed
from benchmarks.builds import DELIVERY, Builds
from benchmarks.container import Container, container
from benchmarks.report import Row, require, spread
from benchmarks.scheduler import FinishedRun, finished_runs
from benchmarks.world import world
from timecapsule_cli.harness.bot import TICK_SECONDS
from timecapsule_cli.harness.telegram.chat import Chat
from timecapsule_cli.harness.telegram.rates import RateLimit

ONE_RUN, BACKLOG = 3000, 20_000  # People, with a letter each.
CALL_SECONDS = 0.1
STRETCH_SECONDS = 5
MEGABYTES_A_CORE = 1769
MOST_MILLISECONDS_A_LETTER = 9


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
        for number in range(1, people + 1):
            telegram.chats[number] = Chat({"id": number, "first_name": "Writer"})
        due = (seed.waiting(stack, number, now, letters=1, content=True) for number in telegram.chats)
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
        Row(
            "… CPU a letter",
            f"{milliseconds:.1f} ms",
            f"at most {MOST_MILLISECONDS_A_LETTER} ms",
            milliseconds <= MOST_MILLISECONDS_A_LETTER,
        ),
        Row(
            f"… share at {megabytes} MB, modelled from that CPU",
            f"{share:.1%}, on {core:.2f} of a core",
            "at least 90%",
            share >= 0.9,
        ),
    ]
