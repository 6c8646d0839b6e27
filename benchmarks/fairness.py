"""Whether one person's load delays anyone else."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

from benchmarks import seed
from benchmarks.builds import DELIVERY, WEBHOOK, Builds
from benchmarks.container import container
from benchmarks.report import Row, require
from benchmarks.world import new_chats, world, writer
from timecapsule.calendar.limits import LONGEST_DOWNLOAD_SECONDS
from timecapsule_cli.harness.feeds import serve_feeds, write_feed
from timecapsule_cli.harness.functions import tick_event

WITH_CALENDARS, LETTERS, SHORT_RUN_SECONDS = 12, 40, 30
HANGING = (6, 40)
HOST_SECONDS = 1


def rows(builds: Builds) -> list[Row]:
    return [_beside_many_letters(builds), *(_behind_hanging_feeds(builds, count) for count in HANGING)]


def _slow_feed() -> bytes:
    time.sleep(HOST_SECONDS)
    return write_feed([])


def _beside_many_letters(builds: Builds) -> Row:
    code, timeout = builds.product(DELIVERY), str(SHORT_RUN_SECONDS)
    with (
        serve_feeds() as feeds,
        world(TrustedCalendarHosts=feeds.host) as (stack, telegram),
        container(stack, WEBHOOK, builds.product(WEBHOOK)) as webhook,
        container(stack, DELIVERY, code, TIMEOUT_SECONDS=timeout) as delivery,
    ):
        (busy, *others), now = new_chats(telegram, 1 + WITH_CALENDARS), datetime.now(UTC)
        seed.store(stack, seed.waiting(stack, busy, now, letters=LETTERS, content=True))
        for person in others:
            seed.store(stack, seed.with_a_calendar(stack, person, now, feeds.publish(_slow_feed)))
        importer = writer(telegram, webhook)
        importer.attach("document", b"at the lake", name="2020-03-14.md")
        delivery.invoke(tick_event(now))
        require(0 < len(telegram.chats[busy].messages) < LETTERS, "The many letters did not fill the run")
        served, has_moved = (
            sum(bool(telegram.chats[n].messages) for n in others),
            "1 entry" in importer.chat.text,
        )
        read = len(set(feeds.requests))
    return Row(
        f"{WITH_CALENDARS} people with calendars, while one has {LETTERS} letters due",
        f"{served} get theirs in a run of {timeout} s, with {read} calendars read; "
        f"an import {'moves' if has_moved else 'waits'}",
        "all, and an import moves too",
        served == read == WITH_CALENDARS and has_moved,
    )


def _behind_hanging_feeds(builds: Builds, hanging: int) -> Row:
    with (
        serve_feeds() as feeds,
        world(TrustedCalendarHosts=feeds.host) as (stack, telegram),
        container(stack, DELIVERY, builds.product(DELIVERY)) as delivery,
        ThreadPoolExecutor() as pool,
    ):
        (*others, last), now = new_chats(telegram, hanging + 1), datetime.now(UTC)
        delivery.invoke(tick_event(now))  # It bears the cold start.
        for person in others:
            seed.store(stack, seed.with_a_calendar(stack, person, now, feeds.hang()))
        time.sleep(1)  # The queue is in the order of wake times, which are whole seconds.
        healthy = feeds.publish(_slow_feed)
        seed.store(stack, seed.with_a_calendar(stack, last, datetime.now(UTC), healthy))
        started, run = time.monotonic(), pool.submit(delivery.invoke, tick_event(now))
        while not (telegram.chats[last].messages or run.done()):
            time.sleep(0.05)
        seconds = time.monotonic() - started
        require(run.result().result.get("delivered") == hanging + 1, "Not all were delivered")
        require(healthy in feeds.requests, "The healthy feed was not read")
    return Row(
        f"A healthy feed behind {hanging} hanging ones",
        f"its letter goes after {seconds:.1f} s, of which its host takes {HOST_SECONDS} s",
        f"before the first is given up, at {LONGEST_DOWNLOAD_SECONDS} s",
        seconds < LONGEST_DOWNLOAD_SECONDS,
    )
