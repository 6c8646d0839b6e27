"""Plays a month of a family's use through the real handlers, and counts what it asks of AWS."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from random import Random

from benchmarks import seed
from benchmarks.meter import Meter, item_bytes
from benchmarks.prose import entry_text, prose
from benchmarks.report import require
from benchmarks.world import bot_in_this_process
from timecapsule.messages.contents import QUESTIONS
from timecapsule_cli.harness.bot import TICK_SECONDS, Bot
from timecapsule_cli.harness.person import Person

FAMILY = 5
WEEKS = 4
ENTRIES_A_WEEK = 3
PHOTO_BYTES = 300_000
_ITEM_OVERHEAD = 100  # Bytes that DynamoDB bills on top of each item.


@dataclass(frozen=True)
class Month:
    """Each counter holds the meter's units, and "invocations", "telegram calls", "cpu" and "log bytes"."""

    updates: Counter[str]
    busy_runs: Counter[str]
    idle_run: Counter[str]  # One.
    table_bytes: int  # Added in the month.
    bucket_bytes: int
    metrics: int  # Only a metric that is sent is billed.


def family_month() -> Month:
    updates, runs, random = Counter[str](), Counter[str](), Random(0)
    with bot_in_this_process() as bot, Meter().running() as meter:
        measured = partial(_measured, bot, meter)

        def say(person: Person, text: str) -> None:
            bot.advance(minutes=1)
            updates.update(measured(lambda: person.say(text)))

        def pass_time(span: timedelta) -> None:
            end = bot.now + span
            while (tick := bot.next_tick()) and tick <= end:
                runs.update(measured(partial(bot.run, tick)))
                bot.advance(seconds=1)
            bot.set_clock(end)

        family = [bot.person() for _ in range(FAMILY)]
        for person in family:
            person.say("/start")
            seed.store(bot.stack, seed.diary(bot.stack, person.id, 12 * WEEKS * ENTRIES_A_WEEK))
        bot.run()
        bot.advance(seconds=TICK_SECONDS)
        idle_run, table_before = measured(bot.run), _table_bytes(bot)

        for text in ["interview me", *(entry_text(random) for _ in QUESTIONS)]:
            say(family[0], text)
        for week in range(WEEKS):
            for number, person in enumerate(family):
                # Each on its own day, so that no two deliveries share a run.
                letter = f"capsule: {prose(random, seed.LETTER_CHARACTERS)} | deliver in {number + 1} days"
                if week:
                    say(person, letter)
                else:
                    updates.update(
                        measured(partial(person.attach, "photo", random.randbytes(PHOTO_BYTES), letter))
                    )
                for _ in range(ENTRIES_A_WEEK):
                    say(person, f"diary: {entry_text(random)}")
                say(person, "/list" if week % 2 else "do you remember the lake?")
            pass_time(timedelta(weeks=1))
        # The interview's return stands for last year's, and everyone's monthly wake-up comes with it.
        runs.update(measured(partial(bot.run, bot.now + timedelta(days=366, hours=-3))))

        returned = sum("📬" in text or "🪞" in text for person in family for text in person.received.texts)
        require(returned == FAMILY * WEEKS + 1, f"{returned} capsules came back")
        stored = _table_bytes(bot) - table_before, sum(map(len, bot.objects().values()))
        return Month(updates, runs, idle_run, *stored, metrics=len(bot.metrics))


def _measured(bot: Bot, meter: Meter, invoke: Callable[[], object]) -> Counter[str]:
    """CPU is in microseconds. It includes the stand-in Telegram's, so it errs high."""
    meter.take()
    calls, logged, cpu = len(bot.telegram.calls), len(bot.logs), time.process_time()
    invoke()
    return meter.take() + Counter(
        {
            "invocations": 1,
            "cpu": round((time.process_time() - cpu) * 1e6),
            "telegram calls": len(bot.telegram.calls) - calls,
            "log bytes": len(bot.logs) - logged,
        }
    )


def _table_bytes(bot: Bot) -> int:
    return sum(item_bytes(item) + _ITEM_OVERHEAD for item in bot.items() if "expires_at" not in item)
