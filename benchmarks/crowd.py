"""New Year's Eve: one run, with thousands of people due at the same moment."""

import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime

from benchmarks import seed
from benchmarks.builds import DELIVERY, Builds
from benchmarks.container import container
from benchmarks.report import Row, require, spread
from benchmarks.world import world
from timecapsule_cli.harness.functions import tick_event
from timecapsule_cli.harness.telegram.chat import Chat
from timecapsule_cli.harness.telegram.rates import RateLimit

PEOPLE = 3000
CALL_SECONDS = 0.1
STRETCH_SECONDS = 5


@dataclass
class TimedLimit(RateLimit):
    admitted: list[float] = field(default_factory=list)

    def admit(self, chat_id: int) -> None:
        super().admit(chat_id)
        self.admitted.append(self.monotonic())


def rows(builds: Builds) -> list[Row]:
    code, limit = builds.product(DELIVERY), TimedLimit(time.monotonic)
    with world() as (stack, telegram):
        now = datetime.now(UTC)
        for number in range(1, PEOPLE + 1):
            telegram.chats[number] = Chat({"id": number, "first_name": "Writer"})
        due = (seed.waiting(stack, number, now, letters=1, content=True) for number in telegram.chats)
        seed.store(stack, (item for items in due for item in items))
        telegram.latency, telegram.rate_limit = CALL_SECONDS, limit
        with container(stack, DELIVERY, code) as delivery:
            run = delivery.invoke(tick_event(now))
    require(all(len(chat.messages) == 1 for chat in telegram.chats.values()), f"Not once each: {run.result}")
    sends = [call for call in telegram.calls if call.method.startswith("send")]
    throttled = sum(call.status == 429 for call in sends) / len(sends)
    share = PEOPLE / run.seconds / limit.per_second
    stretches = Counter(int((at - limit.admitted[0]) // STRETCH_SECONDS) for at in limit.admitted)
    shares = [stretches[number] / STRETCH_SECONDS / limit.per_second for number in range(max(stretches))]
    return [
        Row(
            f"{PEOPLE:,} people due at once, share of Telegram's limit",
            f"{share:.1%} over the run's {run.seconds:.0f} s; {spread(shares, '.0%')} by {STRETCH_SECONDS} s",
            "at least 90%",
            share >= 0.9,
        ),
        Row("… sends throttled", f"{throttled:.1%}", "at most 1%", throttled <= 0.01),
        Row("… CPU a person", f"{run.cpu / PEOPLE * 1000:.1f} ms"),
        delivery.footprint("… the run's peak memory and time"),
    ]
