"""What a later calendar file did to the events of earlier ones."""

from collections.abc import Sequence
from datetime import datetime, tzinfo

from timecapsule.domain.events import Event
from timecapsule.domain.richtext import RichText
from timecapsule.messages import calendar as says
from timecapsule.messages.dates import moment_text
from timecapsule.messages.wording import Wording, lines
from timecapsule.render.trips import title_of

_MOST_LISTED = 8


def what_changed(
    before: Sequence[Event], after: Sequence[Event], now: datetime, zone: tzinfo
) -> Wording | None:
    """None if every event of `before` still holds."""
    by_id, earlier_ids = {event.id: event for event in after}, {event.id for event in before}
    # The occurrences of a series get new ids when all of it moves.
    added = sorted((e for e in after if e.series and e.id not in earlier_ids), key=lambda e: e.start)
    said: list[Wording] = []
    for old in sorted(before, key=lambda event: event.start):
        new = by_id.get(old.id)
        if new is None and (new := next((e for e in added if e.series == old.series), None)):
            added.remove(new)
        was = moment_text(old.start, now, zone)
        if new is None:
            said.append(says.EVENT_REMOVED(title=title_of(old), time=was))
        elif new.start != old.start:
            time = moment_text(new.start, now, zone)
            said.append(says.EVENT_MOVED(title=title_of(new), time=time, before=was))
        elif (new.end, new.title, new.place) != (old.end, old.title, old.place):
            said.append(says.EVENT_CHANGED(title=title_of(new), time=was))
    if not said:
        return None
    return lines(says.CALENDAR_UPDATED, *said[:_MOST_LISTED], RichText("…") if said[_MOST_LISTED:] else None)
