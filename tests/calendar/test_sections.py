"""A calendar is read a block at a time, and it makes no difference where the blocks end."""

import io
from datetime import UTC, date, datetime

import pytest

from timecapsule.calendar import FeedFailed, sections
from timecapsule.calendar.reading import read_file
from timecapsule.calendar.splitting import split_calendar
from timecapsule.domain.events import Problem

# The title is folded inside its "é". The second event has no END.
CALENDAR = (
    b"BEGIN:VCALENDAR\nX-WR-CALNAME:Ho\n\tme\nBEGIN: VTIMEZONE\nTZID:Here\nEND:VTIMEZONE\n"
    b"BEGIN:VEVENT\nUID:1\nDTSTART:20270105\nSUMMARY:Caf\xc3\n\n \xa9\nEND:VEVENT\n"
    b"BEGIN:VEVENT\nUID:2\nDTSTART:20270106\nSUMMARY:Tea\nEND:VCALENDAR\nMETHOD:PUBLISH\n"
)


def split(data):
    return split_calendar(io.BytesIO(data), date(2027, 1, 4), date(2027, 1, 19))


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_a_block_may_end_anywhere(monkeypatch, line_end):
    data = CALENDAR.replace(b"\n", line_end)
    for size in range(1, len(data) + 1):
        monkeypatch.setattr(sections, "_BLOCK_BYTES", size)
        found = split(data)
        assert found.headers == {"X-WR-CALNAME": "Home", "METHOD": "PUBLISH"}
        assert found.zones == ["BEGIN:VTIMEZONE\nTZID:Here\nEND:VTIMEZONE\n"]
        assert [series.main["SUMMARY"] for series in found.series] == [["SUMMARY:Café"], ["SUMMARY:Tea"]]


def test_a_calendar_that_is_cut_off_anywhere_is_refused(monkeypatch):
    monkeypatch.setattr(sections, "_BLOCK_BYTES", 16)
    for length in range(len(b"BEGIN:VCALENDAR"), CALENDAR.index(b"\nMETHOD")):
        with pytest.raises(FeedFailed) as failure:
            split(CALENDAR[:length])
        assert failure.value.problem == Problem.INCOMPLETE


def test_an_event_with_an_emoji_and_a_large_attachment_fits_the_childs_memory():
    lines = "SUMMARY:Party 🎉\nATTACH;ENCODING=BASE64:".encode() + b"A" * 15_000_000
    data = CALENDAR.replace(b"SUMMARY:Tea", lines + b"\nEND:VEVENT").replace(b"20270106", b"20270106T100000Z")
    events = read_file(data, zone="UTC", now=datetime(2027, 1, 4, tzinfo=UTC)).events
    assert "Party 🎉" in [event.title for event in events]
