"""Calendar arithmetic."""

from datetime import date, timedelta

MONDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = 0, 3, 4, 5, 6


def day_in(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except (ValueError, OverflowError):
        return None


def add(day: date, *, months: int = 0, days: int = 0) -> date:
    """Months first, clamped to the month's end, then days."""
    if months:
        from dateutil.relativedelta import relativedelta  # Most cold starts never need it.

        day += relativedelta(months=months)
    return day + timedelta(days)


def last_day(year: int, month: int) -> date:
    return date(year, 12, 31) if month == 12 else date(year, month + 1, 1) - timedelta(1)


def weekday_after(day: date, weekday: int) -> date:
    return day + timedelta((weekday - day.weekday() - 1) % 7 + 1)


def weekday_before(day: date, weekday: int) -> date:
    return day - timedelta((day.weekday() - weekday - 1) % 7 + 1)


def nearest_weekday(day: date, weekday: int) -> date:
    return day + timedelta((weekday - day.weekday() + 3) % 7 - 3)


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def nth_weekday(year: int, month: int, weekday: int, nth: int) -> date | None:
    """The nth such weekday of a month, if it has that many. -1 is the last."""
    if nth < 0:
        end = last_day(year, month)
        return day_in(year, month, end.day - (end.weekday() - weekday) % 7 + 7 * (nth + 1))
    return day_in(year, month, (weekday - date(year, month, 1).weekday()) % 7 + 1 + 7 * (nth - 1))
