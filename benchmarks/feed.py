"""The CPU that a calendar of ten years takes, and the memory that the largest calendars take."""

import random
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from benchmarks.builds import DELIVERY, PYTHON, WEBHOOK, Builds
from benchmarks.container import Container, container
from benchmarks.importing import load_the_model
from benchmarks.report import Row, require
from benchmarks.world import world, writer
from timecapsule.calendar.limits import CHILDREN, LARGEST_BYTES
from timecapsule_cli.harness.feeds import serve_feeds
from timecapsule_cli.harness.functions import tick_event

NOW = datetime(2027, 1, 4, 9, tzinfo=UTC)
SINGLE_EVENTS, SERIES = 7700, 385
MOST_LINES_OF_NOTES = 37  # These bring it close to the limit on size.
GOAL_SECONDS = 2
ZONE = """BEGIN:VTIMEZONE
TZID:W. Europe Standard Time
BEGIN:STANDARD
DTSTART:16010101T030000
TZOFFSETFROM:+0200
TZOFFSETTO:+0100
RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10
END:STANDARD
BEGIN:DAYLIGHT
DTSTART:16010101T020000
TZOFFSETFROM:+0100
TZOFFSETTO:+0200
RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3
END:DAYLIGHT
END:VTIMEZONE"""
# Runs on the built layer, in a new process whose only child is the one that reads the calendar.
MEASURE = f"""
import datetime, resource, sys, time
from timecapsule.calendar import read_file
data, started = sys.stdin.buffer.read(), time.process_time()
events = read_file(data, zone="Europe/Berlin", now={NOW!r}).events
child = resource.getrusage(resource.RUSAGE_CHILDREN)
print(len(events), time.process_time() - started + child.ru_utime + child.ru_stime)
"""


def ten_years(zone: str, now: datetime = NOW, lines_of_notes: int = 5) -> bytes:
    """Most series have ended. One in four goes on, as birthdays and standing meetings do."""
    chance = random.Random(1)
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "X-WR-CALNAME:owner@example.com", *ZONE.splitlines()]
    for number in range(SINGLE_EVENTS + SERIES):
        start = now - timedelta(days=chance.randrange(-60, 3590), hours=-chance.randrange(9))
        title = "Flight to Denver (UA 1234)" if number % 100 == 0 else f"Meeting {number}"
        lines += ["BEGIN:VEVENT", f"UID:{number}@example.com", f"SUMMARY:{title}", "LOCATION:12 Quay Street"]
        for name, moment in (("DTSTART", start), ("DTEND", start + timedelta(hours=1))):
            lines.append(f"{name};TZID={zone}:{moment:%Y%m%dT%H%M%S}")
        if number < SERIES:
            frequency = chance.choices(("DAILY", "WEEKLY", "MONTHLY", "YEARLY"), (1, 10, 4, 10))[0]
            until = start + timedelta(days=chance.randrange(30, 700))
            lines.append(f"RRULE:FREQ={frequency}" + (f";UNTIL={until:%Y%m%dT%H%M%SZ}" if number % 4 else ""))
        lines += [f"ATTENDEE;PARTSTAT=ACCEPTED:mailto:{name}@example.com" for name in ("owner", "guest")]
        lines += ["DESCRIPTION:Agenda", *[" " + "Notes on the plan. " * 3] * lines_of_notes, "END:VEVENT"]
    return "\r\n".join([*lines, "END:VCALENDAR", ""]).encode()


def crowded(now: datetime) -> bytes:
    """As many events as the limit on size allows, all today, so that a child needs more than it may have."""
    event = f"BEGIN:VEVENT\nUID:{{:07}}\nDTSTART:{now:%Y%m%dT%H%M%SZ}\nSUMMARY:Meeting\nEND:VEVENT\n"
    events = (event.format(number) for number in range(LARGEST_BYTES // len(event.format(0)) - 1))
    return "".join(["BEGIN:VCALENDAR\n", *events, "END:VCALENDAR\n"]).encode()


def rows(builds: Builds) -> list[Row]:
    return [_reading(builds), _largest(builds)]


def _reading(builds: Builds) -> Row:
    environment = {"PYTHONPATH": ":".join(map(str, builds.product(DELIVERY)))}
    times = []
    for zone in ("Europe/Berlin", "W. Europe Standard Time"):
        output = subprocess.check_output(
            [PYTHON, "-P", "-c", MEASURE], input=ten_years(zone), env=environment
        )
        events, seconds = map(float, output.split())
        require(events > 100, "The calendar's events were not found")
        times.append(seconds)
    result = f"{times[0]:.2f} s of CPU; with Outlook's zones {times[1]:.2f} s"
    return Row(
        "Reading a 5 MB calendar of ten years", result, f"under {GOAL_SECONDS} s", max(times) < GOAL_SECONDS
    )


def _largest(builds: Builds) -> Row:
    """The function's peak with those of its children, as if all came at the same moment."""
    now = datetime.now(UTC)
    ordinary = ten_years("Europe/Berlin", now, MOST_LINES_OF_NOTES)
    require(0.95 < len(ordinary) / LARGEST_BYTES <= 1, "The calendar is not near the limit")
    with (
        serve_feeds() as feeds,
        world(TrustedCalendarHosts=feeds.host) as (stack, telegram),
        container(stack, WEBHOOK, builds.product(WEBHOOK)) as webhook,
        container(stack, DELIVERY, builds.product(DELIVERY)) as delivery,
    ):
        load_the_model(writer(telegram, webhook), delivery)
        totals = []
        for calendar, answer in ((ordinary, "Connected"), (crowded(now), "over my limit")):
            owners = [writer(telegram, webhook) for _ in range(CHILDREN)]
            for person in owners:
                person.say(f"/calendar {feeds.publish(calendar)}")
            children = children_of_a_run(delivery)
            require(len(children) == CHILDREN, f"{len(children)} child processes were seen")
            for person in owners:
                require(answer in (said := person.unread().text), f"Not {answer!r}, but: {said}")
            totals.append(delivery.last.peak + sum(children))
    return Row(
        f"Largest feed: 20 MB, with {CHILDREN} child processes",
        f"{totals[0]:.0f} MB; with each child at its cap {totals[1]:.0f} MB",
        f"under {delivery.memory_goal:.0f} MB",
        max(totals) < delivery.memory_goal,
    )


def children_of_a_run(delivery: Container) -> list[float]:
    """Makes a run, and gives the peak in MB of each child process that read a calendar."""
    peaks, threads = dict[str, float](), Path(f"/proc/{delivery.process_id}/task")
    with ThreadPoolExecutor(1) as pool:
        run = pool.submit(delivery.invoke, tick_event(datetime.now(UTC)))
        while not run.done():
            with suppress(OSError, IndexError):  # A thread or a child has just ended.
                for child in " ".join(each.read_text() for each in threads.glob("*/children")).split():
                    # Until it has started Python, a child shows its parent's memory.
                    if "calendar.child" in Path(f"/proc/{child}/cmdline").read_text():
                        status = Path(f"/proc/{child}/status").read_text()
                        peaks[child] = int(status.split("VmHWM:")[1].split()[0]) / 1024
            time.sleep(0.02)
        run.result()
    return list(peaks.values())
