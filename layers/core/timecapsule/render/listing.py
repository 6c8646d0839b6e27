"""Lists of capsules: ids, kinds and dates, never content."""

from collections.abc import Sequence
from datetime import datetime, tzinfo
from typing import TypeVar

from timecapsule.domain.capsule import Capsule, Kind
from timecapsule.domain.due import Instant, local_day
from timecapsule.domain.reply import Rows, command_button, rows
from timecapsule.domain.richtext import RichText, join, styled
from timecapsule.render.dates import count, day_text, short_span_text, span_text

T = TypeVar("T")

PAGE = 20


def page_of(everything: Sequence[T], command: str, wanted: str) -> tuple[Sequence[T], str, Rows]:
    """One page, a note of which it is, and the buttons to its neighbours."""
    last = max(1, -(-len(everything) // PAGE))
    page = min(max(int(wanted), 1), last) if wanted.isdecimal() and len(wanted) < 6 else 1
    turns = [("« Previous", page - 1), ("Next »", page + 1)]
    buttons = rows(*(command_button(label, command, to) for label, to in turns if 1 <= to <= last))
    return (
        everything[(page - 1) * PAGE : page * PAGE],
        f" Page {page} of {last}." if last > 1 else "",
        buttons,
    )


def totals(sealed: Sequence[Capsule]) -> str:
    letters = sum(capsule.kind is Kind.LETTER for capsule in sealed)
    return f"You have {count(letters, 'sealed letter')} and {count(len(sealed) - letters, 'interview')}."


def sealed_line(capsule: Capsule, now: datetime, zone: tzinfo) -> RichText:
    assert capsule.due
    today, day = now.astimezone(zone).date(), local_day(capsule.due, zone)
    if capsule.claim:
        remains = "on its way"
    elif day > today:
        remains = f"in {span_text(today, day)}"
    elif isinstance(capsule.due, Instant) and capsule.due.at > now:
        remains = f"in {short_span_text(now, capsule.due.at)}"
    else:
        remains = "today" if day == today else "waiting to go"
    return _line(capsule, f"due {day_text(day)} ({remains})")


def opened_line(capsule: Capsule) -> RichText:
    return _line(capsule, f"opened {day_text(capsule.delivered_on or capsule.written_on)}")


def _line(capsule: Capsule, ending: str) -> RichText:
    return join(
        [styled(capsule.id, "code"), f" · {capsule.kind} · written {day_text(capsule.written_on)} · {ending}"]
    )
