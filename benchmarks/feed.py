"""Reads a 5 MB calendar of ten years, as the delivery function does, and measures the child process."""

import random
import subprocess
from datetime import UTC, datetime, timedelta

from benchmarks.builds import DELIVERY, PYTHON, Builds
from benchmarks.report import Row, require

NOW = datetime(2027, 1, 4, 9, tzinfo=UTC)
SINGLE_EVENTS, SERIES = 7700, 385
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
events = read_file(data, zone="Europe/Berlin", now={NOW!r})
child = resource.getrusage(resource.RUSAGE_CHILDREN)
print(len(events), time.process_time() - started + child.ru_utime + child.ru_stime, child.ru_maxrss / 1024)
"""


def ten_years(zone: str) -> bytes:
    """Most series have ended. One in four goes on, as birthdays and standing meetings do."""
    chance = random.Random(1)
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "X-WR-CALNAME:owner@example.com", *ZONE.splitlines()]
    for number in range(SINGLE_EVENTS + SERIES):
        start = NOW - timedelta(days=chance.randrange(-60, 3590), hours=-chance.randrange(9))
        title = "Flight to Denver (UA 1234)" if number % 100 == 0 else f"Meeting {number}"
        lines += ["BEGIN:VEVENT", f"UID:{number}@example.com", f"SUMMARY:{title}", "LOCATION:12 Quay Street"]
        for name, moment in (("DTSTART", start), ("DTEND", start + timedelta(hours=1))):
            lines.append(f"{name};TZID={zone}:{moment:%Y%m%dT%H%M%S}")
        if number < SERIES:
            frequency = chance.choices(("DAILY", "WEEKLY", "MONTHLY", "YEARLY"), (1, 10, 4, 10))[0]
            until = start + timedelta(days=chance.randrange(30, 700))
            lines.append(f"RRULE:FREQ={frequency}" + (f";UNTIL={until:%Y%m%dT%H%M%SZ}" if number % 4 else ""))
        lines += [f"ATTENDEE;PARTSTAT=ACCEPTED:mailto:{name}@example.com" for name in ("owner", "guest")]
        lines += ["DESCRIPTION:Agenda", *[" " + "Notes on the plan. " * 3] * 5, "END:VEVENT"]
    return "\r\n".join([*lines, "END:VCALENDAR", ""]).encode()


def rows(builds: Builds) -> list[Row]:
    environment = {"PYTHONPATH": ":".join(map(str, builds.product(DELIVERY)))}
    found = []
    for name, zone in (("IANA zones", "Europe/Berlin"), ("Outlook's zones", "W. Europe Standard Time")):
        data = ten_years(zone)
        output = subprocess.check_output([PYTHON, "-P", "-c", MEASURE], input=data, env=environment)
        events, seconds, megabytes = map(float, output.split())
        require(events > 100, "The calendar's events were not found")
        found.append(
            Row(
                f"Reading a {len(data) / 1e6:.1f} MB calendar of ten years, with {name}",
                f"{seconds:.2f} s of CPU, {megabytes:.0f} MB",
                "under 2 s and 100 MB",
                seconds < 2 and megabytes < 100,
            )
        )
    return found
