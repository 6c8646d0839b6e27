"""Which events of earlier files a calendar file moves or cancels."""

from collections.abc import Iterable, Iterator

from timecapsule.calendar import attendance, limits
from timecapsule.calendar.series import replaced_starts
from timecapsule.calendar.splitting import CalendarText, Lines, SeriesText, revision
from timecapsule.calendar.times import DefaultZones
from timecapsule.domain.feeds import Replacement

_CHANGES_NOTHING = ("ADD", "REPLY", "REFRESH", "COUNTER", "DECLINECOUNTER")  # Additions, answers, proposals.
_BYTES_BESIDE_THE_UID = 70


def of_series(series: SeriesText, zones: DefaultZones, *, is_cancelled: bool) -> Iterator[Replacement]:
    def stated(lines: Lines) -> int | None:
        cancels = is_cancelled or attendance.is_cancelled(lines)
        return None if cancels and "SEQUENCE" not in lines else revision(lines)

    if series.main:
        main = stated(series.main)
        yield Replacement(series.uid, None if main is None else max(map(revision, series.parts)))
    else:
        for lines in series.overrides:
            yield Replacement(series.uid, stated(lines), *replaced_starts(lines, zones))


def of_calendar(calendar: CalendarText, near: Iterable[Replacement]) -> tuple[Replacement, ...]:
    """As many as a record has room for. An event that is far off may have been moved there."""
    if calendar.method in _CHANGES_NOTHING:
        return ()
    most_revised = sorted(calendar.far_revisions.items(), key=lambda pair: pair[1], reverse=True)
    kept, size = [], 0
    for each in dict.fromkeys([*near, *(Replacement(*pair) for pair in most_revised)]):
        size += _BYTES_BESIDE_THE_UID + len(ascii(each.uid))
        if size > limits.REPLACEMENT_BYTES:
            break
        kept.append(each)
    return tuple(kept)
