"""How a later calendar file moves or cancels the events of earlier ones."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from timecapsule.domain.events import Event, event_id
from timecapsule.domain.feeds import Feed, FileEvents, Replacement

_DAYS_OF_A_SERIES = range(-400, 400)  # A file is kept for a year ahead.


def files_in_order(feeds: Iterable[Feed]) -> list[Feed]:
    return sorted((feed for feed in feeds if not feed.host), key=lambda feed: (feed.position, feed.added_at))


def up_to_date(files: Sequence[FileEvents]) -> list[tuple[Event, ...]]:
    """The events that still hold, for each of the files. They are given in the order of sending."""
    kept: list[tuple[Event, ...]] = []
    for file in files:
        own = file.events
        for replacement in file.replaces:
            for index, earlier in enumerate(kept):
                kept[index], own = _apply(replacement, earlier, own)
        ids = {event.id for event in own}
        kept = [*(tuple(event for event in earlier if event.id not in ids) for earlier in kept), own]
    return kept


def _apply(
    replacement: Replacement, earlier: tuple[Event, ...], own: tuple[Event, ...]
) -> tuple[tuple[Event, ...], tuple[Event, ...]]:
    """What is left of an earlier file's events, and of the later file's own. The higher revision wins."""
    covered = _covered(replacement, earlier)
    if not covered:
        return earlier, own
    offered, revision = _covered(replacement, own), replacement.revision
    newer = [event for event in covered if revision is not None and event.revision > revision]
    if any(event.usual_start is None for event in newer):  # The event or its whole series is newer.
        return earlier, _without(own, offered)
    # An occurrence that was changed on its own outlives only another copy of the same series.
    regular = {event.revision for event in covered if event.usual_start is None}
    if replacement.first is None and regular and not (offered and revision in regular):
        newer = []
    gone = _without(covered, newer)
    following = _following(offered[0], gone) if offered and replacement.first and not replacement.last else []
    left = sorted((*_without(earlier, gone), *following), key=lambda event: event.start)
    return tuple(left), _without(own, newer)


def _following(moved: Event, events: Iterable[Event]) -> list[Event]:
    """The rest of a series, changed in the same way as the occurrence that a file moves."""
    following = []
    for event in events:
        shift = _usual_start(event) - _usual_start(moved)
        if shift:
            start, end = moved.start + shift, moved.end + shift
            following.append(
                replace(moved, id=event.id, start=start, end=end, usual_start=_usual_start(event))
            )
    return following


def _covered(replacement: Replacement, events: Sequence[Event]) -> list[Event]:
    uid, first, last = replacement.uid, replacement.first, replacement.last
    series = event_id(uid)
    found = [event for event in events if event.series == series]
    found += _recognised(uid, [event for event in events if not event.series], first)
    if first is None:
        return found
    return [e for e in found if first <= _usual_start(e) and (last is None or _usual_start(e) <= last)]


def _recognised(uid: str, events: Sequence[Event], named: datetime | None) -> list[Event]:
    """Events stored with no `series` are known only by their ids, so the ids of this UID are made again.

    A moved occurrence's id holds its usual start. That is `named`, or another day at the series' hour.
    """
    if not events:
        return []
    starts = {event.start for event in events if event.id == event_id(uid, event.start)}
    starts |= {named} if named else set()
    hours = {start.astimezone(UTC).time(): start for start in starts}.values()
    candidates = (start + timedelta(days=days) for start in hours for days in _DAYS_OF_A_SERIES)
    usual: dict[str, datetime | None] = {event_id(uid, start): start for start in candidates}
    usual[event_id(uid)] = None
    # Of events that shared a UID, all but the first had their start added to it.
    usual |= {e.id: None for e in events if e.id == event_id(f"{uid}{e.start:%Y%m%dT%H%M%SZ}")}
    return [replace(event, usual_start=usual[event.id]) for event in events if event.id in usual]


def _usual_start(event: Event) -> datetime:
    return event.usual_start or event.start


def _without(events: Iterable[Event], others: Iterable[Event]) -> tuple[Event, ...]:
    ids = {event.id for event in others}
    return tuple(event for event in events if event.id not in ids)
