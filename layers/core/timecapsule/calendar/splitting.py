"""Cuts a calendar into series, and leaves out those far from the days that are asked for.

Parsing all of a ten-year feed takes many times as long as this does. Each series is then parsed apart, so a
broken one loses only itself.
"""

import codecs
import re
from collections import defaultdict, deque
from collections.abc import Iterator
from datetime import date, timedelta
from typing import IO

from timecapsule.calendar.failure import FeedFailed
from timecapsule.calendar.sections import sections
from timecapsule.domain.events import Problem
from timecapsule.frozen import frozen

# How long one occurrence may last, and how far off a flight may be and still explain another.
REACH = timedelta(days=92)

_SLICE_BYTES = 2**16
_ALARM = re.compile(rb"\nBEGIN:VALARM.*?(?:\nEND:VALARM|\Z)", re.I | re.S)
_HEADER = re.compile(rb"\n(METHOD|X-WR-CALNAME|X-WR-TIMEZONE)(?:;[^:\n]*)?:(.*)", re.I)
# Only these reach the parser, so a fault in any other line costs nothing.
_LINE = re.compile(
    rb"\n((UID|DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID|SEQUENCE|LAST-MODIFIED|STATUS|TRANSP"
    rb"|SUMMARY|LOCATION|DESCRIPTION|ATTENDEE|ORGANIZER|CONFERENCE|X-GOOGLE-CONFERENCE"
    rb"|X-MICROSOFT-(?:CDO-BUSYSTATUS|CDO-ALLDAYEVENT|MSNCALENDAR-ALLDAYEVENT|SKYPETEAMSMEETINGURL))[;:].*)",
    re.I,
)
_DAY = re.compile(r":\s*(\d{4})-?(\d\d)-?(\d\d)")
_UNTIL = re.compile(r"UNTIL=(\d{8})", re.I)
_MAYBE_FLIGHT = re.compile(
    r"(?i:flight|flug|\bvo[lo]\b|vuelo|рейс|л[её]т\b|літ\b)|[✈🛫]|\b[A-Z]{3}\b.{1,6}\b[A-Z]{3}\b"
)

Lines = dict[str, list[str]]  # One VEVENT's unfolded lines, by the name of their property.


@frozen
class SeriesText:
    uid: str
    key: str  # The UID, made unique if the producer gave none or gave one twice.
    main: Lines | None
    overrides: list[Lines]

    @property
    def parts(self) -> list[Lines]:
        return [self.main, *self.overrides] if self.main else self.overrides


@frozen
class CalendarText:
    headers: dict[str, str]
    zones: list[str]  # Each VTIMEZONE's text.
    series: list[SeriesText]
    has_other_events: bool  # Some were left out as too far off.
    far_revisions: dict[str, int]  # The last SEQUENCE of each UID whose main event was left out.

    @property
    def method(self) -> str:
        return self.headers.get("METHOD", "").upper()


def split_calendar(file: IO[bytes], first: date, last: date) -> CalendarText:
    """Reads from where the file stands. Only what is near stays in memory."""
    headers: dict[str, str] = {}
    days = _days(first, last)
    zones: list[str] = []
    near: dict[str, list[Lines]] = defaultdict(list)
    # A revised event may have been moved far off, and then replaces a version that is near.
    far_revisions: dict[str, int] = {}
    for kind, data in sections(file):
        for name, text in _HEADER.findall(data):
            headers[_text(name).upper()] = _text(text).strip()
        if kind == b"VTIMEZONE":
            zones.append(f"BEGIN:VTIMEZONE{_text(data)}\nEND:VTIMEZONE\n")
        elif kind == b"VEVENT":
            lines = _lines(data)
            uid = value(lines, "UID") or value(lines, "SUMMARY") + value(lines, "DTSTART")
            if _is_near(lines, days):
                near[uid].append(lines)
            else:
                number = -1 if "RECURRENCE-ID" in lines else revision(lines)
                far_revisions[uid] = max(number, far_revisions.get(uid, -1))
    series = [one for uid in near for one in _series(uid, near[uid], far_revisions.get(uid, -1))]
    far_mains = {uid: number for uid, number in far_revisions.items() if number >= 0}
    return CalendarText(headers, zones, series, bool(far_revisions.keys() - near.keys()), far_mains)


