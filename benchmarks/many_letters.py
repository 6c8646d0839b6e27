"""CPU a letter when hundreds are due to one reader, against when dozens are."""

from datetime import UTC, datetime
from statistics import median

from benchmarks import seed
from benchmarks.builds import DELIVERY, Builds, Code
from benchmarks.container import container
from benchmarks.report import Row, ratios, require, spread
from benchmarks.world import new_chats, world
from timecapsule_cli.harness.functions import tick_event

FEW, MANY, ROUNDS = 40, 400, 3
_THE_SAME = 1.1


def rows(builds: Builds, rounds: int = ROUNDS) -> list[Row]:
    code, found = builds.product(DELIVERY), []
    for label, from_another in (("from another writer", True), ("of their own", False)):
        times = [[_cpu_a_letter(code, count, from_another) for count in (FEW, MANY)] for _ in range(rounds)]
        few, many = zip(*times, strict=True)
        growth = ratios(many, few)
        found.append(
            Row(
                f"CPU a letter with {MANY} {label} due to one reader, over that with {FEW}",
                f"{spread(growth, '.2f')}: {median(many):.1f} ms against {median(few):.1f} ms",
                "the same, within a tenth",
                median(growth) <= _THE_SAME,
            )
        )
    return found


def _cpu_a_letter(code: Code, letters: int, from_another: bool) -> float:
    """In milliseconds, with the run that then tells their writer of each."""
    with world() as (stack, telegram), container(stack, DELIVERY, code, SKIP_WAITS="yes") as delivery:
        for count in (1, letters):  # The first bears the cold start.
            (writer, reader), now, since = (
                new_chats(telegram, 2),
                datetime.now(UTC),
                len(delivery.invocations),
            )
            if from_another:
                seed.store(stack, seed.waiting_for_a_reader(stack, writer, reader, now, count))
            else:
                seed.store(stack, seed.waiting(stack, reader, now, letters=count, content=True))
            for _ in range(1 + from_another):
                delivery.invoke(tick_event(now))
            arrived = [len(telegram.chats[person].messages) for person in (reader, writer)]
            require(
                arrived == [count, count * from_another], f"Of {count} letters and notices came {arrived}"
            )
        return sum(run.cpu for run in delivery.invocations[since:]) / letters * 1000
