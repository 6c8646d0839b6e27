"""What `shared.declined_rules` needs beyond the other shared rules."""

from datetime import datetime

from timecapsule.language.dates.reading import Clock, PartOfDay
from timecapsule.language.dates.values import times
from timecapsule.language.dates.values.dates import Holiday, from_easter
from timecapsule.language.dates.values.numbers import parts

DAYTIME: PartOfDay = (15, range(11, 20))


def in_either_church(days_from_easter: int) -> tuple[Holiday, Holiday]:
    return from_easter(days_from_easter, orthodox=True), from_easter(days_from_easter)


def year_as_an_ordinal(now: datetime, nth: int, thousand: int = 2000) -> int | None:
    return thousand + nth if thousand == 2000 and nth < 100 else None


def short_year_as_an_ordinal(now: datetime, nth: int) -> int | None:
    return 2000 + nth if 10 <= nth < 100 else None


def into_the_hour(now: datetime, hour: Clock, minutes: int = 30) -> Clock | None:
    """So many minutes into the hour that ends at `hour`: ten minutes of the seventh is 6:10."""
    if not hour.hour or not 0 < minutes < 60:
        return None
    return hour._replace(hour=hour.hour - 1 or (0 if hour.settled else 12), minute=minutes)


def short_of_the_hour(now: datetime, hour: Clock, minutes: int) -> Clock | None:
    return into_the_hour(now, hour, 60 - minutes)


def with_dash(now: datetime, pair: str) -> Clock | None:
    """A time such as "18-30", unless it could be a range of hours, as "10-15" can."""
    hour, separator, minute = parts(pair)
    is_a_time = separator == "-" and len(minute) == 2 and (minute[0] == "0" or int(minute) > 24)
    return times.written(hour, minute) if is_a_time and int(hour) <= 24 else None


def in_daytime(now: datetime, hour: Clock) -> Clock | None:
    return times.merged(hour, Clock(part=DAYTIME))
