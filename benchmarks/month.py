"""Plays a month of a family with a keeper through the real handlers, and counts what it asks of AWS."""

import os
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from random import Random

from benchmarks import seed
from benchmarks.diaries import with_vectors
from benchmarks.keeping import copied_bytes, make_keeper
from benchmarks.meter import Meter, item_bytes
from benchmarks.prose import entry_text, prose
from benchmarks.report import require
from benchmarks.world import bot_in_this_process
from timecapsule.messages.contents import QUESTIONS
from timecapsule_cli.harness.bot import TICK_SECONDS, Bot
from timecapsule_cli.harness.feeds import FeedEvent, Feeds, serve_feeds, write_feed
from timecapsule_cli.harness.person import Person

FAMILY = 5
DAYS = 30
LETTERS = 4  # One a week.
EVENTS_A_DAY = 4
PHOTO_BYTES = 300_000
_ITEM_OVERHEAD = 100  # Bytes that DynamoDB bills on top of each item.


@dataclass(frozen=True)
class Month:
    """Each counter holds the meter's units and those of `_measured`."""

    updates: Counter[str]
    busy_runs: Counter[str]
    idle_run: Counter[str]  # One.
    table_bytes: int  # Added in the month.
    bucket_bytes: int
    metrics: int  # Only a metric that is sent is billed.


def family_month() -> Month:
    updates, runs, random = Counter[str](), Counter[str](), Random(0)
    with (
        serve_feeds() as feeds,
        bot_in_this_process(TrustedCalendarHosts=feeds.host) as bot,
        Meter().running() as meter,
    ):
        measured = partial(_measured, bot, meter, feeds)

        def say(person: Person, text: str) -> None:
            bot.advance(minutes=1)
            updates.update(measured(lambda: person.say(text)))

        def run_until(end: datetime) -> None:
            while (tick := bot.next_tick()) and tick <= end:
                runs.update(measured(partial(bot.run, tick)))
                bot.advance(seconds=1)
            bot.set_clock(end)
            # No wake time stands for the copy. This run makes it, unless one of those has.
            runs.update(measured(bot.run))

        family = [_settled_in(bot, feeds) for _ in range(FAMILY)]
        make_keeper(bot.stack, family[0])
        bot.run_requested()
        bot.run_until(bot.now + timedelta(seconds=TICK_SECONDS))
        idle_run, table_before, start = measured(bot.run), _table_bytes(bot), bot.now

        for text in ["interview me", *(entry_text(random) for _ in QUESTIONS)]:
            say(family[0], text)
        for day in range(DAYS):
            week, weekday = divmod(day, 7)
            for number, person in enumerate(family):
                say(person, f"diary: {entry_text(random)}")
                if weekday or week >= LETTERS:
                    continue
                # Each on its own day, so that no two deliveries share a run.
                letter = f"capsule: {prose(random, seed.LETTER_CHARACTERS)} | deliver in {number + 1} days"
                if week:
                    say(person, letter)
                else:
                    updates.update(
                        measured(partial(person.attach, "photo", random.randbytes(PHOTO_BYTES), letter))
                    )
                say(person, "/list" if week % 2 else "do you remember the lake?")
            run_until(start + timedelta(days=day + 1))
        # The interview's return stands for last year's.
        runs.update(measured(partial(bot.run, start + timedelta(days=380))))

        returned = sum("📬" in text or "🪞" in text for person in family for text in person.received.texts)
        require(returned == FAMILY * LETTERS + 1, f"{returned} capsules came back")
        require(runs["calendar reads"] >= FAMILY * DAYS, "The calendars were not read every day")
        require("calendar failed" not in bot.logs, "A calendar could not be read")
        require(runs["copies"] >= DAYS and copied_bytes(family[0]), "The copy was not made every day")
        stored = _table_bytes(bot) - table_before, sum(map(len, bot.objects().values()))
        return Month(updates, runs, idle_run, *stored, metrics=len(bot.metrics))


def _settled_in(bot: Bot, feeds: Feeds) -> Person:
    """Someone with a year's diary and a calendar. Each joins an hour after the last, so is read apart."""
    bot.advance(hours=1)
    person = bot.person()
    person.say("/start")
    seed.store(bot.stack, with_vectors(seed.diary(bot.stack, person.id, 365)))
    person.say(f"/calendar {feeds.publish(_calendar(bot.now))}")
    bot.run()
    require("Connected" in person.unread().text, "A calendar was not connected")
    return person


def _calendar(now: datetime) -> bytes:
    """Meetings every day, from a year ago until past the last day that the month's readings look at."""
    morning, hour = now.replace(hour=9, minute=0, second=0), timedelta(hours=1)
    starts = (
        morning + timedelta(days=day) + 2 * number * hour
        for day in range(-365, 2 * DAYS)
        for number in range(EVENTS_A_DAY)
    )
    return write_feed(
        FeedEvent(f"Planning meeting {number}", start, start + hour, "12 Quay Street, Bristol")
        for number, start in enumerate(starts)
    )


def _measured(bot: Bot, meter: Meter, feeds: Feeds, invoke: Callable[[], object]) -> Counter[str]:
    """CPU is in microseconds. It includes the stand-in Telegram's and calendar host's, so it errs high."""
    meter.take()
    calls, reads, logged, cpu = len(bot.telegram.calls), len(feeds.requests), len(bot.logs), _cpu_seconds()
    invoke()
    return meter.take() + Counter(
        {
            "invocations": 1,
            "cpu": round((_cpu_seconds() - cpu) * 1e6),
            "telegram calls": len(bot.telegram.calls) - calls,
            "copies": sum(call.method == "editMessageMedia" for call in bot.telegram.calls[calls:]),
            "calendar reads": len(feeds.requests) - reads,
            "log bytes": len(bot.logs) - logged,
        }
    )


def _cpu_seconds() -> float:
    """With that of the child processes that have read calendars."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def _table_bytes(bot: Bot) -> int:
    return sum(item_bytes(item) + _ITEM_OVERHEAD for item in bot.items() if "expires_at" not in item)