def value(lines: Lines, name: str) -> str:
    """A property's first line after its first colon, still escaped."""
    return lines[name][0].partition(":")[2].strip() if name in lines else ""


def repeats(lines: Lines) -> bool:
    return not lines.keys().isdisjoint(("RRULE", "RDATE", "RECURRENCE-ID"))


def _text(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise FeedFailed(Problem.NOT_UTF_8) from None


def _check_encoding(event: bytes) -> None:
    """In slices, since as text an event with an attachment can take four times the room."""
    slices = (event[start : start + _SLICE_BYTES] for start in range(0, len(event), _SLICE_BYTES))
    try:
        deque(codecs.iterdecode(slices, "utf-8"), maxlen=0)
    except UnicodeDecodeError:
        raise FeedFailed(Problem.NOT_UTF_8) from None


def _lines(event: bytes) -> Lines:
    _check_encoding(event)
    lines: Lines = {}
    for data, name in _LINE.findall(_ALARM.sub(b"", event)):
        if (line := data.decode()).partition(":")[2].strip():
            lines.setdefault(name.decode().upper(), []).append(line.rstrip())
    if "DTSTART" not in lines and "RECURRENCE-ID" in lines:  # A cancellation need not say it twice.
        lines["DTSTART"] = ["DTSTART" + lines["RECURRENCE-ID"][0][len("RECURRENCE-ID") :]]
    return lines


@frozen
class _Days:
    """As YYYYMMDD, which sorts as dates do."""

    long_before: str
    first: str
    last: str
    long_after: str


def _days(first: date, last: date) -> _Days:
    slack = timedelta(days=2)  # A line's day is in a zone of its own.
    return _Days(*(f"{day:%Y%m%d}" for day in (first - REACH, first - slack, last + slack, last + REACH)))


def _day(lines: Lines, name: str) -> str:
    found = _DAY.search(lines[name][0]) if name in lines else None
    return "".join(found.groups()) if found else ""


def _is_near(lines: Lines, days: _Days) -> bool:
    """True also where only parsing can tell."""
    start, end = _day(lines, "DTSTART"), _day(lines, "DTEND")
    if not start or "RDATE" in lines:
        return True
    if "RECURRENCE-ID" in lines:
        replaced = _day(lines, "RECURRENCE-ID")
        if days.long_before <= replaced <= days.last or "THISANDFUTURE" in lines["RECURRENCE-ID"][0].upper():
            return True
    if "RRULE" in lines:
        until = [_UNTIL.search(rule) for rule in lines["RRULE"]]
        return any(not found or found[1] >= days.long_before for found in until)
    if days.long_before <= start <= days.long_after and _MAYBE_FLIGHT.search(value(lines, "SUMMARY")):
        return True
    return start <= days.last and (end >= days.first if end else start >= days.long_before)


def revision(lines: Lines) -> int:
    number = value(lines, "SEQUENCE")
    return int(number) if number.isdecimal() and len(number) < 20 else 0


def _series(uid: str, parts: list[Lines], far_revision: int) -> Iterator[SeriesText]:
    """Only the last revision counts. Some producers give different events one UID, and those all count."""
    overrides = [lines for lines in parts if "RECURRENCE-ID" in lines]
    mains = [lines for lines in parts if "RECURRENCE-ID" not in lines]
    last = max([far_revision, *map(revision, mains)])
    by_start = {value(lines, "DTSTART"): lines for lines in mains if revision(lines) == last}
    first, *others = sorted(by_start.values(), key=repeats, reverse=True) or [{}]
    if first or overrides:
        yield SeriesText(uid, uid, first or None, overrides)
    for lines in others:
        yield SeriesText(uid, uid + value(lines, "DTSTART"), lines, [])
